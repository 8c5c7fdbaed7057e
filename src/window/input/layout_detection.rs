//! Asks the operating system for the keyboard's layout, so that keycaps are right before the first key is pressed.

use super::keyboard_layout::{KeyCharacters, KeyboardLayout};
use crate::window::app::states::FrameSet;
use bevy::ecs::system::NonSendMarker;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy::window::WindowFocused;

/// Stands in for the character of a key that types none.
#[cfg(any(target_os = "linux", windows))]
const NO_CHARACTER: char = '·';

/// Detects the layout in the first frame, and whenever the player may have switched it.
pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        detect_layout
            .in_set(FrameSet::Prepare)
            .run_if(run_once.or_eager(may_have_switched_layout)),
    );
}

/// A run condition: the player may have switched the layout, either in another window or with a shortcut.
fn may_have_switched_layout(
    mut focus_changes: MessageReader<WindowFocused>,
    mut key_inputs: MessageReader<KeyboardInput>,
) -> bool {
    // Counting reads every message, so that none is seen again in the next frame.
    let times_focused = focus_changes.read().filter(|change| change.focused).count();
    let shortcuts_ended = key_inputs.read().filter(|input| may_end_shortcut(input)).count();

    // On macOS, asking is too slow to do after every shortcut.
    times_focused > 0 || (shortcuts_ended > 0 && !cfg!(target_os = "macos"))
}

/// Whether this is the release of a key that is not part of ordinary typing.
fn may_end_shortcut(input: &KeyboardInput) -> bool {
    let is_typing_key = matches!(input.logical_key, Key::Character(_) | Key::Enter | Key::Backspace);
    !input.state.is_pressed() && !is_typing_key
}

/// Replaces the [`KeyboardLayout`] with the system's, if the system tells it.
///
/// It runs on the main thread, because on Windows each thread has a layout of its own.
fn detect_layout(mut layout: ResMut<KeyboardLayout>, _main_thread: NonSendMarker) {
    if let Some(characters) = system_key_characters() {
        *layout = KeyboardLayout::from_characters(characters);
    }
}

/// Asks the X server what each letter key types.
#[cfg(target_os = "linux")]
fn system_key_characters() -> Option<KeyCharacters> {
    use super::keyboard_layout::LETTER_KEYS;
    use crate::window::app::platform::x11;

    let scan_codes = LETTER_KEYS.map(|key| key.scan_code);
    let characters = x11::key_characters(scan_codes)?;
    Some(characters.map(|character| character.unwrap_or(NO_CHARACTER)))
}

/// Asks Windows what each letter key types.
#[cfg(windows)]
fn system_key_characters() -> Option<KeyCharacters> {
    use super::keyboard_layout::LETTER_KEYS;
    use winsafe::MapVirtualKey;
    use winsafe::co::MAPVK;

    /// The bits of an answer that hold the character. The top bit, which is left out, marks a dead key.
    const CHARACTER_BITS: u32 = 0xffff;

    Some(LETTER_KEYS.map(|key| {
        let virtual_key = MapVirtualKey(key.scan_code.into(), MAPVK::VSC_TO_VK);
        let code_point = MapVirtualKey(virtual_key, MAPVK::VK_TO_CHAR) & CHARACTER_BITS;
        match char::from_u32(code_point) {
            None | Some('\0') => NO_CHARACTER,
            Some(character) => character.to_ascii_lowercase(),
        }
    }))
}

/// Asks macOS for the layout's name, and looks that up among the common layouts.
#[cfg(target_os = "macos")]
fn system_key_characters() -> Option<KeyCharacters> {
    let output = std::process::Command::new("defaults")
        .args(["read", "com.apple.HIToolbox", "AppleCurrentKeyboardLayoutInputSourceID"])
        .output()
        .ok()?;

    // The answer looks like `com.apple.keylayout.French`.
    let layout_id = String::from_utf8_lossy(&output.stdout);
    let layout_name = layout_id.rsplit('.').next()?;
    super::keyboard_layout::characters_for_layout_name(layout_name)
}

/// Anywhere else, as in a browser, the layout is learnt only from typing.
#[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
fn system_key_characters() -> Option<KeyCharacters> {
    None
}
