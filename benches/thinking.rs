//! Times the work that a player waits for: the Admiral's move, a hint, and the review of a large Battle.
//!
//! Everything runs on one thread, so the times are processor times.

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

const GAMES_FOR_EACH_PRESET: u64 = 10;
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

/// The longest times seen so far.
#[derive(Default)]
struct Slowest {
    admiral_move: Duration,
    hint: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    for preset in [FleetPreset::Classic, FleetPreset::Russian, FleetPreset::Armada] {
        let mut slowest = Slowest::default();
        for seed in 0..GAMES_FOR_EACH_PRESET {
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
        let waters = FleetRules {
            size,
            lengths: ShipLengths::new(lengths.to_vec())?,
            spacing: ShipSpacing::Touching,
        };
        println!(
            "Review of {size} with {} ships: {:.1?}",
            lengths.len(),
            time_review(waters)?
        );
    }
    Ok(())
}

/// Lets the Admiral sink one random fleet, and asks for a hint before each of its shots.
fn time_game(waters: &FleetRules, seed: Seed, slowest: &mut Slowest) -> Result<(), Box<dyn Error>> {
    let fleet = Fleet::random(waters, &mut seed.rng(RngStream::FirstFleet, 0))?;
    let mut intel = Intel::new(waters);
    while !intel.lengths_afloat().is_empty() {
        let start = Instant::now();
        black_box(suggest_shots(&intel, 1, seed));
        slowest.hint = slowest.hint.max(start.elapsed());

        let start = Instant::now();
        let target = ComputerShooter::new(OpponentLevel::Admiral, seed)
            .choose_volley(&intel, 1)
            .pop();
        slowest.admiral_move = slowest.admiral_move.max(start.elapsed());

        fleet.receive_shot(target.ok_or("the Admiral found no square to fire at")?, &mut intel);
    }
    Ok(())
}

/// Reviews the Admiral's side of a Battle against the Cadet, as if a person had played it.
fn time_review(waters: FleetRules) -> Result<Duration, Box<dyn Error>> {
    let seed = Seed(1);
    let rules = BattleRules {
        fleet_rules: waters,
        turn: TurnRule::Single,
    };
    let (battle, [_, target]) = simulate_battle(&rules, [OpponentLevel::Admiral, OpponentLevel::Cadet], seed)
        .ok_or("the fleet does not fit")?;
    let subject = ReviewInput {
        battle,
        seat: Seat::First,
        target: Some(target),
        seed,
        is_admiral: false,
    };
    let start = Instant::now();
    black_box(subject.clone().review_shots().count());
    black_box(subject.admiral_volley_sizes().map(Iterator::sum::<usize>));
    Ok(start.elapsed())
}
