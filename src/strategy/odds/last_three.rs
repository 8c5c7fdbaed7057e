//! Counts the ways to add three ships to a layout, without listing them.
//!
//! A footprint is a rectangle. Call its squares, the edges between them and the corners inside it its *sites*, and
//! count edges as −1 and the others as +1. The sites of any rectangle then add up to 1. Rectangles that meet in pairs
//! share a rectangle, so the sites that two or three footprints share add up to 1 if they all clash, and to 0 if not.
//!
//! That turns every term of inclusion and exclusion into a sum over sites. The work grows with the number of
//! placements, where listing would grow with its cube. Sixteen layouts are counted side by side, in vector registers.

use super::candidates::PlacementId;
use super::simd_counts::{LANES, SimdCounts};
use super::sites::{PLACEHOLDER_SHIP, PlacementSites, SiteTable};
use multiversion::multiversion;

/// The three unwounded ships that are to be added to some layouts.
pub struct LastThreeShips<'a> {
    /// For each ship, the placements that it may take if no other ship is in the way.
    placements: [&'a [PlacementSites]; 3],
    work_per_layout: usize,
}

impl<'a> LastThreeShips<'a> {
    /// `length_groups` has the length group of each ship. If it has fewer than three, placeholders make up the rest.
    pub fn new(sites: &'a SiteTable, length_groups: &[usize]) -> Self {
        let mut placements = [PLACEHOLDER_SHIP; 3];
        let mut work_per_layout = 0;
        for (ship, &group) in length_groups.iter().enumerate() {
            let unwounded = &sites.unwounded_by_group[group];
            let sites_per_placement = unwounded.first().map_or(0, |placement| placement.span.total_count);
            placements[ship] = unwounded;
            work_per_layout += sites_per_placement * unwounded.len();
        }
        Self {
            placements,
            work_per_layout,
        }
    }

    /// The work of counting one layout, which is the number of sites of all the ships' placements.
    pub fn work_per_layout(&self) -> usize {
        self.work_per_layout
    }
}

/// How many fleets can be made by adding the last three ships to some layouts.
#[derive(Default)]
pub struct CompletionCounts {
    pub total: u64,
    /// For each placement, how many of those fleets use it.
    pub by_placement: Vec<u64>,
}

impl CompletionCounts {
    /// The counts for two sets of layouts together.
    pub fn merge(mut self, other: Self) -> Self {
        self.total += other.total;
        for (count, other_count) in self.by_placement.iter_mut().zip(other.by_placement) {
            *count += other_count;
        }
        self
    }
}

/// Counts the ways to add the three ships to each of the layouts. Ships of the same length are told apart.
///
/// The attribute compiles this once for each set of vector instructions, and picks the processor's widest at run time.
/// Only code that is inlined here gains from that, so each step is `#[inline(always)]`.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2", "x86_64+sse4.1"))]
pub fn count_completions(
    ships: &LastThreeShips,
    sites: &SiteTable,
    layouts: &[&[PlacementId]],
    placement_count: usize,
) -> CompletionCounts {
    let mut total = 0;
    let mut by_placement = vec![0; placement_count];
    let mut counter = BatchCounter::new(ships, sites);

    for batch in layouts.chunks(LANES) {
        counter.mark_occupied_squares(sites, batch);
        let free_counts = counter.find_free_placements(ships, sites, batch.len());
        let clash_counts = counter.count_clashes(ships, sites, &free_counts);
        let fleet_counts = counter.count_fleets(ships, sites, &clash_counts);

        // Every fleet that completes a layout uses all of that layout's placements.
        for (&layout, &fleet_count) in batch.iter().zip(&fleet_counts.0) {
            for &id in layout {
                by_placement[usize::from(id)] += u64::from(fleet_count);
            }
            total += u64::from(fleet_count);
        }
    }

    for (placements, fleets_using) in ships.placements.iter().zip(&counter.fleets_using) {
        for (placement, fleets) in placements.iter().zip(fleets_using) {
            if let Some(id) = placement.id {
                by_placement[id] += fleets.sum_of_lanes();
            }
        }
    }
    CompletionCounts { total, by_placement }
}

/// The working memory for counting a batch of layouts, with one layout in each lane. It is reused for every batch.
///
/// Take a free placement of one ship. A *pair* is a free placement for each of the other two ships, and the fleets that
/// use the placement are:
///
/// - the pairs that are clear of the placement,
/// - less all the pairs that clash with each other,
/// - plus the clashing pairs that are not clear of the placement, which were never among the first.
///
/// The arrays are indexed by ship. Sums may wrap on the way, but a layout's result fits: it is below 1352³.
struct BatchCounter {
    /// For each square, 1 if a ship of the layout keeps it to itself, and otherwise 0.
    occupied: Vec<SimdCounts>,
    /// For each of the ship's placements, 1 if it is clear of the layout, and otherwise 0.
    is_free: [Vec<SimdCounts>; 3],
    /// For each site, how many of the ship's free placements have it.
    free_by_site: [Vec<SimdCounts>; 3],
    /// For each of the ship's free placements, how many pairs are clear of it.
    clear_pairs: [Vec<SimdCounts>; 3],
    /// A value for each site. The signed sum for a placement of the ship is the number of clashing pairs that are not
    /// clear of it.
    correction_by_site: [Vec<SimdCounts>; 3],
    /// For each of the ship's placements, how many fleets use it. This alone adds up over all the batches.
    fleets_using: [Vec<SimdCounts>; 3],
}

/// The indices of the two ships other than this one.
#[inline(always)]
fn other_ships(ship: usize) -> (usize, usize) {
    ((ship + 1) % 3, (ship + 2) % 3)
}

impl BatchCounter {
    #[inline(always)]
    fn new(ships: &LastThreeShips, sites: &SiteTable) -> Self {
        let zeros = |count: usize| vec![SimdCounts::ZERO; count];
        let zero_per_placement = || ships.placements.map(|placements| zeros(placements.len()));
        let zero_per_site = || [sites.site_count; 3].map(zeros);
        Self {
            occupied: zeros(sites.square_count),
            is_free: zero_per_placement(),
            free_by_site: zero_per_site(),
            clear_pairs: zero_per_placement(),
            correction_by_site: zero_per_site(),
            fleets_using: zero_per_placement(),
        }
    }

    /// Fills in `occupied`.
    #[inline(always)]
    fn mark_occupied_squares(&mut self, sites: &SiteTable, batch: &[&[PlacementId]]) {
        let occupied = self.occupied.as_mut_slice();
        occupied.fill(SimdCounts::ZERO);
        for (lane, &layout) in batch.iter().enumerate() {
            for &id in layout {
                for &square in sites.square_sites(sites.spans[usize::from(id)]) {
                    occupied[usize::from(square)].0[lane] = 1;
                }
            }
        }
    }

    /// Fills in `is_free` and `free_by_site`, and returns how many free placements each ship has.
    #[inline(always)]
    fn find_free_placements(
        &mut self,
        ships: &LastThreeShips,
        sites: &SiteTable,
        layout_count: usize,
    ) -> [SimdCounts; 3] {
        // The last batch may not fill its lanes. Nothing is free in the spare ones, so they count no fleets.
        let has_layout = SimdCounts::ones_in_first_lanes(layout_count);
        let occupied = self.occupied.as_slice();

        let mut free_counts = [SimdCounts::ZERO; 3];
        for (ship, free_count) in free_counts.iter_mut().enumerate() {
            let free_by_site = self.free_by_site[ship].as_mut_slice();
            free_by_site.fill(SimdCounts::ZERO);
            for (placement, is_free) in ships.placements[ship].iter().zip(&mut self.is_free[ship]) {
                let mut is_clear = has_layout;
                for &square in sites.square_sites(placement.span) {
                    is_clear = is_clear.and_not(occupied[usize::from(square)]);
                }
                *is_free = is_clear;
                *free_count = free_count.plus(is_clear);
                sites.add_to_sites(placement.span, is_clear, free_by_site);
            }
        }
        free_counts
    }

    /// Fills in `clear_pairs` and `correction_by_site`. For each ship, it returns how many pairs of the other two
    /// ships' placements clash with each other.
    #[inline(always)]
    fn count_clashes(
        &mut self,
        ships: &LastThreeShips,
        sites: &SiteTable,
        free_counts: &[SimdCounts; 3],
    ) -> [SimdCounts; 3] {
        // The second loop adds a clashing pair to the correction once for each of its placements that is in the way.
        // So each pair with both in the way is first taken off once.
        for ship in 0..3 {
            let (second, third) = other_ships(ship);
            let other_counts = self.free_by_site[second].iter().zip(&self.free_by_site[third]);
            for (correction, (of_second, of_third)) in self.correction_by_site[ship].iter_mut().zip(other_counts) {
                *correction = SimdCounts::ZERO.minus(of_second.times(*of_third));
            }
        }

        let mut clash_counts = [SimdCounts::ZERO; 3];
        for ship in 0..3 {
            let (second, third) = other_ships(ship);
            let placements = ships.placements[ship].iter().zip(&self.is_free[ship]);
            for ((&PlacementSites { span, .. }, &is_free), clear_pairs) in placements.zip(&mut self.clear_pairs[ship]) {
                let clashes_with_second = sites.signed_sum(span, &self.free_by_site[second]).times(is_free);
                let clashes_with_third = sites.signed_sum(span, &self.free_by_site[third]).times(is_free);

                let clear_for_second = free_counts[second].minus(clashes_with_second);
                let clear_for_third = free_counts[third].minus(clashes_with_third);
                *clear_pairs = clear_for_second.times(clear_for_third);

                // A clash between two of the ships is a clashing pair for the remaining one.
                clash_counts[third] = clash_counts[third].plus(clashes_with_second);
                sites.add_to_sites(span, clashes_with_second, &mut self.correction_by_site[third]);
                sites.add_to_sites(span, clashes_with_third, &mut self.correction_by_site[second]);
            }
        }
        clash_counts
    }

    /// Adds this batch to `fleets_using`, and returns how many fleets complete each layout.
    #[inline(always)]
    fn count_fleets(
        &mut self,
        ships: &LastThreeShips,
        sites: &SiteTable,
        clash_counts: &[SimdCounts; 3],
    ) -> SimdCounts {
        let mut fleet_counts = SimdCounts::ZERO;
        for (ship, &clashing_pairs) in clash_counts.iter().enumerate() {
            // A fleet has one placement for each ship, so the sum over any one ship's placements is the total.
            fleet_counts = SimdCounts::ZERO;
            for (index, placement) in ships.placements[ship].iter().enumerate() {
                let correction = sites.signed_sum(placement.span, &self.correction_by_site[ship]);
                let legal_pairs = self.clear_pairs[ship][index].minus(clashing_pairs).plus(correction);
                let fleets = legal_pairs.times(self.is_free[ship][index]);
                self.fleets_using[ship][index] = self.fleets_using[ship][index].plus(fleets);
                fleet_counts = fleet_counts.plus(fleets);
            }
        }
        fleet_counts
    }
}
