//! Asks the X server what winit does not pass on: whether the window is full screen, and the keyboard layout.

use std::sync::LazyLock;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

/// X's code for the key whose scan code is 0.
const FIRST_KEY_CODE: u8 = 8;
/// How many keys' symbols are fetched, which is enough for the three rows of letters.
const KEYS_TO_FETCH: u8 = 64;
/// How many of a window's states are fetched, which is more than it can have.
const STATES_TO_FETCH: u32 = 64;

/// A connection apart from winit's, opened at first use. `None` if there is no X server with the keyboard extension.
static CONNECTION: LazyLock<Option<RustConnection>> = LazyLock::new(|| {
    let (server, _screen) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    Some(server)
});

/// Whether the window manager has made the window full screen. winit only remembers what it last asked for itself.
///
/// `None` under Wayland, or with no window manager.
pub fn is_full_screen(window: &winit::window::Window) -> Option<bool> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let server = CONNECTION.as_ref()?;
    let window_id = handle.window.try_into().ok()?;

    let full_screen_state = atom(server, "_NET_WM_STATE_FULLSCREEN")?;
    let states_property = atom(server, "_NET_WM_STATE")?;
    let request = server.get_property(false, window_id, states_property, AtomEnum::ATOM, 0, STATES_TO_FETCH);
    let states = request.ok()?.reply().ok()?;
    Some(states.value32()?.any(|state| state == full_screen_state))
}

/// The number by which the server knows a name.
fn atom(server: &RustConnection, name: &str) -> Option<Atom> {
    let reply = server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?;
    Some(reply.atom)
}

/// What the keys with these scan codes type in the layout in use, with `None` for a key that types no character. It
/// works under Wayland too, where XWayland has the same layout.
pub fn key_characters<const KEYS: usize>(scan_codes: [u8; KEYS]) -> Option<[Option<char>; KEYS]> {
    let server = CONNECTION.as_ref()?;
    let keyboard = xkb::ID::USE_CORE_KBD.into();
    let keyboard_state = server.xkb_get_state(keyboard).ok()?.reply().ok()?;
    let layout_index = usize::from(u8::from(keyboard_state.group));

    let request = server.get_keyboard_mapping(FIRST_KEY_CODE, KEYS_TO_FETCH);
    let table = request.ok()?.reply().ok()?;
    let row_length = usize::from(table.keysyms_per_keycode).max(1);
    let rows: Vec<&[u32]> = table.keysyms.chunks(row_length).collect();

    // A key's row has a plain and a shifted symbol for each of the player's first two layouts. Any other layout is
    // learnt from typing.
    if layout_index >= 2 {
        return None;
    }
    let column = 2 * layout_index;

    Some(scan_codes.map(|scan_code| {
        let row = rows.get(usize::from(scan_code))?;
        let symbol = *row.get(column)?;
        xkeysym::Keysym::new(symbol).key_char()
    }))
}
