//! The berths that the marks allow, before ships are checked against each other.

use super::Impossible;
use crate::rules::berth::{Berth, Mirror};
use crate::rules::grid::{Size, Square};
use crate::rules::intel::{Intel, Mark};
use crate::rules::options::Spacing;
use crate::rules::square_set::Footprint;
use std::ops::Range;

/// A place in [`Candidates::berths`]. The most there can be is about 18,000.
pub type BerthId = u16;

/// The ships afloat of one length.
pub struct Kind {
    pub ships: u8,
    pub berths: Range<usize>,
}

pub struct Wound {
    pub square: Square,
    /// The berths that cover it, each with its place in [`Candidates::kinds`].
    pub covers: Vec<(BerthId, usize)>,
}

pub struct Candidates {
    pub size: Size,
    /// The board, with room for footprints that overhang it.
    pub room: Size,
    pub spacing: Spacing,
    /// Longest first.
    pub kinds: Vec<Kind>,
    pub berths: Vec<Berth>,
    pub wounds: Vec<Wound>,
    /// How many wounds each berth covers.
    pub wounds_under: Vec<u8>,
    pub wrecks: Vec<Berth>,
    /// The mirrors that leave the position as it is.
    pub symmetries: Vec<Mirror>,
}

impl Candidates {
    pub fn new(intel: &Intel) -> Result<Self, Impossible> {
        let (size, spacing) = (intel.size(), intel.spacing());
        let (mut kinds, mut berths) = (Vec::new(), Vec::new());
        for sisters in intel.afloat().chunk_by(|a, b| a == b) {
            let start = berths.len();
            berths.extend(Berth::all(size, sisters[0]).filter(|&berth| intel.allows(berth)));
            kinds.push(Kind { ships: sisters.len() as u8, berths: start..berths.len() });
        }
        let covers = |square| -> Vec<(BerthId, usize)> {
            let all = kinds.iter().enumerate().flat_map(|(place, kind)| kind.berths.clone().map(move |id| (id, place)));
            all.filter(|&(id, _)| berths[id].covers(square)).map(|(id, kind)| (id as BerthId, kind)).collect()
        };
        let wounds: Vec<Wound> = intel.wounds().map(|square| Wound { square, covers: covers(square) }).collect();
        if wounds.iter().any(|wound| wound.covers.is_empty())
            || kinds.iter().any(|kind| kind.berths.len() < kind.ships.into())
        {
            return Err(Impossible);
        }
        let mut wounds_under = vec![0; berths.len()];
        wounds.iter().flat_map(|wound| &wound.covers).for_each(|&(id, _)| wounds_under[usize::from(id)] += 1);
        let room = spacing.room(size);
        let (wrecks, symmetries) = (intel.wrecks().to_vec(), symmetries(intel));
        Ok(Self { size, room, spacing, kinds, berths, wounds, wounds_under, wrecks, symmetries })
    }

    pub fn footprint(&self, id: usize) -> Footprint {
        Footprint::of(self.berths[id], self.spacing)
    }

    pub fn ships_by_kind(&self) -> Vec<u8> {
        self.kinds.iter().map(|kind| kind.ships).collect()
    }

    pub fn ship_count(&self) -> usize {
        self.kinds.iter().map(|kind| usize::from(kind.ships)).sum()
    }

    /// The berths for a ship of this kind that has not been hit.
    pub fn unwounded(&self, kind: usize) -> impl Iterator<Item = usize> {
        self.kinds[kind].berths.clone().filter(|&id| self.wounds_under[id] == 0)
    }
}

/// Squares that are out of play are alike, whether missed, sunk or known to be empty.
pub fn symmetries(intel: &Intel) -> Vec<Mirror> {
    let marks = intel.marks();
    let in_play = |square| Some(marks[square]).filter(|mark| matches!(mark, Mark::Unknown | Mark::Hit));
    let keeps = |mirror: &Mirror| intel.size().squares().all(|at| in_play(at) == in_play(mirror.apply(at)));
    Mirror::all(intel.size()).filter(keeps).collect()
}
