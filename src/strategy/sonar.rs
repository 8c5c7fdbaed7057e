//! The solver for a Sonar hunt, which works out from the buoys where the ships may be.
//!
//! A buoy shows its distance from the nearest ship, and its *ring* is the squares at just that distance. So no ship is
//! inside a ring, and at least one is on it. A *layout* is a set of squares for the ships that meets those conditions.
//! The layouts are counted exactly, by branching on which square holds the first ship on each ring.

use super::scoring::highest_scoring_square;
use crate::rules::grid::{Grid, Square};
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};

const SQUARE_COUNT: usize = HUNT_BOARD_SIZE.cols as usize * HUNT_BOARD_SIZE.rows as usize;

/// A set of squares of the Hunt board, with one bit for each square in reading order.
type HuntSquareSet = u128;

fn to_square_set(squares: impl Iterator<Item = Square>) -> HuntSquareSet {
    squares.map(|square| 1 << HUNT_BOARD_SIZE.index_of(square)).sum()
}

fn has_bit(squares: HuntSquareSet, index: usize) -> bool {
    (squares >> index) & 1 == 1
}

/// The index in reading order of each square in the set.
fn bit_indices(squares: HuntSquareSet) -> impl Iterator<Item = usize> {
    (0..SQUARE_COUNT).filter(move |&index| has_bit(squares, index))
}

fn square_at_index(index: usize) -> Square {
    let cols = HUNT_BOARD_SIZE.cols;
    Square::new(index as u8 % cols, index as u8 / cols)
}

/// A miss that shows its distance from the nearest ship.
struct Buoy {
    square: Square,
    /// The number shown, in steps along rows and columns.
    distance: u8,
}

impl Buoy {
    /// The squares that are just as far from the buoy as the nearest ship.
    fn ring(&self) -> HuntSquareSet {
        let is_on_ring = |square: &Square| square.manhattan_distance(self.square) == self.distance;
        to_square_set(HUNT_BOARD_SIZE.squares().filter(is_on_ring))
    }

    /// Whether the square is nearer to the buoy than any ship is.
    fn rules_out(&self, square: Square) -> bool {
        self.square.manhattan_distance(square) < self.distance
    }
}

/// Gives the odds and the best shot in a hunt, from only what its player can see.
pub struct SonarSolver {
    /// The squares that have not been fired at, and that no buoy rules out.
    possible_squares: HuntSquareSet,
    /// The ring of each buoy.
    rings: Vec<HuntSquareSet>,
    ships_left: usize,
}

impl SonarSolver {
    pub fn new(hunt: &Hunt) -> Self {
        let mut buoys = Vec::new();
        for square in hunt.tried_squares() {
            if let Some(distance) = hunt.buoy_distance(square) {
                buoys.push(Buoy { square, distance });
            }
        }

        let is_possible = |&square: &Square| {
            let is_unfired = matches!(hunt.board()[square], HuntSquare::Empty | HuntSquare::Ship);
            is_unfired && !buoys.iter().any(|buoy| buoy.rules_out(square))
        };
        Self {
            possible_squares: to_square_set(HUNT_BOARD_SIZE.squares().filter(is_possible)),
            rings: buoys.iter().map(Buoy::ring).collect(),
            ships_left: hunt.ships_left(),
        }
    }

    /// Whether the square has not been fired at, and no buoy rules it out.
    pub fn can_hold_ship(&self, square: Square) -> bool {
        has_bit(self.possible_squares, HUNT_BOARD_SIZE.index_of(square))
    }

    /// Each square's chance of holding a ship, from 0 to 1.
    pub fn chances(&self) -> Grid<f64> {
        let no_ships = 0;
        let mut layouts_by_square = [0; SQUARE_COUNT];
        let layout_count = self.count_layouts(no_ships, self.possible_squares, &mut layouts_by_square);
        Grid::from_fn(HUNT_BOARD_SIZE, |square| {
            layouts_by_square[HUNT_BOARD_SIZE.index_of(square)] as f64 / layout_count.max(1) as f64
        })
    }

    /// The likeliest square, and its chance. `None` if no square can hold a ship.
    ///
    /// Of equally likely squares the most central is taken, since a buoy there would rule out the most.
    pub fn best_shot(&self) -> Option<(Square, f64)> {
        let mut squares: Vec<Square> = bit_indices(self.possible_squares).map(square_at_index).collect();
        squares.sort_by_cached_key(|&square| self.total_distance_to_possible_squares(square));

        let chances = self.chances();
        let best = highest_scoring_square(squares, |square| chances[square])?;
        Some((best, chances[best]))
    }

    fn total_distance_to_possible_squares(&self, from: Square) -> usize {
        bit_indices(self.possible_squares)
            .map(|index| usize::from(from.manhattan_distance(square_at_index(index))))
            .sum()
    }

    /// Counts the layouts that have a ship on each square of `placed`, and their other ships on squares of `free`.
    ///
    /// For each square, it also adds the number of those layouts that use it to `layouts_by_square`.
    fn count_layouts(
        &self,
        placed: HuntSquareSet,
        mut free: HuntSquareSet,
        layouts_by_square: &mut [u64; SQUARE_COUNT],
    ) -> u64 {
        let unplaced_count = u64::from(self.ships_left as u32 - placed.count_ones());

        // Of the rings that still need a ship, the one with the fewest free squares makes the fewest branches.
        let empty_rings = self.rings.iter().filter(|&ring| ring & placed == 0);
        let smallest_ring = empty_rings.map(|ring| ring & free).min_by_key(|ring| ring.count_ones());
        let Some(ring) = smallest_ring else {
            return count_unconstrained_layouts(placed, free, unplaced_count, layouts_by_square);
        };
        if unplaced_count == 0 {
            return 0;
        }

        let mut layout_count = 0;
        for index in bit_indices(ring) {
            let square: HuntSquareSet = 1 << index;
            // Later branches leave this square empty, so that no layout is counted twice.
            free &= !square;
            layout_count += self.count_layouts(placed | square, free, layouts_by_square);
        }
        layout_count
    }
}

/// Finishes [`SonarSolver::count_layouts`] once every ring has a ship, when the others may be on any free squares.
fn count_unconstrained_layouts(
    placed: HuntSquareSet,
    free: HuntSquareSet,
    unplaced_count: u64,
    layouts_by_square: &mut [u64; SQUARE_COUNT],
) -> u64 {
    let free_count = u64::from(free.count_ones());
    let layout_count = binomial(free_count, unplaced_count);
    for index in bit_indices(placed) {
        layouts_by_square[index] += layout_count;
    }
    for index in bit_indices(free) {
        layouts_by_square[index] += layout_count * unplaced_count / free_count;
    }
    layout_count
}

/// The number of ways to choose `wanted` things out of `available`.
fn binomial(available: u64, wanted: u64) -> u64 {
    let mut ways = 1;
    for chosen in 0..wanted {
        ways = ways * available.saturating_sub(chosen) / (chosen + 1);
    }
    ways
}

/// The shots that the solver fires to win on this board, from the start.
pub fn solver_shots(hunt: &Hunt) -> Vec<Square> {
    let mut hunt = hunt.restarted();
    while !hunt.is_game_over()
        && let Some((square, _)) = SonarSolver::new(&hunt).best_shot()
    {
        hunt.check_hit_or_miss(square);
    }
    hunt.shots().to_vec()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::hunt::HuntVariant;
    use crate::testing::seeded_rng;

    #[test]
    fn the_last_ship_is_equally_likely_on_each_square_of_a_ring() {
        let ships = [(1, 0), (9, 9), (8, 9), (7, 9), (6, 9)].map(|(col, row)| Square::new(col, row));
        let mut hunt = Hunt::with_ships(HuntVariant::Sonar, ships).unwrap();
        for &ship in &ships[1..] {
            hunt.check_hit_or_miss(ship);
        }
        hunt.check_hit_or_miss(Square::new(0, 0));

        let chances = SonarSolver::new(&hunt).chances();
        assert_eq!(chances[Square::new(1, 0)], 0.5);
        assert_eq!(chances[Square::new(0, 1)], 0.5);
        assert_eq!(chances[Square::new(1, 1)], 0.0);
    }

    #[test]
    fn no_ship_is_ever_ruled_out_and_the_solver_averages_under_22_shots() {
        const GAMES: usize = 40;
        let mut total_shots = 0;
        for seed in 0..GAMES as u64 {
            let mut hunt = Hunt::setup_board(HuntVariant::Sonar, &mut seeded_rng(seed));
            total_shots += solver_shots(&hunt).len();

            for square in HUNT_BOARD_SIZE.squares().step_by(7) {
                hunt.check_hit_or_miss(square);
                let chances = SonarSolver::new(&hunt).chances();
                for ship in hunt.board().squares_with(HuntSquare::Ship) {
                    assert!(chances[ship] > 0.0);
                }
                let expected_ships: f64 = chances.iter().map(|(_, chance)| chance).sum();
                assert!((expected_ships - hunt.ships_left() as f64).abs() < 1e-9);
            }
        }
        assert!(total_shots / GAMES < 22, "{total_shots}");
    }
}
