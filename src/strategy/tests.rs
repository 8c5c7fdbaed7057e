use super::*;
use crate::rules::intel::SquareMark;
use crate::rules::options::FleetPreset;
use crate::rules::placement::{Orientation, Placement};
use crate::testing::{parse_fleet, parse_fleet_rules, seeded_rng};
use placement_style::PlacementStyle;

fn mean_shots(games: u64, mut game: impl FnMut(u64) -> (ComputerShooter, Fleet)) -> f64 {
    let shots = (0..games).map(|seed| {
        let (gunner, fleet) = game(seed);
        gunner
            .simulate_volley_sizes(&FleetPreset::Classic.fleet_rules(), fleet, |_| 1)
            .sum::<usize>()
    });
    shots.sum::<usize>() as f64 / games as f64
}

fn classic_fleets(seed: u64, keep: impl Fn(&[Placement]) -> bool) -> impl Iterator<Item = Fleet> {
    let mut dice = seeded_rng(seed);
    std::iter::repeat_with(move || Fleet::random(&FleetPreset::Classic.fleet_rules(), &mut dice).unwrap())
        .filter(move |fleet| keep(fleet.placements()))
}

#[test]
fn each_level_is_as_strong_as_promised() {
    for (level, games, range) in [
        (OpponentLevel::Cadet, 1500, 62.0..70.0),
        (OpponentLevel::Lieutenant, 600, 50.0..56.0),
        (OpponentLevel::Admiral, 100, 41.0..47.0),
    ] {
        let mut fleets = classic_fleets(1, |_| true);
        let mean = mean_shots(games, |seed| {
            (ComputerShooter::new(level, Seed(seed)), fleets.next().unwrap())
        });
        assert!(range.contains(&mean), "{level:?}: {mean}");
    }
}

#[test]
fn two_fleets_with_the_same_answers_so_far_get_the_same_next_shot() {
    let waters = FleetPreset::Classic.fleet_rules();
    let fleets =
        ["A1-A5 C3-F3 H5-H7 C7-E7 J1-J2", "A1-A5 C3-F3 H5-H7 C7-E7 A10-B10"].map(|berths| parse_fleet(&waters, berths));
    for level in OpponentLevel::ALL {
        let mut intel = [Intel::new(&waters), Intel::new(&waters)];
        let mut compared = 0;
        while intel[0] == intel[1] {
            let shots = [0, 1].map(|side| ComputerShooter::new(level, Seed(4)).choose_volley(&intel[side], 1));
            assert_eq!(shots[0], shots[1]);
            (0..2).for_each(|side| _ = fleets[side].receive_shot(shots[side][0], &mut intel[side]));
            compared += 1;
        }
        assert!(compared > 5);
    }
}

#[test]
fn nobody_fires_beside_a_wreck_and_only_a_cadet_fires_where_no_ship_fits() {
    let waters = parse_fleet_rules("8x8 4,3,3,2 apart");
    for (seed, level) in (0..30).zip(OpponentLevel::ALL.into_iter().cycle()) {
        let (fleet, mut intel) = (
            Fleet::random(&waters, &mut seeded_rng(seed)).unwrap(),
            Intel::new(&waters),
        );
        while !intel.lengths_afloat().is_empty() {
            let square = ComputerShooter::new(level, Seed(seed)).choose_volley(&intel, 1)[0];
            assert!(
                intel.marks()[square] == SquareMark::Unknown
                    && intel.sunk_ships().iter().all(|wreck| wreck.gap_to(square.into()) > 1)
            );
            let mut berths = intel
                .lengths_afloat()
                .iter()
                .flat_map(|&length| Placement::all(waters.size, length));
            assert!(
                level == OpponentLevel::Cadet
                    || berths.any(|berth| berth.covers(square) && intel.allows_placement(berth))
            );
            drop(berths);
            fleet.receive_shot(square, &mut intel);
        }
    }
}

#[test]
fn the_admiral_varies_its_first_shots() {
    let intel = Intel::new(&FleetPreset::Classic.fleet_rules());
    let firsts: std::collections::BTreeSet<_> = (0..40)
        .map(|seed| ComputerShooter::new(OpponentLevel::Admiral, Seed(seed)).choose_volley(&intel, 1))
        .collect();
    assert!(firsts.len() >= 4);
}

#[test]
fn random_fleets_seldom_look_like_habits() {
    let learnt = |&seed: &u64| {
        PlacementHabits::learn(
            &FleetPreset::Classic.fleet_rules(),
            &classic_fleets(seed, |_| true).take(20).collect::<Vec<_>>(),
        )
        .is_some()
    };
    assert!((0..100).filter(learnt).count() <= 5);
}

#[test]
fn habits_of_several_kinds_cost_their_owner_shots() {
    type FleetPredicate = fn(&[Placement]) -> bool;
    let habits: [(&str, FleetPredicate); 3] = [
        ("all across", |fleet| {
            fleet.iter().all(|berth| berth.orientation() == Orientation::Horizontal)
        }),
        ("left side", |fleet| fleet.iter().all(|berth| berth.last().col < 6)),
        ("never touching", |fleet| {
            (1..5).all(|ship| fleet[..ship].iter().all(|other| other.gap_to(fleet[ship]) > 1))
        }),
    ];
    for (name, habit) in habits {
        let fleets: Vec<Fleet> = classic_fleets(3, habit).take(90).collect();
        let against = |remembered: usize| {
            mean_shots(80, |game| {
                let (past, next) = fleets.split_at(10 + game as usize);
                (
                    ComputerShooter::with_history(
                        OpponentLevel::Admiral,
                        Seed(game),
                        &FleetPreset::Classic.fleet_rules(),
                        &past[past.len() - remembered..],
                    ),
                    next[0].clone(),
                )
            })
        };
        let (fresh, learnt) = (against(0), against(10));
        assert!(learnt < fresh - 2.0, "{name}: {learnt} against {fresh}");
    }
}

#[test]
fn a_fleet_that_keeps_coming_back_is_sunk_without_a_miss() {
    let (waters, fleet) = (
        FleetPreset::Classic.fleet_rules(),
        classic_fleets(5, |_| true).next().unwrap(),
    );
    let gunner = ComputerShooter::with_history(OpponentLevel::Admiral, Seed(1), &waters, &vec![fleet.clone(); 3]);
    assert_eq!(gunner.simulate_volley_sizes(&waters, fleet, |_| 1).sum::<usize>(), 17);
}

#[test]
fn the_admiral_hides_from_the_way_its_opponent_shoots() {
    let waters = FleetPreset::Classic.fleet_rules();
    let mut memory = OpponentHistory::default();
    (0..10).for_each(|_| memory.record_search(waters.size.squares().collect()));
    let destroyer_rows = (0..100).map(|seed| {
        OpponentLevel::Admiral
            .place_fleet(&waters, &memory, &mut seeded_rng(seed))
            .unwrap()
            .placements()[4]
            .first()
            .row
    });
    assert!(destroyer_rows.filter(|&row| row >= 5).count() > 90);
}

#[test]
fn a_planned_salvo_beats_the_top_squares_of_one_map() {
    let waters = parse_fleet_rules("8x8 4,3,3,2");
    let (mut planned, mut topmost) = (0, 0);
    for seed in 0..200 {
        let (fleet, mut intel) = (
            Fleet::random(&waters, &mut seeded_rng(seed)).unwrap(),
            Intel::new(&waters),
        );
        planned += ComputerShooter::new(OpponentLevel::Admiral, Seed(seed))
            .simulate_volley_sizes(&waters, fleet.clone(), |_| 4)
            .count();
        while !intel.lengths_afloat().is_empty() {
            let (odds, mut targets) = (
                Odds::compute(&intel).unwrap(),
                intel.legal_targets().collect::<Vec<_>>(),
            );
            targets.sort_by(|&a, &b| odds.chance[b].total_cmp(&odds.chance[a]));
            targets
                .iter()
                .take(4)
                .for_each(|&square| _ = fleet.receive_shot(square, &mut intel));
            topmost += 1;
        }
    }
    println!("salvos needed: {planned} planned, {topmost} from the top of one map");
    assert!(planned * 100 < topmost * 99);
}

#[test]
fn each_placer_keeps_its_habit() {
    let (waters, dice) = (FleetPreset::Classic.fleet_rules(), &mut seeded_rng(1));
    let mut run = |placer: PlacementStyle| {
        let mut memory = OpponentHistory::default();
        (0..20).for_each(|_| memory.record_fleet(placer.place_fleet(&waters, &memory, dice).unwrap()));
        memory
            .fleets()
            .iter()
            .map(|fleet| fleet.placements().to_vec())
            .collect::<Vec<_>>()
    };
    let is_apart =
        |fleet: &Vec<Placement>| (1..5).all(|ship| fleet[..ship].iter().all(|other| other.gap_to(fleet[ship]) > 1));
    assert!(run(PlacementStyle::Apart).iter().all(is_apart) && !run(PlacementStyle::Uniform).iter().all(is_apart));
    let on_rim = |berth: &Placement| berth.squares().any(|square| square.col % 9 == 0 || square.row % 9 == 0);
    assert!(run(PlacementStyle::Rim).iter().flatten().all(on_rim));
    let reused = run(PlacementStyle::Reused);
    assert!(reused[3..] == reused[..17] && reused[0] != reused[1]);
}
