//! A random choice from a list, in proportion to weights.

use crate::rules::rng::SeededRng;
use rand::RngExt;

/// Picks the index of one of the weights, with a chance in proportion to that weight. `total_weight` is their sum.
///
/// `None` if no weight is above 0, or in the rare case that rounding leaves some of the total over. It always draws one
/// random number.
#[inline(always)]
pub fn choose_weighted_index(
    weights: impl Iterator<Item = f64>,
    total_weight: f64,
    rng: &mut SeededRng,
) -> Option<usize> {
    let mut remaining = rng.random::<f64>() * total_weight;
    for (index, weight) in weights.enumerate() {
        remaining -= weight;
        if remaining < 0.0 {
            return Some(index);
        }
    }
    None
}
