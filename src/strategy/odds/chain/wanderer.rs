//! One fleet that fits the answers, moved about so that in the long run it is each such fleet equally often.
//!
//! A move lifts a few ships and lays them again: first over the wounds that they left bare, then anywhere free. Laying
//! ships one by one favours some layouts, so each layout has a weight, the inverse of its chance of being laid, and the
//! new one is kept with a chance of its weight over the old one's.

use super::bits::Bits;
use super::pick;
use super::sea::{MOST_COVERS, Sea};
use super::trade::trade;
use crate::rules::dice::Dice;
use crate::rules::grid::Square;
use crate::rules::square_set::Footprint;
use arrayvec::ArrayVec;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

const MOST_LIFTED: usize = 6;
const BERTHS_TRIED: usize = 3;

type Few = ArrayVec<usize, MOST_LIFTED>;

pub struct Wanderer<'a, const WORDS: usize> {
    sea: &'a Sea<'a, WORDS>,
    /// Each ship's berth, in the order of the kinds. A ship keeps its kind.
    pub fleet: Vec<usize>,
    taken: Bits<WORDS>,
    dice: Dice,
    /// Roughly in proportion to the time taken.
    pub work: usize,
}

impl<'a, const WORDS: usize> Wanderer<'a, WORDS> {
    pub fn new(sea: &'a Sea<'a, WORDS>, fleet: Vec<usize>, dice: Dice) -> Self {
        Self { sea, taken: sea.taken_by(&fleet), fleet, dice, work: 0 }
    }

    /// Gives every ship a chance to move.
    pub fn stir(&mut self) {
        let (ships, is_crowded) = (self.fleet.len(), self.sea.is_crowded());
        for ship in 0..ships {
            if is_crowded || self.sea.is_wounded(self.fleet[ship]) {
                self.move_to_a_free_berth(ship);
            } else {
                self.try_any_berth(ship);
            }
        }
        for _ in 0..2 * self.sea.runs_of_wounds {
            if self.sea.is_roomy() && self.roll(6) > 0 { self.trade_at_a_wound() } else { self.move_around_a_wound() }
        }
        if is_crowded {
            (0..ships.div_ceil(3)).for_each(|_| self.move_neighbours());
        }
    }

    /// Far quicker than finding the free berths, where most are free.
    fn try_any_berth(&mut self, ship: usize) {
        let (sea, old) = (self.sea, self.fleet[ship]);
        let (berths, others) = (&sea.candidates.kinds[sea.kind_of[old]].berths, self.taken ^ sea.footprints[old]);
        for _ in 0..BERTHS_TRIED {
            let new = berths.start + self.roll(berths.len());
            if !others.meets(sea.footprints[new]) {
                (self.fleet[ship], self.taken) = (new, others | sea.footprints[new]);
                break;
            }
        }
        self.work += 2;
    }

    fn move_to_a_free_berth(&mut self, ship: usize) {
        let (sea, old) = (self.sea, self.fleet[ship]);
        let (others, kind) = (self.taken ^ sea.footprints[old], sea.kind_of[old]);
        let new = if sea.is_wounded(old) {
            sea.covering_all(others, kind).choose(&mut self.dice).copied()
        } else {
            let free = sea.free(others, kind);
            free.nth(self.dice.random_range(0..free.count))
        };
        self.fleet[ship] = new.unwrap_or(old);
        self.taken = others | sea.footprints[self.fleet[ship]];
        self.work += 4 + WORDS;
    }

    fn some_linked_wounds(&mut self) -> Bits<WORDS> {
        let links = &self.sea.links[self.roll(self.sea.links.len())];
        // Where wounds are thick, the ships on all of them could seldom be laid again.
        let skips = self.roll(3) == 0;
        links.iter().copied().filter(|_| !skips || self.dice.random()).collect()
    }

    fn trade_at_a_wound(&mut self) {
        let wounds = self.some_linked_wounds();
        if let Some(fleet) = trade(self.sea, &self.fleet, self.taken, wounds, &mut self.dice) {
            self.fleet.copy_from_slice(&fleet);
            self.taken = self.sea.taken_by(&fleet);
        }
        self.work += 20 + 4 * WORDS;
    }

    /// Lifts the ships on a few neighbouring wounds, and others at random. So another ship may take over a wound, and
    /// wounds may pass from one ship to several.
    fn move_around_a_wound(&mut self) {
        let (sea, ships, wounds) = (self.sea, self.fleet.len(), self.some_linked_wounds());
        let wanted = ships.min(2 + self.roll((wounds.count() as usize).clamp(1, 4)));
        let is_on_one = |id: usize| sea.is_wounded(id) && sea.footprints[id].meets(wounds);
        let mut lifted: Few = (0..ships).filter(|&ship| is_on_one(self.fleet[ship])).take(wanted + 1).collect();
        if !(1..=wanted).contains(&lifted.len()) {
            return;
        }
        while lifted.len() < wanted {
            let other = self.roll(ships);
            if !lifted.contains(&other) {
                lifted.push(other);
            }
        }
        // The ships on those wounds are sure to be lifted, and the others are a lucky pick.
        self.lay_again(lifted, |berths| {
            let sure = berths.iter().filter(|&&id| is_on_one(id)).count();
            (sure..wanted).map(|picked| (wanted - picked) as f64 / (ships - picked) as f64).product()
        });
    }

    /// Below `sides`. It is uneven by a few parts in a million at most, and never needs a second try.
    fn roll(&mut self, sides: usize) -> usize {
        ((u64::from(self.dice.next_u32()) * sides as u64) >> 32) as usize
    }

    /// Moves the ships that reach into a small patch. They must all do so afterwards, or the move could not be undone.
    fn move_neighbours(&mut self) {
        let (sea, room) = (self.sea, self.sea.candidates.room);
        let mut span = |side: u8| {
            let extra = self.dice.random_range(1..=3);
            let first = self.dice.random_range(0..side - extra);
            (first, first + extra)
        };
        let (cols, rows) = (span(room.cols), span(room.rows));
        let patch = Footprint { first: Square::new(cols.0, rows.0), last: Square::new(cols.1, rows.1) };
        let patch: Bits<WORDS> = patch.squares().map(|square| room.index(square)).collect();
        let reaches_in = |id: usize| sea.footprints[id].meets(patch);
        let mut near = (0..self.fleet.len()).filter(|&ship| reaches_in(self.fleet[ship]));
        let lifted: Few = near.by_ref().take(MOST_LIFTED).collect();
        self.work += 8;
        if lifted.len() > 1 && near.next().is_none() {
            self.lay_again(lifted, |berths| berths.iter().all(|&id| reaches_in(id)).into());
        }
    }

    /// `chance_of_lifting` tells, up to a factor, how likely ships in some berths are to be the ones lifted.
    fn lay_again(&mut self, mut lifted: Few, chance_of_lifting: impl Fn(&[usize]) -> f64) {
        let sea = self.sea;
        lifted.shuffle(&mut self.dice);
        lifted.sort_by_key(|&ship| sea.kind_of[self.fleet[ship]]);
        let old: Few = lifted.iter().map(|&ship| self.fleet[ship]).collect();
        let others = self.taken ^ sea.taken_by(&old);
        self.work += old.len() * (10 + 2 * WORDS);
        let Some((new, new_weight)) = lay(sea, others, &old, Some(&mut self.dice)) else { return };
        let new_weight = new_weight * chance_of_lifting(&new);
        if new_weight == 0.0 || new == old {
            return;
        }
        let old_weight =
            lay(sea, others, &old, None).map_or(f64::INFINITY, |(_, weight)| weight) * chance_of_lifting(&old);
        if new_weight >= old_weight || self.dice.random::<f64>() * old_weight < new_weight {
            lifted.iter().zip(&new).for_each(|(&ship, &id)| self.fleet[ship] = id);
            self.taken = others | sea.taken_by(&new);
        }
    }
}

/// New berths for the ships that had the `old` ones, and their weight; `None` at a dead end. Without dice it lays them
/// as they were.
fn lay<const WORDS: usize>(
    sea: &Sea<WORDS>,
    mut taken: Bits<WORDS>,
    old: &Few,
    mut dice: Option<&mut Dice>,
) -> Option<(Few, f64)> {
    let (mut new, mut waiting, mut weight) = (old.clone(), Few::from_iter(0..old.len()), 1.0);
    while let Some(wound) = sea.wounds.without(taken).first() {
        // The last ship has to cover all that is bare.
        let needed = if waiting.len() == 1 { sea.wounds.without(taken) } else { Bits::NONE };
        let mut choices = ArrayVec::<(usize, usize), { MOST_COVERS * MOST_LIFTED }>::new();
        for &ship in &waiting {
            let covers = sea.covers(wound, sea.kind_of[old[ship]]).iter();
            choices.extend(covers.filter(|&&id| sea.footprints[id].fits(needed, taken)).map(|&id| (ship, id)));
        }
        let total: f64 = choices.iter().map(|&(_, id)| sea.appeal[id]).sum();
        let &(ship, id) = match &mut dice {
            Some(dice) => pick(&choices, |&(_, id)| sea.appeal[id], total, dice)?,
            None => choices.iter().find(|&&(ship, id)| old[ship] == id)?,
        };
        weight *= total / sea.appeal[id];
        waiting.retain(|other| *other != ship);
        (new[ship], taken) = (id, taken | sea.footprints[id]);
    }
    for ship in waiting {
        let free = sea.free(taken, sea.kind_of[old[ship]]);
        if let Some(dice) = &mut dice {
            new[ship] = free.nth(dice.random_range(0..free.count.max(1)))?;
        }
        weight *= f64::from(free.count);
        taken = taken | sea.footprints[new[ship]];
    }
    Some((new, weight))
}
