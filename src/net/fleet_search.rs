//! A backtracking search for a legal fleet that is consistent with the answers that a side has given.
//!
//! The search has a fixed budget. If that runs out, it assumes that such a fleet exists, so that it never accuses an
//! honest side.

use super::cheat::Cheat;
use crate::rules::grid::Square;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use crate::rules::square_set::{Footprint, SquareSet};

/// The budget of one search, in placements tried. It takes a few milliseconds to spend.
const MAX_PLACEMENTS_TRIED: usize = 300_000;

/// Checks that some legal fleet could have given the answers in `intel`.
pub fn check_answers_fit_a_fleet(intel: &Intel) -> Result<(), Cheat> {
    if could_a_fleet_fit(intel, |placement| intel.allows_placement(placement)) {
        return Ok(());
    }

    // If a fleet fits once a ship may lie wholly on hits, that ship sank and its owner did not say so.
    let is_wholly_hit = |placement: Placement| {
        placement
            .squares()
            .all(|square| intel.marks()[square] == SquareMark::Hit)
    };
    let is_allowed_or_wholly_hit = |placement| intel.allows_placement(placement) || is_wholly_hit(placement);
    if could_a_fleet_fit(intel, is_allowed_or_wholly_hit) {
        Err(Cheat::HidSinking)
    } else {
        Err(Cheat::ImpossibleAnswers)
    }
}

/// Whether the ships afloat can all have placements that pass `is_allowed`, and that together cover every wound. A
/// wound is a hit on a ship that is still afloat.
fn could_a_fleet_fit(intel: &Intel, is_allowed: impl Fn(Placement) -> bool) -> bool {
    let mut occupied = SquareSet::default();
    for &sunk_ship in intel.sunk_ships() {
        let footprint = Footprint::new(sunk_ship, intel.spacing());
        if occupied.intersects(footprint) {
            return false;
        }
        occupied.toggle(footprint);
    }

    let mut ships_by_length = Vec::new();
    for equal_lengths in intel.lengths_afloat().chunk_by(|one, other| one == other) {
        let all_placements = Placement::all(intel.size(), equal_lengths[0]);
        ships_by_length.push(SameLengthShips {
            unplaced: equal_lengths.len(),
            placements: all_placements.filter(|&placement| is_allowed(placement)).collect(),
        });
    }

    let mut search = AnswerFitSearch {
        intel,
        ships_by_length,
        occupied,
        placed: Vec::new(),
        budget: MAX_PLACEMENTS_TRIED,
    };
    search.place_remaining_ships(0)
}

/// A group of ships afloat that have the same length.
struct SameLengthShips {
    /// How many of them the search has yet to place.
    unplaced: usize,
    /// Every placement that the answers allow for a ship of this length.
    placements: Vec<Placement>,
}

/// The state of one search.
struct AnswerFitSearch<'a> {
    intel: &'a Intel,
    /// The groups of ships afloat, longest first.
    ships_by_length: Vec<SameLengthShips>,
    /// The footprints of the sunk ships, and of those in `placed`.
    occupied: SquareSet,
    /// The placements chosen so far for ships afloat.
    placed: Vec<Placement>,
    /// How many more placements may be tried.
    budget: usize,
}

impl AnswerFitSearch<'_> {
    /// Places one more ship, and recurses. Returns `true` if the whole fleet was placed, or if the budget ran out.
    ///
    /// It covers each wound first, and then finds space for the other ships. Placements before `first_index` are skipped.
    fn place_remaining_ships(&mut self, first_index: usize) -> bool {
        let wound = self.first_uncovered_wound();

        // Any ship might cover a wound. With none left to cover, the order of placing does not matter, so one group will do.
        let group_count = self.ships_by_length.len();
        let max_groups_to_try = if wound.is_some() { group_count } else { 1 };
        let groups_to_try: Vec<usize> = (0..group_count)
            .filter(|&group| self.ships_by_length[group].unplaced > 0)
            .take(max_groups_to_try)
            .collect();
        if groups_to_try.is_empty() {
            return wound.is_none();
        }

        for group in groups_to_try {
            for index in first_index..self.ships_by_length[group].placements.len() {
                self.budget = self.budget.saturating_sub(1);
                if self.budget == 0 {
                    return true;
                }

                let placement = self.ships_by_length[group].placements[index];
                let footprint = Footprint::new(placement, self.intel.spacing());
                let misses_wound = wound.is_some_and(|wound| !placement.covers(wound));
                if misses_wound || self.occupied.intersects(footprint) {
                    continue;
                }

                self.add_ship(group, placement, footprint);
                // The next step looks for a wound, which costs about as much as trying this many placements.
                let wound_search_cost = self.intel.size().area() / 4;
                self.budget = self.budget.saturating_sub(wound_search_cost).max(1);

                // Ships of one length are interchangeable, so they take their placements in ascending order.
                let next_ship_has_same_length = wound.is_none() && self.ships_by_length[group].unplaced > 0;
                let next_first_index = if next_ship_has_same_length { index + 1 } else { 0 };
                let has_succeeded = self.place_remaining_ships(next_first_index);
                if has_succeeded {
                    return true;
                }
                self.remove_last_ship(group, footprint);
            }
        }
        false
    }

    fn first_uncovered_wound(&self) -> Option<Square> {
        let is_covered = |wound| self.placed.iter().any(|placement| placement.covers(wound));
        self.intel.wounds().find(|&wound| !is_covered(wound))
    }

    fn add_ship(&mut self, group: usize, placement: Placement, footprint: Footprint) {
        self.occupied.toggle(footprint);
        self.placed.push(placement);
        self.ships_by_length[group].unplaced -= 1;
    }

    fn remove_last_ship(&mut self, group: usize, footprint: Footprint) {
        self.ships_by_length[group].unplaced += 1;
        self.placed.pop();
        self.occupied.toggle(footprint);
    }
}
