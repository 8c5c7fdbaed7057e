use super::*;
use crate::{
    rules::{answer::Answer, fleet::Fleet, grid::Square, options::Waters},
    testing::{dice, random_intel, squares, waters},
};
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

#[test]
fn known_counts_are_met() {
    for (options, fleets, covering) in [
        ("10x10 5,4,3,3,2", 15_046_987_768, &[1_203_741_932.0, 3_214_027_020.0][..]),
        ("10x10 5,4,3,3,2 apart", 1_925_751_392, &[229_713_268.0, 331_435_930.0]),
        ("12x10 5,4,3,3,2", 50_916_393_352, &[]),
    ] {
        let odds = Odds::of(&Intel::new(&waters(options))).unwrap();
        assert_eq!(odds.basis, Basis::Exact(fleets));
        for (square, &covering) in squares("A1 E5").into_iter().zip(covering) {
            assert_eq!((odds.chance[square] * fleets as f64).round(), covering);
        }
    }
}

#[test]
fn both_exact_methods_agree_with_brute_force() {
    for (seed, options) in
        (0..40).zip(["5x5 4,3,2", "5x6 3,3,1 apart", "5x5 5,5,4,4", "6x5 2,2", "5x5 5,4,3,1 apart"].iter().cycle())
    {
        let waters = waters(options);
        let intel = random_intel(&waters, seed as usize % 13, &mut dice(seed));
        let (truth, odds) = (brute_force(&waters, &intel), Odds::of(&intel).unwrap());
        assert_eq!(odds.basis, Basis::Exact(truth.len() as u128), "{options} {seed}");
        for square in waters.size.squares() {
            let covering = truth.iter().filter(|fleet| fleet.iter().any(|berth| berth.covers(square))).count();
            assert!((odds.chance[square] - covering as f64 / truth.len() as f64).abs() < 1e-9);
        }
        let candidates = Candidates::new(&intel).unwrap();
        assert_eq!(sweep::count(&candidates).unwrap().using, few_ships::count(&candidates).unwrap().using);
    }
}

#[test]
fn the_exact_methods_agree_on_many_sisters() {
    for seed in 0..12 {
        let intel = random_intel(&waters("6x5 3,2,2,2,2,2"), 3 + seed as usize, &mut dice(seed));
        let candidates = Candidates::new(&intel).unwrap();
        let (swept, listed) = (sweep::count(&candidates).unwrap(), few_ships::count(&candidates).unwrap());
        assert_eq!((swept.fleets, swept.using), (listed.fleets, listed.using));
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
fn the_sampler_stays_close_to_exact_counts() {
    let mut squared_errors = Vec::new();
    for seed in 0..8 {
        let options = ["10x10 5,4,3,3,2", "10x10 5,4,3,3,2 apart"][seed % 2];
        let intel = random_intel(&waters(options), 4 * seed, &mut dice(seed as u64));
        let (candidates, exact) = (Candidates::new(&intel).unwrap(), Odds::of(&intel).unwrap());
        let Shares { basis, shares } = sampler::sample(&candidates).unwrap();
        let sampled = Odds::new(&intel, basis, candidates.berths.iter().copied().zip(shares).collect());
        squared_errors.extend(intel.targets().map(|square| (sampled.chance[square] - exact.chance[square]).powi(2)));
    }
    let typical = (squared_errors.iter().sum::<f64>() / squared_errors.len() as f64).sqrt();
    let worst = squared_errors.iter().copied().fold(0.0, f64::max).sqrt();
    println!("sampler error: {typical:.4} root mean square, {worst:.4} at worst");
    assert!(typical < 0.003 && worst < 0.015);
}

#[test]
fn the_sampler_matches_the_russian_counts() {
    let odds = Odds::of(&Intel::new(&waters("10x10 4,3,3,2,2,2,1,1,1,1 apart"))).unwrap();
    assert!(!odds.is_exact());
    for (square, covering) in squares("A1 E5").into_iter().zip([438_487_728_189_216.0, 338_709_200_686_772.0]) {
        let error = odds.chance[square] - covering / 1_855_545_978_831_780.0;
        println!("Russian {square}: off by {error:+.4}");
        assert!(error.abs() < 0.01);
    }
}

#[test]
fn a_full_board_is_counted_exactly() {
    let odds = Odds::of(&Intel::new(&waters(&format!("10x10 {}", ["5"; 20].join(","))))).unwrap();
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
