//! Searches for a Logic board of a given difficulty.
//!
//! It begins with a random board, and moves one ship or buoy at a time, keeping each move that leaves the board no
//! farther from what is wanted. Then it takes away each buoy that the board can do without.
//!
//! Codes and dates name boards by their seeds, so the board that a seed gives must never change. Every number is drawn
//! as a `u8`, which is the same on all platforms.

use super::grading::{HARD_BOARD_STEPS, after_easy_steps, grade, least_effort};
use super::{LogicBoard, LogicDifficulty};
use crate::rules::grid::Square;
use crate::rules::hunt::NUM_SHIPS;
use crate::rules::rng::{RngStream, Seed, SeededRng};
use crate::teaching::sonar::mask::{self, HuntMask};
use rand::RngExt;
use std::ops::RangeInclusive;

const MAX_ATTEMPTS: usize = 60;
const MOVES_PER_ATTEMPT: usize = 600;

/// No two ships are fewer steps apart than this, so that they spread over the board.
const MIN_SHIP_GAP: u8 = 3;
/// Nor are two buoys, so that their rings can be told apart.
const MIN_BUOY_GAP: u8 = 2;
/// One move in this many is of a ship, and the others are of buoys.
const MOVES_PER_SHIP_MOVE: u8 = 5;
/// A ship moves fewer steps than this.
const SHIP_MOVE_LIMIT: u8 = 3;

/// On an easy board, each ship is the last square of a ring that is no larger than this.
const MAX_EASY_DISTANCE: u8 = 3;
/// On an easy board, this many other buoys are enough to rule out the rest of that ring.
const MAX_EASY_OTHER_BUOYS: usize = 2;
/// How many ships can be found on an easy board before any sinks. A newcomer has more than one way in, and must still
/// see what a sinking does to the buoys.
const EASY_OPENINGS: RangeInclusive<u32> = 2..=3;

/// How much a ship that cannot be found adds to a board's shortfall.
const UNFOUND_SHIP_PENALTY: u32 = 3;

/// What is wanted of the boards of one difficulty. It is narrower than the grade, so that they feel alike.
struct Recipe {
    difficulty: LogicDifficulty,
    /// The index of its random numbers in the stream of Hunt's boards. Index 0 is that of Classic and Sonar.
    rng_index: usize,
    /// The buoys that the search has to work with.
    buoy_count: u8,
    /// The largest number that a buoy may show at the start.
    max_distance: u8,
    hard_steps: RangeInclusive<u32>,
    /// The ships afloat at each hard step, added up.
    ships_counted: RangeInclusive<u32>,
    /// The most ships that may be afloat at a hard step.
    most_ships_counted: u32,
    /// The fewest hard steps that must have a decoy. See [`steps_with_a_decoy`].
    decoy_steps: u32,
}

impl Recipe {
    fn new(difficulty: LogicDifficulty) -> Self {
        match difficulty {
            LogicDifficulty::Easy => Self {
                difficulty,
                rng_index: 1,
                buoy_count: 6,
                max_distance: 3,
                hard_steps: 0..=0,
                ships_counted: 0..=0,
                most_ships_counted: 0,
                decoy_steps: 0,
            },
            LogicDifficulty::Medium => Self {
                difficulty,
                rng_index: 2,
                buoy_count: 7,
                max_distance: 4,
                hard_steps: 2..=2,
                ships_counted: 3..=5,
                most_ships_counted: 3,
                decoy_steps: 1,
            },
            LogicDifficulty::Hard => Self {
                difficulty,
                rng_index: 3,
                buoy_count: 9,
                max_distance: 5,
                hard_steps: HARD_BOARD_STEPS..=NUM_SHIPS as u32,
                ships_counted: 10..=u32::MAX,
                most_ships_counted: NUM_SHIPS as u32,
                decoy_steps: 2,
            },
        }
    }

    /// How far the board is from what is wanted. It is 0 for a board that will do.
    fn shortfall(&self, board: &LogicBoard) -> u32 {
        if self.difficulty == LogicDifficulty::Easy {
            return easy_shortfall(board);
        }
        let effort = least_effort(board, mask::from_squares(&board.ships));
        UNFOUND_SHIP_PENALTY * effort.unfound
            + distance_from_range(effort.hard_steps, &self.hard_steps)
            + distance_from_range(effort.ships_counted, &self.ships_counted)
            + effort.most_ships_counted.saturating_sub(self.most_ships_counted)
            + self.decoy_steps.saturating_sub(steps_with_a_decoy(board))
    }

    /// The squares that are near enough to a ship for a buoy, and have no ship.
    fn buoy_squares(&self, ships: &[Square]) -> HuntMask {
        near_any(ships, self.max_distance + 1) & !mask::from_squares(ships)
    }
}

/// The board that a seed names at this difficulty. It is the same on every platform, and always has that grade.
pub fn generate(seed: Seed, difficulty: LogicDifficulty) -> LogicBoard {
    let recipe = Recipe::new(difficulty);
    let mut rng = seed.rng(RngStream::HuntBoard, recipe.rng_index);
    for _ in 0..MAX_ATTEMPTS {
        if let Some(mut board) = search(&recipe, &mut rng) {
            remove_needless_buoys(&mut board, &recipe);
            board.ships.sort();
            board.buoys.sort();
            if grade(&board) == Some(difficulty) {
                return board;
            }
        }
    }
    reserve_board(difficulty)
}

/// One attempt, from a new random board.
fn search(recipe: &Recipe, rng: &mut SeededRng) -> Option<LogicBoard> {
    let mut board = random_board(recipe, rng)?;
    let mut shortfall = recipe.shortfall(&board);
    for _ in 0..MOVES_PER_ATTEMPT {
        let moved = if rng.random_range(0..MOVES_PER_SHIP_MOVE) == 0 {
            with_a_ship_moved(&board, recipe, rng)
        } else {
            with_a_buoy_moved(&board, recipe, rng)
        };
        let Some(moved) = moved else { continue };

        let new_shortfall = recipe.shortfall(&moved);
        if new_shortfall <= shortfall {
            board = moved;
            shortfall = new_shortfall;
        }
        if shortfall == 0 {
            return Some(board);
        }
    }
    None
}

fn random_board(recipe: &Recipe, rng: &mut SeededRng) -> Option<LogicBoard> {
    let mut ships = [Square::default(); NUM_SHIPS];
    for index in 0..NUM_SHIPS {
        ships[index] = random_square(mask::WHOLE_BOARD & !near_any(&ships[..index], MIN_SHIP_GAP), rng)?;
    }
    let mut buoys = Vec::new();
    for _ in 0..recipe.buoy_count {
        buoys.push(random_square(
            recipe.buoy_squares(&ships) & !near_any(&buoys, MIN_BUOY_GAP),
            rng,
        )?);
    }
    Some(LogicBoard { ships, buoys })
}

fn with_a_buoy_moved(board: &LogicBoard, recipe: &Recipe, rng: &mut SeededRng) -> Option<LogicBoard> {
    let mut moved = board.clone();
    moved.buoys.swap(0, usize::from(rng.random_range(0..recipe.buoy_count)));
    let free = recipe.buoy_squares(&board.ships) & !near_any(&moved.buoys[1..], MIN_BUOY_GAP);
    moved.buoys[0] = random_square(free, rng)?;
    Some(moved)
}

/// `None` if the move would leave a buoy too far from every ship.
fn with_a_ship_moved(board: &LogicBoard, recipe: &Recipe, rng: &mut SeededRng) -> Option<LogicBoard> {
    let mut moved = board.clone();
    moved.ships.swap(0, usize::from(rng.random_range(0..NUM_SHIPS as u8)));
    let buoys = mask::from_squares(&board.buoys);
    let blocked = buoys | mask::bit(moved.ships[0]) | near_any(&moved.ships[1..], MIN_SHIP_GAP);
    moved.ships[0] = random_square(mask::nearer_than(moved.ships[0], SHIP_MOVE_LIMIT) & !blocked, rng)?;
    (buoys & !recipe.buoy_squares(&moved.ships) == 0).then_some(moved)
}

fn remove_needless_buoys(board: &mut LogicBoard, recipe: &Recipe) {
    for index in (0..board.buoys.len()).rev() {
        let buoy = board.buoys.remove(index);
        if recipe.shortfall(board) > 0 {
            board.buoys.insert(index, buoy);
        }
    }
}

/// How many hard steps have a *decoy*, which is an empty square that is on as many rings as any ship is. Without one, a
/// player could skip the reasoning and fire where the most rings meet.
fn steps_with_a_decoy(board: &LogicBoard) -> u32 {
    let mut step_count = 0;
    let mut afloat = mask::from_squares(&board.ships);
    loop {
        afloat = after_easy_steps(board, afloat);
        let position = board.position(afloat);
        let Some(next_ship) = mask::squares(position.last_squares_after_a_split()).next() else {
            return step_count;
        };

        let ring_count = |square| position.rings.iter().filter(|ring| ring.passes_through(square)).count();
        let most_rings = |squares| mask::squares(squares).map(ring_count).max();
        if most_rings(position.open & !afloat) >= most_rings(afloat) {
            step_count += 1;
        }
        afloat &= !mask::bit(next_ship);
    }
}

/// The shortfall of an easy board, which is played as a newcomer would play it.
fn easy_shortfall(board: &LogicBoard) -> u32 {
    let mut afloat = mask::from_squares(&board.ships);
    let mut found = ships_plain_to_see(board, afloat);
    let opening_count = found.count_ones();
    while found != 0 {
        afloat &= !found;
        found = ships_plain_to_see(board, afloat);
    }
    UNFOUND_SHIP_PENALTY * afloat.count_ones() + distance_from_range(opening_count, &EASY_OPENINGS)
}

/// The ships that are the last square of a small ring, which few other buoys narrow down.
fn ships_plain_to_see(board: &LogicBoard, afloat: HuntMask) -> HuntMask {
    let ships = mask::from_squares(&board.ships);
    let buoys = mask::from_squares(&board.buoys);
    let position = board.position(afloat);
    let mut found = 0;
    for ring in &position.rings {
        let last_square = ring.squares() & position.open;
        // A second ship on the ring would call for Echo.
        if ring.distance <= MAX_EASY_DISTANCE
            && mask::is_single(last_square)
            && mask::is_single(ring.squares() & ships)
            && position.rings_covering(ring.squares() & !buoys).len() <= MAX_EASY_OTHER_BUOYS
        {
            found |= last_square;
        }
    }
    found
}

/// The squares that are fewer than `distance` steps from any of these.
fn near_any(squares: &[Square], distance: u8) -> HuntMask {
    let mut near = 0;
    for &square in squares {
        near |= mask::nearer_than(square, distance);
    }
    near
}

/// `None` if the set is empty.
fn random_square(squares: HuntMask, rng: &mut SeededRng) -> Option<Square> {
    let last_index = (squares.count_ones() as u8).checked_sub(1)?;
    mask::squares(squares).nth(usize::from(rng.random_range(0..=last_index)))
}

fn distance_from_range(value: u32, range: &RangeInclusive<u32>) -> u32 {
    range.start().saturating_sub(value) + value.saturating_sub(*range.end())
}

/// The board for a seed whose every attempt fails, so that the work is bounded.
pub(super) fn reserve_board(difficulty: LogicDifficulty) -> LogicBoard {
    let (ships, buoys) = match difficulty {
        LogicDifficulty::Easy => (
            [(3, 0), (9, 3), (2, 5), (0, 6), (7, 6)],
            vec![(5, 1), (9, 5), (8, 6), (0, 7), (9, 7), (2, 8)],
        ),
        LogicDifficulty::Medium => (
            [(4, 3), (7, 5), (1, 6), (5, 8), (3, 9)],
            vec![(7, 3), (3, 5), (2, 6), (3, 7), (7, 8), (0, 9), (8, 9)],
        ),
        LogicDifficulty::Hard => (
            [(1, 0), (8, 2), (3, 5), (2, 7), (4, 8)],
            vec![(6, 0), (0, 2), (1, 4), (6, 4), (8, 4), (2, 6), (1, 7), (6, 8)],
        ),
    };
    LogicBoard {
        ships: ships.map(|(col, row)| Square::new(col, row)),
        buoys: buoys.iter().map(|&(col, row)| Square::new(col, row)).collect(),
    }
}
