//! The options of a Battle.

use super::berth::Berth;
use super::grid::Size;
use super::serde_as_text;
use super::wording::quoted;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

pub const SIDES: RangeInclusive<u8> = 5..=26;
pub const MOST_SHIPS: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum OptionError {
    #[error("{} is not a size: give columns and rows, such as 12x10", quoted(.0))]
    NotASize(String),
    #[error("a board has 5 to 26 columns and 5 to 26 rows")]
    SizeOutOfRange,
    #[error("{} is not a ship's length: give numbers from 1 to 26, such as 5,4,3,3,2", quoted(.0))]
    NotALength(String),
    #[error("a fleet has 1 to 30 ships")]
    FleetOutOfRange,
    #[error("a ship of {0} is longer than a {1} board")]
    ShipTooLong(u8, Size),
}

/// Reads the size of a Battle board.
impl FromStr for Size {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let not_a_size = || OptionError::NotASize(text.into());
        let side = |side: &str| match side.trim().parse::<u64>().map(u8::try_from) {
            Ok(Ok(side)) if SIDES.contains(&side) => Ok(side),
            Ok(_) => Err(OptionError::SizeOutOfRange),
            Err(_) => Err(not_a_size()),
        };
        let (cols, rows) = text.split_once(['x', 'X', '×']).ok_or_else(not_a_size)?;
        Ok(Size::new(side(cols)?, side(rows)?))
    }
}
serde_as_text!(Size);

/// The lengths of 1 to 30 ships, longest first.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Lengths(Vec<u8>);

impl Lengths {
    pub fn new(mut lengths: Vec<u8>) -> Result<Self, OptionError> {
        if !(1..=MOST_SHIPS).contains(&lengths.len()) {
            return Err(OptionError::FleetOutOfRange);
        }
        if let Some(length) = lengths.iter().find(|length| !(1..=*SIDES.end()).contains(length)) {
            return Err(OptionError::NotALength(length.to_string()));
        }
        lengths.sort_by(|a, b| b.cmp(a));
        Ok(Self(lengths))
    }
}

impl std::ops::Deref for Lengths {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Display for Lengths {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
    }
}

impl FromStr for Lengths {
    type Err = OptionError;

    fn from_str(text: &str) -> Result<Self, OptionError> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let lengths = words.map(|word| word.parse::<u8>().map_err(|_| OptionError::NotALength(word.into())));
        Self::new(lengths.collect::<Result<Vec<u8>, _>>()?)
    }
}
serde_as_text!(Lengths);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spacing {
    Touching,
    Apart,
}

impl Spacing {
    pub fn from_apart(apart: bool) -> Self {
        if apart { Self::Apart } else { Self::Touching }
    }

    /// The squares of water that must lie between two ships.
    pub fn overhang(self) -> u8 {
        (self == Self::Apart).into()
    }

    /// Whether two ships may lie so.
    pub fn allows(self, one: Berth, other: Berth) -> bool {
        one.gap(other) > self.overhang()
    }

    /// The board, with room for footprints that overhang it.
    pub fn room(self, size: Size) -> Size {
        Size::new(size.cols + self.overhang(), size.rows + self.overhang())
    }
}

/// The options that decide which fleets are legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Waters {
    pub size: Size,
    #[serde(rename = "fleet")]
    pub lengths: Lengths,
    pub spacing: Spacing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Classic,
    Russian,
    Armada,
}

impl Preset {
    pub const ALL: [Preset; 3] = [Self::Classic, Self::Russian, Self::Armada];

    pub fn name(self) -> &'static str {
        ["Classic", "Russian", "Armada"][self as usize]
    }

    pub fn waters(self) -> Waters {
        let (side, lengths, spacing) = match self {
            Self::Classic => (10, vec![5, 4, 3, 3, 2], Spacing::Touching),
            Self::Russian => (10, vec![4, 3, 3, 2, 2, 2, 1, 1, 1, 1], Spacing::Apart),
            Self::Armada => (15, vec![6, 5, 5, 4, 4, 3, 3, 3, 2, 2], Spacing::Touching),
        };
        Waters { size: Size::new(side, side), lengths: Lengths(lengths), spacing }
    }
}

impl Waters {
    pub fn preset(&self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.waters() == *self)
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
    pub waters: Waters,
    pub turn: TurnRule,
}

impl Default for BattleRules {
    fn default() -> Self {
        Self { waters: Preset::Classic.waters(), turn: TurnRule::Single }
    }
}

/// The options in force, in a few words.
impl fmt::Display for BattleRules {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Waters { size, lengths, spacing } = &self.waters;
        match self.waters.preset() {
            Some(preset) => write!(f, "{} {size}", preset.name())?,
            None if lengths.len() > 6 => write!(f, "{size}, {} ships", lengths.len())?,
            None => write!(f, "{size}, fleet {lengths}")?,
        }
        let spacing = if *spacing == Spacing::Apart { "ships apart" } else { "ships may touch" };
        write!(f, ", {spacing}, {}", self.turn.name().to_lowercase())
    }
}
