//! What every screen stands on: the platform, the states, jobs, settings, notices and sound.

pub mod active_language;
pub mod announcements;
pub mod clipboard;
pub mod file_dialogs;
pub mod jobs;
pub mod launch;
pub mod notices;
pub mod platform;
pub mod settings;
pub mod sound;
pub mod states;
pub mod viewport;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<sound::SoundCue>();
    app.add_plugins((states::plugin, jobs::plugin, settings::plugin, viewport::plugin));
    app.add_plugins((
        notices::plugin,
        launch::plugin,
        announcements::plugin,
        active_language::plugin,
        clipboard::plugin,
    ));
}
