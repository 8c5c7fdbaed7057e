//! Which combinations of window, language and device the layout audit tries on each screen.
//!
//! `scripts/test --exhaustive` tries them all. The quick run gives each screen every window, every language and every
//! device at least once, and tries every language in the two windows that have least room.

use crate::window::input::Device;
use crate::window::input::device::Brand;
use dead_reckoning::language::Language;

/// A width and a height in pixels.
pub type WindowSize = (u32, u32);

pub const UPRIGHT_PHONE: WindowSize = (360, 640);
const PHONE_ON_ITS_SIDE: WindowSize = (640, 360);
pub const WINDOWS: [WindowSize; 4] = [UPRIGHT_PHONE, PHONE_ON_ITS_SIDE, (800, 600), (1920, 1080)];

const DEVICES: [Device; 3] = [Device::Keys, Device::Touch, Device::Pad(Brand::PlayStation)];

/// The devices with which to audit this screen in this window and language. There may be none.
pub fn devices(screen: &str, window: WindowSize, language: Language) -> Vec<Device> {
    if crate::testing::is_exhaustive() { DEVICES.to_vec() } else { quick_devices(screen, window, language) }
}

fn quick_devices(screen: &str, window: WindowSize, language: Language) -> Vec<Device> {
    if window == UPRIGHT_PHONE && language == Language::ENGLISH {
        return DEVICES.to_vec();
    }
    // Screens take turns by their names, so that a new screen does not change what the others are tried with.
    let screen_number: usize = screen.bytes().map(usize::from).sum();
    let window_number = WINDOWS.iter().position(|&each| each == window).unwrap();
    let turn = screen_number + window_number + language.index();

    let is_small = window == UPRIGHT_PHONE || window == PHONE_ON_ITS_SIDE;
    let is_this_languages_turn = turn.is_multiple_of(Language::all().count());
    if is_small || language == Language::ENGLISH || is_this_languages_turn {
        vec![DEVICES[turn % DEVICES.len()]]
    } else {
        Vec::new()
    }
}

#[test]
fn the_quick_run_gives_a_screen_every_window_language_and_device() {
    for screen in ["a", "b", "c", "the menu", "a battle won"] {
        let mut cases = Vec::new();
        for window in WINDOWS {
            for language in Language::all() {
                cases.extend(
                    quick_devices(screen, window, language).into_iter().map(|device| (window, language, device)),
                );
            }
        }
        assert!(WINDOWS.iter().all(|&window| cases.iter().any(|case| case.0 == window)));
        assert!(Language::all().all(|language| cases.iter().any(|case| case.1 == language)));
        assert!(DEVICES.iter().all(|&device| cases.iter().any(|case| case.2 == device)));
    }
}
