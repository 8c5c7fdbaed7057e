//! Plays the three levels against each other, and writes the games to a file.

use dead_reckoning::analysis::review::{AccuracyGrade, ReviewInput};
use dead_reckoning::analysis::self_play::simulate_battle;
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
use std::ops::Add;
use std::time::Instant;

/// The ways to seat two of the three levels. Games go through them in turn.
pub const PAIRING_COUNT: usize = 9;

/// One line of the file: the games under one set of rules.
#[derive(Serialize, Deserialize)]
pub struct GameBatch {
    pub rules: BattleRules,
    pub games: Vec<SimulatedGame>,
}

/// One Battle. Each array is by seat.
#[derive(Serialize, Deserialize)]
pub struct SimulatedGame {
    pub levels: [OpponentLevel; 2],
    pub first: Seat,
    pub fleets: [Fleet; 2],
    /// The loser's go on until it has sunk the other fleet too, to show how many misses it had still to make.
    pub volleys: [Vec<Vec<Square>>; 2],
    /// Of the shots up to the end of the Battle, if it was reviewed.
    pub grades: Option<[AccuracyGrade; 2]>,
}

/// The games to play on one board, with one shot a turn and again with salvos.
struct SimulationPlan {
    fleet_rules: FleetRules,
    /// For each pairing.
    games_per_pairing: usize,
    /// On the larger fleets a review costs many times what its game does.
    reviewed_per_pairing: usize,
}

fn simulation_plans() -> Result<[SimulationPlan; 5], Box<dyn Error>> {
    // With two boards that are not presets, the model cannot merely learn the presets by heart.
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

/// There are no games with an extra shot: they have the same shots as those with one a turn.
pub fn write_games(path: &str) -> Result<(), Box<dyn Error>> {
    let mut file = File::create_new(path)?;
    for (
        place,
        SimulationPlan {
            fleet_rules: waters,
            games_per_pairing: games,
            reviewed_per_pairing: reviewed,
        },
    ) in simulation_plans()?.into_iter().enumerate()
    {
        for turn in [TurnRule::Single, TurnRule::Salvo] {
            let rules = BattleRules {
                fleet_rules: waters.clone(),
                turn,
            };
            let seeds = Seed(place as u64).nth_in_series(turn as usize);
            let began = Instant::now();
            let games = (0..games * PAIRING_COUNT).into_par_iter().map(|number| {
                let levels = [OpponentLevel::ALL[number % 3], OpponentLevel::ALL[number / 3 % 3]];
                simulate_game(
                    &rules,
                    levels,
                    seeds.nth_in_series(number),
                    number < reviewed * PAIRING_COUNT,
                )
            });
            let games: Vec<SimulatedGame> = games.collect::<Option<_>>().ok_or("a fleet could not be placed")?;
            eprintln!("{rules}: {} games in {:.0?}", games.len(), began.elapsed());
            writeln!(file, "{}", serde_json::to_string(&GameBatch { rules, games })?)?;
        }
    }
    Ok(())
}

fn simulate_game(
    rules: &BattleRules,
    levels: [OpponentLevel; 2],
    seed: Seed,
    is_reviewed: bool,
) -> Option<SimulatedGame> {
    let (battle, fleets) = simulate_battle(rules, levels, seed)?;
    let volleys = Seat::BOTH.map(|seat| {
        let gunner = ComputerShooter::new(levels[seat as usize], seed.nth_in_series(seat as usize));
        volleys_to_the_end(&battle, seat, &gunner, &fleets[seat.other() as usize])
    });
    let grade = |seat| {
        let subject = ReviewInput {
            battle: battle.clone(),
            seat,
            target: None,
            seed,
            is_admiral: false,
        };
        subject
            .review_shots()
            .map(|shot| AccuracyGrade::from_shot(&shot))
            .fold(AccuracyGrade::default(), Add::add)
    };
    let grades = is_reviewed.then(|| Seat::BOTH.map(grade));
    Some(SimulatedGame {
        levels,
        first: battle.first_seat(),
        fleets,
        volleys,
        grades,
    })
}

fn volleys_to_the_end(battle: &Battle, seat: Seat, gunner: &ComputerShooter, target: &Fleet) -> Vec<Vec<Square>> {
    let own = battle.shots_by_volley().filter(|(volley, _)| volley.by == seat);
    let mut volleys: Vec<Vec<Square>> = own
        .map(|(_, shots)| shots.iter().map(|shot| shot.square).collect())
        .collect();
    let salvo = volleys.last().map_or(1, Vec::len);
    let mut intel = battle.hit_miss(seat).clone();
    while !intel.lengths_afloat().is_empty() {
        let mut fired = Vec::new();
        for square in gunner.choose_volley(&intel, salvo) {
            if !intel.lengths_afloat().is_empty() {
                target.receive_shot(square, &mut intel);
                fired.push(square);
            }
        }
        volleys.push(fired);
    }
    volleys
}
