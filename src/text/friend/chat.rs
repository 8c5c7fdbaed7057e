//! A game's stored chat, as lines of text.

use crate::net::papers::Papers;
use crate::play::friend::FriendEvent;
use crate::position::Side;

/// Oldest first, in the transcript's words.
pub fn lines(papers: &Papers) -> Vec<String> {
    let chat = papers.chat();
    let friend = Side::Friend(papers.identity.friends_name());
    let mut lines = Vec::new();
    for entry in &chat.history {
        let side = if entry.from == papers.identity.role { Side::You } else { friend };
        lines.push(FriendEvent::Said(side, entry.line.clone()).to_string());
    }
    for line in &chat.unsent {
        lines.push(format!("Not sent yet: {line}"));
    }
    lines
}
