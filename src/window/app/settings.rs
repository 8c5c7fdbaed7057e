//! The player's storage, and the settings in force, which are saved whenever they change.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::store::Store;
use dead_reckoning::store::settings::Settings;

/// Saves the settings at the end of any frame that changes them.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_changed_settings.run_if(resource_changed::<CurrentSettings>));
}

/// The player's saved games, charts, records and settings, as a resource.
#[derive(Resource, Deref)]
pub struct PlayerStore(Store);

/// The settings in force. A system changes a setting by writing to this, and the change is saved for it.
#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct CurrentSettings(pub Settings);

/// The settings as they were last loaded or saved, for telling what has changed.
#[derive(Resource)]
struct LastSavedSettings(Settings);

/// Loads the settings, and inserts the resources of this file. It must be called before any plugin is added, since the
/// window is created at the size in the settings.
pub fn insert_store_and_settings(app: &mut App, store: &Store) {
    let settings = store.load_settings();
    app.insert_resource(PlayerStore(store.clone()))
        .insert_resource(LastSavedSettings(settings.clone()))
        .insert_resource(CurrentSettings(settings));
}

/// Saves the settings if they differ from the last saved, and asks for a frame to show the change.
fn save_changed_settings(
    settings: Res<CurrentSettings>,
    mut last_saved: ResMut<LastSavedSettings>,
    store: Res<PlayerStore>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if last_saved.0 != settings.0 {
        store.save_settings(&last_saved.0, &settings);
        last_saved.0 = settings.clone();
        redraw.write(RequestRedraw);
    }
}
