//! Turns the [`RemainingWork`] of both sides into a chance of winning. `examples/fit_chances` fits the weights.

use super::remaining_work::{MeanAndVariance, RemainingWork, TERM_COUNT};
use crate::analysis::review::ACCURACY_BY_LEVEL;
use crate::rules::battle::Seat;
use crate::rules::options::{ShipSpacing, TurnRule};

/// The number of ways in which a lead is measured. See [`WinChanceWeights::leads`].
pub const LEAD_COUNT: usize = 5;
/// In turns squared. It keeps a lead finite when both sides know where everything is.
const MIN_VARIANCE: f64 = 0.1;

/// The fitted weights. None is negative, so that more work left never makes a win likelier, under any rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinChanceWeights {
    /// The Cadet, the Lieutenant and the Admiral, firing one shot at a time.
    pub single_shot: [LevelWeights; 3],
    /// The same three, firing salvos.
    pub salvo: [LevelWeights; 3],
    /// The weights of the leads where ships may touch, for each of [`TurnRule::ALL`].
    pub leads_touching: [[f64; LEAD_COUNT]; 3],
    /// The same where they lie apart. A lead is less sure there, since a wreck clears the water around it.
    pub leads_apart: [[f64; LEAD_COUNT]; 3],
}

/// The weights that turn a [`RemainingWork`] into the misses that one level of the computer has still to make.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelWeights {
    pub mean: [f64; TERM_COUNT],
    pub variance: [f64; TERM_COUNT],
}

/// One side of a position.
#[derive(Clone, Copy)]
pub struct SideFeatures<'a> {
    pub remaining_work: &'a RemainingWork,
    pub accuracy: f64,
}

pub fn weighted_sum<const N: usize>(weights: &[f64; N], terms: &[f64; N]) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

impl WinChanceWeights {
    /// The first seat's chance of winning.
    pub fn win_chance(&self, turn: TurnRule, spacing: ShipSpacing, sides: [SideFeatures; 2], to_move: Seat) -> f64 {
        let weights = if spacing == ShipSpacing::Apart {
            &self.leads_apart
        } else {
            &self.leads_touching
        };
        logistic(weighted_sum(
            &weights[turn as usize],
            &self.lead_features(turn, sides, to_move),
        ))
    }

    /// How far the first seat is ahead, in standard deviations: by the difference in the shots needed, by their ratio, by
    /// having the move, and in a salvo game by its ships afloat and its ships not yet found.
    pub fn lead_features(&self, turn: TurnRule, sides: [SideFeatures; 2], to_move: Seat) -> [f64; LEAD_COUNT] {
        let [first, second] = sides.map(|side| self.shots_needed(turn, side));
        // A seat's own ships are those that the other seat is firing at.
        let [seconds_ships, firsts_ships] = sides.map(|side| side.remaining_work);
        let shots_a_turn = match turn {
            TurnRule::Single | TurnRule::Extra => 1.0,
            TurnRule::Salvo => (firsts_ships.ships_afloat + seconds_ships.ships_afloat) / 2.0,
        };
        let least_variance = MIN_VARIANCE * shots_a_turn * shots_a_turn;
        let deviation = (first.variance + second.variance + least_variance).sqrt();
        let relative = |shots: MeanAndVariance| (shots.variance + least_variance / 2.0) / (shots.mean * shots.mean);
        let ratio_lead = |more: f64, less: f64| libm::log(more / less) / (relative(first) + relative(second)).sqrt();

        let half_a_turn = if to_move == Seat::First {
            shots_a_turn / 2.0
        } else {
            -shots_a_turn / 2.0
        };
        let (afloat, unfound) = match turn {
            TurnRule::Single | TurnRule::Extra => (0.0, 0.0),
            TurnRule::Salvo => (
                ratio_lead(firsts_ships.ships_afloat + 1.0, seconds_ships.ships_afloat + 1.0),
                ratio_lead(firsts_ships.ships_unfound + 1.0, seconds_ships.ships_unfound + 1.0),
            ),
        };
        let difference = (second.mean - first.mean) / deviation;
        [
            difference,
            ratio_lead(second.mean, first.mean),
            half_a_turn / deviation,
            afloat,
            unfound,
        ]
    }

    /// Those that use up a turn, or part of one.
    fn shots_needed(&self, turn: TurnRule, side: SideFeatures) -> MeanAndVariance {
        let misses = self.remaining_misses(turn, side);
        // With an extra shot, only the hit that wins ends a turn.
        let hits = if turn == TurnRule::Extra {
            1.0
        } else {
            side.remaining_work.hits_needed
        };
        MeanAndVariance {
            mean: misses.mean + hits,
            variance: misses.variance,
        }
    }

    /// A shooter is taken to be a blend of the two levels whose Accuracy is nearest its own.
    fn remaining_misses(&self, turn: TurnRule, side: SideFeatures) -> MeanAndVariance {
        let levels = if turn == TurnRule::Salvo {
            &self.salvo
        } else {
            &self.single_shot
        };
        let lower = usize::from(side.accuracy > ACCURACY_BY_LEVEL[1]);
        let (from, to) = (ACCURACY_BY_LEVEL[lower], ACCURACY_BY_LEVEL[lower + 1]);
        // The line goes on for one step below the Cadet. Above the Admiral's, likelier squares sink a fleet no sooner.
        let way_up = ((side.accuracy - from) / (to - from)).clamp(-1.0, 1.0);
        let blend = |of: &dyn Fn(&LevelWeights) -> f64| {
            let (worse, better) = (of(&levels[lower]), of(&levels[lower + 1]));
            (worse + way_up * (better - worse)).max(0.0)
        };
        MeanAndVariance {
            mean: blend(&|level| weighted_sum(&level.mean, &side.remaining_work.mean_terms)),
            variance: blend(&|level| weighted_sum(&level.variance, &side.remaining_work.variance_terms)),
        }
    }
}
