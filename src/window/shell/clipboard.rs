//! Copying text for the player. The platform puts it on the clipboard, and reports if that refuses it.

use super::notices::Status;
use super::states::{Room, Step};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastCopy>().add_observer(note_copy).add_observer(note_refusal);
    app.add_systems(Update, forget.in_set(Step::Hold).run_if(on_message::<StateTransitionEvent<Room>>));
}

#[derive(Event)]
pub struct CopyText(pub String);

/// The clipboard did not take this text.
#[derive(Event)]
pub struct CopyRefused(pub String);

/// What became of the last text that was copied in this room.
#[derive(Resource, Default)]
pub enum LastCopy {
    #[default]
    None,
    Copied(String),
    Refused(String),
}

impl LastCopy {
    /// The text, if the clipboard took it.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Copied(text) => Some(text),
            Self::None | Self::Refused(_) => None,
        }
    }
}

fn note_copy(copy: On<CopyText>, mut last: ResMut<LastCopy>) {
    *last = LastCopy::Copied(copy.0.clone());
}

fn note_refusal(refusal: On<CopyRefused>, mut last: ResMut<LastCopy>, mut status: ResMut<Status>) {
    *last = LastCopy::Refused(refusal.0.clone());
    // It may say "Copied".
    *status = Status::Quiet;
}

fn forget(mut last: ResMut<LastCopy>) {
    *last = LastCopy::None;
}
