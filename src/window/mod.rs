//! The window front end. `docs/architecture.md` follows one click through it.
//!
//! Its folders are floors: each uses only those that are declared before it here, and no game uses another.

#[macro_use]
mod i18n;

mod app;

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

#[cfg(target_os = "linux")]
pub use app::platform::silence_mesa_errors;
use bevy::prelude::*;
use dead_reckoning::language::LanguageChoice;
use dead_reckoning::play::StartScene;
use dead_reckoning::store::Store;
#[cfg(target_family = "wasm")]
pub use {
    app::platform::print,
    i18n::{MessageArg, MessageValue},
};

/// What the command line asks of any window.
pub struct WindowOptions {
    pub language: Option<LanguageChoice>,
    pub transcript: bool,
    pub frame_log: bool,
}

pub fn run(opening: StartScene, options: WindowOptions, store: &Store) -> Result<(), &'static str> {
    let mut app = App::new();
    app::settings::insert_store_and_settings(&mut app, store);
    app.insert_resource(app::active_language::ActiveLanguage::new(
        options.language,
        app::platform::locales(),
    ));
    app.add_plugins((app::platform::plugin, game_plugin, hardware_plugin));
    if options.transcript {
        app.add_observer(app::announcements::print_transcript_line);
    }
    if options.frame_log {
        app.add_plugins(frame_log::plugin);
    }
    app::launch::open_scene(app.world_mut(), opening);
    if app.run().is_success() {
        Ok(())
    } else {
        Err("the window closed after a graphics failure; --text needs none")
    }
}

/// The one that a window would speak, for a page to say why there is none.
#[cfg(target_family = "wasm")]
pub fn preferred_language(asked_for: Option<LanguageChoice>, store: &Store) -> dead_reckoning::language::Language {
    app::active_language::ActiveLanguage::new(asked_for, app::platform::locales()).resolve(&store.load_settings())
}

/// Everything from input to cells and panels. It needs no screen, and the tests run it without one.
fn game_plugin(app: &mut App) {
    app.add_plugins((app::plugin, input::plugin, ui::plugin, board::plugin));
    app.add_plugins((battle::plugin, hunt::plugin, sail::plugin, menus::plugin));
}

/// What needs a real screen, keyboard, pad and speaker.
fn hardware_plugin(app: &mut App) {
    app.add_plugins((
        app::sound::plugin,
        input::layout_detection::plugin,
        input::gamepad_driver::plugin,
    ));
    app.add_plugins((ui::camera::plugin, board::sprite_images::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins((input::browser::plugin, ui::text_field::overlay::plugin));
}
