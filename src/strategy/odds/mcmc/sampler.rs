//! One fleet that fits the answers, moved about so that in the long run it is each such fleet equally often.
//!
//! A move lifts a few ships and lays them again: first over the wounds that they left bare, then anywhere free. Laying
//! ships one by one favours some layouts, so each layout has a weight, the inverse of its chance of being laid, and the
//! new one is kept with a chance of its weight over the old one's.

use super::bitboard::Bitboard;
use super::board::{MAX_COVERING_PLACEMENTS, SamplerBoard};
use super::choose_weighted;
use super::swap_move::try_swap_move;
use crate::rules::grid::Square;
use crate::rules::rng::SeededRng;
use crate::rules::square_set::Footprint;
use arrayvec::ArrayVec;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

const MAX_BLOCK_SIZE: usize = 6;
const PLACEMENTS_TRIED: usize = 3;

type ShipBlock = ArrayVec<usize, MAX_BLOCK_SIZE>;

pub struct Sampler<'a, const WORDS: usize> {
    board: &'a SamplerBoard<'a, WORDS>,
    /// Each ship's berth, in the order of the kinds. A ship keeps its kind.
    pub fleet: Vec<usize>,
    occupied: Bitboard<WORDS>,
    rng: SeededRng,
    /// Roughly in proportion to the time taken.
    pub work_done: usize,
}

impl<'a, const WORDS: usize> Sampler<'a, WORDS> {
    pub fn new(sea: &'a SamplerBoard<'a, WORDS>, fleet: Vec<usize>, dice: SeededRng) -> Self {
        Self {
            board: sea,
            occupied: sea.occupied_by(&fleet),
            fleet,
            rng: dice,
            work_done: 0,
        }
    }

    /// Gives every ship a chance to move.
    pub fn step(&mut self) {
        let (ships, is_crowded) = (self.fleet.len(), self.board.is_dense());
        for ship in 0..ships {
            if is_crowded || self.board.covers_a_wound(self.fleet[ship]) {
                self.move_to_free_placement(ship);
            } else {
                self.try_random_placement(ship);
            }
        }
        for _ in 0..2 * self.board.wound_run_count {
            if self.board.is_sparse() && self.random_below(6) > 0 {
                self.swap_ships_at_wound()
            } else {
                self.resample_around_wound()
            }
        }
        if is_crowded {
            (0..ships.div_ceil(3)).for_each(|_| self.resample_neighbours());
        }
    }

    /// Far quicker than finding the free berths, where most are free.
    fn try_random_placement(&mut self, ship: usize) {
        let (sea, old) = (self.board, self.fleet[ship]);
        let (berths, others) = (
            &sea.candidates.groups[sea.group_of[old]].placement_ids,
            self.occupied ^ sea.footprints[old],
        );
        for _ in 0..PLACEMENTS_TRIED {
            let new = berths.start + self.random_below(berths.len());
            if !others.intersects(sea.footprints[new]) {
                (self.fleet[ship], self.occupied) = (new, others | sea.footprints[new]);
                break;
            }
        }
        self.work_done += 2;
    }

    fn move_to_free_placement(&mut self, ship: usize) {
        let (sea, old) = (self.board, self.fleet[ship]);
        let (others, kind) = (self.occupied ^ sea.footprints[old], sea.group_of[old]);
        let new = if sea.covers_a_wound(old) {
            sea.placements_covering_all_wounds(others, kind)
                .choose(&mut self.rng)
                .copied()
        } else {
            let free = sea.free_placements(others, kind);
            free.nth(self.rng.random_range(0..free.count))
        };
        self.fleet[ship] = new.unwrap_or(old);
        self.occupied = others | sea.footprints[self.fleet[ship]];
        self.work_done += 4 + WORDS;
    }

    fn choose_linked_wounds(&mut self) -> Bitboard<WORDS> {
        let links = &self.board.linked_wounds[self.random_below(self.board.linked_wounds.len())];
        // Where wounds are thick, the ships on all of them could seldom be laid again.
        let skips = self.random_below(3) == 0;
        links.iter().copied().filter(|_| !skips || self.rng.random()).collect()
    }

    fn swap_ships_at_wound(&mut self) {
        let wounds = self.choose_linked_wounds();
        if let Some(fleet) = try_swap_move(self.board, &self.fleet, self.occupied, wounds, &mut self.rng) {
            self.fleet.copy_from_slice(&fleet);
            self.occupied = self.board.occupied_by(&fleet);
        }
        self.work_done += 20 + 4 * WORDS;
    }

    /// Lifts the ships on a few neighbouring wounds, and others at random. So another ship may take over a wound, and
    /// wounds may pass from one ship to several.
    fn resample_around_wound(&mut self) {
        let (sea, ships, wounds) = (self.board, self.fleet.len(), self.choose_linked_wounds());
        let wanted = ships.min(2 + self.random_below((wounds.count() as usize).clamp(1, 4)));
        let is_on_one = |id: usize| sea.covers_a_wound(id) && sea.footprints[id].intersects(wounds);
        let mut lifted: ShipBlock = (0..ships)
            .filter(|&ship| is_on_one(self.fleet[ship]))
            .take(wanted + 1)
            .collect();
        if !(1..=wanted).contains(&lifted.len()) {
            return;
        }
        while lifted.len() < wanted {
            let other = self.random_below(ships);
            if !lifted.contains(&other) {
                lifted.push(other);
            }
        }
        // The ships on those wounds are sure to be lifted, and the others are a lucky pick.
        self.resample_block(lifted, |berths| {
            let sure = berths.iter().filter(|&&id| is_on_one(id)).count();
            (sure..wanted)
                .map(|picked| (wanted - picked) as f64 / (ships - picked) as f64)
                .product()
        });
    }

    /// Below `sides`. It is uneven by a few parts in a million at most, and never needs a second try.
    fn random_below(&mut self, sides: usize) -> usize {
        ((u64::from(self.rng.next_u32()) * sides as u64) >> 32) as usize
    }

    /// Moves the ships that reach into a small patch. They must all do so afterwards, or the move could not be undone.
    fn resample_neighbours(&mut self) {
        let (sea, room) = (self.board, self.board.candidates.padded_size);
        let mut span = |side: u8| {
            let extra = self.rng.random_range(1..=3);
            let first = self.rng.random_range(0..side - extra);
            (first, first + extra)
        };
        let (cols, rows) = (span(room.cols), span(room.rows));
        let patch = Footprint {
            first: Square::new(cols.0, rows.0),
            last: Square::new(cols.1, rows.1),
        };
        let patch: Bitboard<WORDS> = patch.squares().map(|square| room.index_of(square)).collect();
        let reaches_in = |id: usize| sea.footprints[id].intersects(patch);
        let mut near = (0..self.fleet.len()).filter(|&ship| reaches_in(self.fleet[ship]));
        let lifted: ShipBlock = near.by_ref().take(MAX_BLOCK_SIZE).collect();
        self.work_done += 8;
        if lifted.len() > 1 && near.next().is_none() {
            self.resample_block(lifted, |berths| berths.iter().all(|&id| reaches_in(id)).into());
        }
    }

    /// `chance_of_lifting` tells, up to a factor, how likely ships in some berths are to be the ones lifted.
    fn resample_block(&mut self, mut lifted: ShipBlock, chance_of_lifting: impl Fn(&[usize]) -> f64) {
        let sea = self.board;
        lifted.shuffle(&mut self.rng);
        lifted.sort_by_key(|&ship| sea.group_of[self.fleet[ship]]);
        let old: ShipBlock = lifted.iter().map(|&ship| self.fleet[ship]).collect();
        let others = self.occupied ^ sea.occupied_by(&old);
        self.work_done += old.len() * (10 + 2 * WORDS);
        let Some((new, new_weight)) = place_block(sea, others, &old, Some(&mut self.rng)) else {
            return;
        };
        let new_weight = new_weight * chance_of_lifting(&new);
        if new_weight == 0.0 || new == old {
            return;
        }
        let old_weight =
            place_block(sea, others, &old, None).map_or(f64::INFINITY, |(_, weight)| weight) * chance_of_lifting(&old);
        if new_weight >= old_weight || self.rng.random::<f64>() * old_weight < new_weight {
            lifted.iter().zip(&new).for_each(|(&ship, &id)| self.fleet[ship] = id);
            self.occupied = others | sea.occupied_by(&new);
        }
    }
}

/// New berths for the ships that had the `old` ones, and their weight; `None` at a dead end. Without dice it lays them
/// as they were.
fn place_block<const WORDS: usize>(
    sea: &SamplerBoard<WORDS>,
    mut taken: Bitboard<WORDS>,
    old: &ShipBlock,
    mut dice: Option<&mut SeededRng>,
) -> Option<(ShipBlock, f64)> {
    let (mut new, mut waiting, mut weight) = (old.clone(), ShipBlock::from_iter(0..old.len()), 1.0);
    while let Some(wound) = sea.wounds.without(taken).first() {
        // The last ship has to cover all that is bare.
        let needed = if waiting.len() == 1 {
            sea.wounds.without(taken)
        } else {
            Bitboard::EMPTY
        };
        let mut choices = ArrayVec::<(usize, usize), { MAX_COVERING_PLACEMENTS * MAX_BLOCK_SIZE }>::new();
        for &ship in &waiting {
            let covers = sea.placements_covering(wound, sea.group_of[old[ship]]).iter();
            choices.extend(
                covers
                    .filter(|&&id| sea.footprints[id].covers_and_avoids(needed, taken))
                    .map(|&id| (ship, id)),
            );
        }
        let total: f64 = choices.iter().map(|&(_, id)| sea.proposal_weights[id]).sum();
        let &(ship, id) = match &mut dice {
            Some(dice) => choose_weighted(&choices, |&(_, id)| sea.proposal_weights[id], total, dice)?,
            None => choices.iter().find(|&&(ship, id)| old[ship] == id)?,
        };
        weight *= total / sea.proposal_weights[id];
        waiting.retain(|other| *other != ship);
        (new[ship], taken) = (id, taken | sea.footprints[id]);
    }
    for ship in waiting {
        let free = sea.free_placements(taken, sea.group_of[old[ship]]);
        if let Some(dice) = &mut dice {
            new[ship] = free.nth(dice.random_range(0..free.count.max(1)))?;
        }
        weight *= f64::from(free.count);
        taken = taken | sea.footprints[new[ship]];
    }
    Some((new, weight))
}
