//! Tests of the odds: against known counts, against brute force, and of each method against the others.

use super::mcmc::StoppingRule;
use super::methods::{DEFAULT_STOPPING_RULE, FINAL_SAMPLING_WORK};
use super::*;
use crate::rules::answer::Answer;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::options::FleetRules;
use crate::rules::rng::Seed;
use crate::strategy::{ComputerShooter, OpponentLevel};
use crate::testing::{parse_fleet_rules, random_intel, seeded_rng, squares};
use std::collections::BTreeSet;

/// Lets the chains run for as long as they are ever allowed to.
const RUN_UNTIL_CONVERGED: StoppingRule = StoppingRule {
    max_work: FINAL_SAMPLING_WORK,
    ..DEFAULT_STOPPING_RULE
};
/// Stops the chains as soon as they have the least number of samples, which may be at once if enough were kept.
const STOP_AT_MIN_SAMPLES: StoppingRule = StoppingRule {
    max_work: 0,
    ..DEFAULT_STOPPING_RULE
};

/// The position before the first shot, for rules such as `10x10 5,4,3 apart`.
fn opening_position(rules_text: &str) -> Intel {
    Intel::new(&parse_fleet_rules(rules_text))
}

/// The position in which the only shots so far are these hits.
fn position_with_wounds(rules_text: &str, wounds: &str) -> Intel {
    let mut intel = opening_position(rules_text);
    for square in squares(wounds) {
        intel.record_answer(square, Answer::Hit);
    }
    intel
}

/// The lengths of `count` ships of one length, such as `2,2,2`.
fn repeated_lengths(count: usize, length: u8) -> String {
    vec![length.to_string(); count].join(",")
}

/// Every legal fleet, found by trying every placement for every ship. Ships of the same length are told apart.
fn all_legal_fleets(fleet_rules: &FleetRules) -> Vec<Vec<Placement>> {
    let mut fleets: Vec<Vec<Placement>> = vec![Vec::new()];
    for &length in fleet_rules.lengths.iter() {
        let mut longer_fleets = Vec::new();
        for fleet in &fleets {
            for placement in Placement::all(fleet_rules.size, length) {
                let is_clear_of = |other: &Placement| other.gap_to(placement) > fleet_rules.spacing.padding();
                if fleet.iter().all(is_clear_of) {
                    longer_fleets.push([fleet.as_slice(), &[placement]].concat());
                }
            }
        }
        fleets = longer_fleets;
    }
    fleets
}

/// Every consistent fleet, found by firing the same shots at every legal fleet and comparing the marks.
fn brute_force(fleet_rules: &FleetRules, intel: &Intel) -> BTreeSet<Vec<Placement>> {
    let was_fired_at = |&square: &Square| !matches!(intel.marks()[square], SquareMark::Unknown | SquareMark::Empty);
    let shots: Vec<Square> = intel.size().squares().filter(was_fired_at).collect();

    let mut consistent_fleets = BTreeSet::new();
    for mut placements in all_legal_fleets(fleet_rules) {
        let fleet = Fleet::new(fleet_rules, &placements).unwrap();
        let mut replayed = Intel::new(fleet_rules);
        for &square in &shots {
            fleet.receive_shot(square, &mut replayed);
        }

        if replayed.marks() == intel.marks() && intel.sunk_ships().iter().all(|ship| placements.contains(ship)) {
            // Sorting makes one entry of the fleets that differ only by swapping ships of the same length.
            placements.sort();
            consistent_fleets.insert(placements);
        }
    }
    consistent_fleets
}

fn assert_exact_methods_agree(intel: &Intel) {
    let candidates = CandidatePlacements::new(intel).unwrap();
    let swept = sweep::count_fleets(&candidates, FULL_BUDGET.sweep_steps);
    let swept = swept.unwrap().unwrap();
    let enumerated = few_ships::count_fleets(&candidates, FULL_BUDGET.enumeration_work);
    let enumerated = enumerated.unwrap().unwrap();

    assert_eq!(swept.method, enumerated.method);
    for (by_sweep, by_enumeration) in swept.probabilities.iter().zip(enumerated.probabilities) {
        assert!((by_sweep - by_enumeration).abs() < 1e-12);
    }
}

/// The odds by sampling alone, even where a count would be quick.
fn estimate_by_sampling(intel: &Intel, sample_pool: &mut SamplePool, stopping_rule: StoppingRule) -> Odds {
    let odds = Odds::compute_with(intel, |position, candidates| {
        let estimate = sample_pool.estimate(candidates, position.symmetry, stopping_rule);
        estimate.ok_or(NoConsistentFleetError)
    });
    odds.unwrap()
}

/// The largest difference between these odds and the exact ones, on any square that may be fired at.
fn max_error(intel: &Intel, odds: &Odds) -> f64 {
    let exact = Odds::count_exactly(intel, FULL_BUDGET.sweep_steps).unwrap();
    intel
        .legal_targets()
        .map(|square| (odds.chance[square] - exact.chance[square]).abs())
        .fold(0.0, f64::max)
}

#[test]
fn the_classic_openings_have_their_known_counts() {
    // Each case has the rules, the number of fleets, and where known the numbers that cover A1 and E5.
    let cases: [(&str, u128, &[f64]); 3] = [
        ("10x10 5,4,3,3,2", 15_046_987_768, &[1_203_741_932.0, 3_214_027_020.0]),
        ("10x10 5,4,3,3,2 apart", 1_925_751_392, &[229_713_268.0, 331_435_930.0]),
        ("12x10 5,4,3,3,2", 50_916_393_352, &[]),
    ];
    for (rules_text, fleet_count, covering_counts) in cases {
        let odds = Odds::compute(&opening_position(rules_text)).unwrap();
        assert_eq!(odds.method, OddsMethod::Exact(fleet_count.into()));
        for (square, &covering_count) in squares("A1 E5").into_iter().zip(covering_counts) {
            assert_eq!((odds.chance[square] * fleet_count as f64).round(), covering_count);
        }
    }
}

#[test]
fn both_exact_methods_agree_with_brute_force() {
    let rules_texts = [
        "5x5 4,3,2",
        "5x6 3,3,1 apart",
        "5x5 5,5,4,4",
        "7x5 2,2",
        "5x5 5,4,3,1 apart",
    ];
    for (seed, rules_text) in (0..40).zip(rules_texts.iter().cycle()) {
        let fleet_rules = parse_fleet_rules(rules_text);
        let shots = seed as usize % 13;
        let intel = random_intel(&fleet_rules, shots, &mut seeded_rng(seed));
        let fleets = brute_force(&fleet_rules, &intel);
        let odds = Odds::compute(&intel).unwrap();

        let fleet_count = FleetCount::from(fleets.len() as u128);
        assert_eq!(odds.method, OddsMethod::Exact(fleet_count), "{rules_text} {seed}");
        for square in fleet_rules.size.squares() {
            let covering_count = fleets
                .iter()
                .filter(|fleet| fleet.iter().any(|ship| ship.covers(square)))
                .count();
            let true_chance = covering_count as f64 / fleets.len() as f64;
            assert!((odds.chance[square] - true_chance).abs() < 1e-9);
        }
        assert_exact_methods_agree(&intel);
    }
}

#[test]
fn the_exact_methods_agree_when_many_ships_have_the_same_length() {
    let fleet_rules = parse_fleet_rules("6x5 3,2,2,2,2,2");
    for seed in 0..12 {
        let shots = 3 + seed as usize;
        assert_exact_methods_agree(&random_intel(&fleet_rules, shots, &mut seeded_rng(seed)));
    }
}

#[test]
fn the_classic_fleet_is_exact_on_twelve_by_ten_in_its_hardest_positions() {
    for rules_text in ["12x10 5,4,3,3,2", "12x10 5,4,3,3,2 apart"] {
        let mut intel = opening_position(rules_text);
        for wound in squares("D4 I7 I3 C8 F6") {
            assert!(Odds::compute(&intel).unwrap().is_exact());
            intel.record_answer(wound, Answer::Hit);
        }
        assert!(Odds::compute(&intel).unwrap().is_exact());
    }
}

#[test]
fn sampling_stays_close_to_exact_counts_on_sparse_and_dense_boards() {
    let rules_texts = [
        "10x10 5,4,3,3,2".to_string(),
        "14x14 5,4,3,3 apart".to_string(),
        "26x20 9,4,2".to_string(),
        "7x7 3,3,2,2,2,1,1,1 apart".to_string(),
        format!("8x8 {} apart", repeated_lengths(10, 2)),
        format!("6x6 4,3,3,{}", repeated_lengths(8, 2)),
    ];
    for rules_text in rules_texts {
        for shots in [1, 5, 11] {
            let intel = random_intel(&parse_fleet_rules(&rules_text), shots, &mut seeded_rng(shots as u64));
            let odds = estimate_by_sampling(&intel, &mut SamplePool::default(), RUN_UNTIL_CONVERGED);
            assert_eq!(
                odds.precision(),
                OddsPrecision::Estimated,
                "{rules_text}, {shots} shots"
            );
            assert!(max_error(&intel, &odds) < 0.02, "{rules_text}, {shots} shots");
        }
    }
}

#[test]
fn sampling_stays_close_to_exact_counts_with_lines_and_blocks_of_wounds() {
    for wounds in [
        "E5 F5",
        "C1 C2 C3 C4",
        "E5 F5 E6 F6",
        "B2 D2 C3 H8 H9",
        "D4 E4 F4 D5 E5 F5 D6 E6 F6",
    ] {
        let intel = position_with_wounds("10x10 5,4,4,3,2", wounds);
        let odds = estimate_by_sampling(&intel, &mut SamplePool::default(), RUN_UNTIL_CONVERGED);
        assert!(max_error(&intel, &odds) < 0.02, "{wounds}");
    }
}

#[test]
fn samples_reused_through_a_game_keep_the_odds_right_and_save_work() {
    let fleet_rules = parse_fleet_rules("9x8 4,3,3,2,2");
    let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(3)).unwrap();
    let shooter = ComputerShooter::new(OpponentLevel::Lieutenant, Seed(3));
    let mut intel = Intel::new(&fleet_rules);
    let mut sample_pool = SamplePool::default();

    let mut turns = 0;
    let mut turns_with_many_kept = 0;
    while !intel.lengths_afloat().is_empty() {
        // With no work allowed, the chains stop with the samples that they have kept, if those are enough.
        let from_kept_samples = estimate_by_sampling(&intel, &mut sample_pool, STOP_AT_MIN_SAMPLES);
        if let OddsMethod::Sampled { fleets, .. } = from_kept_samples.method
            && fleets >= 2000
        {
            turns_with_many_kept += 1;
        }

        let odds = estimate_by_sampling(&intel, &mut sample_pool, RUN_UNTIL_CONVERGED);
        assert!(max_error(&intel, &odds) < 0.02);

        let shot = shooter.choose_volley(&intel, 1)[0];
        fleet.receive_shot(shot, &mut intel);
        turns += 1;
    }
    assert!(4 * turns_with_many_kept > turns, "{turns_with_many_kept} of {turns}");
}

#[test]
fn samples_reused_on_a_large_board_keep_the_odds_right() {
    for rules_text in ["17x17 5,4,3,2", "18x16 6,5,4,3 apart"] {
        let fleet_rules = parse_fleet_rules(rules_text);
        let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(2)).unwrap();
        let shooter = ComputerShooter::new(OpponentLevel::Cadet, Seed(2));
        let mut intel = Intel::new(&fleet_rules);
        let mut sample_pool = SamplePool::default();

        while !intel.lengths_afloat().is_empty() {
            let odds = estimate_by_sampling(&intel, &mut sample_pool, RUN_UNTIL_CONVERGED);
            assert!(max_error(&intel, &odds) < 0.02, "{rules_text}");
            for shot in shooter.choose_volley(&intel, 4) {
                fleet.receive_shot(shot, &mut intel);
            }
        }
    }
}

#[test]
fn sixteen_ships_of_two_apart_have_their_known_odds() {
    let intel = opening_position(&format!("10x10 {} apart", repeated_lengths(16, 2)));
    let counted = Odds::compute_for(&intel, OddsPurpose::ExactCount).unwrap();
    assert_eq!(counted.method, OddsMethod::Exact(60_317_571_980.into()));

    let odds = Odds::compute(&intel).unwrap();
    for square in squares("J7 A7 J4 G10") {
        assert!((odds.chance[square] - 0.474).abs() < 0.01);
    }
}

#[track_caller]
fn assert_same_estimate(intel: &Intel, symmetric_squares: &str) {
    let odds = Odds::compute(intel).unwrap();
    assert!(!odds.is_exact());
    let symmetric_squares = squares(symmetric_squares);
    for &square in &symmetric_squares {
        assert_eq!(odds.chance[square], odds.chance[symmetric_squares[0]]);
    }
}

#[test]
fn squares_that_are_alike_by_symmetry_get_the_same_estimate() {
    let mut intel = opening_position("15x15 6,5,5,4,4,3,3,3,2,2");
    assert_same_estimate(&intel, "B5 N5 B11 E2 K14");

    intel.record_answer(squares("H8")[0], Answer::Hit);
    assert_same_estimate(&intel, "H7 G8 I8 H9");

    intel.record_answer(squares("C3")[0], Answer::Miss);
    assert_same_estimate(&intel, "A2 B1");
}

#[test]
fn more_fleets_than_an_integer_holds_are_counted() {
    let intel = opening_position(&format!("26x26 {}", repeated_lengths(30, 1)));
    let odds = Odds::compute(&intel).unwrap();
    let OddsMethod::Exact(fleet_count) = odds.method else {
        panic!("{:?}", odds.method)
    };

    // 676 choose 30.
    assert_eq!(
        fleet_count.to_string(),
        "15528156607113028608726381367486262166115310319047760"
    );
    for (_, chance) in odds.chance.iter() {
        assert!((chance - 30.0 / 676.0).abs() < 1e-12);
    }
}

#[test]
fn an_estimate_that_is_stopped_before_it_converges_is_rough() {
    let fleet_rules = parse_fleet_rules(&format!("10x10 {}", repeated_lengths(18, 4)));
    let intel = random_intel(&fleet_rules, 3, &mut seeded_rng(1));
    let odds = estimate_by_sampling(&intel, &mut SamplePool::default(), STOP_AT_MIN_SAMPLES);
    assert_eq!(odds.precision(), OddsPrecision::Rough);
}

#[test]
fn the_estimate_for_the_russian_fleet_matches_its_known_counts() {
    const FLEET_COUNT: f64 = 1_855_545_978_831_780.0;
    let covering_counts = [438_487_728_189_216.0, 338_709_200_686_772.0];

    let odds = Odds::compute(&opening_position("10x10 4,3,3,2,2,2,1,1,1,1 apart")).unwrap();
    assert!(!odds.is_exact());
    for (square, covering_count) in squares("A1 E5").into_iter().zip(covering_counts) {
        let error = odds.chance[square] - covering_count / FLEET_COUNT;
        assert!(error.abs() < 0.01);
    }
}

#[test]
fn a_full_board_is_counted_exactly() {
    let intel = opening_position(&format!("10x10 {}", repeated_lengths(20, 5)));
    let odds = Odds::compute(&intel).unwrap();
    assert!(odds.is_exact());
    for (_, chance) in odds.chance.iter() {
        assert!((chance - 1.0).abs() < 1e-9);
    }
}

#[test]
fn answers_that_no_fleet_could_give_are_an_error() {
    assert_eq!(
        Odds::compute(&position_with_wounds("5x5 2", "A1 A2")),
        Err(NoConsistentFleetError),
        "a ship wholly on hits would have been sunk"
    );
    assert_eq!(
        check_consistent(&position_with_wounds("5x5 3,3 apart", "B2 C3")),
        Err(NoConsistentFleetError),
        "ships that lie apart cannot meet at a corner"
    );
}
