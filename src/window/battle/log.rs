//! The lines of a Battle's log.

use super::colour_of;
use crate::window::board::log::LogLine;
use crate::window::ui::theme;
use crate::window::words::{Phrase, Worded, log_phrase};
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::play::battle::report;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::position::BattleState;
use dead_reckoning::rules::battle::{Seat, Shot};

/// Something that a side said, after so many shots.
pub type Saying = (usize, Seat, Phrase);

/// Newest first. `said` is oldest first.
pub fn lines(state: &BattleState, said: Vec<Saying>) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut lines: Vec<LogLine> = state.battle.shots().iter().filter_map(|&shot| of_shot(state, shot)).collect();
    let shot_lines = lines.len();
    for (after, seat, result) in said.into_iter().rev() {
        let line = LogLine { who: who(state, seat), square: String::new(), result, colour: theme::TEXT };
        lines.insert(after.min(shot_lines), line);
    }
    lines.into_iter().rev()
}

fn who(state: &BattleState, seat: Seat) -> Option<(Phrase, Color32)> {
    Some((state.side(seat).words(), colour_of(seat)))
}

fn of_shot(state: &BattleState, shot: Shot) -> Option<LogLine> {
    let result = log_phrase(&GameEvent::Battle(report(state, shot)))?;
    let colour = if shot.answer.is_hit() { colour_of(shot.by) } else { theme::DIM };
    let who = who(state, shot.by).map(|(name, _)| (name, colour));
    Some(LogLine { who, square: shot.square.to_string(), result, colour })
}
