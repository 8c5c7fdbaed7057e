//! Each square's chance of holding a ship, over all the fleets that fit the answers so far.

mod cache;
mod candidates;
mod enumerate;
mod few_ships;
mod fleet_count;
mod last_three;
mod mcmc;
mod methods;
mod proportional_fitting;
mod sweep;
#[cfg(test)]
mod tests;

use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::{Placement, Symmetry};
use candidates::CandidatePlacements;
pub use fleet_count::FleetCount;
pub use mcmc::SamplePool;
pub use methods::OddsPurpose;
use methods::{CONVERGED_ERROR, CountBudget, FULL_BUDGET, compute_probabilities, count_exactly, has_consistent_fleet};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum OddsMethod {
    /// The number of fleets that fit, ships of equal length being interchangeable.
    Exact(FleetCount),
    /// The number of fleets looked at, and the largest standard error of any square's chance.
    Sampled { fleets: usize, error: f64 },
    /// Shares that have only been made to add up.
    Scaled,
}

/// How far odds can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum OddsPrecision {
    Exact,
    /// Within 0.02 on every square.
    Estimated,
    Rough,
}

impl OddsMethod {
    /// The largest standard error of any square's chance.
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
            Self::Sampled {
                error: ..=CONVERGED_ERROR,
                ..
            } => OddsPrecision::Estimated,
            Self::Sampled { .. } | Self::Scaled => OddsPrecision::Rough,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fleet fits these answers")]
pub struct NoConsistentFleetError;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub basis: OddsMethod,
    /// Each berth that a ship afloat may have, and the chance that one has it.
    pub berths: Vec<(Placement, f64)>,
    pub chance: Grid<f64>,
}

/// What a method found: a chance for each of the [`CandidatePlacements`].
#[derive(Clone)]
struct PlacementProbabilities {
    method: OddsMethod,
    probabilities: Vec<f64>,
}

impl Odds {
    /// The same position always gets the same odds.
    pub fn compute(intel: &Intel) -> Result<Odds, NoConsistentFleetError> {
        Self::compute_for(intel, OddsPurpose::Analysis)
    }

    pub fn compute_for(intel: &Intel, need: OddsPurpose) -> Result<Odds, NoConsistentFleetError> {
        let need = need.for_position(intel);
        Self::compute_with(intel, |image, candidates, mirror| {
            cache::get_or_compute(image, need, || {
                compute_probabilities(candidates, mirror, need, &mut SamplePool::default())
            })
        })
    }

    /// For the positions of one game, in order. An estimate builds on the one before it.
    pub fn compute_reusing_samples(intel: &Intel, trail: &mut SamplePool) -> Result<Odds, NoConsistentFleetError> {
        match OddsPurpose::Analysis.for_position(intel) {
            OddsPurpose::ExactCount => Self::compute(intel),
            need => Self::compute_with(intel, |_, candidates, mirror| {
                compute_probabilities(candidates, mirror, need, trail)
            }),
        }
    }

    /// A count with no estimate to fall back on, for checking estimates. A step of the sweep takes about 30 bytes.
    pub fn count_exactly(intel: &Intel, steps: usize) -> Option<Odds> {
        let count = |candidates: &CandidatePlacements| {
            count_exactly(
                candidates,
                CountBudget {
                    sweep_steps: steps,
                    ..FULL_BUDGET
                },
            )
        };
        Self::compute_with(intel, |_, candidates, _| {
            count(candidates).unwrap_or(Err(NoConsistentFleetError))
        })
        .ok()
    }

    /// Mirror images of a position are worked out as one, so they agree to the last bit and share a cache entry.
    fn compute_with(
        intel: &Intel,
        method: impl FnOnce(
            &Intel,
            &CandidatePlacements,
            Symmetry,
        ) -> Result<PlacementProbabilities, NoConsistentFleetError>,
    ) -> Result<Odds, NoConsistentFleetError> {
        let images = Symmetry::all(intel.size()).map(|mirror| (intel.transformed(mirror), mirror));
        let (image, mirror) = images
            .min_by(|(a, _), (b, _)| cache::compare_positions(a, b))
            .ok_or(NoConsistentFleetError)?;
        let candidates = CandidatePlacements::new(&image)?;
        let PlacementProbabilities {
            method: basis,
            probabilities: shares,
        } = method(&image, &candidates, mirror)?;
        let berths = candidates
            .placements
            .iter()
            .map(|berth| berth.transformed(mirror.inverse()));
        let berths = berths
            .zip(average_over_symmetries(shares, &candidates))
            .filter(|&(_, share)| share > 0.0);
        let Odds { basis, berths, chance } = Odds::new(intel, basis, berths.collect());
        // Even sums of the same shares may differ in the last bit.
        let symmetries = candidates::position_symmetries(intel);
        let first_alike = |at: Square| symmetries.iter().map(|mirror| mirror.apply(at)).min().unwrap_or(at);
        let even = |at| {
            if intel.marks()[at] == SquareMark::Unknown {
                chance[first_alike(at)]
            } else {
                chance[at]
            }
        };
        Ok(Odds {
            basis,
            berths,
            chance: Grid::from_fn(intel.size(), even),
        })
    }

    fn new(intel: &Intel, basis: OddsMethod, berths: Vec<(Placement, f64)>) -> Odds {
        let mut sum = Grid::filled(intel.size(), 0.0_f64);
        for &(berth, share) in &berths {
            berth.squares().for_each(|square| sum[square] += share);
        }
        let chance = Grid::from_fn(intel.size(), |square| match intel.marks()[square] {
            SquareMark::Hit | SquareMark::Sunk => 1.0,
            _ => sum[square].min(1.0),
        });
        Odds { basis, berths, chance }
    }

    pub fn precision(&self) -> OddsPrecision {
        self.basis.precision()
    }

    /// How far apart an estimate may put two squares whose chances are the same, if it is not rough.
    pub fn error_margin(&self) -> f64 {
        2.0 * self.basis.standard_error().min(CONVERGED_ERROR)
    }

    pub fn is_exact(&self) -> bool {
        self.precision() == OddsPrecision::Exact
    }

    /// The odds against a player who favours each berth by the given factor.
    pub fn reweighted(&self, intel: &Intel, favour: impl Fn(Placement) -> f64) -> Odds {
        let mut berths: Vec<_> = self
            .berths
            .iter()
            .map(|&(berth, share)| (berth, share * favour(berth)))
            .collect();
        proportional_fitting::normalize_probabilities(&mut berths, intel);
        Odds::new(intel, OddsMethod::Scaled, berths)
    }

    /// These odds, but with a chance of `weight` that the ships afloat lie just so.
    pub fn mixed_with_fleet(&self, intel: &Intel, fleet: &[Placement], weight: f64) -> Odds {
        let others = self
            .berths
            .iter()
            .map(|&(berth, share)| (berth, share * (1.0 - weight)));
        Odds::new(
            intel,
            OddsMethod::Scaled,
            others.chain(fleet.iter().map(|&berth| (berth, weight))).collect(),
        )
    }
}

/// Gives berths that are alike by symmetry their average share.
fn average_over_symmetries(shares: Vec<f64>, candidates: &CandidatePlacements) -> Vec<f64> {
    let CandidatePlacements {
        placements: berths,
        symmetries,
        ..
    } = candidates;
    if symmetries.len() == 1 {
        return shares;
    }
    let first_alike = |&berth: &Placement| {
        symmetries
            .iter()
            .map(|&mirror| berth.transformed(mirror))
            .min()
            .unwrap_or(berth)
    };
    let mut alike = FxHashMap::<Placement, (f64, f64)>::default();
    for (first, share) in berths.iter().map(first_alike).zip(shares) {
        let (sum, count) = alike.entry(first).or_default();
        (*sum, *count) = (*sum + share, *count + 1.0);
    }
    berths
        .iter()
        .map(|berth| alike[&first_alike(berth)])
        .map(|(sum, count)| sum / count)
        .collect()
}

/// Quicker than working out the odds, for most positions.
pub fn check_consistent(intel: &Intel) -> Result<(), NoConsistentFleetError> {
    match has_consistent_fleet(&CandidatePlacements::new(intel)?) {
        Some(true) => Ok(()),
        Some(false) => Err(NoConsistentFleetError),
        None => Odds::compute_for(intel, OddsPurpose::Aim).map(drop),
    }
}
