//! Cadet and Lieutenant, who play by rules of thumb.

use crate::rules::{
    berth::Berth,
    dice::Dice,
    grid::{Grid, Square},
    intel::{Intel, Mark},
};
use rand::{RngExt, seq::SliceRandom};
use std::cmp::Reverse;

/// Works all round one wound before going on to the next. With none it fires at random, and like a beginner
/// tends to bunch its shots.
pub fn cadet(intel: &Intel, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let last_wound_beside =
        |square| intel.size().neighbours(square).filter(|&next| intel.marks()[next] == Mark::Hit).max();
    let bunches = dice.random_ratio(1, 2);
    let is_beside_a_miss = |square| intel.size().neighbours(square).any(|next| intel.marks()[next] == Mark::Miss);
    best(intel, shots, dice, |square| (last_wound_beside(square), bunches && is_beside_a_miss(square)))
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
    // Like a person, it now and then plays a hunch instead.
    let searched = colours.into_iter().min_by_key(|&wanted| left_on(wanted)).filter(|_| dice.random_ratio(2, 3));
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
