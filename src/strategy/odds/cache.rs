//! A bounded cache of costly positions, which in practice are the openings. It never changes a result.

use super::{Impossible, Need, Shares};
use crate::rules::grid::Grid;
use crate::rules::intel::{Intel, Mark};
use crate::rules::options::Spacing;
use rustc_hash::FxHashMap;
use std::cmp::Ordering;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};

/// With fewer ships afloat, counting is about as quick as looking up.
const WORTH_KEEPING: usize = 5;
const BYTES_PER_GENERATION: usize = 12 << 20;

type Key = (Grid<Mark>, Vec<u8>, Spacing, Need);

/// When the young generation is full it becomes the old one, so what goes unused is dropped.
#[derive(Default)]
struct Cache {
    young: FxHashMap<Key, Shares>,
    old: FxHashMap<Key, Shares>,
    young_bytes: usize,
}

impl Cache {
    fn get(&mut self, key: &Key) -> Option<Shares> {
        if let Some((key, shares)) = self.old.remove_entry(key) {
            self.insert(key, shares);
        }
        self.young.get(key).cloned()
    }

    fn insert(&mut self, key: Key, shares: Shares) {
        if self.young_bytes > BYTES_PER_GENERATION {
            self.old = std::mem::take(&mut self.young);
            self.young_bytes = 0;
        }
        self.young_bytes += size_of::<(Key, Shares)>() + key.0.size().area() + size_of_val(&shares.shares[..]);
        self.young.insert(key, shares);
    }
}

fn cache() -> MutexGuard<'static, Cache> {
    static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);
    CACHE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Any fixed order will do to pick one of a position's mirror images.
pub fn order(a: &Intel, b: &Intel) -> Ordering {
    a.marks().iter().cmp(b.marks().iter())
}

pub fn remembered(
    intel: &Intel,
    need: Need,
    work_out: impl FnOnce() -> Result<Shares, Impossible>,
) -> Result<Shares, Impossible> {
    if intel.afloat().len() < WORTH_KEEPING {
        return work_out();
    }
    let key = (intel.marks().clone(), intel.afloat().to_vec(), intel.spacing(), need);
    if let Some(shares) = cache().get(&key) {
        return Ok(shares);
    }
    let shares = work_out()?;
    cache().insert(key, shares.clone());
    Ok(shares)
}
