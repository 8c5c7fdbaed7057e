//! The lines of a Hunt's log. A buoy's line keeps its first reading, and adds what it shows now if that differs.

use crate::window::board::prelude::*;
use dead_reckoning::rules::hunt::Hunt;

/// Newest first.
pub fn lines(hunt: &Hunt) -> impl ExactSizeIterator<Item = LogLine> + use<> {
    let mut then = hunt.rewound();
    let line = |&square: &Square| {
        let is_hit = then.check_hit_or_miss(square).is_hit();
        let result = match (then.buoy(square), hunt.buoy(square)) {
            (Some(distance), Some(now)) if now != distance => say!("miss-nearest-now", distance, now),
            (Some(distance), _) => say!("miss-nearest", distance),
            (None, _) if is_hit => say!("hunt-hit"),
            (None, _) => say!("miss"),
        };
        LogLine { who: None, square: square.numbers(), result, colour: if is_hit { theme::FIRE } else { theme::DIM } }
    };
    hunt.shots().iter().map(line).collect::<Vec<_>>().into_iter().rev()
}
