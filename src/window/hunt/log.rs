//! The lines of a Hunt's log, which lists the shots so far.

use crate::window::board::log::LogLine;
use crate::window::i18n::{changed_buoy_phrase, log_phrase};
use crate::window::ui::theme;
use dead_reckoning::play::event::GameEvent;
use dead_reckoning::play::hunt::{HuntEvent, HuntShot};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::Hunt;

/// One line for each shot, newest first, and under them one for each buoy that the board began with.
pub fn log_lines(hunt: &Hunt) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    // A `Hunt` knows only what its buoys show now. Replaying the shots gives what each showed at first.
    let mut replay = hunt.restarted();
    let mut lines = Vec::new();
    for &buoy in hunt.starting_buoys().iter().rev() {
        if let Some(first_distance) = replay.buoy_distance(buoy) {
            lines.push(line_for_starting_buoy(buoy, first_distance, hunt.buoy_distance(buoy)));
        }
    }
    for &square in hunt.shots() {
        let answer = replay.check_hit_or_miss(square);
        let shot = HuntShot {
            square,
            answer,
            buoy_distance: replay.buoy_distance(square),
        };
        if let Some(line) = line_for_shot(shot, hunt.buoy_distance(square)) {
            lines.push(line);
        }
    }
    lines.into_iter().rev()
}

/// The line for a buoy that no shot left. It also gives the number that the buoy shows, if that has changed.
fn line_for_starting_buoy(buoy: Square, distance: u8, current_distance: Option<u8>) -> LogLine {
    let text = match current_distance {
        Some(now) if now != distance => say!("starting-buoy-now", distance, now),
        _ => say!("starting-buoy", distance),
    };
    LogLine {
        side_label: None,
        square: buoy.numeric_label(),
        text,
        colour: theme::DIM_TEXT,
    }
}

/// The line for one shot. If the shot left a buoy, `current_distance` is what that shows after all the later shots.
/// The line gives both numbers if they differ.
fn line_for_shot(shot: HuntShot, current_distance: Option<u8>) -> Option<LogLine> {
    let text = if let Some(first_distance) = shot.buoy_distance
        && let Some(current_distance) = current_distance
        && current_distance != first_distance
    {
        changed_buoy_phrase(first_distance, current_distance)
    } else {
        log_phrase(&GameEvent::Hunt(HuntEvent::Called(shot)))?
    };

    let colour = if shot.answer.is_hit() {
        theme::DANGER
    } else {
        theme::DIM_TEXT
    };

    Some(LogLine {
        side_label: None,
        square: shot.square.numeric_label(),
        text,
        colour,
    })
}
