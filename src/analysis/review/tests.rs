//! Tests of the review, and of the hints and retries that must agree with it.

use super::mistake::MistakeDetector;
use super::retry::{MistakeRetry, RetryAttempt, RetryRating};
use super::*;
use crate::analysis::hints::rounded_percent;
use crate::analysis::self_play::simulate_battle;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::SeededRng;
use crate::strategy::odds::OddsMethod;
use crate::teaching::battle::BattleHint;
use crate::testing::{BattleWithFleets, battle_with_fleets, parse_fleet_rules, seeded_rng, squares};
use rand::seq::IteratorRandom;

fn battle_rules(fleet_rules: &str, turn: TurnRule) -> BattleRules {
    BattleRules {
        fleet_rules: parse_fleet_rules(fleet_rules),
        turn,
    }
}

fn battle_with_random_fleets(rules: &BattleRules, rng: &mut SeededRng) -> BattleWithFleets {
    BattleWithFleets {
        battle: Battle::new(rules.clone()),
        fleets: Seat::BOTH.map(|_| Fleet::random(&rules.fleet_rules, rng).unwrap()),
    }
}

fn review_first_seat(battle: &Battle, seed: Seed) -> Vec<ReviewedShot> {
    let input = ReviewInput {
        battle: battle.clone(),
        seat: Seat::First,
        target_fleet: None,
        seed,
        is_admiral: false,
    };
    input.review_shots().collect()
}

/// Reviews a game in which the first seat fires at `targets`, and the second works back from the bottom right corner.
fn review_scripted_game(fleet_rules: &str, placements: &str, targets: &str) -> Vec<ReviewedShot> {
    let mut game = battle_with_fleets(fleet_rules, TurnRule::Single, placements);
    for square in squares(targets) {
        game.fire(&[square]).unwrap();
        let second_target = game.hit_miss(Seat::Second).legal_targets().last().unwrap();
        // This is refused if the first seat has just won.
        _ = game.fire(&[second_target]);
    }
    review_first_seat(&game.battle, Seed(0))
}

/// Reviews the first seat in a game against random shots. It plays as `level`, or at random too if that is `None`.
fn review_game_against_random_shots(rules: &BattleRules, level: Option<OpponentLevel>, seed: u64) -> Vec<ReviewedShot> {
    let mut rng = seeded_rng(seed);
    let mut game = battle_with_random_fleets(rules, &mut rng);
    while game.check_for_win().is_none() {
        let intel = game.hit_miss(game.seat_to_move());
        let shot_count = game.next_volley_size();
        let aimed = if let Some(level) = level
            && game.seat_to_move() == Seat::First
        {
            ComputerShooter::new(level, Seed(seed)).choose_volley(intel, shot_count)
        } else {
            intel.legal_targets().sample(&mut rng, shot_count)
        };
        game.fire(&aimed).unwrap();
    }
    review_first_seat(&game.battle, Seed(seed))
}

fn mean_over_games(games: &[Vec<ReviewedShot>], statistic: impl Fn(&[ReviewedShot]) -> f64) -> f64 {
    let total: f64 = games.iter().map(|shots| statistic(shots)).sum();
    total / games.len() as f64
}

#[test]
fn the_figures_for_a_tiny_game_match_a_count_by_hand() {
    // One ship of 5 on 5×5 has ten placements, two over each square. A hit on A1 leaves two, and a second hit leaves
    // one.
    let shots = review_scripted_game("5x5 5", "A1-E1", "A1 B1 C1 D1 E1");
    let chances: Vec<f64> = shots.iter().map(ReviewedShot::chance).collect();
    assert_eq!(chances, [0.2, 0.5, 1.0, 1.0, 1.0]);
    assert_eq!(rounded_percent(accuracy(&shots)), 100);
    assert_eq!(rounded_luck(&shots), 1.3);

    // Wasting a shot where the best chance was a half adds a half to the best chances only.
    let shots = review_scripted_game("5x5 5", "A1-E1", "A1 C3 B1 C1 D1 E1");
    let grade = AccuracyGrade::from_shots(&shots);
    assert!((grade.taken - 3.7).abs() < 1e-12);
    assert!((grade.best - 4.2).abs() < 1e-12);
    assert_eq!(rounded_luck(&shots), 1.3);
}

#[test]
fn a_shot_with_a_far_lower_chance_than_the_best_is_a_mistake() {
    let is_last_shot_a_mistake = |targets| {
        let shots = review_scripted_game("10x10 5,4,3,3,2", "C5-G5 A8-D8 J1-J3 H1-H3 E2-F2", targets);
        shots.last().unwrap().mistake.is_some()
    };
    for targets in ["A2 B1 A1", "D5 E5 E6", "D5 J10", "J10"] {
        assert!(is_last_shot_a_mistake(targets), "{targets}");
    }
    assert!(!is_last_shot_a_mistake("E5"));
}

#[test]
fn luck_averages_zero_and_accuracy_puts_the_levels_in_order() {
    const GAME_COUNT: u64 = 250;
    let weakest_first = [
        None,
        Some(OpponentLevel::Cadet),
        Some(OpponentLevel::Lieutenant),
        Some(OpponentLevel::Admiral),
    ];
    for turn in [TurnRule::Single, TurnRule::Salvo] {
        let rules = battle_rules("7x7 4,3,2", turn);
        let mut accuracies = Vec::new();
        for level in weakest_first {
            let games: Vec<Vec<ReviewedShot>> = (0..GAME_COUNT)
                .map(|seed| review_game_against_random_shots(&rules, level, seed))
                .collect();

            let mean_luck = mean_over_games(&games, luck);
            let mean_square_luck = mean_over_games(&games, |shots| luck(shots).powi(2));
            let standard_error = (mean_square_luck / GAME_COUNT as f64).sqrt();
            assert!(
                mean_luck.abs() < 3.0 * standard_error,
                "{level:?} {turn:?}: {mean_luck} ± {standard_error}"
            );

            if level == Some(OpponentLevel::Admiral) {
                assert!(games.iter().flatten().all(|shot| shot.mistake.is_none()));
            }
            accuracies.push(mean_over_games(&games, accuracy));
        }
        assert!(accuracies.is_sorted(), "{turn:?}: {accuracies:?}");
    }
}

#[test]
fn random_shots_have_full_accuracy_when_all_squares_have_the_same_chance() {
    let thirty_ships_of_one = ["1"; 30].join(",");
    for size in ["10x10", "20x20"] {
        let rules = battle_rules(&format!("{size} {thirty_ships_of_one}"), TurnRule::Single);
        let mut rng = seeded_rng(1);
        let mut game = battle_with_random_fleets(&rules, &mut rng);
        for _ in 0..60 {
            let aimed = game.hit_miss(game.seat_to_move()).legal_targets().sample(&mut rng, 1);
            game.fire(&aimed).unwrap();
        }

        let shots = review_first_seat(&game.battle, Seed(1));
        assert!((accuracy(&shots) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn no_shot_is_a_mistake_on_rough_odds() {
    let intel = Intel::new(&parse_fleet_rules("10x10 5,4,3,3,2"));
    let corner = squares("J10")[0];
    let centre = squares("E5")[0];
    let aimed = [corner];
    let is_mistake_with_standard_error = |error| {
        let odds = Odds {
            method: OddsMethod::Sampled { fleets: 1000, error },
            ..Odds::compute(&intel).unwrap()
        };
        let detector = MistakeDetector::new(&intel, &odds, &aimed, Seed(0));
        detector.find_mistake(corner, centre, centre).is_some()
    };
    assert!(is_mistake_with_standard_error(0.004));
    assert!(!is_mistake_with_standard_error(0.01));
}

#[test]
fn a_hint_is_never_called_a_mistake() {
    let fleet_rules = parse_fleet_rules("9x9 4,3,3,2");
    for seed in 0..25 {
        let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(seed)).unwrap();
        let mut intel = Intel::new(&fleet_rules);
        while !intel.lengths_afloat().is_empty() {
            let hint = BattleHint::new(&intel, 1, Seed(seed)).unwrap();
            let odds = Odds::compute(&intel).unwrap();
            let square = hint.shots[0].square;

            let likeliest = intel
                .legal_targets()
                .max_by(|&one, &other| odds.chance[one].total_cmp(&odds.chance[other]))
                .unwrap();
            let aimed = [square];
            let detector = MistakeDetector::new(&intel, &odds, &aimed, Seed(seed));
            assert_eq!(detector.find_mistake(square, likeliest, likeliest), None);

            fleet.receive_shot(square, &mut intel);
        }
    }
}

/// Checks the rating of every square that could be chosen in a retry.
fn assert_ratings_follow_chances(retry: &MistakeRetry) {
    let rating_of = |square| retry.rate_attempt(square).map(|attempt| attempt.rating);
    assert_eq!(rating_of(retry.reviewed_shot.shot.square), Ok(RetryRating::Poor));
    assert_eq!(rating_of(retry.mistake.better), Ok(RetryRating::Best));
    for &square in &retry.other_salvo_squares {
        assert!(rating_of(square).is_err());
    }

    let targets = retry.reviewed_shot.snapshot.intel.legal_targets();
    let attempts: Vec<RetryAttempt> = targets.filter_map(|square| retry.rate_attempt(square).ok()).collect();
    let percent_of = |attempt: &RetryAttempt| rounded_percent(attempt.chance);
    let highest_percent = attempts.iter().map(percent_of).max().unwrap();
    for attempt in &attempts {
        let is_likeliest = percent_of(attempt) == highest_percent;
        assert_eq!(attempt.rating == RetryRating::Best, is_likeliest, "{attempt:?}");
    }
}

#[test]
fn a_retry_is_rated_best_only_if_no_square_that_can_be_chosen_is_likelier() {
    let mut retry_count = 0;
    for seed in 0..12 {
        let turn = if seed % 2 == 0 {
            TurnRule::Single
        } else {
            TurnRule::Salvo
        };
        let rules = battle_rules("7x7 4,3,2", turn);
        let (battle, _) = simulate_battle(&rules, [OpponentLevel::Cadet; 2], Seed(seed)).unwrap();
        for reviewed in review_first_seat(&battle, Seed(seed)) {
            if let Some(retry) = MistakeRetry::from_shot(&reviewed, &battle) {
                assert_ratings_follow_chances(&retry);
                retry_count += 1;
            }
        }
    }
    assert!(retry_count > 10);
}

#[test]
fn a_retry_at_the_mistaken_square_is_poor_even_if_its_chance_rounds_to_the_best() {
    let mut game = battle_with_fleets("26x26 5", TurnRule::Single, "C5-G5");
    let corner = squares("A1")[0];
    game.fire(&[corner]).unwrap();
    let reviewed = &review_first_seat(&game.battle, Seed(0))[0];
    let retry = MistakeRetry::from_shot(reviewed, &game.battle).unwrap();

    assert_eq!(
        rounded_percent(reviewed.chance()),
        rounded_percent(reviewed.best_chance())
    );
    assert_eq!(retry.rate_attempt(corner).unwrap().rating, RetryRating::Poor);
}

#[test]
fn a_shot_of_a_salvo_is_given_the_likeliest_square_outside_the_salvo_if_that_was_likelier() {
    let rules = battle_rules("7x7 4,3,2", TurnRule::Salvo);
    for seed in (0..10).map(Seed) {
        let (battle, _) = simulate_battle(&rules, [OpponentLevel::Lieutenant; 2], seed).unwrap();
        for reviewed in review_first_seat(&battle, seed) {
            let salvo = battle
                .volleys()
                .iter()
                .find(|volley| volley.by == Seat::First && volley.squares.contains(&reviewed.shot.square))
                .unwrap();
            let chance_of = |square: Square| reviewed.snapshot.chance[square];
            let targets = reviewed.snapshot.intel.legal_targets();
            let alternatives = targets.filter(|square| !salvo.squares.contains(square));
            let highest_chance = alternatives.map(chance_of).fold(reviewed.chance(), f64::max);

            let suggested = reviewed.likelier.unwrap_or(reviewed.shot.square);
            assert!((chance_of(suggested) - highest_chance).abs() < 1e-9);
        }
    }
}

#[test]
fn each_level_has_the_same_accuracy_under_any_rules() {
    let all_rules = [
        battle_rules("7x7 4,3,2", TurnRule::Salvo),
        // A small Russian game, in which the Admiral passes over the likeliest squares to look for short ships.
        battle_rules("7x7 3,2,1,1 apart", TurnRule::Extra),
    ];
    for rules in all_rules {
        for (level, expected) in OpponentLevel::ALL.into_iter().zip(ACCURACY_BY_LEVEL) {
            let mut shots = Vec::new();
            for seed in (0..60).map(Seed) {
                let (battle, _) = simulate_battle(&rules, [level, OpponentLevel::Cadet], seed).unwrap();
                shots.extend(review_first_seat(&battle, seed));
            }

            let measured = accuracy(&shots);
            assert!((measured - expected).abs() < 0.03, "{level:?} in {rules}: {measured}");
        }
    }
}
