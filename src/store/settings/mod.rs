//! The player's settings, and the options that they last chose for a new game.
//!
//! A setting is a field of [`Settings`], with a value in its `Default` and an arm in `Settings::apply_line`, which is
//! in `parse.rs`. `file.rs` loads and saves every field under its own name. `docs/files.md` lists them for players.

mod file;
mod parse;

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::language::LanguageChoice;
use crate::net::link::ServerAddress;
use crate::net::player_text::PlayerName;
use crate::rules::grid::GridSize;
use crate::rules::hunt::HuntVariant;
use crate::rules::logic::LogicDifficulty;
use crate::rules::options::{BattleRules, FleetRules, ShipLengths, ShipSpacing, TurnRule};
use crate::state::{FirstShot, FleetSecrecy, LocalPlayers, Opponent};
pub use parse::SettingError;
use serde::{Deserialize, Serialize, Serializer};
use std::net::SocketAddr;
use std::ops::RangeInclusive;

/// The values that [`Settings::scale`] may have.
pub const SCALE_RANGE: RangeInclusive<f64> = 0.75..=2.0;
/// The values that [`Settings::animation_speed`] may have.
pub const ANIMATION_SPEED_RANGE: RangeInclusive<f64> = 0.5..=3.0;
/// The values that [`Settings::volume`] may have.
pub const VOLUME_RANGE: RangeInclusive<f64> = 0.0..=1.0;

/// The size of the window, in logical pixels. It is stored as text, such as `1280x800`.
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

/// The card that was last chosen on the options page of Hunt.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum LastHunt {
    Classic,
    Sonar,
    Logic,
}

impl LastHunt {
    /// The variant that the card starts, while this difficulty is chosen for Logic.
    pub fn variant(self, difficulty: LogicDifficulty) -> HuntVariant {
        match self {
            Self::Classic => HuntVariant::Classic,
            Self::Sonar => HuntVariant::Sonar,
            Self::Logic => HuntVariant::Logic(difficulty),
        }
    }
}

/// The chart that was last chosen on the options page of Sail.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum LastChart {
    Home,
    Random,
    /// One of the player's own charts.
    Own,
    /// The built-in voyage with this number.
    #[serde(untagged)]
    Voyage(u8),
}

/// The contents of `settings.toml`. The name of each field is its name in the file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is an independent switch with its own line in the file"
)]
pub struct Settings {
    pub language: LanguageChoice,
    /// The size of text and buttons, as a multiple of their usual size.
    pub scale: f64,
    pub window_size: WindowSize,
    pub maximised: bool,
    pub fullscreen: bool,
    /// The volume, from 0 to 1.
    pub volume: f64,
    pub mute: bool,
    /// The speed of animations, as a multiple of their usual speed.
    pub animation_speed: f64,
    /// Whether results appear without animation.
    pub reduced_motion: bool,
    /// Whether the Admiral learns from the player's saved games.
    pub learn_habits: bool,
    /// Whether the computer opponent makes remarks.
    pub remarks: bool,
    /// The name that a friend sees.
    pub name: PlayerName,
    /// The address on which to host a game with a friend. `None` means the usual port on every network.
    #[serde(serialize_with = "serialize_or_empty")]
    pub listen: Option<SocketAddr>,
    /// A relay server through which to host a game with a friend. If it is set, `listen` is not used.
    #[serde(serialize_with = "serialize_or_empty")]
    pub via: Option<ServerAddress>,
    /// The address of a browser version of the game. If it is set, share codes are copied as links to it.
    #[serde(serialize_with = "serialize_or_empty")]
    pub site: Option<ServerAddress>,

    // The remaining fields remember what was last chosen when a game was started in the window.
    pub hunt: LastHunt,
    pub logic_difficulty: LogicDifficulty,
    pub chart: LastChart,
    /// The difficulty of a random voyage.
    pub difficulty: VoyageDifficulty,
    pub opponent: Opponent,
    /// Who fires first in a Battle at this machine.
    pub first: FirstShot,
    /// Who fires first in a game that the player hosts for a friend.
    pub first_with_friend: FirstShot,

    // These are the parts of `local_players()`.
    player_one: PlayerName,
    player_two: PlayerName,
    curtain: bool,

    // These are the parts of `battle_rules()`.
    size: GridSize,
    fleet: ShipLengths,
    apart: bool,
    turn: TurnRule,
}

impl Default for Settings {
    fn default() -> Self {
        let BattleRules { fleet_rules, turn } = BattleRules::default();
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
            hunt: LastHunt::Classic,
            logic_difficulty: LogicDifficulty::default(),
            chart: LastChart::Home,
            difficulty: VoyageDifficulty::default(),
            opponent: Opponent::default(),
            first: FirstShot::You,
            first_with_friend: FirstShot::Random,
            player_one: PlayerName::default(),
            player_two: PlayerName::default(),
            curtain: true,
            size: fleet_rules.size,
            fleet: fleet_rules.lengths,
            apart: false,
            turn,
        }
    }
}

impl Settings {
    /// The rules of the last Battle that was set up in the window.
    pub fn battle_rules(&self) -> BattleRules {
        let fleet_rules = FleetRules {
            size: self.size,
            lengths: self.fleet.clone(),
            spacing: ShipSpacing::from_apart(self.apart),
        };
        BattleRules {
            fleet_rules,
            turn: self.turn,
        }
    }

    pub fn set_battle_rules(&mut self, rules: BattleRules) {
        self.size = rules.fleet_rules.size;
        self.fleet = rules.fleet_rules.lengths;
        self.apart = rules.fleet_rules.spacing == ShipSpacing::Apart;
        self.turn = rules.turn;
    }

    /// The two players who last played at one screen, with no wins, as at the start of a new series.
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

    /// Remembers the players' names and whether they use the curtain, but not their wins.
    pub fn set_local_players(&mut self, players: LocalPlayers) {
        let [player_one, player_two] = players.names;
        self.player_one = player_one;
        self.player_two = player_two;
        self.curtain = players.secrecy == FleetSecrecy::Curtain;
    }
}

/// Settings whose last save failed. Both states are kept, because only the lines that differ are written.
#[derive(Debug)]
pub(super) struct UnsavedSettings {
    pub last_saved: Settings,
    pub current: Settings,
}

/// Serializes a value as its text, and `None` as an empty string, because TOML has no null.
fn serialize_or_empty<S: Serializer>(value: &Option<impl ToString>, serializer: S) -> Result<S::Ok, S::Error> {
    let text = value.as_ref().map(ToString::to_string).unwrap_or_default();
    serializer.serialize_str(&text)
}
