//! Counts the ways to add three ships to a layout, without listing them.
//!
//! A footprint is a rectangle. Call its squares, the edges between them and the corners inside it its *sites*, and
//! count edges as −1 and the others as +1. The sites of any rectangle then add up to 1. Rectangles that meet in pairs
//! share a rectangle, so the sites that two or three footprints share add up to 1 if they all clash, and to 0 if not.
//!
//! That turns every term of inclusion and exclusion into a sum over sites. The work grows with the number of berths,
//! where listing would grow with its cube. Sixteen layouts are counted side by side, in vector registers.

use super::candidates::{CandidatePlacements, PlacementId};
use crate::rules::square_set::Footprint;
use multiversion::multiversion;

const LANES: usize = 16;

type SiteId = u16;
/// A berth's id, and its sites.
type PlacementSites = (Option<usize>, SiteSpan);

/// Stands in when fewer than three ships are left: one berth, which clashes with nothing.
const PLACEHOLDER_SHIP: &[PlacementSites] = &[(
    None,
    SiteSpan {
        start: 0,
        square_count: 0,
        positive_count: 0,
        total_count: 0,
    },
)];

/// Numbers the sites of the board densely: squares in reading order, then whichever others some berth has.
pub struct SiteTable {
    /// For each berth, its squares, then its inner corners, then its inner edges.
    site_ids: Vec<SiteId>,
    spans: Vec<SiteSpan>,
    /// For each kind of ship, its berths that cover no wound.
    unwounded_by_group: Vec<Vec<PlacementSites>>,
    site_count: usize,
    square_count: usize,
}

/// Where one berth's sites are.
#[derive(Clone, Copy)]
struct SiteSpan {
    start: usize,
    square_count: usize,
    positive_count: usize,
    total_count: usize,
}

impl SiteTable {
    pub fn new(candidates: &CandidatePlacements) -> Self {
        let room = candidates.padded_size;
        let mut numbers = vec![[None; 3]; room.area()];
        let mut sites = Self {
            site_ids: Vec::new(),
            spans: Vec::new(),
            unwounded_by_group: Vec::new(),
            site_count: room.area(),
            square_count: room.area(),
        };
        for id in 0..candidates.placements.len() {
            let (footprint, start) = (candidates.footprint(id), sites.site_ids.len());
            sites
                .site_ids
                .extend(footprint.squares().map(|square| room.index_of(square) as SiteId));
            // A corner or an edge is named by the square above and to the left of it.
            let ends = [(0, 1, 1), (1, 1, 0), (2, 0, 1)].map(|(sort, cols, rows)| {
                let Footprint { last, .. } = footprint;
                for square in footprint
                    .squares()
                    .filter(|at| at.col + cols <= last.col && at.row + rows <= last.row)
                {
                    sites
                        .site_ids
                        .push(*numbers[room.index_of(square)][sort].get_or_insert_with(|| {
                            sites.site_count += 1;
                            sites.site_count as SiteId - 1
                        }));
                }
                sites.site_ids.len() - start
            });
            sites.spans.push(SiteSpan {
                start,
                square_count: footprint.area(),
                positive_count: ends[0],
                total_count: ends[2],
            });
        }
        let choices = |kind| {
            candidates
                .unwounded_placements(kind)
                .map(|id| (Some(id), sites.spans[id]))
                .collect()
        };
        sites.unwounded_by_group = (0..candidates.groups.len()).map(choices).collect();
        sites
    }

    #[inline(always)]
    fn square_sites(&self, shape: SiteSpan) -> &[SiteId] {
        &self.site_ids[shape.start..][..shape.square_count]
    }

    #[inline(always)]
    fn all_sites(&self, shape: SiteSpan) -> &[SiteId] {
        &self.site_ids[shape.start..][..shape.total_count]
    }

    #[inline(always)]
    fn signed_sum(&self, shape: SiteSpan, values: &[SimdCounts]) -> SimdCounts {
        let (positive, negative) = self.all_sites(shape).split_at(shape.positive_count);
        let mut sum = SimdCounts::ZERO;
        for &site in positive {
            sum = sum.plus(values[usize::from(site)]);
        }
        for &site in negative {
            sum = sum.minus(values[usize::from(site)]);
        }
        sum
    }

    #[inline(always)]
    fn add_to_sites(&self, shape: SiteSpan, amount: SimdCounts, values: &mut [SimdCounts]) {
        for &site in self.all_sites(shape) {
            values[usize::from(site)] = values[usize::from(site)].plus(amount);
        }
    }
}

/// The berths open to each of three ships.
pub struct LastThreeShips<'a> {
    placements: [&'a [PlacementSites]; 3],
    work_per_layout: usize,
}

impl<'a> LastThreeShips<'a> {
    pub fn new(sites: &'a SiteTable, kinds: &[usize]) -> Self {
        let ships = [0, 1, 2].map(|ship| {
            kinds
                .get(ship)
                .map_or(PLACEHOLDER_SHIP, |&kind| &sites.unwounded_by_group[kind])
        });
        Self {
            work_per_layout: ships
                .iter()
                .map(|berths| berths.first().map_or(0, |(_, shape)| shape.total_count) * berths.len())
                .sum(),
            placements: ships,
        }
    }

    pub fn work_per_layout(&self) -> usize {
        self.work_per_layout
    }
}

/// One number for each layout. Sums may wrap on the way, but every result fits: it is below 1352³.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct SimdCounts([u32; LANES]);

impl SimdCounts {
    const ZERO: SimdCounts = SimdCounts([0; LANES]);

    #[inline(always)]
    fn zip_with(mut self, other: SimdCounts, combine: impl Fn(u32, u32) -> u32) -> SimdCounts {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn plus(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn times(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_mul)
    }
}

/// For each berth the fleets that use it, followed by the number of fleets. The processor's widest vectors are chosen
/// at run time.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2", "x86_64+sse4.1"))]
pub fn count_completions(
    trio: &LastThreeShips,
    sites: &SiteTable,
    layouts: &[&[PlacementId]],
    berth_count: usize,
) -> Vec<u64> {
    let mut tally = vec![0; berth_count + 1];
    let per_berth = || trio.placements.map(|berths| vec![SimdCounts::ZERO; berths.len()]);
    let (mut open, mut pairs, mut using) = (per_berth(), per_berth(), per_berth());
    let per_site = || [(); 3].map(|()| vec![SimdCounts::ZERO; sites.site_count]);
    let (mut load, mut excess) = (per_site(), per_site());
    let mut taken = vec![SimdCounts::ZERO; sites.square_count];

    for batch in layouts.chunks(LANES) {
        let live = SimdCounts(std::array::from_fn(|lane| (lane < batch.len()).into()));
        taken.fill(SimdCounts::ZERO);
        for (lane, layout) in batch.iter().enumerate() {
            for &id in *layout {
                for &square in sites.square_sites(sites.spans[usize::from(id)]) {
                    taken[usize::from(square)].0[lane] = 1;
                }
            }
        }

        // Which berths each ship has left, how many, and how many of them lie on each site.
        let mut choices = [SimdCounts::ZERO; 3];
        for ship in 0..3 {
            load[ship].fill(SimdCounts::ZERO);
            for (&(_, shape), open) in trio.placements[ship].iter().zip(&mut open[ship]) {
                let mut clear = live;
                for &square in sites.square_sites(shape) {
                    clear = clear.zip_with(taken[usize::from(square)], |clear, taken| clear & !taken);
                }
                *open = clear;
                choices[ship] = choices[ship].plus(clear);
                sites.add_to_sites(shape, clear, &mut load[ship]);
            }
        }

        // For a berth of one ship, the other two have `pairs` of berths clear of it. From these go the `clashes`
        // between the two, less the `excess`: those clashes in which either also meets the berth.
        let mut clashes = [SimdCounts::ZERO; 3];
        for ship in 0..3 {
            let others = load[(ship + 1) % 3].iter().zip(&load[(ship + 2) % 3]);
            for (excess, (second, third)) in excess[ship].iter_mut().zip(others) {
                *excess = SimdCounts::ZERO.minus(second.times(*third));
            }
        }
        for ship in 0..3 {
            let (second, third) = ((ship + 1) % 3, (ship + 2) % 3);
            for ((&(_, shape), &open), pairs) in trio.placements[ship].iter().zip(&open[ship]).zip(&mut pairs[ship]) {
                let meets_second = sites.signed_sum(shape, &load[second]).times(open);
                let meets_third = sites.signed_sum(shape, &load[third]).times(open);
                *pairs = choices[second]
                    .minus(meets_second)
                    .times(choices[third].minus(meets_third));
                clashes[third] = clashes[third].plus(meets_second);
                sites.add_to_sites(shape, meets_second, &mut excess[third]);
                sites.add_to_sites(shape, meets_third, &mut excess[second]);
            }
        }

        let mut fleets = SimdCounts::ZERO;
        for ship in 0..3 {
            fleets = SimdCounts::ZERO;
            for (place, &(_, shape)) in trio.placements[ship].iter().enumerate() {
                let ways = pairs[ship][place]
                    .minus(clashes[ship])
                    .plus(sites.signed_sum(shape, &excess[ship]));
                let ways = ways.times(open[ship][place]);
                using[ship][place] = using[ship][place].plus(ways);
                fleets = fleets.plus(ways);
            }
        }
        for (layout, &fleets) in batch.iter().zip(&fleets.0) {
            layout
                .iter()
                .for_each(|&id| tally[usize::from(id)] += u64::from(fleets));
            tally[berth_count] += u64::from(fleets);
        }
    }

    for (&(id, _), using) in trio.placements.into_iter().flatten().zip(using.iter().flatten()) {
        if let Some(id) = id {
            tally[id] += using.0.into_iter().map(u64::from).sum::<u64>();
        }
    }
    tally
}
