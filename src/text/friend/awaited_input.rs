//! What a game with a friend is waiting for, which decides its prompt and what a typed line means.

use crate::net::net_game::Verification;
use crate::net::peer::Presence;
use crate::net::saved_net_game::SavedNetGame;
use crate::net::terms::PeerRole;
use crate::play::friend::ConnectionSnapshot;
use crate::rules::battle::Seat;
use crate::state::BattleState;
use crate::text::console::is_interactive;
use std::time::{Duration, Instant};

/// How long this side waits, once it has verified a finished game, to hear that the friend has verified it too.
pub const FRIEND_VERIFICATION_TIMEOUT: Duration = Duration::from_secs(5);

/// What a game with a friend is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum AwaitedInput {
    /// The name of a guest that has none. It is asked for only in an interactive terminal.
    Name,
    /// The place of the player's next ship.
    Placement,
    /// The player's shot or salvo.
    Volley,
    /// The host's decision whether to admit someone who has asked to join.
    JoinDecision,
    /// No input: the friend has to connect or to act.
    Friend,
    /// No input: the game is over, or is a rematch that the friend has declined.
    Nothing,
}

impl AwaitedInput {
    /// Works out what the game is waiting for. The player at this machine always has the first seat.
    ///
    /// `state` is the Battle as far as it has been reported. `verified_at` is when this side verified it, if it has.
    pub fn for_game(state: Option<&BattleState>, snapshot: &ConnectionSnapshot, verified_at: Option<Instant>) -> Self {
        let Some(state) = state else {
            return Self::Friend;
        };
        if snapshot.role == PeerRole::Guest && !snapshot.is_guest_seated() {
            return Self::Friend;
        }

        if state.outcome().is_some() {
            let has_timed_out = verified_at.is_some_and(|time| time.elapsed() >= FRIEND_VERIFICATION_TIMEOUT);
            if state.verification() == Verification::Settled || has_timed_out {
                return Self::Nothing;
            }
            return Self::Friend;
        }
        if snapshot.saved_game().is_some_and(SavedNetGame::is_declined_by_friend) {
            return Self::Nothing;
        }

        let has_placed_fleet = state.fleet(Seat::First).is_some();
        if snapshot.needs_a_name && is_interactive() && !has_placed_fleet {
            return Self::Name;
        }
        // A script places its fleet before it is asked about a guest. A person is asked at once.
        if snapshot.join_request.is_some() && (is_interactive() || has_placed_fleet) {
            return Self::JoinDecision;
        }
        if !has_placed_fleet {
            return Self::Placement;
        }

        let battle = &state.battle;
        let is_own_turn =
            state.has_begun() && battle.seat_to_move() == Seat::First && battle.pending_volley().is_none();
        if is_own_turn && snapshot.presence == Presence::Here {
            Self::Volley
        } else {
            Self::Friend
        }
    }
}
