//! Exact odds for a few ships: list all but three of them, and count those three by formula.

use super::candidates::{CandidatePlacements, PlacementId};
use super::enumerate::enumerate_layouts;
use super::last_three::{self, LastThreeShips, SiteTable};
use super::{NoConsistentFleetError, OddsMethod, PlacementProbabilities};
use rayon::prelude::*;
use std::ops::ControlFlow;

const SHIPS_COUNTED_BY_FORMULA: usize = 3;
/// With more, listing them is hopeless on any board that the sweep cannot manage.
const MAX_UNWOUNDED_SHIPS: usize = 7;
/// This also bounds the memory that the list takes.
const WORK_PER_LISTED_SHIP: usize = 80;
const LAYOUTS_PER_TASK: usize = 512;

/// The layouts that leave the same ships unwounded.
struct LayoutGroup<'a> {
    unwounded_counts: Vec<u8>,
    last_three: LastThreeShips<'a>,
    layout_count: usize,
    /// Each layout's berths, end to end.
    placement_ids: Vec<PlacementId>,
    /// The formula tells sisters apart, and so counts each fleet this many times.
    overcount_factor: u128,
}

impl<'a> LayoutGroup<'a> {
    fn new(sites: &'a SiteTable, unwounded: &[u8]) -> Self {
        let ships = unwounded.iter().enumerate().rev();
        let ships = ships.flat_map(|(kind, &count)| (1..=count).rev().map(move |choices| (kind, u128::from(choices))));
        let (kinds, choices): (Vec<usize>, Vec<u128>) = ships.take(SHIPS_COUNTED_BY_FORMULA).unzip();
        let trio = LastThreeShips::new(sites, &kinds);
        Self {
            unwounded_counts: unwounded.to_vec(),
            last_three: trio,
            layout_count: 0,
            placement_ids: Vec::new(),
            overcount_factor: choices.iter().product(),
        }
    }

    fn count_fleets(&self, candidates: &CandidatePlacements, sites: &SiteTable) -> Vec<u64> {
        let stride = self.placement_ids.len() / self.layout_count;
        let task = |task: usize| {
            let layouts = task * LAYOUTS_PER_TASK..self.layout_count.min((task + 1) * LAYOUTS_PER_TASK);
            let layouts: Vec<&[PlacementId]> = layouts
                .map(|layout| &self.placement_ids[layout * stride..][..stride])
                .collect();
            last_three::count_completions(&self.last_three, sites, &layouts, candidates.placements.len())
        };
        let add = |a: Vec<u64>, b: Vec<u64>| a.into_iter().zip(b).map(|(a, b)| a + b).collect();
        (0..self.layout_count.div_ceil(LAYOUTS_PER_TASK))
            .into_par_iter()
            .map(task)
            .reduce_with(add)
            .unwrap_or_default()
    }
}

/// `None` if it would take more work than this, in sites visited.
pub fn count_fleets(
    candidates: &CandidatePlacements,
    work_allowed: usize,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    if candidates.ship_count() > candidates.wounds.len() + MAX_UNWOUNDED_SHIPS {
        return None;
    }
    let sites = SiteTable::new(candidates);
    // For each berth the fleets that use it, followed by the number of fleets.
    let mut totals = vec![0; candidates.placements.len() + 1];
    for group in enumerate_layout_groups(candidates, &sites, work_allowed)? {
        let tally = group.count_fleets(candidates, &sites);
        totals
            .iter_mut()
            .zip(tally)
            .for_each(|(total, tally)| *total += u128::from(tally) / group.overcount_factor);
    }
    let fleets = totals.pop().filter(|&fleets| fleets > 0).ok_or(NoConsistentFleetError);
    Some(fleets.map(|fleets| PlacementProbabilities {
        method: OddsMethod::Exact(fleets.into()),
        probabilities: totals.into_iter().map(|using| using as f64 / fleets as f64).collect(),
    }))
}

fn enumerate_layout_groups<'a>(
    candidates: &CandidatePlacements,
    sites: &'a SiteTable,
    work_allowed: usize,
) -> Option<Vec<LayoutGroup<'a>>> {
    let (mut groups, mut latest, mut work) = (Vec::<LayoutGroup>::new(), 0, 0);
    let walked = enumerate_layouts(
        candidates,
        SHIPS_COUNTED_BY_FORMULA,
        work_allowed / WORK_PER_LISTED_SHIP,
        |layout| {
            if groups
                .get(latest)
                .is_none_or(|group| group.unwounded_counts != layout.unwounded_counts)
            {
                latest = groups
                    .iter()
                    .position(|group| group.unwounded_counts == layout.unwounded_counts)
                    .unwrap_or_else(|| {
                        groups.push(LayoutGroup::new(sites, layout.unwounded_counts));
                        work += groups[groups.len() - 1].last_three.work_per_layout() * LAYOUTS_PER_TASK / 8;
                        groups.len() - 1
                    });
            }
            let group = &mut groups[latest];
            group.layout_count += 1;
            group.placement_ids.extend(layout.placement_ids);
            work += WORK_PER_LISTED_SHIP * layout.placement_ids.len() + group.last_three.work_per_layout();
            if work < work_allowed {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        },
    );
    walked.is_continue().then_some(groups)
}
