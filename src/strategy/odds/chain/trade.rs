//! A move for roomy boards: cover some wounds afresh with ships of any lengths, and trade with the unwounded ships to
//! keep the fleet whole.
//!
//! A long line of wounds may suit just one ship of thirty. Lifting ships at random would seldom find it.

use super::bits::Bits;
use super::pick;
use super::sea::Sea;
use crate::rules::dice::Dice;
use crate::rules::options::MOST_SHIPS;
use arrayvec::ArrayVec;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

type Ships = ArrayVec<usize, MOST_SHIPS>;

/// The fleet after the move, unless it is refused. The ships on `wounds` are the ones that are laid again.
pub fn trade<const WORDS: usize>(
    sea: &Sea<WORDS>,
    fleet: &[usize],
    taken: Bits<WORDS>,
    wounds: Bits<WORDS>,
    dice: &mut Dice,
) -> Option<Ships> {
    let is_on_one = |id: usize| sea.is_wounded(id) && sea.footprints[id].meets(wounds);
    let mut lifted: Ships = (0..fleet.len()).filter(|&ship| is_on_one(fleet[ship])).collect();
    lifted.shuffle(dice);
    let old: Ships = lifted.iter().map(|&ship| fleet[ship]).collect();
    let mut at_hand: Ships = sea.candidates.kinds.iter().map(|_| 0).collect();
    fleet.iter().filter(|&&id| !sea.is_wounded(id) || is_on_one(id)).for_each(|&id| at_hand[sea.kind_of[id]] += 1);

    let mut others = taken ^ sea.taken_by(&old);
    let (new, new_weight) = cover(sea, others, at_hand.clone(), Choice::ByChance(dice))?;
    if new == old || !new.iter().all(|&id| is_on_one(id)) {
        return None;
    }

    let mut after = Ships::from_iter(fleet.iter().copied());
    let mut odds_of_undoing = 1.0;
    let is_sister = |id: usize, of: usize| sea.kind_of[id] == sea.kind_of[of];
    let berths = |id: usize| sea.candidates.kinds[sea.kind_of[id]].berths.clone();
    let spare = |after: &Ships, id| -> Ships {
        (0..after.len()).filter(|&ship| is_sister(after[ship], id) && !sea.is_wounded(after[ship])).collect()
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
    let both_layouts = sea.taken_by(&old) | sea.taken_by(&new);
    for ship in lifted {
        let id = dice.random_range(berths(fleet[ship]));
        if sea.footprints[id].meets(others | both_layouts) {
            return None;
        }
        (after[ship], others) = (id, others | sea.footprints[id]);
        odds_of_undoing *= berths(id).len() as f64 / spare(&after, id).len() as f64;
    }
    let (_, old_weight) = cover(sea, others, at_hand, Choice::AsIn(&old))?;
    (dice.random::<f64>() * old_weight < new_weight * odds_of_undoing).then_some(after)
}

enum Choice<'a> {
    ByChance(&'a mut Dice),
    AsIn(&'a [usize]),
}

/// Berths that cover the bare wounds, and the inverse of their chance of being chosen. `None` at a dead end.
fn cover<const WORDS: usize>(
    sea: &Sea<WORDS>,
    mut taken: Bits<WORDS>,
    mut at_hand: Ships,
    mut choice: Choice,
) -> Option<(Ships, f64)> {
    let (mut laid, mut weight, mut choices) = (Ships::new(), 1.0, Vec::with_capacity(64));
    while let Some(wound) = sea.wounds.without(taken).first() {
        choices.clear();
        for (kind, &ships) in at_hand.iter().enumerate().filter(|&(_, &ships)| ships > 0) {
            let clear = sea.covers(wound, kind).iter().filter(|&&id| !sea.footprints[id].meets(taken));
            choices.extend(clear.map(|&id| (id, sea.appeal[id] * ships as f64)));
        }
        let total: f64 = choices.iter().map(|&(_, pull)| pull).sum();
        let &(id, pull) = match &mut choice {
            Choice::ByChance(dice) => pick(&choices, |&(_, pull)| pull, total, dice)?,
            Choice::AsIn(berths) => choices.iter().find(|(id, _)| berths.contains(id))?,
        };
        weight *= total / pull;
        at_hand[sea.kind_of[id]] -= 1;
        taken = taken | sea.footprints[id];
        laid.push(id);
    }
    Some((laid, weight))
}
