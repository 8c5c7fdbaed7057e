//! Each square's chance of holding a ship, over all the fleets that fit the answers so far.
//!
//! The methods are tried in order, and each gives up after a fixed amount of work:
//!
//! 1. [`few_ships`] counts exactly when few ships are afloat, however roomy the board.
//! 2. [`sweep`] counts exactly when the board is small or crowded, however many the ships.
//! 3. [`sampler`] estimates from weighted random fleets.
//! 4. [`balance`] gives a rough estimate where no fleet could be drawn.

mod balance;
mod cache;
mod candidates;
mod few_ships;
mod last_three;
mod sampler;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;

use crate::rules::{
    berth::{Berth, Mirror},
    grid::Grid,
    intel::{Intel, Mark},
};
use candidates::Candidates;
use serde::{Deserialize, Serialize};
use std::ops::ControlFlow;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Basis {
    /// The number of fleets that fit, ships of equal length being interchangeable.
    Exact(u128),
    /// The number of fleets drawn. With none, the estimate is rough.
    Sampled(usize),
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

/// How many fleets there are, and how many of them use each of the [`Candidates`].
struct Count {
    fleets: u128,
    using: Vec<u128>,
}

impl Odds {
    pub fn of(intel: &Intel) -> Result<Odds, Impossible> {
        // Mirror images of a position are worked out as one, so they agree to the last bit and share a cache entry.
        let images = Mirror::all(intel.size()).map(|mirror| (intel.mirrored(mirror), mirror));
        let (image, mirror) = images.min_by(|(a, _), (b, _)| cache::order(a, b)).ok_or(Impossible)?;
        let candidates = Candidates::new(&image)?;
        let Shares { basis, shares } = cache::remembered(&image, || shares(&candidates))?;
        let berths = candidates.berths.iter().map(|berth| berth.mirrored(mirror.inverse()));
        Ok(Odds::new(intel, basis, berths.zip(shares).filter(|&(_, share)| share > 0.0).collect()))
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

    pub fn is_exact(&self) -> bool {
        matches!(self.basis, Basis::Exact(_))
    }

    /// The odds against a player who favours each berth by the given factor.
    pub fn weighted(&self, intel: &Intel, favour: impl Fn(Berth) -> f64) -> Odds {
        let mut berths: Vec<_> = self.berths.iter().map(|&(berth, share)| (berth, share * favour(berth))).collect();
        balance::balance(&mut berths, intel);
        Odds::new(intel, Basis::Sampled(0), berths)
    }

    /// These odds, but with a chance of `weight` that the ships afloat lie just so.
    pub fn blended(&self, intel: &Intel, fleet: &[Berth], weight: f64) -> Odds {
        let others = self.berths.iter().map(|&(berth, share)| (berth, share * (1.0 - weight)));
        Odds::new(intel, Basis::Sampled(0), others.chain(fleet.iter().map(|&berth| (berth, weight))).collect())
    }
}

fn shares(candidates: &Candidates) -> Result<Shares, Impossible> {
    if let Some(Count { fleets, using }) = few_ships::count(candidates).or_else(|| sweep::count(candidates)) {
        let shares = using.into_iter().map(|using| using as f64 / fleets as f64).collect();
        return if fleets == 0 { Err(Impossible) } else { Ok(Shares { basis: Basis::Exact(fleets), shares }) };
    }
    match sampler::sample(candidates) {
        Some(shares) => Ok(shares),
        None if any_fleet_fits(candidates) == Some(false) => Err(Impossible),
        None => Ok(Shares { basis: Basis::Sampled(0), shares: balance::rough_shares(candidates) }),
    }
}

/// Quicker than working out the odds, for most positions.
pub fn check_possible(intel: &Intel) -> Result<(), Impossible> {
    match any_fleet_fits(&Candidates::new(intel)?) {
        Some(true) => Ok(()),
        Some(false) => Err(Impossible),
        None => Odds::of(intel).map(drop),
    }
}

/// `None` if the search takes too long to tell.
fn any_fleet_fits(candidates: &Candidates) -> Option<bool> {
    const STEPS: usize = 2_000_000;
    let mut found = false;
    let walked = walk::walk(candidates, 0, STEPS, |_| {
        found = true;
        ControlFlow::Break(())
    });
    (found || walked.is_continue()).then_some(found)
}
