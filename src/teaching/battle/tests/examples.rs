//! Positions that can be checked by hand, and the lessons and costs of whole games.

use crate::analysis::review::{OddsSnapshot, ReviewInput, ReviewedShot};
use crate::analysis::self_play::simulate_battle;
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::Seed;
use crate::strategy::OpponentLevel;
use crate::strategy::odds::Odds;
use crate::teaching::battle::{BattleHint, ExplainedReview, IdeaCosts, SecondTry, ShotComparison, explain_second_try};
use crate::teaching::{HintStep, Idea, MAX_LESSONS};
use crate::testing::{parse_fleet, parse_fleet_rules, squares};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeSet;

/// The classic position after these shots.
fn classic_after(shots: &[Square]) -> OddsSnapshot {
    let rules = parse_fleet_rules("10x10 5,4,3,3,2");
    let fleet = parse_fleet(&rules, "C5-G5 A8-D8 J1-J3 H1-H3 C6-D6");
    let mut intel = Intel::new(&rules);
    for &square in shots {
        fleet.receive_shot(square, &mut intel);
    }
    let odds = Odds::compute(&intel).unwrap();
    OddsSnapshot {
        intel,
        precision: odds.precision(),
        chance: odds.chance,
    }
}

fn reviewed_game(turn: TurnRule, seed: Seed) -> Vec<ReviewedShot> {
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("7x7 4,3,2"),
        turn,
    };
    let (battle, _) = simulate_battle(&rules, [OpponentLevel::Cadet; 2], seed).unwrap();
    let input = ReviewInput {
        battle,
        seat: Seat::First,
        target_fleet: None,
        seed,
        is_admiral: false,
    };
    input.review_shots().collect()
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

#[test]
fn a_mistake_is_named_as_a_teacher_would_name_it() {
    // The last two squares are the one that was played and the better one.
    let cases = [
        ("A2 B1 A1 E5", Some(Idea::NoRoom)),
        ("E5 F5 E6 D5", Some(Idea::FollowTheLine)),
        ("E5 E3 E4 F5", Some(Idea::LongerWay)),
        ("E5 J10 F5", Some(Idea::FinishFirst)),
        ("D4 D7 D5 D6 J10 E5", Some(Idea::TwoShips)),
        ("F7 F8 D4", Some(Idea::Spacing)),
        ("A1 E5", Some(Idea::OpenWater)),
        ("E5 A1", None),
        ("E5 F6", None),
    ];
    for (text, idea) in cases {
        let shots = squares(text);
        let (earlier, &[played, better]) = shots.split_last_chunk().unwrap();
        let comparison = ShotComparison::new(&classic_after(earlier), played, &[], better).unwrap();
        assert_eq!(comparison.idea(), idea, "{text}");

        let sentence = comparison.english();
        assert!(sentence.contains(&played.to_string()) && sentence.contains(&better.to_string()));
    }
}

#[test]
fn a_square_that_cannot_be_fired_at_is_refused() {
    let fired = Square::new(0, 0);
    let snapshot = classic_after(&[fired]);
    let odds = Odds::compute(&snapshot.intel).unwrap();
    for square in [fired, Square::new(30, 2)] {
        assert!(ShotComparison::new(&snapshot, square, &[], Square::new(4, 4)).is_err());
        assert!(BattleHint::explain(&snapshot.intel, &odds, &[square]).is_none());
    }
    assert!(BattleHint::new(&snapshot.intel, 0, Seed(0)).is_none());
}

#[test]
fn a_hint_names_its_square_only_at_the_last_step() {
    for shots in ["A1", "E5", "E5 F5", "E5 E3", "D4 D7 D5 D6"] {
        let hint = BattleHint::new(&classic_after(&squares(shots)).intel, 1, Seed(0)).unwrap();
        let square = hint.shots[0].square;
        assert!(!hint.english(HintStep::Idea).contains(&square.to_string()), "{shots}");
        assert!(hint.english(HintStep::Move).starts_with(&format!("Try {square} ")));
        assert_eq!(
            through_json(&hint).english(HintStep::Move),
            hint.english(HintStep::Move)
        );
    }
}

#[test]
fn lessons_are_the_costliest_mistakes_of_different_ideas() {
    let mut total = IdeaCosts::default();
    let mut shot_count = 0;
    let mut no_room_cost = 0.0;
    for (seed, turn) in (0..9).zip(TurnRule::ALL.into_iter().cycle()) {
        let shots = reviewed_game(turn, Seed(seed));
        let review = ExplainedReview::new(&shots);
        let lessons = review.lessons();
        let ideas: BTreeSet<Idea> = review.costs().hits_lost.into_keys().collect();
        let taught: BTreeSet<Idea> = lessons.iter().filter_map(|lesson| lesson.comparison.idea()).collect();
        assert_eq!(lessons.len(), ideas.len().min(MAX_LESSONS));
        assert_eq!(taught.len(), lessons.len());
        assert!(lessons.is_sorted_by(|one, other| one.cost >= other.cost));

        for mistake in &review.mistakes {
            let Some(idea) = mistake.comparison.idea() else {
                continue;
            };
            let same_idea = lessons.iter().find(|lesson| lesson.comparison.idea() == Some(idea));
            assert!(mistake.cost <= same_idea.or(lessons.last()).unwrap().cost);
            if idea == Idea::NoRoom {
                no_room_cost += shots[mistake.shot_index].best_chance();
            }
        }
        shot_count += shots.len();
        total = total + through_json(&review.costs());
    }

    assert!(total.is_valid() && total.shots == shot_count && no_room_cost > 0.0);
    assert!((total.per_hundred_shots(Idea::NoRoom) - 100.0 * no_room_cost / shot_count as f64).abs() < 1e-9);
    let highest = total.hits_lost[&total.costliest().unwrap()];
    assert!(total.hits_lost.values().all(|&cost| cost <= highest));
    assert!(!IdeaCosts { shots: 0, ..total }.is_valid());
}

#[test]
fn a_second_try_is_told_why_it_is_good_or_poor() {
    let shots = reviewed_game(TurnRule::Salvo, Seed(1));
    let review = ExplainedReview::new(&shots);
    assert!(!review.mistakes.is_empty());
    for mistake in review.mistakes {
        let comparison = mistake.comparison;
        let verdict = |square| explain_second_try(&shots, mistake.shot_index, square);
        assert_eq!(
            verdict(comparison.better.square),
            Some(SecondTry::Good(comparison.clone()))
        );
        assert_eq!(verdict(comparison.played.square), Some(SecondTry::Poor(comparison)));
        assert_eq!(verdict(Square::new(7, 0)), None);
    }
}
