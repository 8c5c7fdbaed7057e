//! A position's candidate placements as bitboards, so that all the free placements of a ship are found at once.

use super::bitboard::Bitboard;
use super::ship_set::ShipSet;
use super::wound_tables::WoundTables;
use crate::rules::grid::Square;
use crate::rules::placement::{Orientation, Placement};
use crate::rules::rng::SeededRng;
use crate::rules::square_set::Footprint;
use crate::strategy::odds::candidates::{CandidatePlacements, PlacementId};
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
    pub wounds: WoundTables<WORDS>,
    /// For each length group, its ships.
    pub ships_by_group: Vec<ShipSet>,
    /// What an operation on a bitboard adds to a count of work.
    pub work_per_bitboard: usize,
    /// The share of the usable squares that the fleet's footprints take.
    density: f64,
    /// For each length, the index of its group. `None` if no ship of that length is afloat.
    group_by_length: [Option<usize>; MAX_SHIP_LENGTH + 1],
    /// For each length group, its horizontal placements and its vertical ones.
    placement_masks: Vec<[PlacementMask<WORDS>; 2]>,
}

impl<'a, const WORDS: usize> SamplerBoard<'a, WORDS> {
    pub fn new(candidates: &'a CandidatePlacements) -> Self {
        let size = candidates.padded_size;
        let mut footprints = vec![Bitboard::EMPTY; candidates.placements.len()];
        for (id, squares) in footprints.iter_mut().enumerate() {
            squares.insert_footprint(candidates.footprint(id), size);
        }
        let density = fleet_density(candidates, &footprints);
        let proposal_weights = proposal_weights(candidates, density);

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

        Self {
            candidates,
            wounds: WoundTables::new(candidates, &footprints, &proposal_weights),
            footprints,
            group_of,
            proposal_weights,
            ships_by_group: ships_by_group(candidates),
            work_per_bitboard: work_per_bitboard(size.area()),
            density,
            group_by_length,
            placement_masks,
        }
    }

    /// Whether each ship has a wide choice of placements, wherever the others lie.
    #[inline(always)]
    pub fn is_sparse(&self) -> bool {
        self.density < SPARSE_DENSITY
    }

    /// Whether a ship seldom has anywhere to go unless its neighbours move too.
    #[inline(always)]
    pub fn is_dense(&self) -> bool {
        self.density > DENSE_DENSITY
    }

    /// About how many times as long as on a sparse board a chain takes to forget where it was.
    pub fn mixing_slowdown(&self) -> usize {
        if self.is_sparse() { 1 } else { TIGHT_BOARD_SLOWDOWN }
    }

    #[inline(always)]
    pub fn covers_a_wound(&self, id: usize) -> bool {
        self.candidates.wounds_covered[id] > 0
    }

    /// The ships of this fleet that cover a wound.
    #[inline(always)]
    pub fn wounded_ships(&self, fleet: &[PlacementId]) -> ShipSet {
        let mut wounded = ShipSet::default();
        if !self.candidates.wounds.is_empty() {
            for (ship, &id) in fleet.iter().enumerate() {
                wounded.insert_if(ship, self.covers_a_wound(usize::from(id)));
            }
        }
        wounded
    }

    /// The ids of all the placements that have the same length as this one.
    #[inline(always)]
    pub fn ids_of_same_length(&self, id: usize) -> Range<usize> {
        self.candidates.groups[self.group_of[id]].placement_ids.clone()
    }

    /// Where a wounded ship with the placement `id` could lie while the other ships stay. That includes `id` itself.
    #[inline(always)]
    pub fn free_placements_on_same_wounds(
        &self,
        id: usize,
        occupied_by_others: Bitboard<WORDS>,
    ) -> ArrayVec<PlacementId, MAX_COVERING_PLACEMENTS> {
        let mut ids = ArrayVec::new();
        for &alternative in self.wounds.placements_on_same_wounds(id) {
            // Whether it is free is hard to predict, so it is added and perhaps taken off, which needs no branch.
            let is_blocked = self.footprints[usize::from(alternative)].intersects(occupied_by_others);
            ids.push(alternative);
            ids.truncate(ids.len() - usize::from(is_blocked));
        }
        ids
    }

    /// A group's placements that are clear of `occupied`.
    #[inline(always)]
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
    #[inline(always)]
    pub fn occupied_by<Id: Copy + Into<usize>>(&self, ids: &[Id]) -> Bitboard<WORDS> {
        let mut occupied = Bitboard::EMPTY;
        for &id in ids {
            occupied = occupied | self.footprints[id.into()];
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

/// Builds [`SamplerBoard::ships_by_group`].
fn ships_by_group(candidates: &CandidatePlacements) -> Vec<ShipSet> {
    let mut sets = Vec::new();
    let mut next_ship = 0;
    for group in &candidates.groups {
        let mut ships = ShipSet::default();
        for _ in 0..group.ship_count {
            ships.insert(next_ship);
            next_ship += 1;
        }
        sets.push(ships);
    }
    sets
}

/// Builds [`SamplerBoard::work_per_bitboard`], which is about the number of words that the padded board needs.
fn work_per_bitboard(padded_area: usize) -> usize {
    match padded_area.div_ceil(64) {
        ..=2 => 2,
        3..=4 => 4,
        5..=7 => 7,
        _ => 12,
    }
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
    #[inline(always)]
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
    #[inline(always)]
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
    #[inline(always)]
    pub fn choose(&self, rng: &mut SeededRng) -> Option<usize> {
        self.nth(rng.random_range(0..self.count.max(1)))
    }
}
