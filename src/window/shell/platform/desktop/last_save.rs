//! As the window closes, tries once more to save whatever could not be saved, and tells the player if that fails.

use super::failure::show_on_the_desktop;
use crate::window::shell::reporting::complain;
use crate::window::shell::settings::Files;
use crate::window::shell::speech::Speech;
use crate::window::words::Legible;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::rules::wording::plain;
use dead_reckoning::store::Store;
use std::io::{self, IsTerminal};

pub(super) fn plugin(app: &mut App) {
    let store = Store::clone(app.world().resource::<Files>());
    app.insert_resource(LastSave { store, language: Language::default() });
    app.add_systems(Last, follow_language.run_if(resource_changed::<Speech>));
}

/// Saves when it is dropped. Quitting on macOS drops the resources, but sends no `AppExit` and never returns to `main`.
#[derive(Resource)]
struct LastSave {
    store: Store,
    language: Language,
}

/// For an exit that drops nothing.
pub fn save_now(world: &mut World) {
    drop(world.remove_resource::<LastSave>());
}

fn follow_language(speech: Res<Speech>, mut last_save: ResMut<LastSave>) {
    last_save.language = speech.language;
}

impl Drop for LastSave {
    fn drop(&mut self) {
        let Err(lost) = self.store.save_before_exit() else { return };
        complain(format_args!("warning: {}", plain(&lost.to_string())));
        if !io::stderr().is_terminal() {
            show_on_the_desktop(&format!("Dead Reckoning: {}", lost.text(self.language)));
        }
    }
}
