use super::*;
use crate::rules::berth::{Berth, Lie};
use crate::rules::intel::Mark;
use crate::rules::options::Preset;
use crate::testing::{dice, fleet, waters};
use placer::Placer;

fn mean_shots(games: u64, mut game: impl FnMut(u64) -> (Gunner, Fleet)) -> f64 {
    let shots = (0..games).map(|seed| {
        let (gunner, fleet) = game(seed);
        gunner.sink(&Preset::Classic.waters(), fleet, |_| 1).sum::<usize>()
    });
    shots.sum::<usize>() as f64 / games as f64
}

fn classic_fleets(seed: u64, keep: impl Fn(&[Berth]) -> bool) -> impl Iterator<Item = Fleet> {
    let mut dice = dice(seed);
    std::iter::repeat_with(move || Fleet::random(&Preset::Classic.waters(), &mut dice).unwrap())
        .filter(move |fleet| keep(fleet.berths()))
}

#[test]
fn each_level_is_as_strong_as_promised() {
    for (level, games, range) in
        [(Level::Cadet, 1500, 62.0..70.0), (Level::Lieutenant, 600, 50.0..56.0), (Level::Admiral, 100, 41.0..47.0)]
    {
        let mut fleets = classic_fleets(1, |_| true);
        let mean = mean_shots(games, |seed| (Gunner::new(level, Seed(seed)), fleets.next().unwrap()));
        assert!(range.contains(&mean), "{level:?}: {mean}");
    }
}

#[test]
fn two_fleets_with_the_same_answers_so_far_get_the_same_next_shot() {
    let waters = Preset::Classic.waters();
    let fleets =
        ["A1-A5 C3-F3 H5-H7 C7-E7 J1-J2", "A1-A5 C3-F3 H5-H7 C7-E7 A10-B10"].map(|berths| fleet(&waters, berths));
    for level in Level::ALL {
        let mut intel = [Intel::new(&waters), Intel::new(&waters)];
        let mut compared = 0;
        while intel[0] == intel[1] {
            let shots = [0, 1].map(|side| Gunner::new(level, Seed(4)).aim(&intel[side], 1));
            assert_eq!(shots[0], shots[1]);
            (0..2).for_each(|side| _ = fleets[side].take_shot(shots[side][0], &mut intel[side]));
            compared += 1;
        }
        assert!(compared > 5);
    }
}

#[test]
fn nobody_fires_beside_a_wreck_and_only_a_cadet_fires_where_no_ship_fits() {
    let waters = waters("8x8 4,3,3,2 apart");
    for (seed, level) in (0..30).zip(Level::ALL.into_iter().cycle()) {
        let (fleet, mut intel) = (Fleet::random(&waters, &mut dice(seed)).unwrap(), Intel::new(&waters));
        while !intel.afloat().is_empty() {
            let square = Gunner::new(level, Seed(seed)).aim(&intel, 1)[0];
            assert!(
                intel.marks()[square] == Mark::Unknown
                    && intel.wrecks().iter().all(|wreck| wreck.gap(square.into()) > 1)
            );
            let mut berths = intel.afloat().iter().flat_map(|&length| Berth::all(waters.size, length));
            assert!(level == Level::Cadet || berths.any(|berth| berth.covers(square) && intel.allows(berth)));
            drop(berths);
            fleet.take_shot(square, &mut intel);
        }
    }
}

#[test]
fn the_admiral_varies_its_first_shots() {
    let intel = Intel::new(&Preset::Classic.waters());
    let firsts: std::collections::BTreeSet<_> =
        (0..40).map(|seed| Gunner::new(Level::Admiral, Seed(seed)).aim(&intel, 1)).collect();
    assert!(firsts.len() >= 4);
}

#[test]
fn random_fleets_seldom_look_like_habits() {
    let learnt = |&seed: &u64| {
        Habits::learn(&Preset::Classic.waters(), &classic_fleets(seed, |_| true).take(20).collect::<Vec<_>>()).is_some()
    };
    assert!((0..100).filter(learnt).count() <= 5);
}

#[test]
fn habits_of_several_kinds_cost_their_owner_shots() {
    type Habit = fn(&[Berth]) -> bool;
    let habits: [(&str, Habit); 3] = [
        ("all across", |fleet| fleet.iter().all(|berth| berth.lie() == Lie::Across)),
        ("left side", |fleet| fleet.iter().all(|berth| berth.last().col < 6)),
        ("never touching", |fleet| (1..5).all(|ship| fleet[..ship].iter().all(|other| other.gap(fleet[ship]) > 1))),
    ];
    for (name, habit) in habits {
        let fleets: Vec<Fleet> = classic_fleets(3, habit).take(90).collect();
        let against = |remembered: usize| {
            mean_shots(80, |game| {
                let (past, next) = fleets.split_at(10 + game as usize);
                (
                    Gunner::remembering(
                        Level::Admiral,
                        Seed(game),
                        &Preset::Classic.waters(),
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
    let (waters, fleet) = (Preset::Classic.waters(), classic_fleets(5, |_| true).next().unwrap());
    let gunner = Gunner::remembering(Level::Admiral, Seed(1), &waters, &vec![fleet.clone(); 3]);
    assert_eq!(gunner.sink(&waters, fleet, |_| 1).sum::<usize>(), 17);
}

#[test]
fn the_admiral_hides_from_the_way_its_opponent_shoots() {
    let waters = Preset::Classic.waters();
    let mut memory = Memory::default();
    (0..10).for_each(|_| memory.note_search(waters.size.squares().collect()));
    let destroyer_rows = (0..100)
        .map(|seed| Level::Admiral.hide_fleet(&waters, &memory, &mut dice(seed)).unwrap().berths()[4].first().row);
    assert!(destroyer_rows.filter(|&row| row >= 5).count() > 90);
}

#[test]
fn a_planned_salvo_beats_the_top_squares_of_one_map() {
    let waters = waters("8x8 4,3,3,2");
    let (mut planned, mut topmost) = (0, 0);
    for seed in 0..200 {
        let (fleet, mut intel) = (Fleet::random(&waters, &mut dice(seed)).unwrap(), Intel::new(&waters));
        planned += Gunner::new(Level::Admiral, Seed(seed)).sink(&waters, fleet.clone(), |_| 4).count();
        while !intel.afloat().is_empty() {
            let (odds, mut targets) = (Odds::of(&intel).unwrap(), intel.targets().collect::<Vec<_>>());
            targets.sort_by(|&a, &b| odds.chance[b].total_cmp(&odds.chance[a]));
            targets.iter().take(4).for_each(|&square| _ = fleet.take_shot(square, &mut intel));
            topmost += 1;
        }
    }
    println!("salvos needed: {planned} planned, {topmost} from the top of one map");
    assert!(planned * 100 < topmost * 99);
}

#[test]
fn each_placer_keeps_its_habit() {
    let (waters, dice) = (Preset::Classic.waters(), &mut dice(1));
    let mut run = |placer: Placer| {
        let mut memory = Memory::default();
        (0..20).for_each(|_| memory.note_fleet(placer.place(&waters, &memory, dice).unwrap()));
        memory.fleets().iter().map(|fleet| fleet.berths().to_vec()).collect::<Vec<_>>()
    };
    let is_apart = |fleet: &Vec<Berth>| (1..5).all(|ship| fleet[..ship].iter().all(|other| other.gap(fleet[ship]) > 1));
    assert!(run(Placer::Apart).iter().all(is_apart) && !run(Placer::Uniform).iter().all(is_apart));
    let on_rim = |berth: &Berth| berth.squares().any(|square| square.col % 9 == 0 || square.row % 9 == 0);
    assert!(run(Placer::Rim).iter().flatten().all(on_rim));
    let reused = run(Placer::Reused);
    assert!(reused[3..] == reused[..17] && reused[0] != reused[1]);
}
