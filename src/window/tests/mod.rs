//! The real plugins in an `App` with no window and a hand-wound clock: input in, `Cell`s and states out.

mod audit_coverage;
mod battle;
mod battle_ending;
mod chat_and_rematch;
mod clipboard;
mod double_taps;
mod drawn_ui;
mod editor;
mod export_import;
mod friend;
mod gamepad;
mod gameplay;
mod jobs;
mod keyboard_and_focus;
mod languages;
mod layout_audit;
mod monkey;
mod mouse;
mod mouse_and_keyboard_input;
mod plurals;
mod progress_protection;
mod puzzles;
mod records_and_settings;
mod saving_and_resuming;
mod screen_tour;
mod small_windows;
mod sonar_rings;
mod test_app;
mod touch;
mod touch_and_gamepad_input;
mod translations;

const CLASSIC_RULES: &str = "10x10 5,4,3,3,2";
