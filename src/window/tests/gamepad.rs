//! Tests of playing with a gamepad alone. Buttons have their names on an Xbox: A, B, X and Y.

use super::audit::gamepad::walk_focus_with_dpad;
use super::harness::{
    CLASSIC_RULES, DEFAULT_FRAME_TIME, DPAD_BUTTONS, FrameTime, NINTENDO_VENDOR_ID, PLAYSTATION_VENDOR_ID, TestApp,
    XBOX_VENDOR_ID, at_every_frame_time,
};
use crate::window::app::states::{Mode, Screen};
use crate::window::input::InputDevice;
use bevy::prelude::GamepadButton::{
    DPadDown, DPadLeft, DPadRight, DPadUp, East as B, North as Y, South as A, Start, West as X,
};
use bevy::prelude::*;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

/// Starts at the main menu, with an Xbox gamepad plugged in.
fn menu_with_gamepad(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::at_menu(frame_time);
    app.connect_gamepad(XBOX_VENDOR_ID).process_input();
    app
}

/// Moves the crosshair with the D-pad, first along its row and then along its column.
fn move_crosshair_to(app: &mut TestApp, target: Square) {
    let start = app.crosshair_square();
    let horizontal = if target.col > start.col { DPadRight } else { DPadLeft };
    let vertical = if target.row > start.row { DPadDown } else { DPadUp };

    for _ in 0..target.col.abs_diff(start.col) {
        app.press_gamepad(&[horizontal]);
    }
    for _ in 0..target.row.abs_diff(start.row) {
        app.press_gamepad(&[vertical]);
    }
}

#[test]
fn a_battle_is_played_from_the_menu_to_its_review() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_with_gamepad(frame_time);
        app.press_gamepad(&[A, A]);
        app.run_until(|app| app.mode() == Mode::Placing).process_input();

        // A places a ship, X rotates it, and B picks a placed one up again.
        app.press_gamepad(&[A, X, A]);
        assert_eq!(
            app.placed_ships(),
            ["A1-E1", "F1-F4"],
            "each ship is first offered where it fits"
        );

        move_crosshair_to(&mut app, Square::new(5, 1));
        app.press_gamepad(&[B, DPadRight, DPadRight, A]);
        assert_eq!(app.placed_ships()[1], "H1-H4");

        // Y places the other ships at random.
        app.press_gamepad(&[Y, A]);
        app.run_until(|app| app.mode() == Mode::Battle).process_input();
        for square in app.enemy_squares() {
            move_crosshair_to(&mut app, square);
            app.press_gamepad(&[A]);
        }
        app.run_until(|app| app.screen() == Screen::GameOver).process_input();
        assert_eq!(app.transcript().last().unwrap(), "You win in 17 shots");

        // At the ending, Y opens the review.
        app.wait_ms(900).press_gamepad(&[Y]);
        app.run_until(|app| app.shows("CHANCE OF A HIT"));
        app.press_gamepad(&[DPadRight]);
        assert!(app.shows("Shot 2: "));

        app.press_gamepad(&[B]).process_input();
        assert_eq!(app.mode(), Mode::Battle);

        app.press_gamepad(&[Start]);
        assert_eq!(app.screen(), Screen::MainMenu);
    });
}

#[test]
fn a_hunt_is_played_to_its_end() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_with_gamepad(frame_time);
        app.press_gamepad(&[DPadRight, A, DPadRight, A])
            .run_until(|app| app.mode() == Mode::Hunt)
            .process_input();
        for square in app.hidden_ships() {
            move_crosshair_to(&mut app, square);
            app.press_gamepad(&[A]);
        }
        app.wait_ms(900);
        assert!(app.shows("You took 5 shots"));
    });
}

#[test]
fn a_voyage_is_played_to_its_end_with_a_move_undone() {
    at_every_frame_time(|frame_time| {
        let mut app = menu_with_gamepad(frame_time);
        app.press_gamepad(&[DPadRight, DPadRight, A]).process_input();
        app.press_gamepad(&[DPadDown, DPadDown, DPadLeft, A]);
        app.run_until(|app| app.mode() == Mode::Sail);

        let dpad_button = |heading: Heading| DPAD_BUTTONS[heading as usize];
        let route: Vec<GamepadButton> = app.par_route().into_iter().map(dpad_button).collect();

        // B undoes the first move.
        app.process_input().press_gamepad(&[route[0], B]);
        app.press_gamepad(&route).wait_ms(2000);
        assert!(app.shows("8 moves against par 8, with 1 undo"));
    });
}

#[test]
fn each_brand_has_its_own_keycaps_and_its_own_confirm_button() {
    // A Nintendo gamepad has its A where an Xbox one has its B.
    for (vendor_id, confirm, expected_keycaps) in [
        (XBOX_VENDOR_ID, A, ["Y", "LB", "Start"]),
        (PLAYSTATION_VENDOR_ID, A, ["△", "L1", "Options"]),
        (NINTENDO_VENDOR_ID, B, ["Y", "L", "+"]),
    ] {
        let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
        app.connect_gamepad(vendor_id).press_gamepad(&[confirm]).wait_ms(500);

        let keycaps = ["Hint", "Odds", "Pause"].map(|label| app.drawn_ui().key_hint_on(label).unwrap());
        assert_eq!(keycaps, expected_keycaps);
        assert!(app.transcript()[0].starts_with("You A1"));
    }
}

#[test]
fn a_wobbly_push_of_the_stick_is_one_move_and_a_held_stick_stops_short_of_a_wreck() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Sail(ChartChoice::Home));
        app.connect_gamepad(XBOX_VENDOR_ID);
        for (x, y) in [
            (0.2, -0.1),
            (-0.65, -0.5),
            (-0.7, -0.7),
            (-0.55, -0.3),
            (-0.7, 0.0),
            (0.0, 0.0),
        ] {
            app.set_gamepad_axis(GamepadAxis::LeftStickY, y)
                .set_gamepad_axis(GamepadAxis::LeftStickX, x);
        }
        app.wait_ms(900);
        assert_eq!(app.transcript(), ["west 4,5"]);

        app.set_gamepad_axis(GamepadAxis::LeftStickY, -1.0).wait_ms(4000);
        assert_eq!(app.transcript().last().unwrap(), "south 4,9");
        assert_eq!(app.screen(), Screen::Playing);
    });
}

#[test]
fn a_gamepad_acts_only_while_the_window_has_the_focus() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.press_gamepad(&[A]).wait_ms(500);
        assert!(app.transcript().is_empty(), "the window has never had the focus");

        app.connect_gamepad(XBOX_VENDOR_ID)
            .set_gamepad_button(DPadRight, 1.0)
            .run_frames(1);
        app.set_window_focus(false).press_gamepad(&[A, Start]).wait_ms(2000);
        app.set_window_focus(true)
            .wait_ms(2000)
            .press_gamepad(&[A])
            .wait_ms(500);
        assert_eq!(app.transcript(), ["1,0 MISS"]);
    });
}

#[test]
fn unplugging_a_gamepad_releases_its_buttons_and_it_works_again_when_plugged_in() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::new(frame_time, GamePlan::Hunt(HuntVariant::Classic));
        app.connect_gamepad(XBOX_VENDOR_ID)
            .set_gamepad_button(DPadDown, 1.0)
            .disconnect_gamepad()
            .wait_ms(2000);
        assert_eq!(app.drawn_ui().key_hint_on("Pause"), Some("Esc"));
        assert_eq!(app.crosshair_square().row, 1);

        app.connect_gamepad(PLAYSTATION_VENDOR_ID)
            .press_gamepad(&[DPadDown, A])
            .wait_ms(500);
        assert!(app.transcript()[0].starts_with("0,2 "));
    });
}

#[test]
fn a_stick_within_its_dead_zone_asks_for_no_frames() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic));
    app.connect_gamepad(XBOX_VENDOR_ID)
        .press_gamepad(&[DPadDown])
        .wait_ms(2000);
    app.clear_redraw_requests();
    app.set_gamepad_axis(GamepadAxis::LeftStickX, 0.2).run_frames(1);
    assert!(!app.has_requested_redraw());

    app.set_gamepad_axis(GamepadAxis::LeftStickX, 1.0).run_frames(1);
    assert!(app.has_requested_redraw());
}

#[test]
fn presses_meant_for_the_game_do_not_skip_its_ending() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home));
    app.connect_gamepad(XBOX_VENDOR_ID)
        .press_gamepad(&[DPadUp])
        .run_until(|app| app.screen() == Screen::GameOver);
    app.press_gamepad(&[Y, A]).wait_ms(900);
    assert_eq!(app.screen(), Screen::GameOver);

    app.press_gamepad(&[A]).process_input();
    assert_eq!(app.screen(), Screen::Playing);
}

#[test]
fn the_chart_picker_has_a_focus_even_when_the_last_choice_is_not_listed() {
    for (width, height) in [(1280, 800), (360, 640)] {
        let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
        app.resize(width, height)
            .click_button("Sail")
            .use_device(InputDevice::Gamepad(default()));
        let reached = walk_focus_with_dpad(&mut app);
        assert!(reached.len() > 12);

        app.use_device(InputDevice::KeyboardAndMouse)
            .click_button("My charts")
            .click_button("New chart")
            .click_button("Back")
            .click_button("Voyages")
            .use_device(InputDevice::Gamepad(default()));
        let reached = walk_focus_with_dpad(&mut app);
        assert!(reached.len() > 12);
    }
}
