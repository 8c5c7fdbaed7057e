//! Finds the easiest order in which to sink a board's ships, and grades the board by it.

use super::{LogicBoard, LogicDifficulty};
use crate::teaching::Idea;
use crate::teaching::sonar::mask::{self, HuntMask};
use crate::teaching::sonar::{SonarOdds, SonarProof};

/// The fewest hard steps that a hard board has.
pub(super) const HARD_BOARD_STEPS: u32 = 3;

/// What it takes to play out a position. A *hard step* finds a ship by one use of *Crossing* or *Counting*, when *Last
/// square* alone finds none. The fields are in order of importance, so that the lesser effort is the easier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Effort {
    /// The ships that are still afloat when no more can be found.
    pub unfound: u32,
    pub hard_steps: u32,
    /// The ships afloat at each hard step, added up. The player must account for every one of them.
    pub ships_counted: u32,
    /// The ships afloat at the first hard step, which is the one with the most to count.
    pub most_ships_counted: u32,
}

/// The difficulty of any board. `None` if it is not legal, or if at some point no ship can be found with at most one
/// use of *Crossing* or *Counting*.
pub fn grade(board: &LogicBoard) -> Option<LogicDifficulty> {
    if !board.is_legal() {
        return None;
    }

    let ships = mask::from_squares(&board.ships);
    let effort = least_effort(board, ships);
    if effort.unfound > 0 {
        None
    } else if fewest_hard_steps(board, ships) >= HARD_BOARD_STEPS {
        Some(LogicDifficulty::Hard)
    } else if effort.hard_steps > 0 || board.ideas().contains(&Idea::Echo) {
        Some(LogicDifficulty::Medium)
    } else {
        Some(LogicDifficulty::Easy)
    }
}

/// The ships that are still afloat when *Last square* finds no more. A sinking makes no other ship harder to find, so
/// it is never wrong to take these easy ones first.
pub(super) fn after_easy_steps(board: &LogicBoard, mut afloat: HuntMask) -> HuntMask {
    loop {
        let easy_ships = board.position(afloat).last_squares();
        if easy_ships == 0 {
            return afloat;
        }
        afloat &= !easy_ships;
    }
}

/// The effort of the easiest order in which to sink these ships. The board must be legal.
pub(super) fn least_effort(board: &LogicBoard, afloat: HuntMask) -> Effort {
    let afloat = after_easy_steps(board, afloat);
    let ship_count = afloat.count_ones();
    let hard_ships = mask::squares(board.position(afloat).last_squares_after_a_split());
    match hard_ships
        .map(|ship| least_effort(board, afloat & !mask::bit(ship)))
        .min()
    {
        Some(rest) => Effort {
            unfound: rest.unfound,
            hard_steps: rest.hard_steps + 1,
            ships_counted: rest.ships_counted + ship_count,
            most_ships_counted: ship_count,
        },
        None => Effort {
            unfound: ship_count,
            ..Effort::default()
        },
    }
}

/// The fewest hard steps for a player who can see every certain square, by any argument at all. Such a square may be a
/// short cut past several steps that the named ideas need.
fn fewest_hard_steps(board: &LogicBoard, afloat: HuntMask) -> u32 {
    let afloat = after_easy_steps(board, afloat);
    let certain_ships = SonarOdds::of_position(&board.position(afloat)).certain_squares();
    let steps_through = |&ship| 1 + fewest_hard_steps(board, afloat & !mask::bit(ship));
    certain_ships.iter().map(steps_through).min().unwrap_or(0)
}

pub(super) fn easiest_solution(board: &LogicBoard) -> Option<Vec<SonarProof>> {
    if !board.is_legal() {
        return None;
    }

    let mut afloat = mask::from_squares(&board.ships);
    let mut shots = Vec::new();
    let mut proofs = Vec::new();
    while afloat != 0 {
        let clues = board.clues(&shots);
        let position = board.position(afloat);
        let proof = if position.last_squares() == 0 {
            let hard_ships = mask::squares(position.last_squares_after_a_split());
            let ship = hard_ships.min_by_key(|&ship| least_effort(board, afloat & !mask::bit(ship)))?;
            SonarProof::of_ship(&clues, ship)?
        } else {
            SonarProof::of_any_ship(&clues)?
        };
        afloat &= !mask::bit(proof.square);
        shots.push(proof.square);
        proofs.push(proof);
    }
    Some(proofs)
}
