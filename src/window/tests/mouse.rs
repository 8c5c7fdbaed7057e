//! A mouse and a trackpad on large boards, and while placing.

use super::CLASSIC;
use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::window::board::cell::MainBoard;
use crate::window::input::Device;
use crate::window::shell::notices::Status;
use bevy::input::gestures::PinchGesture;
use bevy_egui::egui::{Color32, vec2};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::options::TurnRule;

fn zoomed_battle(pace: Pace) -> Table {
    let mut table = Table::battle(pace, "26x26 5", TurnRule::Single);
    let at = table.middle_of("M13");
    table.point_at(at);
    // Each step alone is less than a pixel to a square.
    (0..90).for_each(|_| _ = table.event(PinchGesture(0.01)).frames(1));
    assert!(table.frame().square > table.frame().least_square * 2.3 && table.middle_of("M13").distance(at) < 5.0);
    table
}

fn placing(pace: Pace, waters: &str) -> Table {
    Table::placing(pace, waters, TurnRule::Single, Opponent::default())
}

#[test]
fn a_drag_pans_a_zoomed_board_and_never_fires() {
    at_every_pace(|pace| {
        let mut table = zoomed_battle(pace);
        let from = table.middle_of("M13");
        let to = from + vec2(-120.0, 15.0);
        assert!(table.drag_mouse(from, to).middle_of("M13").distance(to) < 1.5 && table.truth().shots().is_empty());
        assert!(table.click("M13").wait(500).lines()[0].starts_with("You M13"));
    });
}

#[test]
fn on_a_whole_board_a_hasty_click_fires_and_a_drag_to_another_square_does_not() {
    let mut table = Table::battle(USUAL_PACE, CLASSIC, TurnRule::Single);
    let (one, other) = (table.middle_of("B2"), table.middle_of("E5"));
    table.drag_mouse(one, other).drag_mouse(other, other + vec2(14.0, 0.0));
    assert!(table.lines()[0].starts_with("You E5"));
}

#[test]
fn two_fingers_on_a_trackpad_pan() {
    let mut table = zoomed_battle(USUAL_PACE);
    let before = table.frame().origin;
    assert_eq!(table.glide(vec2(-30.0, -45.0)).wait(0).frame().origin, before + vec2(-30.0, -45.0));
}

#[test]
fn the_small_map_moves_the_view_fires_nothing_and_hides_no_corner_for_good() {
    let mut table = zoomed_battle(USUAL_PACE);
    for (corner, share) in
        [("Z1", vec2(0.97, 0.03)), ("A26", vec2(0.03, 0.97)), ("Z26", vec2(0.97, 0.97)), ("A1", vec2(0.03, 0.03))]
    {
        let at = table.frame().map.unwrap().lerp_inside(share);
        assert!(table.drag_mouse(at, at).frame().map.unwrap().contains(at), "it stays under the pointer");
        let frame = table.take_up(Device::Keys).frame();
        assert_eq!(frame.square_at(table.middle_of(corner)), corner.parse().ok());
    }
    assert!(table.truth().shots().is_empty());
}

#[test]
fn one_swipe_turns_a_ship_once() {
    at_every_pace(|pace| {
        let mut table = placing(pace, CLASSIC);
        table.click("C3").wait(0);
        for turned in ["C3-C7", "C3-G3"] {
            (0..40_u8).for_each(|step| _ = table.glide(vec2(1.0, f32::from(40 - step))).frames(1));
            assert_eq!(table.wait(500).docked(), [turned]);
        }
    });
}

#[test]
fn a_click_drops_the_ship_where_its_ghost_is_and_a_click_on_it_turns_it() {
    at_every_pace(|pace| {
        let mut table = placing(pace, CLASSIC);
        let ghost = table.point("I4").wait(0).ships::<MainBoard>()[0];
        assert_eq!(table.click("I4").click("I4").wait(500).docked(), ["F4-J4"], "a double click only drops it");
        assert_eq!(
            table.ships::<MainBoard>(),
            [ghost.tinted(Color32::WHITE)],
            "and the next ship has no ghost over it"
        );
        assert!(!table.shows("overlap") && *table.get::<Status>() == Status::Quiet);
        assert_eq!(table.click("H4").wait(0).docked(), ["H2-H6"]);
    });
}

#[test]
fn a_turned_ship_slides_clear_of_the_others_or_says_that_it_cannot() {
    let mut table = placing(USUAL_PACE, "5x5 3,3,3");
    assert_eq!(table.enter("A2 C2").enter("A3 C3").wait(0).click("B3").wait(500).docked(), ["A2-C2", "B3-B5"]);
    assert!(table.click("B2").wait(0).shows("no room to turn") && table.docked()[0] == "A2-C2");
}

#[test]
fn a_ship_dropped_badly_goes_back_to_where_it_was() {
    let mut table = placing(USUAL_PACE, CLASSIC);
    let from = table.enter("A1 E1").enter("A3 D3").wait(0).middle_of("B3");
    for to in [table.middle_of("B1"), table.find("Pause")] {
        assert_eq!(table.drag_mouse(from, to).docked(), ["A1-E1", "A3-D3"]);
    }
}
