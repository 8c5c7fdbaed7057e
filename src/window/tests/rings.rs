//! The rings of Sonar's buoys.

use super::table::{Table, USUAL_PACE};
use crate::window::hunt::CurrentHunt;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::Plan;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Variant;

fn squares_with(table: &Table, art: Art) -> Vec<Square> {
    let has_it = |(square, look): (Square, crate::window::ui::sketch::Look)| {
        look.pieces(square).any(|piece| piece.art == art).then_some(square)
    };
    table.looks().into_iter().filter_map(has_it).collect()
}

#[test]
fn a_ring_lights_only_squares_that_can_hold_a_ship_and_a_pinned_one_has_its_own_mark() {
    let mut table = Table::new(USUAL_PACE, Plan::Hunt(Variant::Sonar));
    let ships = table.hidden_ships();
    let nearest = |square: Square| ships.iter().map(|ship| ship.distance(square)).min().unwrap();
    let every_square: Vec<Square> = table.looks().into_iter().map(|(square, _)| square).collect();
    let first = *every_square.iter().max_by_key(|&&square| nearest(square)).unwrap();
    let is_on_ring = |square: Square, buoy: Square| square.distance(buoy) == nearest(buoy);
    // A buoy on the first one's ring, which rules out its neighbours there.
    let second =
        *every_square.iter().filter(|&&square| is_on_ring(square, first)).max_by_key(|&&at| nearest(at)).unwrap();
    let possible = |buoy: Square, other: Square| -> Vec<Square> {
        let on_ring = every_square.iter().copied().filter(|&square| is_on_ring(square, buoy));
        on_ring.filter(|square| square.distance(other) >= nearest(other)).collect()
    };
    let whole_ring = every_square.iter().filter(|&&square| is_on_ring(square, first)).count();
    assert!(possible(first, second).len() + 1 < whole_ring);

    table.click(&second.to_string()).wait(900).click(&first.to_string()).wait(900);
    assert_eq!(table.the::<CurrentHunt>().hunt().ships_left(), 5);
    assert_eq!(squares_with(&table, Art::PointedRing), possible(first, second));
    assert_eq!(squares_with(&table, Art::RingPin), []);

    table.key(Key::F7).wait(0).point(&second.to_string()).wait(0);
    assert_eq!(squares_with(&table, Art::RingPin), possible(first, second));
    assert_eq!(squares_with(&table, Art::PointedRing), possible(second, first));
}
