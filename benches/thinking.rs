//! Times the work that a player waits for: the Admiral's move, a hint, and the review of a large Battle.
//!
//! `cargo bench --no-default-features --bench thinking` runs it. It uses one thread, so the times are processor times.

use dead_reckoning::analysis::review::ReviewInput;
use dead_reckoning::analysis::self_play::simulate_battle;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::GridSize;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, FleetRules, ShipLengths, ShipSpacing, TurnRule};
use dead_reckoning::rules::rng::{RngStream, Seed};
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use dead_reckoning::teaching::battle::BattleHint;
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

const GAMES_PER_PRESET: u64 = 10;
const TWENTY_SHIPS: &[u8] = &[6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2];
const THIRTY_SHIPS: &[u8] = &[
    6, 6, 6, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2,
];
const LARGE_BOARDS: [LargeBoard; 3] = [
    LargeBoard {
        side: 20,
        lengths: TWENTY_SHIPS,
        spacing: ShipSpacing::Touching,
    },
    LargeBoard {
        side: 20,
        lengths: TWENTY_SHIPS,
        spacing: ShipSpacing::Apart,
    },
    LargeBoard {
        side: 26,
        lengths: THIRTY_SHIPS,
        spacing: ShipSpacing::Touching,
    },
];

/// A square board on which reviews are timed, and its fleet.
struct LargeBoard {
    side: u8,
    lengths: &'static [u8],
    spacing: ShipSpacing,
}

/// The longest time that each kind of work has taken so far.
#[derive(Default)]
struct SlowestTimes {
    admiral_move: Duration,
    hint: Duration,
}

/// How long the parts of one review took.
struct ReviewTimes {
    first_shot: Duration,
    /// The time to review every shot, including the first.
    all_shots: Duration,
    /// The time to find how many shots the Admiral would have needed.
    admiral_run: Duration,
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

    for board in LARGE_BOARDS {
        print_review_times(&board)?;
    }
    Ok(())
}

/// Times a review on this board for each level's way of playing. The weaker levels take more shots, and leave more
/// ships wounded.
fn print_review_times(board: &LargeBoard) -> Result<(), Box<dyn Error>> {
    let fleet_rules = FleetRules {
        size: GridSize::new(board.side, board.side),
        lengths: ShipLengths::new(board.lengths.to_vec())?,
        spacing: board.spacing,
    };
    let apart = if board.spacing == ShipSpacing::Apart {
        " apart"
    } else {
        ""
    };
    println!(
        "Review of {} with {} ships{apart}",
        fleet_rules.size,
        board.lengths.len()
    );

    for level in OpponentLevel::ALL {
        let times = time_review(&fleet_rules, level)?;
        println!(
            "  played like the {}: first result {:.0?}, all {:.2?}, of which the Admiral's own run {:.2?}",
            level.name(),
            times.first_shot,
            times.all_shots + times.admiral_run,
            times.admiral_run
        );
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
        black_box(BattleHint::new(&intel, 1, seed));
        slowest.hint = slowest.hint.max(start.elapsed());

        let start = Instant::now();
        let target = admiral.choose_volley(&intel, 1).pop();
        slowest.admiral_move = slowest.admiral_move.max(start.elapsed());

        let target = target.ok_or("the Admiral found no square to fire at")?;
        fleet.receive_shot(target, &mut intel);
    }
    Ok(())
}

/// Times the review of one side of a Battle against the Cadet, as if a person had played it as `level` does.
fn time_review(fleet_rules: &FleetRules, level: OpponentLevel) -> Result<ReviewTimes, Box<dyn Error>> {
    // Each level has its own seed, so that no review finds the Admiral's run of another in the cache.
    let seed = Seed(level as u64 + 1);
    let rules = BattleRules {
        fleet_rules: fleet_rules.clone(),
        turn: TurnRule::Single,
    };
    let levels = [level, OpponentLevel::Cadet];
    let (battle, [_, cadet_fleet]) = simulate_battle(&rules, levels, seed).ok_or("the fleet does not fit")?;
    let input = ReviewInput {
        battle,
        seat: Seat::First,
        target_fleet: Some(cadet_fleet),
        // With the game's own seed, the Admiral's run would repeat a game that the cache holds.
        seed: Seed(seed.0 + 100),
        is_admiral: false,
    };

    let start = Instant::now();
    let mut shots = input.clone().review_shots();
    black_box(shots.next());
    let first_shot = start.elapsed();
    black_box(shots.count());
    let all_shots = start.elapsed();

    let start = Instant::now();
    black_box(input.admiral_volley_sizes().map(Iterator::sum::<usize>));
    Ok(ReviewTimes {
        first_shot,
        all_shots,
        admiral_run: start.elapsed(),
    })
}
