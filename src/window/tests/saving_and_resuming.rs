//! What the player has entered comes back by Continue, and an ending by Past games.

use super::CLASSIC_RULES;
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::board::cell::{BoardPieces, TargetMark};
use crate::window::board::particles::Particle;
use crate::window::sail::CurrentSail;
use crate::window::ui::art::Art;
use crate::window::ui::theme;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, GamePlan, StartScene};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

fn leave_to_menu(table: &mut TestApp) -> &mut TestApp {
    table
        .click_button("Pause")
        .click_button("Menu")
        .wait_for_text("Continue ")
}

fn has_button(table: &TestApp, label: &str) -> bool {
    table.enabled_buttons().iter().any(|button| button.0 == label)
}

#[test]
fn ships_that_were_placed_come_back_and_undo_takes_back_random() {
    let mut table = TestApp::in_placing(DEFAULT_FRAME_TIME, "6x6 3,2", TurnRule::Single, Opponent::default());
    leave_to_menu(table.type_line("A1 C1")).click_button("Continue Battle · not yet begun");
    assert_eq!(table.wait_ms(0).placed_ships(), ["A1-C1"]);

    table.type_line("A3 A4").click_button("Place at random").wait_ms(500);
    assert_ne!(table.placed_ships(), ["A1-C1", "A3-A4"]);
    assert_eq!(table.click_button("Undo").placed_ships(), ["A1-C1", "A3-A4"]);
    leave_to_menu(table.type_line("").wait_for_text("Your turn"))
        .click_button("Continue Battle · turn 1")
        .wait_for_text("Your turn");
}

#[test]
fn the_marks_of_a_salvo_come_back() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Salvo);
    table
        .type_line("A1 B2 C3")
        .wait_ms(0)
        .press_key(Key::Backspace)
        .wait_ms(0);
    leave_to_menu(&mut table)
        .click_button("Continue Battle · turn 1")
        .wait_ms(0);
    assert_eq!(table.cells_with::<TargetMark>(), ["A1", "B2"]);
    assert_eq!(
        table
            .type_line("D4 E5 F6")
            .type_line("")
            .wait_ms(0)
            .current_battle()
            .volleys()[0]
            .squares
            .len(),
        5
    );
}

#[test]
fn a_hunt_with_only_a_pencil_mark_is_offered() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    assert!(leave_to_menu(table.press_key(Key::F7).wait_ms(0)).shows("Continue Hunt"));
}

#[test]
fn a_square_may_end_with_a_full_stop_or_an_exclamation_mark() {
    let mut battle = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Salvo);
    assert_eq!(
        battle
            .type_line("b4.")
            .type_line("c8!")
            .wait_ms(0)
            .cells_with::<TargetMark>(),
        ["B4", "C8"]
    );
    let mut hunt = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    assert!(hunt.type_line("3,4!").wait_ms(900).transcript()[0].starts_with("3,4 "));
}

#[test]
fn past_games_opens_any_ending_and_offers_no_review_of_no_shots() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    table
        .click_button("Pause")
        .click_button("Resign")
        .click_button("Resign")
        .wait_for_text("Defeat");
    assert!(!has_button(&table, "Review"));
    table
        .click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ");
    assert!(!has_button(&table, "Review"));
    table.click_button("Ending").wait_for_text("Defeat");

    table
        .click_button("Menu")
        .click_button("Hunt")
        .click_button("Classic")
        .sink_all_hunt_ships();
    table
        .click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ")
        .click_button("Ending")
        .wait_for_text("GAME OVER!");
}

#[test]
fn the_par_route_is_shown_only_on_request_and_then_costs_later_stars() {
    let mut table = TestApp::with_seed(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(1)), None);
    let brass_trails = |table: &TestApp| {
        let pieces = table.single::<BoardPieces>().0.iter();
        pieces
            .filter(|piece| piece.art == Art::Trail && piece.tint == theme::BRASS)
            .count()
    };
    table
        .press_key(Key::ArrowRight)
        .press_key(Key::ArrowLeft)
        .sail_to_harbour();
    assert_eq!(brass_trails(&table), 0);
    table
        .click_button("Par route")
        .wait_for_text("This win stands")
        .click_button("Yes, take the help")
        .run_until(|table| brass_trails(table) > 0);
    assert!(table.single::<CurrentSail>().header().may_set_record());
    assert!(
        table
            .click_button("Play again")
            .wait_ms(500)
            .shows("answer had been seen")
    );
    assert!(table.sail_to_harbour().shows("answer had been seen"));
}

#[test]
fn a_hint_that_only_says_to_undo_is_no_help() {
    let chart = dead_reckoning::rules::chart_draft::ChartDraft::from_chart(
        "Trap",
        &crate::testing::chart_from_rows("HS>~/...."),
    );
    let mut table = TestApp::with_seed(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Own(chart.into())), None);
    table
        .press_key(Key::ArrowRight)
        .wait_ms(900)
        .click_button("Hint")
        .click_button("Yes, take the help")
        .wait_for_text("no longer be won");
    assert!(table.single::<CurrentSail>().header().may_set_record());
    table
        .click_button("Undo")
        .click_button("Hint")
        .click_button("Yes, take the help")
        .wait_for_text("Steer west");
    assert!(!table.single::<CurrentSail>().header().may_set_record());
}

#[test]
fn the_two_streaks_have_two_names() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    table
        .click_button("Sonar")
        .sink_all_hunt_ships()
        .click_button("Menu")
        .wait_for_text("Daily streak: 1");
    assert!(
        !table
            .click_button("Records")
            .wait_for_text("Day played in a row")
            .shows("Daily streak")
    );
}

#[test]
fn a_pencil_mark_stays_in_sight_under_the_odds() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    let has_a_mark = |table: &mut TestApp| {
        let (square, look) = table.cell_appearances()[0];
        look.pieces(square)
            .any(|piece| matches!(piece.art, Art::CornerPencil(_)))
    };
    table.press_key(Key::F7).press_key(Key::F2).run_until(has_a_mark);
}

#[test]
fn a_wreck_that_is_fired_at_again_does_not_explode_again() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let ship = table.hidden_ships()[0];
    let call = format!("{} {}", ship.col, ship.row);
    table.type_line(&call).wait_ms(5000).type_line(&call).wait_ms(0);
    assert!(table.shows("has already been fired at") && table.transcript()[0] == table.transcript()[1]);
    let world = table.app.world_mut();
    assert_eq!(world.query::<&Particle>().iter(world).count(), 0);
}
