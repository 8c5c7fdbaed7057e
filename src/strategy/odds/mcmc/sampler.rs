//! Changes one consistent fleet at random, so that in the long run it is each consistent fleet equally often.
//!
//! The simplest move gives one ship another placement, while the rest stay where they are. That alone cannot pass a
//! wound from one ship to another, and on a dense board it can seldom move anything. So there are two more moves: the
//! [`block_move`](super::block_move) and the [`swap_move`](super::swap_move).
//!
//! Those two follow the Metropolis-Hastings rule. They propose some layouts more often than others, so each layout has
//! a *weight*, the inverse of its chance of being proposed. The new layout is accepted with a chance of its weight over
//! that of the old one, which cancels the bias.

use super::bitboard::Bitboard;
use super::block_move::{BlockMode, MAX_BLOCK_SIZE, ShipBlock, place_block};
use super::board::SamplerBoard;
use super::plan::ChainPlan;
use super::ship_set::ShipSet;
use super::swap_move::SwapMover;
use crate::rules::grid::Square;
use crate::rules::rng::SeededRng;
use crate::rules::square_set::Footprint;
use crate::strategy::odds::candidates::PlacementId;
use multiversion::multiversion;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

/// How many random placements an unwounded ship tries in one step, before it stays where it is.
const PLACEMENTS_TRIED: usize = 3;
/// One in this many moves at the wounds takes only a random half of the linked wounds.
const WOUND_MOVES_PER_SUBSET: usize = 3;
/// On a dense board, each step makes one block move of neighbours for this many ships.
const SHIPS_PER_NEIGHBOUR_MOVE: usize = 3;
/// The fewest ships that a block move at a wound lifts, if as many are afloat.
const MIN_WOUND_BLOCK_SIZE: usize = 2;
/// The most ships that a block move at a wound lifts. It is at most [`MAX_BLOCK_SIZE`].
const MAX_WOUND_BLOCK_SIZE: usize = 5;

/// A consistent fleet, with the moves that turn it into another.
pub struct Sampler<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    plan: ChainPlan,
    /// The id of each ship's placement, in the order of the length groups. No move changes a ship's length.
    pub fleet: Vec<PlacementId>,
    /// The squares under the footprints of `fleet`. Every move that changes `fleet` keeps this up to date.
    occupied: Bitboard<WORDS>,
    /// The ships of `fleet` that cover a wound. It is kept up to date in the same way.
    wounded_ships: ShipSet,
    swap_mover: SwapMover<'a, WORDS>,
    rng: SeededRng,
    /// A count that stands in for the time taken. Each move adds a figure that is roughly in proportion to its cost.
    pub work_done: usize,
}

/// Takes this many steps of the chain.
///
/// The attribute compiles this once for each set of vector instructions, and picks the processor's widest at run time.
/// Only code that is inlined here gains from that, so each move is `#[inline(always)]`.
#[multiversion(targets(
    "x86_64+avx512f+avx512vl+avx512vpopcntdq+bmi1+bmi2+popcnt",
    "x86_64+avx2+bmi1+bmi2+popcnt"
))]
pub fn take_steps<const WORDS: usize>(sampler: &mut Sampler<WORDS>, steps: usize) {
    for _ in 0..steps {
        sampler.step();
    }
}

impl<'a, const WORDS: usize> Sampler<'a, WORDS> {
    pub fn new(board: &'a SamplerBoard<'a, WORDS>, plan: ChainPlan, fleet: Vec<PlacementId>, rng: SeededRng) -> Self {
        Self {
            board,
            plan,
            occupied: board.occupied_by(&fleet),
            wounded_ships: board.wounded_ships(&fleet),
            swap_mover: SwapMover::new(board),
            fleet,
            rng,
            work_done: 0,
        }
    }

    /// Takes one step of the chain, which gives every ship a chance to move.
    #[inline(always)]
    fn step(&mut self) {
        let ship_count = self.fleet.len();
        let is_dense = self.board.is_dense();

        for ship in 0..ship_count {
            if is_dense || self.wounded_ships.contains(ship) {
                self.move_to_free_placement(ship);
            } else {
                self.try_random_placement(ship);
            }
        }

        let moves_per_block_move = self.plan.wound_moves_per_block_move;
        for _ in 0..self.plan.wound_moves {
            let is_swap_move = moves_per_block_move > 1 && self.random_below(moves_per_block_move) > 0;
            if is_swap_move {
                self.swap_ships_at_wound();
            } else {
                self.resample_around_wound();
            }
        }

        if is_dense {
            for _ in 0..ship_count.div_ceil(SHIPS_PER_NEIGHBOUR_MOVE) {
                self.resample_neighbours();
            }
        }
    }

    /// The id of a ship's placement.
    #[inline(always)]
    fn id_of(&self, ship: usize) -> usize {
        usize::from(self.fleet[ship])
    }

    /// A random number below `limit`. It is uneven by a few parts in a million at most, and never needs a second draw.
    #[inline(always)]
    fn random_below(&mut self, limit: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Moves an unwounded ship to the first of a few random placements that is free. Where most are free, this is far
    /// quicker than finding all of them.
    #[inline(always)]
    fn try_random_placement(&mut self, ship: usize) {
        let board = self.board;
        let old_id = self.id_of(ship);
        let ids = board.ids_of_same_length(old_id);
        let occupied_by_others = self.occupied ^ board.footprints[old_id];

        for _ in 0..PLACEMENTS_TRIED {
            let new_id = ids.start + self.random_below(ids.len());
            if !occupied_by_others.intersects(board.footprints[new_id]) {
                self.fleet[ship] = new_id as PlacementId;
                self.occupied = occupied_by_others | board.footprints[new_id];
                break;
            }
        }
        self.work_done += 2;
    }

    /// Moves a ship to a random one of all the placements that it could have, which include its present one.
    #[inline(always)]
    fn move_to_free_placement(&mut self, ship: usize) {
        let board = self.board;
        let old_id = self.id_of(ship);
        let group = board.group_of[old_id];
        let occupied_by_others = self.occupied ^ board.footprints[old_id];

        let chosen = if board.covers_a_wound(old_id) {
            let choices = board.free_placements_on_same_wounds(old_id, occupied_by_others);
            choices.choose(&mut self.rng).copied().map(usize::from)
        } else {
            board.free_placements(occupied_by_others, group).choose(&mut self.rng)
        };
        let new_id = chosen.unwrap_or(old_id);

        self.fleet[ship] = new_id as PlacementId;
        self.occupied = occupied_by_others | board.footprints[new_id];
        self.work_done += 4 + board.work_per_bitboard;
    }

    /// Picks a random wound, and returns the wounds that are linked to it, or now and then a random half of them.
    #[inline(always)]
    fn choose_linked_wounds(&mut self) -> Bitboard<WORDS> {
        let board = self.board;
        let wound = self.random_below(board.wounds.linked.len());
        let linked = &board.wounds.linked[wound];

        // Where wounds are thick, the ships on all of them could seldom be placed again.
        let takes_subset = self.random_below(WOUND_MOVES_PER_SUBSET) == 0;
        if !takes_subset {
            return linked.squares;
        }

        let mut subset = Bitboard::EMPTY;
        for &bit in &linked.bits {
            let is_taken: bool = self.rng.random();
            if is_taken {
                subset.insert(bit);
            }
        }
        subset
    }

    /// Tries a swap move on the ships at a few linked wounds.
    #[inline(always)]
    fn swap_ships_at_wound(&mut self) {
        let wounds = self.choose_linked_wounds();
        let mover = &mut self.swap_mover;
        let accepted = mover.try_move(&self.fleet, self.wounded_ships, self.occupied, wounds, &mut self.rng);
        if let Some(new_fleet) = accepted {
            self.fleet.copy_from_slice(new_fleet.ids);
            self.wounded_ships = new_fleet.wounded_ships;
            self.occupied = new_fleet.occupied;
        }
        self.work_done += 20 + 4 * self.board.work_per_bitboard;
    }

    /// Tries a block move on the ships at a few linked wounds, and on others picked at random. So another ship may take
    /// over a wound, and wounds may pass from one ship to several.
    #[inline(always)]
    fn resample_around_wound(&mut self) {
        let board = self.board;
        let ship_count = self.fleet.len();
        let wounds = self.choose_linked_wounds();

        // The more wounds there are, the larger the block may be.
        let size_choices = (wounds.count() as usize).clamp(1, MAX_WOUND_BLOCK_SIZE - MIN_WOUND_BLOCK_SIZE + 1);
        let block_size = ship_count.min(MIN_WOUND_BLOCK_SIZE + self.random_below(size_choices));

        let mut lifted = ShipBlock::new();
        for ship in self.wounded_ships.iter() {
            if board.footprints[self.id_of(ship)].intersects(wounds) {
                if lifted.len() == block_size {
                    return;
                }
                lifted.push(ship);
            }
        }
        if lifted.is_empty() {
            return;
        }
        while lifted.len() < block_size {
            let ship = self.random_below(ship_count);
            if !lifted.contains(&ship) {
                lifted.push(ship);
            }
        }

        // The ships on those wounds are sure to be lifted, and each of the others had to be picked by chance.
        let chance_of_lifting = |ids: &[usize]| {
            let on_wounds_count = ids
                .iter()
                .filter(|&&id| board.footprints[id].intersects(wounds))
                .count();
            let mut chance = 1.0;
            for picked_count in on_wounds_count..block_size {
                chance *= (block_size - picked_count) as f64 / (ship_count - picked_count) as f64;
            }
            chance
        };
        self.resample_block(lifted, chance_of_lifting);
    }

    /// Tries a block move on the ships that reach into a small random patch of the board.
    #[inline(always)]
    fn resample_neighbours(&mut self) {
        let board = self.board;
        let patch = self.random_patch();
        let reaches_patch = |id: usize| board.footprints[id].intersects(patch);
        self.work_done += 8;

        let mut lifted = ShipBlock::new();
        for (ship, &id) in self.fleet.iter().enumerate() {
            if reaches_patch(usize::from(id)) {
                if lifted.len() == MAX_BLOCK_SIZE {
                    return;
                }
                lifted.push(ship);
            }
        }
        if lifted.len() < 2 {
            return;
        }

        // They must all reach into the patch afterwards too, or the move could not be undone.
        let chance_of_lifting = |ids: &[usize]| {
            let would_be_lifted = ids.iter().all(|&id| reaches_patch(id));
            if would_be_lifted { 1.0 } else { 0.0 }
        };
        self.resample_block(lifted, chance_of_lifting);
    }

    /// A random rectangle of the padded board, from two to four squares on each side.
    fn random_patch(&mut self) -> Bitboard<WORDS> {
        let size = self.board.candidates.padded_size;
        let extra_cols: u8 = self.rng.random_range(1..=3);
        let first_col = self.rng.random_range(0..size.cols - extra_cols);
        let extra_rows: u8 = self.rng.random_range(1..=3);
        let first_row = self.rng.random_range(0..size.rows - extra_rows);

        let rectangle = Footprint {
            first: Square::new(first_col, first_row),
            last: Square::new(first_col + extra_cols, first_row + extra_rows),
        };
        Bitboard::from_footprint(rectangle, size)
    }

    /// Proposes new placements for the `lifted` ships, and accepts or rejects them.
    ///
    /// `chance_of_lifting` is given placements for those ships. It returns the chance, up to a constant factor, that
    /// the caller would have lifted the same ships from there.
    #[inline(always)]
    fn resample_block(&mut self, mut lifted: ShipBlock, chance_of_lifting: impl Fn(&[usize]) -> f64) {
        let board = self.board;
        // The longest ships come first, and those of one length are in random order.
        lifted.shuffle(&mut self.rng);
        lifted.sort_by_key(|&ship| board.group_of[self.id_of(ship)]);
        let mut old_ids = ShipBlock::new();
        for &ship in &lifted {
            old_ids.push(self.id_of(ship));
        }
        let occupied_by_others = self.occupied ^ board.occupied_by(&old_ids);
        self.work_done += old_ids.len() * (10 + 2 * board.work_per_bitboard);

        let proposal = place_block(board, occupied_by_others, &old_ids, BlockMode::Random(&mut self.rng));
        let Some(new) = proposal else {
            return;
        };
        let new_weight = new.weight * chance_of_lifting(&new.ids);
        if new_weight == 0.0 || new.ids == old_ids {
            return;
        }

        let replayed = place_block(board, occupied_by_others, &old_ids, BlockMode::Replay);
        let old_weight = replayed.map_or(f64::INFINITY, |old| old.weight) * chance_of_lifting(&old_ids);
        let is_accepted = new_weight >= old_weight || self.rng.random::<f64>() * old_weight < new_weight;
        if is_accepted {
            for (&ship, &id) in lifted.iter().zip(&new.ids) {
                self.fleet[ship] = id as PlacementId;
            }
            self.wounded_ships = board.wounded_ships(&self.fleet);
            self.occupied = occupied_by_others | board.occupied_by(&new.ids);
        }
    }
}
