//! Ways to tell the player something: a status line about the game, and warnings and chat that stay until dismissed.

use super::reporting::complain;
use super::settings::Files;
use super::states::{Room, Step};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use dead_reckoning::rules::wording::plain;
use std::fmt::Display;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().init_resource::<Warnings>().init_resource::<ChatNotice>();
    app.add_systems(Update, clear_status.in_set(Step::Hold).run_if(on_message::<StateTransitionEvent<Room>>));
    app.add_systems(Update, collect_warnings.in_set(Step::Show));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Status {
    /// The line says what to do next.
    #[default]
    Quiet,
    Advice(Phrase),
    Refusal(Phrase),
}

impl Status {
    pub fn refuse(&mut self, reason: impl Worded) {
        *self = Self::Refusal(reason.words());
    }

    pub fn report(&mut self, result: Result<(), impl Worded>) {
        *self = result.map_or_else(|reason| Self::Refusal(reason.words()), |()| Self::Quiet);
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
    pub fn raise(&mut self, trouble: &(impl Worded + Display + ?Sized)) {
        complain(format_args!("warning: {}", plain(&trouble.to_string())));
        let words = trouble.words();
        self.retain(|earlier| *earlier != words);
        self.push(words);
    }
}

fn clear_status(mut status: ResMut<Status>) {
    *status = Status::Quiet;
}

fn collect_warnings(files: Res<Files>, mut warnings: ResMut<Warnings>) {
    files.take_notices().iter().for_each(|notice| warnings.raise(notice));
}
