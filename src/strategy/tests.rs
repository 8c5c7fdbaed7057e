//! Tests of the computer opponent as a whole: its strength, its fairness, and what it learns.

use super::*;
use crate::rules::intel::SquareMark;
use crate::rules::options::FleetPreset;
use crate::rules::placement::{Orientation, Placement};
use crate::testing::{parse_fleet, parse_fleet_rules, seeded_rng};
use placement_style::PlacementStyle;
use std::collections::BTreeSet;

fn classic_rules() -> FleetRules {
    FleetPreset::Classic.fleet_rules()
}

/// An endless series of random classic fleets.
fn classic_fleets(seed: u64) -> impl Iterator<Item = Fleet> {
    let mut rng = seeded_rng(seed);
    std::iter::repeat_with(move || Fleet::random(&classic_rules(), &mut rng).unwrap())
}

/// How many shots the shooter needs to sink a classic fleet, at one shot a turn.
fn shots_to_sink(shooter: ComputerShooter, fleet: Fleet) -> usize {
    shooter.simulate_volley_sizes(&classic_rules(), fleet, |_| 1).sum()
}

fn no_ships_touch(fleet: &Fleet) -> bool {
    let ships = fleet.placements();
    let touches_an_earlier_ship = |ship: usize| ships[..ship].iter().any(|other| other.gap_to(ships[ship]) <= 1);
    !(0..ships.len()).any(touches_an_earlier_ship)
}

#[test]
fn each_level_needs_its_expected_number_of_shots() {
    for (level, games, expected_range) in [
        (OpponentLevel::Cadet, 1500, 62.0..70.0),
        (OpponentLevel::Lieutenant, 600, 50.0..56.0),
        (OpponentLevel::Admiral, 100, 41.0..47.0),
    ] {
        let mut total_shots = 0;
        for (seed, fleet) in (0..games).zip(classic_fleets(1)) {
            total_shots += shots_to_sink(ComputerShooter::new(level, Seed(seed)), fleet);
        }
        let mean = total_shots as f64 / games as f64;
        assert!(expected_range.contains(&mean), "{level:?}: {mean}");
    }
}

#[test]
fn two_fleets_with_the_same_answers_so_far_get_the_same_next_shot() {
    let fleet_rules = classic_rules();
    let first_fleet = parse_fleet(&fleet_rules, "A1-A5 C3-F3 H5-H7 C7-E7 J1-J2");
    let second_fleet = parse_fleet(&fleet_rules, "A1-A5 C3-F3 H5-H7 C7-E7 A10-B10");

    for level in OpponentLevel::ALL {
        let mut first_intel = Intel::new(&fleet_rules);
        let mut second_intel = Intel::new(&fleet_rules);
        let mut shots_compared = 0;
        while first_intel == second_intel {
            let first_volley = ComputerShooter::new(level, Seed(4)).choose_volley(&first_intel, 1);
            let second_volley = ComputerShooter::new(level, Seed(4)).choose_volley(&second_intel, 1);
            assert_eq!(first_volley, second_volley);

            first_fleet.receive_shot(first_volley[0], &mut first_intel);
            second_fleet.receive_shot(second_volley[0], &mut second_intel);
            shots_compared += 1;
        }
        assert!(shots_compared > 5);
    }
}

/// Whether the marks allow some ship afloat to lie on the square.
fn some_ship_fits(intel: &Intel, square: Square) -> bool {
    let fits = |placement: Placement| placement.covers(square) && intel.allows_placement(placement);
    intel
        .lengths_afloat()
        .iter()
        .any(|&length| Placement::all(intel.size(), length).any(fits))
}

#[test]
fn nobody_fires_beside_a_sunk_ship_and_only_a_cadet_fires_where_no_ship_fits() {
    let fleet_rules = parse_fleet_rules("8x8 4,3,3,2 apart");
    for (seed, level) in (0..30).zip(OpponentLevel::ALL.into_iter().cycle()) {
        let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(seed)).unwrap();
        let mut intel = Intel::new(&fleet_rules);
        while !intel.lengths_afloat().is_empty() {
            let square = ComputerShooter::new(level, Seed(seed)).choose_volley(&intel, 1)[0];
            assert_eq!(intel.marks()[square], SquareMark::Unknown);
            assert!(intel.sunk_ships().iter().all(|ship| ship.gap_to(square.into()) > 1));
            assert!(level == OpponentLevel::Cadet || some_ship_fits(&intel, square));
            fleet.receive_shot(square, &mut intel);
        }
    }
}

#[test]
fn the_admiral_varies_its_first_shots() {
    let intel = Intel::new(&classic_rules());
    let first_shots: BTreeSet<_> = (0..40)
        .map(|seed| ComputerShooter::new(OpponentLevel::Admiral, Seed(seed)).choose_volley(&intel, 1))
        .collect();
    assert!(first_shots.len() >= 4);
}

#[test]
fn random_fleets_seldom_look_like_habits() {
    let mut false_alarms = 0;
    for seed in 0..100 {
        let fleets: Vec<Fleet> = classic_fleets(seed).take(20).collect();
        if PlacementHabits::learn(&classic_rules(), &fleets).is_some() {
            false_alarms += 1;
        }
    }
    assert!(false_alarms <= 5);
}

/// Checks that against fleets that all have this habit, ten games of history save the Admiral over two shots a game.
fn assert_admiral_exploits_habit(name: &str, has_habit: impl Fn(&Fleet) -> bool) {
    const HISTORY_LENGTH: usize = 10;
    const GAMES: usize = 80;
    let fleets: Vec<Fleet> = classic_fleets(3)
        .filter(has_habit)
        .take(HISTORY_LENGTH + GAMES)
        .collect();

    let mean_shots = |remembered_count: usize| {
        let mut total_shots = 0;
        for game in 0..GAMES {
            let current = HISTORY_LENGTH + game;
            let remembered = &fleets[current - remembered_count..current];
            let seed = Seed(game as u64);
            let shooter = ComputerShooter::with_history(OpponentLevel::Admiral, seed, &classic_rules(), remembered);
            total_shots += shots_to_sink(shooter, fleets[current].clone());
        }
        total_shots as f64 / GAMES as f64
    };
    let without_history = mean_shots(0);
    let with_history = mean_shots(HISTORY_LENGTH);
    assert!(
        with_history < without_history - 2.0,
        "{name}: {with_history} against {without_history}"
    );
}

#[test]
fn the_admiral_needs_fewer_shots_once_it_has_learnt_a_habit() {
    assert_admiral_exploits_habit("all across", |fleet| {
        let is_horizontal = |ship: &Placement| ship.orientation() == Orientation::Horizontal;
        fleet.placements().iter().all(is_horizontal)
    });
    assert_admiral_exploits_habit("left side", |fleet| {
        fleet.placements().iter().all(|ship| ship.last().col < 6)
    });
    assert_admiral_exploits_habit("never touching", no_ships_touch);
}

#[test]
fn a_fleet_that_is_used_again_and_again_is_sunk_without_a_miss() {
    let fleet = classic_fleets(5).next().unwrap();
    let past_fleets = vec![fleet.clone(); 3];
    let shooter = ComputerShooter::with_history(OpponentLevel::Admiral, Seed(1), &classic_rules(), &past_fleets);
    assert_eq!(shots_to_sink(shooter, fleet), 17);
}

#[test]
fn the_admiral_hides_low_on_the_board_from_an_opponent_who_fires_from_the_top() {
    let fleet_rules = classic_rules();
    let mut history = OpponentHistory::default();
    for _ in 0..10 {
        history.record_search(fleet_rules.size.squares().collect());
    }

    let mut destroyers_in_lower_half = 0;
    for seed in 0..100 {
        let fleet = OpponentLevel::Admiral.place_fleet(&fleet_rules, &history, &mut seeded_rng(seed));
        let destroyer = fleet.unwrap().placements()[4];
        if destroyer.first().row >= 5 {
            destroyers_in_lower_half += 1;
        }
    }
    assert!(destroyers_in_lower_half > 90);
}

/// How many salvos it takes to sink the fleet by always firing at the likeliest squares.
fn salvos_at_likeliest_squares(fleet_rules: &FleetRules, fleet: &Fleet, salvo_size: usize) -> usize {
    let mut intel = Intel::new(fleet_rules);
    let mut salvos = 0;
    while !intel.lengths_afloat().is_empty() {
        let chances = Odds::compute(&intel).unwrap().chance;
        let mut targets: Vec<Square> = intel.legal_targets().collect();
        targets.sort_by(|&one, &other| chances[other].total_cmp(&chances[one]));
        for &square in targets.iter().take(salvo_size) {
            fleet.receive_shot(square, &mut intel);
        }
        salvos += 1;
    }
    salvos
}

#[test]
fn a_planned_salvo_beats_firing_at_the_likeliest_squares() {
    const SALVO_SIZE: usize = 4;
    let fleet_rules = parse_fleet_rules("8x8 4,3,3,2");
    let mut planned = 0;
    let mut unplanned = 0;
    for seed in 0..200 {
        let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(seed)).unwrap();
        let admiral = ComputerShooter::new(OpponentLevel::Admiral, Seed(seed));
        let salvos = admiral.simulate_volley_sizes(&fleet_rules, fleet.clone(), |_| SALVO_SIZE);
        planned += salvos.count();
        unplanned += salvos_at_likeliest_squares(&fleet_rules, &fleet, SALVO_SIZE);
    }
    println!("salvos needed: {planned} planned, {unplanned} at the likeliest squares");
    assert!(planned * 100 < unplanned * 99);
}

/// The classic fleets of twenty games in a row, placed in this style.
fn twenty_fleets(style: PlacementStyle, rng: &mut SeededRng) -> Vec<Fleet> {
    let mut history = OpponentHistory::default();
    for _ in 0..20 {
        let fleet = style.place_fleet(&classic_rules(), &history, rng).unwrap();
        history.record_fleet(fleet);
    }
    history.fleets().to_vec()
}

#[test]
fn each_placement_style_makes_fleets_of_its_kind() {
    let mut rng = seeded_rng(1);

    let apart = twenty_fleets(PlacementStyle::Apart, &mut rng);
    assert!(apart.iter().all(no_ships_touch));

    let uniform = twenty_fleets(PlacementStyle::Uniform, &mut rng);
    assert!(!uniform.iter().all(no_ships_touch));

    let is_on_rim = |square: Square| matches!(square.col, 0 | 9) || matches!(square.row, 0 | 9);
    for fleet in twenty_fleets(PlacementStyle::Rim, &mut rng) {
        assert!(fleet.placements().iter().all(|ship| ship.squares().any(is_on_rim)));
    }

    let reused = twenty_fleets(PlacementStyle::Reused, &mut rng);
    assert_eq!(reused[3..], reused[..17]);
    assert_ne!(reused[0], reused[1]);
}
