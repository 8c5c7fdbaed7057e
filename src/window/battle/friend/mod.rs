//! A Battle with a friend on another machine. Its line stays open from the lobby to the review, and through rematches.

pub mod chat;
mod connection_sync;
mod dialogs;
mod host_or_join;
mod introduction;
mod lobby;
mod panels;
mod rematch;

use super::log::LoggedMessage;
use bevy::prelude::*;
use dead_reckoning::play::friend::{Connection, ConnectionSnapshot, FriendEventTracker};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::store::storage::GameFileName;
pub use introduction::GuestIntroduction;
pub use rematch::rematch_button;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        host_or_join::plugin,
        connection_sync::plugin,
        lobby::plugin,
        dialogs::plugin,
    ));
    app.add_plugins((chat::plugin, introduction::plugin, rematch::plugin));
}

/// It exists for as long as the line is open.
#[derive(Resource)]
pub struct FriendSession {
    tracker: FriendEventTracker,
    snapshot: Arc<ConnectionSnapshot>,
    /// The end of the last game's chat, in a rematch.
    previous_game_chat: Vec<LoggedMessage>,
    /// The last game, in a rematch, if it has a review.
    previous_game: Option<GameFileName>,
    chat_draft: chat::ChatDraft,
    /// A fleet half placed, while its player looks at the invitation.
    suspended_placing: Option<PlacementPhase>,
    /// The player has asked for the lobby, which is otherwise left as soon as the two have met.
    stays_in_lobby: bool,
    /// The command line has printed it already.
    is_invitation_printed: bool,
    /// This is a page that a friend's game handed out, so it cannot be loaded again once they have gone.
    pub is_page_served_by_friend: bool,
}

impl FriendSession {
    pub fn connection(&self) -> &Connection {
        &self.tracker.connection
    }
}

/// On to the room that the game has reached.
#[derive(Event)]
pub struct ProceedToGame;

#[derive(Event)]
struct ShowInvitation;

/// Leave a game that the friend is not there to be told of.
#[derive(Event)]
struct AbandonFriendGame;
