//! A game's stored chat, as lines of text.

use crate::net::saved_net_game::SavedNetGame;
use crate::play::friend::FriendEvent;
use crate::state::Participant;

/// Oldest first, in the transcript's words.
pub fn chat_history_lines(papers: &SavedNetGame) -> Vec<String> {
    let chat = papers.chat();
    let friend = Participant::Friend(papers.identity.friend_name());
    let mut lines = Vec::new();
    for entry in &chat.history {
        let side = if entry.from == papers.identity.role {
            Participant::You
        } else {
            friend
        };
        lines.push(FriendEvent::Chat(side, entry.line.clone()).to_string());
    }
    for line in &chat.unsent {
        lines.push(format!("Not sent yet: {line}"));
    }
    lines
}
