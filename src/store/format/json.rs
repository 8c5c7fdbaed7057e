//! The types that mirror the JSON of a saved game. The names and the order of their fields are those in the file.
//!
//! Where a field has a value for each seat, the player's comes first.

use crate::rules::hunt::{HuntVariant, NUM_SHIPS};
use crate::rules::options::BattleRules;
use crate::state::{ChartOrigin, GameHeader, LocalPlayers, NetBattleState, Opponent};
use crate::store::metadata::SaveOrder;
use serde::{Deserialize, Serialize};

/// The version alone. It is read first, because the other fields of a newer version may not parse.
#[derive(Deserialize)]
pub struct VersionJson {
    pub version: u64,
}

/// A whole saved game.
#[derive(Serialize, Deserialize)]
pub struct GameJson {
    pub version: u64,
    /// `None` in format 1.
    pub played: Option<SaveOrder>,
    /// When the game was saved, in milliseconds since 1970. It is `None` in formats 1 and 2.
    pub saved: Option<u64>,
    #[serde(flatten)]
    pub header: GameHeader,
    #[serde(flatten)]
    pub body: GameBodyJson,
}

/// The fields that depend on the kind of game.
#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub enum GameBodyJson {
    Battle {
        setup: Box<BattleSetupJson>,
        /// The squares of each volley, such as `E5 F6`.
        moves: Vec<String>,
        /// The replies to each volley, such as `miss hit`. They are stored only for a game with a friend, whose fleet
        /// is not here to work them out from.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replies: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        resigned: [bool; 2],
        /// `None` for a game at one machine.
        #[serde(default, skip_serializing_if = "is_default")]
        network: Option<NetBattleState>,
    },
    Hunt {
        setup: HuntSetupJson,
        /// The square of each shot, such as `3,4`.
        moves: Vec<String>,
    },
    Sail {
        setup: SailSetupJson,
        /// One letter for each order.
        moves: String,
    },
}

/// The starting position of a Battle.
#[derive(Serialize, Deserialize)]
pub struct BattleSetupJson {
    #[serde(flatten)]
    pub rules: BattleRules,
    pub opponent: Opponent,
    /// Each seat's placements, such as `F2-J2 J7-J10`. A fleet is `None` until it is confirmed, or a friend reveals it.
    pub fleets: [Option<String>; 2],
    /// The player's earlier fleets, as the computer knew them when the game began.
    pub remembered: Vec<String>,
    /// For each seat, the square of each ship's bow.
    pub bows: Option<[String; 2]>,
    /// Whether the opponent fired first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub opponent_first: bool,
    /// The two players, in a game between two people at one screen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pair: LocalPlayers,
}

/// The starting position of a Hunt.
#[derive(Serialize, Deserialize)]
pub struct HuntSetupJson {
    pub variant: HuntVariant,
    /// Each ship's square, such as `3,4`.
    pub ships: [String; NUM_SHIPS],
    /// The square of each buoy that a Logic board begins with.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub buoys: Vec<String>,
}

/// The starting position of a game of Sail.
#[derive(Serialize, Deserialize)]
pub struct SailSetupJson {
    pub origin: ChartOrigin,
    pub title: String,
    /// The fewest moves that win, or `None` for free sailing.
    pub par: Option<usize>,
    /// The chart's symbols, with one string for each row.
    pub chart: Vec<String>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
