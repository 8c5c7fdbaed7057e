//! The swap move, for sparse boards, which may change the lengths of the ships that lie on some wounds.
//!
//! A long line of wounds may suit just one ship of thirty, and lifting ships at random would seldom find it. So this
//! move lifts the ships on the wounds, and covers the wounds again with placements of any lengths. It then makes the
//! fleet whole. An unwounded ship is called in for each placement that no lifted ship has the length for, and each
//! lifted ship that is left over goes to a random place.

use super::bitboard::Bitboard;
use super::board::{MAX_COVERING_PLACEMENTS, SamplerBoard};
use super::ship_set::ShipSet;
use super::weighted_choice::choose_weighted_index;
use super::wound_tables::WoundCovers;
use crate::rules::options::MAX_SHIPS;
use crate::rules::rng::SeededRng;
use crate::strategy::odds::candidates::PlacementId;
use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::SliceRandom;

/// A list with at most one number for each ship, which needs no allocation.
type ShipList = ArrayVec<usize, MAX_SHIPS>;
/// For each length group, how many of its ships may take part in a move.
type ShipsAvailable = [u8; MAX_SHIPS];

/// The fleet after a swap move has been accepted.
pub struct SwappedFleet<'a, const WORDS: usize> {
    pub ids: &'a [PlacementId],
    pub wounded_ships: ShipSet,
    /// The squares under the footprints of `ids`.
    pub occupied: Bitboard<WORDS>,
}

/// Makes one chain's swap moves. It keeps its lists from move to move only to save allocating them.
pub struct SwapMover<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The id of each ship's placement in the fleet that is proposed.
    proposed_ids: Vec<PlacementId>,
    /// Room for a weight for each of the placements that cover one wound.
    cover_weights: Vec<f64>,
}

impl<'a, const WORDS: usize> SwapMover<'a, WORDS> {
    pub fn new(board: &'a SamplerBoard<'a, WORDS>) -> Self {
        Self {
            board,
            proposed_ids: vec![0; board.candidates.ship_count()],
            cover_weights: vec![0.0; MAX_COVERING_PLACEMENTS * board.candidates.groups.len()],
        }
    }

    /// Tries a swap move on the ships that cover any of `wounds`. `None` if the move is rejected.
    ///
    /// `wounded_ships` are all those of `fleet` that cover a wound, and `occupied` is the squares under its footprints.
    #[inline(always)]
    pub fn try_move(
        &mut self,
        fleet: &[PlacementId],
        wounded_ships: ShipSet,
        occupied: Bitboard<WORDS>,
        wounds: Bitboard<WORDS>,
        rng: &mut SeededRng,
    ) -> Option<SwappedFleet<'_, WORDS>> {
        let board = self.board;
        let id_of = |ship: usize| usize::from(fleet[ship]);

        // Any ship may take part, except those on other wounds.
        let mut lifted = ShipList::new();
        let mut on_other_wounds = ShipSet::default();
        for ship in wounded_ships.iter() {
            let is_on_other_wounds = !board.footprints[id_of(ship)].intersects(wounds);
            on_other_wounds.insert_if(ship, is_on_other_wounds);
            lifted.push(ship);
            lifted.truncate(lifted.len() - usize::from(is_on_other_wounds));
        }
        let mut available: ShipsAvailable = [0; MAX_SHIPS];
        for (count, ships) in available.iter_mut().zip(&board.ships_by_group) {
            *count = ships.without(on_other_wounds).len() as u8;
        }

        lifted.shuffle(rng);
        let mut old_ids = ShipList::new();
        for &ship in &lifted {
            old_ids.push(id_of(ship));
        }
        let old_squares = board.occupied_by(&old_ids);
        let occupied_by_others = occupied ^ old_squares;

        let mut new_ids = ShipList::new();
        let new_weight = self.cover_wounds(occupied_by_others, available, CoverMode::Random(rng, &mut new_ids))?;
        if new_ids.iter().eq(&old_ids) {
            return None;
        }
        // Every new placement must cover one of `wounds`, or the move that undoes this one would not lift it.
        for &id in &new_ids {
            if !board.footprints[id].intersects(wounds) {
                return None;
            }
        }

        self.proposed_ids.copy_from_slice(fleet);
        let mut proposal = SwapProposal {
            board,
            wounded_ships,
            occupied_by_others,
            reversal_ratio: 1.0,
        };
        for &id in &new_ids {
            let same_length = board.ships_by_group[board.group_of[id]];
            let ship = match lifted.iter().position(|&ship| same_length.contains(ship)) {
                Some(index) => lifted.remove(index),
                None => proposal.call_in_unwounded_ship(fleet, id, rng)?,
            };
            self.proposed_ids[ship] = id as PlacementId;
        }

        // A ship that is left over keeps clear of the old layout too, or the move could not be undone.
        let new_squares = board.occupied_by(&new_ids);
        for &ship in &lifted {
            let id = rng.random_range(board.ids_of_same_length(id_of(ship)));
            if board.footprints[id].intersects(proposal.occupied_by_others | old_squares | new_squares) {
                return None;
            }
            proposal.place_leftover_ship(ship, id);
            self.proposed_ids[ship] = id as PlacementId;
        }

        let old_weight = self.cover_wounds(proposal.occupied_by_others, available, CoverMode::Replay(&old_ids))?;
        let is_accepted = rng.random::<f64>() * old_weight < new_weight * proposal.reversal_ratio;
        if !is_accepted {
            return None;
        }
        Some(SwappedFleet {
            ids: &self.proposed_ids,
            wounded_ships: proposal.wounded_ships,
            occupied: proposal.occupied_by_others | new_squares,
        })
    }

    /// Chooses placements, clear of `occupied`, that cover all the wounds outside it. Returns the inverse of the chance
    /// that random choices give those placements, or `None` at a dead end, where a wound cannot be covered.
    #[inline(always)]
    fn cover_wounds(
        &mut self,
        mut occupied: Bitboard<WORDS>,
        mut available: ShipsAvailable,
        mut mode: CoverMode,
    ) -> Option<f64> {
        let board = self.board;
        let mut weight = 1.0;
        while let Some(wound_bit) = board.wounds.squares.without(occupied).first() {
            let covers = board.wounds.covers(wound_bit);
            let total_weight = self.weigh_covers(covers, occupied, &available);
            let weights = &self.cover_weights[..covers.options.len()];
            let index = match &mut mode {
                CoverMode::Random(rng, new_ids) => {
                    let index = choose_weighted_index(weights.iter().copied(), total_weight, rng)?;
                    new_ids.push(usize::from(covers.options[index].id));
                    index
                }
                CoverMode::Replay(old_ids) => {
                    // The old placements do not overlap, so only one is on this wound.
                    let old_id = *old_ids.iter().find(|&&id| board.footprints[id].contains(wound_bit))?;
                    covers.options.partition_point(|option| usize::from(option.id) < old_id)
                }
            };

            weight *= total_weight / weights[index];
            available[covers.options[index].group] -= 1;
            occupied = occupied | covers.footprints[index];
        }
        Some(weight)
    }

    /// Fills `cover_weights` with how readily each cover is chosen, and returns their sum. That is its own proposal
    /// weight times the number of ships that could take it, or 0 if it is not clear of `occupied`.
    #[inline(always)]
    fn weigh_covers(
        &mut self,
        covers: &WoundCovers<WORDS>,
        occupied: Bitboard<WORDS>,
        available: &ShipsAvailable,
    ) -> f64 {
        let mut total_weight = 0.0;
        let options = covers.options.iter().zip(&covers.footprints);
        for (weight, (option, footprint)) in self.cover_weights.iter_mut().zip(options) {
            // Whether it is free is hard to predict, and multiplying needs no branch.
            let is_free = !footprint.intersects(occupied);
            let ship_count = available[option.group] * u8::from(is_free);
            *weight = option.proposal_weight * f64::from(ship_count);
            total_weight += *weight;
        }
        total_weight
    }
}

/// What is known of the fleet that a swap move proposes, while it is being made whole.
struct SwapProposal<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// The ships on wounds. A lifted ship is one of them until it is placed elsewhere.
    wounded_ships: ShipSet,
    /// The squares under the unwounded ships, and under the ships on wounds that the move leaves alone.
    occupied_by_others: Bitboard<WORDS>,
    /// The chance of the random choices that would undo the swaps so far, over the chance of those that made them.
    reversal_ratio: f64,
}

impl<const WORDS: usize> SwapProposal<'_, WORDS> {
    /// The unwounded ships that have the same length as the placement `id`.
    #[inline(always)]
    fn unwounded_ships_like(&self, id: usize) -> ShipSet {
        self.board.ships_by_group[self.board.group_of[id]].without(self.wounded_ships)
    }

    /// Lifts a random unwounded ship of `fleet` that has the length of the placement `id`, and returns that ship.
    /// `None` if there is no such ship.
    #[inline(always)]
    fn call_in_unwounded_ship(&mut self, fleet: &[PlacementId], id: usize, rng: &mut SeededRng) -> Option<usize> {
        let board = self.board;
        let ships = self.unwounded_ships_like(id);
        if ships.is_empty() {
            return None;
        }
        let ship = ships.iter().nth(rng.random_range(..ships.len()))?;
        self.wounded_ships.insert(ship);
        self.occupied_by_others = self.occupied_by_others ^ board.footprints[usize::from(fleet[ship])];

        // This picked one of those ships. Undoing it would have to pick the ship's old placement out of them all.
        self.reversal_ratio *= ships.len() as f64 / board.ids_of_same_length(id).len() as f64;
        Some(ship)
    }

    /// Gives a lifted ship the placement `id`, which is free and was picked at random from all those of its length.
    #[inline(always)]
    fn place_leftover_ship(&mut self, ship: usize, id: usize) {
        let board = self.board;
        self.wounded_ships.remove(ship);
        self.occupied_by_others = self.occupied_by_others | board.footprints[id];

        // Undoing this would have to pick the ship out of the unwounded ones of its length.
        let placement_count = board.ids_of_same_length(id).len();
        self.reversal_ratio *= placement_count as f64 / self.unwounded_ships_like(id).len() as f64;
    }
}

/// How [`SwapMover::cover_wounds`] makes its choices.
enum CoverMode<'a> {
    /// At random, to propose a new layout. The ids that it chooses are added to the list.
    Random(&'a mut SeededRng, &'a mut ShipList),
    /// So as to choose the placements with these ids, to find the weight of the old layout.
    Replay(&'a [usize]),
}
