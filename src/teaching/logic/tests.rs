//! Checks generated boards with a solver of its own, and pins the boards that seeds name.

use super::generator::reserve_board;
use super::plain_solver::PlainPosition;
use super::{LogicBoard, LogicDifficulty, generate, grade};
use crate::rules::grid::Square;
use crate::rules::hunt::NUM_SHIPS;
use crate::rules::rng::Seed;
use crate::teaching::Idea;
use crate::teaching::sonar::SonarHint;
use crate::testing::{seed_range, seeded_rng};
use rand::RngExt;

/// The number of sets of sunk ships. A set has one bit for each ship.
const SET_COUNT: usize = 1 << NUM_SHIPS;

/// The fewest ships that need *Crossing* or *Counting*, in any order of certain squares.
///
/// It checks that the named ideas find a ship whichever ships have been sunk, even by luck, and that each is certain.
fn fewest_hard_steps(board: &LogicBoard) -> usize {
    let mut fewest_from = [0; SET_COUNT];
    for sunk_set in (0..SET_COUNT - 1).rev() {
        let index_of = |ship: &Square| board.ships.iter().position(|other| other == ship).unwrap();
        let (sunk, afloat): (Vec<Square>, Vec<Square>) =
            board.ships.iter().partition(|ship| sunk_set & 1 << index_of(ship) != 0);
        let position = PlainPosition::new(&afloat, &sunk, &board.buoys);

        let mut has_named_step = false;
        fewest_from[sunk_set] = usize::MAX;
        for ship in afloat {
            let is_easy = position.is_last_square(ship);
            let is_named = is_easy || position.follows_from_one_count(ship);
            has_named_step |= is_named;
            if position.is_certain(ship) {
                let steps = usize::from(!is_easy) + fewest_from[sunk_set | 1 << index_of(&ship)];
                fewest_from[sunk_set] = fewest_from[sunk_set].min(steps);
            } else {
                assert!(!is_named, "{board:?} after {sunk:?}");
            }
        }
        assert!(has_named_step, "{board:?} after {sunk:?}");
    }
    fewest_from[0]
}

fn check_board(board: &LogicBoard, difficulty: LogicDifficulty) {
    assert_eq!(grade(board), Some(difficulty), "{board:?}");
    let hard_steps = fewest_hard_steps(board);
    let ideas = board.ideas();
    match difficulty {
        LogicDifficulty::Easy => {
            assert_eq!(hard_steps, 0, "{board:?}");
            assert!(
                ideas
                    .iter()
                    .all(|idea| [Idea::TooNear, Idea::LastSquare].contains(idea))
            );
            assert!(board.buoys.len() <= 6);
        }
        LogicDifficulty::Medium => assert!((1..=2).contains(&hard_steps), "{board:?}"),
        LogicDifficulty::Hard => assert!(hard_steps >= 3, "{board:?}"),
    }
    assert_eq!(
        hard_steps > 0,
        ideas.contains(&Idea::Crossing) || ideas.contains(&Idea::Counting)
    );
}

/// Mixes hints with shots at random squares.
fn check_hints_finish_after_misses(board: &LogicBoard, seed: u64) {
    let mut rng = seeded_rng(seed);
    let mut shots = Vec::new();
    while let Some(hint) = SonarHint::new(&board.clues(&shots)) {
        assert!(matches!(hint, SonarHint::Proved(_)), "{board:?} after {shots:?}");
        assert!(board.ships.contains(&hint.square()) && !shots.contains(&hint.square()));
        let random_square = Square::new(rng.random_range(0..10), rng.random_range(0..10));
        shots.push(if rng.random() { hint.square() } else { random_square });
    }
    assert_eq!(board.clues(&shots).ships_left(), 0);
}

fn check_a_thousand_boards(difficulty: LogicDifficulty) {
    for seed in seed_range(1000) {
        let board = generate(Seed(seed), difficulty);
        assert_ne!(board, reserve_board(difficulty));
        check_board(&board, difficulty);
        check_hints_finish_after_misses(&board, seed);
    }
}

#[test]
fn easy_boards_need_no_guess_in_any_order() {
    check_a_thousand_boards(LogicDifficulty::Easy);
}

#[test]
fn medium_boards_need_no_guess_in_any_order() {
    check_a_thousand_boards(LogicDifficulty::Medium);
}

#[test]
fn hard_boards_need_no_guess_in_any_order() {
    check_a_thousand_boards(LogicDifficulty::Hard);
}

#[test]
fn the_reserve_boards_have_their_grades() {
    for difficulty in LogicDifficulty::ALL {
        check_board(&reserve_board(difficulty), difficulty);
    }
}

#[test]
fn a_board_that_needs_a_guess_or_is_not_legal_has_no_grade() {
    let board = generate(Seed(0), LogicDifficulty::Easy);
    let with_buoys = |buoys| LogicBoard { buoys, ..board.clone() };
    for bad_board in [
        with_buoys(Vec::new()),
        with_buoys([&board.buoys[..], &board.ships[..1]].concat()),
        with_buoys([&board.buoys[..], &[Square::new(12, 0)]].concat()),
    ] {
        assert_eq!(grade(&bad_board), None);
        assert_eq!(bad_board.solution(), None);
    }
}

fn board_text(board: &LogicBoard) -> String {
    let labels = |squares: &[Square]| squares.iter().map(|square| square.numeric_label()).collect::<Vec<_>>();
    format!(
        "{} / {}",
        labels(&board.ships).join(" "),
        labels(&board.buoys).join(" ")
    )
}

/// Codes and dates name boards by their seeds. If this fails, mend the generator and not the test.
#[test]
fn seeds_always_name_the_same_boards() {
    let mut texts = Vec::new();
    let mut checksum = crc32fast::Hasher::new();
    for difficulty in LogicDifficulty::ALL {
        for seed in [0, u64::MAX] {
            texts.push(board_text(&generate(Seed(seed), difficulty)));
        }
        for seed in 0..300 {
            checksum.update(board_text(&generate(Seed(seed), difficulty)).as_bytes());
        }
    }
    assert_eq!(
        texts,
        [
            "5,0 0,2 9,4 2,7 9,9 / 2,0 0,1 4,6 9,6 3,7 4,8",
            "9,0 7,3 1,6 9,6 5,9 / 8,0 7,5 2,6 7,8 6,9 9,9",
            "8,1 4,3 1,5 5,6 3,9 / 8,0 2,5 4,7 8,7 1,8 5,9",
            "6,1 3,3 0,5 7,6 0,8 / 8,3 2,5 0,6 3,6 7,7 9,7 5,8",
            "4,2 3,5 6,5 5,8 2,9 / 4,0 4,3 0,4 8,5 3,7 1,8 6,8",
            "5,0 1,5 5,5 2,7 5,9 / 7,0 5,1 7,3 0,4 0,7 3,9 9,9"
        ]
    );
    assert_eq!(checksum.finalize(), 2_507_802_678);
}
