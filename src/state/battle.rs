//! The state of a Battle with its fleets, and the types that say who plays each side.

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

/// Who plays the second seat of a Battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// A second player at the same screen.
    Human,
    /// A friend on another machine.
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
    /// The opponents that can be chosen for a game at this machine.
    pub const ALL: [Opponent; 4] = [
        Self::Computer(OpponentLevel::Cadet),
        Self::Computer(OpponentLevel::Lieutenant),
        Self::Computer(OpponentLevel::Admiral),
        Self::Human,
    ];
    pub const ADMIRAL: Opponent = Self::Computer(OpponentLevel::Admiral);

    /// The opponent's name in English.
    pub fn name(self) -> String {
        match self {
            Self::Human => "Two players".into(),
            Self::Friend(name) => name.to_string(),
            Self::Computer(level) => level.name().into(),
        }
    }

    /// Who has this seat in a game against this opponent.
    pub fn participant(self, seat: Seat, local_players: &LocalPlayers) -> Participant {
        match self {
            Self::Human => Participant::Player(seat, local_players.names[seat as usize]),
            Self::Friend(_) | Self::Computer(_) if seat == Seat::First => Participant::You,
            Self::Friend(name) => Participant::Friend(name),
            Self::Computer(level) => Participant::Computer(level),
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

    /// The choice that makes this seat fire first.
    pub fn from_seat(seat: Seat) -> Self {
        if seat == Seat::First { Self::You } else { Self::Opponent }
    }
}

/// The names, options and score of two players at one screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LocalPlayers {
    /// Each seat's name. An empty one stands for `Player 1` or `Player 2`.
    pub names: [PlayerName; 2],
    pub secrecy: FleetSecrecy,
    /// The number of games that each seat won earlier in the series.
    pub wins: [u32; 2],
}

/// How two players keep their fleets from each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FleetSecrecy {
    /// Each player sees their own fleet, and a curtain hides the boards while they change places.
    #[default]
    Curtain,
    /// Neither fleet is shown, so both players can watch the whole game.
    Hidden,
}

/// Who has a seat, as the log and the transcript name them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Participant {
    /// The only person at this screen, in a game against the computer or a friend.
    You,
    /// One of two players at one screen. The terminal and the transcript give the number, whatever the name.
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

/// All that this machine knows of a Battle: the shots, the fleets and who plays.
///
/// In a game against the computer or a friend, the player at this machine always has [`Seat::First`], whoever fires
/// first.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleState {
    /// The rules, the volleys and their answers. It holds no fleet.
    pub battle: Battle,
    pub opponent: Opponent,
    /// Each seat's fleet. `None` for one that is still being placed, or that a friend has not revealed.
    pub fleets: [Option<Fleet>; 2],
    /// The player's earlier fleets, as the computer knew them when the game began.
    pub remembered_fleets: Vec<Fleet>,
    /// Which way each seat's ships point.
    pub bows: [Vec<ShipEnd>; 2],
    /// Whether each seat has resigned.
    pub resigned: [bool; 2],
    /// `None` unless the opponent is a friend on another machine.
    pub network: Option<NetBattleState>,
    /// It means nothing unless the opponent is [`Opponent::Human`].
    pub local_players: LocalPlayers,
}

/// The part of a [`BattleState`] that only a game with a friend has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NetBattleState {
    /// Whether both fleets are sealed, and it is known who fires first.
    pub has_begun: bool,
    /// How far the two sides have verified each other's fleet.
    #[serde(rename = "check")]
    pub verification: Verification,
    /// The letters and keys from which the game can be resumed.
    #[serde(rename = "papers")]
    pub saved_game: Arc<SavedNetGame>,
}

/// How a Battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleOutcome {
    /// This seat sank the other's whole fleet.
    SankAll(Seat),
    /// This seat gave up.
    Resigned(Seat),
    /// The friend cheated, and so has lost.
    Cheated(Cheat),
    /// A side resigned before the game had begun, or both resigned at once. Nobody wins.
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

    /// How the Battle ended. `None` while it goes on.
    pub fn outcome(&self) -> Option<BattleOutcome> {
        if let Some(network) = &self.network
            && let Some(cheat) = network.saved_game.cheat
        {
            return Some(BattleOutcome::Cheated(cheat));
        }
        if let Some(winner) = self.battle.check_for_win() {
            return Some(BattleOutcome::SankAll(winner));
        }
        if let Some(winner) = self.battle.winner(self.resigned)
            && self.has_begun()
        {
            return Some(BattleOutcome::Resigned(winner.other()));
        }
        // Both sides resigned at once, or one did before the game had begun.
        if self.resigned.contains(&true) {
            return Some(BattleOutcome::CalledOff);
        }
        None
    }

    /// How far a friend's fleet has been verified. It is `Settled` where there is nothing to verify: in a game at one
    /// machine, or once the friend has been caught cheating.
    pub fn verification(&self) -> Verification {
        match &self.network {
            Some(network) if network.saved_game.cheat.is_none() => network.verification,
            _ => Verification::Settled,
        }
    }

    /// Whether the friend has won, but their fleet has yet to be verified. Until it is, the game counts against nobody.
    pub fn is_unverified_loss(&self) -> bool {
        self.verification() == Verification::Unverified && self.winner() == Some(Seat::Second)
    }

    /// The seat that has won, whether or not that has been verified.
    fn winner(&self) -> Option<Seat> {
        self.outcome()?.winner()
    }

    /// The number of games that each seat has won in the series, with this one if it counts yet. `None` against the
    /// computer, where there is no series.
    pub fn series_wins(&self) -> Option<[u32; 2]> {
        let mut wins = self.wins_in_earlier_games()?;
        if let Some(winner) = self.winner()
            && !self.is_unverified_loss()
        {
            wins[winner as usize] = wins[winner as usize].saturating_add(1);
        }
        Some(wins)
    }

    /// The number of games that each seat had won in the series before this one. `None` against the computer.
    fn wins_in_earlier_games(&self) -> Option<[u32; 2]> {
        if let Some(network) = &self.network {
            // The terms give the score by role, and this side has the first seat whichever role it has.
            let own_role = network.saved_game.identity.role;
            let score = network.saved_game.terms.score;
            Some([score[own_role as usize], score[own_role.other() as usize]])
        } else if self.opponent == Opponent::Human {
            Some(self.local_players.wins)
        } else {
            None
        }
    }

    /// Whether a player may look at their own fleet while the game is on.
    pub fn shows_own_fleet(&self) -> bool {
        self.opponent != Opponent::Human || self.local_players.secrecy == FleetSecrecy::Curtain
    }

    pub fn fleet(&self, seat: Seat) -> Option<&Fleet> {
        self.fleets[seat as usize].as_ref()
    }

    /// Where this seat's ships lie. It is empty if the fleet is not known here.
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

    /// The replies of the fleet under fire to the pending volley. `None` if there is no such volley, or if that fleet
    /// is not known here.
    pub fn replies_to_pending_volley(&self) -> Option<Vec<ShotReply>> {
        let shooter = self.battle.seat_to_move();
        let target_fleet = self.fleet(shooter.other())?;
        let volley = self.battle.pending_volley()?;
        Some(target_fleet.replies_to(volley, self.battle.hit_miss(shooter)))
    }
}
