//! The methods are tried in order, and each gives up after a fixed amount of work:
//!
//! 1. [`few_ships`] counts exactly when few ships are afloat, however roomy the board.
//! 2. [`sweep`] counts exactly when the board is small or crowded, however many the ships.
//! 3. [`chain`](super::chain) estimates from wandering fleets. If they are slow to agree, a far longer sweep is tried.
//! 4. [`balance`] gives a rough estimate where no fleet could be found.

use super::candidates::Candidates;
use super::chain::{Goal, Trail};
use super::{Basis, Impossible, Shares, balance, few_ships, sweep, walk};
use crate::rules::berth::Mirror;
use crate::rules::intel::Intel;
use std::ops::ControlFlow;

/// What the odds are wanted for, which sets how much work they are worth.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Need {
    /// Choosing a shot. Squares whose order a small error could change are about as good as each other.
    Aim,
    /// Figures for a player who is waiting. With a fleet of the usual size, a rough one now beats a true one later.
    Hint,
    /// Figures for a player to study.
    Advice,
    /// An exact count if one can be had at all.
    Count,
}

impl Need {
    pub fn on(self, intel: &Intel) -> Self {
        match (self, intel.afloat().len() + intel.wrecks().len()) {
            // A small fleet on a small board is always counted.
            (_, ..=5) if intel.size().area() <= 120 => Self::Count,
            (Self::Hint, 11..) => Self::Advice,
            _ => self,
        }
    }

    /// What the chains try for first, and the error that will do when they stop.
    fn goal(self) -> (Goal, f64) {
        match self {
            Self::Aim => (Goal { least_fleets: 512, error: FIT_TO_AIM_BY, ..USUAL_GOAL }, FIT_TO_AIM_BY),
            Self::Hint => (Goal { work: USUAL_GOAL.work / 6, ..USUAL_GOAL }, FIT_TO_AIM_BY),
            Self::Advice | Self::Count => (USUAL_GOAL, SETTLED),
        }
    }
}

/// The work that each exact method may take.
#[derive(Clone, Copy)]
pub struct Patience {
    pub listing: usize,
    pub sweeping: usize,
}

/// About as long as an estimate takes.
const BRIEF: Patience = Patience { listing: 12_000_000, sweeping: 50_000 };
/// The listing admits every position of the classic fleet on 12×10, apart or not. The sweep may take 100 MB.
pub const LONG: Patience = Patience { listing: 700_000_000, sweeping: 3_000_000 };
pub const USUAL_GOAL: Goal = Goal { least_fleets: 1024, error: SETTLED, work: 20_000_000 };
pub const LAST_WANDER: usize = 200_000_000;
/// With this standard error on the worst square, all are within 0.02.
pub const SETTLED: f64 = 0.006;
const FIT_TO_AIM_BY: f64 = 0.02;

pub(super) fn count(candidates: &Candidates, patience: Patience) -> Option<Result<Shares, Impossible>> {
    few_ships::count(candidates, patience.listing).or_else(|| sweep::count(candidates, patience.sweeping))
}

pub(super) fn shares(
    candidates: &Candidates,
    mirror: Mirror,
    need: Need,
    trail: &mut Trail,
) -> Result<Shares, Impossible> {
    let (goal, error_allowed) = need.goal();
    if need != Need::Count {
        if let Some(counted) = count(candidates, BRIEF) {
            return counted;
        }
        let estimate = trail.estimate(candidates, mirror, goal);
        if let Some(settled) = estimate.filter(|estimate| estimate.basis.error() <= error_allowed) {
            return Ok(settled);
        }
    }
    if let Some(counted) = count(candidates, LONG) {
        return counted;
    }
    match trail.estimate(candidates, mirror, Goal { work: LAST_WANDER, ..goal }) {
        Some(estimate) => Ok(estimate),
        None if any_fleet_fits(candidates) == Some(false) => Err(Impossible),
        None => Ok(Shares { basis: Basis::Scaled, shares: balance::rough_shares(candidates) }),
    }
}

/// `None` if the search takes too long to tell.
pub fn any_fleet_fits(candidates: &Candidates) -> Option<bool> {
    const STEPS: usize = 2_000_000;
    let mut found = false;
    let walked = walk::walk(candidates, 0, STEPS, |_| {
        found = true;
        ControlFlow::Break(())
    });
    (found || walked.is_continue()).then_some(found)
}
