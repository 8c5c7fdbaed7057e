//! What a player has chosen, and what the game remembers of their last choices.

mod file;
mod parse;

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::language::LanguageChoice;
use crate::net::link::ServerAddress;
use crate::net::player_text::PlayerName;
use crate::rules::grid::GridSize;
use crate::rules::hunt::HuntVariant;
use crate::rules::options::{BattleRules, FleetRules, ShipLengths, ShipSpacing, TurnRule};
use crate::state::{FirstShot, FleetSecrecy, LocalPlayers, Opponent};
pub use parse::SettingError;
use serde::{Serialize, Serializer};
use std::net::SocketAddr;
use std::ops::RangeInclusive;

pub const SCALE_RANGE: RangeInclusive<f64> = 0.75..=2.0;
pub const ANIMATION_SPEED_RANGE: RangeInclusive<f64> = 0.5..=3.0;
pub const VOLUME_RANGE: RangeInclusive<f64> = 0.0..=1.0;

/// In logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

impl WindowSize {
    pub const DEFAULT: Self = Self {
        width: 1280,
        height: 800,
    };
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
    pub name: PlayerName,
    /// Where to host a game with a friend, if not on the usual port of every network.
    #[serde(serialize_with = "serialize_or_empty")]
    pub listen: Option<SocketAddr>,
    /// A server to host it through instead.
    #[serde(serialize_with = "serialize_or_empty")]
    pub via: Option<ServerAddress>,
    /// The browser game that links to puzzles lead to.
    #[serde(serialize_with = "serialize_or_empty")]
    pub site: Option<ServerAddress>,
    pub hunt: HuntVariant,
    pub chart: LastChart,
    pub difficulty: VoyageDifficulty,
    pub opponent: Opponent,
    pub first: FirstShot,
    pub first_with_friend: FirstShot,
    player_one: PlayerName,
    player_two: PlayerName,
    curtain: bool,
    size: GridSize,
    fleet: ShipLengths,
    apart: bool,
    turn: TurnRule,
}

impl Default for Settings {
    fn default() -> Self {
        let BattleRules {
            fleet_rules: waters,
            turn,
        } = BattleRules::default();
        Self {
            language: LanguageChoice::Automatic,
            scale: 1.0,
            window_size: WindowSize::DEFAULT,
            maximised: false,
            fullscreen: false,
            volume: 0.7,
            mute: false,
            animation_speed: 1.0,
            reduced_motion: false,
            learn_habits: true,
            remarks: true,
            name: PlayerName::default(),
            listen: None,
            via: None,
            site: None,
            hunt: HuntVariant::Classic,
            chart: LastChart::Home,
            difficulty: VoyageDifficulty::default(),
            opponent: Opponent::default(),
            first: FirstShot::You,
            first_with_friend: FirstShot::Random,
            player_one: PlayerName::default(),
            player_two: PlayerName::default(),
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
        let waters = FleetRules {
            size: self.size,
            lengths: self.fleet.clone(),
            spacing: ShipSpacing::from_apart(self.apart),
        };
        BattleRules {
            fleet_rules: waters,
            turn: self.turn,
        }
    }

    pub fn set_battle_rules(
        &mut self,
        BattleRules {
            fleet_rules: waters,
            turn,
        }: BattleRules,
    ) {
        (self.size, self.fleet, self.apart, self.turn) =
            (waters.size, waters.lengths, waters.spacing == ShipSpacing::Apart, turn);
    }

    /// The last two players, at the start of a new series.
    pub fn local_players(&self) -> LocalPlayers {
        let secrecy = if self.curtain {
            FleetSecrecy::Curtain
        } else {
            FleetSecrecy::Hidden
        };
        LocalPlayers {
            names: [self.player_one, self.player_two],
            secrecy,
            wins: [0; 2],
        }
    }

    pub fn set_local_players(&mut self, LocalPlayers { names, secrecy, .. }: LocalPlayers) {
        ([self.player_one, self.player_two], self.curtain) = (names, secrecy == FleetSecrecy::Curtain);
    }
}

fn serialize_or_empty<S: Serializer>(value: &Option<impl ToString>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&value.as_ref().map(ToString::to_string).unwrap_or_default())
}
