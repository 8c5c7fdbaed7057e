//! Copying text for the player. The platform puts it on the clipboard, and reports if that refuses it.

use super::notices::StatusLine;
use super::states::{FrameSet, Mode};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastCopy>()
        .add_observer(on_copy_text)
        .add_observer(on_copy_failed);
    app.add_systems(
        Update,
        clear_last_copy
            .in_set(FrameSet::Prepare)
            .run_if(on_message::<StateTransitionEvent<Mode>>),
    );
}

#[derive(Event)]
pub struct CopyText(pub String);

/// The clipboard did not take this text.
#[derive(Event)]
pub struct CopyFailed(pub String);

/// What became of the last text that was copied in this room.
#[derive(Resource, Default)]
pub enum LastCopy {
    #[default]
    None,
    Copied(String),
    Failed(String),
}

impl LastCopy {
    /// The text, if the clipboard took it.
    pub fn copied_text(&self) -> Option<&str> {
        match self {
            Self::Copied(text) => Some(text),
            Self::None | Self::Failed(_) => None,
        }
    }
}

fn on_copy_text(copy: On<CopyText>, mut last: ResMut<LastCopy>) {
    *last = LastCopy::Copied(copy.0.clone());
}

fn on_copy_failed(refusal: On<CopyFailed>, mut last: ResMut<LastCopy>, mut status: ResMut<StatusLine>) {
    *last = LastCopy::Failed(refusal.0.clone());
    // It may say "Copied".
    *status = StatusLine::Empty;
}

fn clear_last_copy(mut last: ResMut<LastCopy>) {
    *last = LastCopy::None;
}
