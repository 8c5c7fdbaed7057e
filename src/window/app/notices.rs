//! The three kinds of notice for the player: the status line, warnings, and a line of chat.

use super::console::print_to_stderr;
use super::settings::PlayerStore;
use super::states::{FrameSet, Mode};
use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use dead_reckoning::rules::strings::sanitize;
use std::fmt::Display;

/// Adds the notices, and the systems that clear the status line and report the store's problems.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StatusLine>()
        .init_resource::<Warnings>()
        .init_resource::<ChatNotice>();
    app.add_systems(
        Update,
        clear_status_line
            .in_set(FrameSet::Prepare)
            .run_if(on_message::<StateTransitionEvent<Mode>>),
    );
    app.add_systems(Update, report_store_notices.in_set(FrameSet::UpdateDisplay));
}

/// The message about the current game that is shown in place of its usual instructions.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum StatusLine {
    /// There is no message, so the line says what to do next.
    #[default]
    Empty,
    /// A hint, or other information that is not an error.
    Advice(Phrase),
    /// Why the last thing that the player tried was refused.
    Error(Phrase),
}

impl StatusLine {
    pub fn show_error(&mut self, error: impl Localize) {
        *self = Self::Error(error.to_phrase());
    }

    /// Shows the error if there is one, and otherwise clears the line.
    pub fn show_result(&mut self, result: Result<(), impl Localize>) {
        match result {
            Ok(()) => *self = Self::Empty,
            Err(error) => self.show_error(error),
        }
    }
}

/// A friend's latest line of chat, for a page that has no other place for it. It stays until it is dismissed.
#[derive(Resource, Default)]
pub struct ChatNotice(pub Option<Phrase>);

/// The warnings that have not been dismissed, oldest first. Only the last is shown.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Warnings(Vec<Phrase>);

impl Warnings {
    /// Shows a warning, in place of any earlier copy of it. It is printed on standard error too, always in English.
    pub fn report(&mut self, error: &(impl Localize + Display + ?Sized)) {
        print_to_stderr(format_args!("warning: {}", sanitize(&error.to_string())));

        let phrase = error.to_phrase();
        self.retain(|earlier| *earlier != phrase);
        self.push(phrase);
    }
}

/// Clears the status line when the mode changes.
fn clear_status_line(mut status: ResMut<StatusLine>) {
    *status = StatusLine::Empty;
}

/// In each frame, turns the problems that the store has met, such as a failed save, into warnings.
fn report_store_notices(store: Res<PlayerStore>, mut warnings: ResMut<Warnings>) {
    for notice in store.take_notices() {
        warnings.report(&notice);
    }
}
