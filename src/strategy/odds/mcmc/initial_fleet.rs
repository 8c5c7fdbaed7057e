//! Finds a first fleet that fits the answers, however crowded the board.
//!
//! Bare wounds and waiting ships are seen to one at a time. Each gets the berth that is least in the way of the ships
//! already laid, and those that it is in the way of go back to wait.

use super::bitboard::Bitboard;
use super::board::SamplerBoard;
use crate::rules::rng::SeededRng;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// In berths looked at.
const MAX_WORK: usize = 3_000_000;

pub fn find_initial_fleet<const WORDS: usize>(sea: &SamplerBoard<WORDS>, dice: &mut SeededRng) -> Option<Vec<usize>> {
    let kinds = &sea.candidates.groups;
    let (mut fleet, mut work) = (Vec::<usize>::new(), 0);
    // A berth costs more each time that it is given up, which leads the search out of a rut.
    let mut regret = vec![0_u32; sea.footprints.len()];
    while work < MAX_WORK {
        let taken = sea.occupied_by(&fleet);
        let of_kind = |kind| fleet.iter().copied().filter(move |&id| sea.group_of[id] == kind);
        let is_waiting = |kind: usize| of_kind(kind).count() < kinds[kind].ship_count.into();
        let bare = sea.wounds.without(taken);
        let choices: Vec<usize> = match bare.nth(dice.random_range(0..bare.count().max(1))) {
            Some(wound) => (0..kinds.len())
                .flat_map(|kind| sea.placements_covering(wound, kind))
                .copied()
                .collect(),
            None => {
                let Some(kind) = (0..kinds.len()).find(|&kind| is_waiting(kind)) else {
                    fleet.sort_unstable();
                    return Some(fleet);
                };
                let free = sea.free_placements(taken, kind);
                match free.nth(dice.random_range(0..free.count.max(1))) {
                    Some(id) => vec![id],
                    None => kinds[kind].placement_ids.clone().collect(),
                }
            }
        };
        work += 50 + choices.len();
        let cost = |&id: &usize| {
            let (in_the_way, healed) = (
                (sea.footprints[id] & taken).count(),
                (sea.footprints[id] & bare).count(),
            );
            let must_send_a_sister = !is_waiting(sea.group_of[id]);
            i64::from(4 * in_the_way + 4 * u32::from(must_send_a_sister) + regret[id] + dice.random_range(0..8))
                - 2 * i64::from(healed)
        };
        let new = choices.into_iter().min_by_key(cost)?;
        let mut sent_back = sea.footprints[new];
        let sisters: Vec<usize> = of_kind(sea.group_of[new]).collect();
        if !is_waiting(sea.group_of[new]) && !sea.occupied_by(&sisters).intersects(sent_back) {
            let unwounded = sisters.iter().find(|&&id| !sea.covers_a_wound(id));
            sent_back = sent_back
                | unwounded
                    .or(sisters.choose(dice))
                    .map_or(Bitboard::EMPTY, |&id| sea.footprints[id]);
        }
        fleet
            .extract_if(.., |id| sea.footprints[*id].intersects(sent_back))
            .for_each(|id| regret[id] += 1);
        fleet.push(new);
    }
    None
}
