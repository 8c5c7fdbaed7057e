//! Visits every layout once, by backtracking. A *layout* is a legal placing of the ships afloat, or of all but a few.
//!
//! Ships are first placed to cover the wounds, one wound at a time. The ships that are left over are unwounded, and are
//! then placed on free squares, longest first.

use super::candidates::{CandidatePlacements, CoveringPlacement, PlacementId};
use crate::rules::square_set::SquareSet;
use std::ops::ControlFlow;

/// One layout, which covers every wound but may leave out some unwounded ships.
pub struct PartialFleet<'a> {
    /// The placements of the ships that are in the layout.
    pub placement_ids: &'a [PlacementId],
    /// For each length group, how many of its ships cover no wound, whether they are in the layout or left out.
    pub unwounded_counts: &'a [u8],
}

/// Calls `visit` with every layout that leaves out the `ships_to_omit` shortest unwounded ships, or all of them if
/// there are fewer.
///
/// It returns `Break` if `visit` does, or if it would have to try more than `max_steps` placements.
pub fn enumerate_layouts(
    candidates: &CandidatePlacements,
    ships_to_omit: usize,
    max_steps: usize,
    visit: impl FnMut(PartialFleet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let mut enumerator = LayoutEnumerator {
        candidates,
        ships_to_omit,
        steps_left: max_steps,
        occupied: SquareSet::default(),
        placement_ids: Vec::new(),
        unwounded_counts: candidates.ship_counts_by_group(),
        visit,
    };
    enumerator.cover_wounds(0)
}

/// The state of the backtracking search.
///
/// A method that returns `Continue` leaves the layout as it found it. After a `Break` the state is not used again.
struct LayoutEnumerator<'a, Visit> {
    candidates: &'a CandidatePlacements,
    ships_to_omit: usize,
    /// How many more placements may be tried.
    steps_left: usize,
    /// The squares under the footprints of `placement_ids`.
    occupied: SquareSet,
    /// The placements of the ships placed so far.
    placement_ids: Vec<PlacementId>,
    /// For each length group, how many of its ships have not been placed on a wound.
    unwounded_counts: Vec<u8>,
    visit: Visit,
}

impl<Visit: FnMut(PartialFleet) -> ControlFlow<()>> LayoutEnumerator<'_, Visit> {
    /// Tries every way to cover the wounds from index `first_wound` on, and then to place the other ships.
    fn cover_wounds(&mut self, first_wound: usize) -> ControlFlow<()> {
        let wounds = &self.candidates.wounds;
        let uncovered = (first_wound..wounds.len()).find(|&wound| !self.occupied.contains(wounds[wound].square));
        let Some(wound) = uncovered else {
            return self.place_unwounded(0, 0, 0);
        };

        let is_out_of_ships = self.placement_ids.len() == self.candidates.ship_count();
        if is_out_of_ships {
            return ControlFlow::Continue(());
        }

        for &CoveringPlacement { id, group } in &wounds[wound].covering_placements {
            if self.unwounded_counts[group] > 0 {
                self.unwounded_counts[group] -= 1;
                self.try_placement(usize::from(id), |enumerator| enumerator.cover_wounds(wound + 1))?;
                self.unwounded_counts[group] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Tries every way to place the unwounded ships of `group` and of the groups after it.
    ///
    /// The next ship takes an id of `first_id` or more. Ships of one length take their ids in rising order, since
    /// swapping them makes no new fleet.
    fn place_unwounded(&mut self, group: usize, placed_in_group: u8, first_id: usize) -> ControlFlow<()> {
        let is_complete = self.placement_ids.len() + self.ships_to_omit >= self.candidates.ship_count();
        if is_complete {
            let layout = PartialFleet {
                placement_ids: &self.placement_ids,
                unwounded_counts: &self.unwounded_counts,
            };
            return (self.visit)(layout);
        }

        let next_group_first_id = self.candidates.groups[group].placement_ids.end;
        if placed_in_group == self.unwounded_counts[group] {
            return self.place_unwounded(group + 1, 0, next_group_first_id);
        }

        for id in first_id..next_group_first_id {
            self.try_placement(id, |enumerator| {
                enumerator.place_unwounded(group, placed_in_group + 1, id + 1)
            })?;
        }
        ControlFlow::Continue(())
    }

    /// If the placement is free, puts a ship on it, calls `place_rest`, and takes the ship off again.
    fn try_placement(&mut self, id: usize, place_rest: impl FnOnce(&mut Self) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;

        let footprint = self.candidates.footprint(id);
        if !self.occupied.intersects(footprint) {
            self.occupied.toggle(footprint);
            self.placement_ids.push(id as PlacementId);
            place_rest(self)?;
            self.placement_ids.pop();
            self.occupied.toggle(footprint);
        }
        ControlFlow::Continue(())
    }
}
