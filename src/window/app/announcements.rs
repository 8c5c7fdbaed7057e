//! What the window tells other programs: the transcript, and complaints on standard error.

use super::platform;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::event::GameEvent;
use std::fmt::Display;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, announce_ready.run_if(not(resource_exists::<WindowReady>)));
}

/// The first frame makes the surface and the font atlas. The second is whole.
const FRAMES_TO_FIRST_PICTURE: u32 = 2;

/// The first screen has been drawn.
#[derive(Resource)]
pub struct WindowReady;

/// Triggered when something that has happened is shown to the player. With `--transcript`, each is printed as a line.
///
/// `play/event.rs` says how to add one.
#[derive(Event)]
pub struct Announce(pub GameEvent);

/// Prints an event in the words of `play/transcript.rs`.
pub fn print_transcript_line(announced: On<Announce>) {
    platform::print(&announced.0.to_string());
}

pub fn print_to_stderr(message: impl Display) {
    platform::print_aside(&message.to_string());
}

fn announce_ready(frames: Res<FrameCount>, mut commands: Commands, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    if frames.0 >= FRAMES_TO_FIRST_PICTURE {
        commands.insert_resource(WindowReady);
        commands.trigger(Announce(GameEvent::Ready));
    }
}
