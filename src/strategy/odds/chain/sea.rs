//! A position's berths as bits, so that all the free berths of a ship are found at once.

use super::bits::Bits;
use crate::rules::berth::{Berth, Lie};
use crate::rules::grid::Square;
use crate::rules::square_set::Footprint;
use crate::strategy::odds::candidates::{Candidates, Kind, Wound};
use arrayvec::ArrayVec;

/// A square lies in at most 26 berths of one length each way.
pub const MOST_COVERS: usize = 52;

pub struct Sea<'a, const WORDS: usize> {
    pub candidates: &'a Candidates,
    pub footprints: Vec<Bits<WORDS>>,
    /// Each berth's place in [`Candidates::kinds`].
    pub kind_of: Vec<usize>,
    /// How readily each berth is tried on a wound. Any positive guess is right; a good one is refused less often.
    pub appeal: Vec<f64>,
    pub wounds: Bits<WORDS>,
    /// For each wound, the bits of those that one ship could cover along with it, itself included.
    pub links: Vec<Vec<usize>>,
    /// Wounds that lie side by side count as one.
    pub runs_of_wounds: usize,
    /// The share of the usable squares that the fleet takes.
    crowding: f64,
    /// For each wound's bit and each kind, the berths that cover it.
    covers: Vec<Vec<Vec<usize>>>,
    kind_by_length: [Option<usize>; 27],
    /// For each kind, its berths across and its berths down.
    shapes: Vec<[Shape<WORDS>; 2]>,
}

/// The berths of one length and lie.
struct Shape<const WORDS: usize> {
    firsts: Bits<WORDS>,
    /// The last square of the footprint that starts in the corner.
    last: Square,
    /// By the bit of the first square.
    ids: Vec<u16>,
}

/// The berths of one kind that no ship is in the way of.
pub struct Free<'a, const WORDS: usize> {
    shapes: &'a [Shape<WORDS>; 2],
    /// The first squares of those across, and of those down.
    pub firsts: [Bits<WORDS>; 2],
    across: u32,
    pub count: u32,
}

impl<'a, const WORDS: usize> Sea<'a, WORDS> {
    pub fn new(candidates: &'a Candidates) -> Self {
        let Candidates { room, kinds, berths, .. } = candidates;
        let footprints: Vec<Bits<WORDS>> =
            (0..berths.len()).map(|id| candidates.footprint(id).squares().map(|at| room.index(at)).collect()).collect();
        let kind_of: Vec<usize> =
            kinds.iter().enumerate().flat_map(|(place, kind)| kind.berths.clone().map(move |_| place)).collect();
        let usable = footprints.iter().fold(Bits::NONE, |all, &footprint| all | footprint).count();
        let needed: u32 = kinds.iter().map(|kind| u32::from(kind.ships) * footprints[kind.berths.start].count()).sum();
        let crowding = f64::from(needed) / f64::from(usable);
        // A second wound under the same ship spares another ship from lying just there.
        let spared = |id: usize| (1..candidates.wounds_under[id]).fold(1.0, |appeal, _| appeal / crowding);
        let appeal = (0..berths.len()).map(|id| spared(id) / kinds[kind_of[id]].berths.len() as f64).collect();
        let mut covers = vec![Vec::new(); room.area()];
        for wound in &candidates.wounds {
            let by_kind = &mut covers[room.index(wound.square)];
            by_kind.resize(kinds.len(), Vec::new());
            wound.covers.iter().for_each(|&(id, kind)| by_kind[kind].push(id.into()));
        }
        let wound_bits = || candidates.wounds.iter().map(|wound| room.index(wound.square));
        let wounds: Bits<WORDS> = wound_bits().collect();
        let linked = |wound: usize| {
            let reach = covers[wound].iter().flatten().fold(Bits::NONE, |all, &id: &usize| all | footprints[id]);
            wound_bits().filter(|&other| reach.contains(other)).collect()
        };
        let links = wound_bits().map(linked).collect();
        let ends_a_run = |wound: &&Wound| {
            !candidates.wounds.iter().any(|next| next.square > wound.square && next.square.distance(wound.square) == 1)
        };
        let runs_of_wounds = candidates.wounds.iter().filter(ends_a_run).count();
        let shapes = (0..kinds.len()).map(|kind| [Lie::Across, Lie::Down].map(|lie| Shape::new(candidates, kind, lie)));
        let shapes = shapes.collect();
        let is_of = |kind: &Kind, length| usize::from(berths[kind.berths.start].length()) == length;
        let kind_by_length = std::array::from_fn(|length| kinds.iter().position(|kind| is_of(kind, length)));
        Self {
            candidates,
            footprints,
            kind_of,
            appeal,
            wounds,
            links,
            runs_of_wounds,
            crowding,
            covers,
            kind_by_length,
            shapes,
        }
    }

    /// Whether each ship has a wide choice of berths, wherever the others lie.
    pub fn is_roomy(&self) -> bool {
        self.crowding < 0.3
    }

    /// Whether a ship seldom has anywhere to go unless its neighbours move too.
    pub fn is_crowded(&self) -> bool {
        self.crowding > 0.55
    }

    pub fn is_wounded(&self, id: usize) -> bool {
        self.candidates.wounds_under[id] > 0
    }

    pub fn covers(&self, wound: usize, kind: usize) -> &[usize] {
        &self.covers[wound][kind]
    }

    /// The berths of this kind that are clear of `taken` and cover every wound outside it, of which there is one or more.
    pub fn covering_all(&self, taken: Bits<WORDS>, kind: usize) -> ArrayVec<usize, MOST_COVERS> {
        let bare = self.wounds.without(taken);
        let covers = bare.first().map_or(&[][..], |wound| self.covers(wound, kind));
        covers.iter().copied().filter(move |&id| self.footprints[id].fits(bare, taken)).collect()
    }

    pub fn free(&self, taken: Bits<WORDS>, kind: usize) -> Free<'_, WORDS> {
        let (shapes, cols) = (&self.shapes[kind], self.candidates.room.cols.into());
        let clear =
            |shape: &Shape<WORDS>| shape.firsts.without(taken.smeared(1, shape.last.col).smeared(cols, shape.last.row));
        let firsts = [clear(&shapes[0]), clear(&shapes[1])];
        let across = firsts[0].count();
        Free { shapes, firsts, across, count: across + firsts[1].count() }
    }

    pub fn id_of(&self, berth: Berth) -> Option<usize> {
        let kind = self.kind_by_length[usize::from(berth.length())]?;
        let (shape, first) = (&self.shapes[kind][berth.lie() as usize], self.candidates.room.index(berth.first()));
        shape.firsts.contains(first).then(|| shape.ids[first].into())
    }

    pub fn taken_by(&self, fleet: &[usize]) -> Bits<WORDS> {
        fleet.iter().fold(Bits::NONE, |taken, &id| taken | self.footprints[id])
    }
}

impl<const WORDS: usize> Shape<WORDS> {
    fn new(candidates: &Candidates, kind: usize, lie: Lie) -> Self {
        let Candidates { room, kinds, berths, spacing, .. } = candidates;
        let length = berths[kinds[kind].berths.start].length();
        let last = Footprint::of(Berth::new(Square::default(), length, lie), *spacing).last;
        let mut shape = Self { firsts: Bits::NONE, last, ids: vec![0; room.area()] };
        for id in kinds[kind].berths.clone().filter(|&id| berths[id].lie() == lie) {
            let first = room.index(berths[id].first());
            shape.firsts.insert(first);
            shape.ids[first] = id as u16;
        }
        shape
    }
}

impl<const WORDS: usize> Free<'_, WORDS> {
    pub fn nth(&self, place: u32) -> Option<usize> {
        let (lie, place) = if place < self.across { (0, place) } else { (1, place - self.across) };
        Some(self.shapes[lie].ids[self.firsts[lie].nth(place)?].into())
    }
}
