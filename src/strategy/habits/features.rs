//! The features of a placement: yes-or-no questions about it, such as whether it touches the edge of the board.
//!
//! There are three sets, which depend on the placement's location, on the ships near it, and on earlier games. Each set
//! has its own bits of a [`FeatureBits`], so the three can be joined with `|`.

use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Square};
use crate::rules::options::FleetRules;
use crate::rules::placement::{Orientation, Placement, Symmetry};
use rustc_hash::FxHashSet;

/// The features that a placement has, with one bit for each. A feature is known by the number of its bit.
pub type FeatureBits = u64;

const LOCATION_FEATURE_COUNT: usize = 29;
const NEIGHBOUR_FEATURE_COUNT: usize = 6;
const HISTORY_FEATURE_COUNT: usize = 5;
pub const FEATURE_COUNT: usize = LOCATION_FEATURE_COUNT + NEIGHBOUR_FEATURE_COUNT + HISTORY_FEATURE_COUNT;

pub fn has_feature(features: FeatureBits, feature: usize) -> bool {
    (features >> feature) & 1 == 1
}

/// Turns answers into bits, with the first answer in the lowest bit.
fn pack_bits<const COUNT: usize>(answers: [bool; COUNT]) -> FeatureBits {
    let mut bits = 0;
    for (bit, answer) in answers.into_iter().enumerate() {
        bits |= FeatureBits::from(answer) << bit;
    }
    bits
}

/// The features that say where a placement is on the board, and which way it runs.
pub fn location_features(placement: Placement, fleet_rules: &FleetRules) -> FeatureBits {
    let first = placement.first();
    let last = placement.last();
    let far_corner = fleet_rules.size.last_square();

    // A square's depth is its distance from the nearest edge, and is 0 on the edge.
    let depth = |square: Square| {
        let from_top_or_left = square.col.min(square.row);
        let from_bottom_or_right = (far_corner.col - square.col).min(far_corner.row - square.row);
        from_top_or_left.min(from_bottom_or_right)
    };
    let min_depth = depth(first).min(depth(last));
    let max_depth = placement.squares().map(depth).max().unwrap_or(0);
    let touches_edge = min_depth == 0;
    let lies_along_edge = max_depth == 0;
    let reaches_centre = max_depth > far_corner.col.min(far_corner.row) / 3;

    let touches_left_or_right = first.col == 0 || last.col == far_corner.col;
    let touches_top_or_bottom = first.row == 0 || last.row == far_corner.row;
    let is_in_corner = touches_left_or_right && touches_top_or_bottom;

    // The placement's middle, from 0 to 1 along each side of the board.
    let x = f64::from(first.col + last.col + 1) / f64::from(2 * fleet_rules.size.cols);
    let y = f64::from(first.row + last.row + 1) / f64::from(2 * fleet_rules.size.rows);
    let is_left = x < 0.5;
    let is_top = y < 0.5;
    let is_near_corner = (x - 0.5).abs() > 0.2 && (y - 0.5).abs() > 0.2;

    let is_horizontal = placement.orientation() == Orientation::Horizontal;
    let own_row_or_col = if is_horizontal { first.row } else { first.col };
    let is_longest = fleet_rules.lengths.first() == Some(&placement.length());
    let is_shortest = fleet_rules.lengths.last() == Some(&placement.length());

    pack_bits::<LOCATION_FEATURE_COUNT>([
        // Distance from the edges and corners.
        touches_edge,
        min_depth == 1,
        min_depth >= 2,
        lies_along_edge,
        max_depth <= 1,
        reaches_centre,
        is_in_corner,
        is_near_corner,
        // Direction.
        is_horizontal,
        // Halves of the board, and strips along its sides.
        is_left,
        is_top,
        x < 0.3,
        x > 0.7,
        y < 0.3,
        y > 0.7,
        // Quarters, and a pair of opposite quarters.
        is_left && is_top,
        is_left && !is_top,
        !is_left && is_top,
        !is_left && !is_top,
        is_left == is_top,
        // One side of each diagonal.
        x > y,
        x + y > 1.0,
        // One colour of the chequerboard, and every second row or column.
        (first.col + first.row).is_multiple_of(2),
        own_row_or_col.is_multiple_of(2),
        // Special treatment of the longest and the shortest ships.
        is_longest && touches_edge,
        is_longest && is_horizontal,
        is_shortest && touches_edge,
        is_shortest && lies_along_edge,
        is_shortest && is_in_corner,
    ])
}

/// The features that say how near a placement is to the `others` that are known, and whether it runs the same way.
pub fn neighbour_features(placement: Placement, others: &[Placement]) -> FeatureBits {
    let gaps = others.iter().map(|&other| placement.gap_to(other));
    let nearest_gap = gaps.min().unwrap_or(u8::MAX);
    let touches_another = nearest_gap == 1;
    let touches_along_a_side = touches_another && others.iter().any(|&other| share_a_side(placement, other));

    // A ship of one square runs neither way.
    let runs_the_other_way = |other: &Placement| other.length() > 1 && other.orientation() != placement.orientation();

    let bits = pack_bits::<NEIGHBOUR_FEATURE_COUNT>([
        touches_another,
        touches_along_a_side,
        nearest_gap <= 2,
        nearest_gap <= 3,
        nearest_gap > 3 && !others.is_empty(),
        others.iter().any(runs_the_other_way),
    ]);
    bits << LOCATION_FEATURE_COUNT
}

/// Whether a square of one placement is next to a square of the other, in the same row or column.
fn share_a_side(one: Placement, other: Placement) -> bool {
    let is_next_to_other = |own: Square| other.squares().any(|square| own.manhattan_distance(square) == 1);
    one.squares().any(is_next_to_other)
}

/// Where one opponent's ships have been in earlier games.
#[derive(Clone, Debug)]
pub struct PlacementHistory {
    fleet_rules: FleetRules,
    /// Every placement that has been used.
    placements: FxHashSet<Placement>,
    /// The same placements, with all their flips and rotations.
    symmetric_placements: FxHashSet<Placement>,
    /// For each square, how many fleets had a ship on it.
    uses_by_square: Grid<usize>,
    /// The sum of `uses_by_square`.
    total_uses: usize,
    /// Whether the fleet that was added last has a ship on the square.
    used_in_last_game: Grid<bool>,
}

impl PlacementHistory {
    pub fn new(fleet_rules: &FleetRules) -> Self {
        Self {
            fleet_rules: fleet_rules.clone(),
            placements: FxHashSet::default(),
            symmetric_placements: FxHashSet::default(),
            uses_by_square: Grid::filled(fleet_rules.size, 0),
            total_uses: 0,
            used_in_last_game: Grid::filled(fleet_rules.size, false),
        }
    }

    pub fn fleet_rules(&self) -> &FleetRules {
        &self.fleet_rules
    }

    /// Records the fleet of the next game. Fleets are added oldest first.
    pub fn add_fleet(&mut self, fleet: &Fleet) {
        let size = self.fleet_rules.size;
        self.used_in_last_game = Grid::filled(size, false);
        for &placement in fleet.placements() {
            self.placements.insert(placement);
            for symmetry in Symmetry::all(size) {
                self.symmetric_placements.insert(placement.transformed(symmetry));
            }
            for square in placement.squares() {
                self.uses_by_square[square] += 1;
                self.total_uses += 1;
                self.used_in_last_game[square] = true;
            }
        }
    }

    /// The features that say whether a placement repeats earlier ones, exactly or loosely.
    pub fn history_features(&self, placement: Placement) -> FeatureBits {
        // The uses of its squares are compared with those of as many average squares. Both figures are multiplied by
        // the area of the board, which keeps them whole numbers.
        let uses: usize = placement.squares().map(|square| self.uses_by_square[square]).sum();
        let scaled_uses = uses * self.fleet_rules.size.area();
        let scaled_average = self.total_uses * usize::from(placement.length());
        let is_often_used = 2 * scaled_uses > 3 * scaled_average;
        let is_seldom_used = 2 * scaled_uses < scaled_average;

        let bits = pack_bits::<HISTORY_FEATURE_COUNT>([
            self.placements.contains(&placement),
            self.symmetric_placements.contains(&placement),
            is_often_used,
            is_seldom_used,
            placement.squares().any(|square| self.used_in_last_game[square]),
        ]);
        bits << (LOCATION_FEATURE_COUNT + NEIGHBOUR_FEATURE_COUNT)
    }
}
