//! The tables about a position's wounds that the chains look up in every step.

use super::bitboard::Bitboard;
use crate::strategy::odds::candidates::{CandidatePlacements, PlacementId, Wound};
use std::ops::Range;

/// The wounds that one ship could cover along with some wound, including that wound itself.
pub struct LinkedWounds<const WORDS: usize> {
    pub squares: Bitboard<WORDS>,
    /// The bits of `squares`, in rising order.
    pub bits: Vec<usize>,
}

/// A placement that covers some wound.
pub struct CoverOption {
    pub id: PlacementId,
    /// The index of its length group.
    pub group: usize,
    /// See [`SamplerBoard::proposal_weights`](super::board::SamplerBoard::proposal_weights).
    pub proposal_weight: f64,
}

/// All the placements that cover one wound, in order of id.
#[derive(Default)]
pub struct WoundCovers<const WORDS: usize> {
    pub options: Vec<CoverOption>,
    /// The footprint of each option. They are copied here so that they lie together in memory.
    pub footprints: Vec<Bitboard<WORDS>>,
    /// For each length group, the ids of its options.
    ids_by_group: Vec<Vec<usize>>,
}

impl<const WORDS: usize> WoundCovers<WORDS> {
    fn new(wound: &Wound, group_count: usize, footprints: &[Bitboard<WORDS>], proposal_weights: &[f64]) -> Self {
        let mut covers = Self {
            ids_by_group: vec![Vec::new(); group_count],
            ..Self::default()
        };
        for covering in &wound.covering_placements {
            let id = usize::from(covering.id);
            covers.options.push(CoverOption {
                id: covering.id,
                group: covering.group,
                proposal_weight: proposal_weights[id],
            });
            covers.footprints.push(footprints[id]);
            covers.ids_by_group[covering.group].push(id);
        }
        covers
    }
}

/// A position's wounds, and the placements that cover them.
pub struct WoundTables<const WORDS: usize> {
    pub squares: Bitboard<WORDS>,
    /// For each of the candidates' wounds, the wounds that are linked to it.
    pub linked: Vec<LinkedWounds<WORDS>>,
    /// Roughly how many separate patches of wounds there are. Wounds that lie side by side count as one.
    pub run_count: usize,
    /// For each bit, the placements that cover the wound there. The entry of any other square is empty.
    covers_by_bit: Vec<WoundCovers<WORDS>>,
    /// The lists that [`Self::placements_on_same_wounds`] returns, end to end.
    alternatives: Vec<PlacementId>,
    /// For each placement, where its list is in `alternatives`.
    alternative_ranges: Vec<Range<usize>>,
}

impl<const WORDS: usize> WoundTables<WORDS> {
    /// `footprints` has the squares of each candidate's footprint, and `proposal_weights` has its weight.
    pub fn new(candidates: &CandidatePlacements, footprints: &[Bitboard<WORDS>], proposal_weights: &[f64]) -> Self {
        let bit_of = |wound: &Wound| candidates.padded_size.index_of(wound.square);
        let wound_bits: Vec<usize> = candidates.wounds.iter().map(bit_of).collect();
        let linked_to = |wound| wounds_linked_to(wound, &wound_bits, footprints);

        let mut tables = Self {
            squares: wound_bits.iter().copied().collect(),
            linked: candidates.wounds.iter().map(linked_to).collect(),
            run_count: count_wound_runs(&candidates.wounds),
            covers_by_bit: (0..candidates.padded_size.area())
                .map(|_| WoundCovers::default())
                .collect(),
            alternatives: Vec::new(),
            alternative_ranges: vec![0..0; footprints.len()],
        };
        for wound in &candidates.wounds {
            tables.covers_by_bit[bit_of(wound)] =
                WoundCovers::new(wound, candidates.groups.len(), footprints, proposal_weights);
            tables.list_alternatives(wound, footprints);
        }
        tables
    }

    /// Lists the alternatives to each placement over this wound that has no list yet.
    fn list_alternatives(&mut self, wound: &Wound, footprints: &[Bitboard<WORDS>]) {
        let wounds_under = |id: PlacementId| footprints[usize::from(id)] & self.squares;
        for covering in &wound.covering_placements {
            if !self.alternative_ranges[usize::from(covering.id)].is_empty() {
                continue;
            }

            let start = self.alternatives.len();
            for other in &wound.covering_placements {
                if other.group == covering.group && (wounds_under(other.id) ^ wounds_under(covering.id)).is_empty() {
                    self.alternatives.push(other.id);
                }
            }
            for &id in &self.alternatives[start..] {
                self.alternative_ranges[usize::from(id)] = start..self.alternatives.len();
            }
        }
    }

    /// The placements that cover the wound with this bit.
    #[inline(always)]
    pub fn covers(&self, wound_bit: usize) -> &WoundCovers<WORDS> {
        &self.covers_by_bit[wound_bit]
    }

    /// The ids of a group's placements that cover the wound with this bit.
    #[inline(always)]
    pub fn placements_covering(&self, wound_bit: usize, group: usize) -> &[usize] {
        &self.covers_by_bit[wound_bit].ids_by_group[group]
    }

    /// The ids of the placements that have this one's length and cover just the same wounds, in rising order. There are
    /// none if it covers no wound.
    #[inline(always)]
    pub fn placements_on_same_wounds(&self, id: usize) -> &[PlacementId] {
        &self.alternatives[self.alternative_ranges[id].clone()]
    }
}

/// Those of `wound_bits` that one ship could cover along with `wound`.
fn wounds_linked_to<const WORDS: usize>(
    wound: &Wound,
    wound_bits: &[usize],
    footprints: &[Bitboard<WORDS>],
) -> LinkedWounds<WORDS> {
    let mut reachable = Bitboard::EMPTY;
    for covering in &wound.covering_placements {
        reachable = reachable | footprints[usize::from(covering.id)];
    }
    let mut bits = wound_bits.to_vec();
    bits.retain(|&bit| reachable.contains(bit));
    LinkedWounds {
        squares: bits.iter().copied().collect(),
        bits,
    }
}

/// Counts the wounds that end a run, by having no wound just to their right or just below them.
fn count_wound_runs(wounds: &[Wound]) -> usize {
    let mut run_count = 0;
    for wound in wounds {
        let continues_run =
            |next: &Wound| next.square > wound.square && next.square.manhattan_distance(wound.square) == 1;
        if !wounds.iter().any(continues_run) {
            run_count += 1;
        }
    }
    run_count
}
