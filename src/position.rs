//! What there is to know about a game in progress, apart from how it is written down.

use crate::{
    rules::{
        answer::Reply,
        battle::{Battle, Seat},
        berth::{Berth, End},
        dice::Seed,
        fleet::Fleet,
        hunt::Hunt,
        sail::Sail,
    },
    strategy::Level,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, fmt};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Battle,
    Hunt,
    Sail,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["Battle", "Hunt", "Sail"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Help {
    Ships,
    Hint,
    Odds,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    /// Seconds since 1970.
    pub started: u64,
    pub seed: Seed,
    pub seed_chosen: bool,
    pub help: BTreeSet<Help>,
    /// The player restarted, and left this game for another.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub abandoned: bool,
}

impl Header {
    /// Whether a win would count, and so whether help has a price.
    pub fn may_set_record(&self) -> bool {
        self.help.is_empty() && !self.seed_chosen
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Human,
    #[serde(untagged)]
    Computer(Level),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Level::Lieutenant)
    }
}

impl Opponent {
    pub const ALL: [Opponent; 4] =
        [Self::Computer(Level::Cadet), Self::Computer(Level::Lieutenant), Self::Computer(Level::Admiral), Self::Human];
    pub const ADMIRAL: Opponent = Self::Computer(Level::Admiral);

    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "Two players",
            Self::Computer(level) => level.name(),
        }
    }

    pub fn side(self, seat: Seat) -> Side {
        match (self, seat) {
            (Self::Human, _) => Side::Player(seat),
            (Self::Computer(_), Seat::First) => Side::You,
            (Self::Computer(level), Seat::Second) => Side::Computer(level),
        }
    }
}

/// Who a seat is, to those who read the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    Player(Seat),
    Computer(Level),
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::You => f.write_str("You"),
            Self::Player(seat) => write!(f, "Player {}", *seat as usize + 1),
            Self::Computer(level) => f.write_str(level.name()),
        }
    }
}

/// Where a seat's moves and replies come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    /// A person at this screen.
    Here,
    Computer(Level),
    /// Whoever holds a fleet that this machine does not know.
    Remote,
}

/// Where a chart came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    Home,
    Voyage(u8),
    Random,
    Own,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    pub battle: Battle,
    pub opponent: Opponent,
    /// `None` for a fleet that is kept elsewhere.
    pub fleets: [Option<Fleet>; 2],
    /// The player's earlier fleets, as the computer knew them when the game began.
    pub remembered: Vec<Fleet>,
    /// Which way each seat's ships point.
    pub bows: [Vec<End>; 2],
}

impl BattleState {
    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets[seat as usize].as_ref()
    }

    /// Empty for a fleet that is kept elsewhere.
    pub fn berths(&self, seat: Seat) -> &[Berth] {
        self.fleet(seat).map_or(&[], Fleet::berths)
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.opponent.side(seat)
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        match (self.fleet(seat), self.side(seat)) {
            (None, _) => Controller::Remote,
            (Some(_), Side::Computer(level)) => Controller::Computer(level),
            (Some(_), Side::You | Side::Player(_)) => Controller::Here,
        }
    }

    /// What the fleet under fire says to the volley in the air, if that fleet is here to say it.
    pub fn replies(&self) -> Option<Vec<Reply>> {
        let shooter = self.battle.turn();
        Some(self.fleet(shooter.other())?.replies(self.battle.in_the_air()?, self.battle.hit_miss(shooter)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SailState {
    pub sail: Sail,
    pub origin: Origin,
    pub title: String,
    /// `None` for free sailing.
    pub par: Option<usize>,
}

/// A game of any kind, at some point in its play.
#[derive(Clone, Debug, PartialEq)]
pub enum Position {
    Battle(Box<BattleState>),
    Hunt(Hunt),
    Sail(SailState),
}

impl Position {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(_) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(_) => Kind::Sail,
        }
    }

    pub fn has_moves(&self) -> bool {
        match self {
            Self::Battle(state) => !state.battle.volleys().is_empty(),
            Self::Hunt(hunt) => !hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.orders().is_empty(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(state) => state.battle.check_for_win().is_some(),
            Self::Hunt(hunt) => hunt.is_game_over(),
            Self::Sail(state) => state.sail.ship().ending.is_some(),
        }
    }

    /// A wreck ends a voyage only until it is undone.
    pub fn is_wrecked_voyage(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.ship().is_wrecked()) && !self.is_free_sailing()
    }

    pub fn can_go_on(&self) -> bool {
        !self.is_over() || self.is_wrecked_voyage()
    }

    /// Whether there are ships that its player must not see yet.
    pub fn has_secrets(&self) -> bool {
        self.kind() != Kind::Sail && !self.is_over()
    }

    pub fn is_free_sailing(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.chart().harbour().is_none())
    }
}
