//! The window front end. `docs/architecture.md` follows one click through it.
//!
//! Its folders are floors: each uses only those that are declared before it here, and no game uses another.

#[macro_use]
mod words;

mod shell;

mod input;

mod ui;

mod board;

mod battle;
mod hunt;
mod sail;

mod menus;

mod frame_log;
#[cfg(test)]
mod tests;

use bevy::prelude::*;
use dead_reckoning::language::LanguageChoice;
use dead_reckoning::play::Opening;
use dead_reckoning::store::Store;
#[cfg(target_os = "linux")]
pub use shell::platform::quieten_mesa;
#[cfg(target_family = "wasm")]
pub use {
    shell::platform::print,
    words::{Legible, Value},
};

/// What the command line asks of any window.
pub struct Options {
    pub language: Option<LanguageChoice>,
    pub transcript: bool,
    pub frame_log: bool,
}

pub fn run(opening: Opening, options: Options, store: &Store) -> Result<(), &'static str> {
    let mut app = App::new();
    shell::settings::load(&mut app, store);
    app.insert_resource(shell::speech::Speech::new(options.language, shell::platform::locales()));
    app.add_plugins((shell::platform::plugin, game, devices));
    if options.transcript {
        app.add_observer(shell::reporting::print_line);
    }
    if options.frame_log {
        app.add_plugins(frame_log::plugin);
    }
    shell::launch::open(app.world_mut(), opening);
    if app.run().is_success() { Ok(()) } else { Err("the window closed after a graphics failure; --text needs none") }
}

/// The one that a window would speak, for a page to say why there is none.
#[cfg(target_family = "wasm")]
pub fn language(asked_for: Option<LanguageChoice>, store: &Store) -> dead_reckoning::language::Language {
    shell::speech::Speech::new(asked_for, shell::platform::locales()).wanted(&store.load_settings())
}

/// Everything from input to cells and panels. It needs no screen, and the tests run it without one.
fn game(app: &mut App) {
    app.add_plugins((shell::plugin, input::plugin, ui::plugin, board::plugin));
    app.add_plugins((battle::plugin, hunt::plugin, sail::plugin, menus::plugin));
}

/// What needs a real screen, keyboard, pad and speaker.
fn devices(app: &mut App) {
    app.add_plugins((shell::sound::plugin, input::keymap::plugin, input::pad_driver::plugin));
    app.add_plugins((ui::camera::plugin, board::images::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins((input::browser::plugin, ui::field::overlay::plugin));
}
