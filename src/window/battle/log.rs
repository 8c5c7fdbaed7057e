//! Makes the lines of a Battle's log, from its shots and from what the two sides have said.

use super::seat_colour;
use crate::window::board::log::{LogLine, SideLabel};
use crate::window::i18n::{Localize, Phrase, log_phrase};
use crate::window::ui::theme;
use dead_reckoning::play::battle::shot_event;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::rules::battle::{Seat, Shot};
use dead_reckoning::state::BattleState;

/// A line of chat or a remark of the computer's.
#[derive(Clone)]
pub struct LoggedMessage {
    /// How many shots had been fired when it was said.
    pub shots_before: usize,
    pub speaker: Seat,
    pub text: Phrase,
}

/// The log, newest line first, with each message after the shots that came before it. `messages` is oldest first.
pub fn log_lines(state: &BattleState, messages: Vec<LoggedMessage>) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let shots = state.battle.shots();
    let mut lines: Vec<LogLine> = shots.iter().filter_map(|&shot| shot_line(state, shot)).collect();
    let shot_count = lines.len();

    // The newest goes in first, so that no insertion shifts the index of one that is still to be made.
    for message in messages.into_iter().rev() {
        let index = message.shots_before.min(shot_count);
        lines.insert(index, message_line(state, message.speaker, message.text));
    }
    lines.into_iter().rev()
}

fn message_line(state: &BattleState, speaker: Seat, text: Phrase) -> LogLine {
    LogLine {
        side_label: Some(SideLabel {
            name: state.participant(speaker).to_phrase(),
            colour: seat_colour(speaker),
        }),
        square: String::new(),
        text,
        colour: theme::TEXT,
    }
}

/// The line for a shot: in the shooter's colour for a hit, and dim for a miss.
fn shot_line(state: &BattleState, shot: Shot) -> Option<LogLine> {
    let text = log_phrase(&GameEvent::Battle(shot_event(state, shot)))?;
    let colour = if shot.answer.is_hit() {
        seat_colour(shot.by)
    } else {
        theme::DIM_TEXT
    };
    Some(LogLine {
        side_label: Some(SideLabel {
            name: state.participant(shot.by).to_phrase(),
            colour,
        }),
        square: shot.square.to_string(),
        text,
        colour,
    })
}
