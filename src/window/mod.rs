//! The window front end. Each module is one plugin, and its `plugin` function lists all that it does.
//!
//! `states.rs` chains the steps of a frame, and is the place to start reading.

mod aids;
mod art;
mod audio;
mod command;
mod display;
mod gestures;
mod hit_resolution;
mod input;
mod jobs;
mod keyboard;
mod layout;
mod notices;
mod opponent;
mod platform;
mod playback;
mod preferences;
mod reporting;
mod review;
mod sailing;
mod scene;
mod screens;
mod setup;
mod sprites;
mod states;
#[cfg(test)]
mod tests;
mod theme;
mod turns;
mod widgets;
mod zoom;

use crate::{Opening, store::Store};
use bevy::prelude::*;
#[cfg(target_os = "linux")]
pub use platform::quieten_mesa;
pub use reporting::Reporting;

/// The player's folders.
#[derive(Resource, Deref)]
struct Files(Store);

pub fn run(opening: Opening, reporting: Reporting, store: &Store) -> Result<(), &'static str> {
    let mut app = App::new();
    app.insert_resource(Files(store.clone())).insert_resource(reporting);
    app.add_plugins((preferences::plugin, platform::plugin, game, presentation));
    let first_screen = setup::lay_table(app.world_mut(), opening);
    app.insert_state(first_screen);
    if app.run().is_success() { Ok(()) } else { Err("the window closed after a graphics failure; --text needs none") }
}

/// Everything from input to `Cell`s. It needs no screen, and the tests run it without one.
fn game(app: &mut App) {
    app.add_plugins((states::plugin, command::plugin, notices::plugin, gestures::plugin));
    app.add_plugins((setup::plugin, input::plugin, turns::plugin, hit_resolution::plugin, sailing::plugin));
    app.add_plugins((opponent::plugin, playback::plugin, aids::plugin, review::plugin));
    app.add_plugins((scene::plugin, zoom::plugin, layout::plugin, sprites::plugin));
}

/// Everything that is seen or heard.
fn presentation(app: &mut App) {
    app.add_plugins((display::plugin, art::plugin, theme::plugin, screens::plugin, audio::plugin, reporting::plugin));
}
