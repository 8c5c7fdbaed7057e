//! Nothing that a player has earned goes without their say.

use super::test_app::{TestApp, at_every_frame_time};
use crate::window::app::states::{ActiveDialog, Screen};
use crate::window::board::cell::HintMark;
use crate::window::hunt::CurrentHunt;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

#[test]
fn the_first_help_is_asked_about_and_later_help_is_not() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_seed(pace, GamePlan::Hunt(HuntVariant::Sonar), None);
        let standing = |table: &mut TestApp| {
            (
                **table.resource::<State<ActiveDialog>>(),
                table.single::<CurrentHunt>().header().help.len(),
            )
        };
        assert_eq!(standing(table.click_button("Rule out")), (ActiveDialog::ConfirmHelp, 0));
        assert_eq!(standing(table.click_button("Play on without")), (ActiveDialog::None, 0));
        table.press_key(Key::F1).press_key(Key::Enter);
        assert_eq!(standing(table.click_button("Show ships")), (ActiveDialog::None, 2));
        assert!(table.shows("This game has had help") && table.transcript().is_empty());
    });
}

#[test]
fn a_wreck_is_continued_at_the_wreck() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Voyage(1)));
        table
            .hold_key(Key::ArrowUp, KeyCode::ArrowUp, 9)
            .press_key(Key::ArrowUp)
            .run_until(|table| table.screen() == Screen::GameOver);
        table.click_button("Menu").click_button("Continue Sail · Lost at sea");
        assert_eq!(
            (table.screen(), table.click_button("Undo").screen()),
            (Screen::GameOver, Screen::Playing)
        );
    });
}

#[test]
fn a_restarted_game_is_not_offered_again_but_a_restarted_voyage_is_one_undo_away() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Hunt(HuntVariant::Classic));
        table
            .click_square("A1")
            .click_button("Pause")
            .click_button("Restart")
            .click_button("Pause")
            .click_button("Menu");
        assert!(table.shows("Pick a game"));
        table
            .click_button("Sail")
            .click_button("Home chart")
            .click_button("South")
            .click_button("Pause")
            .click_button("Restart")
            .click_button("Undo");
        assert_eq!(table.transcript()[1..], ["south 5,6", "restart 5,5", "undo 5,6"]);
    });
}

#[test]
fn a_voyages_tile_goes_on_with_it_and_shows_a_helped_win_as_finished() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_seed(pace, GamePlan::Sail(ChartChoice::Voyage(1)), None);
        table
            .click_button("East")
            .click_button("Pause")
            .click_button("Menu")
            .click_button("Sail");
        assert!(table.shows("Under way"));
        table
            .click_button("1. First Light")
            .click_button("Hint")
            .click_button("Yes, take the help");
        while table.screen() != Screen::GameOver {
            let hinted = table.press_key(Key::F1).wait_ms(0).cells_with::<HintMark>();
            table.click_square(&hinted[0]).wait_ms(900);
        }
        assert!(table.shows("8 moves against par 8") && table.shows("No record: this game had help"));
        assert!(
            table
                .click_button("Menu")
                .click_button("Sail")
                .shows("Finished, no record")
        );
    });
}

#[test]
fn a_target_typed_as_the_game_ends_does_not_start_another() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::new(pace, GamePlan::Sail(ChartChoice::Home));
        assert_eq!(
            table
                .press_key(Key::ArrowUp)
                .wait_ms(900)
                .type_line("b3")
                .wait_ms(0)
                .screen(),
            Screen::GameOver
        );
        assert_eq!(table.type_line("").wait_ms(0).screen(), Screen::Playing);
    });
}

#[test]
fn one_delete_too_many_in_the_field_leaves_the_ships_in_place() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::in_placing(pace, "10x10 5,4", TurnRule::Single, Opponent::default());
        table
            .type_line("A1 A5")
            .press_letter("c", KeyCode::KeyC)
            .press_key(Key::Home)
            .press_key(Key::Delete)
            .press_key(Key::Delete);
        assert_eq!(table.wait_ms(0).placed_ships(), ["A1-A5"]);
        assert!(
            table
                .press_key(Key::ArrowDown)
                .press_key(Key::Delete)
                .wait_ms(0)
                .placed_ships()
                .is_empty()
        );
    });
}
