//! What every screen is built on: the platform, the states, background jobs, settings, notices and sound.

pub mod active_language;
pub mod announcements;
pub mod clipboard;
pub mod console;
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

/// Adds every part of this folder that works without a real window. `platform` and `sound` have plugins of their own.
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
