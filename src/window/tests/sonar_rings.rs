//! Tests of the rings in Sonar. A buoy's ring is the squares that are as far from it as the nearest ship is.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::hunt::CurrentHunt;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;

/// The squares that are drawn with this art.
fn squares_with(app: &TestApp, art: Art) -> Vec<Square> {
    app.squares_where(|square, appearance| appearance.pieces(square).any(|piece| piece.art == art))
}

#[test]
fn a_ring_highlights_only_squares_that_can_hold_a_ship_and_a_pinned_ring_has_its_own_mark() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let ships = app.hidden_ships();
    let board = app.board_squares();

    let reading = |buoy: Square| ships.iter().map(|ship| ship.manhattan_distance(buoy)).min().unwrap();
    let ring = |buoy: Square| -> Vec<Square> {
        let is_on_ring = |square: &Square| square.manhattan_distance(buoy) == reading(buoy);
        board.iter().copied().filter(is_on_ring).collect()
    };
    // No ship can be nearer to the other buoy than its reading.
    let possible_squares = |buoy: Square, other: Square| {
        let mut squares = ring(buoy);
        squares.retain(|square| square.manhattan_distance(other) >= reading(other));
        squares
    };

    // The second buoy is on the ring of the first, and so rules out its neighbours on that ring.
    let first = board.iter().copied().max_by_key(|&square| reading(square)).unwrap();
    let second = ring(first).into_iter().max_by_key(|&square| reading(square)).unwrap();
    assert!(possible_squares(first, second).len() + 1 < ring(first).len());

    app.click_square(&second.to_string()).wait_ms(900);
    app.click_square(&first.to_string()).wait_ms(900);
    assert_eq!(app.single::<CurrentHunt>().hunt().ships_left(), 5);
    assert_eq!(squares_with(&app, Art::PointedRing), possible_squares(first, second));
    assert_eq!(squares_with(&app, Art::RingPin), []);

    // F7 pins the ring of the buoy under the crosshair.
    app.press_key(Key::F7).process_input();
    app.hover_square(&second.to_string()).process_input();
    assert_eq!(squares_with(&app, Art::RingPin), possible_squares(first, second));
    assert_eq!(squares_with(&app, Art::PointedRing), possible_squares(second, first));
}
