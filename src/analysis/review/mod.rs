//! Goes over a finished Battle shot by shot, and tells skill from luck.

mod grade;
mod mistake;
pub mod retry;
#[cfg(test)]
mod tests;

use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision, SamplePool};
use crate::strategy::{ComputerShooter, OpponentLevel, heuristics};
pub use grade::{ACCURACY_BY_LEVEL, AccuracyGrade};
pub use mistake::{Mistake, MistakeKind};
use serde::{Deserialize, Serialize};
use std::ops::Add;
use std::sync::Arc;

/// One seat's part in one battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewInput {
    pub battle: Battle,
    pub seat: Seat,
    /// The fleet that it fired at, if that is known.
    pub target: Option<Fleet>,
    pub seed: Seed,
    /// The Admiral's own shots are by definition ones that it would choose.
    pub is_admiral: bool,
}

/// What the shooter knew when aiming a volley.
#[derive(Debug, Serialize, Deserialize)]
pub struct OddsSnapshot {
    pub intel: Intel,
    pub chance: Grid<f64>,
    pub precision: OddsPrecision,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedShot {
    pub shot: Shot,
    pub outlook: Arc<OddsSnapshot>,
    /// For the nth likeliest shot of a salvo, the nth likeliest square.
    pub likeliest: Square,
    /// The likeliest square that its volley did not aim at, if that was surely likelier than this shot.
    pub likelier: Option<Square>,
    pub mistake: Option<Mistake>,
    /// The chance that the Cadet, the Lieutenant and the Admiral would have had with this shot, on average.
    opponents_chances: [f64; 3],
    /// The chances of squares aimed behind a winning shot and never fired. Leaving them out would flatter Luck.
    unfired: f64,
}

impl ReviewedShot {
    pub fn chance(&self) -> f64 {
        self.outlook.chance[self.shot.square]
    }

    pub fn best_chance(&self) -> f64 {
        self.outlook.chance[self.likeliest]
    }
}

/// From 0 to 1, on the scale that [`AccuracyGrade::accuracy`] defines.
pub fn accuracy(shots: &[ReviewedShot]) -> f64 {
    shots
        .iter()
        .map(AccuracyGrade::from_shot)
        .fold(AccuracyGrade::default(), Add::add)
        .accuracy()
}

/// Hits beyond those that the shots' chances would give on average.
pub fn luck(shots: &[ReviewedShot]) -> f64 {
    shots
        .iter()
        .map(|shot| f64::from(shot.shot.answer.is_hit()) - shot.chance() - shot.unfired)
        .sum()
}

pub fn indexed_mistakes(shots: &[ReviewedShot]) -> impl Iterator<Item = (usize, Mistake)> {
    shots
        .iter()
        .enumerate()
        .filter_map(|(place, shot)| Some((place, shot.mistake?)))
}

/// The shots whose odds were too rough to call any of them a mistake.
pub fn rough_shot_count(shots: &[ReviewedShot]) -> usize {
    shots
        .iter()
        .filter(|shot| shot.outlook.precision == OddsPrecision::Rough)
        .count()
}

/// To a tenth, and never `-0.0`.
pub fn rounded_luck(shots: &[ReviewedShot]) -> f64 {
    (luck(shots) * 10.0).round() / 10.0 + 0.0
}

impl ReviewInput {
    fn own_volleys(&self) -> Vec<(Vec<Square>, Vec<Shot>)> {
        let own = self
            .battle
            .shots_by_volley()
            .filter(|(volley, _)| volley.by == self.seat);
        own.map(|(volley, shots)| (volley.squares.clone(), shots.to_vec()))
            .collect()
    }

    /// Each volley is worked out only when it is asked for, so a reader can stop at any time.
    pub fn review_shots(self) -> impl Iterator<Item = ReviewedShot> {
        let (mut intel, mut trail) = (Intel::new(&self.battle.rules().fleet_rules), SamplePool::default());
        self.own_volleys().into_iter().flat_map(move |(aimed, shots)| {
            let odds = Odds::compute_reusing_samples(&intel, &mut trail);
            let reviewed = odds
                .map(|odds| self.review_volley(&intel, &odds, &aimed, &shots))
                .unwrap_or_default();
            shots
                .iter()
                .for_each(|shot| intel.record_answer(shot.square, shot.answer));
            reviewed
        })
    }

    fn review_volley(&self, intel: &Intel, odds: &Odds, aimed: &[Square], shots: &[Shot]) -> Vec<ReviewedShot> {
        let likeliest_first = |mut squares: Vec<Square>| {
            // Among equals the player's own square comes first.
            squares.sort_by_key(|square| {
                (
                    std::cmp::Reverse((odds.chance[*square] * 1e9).round() as u64),
                    !aimed.contains(square),
                )
            });
            squares
        };
        let (best, own) = (
            likeliest_first(intel.legal_targets().collect()),
            likeliest_first(aimed.to_vec()),
        );
        let outlook = Arc::new(OddsSnapshot {
            intel: intel.clone(),
            chance: odds.chance.clone(),
            precision: odds.precision(),
        });
        let judge = mistake::MistakeDetector::new(intel, odds, aimed, self.seed);
        let likeliest_free = best.iter().copied().find(|square| !aimed.contains(square));
        let best_hits: f64 = best.iter().take(aimed.len()).map(|&square| odds.chance[square]).sum();
        let opponents_hits = [
            heuristics::cadet_expected_hits(intel, aimed.len(), &odds.chance),
            heuristics::lieutenant_expected_hits(intel, aimed.len(), &odds.chance),
            judge.admiral_expected_hits(),
        ];
        let review = |&shot: &Shot| {
            let likeliest = best[own.iter().position(|&square| square == shot.square).unwrap_or(0)];
            // An opponent's salvo is shared among the shots as the best salvo is.
            let share = odds.chance[likeliest] / best_hits.max(f64::MIN_POSITIVE);
            let opponents_chances = opponents_hits.map(|hits| hits * share);
            // Among many squares that are alike, an estimate always makes one look the best.
            let is_as_good = odds.chance[likeliest] - odds.chance[shot.square] < odds.error_margin();
            let likeliest = if is_as_good { shot.square } else { likeliest };
            let mistake = match likeliest_free {
                Some(better) if !self.is_admiral => judge.find_mistake(shot.square, likeliest, better),
                _ => None,
            };
            let likelier =
                likeliest_free.filter(|&free| odds.chance[free] - odds.chance[shot.square] > odds.error_margin());
            let unfired = aimed[shots.len()..]
                .iter()
                .filter(|_| shots.last() == Some(&shot))
                .map(|&at| odds.chance[at])
                .sum();
            ReviewedShot {
                shot,
                outlook: outlook.clone(),
                likeliest,
                likelier,
                mistake,
                opponents_chances,
                unfired,
            }
        };
        shots.iter().map(review).collect()
    }

    /// The shots of each volley that the Admiral needs against the same fleet, with salvos of the same sizes.
    pub fn admiral_volley_sizes(&self) -> Option<impl Iterator<Item = usize> + use<>> {
        let salvos: Vec<usize> = self.own_volleys().iter().map(|(aimed, _)| aimed.len()).collect();
        let salvo = move |turn: usize| salvos.get(turn).or(salvos.last()).copied().unwrap_or(1);
        Some(
            ComputerShooter::new(OpponentLevel::Admiral, self.seed).simulate_volley_sizes(
                &self.battle.rules().fleet_rules,
                self.target.clone()?,
                salvo,
            ),
        )
    }
}
