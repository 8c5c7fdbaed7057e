//! The options of a Battle: the board, the fleet, the spacing of ships and the shots in a turn.

use super::grid::GridSize;
use super::placement::Placement;
use super::serde_as_text;
use super::strings::quote_user_text;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::fmt;
use std::ops::{Deref, RangeInclusive};
use std::str::FromStr;

/// How many columns a Battle board may have, and how many rows.
pub const BOARD_SIDE_RANGE: RangeInclusive<u8> = 5..=26;
/// The most ships that a fleet may have.
pub const MAX_SHIPS: usize = 30;

/// Why a board size or a list of ship lengths is not allowed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum BattleOptionError {
    #[error("{} is not a size: give columns and rows, such as 12x10", quote_user_text(.0))]
    NotASize(String),
    #[error("a board has 5 to 26 columns and 5 to 26 rows")]
    SizeOutOfRange,
    #[error("{} is not a ship's length: give numbers from 1 to 26, such as 5,4,3,3,2", quote_user_text(.0))]
    NotALength(String),
    #[error("a fleet has 1 to 30 ships")]
    FleetOutOfRange,
    #[error("a ship of {0} is longer than a {1} board")]
    ShipTooLong(u8, GridSize),
}

/// Reads the size of a Battle board, such as `12x10`. Both sides must be in [`BOARD_SIDE_RANGE`].
impl FromStr for GridSize {
    type Err = BattleOptionError;

    fn from_str(text: &str) -> Result<Self, BattleOptionError> {
        let not_a_size = || BattleOptionError::NotASize(text.into());
        let parse_side = |side_text: &str| {
            // A wide type lets a number such as 300 be reported as out of range, and not as unreadable.
            let number: u64 = side_text.trim().parse().map_err(|_| not_a_size())?;
            match u8::try_from(number) {
                Ok(side) if BOARD_SIDE_RANGE.contains(&side) => Ok(side),
                _ => Err(BattleOptionError::SizeOutOfRange),
            }
        };

        let (cols, rows) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
        Ok(GridSize::new(parse_side(cols)?, parse_side(rows)?))
    }
}
serde_as_text!(GridSize);

/// The lengths of a fleet's ships, written like `5,4,3,3,2`. There are always 1 to [`MAX_SHIPS`] of them, longest
/// first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ShipLengths(Vec<u8>);

impl ShipLengths {
    /// Checks and sorts the lengths. Whether they fit a given board is for `packing::check_fit` to say.
    pub fn new(mut lengths: Vec<u8>) -> Result<Self, BattleOptionError> {
        if !(1..=MAX_SHIPS).contains(&lengths.len()) {
            return Err(BattleOptionError::FleetOutOfRange);
        }
        let allowed_lengths = 1..=*BOARD_SIDE_RANGE.end();
        for length in &lengths {
            if !allowed_lengths.contains(length) {
                return Err(BattleOptionError::NotALength(length.to_string()));
            }
        }

        lengths.sort_by_key(|&length| Reverse(length));
        Ok(Self(lengths))
    }
}

impl Deref for ShipLengths {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for ShipLengths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let lengths: Vec<String> = self.iter().map(u8::to_string).collect();
        f.write_str(&lengths.join(","))
    }
}

/// Reads lengths in any order, with commas or spaces between them.
impl FromStr for ShipLengths {
    type Err = BattleOptionError;

    fn from_str(text: &str) -> Result<Self, BattleOptionError> {
        let mut lengths = Vec::new();
        for word in text.split([',', ' ']).filter(|word| !word.is_empty()) {
            let length = word.parse().map_err(|_| BattleOptionError::NotALength(word.into()))?;
            lengths.push(length);
        }
        Self::new(lengths)
    }
}
serde_as_text!(ShipLengths);

/// The rule for how close together two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShipSpacing {
    /// Ships may touch, but not overlap.
    Touching,
    /// Ships may not touch, even at corners.
    Apart,
}

impl ShipSpacing {
    /// The spacing that a "ships apart" switch stands for.
    pub fn from_apart(is_apart: bool) -> Self {
        if is_apart { Self::Apart } else { Self::Touching }
    }

    /// The number of squares of water that must lie between two ships.
    pub fn padding(self) -> u8 {
        match self {
            Self::Touching => 0,
            Self::Apart => 1,
        }
    }

    /// Whether two ships with these placements are far enough from each other.
    pub fn allows_pair(self, one: Placement, other: Placement) -> bool {
        one.gap_to(other) > self.padding()
    }

    /// The board's size with the padding added at the right and the bottom, so that it holds every ship's `Footprint`.
    pub fn padded_size(self, size: GridSize) -> GridSize {
        GridSize::new(size.cols + self.padding(), size.rows + self.padding())
    }
}

/// The options that decide which fleets are legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FleetRules {
    /// The size of each side's board.
    pub size: GridSize,
    #[serde(rename = "fleet")]
    pub lengths: ShipLengths,
    pub spacing: ShipSpacing,
}

/// A named set of [`FleetRules`] that a player can choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetPreset {
    Classic,
    Russian,
    Armada,
}

impl FleetPreset {
    /// Every preset, in the order in which they are offered.
    pub const ALL: [FleetPreset; 3] = [Self::Classic, Self::Russian, Self::Armada];

    /// The preset's English name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "Classic",
            Self::Russian => "Russian",
            Self::Armada => "Armada",
        }
    }

    /// The rules that the preset stands for. The lengths here must be listed longest first.
    pub fn fleet_rules(self) -> FleetRules {
        match self {
            Self::Classic => FleetRules {
                size: GridSize::new(10, 10),
                lengths: ShipLengths(vec![5, 4, 3, 3, 2]),
                spacing: ShipSpacing::Touching,
            },
            Self::Russian => FleetRules {
                size: GridSize::new(10, 10),
                lengths: ShipLengths(vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1]),
                spacing: ShipSpacing::Apart,
            },
            Self::Armada => FleetRules {
                size: GridSize::new(15, 15),
                lengths: ShipLengths(vec![6, 5, 5, 4, 4, 3, 3, 3, 2, 2]),
                spacing: ShipSpacing::Touching,
            },
        }
    }
}

impl FleetRules {
    /// The preset that has exactly these rules, if there is one.
    pub fn matching_preset(&self) -> Option<FleetPreset> {
        FleetPreset::ALL
            .into_iter()
            .find(|preset| preset.fleet_rules() == *self)
    }
}

/// The rule for how many shots a side fires before the turn passes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnRule {
    /// One shot.
    #[default]
    Single,
    /// One shot, and another after each hit.
    Extra,
    /// One shot for each of the shooter's own ships afloat. All are aimed before any is answered.
    Salvo,
}

impl TurnRule {
    pub const ALL: [TurnRule; 3] = [Self::Single, Self::Extra, Self::Salvo];

    /// The rule's English name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Single => "One shot",
            Self::Extra => "Extra shot",
            Self::Salvo => "Salvo",
        }
    }
}

/// All the rules of one Battle. They are the same for both sides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct BattleRules {
    #[serde(flatten)]
    pub fleet_rules: FleetRules,
    pub turn: TurnRule,
}

impl Default for BattleRules {
    fn default() -> Self {
        Self {
            fleet_rules: FleetPreset::Classic.fleet_rules(),
            turn: TurnRule::Single,
        }
    }
}

/// Writes a summary in English, such as `Classic 10x10, ships may touch, one shot`.
impl fmt::Display for BattleRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        /// A fleet with more ships than this is described by their number, and not by their lengths.
        const MAX_LISTED_SHIPS: usize = 6;

        let FleetRules { size, lengths, spacing } = &self.fleet_rules;
        match self.fleet_rules.matching_preset() {
            Some(preset) => write!(f, "{} {size}", preset.name())?,
            None if lengths.len() > MAX_LISTED_SHIPS => write!(f, "{size}, {} ships", lengths.len())?,
            None => write!(f, "{size}, fleet {lengths}")?,
        }

        let spacing_text = match spacing {
            ShipSpacing::Touching => "ships may touch",
            ShipSpacing::Apart => "ships apart",
        };
        write!(f, ", {spacing_text}, {}", self.turn.name().to_lowercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::packing::check_fit;

    #[test]
    fn every_preset_can_be_played_and_is_recognised_from_its_rules() {
        for preset in FleetPreset::ALL {
            let rules = preset.fleet_rules();
            assert!(check_fit(&rules).is_ok(), "{preset:?}");
            assert_eq!(ShipLengths::new(rules.lengths.to_vec()).as_ref(), Ok(&rules.lengths));
            assert_eq!(rules.matching_preset(), Some(preset));
        }
    }
}
