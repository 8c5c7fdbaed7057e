//! All that there is to know about one game, apart from how it is written to a file.
//!
//! A [`GameState`] is the setup and the moves, and a [`GameHeader`] is what is saved beside them.

mod battle;
mod daily;
mod game_origin;
mod game_uid;
mod header;

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::net::net_game::Verification;
use crate::net::saved_net_game::SavedNetGame;
use crate::rules::battle::Seat;
use crate::rules::hunt::Hunt;
use crate::rules::sail::Sail;
pub use battle::{
    BattleOutcome, BattleState, FirstShot, FleetSecrecy, LocalPlayers, NetBattleState, Opponent, Participant,
    SeatController,
};
pub use daily::{DailyKind, FIRST_LOGIC_DAY};
pub use game_origin::{GameOrigin, Statistic};
pub use game_uid::GameUid;
pub use header::{
    CopyDivergence, FinishOrder, FinishRecord, GameHeader, HelpKind, PencilMark, PencilMarks, local_time,
};
use serde::{Deserialize, Serialize};

/// One of the three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Battle,
    Hunt,
    Sail,
}

impl GameKind {
    /// The game's name in English.
    pub fn name(self) -> &'static str {
        match self {
            Self::Battle => "Battle",
            Self::Hunt => "Hunt",
            Self::Sail => "Sail",
        }
    }
}

/// Where a chart came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChartOrigin {
    /// The home chart, which is built in.
    Home,
    /// The built-in voyage that has this number.
    Voyage(u8),
    /// Generated from the game's seed, with no difficulty chosen.
    Random,
    /// Generated from the game's seed, at this difficulty.
    Graded(VoyageDifficulty),
    /// Generated from a day's seed.
    Daily,
    /// From the editor, a chart file or a share code.
    Own,
}

impl ChartOrigin {
    /// Whether the chart was generated from a seed, and so is seldom met twice.
    pub fn is_generated(self) -> bool {
        matches!(self, Self::Random | Self::Graded(_) | Self::Daily)
    }
}

/// A game of Sail: the chart and the orders so far, with what is known about that chart.
#[derive(Clone, Debug, PartialEq)]
pub struct SailState {
    pub sail: Sail,
    pub origin: ChartOrigin,
    pub title: String,
    /// The number of moves in a shortest route to the harbour. `None` for free sailing, which has no harbour.
    pub par: Option<usize>,
}

/// A game of any kind, at some point in its play.
#[derive(Clone, Debug, PartialEq)]
pub enum GameState {
    Battle(Box<BattleState>),
    Hunt(Hunt),
    Sail(SailState),
}

impl GameState {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Battle(_) => GameKind::Battle,
            Self::Hunt(_) => GameKind::Hunt,
            Self::Sail(_) => GameKind::Sail,
        }
    }

    /// Whether the player has made a move, and so whether the game is worth a file. Placing a fleet counts as a move,
    /// and so does beginning a game with a friend.
    pub fn has_moves(&self) -> bool {
        match self {
            Self::Battle(state) => state.network.is_some() || state.fleet(Seat::First).is_some(),
            Self::Hunt(hunt) => !hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.orders().is_empty(),
        }
    }

    /// Whether the game has ended. A wrecked voyage is over, although the wreck can be undone.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(state) => state.outcome().is_some(),
            Self::Hunt(hunt) => hunt.is_game_over(),
            Self::Sail(state) => state.sail.ship().outcome.is_some(),
        }
    }

    /// Whether its result can no longer change. A wreck can be undone, so only a win ends a voyage.
    pub fn has_final_result(&self) -> bool {
        match self {
            Self::Sail(state) => state.sail.ship().is_safe(),
            _ => self.is_over(),
        }
    }

    /// Whether `other`, which is another copy of the same game, is as this copy is now or as it once was.
    pub fn is_continuation_of(&self, other: &Self) -> bool {
        if let Some(ours) = self.saved_net_game()
            && let Some(theirs) = other.saved_net_game()
        {
            return net_game_continues(ours, theirs);
        }
        match (self, other) {
            (Self::Battle(ours), Self::Battle(theirs)) => battle_continues(ours, theirs),
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                ours.restarted() == theirs.restarted() && ours.shots().starts_with(theirs.shots())
            }
            (Self::Sail(ours), Self::Sail(theirs)) => {
                ours.sail.chart() == theirs.sail.chart() && ours.sail.orders().starts_with(theirs.sail.orders())
            }
            _ => false,
        }
    }

    /// Whether both are the same Sonar or Logic board, or the same chart, however each has been played.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                ours.variant().has_buoys()
                    && theirs.variant().has_buoys()
                    && ours.restarted().board() == theirs.restarted().board()
            }
            (Self::Sail(ours), Self::Sail(theirs)) => ours.sail.chart() == theirs.sail.chart(),
            _ => false,
        }
    }

    /// The number of shots in a finished Hunt, or of moves in a voyage that is won. `None` for any other game.
    pub fn score(&self) -> Option<usize> {
        match self {
            Self::Hunt(hunt) if hunt.is_game_over() => Some(hunt.shots().len()),
            Self::Sail(state) if state.sail.ship().is_safe() => Some(state.sail.current_moves().len()),
            _ => None,
        }
    }

    /// Whether this is a voyage to a harbour whose ship is wrecked. A wreck ends it only until it is undone.
    pub fn is_wrecked_voyage(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.ship().is_wrecked()) && !self.is_free_sailing()
    }

    /// Whether there is anything left to do: a move to make, a wreck to undo, or a friend's fleet to verify.
    pub fn can_continue(&self) -> bool {
        !self.is_over() || self.is_wrecked_voyage() || self.is_awaiting_verification()
    }

    /// Whether this is a game with a friend in which either side has yet to verify the other's fleet.
    pub fn is_awaiting_verification(&self) -> bool {
        matches!(self, Self::Battle(state) if state.verification() != Verification::Settled)
    }

    /// The letters and keys of a game with a friend. `None` for any other game.
    pub fn saved_net_game(&self) -> Option<&SavedNetGame> {
        let Self::Battle(state) = self else {
            return None;
        };
        let network = state.network.as_ref()?;
        Some(&network.saved_game)
    }

    /// Whether there are ships that its player must not see yet.
    pub fn has_hidden_ships(&self) -> bool {
        self.kind() != GameKind::Sail && !self.is_over()
    }

    /// Whether this is a Hunt or a voyage that has been opened, and has had no move.
    pub fn is_unplayed_puzzle(&self) -> bool {
        match self {
            Self::Battle(_) => false,
            Self::Hunt(hunt) => hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.can_undo() && !state.sail.can_redo(),
        }
    }

    /// Whether this is Sail on a chart that has no harbour, and so no goal.
    pub fn is_free_sailing(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.chart().harbour().is_none())
    }
}

/// Whether our copy of a game with a friend has all that their copy has.
fn net_game_continues(ours: &SavedNetGame, theirs: &SavedNetGame) -> bool {
    // Letters that crossed on the network may have been accepted in either order.
    let has_their_letters =
        ours.letters.starts_with(&theirs.letters) || theirs.letters.iter().all(|letter| ours.letters.contains(letter));
    let only_theirs_found_a_cheat = theirs.cheat.is_some() && ours.cheat.is_none();
    has_their_letters && ours.terms == theirs.terms && !only_theirs_found_a_cheat
}

/// Whether our copy of a Battle has the setup and the volleys of their copy, and its outcome if that copy is over.
fn battle_continues(ours: &BattleState, theirs: &BattleState) -> bool {
    let has_their_fleet = |seat| theirs.fleet(seat).is_none_or(|fleet| ours.fleet(seat) == Some(fleet));
    ours.battle.rules() == theirs.battle.rules()
        && ours.opponent == theirs.opponent
        && Seat::BOTH.into_iter().all(has_their_fleet)
        && ours.battle.volleys().starts_with(theirs.battle.volleys())
        && theirs.outcome().is_none_or(|outcome| ours.outcome() == Some(outcome))
}
