//! The rings of Sonar's buoys.

use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::hunt::CurrentHunt;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::HuntVariant;

fn squares_with(table: &TestApp, art: Art) -> Vec<Square> {
    let has_it = |(square, look): (Square, crate::window::ui::sketch::SquareAppearance)| {
        look.pieces(square).any(|piece| piece.art == art).then_some(square)
    };
    table.cell_appearances().into_iter().filter_map(has_it).collect()
}

#[test]
fn a_ring_lights_only_squares_that_can_hold_a_ship_and_a_pinned_one_has_its_own_mark() {
    let mut table = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let ships = table.hidden_ships();
    let nearest = |square: Square| ships.iter().map(|ship| ship.manhattan_distance(square)).min().unwrap();
    let every_square: Vec<Square> = table.cell_appearances().into_iter().map(|(square, _)| square).collect();
    let first = *every_square.iter().max_by_key(|&&square| nearest(square)).unwrap();
    let is_on_ring = |square: Square, buoy: Square| square.manhattan_distance(buoy) == nearest(buoy);
    // A buoy on the first one's ring, which rules out its neighbours there.
    let second = *every_square
        .iter()
        .filter(|&&square| is_on_ring(square, first))
        .max_by_key(|&&at| nearest(at))
        .unwrap();
    let possible = |buoy: Square, other: Square| -> Vec<Square> {
        let on_ring = every_square.iter().copied().filter(|&square| is_on_ring(square, buoy));
        on_ring
            .filter(|square| square.manhattan_distance(other) >= nearest(other))
            .collect()
    };
    let whole_ring = every_square.iter().filter(|&&square| is_on_ring(square, first)).count();
    assert!(possible(first, second).len() + 1 < whole_ring);

    table
        .click_square(&second.to_string())
        .wait_ms(900)
        .click_square(&first.to_string())
        .wait_ms(900);
    assert_eq!(table.single::<CurrentHunt>().hunt().ships_left(), 5);
    assert_eq!(squares_with(&table, Art::PointedRing), possible(first, second));
    assert_eq!(squares_with(&table, Art::RingPin), []);

    table
        .press_key(Key::F7)
        .wait_ms(0)
        .hover_square(&second.to_string())
        .wait_ms(0);
    assert_eq!(squares_with(&table, Art::RingPin), possible(first, second));
    assert_eq!(squares_with(&table, Art::PointedRing), possible(second, first));
}
