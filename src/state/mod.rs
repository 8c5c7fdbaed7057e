//! What there is to know about a game in progress, apart from how it is written down.

mod battle;
mod game_origin;
mod game_uid;
mod header;

use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::net::net_game::Verification;
use crate::net::saved_net_game::SavedNetGame;
use crate::rules::battle::Seat;
use crate::rules::hunt::{Hunt, HuntVariant};
use crate::rules::sail::Sail;
pub use battle::{
    BattleOutcome, BattleState, FirstShot, FleetSecrecy, LocalPlayers, NetBattleState, Opponent, Participant,
    SeatController,
};
pub use game_origin::{GameOrigin, Statistic};
pub use game_uid::GameUid;
pub use header::{CopyDivergence, FinishRecord, GameHeader, HelpKind, PencilMark, PencilMarks, local_time};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum GameKind {
    Battle,
    Hunt,
    Sail,
}

impl GameKind {
    pub fn name(self) -> &'static str {
        ["Battle", "Hunt", "Sail"][self as usize]
    }
}

/// Where a chart came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ChartOrigin {
    Home,
    Voyage(u8),
    Random,
    Graded(VoyageDifficulty),
    Daily,
    Own,
}

impl ChartOrigin {
    /// It was drawn from a seed, and is seldom met twice.
    pub fn is_generated(self) -> bool {
        matches!(self, Self::Random | Self::Graded(_) | Self::Daily)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SailState {
    pub sail: Sail,
    pub origin: ChartOrigin,
    pub title: String,
    /// `None` for free sailing.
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

    /// Until it has, a game is not worth a file. Placing a fleet is a move.
    pub fn has_moves(&self) -> bool {
        match self {
            Self::Battle(state) => state.network.is_some() || state.fleet(Seat::First).is_some(),
            Self::Hunt(hunt) => !hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.orders().is_empty(),
        }
    }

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

    /// Of two copies of one game: whether the other is as this one is now, or as it once was.
    pub fn is_continuation_of(&self, other: &Self) -> bool {
        if let (Some(ours), Some(theirs)) = (self.saved_net_game(), other.saved_net_game()) {
            // Letters that crossed on the network may have been taken in either order.
            let has_their_letters = ours.letters.starts_with(&theirs.letters)
                || theirs.letters.iter().all(|letter| ours.letters.contains(letter));
            return has_their_letters && ours.terms == theirs.terms && (ours.cheat.is_some() || theirs.cheat.is_none());
        }
        match (self, other) {
            (Self::Battle(ours), Self::Battle(theirs)) => {
                let has_fleet = |seat| theirs.fleet(seat).is_none_or(|fleet| ours.fleet(seat) == Some(fleet));
                (ours.battle.rules(), ours.opponent) == (theirs.battle.rules(), theirs.opponent)
                    && Seat::BOTH.into_iter().all(has_fleet)
                    && ours.battle.volleys().starts_with(theirs.battle.volleys())
                    && (!other.is_over() || ours.outcome() == theirs.outcome())
            }
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                (ours.variant(), ours.ships()) == (theirs.variant(), theirs.ships())
                    && ours.shots().starts_with(theirs.shots())
            }
            (Self::Sail(ours), Self::Sail(theirs)) => {
                ours.sail.chart() == theirs.sail.chart() && ours.sail.orders().starts_with(theirs.sail.orders())
            }
            _ => false,
        }
    }

    /// Whether both are the same Sonar board or the same chart, however each has been played.
    pub fn is_same_puzzle(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Hunt(ours), Self::Hunt(theirs)) => {
                (ours.variant(), theirs.variant()) == (HuntVariant::Sonar, HuntVariant::Sonar)
                    && ours.restarted().board() == theirs.restarted().board()
            }
            (Self::Sail(ours), Self::Sail(theirs)) => ours.sail.chart() == theirs.sail.chart(),
            _ => false,
        }
    }

    /// The shots or moves of a Hunt or a voyage that has been won.
    pub fn score(&self) -> Option<usize> {
        match self {
            Self::Hunt(hunt) if hunt.is_game_over() => Some(hunt.shots().len()),
            Self::Sail(state) if state.sail.ship().is_safe() => Some(state.sail.current_moves().len()),
            _ => None,
        }
    }

    /// A wreck ends a voyage only until it is undone.
    pub fn is_wrecked_voyage(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.ship().is_wrecked()) && !self.is_free_sailing()
    }

    pub fn can_continue(&self) -> bool {
        !self.is_over() || self.is_wrecked_voyage() || self.is_awaiting_verification()
    }

    /// One side or the other has yet to see its friend's fleet.
    pub fn is_awaiting_verification(&self) -> bool {
        matches!(self, Self::Battle(state) if state.verification() != Verification::Settled)
    }

    pub fn saved_net_game(&self) -> Option<&SavedNetGame> {
        if let Self::Battle(state) = self {
            Some(&state.network.as_ref()?.papers)
        } else {
            None
        }
    }

    /// Whether there are ships that its player must not see yet.
    pub fn has_hidden_ships(&self) -> bool {
        self.kind() != GameKind::Sail && !self.is_over()
    }

    /// A puzzle that has been opened, and no more.
    pub fn is_unplayed_puzzle(&self) -> bool {
        match self {
            Self::Battle(_) => false,
            Self::Hunt(hunt) => hunt.shots().is_empty(),
            Self::Sail(state) => !state.sail.can_undo() && !state.sail.can_redo(),
        }
    }

    pub fn is_free_sailing(&self) -> bool {
        matches!(self, Self::Sail(state) if state.sail.chart().harbour().is_none())
    }
}
