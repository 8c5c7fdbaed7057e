//! The baseline for `scripts/measure`: an empty Bevy window of the game's size, drawing as fast as it can.
//!
//! It prints the time of each frame. With `--no-msaa` it turns off the multisampling that Bevy has by default.

use bevy::prelude::*;

fn main() {
    let msaa = if std::env::args().any(|arg| arg == "--no-msaa") {
        Msaa::Off
    } else {
        Msaa::default()
    };
    let window = Window {
        resolution: (1280, 800).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, move |mut commands: Commands| {
            _ = commands.spawn((Camera2d, msaa))
        })
        .add_systems(First, |time: Res<Time<Real>>| println!("{}", time.elapsed_secs_f64()))
        .run();
}
