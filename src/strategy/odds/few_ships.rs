//! Exact odds for a few ships: list all but three of them, and count those three by formula.

use super::candidates::{BerthId, Candidates};
use super::last_three::{self, Sites, Trio};
use super::walk::walk;
use super::{Basis, Impossible, Shares};
use rayon::prelude::*;
use std::ops::ControlFlow;

const LEFT_TO_FORMULA: usize = 3;
/// With more, listing them is hopeless on any board that the sweep cannot manage.
const MOST_UNWOUNDED: usize = 7;
/// This also bounds the memory that the list takes.
const WORK_TO_LIST_A_SHIP: usize = 80;
const LAYOUTS_PER_TASK: usize = 512;

/// The layouts that leave the same ships unwounded.
struct Group<'a> {
    unwounded: Vec<u8>,
    trio: Trio<'a>,
    layouts: usize,
    /// Each layout's berths, end to end.
    placed: Vec<BerthId>,
    /// The formula tells sisters apart, and so counts each fleet this many times.
    repeats: u128,
}

impl<'a> Group<'a> {
    fn new(sites: &'a Sites, unwounded: &[u8]) -> Self {
        let ships = unwounded.iter().enumerate().rev();
        let ships = ships.flat_map(|(kind, &count)| (1..=count).rev().map(move |choices| (kind, u128::from(choices))));
        let (kinds, choices): (Vec<usize>, Vec<u128>) = ships.take(LEFT_TO_FORMULA).unzip();
        let trio = Trio::new(sites, &kinds);
        Self { unwounded: unwounded.to_vec(), trio, layouts: 0, placed: Vec::new(), repeats: choices.iter().product() }
    }

    fn count(&self, candidates: &Candidates, sites: &Sites) -> Vec<u64> {
        let stride = self.placed.len() / self.layouts;
        let task = |task: usize| {
            let layouts = task * LAYOUTS_PER_TASK..self.layouts.min((task + 1) * LAYOUTS_PER_TASK);
            let layouts: Vec<&[BerthId]> = layouts.map(|layout| &self.placed[layout * stride..][..stride]).collect();
            last_three::count(&self.trio, sites, &layouts, candidates.berths.len())
        };
        let add = |a: Vec<u64>, b: Vec<u64>| a.into_iter().zip(b).map(|(a, b)| a + b).collect();
        (0..self.layouts.div_ceil(LAYOUTS_PER_TASK)).into_par_iter().map(task).reduce_with(add).unwrap_or_default()
    }
}

/// `None` if it would take more work than this, in sites visited.
pub fn count(candidates: &Candidates, work_allowed: usize) -> Option<Result<Shares, Impossible>> {
    if candidates.ship_count() > candidates.wounds.len() + MOST_UNWOUNDED {
        return None;
    }
    let sites = Sites::new(candidates);
    // For each berth the fleets that use it, followed by the number of fleets.
    let mut totals = vec![0; candidates.berths.len() + 1];
    for group in list_groups(candidates, &sites, work_allowed)? {
        let tally = group.count(candidates, &sites);
        totals.iter_mut().zip(tally).for_each(|(total, tally)| *total += u128::from(tally) / group.repeats);
    }
    let fleets = totals.pop().filter(|&fleets| fleets > 0).ok_or(Impossible);
    Some(fleets.map(|fleets| Shares {
        basis: Basis::Exact(fleets.into()),
        shares: totals.into_iter().map(|using| using as f64 / fleets as f64).collect(),
    }))
}

fn list_groups<'a>(candidates: &Candidates, sites: &'a Sites, work_allowed: usize) -> Option<Vec<Group<'a>>> {
    let (mut groups, mut latest, mut work) = (Vec::<Group>::new(), 0, 0);
    let walked = walk(candidates, LEFT_TO_FORMULA, work_allowed / WORK_TO_LIST_A_SHIP, |layout| {
        if groups.get(latest).is_none_or(|group| group.unwounded != layout.unwounded) {
            latest = groups.iter().position(|group| group.unwounded == layout.unwounded).unwrap_or_else(|| {
                groups.push(Group::new(sites, layout.unwounded));
                work += groups[groups.len() - 1].trio.work() * LAYOUTS_PER_TASK / 8;
                groups.len() - 1
            });
        }
        let group = &mut groups[latest];
        group.layouts += 1;
        group.placed.extend(layout.placed);
        work += WORK_TO_LIST_A_SHIP * layout.placed.len() + group.trio.work();
        if work < work_allowed { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    walked.is_continue().then_some(groups)
}
