//! A mouse and a trackpad on large boards, and while placing.

use super::CLASSIC_RULES;
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::notices::StatusLine;
use crate::window::board::cell::MainBoard;
use crate::window::input::InputDevice;
use bevy::input::gestures::PinchGesture;
use bevy_egui::egui::{Color32, vec2};
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;

fn zoomed_battle(pace: FrameTime) -> TestApp {
    let mut table = TestApp::in_battle(pace, "26x26 5", TurnRule::Single);
    let at = table.square_centre("M13");
    table.hover_at(at);
    // Each step alone is less than a pixel to a square.
    (0..90).for_each(|_| _ = table.send_event(PinchGesture(0.01)).run_frames(1));
    assert!(
        table.main_board_frame().square_size > table.main_board_frame().min_square_size * 2.3
            && table.square_centre("M13").distance(at) < 5.0
    );
    table
}

fn placing_with_rules(pace: FrameTime, waters: &str) -> TestApp {
    TestApp::in_placing(pace, waters, TurnRule::Single, Opponent::default())
}

#[test]
fn a_drag_pans_a_zoomed_board_and_never_fires() {
    at_every_frame_time(|pace| {
        let mut table = zoomed_battle(pace);
        let from = table.square_centre("M13");
        let to = from + vec2(-120.0, 15.0);
        assert!(
            table.drag_mouse(from, to).square_centre("M13").distance(to) < 1.5
                && table.current_battle().shots().is_empty()
        );
        assert!(table.click_square("M13").wait_ms(500).transcript()[0].starts_with("You M13"));
    });
}

#[test]
fn on_a_whole_board_a_hasty_click_fires_and_a_drag_to_another_square_does_not() {
    let mut table = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    let (one, other) = (table.square_centre("B2"), table.square_centre("E5"));
    table.drag_mouse(one, other).drag_mouse(other, other + vec2(14.0, 0.0));
    assert!(table.transcript()[0].starts_with("You E5"));
}

#[test]
fn two_fingers_on_a_trackpad_pan() {
    let mut table = zoomed_battle(DEFAULT_FRAME_TIME);
    let before = table.main_board_frame().origin;
    assert_eq!(
        table
            .scroll_trackpad(vec2(-30.0, -45.0))
            .wait_ms(0)
            .main_board_frame()
            .origin,
        before + vec2(-30.0, -45.0)
    );
}

#[test]
fn the_small_map_moves_the_view_fires_nothing_and_hides_no_corner_for_good() {
    let mut table = zoomed_battle(DEFAULT_FRAME_TIME);
    for (corner, share) in [
        ("Z1", vec2(0.97, 0.03)),
        ("A26", vec2(0.03, 0.97)),
        ("Z26", vec2(0.97, 0.97)),
        ("A1", vec2(0.03, 0.03)),
    ] {
        let at = table.main_board_frame().minimap_rect.unwrap().lerp_inside(share);
        assert!(
            table
                .drag_mouse(at, at)
                .main_board_frame()
                .minimap_rect
                .unwrap()
                .contains(at),
            "it stays under the pointer"
        );
        let frame = table.use_device(InputDevice::Keyboard).main_board_frame();
        assert_eq!(frame.square_at(table.square_centre(corner)), corner.parse().ok());
    }
    assert!(table.current_battle().shots().is_empty());
}

#[test]
fn one_swipe_turns_a_ship_once() {
    at_every_frame_time(|pace| {
        let mut table = placing_with_rules(pace, CLASSIC_RULES);
        table.click_square("C3").wait_ms(0);
        for turned in ["C3-C7", "C3-G3"] {
            (0..40_u8).for_each(|step| _ = table.scroll_trackpad(vec2(1.0, f32::from(40 - step))).run_frames(1));
            assert_eq!(table.wait_ms(500).placed_ships(), [turned]);
        }
    });
}

#[test]
fn a_click_drops_the_ship_where_its_ghost_is_and_a_click_on_it_turns_it() {
    at_every_frame_time(|pace| {
        let mut table = placing_with_rules(pace, CLASSIC_RULES);
        let ghost = table.hover_square("I4").wait_ms(0).ship_sprites::<MainBoard>()[0];
        assert_eq!(
            table.click_square("I4").click_square("I4").wait_ms(500).placed_ships(),
            ["F4-J4"],
            "a double click only drops it"
        );
        assert_eq!(
            table.ship_sprites::<MainBoard>(),
            [ghost.tinted(Color32::WHITE)],
            "and the next ship has no ghost over it"
        );
        assert!(!table.shows("overlap") && *table.resource::<StatusLine>() == StatusLine::Empty);
        assert_eq!(table.click_square("H4").wait_ms(0).placed_ships(), ["H2-H6"]);
    });
}

#[test]
fn a_turned_ship_slides_clear_of_the_others_or_says_that_it_cannot() {
    let mut table = placing_with_rules(DEFAULT_FRAME_TIME, "5x5 3,3,3");
    assert_eq!(
        table
            .type_line("A2 C2")
            .type_line("A3 C3")
            .wait_ms(0)
            .click_square("B3")
            .wait_ms(500)
            .placed_ships(),
        ["A2-C2", "B3-B5"]
    );
    assert!(table.click_square("B2").wait_ms(0).shows("no room to turn") && table.placed_ships()[0] == "A2-C2");
}

#[test]
fn a_ship_dropped_badly_goes_back_to_where_it_was() {
    let mut table = placing_with_rules(DEFAULT_FRAME_TIME, CLASSIC_RULES);
    let from = table
        .type_line("A1 E1")
        .type_line("A3 D3")
        .wait_ms(0)
        .square_centre("B3");
    for to in [table.square_centre("B1"), table.scroll_to_button("Pause")] {
        assert_eq!(table.drag_mouse(from, to).placed_ships(), ["A1-E1", "A3-D3"]);
    }
}
