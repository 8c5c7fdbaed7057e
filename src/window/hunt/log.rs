//! The lines of a Hunt's log. A buoy's line keeps its first reading, and adds what it shows now if that differs.

use crate::window::board::log::LogLine;
use crate::window::i18n::{changed_buoy_phrase, log_phrase};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::hunt::{HuntEvent, HuntShot};
use dead_reckoning::rules::hunt::Hunt;

/// Newest first.
pub fn log_lines(hunt: &Hunt) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut replay = hunt.restarted();
    let mut lines = Vec::new();
    for &square in hunt.shots() {
        let answer = replay.check_hit_or_miss(square);
        let call = HuntShot {
            square,
            answer,
            buoy_distance: replay.buoy_distance(square),
        };
        lines.extend(line_of_call(call, hunt.buoy_distance(square)));
    }
    lines.into_iter().rev()
}

/// `current_reading` is what the buoy on the called square shows after all the later shots.
fn line_of_call(call: HuntShot, current_reading: Option<u8>) -> Option<LogLine> {
    let result = match (call.buoy_distance, current_reading) {
        (Some(first), Some(current)) if current != first => changed_buoy_phrase(first, current),
        _ => log_phrase(&GameEvent::Hunt(HuntEvent::Called(call)))?,
    };
    let colour = if call.answer.is_hit() {
        theme::DANGER
    } else {
        theme::DIM_TEXT
    };
    Some(LogLine {
        side_label: None,
        square: call.square.numeric_label(),
        text: result,
        colour,
    })
}
