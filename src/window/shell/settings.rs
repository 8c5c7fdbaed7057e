//! The player's storage, and the settings in force, which are saved whenever they change.

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::store::Store;
use dead_reckoning::store::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, save.run_if(resource_changed::<Preferences>));
}

#[derive(Resource, Deref)]
pub struct Files(Store);

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

#[derive(Resource)]
struct Saved(Settings);

/// Comes before every plugin, since the window is made to the size in the settings.
pub fn load(app: &mut App, store: &Store) {
    let settings = store.load_settings();
    app.insert_resource(Files(store.clone()))
        .insert_resource(Saved(settings.clone()))
        .insert_resource(Preferences(settings));
}

fn save(
    preferences: Res<Preferences>,
    mut saved: ResMut<Saved>,
    files: Res<Files>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if saved.0 != preferences.0 {
        files.save_settings(&saved.0, &preferences);
        saved.0 = preferences.clone();
        redraw.write(RequestRedraw);
    }
}
