//! Tests that a player cannot lose progress or a record by accident.

use super::harness::{TestApp, at_every_frame_time};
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
fn only_the_first_help_in_a_game_needs_confirming() {
    let kinds_of_help_taken = |app: &TestApp| app.single::<CurrentHunt>().header().help.len();

    at_every_frame_time(|frame_time| {
        let mut app = TestApp::with_seed(frame_time, GamePlan::Hunt(HuntVariant::Sonar), None);
        app.click_button("Rule out");
        assert_eq!(app.active_dialog(), ActiveDialog::ConfirmHelp);
        assert_eq!(kinds_of_help_taken(&app), 0);

        app.click_button("Play on without");
        assert_eq!(app.active_dialog(), ActiveDialog::None);
        assert_eq!(kinds_of_help_taken(&app), 0);

        // F1 asks for a hint, and Enter confirms it.
        app.press_key(Key::F1).press_key(Key::Enter);
        app.click_button("Show ships");
        assert_eq!(app.active_dialog(), ActiveDialog::None);
        assert_eq!(kinds_of_help_taken(&app), 2);
        // The hint's panel covers the note until F8 hides it.
        app.press_key(Key::F8).process_input();
        assert!(app.shows("This game has had help"));
        assert!(app.transcript().is_empty());
    });
}

#[test]
fn a_wreck_is_continued_at_the_wreck() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Voyage(1)));
        app.hold_key(Key::ArrowUp, KeyCode::ArrowUp, 9)
            .press_key(Key::ArrowUp)
            .run_until(|app| app.screen() == Screen::GameOver);
        app.click_button("Menu").click_button("Continue Sail · Lost at sea");
        assert_eq!(app.screen(), Screen::GameOver);

        app.click_button("Undo");
        assert_eq!(app.screen(), Screen::Playing);
    });
}

#[test]
fn a_restarted_game_is_not_offered_again_but_a_restarted_voyage_is_one_undo_away() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.click_square("A1")
            .click_button("Pause")
            .click_button("Restart")
            .click_button("Pause")
            .click_button("Menu");
        assert!(app.shows("Pick a game"));

        app.click_button("Sail")
            .click_button("Home chart")
            .click_button("South")
            .click_button("Pause")
            .click_button("Restart")
            .click_button("Undo");
        assert_eq!(app.transcript()[1..], ["south 5,6", "restart 5,5", "undo 5,6"]);
    });
}

#[test]
fn a_voyages_tile_continues_it_and_shows_a_helped_win_as_finished() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::with_seed(frame_time, GamePlan::Sail(ChartChoice::Voyage(1)), None);
        app.click_button("East")
            .click_button("Pause")
            .click_button("Menu")
            .click_button("Sail");
        assert!(app.shows("Under way"));

        app.click_button("1. First Light")
            .click_button("Hint")
            .click_button("Yes, take the help");
        while app.screen() != Screen::GameOver {
            // The move is marked at the hint's third step.
            for _ in 0..3 {
                if app.cells_with::<HintMark>().is_empty() {
                    app.press_key(Key::F1).process_input();
                }
            }
            let hinted = app.cells_with::<HintMark>();
            app.click_square(&hinted[0]).wait_ms(900);
        }
        assert!(app.shows("8 moves against par 8"));
        assert!(app.shows("No record: this game had help"));

        app.click_button("Menu").click_button("Sail");
        assert!(app.shows("Finished, no record"));
    });
}

#[test]
fn a_target_typed_as_the_game_ends_does_not_start_another() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
        app.press_key(Key::ArrowUp).wait_ms(900).type_line("b3").process_input();
        assert_eq!(app.screen(), Screen::GameOver);

        app.type_line("").process_input();
        assert_eq!(app.screen(), Screen::Playing);
    });
}

#[test]
fn one_delete_too_many_in_the_field_leaves_the_ships_in_place() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, "10x10 5,4", TurnRule::Single, Opponent::default());
        app.type_line("A1 A5")
            .press_letter("c", KeyCode::KeyC)
            .press_key(Key::Home)
            .press_key(Key::Delete)
            .press_key(Key::Delete)
            .process_input();
        assert_eq!(app.placed_ships(), ["A1-A5"]);

        app.press_key(Key::ArrowDown).press_key(Key::Delete).process_input();
        assert!(app.placed_ships().is_empty());
    });
}
