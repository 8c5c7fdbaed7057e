//! A Battle with a friend on another machine: starting one, keeping its line open, and telling what has happened.

mod line;
mod own_server;
mod start;
mod story;
#[cfg(test)]
mod tests;

pub use line::{Line, View};
pub use own_server::{Discovery, NotAnnounced};
pub use start::{FriendError, Hosting, Meeting, Venue, is_own_invitation, resume};
pub use story::{FriendEvent, Story};
