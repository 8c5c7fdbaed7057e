//! What the player has entered comes back by Continue, and an ending by Past games.

use super::CLASSIC;
use super::table::{Table, USUAL_PACE};
use crate::window::board::cell::{Marked, Pieces};
use crate::window::board::particles::Particle;
use crate::window::sail::CurrentSail;
use crate::window::ui::art::Art;
use crate::window::ui::theme;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, Opening, Plan};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::hunt::Variant;
use dead_reckoning::rules::options::TurnRule;

fn leave(table: &mut Table) -> &mut Table {
    table.press("Pause").press("Menu").sees("Continue ")
}

fn has_button(table: &Table, label: &str) -> bool {
    table.buttons().iter().any(|button| button.0 == label)
}

#[test]
fn ships_that_were_placed_come_back_and_undo_takes_back_random() {
    let mut table = Table::placing(USUAL_PACE, "6x6 3,2", TurnRule::Single, Opponent::default());
    leave(table.enter("A1 C1")).press("Continue Battle · not yet begun");
    assert_eq!(table.wait(0).docked(), ["A1-C1"]);

    table.enter("A3 A4").press("Place at random").wait(500);
    assert_ne!(table.docked(), ["A1-C1", "A3-A4"]);
    assert_eq!(table.press("Undo").docked(), ["A1-C1", "A3-A4"]);
    leave(table.enter("").sees("Your turn")).press("Continue Battle · turn 1").sees("Your turn");
}

#[test]
fn the_marks_of_a_salvo_come_back() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Salvo);
    table.enter("A1 B2 C3").wait(0).key(Key::Backspace).wait(0);
    leave(&mut table).press("Continue Battle · turn 1").wait(0);
    assert_eq!(table.cells_with::<Marked>(), ["A1", "B2"]);
    assert_eq!(table.enter("D4 E5 F6").enter("").wait(0).truth().volleys()[0].squares.len(), 5);
}

#[test]
fn a_hunt_with_only_a_pencil_mark_is_offered() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    assert!(leave(table.key(Key::F7).wait(0)).shows("Continue Hunt"));
}

#[test]
fn a_square_may_end_with_a_full_stop_or_an_exclamation_mark() {
    let mut battle = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Salvo);
    assert_eq!(battle.enter("b4.").enter("c8!").wait(0).cells_with::<Marked>(), ["B4", "C8"]);
    let mut hunt = Table::new(USUAL_PACE, Plan::Hunt(Variant::Classic));
    assert!(hunt.enter("3,4!").wait(900).lines()[0].starts_with("3,4 "));
}

#[test]
fn past_games_opens_any_ending_and_offers_no_review_of_no_shots() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    table.press("Pause").press("Resign").press("Resign").sees("Defeat");
    assert!(!has_button(&table, "Review"));
    table.press("Menu").press("Records").press("Past games").sees("Begun ");
    assert!(!has_button(&table, "Review"));
    table.press("Ending").sees("Defeat");

    table.press("Menu").press("Hunt").press("Classic").sink_all();
    table.press("Menu").press("Records").press("Past games").sees("Begun ").press("Ending").sees("GAME OVER!");
}

#[test]
fn the_par_route_is_shown_only_on_request_and_then_costs_later_stars() {
    let mut table = Table::seeded(USUAL_PACE, Plan::Sail(ChartChoice::Voyage(1)), None);
    let brass_trails = |table: &Table| {
        let pieces = table.the::<Pieces>().0.iter();
        pieces.filter(|piece| piece.art == Art::Trail && piece.tint == theme::BRASS).count()
    };
    table.key(Key::ArrowRight).key(Key::ArrowLeft).sail_to_harbour();
    assert_eq!(brass_trails(&table), 0);
    table.press("Par route").sees("This win stands").press("Yes, take the help").until(|table| brass_trails(table) > 0);
    assert!(table.the::<CurrentSail>().header().may_set_record());
    assert!(table.press("Play again").wait(500).shows("answer had been seen"));
    assert!(table.sail_to_harbour().shows("answer had been seen"));
}

#[test]
fn a_hint_that_only_says_to_undo_is_no_help() {
    let chart = dead_reckoning::rules::draft::Draft::of("Trap", &crate::testing::chart("HS>~/...."));
    let mut table = Table::seeded(USUAL_PACE, Plan::Sail(ChartChoice::Own(chart.into())), None);
    table.key(Key::ArrowRight).wait(900).press("Hint").press("Yes, take the help").sees("no longer be won");
    assert!(table.the::<CurrentSail>().header().may_set_record());
    table.press("Undo").press("Hint").press("Yes, take the help").sees("Steer west");
    assert!(!table.the::<CurrentSail>().header().may_set_record());
}

#[test]
fn the_two_streaks_have_two_names() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    table.press("Sonar").sink_all().press("Menu").sees("Daily streak: 1");
    assert!(!table.press("Records").sees("Day played in a row").shows("Daily streak"));
}

#[test]
fn a_pencil_mark_stays_in_sight_under_the_odds() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    let has_a_mark = |table: &mut Table| {
        let (square, look) = table.looks()[0];
        look.pieces(square).any(|piece| matches!(piece.art, Art::CornerPencil(_)))
    };
    table.key(Key::F7).key(Key::F2).until(has_a_mark);
}

#[test]
fn a_wreck_that_is_fired_at_again_does_not_explode_again() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    let ship = table.hidden_ships()[0];
    let call = format!("{} {}", ship.col, ship.row);
    table.enter(&call).wait(5000).enter(&call).wait(0);
    assert!(table.shows("has already been fired at") && table.lines()[0] == table.lines()[1]);
    let world = table.app.world_mut();
    assert_eq!(world.query::<&Particle>().iter(world).count(), 0);
}
