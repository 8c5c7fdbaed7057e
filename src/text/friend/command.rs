//! What can be typed in a game with a friend, and when a line that was piped in can be obeyed.

use crate::net::party::Presence;
use crate::play::friend::View;
use crate::rules::battle::Seat;

/// What the game is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum Due {
    /// A guest's own, which only a person is asked for.
    Name,
    Berth,
    Volley,
    /// Whether to let in someone who has knocked.
    Verdict,
    Friend,
    Nothing,
}

/// A line of input.
pub enum Command<'a> {
    Say(&'a str),
    /// Print all that has been said.
    Chat,
    Resign,
    GiveUp,
    Rematch,
    Accept,
    /// A knock, or a rematch.
    Decline,
    Quit,
    Other,
}

impl<'a> Command<'a> {
    pub fn read(line: &'a str) -> Self {
        let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        match (first.to_lowercase().as_str(), rest) {
            ("say", words) => Self::Say(words),
            ("chat", "") => Self::Chat,
            ("resign", "") => Self::Resign,
            ("give-up" | "giveup", "") => Self::GiveUp,
            ("give", rest) if rest.trim().eq_ignore_ascii_case("up") => Self::GiveUp,
            ("rematch", "") => Self::Rematch,
            ("accept" | "yes", "") => Self::Accept,
            ("decline" | "no", "") => Self::Decline,
            ("quit" | "exit", "") => Self::Quit,
            _ => Self::Other,
        }
    }
}

/// Whether a line that was piped in ahead of time should be taken now.
pub fn is_ready_for(command: &Command, due: Due, view: &View, has_seen_friend: bool) -> bool {
    let is_with_us = view.presence.is_in_earshot();
    let battle = view.state.as_ref().map(|state| &state.battle);
    let awaits_answer = battle.is_some_and(|battle| battle.turn() == Seat::First && battle.in_the_air().is_some());
    let is_sealed = view.state.as_ref().is_some_and(|state| state.fleet(Seat::First).is_some() && !state.has_begun());
    match command {
        Command::Decline if view.has_met() && matches!(due, Due::Friend | Due::Nothing) => {
            view.has_open_offer() || due == Due::Nothing && view.presence != Presence::Here
        }
        _ if due == Due::Nothing => true,
        Command::Chat => true,
        // A script that has just come back is given the time to connect.
        Command::Say(_) => has_seen_friend,
        Command::Resign => view.presence == Presence::Here && !awaits_answer && !is_sealed,
        Command::Quit | Command::GiveUp => !awaits_answer || !is_with_us,
        Command::Accept | Command::Decline => view.knock.is_some() || view.has_met(),
        Command::Rematch | Command::Other => matches!(due, Due::Berth | Due::Volley),
    }
}
