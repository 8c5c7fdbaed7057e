//! A random choice from a list, in proportion to weights.

use crate::rules::rng::SeededRng;
use rand::RngExt;

/// Picks one of the choices, with a chance in proportion to its weight. `total_weight` is the sum of the weights.
///
/// `None` if there are no choices, or in the rare case that rounding leaves some of the total over. It always draws one
/// random number.
#[inline]
pub fn choose_weighted<'a, Choice>(
    choices: &'a [Choice],
    weight_of: impl Fn(&Choice) -> f64,
    total_weight: f64,
    rng: &mut SeededRng,
) -> Option<&'a Choice> {
    let mut remaining = rng.random::<f64>() * total_weight;
    for choice in choices {
        remaining -= weight_of(choice);
        if remaining < 0.0 {
            return Some(choice);
        }
    }
    None
}
