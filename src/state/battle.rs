//! A Battle with its fleets, and who plays each side.

use crate::net::cheat::Cheat;
use crate::net::net_game::Verification;
use crate::net::player_text::PlayerName;
use crate::net::saved_net_game::SavedNetGame;
use crate::rules::answer::ShotReply;
use crate::rules::battle::{Battle, Seat};
use crate::rules::fleet::Fleet;
use crate::rules::placement::{Placement, ShipEnd};
use crate::strategy::OpponentLevel;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    Human,
    /// On another machine.
    Friend(PlayerName),
    #[serde(untagged)]
    Computer(OpponentLevel),
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(OpponentLevel::Lieutenant)
    }
}

impl Opponent {
    pub const ALL: [Opponent; 4] = [
        Self::Computer(OpponentLevel::Cadet),
        Self::Computer(OpponentLevel::Lieutenant),
        Self::Computer(OpponentLevel::Admiral),
        Self::Human,
    ];
    pub const ADMIRAL: Opponent = Self::Computer(OpponentLevel::Admiral);

    pub fn name(self) -> String {
        match self {
            Self::Human => "Two players".into(),
            Self::Friend(name) => name.to_string(),
            Self::Computer(level) => level.name().into(),
        }
    }

    pub fn participant(self, seat: Seat, pair: &LocalPlayers) -> Participant {
        match (self, seat) {
            (Self::Human, _) => Participant::Player(seat, pair.names[seat as usize]),
            (_, Seat::First) => Participant::You,
            (Self::Friend(name), Seat::Second) => Participant::Friend(name),
            (Self::Computer(level), Seat::Second) => Participant::Computer(level),
        }
    }
}

/// Who fires first in a Battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FirstShot {
    #[default]
    You,
    Opponent,
    Random,
}

impl FirstShot {
    pub const ALL: [FirstShot; 3] = [Self::You, Self::Opponent, Self::Random];

    pub fn from_seat(seat: Seat) -> Self {
        if seat == Seat::First { Self::You } else { Self::Opponent }
    }
}

/// Two players at one screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LocalPlayers {
    /// One that is empty stands for `Player 1` or `Player 2`.
    pub names: [PlayerName; 2],
    pub secrecy: FleetSecrecy,
    /// In the earlier games of their series.
    pub wins: [u32; 2],
}

/// How two players keep their fleets from each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FleetSecrecy {
    /// Each sees their own, behind a curtain.
    #[default]
    Curtain,
    /// Neither is shown, so both can watch the whole game.
    Hidden,
}

/// Who a seat is, to those who read the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participant {
    You,
    /// The terminal and the transcript give the number, whatever the name.
    Player(Seat, PlayerName),
    Friend(PlayerName),
    Computer(OpponentLevel),
}

impl fmt::Display for Participant {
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
pub enum SeatController {
    /// A person at this screen.
    Local,
    Computer(OpponentLevel),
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
    pub remembered_fleets: Vec<Fleet>,
    /// Which way each seat's ships point.
    pub bows: [Vec<ShipEnd>; 2],
    pub resigned: [bool; 2],
    pub network: Option<NetBattleState>,
    /// It means nothing unless the opponent is a second player.
    pub local_players: LocalPlayers,
}

/// What a game with a friend has besides.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetBattleState {
    /// Both fleets are sealed, and it is known who fires first.
    pub has_begun: bool,
    pub check: Verification,
    pub papers: Arc<SavedNetGame>,
}

/// How a Battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleOutcome {
    SankAll(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// By the friend.
    Cheated(Cheat),
    /// Before it had begun, or by both sides at once.
    CalledOff,
}

impl BattleOutcome {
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

    pub fn outcome(&self) -> Option<BattleOutcome> {
        let cheat = self.network.as_ref().and_then(|network| network.papers.cheat);
        Some(
            match (cheat, self.battle.check_for_win(), self.battle.winner(self.resigned)) {
                (Some(cheat), ..) => BattleOutcome::Cheated(cheat),
                (_, Some(winner), _) => BattleOutcome::SankAll(winner),
                (.., Some(winner)) if self.has_begun() => BattleOutcome::Resigned(winner.other()),
                _ => self.resigned.contains(&true).then_some(BattleOutcome::CalledOff)?,
            },
        )
    }

    /// How far a friend's fleet has been checked. There is no more to check of a cheat, or of a game at one machine.
    pub fn verification(&self) -> Verification {
        let network = self.network.as_ref().filter(|network| network.papers.cheat.is_none());
        network.map_or(Verification::Settled, |network| network.check)
    }

    /// The friend has won, if its fleet turns out to be as it said. Until then the game counts against nobody.
    pub fn is_unverified_loss(&self) -> bool {
        self.verification() == Verification::Unverified
            && self.outcome().and_then(BattleOutcome::winner) == Some(Seat::Second)
    }

    /// The games that each seat has won in the series, with this one if it counts yet.
    pub fn series_wins(&self) -> Option<[u32; 2]> {
        let before = match &self.network {
            Some(NetBattleState { papers, .. }) => {
                [papers.identity.role, papers.identity.role.other()].map(|role| papers.terms.score[role as usize])
            }
            None => (self.opponent == Opponent::Human).then_some(self.local_players.wins)?,
        };
        let winner = self
            .outcome()
            .and_then(BattleOutcome::winner)
            .filter(|_| !self.is_unverified_loss());
        Some(Seat::BOTH.map(|seat| before[seat as usize].saturating_add((winner == Some(seat)).into())))
    }

    /// Whether a player may look at their own fleet while the game is on.
    pub fn shows_own_fleet(&self) -> bool {
        self.opponent != Opponent::Human || self.local_players.secrecy == FleetSecrecy::Curtain
    }

    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets[seat as usize].as_ref()
    }

    /// Empty for a fleet that is kept elsewhere.
    pub fn placements(&self, seat: Seat) -> &[Placement] {
        self.fleet(seat).map_or(&[], Fleet::placements)
    }

    pub fn participant(&self, seat: Seat) -> Participant {
        self.opponent.participant(seat, &self.local_players)
    }

    pub fn controller(&self, seat: Seat) -> SeatController {
        match self.participant(seat) {
            Participant::Friend(_) => SeatController::Remote,
            Participant::Computer(level) => SeatController::Computer(level),
            Participant::You | Participant::Player(..) => SeatController::Local,
        }
    }

    /// What the fleet under fire says to the volley in the air, if that fleet is here to say it.
    pub fn replies_to_pending_volley(&self) -> Option<Vec<ShotReply>> {
        let shooter = self.battle.seat_to_move();
        Some(
            self.fleet(shooter.other())?
                .replies_to(self.battle.pending_volley()?, self.battle.hit_miss(shooter)),
        )
    }
}
