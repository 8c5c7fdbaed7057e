//! The desktop's clipboard. bevy_egui does not report a failure to copy, so the text is read back to see.

use crate::window::app::announcements::print_to_stderr;
use crate::window::app::clipboard::{CopyFailed, CopyText};
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClipboardReadBack>()
        .add_observer(on_copy_text)
        .add_systems(Update, verify_copy.in_set(FrameSet::UpdateDisplay));
}

/// Wayland takes the text some time after it is offered.
const READ_BACK_DELAY: Duration = Duration::from_millis(300);

/// Gives the text that was copied, when it is time to look for it on the clipboard.
#[derive(Resource, Default)]
struct ClipboardReadBack(Option<Job<String>>);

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
    let found = clipboard.get_text().unwrap_or_default();
    if !found.lines().eq(text.lines()) {
        // A terminal has a clipboard of its own.
        print_to_stderr(format_args!("warning: the clipboard refused this text:\n{text}"));
        commands.trigger(CopyFailed(text));
    }
}
