//! Ways to tell the player something: a status line about the game, and warnings and chat that stay until dismissed.

use super::announcements::print_to_stderr;
use super::settings::PlayerStore;
use super::states::{FrameSet, Mode};
use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use dead_reckoning::rules::strings::sanitize;
use std::fmt::Display;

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

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum StatusLine {
    /// The line says what to do next.
    #[default]
    Empty,
    Advice(Phrase),
    Error(Phrase),
}

impl StatusLine {
    pub fn show_error(&mut self, reason: impl Localize) {
        *self = Self::Error(reason.to_phrase());
    }

    pub fn show_result(&mut self, result: Result<(), impl Localize>) {
        *self = result.map_or_else(|reason| Self::Error(reason.to_phrase()), |()| Self::Empty);
    }
}

/// A friend's latest line, on a page that has no other place for it.
#[derive(Resource, Default)]
pub struct ChatNotice(pub Option<Phrase>);

/// The last is on show.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Warnings(Vec<Phrase>);

impl Warnings {
    /// Standard error gets it too, and that is always in English.
    pub fn report(&mut self, trouble: &(impl Localize + Display + ?Sized)) {
        print_to_stderr(format_args!("warning: {}", sanitize(&trouble.to_string())));
        let words = trouble.to_phrase();
        self.retain(|earlier| *earlier != words);
        self.push(words);
    }
}

fn clear_status_line(mut status: ResMut<StatusLine>) {
    *status = StatusLine::Empty;
}

fn report_store_notices(files: Res<PlayerStore>, mut warnings: ResMut<Warnings>) {
    files.take_notices().iter().for_each(|notice| warnings.report(notice));
}
