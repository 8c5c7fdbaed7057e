//! Chooses the method that finds the odds, and how much work it may take.
//!
//! The methods are tried in order, and each gives up after a fixed amount of work:
//!
//! 1. [`few_ships`] counts exactly when few ships are afloat, however large the board.
//! 2. [`sweep`] counts exactly when the board is small or crowded, however many the ships.
//! 3. [`mcmc`](super::mcmc) estimates from random samples. If it is slow to converge, both counts are tried again with
//!    far more work, and then it is too.
//! 4. [`proportional_fitting`] gives a rough estimate where no fleet could be found.

use super::candidates::CandidatePlacements;
use super::mcmc::{SamplePool, StoppingRule};
use super::{
    NoConsistentFleetError, OddsMethod, PlacementProbabilities, enumerate, few_ships, proportional_fitting, sweep,
};
use crate::rules::intel::Intel;
use crate::rules::placement::Symmetry;
use std::ops::ControlFlow;

/// The standard error at which an estimate has converged. With this on the worst square, all are within 0.02.
pub const CONVERGED_ERROR: f64 = 0.006;
/// The standard error that is small enough to choose a shot by.
const AIMING_ERROR: f64 = 0.02;

/// The budget for the first try at counting, which takes about as long as an estimate.
const QUICK_BUDGET: CountBudget = CountBudget {
    enumeration_work: 12_000_000,
    sweep_steps: 50_000,
};
/// The budget for the last try at counting. The enumeration admits every position of the classic fleet on 12×10, apart
/// or not. The sweep may take 100 MB.
pub const FULL_BUDGET: CountBudget = CountBudget {
    enumeration_work: 700_000_000,
    sweep_steps: 3_000_000,
};
/// When the first try at sampling stops, unless the purpose allows it to stop sooner.
pub const DEFAULT_STOPPING_RULE: StoppingRule = StoppingRule {
    min_samples: 1024,
    target_error: CONVERGED_ERROR,
    max_work: 20_000_000,
};
/// The [`StoppingRule::max_work`] of the last try at sampling.
pub const FINAL_SAMPLING_WORK: usize = 200_000_000;

/// A fleet of up to this many ships is always counted exactly, on a board of up to [`MAX_AREA_ALWAYS_COUNTED`] squares.
const MAX_SHIPS_ALWAYS_COUNTED: usize = 5;
const MAX_AREA_ALWAYS_COUNTED: usize = 120;
/// With a larger fleet than this, a hint gets as much work as an analysis.
const MAX_SHIPS_FOR_QUICK_HINT: usize = 10;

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
    /// The purpose to use in place of this one, given the size of the board and of the whole fleet.
    pub fn for_position(self, intel: &Intel) -> Self {
        let ship_count = intel.lengths_afloat().len() + intel.sunk_ships().len();
        if ship_count <= MAX_SHIPS_ALWAYS_COUNTED && intel.size().area() <= MAX_AREA_ALWAYS_COUNTED {
            Self::ExactCount
        } else if self == Self::Hint && ship_count > MAX_SHIPS_FOR_QUICK_HINT {
            Self::Analysis
        } else {
            self
        }
    }

    /// When the first try at sampling stops.
    fn stopping_rule(self) -> StoppingRule {
        match self {
            Self::Aim => StoppingRule {
                min_samples: 512,
                target_error: AIMING_ERROR,
                ..DEFAULT_STOPPING_RULE
            },
            Self::Hint => StoppingRule {
                max_work: DEFAULT_STOPPING_RULE.max_work / 6,
                ..DEFAULT_STOPPING_RULE
            },
            Self::Analysis | Self::ExactCount => DEFAULT_STOPPING_RULE,
        }
    }

    /// The largest standard error with which the first try at sampling is accepted.
    fn acceptable_error(self) -> f64 {
        match self {
            Self::Aim | Self::Hint => AIMING_ERROR,
            Self::Analysis | Self::ExactCount => CONVERGED_ERROR,
        }
    }
}

/// The work that each exact method may take.
#[derive(Clone, Copy)]
pub struct CountBudget {
    /// The limit for [`few_ships`], in sites visited.
    pub enumeration_work: usize,
    /// The limit for [`sweep`], in transitions between its states.
    pub sweep_steps: usize,
}

/// Tries both exact methods. `None` if each would take more than its budget.
pub(super) fn count_exactly(
    candidates: &CandidatePlacements,
    budget: CountBudget,
) -> Option<Result<PlacementProbabilities, NoConsistentFleetError>> {
    few_ships::count_fleets(candidates, budget.enumeration_work)
        .or_else(|| sweep::count_fleets(candidates, budget.sweep_steps))
}

/// Tries the methods in order, and returns the first result that is good enough for the purpose.
///
/// The candidates are those of the real position after `symmetry` has been applied to it.
pub(super) fn compute_probabilities(
    candidates: &CandidatePlacements,
    symmetry: Symmetry,
    purpose: OddsPurpose,
    sample_pool: &mut SamplePool,
) -> Result<PlacementProbabilities, NoConsistentFleetError> {
    if purpose != OddsPurpose::ExactCount {
        if let Some(counted) = count_exactly(candidates, QUICK_BUDGET) {
            return counted;
        }

        let first_estimate = sample_pool.estimate(candidates, symmetry, purpose.stopping_rule());
        if let Some(estimate) = first_estimate
            && estimate.method.standard_error() <= purpose.acceptable_error()
        {
            return Ok(estimate);
        }
    }

    if let Some(counted) = count_exactly(candidates, FULL_BUDGET) {
        return counted;
    }

    let final_stopping_rule = StoppingRule {
        max_work: FINAL_SAMPLING_WORK,
        ..purpose.stopping_rule()
    };
    let final_estimate = sample_pool.estimate(candidates, symmetry, final_stopping_rule);
    if let Some(estimate) = final_estimate {
        return Ok(estimate);
    }

    // Sampling found no fleet to start from. Either there is none, or the board is very tight.
    if has_consistent_fleet(candidates) == Some(false) {
        return Err(NoConsistentFleetError);
    }
    Ok(PlacementProbabilities {
        method: OddsMethod::Scaled,
        probabilities: proportional_fitting::rough_probabilities(candidates),
    })
}

/// Whether any fleet could have given the answers. `None` if the search takes too long to tell.
pub fn has_consistent_fleet(candidates: &CandidatePlacements) -> Option<bool> {
    const MAX_STEPS: usize = 2_000_000;
    let ships_to_omit = 0;
    let mut is_found = false;
    let search = enumerate::enumerate_layouts(candidates, ships_to_omit, MAX_STEPS, |_| {
        is_found = true;
        ControlFlow::Break(())
    });

    let ran_out_of_steps = search.is_break() && !is_found;
    if ran_out_of_steps { None } else { Some(is_found) }
}
