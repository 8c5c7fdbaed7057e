//! A game's stored chat, as lines of text.

use crate::net::saved_net_game::SavedNetGame;
use crate::play::friend::FriendEvent;
use crate::state::Participant;

/// The chat in the transcript's words, oldest first, and then the lines that have yet to be sent.
pub fn chat_history_lines(saved_game: &SavedNetGame) -> Vec<String> {
    let chat = saved_game.chat();
    let friend = Participant::Friend(saved_game.identity.friend_name());

    let mut lines = Vec::new();
    for entry in &chat.history {
        let speaker = if entry.from == saved_game.identity.role {
            Participant::You
        } else {
            friend
        };
        lines.push(FriendEvent::Chat(speaker, entry.line.clone()).to_string());
    }
    for line in &chat.unsent {
        lines.push(format!("Not sent yet: {line}"));
    }
    lines
}
