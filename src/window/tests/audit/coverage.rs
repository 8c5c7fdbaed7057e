//! Which combinations of window, language and device are audited on each screen.
//!
//! `scripts/test --exhaustive` tries them all. The quick run gives each screen every window, every language and every
//! device at least once, and tries every language in the two smallest windows.

use crate::testing::is_exhaustive;
use crate::window::input::InputDevice;
use crate::window::input::device::GamepadBrand;
use dead_reckoning::language::Language;

/// The size of a window in which screens are audited, in pixels.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct AuditWindowSize {
    pub width: u32,
    pub height: u32,
}

impl AuditWindowSize {
    const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }
}

const PORTRAIT_PHONE: AuditWindowSize = AuditWindowSize::new(360, 640);
const LANDSCAPE_PHONE: AuditWindowSize = AuditWindowSize::new(640, 360);

/// The windows in which the layout audit is run.
pub const LAYOUT_WINDOW_SIZES: [AuditWindowSize; 4] = [
    PORTRAIT_PHONE,
    LANDSCAPE_PHONE,
    AuditWindowSize::new(800, 600),
    AuditWindowSize::new(1920, 1080),
];

/// The windows in which the gamepad audit is run.
pub const GAMEPAD_WINDOW_SIZES: [AuditWindowSize; 2] = [PORTRAIT_PHONE, AuditWindowSize::new(1280, 800)];

/// The devices for which the layout is audited. Each has its own keycaps and instructions, and its own way to scroll.
const DEVICES: [InputDevice; 3] = [
    InputDevice::KeyboardAndMouse,
    InputDevice::Touch,
    InputDevice::Gamepad(GamepadBrand::PlayStation),
];

/// The devices with which to audit a screen's layout in this window and language. There may be none.
pub fn devices_to_audit(screen_name: &str, window: AuditWindowSize, language: Language) -> Vec<InputDevice> {
    if is_exhaustive() {
        DEVICES.to_vec()
    } else {
        quick_run_devices(screen_name, window, language)
    }
}

fn quick_run_devices(screen_name: &str, window: AuditWindowSize, language: Language) -> Vec<InputDevice> {
    if window == PORTRAIT_PHONE && language == Language::ENGLISH {
        return DEVICES.to_vec();
    }

    // Devices and languages take turns. A screen's turn comes from its name and not from its place in the tour, so
    // that adding a screen does not change what the others are tried with.
    let name_hash: usize = screen_name.bytes().map(usize::from).sum();
    let window_index = LAYOUT_WINDOW_SIZES.iter().position(|&size| size == window).unwrap();
    let turn = name_hash + window_index + language.index();

    let is_phone = window == PORTRAIT_PHONE || window == LANDSCAPE_PHONE;
    let is_this_languages_turn = turn.is_multiple_of(Language::all().count());
    if is_phone || language == Language::ENGLISH || is_this_languages_turn {
        vec![DEVICES[turn % DEVICES.len()]]
    } else {
        Vec::new()
    }
}

#[test]
fn the_quick_run_gives_a_screen_every_window_language_and_device() {
    for screen_name in ["a", "b", "c", "the menu", "a battle won"] {
        let mut windows = Vec::new();
        let mut languages = Vec::new();
        let mut devices = Vec::new();
        for window in LAYOUT_WINDOW_SIZES {
            for language in Language::all() {
                for device in quick_run_devices(screen_name, window, language) {
                    windows.push(window);
                    languages.push(language);
                    devices.push(device);
                }
            }
        }

        assert!(LAYOUT_WINDOW_SIZES.iter().all(|window| windows.contains(window)));
        assert!(Language::all().all(|language| languages.contains(&language)));
        assert!(DEVICES.iter().all(|device| devices.contains(device)));
    }
}
