//! What a player has chosen, and what the game remembers of their last choices.

mod file;
mod line;

use crate::analysis::generator::Difficulty;
use crate::language::LanguageChoice;
use crate::net::link::Address;
use crate::net::names::Name;
use crate::position::{First, Opponent, Pair, Secrecy};
use crate::rules::grid::Size;
use crate::rules::hunt::Variant;
use crate::rules::options::{BattleRules, Lengths, Spacing, TurnRule, Waters};
pub use line::SettingError;
use serde::{Serialize, Serializer};
use std::net::SocketAddr;
use std::ops::RangeInclusive;

pub const SCALES: RangeInclusive<f64> = 0.75..=2.0;
pub const SPEEDS: RangeInclusive<f64> = 0.5..=3.0;
pub const VOLUMES: RangeInclusive<f64> = 0.0..=1.0;

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

impl WindowSize {
    pub const USUAL: Self = Self { width: 1280, height: 800 };
}

impl Serialize for WindowSize {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{}x{}", self.width, self.height))
    }
}

/// What was last chosen on the page for Sail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LastChart {
    Home,
    Random,
    Own,
    #[serde(untagged)]
    Voyage(u8),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Settings {
    pub language: LanguageChoice,
    pub scale: f64,
    pub window_size: WindowSize,
    pub maximised: bool,
    pub fullscreen: bool,
    pub volume: f64,
    pub mute: bool,
    pub animation_speed: f64,
    pub reduced_motion: bool,
    pub learn_habits: bool,
    pub remarks: bool,
    pub name: Name,
    /// Where to host a game with a friend, if not on the usual port of every network.
    #[serde(serialize_with = "or_empty")]
    pub listen: Option<SocketAddr>,
    /// A server to host it through instead.
    #[serde(serialize_with = "or_empty")]
    pub via: Option<Address>,
    /// The browser game that links to puzzles lead to.
    #[serde(serialize_with = "or_empty")]
    pub site: Option<Address>,
    pub hunt: Variant,
    pub chart: LastChart,
    pub difficulty: Difficulty,
    pub opponent: Opponent,
    pub first: First,
    pub first_with_friend: First,
    player_one: Name,
    player_two: Name,
    curtain: bool,
    size: Size,
    fleet: Lengths,
    apart: bool,
    turn: TurnRule,
}

impl Default for Settings {
    fn default() -> Self {
        let BattleRules { waters, turn } = BattleRules::default();
        Self {
            language: LanguageChoice::Automatic,
            scale: 1.0,
            window_size: WindowSize::USUAL,
            maximised: false,
            fullscreen: false,
            volume: 0.7,
            mute: false,
            animation_speed: 1.0,
            reduced_motion: false,
            learn_habits: true,
            remarks: true,
            name: Name::default(),
            listen: None,
            via: None,
            site: None,
            hunt: Variant::Classic,
            chart: LastChart::Home,
            difficulty: Difficulty::default(),
            opponent: Opponent::default(),
            first: First::You,
            first_with_friend: First::Random,
            player_one: Name::default(),
            player_two: Name::default(),
            curtain: true,
            size: waters.size,
            fleet: waters.lengths,
            apart: false,
            turn,
        }
    }
}

impl Settings {
    /// The options of the last Battle set up in the window.
    pub fn battle_rules(&self) -> BattleRules {
        let waters = Waters { size: self.size, lengths: self.fleet.clone(), spacing: Spacing::from_apart(self.apart) };
        BattleRules { waters, turn: self.turn }
    }

    pub fn set_battle_rules(&mut self, BattleRules { waters, turn }: BattleRules) {
        (self.size, self.fleet, self.apart, self.turn) =
            (waters.size, waters.lengths, waters.spacing == Spacing::Apart, turn);
    }

    /// The last two players, at the start of a new series.
    pub fn pair(&self) -> Pair {
        let secrecy = if self.curtain { Secrecy::Curtain } else { Secrecy::Hidden };
        Pair { names: [self.player_one, self.player_two], secrecy, wins: [0; 2] }
    }

    pub fn set_pair(&mut self, Pair { names, secrecy, .. }: Pair) {
        ([self.player_one, self.player_two], self.curtain) = (names, secrecy == Secrecy::Curtain);
    }
}

fn or_empty<S: Serializer>(value: &Option<impl ToString>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.as_ref().map(ToString::to_string).unwrap_or_default())
}
