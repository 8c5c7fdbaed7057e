//! Plays the three levels of the computer against each other, and writes the games to a file of JSON lines.

use dead_reckoning::analysis::review::AccuracyGrade;
use dead_reckoning::analysis::self_play::{grade_seat, simulate_battle};
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, FleetRules, ShipSpacing, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::strategy::{ComputerShooter, OpponentLevel};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::time::Instant;

const LEVEL_COUNT: usize = OpponentLevel::ALL.len();
/// The number of *pairings*, which are the ways to give each seat a level. The games of a batch cycle through them.
pub const PAIRING_COUNT: usize = LEVEL_COUNT * LEVEL_COUNT;

/// The games that were played under one set of rules. Each line of the file is one batch.
#[derive(Serialize, Deserialize)]
pub struct GameBatch {
    pub rules: BattleRules,
    pub games: Vec<SimulatedGame>,
}

/// One Battle between two computers. Each array is by seat.
#[derive(Serialize, Deserialize)]
pub struct SimulatedGame {
    pub levels: [OpponentLevel; 2],
    /// The seat that fired first.
    pub first: Seat,
    pub fleets: [Fleet; 2],
    /// The squares of each volley. The loser fires on until it has sunk the other fleet too, to show how many misses it
    /// had still to make.
    pub volleys: [Vec<Vec<Square>>; 2],
    /// The grade of the shots up to the end of the Battle. `None` if the game was not reviewed.
    pub grades: Option<[AccuracyGrade; 2]>,
}

/// How many games to play with one board and fleet. They are played with one shot a turn, and again with salvos.
struct SimulationPlan {
    fleet_rules: FleetRules,
    games_per_pairing: usize,
    /// How many of those games are reviewed. With a large fleet, a review costs many times what its game does.
    reviewed_per_pairing: usize,
}

/// The plans for all the games. A plan's index is part of the seeds of its games.
fn simulation_plans() -> Result<[SimulationPlan; 5], Box<dyn Error>> {
    // Two of the boards are not presets, so that the model is not overfitted to the presets.
    let small = FleetRules {
        size: "7x7".parse()?,
        lengths: "4,3,2".parse()?,
        spacing: ShipSpacing::Touching,
    };
    let sparse = FleetRules {
        size: "9x9".parse()?,
        lengths: "3,2,1,1".parse()?,
        spacing: ShipSpacing::Apart,
    };
    Ok([
        SimulationPlan {
            fleet_rules: FleetPreset::Classic.fleet_rules(),
            games_per_pairing: 150,
            reviewed_per_pairing: 150,
        },
        SimulationPlan {
            fleet_rules: small,
            games_per_pairing: 150,
            reviewed_per_pairing: 150,
        },
        SimulationPlan {
            fleet_rules: sparse,
            games_per_pairing: 90,
            reviewed_per_pairing: 90,
        },
        SimulationPlan {
            fleet_rules: FleetPreset::Russian.fleet_rules(),
            games_per_pairing: 90,
            reviewed_per_pairing: 2,
        },
        SimulationPlan {
            fleet_rules: FleetPreset::Armada.fleet_rules(),
            games_per_pairing: 60,
            reviewed_per_pairing: 1,
        },
    ])
}

/// Plays all the games, and writes them to a new file. It is an error if the file exists.
pub fn write_games(path: &str) -> Result<(), Box<dyn Error>> {
    let mut file = File::create_new(path)?;
    for (plan_index, plan) in simulation_plans()?.iter().enumerate() {
        // Games with extra shots are not played, since they have the same shots as games with one shot a turn.
        for turn in [TurnRule::Single, TurnRule::Salvo] {
            let batch_seed = Seed(plan_index as u64).nth_in_series(turn as usize);
            let start = Instant::now();
            let batch = simulate_batch(plan, turn, batch_seed).ok_or("a fleet could not be placed")?;
            eprintln!(
                "{}: {} games in {:.0?}",
                batch.rules,
                batch.games.len(),
                start.elapsed()
            );
            writeln!(file, "{}", serde_json::to_string(&batch)?)?;
        }
    }
    Ok(())
}

/// Plays a plan's games under one turn rule, in parallel. `None` if a fleet could not be placed.
fn simulate_batch(plan: &SimulationPlan, turn: TurnRule, batch_seed: Seed) -> Option<GameBatch> {
    let rules = BattleRules {
        fleet_rules: plan.fleet_rules.clone(),
        turn,
    };
    let game_count = plan.games_per_pairing * PAIRING_COUNT;
    let reviewed_count = plan.reviewed_per_pairing * PAIRING_COUNT;

    let play = |game_index: usize| {
        let seed = batch_seed.nth_in_series(game_index);
        let is_reviewed = game_index < reviewed_count;
        simulate_game(&rules, levels_for_game(game_index), seed, is_reviewed)
    };
    let games: Option<Vec<SimulatedGame>> = (0..game_count).into_par_iter().map(play).collect();
    Some(GameBatch { rules, games: games? })
}

/// The level of each seat in the game with this index.
fn levels_for_game(game_index: usize) -> [OpponentLevel; 2] {
    let pairing = game_index % PAIRING_COUNT;
    [
        OpponentLevel::ALL[pairing % LEVEL_COUNT],
        OpponentLevel::ALL[pairing / LEVEL_COUNT],
    ]
}

/// Plays one game. `None` if a fleet could not be placed.
fn simulate_game(
    rules: &BattleRules,
    levels: [OpponentLevel; 2],
    seed: Seed,
    is_reviewed: bool,
) -> Option<SimulatedGame> {
    let (battle, fleets) = simulate_battle(rules, levels, seed)?;
    let volleys = Seat::BOTH.map(|seat| {
        // This is the same shooter that `simulate_battle` gave the seat.
        let shooter = ComputerShooter::new(levels[seat as usize], seed.nth_in_series(seat as usize));
        volleys_until_sunk(&battle, seat, &shooter, &fleets[seat.other() as usize])
    });
    let grades = if is_reviewed {
        Some(Seat::BOTH.map(|seat| grade_seat(&battle, seat, seed)))
    } else {
        None
    };
    Some(SimulatedGame {
        levels,
        first: battle.first_seat(),
        fleets,
        volleys,
        grades,
    })
}

/// The seat's volleys in the battle, followed by as many more as `shooter` needs to sink `target`. Those have the size
/// of its last real volley.
fn volleys_until_sunk(battle: &Battle, seat: Seat, shooter: &ComputerShooter, target: &Fleet) -> Vec<Vec<Square>> {
    let mut volleys: Vec<Vec<Square>> = Vec::new();
    for (volley, shots) in battle.shots_by_volley() {
        if volley.by == seat {
            volleys.push(shots.iter().map(|shot| shot.square).collect());
        }
    }

    let volley_size = volleys.last().map_or(1, Vec::len);
    let mut intel = battle.hit_miss(seat).clone();
    while !intel.lengths_afloat().is_empty() {
        let mut fired = Vec::new();
        for square in shooter.choose_volley(&intel, volley_size) {
            if intel.lengths_afloat().is_empty() {
                break;
            }
            target.receive_shot(square, &mut intel);
            fired.push(square);
        }
        volleys.push(fired);
    }
    volleys
}
