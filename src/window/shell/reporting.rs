//! What the window tells other programs: the transcript, and complaints on standard error.

use super::platform;
use bevy::{diagnostic::FrameCount, prelude::*, window::RequestRedraw};
use std::fmt::Display;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, announce_ready.run_if(not(resource_exists::<Ready>)));
}

/// The first frame makes the surface and the font atlas. The second is whole.
const FRAMES_TO_FIRST_PICTURE: u32 = 2;

/// The first screen has been drawn.
#[derive(Resource)]
pub struct Ready;

/// A line of the transcript.
#[derive(Event)]
pub struct Announce(pub String);

pub fn print_line(line: On<Announce>) {
    platform::print(&line.0);
}

pub fn complain(message: impl Display) {
    platform::print_aside(&message.to_string());
}

fn announce_ready(frames: Res<FrameCount>, mut commands: Commands, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    if frames.0 >= FRAMES_TO_FIRST_PICTURE {
        commands.insert_resource(Ready);
        commands.trigger(Announce("ready".into()));
    }
}
