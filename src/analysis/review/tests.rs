use super::*;
use crate::analysis::coach;
use crate::rules::options::{BattleRules, TurnRule};
use crate::strategy::odds::Basis;
use crate::testing::{Duel, battle, dice, squares, waters};
use rand::seq::IteratorRandom;

fn review(Duel { battle, .. }: Duel, seed: u64) -> Vec<ReviewedShot> {
    Subject { battle, seat: Seat::First, target: None, seed: Seed(seed), is_admiral: false }.shots().collect()
}

/// The first seat fires these, and the second answers from the bottom right corner.
fn scripted(options: &str, berths: &str, shots: &str) -> Vec<ReviewedShot> {
    let mut battle = battle(options, TurnRule::Single, berths);
    for square in squares(shots) {
        battle.fire(&[square]).unwrap();
        let reply = battle.hit_miss(Seat::Second).targets().last().unwrap();
        _ = battle.fire(&[reply]);
    }
    review(battle, 0)
}

#[test]
fn the_numbers_can_be_checked_by_hand() {
    // One ship of 5 on 5×5 has ten berths, two over each square. A hit on A1 leaves two, and a second hit leaves one.
    let shots = scripted("5x5 5", "A1-E1", "A1 B1 C1 D1 E1");
    assert_eq!(shots.iter().map(ReviewedShot::chance).collect::<Vec<_>>(), [0.2, 0.5, 1.0, 1.0, 1.0]);
    assert_eq!((coach::percent(accuracy(&shots)), rounded_luck(&shots)), (100, 1.3));

    // Wasting a shot where the best was a half adds a half to the best chances only.
    let shots = scripted("5x5 5", "A1-E1", "A1 C3 B1 C1 D1 E1");
    let Grade { taken, best, .. } = shots.iter().map(Grade::of).fold(Grade::default(), Add::add);
    assert!((taken - 3.7).abs() < 1e-12 && (best - 4.2).abs() < 1e-12);
    assert_eq!(rounded_luck(&shots), 1.3);
}

#[test]
fn each_kind_of_mistake_is_named() {
    let last_fault = |shots| {
        scripted("10x10 5,4,3,3,2", "C5-G5 A8-D8 J1-J3 H1-H3 E2-F2", shots)
            .pop()
            .unwrap()
            .mistake
            .map(|mistake| mistake.fault)
    };
    assert_eq!(last_fault("A2 B1 A1"), Some(Fault::NoShipFits));
    assert_eq!(last_fault("D5 E5 E6"), Some(Fault::OffTheLine));
    assert_eq!(last_fault("D5 J10"), Some(Fault::LeftWounded));
    assert_eq!(last_fault("J10"), Some(Fault::LongShot));
    assert_eq!(last_fault("E5"), None);
}

#[test]
fn luck_averages_zero_and_accuracy_ranks_the_players() {
    const GAMES: u64 = 250;
    for turn in [TurnRule::Single, TurnRule::Salvo] {
        let rules = BattleRules { waters: waters("7x7 4,3,2"), turn };
        let accuracies = [None, Some(Level::Cadet), Some(Level::Lieutenant), Some(Level::Admiral)].map(|level| {
            let games = (0..GAMES).map(|seed| {
                let dice = &mut dice(seed);
                let mut battle = Duel {
                    battle: Battle::new(rules.clone()),
                    fleets: [(); 2].map(|()| Fleet::random(&rules.waters, dice).unwrap()),
                };
                while battle.check_for_win().is_none() {
                    let (intel, due) = (battle.hit_miss(battle.turn()), battle.shots_due());
                    let aimed = match level.filter(|_| battle.turn() == Seat::First) {
                        Some(level) => Gunner::new(level, Seed(seed)).aim(intel, due),
                        None => intel.targets().sample(dice, due),
                    };
                    battle.fire(&aimed).unwrap();
                }
                review(battle, seed)
            });
            let games: Vec<Vec<ReviewedShot>> = games.collect();
            let mean = |figure: &dyn Fn(&[ReviewedShot]) -> f64| {
                games.iter().map(|game| figure(game)).sum::<f64>() / GAMES as f64
            };
            let error = (mean(&|game| luck(game).powi(2)) / GAMES as f64).sqrt();
            assert!(mean(&luck).abs() < 3.0 * error, "{level:?} {turn:?}: {} ± {error}", mean(&luck));
            assert!(level != Some(Level::Admiral) || games.iter().flatten().all(|shot| shot.mistake.is_none()));
            mean(&accuracy)
        });
        assert!(accuracies.is_sorted(), "{turn:?}: {accuracies:?}");
    }
}

#[test]
fn where_every_square_is_alike_every_shot_is_the_best() {
    for size in ["10x10", "20x20"] {
        let rules = BattleRules { waters: waters(&format!("{size} {}", ["1"; 30].join(","))), turn: TurnRule::Single };
        let dice = &mut dice(1);
        let fleets = [(); 2].map(|()| Fleet::random(&rules.waters, dice).unwrap());
        let mut duel = Duel { battle: Battle::new(rules), fleets };
        for _ in 0..60 {
            let aimed = duel.hit_miss(duel.turn()).targets().sample(dice, 1);
            duel.fire(&aimed).unwrap();
        }
        assert!((accuracy(&review(duel, 1)) - 1.0).abs() < 1e-9);
    }
}

#[test]
fn no_shot_is_a_mistake_on_rough_odds() {
    let intel = Intel::new(&waters("10x10 5,4,3,3,2"));
    let (aimed, likeliest) = (squares("J10"), squares("E5")[0]);
    let is_a_mistake = |error| {
        let odds = Odds { basis: Basis::Sampled { fleets: 1000, error }, ..Odds::of(&intel).unwrap() };
        mistake::Judge::new(&intel, &odds, &aimed, Seed(0)).mistake(aimed[0], likeliest, likeliest).is_some()
    };
    assert_eq!([0.004, 0.01].map(is_a_mistake), [true, false]);
}

#[test]
fn a_hint_has_a_reason_that_is_true_and_is_never_called_a_mistake() {
    let (waters, mut reasons) = (waters("9x9 4,3,3,2"), Vec::new());
    for seed in 0..25 {
        let (fleet, mut intel) = (Fleet::random(&waters, &mut dice(seed)).unwrap(), Intel::new(&waters));
        while !intel.afloat().is_empty() {
            let (hint, odds) = (coach::hint(&intel, 1, Seed(seed)).unwrap(), Odds::of(&intel).unwrap());
            let square = hint.squares[0].0;
            let is_reached = odds.berths.iter().any(|&(berth, _)| berth.covers(square) && intel.covers_a_wound(berth));
            assert!(hint.reason != coach::Reason::WithinReach || is_reached);
            let likeliest = intel.targets().max_by(|&a, &b| odds.chance[a].total_cmp(&odds.chance[b])).unwrap();
            let mistake =
                mistake::Judge::new(&intel, &odds, &[square], Seed(seed)).mistake(square, likeliest, likeliest);
            assert_eq!(mistake, None);
            reasons.push(hint.reason);
            fleet.take_shot(square, &mut intel);
        }
    }
    assert!(reasons.contains(&coach::Reason::WithinReach));
}

#[test]
fn a_second_try_is_the_best_only_if_no_free_square_is_likelier() {
    use super::retry::{Merit, Retry};
    use crate::analysis::sparring::spar;
    use crate::rules::options::BattleRules;
    let mut judged = 0;
    for (seed, turn) in (0..12).map(Seed).zip([TurnRule::Single, TurnRule::Salvo].into_iter().cycle()) {
        let (battle, _) =
            spar(&BattleRules { waters: crate::testing::waters("7x7 4,3,2"), turn }, [Level::Cadet; 2], seed).unwrap();
        let subject = Subject { battle: battle.clone(), seat: Seat::First, target: None, seed, is_admiral: false };
        for retry in subject.shots().filter_map(|shot| Retry::of(&shot, &battle)) {
            let merit = |square| retry.judge(square).map(|attempt| attempt.merit);
            assert_eq!(
                [retry.reviewed.shot.square, retry.mistake.better].map(merit),
                [Ok(Merit::Poor), Ok(Merit::Best)]
            );
            assert!(retry.kept.iter().all(|&kept| merit(kept).is_err()));
            let attempts: Vec<_> = retry.reviewed.outlook.intel.targets().flat_map(|at| retry.judge(at)).collect();
            let highest = attempts.iter().map(|attempt| coach::percent(attempt.chance)).max().unwrap();
            for attempt in attempts {
                assert_eq!(attempt.merit == Merit::Best, coach::percent(attempt.chance) == highest, "{attempt:?}");
            }
            judged += 1;
        }
    }
    assert!(judged > 10);
}

#[test]
fn a_shot_of_a_salvo_is_shown_any_free_square_that_was_likelier() {
    use crate::analysis::sparring::spar;
    let rules = BattleRules { waters: waters("7x7 4,3,2"), turn: TurnRule::Salvo };
    for seed in (0..10).map(Seed) {
        let (battle, _) = spar(&rules, [Level::Lieutenant; 2], seed).unwrap();
        for reviewed in
            (Subject { battle: battle.clone(), seat: Seat::First, target: None, seed, is_admiral: false }).shots()
        {
            let own = battle.volleys().iter().filter(|volley| volley.by == Seat::First);
            let aimed =
                own.map(|volley| &volley.squares).find(|squares| squares.contains(&reviewed.shot.square)).unwrap();
            let chance = |square: Square| reviewed.outlook.chance[square];
            let free = reviewed.outlook.intel.targets().filter(|square| !aimed.contains(square));
            let highest = free.map(chance).fold(reviewed.chance(), f64::max);
            assert!((reviewed.likelier.map_or(reviewed.chance(), chance) - highest).abs() < 1e-9);
        }
    }
}

#[test]
fn each_opponent_has_the_same_accuracy_under_any_rules() {
    use crate::analysis::sparring::spar;
    // The second is a small Russian game, in which the Admiral passes over the likeliest squares to look for short ships.
    for (options, turn) in [("7x7 4,3,2", TurnRule::Salvo), ("7x7 3,2,1,1 apart", TurnRule::Extra)] {
        let rules = BattleRules { waters: waters(options), turn };
        for (level, expected) in Level::ALL.into_iter().zip(OPPONENTS_ACCURACY) {
            let mut shots = Vec::new();
            for seed in (0..60).map(Seed) {
                let (battle, _) = spar(&rules, [level, Level::Cadet], seed).unwrap();
                shots.extend(Subject { battle, seat: Seat::First, target: None, seed, is_admiral: false }.shots());
            }
            assert!((accuracy(&shots) - expected).abs() < 0.03, "{level:?} in {rules}: {}", accuracy(&shots));
        }
    }
}
