//! Checks all that a comparison says against the list of all fleets.

use super::brute_force::{
    AllFleets, Bits, bit, bits, is_straight, rectangle, ship_bits, squares_in, with_corners, with_sides,
};
use super::claims::{TOLERANCE, check_diagram, check_ways};
use crate::rules::grid::Square;
use crate::teaching::battle::{MistakeReason, RoomLimit, ShotComparison};

pub fn check_comparison(all: &AllFleets, comparison: &ShotComparison, rest_of_salvo: &[Square]) {
    let ShotComparison { played, better, reason } = comparison;
    let is_about_salvo = matches!(reason, Some(MistakeReason::SpreadTheSalvo { .. }));
    let already_tested = if is_about_salvo { bits(rest_of_salvo) } else { 0 };
    check_ways(all, played, already_tested);
    check_ways(all, better, already_tested);
    check_diagram(all, &comparison.diagram(), &[played, better]);

    let Some(reason) = reason else {
        return;
    };
    let gain = all.chance(better.square) - all.chance(played.square);
    assert!(gain > TOLERANCE || (is_about_salvo && gain > -TOLERANCE));
    assert!(better.count > 0);

    match reason {
        MistakeReason::NoRoom { shortest, gaps } => {
            assert_eq!(u32::from(*shortest), all.shortest());
            assert_eq!(all.chance(played.square), 0.0);
            let [across, down] = gaps.map(ship_bits);
            assert!(across.count_ones().max(down.count_ones()) < all.shortest());
            assert_eq!(across & down, bit(played.square));
            assert!(squares_in(across).all(|square| square.row == played.square.row));
            for gap in [across, down] {
                assert_eq!(gap & !all.open(), 0);
            }
            let beyond = squares_in(all.open() & !across & !down);
            let extends = |gap: Bits, square| is_straight(gap | bit(square));
            assert!(!beyond.into_iter().any(|at| extends(across, at) || extends(down, at)));
        }
        MistakeReason::KeepApart { hits } => {
            assert!(all.is_apart && bits(hits) & !all.wounds == 0);
            assert_eq!(all.chance(played.square), 0.0);
            let ships = all.ships_within(played.square, all.open());
            assert!(!ships.is_empty());
            assert!(ships.iter().all(|&ship| with_corners(ship) & !ship & bits(hits) != 0));
        }
        MistakeReason::Crowding {
            played_neighbours,
            better_neighbours,
        } => {
            assert!(all.is_apart && better_neighbours < played_neighbours);
            assert_eq!(*played_neighbours, all.open_neighbours(played.square));
            assert_eq!(*better_neighbours, all.open_neighbours(better.square));
        }
        MistakeReason::SpreadTheSalvo { overlapping, shared } => {
            let ways = all.ways_over(bit(played.square));
            assert_eq!(bits(overlapping) & !already_tested, 0);
            assert_eq!(
                *shared,
                ways.iter().filter(|&ship| ship & bits(overlapping) != 0).count()
            );
            assert!(*shared > 0 && played.count + shared == ways.len() && played.count < better.count);
            assert!(ways.iter().all(|ship| ship & all.wounds == 0));
        }
        MistakeReason::Spacing { .. } | MistakeReason::OpenWater { .. } => check_search(all, comparison, reason),
        _ => check_wounded_ship(all, comparison, reason),
    }
}

fn check_wounded_ship(all: &AllFleets, comparison: &ShotComparison, reason: &MistakeReason) {
    let played = bit(comparison.played.square);
    let better = bit(comparison.better.square);
    let hits = bits(comparison.better.hits());
    assert!(hits != 0 && !all.ways_over(hits | better).is_empty());

    match reason {
        MistakeReason::FinishFirst { reaching } => {
            assert_eq!(with_sides(played) & all.wounds, 0);
            assert_eq!(*reaching, all.ways_over(hits | played).len());
            assert!(*reaching < comparison.better.count);
        }
        MistakeReason::FollowTheLine { line } => {
            let line = bits(line);
            assert!(line.count_ones() >= 2 && line & !all.wounds == 0 && !all.ways_over(line).is_empty());
            assert!(with_sides(played) & all.wounds != 0 && all.ways_over(line | played).is_empty());
            assert!(!is_straight(line | played));
        }
        MistakeReason::TwoShips { line } => {
            let line = bits(line);
            assert!(line.count_ones() >= 2 && is_straight(line) && line & !all.wounds == 0);
            assert!(all.ways_over(line).is_empty());
            assert!(line & hits == hits && all.ways_over(hits | better).iter().all(|ship| ship & line == hits));
        }
        _ => {
            let played_hits = bits(comparison.played.hits());
            assert!(with_sides(played) & all.wounds != 0 && played_hits != 0);
            let share = |hits, square| all.ways_over(hits | square).len() as f64 / all.ways_over(hits).len() as f64;
            assert!(share(played_hits, played) < share(hits, better));
        }
    }
}

fn check_search(all: &AllFleets, comparison: &ShotComparison, reason: &MistakeReason) {
    let played = comparison.played.square;
    let better = comparison.better.square;
    assert!(comparison.played.count < comparison.better.count);
    assert!(all.ways_over(bit(better)).iter().all(|ship| ship & all.wounds == 0));

    let room = |square, allowed| all.ships_within(square, allowed).len() as i32;
    let gap = room(better, all.open()) - room(played, all.open());
    assert!(gap > 0);

    let near_misses = |square: Square| {
        let is_near = |&miss: &Square| {
            let between = rectangle(square.min(miss), square.max(miss));
            (miss.row == square.row || miss.col == square.col)
                && between.count_ones() <= all.shortest()
                && between & !all.open() == bit(miss)
        };
        bits(&squares_in(all.misses).filter(is_near).collect::<Vec<_>>())
    };
    match reason {
        MistakeReason::Spacing { shortest, miss } => {
            assert_eq!(u32::from(*shortest), all.shortest());
            assert!(near_misses(played) & bit(*miss) != 0 && near_misses(better) == 0);
            let lost_to_misses = room(played, all.open() | near_misses(played)) - room(played, all.open());
            assert!(2 * lost_to_misses >= gap);
        }
        _ => {
            let lost_to_edge = room(better, all.board) - room(played, all.board);
            let is_edge = *reason == MistakeReason::OpenWater { limit: RoomLimit::Edge };
            assert_eq!(is_edge, 2 * lost_to_edge >= gap);
        }
    }
}
