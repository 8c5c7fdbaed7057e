//! Cadet and Lieutenant, who play by rules of thumb.

use crate::rules::{
    berth::Berth,
    dice::Dice,
    grid::{Grid, Square},
    intel::{Intel, Mark},
};
use rand::seq::SliceRandom;
use std::cmp::Reverse;

/// Any square next to a wound, or else any square at all.
pub fn cadet(intel: &Intel, shots: usize, dice: &mut Dice) -> Vec<Square> {
    best(intel, shots, dice, |square| intel.is_beside_a_wound(square))
}

/// Extends the longest line of hits, or else searches one colour of the chequerboard, where a ship still fits.
pub fn lieutenant(intel: &Intel, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let is_wound = |square| intel.marks()[square] == Mark::Hit;
    let mut fits = Grid::filled(intel.size(), false);
    let mut line = Grid::filled(intel.size(), 0);
    let mut lengths = intel.afloat().to_vec();
    lengths.dedup();
    for berth in
        lengths.iter().flat_map(|&length| Berth::all(intel.size(), length)).filter(|&berth| intel.allows(berth))
    {
        let wounds = berth.squares().filter(|&square| is_wound(square)).count();
        for square in berth.squares() {
            fits[square] = true;
            if wounds > 0 && intel.size().neighbours(square).any(|next| berth.covers(next) && is_wound(next)) {
                line[square] = line[square].max(wounds);
            }
        }
    }
    let colour_count = lengths.last().map_or(1, |&shortest| shortest.min(2));
    let colour = |square: Square| (square.col + square.row) % colour_count;
    let left_on = |wanted| intel.targets().filter(|&square| fits[square] && colour(square) == wanted).count();
    let mut colours: Vec<u8> = (0..colour_count).collect();
    colours.shuffle(dice);
    let searched = colours.into_iter().min_by_key(|&wanted| left_on(wanted));
    best(intel, shots, dice, |square| {
        (line[square], fits[square], line[square] == 0 && Some(colour(square)) == searched)
    })
}

/// The targets with the highest merit, with ties broken at random.
fn best<Merit: Ord>(intel: &Intel, shots: usize, dice: &mut Dice, merit: impl Fn(Square) -> Merit) -> Vec<Square> {
    let mut targets: Vec<Square> = intel.targets().collect();
    targets.shuffle(dice);
    targets.sort_by_cached_key(|&square| Reverse(merit(square)));
    targets.truncate(shots);
    targets
}
