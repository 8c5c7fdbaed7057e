//! A bounded cache of costly positions, which in practice are the openings. It never changes a result.

use super::{NoConsistentFleetError, OddsPurpose, PlacementProbabilities};
use crate::rules::grid::Grid;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// With fewer ships afloat, counting is about as quick as looking up.
const MIN_SHIPS_TO_CACHE: usize = 5;
const BYTES_PER_GENERATION: usize = 12 << 20;

type OddsCacheKey = (Grid<SquareMark>, Vec<u8>, ShipSpacing, OddsPurpose);

/// When the young generation is full it becomes the old one, so what goes unused is dropped.
#[derive(Default)]
struct OddsCache {
    young: FxHashMap<OddsCacheKey, PlacementProbabilities>,
    old: FxHashMap<OddsCacheKey, PlacementProbabilities>,
    young_bytes: usize,
}

impl OddsCache {
    fn get(&mut self, key: &OddsCacheKey) -> Option<PlacementProbabilities> {
        if let Some((key, shares)) = self.old.remove_entry(key) {
            self.insert(key, shares);
        }
        self.young.get(key).cloned()
    }

    fn insert(&mut self, key: OddsCacheKey, shares: PlacementProbabilities) {
        if self.young_bytes > BYTES_PER_GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += size_of::<(OddsCacheKey, PlacementProbabilities)>()
            + key.0.size().area()
            + size_of_val(&shares.probabilities[..]);
        self.young.insert(key, shares);
    }
}

fn lock_cache() -> MutexGuard<'static, OddsCache> {
    static CACHE: LazyLock<Mutex<OddsCache>> = LazyLock::new(Mutex::default);
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Any fixed order will do to pick one of a position's mirror images.
pub fn compare_positions(a: &Intel, b: &Intel) -> Ordering {
    a.marks().iter().cmp(b.marks().iter())
}

pub fn get_or_compute(
    intel: &Intel,
    need: OddsPurpose,
    work_out: impl FnOnce() -> Result<PlacementProbabilities, NoConsistentFleetError>,
) -> Result<PlacementProbabilities, NoConsistentFleetError> {
    if intel.lengths_afloat().len() < MIN_SHIPS_TO_CACHE {
        return work_out();
    }
    let key = (
        intel.marks().clone(),
        intel.lengths_afloat().to_vec(),
        intel.spacing(),
        need,
    );
    if let Some(shares) = lock_cache().get(&key) {
        return Ok(shares);
    }
    let shares = work_out()?;
    lock_cache().insert(key, shares.clone());
    Ok(shares)
}
