//! As the window closes, tries once more to save whatever could not be saved, and tells the player if that fails.

use super::fatal_error::show_message_box;
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::console::print_to_stderr;
use crate::window::app::settings::PlayerStore;
use crate::window::i18n::MessageArg;
use bevy::prelude::*;
use dead_reckoning::language::Language;
use dead_reckoning::rules::strings::sanitize;
use dead_reckoning::store::Store;
use std::io::{self, IsTerminal};

/// Adds [`SaveOnExit`], and keeps its language up to date.
pub(super) fn plugin(app: &mut App) {
    let store = Store::clone(app.world().resource::<PlayerStore>());
    app.insert_resource(SaveOnExit {
        store,
        language: Language::default(),
    });
    app.add_systems(Last, sync_language.run_if(resource_changed::<ActiveLanguage>));
}

/// A resource that saves when it is dropped.
///
/// No system could do this: quitting on macOS drops the resources, but sends no `AppExit` and never returns to `main`.
#[derive(Resource)]
struct SaveOnExit {
    store: Store,
    /// The language in which a failure is reported. It is copied here because `drop` cannot read other resources.
    language: Language,
}

/// Makes the last save at once. Call it before `std::process::exit`, which drops nothing.
pub fn save_now(world: &mut World) {
    drop(world.remove_resource::<SaveOnExit>());
}

/// Copies the language whenever it changes.
fn sync_language(active: Res<ActiveLanguage>, mut save_on_exit: ResMut<SaveOnExit>) {
    save_on_exit.language = active.language;
}

impl Drop for SaveOnExit {
    fn drop(&mut self) {
        let Err(error) = self.store.save_before_exit() else {
            return;
        };

        print_to_stderr(format_args!("warning: {}", sanitize(&error.to_string())));
        if !io::stderr().is_terminal() {
            show_message_box(&format!("Dead Reckoning: {}", error.translate(self.language)));
        }
    }
}
