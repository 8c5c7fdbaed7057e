//! A move for roomy boards: cover some wounds afresh with ships of any lengths, and trade with the unwounded ships to
//! keep the fleet whole.
//!
//! A long line of wounds may suit just one ship of thirty. Lifting ships at random would seldom find it.

use super::bitboard::Bitboard;
use super::board::SamplerBoard;
use super::choose_weighted;
use crate::rules::options::MAX_SHIPS;
use crate::rules::rng::SeededRng;
use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

type ShipList = ArrayVec<usize, MAX_SHIPS>;

/// The fleet after the move, unless it is refused. The ships on `wounds` are the ones that are laid again.
pub fn try_swap_move<const WORDS: usize>(
    sea: &SamplerBoard<WORDS>,
    fleet: &[usize],
    taken: Bitboard<WORDS>,
    wounds: Bitboard<WORDS>,
    dice: &mut SeededRng,
) -> Option<ShipList> {
    let is_on_one = |id: usize| sea.covers_a_wound(id) && sea.footprints[id].intersects(wounds);
    let mut lifted: ShipList = (0..fleet.len()).filter(|&ship| is_on_one(fleet[ship])).collect();
    lifted.shuffle(dice);
    let old: ShipList = lifted.iter().map(|&ship| fleet[ship]).collect();
    let mut at_hand: ShipList = sea.candidates.groups.iter().map(|_| 0).collect();
    fleet
        .iter()
        .filter(|&&id| !sea.covers_a_wound(id) || is_on_one(id))
        .for_each(|&id| at_hand[sea.group_of[id]] += 1);

    let mut others = taken ^ sea.occupied_by(&old);
    let (new, new_weight) = cover_wounds(sea, others, at_hand.clone(), CoverMode::Random(dice))?;
    if new == old || !new.iter().all(|&id| is_on_one(id)) {
        return None;
    }

    let mut after = ShipList::from_iter(fleet.iter().copied());
    let mut odds_of_undoing = 1.0;
    let is_sister = |id: usize, of: usize| sea.group_of[id] == sea.group_of[of];
    let berths = |id: usize| sea.candidates.groups[sea.group_of[id]].placement_ids.clone();
    let spare = |after: &ShipList, id| -> ShipList {
        (0..after.len())
            .filter(|&ship| is_sister(after[ship], id) && !sea.covers_a_wound(after[ship]))
            .collect()
    };
    for &id in &new {
        let ship = match lifted.iter().position(|&ship| is_sister(fleet[ship], id)) {
            Some(place) => lifted.remove(place),
            None => {
                let spare = spare(&after, id);
                odds_of_undoing *= spare.len() as f64 / berths(id).len() as f64;
                let ship = *spare.choose(dice)?;
                others = others ^ sea.footprints[fleet[ship]];
                ship
            }
        };
        after[ship] = id;
    }
    // A ship that is let go keeps clear of the old layout too, or the move could not be undone.
    let both_layouts = sea.occupied_by(&old) | sea.occupied_by(&new);
    for ship in lifted {
        let id = dice.random_range(berths(fleet[ship]));
        if sea.footprints[id].intersects(others | both_layouts) {
            return None;
        }
        (after[ship], others) = (id, others | sea.footprints[id]);
        odds_of_undoing *= berths(id).len() as f64 / spare(&after, id).len() as f64;
    }
    let (_, old_weight) = cover_wounds(sea, others, at_hand, CoverMode::Replay(&old))?;
    (dice.random::<f64>() * old_weight < new_weight * odds_of_undoing).then_some(after)
}

enum CoverMode<'a> {
    Random(&'a mut SeededRng),
    Replay(&'a [usize]),
}

/// Berths that cover the bare wounds, and the inverse of their chance of being chosen. `None` at a dead end.
fn cover_wounds<const WORDS: usize>(
    sea: &SamplerBoard<WORDS>,
    mut taken: Bitboard<WORDS>,
    mut at_hand: ShipList,
    mut choice: CoverMode,
) -> Option<(ShipList, f64)> {
    let (mut laid, mut weight, mut choices) = (ShipList::new(), 1.0, Vec::with_capacity(64));
    while let Some(wound) = sea.wounds.without(taken).first() {
        choices.clear();
        for (kind, &ships) in at_hand.iter().enumerate().filter(|&(_, &ships)| ships > 0) {
            let clear = sea
                .placements_covering(wound, kind)
                .iter()
                .filter(|&&id| !sea.footprints[id].intersects(taken));
            choices.extend(clear.map(|&id| (id, sea.proposal_weights[id] * ships as f64)));
        }
        let total: f64 = choices.iter().map(|&(_, pull)| pull).sum();
        let &(id, pull) = match &mut choice {
            CoverMode::Random(dice) => choose_weighted(&choices, |&(_, pull)| pull, total, dice)?,
            CoverMode::Replay(berths) => choices.iter().find(|(id, _)| berths.contains(id))?,
        };
        weight *= total / pull;
        at_hand[sea.group_of[id]] -= 1;
        taken = taken | sea.footprints[id];
        laid.push(id);
    }
    Some((laid, weight))
}
