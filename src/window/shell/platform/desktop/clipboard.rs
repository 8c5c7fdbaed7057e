//! The desktop's clipboard. bevy_egui does not report a failure to copy, so the text is read back to see.

use crate::window::shell::clipboard::{CopyRefused, CopyText};
use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::reporting::complain;
use crate::window::shell::states::Step;
use bevy::prelude::*;
use bevy_egui::EguiClipboard;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReadBack>().add_observer(copy).add_systems(Update, check.in_set(Step::Show));
}

/// Wayland takes the text some time after it is offered.
const TIME_TO_TAKE: Duration = Duration::from_millis(300);

/// Gives the text that was copied, when it is time to look for it on the clipboard.
#[derive(Resource, Default)]
struct ReadBack(Option<Job<String>>);

fn copy(copy: On<CopyText>, mut clipboard: ResMut<EguiClipboard>, mut read_back: ResMut<ReadBack>, jobs: Res<Jobs>) {
    let text = copy.0.clone();
    clipboard.set_text(&text);
    read_back.0 = Some(jobs.run(|| {
        std::thread::sleep(TIME_TO_TAKE);
        text
    }));
}

fn check(
    mut read_back: ResMut<ReadBack>,
    mut clipboard: ResMut<EguiClipboard>,
    window: Single<&Window>,
    mut commands: Commands,
) {
    let Some(text) = finished(&mut read_back.0) else { return };
    // Wayland lets only the focused window read, and the player may have gone to paste already.
    if !window.focused {
        return;
    }
    let found = clipboard.get_text().unwrap_or_default();
    if !found.lines().eq(text.lines()) {
        // A terminal has a clipboard of its own.
        complain(format_args!("warning: the clipboard refused this text:\n{text}"));
        commands.trigger(CopyRefused(text));
    }
}
