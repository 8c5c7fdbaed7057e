//! Cadet and Lieutenant, who play by rules of thumb.

use crate::rules::berth::Berth;
use crate::rules::dice::Dice;
use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, Mark};
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Reverse;

/// How often the Cadet bunches its shots, as so many turns in so many.
const BUNCHING: (u32, u32) = (1, 2);
/// How often the Lieutenant keeps to one colour. Like a person, it now and then plays a hunch instead.
const KEEPING_TO_A_COLOUR: (u32, u32) = (2, 3);

/// Works all round one wound before going on to the next. With none it fires at random, and like a beginner
/// tends to bunch its shots.
pub fn cadet(intel: &Intel, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let bunches = dice.random_ratio(BUNCHING.0, BUNCHING.1);
    best(intel, shots, dice, |square| cadets_merit(intel, bunches, square))
}

/// The hits that [`cadet`] would make on average, if each square has this chance of holding a ship.
pub fn cadets_hits(intel: &Intel, shots: usize, chance: &Grid<f64>) -> f64 {
    let hits = |bunches| hits_of_best(intel, shots, chance, |square| cadets_merit(intel, bunches, square));
    mean_of(BUNCHING, hits(true), hits(false))
}

fn cadets_merit(intel: &Intel, bunches: bool, square: Square) -> (Option<Square>, bool) {
    let neighbours = |mark| intel.size().neighbours(square).filter(move |&next| intel.marks()[next] == mark);
    (neighbours(Mark::Hit).max(), bunches && neighbours(Mark::Miss).next().is_some())
}

/// Extends the longest line of hits, or else searches one colour of the chequerboard, where a ship still fits.
pub fn lieutenant(intel: &Intel, shots: usize, dice: &mut Dice) -> Vec<Square> {
    let view = LieutenantsView::of(intel);
    let mut colours: Vec<u8> = (0..view.colour_count).collect();
    colours.shuffle(dice);
    let emptiest = colours.into_iter().min_by_key(|&colour| view.squares_left_on(colour));
    let searched = if dice.random_ratio(KEEPING_TO_A_COLOUR.0, KEEPING_TO_A_COLOUR.1) { emptiest } else { None };
    best(intel, shots, dice, |square| view.merit(searched, square))
}

/// The hits that [`lieutenant`] would make on average, if each square has this chance of holding a ship.
pub fn lieutenants_hits(intel: &Intel, shots: usize, chance: &Grid<f64>) -> f64 {
    let view = LieutenantsView::of(intel);
    let hits = |searched| hits_of_best(intel, shots, chance, |square| view.merit(searched, square));
    let fewest = (0..view.colour_count).map(|colour| view.squares_left_on(colour)).min();
    let emptiest = (0..view.colour_count).filter(|&colour| Some(view.squares_left_on(colour)) == fewest);
    let on_each: Vec<f64> = emptiest.map(|colour| hits(Some(colour))).collect();
    mean_of(KEEPING_TO_A_COLOUR, on_each.iter().sum::<f64>() / on_each.len() as f64, hits(None))
}

/// What the Lieutenant works out about a position.
struct LieutenantsView<'a> {
    intel: &'a Intel,
    /// Whether any ship afloat could lie on the square.
    fits: Grid<bool>,
    /// The most hits in any line that a shot at the square would extend.
    line: Grid<usize>,
    /// 1 while a ship of one square is afloat, since that could slip through a chequerboard.
    colour_count: u8,
}

impl<'a> LieutenantsView<'a> {
    fn of(intel: &'a Intel) -> Self {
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
        Self { intel, fits, line, colour_count: lengths.last().map_or(1, |&shortest| shortest.min(2)) }
    }

    fn colour(&self, square: Square) -> u8 {
        (square.col + square.row) % self.colour_count
    }

    fn squares_left_on(&self, colour: u8) -> usize {
        self.intel.targets().filter(|&square| self.fits[square] && self.colour(square) == colour).count()
    }

    fn merit(&self, searched: Option<u8>, square: Square) -> (usize, bool, bool) {
        (self.line[square], self.fits[square], self.line[square] == 0 && Some(self.colour(square)) == searched)
    }
}

/// The targets with the highest merit, with ties broken at random.
fn best<Merit: Ord>(intel: &Intel, shots: usize, dice: &mut Dice, merit: impl Fn(Square) -> Merit) -> Vec<Square> {
    let mut targets: Vec<Square> = intel.targets().collect();
    targets.shuffle(dice);
    targets.sort_by_cached_key(|&square| Reverse(merit(square)));
    targets.truncate(shots);
    targets
}

/// The sum of the chances of the squares that [`best`] picks, averaged over all the ways to break its ties.
fn hits_of_best<Merit: Ord>(intel: &Intel, shots: usize, chance: &Grid<f64>, merit: impl Fn(Square) -> Merit) -> f64 {
    let mut targets: Vec<(Merit, f64)> = intel.targets().map(|square| (merit(square), chance[square])).collect();
    targets.sort_by(|one, other| other.0.cmp(&one.0));
    let mut hits = 0.0;
    let mut shots_left = shots;
    for tied in targets.chunk_by(|one, other| one.0 == other.0) {
        let picked = shots_left.min(tied.len());
        let mean_chance = tied.iter().map(|&(_, chance)| chance).sum::<f64>() / tied.len() as f64;
        hits += picked as f64 * mean_chance;
        shots_left -= picked;
    }
    hits
}

/// The mean of something that is `when_so` in `times` turns out of `turns`.
fn mean_of((times, turns): (u32, u32), when_so: f64, otherwise: f64) -> f64 {
    otherwise + (when_so - otherwise) * f64::from(times) / f64::from(turns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::strategy::odds::Odds;
    use crate::testing::{dice, waters};

    #[test]
    fn the_average_hits_are_those_of_many_real_turns() {
        const TURNS: u64 = 1500;
        type Aim = fn(&Intel, usize, &mut Dice) -> Vec<Square>;
        type Hits = fn(&Intel, usize, &Grid<f64>) -> f64;
        let waters = waters("7x7 4,3,2");
        let fleet = Fleet::random(&waters, &mut dice(1)).unwrap();
        let mut intel = Intel::new(&waters);
        for shots in [1, 3, 1, 2, 3, 1] {
            let chance = Odds::of(&intel).unwrap().chance;
            for (aim, hits) in [(cadet as Aim, cadets_hits as Hits), (lieutenant, lieutenants_hits)] {
                let aimed = (0..TURNS).flat_map(|seed| aim(&intel, shots, &mut dice(seed)));
                let sampled = aimed.map(|square| chance[square]).sum::<f64>() / TURNS as f64;
                let expected = hits(&intel, shots, &chance);
                assert!((sampled / expected - 1.0).abs() < 0.05, "{sampled} against {expected}");
            }
            for square in cadet(&intel, shots, &mut dice(0)) {
                fleet.take_shot(square, &mut intel);
            }
        }
    }
}
