//! A Battle with its fleets, and who plays each side.

use crate::net::bout::Check;
use crate::net::cheat::Cheat;
use crate::net::names::Name;
use crate::net::papers::Papers;
use crate::rules::answer::Reply;
use crate::rules::battle::{Battle, Seat};
use crate::rules::berth::{Berth, End};
use crate::rules::fleet::Fleet;
use crate::strategy::Level;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Human,
    /// On another machine.
    Friend(Name),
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

    pub fn name(self) -> String {
        match self {
            Self::Human => "Two players".into(),
            Self::Friend(name) => name.to_string(),
            Self::Computer(level) => level.name().into(),
        }
    }

    pub fn side(self, seat: Seat, pair: &Pair) -> Side {
        match (self, seat) {
            (Self::Human, _) => Side::Player(seat, pair.names[seat as usize]),
            (_, Seat::First) => Side::You,
            (Self::Friend(name), Seat::Second) => Side::Friend(name),
            (Self::Computer(level), Seat::Second) => Side::Computer(level),
        }
    }
}

/// Who fires first in a Battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum First {
    #[default]
    You,
    Opponent,
    Random,
}

impl First {
    pub const ALL: [First; 3] = [Self::You, Self::Opponent, Self::Random];

    pub fn of(seat: Seat) -> Self {
        if seat == Seat::First { Self::You } else { Self::Opponent }
    }
}

/// Two players at one screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pair {
    /// One that is empty stands for `Player 1` or `Player 2`.
    pub names: [Name; 2],
    pub secrecy: Secrecy,
    /// In the earlier games of their series.
    pub wins: [u32; 2],
}

/// How two players keep their fleets from each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Secrecy {
    /// Each sees their own, behind a curtain.
    #[default]
    Curtain,
    /// Neither is shown, so both can watch the whole game.
    Hidden,
}

/// Who a seat is, to those who read the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    You,
    /// The terminal and the transcript give the number, whatever the name.
    Player(Seat, Name),
    Friend(Name),
    Computer(Level),
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::You => f.write_str("You"),
            Self::Player(seat, _) => write!(f, "Player {}", *seat as usize + 1),
            Self::Friend(name) => name.fmt(f),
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
    /// A friend on another machine.
    Remote,
}

#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    pub battle: Battle,
    pub opponent: Opponent,
    /// `None` for a fleet that is kept elsewhere, or is still being placed.
    pub fleets: [Option<Fleet>; 2],
    /// The player's earlier fleets, as the computer knew them when the game began.
    pub remembered: Vec<Fleet>,
    /// Which way each seat's ships point.
    pub bows: [Vec<End>; 2],
    pub resigned: [bool; 2],
    pub network: Option<Network>,
    /// It means nothing unless the opponent is a second player.
    pub pair: Pair,
}

/// What a game with a friend has besides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Network {
    /// Both fleets are sealed, and it is known who fires first.
    pub has_begun: bool,
    pub check: Check,
    pub papers: Arc<Papers>,
}

/// How a Battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    SankAll(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// By the friend.
    Cheated(Cheat),
    /// Before it had begun, or by both sides at once.
    CalledOff,
}

impl Outcome {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::SankAll(winner) => Some(winner),
            Self::Resigned(loser) => Some(loser.other()),
            Self::Cheated(_) => Some(Seat::First),
            Self::CalledOff => None,
        }
    }
}

impl BattleState {
    /// Whether both fleets are placed.
    pub fn has_begun(&self) -> bool {
        match &self.network {
            Some(network) => network.has_begun,
            None => !self.fleets.contains(&None),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let cheat = self.network.as_ref().and_then(|network| network.papers.cheat);
        Some(match (cheat, self.battle.check_for_win(), self.battle.winner(self.resigned)) {
            (Some(cheat), ..) => Outcome::Cheated(cheat),
            (_, Some(winner), _) => Outcome::SankAll(winner),
            (.., Some(winner)) if self.has_begun() => Outcome::Resigned(winner.other()),
            _ => self.resigned.contains(&true).then_some(Outcome::CalledOff)?,
        })
    }

    /// How far a friend's fleet has been checked. There is no more to check of a cheat, or of a game at one machine.
    pub fn check(&self) -> Check {
        let network = self.network.as_ref().filter(|network| network.papers.cheat.is_none());
        network.map_or(Check::Settled, |network| network.check)
    }

    /// The friend has won, if its fleet turns out to be as it said. Until then the game counts against nobody.
    pub fn is_unverified_loss(&self) -> bool {
        self.check() == Check::Unverified && self.outcome().and_then(Outcome::winner) == Some(Seat::Second)
    }

    /// The games that each seat has won in the series, with this one if it counts yet.
    pub fn series(&self) -> Option<[u32; 2]> {
        let before = match &self.network {
            Some(Network { papers, .. }) => {
                [papers.identity.role, papers.identity.role.other()].map(|role| papers.terms.score[role as usize])
            }
            None => (self.opponent == Opponent::Human).then_some(self.pair.wins)?,
        };
        let winner = self.outcome().and_then(Outcome::winner).filter(|_| !self.is_unverified_loss());
        Some(Seat::BOTH.map(|seat| before[seat as usize].saturating_add((winner == Some(seat)).into())))
    }

    /// Whether a player may look at their own fleet while the game is on.
    pub fn shows_own_fleet(&self) -> bool {
        self.opponent != Opponent::Human || self.pair.secrecy == Secrecy::Curtain
    }

    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets[seat as usize].as_ref()
    }

    /// Empty for a fleet that is kept elsewhere.
    pub fn berths(&self, seat: Seat) -> &[Berth] {
        self.fleet(seat).map_or(&[], Fleet::berths)
    }

    pub fn side(&self, seat: Seat) -> Side {
        self.opponent.side(seat, &self.pair)
    }

    pub fn controller(&self, seat: Seat) -> Controller {
        match self.side(seat) {
            Side::Friend(_) => Controller::Remote,
            Side::Computer(level) => Controller::Computer(level),
            Side::You | Side::Player(..) => Controller::Here,
        }
    }

    /// What the fleet under fire says to the volley in the air, if that fleet is here to say it.
    pub fn replies(&self) -> Option<Vec<Reply>> {
        let shooter = self.battle.turn();
        Some(self.fleet(shooter.other())?.replies(self.battle.in_the_air()?, self.battle.hit_miss(shooter)))
    }
}
