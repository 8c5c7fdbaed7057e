//! A position's berths as bits, so that all the free berths of a ship are found at once.

use super::bitboard::Bitboard;
use crate::rules::grid::Square;
use crate::rules::placement::{Orientation, Placement};
use crate::rules::square_set::Footprint;
use crate::strategy::odds::candidates::{CandidatePlacements, LengthGroup, Wound};
use arrayvec::ArrayVec;

/// A square lies in at most 26 berths of one length each way.
pub const MAX_COVERING_PLACEMENTS: usize = 52;

pub struct SamplerBoard<'a, const WORDS: usize> {
    pub candidates: &'a CandidatePlacements,
    pub footprints: Vec<Bitboard<WORDS>>,
    /// Each berth's place in [`CandidatePlacements::kinds`].
    pub group_of: Vec<usize>,
    /// How readily each berth is tried on a wound. Any positive guess is right; a good one is refused less often.
    pub proposal_weights: Vec<f64>,
    pub wounds: Bitboard<WORDS>,
    /// For each wound, the bits of those that one ship could cover along with it, itself included.
    pub linked_wounds: Vec<Vec<usize>>,
    /// Wounds that lie side by side count as one.
    pub wound_run_count: usize,
    /// The share of the usable squares that the fleet takes.
    density: f64,
    /// For each wound's bit and each kind, the berths that cover it.
    covering_placements: Vec<Vec<Vec<usize>>>,
    group_by_length: [Option<usize>; 27],
    /// For each kind, its berths across and its berths down.
    placement_masks: Vec<[PlacementMask<WORDS>; 2]>,
}

/// The berths of one length and lie.
struct PlacementMask<const WORDS: usize> {
    first_squares: Bitboard<WORDS>,
    /// The last square of the footprint that starts in the corner.
    footprint_extent: Square,
    /// By the bit of the first square.
    ids_by_first_square: Vec<u16>,
}

/// The berths of one kind that no ship is in the way of.
pub struct FreePlacements<'a, const WORDS: usize> {
    placement_masks: &'a [PlacementMask<WORDS>; 2],
    /// The first squares of those across, and of those down.
    pub first_squares: [Bitboard<WORDS>; 2],
    horizontal_count: u32,
    pub count: u32,
}

impl<'a, const WORDS: usize> SamplerBoard<'a, WORDS> {
    pub fn new(candidates: &'a CandidatePlacements) -> Self {
        let CandidatePlacements {
            padded_size: room,
            groups: kinds,
            placements: berths,
            ..
        } = candidates;
        let footprints: Vec<Bitboard<WORDS>> = (0..berths.len())
            .map(|id| candidates.footprint(id).squares().map(|at| room.index_of(at)).collect())
            .collect();
        let kind_of: Vec<usize> = kinds
            .iter()
            .enumerate()
            .flat_map(|(place, kind)| kind.placement_ids.clone().map(move |_| place))
            .collect();
        let usable = footprints
            .iter()
            .fold(Bitboard::EMPTY, |all, &footprint| all | footprint)
            .count();
        let needed: u32 = kinds
            .iter()
            .map(|kind| u32::from(kind.ship_count) * footprints[kind.placement_ids.start].count())
            .sum();
        let crowding = f64::from(needed) / f64::from(usable);
        // A second wound under the same ship spares another ship from lying just there.
        let spared = |id: usize| (1..candidates.wounds_covered[id]).fold(1.0, |appeal, _| appeal / crowding);
        let appeal = (0..berths.len())
            .map(|id| spared(id) / kinds[kind_of[id]].placement_ids.len() as f64)
            .collect();
        let mut covers = vec![Vec::new(); room.area()];
        for wound in &candidates.wounds {
            let by_kind = &mut covers[room.index_of(wound.square)];
            by_kind.resize(kinds.len(), Vec::new());
            wound
                .covering_placements
                .iter()
                .for_each(|&(id, kind)| by_kind[kind].push(id.into()));
        }
        let wound_bits = || candidates.wounds.iter().map(|wound| room.index_of(wound.square));
        let wounds: Bitboard<WORDS> = wound_bits().collect();
        let linked = |wound: usize| {
            let reach = covers[wound]
                .iter()
                .flatten()
                .fold(Bitboard::EMPTY, |all, &id: &usize| all | footprints[id]);
            wound_bits().filter(|&other| reach.contains(other)).collect()
        };
        let links = wound_bits().map(linked).collect();
        let ends_a_run = |wound: &&Wound| {
            !candidates
                .wounds
                .iter()
                .any(|next| next.square > wound.square && next.square.manhattan_distance(wound.square) == 1)
        };
        let runs_of_wounds = candidates.wounds.iter().filter(ends_a_run).count();
        let shapes = (0..kinds.len()).map(|kind| {
            [Orientation::Horizontal, Orientation::Vertical].map(|lie| PlacementMask::new(candidates, kind, lie))
        });
        let shapes = shapes.collect();
        let is_of = |kind: &LengthGroup, length| usize::from(berths[kind.placement_ids.start].length()) == length;
        let kind_by_length = std::array::from_fn(|length| kinds.iter().position(|kind| is_of(kind, length)));
        Self {
            candidates,
            footprints,
            group_of: kind_of,
            proposal_weights: appeal,
            wounds,
            linked_wounds: links,
            wound_run_count: runs_of_wounds,
            density: crowding,
            covering_placements: covers,
            group_by_length: kind_by_length,
            placement_masks: shapes,
        }
    }

    /// Whether each ship has a wide choice of berths, wherever the others lie.
    pub fn is_sparse(&self) -> bool {
        self.density < 0.3
    }

    /// Whether a ship seldom has anywhere to go unless its neighbours move too.
    pub fn is_dense(&self) -> bool {
        self.density > 0.55
    }

    pub fn covers_a_wound(&self, id: usize) -> bool {
        self.candidates.wounds_covered[id] > 0
    }

    pub fn placements_covering(&self, wound: usize, kind: usize) -> &[usize] {
        &self.covering_placements[wound][kind]
    }

    /// The berths of this kind that are clear of `taken` and cover every wound outside it, of which there is one or more.
    pub fn placements_covering_all_wounds(
        &self,
        taken: Bitboard<WORDS>,
        kind: usize,
    ) -> ArrayVec<usize, MAX_COVERING_PLACEMENTS> {
        let bare = self.wounds.without(taken);
        let covers = bare
            .first()
            .map_or(&[][..], |wound| self.placements_covering(wound, kind));
        covers
            .iter()
            .copied()
            .filter(move |&id| self.footprints[id].covers_and_avoids(bare, taken))
            .collect()
    }

    pub fn free_placements(&self, taken: Bitboard<WORDS>, kind: usize) -> FreePlacements<'_, WORDS> {
        let (shapes, cols) = (&self.placement_masks[kind], self.candidates.padded_size.cols.into());
        let clear = |shape: &PlacementMask<WORDS>| {
            shape.first_squares.without(
                taken
                    .dilated(1, shape.footprint_extent.col)
                    .dilated(cols, shape.footprint_extent.row),
            )
        };
        let firsts = [clear(&shapes[0]), clear(&shapes[1])];
        let across = firsts[0].count();
        FreePlacements {
            placement_masks: shapes,
            first_squares: firsts,
            horizontal_count: across,
            count: across + firsts[1].count(),
        }
    }

    pub fn placement_id(&self, berth: Placement) -> Option<usize> {
        let kind = self.group_by_length[usize::from(berth.length())]?;
        let (shape, first) = (
            &self.placement_masks[kind][berth.orientation() as usize],
            self.candidates.padded_size.index_of(berth.first()),
        );
        shape
            .first_squares
            .contains(first)
            .then(|| shape.ids_by_first_square[first].into())
    }

    pub fn occupied_by(&self, fleet: &[usize]) -> Bitboard<WORDS> {
        fleet
            .iter()
            .fold(Bitboard::EMPTY, |taken, &id| taken | self.footprints[id])
    }
}

impl<const WORDS: usize> PlacementMask<WORDS> {
    fn new(candidates: &CandidatePlacements, kind: usize, lie: Orientation) -> Self {
        let CandidatePlacements {
            padded_size: room,
            groups: kinds,
            placements: berths,
            spacing,
            ..
        } = candidates;
        let length = berths[kinds[kind].placement_ids.start].length();
        let last = Footprint::new(Placement::new(Square::default(), length, lie), *spacing).last;
        let mut shape = Self {
            first_squares: Bitboard::EMPTY,
            footprint_extent: last,
            ids_by_first_square: vec![0; room.area()],
        };
        for id in kinds[kind]
            .placement_ids
            .clone()
            .filter(|&id| berths[id].orientation() == lie)
        {
            let first = room.index_of(berths[id].first());
            shape.first_squares.insert(first);
            shape.ids_by_first_square[first] = id as u16;
        }
        shape
    }
}

impl<const WORDS: usize> FreePlacements<'_, WORDS> {
    pub fn nth(&self, place: u32) -> Option<usize> {
        let (lie, place) = if place < self.horizontal_count {
            (0, place)
        } else {
            (1, place - self.horizontal_count)
        };
        Some(self.placement_masks[lie].ids_by_first_square[self.first_squares[lie].nth(place)?].into())
    }
}
