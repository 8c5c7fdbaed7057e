//! Asks the system for the keyboard's layout, so that key caps are right before the first key is pressed.

use super::keyboard_layout::{KeyCharacters, KeyboardLayout};
use crate::window::app::states::FrameSet;
use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        detect_layout
            .in_set(FrameSet::Prepare)
            .run_if(run_once.or_eager(may_have_switched_layout)),
    );
}

/// A layout is switched in another window, or by a chord. On macOS asking is too slow to do after every chord.
fn may_have_switched_layout(mut focus: MessageReader<WindowFocused>, mut keys: MessageReader<KeyboardInput>) -> bool {
    let ends_chord = |input: &&KeyboardInput| {
        !cfg!(target_os = "macos")
            && !input.state.is_pressed()
            && !matches!(input.logical_key, Key::Character(_) | Key::Enter | Key::Backspace)
    };
    focus.read().filter(|focus| focus.focused).count() + keys.read().filter(ends_chord).count() > 0
}

/// On Windows each thread has a layout of its own.
fn detect_layout(mut keyboard: ResMut<KeyboardLayout>, _main_thread: NonSendMarker) {
    if let Some(marks) = system_key_characters() {
        *keyboard = KeyboardLayout::from_characters(marks);
    }
}

#[cfg(target_os = "linux")]
fn system_key_characters() -> Option<KeyCharacters> {
    let marks = crate::window::app::platform::x11::key_characters(
        super::keyboard_layout::LETTER_KEYS.map(|(_, scan_code)| scan_code),
    )?;
    Some(marks.map(|mark| mark.unwrap_or('·')))
}

#[cfg(windows)]
fn system_key_characters() -> Option<KeyCharacters> {
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;
    Some(super::keyboard_layout::KEYS.map(|(_, scan_code)| {
        // The top bit marks a dead key.
        let mark = MapVirtualKey(MapVirtualKey(scan_code.into(), MAPVK::VSC_TO_VK), MAPVK::VK_TO_CHAR) & 0xffff;
        char::from_u32(mark)
            .filter(|&mark| mark != '\0')
            .unwrap_or('·')
            .to_ascii_lowercase()
    }))
}

#[cfg(target_os = "macos")]
fn system_key_characters() -> Option<KeyCharacters> {
    let question = ["read", "com.apple.HIToolbox", "AppleCurrentKeyboardLayoutInputSourceID"];
    let answer = std::process::Command::new("defaults")
        .args(question)
        .output()
        .ok()?
        .stdout;
    super::keyboard_layout::marks_by_name(String::from_utf8_lossy(&answer).rsplit('.').next()?)
}

#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn system_key_characters() -> Option<KeyCharacters> {
    None
}
