//! Exact odds for a few ships: list the layouts of all but three of them, and count the last three by formula.
//!
//! [`enumerate_layouts`] does the listing, and [`last_three`] the counting. Which three ships are left depends on which
//! ships a layout has put on the wounds, so the layouts are first sorted into groups that leave the same ships.

use super::candidates::{CandidatePlacements, PlacementId};
use super::enumerate::{PartialFleet, enumerate_layouts};
use super::last_three::{self, CompletionCounts, LastThreeShips};
use super::sites::SiteTable;
use super::{FleetCount, NoConsistentFleetError, OddsMethod, PlacementProbabilities};
use rayon::prelude::*;
use std::ops::ControlFlow;

const SHIPS_COUNTED_BY_FORMULA: usize = 3;
/// The method is not tried if more ships than this must be unwounded. Listing them is hopeless on any board that the
/// sweep cannot manage.
const MAX_UNWOUNDED_SHIPS: usize = 7;
/// The work that is charged for each ship of each layout listed. This also bounds the memory that the list takes.
const WORK_PER_LISTED_SHIP: usize = 80;
/// How many layouts one thread counts at a time.
const LAYOUTS_PER_TASK: usize = 512;
/// Starting a group is charged as much work as counting this many of its layouts.
const GROUP_OVERHEAD_IN_LAYOUTS: usize = LAYOUTS_PER_TASK / 8;

/// Counts the consistent fleets, and those that use each placement. `None` if that would take more than `max_work`,
/// which is in sites visited.
pub fn count_fleets(
    candidates: &CandidatePlacements,
    max_work: usize,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    if candidates.ship_count() > candidates.wounds.len() + MAX_UNWOUNDED_SHIPS {
        return None;
    }
    let sites = SiteTable::new(candidates);
    let layout_groups = enumerate_layout_groups(candidates, &sites, max_work)?;

    let mut fleet_count: u128 = 0;
    let mut fleets_by_placement: Vec<u128> = vec![0; candidates.placements.len()];
    for group in layout_groups {
        let counts = group.count_completions(candidates, &sites);
        fleet_count += u128::from(counts.total) / group.overcount_factor;
        for (fleets, count) in fleets_by_placement.iter_mut().zip(counts.by_placement) {
            *fleets += u128::from(count) / group.overcount_factor;
        }
    }
    if fleet_count == 0 {
        return Some(Err(NoConsistentFleetError));
    }

    let probabilities = fleets_by_placement
        .into_iter()
        .map(|fleets| fleets as f64 / fleet_count as f64)
        .collect();
    Some(Ok(PlacementProbabilities {
        method: OddsMethod::Exact(FleetCount::from(fleet_count)),
        probabilities,
    }))
}

/// Lists every layout, sorted into groups. `None` if listing and counting them would take more than `max_work`.
fn enumerate_layout_groups<'a>(
    candidates: &CandidatePlacements,
    sites: &'a SiteTable,
    max_work: usize,
) -> Option<Vec<LayoutGroup<'a>>> {
    let mut collector = LayoutCollector {
        sites,
        groups: Vec::new(),
        latest_group: 0,
        work: 0,
    };
    let max_steps = max_work / WORK_PER_LISTED_SHIP;
    let enumeration = enumerate_layouts(candidates, SHIPS_COUNTED_BY_FORMULA, max_steps, |layout| {
        collector.add_layout(layout);
        if collector.work < max_work {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });

    match enumeration {
        ControlFlow::Continue(()) => Some(collector.groups),
        ControlFlow::Break(()) => None,
    }
}

/// Sorts layouts into groups as they are listed, and adds up the work that they will take.
struct LayoutCollector<'a> {
    sites: &'a SiteTable,
    groups: Vec<LayoutGroup<'a>>,
    /// The index of the group that took the last layout. The next layout usually belongs there too.
    latest_group: usize,
    /// The work of listing and counting the layouts so far, in sites visited.
    work: usize,
}

impl LayoutCollector<'_> {
    #[inline]
    fn add_layout(&mut self, layout: PartialFleet) {
        let latest = self.groups.get(self.latest_group);
        let belongs_to_latest = latest.is_some_and(|group| group.unwounded_counts == layout.unwounded_counts);
        if !belongs_to_latest {
            self.latest_group = self.find_or_add_group(layout.unwounded_counts);
        }

        let group = &mut self.groups[self.latest_group];
        group.layout_count += 1;
        group.placement_ids.extend_from_slice(layout.placement_ids);
        self.work += WORK_PER_LISTED_SHIP * layout.placement_ids.len() + group.last_three.work_per_layout();
    }

    /// Returns the index of the group for layouts that leave these ships unwounded.
    fn find_or_add_group(&mut self, unwounded_counts: &[u8]) -> usize {
        let is_match = |group: &LayoutGroup| group.unwounded_counts == unwounded_counts;
        if let Some(index) = self.groups.iter().position(is_match) {
            return index;
        }

        let group = LayoutGroup::new(self.sites, unwounded_counts);
        self.work += group.last_three.work_per_layout() * GROUP_OVERHEAD_IN_LAYOUTS;
        self.groups.push(group);
        self.groups.len() - 1
    }
}

/// The layouts that leave the same ships unwounded, and so leave the same ships to the formula.
struct LayoutGroup<'a> {
    /// For each length group, how many of its ships cover no wound.
    unwounded_counts: Vec<u8>,
    last_three: LastThreeShips<'a>,
    layout_count: usize,
    /// The placements of each layout, end to end. Every layout has the same number, which may be none.
    placement_ids: Vec<PlacementId>,
    /// How many times each fleet is counted, because the formula tells ships of the same length apart.
    overcount_factor: u128,
}

impl<'a> LayoutGroup<'a> {
    /// A group with no layouts yet.
    fn new(sites: &'a SiteTable, unwounded_counts: &[u8]) -> Self {
        // The formula takes the shortest unwounded ships. Of n ships that share a length, any of the n could be the
        // first that it takes, any of the other n − 1 the second, and so on.
        let mut length_groups = Vec::new();
        let mut overcount_factor = 1;
        for (length_group, &unwounded_count) in unwounded_counts.iter().enumerate().rev() {
            let mut ships_left = unwounded_count;
            while ships_left > 0 && length_groups.len() < SHIPS_COUNTED_BY_FORMULA {
                length_groups.push(length_group);
                overcount_factor *= u128::from(ships_left);
                ships_left -= 1;
            }
        }

        Self {
            unwounded_counts: unwounded_counts.to_vec(),
            last_three: LastThreeShips::new(sites, &length_groups),
            layout_count: 0,
            placement_ids: Vec::new(),
            overcount_factor,
        }
    }

    /// Counts the ways to complete all of the group's layouts, on several threads. The counts are still too great by
    /// the `overcount_factor`.
    fn count_completions(&self, candidates: &CandidatePlacements, sites: &SiteTable) -> CompletionCounts {
        let ships_per_layout = self.placement_ids.len() / self.layout_count;
        let layout_at = |index: usize| &self.placement_ids[index * ships_per_layout..][..ships_per_layout];

        let run_task = |task: usize| {
            let start = task * LAYOUTS_PER_TASK;
            let end = self.layout_count.min(start + LAYOUTS_PER_TASK);
            let layouts: Vec<&[PlacementId]> = (start..end).map(layout_at).collect();
            last_three::count_completions(&self.last_three, sites, &layouts, candidates.placements.len())
        };
        let task_count = self.layout_count.div_ceil(LAYOUTS_PER_TASK);
        (0..task_count)
            .into_par_iter()
            .map(run_task)
            .reduce_with(CompletionCounts::merge)
            .unwrap_or_default()
    }
}
