//! The yes-or-no questions that can be asked of a berth.

use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Square};
use crate::rules::options::FleetRules;
use crate::rules::placement::{Orientation, Placement, Symmetry};
use rustc_hash::FxHashSet;

/// One bit for each question.
pub type FeatureBits = u64;

const LOCATION_FEATURE_COUNT: usize = 29;
const NEIGHBOUR_FEATURE_COUNT: usize = 6;
const HISTORY_FEATURE_COUNT: usize = 5;
pub const FEATURE_COUNT: u32 = (LOCATION_FEATURE_COUNT + NEIGHBOUR_FEATURE_COUNT + HISTORY_FEATURE_COUNT) as u32;

fn pack_bits<const N: usize>(answers: [bool; N]) -> FeatureBits {
    answers
        .into_iter()
        .enumerate()
        .map(|(bit, yes)| FeatureBits::from(yes) << bit)
        .sum()
}

/// Edges, direction and region.
pub fn location_features(berth: Placement, waters: &FleetRules) -> FeatureBits {
    let (first, last, end) = (berth.first(), berth.last(), waters.size.last_square());
    let depth = |at: Square| at.col.min(at.row).min(end.col - at.col).min(end.row - at.row);
    let (shallowest, deepest) = (
        depth(first).min(depth(last)),
        berth.squares().map(depth).max().unwrap_or(0),
    );
    let in_corner = (first.col == 0 || last.col == end.col) && (first.row == 0 || last.row == end.row);
    // The berth's middle, from 0 to 1 along each side.
    let x = f64::from(first.col + last.col + 1) / f64::from(2 * waters.size.cols);
    let y = f64::from(first.row + last.row + 1) / f64::from(2 * waters.size.rows);
    let (left, top, across) = (x < 0.5, y < 0.5, berth.orientation() == Orientation::Horizontal);
    let longest = waters.lengths.first() == Some(&berth.length());
    let shortest = waters.lengths.last() == Some(&berth.length());
    pack_bits::<LOCATION_FEATURE_COUNT>([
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
pub fn neighbour_features(berth: Placement, others: &[Placement]) -> FeatureBits {
    let gap = others.iter().map(|other| berth.gap_to(*other)).min().unwrap_or(u8::MAX);
    let side_by_side = |other: &Placement| {
        berth
            .squares()
            .any(|own| other.squares().any(|theirs| own.manhattan_distance(theirs) == 1))
    };
    let mut lies = others
        .iter()
        .filter(|other| other.length() > 1)
        .map(|other| other.orientation());
    let crosses = lies.any(|lie| lie != berth.orientation());
    let answers = [
        gap == 1,
        gap == 1 && others.iter().any(side_by_side),
        gap <= 2,
        gap <= 3,
        gap > 3 && !others.is_empty(),
        crosses,
    ];
    pack_bits::<NEIGHBOUR_FEATURE_COUNT>(answers) << LOCATION_FEATURE_COUNT
}

/// Where this opponent's ships have been.
#[derive(Clone, Debug)]
pub struct PlacementHistory {
    fleet_rules: FleetRules,
    placements: FxHashSet<Placement>,
    symmetric_placements: FxHashSet<Placement>,
    uses_by_square: Grid<usize>,
    total_uses: usize,
    used_in_last_game: Grid<bool>,
}

impl PlacementHistory {
    pub fn new(waters: &FleetRules) -> Self {
        let (uses, latest) = (Grid::filled(waters.size, 0), Grid::filled(waters.size, false));
        let (berths, mirrored_berths) = Default::default();
        Self {
            fleet_rules: waters.clone(),
            placements: berths,
            symmetric_placements: mirrored_berths,
            uses_by_square: uses,
            total_uses: 0,
            used_in_last_game: latest,
        }
    }

    pub fn fleet_rules(&self) -> &FleetRules {
        &self.fleet_rules
    }

    pub fn add_fleet(&mut self, fleet: &Fleet) {
        self.used_in_last_game = Grid::filled(self.fleet_rules.size, false);
        for &berth in fleet.placements() {
            self.placements.insert(berth);
            self.symmetric_placements
                .extend(Symmetry::all(self.fleet_rules.size).map(|mirror| berth.transformed(mirror)));
            for square in berth.squares() {
                self.uses_by_square[square] += 1;
                self.total_uses += 1;
                self.used_in_last_game[square] = true;
            }
        }
    }

    /// Repeats, exact or loose.
    pub fn history_features(&self, berth: Placement) -> FeatureBits {
        let uses =
            berth.squares().map(|square| self.uses_by_square[square]).sum::<usize>() * self.fleet_rules.size.area();
        let usual = self.total_uses * usize::from(berth.length());
        let answers = [
            self.placements.contains(&berth),
            self.symmetric_placements.contains(&berth),
            2 * uses > 3 * usual,
            2 * uses < usual,
            berth.squares().any(|square| self.used_in_last_game[square]),
        ];
        pack_bits::<HISTORY_FEATURE_COUNT>(answers) << (LOCATION_FEATURE_COUNT + NEIGHBOUR_FEATURE_COUNT)
    }
}
