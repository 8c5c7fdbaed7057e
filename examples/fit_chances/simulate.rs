//! Plays the three levels against each other, and writes the games to a file.

use dead_reckoning::analysis::review::{Grade, Subject};
use dead_reckoning::analysis::sparring::spar;
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::rules::dice::Seed;
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::{BattleRules, Preset, Spacing, TurnRule, Waters};
use dead_reckoning::strategy::{Gunner, Level};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use std::error::Error;
use std::fs::File;
use std::io::Write;
use std::ops::Add;
use std::time::Instant;

/// The ways to seat two of the three levels. Games go through them in turn.
pub const PAIRINGS: usize = 9;

/// One line of the file: the games under one set of rules.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub rules: BattleRules,
    pub games: Vec<Game>,
}

/// One Battle. Each array is by seat.
#[derive(Serialize, Deserialize)]
pub struct Game {
    pub levels: [Level; 2],
    pub first: Seat,
    pub fleets: [Fleet; 2],
    /// The loser's go on until it has sunk the other fleet too, to show how many misses it had still to make.
    pub volleys: [Vec<Vec<Square>>; 2],
    /// Of the shots up to the end of the Battle, if it was reviewed.
    pub grades: Option<[Grade; 2]>,
}

/// The games to play on one board, with one shot a turn and again with salvos.
struct Plan {
    waters: Waters,
    /// For each pairing.
    games: usize,
    /// On the larger fleets a review costs many times what its game does.
    reviewed: usize,
}

fn plans() -> Result<[Plan; 5], Box<dyn Error>> {
    // With two boards that are not presets, the model cannot merely learn the presets by heart.
    let small = Waters { size: "7x7".parse()?, lengths: "4,3,2".parse()?, spacing: Spacing::Touching };
    let sparse = Waters { size: "9x9".parse()?, lengths: "3,2,1,1".parse()?, spacing: Spacing::Apart };
    Ok([
        Plan { waters: Preset::Classic.waters(), games: 150, reviewed: 150 },
        Plan { waters: small, games: 150, reviewed: 150 },
        Plan { waters: sparse, games: 90, reviewed: 90 },
        Plan { waters: Preset::Russian.waters(), games: 90, reviewed: 2 },
        Plan { waters: Preset::Armada.waters(), games: 60, reviewed: 1 },
    ])
}

/// There are no games with an extra shot: they have the same shots as those with one a turn.
pub fn write_games(path: &str) -> Result<(), Box<dyn Error>> {
    let mut file = File::create_new(path)?;
    for (place, Plan { waters, games, reviewed }) in plans()?.into_iter().enumerate() {
        for turn in [TurnRule::Single, TurnRule::Salvo] {
            let rules = BattleRules { waters: waters.clone(), turn };
            let seeds = Seed(place as u64).series(turn as usize);
            let began = Instant::now();
            let games = (0..games * PAIRINGS).into_par_iter().map(|number| {
                let levels = [Level::ALL[number % 3], Level::ALL[number / 3 % 3]];
                play(&rules, levels, seeds.series(number), number < reviewed * PAIRINGS)
            });
            let games: Vec<Game> = games.collect::<Option<_>>().ok_or("a fleet could not be placed")?;
            eprintln!("{rules}: {} games in {:.0?}", games.len(), began.elapsed());
            writeln!(file, "{}", serde_json::to_string(&Batch { rules, games })?)?;
        }
    }
    Ok(())
}

fn play(rules: &BattleRules, levels: [Level; 2], seed: Seed, is_reviewed: bool) -> Option<Game> {
    let (battle, fleets) = spar(rules, levels, seed)?;
    let volleys = Seat::BOTH.map(|seat| {
        let gunner = Gunner::new(levels[seat as usize], seed.series(seat as usize));
        volleys_to_the_end(&battle, seat, &gunner, &fleets[seat.other() as usize])
    });
    let grade = |seat| {
        let subject = Subject { battle: battle.clone(), seat, target: None, seed, is_admiral: false };
        subject.shots().map(|shot| Grade::of(&shot)).fold(Grade::default(), Add::add)
    };
    let grades = is_reviewed.then(|| Seat::BOTH.map(grade));
    Some(Game { levels, first: battle.first(), fleets, volleys, grades })
}

fn volleys_to_the_end(battle: &Battle, seat: Seat, gunner: &Gunner, target: &Fleet) -> Vec<Vec<Square>> {
    let own = battle.shots_by_volley().filter(|(volley, _)| volley.by == seat);
    let mut volleys: Vec<Vec<Square>> = own.map(|(_, shots)| shots.iter().map(|shot| shot.square).collect()).collect();
    let salvo = volleys.last().map_or(1, Vec::len);
    let mut intel = battle.hit_miss(seat).clone();
    while !intel.afloat().is_empty() {
        let mut fired = Vec::new();
        for square in gunner.aim(&intel, salvo) {
            if !intel.afloat().is_empty() {
                target.take_shot(square, &mut intel);
                fired.push(square);
            }
        }
        volleys.push(fired);
    }
    volleys
}
