//! Shows the ships of a fleet, and which have sunk. The more ships there are, the less is said of each, so that a fleet
//! of any size stays in view.
//!
//! Each function here takes `lengths`, the length of every ship, longest first.

mod inline;
mod rows;
mod ship_group;

pub use inline::{show_in_strip, show_inline};
pub use rows::{show, square_size_for_ship};
