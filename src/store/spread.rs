//! The spread of a player's results in one kind of daily puzzle, as the bars of a chart.

use crate::rules::hunt::NUM_SHIPS;
use crate::state::{DailyKind, GameState};

pub const BAR_COUNT: usize = 5;

/// How many results lie in one range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SpreadBar {
    lowest: usize,
    /// `None` for the last bar, which has no limit.
    highest: Option<usize>,
    pub count: usize,
    /// Whether the result that is being shown is one of them.
    pub is_marked: bool,
}

impl SpreadBar {
    /// The bar's range, such as `0`, `1–2` or `4+`.
    pub fn range_label(&self) -> String {
        match self.highest {
            None => format!("{}+", self.lowest),
            Some(highest) if highest == self.lowest => highest.to_string(),
            Some(highest) => format!("{}–{highest}", self.lowest),
        }
    }

    /// Where the bar's range begins, for a chart that is too narrow for [`Self::range_label`].
    pub fn short_label(&self) -> String {
        match self.highest {
            None => self.range_label(),
            Some(_) => self.lowest.to_string(),
        }
    }

    pub(super) fn includes(&self, result: usize) -> bool {
        self.lowest <= result && self.highest.is_none_or(|highest| result <= highest)
    }
}

/// The bars of this kind's chart, best first, before any result is added.
pub(super) fn empty_bars(kind: DailyKind) -> [SpreadBar; BAR_COUNT] {
    let lowest_results: [usize; BAR_COUNT] = match kind {
        DailyKind::Logic => [0, 1, 2, 3, 4],
        DailyKind::Sonar => [NUM_SHIPS, 15, 19, 23, 27],
        DailyKind::Voyage => [0, 1, 3, 6, 11],
    };
    std::array::from_fn(|index| SpreadBar {
        lowest: lowest_results[index],
        highest: lowest_results.get(index + 1).map(|next| next - 1),
        count: 0,
        is_marked: false,
    })
}

/// A won game's result in the form that can be compared with other days': its misses in Logic, its shots in Sonar, and
/// its moves over par in a voyage. `score` is its number of shots or moves.
pub(super) fn comparable_result(score: usize, state: &GameState) -> usize {
    match state {
        GameState::Hunt(hunt) if hunt.variant().is_logic() => hunt.miss_count(),
        GameState::Sail(voyage) => score.saturating_sub(voyage.par.unwrap_or_default()),
        GameState::Hunt(_) | GameState::Battle(_) => score,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_result_is_in_one_bar_and_each_bar_names_its_range() {
        for kind in [DailyKind::Logic, DailyKind::Sonar, DailyKind::Voyage] {
            let bars = empty_bars(kind);
            for result in bars[0].lowest..200 {
                assert_eq!(bars.iter().filter(|bar| bar.includes(result)).count(), 1);
            }
        }
        let labels = empty_bars(DailyKind::Voyage).map(|bar| bar.range_label());
        assert_eq!(labels, ["0", "1–2", "3–5", "6–10", "11+"]);
        let short_labels = empty_bars(DailyKind::Voyage).map(|bar| bar.short_label());
        assert_eq!(short_labels, ["0", "1", "3", "6", "11+"]);
    }
}
