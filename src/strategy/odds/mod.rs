//! Each square's chance of holding a ship, over all the fleets that fit the answers so far.

mod balance;
mod cache;
mod candidates;
mod chain;
mod few_ships;
mod fleet_count;
mod last_three;
mod methods;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use crate::rules::berth::{Berth, Mirror};
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, Mark};
use candidates::Candidates;
pub use chain::Trail;
pub use fleet_count::FleetCount;
pub use methods::Need;
use methods::{LONG, Patience, SETTLED, any_fleet_fits, count, shares};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Basis {
    /// The number of fleets that fit, ships of equal length being interchangeable.
    Exact(FleetCount),
    /// The number of fleets looked at, and the largest standard error of any square's chance.
    Sampled { fleets: usize, error: f64 },
    /// Shares that have only been made to add up.
    Scaled,
}

/// How far odds can be trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Precision {
    Exact,
    /// Within 0.02 on every square.
    Estimated,
    Rough,
}

impl Basis {
    /// The largest standard error of any square's chance.
    pub fn error(self) -> f64 {
        match self {
            Self::Exact(_) => 0.0,
            Self::Sampled { error, .. } => error,
            Self::Scaled => 1.0,
        }
    }

    pub fn precision(self) -> Precision {
        match self {
            Self::Exact(_) => Precision::Exact,
            Self::Sampled { error: ..=SETTLED, .. } => Precision::Estimated,
            Self::Sampled { .. } | Self::Scaled => Precision::Rough,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no fleet fits these answers")]
pub struct Impossible;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Odds {
    pub basis: Basis,
    /// Each berth that a ship afloat may have, and the chance that one has it.
    pub berths: Vec<(Berth, f64)>,
    pub chance: Grid<f64>,
}

/// What a method found: a chance for each of the [`Candidates`].
#[derive(Clone)]
struct Shares {
    basis: Basis,
    shares: Vec<f64>,
}

impl Odds {
    /// The same position always gets the same odds.
    pub fn of(intel: &Intel) -> Result<Odds, Impossible> {
        Self::for_need(intel, Need::Advice)
    }

    pub fn for_need(intel: &Intel, need: Need) -> Result<Odds, Impossible> {
        let need = need.on(intel);
        Self::by(intel, |image, candidates, mirror| {
            cache::remembered(image, need, || shares(candidates, mirror, need, &mut Trail::default()))
        })
    }

    /// For the positions of one game, in order. An estimate builds on the one before it.
    pub fn following(intel: &Intel, trail: &mut Trail) -> Result<Odds, Impossible> {
        match Need::Advice.on(intel) {
            Need::Count => Self::of(intel),
            need => Self::by(intel, |_, candidates, mirror| shares(candidates, mirror, need, trail)),
        }
    }

    /// A count with no estimate to fall back on, for checking estimates. A step of the sweep takes about 30 bytes.
    pub fn counted(intel: &Intel, steps: usize) -> Option<Odds> {
        let count = |candidates: &Candidates| count(candidates, Patience { sweeping: steps, ..LONG });
        Self::by(intel, |_, candidates, _| count(candidates).unwrap_or(Err(Impossible))).ok()
    }

    /// Mirror images of a position are worked out as one, so they agree to the last bit and share a cache entry.
    fn by(
        intel: &Intel,
        method: impl FnOnce(&Intel, &Candidates, Mirror) -> Result<Shares, Impossible>,
    ) -> Result<Odds, Impossible> {
        let images = Mirror::all(intel.size()).map(|mirror| (intel.mirrored(mirror), mirror));
        let (image, mirror) = images.min_by(|(a, _), (b, _)| cache::order(a, b)).ok_or(Impossible)?;
        let candidates = Candidates::new(&image)?;
        let Shares { basis, shares } = method(&image, &candidates, mirror)?;
        let berths = candidates.berths.iter().map(|berth| berth.mirrored(mirror.inverse()));
        let berths = berths.zip(evened(shares, &candidates)).filter(|&(_, share)| share > 0.0);
        let Odds { basis, berths, chance } = Odds::new(intel, basis, berths.collect());
        // Even sums of the same shares may differ in the last bit.
        let symmetries = candidates::symmetries(intel);
        let first_alike = |at: Square| symmetries.iter().map(|mirror| mirror.apply(at)).min().unwrap_or(at);
        let even = |at| if intel.marks()[at] == Mark::Unknown { chance[first_alike(at)] } else { chance[at] };
        Ok(Odds { basis, berths, chance: Grid::from_fn(intel.size(), even) })
    }

    fn new(intel: &Intel, basis: Basis, berths: Vec<(Berth, f64)>) -> Odds {
        let mut sum = Grid::filled(intel.size(), 0.0_f64);
        for &(berth, share) in &berths {
            berth.squares().for_each(|square| sum[square] += share);
        }
        let chance = Grid::from_fn(intel.size(), |square| match intel.marks()[square] {
            Mark::Hit | Mark::Sunk => 1.0,
            _ => sum[square].min(1.0),
        });
        Odds { basis, berths, chance }
    }

    pub fn precision(&self) -> Precision {
        self.basis.precision()
    }

    /// How far apart an estimate may put two squares whose chances are the same, if it is not rough.
    pub fn leeway(&self) -> f64 {
        2.0 * self.basis.error().min(SETTLED)
    }

    pub fn is_exact(&self) -> bool {
        self.precision() == Precision::Exact
    }

    /// The odds against a player who favours each berth by the given factor.
    pub fn weighted(&self, intel: &Intel, favour: impl Fn(Berth) -> f64) -> Odds {
        let mut berths: Vec<_> = self.berths.iter().map(|&(berth, share)| (berth, share * favour(berth))).collect();
        balance::balance(&mut berths, intel);
        Odds::new(intel, Basis::Scaled, berths)
    }

    /// These odds, but with a chance of `weight` that the ships afloat lie just so.
    pub fn blended(&self, intel: &Intel, fleet: &[Berth], weight: f64) -> Odds {
        let others = self.berths.iter().map(|&(berth, share)| (berth, share * (1.0 - weight)));
        Odds::new(intel, Basis::Scaled, others.chain(fleet.iter().map(|&berth| (berth, weight))).collect())
    }
}

/// Gives berths that are alike by symmetry their average share.
fn evened(shares: Vec<f64>, candidates: &Candidates) -> Vec<f64> {
    let Candidates { berths, symmetries, .. } = candidates;
    if symmetries.len() == 1 {
        return shares;
    }
    let first_alike = |&berth: &Berth| symmetries.iter().map(|&mirror| berth.mirrored(mirror)).min().unwrap_or(berth);
    let mut alike = FxHashMap::<Berth, (f64, f64)>::default();
    for (first, share) in berths.iter().map(first_alike).zip(shares) {
        let (sum, count) = alike.entry(first).or_default();
        (*sum, *count) = (*sum + share, *count + 1.0);
    }
    berths.iter().map(|berth| alike[&first_alike(berth)]).map(|(sum, count)| sum / count).collect()
}

/// Quicker than working out the odds, for most positions.
pub fn check_possible(intel: &Intel) -> Result<(), Impossible> {
    match any_fleet_fits(&Candidates::new(intel)?) {
        Some(true) => Ok(()),
        Some(false) => Err(Impossible),
        None => Odds::for_need(intel, Need::Aim).map(drop),
    }
}
