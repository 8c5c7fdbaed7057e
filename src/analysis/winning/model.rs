//! Turns the [`Progress`] of both sides into a chance of winning. `examples/fit_chances` fits the weights.

use super::progress::{Progress, Spread, TERMS};
use crate::analysis::review::OPPONENTS_ACCURACY;
use crate::rules::battle::Seat;
use crate::rules::options::{Spacing, TurnRule};

/// The number of ways in which a lead is measured. See [`Model::leads`].
pub const LEADS: usize = 5;
/// In turns squared. It keeps a lead finite when both sides know where everything is.
const LEAST_VARIANCE: f64 = 0.1;

/// The fitted weights. None is negative, so that more work left never makes a win likelier, under any rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct Model {
    /// The Cadet, the Lieutenant and the Admiral, firing one shot at a time.
    pub single: [Shooter; 3],
    /// The same three, firing salvos.
    pub salvo: [Shooter; 3],
    /// The weights of the leads where ships may touch, for each of [`TurnRule::ALL`].
    pub leads_touching: [[f64; LEADS]; 3],
    /// The same where they lie apart. A lead is less sure there, since a wreck clears the water around it.
    pub leads_apart: [[f64; LEADS]; 3],
}

/// The weights that turn a [`Progress`] into the misses that one level of the computer has still to make.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shooter {
    pub mean: [f64; TERMS],
    pub variance: [f64; TERMS],
}

/// One side of a position.
#[derive(Clone, Copy)]
pub struct Contender<'a> {
    pub progress: &'a Progress,
    pub accuracy: f64,
}

pub fn weighted_sum<const N: usize>(weights: &[f64; N], terms: &[f64; N]) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}

impl Model {
    /// The first seat's chance of winning.
    pub fn chance(&self, turn: TurnRule, spacing: Spacing, sides: [Contender; 2], to_move: Seat) -> f64 {
        let weights = if spacing == Spacing::Apart { &self.leads_apart } else { &self.leads_touching };
        logistic(weighted_sum(&weights[turn as usize], &self.leads(turn, sides, to_move)))
    }

    /// How far the first seat is ahead, in standard deviations: by the difference in the shots needed, by their ratio, by
    /// having the move, and in a salvo game by its ships afloat and its ships not yet found.
    pub fn leads(&self, turn: TurnRule, sides: [Contender; 2], to_move: Seat) -> [f64; LEADS] {
        let [first, second] = sides.map(|side| self.shots_needed(turn, side));
        // A seat's own ships are those that the other seat is firing at.
        let [seconds_ships, firsts_ships] = sides.map(|side| side.progress);
        let shots_a_turn = match turn {
            TurnRule::Single | TurnRule::Extra => 1.0,
            TurnRule::Salvo => (firsts_ships.ships_afloat + seconds_ships.ships_afloat) / 2.0,
        };
        let least_variance = LEAST_VARIANCE * shots_a_turn * shots_a_turn;
        let deviation = (first.variance + second.variance + least_variance).sqrt();
        let relative = |shots: Spread| (shots.variance + least_variance / 2.0) / (shots.mean * shots.mean);
        let ratio_lead = |more: f64, less: f64| libm::log(more / less) / (relative(first) + relative(second)).sqrt();

        let half_a_turn = if to_move == Seat::First { shots_a_turn / 2.0 } else { -shots_a_turn / 2.0 };
        let (afloat, unfound) = match turn {
            TurnRule::Single | TurnRule::Extra => (0.0, 0.0),
            TurnRule::Salvo => (
                ratio_lead(firsts_ships.ships_afloat + 1.0, seconds_ships.ships_afloat + 1.0),
                ratio_lead(firsts_ships.ships_unfound + 1.0, seconds_ships.ships_unfound + 1.0),
            ),
        };
        let difference = (second.mean - first.mean) / deviation;
        [difference, ratio_lead(second.mean, first.mean), half_a_turn / deviation, afloat, unfound]
    }

    /// Those that use up a turn, or part of one.
    fn shots_needed(&self, turn: TurnRule, side: Contender) -> Spread {
        let misses = self.misses_to_come(turn, side);
        // With an extra shot, only the hit that wins ends a turn.
        let hits = if turn == TurnRule::Extra { 1.0 } else { side.progress.hits_owed };
        Spread { mean: misses.mean + hits, variance: misses.variance }
    }

    /// A shooter is taken to be a blend of the two levels whose Accuracy is nearest its own.
    fn misses_to_come(&self, turn: TurnRule, side: Contender) -> Spread {
        let levels = if turn == TurnRule::Salvo { &self.salvo } else { &self.single };
        let lower = usize::from(side.accuracy > OPPONENTS_ACCURACY[1]);
        let (from, to) = (OPPONENTS_ACCURACY[lower], OPPONENTS_ACCURACY[lower + 1]);
        // The line goes on for one step below the Cadet. Above the Admiral's, likelier squares sink a fleet no sooner.
        let way_up = ((side.accuracy - from) / (to - from)).clamp(-1.0, 1.0);
        let blend = |of: &dyn Fn(&Shooter) -> f64| {
            let (worse, better) = (of(&levels[lower]), of(&levels[lower + 1]));
            (worse + way_up * (better - worse)).max(0.0)
        };
        Spread {
            mean: blend(&|level| weighted_sum(&level.mean, &side.progress.mean_terms)),
            variance: blend(&|level| weighted_sum(&level.variance, &side.progress.variance_terms)),
        }
    }
}
