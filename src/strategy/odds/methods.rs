//! The methods are tried in order, and each gives up after a fixed amount of work:
//!
//! 1. [`few_ships`] counts exactly when few ships are afloat, however roomy the board.
//! 2. [`sweep`] counts exactly when the board is small or crowded, however many the ships.
//! 3. [`chain`](super::chain) estimates from wandering fleets. If they are slow to agree, a far longer sweep is tried.
//! 4. [`balance`] gives a rough estimate where no fleet could be found.

use super::candidates::CandidatePlacements;
use super::mcmc::{SamplePool, StoppingRule};
use super::{
    NoConsistentFleetError, OddsMethod, PlacementProbabilities, enumerate, few_ships, proportional_fitting, sweep,
};
use crate::rules::intel::Intel;
use crate::rules::placement::Symmetry;
use std::ops::ControlFlow;

/// What the odds are wanted for, which sets how much work they are worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum OddsPurpose {
    /// Choosing a shot. Squares whose order a small error could change are about as good as each other.
    Aim,
    /// Figures for a player who is waiting. With a fleet of the usual size, a rough one now beats a true one later.
    Hint,
    /// Figures for a player to study.
    Analysis,
    /// An exact count if one can be had at all.
    ExactCount,
}

impl OddsPurpose {
    pub fn for_position(self, intel: &Intel) -> Self {
        match (self, intel.lengths_afloat().len() + intel.sunk_ships().len()) {
            // A small fleet on a small board is always counted.
            (_, ..=5) if intel.size().area() <= 120 => Self::ExactCount,
            (Self::Hint, 11..) => Self::Analysis,
            _ => self,
        }
    }

    /// What the chains try for first, and the error that will do when they stop.
    fn stopping_rule(self) -> (StoppingRule, f64) {
        match self {
            Self::Aim => (
                StoppingRule {
                    min_samples: 512,
                    target_error: AIMING_ERROR,
                    ..DEFAULT_STOPPING_RULE
                },
                AIMING_ERROR,
            ),
            Self::Hint => (
                StoppingRule {
                    max_work: DEFAULT_STOPPING_RULE.max_work / 6,
                    ..DEFAULT_STOPPING_RULE
                },
                AIMING_ERROR,
            ),
            Self::Analysis | Self::ExactCount => (DEFAULT_STOPPING_RULE, CONVERGED_ERROR),
        }
    }
}

/// The work that each exact method may take.
#[derive(Clone, Copy)]
pub struct CountBudget {
    pub enumeration_work: usize,
    pub sweep_steps: usize,
}

/// About as long as an estimate takes.
const QUICK_BUDGET: CountBudget = CountBudget {
    enumeration_work: 12_000_000,
    sweep_steps: 50_000,
};
/// The listing admits every position of the classic fleet on 12×10, apart or not. The sweep may take 100 MB.
pub const FULL_BUDGET: CountBudget = CountBudget {
    enumeration_work: 700_000_000,
    sweep_steps: 3_000_000,
};
pub const DEFAULT_STOPPING_RULE: StoppingRule = StoppingRule {
    min_samples: 1024,
    target_error: CONVERGED_ERROR,
    max_work: 20_000_000,
};
pub const FINAL_SAMPLING_WORK: usize = 200_000_000;
/// With this standard error on the worst square, all are within 0.02.
pub const CONVERGED_ERROR: f64 = 0.006;
const AIMING_ERROR: f64 = 0.02;

pub(super) fn count_exactly(
    candidates: &CandidatePlacements,
    patience: CountBudget,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    few_ships::count_fleets(candidates, patience.enumeration_work)
        .or_else(|| sweep::count_fleets(candidates, patience.sweep_steps))
}

pub(super) fn compute_probabilities(
    candidates: &CandidatePlacements,
    mirror: Symmetry,
    need: OddsPurpose,
    trail: &mut SamplePool,
) -> Result<PlacementProbabilities, NoConsistentFleetError> {
    let (goal, error_allowed) = need.stopping_rule();
    if need != OddsPurpose::ExactCount {
        if let Some(counted) = count_exactly(candidates, QUICK_BUDGET) {
            return counted;
        }
        let estimate = trail.estimate(candidates, mirror, goal);
        if let Some(settled) = estimate.filter(|estimate| estimate.method.standard_error() <= error_allowed) {
            return Ok(settled);
        }
    }
    if let Some(counted) = count_exactly(candidates, FULL_BUDGET) {
        return counted;
    }
    match trail.estimate(
        candidates,
        mirror,
        StoppingRule {
            max_work: FINAL_SAMPLING_WORK,
            ..goal
        },
    ) {
        Some(estimate) => Ok(estimate),
        None if has_consistent_fleet(candidates) == Some(false) => Err(NoConsistentFleetError),
        None => Ok(PlacementProbabilities {
            method: OddsMethod::Scaled,
            probabilities: proportional_fitting::rough_probabilities(candidates),
        }),
    }
}

/// `None` if the search takes too long to tell.
pub fn has_consistent_fleet(candidates: &CandidatePlacements) -> Option<bool> {
    const MAX_STEPS: usize = 2_000_000;
    let mut found = false;
    let walked = enumerate::enumerate_layouts(candidates, 0, MAX_STEPS, |_| {
        found = true;
        ControlFlow::Break(())
    });
    (found || walked.is_continue()).then_some(found)
}
