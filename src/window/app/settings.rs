//! The player's storage, and the settings in force, which are saved whenever they change.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::store::Store;
use dead_reckoning::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save_changed_settings.run_if(resource_changed::<CurrentSettings>));
}

#[derive(Resource, Deref)]
pub struct PlayerStore(Store);

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct CurrentSettings(pub Settings);

#[derive(Resource)]
struct LastSavedSettings(Settings);

/// Comes before every plugin, since the window is made to the size in the settings.
pub fn insert_store_and_settings(app: &mut App, store: &Store) {
    let settings = store.load_settings();
    app.insert_resource(PlayerStore(store.clone()))
        .insert_resource(LastSavedSettings(settings.clone()))
        .insert_resource(CurrentSettings(settings));
}

fn save_changed_settings(
    preferences: Res<CurrentSettings>,
    mut saved: ResMut<LastSavedSettings>,
    files: Res<PlayerStore>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if saved.0 != preferences.0 {
        files.save_settings(&saved.0, &preferences);
        saved.0 = preferences.clone();
        redraw.write(RequestRedraw);
    }
}
