//! Finds a consistent fleet for a chain to start from, however crowded the board.
//!
//! Ships are placed one at a time, first on the uncovered wounds and then anywhere. Each takes the placement that is
//! least in the way of the ships already placed. Any that it is in the way of are *evicted*, to be placed again later.

use super::bitboard::Bitboard;
use super::board::SamplerBoard;
use crate::rules::rng::SeededRng;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The work after which the search gives up, in placements looked at.
const MAX_WORK: usize = 3_000_000;
/// The work that is charged for placing a ship, on top of the placements looked at.
const WORK_PER_STEP: usize = 50;

/// What a placement costs for each square that it shares with a placed ship.
const COST_PER_OVERLAP: u32 = 4;
/// What a placement costs if all the ships of its length are placed, so that one of them must be evicted.
const COST_OF_FULL_GROUP: u32 = 4;
/// A random cost below this is added to each placement, so that the search does not repeat itself.
const RANDOM_COST_LIMIT: u32 = 8;
/// What is taken off a placement's cost for each uncovered wound that it covers.
const REWARD_PER_WOUND: i64 = 2;

/// The placement ids of a consistent fleet, in rising order. `None` if the search gives up.
pub fn find_initial_fleet<const WORDS: usize>(board: &SamplerBoard<WORDS>, rng: &mut SeededRng) -> Option<Vec<usize>> {
    let mut search = FleetSearch {
        board,
        placed: Vec::new(),
        eviction_counts: vec![0; board.footprints.len()],
    };

    let mut work = 0;
    while work < MAX_WORK {
        let occupied = board.occupied_by(&search.placed);
        let next_choices = search.next_choices(occupied, rng);
        let Some(choices) = next_choices else {
            // Rising ids put the ships in the order of their length groups.
            search.placed.sort_unstable();
            return Some(search.placed);
        };
        work += WORK_PER_STEP + choices.len();

        let cheapest = choices.into_iter().min_by_key(|&id| search.cost(id, occupied, rng))?;
        search.place(cheapest, rng);
    }
    None
}

/// The state of the search.
struct FleetSearch<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The ids of the ships placed so far. They never overlap, and no length has more than its number of ships.
    placed: Vec<usize>,
    /// For each placement, how often a ship has been evicted from it. That is added to its cost, which leads the search
    /// out of dead ends.
    eviction_counts: Vec<u32>,
}

impl<const WORDS: usize> FleetSearch<'_, WORDS> {
    /// The ids of the placed ships of one length group.
    fn placed_in_group(&self, group: usize) -> impl Iterator<Item = usize> {
        let placed = self.placed.iter().copied();
        placed.filter(move |&id| self.board.group_of[id] == group)
    }

    fn has_unplaced_ship(&self, group: usize) -> bool {
        self.placed_in_group(group).count() < usize::from(self.board.candidates.groups[group].ship_count)
    }

    /// The ids of the placements to choose among for the next ship. `None` if the fleet is complete.
    fn next_choices(&self, occupied: Bitboard<WORDS>, rng: &mut SeededRng) -> Option<Vec<usize>> {
        let board = self.board;
        let groups = &board.candidates.groups;

        let uncovered = board.wounds.squares.without(occupied);
        let random_index = rng.random_range(0..uncovered.count().max(1));
        if let Some(wound_bit) = uncovered.nth(random_index) {
            let mut covering = Vec::new();
            for group in 0..groups.len() {
                covering.extend_from_slice(board.wounds.placements_covering(wound_bit, group));
            }
            return Some(covering);
        }

        // The longest unplaced ship takes a free placement if it has one, and otherwise may take any.
        let group = (0..groups.len()).find(|&group| self.has_unplaced_ship(group))?;
        let random_free = board.free_placements(occupied, group).choose(rng);
        match random_free {
            Some(id) => Some(vec![id]),
            None => Some(groups[group].placement_ids.clone().collect()),
        }
    }

    /// How much harm taking this placement would do, with some noise added. The lowest is best.
    #[inline]
    fn cost(&self, id: usize, occupied: Bitboard<WORDS>, rng: &mut SeededRng) -> i64 {
        let board = self.board;
        let footprint = board.footprints[id];
        let overlap_count = (footprint & occupied).count();
        let newly_covered_wounds = (footprint & board.wounds.squares.without(occupied)).count();

        let mut cost = COST_PER_OVERLAP * overlap_count + self.eviction_counts[id];
        if !self.has_unplaced_ship(board.group_of[id]) {
            cost += COST_OF_FULL_GROUP;
        }
        cost += rng.random_range(0..RANDOM_COST_LIMIT);
        i64::from(cost) - REWARD_PER_WOUND * i64::from(newly_covered_wounds)
    }

    /// Places a ship, and evicts those that must make way for it.
    fn place(&mut self, new_id: usize, rng: &mut SeededRng) {
        let board = self.board;
        let mut squares_to_clear = board.footprints[new_id];
        let surplus_ship = self.choose_surplus_ship(new_id, rng);
        if let Some(id) = surplus_ship {
            squares_to_clear = squares_to_clear | board.footprints[id];
        }

        let is_in_the_way = |id: &mut usize| board.footprints[*id].intersects(squares_to_clear);
        for evicted_id in self.placed.extract_if(.., is_in_the_way) {
            self.eviction_counts[evicted_id] += 1;
        }
        self.placed.push(new_id);
    }

    /// The id of a ship to evict so that the new one does not make too many of its length. An unwounded one is taken if
    /// there is one. `None` if that length has a ship to spare, or if the new ship overlaps one of them anyway.
    fn choose_surplus_ship(&self, new_id: usize, rng: &mut SeededRng) -> Option<usize> {
        let board = self.board;
        let group = board.group_of[new_id];
        if self.has_unplaced_ship(group) {
            return None;
        }
        let same_length: Vec<usize> = self.placed_in_group(group).collect();
        if board.occupied_by(&same_length).intersects(board.footprints[new_id]) {
            return None;
        }

        // This draw is made even if it is not used. Skipping it would change the odds that a seed gives.
        let random_ship = same_length.choose(rng);
        let unwounded_ship = same_length.iter().find(|&&id| !board.covers_a_wound(id));
        unwounded_ship.or(random_ship).copied()
    }
}
