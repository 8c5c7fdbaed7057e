//! The swap move, for sparse boards, which may change the lengths of the ships that lie on some wounds.
//!
//! A long line of wounds may suit just one ship of thirty, and lifting ships at random would seldom find it. So this
//! move lifts the ships on the wounds, and covers the wounds again with placements of any lengths. It then makes the
//! fleet whole. An unwounded ship is called in for each placement that no lifted ship has the length for, and each
//! lifted ship that is left over goes to a random place.

use super::bitboard::Bitboard;
use super::board::{SamplerBoard, ShipList};
use super::weighted_choice::choose_weighted;
use crate::rules::rng::SeededRng;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

/// Room for the ways to cover one wound, which is enough that the list seldom has to grow.
const USUAL_COVER_COUNT: usize = 64;

/// Tries a swap move on the ships that cover any of `wounds`. Returns the new fleet, or `None` if the move is rejected.
///
/// `occupied` is the squares under the footprints of `fleet`.
pub fn try_swap_move<const WORDS: usize>(
    board: &SamplerBoard<WORDS>,
    fleet: &[usize],
    occupied: Bitboard<WORDS>,
    wounds: Bitboard<WORDS>,
    rng: &mut SeededRng,
) -> Option<ShipList> {
    let mut lifted: ShipList = (0..fleet.len())
        .filter(|&ship| board.covers_any_of(fleet[ship], wounds))
        .collect();
    lifted.shuffle(rng);
    let old_ids: ShipList = lifted.iter().map(|&ship| fleet[ship]).collect();
    let old_squares = board.occupied_by(&old_ids);
    let occupied_by_others = occupied ^ old_squares;

    // Any ship may take part, except those on other wounds.
    let mut available_by_group: ShipList = board.candidates.groups.iter().map(|_| 0).collect();
    for &id in fleet {
        if !board.covers_a_wound(id) || board.covers_any_of(id, wounds) {
            available_by_group[board.group_of[id]] += 1;
        }
    }

    let mode = CoverMode::Random(rng);
    let new = cover_wounds(board, occupied_by_others, available_by_group.clone(), mode)?;
    // Every new placement must cover one of `wounds`, or the move that undoes this one would not lift it.
    if new.ids == old_ids || !new.ids.iter().all(|&id| board.covers_any_of(id, wounds)) {
        return None;
    }

    let mut proposal = SwapProposal {
        board,
        fleet: fleet.iter().copied().collect(),
        occupied_by_others,
        reversal_ratio: 1.0,
    };
    for &id in &new.ids {
        let has_right_length = |&ship: &usize| board.group_of[fleet[ship]] == board.group_of[id];
        let ship = match lifted.iter().position(has_right_length) {
            Some(index) => lifted.remove(index),
            None => proposal.call_in_unwounded_ship(id, rng)?,
        };
        proposal.fleet[ship] = id;
    }

    // A ship that is left over keeps clear of the old layout too, or the move could not be undone.
    let both_layouts = old_squares | board.occupied_by(&new.ids);
    for ship in lifted {
        let id = rng.random_range(board.ids_of_same_length(fleet[ship]));
        if board.footprints[id].intersects(proposal.occupied_by_others | both_layouts) {
            return None;
        }
        proposal.place_leftover_ship(ship, id);
    }

    let mode = CoverMode::Replay(&old_ids);
    let old = cover_wounds(board, proposal.occupied_by_others, available_by_group, mode)?;
    let is_accepted = rng.random::<f64>() * old.weight < new.weight * proposal.reversal_ratio;
    if is_accepted { Some(proposal.fleet) } else { None }
}

/// The fleet that a swap move proposes, while it is being made whole.
struct SwapProposal<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The id of each ship's placement. A lifted ship has its old one until it is given another.
    fleet: ShipList,
    /// The squares under the unwounded ships, and under the ships on wounds that the move leaves alone.
    occupied_by_others: Bitboard<WORDS>,
    /// The chance of the random choices that would undo the swaps so far, over the chance of those that made them.
    reversal_ratio: f64,
}

impl<const WORDS: usize> SwapProposal<'_, WORDS> {
    /// The unwounded ships that have the same length as the placement `id`.
    #[inline]
    fn unwounded_ships_like(&self, id: usize) -> ShipList {
        let board = self.board;
        let mut ships = ShipList::new();
        for (ship, &ship_id) in self.fleet.iter().enumerate() {
            if board.group_of[ship_id] == board.group_of[id] && !board.covers_a_wound(ship_id) {
                ships.push(ship);
            }
        }
        ships
    }

    /// Lifts a random unwounded ship of the length that the placement `id` needs, and returns that ship. `None` if
    /// there is no such ship.
    #[inline]
    fn call_in_unwounded_ship(&mut self, id: usize, rng: &mut SeededRng) -> Option<usize> {
        let board = self.board;
        let ships = self.unwounded_ships_like(id);
        let ship = *ships.choose(rng)?;
        self.occupied_by_others = self.occupied_by_others ^ board.footprints[self.fleet[ship]];

        // This picked one of those ships. Undoing it would have to pick the ship's old placement out of them all.
        self.reversal_ratio *= ships.len() as f64 / board.ids_of_same_length(id).len() as f64;
        Some(ship)
    }

    /// Gives a lifted ship the placement `id`, which is free and was picked at random from all those of its length.
    #[inline]
    fn place_leftover_ship(&mut self, ship: usize, id: usize) {
        let board = self.board;
        self.fleet[ship] = id;
        self.occupied_by_others = self.occupied_by_others | board.footprints[id];

        // Undoing this would have to pick the ship out of the unwounded ones of its length.
        let placement_count = board.ids_of_same_length(id).len();
        self.reversal_ratio *= placement_count as f64 / self.unwounded_ships_like(id).len() as f64;
    }
}

/// How [`cover_wounds`] makes its choices.
enum CoverMode<'a> {
    /// At random, to propose a new layout.
    Random(&'a mut SeededRng),
    /// So as to choose the placements with these ids, to find the weight of the old layout.
    Replay(&'a [usize]),
}

/// Placements that together cover some wounds.
struct CoveringLayout {
    ids: ShipList,
    /// The inverse of the chance that random choices give this layout.
    weight: f64,
}

/// A placement that could cover the next wound.
#[derive(Clone, Copy)]
struct WeightedCover {
    id: usize,
    /// How readily it is chosen: its own proposal weight, times the number of ships that could take it.
    proposal_weight: f64,
}

/// Chooses placements, clear of `occupied`, that cover all the wounds outside it. `None` at a dead end, where a wound
/// cannot be covered.
///
/// `available_by_group` says how many placements of each length group may be used.
fn cover_wounds<const WORDS: usize>(
    board: &SamplerBoard<WORDS>,
    mut occupied: Bitboard<WORDS>,
    mut available_by_group: ShipList,
    mut mode: CoverMode,
) -> Option<CoveringLayout> {
    let mut ids = ShipList::new();
    let mut weight = 1.0;
    let mut covers = Vec::with_capacity(USUAL_COVER_COUNT);

    while let Some(wound_bit) = board.wounds.without(occupied).first() {
        covers.clear();
        for (group, &available_count) in available_by_group.iter().enumerate() {
            if available_count == 0 {
                continue;
            }
            for &id in board.placements_covering(wound_bit, group) {
                if !board.footprints[id].intersects(occupied) {
                    let proposal_weight = board.proposal_weights[id] * available_count as f64;
                    covers.push(WeightedCover { id, proposal_weight });
                }
            }
        }

        let weight_of = |cover: &WeightedCover| cover.proposal_weight;
        let total_proposal_weight: f64 = covers.iter().map(weight_of).sum();
        let chosen = match &mut mode {
            CoverMode::Random(rng) => *choose_weighted(&covers, weight_of, total_proposal_weight, rng)?,
            CoverMode::Replay(old_ids) => *covers.iter().find(|cover| old_ids.contains(&cover.id))?,
        };

        weight *= total_proposal_weight / chosen.proposal_weight;
        available_by_group[board.group_of[chosen.id]] -= 1;
        occupied = occupied | board.footprints[chosen.id];
        ids.push(chosen.id);
    }
    Some(CoveringLayout { ids, weight })
}
