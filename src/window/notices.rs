//! Two ways to tell the player something: a status line about the game, and warnings that stay until dismissed.

use super::{Files, states::Step};
use crate::text::console::complain;
use bevy::prelude::*;
use bevy_egui::egui;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Status>().init_resource::<Warnings>();
    app.add_systems(Update, collect_warnings.in_set(Step::Show));
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum Status {
    /// The line says what to do next.
    #[default]
    Quiet,
    Advice(String),
    Refusal(String),
}

impl Status {
    pub fn refuse(&mut self, reason: impl ToString) {
        *self = Self::Refusal(reason.to_string());
    }
}

#[derive(Resource, Default)]
pub struct Warnings {
    /// The last is on show.
    pub messages: Vec<String>,
    /// Where it was drawn. A click there is not a click on the board.
    pub area: Option<egui::Rect>,
}

impl Warnings {
    pub fn raise(&mut self, message: String) {
        complain(format_args!("warning: {message}"));
        self.messages.retain(|earlier| *earlier != message);
        self.messages.push(message);
    }
}

fn collect_warnings(files: Res<Files>, mut warnings: ResMut<Warnings>) {
    files.take_notices().into_iter().for_each(|notice| warnings.raise(notice));
}
