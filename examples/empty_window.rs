//! An empty Bevy window of the game's size, which draws as fast as it can. `scripts/measure` compares the game with it.
//!
//! It prints the time at which each frame starts. `--no-msaa` turns off the multisampling that Bevy has by default.

use bevy::prelude::*;
use bevy::winit::WinitSettings;

fn main() {
    let window = Window {
        resolution: (1280, 800).into(),
        ..default()
    };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin {
            primary_window: Some(window),
            ..default()
        }))
        .insert_resource(WinitSettings::continuous())
        .add_systems(Startup, spawn_camera)
        .add_systems(First, print_frame_time)
        .run();
}

/// Spawns the camera at startup, with multisampling unless the command line turns it off.
fn spawn_camera(mut commands: Commands) {
    let is_msaa_off = std::env::args().any(|arg| arg == "--no-msaa");
    let msaa = if is_msaa_off { Msaa::Off } else { Msaa::default() };
    commands.spawn((Camera2d, msaa));
}

/// Prints the seconds since the first frame, at the start of every frame.
fn print_frame_time(time: Res<Time<Real>>) {
    println!("{}", time.elapsed_secs_f64());
}
