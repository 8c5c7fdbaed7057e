//! The window's side of a Battle with a friend on another machine.
//!
//! One player is the *host*, who chooses the rules and sends a link. The other is the *guest*, who joins with it. A
//! game and its rematches make a *series*.
//!
//! The networking is in the library, in `play/friend/`. Its [`Connection`] answers the friend by itself. The window
//! only reads snapshots of it, and calls its methods when the player does something.

pub mod chat;
mod connection_sync;
mod dialogs;
mod host_or_join;
mod introduction;
mod invitation;
mod lobby;
mod mode_changes;
mod panels;
mod rematch;
mod text_entry;

use super::log::LoggedMessage;
use bevy::prelude::*;
use dead_reckoning::play::friend::{Connection, ConnectionSnapshot, FriendEventTracker};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::store::storage::GameFileName;
pub use introduction::GuestIntroduction;
pub use rematch::rematch_button;
use std::sync::Arc;

/// Adds the pages and dialogs of a game with a friend, and the systems that follow its connection.
pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        host_or_join::plugin,
        mode_changes::plugin,
        connection_sync::plugin,
        invitation::plugin,
        lobby::plugin,
        dialogs::plugin,
        chat::plugin,
        introduction::plugin,
        rematch::plugin,
    ));
}

/// The connection to a friend, and what the window remembers about it.
///
/// The resource exists from the lobby to the review, and through rematches. Other systems test for it to tell whether
/// they are in a game with a friend.
#[derive(Resource)]
pub struct FriendSession {
    /// The connection, and which of its events have been handled.
    tracker: FriendEventTracker,
    /// The state of the connection that the pages draw. `connection_sync.rs` renews it in each frame.
    snapshot: Arc<ConnectionSnapshot>,
    /// In a rematch, the last lines of the previous game's chat.
    previous_game_chat: Vec<LoggedMessage>,
    /// In a rematch, the previous game's file. `None` if the player fired no shot in it, so that it has no review.
    previous_game: Option<GameFileName>,
    chat_draft: chat::ChatDraft,
    /// The fleet that a host had partly placed before going back to the invitation.
    suspended_placing: Option<PlacementPhase>,
    /// Whether the host has asked to see the invitation again. Otherwise the lobby is left as soon as there is a guest.
    stays_in_lobby: bool,
    /// Whether the invitation was printed at start-up, so that the first event for it must not be announced.
    is_invitation_printed: bool,
    /// Whether this is a web page that the friend's game served. It cannot be loaded again once the friend has gone.
    pub is_page_served_by_friend: bool,
}

impl FriendSession {
    pub fn connection(&self) -> &Connection {
        &self.tracker.connection
    }
}

/// A request to enter the mode that the game with the friend has reached: placing, the Battle, or else the lobby.
#[derive(Event)]
pub struct ProceedToGame;

/// A host's request to go back to the lobby, to see the invitation.
#[derive(Event)]
struct ShowInvitation;

/// A request to give up a game without telling the friend, who is not there, and to go to the main menu.
#[derive(Event)]
struct AbandonFriendGame;
