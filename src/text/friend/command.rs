//! What can be typed in a game with a friend, and when a line that was piped in can be obeyed.

use crate::net::peer::Presence;
use crate::play::friend::ConnectionSnapshot;
use crate::rules::battle::Seat;

/// What the game is waiting for.
#[derive(Clone, Copy, PartialEq)]
pub enum AwaitedInput {
    /// A guest's own, which only a person is asked for.
    Name,
    Placement,
    Volley,
    /// Whether to let in someone who has knocked.
    JoinDecision,
    Friend,
    Nothing,
}

/// A line of input.
pub enum FriendCommand<'a> {
    Say(&'a str),
    /// Print all that has been said.
    ShowChat,
    Resign,
    GiveUp,
    Rematch,
    Accept,
    /// A knock, or a rematch.
    Decline,
    Quit,
    Other,
}

impl<'a> FriendCommand<'a> {
    pub fn parse(line: &'a str) -> Self {
        let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        match (first.to_lowercase().as_str(), rest) {
            ("say", words) => Self::Say(words),
            ("chat", "") => Self::ShowChat,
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
pub fn can_run_piped_command(
    command: &FriendCommand,
    due: AwaitedInput,
    view: &ConnectionSnapshot,
    has_seen_friend: bool,
) -> bool {
    let is_with_us = view.presence.is_connected();
    let battle = view.state.as_ref().map(|state| &state.battle);
    let awaits_answer =
        battle.is_some_and(|battle| battle.seat_to_move() == Seat::First && battle.pending_volley().is_some());
    let is_sealed = view
        .state
        .as_ref()
        .is_some_and(|state| state.fleet(Seat::First).is_some() && !state.has_begun());
    match command {
        FriendCommand::Decline
            if view.is_guest_seated() && matches!(due, AwaitedInput::Friend | AwaitedInput::Nothing) =>
        {
            view.has_open_rematch_offer() || due == AwaitedInput::Nothing && view.presence != Presence::Here
        }
        _ if due == AwaitedInput::Nothing => true,
        FriendCommand::ShowChat => true,
        // A script that has just come back is given the time to connect.
        FriendCommand::Say(_) => has_seen_friend,
        FriendCommand::Resign => view.presence == Presence::Here && !awaits_answer && !is_sealed,
        FriendCommand::Quit | FriendCommand::GiveUp => !awaits_answer || !is_with_us,
        FriendCommand::Accept | FriendCommand::Decline => view.join_request.is_some() || view.is_guest_seated(),
        FriendCommand::Rematch | FriendCommand::Other => matches!(due, AwaitedInput::Placement | AwaitedInput::Volley),
    }
}
