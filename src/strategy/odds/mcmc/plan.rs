//! Decides how a chain divides its work between moves at the wounds and counting the unwounded ships.
//!
//! Counting an unwounded ship visits the whole board, so it costs far more than counting a wounded one. Its figures
//! also converge first. Any plan gives the right mean, and the standard error is measured whichever is used.

use super::board::SamplerBoard;

/// A board with more squares than this is large.
const MAX_AREA_OF_SMALL_BOARD: usize = 256;
/// How many moves each step makes at the wounds, for each run of them.
const MOVES_PER_WOUND_RUN: usize = 2;
/// On a sparse board, one in this many moves at the wounds is a block move, and the rest are swap moves.
const WOUND_MOVES_PER_BLOCK_MOVE: usize = 6;
/// The moves at the wounds that a whole game on a large board adds to each step.
const EXTRA_WOUND_MOVES: usize = 2;

/// What a [`SamplePool`](super::SamplePool) is kept for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum PoolLifetime {
    OnePosition,
    /// Every position of a game. A sample is counted again in each position that it is consistent with.
    #[default]
    WholeGame,
}

/// Which unwounded ships of a sample are counted.
///
/// With room to spare, ships of one length are left much the same placements. So they can take turns to stand for all.
#[derive(Clone, Copy)]
pub enum ShipsCounted {
    All,
    /// One of each length that has many placements for each of its ships, and all of any other length.
    OneOfEachRoomyLength,
    OneOfEachLength,
}

/// In which of a chain's samples the unwounded ships are counted, and which of them.
#[derive(Clone, Copy)]
struct CountingSchedule {
    ships: ShipsCounted,
    /// They are counted in each of this many first samples.
    first_samples: usize,
    /// After those, they are counted in one sample of every so many.
    interval: usize,
}

impl CountingSchedule {
    const FULL: Self = Self {
        ships: ShipsCounted::All,
        first_samples: 0,
        interval: 1,
    };
    const SPARSE: Self = Self {
        ships: ShipsCounted::OneOfEachLength,
        first_samples: 96,
        interval: 5,
    };
    const THIN_SPARSE: Self = Self {
        ships: ShipsCounted::OneOfEachLength,
        first_samples: 64,
        interval: 13,
    };
    /// For a board that is neither sparse nor dense.
    const THIN_MEDIUM: Self = Self {
        ships: ShipsCounted::OneOfEachRoomyLength,
        first_samples: 256,
        interval: 7,
    };
}

/// How long the chains run between two checks of the error.
#[derive(Clone, Copy)]
pub enum RoundLength {
    /// A quarter as long as they have run already.
    Quarter,
    /// Half as long as the error says that they still need, so that they stop soon after they have converged.
    FittedToError,
}

impl RoundLength {
    /// The factor for the error that the chains aim at. Longer rounds run past their target, and so end with a smaller
    /// error. Fitted rounds aim lower to match that.
    pub fn target_error_factor(self) -> f64 {
        match self {
            Self::Quarter => 1.0,
            Self::FittedToError => 0.95,
        }
    }

    /// The steps of the next round. `error_ratio` is the error over its target, if the error has been measured.
    pub fn steps(self, steps_so_far: usize, error_ratio: Option<f64>) -> usize {
        match (self, error_ratio) {
            (Self::FittedToError, Some(ratio)) => {
                // The error falls as the square root of the steps.
                let steps_needed = steps_so_far as f64 * (ratio * ratio - 1.0);
                (steps_needed as usize / 2).clamp(steps_so_far / 16, steps_so_far / 2)
            }
            (Self::FittedToError, None) | (Self::Quarter, _) => steps_so_far / 4,
        }
    }
}

/// How each chain works on one position.
#[derive(Clone, Copy)]
pub struct ChainPlan {
    /// How many moves each step makes at the wounds.
    pub wound_moves: usize,
    /// One in this many moves at the wounds is a block move, and the rest are swap moves.
    pub wound_moves_per_block_move: usize,
    pub round_length: RoundLength,
    /// The schedule for samples that stand for one step each.
    early_counting: CountingSchedule,
    /// The schedule for samples that stand for several steps. A chain takes those only if it is slow to converge, and
    /// takes few of them, so counting them too thinly would keep the error from ever falling far enough.
    late_counting: CountingSchedule,
}

impl ChainPlan {
    pub fn new<const WORDS: usize>(board: &SamplerBoard<WORDS>, lifetime: PoolLifetime) -> Self {
        let usual = Self::usual(board);
        let is_large = board.candidates.size.area() > MAX_AREA_OF_SMALL_BOARD;
        if lifetime == PoolLifetime::OnePosition || !is_large || board.is_dense() {
            return usual;
        }

        // Samples are costly to count on a large board, and a game counts each many times. So it takes fewer, with
        // more moves between them, and counts the unwounded ships more thinly.
        let early_counting = if board.is_sparse() {
            CountingSchedule::THIN_SPARSE
        } else {
            CountingSchedule::THIN_MEDIUM
        };
        let extra_wound_moves = if usual.wound_moves == 0 { 0 } else { EXTRA_WOUND_MOVES };
        Self {
            wound_moves: usual.wound_moves + extra_wound_moves,
            wound_moves_per_block_move: if board.is_sparse() {
                2 * WOUND_MOVES_PER_BLOCK_MOVE
            } else {
                WOUND_MOVES_PER_BLOCK_MOVE
            },
            round_length: RoundLength::FittedToError,
            early_counting,
            late_counting: usual.late_counting,
        }
    }

    fn usual<const WORDS: usize>(board: &SamplerBoard<WORDS>) -> Self {
        let counting = if board.is_sparse() {
            CountingSchedule::SPARSE
        } else {
            CountingSchedule::FULL
        };
        Self {
            wound_moves: MOVES_PER_WOUND_RUN * board.wounds.run_count,
            wound_moves_per_block_move: if board.is_sparse() {
                WOUND_MOVES_PER_BLOCK_MOVE
            } else {
                1
            },
            round_length: RoundLength::Quarter,
            early_counting: counting,
            late_counting: counting,
        }
    }

    /// Which unwounded ships are counted in the chain's sample that has this index and weight. `None` if none are.
    #[inline(always)]
    pub fn ships_counted(&self, sample_index: usize, weight: usize) -> Option<ShipsCounted> {
        let schedule = if weight == 1 {
            self.early_counting
        } else {
            self.late_counting
        };
        let is_counted = sample_index < schedule.first_samples || sample_index.is_multiple_of(schedule.interval);
        is_counted.then_some(schedule.ships)
    }
}
