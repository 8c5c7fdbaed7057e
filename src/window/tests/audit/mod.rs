//! The audits: checks that apply to any screen. `screen_tour.rs` runs them on every screen of the game.
//!
//! An audit does not panic at the first problem. It returns a line for each, so that one run reports them all.
//!
//! - [`layout`] checks that nothing is too small, clipped or overlapping. It scrolls through the page in several
//!   languages and with several devices, and has [`visible_page`] check each view of it.
//! - [`gamepad`] checks that a gamepad can press every button.
//! - [`coverage`] chooses the windows, languages and devices.

pub mod coverage;
pub mod gamepad;
pub mod layout;
mod visible_page;
