//! Checks the claim of every sentence of hints, verdicts and lessons, on seeded positions.

use super::brute_force::BruteForceCount;
use super::{SonarClues, SonarHint, SonarOdds, SonarSentence, SonarVerdict, english, mask, review};
use crate::rules::grid::Square;
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntVariant};
use crate::rules::rng::{Seed, SeededRng};
use crate::strategy::sonar::SonarSolver;
use crate::teaching::logic::{LogicBoard, LogicDifficulty, generate};
use crate::teaching::{DiagramMark, HintStep, Idea, MAX_LESSONS, MarkRole};
use crate::testing::{seed_range, seeded_rng};
use rand::RngExt;
use rand::seq::IteratorRandom;
use std::collections::HashSet;
use std::mem;

/// The number of kinds of [`SonarSentence`].
const SENTENCE_KINDS: usize = 25;

/// A finished game in which about half of the shots are hints. An even seed gives Sonar, and an odd one Logic.
struct PlayedGame {
    board: LogicBoard,
    shots: Vec<Square>,
}

impl PlayedGame {
    fn new(seed: u64) -> Self {
        let mut rng = seeded_rng(seed);
        let board = match seed % 4 {
            1 => generate(Seed(seed), LogicDifficulty::Medium),
            3 => generate(Seed(seed), LogicDifficulty::Hard),
            _ => LogicBoard {
                ships: Hunt::setup_board(HuntVariant::Sonar, &mut rng).ships(),
                buoys: Vec::new(),
            },
        };
        let mut shots = Vec::new();
        while let Some(hint) = SonarHint::new(&board.clues(&shots)) {
            shots.push(if rng.random() {
                hint.square()
            } else {
                random_square(&mut rng)
            });
        }
        Self { board, shots }
    }

    fn positions(&self) -> impl Iterator<Item = SonarClues> {
        (0..self.shots.len()).map(|count| self.board.clues(&self.shots[..count]))
    }
}

fn random_square(rng: &mut SeededRng) -> Square {
    Square::new(rng.random_range(0..10), rng.random_range(0..10))
}

/// Follows sentences as a player would, crossing out squares as told, and checks each claim.
struct Reader<'a> {
    clues: &'a SonarClues,
    count: &'a BruteForceCount,
    /// The square that the sentences are about.
    subject: Square,
    left: Vec<Square>,
    /// The squares where the rings of the last crossing meet.
    meeting: Vec<Square>,
    proved_ship: Option<Square>,
}

impl<'a> Reader<'a> {
    fn check(clues: &'a SonarClues, count: &'a BruteForceCount, subject: Square, sentences: &[SonarSentence]) {
        let has_buoy = |square: &Square| clues.buoys().iter().any(|buoy| buoy.square == *square);
        let mut left: Vec<Square> = HUNT_BOARD_SIZE.squares().collect();
        left.retain(|square| !has_buoy(square) && !clues.sunk().contains(square));
        let mut reader = Self {
            clues,
            count,
            subject,
            left,
            meeting: Vec::new(),
            proved_ship: None,
        };
        for sentence in sentences {
            assert!(reader.follow(sentence), "{sentence:?} in {sentences:?} of {clues:?}");
        }
    }

    fn reading(&self, square: Square) -> u8 {
        let buoy = self.clues.buoys().iter().find(|buoy| buoy.square == square).unwrap();
        *buoy.readings.last().unwrap()
    }

    fn is_on_ring(&self, square: Square, buoy: Square) -> bool {
        square.manhattan_distance(buoy) == self.reading(buoy)
    }

    fn rings_through(&self, square: Square, buoys: &[Square]) -> usize {
        buoys.iter().filter(|&&buoy| self.is_on_ring(square, buoy)).count()
    }

    fn left_where(&self, is_kept: impl Fn(Square) -> bool) -> Vec<Square> {
        self.left.iter().copied().filter(|&square| is_kept(square)).collect()
    }

    fn all_buoys(&self) -> Vec<Square> {
        self.clues.buoys().iter().map(|buoy| buoy.square).collect()
    }

    /// Crosses out the other squares, and says whether all of those were empty in every layout.
    fn keep_only(&mut self, kept: Vec<Square>) -> bool {
        let is_safe = |&square: &Square| self.count.by_square[square] == 0 || kept.contains(&square);
        let is_true = self.left.iter().all(is_safe);
        self.left = kept;
        is_true
    }

    fn cross_out_inside(&mut self, buoys: &[Square]) -> bool {
        let is_outside = |square: Square| {
            buoys
                .iter()
                .all(|&buoy| square.manhattan_distance(buoy) >= self.reading(buoy))
        };
        self.keep_only(self.left_where(is_outside))
    }

    fn cross(&mut self, apart: &[Square], buoys: &[Square]) -> bool {
        let is_shared = |square| self.rings_through(square, apart) + self.rings_through(square, buoys).min(1) > 1;
        let are_apart = self.left_where(is_shared).is_empty();
        self.meeting = self.left_where(|square| self.rings_through(square, buoys) == buoys.len());
        let ships_at_meeting: u64 = self.meeting.iter().map(|&square| self.count.by_square[square]).sum();
        let kept = self.left_where(|square| self.rings_through(square, apart) > 0 || self.meeting.contains(&square));
        let is_safe = self.keep_only(kept);
        are_apart && is_safe && apart.len() + 1 == self.clues.ships_left() && ships_at_meeting == self.count.layouts
    }

    fn prove_ship(&mut self, squares: &[Square]) -> bool {
        self.proved_ship = squares.first().copied();
        squares.len() == 1 && self.is_certain(squares[0])
    }

    fn is_certain(&self, square: Square) -> bool {
        self.count.by_square[square] == self.count.layouts
    }

    fn has_chance(&self, square: Square, percent: u8) -> bool {
        let exact = 100.0 * self.count.by_square[square] as f64 / self.count.layouts as f64;
        (1..100).contains(&percent) && exact > 0.0 && (exact - f64::from(percent)).abs() < 1.0
    }

    /// Whether the sentence is true.
    fn follow(&mut self, sentence: &SonarSentence) -> bool {
        let by_square = &self.count.by_square;
        let most = by_square.iter().map(|(_, &count)| count).max().unwrap();
        let is_any_certain = most == self.count.layouts;
        let rings_through_subject = self.rings_through(self.subject, &self.all_buoys());
        match *sentence {
            SonarSentence::LookAtRings { ref buoys } => self.rings_through(self.subject, buoys) > 0,
            SonarSentence::LookAtOpenWater | SonarSentence::LikeliestOffRings => rings_through_subject == 0,
            SonarSentence::TooNear { ref buoys } => self.cross_out_inside(buoys),
            SonarSentence::TooNearEverywhere => self.cross_out_inside(&self.all_buoys()),
            SonarSentence::InsideRing { square, buoy, distance } => {
                distance == self.reading(buoy) && square.manhattan_distance(buoy) < distance && by_square[square] == 0
            }
            SonarSentence::Echo { buoy, sunk } => {
                let history = self.clues.buoys().iter().find(|other| other.square == buoy).unwrap();
                let sinking = self.clues.sunk().iter().position(|&ship| ship == sunk).unwrap();
                let readings = &history.readings[sinking - history.sinkings_before..];
                self.is_on_ring(sunk, buoy) && readings.iter().all(|&reading| reading == self.reading(buoy))
            }
            SonarSentence::LastSquare { buoy, distance } => {
                let squares = self.left_where(|square| self.is_on_ring(square, buoy));
                self.prove_ship(&squares) && distance == self.reading(buoy)
            }
            SonarSentence::Counting { ref buoys } => self.cross(&buoys[1..], &buoys[..1]),
            SonarSentence::LastShipCrossing { ref buoys } => self.cross(&[], buoys) && buoys.len() > 1,
            SonarSentence::Crossing { ref apart, ref buoys } => self.cross(apart, buoys) && buoys.len() > 1,
            SonarSentence::OneSharedSquare => self.prove_ship(&self.meeting.clone()),
            SonarSentence::NowhereElse => !self.meeting.is_empty(),
            SonarSentence::ShipAt { square } => self.proved_ship == Some(square),
            SonarSentence::NoShipAt { square } => !self.left.contains(&square) && by_square[square] == 0,
            SonarSentence::EveryLayout => self.prove_ship(&[self.subject]),
            SonarSentence::NoLayout { square } => {
                self.cross_out_inside(&self.all_buoys()) && self.left.contains(&square) && by_square[square] == 0
            }
            SonarSentence::NothingCertain => !is_any_certain,
            SonarSentence::LikeliestOnRings { ref buoys } => {
                self.rings_through(self.subject, buoys) == buoys.len() && rings_through_subject == buoys.len()
            }
            SonarSentence::Likeliest { square, percent } => {
                self.has_chance(square, percent) && by_square[square] == most
            }
            SonarSentence::LessLikely { square, percent } => {
                self.has_chance(square, percent) && by_square[square] < most
            }
            SonarSentence::Guess { square, percent } => self.has_chance(square, percent) && is_any_certain,
            SonarSentence::WasRuledOut { square } => by_square[square] == 0,
            SonarSentence::WasCertain { square } => self.is_certain(square),
            SonarSentence::Unavailable { square } => !self.left.contains(&square),
        }
    }
}

/// Only the last step may name the square or single it out, and nothing that may have a ship is drawn as ruled out.
fn check_steps(hint: &SonarHint, clues: &SonarClues, count: &BruteForceCount) {
    for step in HintStep::ALL {
        let text = english::paragraph(&hint.sentences(step));
        assert_eq!(
            text.contains(&hint.square().numeric_label()),
            step == HintStep::Move,
            "{text}"
        );

        let mut is_singled_out = false;
        for mark in hint.diagram(clues, step).marks {
            if let DiagramMark::Area { squares, role } = mark {
                is_singled_out |= squares == [hint.square()];
                assert!(role != MarkRole::RuledOut || squares.iter().all(|&square| count.by_square[square] == 0));
            }
        }
        // A ring that is mostly off the board may be just one square.
        let is_whole_ring = clues
            .rings()
            .iter()
            .any(|ring| ring.squares() == mask::bit(hint.square()));
        assert!(is_singled_out == (step == HintStep::Move) || is_whole_ring, "{hint:?}");
    }
}

#[test]
fn every_sentence_and_chance_agrees_with_brute_force() {
    let mut kinds_seen = HashSet::new();
    let mut position_count = 0;
    for seed in seed_range(600) {
        let game = PlayedGame::new(seed);
        let mut rng = seeded_rng(seed);
        let lessons = review(game.board.ships, &game.board.buoys, &game.shots);
        for clues in game.positions() {
            let Some(count) = BruteForceCount::new(&clues) else {
                continue;
            };
            position_count += 1;
            let mut check = |square, sentences: Vec<SonarSentence>| {
                Reader::check(&clues, &count, square, &sentences);
                for sentence in &sentences {
                    kinds_seen.insert(mem::discriminant(sentence));
                }
            };

            let odds = SonarOdds::new(&clues);
            for (square, &with_ship) in count.by_square.iter() {
                assert_eq!(odds.chance(square).with_ship, with_ship, "{clues:?}");
                assert_eq!(odds.chance(square).layouts, count.layouts);
            }

            let hint = SonarHint::new(&clues).unwrap();
            check(hint.square(), HintStep::ALL.map(|step| hint.sentences(step)).concat());
            check_steps(&hint, &clues, &count);

            let open_squares = mask::squares(clues.position().open);
            let mut squares = odds.certain_squares();
            squares.extend(open_squares.choose(&mut rng));
            squares.push(random_square(&mut rng));
            for square in squares {
                let verdict = SonarVerdict::new(&clues, square);
                assert_eq!(
                    verdict.is_best(),
                    count.by_square[square] == count.by_square[hint.square()]
                );
                check(square, verdict.sentences());
            }
            for lesson in lessons.iter().filter(|lesson| lesson.clues == clues) {
                check(lesson.reason.square, lesson.sentences());
            }
        }
    }
    assert!(position_count > 3000, "{position_count}");
    // These two have tests of their own.
    kinds_seen.extend(
        [SonarSentence::LookAtOpenWater, SonarSentence::NowhereElse]
            .iter()
            .map(mem::discriminant),
    );
    assert_eq!(kinds_seen.len(), SENTENCE_KINDS);
}

/// Such a proof is too rare to be met in the games above.
#[test]
fn a_crossing_that_only_rules_out_squares_agrees_with_brute_force() {
    let mut checked_count = 0;
    for seed in seed_range(1500) {
        let board = generate(Seed(seed), LogicDifficulty::Hard);
        for sunk_count in 0..board.ships.len() {
            let clues = board.clues(&board.ships[..sunk_count]);
            for &ship in &board.ships[sunk_count..] {
                let sentences = SonarVerdict::new(&clues, ship).sentences();
                if sentences.contains(&SonarSentence::NowhereElse)
                    && let Some(count) = BruteForceCount::new(&clues)
                {
                    Reader::check(&clues, &count, ship, &sentences);
                    checked_count += 1;
                }
            }
        }
    }
    assert!(checked_count > 0);
}

#[test]
fn the_first_hint_in_sonar_is_the_middle_of_the_open_water() {
    let hunt = Hunt::setup_board(HuntVariant::Sonar, &mut seeded_rng(0));
    let hint = SonarHint::new(&SonarClues::from_hunt(&hunt).unwrap()).unwrap();
    assert_eq!(hint.sentences(HintStep::Look), [SonarSentence::LookAtOpenWater]);
    assert_eq!(
        english::paragraph(&hint.explanation()),
        "No square is certain. The best chance is in open water, where a miss leaves a new ring. \
         No square is likelier than 4,4, at 5%."
    );
}

#[test]
fn the_clues_and_odds_of_a_hunt_agree_with_the_rules_and_the_solver() {
    for seed in seed_range(10) {
        let game = PlayedGame::new(2 * seed);
        let mut hunt = Hunt::with_ships(HuntVariant::Sonar, game.board.ships).unwrap();
        for &shot in &game.shots {
            let clues = SonarClues::from_hunt(&hunt).unwrap();
            assert_eq!(clues.shots(), hunt.shots());
            for ring in clues.rings() {
                assert_eq!(hunt.buoy_distance(ring.buoy), Some(ring.distance));
            }
            let odds = SonarOdds::new(&clues);
            for (square, &chance) in SonarSolver::new(&hunt).chances().iter() {
                assert_eq!(odds.chance(square).fraction(), chance);
            }
            hunt.check_hit_or_miss(shot);
        }
    }
}

#[test]
fn a_review_has_the_costliest_misses_each_of_a_different_idea() {
    let mut ideas_seen = HashSet::new();
    for seed in seed_range(300) {
        let game = PlayedGame::new(seed);
        let lessons = review(game.board.ships, &game.board.buoys, &game.shots);
        let ideas: HashSet<Idea> = lessons.iter().map(|lesson| lesson.idea()).collect();
        assert!(lessons.len() <= MAX_LESSONS && ideas.len() == lessons.len());
        assert!(lessons.is_sorted_by(|first, second| first.cost >= second.cost));
        for lesson in &lessons {
            assert!(lesson.cost > 0.0 && !game.board.ships.contains(&lesson.played));
            assert!(lesson.judge(lesson.better.square()).is_best());
            assert!(!lesson.judge(lesson.played).is_best());
        }
        ideas_seen.extend(ideas);
    }
    assert_eq!(ideas_seen.len(), 5);
}

#[test]
fn a_game_with_no_miss_has_no_lesson_and_no_more_hints() {
    let board = generate(Seed(0), LogicDifficulty::Hard);
    assert_eq!(review(board.ships, &board.buoys, &board.ships), []);
    assert_eq!(SonarHint::new(&board.clues(&board.ships)), None);
}

#[test]
fn squares_that_cannot_be_fired_at_are_ignored() {
    let board = generate(Seed(0), LogicDifficulty::Easy);
    let clues = board.clues(&[]);
    for square in [board.buoys[0], Square::new(10, 0), Square::new(255, 255)] {
        assert_eq!(board.clues(&[square]), clues);
        assert_eq!(SonarVerdict::new(&clues, square), SonarVerdict::Unavailable { square });
    }
}

#[test]
fn a_hint_is_read_back_as_it_was_written() {
    for seed in 0..8 {
        for clues in PlayedGame::new(seed).positions() {
            let hint = SonarHint::new(&clues).unwrap();
            let json = serde_json::to_string(&hint).unwrap();
            assert_eq!(serde_json::from_str::<SonarHint>(&json).unwrap(), hint);
        }
    }
}
