//! Hints for Battle, from what the player knows and nothing else.

use crate::rules::dice::Seed;
use crate::rules::grid::{Heading, Square};
use crate::rules::intel::{Intel, Mark};
use crate::strategy::odds::{Need, Odds, Precision};
use crate::strategy::{Gunner, Level};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    /// The Admiral's choice, with each square's chance.
    pub squares: Vec<(Square, f64)>,
    pub reason: Reason,
    pub precision: Precision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reason {
    Certain,
    LineOfHits,
    BesideAWound,
    Likeliest,
    WithinReach,
    LeavesLessSea,
    Salvo,
}

/// Rounds to a whole per cent, but never to a certainty that is not one.
pub fn percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.999_999.. => 100,
        _ => (chance * 100.0).round().clamp(1.0, 99.0) as u8,
    }
}

/// What any display of odds must say about them.
pub fn caveat(precision: Precision) -> &'static str {
    match precision {
        Precision::Exact => "against a random fleet",
        Precision::Estimated => "estimated, against a random fleet",
        Precision::Rough => "roughly estimated, against a random fleet",
    }
}

pub fn hint(intel: &Intel, shots: usize, seed: Seed) -> Option<Hint> {
    let odds = Odds::for_need(intel, Need::Hint).ok()?;
    let squares = Gunner::new(Level::Admiral, seed).aim_by(Some(odds.clone()), intel, shots);
    let best = intel.targets().map(|square| odds.chance[square]).fold(0.0, f64::max);
    let chance = odds.chance[*squares.first()?];
    let reason = match squares[..] {
        [_] if odds.is_exact() && percent(chance) == 100 => Reason::Certain,
        [square] if extends_a_line(intel, square) => Reason::LineOfHits,
        [square] if intel.is_beside_a_wound(square) => Reason::BesideAWound,
        [_] if chance > best - 1e-9 => Reason::Likeliest,
        [_] if intel.wounds().next().is_some() => Reason::WithinReach,
        [_] => Reason::LeavesLessSea,
        _ => Reason::Salvo,
    };
    Some(Hint {
        squares: squares.iter().map(|&at| (at, odds.chance[at])).collect(),
        reason,
        precision: odds.precision(),
    })
}

/// Whether two wounds lie in a line straight on from the square.
pub fn extends_a_line(intel: &Intel, square: Square) -> bool {
    let wound = |from, heading| intel.size().step(from, heading).filter(|&next| intel.marks()[next] == Mark::Hit);
    Heading::ALL.into_iter().any(|heading| wound(square, heading).and_then(|next| wound(next, heading)).is_some())
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares: Vec<String> =
            self.squares.iter().map(|&(square, chance)| format!("{square} {}%", percent(chance))).collect();
        let reason = match self.reason {
            Reason::Certain => "Every fleet that fits has a ship there.",
            Reason::LineOfHits => "It carries on the line of hits.",
            Reason::BesideAWound => "A wounded ship lies next to it.",
            Reason::Likeliest => "No square is likelier.",
            Reason::WithinReach => "A wounded ship may reach it, and a miss would help the search.",
            Reason::LeavesLessSea => "Not quite the likeliest, but it leaves less sea to search.",
            Reason::Salvo => "Together they test the most ways for the ships to lie.",
        };
        write!(f, "Try {} ({}). {reason}", squares.join(", "), caveat(self.precision))
    }
}
