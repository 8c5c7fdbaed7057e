//! The errors that keep two sides from playing.

use super::link::ServerAddress;

/// Why this side cannot reach the server, or cannot play with the friend. Each message tells the player what to do.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NetError {
    /// The connection to this server was refused or could not be made. The string is the cause.
    #[error(
        "nothing answers at {0} ({1}). Check that the game or server there is still running, that you are on its \
         network, and that its firewall lets it in"
    )]
    Unreachable(ServerAddress, String),
    /// The connection timed out or was cut, which may mean only a slow network or a busy machine.
    #[error(
        "no answer has come from {0} in time. Check that the game or server there is still running, that you are on its \
         network, and that its firewall lets it in"
    )]
    NoAnswer(ServerAddress),
    /// Something answers at this address, but it does not open a WebSocket to a room.
    #[error("what answers at {0} is not this game. Check the address, and that any proxy passes WebSockets on")]
    NotAServer(ServerAddress),
    #[error("the server has no room for another game. Try again in a few minutes")]
    ServerFull,
    #[error("the server has too many connections from your network. Close another game there, or try again later")]
    TooManyConnections,
    #[error("the server is newer than this game. Update this game")]
    ServerIsNewer,
    #[error("the server is older than this game. Whoever runs it should update it")]
    ServerIsOlder,
    /// The server answers, but no host completes a handshake in the link's room.
    #[error(
        "nobody is hosting at this link just now. You join as soon as your friend has the game open. If they have it open \
         already, ask them to send the link again"
    )]
    HostAbsent,
    /// The host has given the seat to another guest.
    #[error(
        "this game already has its two players. If you are one, go on where you joined it. If not, ask your friend to \
         host another"
    )]
    GameFull,
    /// The host's player refused a join request that was made without the link.
    #[error("the host did not let you in. Ask them for the link")]
    Declined,
    #[error("your friend's game is newer than yours. Update yours")]
    FriendIsNewer,
    #[error("your friend's game is older than yours. They should update it")]
    FriendIsOlder,
    /// Another copy of this saved game keeps taking this side's seat.
    #[error("this game has been opened somewhere else. Play on there, or open it here again")]
    OpenedElsewhere,
    /// The two sides have different letters under the same number. This does not count as cheating.
    #[error(
        "one of you has opened a copy of this game that was played differently. Open the copy that you last played"
    )]
    Diverged,
}
