//! The events for copying text, and the outcome of the last copy. `platform/` does the copying itself.

use super::notices::StatusLine;
use super::states::{FrameSet, Mode};
use bevy::prelude::*;

/// Adds [`LastCopy`], and keeps it up to date.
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

/// A request to put this text on the clipboard.
#[derive(Event)]
pub struct CopyText(pub String);

/// Triggered, some time after [`CopyText`], if the clipboard did not take this text.
#[derive(Event)]
pub struct CopyFailed(pub String);

/// The outcome of the last copy that was made in the current [`Mode`].
#[derive(Resource, Default)]
pub enum LastCopy {
    /// Nothing has been copied.
    #[default]
    None,
    /// This text was copied, and no failure has been reported so far.
    Copied(String),
    /// The clipboard did not take this text.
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

/// Records a copy as successful as soon as it is requested.
fn on_copy_text(copy: On<CopyText>, mut last_copy: ResMut<LastCopy>) {
    *last_copy = LastCopy::Copied(copy.0.clone());
}

/// Records that a copy has failed after all.
fn on_copy_failed(failure: On<CopyFailed>, mut last_copy: ResMut<LastCopy>, mut status: ResMut<StatusLine>) {
    *last_copy = LastCopy::Failed(failure.0.clone());
    // The status line may still say "Copied".
    *status = StatusLine::Empty;
}

/// Forgets the last copy when the mode changes.
fn clear_last_copy(mut last_copy: ResMut<LastCopy>) {
    *last_copy = LastCopy::None;
}
