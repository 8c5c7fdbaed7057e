//! A Battle with a friend on another machine. Its line stays open from the lobby to the review, and through rematches.

pub mod chat;
mod dialogs;
mod following;
mod introduction;
mod lobby;
mod meeting;
mod panels;
mod rematch;

use super::log::Saying;
use bevy::prelude::*;
use dead_reckoning::play::friend::{Line, Story, View};
use dead_reckoning::play::placing::Placing;
use dead_reckoning::store::storage::GameId;
pub use introduction::Introduction;
pub use rematch::rematch_tool;
use std::sync::Arc;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((meeting::plugin, following::plugin, lobby::plugin, dialogs::plugin));
    app.add_plugins((chat::plugin, introduction::plugin, rematch::plugin));
}

/// It exists for as long as the line is open.
#[derive(Resource)]
pub struct Friend {
    story: Story,
    view: Arc<View>,
    /// The end of the last game's chat, in a rematch.
    earlier_chat: Vec<Saying>,
    /// The last game, in a rematch, if it has a review.
    earlier_game: Option<GameId>,
    draft: chat::Draft,
    /// A fleet half placed, while its player looks at the invitation.
    placing: Option<Placing>,
    /// The player has asked for the lobby, which is otherwise left as soon as the two have met.
    lingers: bool,
    /// The command line has printed it already.
    is_invitation_told: bool,
    /// This is a page that a friend's game handed out, so it cannot be loaded again once they have gone.
    pub is_friends_page: bool,
}

impl Friend {
    pub fn line(&self) -> &Line {
        &self.story.line
    }
}

/// On to the room that the game has reached.
#[derive(Event)]
pub struct Proceed;

#[derive(Event)]
struct ShowInvitation;

/// Leave a game that the friend is not there to be told of.
#[derive(Event)]
struct Abandon;
