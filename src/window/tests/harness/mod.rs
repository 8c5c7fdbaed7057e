//! [`TestApp`], which runs the game with no real window, on a simulated clock, with its files in a temporary folder.
//!
//! A test starts the game somewhere, sends input, lets frames run, and checks the result:
//!
//! ```ignore
//! #[test]
//! fn a_typed_square_is_fired_at() {
//!     let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
//!
//!     app.type_line("C3").wait_ms(500);
//!     assert!(app.transcript()[0].starts_with("You C3"));
//! }
//! ```
//!
//! **Input has no effect until frames run.** Methods such as `press_key`, `type_line` and `click_square` only send
//! events. Follow them with `process_input`, with `wait_ms` if an animation must finish, or with `wait_for_text` or
//! `run_until` if another thread has work to do. A method that runs frames by itself, such as `click_button`, says so.
//!
//! Positions are in points, as egui's are. A square is named as in a Battle, such as `"C3"`, in every game. The game
//! is in English, in a window of 1280 by 800 pixels, until a test changes that.
//!
//! The methods of `TestApp` are grouped by what they are for:
//!
//! | To | See |
//! |---|---|
//! | Start the game, change its window, and reach its resources | [`test_app`] |
//! | Let time pass, or wait for something | [`frames`] |
//! | Send input | [`mouse`], [`keyboard`], [`touch`], [`gamepad`] |
//! | Read the page, find its buttons, and scroll it | [`page`], [`drawn_ui`] |
//! | Read the boards and the game in progress | [`game_state`] |
//! | Do in one call what takes a player many steps | [`scenarios`] |
//! | Play against a friend on loopback | [`friend`] |
//! | Stand in for the system's file dialogs | [`file_dialogs`] |

mod drawn_ui;
mod file_dialogs;
mod frames;
mod friend;
mod game_state;
mod gamepad;
mod keyboard;
mod mouse;
mod page;
mod scenarios;
mod test_app;
mod touch;

pub use drawn_ui::{DrawnButton, DrawnUi, PaintedText};
pub use file_dialogs::{InMemoryFileDialogs, PendingFileDialog};
pub use frames::{DEFAULT_FRAME_TIME, FrameTime, at_every_frame_time};
pub use friend::{any_loopback_port, host_as_ann, in_memory_store, join_as_guest, place_fleet, wait_until};
pub use gamepad::{DPAD_BUTTONS, NINTENDO_VENDOR_ID, PLAYSTATION_VENDOR_ID, XBOX_VENDOR_ID};
pub use page::ScrollDirection;
pub use test_app::{CLASSIC_RULES, TestApp};
