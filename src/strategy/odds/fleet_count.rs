//! A big integer for the number of fleets, which on a large board is more than any built-in integer holds.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::AddAssign;

/// The base of a [`FleetCount`]'s digits. It is 10¹⁸, so each digit prints as 18 decimal ones.
const BASE: u64 = 1_000_000_000_000_000_000;
/// Six digits are enough: thirty ships with 1,352 placements each have fewer than 10⁹⁴ fleets.
const DIGIT_COUNT: usize = 6;

/// A number of fleets, which can be added to and printed. It is stored as digits in base 10¹⁸, lowest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetCount([u64; DIGIT_COUNT]);

impl From<u128> for FleetCount {
    fn from(mut count: u128) -> Self {
        let mut digits = [0; DIGIT_COUNT];
        for digit in &mut digits {
            *digit = (count % u128::from(BASE)) as u64;
            count /= u128::from(BASE);
        }
        Self(digits)
    }
}

impl AddAssign for FleetCount {
    fn add_assign(&mut self, other: Self) {
        let mut carry = 0;
        for (digit, other_digit) in self.0.iter_mut().zip(other.0) {
            let sum = *digit + other_digit + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
    }
}

impl fmt::Display for FleetCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Only the highest digit is written without its leading zeros.
        let highest = self.0.iter().rposition(|&digit| digit > 0).unwrap_or(0);
        write!(f, "{}", self.0[highest])?;
        for digit in self.0[..highest].iter().rev() {
            write!(f, "{digit:018}")?;
        }
        Ok(())
    }
}
