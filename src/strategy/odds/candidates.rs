//! The berths that the marks allow, before ships are checked against each other.

use super::NoConsistentFleetError;
use crate::rules::grid::{GridSize, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use crate::rules::placement::{Placement, Symmetry};
use crate::rules::square_set::Footprint;
use std::ops::Range;

/// A place in [`CandidatePlacements::berths`]. The most there can be is about 18,000.
pub type PlacementId = u16;

/// The ships afloat of one length.
pub struct LengthGroup {
    pub ship_count: u8,
    pub placement_ids: Range<usize>,
}

pub struct Wound {
    pub square: Square,
    /// The berths that cover it, each with its place in [`CandidatePlacements::kinds`].
    pub covering_placements: Vec<(PlacementId, usize)>,
}

pub struct CandidatePlacements {
    pub size: GridSize,
    /// The board, with room for footprints that overhang it.
    pub padded_size: GridSize,
    pub spacing: ShipSpacing,
    /// Longest first.
    pub groups: Vec<LengthGroup>,
    pub placements: Vec<Placement>,
    pub wounds: Vec<Wound>,
    /// How many wounds each berth covers.
    pub wounds_covered: Vec<u8>,
    pub sunk_ships: Vec<Placement>,
    /// The mirrors that leave the position as it is.
    pub symmetries: Vec<Symmetry>,
}

impl CandidatePlacements {
    pub fn new(intel: &Intel) -> Result<Self, NoConsistentFleetError> {
        let (size, spacing) = (intel.size(), intel.spacing());
        let (mut kinds, mut berths) = (Vec::new(), Vec::new());
        for sisters in intel.lengths_afloat().chunk_by(|a, b| a == b) {
            let start = berths.len();
            berths.extend(Placement::all(size, sisters[0]).filter(|&berth| intel.allows_placement(berth)));
            kinds.push(LengthGroup {
                ship_count: sisters.len() as u8,
                placement_ids: start..berths.len(),
            });
        }
        let covers = |square| -> Vec<(PlacementId, usize)> {
            let all = kinds
                .iter()
                .enumerate()
                .flat_map(|(place, kind)| kind.placement_ids.clone().map(move |id| (id, place)));
            all.filter(|&(id, _)| berths[id].covers(square))
                .map(|(id, kind)| (id as PlacementId, kind))
                .collect()
        };
        let wounds: Vec<Wound> = intel
            .wounds()
            .map(|square| Wound {
                square,
                covering_placements: covers(square),
            })
            .collect();
        if wounds.iter().any(|wound| wound.covering_placements.is_empty())
            || kinds
                .iter()
                .any(|kind| kind.placement_ids.len() < kind.ship_count.into())
        {
            return Err(NoConsistentFleetError);
        }
        let mut wounds_under = vec![0; berths.len()];
        wounds
            .iter()
            .flat_map(|wound| &wound.covering_placements)
            .for_each(|&(id, _)| wounds_under[usize::from(id)] += 1);
        let room = spacing.padded_size(size);
        let (wrecks, symmetries) = (intel.sunk_ships().to_vec(), position_symmetries(intel));
        Ok(Self {
            size,
            padded_size: room,
            spacing,
            groups: kinds,
            placements: berths,
            wounds,
            wounds_covered: wounds_under,
            sunk_ships: wrecks,
            symmetries,
        })
    }

    pub fn footprint(&self, id: usize) -> Footprint {
        Footprint::new(self.placements[id], self.spacing)
    }

    pub fn ship_counts_by_group(&self) -> Vec<u8> {
        self.groups.iter().map(|kind| kind.ship_count).collect()
    }

    pub fn ship_count(&self) -> usize {
        self.groups.iter().map(|kind| usize::from(kind.ship_count)).sum()
    }

    /// The berths for a ship of this kind that has not been hit.
    pub fn unwounded_placements(&self, kind: usize) -> impl Iterator<Item = usize> {
        self.groups[kind]
            .placement_ids
            .clone()
            .filter(|&id| self.wounds_covered[id] == 0)
    }
}

/// Squares that are out of play are alike, whether missed, sunk or known to be empty.
pub fn position_symmetries(intel: &Intel) -> Vec<Symmetry> {
    let marks = intel.marks();
    let in_play = |square| Some(marks[square]).filter(|mark| matches!(mark, SquareMark::Unknown | SquareMark::Hit));
    let keeps = |mirror: &Symmetry| {
        intel
            .size()
            .squares()
            .all(|at| in_play(at) == in_play(mirror.apply(at)))
    };
    Symmetry::all(intel.size()).filter(keeps).collect()
}
