//! A number of fleets, which on a large board is more than any built-in integer holds.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::ops::AddAssign;

const BASE: u64 = 1_000_000_000_000_000_000;

/// Digits of [`BASE`], lowest first. Thirty ships with 1,352 berths each have fewer than 10⁹⁴ fleets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FleetCount([u64; 6]);

impl From<u128> for FleetCount {
    fn from(mut count: u128) -> Self {
        Self(std::array::from_fn(|_| {
            let digit = count % u128::from(BASE);
            count /= u128::from(BASE);
            digit as u64
        }))
    }
}

impl AddAssign for FleetCount {
    fn add_assign(&mut self, other: Self) {
        let mut carry = 0;
        for (digit, other) in self.0.iter_mut().zip(other.0) {
            let sum = *digit + other + carry;
            carry = u64::from(sum >= BASE);
            *digit = sum - carry * BASE;
        }
    }
}

impl fmt::Display for FleetCount {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let highest = self.0.iter().rposition(|&digit| digit > 0).unwrap_or(0);
        write!(f, "{}", self.0[highest])?;
        self.0[..highest]
            .iter()
            .rev()
            .try_for_each(|digit| write!(f, "{digit:018}"))
    }
}
