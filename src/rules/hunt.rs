//! The rules of Hunt: five ships of one square each, hidden on a 10×10 board.
//!
//! The ships are put on random squares. A shot at a ship's square sinks it, and a shot at any other is a miss. A
//! repeated shot gets the same answer and counts for nothing. The game is over when no ship is left.
//!
//! In Logic the board begins with buoys. Their squares count as misses, but not as shots.

use super::answer::Answer;
use super::grid::{Grid, GridSize, Square};
use super::logic::LogicDifficulty;
use super::rng::SeededRng;
use rand::RngExt;
use serde::{Deserialize, Serialize};

pub const NUM_SHIPS: usize = 5;
pub const HUNT_BOARD_SIZE: GridSize = GridSize::new(10, 10);

/// Which of the three forms of Hunt is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HuntVariant {
    /// A miss tells the player nothing about other squares.
    #[default]
    Classic,
    /// Each miss leaves a buoy that shows the distance to the nearest ship afloat.
    Sonar,
    /// As Sonar, but the board begins with buoys, from which every ship can be found with no guess.
    Logic(LogicDifficulty),
}

impl HuntVariant {
    /// Whether a miss leaves a buoy. Such a game is a puzzle, with a pencil, hints and a share code.
    pub fn has_buoys(self) -> bool {
        self != Self::Classic
    }

    pub fn is_logic(self) -> bool {
        matches!(self, Self::Logic(_))
    }
}

/// What is on one square of a Hunt board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HuntSquare {
    /// Water that has not been fired at.
    Empty,
    /// A ship that has not been fired at.
    Ship,
    /// Water that has been fired at, or that has had a buoy from the start.
    Miss,
    Hit,
}

/// Which part of a typed target is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum HuntTargetError {
    #[error("Invalid column")]
    Column,
    #[error("Invalid row")]
    Row,
}

/// Reads a column or a row, which is a single digit.
pub fn parse_coordinate(text: &str) -> Option<u8> {
    match text.trim().as_bytes() {
        &[digit @ b'0'..=b'9'] => Some(digit - b'0'),
        _ => None,
    }
}

/// Reads a column and then a row, such as `3 4` or `3,4`.
pub fn parse_target(text: &str) -> Result<Square, HuntTargetError> {
    const SEPARATORS: [char; 2] = [' ', ','];
    let text = text.trim().trim_end_matches(['.', '!', '?']);
    let (col_text, row_text) = text.split_once(SEPARATORS).unwrap_or((text, ""));

    let col = parse_coordinate(col_text).ok_or(HuntTargetError::Column)?;
    let row = parse_coordinate(row_text.trim_start_matches(SEPARATORS)).ok_or(HuntTargetError::Row)?;
    Ok(Square::new(col, row))
}

/// One game of Hunt: where the ships are, and the shots so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hunt {
    variant: HuntVariant,
    ships: [Square; NUM_SHIPS],
    /// It is empty except in Logic.
    starting_buoys: Vec<Square>,
    /// What is on each square. It always follows from the other fields.
    board: Grid<HuntSquare>,
    shots: Vec<Square>,
}

impl Hunt {
    /// Starts a game by picking a random column and row for each ship, and picking again when the square is taken.
    ///
    /// This is for Classic and Sonar. A Logic board has to be searched for.
    pub fn setup_board(variant: HuntVariant, rng: &mut SeededRng) -> Self {
        let mut ships = [Square::default(); NUM_SHIPS];
        let mut placed_count = 0;
        while placed_count < NUM_SHIPS {
            let col = rng.random_range(0..HUNT_BOARD_SIZE.cols);
            let row = rng.random_range(0..HUNT_BOARD_SIZE.rows);
            let square = Square::new(col, row);
            if !ships[..placed_count].contains(&square) {
                ships[placed_count] = square;
                placed_count += 1;
            }
        }
        Self::unplayed(variant, ships, &[])
    }

    /// Starts a game with the ships on these squares. Gives `None` unless they are five different squares of the board.
    pub fn with_ships(variant: HuntVariant, ships: [Square; NUM_SHIPS]) -> Option<Self> {
        Self::with_ships_and_buoys(variant, ships, &[])
    }

    /// Starts a game with these ships and starting buoys. Gives `None` unless they are all on different squares of the
    /// board, and there are buoys in Logic and in no other variant.
    pub fn with_ships_and_buoys(variant: HuntVariant, ships: [Square; NUM_SHIPS], buoys: &[Square]) -> Option<Self> {
        let hunt = Self::unplayed(variant, ships, buoys);
        let buoys_on_board = hunt.board.squares_with(HuntSquare::Miss).count();
        let all_have_a_square = hunt.ships_left() == NUM_SHIPS && buoys_on_board == buoys.len();
        let buoys_suit_variant = variant.is_logic() != buoys.is_empty();
        (all_have_a_square && buoys_suit_variant).then_some(hunt)
    }

    /// A game before any shot. The squares are not checked.
    pub(crate) fn unplayed(variant: HuntVariant, ships: [Square; NUM_SHIPS], starting_buoys: &[Square]) -> Self {
        let board = Grid::from_fn(HUNT_BOARD_SIZE, |square| {
            if ships.contains(&square) {
                HuntSquare::Ship
            } else if starting_buoys.contains(&square) {
                HuntSquare::Miss
            } else {
                HuntSquare::Empty
            }
        });
        Self {
            variant,
            ships,
            starting_buoys: starting_buoys.to_vec(),
            board,
            shots: Vec::new(),
        }
    }

    /// A game on the same board, before any shot.
    pub fn restarted(&self) -> Self {
        Self::unplayed(self.variant, self.ships, &self.starting_buoys)
    }

    /// A game on the same board, in which only these shots have been fired.
    pub fn with_shots(&self, shots: &[Square]) -> Self {
        let mut hunt = self.restarted();
        for &square in shots {
            hunt.check_hit_or_miss(square);
        }
        hunt
    }

    /// The squares of the buoys that show a number both in `earlier` and in this game, but not the same one.
    pub fn buoys_changed_since(&self, earlier: &Self) -> Vec<Square> {
        let mut changed = Vec::new();
        for square in earlier.tried_squares() {
            if let Some(old_distance) = earlier.buoy_distance(square)
                && let Some(new_distance) = self.buoy_distance(square)
                && old_distance != new_distance
            {
                changed.push(square);
            }
        }
        changed
    }

    pub fn variant(&self) -> HuntVariant {
        self.variant
    }

    /// The squares of all the ships, whether sunk or afloat.
    pub fn ships(&self) -> [Square; NUM_SHIPS] {
        self.ships
    }

    pub fn board(&self) -> &Grid<HuntSquare> {
        &self.board
    }

    /// The squares that have been fired at, in order and without repeats.
    pub fn shots(&self) -> &[Square] {
        &self.shots
    }

    /// The squares that had a buoy before the first shot. There are none except in Logic.
    pub fn starting_buoys(&self) -> &[Square] {
        &self.starting_buoys
    }

    /// The squares of the starting buoys, and then those of the shots.
    pub fn tried_squares(&self) -> impl Iterator<Item = Square> {
        self.starting_buoys.iter().chain(&self.shots).copied()
    }

    /// Whether a shot at this square would be a repeat: it has been fired at, or has a starting buoy.
    pub fn is_tried(&self, square: Square) -> bool {
        self.tried_squares().any(|tried| tried == square)
    }

    /// The number of shots that have missed.
    pub fn miss_count(&self) -> usize {
        self.shots.len() - (NUM_SHIPS - self.ships_left())
    }

    /// The number of ships afloat.
    pub fn ships_left(&self) -> usize {
        self.board.squares_with(HuntSquare::Ship).count()
    }

    /// Fires at a square, which must be on the board. A repeated shot gets the same answer and changes nothing.
    pub fn check_hit_or_miss(&mut self, square: Square) -> Answer {
        match self.board[square] {
            HuntSquare::Ship => {
                self.board[square] = HuntSquare::Hit;
                self.shots.push(square);
                Answer::Hit
            }
            HuntSquare::Empty => {
                self.board[square] = HuntSquare::Miss;
                self.shots.push(square);
                Answer::Miss
            }
            HuntSquare::Hit => Answer::Hit,
            HuntSquare::Miss => Answer::Miss,
        }
    }

    pub fn is_game_over(&self) -> bool {
        self.ships_left() == 0
    }

    /// The number that the buoy on this square shows: the steps along rows and columns to the nearest ship afloat.
    /// `None` means that there is no buoy here, or that no ship is left.
    pub fn buoy_distance(&self, square: Square) -> Option<u8> {
        if !self.variant.has_buoys() || self.board[square] != HuntSquare::Miss {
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

    /// A game with its ships on every second square of the diagonal, from `0,0` to `8,8`.
    fn diagonal_hunt(variant: HuntVariant) -> Hunt {
        let ships = [0, 2, 4, 6, 8].map(|coordinate| Square::new(coordinate, coordinate));
        Hunt::with_ships(variant, ships).unwrap()
    }

    #[test]
    fn every_board_has_five_ships() {
        for seed in 0..500 {
            let hunt = Hunt::setup_board(HuntVariant::Classic, &mut seeded_rng(seed));
            assert_eq!(hunt.ships_left(), NUM_SHIPS, "seed {seed}");
        }
    }

    #[test]
    fn hitting_one_square_five_times_counts_as_one_hit() {
        let mut hunt = diagonal_hunt(HuntVariant::Classic);
        for _ in 0..5 {
            assert_eq!(hunt.check_hit_or_miss(Square::new(2, 2)), Answer::Hit);
        }
        assert_eq!(hunt.shots().len(), 1);
        assert_eq!(hunt.ships_left(), 4);
        assert!(!hunt.is_game_over());
    }

    #[test]
    fn a_buoy_updates_when_its_nearest_ship_sinks() {
        let mut hunt = diagonal_hunt(HuntVariant::Sonar);
        let buoy = Square::new(1, 0);
        hunt.check_hit_or_miss(buoy);
        assert_eq!(hunt.buoy_distance(buoy), Some(1));

        hunt.check_hit_or_miss(Square::new(0, 0));
        assert_eq!(hunt.buoy_distance(buoy), Some(3));
    }

    const LOGIC: HuntVariant = HuntVariant::Logic(LogicDifficulty::Easy);

    #[test]
    fn a_starting_buoy_is_no_shot_and_changes_at_a_sinking() {
        let buoy = Square::new(1, 0);
        let start = Hunt::with_ships_and_buoys(LOGIC, diagonal_hunt(HuntVariant::Sonar).ships(), &[buoy]).unwrap();
        assert_eq!(start.buoy_distance(buoy), Some(1));
        assert!(start.is_tried(buoy));

        let mut hunt = start.clone();
        assert_eq!(hunt.check_hit_or_miss(buoy), Answer::Miss);
        assert_eq!(hunt, start);

        hunt.check_hit_or_miss(Square::new(0, 0));
        assert_eq!(hunt.buoy_distance(buoy), Some(3));
        assert_eq!(hunt.buoys_changed_since(&start), [buoy]);
        assert_eq!(hunt.miss_count(), 0);

        let miss = Square::new(9, 9);
        hunt.check_hit_or_miss(miss);
        assert_eq!(hunt.buoy_distance(miss), Some(2));
        assert_eq!(hunt.miss_count(), 1);
        assert_eq!(hunt.restarted(), start);
    }

    #[test]
    fn only_logic_has_starting_buoys_and_each_needs_an_empty_square() {
        let ships = diagonal_hunt(HuntVariant::Sonar).ships();
        let empty = Square::new(1, 0);
        for buoys in [&[][..], &[empty, empty], &[ships[0]], &[Square::new(10, 0)]] {
            assert_eq!(Hunt::with_ships_and_buoys(LOGIC, ships, buoys), None, "{buoys:?}");
        }
        assert_eq!(Hunt::with_ships_and_buoys(HuntVariant::Sonar, ships, &[empty]), None);
    }

    #[test]
    fn a_typed_target_is_read_or_its_wrong_part_is_named() {
        for text in ["3 4", "3,4", " 3 , 4 ", "3, 4"] {
            assert_eq!(parse_target(text), Ok(Square::new(3, 4)), "{text}");
        }
        for text in ["10 4", "a 1", "-1 2"] {
            assert_eq!(parse_target(text), Err(HuntTargetError::Column), "{text}");
        }
        for text in ["3", "3 10", "3 4 5"] {
            assert_eq!(parse_target(text), Err(HuntTargetError::Row), "{text}");
        }
    }
}
