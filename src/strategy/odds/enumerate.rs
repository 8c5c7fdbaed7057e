//! Visits each way to lay out the ships afloat, once: first those that cover the wounds, then the rest.

use super::candidates::{CandidatePlacements, PlacementId};
use crate::rules::square_set::SquareSet;
use std::ops::ControlFlow;

pub struct PartialFleet<'a> {
    pub placement_ids: &'a [PlacementId],
    /// How many ships of each kind cover no wound.
    pub unwounded_counts: &'a [u8],
}

struct LayoutEnumerator<'a, Visit> {
    candidates: &'a CandidatePlacements,
    ships_to_omit: usize,
    steps_left: usize,
    occupied: SquareSet,
    placement_ids: Vec<PlacementId>,
    unwounded_counts: Vec<u8>,
    visit: Visit,
}

/// Leaves out the `leave` shortest unwounded ships. Breaks when `visit` does, or when the steps run out.
pub fn enumerate_layouts(
    candidates: &CandidatePlacements,
    leave: usize,
    steps: usize,
    visit: impl FnMut(PartialFleet) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (taken, placed, unwounded) = (SquareSet::default(), Vec::new(), candidates.ship_counts_by_group());
    LayoutEnumerator {
        candidates,
        ships_to_omit: leave,
        steps_left: steps,
        occupied: taken,
        placement_ids: placed,
        unwounded_counts: unwounded,
        visit,
    }
    .cover_wounds(0)
}

impl<Visit: FnMut(PartialFleet) -> ControlFlow<()>> LayoutEnumerator<'_, Visit> {
    fn cover_wounds(&mut self, from: usize) -> ControlFlow<()> {
        let wounds = &self.candidates.wounds;
        let Some(open) = (from..wounds.len()).find(|&wound| !self.occupied.contains(wounds[wound].square)) else {
            return self.place_unwounded(0, 0, 0);
        };
        if self.placement_ids.len() == self.candidates.ship_count() {
            return ControlFlow::Continue(());
        }
        for &(id, kind) in &wounds[open].covering_placements {
            if self.unwounded_counts[kind] > 0 {
                self.unwounded_counts[kind] -= 1;
                self.try_placement(id.into(), |walk| walk.cover_wounds(open + 1))?;
                self.unwounded_counts[kind] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Sisters take berths in rising order, since swapping them makes no new fleet.
    fn place_unwounded(&mut self, kind: usize, sisters_placed: u8, first_id: usize) -> ControlFlow<()> {
        if self.placement_ids.len() + self.ships_to_omit >= self.candidates.ship_count() {
            return (self.visit)(PartialFleet {
                placement_ids: &self.placement_ids,
                unwounded_counts: &self.unwounded_counts,
            });
        }
        if sisters_placed == self.unwounded_counts[kind] {
            return self.place_unwounded(kind + 1, 0, self.candidates.groups[kind].placement_ids.end);
        }
        for id in first_id..self.candidates.groups[kind].placement_ids.end {
            self.try_placement(id, |walk| walk.place_unwounded(kind, sisters_placed + 1, id + 1))?;
        }
        ControlFlow::Continue(())
    }

    fn try_placement(&mut self, id: usize, go_on: impl FnOnce(&mut Self) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;
        let footprint = self.candidates.footprint(id);
        if !self.occupied.intersects(footprint) {
            self.occupied.toggle(footprint);
            self.placement_ids.push(id as PlacementId);
            go_on(self)?;
            self.placement_ids.pop();
            self.occupied.toggle(footprint);
        }
        ControlFlow::Continue(())
    }
}
