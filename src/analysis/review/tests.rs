use super::*;
use crate::analysis::hints;
use crate::rules::options::{BattleRules, TurnRule};
use crate::strategy::odds::OddsMethod;
use crate::testing::{BattleWithFleets, battle_with_fleets, parse_fleet_rules, seeded_rng, squares};
use rand::seq::IteratorRandom;

fn review_first_seat(BattleWithFleets { battle, .. }: BattleWithFleets, seed: u64) -> Vec<ReviewedShot> {
    ReviewInput {
        battle,
        seat: Seat::First,
        target: None,
        seed: Seed(seed),
        is_admiral: false,
    }
    .review_shots()
    .collect()
}

/// The first seat fires these, and the second answers from the bottom right corner.
fn review_scripted_game(options: &str, berths: &str, shots: &str) -> Vec<ReviewedShot> {
    let mut battle = battle_with_fleets(options, TurnRule::Single, berths);
    for square in squares(shots) {
        battle.fire(&[square]).unwrap();
        let reply = battle.hit_miss(Seat::Second).legal_targets().last().unwrap();
        _ = battle.fire(&[reply]);
    }
    review_first_seat(battle, 0)
}

#[test]
fn the_numbers_can_be_checked_by_hand() {
    // One ship of 5 on 5×5 has ten berths, two over each square. A hit on A1 leaves two, and a second hit leaves one.
    let shots = review_scripted_game("5x5 5", "A1-E1", "A1 B1 C1 D1 E1");
    assert_eq!(
        shots.iter().map(ReviewedShot::chance).collect::<Vec<_>>(),
        [0.2, 0.5, 1.0, 1.0, 1.0]
    );
    assert_eq!(
        (hints::rounded_percent(accuracy(&shots)), rounded_luck(&shots)),
        (100, 1.3)
    );

    // Wasting a shot where the best was a half adds a half to the best chances only.
    let shots = review_scripted_game("5x5 5", "A1-E1", "A1 C3 B1 C1 D1 E1");
    let AccuracyGrade { taken, best, .. } = shots
        .iter()
        .map(AccuracyGrade::from_shot)
        .fold(AccuracyGrade::default(), Add::add);
    assert!((taken - 3.7).abs() < 1e-12 && (best - 4.2).abs() < 1e-12);
    assert_eq!(rounded_luck(&shots), 1.3);
}

#[test]
fn each_kind_of_mistake_is_named() {
    let last_fault = |shots| {
        review_scripted_game("10x10 5,4,3,3,2", "C5-G5 A8-D8 J1-J3 H1-H3 E2-F2", shots)
            .pop()
            .unwrap()
            .mistake
            .map(|mistake| mistake.fault)
    };
    assert_eq!(last_fault("A2 B1 A1"), Some(MistakeKind::NoShipFits));
    assert_eq!(last_fault("D5 E5 E6"), Some(MistakeKind::OffTheLine));
    assert_eq!(last_fault("D5 J10"), Some(MistakeKind::LeftWounded));
    assert_eq!(last_fault("J10"), Some(MistakeKind::LongShot));
    assert_eq!(last_fault("E5"), None);
}

#[test]
fn luck_averages_zero_and_accuracy_ranks_the_players() {
    const GAMES: u64 = 250;
    for turn in [TurnRule::Single, TurnRule::Salvo] {
        let rules = BattleRules {
            fleet_rules: parse_fleet_rules("7x7 4,3,2"),
            turn,
        };
        let accuracies = [
            None,
            Some(OpponentLevel::Cadet),
            Some(OpponentLevel::Lieutenant),
            Some(OpponentLevel::Admiral),
        ]
        .map(|level| {
            let games = (0..GAMES).map(|seed| {
                let dice = &mut seeded_rng(seed);
                let mut battle = BattleWithFleets {
                    battle: Battle::new(rules.clone()),
                    fleets: [(); 2].map(|()| Fleet::random(&rules.fleet_rules, dice).unwrap()),
                };
                while battle.check_for_win().is_none() {
                    let (intel, due) = (battle.hit_miss(battle.seat_to_move()), battle.next_volley_size());
                    let aimed = match level.filter(|_| battle.seat_to_move() == Seat::First) {
                        Some(level) => ComputerShooter::new(level, Seed(seed)).choose_volley(intel, due),
                        None => intel.legal_targets().sample(dice, due),
                    };
                    battle.fire(&aimed).unwrap();
                }
                review_first_seat(battle, seed)
            });
            let games: Vec<Vec<ReviewedShot>> = games.collect();
            let mean = |figure: &dyn Fn(&[ReviewedShot]) -> f64| {
                games.iter().map(|game| figure(game)).sum::<f64>() / GAMES as f64
            };
            let error = (mean(&|game| luck(game).powi(2)) / GAMES as f64).sqrt();
            assert!(
                mean(&luck).abs() < 3.0 * error,
                "{level:?} {turn:?}: {} ± {error}",
                mean(&luck)
            );
            assert!(level != Some(OpponentLevel::Admiral) || games.iter().flatten().all(|shot| shot.mistake.is_none()));
            mean(&accuracy)
        });
        assert!(accuracies.is_sorted(), "{turn:?}: {accuracies:?}");
    }
}

#[test]
fn where_every_square_is_alike_every_shot_is_the_best() {
    for size in ["10x10", "20x20"] {
        let rules = BattleRules {
            fleet_rules: parse_fleet_rules(&format!("{size} {}", ["1"; 30].join(","))),
            turn: TurnRule::Single,
        };
        let dice = &mut seeded_rng(1);
        let fleets = [(); 2].map(|()| Fleet::random(&rules.fleet_rules, dice).unwrap());
        let mut duel = BattleWithFleets {
            battle: Battle::new(rules),
            fleets,
        };
        for _ in 0..60 {
            let aimed = duel.hit_miss(duel.seat_to_move()).legal_targets().sample(dice, 1);
            duel.fire(&aimed).unwrap();
        }
        assert!((accuracy(&review_first_seat(duel, 1)) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn no_shot_is_a_mistake_on_rough_odds() {
    let intel = Intel::new(&parse_fleet_rules("10x10 5,4,3,3,2"));
    let (aimed, likeliest) = (squares("J10"), squares("E5")[0]);
    let is_a_mistake = |error| {
        let odds = Odds {
            basis: OddsMethod::Sampled { fleets: 1000, error },
            ..Odds::compute(&intel).unwrap()
        };
        mistake::MistakeDetector::new(&intel, &odds, &aimed, Seed(0))
            .find_mistake(aimed[0], likeliest, likeliest)
            .is_some()
    };
    assert_eq!([0.004, 0.01].map(is_a_mistake), [true, false]);
}

#[test]
fn a_hint_has_a_reason_that_is_true_and_is_never_called_a_mistake() {
    let (waters, mut reasons) = (parse_fleet_rules("9x9 4,3,3,2"), Vec::new());
    for seed in 0..25 {
        let (fleet, mut intel) = (
            Fleet::random(&waters, &mut seeded_rng(seed)).unwrap(),
            Intel::new(&waters),
        );
        while !intel.lengths_afloat().is_empty() {
            let (hint, odds) = (
                hints::suggest_shots(&intel, 1, Seed(seed)).unwrap(),
                Odds::compute(&intel).unwrap(),
            );
            let square = hint.squares[0].0;
            let is_reached = odds
                .berths
                .iter()
                .any(|&(berth, _)| berth.covers(square) && intel.covers_a_wound(berth));
            assert!(hint.reason != hints::HintReason::WithinReach || is_reached);
            let likeliest = intel
                .legal_targets()
                .max_by(|&a, &b| odds.chance[a].total_cmp(&odds.chance[b]))
                .unwrap();
            let mistake = mistake::MistakeDetector::new(&intel, &odds, &[square], Seed(seed))
                .find_mistake(square, likeliest, likeliest);
            assert_eq!(mistake, None);
            reasons.push(hint.reason);
            fleet.receive_shot(square, &mut intel);
        }
    }
    assert!(reasons.contains(&hints::HintReason::WithinReach));
}

#[test]
fn a_second_try_is_the_best_only_if_no_free_square_is_likelier() {
    use super::retry::{MistakeRetry, RetryRating};
    use crate::analysis::self_play::simulate_battle;
    use crate::rules::options::BattleRules;
    let mut judged = 0;
    for (seed, turn) in (0..12)
        .map(Seed)
        .zip([TurnRule::Single, TurnRule::Salvo].into_iter().cycle())
    {
        let (battle, _) = simulate_battle(
            &BattleRules {
                fleet_rules: crate::testing::parse_fleet_rules("7x7 4,3,2"),
                turn,
            },
            [OpponentLevel::Cadet; 2],
            seed,
        )
        .unwrap();
        let subject = ReviewInput {
            battle: battle.clone(),
            seat: Seat::First,
            target: None,
            seed,
            is_admiral: false,
        };
        for retry in subject
            .review_shots()
            .filter_map(|shot| MistakeRetry::from_shot(&shot, &battle))
        {
            let merit = |square| retry.rate_attempt(square).map(|attempt| attempt.rating);
            assert_eq!(
                [retry.reviewed_shot.shot.square, retry.mistake.better].map(merit),
                [Ok(RetryRating::Poor), Ok(RetryRating::Best)]
            );
            assert!(retry.other_salvo_squares.iter().all(|&kept| merit(kept).is_err()));
            let attempts: Vec<_> = retry
                .reviewed_shot
                .outlook
                .intel
                .legal_targets()
                .flat_map(|at| retry.rate_attempt(at))
                .collect();
            let highest = attempts
                .iter()
                .map(|attempt| hints::rounded_percent(attempt.chance))
                .max()
                .unwrap();
            for attempt in attempts {
                assert_eq!(
                    attempt.rating == RetryRating::Best,
                    hints::rounded_percent(attempt.chance) == highest,
                    "{attempt:?}"
                );
            }
            judged += 1;
        }
    }
    assert!(judged > 10);
}

#[test]
fn a_shot_of_a_salvo_is_shown_any_free_square_that_was_likelier() {
    use crate::analysis::self_play::simulate_battle;
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("7x7 4,3,2"),
        turn: TurnRule::Salvo,
    };
    for seed in (0..10).map(Seed) {
        let (battle, _) = simulate_battle(&rules, [OpponentLevel::Lieutenant; 2], seed).unwrap();
        for reviewed in (ReviewInput {
            battle: battle.clone(),
            seat: Seat::First,
            target: None,
            seed,
            is_admiral: false,
        })
        .review_shots()
        {
            let own = battle.volleys().iter().filter(|volley| volley.by == Seat::First);
            let aimed = own
                .map(|volley| &volley.squares)
                .find(|squares| squares.contains(&reviewed.shot.square))
                .unwrap();
            let chance = |square: Square| reviewed.outlook.chance[square];
            let free = reviewed
                .outlook
                .intel
                .legal_targets()
                .filter(|square| !aimed.contains(square));
            let highest = free.map(chance).fold(reviewed.chance(), f64::max);
            assert!((reviewed.likelier.map_or(reviewed.chance(), chance) - highest).abs() < 1e-9);
        }
    }
}

#[test]
fn each_opponent_has_the_same_accuracy_under_any_rules() {
    use crate::analysis::self_play::simulate_battle;
    // The second is a small Russian game, in which the Admiral passes over the likeliest squares to look for short ships.
    for (options, turn) in [("7x7 4,3,2", TurnRule::Salvo), ("7x7 3,2,1,1 apart", TurnRule::Extra)] {
        let rules = BattleRules {
            fleet_rules: parse_fleet_rules(options),
            turn,
        };
        for (level, expected) in OpponentLevel::ALL.into_iter().zip(ACCURACY_BY_LEVEL) {
            let mut shots = Vec::new();
            for seed in (0..60).map(Seed) {
                let (battle, _) = simulate_battle(&rules, [level, OpponentLevel::Cadet], seed).unwrap();
                shots.extend(
                    ReviewInput {
                        battle,
                        seat: Seat::First,
                        target: None,
                        seed,
                        is_admiral: false,
                    }
                    .review_shots(),
                );
            }
            assert!(
                (accuracy(&shots) - expected).abs() < 0.03,
                "{level:?} in {rules}: {}",
                accuracy(&shots)
            );
        }
    }
}
