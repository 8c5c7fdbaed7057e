//! As the window closes, tries once more to save whatever could not be saved, and tells the player if that fails.

use super::fatal_error::show_message_box;
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::announcements::print_to_stderr;
use crate::window::app::settings::PlayerStore;
use crate::window::i18n::MessageArg;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use std::io::{self, IsTerminal};

pub(super) fn plugin(app: &mut App) {
    let store = Store::clone(app.world().resource::<PlayerStore>());
    app.insert_resource(SaveOnExit {
        store,
        language: Language::default(),
    });
    app.add_systems(Last, sync_language.run_if(resource_changed::<ActiveLanguage>));
}

/// Saves when it is dropped. Quitting on macOS drops the resources, but sends no `AppExit` and never returns to `main`.
#[derive(Resource)]
struct SaveOnExit {
    store: Store,
    language: Language,
}

/// For an exit that drops nothing.
pub fn save_now(world: &mut World) {
    drop(world.remove_resource::<SaveOnExit>());
}

fn sync_language(speech: Res<ActiveLanguage>, mut last_save: ResMut<SaveOnExit>) {
    last_save.language = speech.language;
}

impl Drop for SaveOnExit {
    fn drop(&mut self) {
        let Err(lost) = self.store.save_before_exit() else {
            return;
        };
        print_to_stderr(format_args!("warning: {}", sanitize(&lost.to_string())));
        if !io::stderr().is_terminal() {
            show_message_box(&format!("Dead Reckoning: {}", lost.translate(self.language)));
        }
    }
}
