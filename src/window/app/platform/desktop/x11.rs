//! Two things that an X server knows and winit does not pass on.

use std::sync::LazyLock;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::protocol::xkb::{self, ConnectionExt as _};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt as _};
use x11rb::rust_connection::RustConnection;

static CONNECTION: LazyLock<Option<RustConnection>> = LazyLock::new(|| {
    let (server, _) = x11rb::connect(None).ok()?;
    server.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    Some(server)
});

/// winit only remembers what it last asked for. `None` under Wayland, or with no window manager.
pub fn is_full_screen(window: &winit::window::Window) -> Option<bool> {
    let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else {
        return None;
    };
    let server = CONNECTION.as_ref()?;
    let atom = |name: &str| Some(server.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
    let (id, full_screen) = (handle.window.try_into().ok()?, atom("_NET_WM_STATE_FULLSCREEN")?);
    let states = server
        .get_property(false, id, atom("_NET_WM_STATE")?, AtomEnum::ATOM, 0, 64)
        .ok()?
        .reply()
        .ok()?;
    Some(states.value32()?.any(|state| state == full_screen))
}

/// What the keys with these scan codes type, on the layout in use. Under Wayland, XWayland has the same one.
pub fn key_characters<const KEYS: usize>(scan_codes: [u8; KEYS]) -> Option<[Option<char>; KEYS]> {
    /// X numbers keys from 8.
    const FIRST_KEY: u8 = 8;
    let (server, keyboard) = (CONNECTION.as_ref()?, xkb::ID::USE_CORE_KBD.into());
    let group = usize::from(u8::from(server.xkb_get_state(keyboard).ok()?.reply().ok()?.group));
    let table = server.get_keyboard_mapping(FIRST_KEY, 64).ok()?.reply().ok()?;
    let keys: Vec<&[u32]> = table
        .keysyms
        .chunks(usize::from(table.keysyms_per_keycode).max(1))
        .collect();
    // This table has a plain and a shifted symbol for each of the first two layouts. Others are learnt from typing.
    let column = Some(2 * group).filter(|_| group < 2)?;
    let mark = |scan_code: u8| xkeysym::Keysym::new(*keys.get(usize::from(scan_code))?.get(column)?).key_char();
    Some(scan_codes.map(mark))
}
