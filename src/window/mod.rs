//! The graphical front end, which is a Bevy app. [`run`] builds and runs it, and `docs/architecture.md` follows one
//! click through it.
//!
//! Its folders are layers: each uses only those that are declared before it here, and no game uses another.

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

use app::active_language::ActiveLanguage;
#[cfg(target_family = "wasm")]
pub use app::console::print_to_stdout;
#[cfg(target_os = "linux")]
pub use app::platform::silence_mesa_errors;
use bevy::prelude::*;
use dead_reckoning::language::LanguageChoice;
use dead_reckoning::play::StartScene;
use dead_reckoning::store::Store;
#[cfg(target_family = "wasm")]
pub use i18n::{MessageArg, MessageValue};

/// The command-line options that apply to the window, whatever it shows.
pub struct WindowOptions {
    /// The language to use in place of the one in the settings.
    pub language: Option<LanguageChoice>,
    /// Whether to print a line on standard output for each thing that happens.
    pub transcript: bool,
    /// Whether to print a line on standard error for each frame.
    pub frame_log: bool,
}

/// Opens the window at a scene. On a desktop it returns when the window has closed, with a message if it failed.
pub fn run(scene: StartScene, options: WindowOptions, store: &Store) -> Result<(), &'static str> {
    let mut app = App::new();
    app::settings::insert_store_and_settings(&mut app, store);
    app.insert_resource(ActiveLanguage::new(options.language, app::platform::locales()));

    app.add_plugins((app::platform::plugin, game_plugin, hardware_plugin));
    if options.transcript {
        app.add_observer(app::announcements::print_transcript_line);
    }
    if options.frame_log {
        app.add_plugins(frame_log::plugin);
    }

    app::launch::open_scene(app.world_mut(), scene);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err("the window closed after a graphics failure; --text needs none"),
    }
}

/// The language that the window would be in. A web page needs it to explain why the window could not be opened.
#[cfg(target_family = "wasm")]
pub fn preferred_language(
    command_line_choice: Option<LanguageChoice>,
    store: &Store,
) -> dead_reckoning::language::Language {
    let active = ActiveLanguage::new(command_line_choice, app::platform::locales());
    active.resolve(&store.load_settings())
}

/// Adds the whole game, from input to cells and panels. It needs no screen, and the tests run it without one.
fn game_plugin(app: &mut App) {
    app.add_plugins((app::plugin, input::plugin, ui::plugin, board::plugin));
    app.add_plugins((battle::plugin, hunt::plugin, sail::plugin, menus::plugin));
}

/// Adds the parts that need a real screen, keyboard, gamepad or speaker. The tests leave these out.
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
