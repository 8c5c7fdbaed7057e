//! Hints for Battle, from what the player knows and nothing else.

use crate::rules::grid::{Heading, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision, OddsPurpose};
use crate::strategy::{ComputerShooter, OpponentLevel};
use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotHint {
    /// The Admiral's choice, with each square's chance.
    pub squares: Vec<(Square, f64)>,
    pub reason: HintReason,
    pub precision: OddsPrecision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    Certain,
    LineOfHits,
    BesideAWound,
    Likeliest,
    WithinReach,
    LeavesLessSea,
    Salvo,
}

/// Rounds to a whole per cent, but never to a certainty that is not one.
pub fn rounded_percent(chance: f64) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.999_999.. => 100,
        _ => (chance * 100.0).round().clamp(1.0, 99.0) as u8,
    }
}

/// What any display of odds must say about them.
pub fn precision_caveat(precision: OddsPrecision) -> &'static str {
    match precision {
        OddsPrecision::Exact => "against a random fleet",
        OddsPrecision::Estimated => "estimated, against a random fleet",
        OddsPrecision::Rough => "roughly estimated, against a random fleet",
    }
}

pub fn suggest_shots(intel: &Intel, shots: usize, seed: Seed) -> Option<ShotHint> {
    let odds = Odds::compute_for(intel, OddsPurpose::Hint).ok()?;
    let squares =
        ComputerShooter::new(OpponentLevel::Admiral, seed).choose_volley_with_odds(Some(odds.clone()), intel, shots);
    let best = intel
        .legal_targets()
        .map(|square| odds.chance[square])
        .fold(0.0, f64::max);
    let chance = odds.chance[*squares.first()?];
    let reason = match squares[..] {
        [_] if odds.is_exact() && rounded_percent(chance) == 100 => HintReason::Certain,
        [square] if extends_line_of_hits(intel, square) => HintReason::LineOfHits,
        [square] if intel.is_beside_a_wound(square) => HintReason::BesideAWound,
        [_] if chance > best - 1e-9 => HintReason::Likeliest,
        [_] if intel.wounds().next().is_some() => HintReason::WithinReach,
        [_] => HintReason::LeavesLessSea,
        _ => HintReason::Salvo,
    };
    Some(ShotHint {
        squares: squares.iter().map(|&at| (at, odds.chance[at])).collect(),
        reason,
        precision: odds.precision(),
    })
}

/// Whether two wounds lie in a line straight on from the square.
pub fn extends_line_of_hits(intel: &Intel, square: Square) -> bool {
    let wound = |from, heading| {
        intel
            .size()
            .step(from, heading)
            .filter(|&next| intel.marks()[next] == SquareMark::Hit)
    };
    Heading::ALL
        .into_iter()
        .any(|heading| wound(square, heading).and_then(|next| wound(next, heading)).is_some())
}

impl fmt::Display for ShotHint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares: Vec<String> = self
            .squares
            .iter()
            .map(|&(square, chance)| format!("{square} {}%", rounded_percent(chance)))
            .collect();
        let reason = match self.reason {
            HintReason::Certain => "Every fleet that fits has a ship there.",
            HintReason::LineOfHits => "It carries on the line of hits.",
            HintReason::BesideAWound => "A wounded ship lies next to it.",
            HintReason::Likeliest => "No square is likelier.",
            HintReason::WithinReach => "A wounded ship may reach it, and a miss would help the search.",
            HintReason::LeavesLessSea => "Not quite the likeliest, but it leaves less sea to search.",
            HintReason::Salvo => "Together they test the most ways for the ships to lie.",
        };
        write!(
            f,
            "Try {} ({}). {reason}",
            squares.join(", "),
            precision_caveat(self.precision)
        )
    }
}
