//! The odds: each square's chance of holding a ship.
//!
//! A fleet is *consistent* if it could have given all the answers so far. Every consistent fleet is taken to be equally
//! likely, so a square's chance is the share of them that have a ship on it.
//!
//! [`Odds::compute`] first lists the placements that the marks allow, in [`candidates`]. One of the [`methods`] then
//! finds each placement's probability, and those are added up by square.

mod cache;
mod candidates;
mod enumerate;
mod few_ships;
mod fleet_count;
mod last_three;
mod mcmc;
mod methods;
mod proportional_fitting;
mod simd_counts;
mod sites;
mod sweep;
mod symmetry;
#[cfg(test)]
mod tests;

use crate::rules::grid::Grid;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use candidates::CandidatePlacements;
pub use fleet_count::FleetCount;
pub use mcmc::SamplePool;
pub use methods::OddsPurpose;
use methods::{CONVERGED_ERROR, CountBudget, FULL_BUDGET};
use serde::{Deserialize, Serialize};
use symmetry::CanonicalPosition;

/// How a set of odds was found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum OddsMethod {
    /// The consistent fleets were counted, and there are this many. Swapping two ships of the same length does not make
    /// another fleet.
    Exact(FleetCount),
    /// The odds were estimated from a random sample of the consistent fleets.
    Sampled {
        /// How many fleets the sample has.
        fleets: usize,
        /// The largest standard error of any square's chance.
        error: f64,
    },
    /// The probabilities were only scaled until they add up as they must.
    Scaled,
}

/// How far odds can be trusted, best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum OddsPrecision {
    Exact,
    /// Every square's chance is within 0.02 of the truth.
    Estimated,
    /// A square's chance may be further out than that.
    Rough,
}

impl OddsMethod {
    /// The largest standard error of any square's chance. It is 1 if nothing is known of the error.
    pub fn standard_error(self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Sampled { error, .. } => error,
            Self::Scaled => 1.0,
        }
    }

    pub fn precision(self) -> OddsPrecision {
        match self {
            Self::Exact(_) => OddsPrecision::Exact,
            Self::Sampled { error, .. } if error <= CONVERGED_ERROR => OddsPrecision::Estimated,
            Self::Sampled { .. } | Self::Scaled => OddsPrecision::Rough,
        }
    }
}

/// The error for a position whose answers no legal fleet could have given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fleet fits these answers")]
pub struct NoConsistentFleetError;

/// Where the ships afloat are likely to be in one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    /// How these odds were found.
    pub method: OddsMethod,
    /// Each placement that a ship afloat may have, and the probability that one has it.
    pub placements: Vec<(Placement, f64)>,
    /// Each square's chance of holding a ship, from 0 to 1. It is 1 on every square that has been hit.
    pub chance: Grid<f64>,
}

/// The result of one of the [`methods`].
#[derive(Clone)]
struct PlacementProbabilities {
    method: OddsMethod,
    /// For each of [`CandidatePlacements::placements`], the probability that some ship has it.
    probabilities: Vec<f64>,
}

impl Odds {
    /// Computes odds that are good enough for a player to study. The same position always gets the same odds.
    pub fn compute(intel: &Intel) -> Result<Odds, NoConsistentFleetError> {
        Self::compute_for(intel, OddsPurpose::Analysis)
    }

    /// Computes the odds with as much work as the purpose is worth, or takes them from the cache.
    pub fn compute_for(intel: &Intel, purpose: OddsPurpose) -> Result<Odds, NoConsistentFleetError> {
        let purpose = purpose.for_position(intel);
        Self::compute_with(intel, |position, candidates| {
            cache::get_or_compute(&position.intel, purpose, || {
                let mut sample_pool = SamplePool::for_one_position();
                methods::compute_probabilities(candidates, position.symmetry, purpose, &mut sample_pool)
            })
        })
    }

    /// Like [`Self::compute`], for the positions of one game in order. Each estimate reuses the samples that those
    /// before it left in `sample_pool`.
    pub fn compute_reusing_samples(
        intel: &Intel,
        sample_pool: &mut SamplePool,
    ) -> Result<Odds, NoConsistentFleetError> {
        let purpose = OddsPurpose::Analysis.for_position(intel);
        if purpose == OddsPurpose::ExactCount {
            // A count has no use for samples, and may be in the cache.
            return Self::compute(intel);
        }
        Self::compute_with(intel, |position, candidates| {
            methods::compute_probabilities(candidates, position.symmetry, purpose, sample_pool)
        })
    }

    /// Computes exact odds with no estimate to fall back on, for checking estimates. `None` if that is too much work,
    /// or if no fleet is consistent.
    ///
    /// `sweep_steps` limits the [`sweep`], which takes about 30 bytes for each step.
    pub fn count_exactly(intel: &Intel, sweep_steps: usize) -> Option<Odds> {
        let budget = CountBudget {
            sweep_steps,
            ..FULL_BUDGET
        };
        let odds = Self::compute_with(intel, |_, candidates| {
            methods::count_exactly(candidates, budget).unwrap_or(Err(NoConsistentFleetError))
        });
        odds.ok()
    }

    /// Calls `find_probabilities` on the canonical form of the position, and turns its result back into odds for the
    /// real position.
    fn compute_with(
        intel: &Intel,
        find_probabilities: impl FnOnce(
            &CanonicalPosition,
            &CandidatePlacements,
        ) -> Result<PlacementProbabilities, NoConsistentFleetError>,
    ) -> Result<Odds, NoConsistentFleetError> {
        let position = CanonicalPosition::new(intel).ok_or(NoConsistentFleetError)?;
        let candidates = CandidatePlacements::new(&position.intel)?;
        let PlacementProbabilities { method, probabilities } = find_probabilities(&position, &candidates)?;
        let probabilities =
            symmetry::average_over_symmetries(probabilities, &candidates.placements, &candidates.symmetries);

        let to_real_position = position.symmetry.inverse();
        let mut placements = Vec::new();
        for (placement, probability) in candidates.placements.iter().zip(probabilities) {
            if probability > 0.0 {
                placements.push((placement.transformed(to_real_position), probability));
            }
        }

        let mut odds = Odds::new(intel, method, placements);
        odds.chance = symmetry::equalize_symmetric_squares(&odds.chance, intel);
        Ok(odds)
    }

    /// Adds up the placements' probabilities on each square.
    fn new(intel: &Intel, method: OddsMethod, placements: Vec<(Placement, f64)>) -> Odds {
        let mut sums = Grid::filled(intel.size(), 0.0_f64);
        for &(placement, probability) in &placements {
            for square in placement.squares() {
                sums[square] += probability;
            }
        }

        let chance = Grid::from_fn(intel.size(), |square| match intel.marks()[square] {
            SquareMark::Hit | SquareMark::Sunk => 1.0,
            SquareMark::Unknown | SquareMark::Miss | SquareMark::Empty => sums[square].min(1.0),
        });
        Odds {
            method,
            placements,
            chance,
        }
    }

    pub fn precision(&self) -> OddsPrecision {
        self.method.precision()
    }

    /// How far apart an estimate may put two squares whose chances are the same, if it is not rough.
    pub fn error_margin(&self) -> f64 {
        2.0 * self.method.standard_error().min(CONVERGED_ERROR)
    }

    pub fn is_exact(&self) -> bool {
        self.precision() == OddsPrecision::Exact
    }

    /// The odds against a player who favours each placement by the factor that `factor_of` gives for it.
    pub fn reweighted(&self, intel: &Intel, factor_of: impl Fn(Placement) -> f64) -> Odds {
        let mut placements = self.placements.clone();
        for (placement, probability) in &mut placements {
            *probability *= factor_of(*placement);
        }
        proportional_fitting::normalize_probabilities(&mut placements, intel);
        Odds::new(intel, OddsMethod::Scaled, placements)
    }

    /// The odds if the ships afloat are just `fleet` with a chance of `fleet_chance`, and otherwise follow these odds.
    ///
    /// The placements of `fleet` are appended to [`Self::placements`], which may then list a placement more than once.
    pub fn mixed_with_fleet(&self, intel: &Intel, fleet: &[Placement], fleet_chance: f64) -> Odds {
        let mut placements = Vec::with_capacity(self.placements.len() + fleet.len());
        for &(placement, probability) in &self.placements {
            placements.push((placement, probability * (1.0 - fleet_chance)));
        }
        for &placement in fleet {
            placements.push((placement, fleet_chance));
        }
        Odds::new(intel, OddsMethod::Scaled, placements)
    }
}

/// Checks that some fleet could have given the answers. For most positions this is quicker than computing the odds.
pub fn check_consistent(intel: &Intel) -> Result<(), NoConsistentFleetError> {
    let candidates = CandidatePlacements::new(intel)?;
    match methods::has_consistent_fleet(&candidates) {
        Some(true) => Ok(()),
        Some(false) => Err(NoConsistentFleetError),
        None => {
            // The search gave up, but the other methods may still tell.
            Odds::compute_for(intel, OddsPurpose::Aim)?;
            Ok(())
        }
    }
}
