use super::mcmc::StoppingRule;
use super::methods::{DEFAULT_STOPPING_RULE, FINAL_SAMPLING_WORK};
use super::*;
use crate::rules::answer::Answer;
use crate::rules::fleet::Fleet;
use crate::rules::options::FleetRules;
use crate::rules::rng::Seed;
use crate::strategy::{ComputerShooter, OpponentLevel};
use crate::testing::{parse_fleet_rules, random_intel, seeded_rng, squares};
use std::collections::BTreeSet;

/// Tries every berth for every ship, and keeps the fleets that would have given the same marks.
fn brute_force(waters: &FleetRules, intel: &Intel) -> BTreeSet<Vec<Placement>> {
    let mut fleets = vec![Vec::new()];
    for &length in waters.lengths.iter() {
        let extend = |fleet: Vec<Placement>| {
            Placement::all(waters.size, length).map(move |berth| [&fleet[..], &[berth]].concat())
        };
        let legal = |fleet: &Vec<Placement>| {
            fleet
                .iter()
                .rev()
                .skip(1)
                .all(|other| other.gap_to(fleet[fleet.len() - 1]) > waters.spacing.padding())
        };
        fleets = fleets.into_iter().flat_map(extend).filter(legal).collect();
    }
    let fired: Vec<Square> = intel
        .marks()
        .iter()
        .filter(|(_, mark)| !matches!(mark, SquareMark::Unknown | SquareMark::Empty))
        .map(|(at, _)| at)
        .collect();
    fleets.retain(|berths| {
        let (fleet, mut told) = (Fleet::new(waters, berths).unwrap(), Intel::new(waters));
        fired
            .iter()
            .for_each(|&square| _ = fleet.receive_shot(square, &mut told));
        told.marks() == intel.marks() && intel.sunk_ships().iter().all(|wreck| berths.contains(wreck))
    });
    fleets.iter_mut().for_each(|berths| berths.sort());
    fleets.into_iter().collect()
}

fn assert_exact_methods_agree(intel: &Intel) {
    let candidates = CandidatePlacements::new(intel).unwrap();
    let swept = sweep::count_fleets(&candidates, FULL_BUDGET.sweep_steps)
        .unwrap()
        .unwrap();
    let listed = few_ships::count_fleets(&candidates, FULL_BUDGET.enumeration_work)
        .unwrap()
        .unwrap();
    assert_eq!(swept.method, listed.method);
    assert!(
        swept
            .probabilities
            .iter()
            .zip(listed.probabilities)
            .all(|(swept, listed)| (swept - listed).abs() < 1e-12)
    );
}

/// By the chains alone, even where a count would be quick.
fn estimate_by_sampling(intel: &Intel, trail: &mut SamplePool) -> Odds {
    let goal = StoppingRule {
        max_work: FINAL_SAMPLING_WORK,
        ..DEFAULT_STOPPING_RULE
    };
    Odds::compute_with(intel, |_, candidates, mirror| {
        trail.estimate(candidates, mirror, goal).ok_or(NoConsistentFleetError)
    })
    .unwrap()
}

fn max_error(intel: &Intel, odds: &Odds) -> f64 {
    let truth = Odds::count_exactly(intel, FULL_BUDGET.sweep_steps).unwrap();
    intel
        .legal_targets()
        .map(|square| (odds.chance[square] - truth.chance[square]).abs())
        .fold(0.0, f64::max)
}

fn repeated_lengths(count: usize, length: u8) -> String {
    vec![length.to_string(); count].join(",")
}

#[test]
fn known_counts_are_met() {
    for (options, fleets, covering) in [
        (
            "10x10 5,4,3,3,2",
            15_046_987_768,
            &[1_203_741_932.0, 3_214_027_020.0][..],
        ),
        ("10x10 5,4,3,3,2 apart", 1_925_751_392, &[229_713_268.0, 331_435_930.0]),
        ("12x10 5,4,3,3,2", 50_916_393_352, &[]),
    ] {
        let odds = Odds::compute(&Intel::new(&parse_fleet_rules(options))).unwrap();
        assert_eq!(odds.basis, OddsMethod::Exact(fleets.into()));
        for (square, &covering) in squares("A1 E5").into_iter().zip(covering) {
            assert_eq!((odds.chance[square] * fleets as f64).round(), covering);
        }
    }
}

#[test]
fn both_exact_methods_agree_with_brute_force() {
    for (seed, options) in (0..40).zip(
        [
            "5x5 4,3,2",
            "5x6 3,3,1 apart",
            "5x5 5,5,4,4",
            "7x5 2,2",
            "5x5 5,4,3,1 apart",
        ]
        .iter()
        .cycle(),
    ) {
        let waters = parse_fleet_rules(options);
        let intel = random_intel(&waters, seed as usize % 13, &mut seeded_rng(seed));
        let (truth, odds) = (brute_force(&waters, &intel), Odds::compute(&intel).unwrap());
        assert_eq!(
            odds.basis,
            OddsMethod::Exact((truth.len() as u128).into()),
            "{options} {seed}"
        );
        for square in waters.size.squares() {
            let covering = truth
                .iter()
                .filter(|fleet| fleet.iter().any(|berth| berth.covers(square)))
                .count();
            assert!((odds.chance[square] - covering as f64 / truth.len() as f64).abs() < 1e-9);
        }
        assert_exact_methods_agree(&intel);
    }
}

#[test]
fn the_exact_methods_agree_on_many_sisters() {
    for seed in 0..12 {
        let intel = random_intel(
            &parse_fleet_rules("6x5 3,2,2,2,2,2"),
            3 + seed as usize,
            &mut seeded_rng(seed),
        );
        assert_exact_methods_agree(&intel);
    }
}

#[test]
fn the_classic_fleet_is_exact_on_twelve_by_ten_in_its_hardest_positions() {
    for options in ["12x10 5,4,3,3,2", "12x10 5,4,3,3,2 apart"] {
        let mut intel = Intel::new(&parse_fleet_rules(options));
        for wound in squares("D4 I7 I3 C8 F6") {
            assert!(Odds::compute(&intel).unwrap().is_exact());
            intel.record_answer(wound, Answer::Hit);
        }
        assert!(Odds::compute(&intel).unwrap().is_exact());
    }
}

#[test]
fn the_chains_stay_close_to_exact_counts_on_roomy_and_tight_boards() {
    let boards = [
        "10x10 5,4,3,3,2".into(),
        "14x14 5,4,3,3 apart".into(),
        "26x20 9,4,2".into(),
        "7x7 3,3,2,2,2,1,1,1 apart".into(),
        format!("8x8 {} apart", repeated_lengths(10, 2)),
        format!("6x6 4,3,3,{}", repeated_lengths(8, 2)),
    ];
    for (options, shots) in boards
        .iter()
        .flat_map(|options| [(options, 1), (options, 5), (options, 11)])
    {
        let intel = random_intel(&parse_fleet_rules(options), shots, &mut seeded_rng(shots as u64));
        let odds = estimate_by_sampling(&intel, &mut SamplePool::default());
        assert_eq!(odds.precision(), OddsPrecision::Estimated, "{options}, {shots} shots");
        assert!(max_error(&intel, &odds) < 0.02, "{options}, {shots} shots");
    }
}

#[test]
fn the_chains_share_lines_and_blocks_of_wounds_among_ships_rightly() {
    for wounds in [
        "E5 F5",
        "C1 C2 C3 C4",
        "E5 F5 E6 F6",
        "B2 D2 C3 H8 H9",
        "D4 E4 F4 D5 E5 F5 D6 E6 F6",
    ] {
        let mut intel = Intel::new(&parse_fleet_rules("10x10 5,4,4,3,2"));
        squares(wounds)
            .into_iter()
            .for_each(|wound| intel.record_answer(wound, Answer::Hit));
        assert!(
            max_error(&intel, &estimate_by_sampling(&intel, &mut SamplePool::default())) < 0.02,
            "{wounds}"
        );
    }
}

#[test]
fn fleets_carried_through_a_game_keep_the_odds_right_and_spare_work() {
    let waters = parse_fleet_rules("9x8 4,3,3,2,2");
    let (fleet, mut intel) = (Fleet::random(&waters, &mut seeded_rng(3)).unwrap(), Intel::new(&waters));
    let (mut trail, mut carried, mut all) = (SamplePool::default(), 0, 0);
    while !intel.lengths_afloat().is_empty() {
        // With no work allowed, the chains stop with what they have kept, if that is enough.
        let at_once = StoppingRule {
            max_work: 0,
            ..DEFAULT_STOPPING_RULE
        };
        let kept = Odds::compute_with(&intel, |_, candidates, mirror| {
            trail
                .estimate(candidates, mirror, at_once)
                .ok_or(NoConsistentFleetError)
        });
        carried += usize::from(matches!(
            kept.unwrap().basis,
            OddsMethod::Sampled { fleets: 2000.., .. }
        ));
        let odds = estimate_by_sampling(&intel, &mut trail);
        assert!(max_error(&intel, &odds) < 0.02);
        all += 1;
        let next = ComputerShooter::new(OpponentLevel::Lieutenant, Seed(3)).choose_volley(&intel, 1)[0];
        fleet.receive_shot(next, &mut intel);
    }
    assert!(4 * carried > all, "{carried} of {all}");
}

#[test]
fn sixteen_ships_of_two_apart_have_their_known_odds() {
    let intel = Intel::new(&parse_fleet_rules(&format!("10x10 {} apart", repeated_lengths(16, 2))));
    assert_eq!(
        Odds::compute_for(&intel, OddsPurpose::ExactCount).unwrap().basis,
        OddsMethod::Exact(60_317_571_980.into())
    );
    let odds = Odds::compute(&intel).unwrap();
    assert!(
        squares("J7 A7 J4 G10")
            .into_iter()
            .all(|square| (odds.chance[square] - 0.474).abs() < 0.01)
    );
}

#[test]
fn squares_that_are_alike_by_symmetry_get_the_same_estimate() {
    let mut intel = Intel::new(&parse_fleet_rules("15x15 6,5,5,4,4,3,3,3,2,2"));
    for (shots, alike) in [("", "B5 N5 B11 E2 K14"), ("H8", "H7 G8 I8 H9"), ("C3", "A2 B1")] {
        for square in shots.split_terminator(' ').flat_map(squares) {
            intel.record_answer(square, if shots == "H8" { Answer::Hit } else { Answer::Miss });
        }
        let (odds, alike) = (Odds::compute(&intel).unwrap(), squares(alike));
        assert!(!odds.is_exact() && alike.iter().all(|&square| odds.chance[square] == odds.chance[alike[0]]));
    }
}

#[test]
fn more_fleets_than_an_integer_holds_are_counted() {
    let odds = Odds::compute(&Intel::new(&parse_fleet_rules(&format!(
        "26x26 {}",
        repeated_lengths(30, 1)
    ))))
    .unwrap();
    let OddsMethod::Exact(fleets) = odds.basis else {
        panic!("{:?}", odds.basis)
    };
    // 676 choose 30.
    assert_eq!(
        fleets.to_string(),
        "15528156607113028608726381367486262166115310319047760"
    );
    assert!(
        odds.chance
            .iter()
            .all(|(_, chance)| (chance - 30.0 / 676.0).abs() < 1e-12)
    );
}

#[test]
fn chains_that_are_stopped_before_they_agree_are_called_rough() {
    let intel = random_intel(
        &parse_fleet_rules(&format!("10x10 {}", repeated_lengths(18, 4))),
        3,
        &mut seeded_rng(1),
    );
    let at_once = StoppingRule {
        max_work: 0,
        ..DEFAULT_STOPPING_RULE
    };
    let odds = Odds::compute_with(&intel, |_, candidates, mirror| {
        SamplePool::default()
            .estimate(candidates, mirror, at_once)
            .ok_or(NoConsistentFleetError)
    });
    assert_eq!(odds.unwrap().precision(), OddsPrecision::Rough);
}

#[test]
fn the_estimate_matches_the_russian_counts() {
    let odds = Odds::compute(&Intel::new(&parse_fleet_rules("10x10 4,3,3,2,2,2,1,1,1,1 apart"))).unwrap();
    assert!(!odds.is_exact());
    for (square, covering) in squares("A1 E5")
        .into_iter()
        .zip([438_487_728_189_216.0, 338_709_200_686_772.0])
    {
        let error = odds.chance[square] - covering / 1_855_545_978_831_780.0;
        assert!(error.abs() < 0.01);
    }
}

#[test]
fn a_full_board_is_counted_exactly() {
    let odds = Odds::compute(&Intel::new(&parse_fleet_rules(&format!(
        "10x10 {}",
        repeated_lengths(20, 5)
    ))))
    .unwrap();
    assert!(odds.is_exact() && odds.chance.iter().all(|(_, chance)| (chance - 1.0).abs() < 1e-9));
}

#[test]
fn answers_that_no_fleet_fits_are_impossible() {
    let mut intel = Intel::new(&parse_fleet_rules("5x5 2"));
    squares("A1 A2")
        .into_iter()
        .for_each(|square| intel.record_answer(square, Answer::Hit));
    assert_eq!(
        Odds::compute(&intel),
        Err(NoConsistentFleetError),
        "a ship wholly on hits would have been sunk"
    );

    let mut intel = Intel::new(&parse_fleet_rules("5x5 3,3 apart"));
    squares("B2 C3")
        .into_iter()
        .for_each(|square| intel.record_answer(square, Answer::Hit));
    assert_eq!(
        check_consistent(&intel),
        Err(NoConsistentFleetError),
        "ships that lie apart cannot meet at a corner"
    );
}
