//! Hunt: five ships of one square on a 10×10 board.
//!
//! Ships are dropped on random free squares. Calling a ship's square sinks it, and calling any other is a miss. A
//! repeated call gets the same answer and counts for nothing. The game is over when no ship is left.

use super::answer::Answer;
use super::grid::{Grid, GridSize, Square};
use super::rng::SeededRng;
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub const NUM_SHIPS: usize = 5;
pub const HUNT_BOARD_SIZE: GridSize = GridSize::new(10, 10);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HuntVariant {
    #[default]
    Classic,
    /// Each miss leaves a buoy that shows the distance to the nearest ship afloat.
    Sonar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntSquare {
    Empty,
    Ship,
    Miss,
    Hit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HuntTargetError {
    #[error("Invalid column")]
    Column,
    #[error("Invalid row")]
    Row,
}

/// Reads a column or a row.
pub fn parse_coordinate(text: &str) -> Option<u8> {
    match text.trim().as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

/// Reads `3 4` or `3,4`.
pub fn parse_target(text: &str) -> Result<Square, HuntTargetError> {
    let text = text.trim().trim_end_matches(['.', '!', '?']);
    let (col, row) = text.split_once([' ', ',']).unwrap_or((text, ""));
    let col = parse_coordinate(col).ok_or(HuntTargetError::Column)?;
    let row = parse_coordinate(row.trim_start_matches([' ', ','])).ok_or(HuntTargetError::Row)?;
    Ok(Square::new(col, row))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    variant: HuntVariant,
    ships: [Square; NUM_SHIPS],
    board: Grid<HuntSquare>,
    shots: Vec<Square>,
}

impl Hunt {
    pub fn setup_board(variant: HuntVariant, dice: &mut SeededRng) -> Self {
        let mut board = Grid::filled(HUNT_BOARD_SIZE, HuntSquare::Empty);
        let ships = std::array::from_fn(|_| {
            loop {
                let square = Square::new(
                    dice.random_range(0..HUNT_BOARD_SIZE.cols),
                    dice.random_range(0..HUNT_BOARD_SIZE.rows),
                );
                if board[square] == HuntSquare::Empty {
                    board[square] = HuntSquare::Ship;
                    break square;
                }
            }
        });
        Self {
            variant,
            ships,
            board,
            shots: Vec::new(),
        }
    }

    /// `None` unless the ships are on five different squares of the board.
    pub fn with_ships(variant: HuntVariant, ships: [Square; NUM_SHIPS]) -> Option<Self> {
        let hunt = Self::unplayed(variant, ships);
        (hunt.ships_left() == NUM_SHIPS).then_some(hunt)
    }

    fn unplayed(variant: HuntVariant, ships: [Square; NUM_SHIPS]) -> Self {
        let board = Grid::from_fn(HUNT_BOARD_SIZE, |square| {
            if ships.contains(&square) {
                HuntSquare::Ship
            } else {
                HuntSquare::Empty
            }
        });
        Self {
            variant,
            ships,
            board,
            shots: Vec::new(),
        }
    }

    /// The same board before any shot.
    pub fn restarted(&self) -> Self {
        Self::unplayed(self.variant, self.ships)
    }

    /// The same board after these shots instead.
    pub fn with_shots(&self, shots: &[Square]) -> Self {
        let mut hunt = self.restarted();
        shots.iter().for_each(|&square| _ = hunt.check_hit_or_miss(square));
        hunt
    }

    /// The buoys whose numbers differ from what they were before.
    pub fn buoys_changed_since(&self, before: &Self) -> Vec<Square> {
        let has_changed = |&&square: &&Square| {
            before
                .buoy_distance(square)
                .zip(self.buoy_distance(square))
                .is_some_and(|(was, is)| was != is)
        };
        before.shots.iter().filter(has_changed).copied().collect()
    }

    pub fn variant(&self) -> HuntVariant {
        self.variant
    }

    pub fn ships(&self) -> [Square; NUM_SHIPS] {
        self.ships
    }

    pub fn board(&self) -> &Grid<HuntSquare> {
        &self.board
    }

    /// Each square called, once.
    pub fn shots(&self) -> &[Square] {
        &self.shots
    }

    pub fn ships_left(&self) -> usize {
        self.board.squares_with(HuntSquare::Ship).count()
    }

    pub fn check_hit_or_miss(&mut self, square: Square) -> Answer {
        if matches!(self.board[square], HuntSquare::Empty | HuntSquare::Ship) {
            self.shots.push(square);
        }
        let (water, answer) = match self.board[square] {
            HuntSquare::Ship | HuntSquare::Hit => (HuntSquare::Hit, Answer::Hit),
            HuntSquare::Empty | HuntSquare::Miss => (HuntSquare::Miss, Answer::Miss),
        };
        self.board[square] = water;
        answer
    }

    pub fn is_game_over(&self) -> bool {
        self.ships_left() == 0
    }

    /// What the buoy on this square shows, if there is one and a ship is left.
    pub fn buoy_distance(&self, square: Square) -> Option<u8> {
        if self.variant != HuntVariant::Sonar || self.board[square] != HuntSquare::Miss {
            return None;
        }
        self.board
            .squares_with(HuntSquare::Ship)
            .map(|ship| ship.manhattan_distance(square))
            .min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::seeded_rng;

    fn diagonal_hunt(variant: HuntVariant) -> Hunt {
        Hunt::with_ships(variant, [0, 2, 4, 6, 8].map(|i| Square::new(i, i))).unwrap()
    }

    #[test]
    fn every_board_has_five_ships() {
        assert!(
            (0..500)
                .all(|seed| Hunt::setup_board(HuntVariant::Classic, &mut seeded_rng(seed)).ships_left() == NUM_SHIPS)
        );
    }

    #[test]
    fn hitting_one_square_five_times_wins_nothing() {
        let mut hunt = diagonal_hunt(HuntVariant::Classic);
        for _ in 0..5 {
            assert_eq!(hunt.check_hit_or_miss(Square::new(2, 2)), Answer::Hit);
        }
        assert_eq!(
            (hunt.shots().len(), hunt.ships_left(), hunt.is_game_over()),
            (1, 4, false)
        );
    }

    #[test]
    fn buoys_follow_a_sinking() {
        let (mut hunt, buoy) = (diagonal_hunt(HuntVariant::Sonar), Square::new(1, 0));
        hunt.check_hit_or_miss(buoy);
        assert_eq!(hunt.buoy_distance(buoy), Some(1));
        hunt.check_hit_or_miss(Square::new(0, 0));
        assert_eq!(hunt.buoy_distance(buoy), Some(3));
    }

    #[test]
    fn typed_targets_name_what_is_wrong() {
        for text in ["3 4", "3,4", " 3 , 4 ", "3, 4"] {
            assert_eq!(parse_target(text), Ok(Square::new(3, 4)));
        }
        assert_eq!(
            ["10 4", "a 1", "-1 2"].map(parse_target),
            [Err(HuntTargetError::Column); 3]
        );
        assert_eq!(["3", "3 10", "3 4 5"].map(parse_target), [Err(HuntTargetError::Row); 3]);
    }
}
