//! Reviews one seat's shots in a finished Battle, and separates skill from luck.
//!
//! [`ReviewInput::review_shots`] replays the game, and compares each shot's chance with those of the other squares at
//! the time. From the reviewed shots come the two figures that the player sees. [`accuracy`] says how well the squares
//! were chosen, and [`luck`] says how much more often they hit than their chances predicted.

mod grade;
mod mistake;
pub mod retry;
#[cfg(test)]
mod tests;
mod volley;

use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::Intel;
use crate::rules::rng::Seed;
use crate::strategy::odds::{Odds, OddsPrecision, SamplePool};
use crate::strategy::{ComputerShooter, OpponentLevel};
pub use grade::{ACCURACY_BY_LEVEL, AccuracyGrade};
pub use mistake::Mistake;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use volley::{PlayedVolley, VolleyReviewer};

/// All that is needed to review one seat's shots in one Battle.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewInput {
    pub battle: Battle,
    /// The seat whose shots are reviewed.
    pub seat: Seat,
    /// The fleet that the seat fired at, if it is known. Only [`Self::admiral_volley_sizes`] needs it.
    pub target_fleet: Option<Fleet>,
    /// The seed for the choices that the Admiral would have made in the seat's place.
    pub seed: Seed,
    /// Whether the Admiral played the seat. If so no shot is a mistake, since a mistake is judged against its choices.
    pub is_admiral: bool,
}

/// What the shooter knew when aiming a volley, and the odds that follow from it.
#[derive(Debug, Serialize, Deserialize)]
pub struct OddsSnapshot {
    pub intel: Intel,
    /// Each square's chance of holding a ship, from 0 to 1.
    pub chance: Grid<f64>,
    pub precision: OddsPrecision,
}

/// One shot, with the review's findings about it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedShot {
    pub shot: Shot,
    /// The position in which the shot was aimed. The shots of a salvo share it.
    pub snapshot: Arc<OddsSnapshot>,
    /// The square that the shot is compared with: the likeliest, or for the nth likeliest shot of a salvo the nth
    /// likeliest. It is the shot's own square if that is as good, or if an estimate cannot tell them apart.
    pub likeliest: Square,
    /// The likeliest square that the volley did not aim at. `None` unless it was likelier than this shot by more than
    /// the margin of error.
    pub likelier: Option<Square>,
    pub mistake: Option<Mistake>,
    /// The chance that each of [`OpponentLevel::ALL`] would have had with this shot, on average.
    chances_by_level: [f64; 3],
    /// For a shot that won in the middle of a salvo, the total chance of the squares that were aimed after it and never
    /// fired. Otherwise 0. They are known to be empty, so Luck would be too high on average if they were left out.
    unfired_chance: f64,
}

impl ReviewedShot {
    /// The chance that the shot had of hitting.
    pub fn chance(&self) -> f64 {
        self.snapshot.chance[self.shot.square]
    }

    /// The chance of the square that the shot is compared with.
    pub fn best_chance(&self) -> f64 {
        self.snapshot.chance[self.likeliest]
    }

    /// This shot's part of [`luck`].
    fn luck(&self) -> f64 {
        let hits = f64::from(self.shot.answer.is_hit());
        hits - self.chance() - self.unfired_chance
    }
}

/// The Accuracy of these shots, from 0 to 1, on the scale that [`AccuracyGrade::accuracy`] defines.
pub fn accuracy(shots: &[ReviewedShot]) -> f64 {
    AccuracyGrade::from_shots(shots).accuracy()
}

/// The Luck of these shots: the hits that they made, less the hits that their chances would give on average.
pub fn luck(shots: &[ReviewedShot]) -> f64 {
    shots.iter().map(ReviewedShot::luck).sum()
}

/// [`luck`] rounded to a tenth, for display.
pub fn rounded_luck(shots: &[ReviewedShot]) -> f64 {
    let rounded = (luck(shots) * 10.0).round() / 10.0;
    // Adding zero turns -0.0, which would be printed with its sign, into 0.0.
    rounded + 0.0
}

/// Each mistake among the shots, with the index of its shot.
pub fn indexed_mistakes(shots: &[ReviewedShot]) -> impl Iterator<Item = (usize, Mistake)> {
    shots
        .iter()
        .enumerate()
        .filter_map(|(index, shot)| Some((index, shot.mistake?)))
}

/// How many of the shots had only rough odds. Such a shot is never called a mistake.
pub fn rough_shot_count(shots: &[ReviewedShot]) -> usize {
    shots
        .iter()
        .filter(|shot| shot.snapshot.precision == OddsPrecision::Rough)
        .count()
}

impl ReviewInput {
    /// Reviews the seat's shots, in the order that they were fired.
    ///
    /// The iterator is lazy. A volley's odds are computed when its first shot is asked for, so a caller can stop at
    /// any time. A volley is left out if no fleet could have given the answers before it.
    pub fn review_shots(self) -> impl Iterator<Item = ReviewedShot> {
        let mut intel = Intel::new(&self.battle.rules().fleet_rules);
        let mut sample_pool = SamplePool::default();
        self.own_volleys().into_iter().flat_map(move |volley| {
            let reviewed_shots = match Odds::compute_reusing_samples(&intel, &mut sample_pool) {
                Ok(odds) => VolleyReviewer::new(&self, &volley, &intel, &odds).review_shots(),
                Err(_) => Vec::new(),
            };
            for shot in &volley.shots {
                intel.record_answer(shot.square, shot.answer);
            }
            reviewed_shots
        })
    }

    /// Lets the Admiral sink the same fleet, and yields the number of shots in each of its volleys. `None` if the fleet
    /// is not known.
    ///
    /// In each turn the Admiral gets as many shots as the seat had, and after the seat's last turn as many as in that.
    pub fn admiral_volley_sizes(&self) -> Option<impl Iterator<Item = usize> + use<>> {
        let target_fleet = self.target_fleet.clone()?;
        let own_sizes: Vec<usize> = self.own_volleys().iter().map(|volley| volley.aimed.len()).collect();
        let last_size = own_sizes.last().copied().unwrap_or(1);
        let shots_in_turn = move |turn: usize| own_sizes.get(turn).copied().unwrap_or(last_size);

        let admiral = ComputerShooter::new(OpponentLevel::Admiral, self.seed);
        Some(admiral.simulate_volley_sizes(&self.battle.rules().fleet_rules, target_fleet, shots_in_turn))
    }

    /// The volleys of the seat that is reviewed, in order.
    fn own_volleys(&self) -> Vec<PlayedVolley> {
        let mut own_volleys = Vec::new();
        for (volley, shots) in self.battle.shots_by_volley() {
            if volley.by == self.seat {
                own_volleys.push(PlayedVolley {
                    aimed: volley.squares.clone(),
                    shots: shots.to_vec(),
                });
            }
        }
        own_volleys
    }
}
