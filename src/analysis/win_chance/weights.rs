//! Turns the [`RemainingWork`] of both sides into a chance of winning. `examples/fit_chances` fits the weights.
//!
//! A linear model first gives the mean and variance of the shots that each side still needs. From those come several
//! *leads*, each a measure of how far the first seat is ahead. A logistic model of the leads then gives the chance.

use super::remaining_work::{MeanAndVariance, RemainingWork, TERM_COUNT};
use crate::analysis::review::ACCURACY_BY_LEVEL;
use crate::rules::battle::Seat;
use crate::rules::options::{ShipSpacing, TurnRule};
use crate::strategy::OpponentLevel;

/// The number of leads. [`WinChanceWeights::lead_features`] lists them.
pub const LEAD_COUNT: usize = 5;
/// A variance, in turns squared, that is added to that of the two sides. It keeps a lead finite when both sides know
/// where every ship is.
const MIN_VARIANCE: f64 = 0.1;

/// All the fitted weights of the model. None is negative, so that more work left never makes a win likelier, under any
/// rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct WinChanceWeights {
    /// The weights for each of [`OpponentLevel::ALL`] when it fires one shot at a time, with or without extra shots.
    pub single_shot: [LevelWeights; 3],
    /// The weights for each level when it fires salvos.
    pub salvo: [LevelWeights; 3],
    /// The weights of the leads where ships may touch, for each of [`TurnRule::ALL`].
    pub leads_touching: [[f64; LEAD_COUNT]; 3],
    /// The same where ships lie apart. A lead is less sure there, since sinking a ship rules out the squares around it.
    pub leads_apart: [[f64; LEAD_COUNT]; 3],
}

/// The weights that turn a [`RemainingWork`] into the misses that one level of the computer has still to make.
#[derive(Clone, Copy, Debug, Default)]
pub struct LevelWeights {
    /// A weight for each of [`RemainingWork::mean_terms`].
    pub mean: [f64; TERM_COUNT],
    /// A weight for each of [`RemainingWork::variance_terms`].
    pub variance: [f64; TERM_COUNT],
}

/// What the model is told about one side in one position.
#[derive(Clone, Copy)]
pub struct SideFeatures<'a> {
    /// What this side still has to do to sink the other's fleet.
    pub remaining_work: &'a RemainingWork,
    /// The Accuracy that this side shoots with, from 0 to 1.
    pub accuracy: f64,
}

/// The sum of each term times its weight.
pub fn weighted_sum<const N: usize>(weights: &[f64; N], terms: &[f64; N]) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}

/// The logistic function, which turns log-odds into a probability.
pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

impl WinChanceWeights {
    /// The chance that [`Seat::First`] wins. `sides` is by seat.
    pub fn win_chance(
        &self,
        turn_rule: TurnRule,
        spacing: ShipSpacing,
        sides: [SideFeatures; 2],
        seat_to_move: Seat,
    ) -> f64 {
        let weights_by_turn_rule = match spacing {
            ShipSpacing::Touching => &self.leads_touching,
            ShipSpacing::Apart => &self.leads_apart,
        };
        let leads = self.lead_features(turn_rule, sides, seat_to_move);
        logistic(weighted_sum(&weights_by_turn_rule[turn_rule as usize], &leads))
    }

    /// The leads: how far [`Seat::First`] is ahead, in standard deviations, by each of five measures.
    ///
    /// 1. The difference between the shots that the two sides need.
    /// 2. The ratio of those shots.
    /// 3. Having the move, which is worth half a turn.
    /// 4. The ratio of the ships afloat. This is 0 except in a salvo game, where each ship gives a shot.
    /// 5. The ratio of the ships not yet hit. This too is 0 except in a salvo game.
    pub fn lead_features(
        &self,
        turn_rule: TurnRule,
        sides: [SideFeatures; 2],
        seat_to_move: Seat,
    ) -> [f64; LEAD_COUNT] {
        let [first_shots, second_shots] = sides.map(|side| self.shots_needed(turn_rule, side));
        // A side's remaining work describes the fleet that it fires at, which is the other side's.
        let [second_fleet, first_fleet] = sides.map(|side| side.remaining_work);

        let shots_per_turn = match turn_rule {
            TurnRule::Single | TurnRule::Extra => 1.0,
            TurnRule::Salvo => (first_fleet.ships_afloat + second_fleet.ships_afloat) / 2.0,
        };
        let min_variance = MIN_VARIANCE * shots_per_turn * shots_per_turn;
        let difference_deviation = (first_shots.variance + second_shots.variance + min_variance).sqrt();

        // The variance of a number's logarithm is about its own variance over the square of its mean.
        let log_variance = |shots: MeanAndVariance| (shots.variance + min_variance / 2.0) / (shots.mean * shots.mean);
        let log_ratio_deviation = (log_variance(first_shots) + log_variance(second_shots)).sqrt();
        let lead_by_ratio = |ratio: f64| libm::log(ratio) / log_ratio_deviation;

        // One is added to each count of ships, since a count may be 0.
        let lead_by_ships = |first_count: f64, second_count: f64| match turn_rule {
            TurnRule::Single | TurnRule::Extra => 0.0,
            TurnRule::Salvo => lead_by_ratio((first_count + 1.0) / (second_count + 1.0)),
        };
        let value_of_move = match seat_to_move {
            Seat::First => shots_per_turn / 2.0,
            Seat::Second => -shots_per_turn / 2.0,
        };
        [
            (second_shots.mean - first_shots.mean) / difference_deviation,
            lead_by_ratio(second_shots.mean / first_shots.mean),
            value_of_move / difference_deviation,
            lead_by_ships(first_fleet.ships_afloat, second_fleet.ships_afloat),
            lead_by_ships(first_fleet.ships_unfound, second_fleet.ships_unfound),
        ]
    }

    /// The shots that a side still needs, counting only those that use up a turn or part of one.
    fn shots_needed(&self, turn_rule: TurnRule, side: SideFeatures) -> MeanAndVariance {
        let misses = self.remaining_misses(turn_rule, side);
        let hits = match turn_rule {
            // Each hit earns another shot, so only the hit that wins ends a turn.
            TurnRule::Extra => 1.0,
            TurnRule::Single | TurnRule::Salvo => side.remaining_work.hits_needed,
        };
        MeanAndVariance {
            mean: misses.mean + hits,
            variance: misses.variance,
        }
    }

    /// The misses that a side has still to make, interpolated between the two levels whose Accuracy is nearest its own.
    fn remaining_misses(&self, turn_rule: TurnRule, side: SideFeatures) -> MeanAndVariance {
        let weights_by_level = match turn_rule {
            TurnRule::Single | TurnRule::Extra => &self.single_shot,
            TurnRule::Salvo => &self.salvo,
        };
        let accuracy_of = |level: OpponentLevel| ACCURACY_BY_LEVEL[level as usize];
        let [weaker, stronger] = if side.accuracy > accuracy_of(OpponentLevel::Lieutenant) {
            [OpponentLevel::Lieutenant, OpponentLevel::Admiral]
        } else {
            [OpponentLevel::Cadet, OpponentLevel::Lieutenant]
        };

        // This is 0 at the weaker level and 1 at the stronger. Below the Cadet it is extrapolated, as far as -1. Above
        // the Admiral it is not, since firing at likelier squares than the Admiral's sinks a fleet no sooner.
        let fraction = (side.accuracy - accuracy_of(weaker)) / (accuracy_of(stronger) - accuracy_of(weaker));
        let fraction = fraction.clamp(-1.0, 1.0);
        let interpolate = |from: f64, to: f64| (from + fraction * (to - from)).max(0.0);

        let weaker_misses = weights_by_level[weaker as usize].predict_misses(side.remaining_work);
        let stronger_misses = weights_by_level[stronger as usize].predict_misses(side.remaining_work);
        MeanAndVariance {
            mean: interpolate(weaker_misses.mean, stronger_misses.mean),
            variance: interpolate(weaker_misses.variance, stronger_misses.variance),
        }
    }
}

impl LevelWeights {
    /// The misses that this level would make in doing the work.
    fn predict_misses(&self, work: &RemainingWork) -> MeanAndVariance {
        MeanAndVariance {
            mean: weighted_sum(&self.mean, &work.mean_terms),
            variance: weighted_sum(&self.variance, &work.variance_terms),
        }
    }
}
