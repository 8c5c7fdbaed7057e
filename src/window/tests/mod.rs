//! The real plugins in an `App` with no window and a hand-wound clock: input in, `Cell`s and states out.

mod battle;
mod clipboard;
mod coverage;
mod devices;
mod double_taps;
mod drawn;
mod editor;
mod ending;
mod friend;
mod games;
mod hands;
mod jobs;
mod keeping;
mod languages;
mod layout;
mod monkey;
mod mouse;
mod mouse_and_keys;
mod pad;
mod pages;
mod plurals;
mod progress;
mod puzzles;
mod rings;
mod small_windows;
mod table;
mod talking;
mod touch;
mod tour;
mod transfer;
mod words;

const CLASSIC: &str = "10x10 5,4,3,3,2";
