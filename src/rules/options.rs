//! The options of a Battle.

use super::grid::GridSize;
use super::placement::Placement;
use super::serde_as_text;
use super::strings::quote_user_text;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const BOARD_SIDE_RANGE: RangeInclusive<u8> = 5..=26;
pub const MAX_SHIPS: usize = 30;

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

/// Reads the size of a Battle board.
impl FromStr for GridSize {
    type Err = BattleOptionError;

    fn from_str(text: &str) -> Result<Self, BattleOptionError> {
        let not_a_size = || BattleOptionError::NotASize(text.into());
        let side = |side: &str| match side.trim().parse::<u64>().map(u8::try_from) {
            Ok(Ok(side)) if BOARD_SIDE_RANGE.contains(&side) => Ok(side),
            Ok(_) => Err(BattleOptionError::SizeOutOfRange),
            Err(_) => Err(not_a_size()),
        };
        let (cols, rows) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
        Ok(GridSize::new(side(cols)?, side(rows)?))
    }
}
serde_as_text!(GridSize);

/// The lengths of 1 to 30 ships, longest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ShipLengths(Vec<u8>);

impl ShipLengths {
    pub fn new(mut lengths: Vec<u8>) -> Result<Self, BattleOptionError> {
        if !(1..=MAX_SHIPS).contains(&lengths.len()) {
            return Err(BattleOptionError::FleetOutOfRange);
        }
        if let Some(length) = lengths
            .iter()
            .find(|length| !(1..=*BOARD_SIDE_RANGE.end()).contains(length))
        {
            return Err(BattleOptionError::NotALength(length.to_string()));
        }
        lengths.sort_by(|a, b| b.cmp(a));
        Ok(Self(lengths))
    }
}

impl std::ops::Deref for ShipLengths {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for ShipLengths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for ShipLengths {
    type Err = BattleOptionError;

    fn from_str(text: &str) -> Result<Self, BattleOptionError> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let lengths = words.map(|word| {
            word.parse::<u8>()
                .map_err(|_| BattleOptionError::NotALength(word.into()))
        });
        Self::new(lengths.collect::<Result<Vec<u8>, _>>()?)
    }
}
serde_as_text!(ShipLengths);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ShipSpacing {
    Touching,
    Apart,
}

impl ShipSpacing {
    pub fn from_apart(apart: bool) -> Self {
        if apart { Self::Apart } else { Self::Touching }
    }

    /// The squares of water that must lie between two ships.
    pub fn padding(self) -> u8 {
        (self == Self::Apart).into()
    }

    /// Whether two ships may lie so.
    pub fn allows_pair(self, one: Placement, other: Placement) -> bool {
        one.gap_to(other) > self.padding()
    }

    /// The board, with room for footprints that overhang it.
    pub fn padded_size(self, size: GridSize) -> GridSize {
        GridSize::new(size.cols + self.padding(), size.rows + self.padding())
    }
}

/// The options that decide which fleets are legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FleetRules {
    pub size: GridSize,
    #[serde(rename = "fleet")]
    pub lengths: ShipLengths,
    pub spacing: ShipSpacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FleetPreset {
    Classic,
    Russian,
    Armada,
}

impl FleetPreset {
    pub const ALL: [FleetPreset; 3] = [Self::Classic, Self::Russian, Self::Armada];

    pub fn name(self) -> &'static str {
        ["Classic", "Russian", "Armada"][self as usize]
    }

    pub fn fleet_rules(self) -> FleetRules {
        let (side, lengths, spacing) = match self {
            Self::Classic => (10, vec![5, 4, 3, 3, 2], ShipSpacing::Touching),
            Self::Russian => (10, vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1], ShipSpacing::Apart),
            Self::Armada => (15, vec![6, 5, 5, 4, 4, 3, 3, 3, 2, 2], ShipSpacing::Touching),
        };
        FleetRules {
            size: GridSize::new(side, side),
            lengths: ShipLengths(lengths),
            spacing,
        }
    }
}

impl FleetRules {
    pub fn matching_preset(&self) -> Option<FleetPreset> {
        FleetPreset::ALL
            .into_iter()
            .find(|preset| preset.fleet_rules() == *self)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TurnRule {
    #[default]
    Single,
    Extra,
    Salvo,
}

impl TurnRule {
    pub const ALL: [TurnRule; 3] = [Self::Single, Self::Extra, Self::Salvo];

    pub fn name(self) -> &'static str {
        ["One shot", "Extra shot", "Salvo"][self as usize]
    }
}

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

/// The options in force, in a few words.
impl fmt::Display for BattleRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let FleetRules { size, lengths, spacing } = &self.fleet_rules;
        match self.fleet_rules.matching_preset() {
            Some(preset) => write!(f, "{} {size}", preset.name())?,
            None if lengths.len() > 6 => write!(f, "{size}, {} ships", lengths.len())?,
            None => write!(f, "{size}, fleet {lengths}")?,
        }
        let spacing = if *spacing == ShipSpacing::Apart {
            "ships apart"
        } else {
            "ships may touch"
        };
        write!(f, ", {spacing}, {}", self.turn.name().to_lowercase())
    }
}
