//! The placements that the marks allow, before ships are checked against each other. Every method starts from these.

use super::NoConsistentFleetError;
use super::symmetry::position_symmetries;
use crate::rules::grid::{GridSize, Square};
use crate::rules::intel::Intel;
use crate::rules::options::ShipSpacing;
use crate::rules::placement::{Placement, Symmetry};
use crate::rules::square_set::Footprint;
use std::ops::Range;

/// An index into [`CandidatePlacements::placements`], in the small form that long lists store. There are at most about
/// 18,000 placements.
pub type PlacementId = u16;

/// The ships afloat that have one length. They share their placements, and are not told apart.
///
/// A group is known by its index in [`CandidatePlacements::groups`].
pub struct LengthGroup {
    pub ship_count: u8,
    /// The ids of the placements of this length. There are at least as many as there are ships, so never none.
    pub placement_ids: Range<usize>,
}

/// A hit on a ship that is still afloat. Every consistent fleet has a ship on it.
pub struct Wound {
    pub square: Square,
    /// The placements that cover it, in order of id. There is at least one.
    pub covering_placements: Vec<CoveringPlacement>,
}

/// A placement that covers a [`Wound`].
#[derive(Clone, Copy)]
pub struct CoveringPlacement {
    pub id: PlacementId,
    /// The index of its [`LengthGroup`].
    pub group: usize,
}

/// A position in the form that the methods work on: numbered placements for the ships afloat, and the wounds to cover.
pub struct CandidatePlacements {
    pub size: GridSize,
    /// The size of the board with the extra row and column that footprints reach into when ships must lie apart.
    pub padded_size: GridSize,
    pub spacing: ShipSpacing,
    /// The ships afloat, grouped by length, longest first.
    pub groups: Vec<LengthGroup>,
    /// The placements of each group in turn. A placement's index here is its *id*.
    pub placements: Vec<Placement>,
    /// The wounds, in reading order.
    pub wounds: Vec<Wound>,
    /// For each placement, how many wounds it covers.
    pub wounds_covered: Vec<u8>,
    pub sunk_ships: Vec<Placement>,
    /// The symmetries that leave the position as it is, including the one that changes nothing.
    pub symmetries: Vec<Symmetry>,
}

impl CandidatePlacements {
    /// Lists the candidates. It fails if a wound has no placement to cover it, or a length has too few for its ships.
    pub fn new(intel: &Intel) -> Result<Self, NoConsistentFleetError> {
        let size = intel.size();
        let spacing = intel.spacing();

        let mut groups = Vec::new();
        let mut placements = Vec::new();
        for equal_lengths in intel.lengths_afloat().chunk_by(|one, other| one == other) {
            let first_id = placements.len();
            let allowed = Placement::all(size, equal_lengths[0]).filter(|&placement| intel.allows_placement(placement));
            placements.extend(allowed);

            let group = LengthGroup {
                ship_count: equal_lengths.len() as u8,
                placement_ids: first_id..placements.len(),
            };
            if group.placement_ids.len() < usize::from(group.ship_count) {
                return Err(NoConsistentFleetError);
            }
            groups.push(group);
        }

        let mut wounds = Vec::new();
        let mut wounds_covered = vec![0; placements.len()];
        for square in intel.wounds() {
            let wound = Wound::new(square, &groups, &placements);
            if wound.covering_placements.is_empty() {
                return Err(NoConsistentFleetError);
            }
            for covering in &wound.covering_placements {
                wounds_covered[usize::from(covering.id)] += 1;
            }
            wounds.push(wound);
        }

        Ok(Self {
            size,
            padded_size: spacing.padded_size(size),
            spacing,
            groups,
            placements,
            wounds,
            wounds_covered,
            sunk_ships: intel.sunk_ships().to_vec(),
            symmetries: position_symmetries(intel),
        })
    }

    /// The rectangle that a ship with this placement keeps to itself. Two ships clash if their footprints overlap.
    pub fn footprint(&self, id: usize) -> Footprint {
        Footprint::new(self.placements[id], self.spacing)
    }

    /// The length of the ships in a group.
    pub fn ship_length(&self, group: usize) -> u8 {
        let first_id = self.groups[group].placement_ids.start;
        self.placements[first_id].length()
    }

    pub fn ship_counts_by_group(&self) -> Vec<u8> {
        self.groups.iter().map(|group| group.ship_count).collect()
    }

    /// How many ships are afloat.
    pub fn ship_count(&self) -> usize {
        self.groups.iter().map(|group| usize::from(group.ship_count)).sum()
    }

    /// The ids of a group's placements that cover no wound.
    pub fn unwounded_placements(&self, group: usize) -> impl Iterator<Item = usize> {
        let ids = self.groups[group].placement_ids.clone();
        ids.filter(|&id| self.wounds_covered[id] == 0)
    }
}

impl Wound {
    fn new(square: Square, groups: &[LengthGroup], placements: &[Placement]) -> Self {
        let mut covering_placements = Vec::new();
        for (group, LengthGroup { placement_ids, .. }) in groups.iter().enumerate() {
            for id in placement_ids.clone() {
                if placements[id].covers(square) {
                    let id = id as PlacementId;
                    covering_placements.push(CoveringPlacement { id, group });
                }
            }
        }
        Self {
            square,
            covering_placements,
        }
    }
}
