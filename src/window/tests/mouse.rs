//! Tests of the mouse and the trackpad on large boards, and while placing ships.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::notices::StatusLine;
use crate::window::board::cell::MainBoard;
use crate::window::input::InputDevice;
use bevy::input::gestures::PinchGesture;
use bevy_egui::egui::{Color32, vec2};
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

/// Starts a Battle on the largest board, and zooms in on M13 by pinching a trackpad.
fn zoomed_battle(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::in_battle(frame_time, "26x26 5", TurnRule::Single);
    let pointer = app.square_centre("M13");
    app.hover_at(pointer);

    // Each step alone would enlarge a square by less than a pixel.
    for _ in 0..90 {
        app.send_event(PinchGesture(0.01)).run_frames(1);
    }

    let board = app.main_board_geometry();
    assert!(board.square_size > board.min_square_size * 2.3);
    assert!(app.square_centre("M13").distance(pointer) < 5.0);
    app
}

fn placing_with_rules(frame_time: FrameTime, fleet_rules: &str) -> TestApp {
    TestApp::in_placing(frame_time, fleet_rules, TurnRule::Single, Opponent::default())
}

#[test]
fn a_drag_pans_a_zoomed_board_and_never_fires() {
    at_every_frame_time(|frame_time| {
        let mut app = zoomed_battle(frame_time);
        let from = app.square_centre("M13");
        let to = from + vec2(-120.0, 15.0);
        app.drag_mouse(from, to);
        assert!(app.square_centre("M13").distance(to) < 1.5);
        assert!(app.current_battle().shots().is_empty());

        app.click_square("M13").wait_ms(500);
        assert!(app.transcript()[0].starts_with("You M13"));
    });
}

#[test]
fn on_an_unzoomed_board_a_drag_fires_only_if_it_stays_in_one_square() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    let b2 = app.square_centre("B2");
    let e5 = app.square_centre("E5");

    app.drag_mouse(b2, e5).drag_mouse(e5, e5 + vec2(14.0, 0.0));
    assert!(app.transcript()[0].starts_with("You E5"));
}

#[test]
fn two_fingers_on_a_trackpad_pan() {
    let mut app = zoomed_battle(DEFAULT_FRAME_TIME);
    let before = app.main_board_geometry().origin;
    app.scroll_trackpad(vec2(-30.0, -45.0)).process_input();
    assert_eq!(app.main_board_geometry().origin, before + vec2(-30.0, -45.0));
}

#[test]
fn a_click_on_the_minimap_brings_any_corner_into_view_and_fires_nothing() {
    let minimap = |app: &TestApp| app.main_board_geometry().minimap_rect.unwrap();
    let mut app = zoomed_battle(DEFAULT_FRAME_TIME);

    for (corner, fraction) in [
        ("Z1", vec2(0.97, 0.03)),
        ("A26", vec2(0.03, 0.97)),
        ("Z26", vec2(0.97, 0.97)),
        ("A1", vec2(0.03, 0.03)),
    ] {
        let pointer = minimap(&app).lerp_inside(fraction);
        app.drag_mouse(pointer, pointer);
        assert!(minimap(&app).contains(pointer), "it stays under the pointer");

        app.use_device(InputDevice::KeyboardAndMouse);
        let board = app.main_board_geometry();
        assert_eq!(board.square_at(app.square_centre(corner)), corner.parse().ok());
    }
    assert!(app.current_battle().shots().is_empty());
}

#[test]
fn one_swipe_rotates_a_ship_once() {
    at_every_frame_time(|frame_time| {
        let mut app = placing_with_rules(frame_time, CLASSIC_RULES);
        app.click_square("C3").process_input();
        for rotated in ["C3-C7", "C3-G3"] {
            // A swipe goes on scrolling, more and more slowly, for many frames.
            for step in 0..40_u8 {
                app.scroll_trackpad(vec2(1.0, f32::from(40 - step))).run_frames(1);
            }
            app.wait_ms(500);
            assert_eq!(app.placed_ships(), [rotated]);
        }
    });
}

#[test]
fn a_click_places_the_ship_where_its_preview_is_and_a_click_on_it_rotates_it() {
    at_every_frame_time(|frame_time| {
        let mut app = placing_with_rules(frame_time, CLASSIC_RULES);
        app.hover_square("I4").process_input();
        let preview = app.ship_sprites::<MainBoard>()[0];
        app.click_square("I4").click_square("I4").wait_ms(500);
        assert_eq!(app.placed_ships(), ["F4-J4"], "a double click only drops it");
        assert_eq!(
            app.ship_sprites::<MainBoard>(),
            [preview.tinted(Color32::WHITE)],
            "and the next ship has no preview over it"
        );
        assert!(!app.shows("overlap"));
        assert_eq!(*app.resource::<StatusLine>(), StatusLine::Empty);

        app.click_square("H4").process_input();
        assert_eq!(app.placed_ships(), ["H2-H6"]);
    });
}

#[test]
fn a_rotated_ship_slides_clear_of_the_others_or_says_that_it_cannot() {
    let mut app = placing_with_rules(DEFAULT_FRAME_TIME, "5x5 3,3,3");
    app.type_line("A2 C2")
        .type_line("A3 C3")
        .process_input()
        .click_square("B3")
        .wait_ms(500);
    assert_eq!(app.placed_ships(), ["A2-C2", "B3-B5"]);

    app.click_square("B2").process_input();
    assert!(app.shows("no room to turn"));
    assert_eq!(app.placed_ships()[0], "A2-C2");
}

#[test]
fn a_ship_dropped_on_another_or_off_the_board_goes_back_to_where_it_was() {
    let mut app = placing_with_rules(DEFAULT_FRAME_TIME, CLASSIC_RULES);
    app.type_line("A1 E1").type_line("A3 D3").process_input();
    let from = app.square_centre("B3");
    for to in [app.square_centre("B1"), app.scroll_to_button("Pause")] {
        app.drag_mouse(from, to);
        assert_eq!(app.placed_ships(), ["A1-E1", "A3-D3"]);
    }
}
