//! How a chance is rounded and worded, wherever a hint or the odds are shown.

use crate::strategy::odds::OddsPrecision;

/// A chance of this or more is a certainty but for rounding.
const MIN_CERTAIN_CHANCE: f64 = 0.999_999;

/// A chance as a whole number of per cent. Only an impossibility gives 0, and only a certainty gives 100.
pub fn rounded_percent(chance: f64) -> u8 {
    if chance <= 0.0 {
        0
    } else if chance >= MIN_CERTAIN_CHANCE {
        100
    } else {
        (chance * 100.0).round().clamp(1.0, 99.0) as u8
    }
}

/// The English words that must go with any display of odds, to say what they assume and how exact they are.
pub fn precision_caveat(precision: OddsPrecision) -> &'static str {
    match precision {
        OddsPrecision::Exact => "against a random fleet",
        OddsPrecision::Estimated => "estimated, against a random fleet",
        OddsPrecision::Rough => "roughly estimated, against a random fleet",
    }
}
