//! The yes-or-no questions that can be asked of a berth.

use crate::rules::berth::{Berth, Lie, Mirror};
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Square};
use crate::rules::options::Waters;
use rustc_hash::FxHashSet;

/// One bit for each question.
pub type Traits = u64;

const OF_PLACE: usize = 29;
const OF_COMPANY: usize = 6;
const OF_PAST: usize = 5;
pub const COUNT: u32 = (OF_PLACE + OF_COMPANY + OF_PAST) as u32;

fn bits<const N: usize>(answers: [bool; N]) -> Traits {
    answers.into_iter().enumerate().map(|(bit, yes)| Traits::from(yes) << bit).sum()
}

/// Edges, direction and region.
pub fn of_place(berth: Berth, waters: &Waters) -> Traits {
    let (first, last, end) = (berth.first(), berth.last(), waters.size.last());
    let depth = |at: Square| at.col.min(at.row).min(end.col - at.col).min(end.row - at.row);
    let (shallowest, deepest) = (depth(first).min(depth(last)), berth.squares().map(depth).max().unwrap_or(0));
    let in_corner = (first.col == 0 || last.col == end.col) && (first.row == 0 || last.row == end.row);
    // The berth's middle, from 0 to 1 along each side.
    let x = f64::from(first.col + last.col + 1) / f64::from(2 * waters.size.cols);
    let y = f64::from(first.row + last.row + 1) / f64::from(2 * waters.size.rows);
    let (left, top, across) = (x < 0.5, y < 0.5, berth.lie() == Lie::Across);
    let longest = waters.lengths.first() == Some(&berth.length());
    let shortest = waters.lengths.last() == Some(&berth.length());
    bits::<OF_PLACE>([
        shallowest == 0,
        shallowest == 1,
        shallowest >= 2,
        deepest == 0,
        deepest <= 1,
        deepest > end.col.min(end.row) / 3,
        in_corner,
        (x - 0.5).abs() > 0.2 && (y - 0.5).abs() > 0.2,
        across,
        left,
        top,
        x < 0.3,
        x > 0.7,
        y < 0.3,
        y > 0.7,
        left && top,
        left && !top,
        !left && top,
        !left && !top,
        left == top,
        x > y,
        x + y > 1.0,
        (first.col + first.row).is_multiple_of(2),
        (if across { first.row } else { first.col }).is_multiple_of(2),
        longest && shallowest == 0,
        longest && across,
        shortest && shallowest == 0,
        shortest && deepest == 0,
        shortest && in_corner,
    ])
}

/// Touching, nearness and direction, beside the other ships that are known.
pub fn of_company(berth: Berth, others: &[Berth]) -> Traits {
    let gap = others.iter().map(|other| berth.gap(*other)).min().unwrap_or(u8::MAX);
    let side_by_side =
        |other: &Berth| berth.squares().any(|own| other.squares().any(|theirs| own.distance(theirs) == 1));
    let mut lies = others.iter().filter(|other| other.length() > 1).map(|other| other.lie());
    let crosses = lies.any(|lie| lie != berth.lie());
    let answers = [
        gap == 1,
        gap == 1 && others.iter().any(side_by_side),
        gap <= 2,
        gap <= 3,
        gap > 3 && !others.is_empty(),
        crosses,
    ];
    bits::<OF_COMPANY>(answers) << OF_PLACE
}

/// Where this opponent's ships have been.
#[derive(Clone, Debug)]
pub struct Past {
    waters: Waters,
    berths: FxHashSet<Berth>,
    mirrored_berths: FxHashSet<Berth>,
    uses: Grid<usize>,
    total_uses: usize,
    latest: Grid<bool>,
}

impl Past {
    pub fn new(waters: &Waters) -> Self {
        let (uses, latest) = (Grid::filled(waters.size, 0), Grid::filled(waters.size, false));
        let (berths, mirrored_berths) = Default::default();
        Self { waters: waters.clone(), berths, mirrored_berths, uses, total_uses: 0, latest }
    }

    pub fn waters(&self) -> &Waters {
        &self.waters
    }

    pub fn add(&mut self, fleet: &Fleet) {
        self.latest = Grid::filled(self.waters.size, false);
        for &berth in fleet.berths() {
            self.berths.insert(berth);
            self.mirrored_berths.extend(Mirror::all(self.waters.size).map(|mirror| berth.mirrored(mirror)));
            for square in berth.squares() {
                self.uses[square] += 1;
                self.total_uses += 1;
                self.latest[square] = true;
            }
        }
    }

    /// Repeats, exact or loose.
    pub fn traits(&self, berth: Berth) -> Traits {
        let uses = berth.squares().map(|square| self.uses[square]).sum::<usize>() * self.waters.size.area();
        let usual = self.total_uses * usize::from(berth.length());
        let answers = [
            self.berths.contains(&berth),
            self.mirrored_berths.contains(&berth),
            2 * uses > 3 * usual,
            2 * uses < usual,
            berth.squares().any(|square| self.latest[square]),
        ];
        bits::<OF_PAST>(answers) << (OF_PLACE + OF_COMPANY)
    }
}
