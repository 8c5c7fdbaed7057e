//! What the buoys of a Sonar hunt imply.
//!
//! No ship is nearer to a buoy than its number, and at least one is on its ring. The sets of squares that meet those
//! conditions are counted exactly, by branching on which ship is the first on each ring.

use super::coverage::highest_scoring_square;
use crate::rules::grid::{Grid, Square};
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};

/// One bit for each square, in reading order.
type HuntSquareSet = u128;

fn to_square_set(squares: impl Iterator<Item = Square>) -> HuntSquareSet {
    squares.map(|square| 1 << HUNT_BOARD_SIZE.index_of(square)).sum()
}

fn bit_indices(squares: HuntSquareSet) -> impl Iterator<Item = usize> {
    (0..HUNT_BOARD_SIZE.area()).filter(move |bit| squares >> bit & 1 == 1)
}

/// All that a player can see of a hunt.
pub struct SonarSolver {
    possible_squares: HuntSquareSet,
    rings: Vec<HuntSquareSet>,
    ships_left: usize,
}

impl SonarSolver {
    pub fn new(hunt: &Hunt) -> Self {
        let buoys: Vec<(Square, u8)> = hunt
            .shots()
            .iter()
            .filter_map(|&buoy| Some((buoy, hunt.buoy_distance(buoy)?)))
            .collect();
        let possible = to_square_set(HUNT_BOARD_SIZE.squares().filter(|&square| {
            matches!(hunt.board()[square], HuntSquare::Empty | HuntSquare::Ship)
                && buoys
                    .iter()
                    .all(|&(buoy, reading)| buoy.manhattan_distance(square) >= reading)
        }));
        let ring = |&(buoy, reading): &(Square, u8)| {
            to_square_set(
                HUNT_BOARD_SIZE
                    .squares()
                    .filter(|square| square.manhattan_distance(buoy) == reading),
            )
        };
        Self {
            possible_squares: possible,
            rings: buoys.iter().map(ring).collect(),
            ships_left: hunt.ships_left(),
        }
    }

    /// Whether the square is uncalled, and no buoy rules it out.
    pub fn can_hold_ship(&self, square: Square) -> bool {
        self.possible_squares >> HUNT_BOARD_SIZE.index_of(square) & 1 == 1
    }

    pub fn chances(&self) -> Grid<f64> {
        let mut using = [0; 100];
        let total = self.count_layouts(0, self.possible_squares, &mut using).max(1);
        Grid::from_fn(HUNT_BOARD_SIZE, |square| {
            using[HUNT_BOARD_SIZE.index_of(square)] as f64 / total as f64
        })
    }

    /// The likeliest square, and its chance. Among equals, the most central, whose buoy would rule out the most.
    pub fn best_shot(&self) -> Option<(Square, f64)> {
        let chances = self.chances();
        let mut squares: Vec<Square> = HUNT_BOARD_SIZE
            .squares()
            .filter(|&square| self.can_hold_ship(square))
            .collect();
        let remoteness = |from: Square| {
            bit_indices(self.possible_squares)
                .map(|bit| usize::from(from.manhattan_distance(Square::new(bit as u8 % 10, bit as u8 / 10))))
                .sum::<usize>()
        };
        squares.sort_by_cached_key(|&square| remoteness(square));
        highest_scoring_square(squares, |square| chances[square]).map(|square| (square, chances[square]))
    }

    fn count_layouts(&self, ships: HuntSquareSet, mut free: HuntSquareSet, using: &mut [u64; 100]) -> u64 {
        let left = (self.ships_left as u32 - ships.count_ones()) as u64;
        let unexplained = self
            .rings
            .iter()
            .filter(|&ring| ring & ships == 0)
            .map(|ring| ring & free);
        let Some(ring) = unexplained.min_by_key(|ring| ring.count_ones()) else {
            let room = u64::from(free.count_ones());
            let ways = (0..left).fold(1, |ways, chosen| ways * room.saturating_sub(chosen) / (chosen + 1));
            bit_indices(ships).for_each(|bit| using[bit] += ways);
            bit_indices(free).for_each(|bit| using[bit] += ways * left / room);
            return ways;
        };
        let mut ways = 0;
        for bit in bit_indices(ring).filter(|_| left > 0) {
            free &= !(1 << bit);
            ways += self.count_layouts(ships | 1 << bit, free, using);
        }
        ways
    }
}

/// The shots that the solver needs on this board, from the start.
pub fn solver_shots(hunt: &Hunt) -> Vec<Square> {
    let mut hunt = hunt.restarted();
    while let Some((square, _)) = SonarSolver::new(&hunt).best_shot().filter(|_| !hunt.is_game_over()) {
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
    fn chances_follow_the_ring() {
        let ships = [(1, 0), (9, 9), (8, 9), (7, 9), (6, 9)].map(|(col, row)| Square::new(col, row));
        let mut hunt = Hunt::with_ships(HuntVariant::Sonar, ships).unwrap();
        ships[1..]
            .iter()
            .chain([&Square::new(0, 0)])
            .for_each(|&square| _ = hunt.check_hit_or_miss(square));
        let chances = SonarSolver::new(&hunt).chances();
        assert_eq!(
            [(1, 0), (0, 1), (1, 1)].map(|(col, row)| chances[Square::new(col, row)]),
            [0.5, 0.5, 0.0]
        );
    }

    #[test]
    fn no_ship_is_ever_ruled_out_and_the_solver_beats_luck_by_far() {
        let mut total = 0;
        for seed in 0..40 {
            let mut hunt = Hunt::setup_board(HuntVariant::Sonar, &mut seeded_rng(seed));
            total += solver_shots(&hunt).len();
            for square in HUNT_BOARD_SIZE.squares().step_by(7) {
                hunt.check_hit_or_miss(square);
                let chances = SonarSolver::new(&hunt).chances();
                assert!(
                    hunt.board()
                        .squares_with(HuntSquare::Ship)
                        .all(|ship| chances[ship] > 0.0)
                );
                assert!(
                    (chances.iter().map(|(_, chance)| chance).sum::<f64>() - hunt.ships_left() as f64).abs() < 1e-9
                );
            }
        }
        assert!(total / 40 < 22, "{total}");
    }
}
