//! A bounded cache of the results for costly positions, which in practice are the openings.
//!
//! It is shared by the whole program. It never changes a result, since the same position always gets the same one.

use super::{NoConsistentFleetError, OddsPurpose, PlacementProbabilities};
use crate::rules::grid::Grid;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use rustc_hash::FxHashMap;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// A position with fewer ships afloat is not cached, since counting it is about as quick as looking it up.
const MIN_SHIPS_TO_CACHE: usize = 5;
/// The size at which the young generation is full. The whole cache takes about twice this.
const BYTES_PER_GENERATION: usize = 12 * 1024 * 1024;

/// All that a cached result depends on.
#[derive(PartialEq, Eq, Hash)]
struct OddsCacheKey {
    marks: Grid<SquareMark>,
    lengths_afloat: Vec<u8>,
    spacing: ShipSpacing,
    purpose: OddsPurpose,
}

/// A cache with two generations. When the young one is full it replaces the old one, so what goes unused is dropped.
#[derive(Default)]
struct OddsCache {
    /// The entries that were added or used since the generations last changed.
    young: FxHashMap<OddsCacheKey, PlacementProbabilities>,
    old: FxHashMap<OddsCacheKey, PlacementProbabilities>,
    /// Roughly how much memory `young` takes.
    young_bytes: usize,
}

impl OddsCache {
    /// Looks up an entry, and moves it to the young generation if it was in the old one.
    fn get(&mut self, key: &OddsCacheKey) -> Option<PlacementProbabilities> {
        let old_entry = self.old.remove_entry(key);
        if let Some((key, result)) = old_entry {
            self.insert(key, result);
        }
        self.young.get(key).cloned()
    }

    fn insert(&mut self, key: OddsCacheKey, result: PlacementProbabilities) {
        if self.young_bytes > BYTES_PER_GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }

        let entry_bytes = size_of::<(OddsCacheKey, PlacementProbabilities)>();
        let mark_bytes = key.marks.size().area();
        let probability_bytes = size_of_val(result.probabilities.as_slice());
        self.young_bytes += entry_bytes + mark_bytes + probability_bytes;
        self.young.insert(key, result);
    }
}

fn lock_cache() -> MutexGuard<'static, OddsCache> {
    static CACHE: LazyLock<Mutex<OddsCache>> = LazyLock::new(Mutex::default);
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The cached result for this position and purpose, or else the result of `compute`, which is then cached.
pub fn get_or_compute(
    intel: &Intel,
    purpose: OddsPurpose,
    compute: impl FnOnce() -> Result<PlacementProbabilities, NoConsistentFleetError>,
) -> Result<PlacementProbabilities, NoConsistentFleetError> {
    if intel.lengths_afloat().len() < MIN_SHIPS_TO_CACHE {
        return compute();
    }

    let key = OddsCacheKey {
        marks: intel.marks().clone(),
        lengths_afloat: intel.lengths_afloat().to_vec(),
        spacing: intel.spacing(),
        purpose,
    };
    let cached = lock_cache().get(&key);
    if let Some(result) = cached {
        return Ok(result);
    }

    // The lock is not held while computing, so that other threads need not wait.
    let result = compute()?;
    lock_cache().insert(key, result.clone());
    Ok(result)
}
