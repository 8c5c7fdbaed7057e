//! Tests of placing a fleet before a Battle, by mouse and keyboard.

use super::harness::{CLASSIC_RULES, TestApp, at_every_frame_time};
use crate::window::app::states::Mode;
use crate::window::battle::{CurrentPlacing, OwnBoard, PlacementCursor};
use crate::window::board::cell::MainBoard;
use crate::window::ui::art::BoardPiece;
use crate::window::ui::theme;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;
use std::cmp::Reverse;

#[test]
fn ships_are_typed_dragged_and_rotated() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        app.type_line("A5").type_line("A1").type_line("C1-F1").process_input();
        assert_eq!(app.placed_ships(), ["A1-A5", "C1-F1"]);

        app.hover_square("D1")
            .press_mouse(MouseButton::Left)
            .hover_square("D7")
            .release_mouse(MouseButton::Left)
            .process_input();
        assert_eq!(app.placed_ships(), ["A1-A5", "C7-F7"]);

        app.press_mouse(MouseButton::Right).run_frames(2);
        assert_eq!(app.placed_ships(), ["A1-A5", "D6-D9"]);

        // F5 places the remaining ships at random.
        app.press_key(Key::F5).process_input();
        assert_eq!(app.placed_ships()[..2], ["A1-A5", "D6-D9"]);
    });
}

#[test]
fn placing_at_random_during_a_drag_leaves_exactly_the_fleet() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        app.type_line("A1 A5");
        app.hover_square("A3")
            .press_mouse(MouseButton::Left)
            .hover_square("E5")
            .process_input();
        app.press_key(Key::F5).process_input();
        app.release_mouse(MouseButton::Left).run_frames(2);
        assert_eq!(app.placed_ships().len(), 5);
        assert_eq!(app.ship_sprites::<MainBoard>().len(), 5);

        let fleet_builder = &app.single::<CurrentPlacing>().fleet_builder;
        assert_eq!(app.single::<PlacementCursor>().current_ship(fleet_builder), None);
    });
}

#[test]
fn an_illegal_preview_stays_visible_with_its_reason() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, "10x10 5,4 apart", TurnRule::Single, Opponent::default());
        app.type_line("C3 G3").process_input().click_button("Battleship");

        for (square, reason) in [("D3", "overlap the Carrier"), ("D4", "touch the Carrier")] {
            app.hover_square(square).run_frames(2);
            let ships = app.ship_sprites::<MainBoard>();
            assert!(ships.iter().any(|ship| ship.tint == theme::ILLEGAL_TINT));

            let fleet_builder = &app.single::<CurrentPlacing>().fleet_builder;
            let preview = app.single::<PlacementCursor>().preview(fleet_builder).unwrap();
            assert!(preview.error.unwrap().to_string().contains(reason));
        }
    });
}

#[test]
fn a_ship_rotated_at_an_edge_slides_inward() {
    at_every_frame_time(|frame_time| {
        for (placement, pivot, rotated) in [
            ("A10 E10", "A10", "A6-A10"),
            ("A1 E1", "E1", "E1-E5"),
            ("J1 J5", "J3", "F3-J3"),
            ("B9 F9", "C9", "C6-C10"),
        ] {
            let mut app = TestApp::in_placing(frame_time, "10x10 5", TurnRule::Single, Opponent::default());
            app.type_line(placement)
                .hover_square(pivot)
                .press_mouse(MouseButton::Right)
                .process_input();
            assert_eq!(app.placed_ships(), [rotated]);
        }
    });
}

#[test]
fn the_start_button_starts_the_battle_and_fires_nothing() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, CLASSIC_RULES, TurnRule::Single, Opponent::default());
        app.press_key(Key::F5).process_input().click_button("Start");
        assert_eq!(app.mode(), Mode::Battle);
        assert_eq!(app.current_battle().shots(), []);

        app.click_button("Fire")
            .run_until(|app| app.transcript().len() == 2)
            .wait_ms(50);
        assert_eq!(app.current_battle().shot_count_by(Seat::First), 1);
    });
}

/// The direction in which each ship's bow points, from the longest ship to the shortest.
fn bow_directions(mut ships: Vec<BoardPiece>) -> Vec<IVec2> {
    ships.sort_by_key(|ship| Reverse(ship.art.size_in_squares().x as i32));
    ships
        .iter()
        .map(|ship| Vec2::from_angle(ship.angle).round().as_ivec2())
        .collect()
}

#[test]
fn the_square_given_first_gets_the_bow_and_keeps_it_in_the_battle() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::in_placing(frame_time, "10x10 5,4,3,2", TurnRule::Single, Opponent::default());
        app.click_square("A1");
        app.type_line("J6").click_square("J3");
        app.type_line("c5 down");
        app.type_line("F9 to E9").process_input();
        let expected = [IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y, IVec2::X];
        assert_eq!(bow_directions(app.ship_sprites::<MainBoard>()), expected);

        app.type_line("").process_input();
        assert_eq!(bow_directions(app.ship_sprites::<OwnBoard>()), expected);
    });
}
