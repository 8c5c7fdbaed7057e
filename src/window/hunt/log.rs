//! The lines of a Hunt's log. A buoy's line keeps its first reading, and adds what it shows now if that differs.

use crate::window::board::log::LogLine;
use crate::window::ui::theme;
use crate::window::words::{changed_buoy_phrase, log_phrase};
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::hunt::{Call, HuntEvent};
use dead_reckoning::rules::hunt::Hunt;

/// Newest first.
pub fn lines(hunt: &Hunt) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut replay = hunt.rewound();
    let mut lines = Vec::new();
    for &square in hunt.shots() {
        let answer = replay.check_hit_or_miss(square);
        let call = Call { square, answer, buoy: replay.buoy(square) };
        lines.extend(line_of_call(call, hunt.buoy(square)));
    }
    lines.into_iter().rev()
}

/// `current_reading` is what the buoy on the called square shows after all the later shots.
fn line_of_call(call: Call, current_reading: Option<u8>) -> Option<LogLine> {
    let result = match (call.buoy, current_reading) {
        (Some(first), Some(current)) if current != first => changed_buoy_phrase(first, current),
        _ => log_phrase(&GameEvent::Hunt(HuntEvent::Called(call)))?,
    };
    let colour = if call.answer.is_hit() { theme::FIRE } else { theme::DIM };
    Some(LogLine { who: None, square: call.square.numbers(), result, colour })
}
