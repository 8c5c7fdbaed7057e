//! Times the work that a player waits for: the Admiral's move, a hint, and the review of a large Battle.
//!
//! `cargo bench --no-default-features --bench thinking` runs it. It uses one thread, so the times are processor times.

use dead_reckoning::analysis::hints::suggest_shots;
use dead_reckoning::analysis::review::ReviewInput;
use dead_reckoning::analysis::self_play::simulate_battle;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::GridSize;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, FleetRules, ShipLengths, ShipSpacing, TurnRule};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

const GAMES_PER_PRESET: u64 = 10;
/// The side of each square board that is reviewed, and its ships' lengths.
const LARGE_BOARDS: [(u8, &[u8]); 2] = [
    (20, &[6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2]),
    (
        26,
        &[
            6, 6, 6, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2,
        ],
    ),
];

/// The longest time that each kind of work has taken so far.
#[derive(Default)]
struct SlowestTimes {
    admiral_move: Duration,
    hint: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;

    for preset in FleetPreset::ALL {
        let mut slowest = SlowestTimes::default();
        for seed in 0..GAMES_PER_PRESET {
            time_game(&preset.fleet_rules(), Seed(seed), &mut slowest)?;
        }
        println!(
            "{}: slowest move {:.0?}, slowest hint {:.0?}",
            preset.name(),
            slowest.admiral_move,
            slowest.hint
        );
    }

    for (side, lengths) in LARGE_BOARDS {
        let size = GridSize::new(side, side);
        let fleet_rules = FleetRules {
            size,
            lengths: ShipLengths::new(lengths.to_vec())?,
            spacing: ShipSpacing::Touching,
        };
        let review_time = time_review(fleet_rules)?;
        println!("Review of {size} with {} ships: {review_time:.1?}", lengths.len());
    }
    Ok(())
}

/// Lets the Admiral sink one random fleet, and asks for a hint before each of its shots. It updates `slowest` with the
/// times of both.
fn time_game(fleet_rules: &FleetRules, seed: Seed, slowest: &mut SlowestTimes) -> Result<(), Box<dyn Error>> {
    let fleet = Fleet::random(fleet_rules, &mut seed.rng(RngStream::FirstFleet, 0))?;
    let admiral = ComputerShooter::new(OpponentLevel::Admiral, seed);
    let mut intel = Intel::new(fleet_rules);
    while !intel.lengths_afloat().is_empty() {
        let start = Instant::now();
        black_box(suggest_shots(&intel, 1, seed));
        slowest.hint = slowest.hint.max(start.elapsed());

        let start = Instant::now();
        let target = admiral.choose_volley(&intel, 1).pop();
        slowest.admiral_move = slowest.admiral_move.max(start.elapsed());

        let target = target.ok_or("the Admiral found no square to fire at")?;
        fleet.receive_shot(target, &mut intel);
    }
    Ok(())
}

/// Times the review of the Admiral's side of a Battle against the Cadet, as if a person had played it. That includes
/// finding how many shots the Admiral would have needed, which a player's review shows too.
fn time_review(fleet_rules: FleetRules) -> Result<Duration, Box<dyn Error>> {
    let seed = Seed(1);
    let rules = BattleRules {
        fleet_rules,
        turn: TurnRule::Single,
    };
    let levels = [OpponentLevel::Admiral, OpponentLevel::Cadet];
    let (battle, [_, cadet_fleet]) = simulate_battle(&rules, levels, seed).ok_or("the fleet does not fit")?;
    let input = ReviewInput {
        battle,
        seat: Seat::First,
        target_fleet: Some(cadet_fleet),
        seed,
        is_admiral: false,
    };

    let start = Instant::now();
    black_box(input.clone().review_shots().count());
    black_box(input.admiral_volley_sizes().map(Iterator::sum::<usize>));
    Ok(start.elapsed())
}
