//! Hints for Battle, and the wording that every display of odds shares. A hint uses only what the player knows.

use crate::rules::grid::{Heading, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision, OddsPurpose};
use crate::strategy::{ComputerShooter, OpponentLevel};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Two chances that are this close are equal but for rounding.
const CHANCE_TOLERANCE: f64 = 1e-9;
/// A chance of this or more is a certainty but for rounding.
const MIN_CERTAIN_CHANCE: f64 = 0.999_999;

/// A suggestion of where to fire next: the volley that the Admiral would choose in the player's position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotHint {
    /// The suggested squares, each with its chance of holding a ship. There is at least one.
    pub squares: Vec<(Square, f64)>,
    pub reason: HintReason,
    /// How far those chances can be trusted.
    pub precision: OddsPrecision,
}

/// The explanation that goes with a hint. A single square gets the first of these that is true of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HintReason {
    /// The odds are exact, and show that the square holds a ship.
    Certain,
    /// The square continues a line of two or more wounds.
    LineOfHits,
    /// The square is next to a wound.
    BesideAWound,
    /// No square has a higher chance.
    Likeliest,
    /// A wounded ship may extend to the square, though no wound is next to it.
    WithinReach,
    /// Another square has a higher chance, but this one does more to shorten the search.
    LeavesLessSea,
    /// The hint has several squares, which were chosen together.
    Salvo,
}

/// A chance as a whole number of per cent. Only an impossibility gives 0, and only a certainty gives 100.
pub fn rounded_percent(chance: f64) -> u8 {
    if chance <= 0.0 {
        0
    } else if chance >= MIN_CERTAIN_CHANCE {
        100
    } else {
        (chance * 100.0).round().clamp(1.0, 99.0) as u8
    }
}

/// The English words that must go with any display of odds, to say what they assume and how exact they are.
pub fn precision_caveat(precision: OddsPrecision) -> &'static str {
    match precision {
        OddsPrecision::Exact => "against a random fleet",
        OddsPrecision::Estimated => "estimated, against a random fleet",
        OddsPrecision::Rough => "roughly estimated, against a random fleet",
    }
}

/// Suggests up to `shot_count` squares. `None` if no fleet could have given the answers, or no square can be suggested.
pub fn suggest_shots(intel: &Intel, shot_count: usize, seed: Seed) -> Option<ShotHint> {
    let odds = Odds::compute_for(intel, OddsPurpose::Hint).ok()?;
    let admiral = ComputerShooter::new(OpponentLevel::Admiral, seed);
    let squares = admiral.choose_volley_with_odds(Some(odds.clone()), intel, shot_count);

    let reason = match squares[..] {
        [] => return None,
        [square] => reason_for_single_shot(square, intel, &odds),
        _ => HintReason::Salvo,
    };
    Some(ShotHint {
        squares: squares.iter().map(|&square| (square, odds.chance[square])).collect(),
        reason,
        precision: odds.precision(),
    })
}

/// Explains why the Admiral chose this square.
fn reason_for_single_shot(square: Square, intel: &Intel, odds: &Odds) -> HintReason {
    let chance = odds.chance[square];
    let target_chances = intel.legal_targets().map(|target| odds.chance[target]);
    let best_chance = target_chances.fold(0.0, f64::max);

    if odds.is_exact() && rounded_percent(chance) == 100 {
        HintReason::Certain
    } else if extends_line_of_hits(intel, square) {
        HintReason::LineOfHits
    } else if intel.is_beside_a_wound(square) {
        HintReason::BesideAWound
    } else if chance > best_chance - CHANCE_TOLERANCE {
        HintReason::Likeliest
    } else if intel.wounds().next().is_some() {
        // While a ship is wounded, the Admiral fires only where a wounded ship may lie.
        HintReason::WithinReach
    } else {
        HintReason::LeavesLessSea
    }
}

/// Whether the next two squares in some direction from `square` are both wounds.
pub fn extends_line_of_hits(intel: &Intel, square: Square) -> bool {
    let next_wound = |from: Square, heading: Heading| {
        let next = intel.size().step(from, heading);
        next.filter(|&next| intel.marks()[next] == SquareMark::Hit)
    };
    for heading in Heading::ALL {
        if let Some(first_wound) = next_wound(square, heading)
            && next_wound(first_wound, heading).is_some()
        {
            return true;
        }
    }
    false
}

impl fmt::Display for ShotHint {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let squares: Vec<String> = self
            .squares
            .iter()
            .map(|&(square, chance)| format!("{square} {}%", rounded_percent(chance)))
            .collect();
        let caveat = precision_caveat(self.precision);
        let reason = match self.reason {
            HintReason::Certain => "Every fleet that fits has a ship there.",
            HintReason::LineOfHits => "It carries on the line of hits.",
            HintReason::BesideAWound => "A wounded ship lies next to it.",
            HintReason::Likeliest => "No square is likelier.",
            HintReason::WithinReach => "A wounded ship may reach it, and a miss would help the search.",
            HintReason::LeavesLessSea => "Not quite the likeliest, but it leaves less sea to search.",
            HintReason::Salvo => "Together they test the most ways for the ships to lie.",
        };
        write!(f, "Try {} ({caveat}). {reason}", squares.join(", "))
    }
}
