//! Decides whether a ship can have a placement, by searching for the rest of a fleet that agrees with the answers.

use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::ShipSpacing;
use crate::rules::placement::Placement;
use crate::rules::square_set::{Footprint, SquareSet};
use std::cmp::Reverse;

/// The most placements that one search tries. Few searches on a crowded board need more, and none on an open one.
const MAX_STEPS: usize = 20_000;

/// The ships afloat that have one length.
struct ShipGroup {
    length: u8,
    ship_count: usize,
    /// The placements that the marks allow.
    placements: Vec<Placement>,
}

/// A hit on a ship that is afloat, with the placements that the marks allow over it.
struct WoundToCover {
    square: Square,
    placements: Vec<Placement>,
}

/// A position, prepared for many searches.
pub struct FleetSearch {
    spacing: ShipSpacing,
    /// Longest first.
    groups: Vec<ShipGroup>,
    /// Those with the fewest placements come first, so that a hopeless search fails early.
    wounds: Vec<WoundToCover>,
}

/// The ships that one search has placed so far.
struct PartialFleet {
    occupied: SquareSet,
    /// For each length, how many ships are still to be placed.
    unplaced: Vec<usize>,
    steps: usize,
}

impl FleetSearch {
    pub fn new(intel: &Intel) -> Self {
        let mut groups = Vec::new();
        for ships in intel.lengths_afloat().chunk_by(|one, other| one == other) {
            let allowed = Placement::all(intel.size(), ships[0]).filter(|&ship| intel.allows_placement(ship));
            groups.push(ShipGroup {
                length: ships[0],
                ship_count: ships.len(),
                placements: allowed.collect(),
            });
        }

        let all_placements = groups.iter().flat_map(|group| group.placements.iter().copied());
        let mut wounded: Vec<Placement> = all_placements.filter(|&ship| intel.covers_a_wound(ship)).collect();
        // A ship that accounts for many wounds leaves the most ships for the others.
        wounded.sort_by_cached_key(|ship| Reverse(intel.wounds().filter(|&wound| ship.covers(wound)).count()));

        let mut wounds = Vec::new();
        for square in intel.wounds() {
            let placements = wounded.iter().copied().filter(|ship| ship.covers(square)).collect();
            wounds.push(WoundToCover { square, placements });
        }
        wounds.sort_by_key(|wound| wound.placements.len());

        Self {
            spacing: intel.spacing(),
            groups,
            wounds,
        }
    }

    /// The placements that the marks allow, before ships are checked against each other.
    pub fn candidates(&self) -> impl Iterator<Item = Placement> {
        self.groups.iter().flat_map(|group| group.placements.iter().copied())
    }

    /// Whether a whole fleet can have this one of the [`Self::candidates`]. If the search runs out of steps, the
    /// marks have the last word, and it can.
    pub fn is_possible(&self, placement: Placement) -> bool {
        let longest = self.groups.first().map_or(0, |group| group.length);
        let mut fleet = PartialFleet {
            occupied: SquareSet::default(),
            unplaced: vec![0; usize::from(longest) + 1],
            steps: 0,
        };
        for group in &self.groups {
            fleet.unplaced[usize::from(group.length)] = group.ship_count;
        }
        self.completes_with(&mut fleet, placement, |fleet| self.covers_wounds(fleet))
    }

    /// Adds a ship if it fits, asks `place_rest` whether the fleet can then be completed, and takes the ship away.
    fn completes_with(
        &self,
        fleet: &mut PartialFleet,
        ship: Placement,
        place_rest: impl FnOnce(&mut PartialFleet) -> bool,
    ) -> bool {
        fleet.steps += 1;
        if fleet.steps > MAX_STEPS {
            return true;
        }
        let length = usize::from(ship.length());
        let footprint = Footprint::new(ship, self.spacing);
        if fleet.unplaced[length] == 0 || fleet.occupied.intersects(footprint) {
            return false;
        }

        fleet.unplaced[length] -= 1;
        fleet.occupied.toggle(footprint);
        let is_complete = place_rest(fleet);
        fleet.occupied.toggle(footprint);
        fleet.unplaced[length] += 1;
        is_complete
    }

    /// Whether the unplaced ships can cover the remaining wounds, and all fit.
    fn covers_wounds(&self, fleet: &mut PartialFleet) -> bool {
        let Some(wound) = self.wounds.iter().find(|wound| !fleet.occupied.contains(wound.square)) else {
            return self.places_unwounded(fleet, 0, 0);
        };
        for &ship in &wound.placements {
            let is_complete = self.completes_with(fleet, ship, |fleet| self.covers_wounds(fleet));
            if is_complete {
                return true;
            }
        }
        false
    }

    /// Whether the unplaced ships of this group and the later ones fit. The ships of a group take its placements in
    /// order, from `first_placement` on, so that no fleet is tried twice.
    fn places_unwounded(&self, fleet: &mut PartialFleet, group_index: usize, first_placement: usize) -> bool {
        let Some(group) = self.groups.get(group_index) else {
            return true;
        };
        if fleet.unplaced[usize::from(group.length)] == 0 {
            return self.places_unwounded(fleet, group_index + 1, 0);
        }
        for (index, &ship) in group.placements.iter().enumerate().skip(first_placement) {
            let place_rest = |fleet: &mut PartialFleet| self.places_unwounded(fleet, group_index, index + 1);
            let is_complete = self.completes_with(fleet, ship, place_rest);
            if is_complete {
                return true;
            }
        }
        false
    }
}
