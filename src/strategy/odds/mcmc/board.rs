//! A position's candidate placements as bitboards, so that all the free placements of a ship are found at once.

use super::bitboard::Bitboard;
use crate::rules::grid::Square;
use crate::rules::options::MAX_SHIPS;
use crate::rules::placement::{Orientation, Placement};
use crate::rules::rng::SeededRng;
use crate::rules::square_set::Footprint;
use crate::strategy::odds::candidates::{CandidatePlacements, PlacementId, Wound};
use arrayvec::ArrayVec;
use rand::RngExt;
use std::ops::Range;

const MAX_SHIP_LENGTH: usize = 26;
/// The most placements of one length that can cover a square: one for each square of the ship, in each orientation.
pub const MAX_COVERING_PLACEMENTS: usize = 2 * MAX_SHIP_LENGTH;

/// A board is sparse below this density.
const SPARSE_DENSITY: f64 = 0.3;
/// A board is dense above this density. Between the two it is neither.
const DENSE_DENSITY: f64 = 0.55;
/// On a board that is not sparse, a chain takes about this many times as long to forget where it was.
const TIGHT_BOARD_SLOWDOWN: usize = 4;

/// The index of each orientation in the arrays that have an entry for both.
const HORIZONTAL: usize = Orientation::Horizontal as usize;
const VERTICAL: usize = Orientation::Vertical as usize;

/// A list with at most one number for each ship, which needs no allocation.
pub type ShipList = ArrayVec<usize, MAX_SHIPS>;

/// The tables about one position that all the chains share. Nothing in it changes while they run.
pub struct SamplerBoard<'a, const WORDS: usize> {
    pub candidates: &'a CandidatePlacements,
    /// For each placement, the squares of its footprint.
    pub footprints: Vec<Bitboard<WORDS>>,
    /// For each placement, the index of its length group.
    pub group_of: Vec<usize>,
    /// For each placement, how readily a move proposes it to cover a wound. Any positive weights give the right odds,
    /// but with good ones fewer moves are rejected.
    pub proposal_weights: Vec<f64>,
    pub wounds: Bitboard<WORDS>,
    /// For each of the candidates' wounds, the bits of the wounds that one ship could cover along with it. Its own bit
    /// is one of them.
    pub linked_wounds: Vec<Vec<usize>>,
    /// Roughly how many separate patches of wounds there are. Wounds that lie side by side count as one.
    pub wound_run_count: usize,
    /// The share of the usable squares that the fleet's footprints take.
    density: f64,
    /// For each wound's bit and each length group, the ids of the placements that cover the wound.
    covering_placements: Vec<Vec<Vec<usize>>>,
    /// For each length, the index of its group. `None` if no ship of that length is afloat.
    group_by_length: [Option<usize>; MAX_SHIP_LENGTH + 1],
    /// For each length group, its horizontal placements and its vertical ones.
    placement_masks: Vec<[PlacementMask<WORDS>; 2]>,
}

impl<'a, const WORDS: usize> SamplerBoard<'a, WORDS> {
    pub fn new(candidates: &'a CandidatePlacements) -> Self {
        let size = candidates.padded_size;
        let footprints: Vec<Bitboard<WORDS>> = (0..candidates.placements.len())
            .map(|id| Bitboard::from_footprint(candidates.footprint(id), size))
            .collect();
        let density = fleet_density(candidates, &footprints);

        let mut group_of = Vec::with_capacity(candidates.placements.len());
        let mut group_by_length = [None; MAX_SHIP_LENGTH + 1];
        let mut placement_masks = Vec::new();
        for group in 0..candidates.groups.len() {
            let placement_count = candidates.groups[group].placement_ids.len();
            group_of.extend(std::iter::repeat_n(group, placement_count));
            group_by_length[usize::from(candidates.ship_length(group))] = Some(group);
            placement_masks.push([
                PlacementMask::new(candidates, group, Orientation::Horizontal),
                PlacementMask::new(candidates, group, Orientation::Vertical),
            ]);
        }

        let wound_bits: Vec<usize> = candidates
            .wounds
            .iter()
            .map(|wound| size.index_of(wound.square))
            .collect();
        let linked_wounds = candidates
            .wounds
            .iter()
            .map(|wound| wounds_linked_to(wound, &wound_bits, &footprints))
            .collect();

        Self {
            candidates,
            footprints,
            group_of,
            proposal_weights: proposal_weights(candidates, density),
            wounds: wound_bits.into_iter().collect(),
            linked_wounds,
            wound_run_count: count_wound_runs(&candidates.wounds),
            density,
            covering_placements: covering_placements_by_bit(candidates),
            group_by_length,
            placement_masks,
        }
    }

    /// Whether each ship has a wide choice of placements, wherever the others lie.
    pub fn is_sparse(&self) -> bool {
        self.density < SPARSE_DENSITY
    }

    /// Whether a ship seldom has anywhere to go unless its neighbours move too.
    pub fn is_dense(&self) -> bool {
        self.density > DENSE_DENSITY
    }

    /// About how many times as long as on a sparse board a chain takes to forget where it was.
    pub fn mixing_slowdown(&self) -> usize {
        if self.is_sparse() { 1 } else { TIGHT_BOARD_SLOWDOWN }
    }

    pub fn covers_a_wound(&self, id: usize) -> bool {
        self.candidates.wounds_covered[id] > 0
    }

    /// Whether the placement covers any of these squares, which must all be wounds.
    #[inline]
    pub fn covers_any_of(&self, id: usize, wounds: Bitboard<WORDS>) -> bool {
        // The first test is only a quick way to rule out most placements.
        self.covers_a_wound(id) && self.footprints[id].intersects(wounds)
    }

    /// The ids of all the placements that have the same length as this one.
    #[inline]
    pub fn ids_of_same_length(&self, id: usize) -> Range<usize> {
        self.candidates.groups[self.group_of[id]].placement_ids.clone()
    }

    /// The ids of a group's placements that cover the wound with this bit.
    pub fn placements_covering(&self, wound_bit: usize, group: usize) -> &[usize] {
        &self.covering_placements[wound_bit][group]
    }

    /// The ids of a group's placements that are clear of `occupied` and cover every wound outside it. There are none if
    /// no wound is outside it.
    pub fn placements_covering_all_wounds(
        &self,
        occupied: Bitboard<WORDS>,
        group: usize,
    ) -> ArrayVec<usize, MAX_COVERING_PLACEMENTS> {
        let uncovered = self.wounds.without(occupied);
        let mut ids = ArrayVec::new();
        if let Some(first_wound) = uncovered.first() {
            for &id in self.placements_covering(first_wound, group) {
                if self.footprints[id].covers_and_avoids(uncovered, occupied) {
                    ids.push(id);
                }
            }
        }
        ids
    }

    /// A group's placements that are clear of `occupied`.
    pub fn free_placements(&self, occupied: Bitboard<WORDS>, group: usize) -> FreePlacements<'_, WORDS> {
        let placement_masks = &self.placement_masks[group];
        let board_width = usize::from(self.candidates.padded_size.cols);
        let horizontal = placement_masks[HORIZONTAL].free_first_squares(occupied, board_width);
        let vertical = placement_masks[VERTICAL].free_first_squares(occupied, board_width);

        let horizontal_count = horizontal.count();
        FreePlacements {
            placement_masks,
            first_squares: [horizontal, vertical],
            horizontal_count,
            count: horizontal_count + vertical.count(),
        }
    }

    /// The id of this placement. `None` if it is not one of the candidates.
    pub fn placement_id(&self, placement: Placement) -> Option<usize> {
        let group = self.group_by_length[usize::from(placement.length())]?;
        let mask = &self.placement_masks[group][placement.orientation() as usize];
        let first_bit = self.candidates.padded_size.index_of(placement.first());
        if mask.first_squares.contains(first_bit) {
            Some(usize::from(mask.ids_by_first_square[first_bit]))
        } else {
            None
        }
    }

    /// The squares under the footprints of these placements.
    pub fn occupied_by(&self, ids: &[usize]) -> Bitboard<WORDS> {
        let mut occupied = Bitboard::EMPTY;
        for &id in ids {
            occupied = occupied | self.footprints[id];
        }
        occupied
    }
}

/// The squares that the fleet's footprints take, as a share of the squares that any footprint could take.
fn fleet_density<const WORDS: usize>(candidates: &CandidatePlacements, footprints: &[Bitboard<WORDS>]) -> f64 {
    let mut usable = Bitboard::EMPTY;
    for &footprint in footprints {
        usable = usable | footprint;
    }

    let mut squares_needed = 0;
    for group in &candidates.groups {
        squares_needed += u32::from(group.ship_count) * footprints[group.placement_ids.start].count();
    }
    f64::from(squares_needed) / f64::from(usable.count())
}

/// Builds [`SamplerBoard::proposal_weights`]. Each is a guess, up to a common factor, at how likely a ship of the
/// placement's length is to have it.
fn proposal_weights(candidates: &CandidatePlacements, density: f64) -> Vec<f64> {
    let mut weights = Vec::with_capacity(candidates.placements.len());
    for group in &candidates.groups {
        for id in group.placement_ids.clone() {
            // Each wound after the first spares another ship from lying just there, which has a chance of about the
            // density.
            let mut weight = 1.0;
            for _ in 1..candidates.wounds_covered[id] {
                weight /= density;
            }
            weights.push(weight / group.placement_ids.len() as f64);
        }
    }
    weights
}

/// Builds [`SamplerBoard::covering_placements`]. The entry of a square that is not a wound is empty.
fn covering_placements_by_bit(candidates: &CandidatePlacements) -> Vec<Vec<Vec<usize>>> {
    let size = candidates.padded_size;
    let mut by_bit = vec![Vec::new(); size.area()];
    for wound in &candidates.wounds {
        let mut by_group = vec![Vec::new(); candidates.groups.len()];
        for covering in &wound.covering_placements {
            by_group[covering.group].push(usize::from(covering.id));
        }
        by_bit[size.index_of(wound.square)] = by_group;
    }
    by_bit
}

/// Those of `wound_bits` that one ship could cover along with `wound`.
fn wounds_linked_to<const WORDS: usize>(
    wound: &Wound,
    wound_bits: &[usize],
    footprints: &[Bitboard<WORDS>],
) -> Vec<usize> {
    let mut reachable = Bitboard::EMPTY;
    for covering in &wound.covering_placements {
        reachable = reachable | footprints[usize::from(covering.id)];
    }
    wound_bits
        .iter()
        .copied()
        .filter(|&bit| reachable.contains(bit))
        .collect()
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

/// The candidate placements of one length and one orientation, each known by its first square.
struct PlacementMask<const WORDS: usize> {
    first_squares: Bitboard<WORDS>,
    /// How many columns and rows a footprint reaches beyond its first square.
    footprint_extent: Square,
    /// For each bit of `first_squares`, the id of the placement that starts there. Other entries mean nothing.
    ids_by_first_square: Vec<PlacementId>,
}

impl<const WORDS: usize> PlacementMask<WORDS> {
    fn new(candidates: &CandidatePlacements, group: usize, orientation: Orientation) -> Self {
        let size = candidates.padded_size;
        let mut first_squares = Bitboard::EMPTY;
        let mut ids_by_first_square = vec![0; size.area()];
        for id in candidates.groups[group].placement_ids.clone() {
            let placement = candidates.placements[id];
            if placement.orientation() == orientation {
                let first_bit = size.index_of(placement.first());
                first_squares.insert(first_bit);
                ids_by_first_square[first_bit] = id as PlacementId;
            }
        }

        let in_top_left_corner = Placement::new(Square::new(0, 0), candidates.ship_length(group), orientation);
        Self {
            first_squares,
            footprint_extent: Footprint::new(in_top_left_corner, candidates.spacing).last,
            ids_by_first_square,
        }
    }

    /// The first squares of the placements whose footprints are clear of `occupied`.
    #[inline]
    fn free_first_squares(&self, occupied: Bitboard<WORDS>, board_width: usize) -> Bitboard<WORDS> {
        // An occupied square blocks every footprint that starts near enough to its left and above it.
        let blocked = occupied
            .dilated(1, self.footprint_extent.col)
            .dilated(board_width, self.footprint_extent.row);
        self.first_squares.without(blocked)
    }
}

/// The placements of one length that no ship is in the way of.
pub struct FreePlacements<'a, const WORDS: usize> {
    placement_masks: &'a [PlacementMask<WORDS>; 2],
    /// The first squares of the horizontal placements, and of the vertical ones.
    pub first_squares: [Bitboard<WORDS>; 2],
    horizontal_count: u32,
    /// How many there are in both orientations together.
    pub count: u32,
}

impl<const WORDS: usize> FreePlacements<'_, WORDS> {
    /// The id of the free placement at this index, with the horizontal ones first. `None` from `count` on.
    fn nth(&self, index: u32) -> Option<usize> {
        let (orientation, skip) = if index < self.horizontal_count {
            (HORIZONTAL, index)
        } else {
            (VERTICAL, index - self.horizontal_count)
        };
        let first_bit = self.first_squares[orientation].nth(skip)?;
        let id = self.placement_masks[orientation].ids_by_first_square[first_bit];
        Some(usize::from(id))
    }

    /// The id of a random one. `None` if there are none, in which case it still draws from `rng`.
    #[inline]
    pub fn choose(&self, rng: &mut SeededRng) -> Option<usize> {
        self.nth(rng.random_range(0..self.count.max(1)))
    }
}
