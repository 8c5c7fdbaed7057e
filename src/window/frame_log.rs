//! Prints a line of JSON about each frame on standard error, with `--frame-log`. `scripts/measure` reads them.

use super::app::console::print_to_stderr;
use super::board::shell_flight::ShellInFlight;
use super::input::Actions;
use bevy::diagnostic::FrameCount;
use bevy::prelude::*;

/// Adds the system that logs each frame.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, log_frame);
}

/// Prints the line at the end of each frame.
fn log_frame(
    frames: Res<FrameCount>,
    time: Res<Time<Real>>,
    actions: Res<Actions>,
    shell: Res<ShellInFlight>,
    images: Res<Assets<Image>>,
    entities: Query<()>,
) {
    print_to_stderr(serde_json::json!({
        "frame": frames.0,
        "seconds": time.elapsed_secs_f64(),
        "pressed": !actions.pressed.is_empty(),
        "in_flight": shell.0.is_some(),
        "entities": entities.count(),
        "images": images.len(),
    }));
}
