//! The commands of a game with a friend, and when one that was piped in may be run.

use super::awaited_input::AwaitedInput;
use crate::net::peer::Presence;
use crate::play::friend::ConnectionSnapshot;
use crate::rules::battle::Seat;

/// The meaning of a line that is typed in a game with a friend.
pub enum FriendCommand<'a> {
    /// Send these words as chat.
    Say(&'a str),
    /// Print all the chat so far.
    ShowChat,
    /// Concede the game to a friend who is connected.
    Resign,
    /// Abandon a game whose friend is away.
    GiveUp,
    /// Offer a rematch, or accept the friend's offer.
    Rematch,
    /// Accept an offer of a rematch, or a request to join.
    Accept,
    /// Decline an offer of a rematch, or a request to join.
    Decline,
    Quit,
    /// Any other line: a move, a name, or a command that every prompt has.
    Other,
}

impl<'a> FriendCommand<'a> {
    pub fn parse(line: &'a str) -> Self {
        let line = line.trim();
        let (first_word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (first_word.to_lowercase().as_str(), rest) {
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

/// Whether it is time to run a command that was piped in. A script's lines all arrive at once, so each has to wait for
/// the moment that it was written for.
///
/// `has_seen_friend` says whether the friend has been connected at any time since the program started.
pub fn can_run_piped_command(
    command: &FriendCommand,
    awaited: AwaitedInput,
    snapshot: &ConnectionSnapshot,
    has_seen_friend: bool,
) -> bool {
    // With a guest seated and nothing being asked of the player, `decline` refers to a rematch. It waits for the offer,
    // unless the game is over and the friend is no longer in it.
    let is_idle = matches!(awaited, AwaitedInput::Friend | AwaitedInput::Nothing);
    if matches!(command, FriendCommand::Decline) && snapshot.is_guest_seated() && is_idle {
        let has_friend_left = awaited == AwaitedInput::Nothing && snapshot.presence != Presence::Here;
        return snapshot.has_open_rematch_offer() || has_friend_left;
    }
    if awaited == AwaitedInput::Nothing {
        return true;
    }

    match command {
        FriendCommand::ShowChat => true,
        // This gives a script that has just resumed its game the time to connect.
        FriendCommand::Say(_) => has_seen_friend,
        FriendCommand::Resign => {
            snapshot.presence == Presence::Here && !awaits_replies(snapshot) && !awaits_start(snapshot)
        }
        FriendCommand::Quit | FriendCommand::GiveUp => !awaits_replies(snapshot) || !snapshot.presence.is_connected(),
        FriendCommand::Accept | FriendCommand::Decline => snapshot.join_request.is_some() || snapshot.is_guest_seated(),
        FriendCommand::Rematch | FriendCommand::Other => {
            matches!(awaited, AwaitedInput::Placement | AwaitedInput::Volley)
        }
    }
}

/// Whether this side has fired a volley that the friend has yet to answer.
fn awaits_replies(snapshot: &ConnectionSnapshot) -> bool {
    let Some(state) = &snapshot.state else {
        return false;
    };
    state.battle.seat_to_move() == Seat::First && state.battle.pending_volley().is_some()
}

/// Whether this side has placed its fleet, but the Battle has yet to begin.
fn awaits_start(snapshot: &ConnectionSnapshot) -> bool {
    let Some(state) = &snapshot.state else {
        return false;
    };
    state.fleet(Seat::First).is_some() && !state.has_begun()
}
