//! A Battle with a friend on another machine: starting one, keeping its line open, and telling what has happened.

mod line;
mod start;
mod story;
#[cfg(test)]
mod tests;

pub use line::{Line, View};
pub use start::{FriendError, Hosting, Meeting, Venue, resume};
pub use story::{FriendEvent, Story};
