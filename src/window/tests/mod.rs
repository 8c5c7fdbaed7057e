//! Tests of the window. They run the game's real plugins in an `App` that has no real window, send it input as a player
//! would, and check what it shows.
//!
//! - To write a test, start with [`harness`], which has an example.
//! - To have a new screen's layout checked, add it to [`screen_tour`]. The checks themselves are in [`audit`].
//! - [`translations`] and [`plurals`] check the Fluent files in `assets/words/`.
//!
//! To run the tests of one file, name it: `scripts/test --bins tests::gameplay`.

mod audit;
mod harness;

mod battle;
mod battle_ending;
mod battle_teaching;
mod chat_and_rematch;
mod clipboard;
mod costliest_idea;
mod double_taps;
mod editor;
mod export_import;
mod friend;
mod gamepad;
mod gameplay;
mod hunt_teaching;
mod jobs;
mod keyboard_and_focus;
mod languages;
mod layout;
mod logic;
mod monkey;
mod mouse;
mod placing;
mod plurals;
mod progress_protection;
mod puzzles;
mod records_and_settings;
mod sail_teaching;
mod saving_and_resuming;
mod screen_tour;
mod small_windows;
mod sonar_rings;
mod touch;
mod translations;
