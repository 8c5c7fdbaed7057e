//! The state of the connection to the friend, summed up for the player.

use super::Peer;
use crate::net::admission::{ConfirmationCode, JoinRequest};
use crate::net::error::NetError;
use crate::net::net_game::Verification;

/// Whether the friend is there to play with, and if not, why not.
#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    /// This side is a guest that has not been seated yet.
    Joining,
    /// This side is a guest without the link. It waits while the host's player compares this code with their own.
    AwaitingAdmission(ConfirmationCode),
    /// This side is a host that has no guest yet.
    Inviting,
    /// The guest is seated, and nothing is wrong with the server, but the friend is not connected or not yet in sync.
    Away,
    /// The server cannot be reached, or a guest that is not seated yet finds no host there. This side keeps trying.
    Offline(NetError),
    /// The friend is connected and in the same game, and this side has every letter that the friend has counted.
    Here,
    /// This side has offered a rematch, and the friend is still in an earlier game.
    RematchPending,
    /// The friend has offered a rematch, by going on to the next game.
    OffersRematch,
    /// This side has given up for good.
    Stopped(NetError),
}

impl Presence {
    /// Whether the friend would receive a line of chat now.
    pub fn is_connected(&self) -> bool {
        matches!(self, Self::Here | Self::RematchPending | Self::OffersRematch)
    }
}

impl Peer {
    pub fn presence(&self) -> Presence {
        if let Some(error) = &self.fatal_error {
            return Presence::Stopped(error.clone());
        }
        if let Some(error) = &self.sockets.outage {
            return Presence::Offline(error.clone());
        }
        if self.is_in_sync() {
            return Presence::Here;
        }

        if let Some(friend_progress) = self.friend_progress
            && let Some(game) = self.game()
        {
            if friend_progress.game < game.terms.game {
                return Presence::RematchPending;
            }
            if friend_progress.game > game.terms.game && game.verification() == Verification::Settled {
                return Presence::OffersRematch;
            }
        }

        if self.is_guest_seated() {
            Presence::Away
        } else if self.is_host() {
            Presence::Inviting
        } else if let Some(JoinRequest { code, .. }) = self.join_request() {
            Presence::AwaitingAdmission(code)
        } else {
            Presence::Joining
        }
    }
}
