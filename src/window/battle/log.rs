//! The lines of a Battle's log.

use super::seat_colour;
use crate::window::board::log::LogLine;
use crate::window::i18n::{Localize, Phrase, log_phrase};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::play::battle::shot_event;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::battle::{Seat, Shot};
use dead_reckoning::state::BattleState;

/// Something that a side said, after so many shots.
pub type LoggedMessage = (usize, Seat, Phrase);

/// Newest first. `said` is oldest first.
pub fn log_lines(state: &BattleState, said: Vec<LoggedMessage>) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut lines: Vec<LogLine> = state
        .battle
        .shots()
        .iter()
        .filter_map(|&shot| shot_line(state, shot))
        .collect();
    let shot_lines = lines.len();
    for (after, seat, result) in said.into_iter().rev() {
        let line = LogLine {
            side_label: side_label(state, seat),
            square: String::new(),
            text: result,
            colour: theme::TEXT,
        };
        lines.insert(after.min(shot_lines), line);
    }
    lines.into_iter().rev()
}

fn side_label(state: &BattleState, seat: Seat) -> Option<(Phrase, Color32)> {
    Some((state.participant(seat).to_phrase(), seat_colour(seat)))
}

fn shot_line(state: &BattleState, shot: Shot) -> Option<LogLine> {
    let result = log_phrase(&GameEvent::Battle(shot_event(state, shot)))?;
    let colour = if shot.answer.is_hit() {
        seat_colour(shot.by)
    } else {
        theme::DIM_TEXT
    };
    let who = side_label(state, shot.by).map(|(name, _)| (name, colour));
    Some(LogLine {
        side_label: who,
        square: shot.square.to_string(),
        text: result,
        colour,
    })
}
