//! The settings in force, saved whenever they change.

use super::{Files, gestures::Gestures, states::Step};
use crate::store::settings::Settings;
use bevy::{input::keyboard::Key, prelude::*, window::RequestRedraw};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Files>().load_settings();
    app.insert_resource(Saved(settings.clone())).insert_resource(Preferences(settings));
    app.add_systems(Update, toggle_full_screen.in_set(Step::Input));
    app.add_systems(Last, save.run_if(resource_changed::<Preferences>));
}

#[derive(Resource, Deref, DerefMut, PartialEq)]
pub struct Preferences(pub Settings);

#[derive(Resource)]
struct Saved(Settings);

fn toggle_full_screen(gestures: Res<Gestures>, mut preferences: ResMut<Preferences>) {
    if gestures.keys().any(|press| press.key == Key::F11) {
        preferences.fullscreen ^= true;
    }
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
