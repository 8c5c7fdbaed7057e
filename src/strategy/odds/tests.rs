use super::chain::Goal;
use super::methods::{LAST_WANDER, USUAL_GOAL};
use super::*;
use crate::rules::answer::Answer;
use crate::rules::dice::Seed;
use crate::rules::fleet::Fleet;
use crate::rules::options::Waters;
use crate::strategy::{Gunner, Level};
use crate::testing::{dice, random_intel, squares, waters};
use std::collections::BTreeSet;

/// Tries every berth for every ship, and keeps the fleets that would have given the same marks.
fn brute_force(waters: &Waters, intel: &Intel) -> BTreeSet<Vec<Berth>> {
    let mut fleets = vec![Vec::new()];
    for &length in waters.lengths.iter() {
        let extend =
            |fleet: Vec<Berth>| Berth::all(waters.size, length).map(move |berth| [&fleet[..], &[berth]].concat());
        let legal = |fleet: &Vec<Berth>| {
            fleet.iter().rev().skip(1).all(|other| other.gap(fleet[fleet.len() - 1]) > waters.spacing.overhang())
        };
        fleets = fleets.into_iter().flat_map(extend).filter(legal).collect();
    }
    let fired: Vec<Square> = intel
        .marks()
        .iter()
        .filter(|(_, mark)| !matches!(mark, Mark::Unknown | Mark::Empty))
        .map(|(at, _)| at)
        .collect();
    fleets.retain(|berths| {
        let (fleet, mut told) = (Fleet::new(waters, berths).unwrap(), Intel::new(waters));
        fired.iter().for_each(|&square| _ = fleet.take_shot(square, &mut told));
        told.marks() == intel.marks() && intel.wrecks().iter().all(|wreck| berths.contains(wreck))
    });
    fleets.iter_mut().for_each(|berths| berths.sort());
    fleets.into_iter().collect()
}

fn assert_exact_methods_agree(intel: &Intel) {
    let candidates = Candidates::new(intel).unwrap();
    let swept = sweep::count(&candidates, LONG.sweeping).unwrap().unwrap();
    let listed = few_ships::count(&candidates, LONG.listing).unwrap().unwrap();
    assert_eq!(swept.basis, listed.basis);
    assert!(swept.shares.iter().zip(listed.shares).all(|(swept, listed)| (swept - listed).abs() < 1e-12));
}

/// By the chains alone, even where a count would be quick.
fn estimated(intel: &Intel, trail: &mut Trail) -> Odds {
    let goal = Goal { work: LAST_WANDER, ..USUAL_GOAL };
    Odds::by(intel, |_, candidates, mirror| trail.estimate(candidates, mirror, goal).ok_or(Impossible)).unwrap()
}

fn worst_error(intel: &Intel, odds: &Odds) -> f64 {
    let truth = Odds::counted(intel, LONG.sweeping).unwrap();
    intel.targets().map(|square| (odds.chance[square] - truth.chance[square]).abs()).fold(0.0, f64::max)
}

fn many(count: usize, length: u8) -> String {
    vec![length.to_string(); count].join(",")
}

#[test]
fn known_counts_are_met() {
    for (options, fleets, covering) in [
        ("10x10 5,4,3,3,2", 15_046_987_768, &[1_203_741_932.0, 3_214_027_020.0][..]),
        ("10x10 5,4,3,3,2 apart", 1_925_751_392, &[229_713_268.0, 331_435_930.0]),
        ("12x10 5,4,3,3,2", 50_916_393_352, &[]),
    ] {
        let odds = Odds::of(&Intel::new(&waters(options))).unwrap();
        assert_eq!(odds.basis, Basis::Exact(fleets.into()));
        for (square, &covering) in squares("A1 E5").into_iter().zip(covering) {
            assert_eq!((odds.chance[square] * fleets as f64).round(), covering);
        }
    }
}

#[test]
fn both_exact_methods_agree_with_brute_force() {
    for (seed, options) in
        (0..40).zip(["5x5 4,3,2", "5x6 3,3,1 apart", "5x5 5,5,4,4", "7x5 2,2", "5x5 5,4,3,1 apart"].iter().cycle())
    {
        let waters = waters(options);
        let intel = random_intel(&waters, seed as usize % 13, &mut dice(seed));
        let (truth, odds) = (brute_force(&waters, &intel), Odds::of(&intel).unwrap());
        assert_eq!(odds.basis, Basis::Exact((truth.len() as u128).into()), "{options} {seed}");
        for square in waters.size.squares() {
            let covering = truth.iter().filter(|fleet| fleet.iter().any(|berth| berth.covers(square))).count();
            assert!((odds.chance[square] - covering as f64 / truth.len() as f64).abs() < 1e-9);
        }
        assert_exact_methods_agree(&intel);
    }
}

#[test]
fn the_exact_methods_agree_on_many_sisters() {
    for seed in 0..12 {
        let intel = random_intel(&waters("6x5 3,2,2,2,2,2"), 3 + seed as usize, &mut dice(seed));
        assert_exact_methods_agree(&intel);
    }
}

#[test]
fn the_classic_fleet_is_exact_on_twelve_by_ten_in_its_hardest_positions() {
    for options in ["12x10 5,4,3,3,2", "12x10 5,4,3,3,2 apart"] {
        let mut intel = Intel::new(&waters(options));
        for wound in squares("D4 I7 I3 C8 F6") {
            assert!(Odds::of(&intel).unwrap().is_exact());
            intel.record(wound, Answer::Hit);
        }
        assert!(Odds::of(&intel).unwrap().is_exact());
    }
}

#[test]
fn the_chains_stay_close_to_exact_counts_on_roomy_and_tight_boards() {
    let boards = [
        "10x10 5,4,3,3,2".into(),
        "14x14 5,4,3,3 apart".into(),
        "26x20 9,4,2".into(),
        "7x7 3,3,2,2,2,1,1,1 apart".into(),
        format!("8x8 {} apart", many(10, 2)),
        format!("6x6 4,3,3,{}", many(8, 2)),
    ];
    for (options, shots) in boards.iter().flat_map(|options| [(options, 1), (options, 5), (options, 11)]) {
        let intel = random_intel(&waters(options), shots, &mut dice(shots as u64));
        let odds = estimated(&intel, &mut Trail::default());
        assert_eq!(odds.precision(), Precision::Estimated, "{options}, {shots} shots");
        assert!(worst_error(&intel, &odds) < 0.02, "{options}, {shots} shots");
    }
}

#[test]
fn the_chains_share_lines_and_blocks_of_wounds_among_ships_rightly() {
    for wounds in ["E5 F5", "C1 C2 C3 C4", "E5 F5 E6 F6", "B2 D2 C3 H8 H9", "D4 E4 F4 D5 E5 F5 D6 E6 F6"] {
        let mut intel = Intel::new(&waters("10x10 5,4,4,3,2"));
        squares(wounds).into_iter().for_each(|wound| intel.record(wound, Answer::Hit));
        assert!(worst_error(&intel, &estimated(&intel, &mut Trail::default())) < 0.02, "{wounds}");
    }
}

#[test]
fn fleets_carried_through_a_game_keep_the_odds_right_and_spare_work() {
    let waters = waters("9x8 4,3,3,2,2");
    let (fleet, mut intel) = (Fleet::random(&waters, &mut dice(3)).unwrap(), Intel::new(&waters));
    let (mut trail, mut carried, mut all) = (Trail::default(), 0, 0);
    while !intel.afloat().is_empty() {
        // With no work allowed, the chains stop with what they have kept, if that is enough.
        let at_once = Goal { work: 0, ..USUAL_GOAL };
        let kept =
            Odds::by(&intel, |_, candidates, mirror| trail.estimate(candidates, mirror, at_once).ok_or(Impossible));
        carried += usize::from(matches!(kept.unwrap().basis, Basis::Sampled { fleets: 2000.., .. }));
        let odds = estimated(&intel, &mut trail);
        assert!(worst_error(&intel, &odds) < 0.02);
        all += 1;
        let next = Gunner::new(Level::Lieutenant, Seed(3)).aim(&intel, 1)[0];
        fleet.take_shot(next, &mut intel);
    }
    assert!(4 * carried > all, "{carried} of {all}");
}

#[test]
fn sixteen_ships_of_two_apart_have_their_known_odds() {
    let intel = Intel::new(&waters(&format!("10x10 {} apart", many(16, 2))));
    assert_eq!(Odds::for_need(&intel, Need::Count).unwrap().basis, Basis::Exact(60_317_571_980.into()));
    let odds = Odds::of(&intel).unwrap();
    assert!(squares("J7 A7 J4 G10").into_iter().all(|square| (odds.chance[square] - 0.474).abs() < 0.01));
}

#[test]
fn squares_that_are_alike_by_symmetry_get_the_same_estimate() {
    let mut intel = Intel::new(&waters("15x15 6,5,5,4,4,3,3,3,2,2"));
    for (shots, alike) in [("", "B5 N5 B11 E2 K14"), ("H8", "H7 G8 I8 H9"), ("C3", "A2 B1")] {
        for square in shots.split_terminator(' ').flat_map(squares) {
            intel.record(square, if shots == "H8" { Answer::Hit } else { Answer::Miss });
        }
        let (odds, alike) = (Odds::of(&intel).unwrap(), squares(alike));
        assert!(!odds.is_exact() && alike.iter().all(|&square| odds.chance[square] == odds.chance[alike[0]]));
    }
}

#[test]
fn more_fleets_than_an_integer_holds_are_counted() {
    let odds = Odds::of(&Intel::new(&waters(&format!("26x26 {}", many(30, 1))))).unwrap();
    let Basis::Exact(fleets) = odds.basis else { panic!("{:?}", odds.basis) };
    // 676 choose 30.
    assert_eq!(fleets.to_string(), "15528156607113028608726381367486262166115310319047760");
    assert!(odds.chance.iter().all(|(_, chance)| (chance - 30.0 / 676.0).abs() < 1e-12));
}

#[test]
fn chains_that_are_stopped_before_they_agree_are_called_rough() {
    let intel = random_intel(&waters(&format!("10x10 {}", many(18, 4))), 3, &mut dice(1));
    let at_once = Goal { work: 0, ..USUAL_GOAL };
    let odds = Odds::by(&intel, |_, candidates, mirror| {
        Trail::default().estimate(candidates, mirror, at_once).ok_or(Impossible)
    });
    assert_eq!(odds.unwrap().precision(), Precision::Rough);
}

#[test]
fn the_estimate_matches_the_russian_counts() {
    let odds = Odds::of(&Intel::new(&waters("10x10 4,3,3,2,2,2,1,1,1,1 apart"))).unwrap();
    assert!(!odds.is_exact());
    for (square, covering) in squares("A1 E5").into_iter().zip([438_487_728_189_216.0, 338_709_200_686_772.0]) {
        let error = odds.chance[square] - covering / 1_855_545_978_831_780.0;
        assert!(error.abs() < 0.01);
    }
}

#[test]
fn a_full_board_is_counted_exactly() {
    let odds = Odds::of(&Intel::new(&waters(&format!("10x10 {}", many(20, 5))))).unwrap();
    assert!(odds.is_exact() && odds.chance.iter().all(|(_, chance)| (chance - 1.0).abs() < 1e-9));
}

#[test]
fn answers_that_no_fleet_fits_are_impossible() {
    let mut intel = Intel::new(&waters("5x5 2"));
    squares("A1 A2").into_iter().for_each(|square| intel.record(square, Answer::Hit));
    assert_eq!(Odds::of(&intel), Err(Impossible), "a ship wholly on hits would have been sunk");

    let mut intel = Intel::new(&waters("5x5 3,3 apart"));
    squares("B2 C3").into_iter().for_each(|square| intel.record(square, Answer::Hit));
    assert_eq!(check_possible(&intel), Err(Impossible), "ships that lie apart cannot meet at a corner");
}
