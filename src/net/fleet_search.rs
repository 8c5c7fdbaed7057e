//! Whether any legal fleet still fits a side's answers. The search is bounded, and accuses nobody when it gives up.

use super::cheat::Cheat;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use crate::rules::square_set::{Footprint, SquareSet};

/// Berths tried in one search: a few milliseconds.
const MAX_PLACEMENTS_TRIED: usize = 300_000;

pub fn check_answers_fit_a_fleet(intel: &Intel) -> Result<(), Cheat> {
    let is_unannounced = |berth: Placement| berth.squares().all(|square| intel.marks()[square] == SquareMark::Hit);
    match could_a_fleet_fit(intel, |berth| intel.allows_placement(berth)) {
        true => Ok(()),
        false if could_a_fleet_fit(intel, |berth| intel.allows_placement(berth) || is_unannounced(berth)) => {
            Err(Cheat::HidSinking)
        }
        false => Err(Cheat::ImpossibleAnswers),
    }
}

fn could_a_fleet_fit(intel: &Intel, allows: impl Fn(Placement) -> bool) -> bool {
    let mut taken = SquareSet::default();
    for footprint in intel
        .sunk_ships()
        .iter()
        .map(|&wreck| Footprint::new(wreck, intel.spacing()))
    {
        if taken.intersects(footprint) {
            return false;
        }
        taken.toggle(footprint);
    }
    let kind = |sisters: &[u8]| SameLengthShips {
        unplaced: sisters.len(),
        placements: Placement::all(intel.size(), sisters[0])
            .filter(|&berth| allows(berth))
            .collect(),
    };
    let kinds = intel
        .lengths_afloat()
        .chunk_by(|one, other| one == other)
        .map(kind)
        .collect();
    AnswerFitSearch {
        intel,
        ships_by_length: kinds,
        occupied: taken,
        placed: Vec::new(),
        budget: MAX_PLACEMENTS_TRIED,
    }
    .place_remaining_ships(0)
}

/// The ships of one length.
struct SameLengthShips {
    unplaced: usize,
    placements: Vec<Placement>,
}

struct AnswerFitSearch<'a> {
    intel: &'a Intel,
    /// Longest first.
    ships_by_length: Vec<SameLengthShips>,
    occupied: SquareSet,
    placed: Vec<Placement>,
    budget: usize,
}

impl AnswerFitSearch<'_> {
    /// Covers each wound, and then finds room for the other ships. Sisters take their berths in order, from `start`.
    fn place_remaining_ships(&mut self, start: usize) -> bool {
        let wound = self
            .intel
            .wounds()
            .find(|&wound| !self.placed.iter().any(|berth| berth.covers(wound)));
        let waiting = (0..self.ships_by_length.len()).filter(|&kind| self.ships_by_length[kind].unplaced > 0);
        let choices: Vec<usize> = waiting.take(if wound.is_some() { usize::MAX } else { 1 }).collect();
        if choices.is_empty() {
            return wound.is_none();
        }
        for kind in choices {
            for place in start..self.ships_by_length[kind].placements.len() {
                let berth = self.ships_by_length[kind].placements[place];
                let footprint = Footprint::new(berth, self.intel.spacing());
                self.budget = self.budget.saturating_sub(1);
                if self.budget == 0 {
                    return true;
                } else if wound.is_some_and(|wound| !berth.covers(wound)) || self.occupied.intersects(footprint) {
                    continue;
                }
                self.occupied.toggle(footprint);
                self.placed.push(berth);
                self.ships_by_length[kind].unplaced -= 1;
                // Looking for a wound costs about as much as trying this many berths.
                self.budget = self.budget.saturating_sub(self.intel.size().area() / 4).max(1);
                if self.place_remaining_ships(if wound.is_none() && self.ships_by_length[kind].unplaced > 0 {
                    place + 1
                } else {
                    0
                }) {
                    return true;
                }
                self.ships_by_length[kind].unplaced += 1;
                self.placed.pop();
                self.occupied.toggle(footprint);
            }
        }
        false
    }
}
