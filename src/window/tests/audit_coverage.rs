//! Which combinations of window, language and device the layout audit tries on each screen.
//!
//! `scripts/test --exhaustive` tries them all. The quick run gives each screen every window, every language and every
//! device at least once, and tries every language in the two windows that have least room.

use crate::window::input::InputDevice;
use crate::window::input::device::GamepadBrand;
use dead_reckoning::language::Language;

/// A width and a height in pixels.
pub type AuditWindowSize = (u32, u32);

pub const PORTRAIT_PHONE: AuditWindowSize = (360, 640);
const LANDSCAPE_PHONE: AuditWindowSize = (640, 360);
pub const WINDOW_SIZES: [AuditWindowSize; 4] = [PORTRAIT_PHONE, LANDSCAPE_PHONE, (800, 600), (1920, 1080)];

const DEVICES: [InputDevice; 3] = [
    InputDevice::Keyboard,
    InputDevice::Touch,
    InputDevice::Gamepad(GamepadBrand::PlayStation),
];

/// The devices with which to audit this screen in this window and language. There may be none.
pub fn devices_to_audit(screen: &str, window: AuditWindowSize, language: Language) -> Vec<InputDevice> {
    if crate::testing::is_exhaustive() {
        DEVICES.to_vec()
    } else {
        quick_run_devices(screen, window, language)
    }
}

fn quick_run_devices(screen: &str, window: AuditWindowSize, language: Language) -> Vec<InputDevice> {
    if window == PORTRAIT_PHONE && language == Language::ENGLISH {
        return DEVICES.to_vec();
    }
    // Screens take turns by their names, so that a new screen does not change what the others are tried with.
    let screen_number: usize = screen.bytes().map(usize::from).sum();
    let window_number = WINDOW_SIZES.iter().position(|&each| each == window).unwrap();
    let turn = screen_number + window_number + language.index();

    let is_small = window == PORTRAIT_PHONE || window == LANDSCAPE_PHONE;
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
        for window in WINDOW_SIZES {
            for language in Language::all() {
                cases.extend(
                    quick_run_devices(screen, window, language)
                        .into_iter()
                        .map(|device| (window, language, device)),
                );
            }
        }
        assert!(
            WINDOW_SIZES
                .iter()
                .all(|&window| cases.iter().any(|case| case.0 == window))
        );
        assert!(Language::all().all(|language| cases.iter().any(|case| case.1 == language)));
        assert!(DEVICES.iter().all(|&device| cases.iter().any(|case| case.2 == device)));
    }
}
