//! Cadet and Lieutenant, who play by rules of thumb.

use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Reverse;

/// How often the Cadet bunches its shots, as so many turns in so many.
const CADET_CLUSTER_RATIO: (u32, u32) = (1, 2);
/// How often the Lieutenant keeps to one colour. Like a person, it now and then plays a hunch instead.
const LIEUTENANT_PARITY_RATIO: (u32, u32) = (2, 3);

/// Works all round one wound before going on to the next. With none it fires at random, and like a beginner
/// tends to bunch its shots.
pub fn cadet_volley(intel: &Intel, shots: usize, dice: &mut SeededRng) -> Vec<Square> {
    let bunches = dice.random_ratio(CADET_CLUSTER_RATIO.0, CADET_CLUSTER_RATIO.1);
    pick_by_priority(intel, shots, dice, |square| cadet_priority(intel, bunches, square))
}

/// The hits that [`cadet`] would make on average, if each square has this chance of holding a ship.
pub fn cadet_expected_hits(intel: &Intel, shots: usize, chance: &Grid<f64>) -> f64 {
    let hits =
        |bunches| expected_hits_by_priority(intel, shots, chance, |square| cadet_priority(intel, bunches, square));
    weighted_mean(CADET_CLUSTER_RATIO, hits(true), hits(false))
}

fn cadet_priority(intel: &Intel, bunches: bool, square: Square) -> (Option<Square>, bool) {
    let neighbours = |mark| {
        intel
            .size()
            .neighbours(square)
            .filter(move |&next| intel.marks()[next] == mark)
    };
    (
        neighbours(SquareMark::Hit).max(),
        bunches && neighbours(SquareMark::Miss).next().is_some(),
    )
}

/// Extends the longest line of hits, or else searches one colour of the chequerboard, where a ship still fits.
pub fn lieutenant_volley(intel: &Intel, shots: usize, dice: &mut SeededRng) -> Vec<Square> {
    let view = LieutenantAnalysis::new(intel);
    let mut colours: Vec<u8> = (0..view.colour_count).collect();
    colours.shuffle(dice);
    let emptiest = colours
        .into_iter()
        .min_by_key(|&colour| view.squares_left_on_colour(colour));
    let searched = if dice.random_ratio(LIEUTENANT_PARITY_RATIO.0, LIEUTENANT_PARITY_RATIO.1) {
        emptiest
    } else {
        None
    };
    pick_by_priority(intel, shots, dice, |square| view.priority(searched, square))
}

/// The hits that [`lieutenant`] would make on average, if each square has this chance of holding a ship.
pub fn lieutenant_expected_hits(intel: &Intel, shots: usize, chance: &Grid<f64>) -> f64 {
    let view = LieutenantAnalysis::new(intel);
    let hits = |searched| expected_hits_by_priority(intel, shots, chance, |square| view.priority(searched, square));
    let fewest = (0..view.colour_count)
        .map(|colour| view.squares_left_on_colour(colour))
        .min();
    let emptiest = (0..view.colour_count).filter(|&colour| Some(view.squares_left_on_colour(colour)) == fewest);
    let on_each: Vec<f64> = emptiest.map(|colour| hits(Some(colour))).collect();
    weighted_mean(
        LIEUTENANT_PARITY_RATIO,
        on_each.iter().sum::<f64>() / on_each.len() as f64,
        hits(None),
    )
}

/// What the Lieutenant works out about a position.
struct LieutenantAnalysis<'a> {
    intel: &'a Intel,
    /// Whether any ship afloat could lie on the square.
    can_hold_ship: Grid<bool>,
    /// The most hits in any line that a shot at the square would extend.
    hits_in_line: Grid<usize>,
    /// 1 while a ship of one square is afloat, since that could slip through a chequerboard.
    colour_count: u8,
}

impl<'a> LieutenantAnalysis<'a> {
    fn new(intel: &'a Intel) -> Self {
        let is_wound = |square| intel.marks()[square] == SquareMark::Hit;
        let mut fits = Grid::filled(intel.size(), false);
        let mut line = Grid::filled(intel.size(), 0);
        let mut lengths = intel.lengths_afloat().to_vec();
        lengths.dedup();
        for berth in lengths
            .iter()
            .flat_map(|&length| Placement::all(intel.size(), length))
            .filter(|&berth| intel.allows_placement(berth))
        {
            let wounds = berth.squares().filter(|&square| is_wound(square)).count();
            for square in berth.squares() {
                fits[square] = true;
                if wounds > 0
                    && intel
                        .size()
                        .neighbours(square)
                        .any(|next| berth.covers(next) && is_wound(next))
                {
                    line[square] = line[square].max(wounds);
                }
            }
        }
        Self {
            intel,
            can_hold_ship: fits,
            hits_in_line: line,
            colour_count: lengths.last().map_or(1, |&shortest| shortest.min(2)),
        }
    }

    fn colour(&self, square: Square) -> u8 {
        (square.col + square.row) % self.colour_count
    }

    fn squares_left_on_colour(&self, colour: u8) -> usize {
        self.intel
            .legal_targets()
            .filter(|&square| self.can_hold_ship[square] && self.colour(square) == colour)
            .count()
    }

    fn priority(&self, searched: Option<u8>, square: Square) -> (usize, bool, bool) {
        (
            self.hits_in_line[square],
            self.can_hold_ship[square],
            self.hits_in_line[square] == 0 && Some(self.colour(square)) == searched,
        )
    }
}

/// The targets with the highest merit, with ties broken at random.
fn pick_by_priority<Merit: Ord>(
    intel: &Intel,
    shots: usize,
    dice: &mut SeededRng,
    merit: impl Fn(Square) -> Merit,
) -> Vec<Square> {
    let mut targets: Vec<Square> = intel.legal_targets().collect();
    targets.shuffle(dice);
    targets.sort_by_cached_key(|&square| Reverse(merit(square)));
    targets.truncate(shots);
    targets
}

/// The sum of the chances of the squares that [`best`] picks, averaged over all the ways to break its ties.
fn expected_hits_by_priority<Merit: Ord>(
    intel: &Intel,
    shots: usize,
    chance: &Grid<f64>,
    merit: impl Fn(Square) -> Merit,
) -> f64 {
    let mut targets: Vec<(Merit, f64)> = intel
        .legal_targets()
        .map(|square| (merit(square), chance[square]))
        .collect();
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
fn weighted_mean((times, turns): (u32, u32), when_so: f64, otherwise: f64) -> f64 {
    otherwise + (when_so - otherwise) * f64::from(times) / f64::from(turns)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::strategy::odds::Odds;
    use crate::testing::{parse_fleet_rules, seeded_rng};

    #[test]
    fn the_average_hits_are_those_of_many_real_turns() {
        const TURNS: u64 = 1500;
        type ChooseVolleyFn = fn(&Intel, usize, &mut SeededRng) -> Vec<Square>;
        type ExpectedHitsFn = fn(&Intel, usize, &Grid<f64>) -> f64;
        let waters = parse_fleet_rules("7x7 4,3,2");
        let fleet = Fleet::random(&waters, &mut seeded_rng(1)).unwrap();
        let mut intel = Intel::new(&waters);
        for shots in [1, 3, 1, 2, 3, 1] {
            let chance = Odds::compute(&intel).unwrap().chance;
            for (aim, hits) in [
                (cadet_volley as ChooseVolleyFn, cadet_expected_hits as ExpectedHitsFn),
                (lieutenant_volley, lieutenant_expected_hits),
            ] {
                let aimed = (0..TURNS).flat_map(|seed| aim(&intel, shots, &mut seeded_rng(seed)));
                let sampled = aimed.map(|square| chance[square]).sum::<f64>() / TURNS as f64;
                let expected = hits(&intel, shots, &chance);
                assert!((sampled / expected - 1.0).abs() < 0.05, "{sampled} against {expected}");
            }
            for square in cadet_volley(&intel, shots, &mut seeded_rng(0)) {
                fleet.receive_shot(square, &mut intel);
            }
        }
    }
}
