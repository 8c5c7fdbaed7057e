//! Nothing that a player has earned goes without their say.

use super::table::{Table, at_every_pace};
use crate::window::board::cell::Hinted;
use crate::window::hunt::CurrentHunt;
use crate::window::shell::states::{Pause, Screen};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, Plan};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

#[test]
fn the_first_help_is_asked_about_and_later_help_is_not() {
    at_every_pace(|pace| {
        let mut table = Table::seeded(pace, Plan::Hunt(Variant::Sonar), None);
        let standing =
            |table: &mut Table| (**table.get::<State<Pause>>(), table.the::<CurrentHunt>().header().help.len());
        assert_eq!(standing(table.press("Rule out")), (Pause::Asking, 0));
        assert_eq!(standing(table.press("Play on without")), (Pause::Off, 0));
        table.key(Key::F1).key(Key::Enter);
        assert_eq!(standing(table.press("Show ships")), (Pause::Off, 2));
        assert!(table.shows("This game has had help") && table.lines().is_empty());
    });
}

#[test]
fn a_wreck_is_continued_at_the_wreck() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Voyage(1)));
        table
            .hold(Key::ArrowUp, KeyCode::ArrowUp, 9)
            .key(Key::ArrowUp)
            .until(|table| table.screen() == Screen::GameOver);
        table.press("Menu").press("Continue Sail · Lost at sea");
        assert_eq!((table.screen(), table.press("Undo").screen()), (Screen::GameOver, Screen::Playing));
    });
}

#[test]
fn a_restarted_game_is_not_offered_again_but_a_restarted_voyage_is_one_undo_away() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Hunt(Variant::Classic));
        table.click("A1").press("Pause").press("Restart").press("Pause").press("Menu");
        assert!(table.shows("Pick a game"));
        table.press("Sail").press("Home chart").press("South").press("Pause").press("Restart").press("Undo");
        assert_eq!(table.lines()[1..], ["south 5,6", "restart 5,5", "undo 5,6"]);
    });
}

#[test]
fn a_voyages_tile_goes_on_with_it_and_shows_a_helped_win_as_finished() {
    at_every_pace(|pace| {
        let mut table = Table::seeded(pace, Plan::Sail(ChartChoice::Voyage(1)), None);
        table.press("East").press("Pause").press("Menu").press("Sail");
        assert!(table.shows("Under way"));
        table.press("1. First Light").press("Hint").press("Yes, take the help");
        while table.screen() != Screen::GameOver {
            let hinted = table.key(Key::F1).wait(0).cells_with::<Hinted>();
            table.click(&hinted[0]).wait(900);
        }
        assert!(table.shows("8 moves against par 8") && table.shows("No record: this game had help"));
        assert!(table.press("Menu").press("Sail").shows("Finished, no record"));
    });
}

#[test]
fn a_target_typed_as_the_game_ends_does_not_start_another() {
    at_every_pace(|pace| {
        let mut table = Table::new(pace, Plan::Sail(ChartChoice::Home));
        assert_eq!(table.key(Key::ArrowUp).wait(900).enter("b3").wait(0).screen(), Screen::GameOver);
        assert_eq!(table.enter("").wait(0).screen(), Screen::Playing);
    });
}

#[test]
fn one_delete_too_many_in_the_field_leaves_the_ships_in_place() {
    at_every_pace(|pace| {
        let mut table = Table::placing(pace, "10x10 5,4", TurnRule::Single, Opponent::default());
        table.enter("A1 A5").letter("c", KeyCode::KeyC).key(Key::Home).key(Key::Delete).key(Key::Delete);
        assert_eq!(table.wait(0).docked(), ["A1-A5"]);
        assert!(table.key(Key::ArrowDown).key(Key::Delete).wait(0).docked().is_empty());
    });
}
