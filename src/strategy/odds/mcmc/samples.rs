//! Stores a chain's samples, and carries them from one position of a game to the next.

use super::board::SamplerBoard;
use crate::rules::placement::{Placement, Symmetry};
use crate::strategy::odds::candidates::PlacementId;

/// A fleet that a chain has passed through.
pub struct FleetSample<'a> {
    /// The id of each ship's placement, in the order of the length groups.
    pub fleet: &'a [PlacementId],
    /// How many steps of the chain this sample stands for.
    pub weight: usize,
}

/// One chain's samples, oldest first. Their ids are those of the last position that was estimated.
#[derive(Default)]
pub struct ChainSamples {
    /// The fleets, end to end. Every fleet has the same number of ships.
    ids: Vec<PlacementId>,
    weights: Vec<usize>,
}

impl ChainSamples {
    pub fn count(&self) -> usize {
        self.weights.len()
    }

    fn ships_per_fleet(&self) -> usize {
        self.ids.len().checked_div(self.count()).unwrap_or(0)
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = FleetSample<'_>> {
        let ship_count = self.ships_per_fleet();
        self.weights
            .iter()
            .enumerate()
            .map(move |(index, &weight)| FleetSample {
                fleet: &self.ids[index * ship_count..][..ship_count],
                weight,
            })
    }

    #[inline]
    pub fn push(&mut self, sample: &FleetSample) {
        self.ids.extend_from_slice(sample.fleet);
        self.weights.push(sample.weight);
    }

    /// Keeps the samples that are consistent with a later position, and gives them that position's ids.
    pub fn retain_consistent(&mut self, translation: &IdTranslation) {
        let old_ship_count = self.ships_per_fleet();
        let mut kept_count = 0;
        for index in 0..self.count() {
            let from = index * old_ship_count;
            let to = kept_count * translation.ship_count;
            let is_consistent = translation.move_fleet(&mut self.ids[to..from + old_ship_count], from - to);
            if is_consistent {
                self.weights[kept_count] = self.weights[index];
                kept_count += 1;
            }
        }
        self.ids.truncate(kept_count * translation.ship_count);
        self.weights.truncate(kept_count);
    }
}

/// What a later position says about a ship that has some placement.
#[derive(Clone, Copy)]
enum PlacementStatus {
    /// The ship may still be afloat there.
    Afloat {
        id: PlacementId,
        wounds_covered: u8,
    },
    Sunk,
    RuledOut,
}

/// Turns the placement ids of an earlier position into those of a later one.
pub struct IdTranslation {
    /// The status of each placement, by its earlier id.
    statuses: Vec<PlacementStatus>,
    /// How many ships are afloat in the later position.
    ship_count: usize,
    /// How many wounds the later position has.
    wound_count: usize,
}

impl IdTranslation {
    /// `earlier_placements` lie on the real board, and `symmetry` turns the real board into `board`.
    pub fn new<const WORDS: usize>(
        earlier_placements: &[Placement],
        board: &SamplerBoard<WORDS>,
        symmetry: Symmetry,
    ) -> Self {
        let candidates = board.candidates;
        let status_of = |real_placement: &Placement| {
            let placement = real_placement.transformed(symmetry);
            match board.placement_id(placement) {
                Some(id) => PlacementStatus::Afloat {
                    id: id as PlacementId,
                    wounds_covered: candidates.wounds_covered[id],
                },
                None if candidates.sunk_ships.contains(&placement) => PlacementStatus::Sunk,
                None => PlacementStatus::RuledOut,
            }
        };
        Self {
            statuses: earlier_placements.iter().map(status_of).collect(),
            ship_count: candidates.ship_count(),
            wound_count: candidates.wounds.len(),
        }
    }

    /// Reads the fleet that is at `ids[start..]`, and writes the later ids of its ships afloat at the front of `ids`.
    /// Returns whether the fleet could have given the answers. If not, what it wrote means nothing.
    #[inline]
    fn move_fleet(&self, ids: &mut [PlacementId], start: usize) -> bool {
        let mut afloat_count = 0;
        let mut covered_count = 0;
        for index in start..ids.len() {
            match self.statuses[usize::from(ids[index])] {
                PlacementStatus::Afloat { id, wounds_covered } => {
                    ids[afloat_count] = id;
                    afloat_count += 1;
                    covered_count += usize::from(wounds_covered);
                }
                PlacementStatus::Sunk => {}
                PlacementStatus::RuledOut => return false,
            }
        }
        // The ships never overlap, so no wound is counted twice.
        afloat_count == self.ship_count && covered_count == self.wound_count
    }
}
