//! Reviews the shots of one volley, given the odds as they stood when it was aimed.

use super::mistake::MistakeDetector;
use super::{OddsSnapshot, ReviewInput, ReviewedShot};
use crate::rules::battle::Shot;
use crate::rules::grid::Square;
use crate::rules::intel::Intel;
use crate::strategy::heuristics;
use crate::strategy::odds::Odds;
use std::cmp::Reverse;
use std::sync::Arc;

/// Chances are multiplied by this and rounded before they are sorted, so that rounding error does not break a tie.
const ROUNDING_SCALE: f64 = 1e9;

/// One volley of the seat that is reviewed.
pub struct PlayedVolley {
    /// The squares in the order that they were aimed.
    pub aimed: Vec<Square>,
    /// The shots that were fired. They are fewer than the squares aimed if the game ended in the middle of the volley.
    pub shots: Vec<Shot>,
}

/// The figures that are worked out once for a volley, and used to review each of its shots.
pub struct VolleyReviewer<'a> {
    input: &'a ReviewInput,
    volley: &'a PlayedVolley,
    odds: &'a Odds,
    snapshot: Arc<OddsSnapshot>,
    mistake_detector: MistakeDetector<'a>,
    /// Every square that could have been fired at, likeliest first.
    ranked_targets: Vec<Square>,
    /// The volley's own squares, likeliest first.
    ranked_aimed: Vec<Square>,
    /// The likeliest square that the volley did not aim at. `None` if it aimed at all that were left.
    best_alternative: Option<Square>,
    /// The hits that a volley at the likeliest squares would make on average.
    best_expected_hits: f64,
    /// The hits that the Cadet, the Lieutenant and the Admiral would make on average with a volley of this size.
    expected_hits_by_level: [f64; 3],
}

impl<'a> VolleyReviewer<'a> {
    /// `intel` and `odds` are those of the position before the volley.
    pub fn new(input: &'a ReviewInput, volley: &'a PlayedVolley, intel: &'a Intel, odds: &'a Odds) -> Self {
        let aimed = &volley.aimed;
        let ranked_targets = sort_likeliest_first(intel.legal_targets().collect(), odds, aimed);
        let ranked_aimed = sort_likeliest_first(aimed.clone(), odds, aimed);
        let best_alternative = ranked_targets.iter().copied().find(|square| !aimed.contains(square));

        let best_volley = ranked_targets.iter().take(aimed.len());
        let best_expected_hits = best_volley.map(|&square| odds.chance[square]).sum();

        let mistake_detector = MistakeDetector::new(intel, odds, aimed, input.seed);
        let expected_hits_by_level = [
            heuristics::cadet_expected_hits(intel, aimed.len(), &odds.chance),
            heuristics::lieutenant_expected_hits(intel, aimed.len(), &odds.chance),
            mistake_detector.admiral_expected_hits(),
        ];

        let snapshot = Arc::new(OddsSnapshot {
            intel: intel.clone(),
            chance: odds.chance.clone(),
            precision: odds.precision(),
        });
        Self {
            input,
            volley,
            odds,
            snapshot,
            mistake_detector,
            ranked_targets,
            ranked_aimed,
            best_alternative,
            best_expected_hits,
            expected_hits_by_level,
        }
    }

    /// Reviews each shot that was fired, in order.
    pub fn review_shots(&self) -> Vec<ReviewedShot> {
        self.volley.shots.iter().map(|&shot| self.review_shot(shot)).collect()
    }

    fn review_shot(&self, shot: Shot) -> ReviewedShot {
        let chances = &self.odds.chance;
        let error_margin = self.odds.error_margin();
        let advantage_over_shot = |square: Square| chances[square] - chances[shot.square];

        // The nth likeliest square of the volley is compared with the nth likeliest on the board.
        let rank = self.ranked_aimed.iter().position(|&square| square == shot.square);
        let counterpart = self.ranked_targets[rank.unwrap_or(0)];

        // Each level's expected hits are divided among the shots in the same proportions as those of the best volley.
        let fraction_of_volley = chances[counterpart] / self.best_expected_hits.max(f64::MIN_POSITIVE);
        let chances_by_level = self.expected_hits_by_level.map(|hits| hits * fraction_of_volley);

        // Among many squares with equal chances, the noise in an estimate always makes one look the best.
        let likeliest = if advantage_over_shot(counterpart) < error_margin {
            shot.square
        } else {
            counterpart
        };
        let likelier = self
            .best_alternative
            .filter(|&alternative| advantage_over_shot(alternative) > error_margin);

        let mistake = if let Some(alternative) = self.best_alternative
            && !self.input.is_admiral
        {
            self.mistake_detector.find_mistake(shot.square, likeliest, alternative)
        } else {
            None
        };

        ReviewedShot {
            shot,
            snapshot: Arc::clone(&self.snapshot),
            likeliest,
            likelier,
            mistake,
            chances_by_level,
            unfired_chance: self.unfired_after(shot).iter().map(|&square| chances[square]).sum(),
        }
    }

    /// The squares that were aimed but never fired because this shot ended the game.
    fn unfired_after(&self, shot: Shot) -> &[Square] {
        let PlayedVolley { aimed, shots } = self.volley;
        if shots.last() == Some(&shot) {
            &aimed[shots.len()..]
        } else {
            &[]
        }
    }
}

/// Sorts squares by falling chance. Among equals, those in `aimed` come first, so that a tie favours the player.
fn sort_likeliest_first(mut squares: Vec<Square>, odds: &Odds, aimed: &[Square]) -> Vec<Square> {
    squares.sort_by_key(|&square| {
        let rounded_chance = (odds.chance[square] * ROUNDING_SCALE).round() as u64;
        Reverse((rounded_chance, aimed.contains(&square)))
    });
    squares
}
