//! The baseline for `scripts/measure`: an empty Bevy window of the game's size, drawing as fast as it can.
//!
//! It prints the time of each frame. Like the game, it has multisampling off, which doubles its frame rate in software.

use bevy::prelude::*;

fn main() {
    let window = Window { resolution: (1280, 800).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands| _ = commands.spawn((Camera2d, Msaa::Off)))
        .add_systems(First, |time: Res<Time<Real>>| println!("{}", time.elapsed_secs_f64()))
        .run();
}
