//! Times the work that a player waits for: the Admiral's move, a hint, and the review of a large Battle.
//!
//! Everything runs on one thread, so the times are processor times.

use dead_reckoning::analysis::coach::hint;
use dead_reckoning::analysis::review::Subject;
use dead_reckoning::analysis::sparring::spar;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::dice::{Purpose, Seed};
use dead_reckoning::rules::fleet::Fleet;
use dead_reckoning::rules::grid::Size;
use dead_reckoning::rules::intel::Intel;
use dead_reckoning::rules::options::{BattleRules, Lengths, Preset, Spacing, TurnRule, Waters};
use dead_reckoning::strategy::{Gunner, Level};
use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

const GAMES_FOR_EACH_PRESET: u64 = 10;
/// The side of each square board that is reviewed, and its ships' lengths.
const LARGE_BOARDS: [(u8, &[u8]); 2] = [
    (20, &[6, 6, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2]),
    (26, &[6, 6, 6, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2]),
];

/// The longest times seen so far.
#[derive(Default)]
struct Slowest {
    admiral_move: Duration,
    hint: Duration,
}

fn main() -> Result<(), Box<dyn Error>> {
    rayon::ThreadPoolBuilder::new().num_threads(1).build_global()?;
    for preset in [Preset::Classic, Preset::Russian, Preset::Armada] {
        let mut slowest = Slowest::default();
        for seed in 0..GAMES_FOR_EACH_PRESET {
            time_game(&preset.waters(), Seed(seed), &mut slowest)?;
        }
        println!("{}: slowest move {:.0?}, slowest hint {:.0?}", preset.name(), slowest.admiral_move, slowest.hint);
    }
    for (side, lengths) in LARGE_BOARDS {
        let size = Size::new(side, side);
        let waters = Waters { size, lengths: Lengths::new(lengths.to_vec())?, spacing: Spacing::Touching };
        println!("Review of {size} with {} ships: {:.1?}", lengths.len(), time_review(waters)?);
    }
    Ok(())
}

/// Lets the Admiral sink one random fleet, and asks for a hint before each of its shots.
fn time_game(waters: &Waters, seed: Seed, slowest: &mut Slowest) -> Result<(), Box<dyn Error>> {
    let fleet = Fleet::random(waters, &mut seed.dice(Purpose::FirstFleet, 0))?;
    let mut intel = Intel::new(waters);
    while !intel.afloat().is_empty() {
        let start = Instant::now();
        black_box(hint(&intel, 1, seed));
        slowest.hint = slowest.hint.max(start.elapsed());

        let start = Instant::now();
        let target = Gunner::new(Level::Admiral, seed).aim(&intel, 1).pop();
        slowest.admiral_move = slowest.admiral_move.max(start.elapsed());

        fleet.take_shot(target.ok_or("the Admiral found no square to fire at")?, &mut intel);
    }
    Ok(())
}

/// Reviews the Admiral's side of a Battle against the Cadet, as if a person had played it.
fn time_review(waters: Waters) -> Result<Duration, Box<dyn Error>> {
    let seed = Seed(1);
    let rules = BattleRules { waters, turn: TurnRule::Single };
    let (battle, [_, target]) = spar(&rules, [Level::Admiral, Level::Cadet], seed).ok_or("the fleet does not fit")?;
    let subject = Subject { battle, seat: Seat::First, target: Some(target), seed, is_admiral: false };
    let start = Instant::now();
    black_box(subject.clone().shots().count());
    black_box(subject.admirals_volleys().map(Iterator::sum::<usize>));
    Ok(start.elapsed())
}
