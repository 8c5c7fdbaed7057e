//! Tells other programs what the window is showing, by way of the transcript.

use super::console;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::event::GameEvent;

/// Inserts [`WindowReady`] once the first screen has been drawn, and announces that.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, announce_ready.run_if(not(resource_exists::<WindowReady>)));
}

/// How many frames it takes to draw the first screen. The first only makes the surface and the font atlas.
const FRAMES_TO_FIRST_PICTURE: u32 = 2;

/// A resource that exists once the first screen has been drawn.
#[derive(Resource)]
pub struct WindowReady;

/// Triggered when something that has happened is shown to the player. With `--transcript`, each is printed as a line.
///
/// `docs/contributing.md` says how to add one.
#[derive(Event)]
pub struct Announce(pub GameEvent);

/// Prints each announced event in the words of `play/transcript.rs`. This observer is added only with `--transcript`.
pub fn print_transcript_line(announced: On<Announce>) {
    console::print_to_stdout(&announced.0.to_string());
}

/// Keeps frames coming until the first screen has been drawn, and then inserts [`WindowReady`] and announces it.
fn announce_ready(frames: Res<FrameCount>, mut commands: Commands, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    if frames.0 >= FRAMES_TO_FIRST_PICTURE {
        commands.insert_resource(WindowReady);
        commands.trigger(Announce(GameEvent::Ready));
    }
}
