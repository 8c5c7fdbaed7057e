//! Counts the ways to add three ships to a layout, without listing them.
//!
//! A footprint is a rectangle. Call its squares, the edges between them and the corners inside it its *sites*, and
//! count edges as −1 and the others as +1. The sites of any rectangle then add up to 1. Rectangles that meet in pairs
//! share a rectangle, so the sites that two or three footprints share add up to 1 if they all clash, and to 0 if not.
//!
//! That turns every term of inclusion and exclusion into a sum over sites. The work grows with the number of berths,
//! where listing would grow with its cube. Sixteen layouts are counted side by side, in vector registers.

use super::candidates::{BerthId, Candidates};
use crate::rules::square_set::Footprint;
use multiversion::multiversion;

const LANES: usize = 16;

type Site = u16;
/// A berth's id, and its sites.
type Choice = (Option<usize>, Shape);

/// Stands in when fewer than three ships are left: one berth, which clashes with nothing.
const GHOST: &[Choice] = &[(None, Shape { start: 0, squares: 0, positive: 0, all: 0 })];

/// Numbers the sites of the board densely: squares in reading order, then whichever others some berth has.
pub struct Sites {
    /// For each berth, its squares, then its inner corners, then its inner edges.
    of_berth: Vec<Site>,
    shapes: Vec<Shape>,
    /// For each kind of ship, its berths that cover no wound.
    unwounded: Vec<Vec<Choice>>,
    count: usize,
    squares: usize,
}

/// Where one berth's sites are.
#[derive(Clone, Copy)]
struct Shape {
    start: usize,
    squares: usize,
    positive: usize,
    all: usize,
}

impl Sites {
    pub fn new(candidates: &Candidates) -> Self {
        let room = candidates.room;
        let mut numbers = vec![[None; 3]; room.area()];
        let mut sites = Self {
            of_berth: Vec::new(),
            shapes: Vec::new(),
            unwounded: Vec::new(),
            count: room.area(),
            squares: room.area(),
        };
        for id in 0..candidates.berths.len() {
            let (footprint, start) = (candidates.footprint(id), sites.of_berth.len());
            sites.of_berth.extend(footprint.squares().map(|square| room.index(square) as Site));
            // A corner or an edge is named by the square above and to the left of it.
            let ends = [(0, 1, 1), (1, 1, 0), (2, 0, 1)].map(|(sort, cols, rows)| {
                let Footprint { last, .. } = footprint;
                for square in footprint.squares().filter(|at| at.col + cols <= last.col && at.row + rows <= last.row) {
                    sites.of_berth.push(*numbers[room.index(square)][sort].get_or_insert_with(|| {
                        sites.count += 1;
                        sites.count as Site - 1
                    }));
                }
                sites.of_berth.len() - start
            });
            sites.shapes.push(Shape { start, squares: footprint.area(), positive: ends[0], all: ends[2] });
        }
        let choices = |kind| candidates.unwounded(kind).map(|id| (Some(id), sites.shapes[id])).collect();
        sites.unwounded = (0..candidates.kinds.len()).map(choices).collect();
        sites
    }

    #[inline(always)]
    fn squares(&self, shape: Shape) -> &[Site] {
        &self.of_berth[shape.start..][..shape.squares]
    }

    #[inline(always)]
    fn all(&self, shape: Shape) -> &[Site] {
        &self.of_berth[shape.start..][..shape.all]
    }

    #[inline(always)]
    fn signed_sum(&self, shape: Shape, values: &[Lanes]) -> Lanes {
        let (positive, negative) = self.all(shape).split_at(shape.positive);
        let mut sum = Lanes::ZERO;
        for &site in positive {
            sum = sum.plus(values[usize::from(site)]);
        }
        for &site in negative {
            sum = sum.minus(values[usize::from(site)]);
        }
        sum
    }

    #[inline(always)]
    fn spread(&self, shape: Shape, amount: Lanes, values: &mut [Lanes]) {
        for &site in self.all(shape) {
            values[usize::from(site)] = values[usize::from(site)].plus(amount);
        }
    }
}

/// The berths open to each of three ships.
pub struct Trio<'a> {
    ships: [&'a [Choice]; 3],
    work: usize,
}

impl<'a> Trio<'a> {
    pub fn new(sites: &'a Sites, kinds: &[usize]) -> Self {
        let ships = [0, 1, 2].map(|ship| kinds.get(ship).map_or(GHOST, |&kind| &sites.unwounded[kind]));
        Self {
            work: ships.iter().map(|berths| berths.first().map_or(0, |(_, shape)| shape.all) * berths.len()).sum(),
            ships,
        }
    }

    pub fn work(&self) -> usize {
        self.work
    }
}

/// One number for each layout. Sums may wrap on the way, but every result fits: it is below 1352³.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Lanes([u32; LANES]);

impl Lanes {
    const ZERO: Lanes = Lanes([0; LANES]);

    #[inline(always)]
    fn zip(mut self, other: Lanes, combine: impl Fn(u32, u32) -> u32) -> Lanes {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn plus(self, other: Lanes) -> Lanes {
        self.zip(other, u32::wrapping_add)
    }

    #[inline(always)]
    fn minus(self, other: Lanes) -> Lanes {
        self.zip(other, u32::wrapping_sub)
    }

    #[inline(always)]
    fn times(self, other: Lanes) -> Lanes {
        self.zip(other, u32::wrapping_mul)
    }
}

/// For each berth the fleets that use it, followed by the number of fleets. The processor's widest vectors are chosen
/// at run time.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vbmi2", "x86_64+avx2", "x86_64+sse4.1"))]
pub fn count(trio: &Trio, sites: &Sites, layouts: &[&[BerthId]], berth_count: usize) -> Vec<u64> {
    let mut tally = vec![0; berth_count + 1];
    let per_berth = || trio.ships.map(|berths| vec![Lanes::ZERO; berths.len()]);
    let (mut open, mut pairs, mut using) = (per_berth(), per_berth(), per_berth());
    let per_site = || [(); 3].map(|()| vec![Lanes::ZERO; sites.count]);
    let (mut load, mut excess) = (per_site(), per_site());
    let mut taken = vec![Lanes::ZERO; sites.squares];

    for batch in layouts.chunks(LANES) {
        let live = Lanes(std::array::from_fn(|lane| (lane < batch.len()).into()));
        taken.fill(Lanes::ZERO);
        for (lane, layout) in batch.iter().enumerate() {
            for &id in *layout {
                for &square in sites.squares(sites.shapes[usize::from(id)]) {
                    taken[usize::from(square)].0[lane] = 1;
                }
            }
        }

        // Which berths each ship has left, how many, and how many of them lie on each site.
        let mut choices = [Lanes::ZERO; 3];
        for ship in 0..3 {
            load[ship].fill(Lanes::ZERO);
            for (&(_, shape), open) in trio.ships[ship].iter().zip(&mut open[ship]) {
                let mut clear = live;
                for &square in sites.squares(shape) {
                    clear = clear.zip(taken[usize::from(square)], |clear, taken| clear & !taken);
                }
                *open = clear;
                choices[ship] = choices[ship].plus(clear);
                sites.spread(shape, clear, &mut load[ship]);
            }
        }

        // For a berth of one ship, the other two have `pairs` of berths clear of it. From these go the `clashes`
        // between the two, less the `excess`: those clashes in which either also meets the berth.
        let mut clashes = [Lanes::ZERO; 3];
        for ship in 0..3 {
            let others = load[(ship + 1) % 3].iter().zip(&load[(ship + 2) % 3]);
            for (excess, (second, third)) in excess[ship].iter_mut().zip(others) {
                *excess = Lanes::ZERO.minus(second.times(*third));
            }
        }
        for ship in 0..3 {
            let (second, third) = ((ship + 1) % 3, (ship + 2) % 3);
            for ((&(_, shape), &open), pairs) in trio.ships[ship].iter().zip(&open[ship]).zip(&mut pairs[ship]) {
                let meets_second = sites.signed_sum(shape, &load[second]).times(open);
                let meets_third = sites.signed_sum(shape, &load[third]).times(open);
                *pairs = choices[second].minus(meets_second).times(choices[third].minus(meets_third));
                clashes[third] = clashes[third].plus(meets_second);
                sites.spread(shape, meets_second, &mut excess[third]);
                sites.spread(shape, meets_third, &mut excess[second]);
            }
        }

        let mut fleets = Lanes::ZERO;
        for ship in 0..3 {
            fleets = Lanes::ZERO;
            for (place, &(_, shape)) in trio.ships[ship].iter().enumerate() {
                let ways = pairs[ship][place].minus(clashes[ship]).plus(sites.signed_sum(shape, &excess[ship]));
                let ways = ways.times(open[ship][place]);
                using[ship][place] = using[ship][place].plus(ways);
                fleets = fleets.plus(ways);
            }
        }
        for (layout, &fleets) in batch.iter().zip(&fleets.0) {
            layout.iter().for_each(|&id| tally[usize::from(id)] += u64::from(fleets));
            tally[berth_count] += u64::from(fleets);
        }
    }

    for (&(id, _), using) in trio.ships.into_iter().flatten().zip(using.iter().flatten()) {
        if let Some(id) = id {
            tally[id] += using.0.into_iter().map(u64::from).sum::<u64>();
        }
    }
    tally
}
