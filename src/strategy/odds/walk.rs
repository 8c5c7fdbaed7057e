//! Visits each way to lay out the ships afloat, once: first those that cover the wounds, then the rest.

use super::candidates::{BerthId, Candidates};
use crate::rules::square_set::SquareSet;
use std::ops::ControlFlow;

pub struct Layout<'a> {
    pub placed: &'a [BerthId],
    /// How many ships of each kind cover no wound.
    pub unwounded: &'a [u8],
}

struct Walk<'a, Visit> {
    candidates: &'a Candidates,
    leave: usize,
    steps_left: usize,
    taken: SquareSet,
    placed: Vec<BerthId>,
    unwounded: Vec<u8>,
    visit: Visit,
}

/// Leaves out the `leave` shortest unwounded ships. Breaks when `visit` does, or when the steps run out.
pub fn walk(
    candidates: &Candidates,
    leave: usize,
    steps: usize,
    visit: impl FnMut(Layout) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let (taken, placed, unwounded) = (SquareSet::default(), Vec::new(), candidates.ships_by_kind());
    Walk { candidates, leave, steps_left: steps, taken, placed, unwounded, visit }.cover_wounds(0)
}

impl<Visit: FnMut(Layout) -> ControlFlow<()>> Walk<'_, Visit> {
    fn cover_wounds(&mut self, from: usize) -> ControlFlow<()> {
        let wounds = &self.candidates.wounds;
        let Some(open) = (from..wounds.len()).find(|&wound| !self.taken.contains(wounds[wound].square)) else {
            return self.place_rest(0, 0, 0);
        };
        if self.placed.len() == self.candidates.ship_count() {
            return ControlFlow::Continue(());
        }
        for &(id, kind) in &wounds[open].covers {
            if self.unwounded[kind] > 0 {
                self.unwounded[kind] -= 1;
                self.try_berth(id.into(), |walk| walk.cover_wounds(open + 1))?;
                self.unwounded[kind] += 1;
            }
        }
        ControlFlow::Continue(())
    }

    /// Sisters take berths in rising order, since swapping them makes no new fleet.
    fn place_rest(&mut self, kind: usize, sisters_placed: u8, first_id: usize) -> ControlFlow<()> {
        if self.placed.len() + self.leave >= self.candidates.ship_count() {
            return (self.visit)(Layout { placed: &self.placed, unwounded: &self.unwounded });
        }
        if sisters_placed == self.unwounded[kind] {
            return self.place_rest(kind + 1, 0, self.candidates.kinds[kind].berths.end);
        }
        for id in first_id..self.candidates.kinds[kind].berths.end {
            self.try_berth(id, |walk| walk.place_rest(kind, sisters_placed + 1, id + 1))?;
        }
        ControlFlow::Continue(())
    }

    fn try_berth(&mut self, id: usize, go_on: impl FnOnce(&mut Self) -> ControlFlow<()>) -> ControlFlow<()> {
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;
        let footprint = self.candidates.footprint(id);
        if !self.taken.meets(footprint) {
            self.taken.toggle(footprint);
            self.placed.push(id as BerthId);
            go_on(self)?;
            self.placed.pop();
            self.taken.toggle(footprint);
        }
        ControlFlow::Continue(())
    }
}
