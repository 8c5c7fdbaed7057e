//! Sixteen counts that are added and multiplied side by side.
//!
//! The compiler turns the loop over them into vector instructions. Every function is `#[inline(always)]`, so that it is
//! compiled with the instruction set of its caller, which is chosen at run time.

/// How many counts a [`SimdCounts`] holds.
pub const LANES: usize = 16;

/// One count in each of [`LANES`] lanes. Its arithmetic wraps, so a sum may pass below zero on its way to a result.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct SimdCounts(pub [u32; LANES]);

impl SimdCounts {
    pub const ZERO: SimdCounts = SimdCounts([0; LANES]);

    /// 1 in each of the first `count` lanes, and 0 in the rest.
    #[inline(always)]
    pub fn ones_in_first_lanes(count: usize) -> SimdCounts {
        SimdCounts(std::array::from_fn(|lane| u32::from(lane < count)))
    }

    /// Combines each lane with the same lane of `other`.
    #[inline(always)]
    fn zip_with(mut self, other: SimdCounts, combine: impl Fn(u32, u32) -> u32) -> SimdCounts {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }

    #[inline(always)]
    pub fn plus(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_add)
    }

    #[inline(always)]
    pub fn minus(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_sub)
    }

    #[inline(always)]
    pub fn times(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, u32::wrapping_mul)
    }

    /// For counts that are all 0 or 1: gives 1 in the lanes where this has 1 and `other` has 0.
    #[inline(always)]
    pub fn and_not(self, other: SimdCounts) -> SimdCounts {
        self.zip_with(other, |own, other| own & !other)
    }

    #[inline(always)]
    pub fn sum_of_lanes(self) -> u64 {
        self.0.into_iter().map(u64::from).sum()
    }
}
