//! What the window tells other programs: the transcript, and a log of frames for `scripts/measure`.

use super::{
    gestures::{Gesture, Gestures},
    input::Mistyped,
    playback::{Landed, Playback},
    scene::Scene,
};
use crate::text::console::complain;
use bevy::{diagnostic::FrameCount, prelude::*, window::RequestRedraw};
use std::{
    fmt::Display,
    io::Write,
    sync::atomic::{AtomicBool, Ordering},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, announce_ready.run_if(|| !is_ready()));
    app.add_systems(Last, print_events);
    app.add_systems(Last, log_frame.run_if(|reporting: Res<Reporting>| reporting.frame_log));
}

/// The first frame makes the surface and the font atlas. The second is whole.
const FRAMES_TO_FIRST_PICTURE: u32 = 2;

static READY: AtomicBool = AtomicBool::new(false);

#[derive(Resource)]
pub struct Reporting {
    pub transcript: bool,
    pub frame_log: bool,
}

impl Reporting {
    /// A reader that has gone away is no reason to end the game.
    fn print(&self, line: impl Display) {
        if self.transcript {
            let mut output = std::io::stdout();
            _ = writeln!(output, "{line}").and_then(|()| output.flush());
        }
    }
}

/// Whether the first screen has been drawn.
pub fn is_ready() -> bool {
    READY.load(Ordering::Relaxed)
}

fn announce_ready(frames: Res<FrameCount>, reporting: Res<Reporting>, mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
    if frames.0 >= FRAMES_TO_FIRST_PICTURE {
        READY.store(true, Ordering::Relaxed);
        reporting.print("ready");
    }
}

fn print_events(mut landed: MessageReader<Landed>, mut mistyped: MessageReader<Mistyped>, reporting: Res<Reporting>) {
    landed.read().for_each(|landed| reporting.print(&landed.event));
    mistyped.read().for_each(|mistyped| reporting.print(mistyped.0));
}

fn log_frame(
    (frames, time): (Res<FrameCount>, Res<Time<Real>>),
    (gestures, playback, scene): (Res<Gestures>, Res<Playback>, Res<Scene>),
    (images, entities): (Res<Assets<Image>>, Query<()>),
) {
    let pressed = gestures.now.iter().any(|gesture| matches!(gesture, Gesture::Key(_) | Gesture::Press { .. }));
    let frame = serde_json::json!({
        "frame": frames.0,
        "seconds": time.elapsed_secs_f64(),
        "pressed": pressed,
        "scene_changed": scene.is_changed(),
        "in_flight": playback.in_flight().is_some(),
        "entities": entities.count(),
        "images": images.len(),
    });
    complain(frame);
}
