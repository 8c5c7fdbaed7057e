//! The desktop's clipboard. bevy_egui does not report a failure to copy, so the text is read back to see.

use crate::window::app::clipboard::{CopyFailed, CopyText};
use crate::window::app::console::print_to_stderr;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use std::time::Duration;

/// Adds the handling of [`CopyText`], and the check that it worked.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClipboardReadBack>()
        .add_observer(on_copy_text)
        .add_systems(Update, verify_copy.in_set(FrameSet::UpdateDisplay));
}

/// How long after a copy the clipboard is read back. Wayland takes the text some time after it is offered.
const READ_BACK_DELAY: Duration = Duration::from_millis(300);

/// A job that waits for [`READ_BACK_DELAY`], and then gives the text that was copied. `None` if no check is pending.
#[derive(Resource, Default)]
struct ClipboardReadBack(Option<Job<String>>);

/// Puts text on the clipboard when the game asks for that, and schedules the check.
fn on_copy_text(
    copy: On<CopyText>,
    mut clipboard: ResMut<EguiClipboard>,
    mut read_back: ResMut<ClipboardReadBack>,
    jobs: Res<JobRunner>,
) {
    let text = copy.0.clone();
    clipboard.set_text(&text);
    read_back.0 = Some(jobs.spawn(|| {
        std::thread::sleep(READ_BACK_DELAY);
        text
    }));
}

/// When a check is due, triggers [`CopyFailed`] if the clipboard does not hold the text that was copied.
fn verify_copy(
    mut read_back: ResMut<ClipboardReadBack>,
    mut clipboard: ResMut<EguiClipboard>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let Some(text) = take_result(&mut read_back.0) else {
        return;
    };
    // Wayland lets only the focused window read, and the player may have gone to paste already.
    if !window.focused {
        return;
    }

    // The texts are compared by lines, so that a change of line endings does not count.
    let clipboard_text = clipboard.get_text().unwrap_or_default();
    if !clipboard_text.lines().eq(text.lines()) {
        // The player may still be able to copy it from the terminal.
        print_to_stderr(format_args!("warning: the clipboard refused this text:\n{text}"));
        commands.trigger(CopyFailed(text));
    }
}
