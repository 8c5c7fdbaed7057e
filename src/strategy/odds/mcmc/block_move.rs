//! The proposal of a block move, which lifts a few ships off the board and places them again.
//!
//! The lifted ships are the *block*. They are placed one at a time: first on the wounds that they left uncovered, and
//! then anywhere that is free. The [`sampler`](super::sampler) chooses the block, and accepts or rejects the result.

use super::bitboard::Bitboard;
use super::board::{MAX_COVERING_PLACEMENTS, SamplerBoard};
use super::weighted_choice::choose_weighted_index;
use crate::rules::rng::SeededRng;
use arrayvec::ArrayVec;

/// The most ships that one block move lifts.
pub const MAX_BLOCK_SIZE: usize = 6;
/// The most ways in which the ships of a block can cover one wound.
const MAX_WOUND_COVERS: usize = MAX_COVERING_PLACEMENTS * MAX_BLOCK_SIZE;

/// A list with one number for each ship of a block, which needs no allocation.
pub type ShipBlock = ArrayVec<usize, MAX_BLOCK_SIZE>;

/// How [`place_block`] makes its choices.
pub enum BlockMode<'a> {
    /// At random, to propose a new layout.
    Random(&'a mut SeededRng),
    /// So as to put each ship back where it was, to find the weight of the old layout.
    Replay,
}

/// A layout of the ships of a block.
pub struct PlacedBlock {
    /// The id of each ship's placement, in the order of the block.
    pub ids: ShipBlock,
    /// The inverse of the chance that random choices give this layout.
    pub weight: f64,
}

/// One way to cover a wound: a ship of the block, and a placement for it.
#[derive(Clone, Copy)]
struct WoundCover {
    /// The ship's index in the block.
    ship: usize,
    id: usize,
}

/// Places the ships that had the placements `old_ids`, clear of the `occupied` squares. `None` at a dead end, where a
/// wound cannot be covered or a ship has nowhere to go.
#[inline(always)]
pub fn place_block<const WORDS: usize>(
    board: &SamplerBoard<WORDS>,
    mut occupied: Bitboard<WORDS>,
    old_ids: &ShipBlock,
    mut mode: BlockMode,
) -> Option<PlacedBlock> {
    let mut ids = old_ids.clone();
    let mut weight = 1.0;
    let mut unplaced: ShipBlock = (0..old_ids.len()).collect();

    while let Some(wound_bit) = board.wounds.squares.without(occupied).first() {
        // The last ship has to cover all the wounds that are left.
        let must_cover = if unplaced.len() == 1 {
            board.wounds.squares.without(occupied)
        } else {
            Bitboard::EMPTY
        };
        let mut covers = ArrayVec::<WoundCover, MAX_WOUND_COVERS>::new();
        for &ship in &unplaced {
            for &id in board
                .wounds
                .placements_covering(wound_bit, board.group_of[old_ids[ship]])
            {
                if board.footprints[id].covers_and_avoids(must_cover, occupied) {
                    covers.push(WoundCover { ship, id });
                }
            }
        }

        let proposal_weight = |cover: &WoundCover| board.proposal_weights[cover.id];
        let total_proposal_weight: f64 = covers.iter().map(proposal_weight).sum();
        let chosen = match &mut mode {
            BlockMode::Random(rng) => {
                let weights = covers.iter().map(proposal_weight);
                covers[choose_weighted_index(weights, total_proposal_weight, rng)?]
            }
            BlockMode::Replay => *covers.iter().find(|cover| cover.id == old_ids[cover.ship])?,
        };

        weight *= total_proposal_weight / proposal_weight(&chosen);
        unplaced.retain(|ship| *ship != chosen.ship);
        ids[chosen.ship] = chosen.id;
        occupied = occupied | board.footprints[chosen.id];
    }

    for ship in unplaced {
        let free = board.free_placements(occupied, board.group_of[old_ids[ship]]);
        if let BlockMode::Random(rng) = &mut mode {
            ids[ship] = free.choose(rng)?;
        }
        weight *= f64::from(free.count);
        occupied = occupied | board.footprints[ids[ship]];
    }
    Some(PlacedBlock { ids, weight })
}
