//! Tests of what is saved: the game that Continue restores, the endings in Past games, help taken, and streaks.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, TestApp};
use crate::testing::chart_from_rows;
use crate::window::board::cell::{BoardPieces, TargetMark};
use crate::window::sail::CurrentSail;
use crate::window::ui::art::Art;
use crate::window::ui::theme;
use bevy::input::keyboard::Key;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::chart_draft::ChartDraft;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

/// Leaves the game, and waits until the main menu offers to continue it.
fn leave_to_menu(app: &mut TestApp) {
    app.click_button("Pause")
        .click_button("Menu")
        .wait_for_text("Continue ");
}

/// How many pieces of the par route are drawn on the chart.
fn count_par_route_pieces(app: &TestApp) -> usize {
    let pieces = app.single::<BoardPieces>().0.iter();
    pieces
        .filter(|piece| piece.art == Art::Trail && piece.tint == theme::BRASS)
        .count()
}

#[test]
fn placed_ships_are_restored_and_placing_at_random_can_be_undone() {
    let mut app = TestApp::in_placing(DEFAULT_FRAME_TIME, "6x6 3,2", TurnRule::Single, Opponent::default());
    app.type_line("A1 C1");
    leave_to_menu(&mut app);
    app.click_button("Continue Battle · not yet begun").process_input();
    assert_eq!(app.placed_ships(), ["A1-C1"]);

    app.type_line("A3 A4").click_button("Place at random").wait_ms(500);
    assert_ne!(app.placed_ships(), ["A1-C1", "A3-A4"]);

    app.click_button("Undo");
    assert_eq!(app.placed_ships(), ["A1-C1", "A3-A4"]);

    app.type_line("").wait_for_text("Your turn");
    leave_to_menu(&mut app);
    app.click_button("Continue Battle · turn 1").wait_for_text("Your turn");
}

#[test]
fn the_marks_of_a_salvo_are_restored() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Salvo);
    app.type_line("A1 B2 C3")
        .process_input()
        .press_key(Key::Backspace)
        .process_input();
    leave_to_menu(&mut app);
    app.click_button("Continue Battle · turn 1").process_input();
    assert_eq!(app.cells_with::<TargetMark>(), ["A1", "B2"]);

    app.type_line("D4 E5 F6").type_line("").process_input();
    assert_eq!(app.current_battle().volleys()[0].squares.len(), 5);
}

#[test]
fn a_hunt_with_only_a_pencil_mark_can_be_continued() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    app.press_key(Key::F7).process_input();
    leave_to_menu(&mut app);
    assert!(app.shows("Continue Hunt"));
}

#[test]
fn past_games_opens_any_ending_and_a_battle_without_shots_has_no_review() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    app.click_button("Pause")
        .click_button("Resign")
        .click_button("Resign")
        .wait_for_text("Defeat");
    assert!(!app.has_button("Review"));

    app.click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ");
    assert!(!app.has_button("Review"));

    app.click_button("Ending").wait_for_text("Defeat");

    app.click_button("Menu")
        .click_button("Hunt")
        .click_button("Classic")
        .sink_all_hunt_ships();
    app.click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ");
    app.click_button("Ending").wait_for_text("GAME OVER!");
}

#[test]
fn the_par_route_is_shown_only_on_request_and_then_costs_later_stars() {
    let mut app = TestApp::with_seed(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(1)), None);
    app.press_key(Key::ArrowRight)
        .press_key(Key::ArrowLeft)
        .sail_to_harbour();
    assert_eq!(count_par_route_pieces(&app), 0);

    app.click_button("Par route").wait_for_text("This win stands");
    app.click_button("Yes, take the help")
        .run_until(|app| count_par_route_pieces(app) > 0);
    assert!(app.single::<CurrentSail>().header().may_set_record());

    app.click_button("Play again").wait_ms(500);
    assert!(app.shows("answer had been seen"));

    app.sail_to_harbour();
    assert!(app.shows("answer had been seen"));
}

#[test]
fn a_hint_that_only_says_to_undo_does_not_count_as_help() {
    // Once the ship has gone east, the current keeps it from the harbour.
    let chart = ChartDraft::from_chart("Trap", &chart_from_rows("HS>~/...."));
    let mut app = TestApp::with_seed(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Own(chart.into())), None);
    app.press_key(Key::ArrowRight)
        .wait_ms(900)
        .click_button("Hint")
        .click_button("Yes, take the help")
        .wait_for_text("The voyage was lost at move 1");
    app.click_button("Idea")
        .click_button("Answer")
        .wait_for_text("no longer be won");
    assert!(app.single::<CurrentSail>().header().may_set_record());

    app.click_button("Undo")
        .click_button("Hint")
        .click_button("Yes, take the help")
        .wait_for_text("Look for the shortest way");
    assert!(!app.single::<CurrentSail>().header().may_set_record());
}

#[test]
fn the_daily_streak_and_the_days_played_in_a_row_have_different_names() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button(&TestApp::todays_hunt_name())
        .sink_all_hunt_ships()
        .click_button("Menu")
        .wait_for_text("Daily streak: 1");
    app.click_button("Records").wait_for_text("Day played in a row");
    assert!(!app.shows("Daily streak"));
}
