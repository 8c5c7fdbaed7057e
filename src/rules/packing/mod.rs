//! Random fleets, however tight.
//!
//! 1. Refuse a fleet that counting shows to be too large.
//! 2. Draw whole fleets until one is legal. This is exactly uniform.
//! 3. Failing that, pack the ships by search, and shuffle them.

mod search;

use super::berth::{Berth, Mirror};
use super::dice::{Dice, Purpose, Seed};
use super::grid::Size;
use super::options::{OptionError, Spacing, Waters};
use super::square_set::{Footprint, SquareSet};
use rand::seq::{IndexedRandom, IteratorRandom};
use search::Verdict;
use serde::{Deserialize, Serialize};

const WHOLE_FLEET_DRAWS: usize = 200_000;
const SHUFFLES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum NoFit {
    #[error("The fleet cannot fit: {0}")]
    Options(#[from] OptionError),
    #[error("The fleet cannot fit: its ships cover {needed} squares, and the board has {area}")]
    Area { needed: usize, area: usize },
    #[error("The fleet cannot fit: with water between its ships it needs more room than a {0} board has")]
    AreaApart(Size),
    #[error(
        "The fleet cannot fit: however they lie, a {size} board holds at most {most} runs of {length} squares, and the ships need {needed}"
    )]
    Colouring { size: Size, length: u8, most: usize, needed: usize },
    #[error("The fleet cannot fit: a {size} board has room for at most {most} ships of {length} squares or more")]
    TooManyLong { size: Size, length: u8, most: usize },
    #[error("The fleet cannot fit: every way to lay it out on a {0} board was tried")]
    Exhausted(Size),
    #[error("The other ships cannot fit around those already placed")]
    AroundPlacedShips,
    #[error("The search for a way to lay out these ships gave up. There may be one; try fewer ships or more room")]
    GaveUp,
}

/// When this passes, placing a whole fleet cannot fail.
pub fn check_fit(waters: &Waters) -> Result<(), NoFit> {
    check_room(waters)?;
    witness(waters, &[], &waters.lengths).map(drop)
}

/// A berth for each of `lengths`, longest first, clear of the `fixed` ships.
pub fn place(waters: &Waters, fixed: &[Berth], lengths: &[u8], dice: &mut Dice) -> Result<Vec<Berth>, NoFit> {
    check_room(waters)?;
    let taken = footprints(fixed, waters.spacing);
    let clear = |berth: &Berth| !taken.meets(Footprint::of(*berth, waters.spacing));
    let choices: Vec<Vec<Berth>> =
        lengths.iter().map(|&length| Berth::all(waters.size, length).filter(clear).collect()).collect();
    if let Some(berths) = draw_whole_fleets(&choices, waters.spacing, dice) {
        return Ok(berths);
    }
    let mut berths = match search::pack(waters, &taken, lengths, search::BRIEF, dice) {
        Verdict::Packed(berths) => berths,
        _ => witness(waters, fixed, lengths)?,
    };
    if let Some(mirror) = Mirror::all(waters.size).choose(dice).filter(|_| fixed.is_empty()) {
        berths.iter_mut().for_each(|berth| *berth = berth.mirrored(mirror));
    }
    shuffle(&mut berths, &choices, waters.spacing, dice);
    Ok(berths)
}

/// Searches with fixed dice, so that whether a fleet fits never depends on a game's seed.
fn witness(waters: &Waters, fixed: &[Berth], lengths: &[u8]) -> Result<Vec<Berth>, NoFit> {
    let taken = footprints(fixed, waters.spacing);
    match search::pack(waters, &taken, lengths, search::THOROUGH, &mut Seed(0).dice(Purpose::Packing, 0)) {
        Verdict::Packed(berths) => Ok(berths),
        Verdict::Impossible if fixed.is_empty() => Err(NoFit::Exhausted(waters.size)),
        Verdict::Impossible => Err(NoFit::AroundPlacedShips),
        Verdict::OutOfSteps => Err(NoFit::GaveUp),
    }
}

fn footprints(berths: &[Berth], spacing: Spacing) -> SquareSet {
    berths.iter().flat_map(|&berth| Footprint::of(berth, spacing).squares()).collect()
}

/// The part of [`check_fit`] that only counts, and so takes no time.
pub fn check_room(Waters { size, lengths, spacing }: &Waters) -> Result<(), NoFit> {
    let size = *size;
    if lengths[0] > size.cols.max(size.rows) {
        return Err(OptionError::ShipTooLong(lengths[0], size).into());
    }
    let needed: usize = lengths.iter().map(|&length| usize::from(length)).sum();
    if needed > size.area() {
        return Err(NoFit::Area { needed, area: size.area() });
    }
    if *spacing == Spacing::Apart {
        // Footprints must fit by area, and no block of two by two squares can hold parts of two ships.
        let room = spacing.room(size).area();
        let blocks = usize::from(size.cols.div_ceil(2)) * usize::from(size.rows.div_ceil(2));
        let blocks_needed: usize = lengths.iter().map(|&length| usize::from(length.div_ceil(2))).sum();
        if 2 * (needed + lengths.len()) > room || blocks_needed > blocks {
            return Err(NoFit::AreaApart(size));
        }
    }
    // Even if rows and columns never got in each other's way, each holds only so many long ships.
    for (longer, &length) in lengths.iter().enumerate() {
        let extra = spacing.overhang();
        let fit = |lines: u8, along: u8| {
            usize::from(lines.div_ceil(1 + extra)) * usize::from((along + extra) / (length + extra))
        };
        let most = fit(size.rows, size.cols) + fit(size.cols, size.rows);
        if longer >= most {
            return Err(NoFit::TooManyLong { size, length, most });
        }
    }
    // Colour the diagonals in a cycle of `length`: any run of that length covers one square of each colour.
    for length in 2..=lengths[0] {
        let of_colour = |colour| size.squares().filter(|square| (square.col + square.row) % length == colour).count();
        let most = (0..length).map(of_colour).min().unwrap_or(0);
        let needed = lengths.iter().map(|ship| usize::from(ship / length)).sum();
        if needed > most {
            return Err(NoFit::Colouring { size, length, most, needed });
        }
    }
    Ok(())
}

/// Redrawing only the ship that clashed would favour some fleets, so a clash starts again.
pub fn draw_whole_fleets(choices: &[Vec<Berth>], spacing: Spacing, dice: &mut Dice) -> Option<Vec<Berth>> {
    let mut berths = Vec::with_capacity(choices.len());
    'draw: for _ in 0..WHOLE_FLEET_DRAWS {
        let mut taken = SquareSet::default();
        berths.clear();
        for choice in choices {
            let berth = *choice.choose(dice)?;
            let footprint = Footprint::of(berth, spacing);
            if taken.meets(footprint) {
                continue 'draw;
            }
            taken.toggle(footprint);
            berths.push(berth);
        }
        return Some(berths);
    }
    None
}

/// Moves each ship in turn to any berth that the others leave free, which tends towards a uniform fleet.
fn shuffle(berths: &mut [Berth], choices: &[Vec<Berth>], spacing: Spacing, dice: &mut Dice) {
    let mut taken = footprints(berths, spacing);
    for _ in 0..SHUFFLES {
        for (berth, choice) in berths.iter_mut().zip(choices) {
            taken.toggle(Footprint::of(*berth, spacing));
            let free: Vec<Berth> =
                choice.iter().copied().filter(|&berth| !taken.meets(Footprint::of(berth, spacing))).collect();
            *berth = free.choose(dice).copied().unwrap_or(*berth);
            taken.toggle(Footprint::of(*berth, spacing));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::testing::{dice, waters};

    fn many(size: &str, count: usize, length: &str, spacing: &str) -> Waters {
        waters(&format!("{size} {} {spacing}", vec![length; count].join(",")))
    }

    #[test]
    fn tight_fleets_are_placed() {
        for waters in [
            many("10x10", 20, "5", ""),
            many("9x9", 5, "9", "apart"),
            many("6x6", 8, "4", ""),
            many("26x26", 30, "22", ""),
            many("26x26", 13, "26", "apart"),
            many("5x26", 20, "6", ""),
            many("5x5", 9, "1", "apart"),
            many("7x7", 12, "4", ""),
            waters("7x7 4,3,3,2,2,2,1,1,1,1 apart"),
            waters("26x14 26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1"),
        ] {
            assert_eq!(check_fit(&waters), Ok(()), "{waters:?}");
            let fleet = Fleet::random(&waters, &mut dice(1)).unwrap();
            assert_eq!(Fleet::new(&waters, fleet.berths()), Ok(fleet));
        }
    }

    #[test]
    fn fleets_that_cannot_fit_are_refused_with_the_reason() {
        assert!(matches!(check_fit(&many("6x6", 9, "4", "")), Err(NoFit::Colouring { most: 8, needed: 9, .. })));
        assert!(matches!(check_fit(&many("5x5", 6, "5", "")), Err(NoFit::Area { needed: 30, area: 25 })));
        assert!(matches!(check_fit(&many("9x9", 6, "9", "apart")), Err(NoFit::AreaApart(_))));
        assert!(matches!(check_fit(&waters("5x9 8,7,7,6,6,6")), Err(NoFit::TooManyLong { most: 5, .. })));
        assert!(matches!(check_fit(&waters("5x7 8")), Err(NoFit::Options(_))));
        assert!(matches!(check_fit(&waters("5x5 5,4,4,1 apart")), Err(NoFit::Exhausted(_))));
    }

    #[test]
    fn counting_never_refuses_a_fleet_that_the_search_can_pack() {
        use rand::RngExt;
        let (dice, mut refused) = (&mut dice(3), 0);
        for _ in 0..400 {
            let lengths: Vec<String> =
                (0..dice.random_range(3..9)).map(|_| dice.random_range(1..=7).to_string()).collect();
            let spacing = if dice.random() { "apart" } else { "" };
            let waters = waters(&format!("{}x7 {} {spacing}", dice.random_range(5..=7), lengths.join(",")));
            if check_room(&waters).is_err() {
                assert!(witness(&waters, &[], &waters.lengths).is_err(), "{waters:?}");
                refused += 1;
            }
        }
        assert!(refused > 50);
    }

    #[test]
    fn random_fleets_match_the_known_counts() {
        for (options, draws, fleets, covering) in [
            ("10x10 5,4,3,3,2", 20_000, 15_046_987_768.0, [1_203_741_932.0, 3_214_027_020.0]),
            ("10x10 5,4,3,3,2 apart", 20_000, 1_925_751_392.0, [229_713_268.0, 331_435_930.0]),
            (
                "10x10 4,3,3,2,2,2,1,1,1,1 apart",
                2_000,
                1_855_545_978_831_780.0,
                [438_487_728_189_216.0, 338_709_200_686_772.0],
            ),
        ] {
            let (waters, mut dice) = (waters(options), dice(2));
            let drawn: Vec<_> = (0..draws).map(|_| Fleet::random(&waters, &mut dice).unwrap()).collect();
            for (square, covering) in ["A1", "E5"].into_iter().zip(covering) {
                let (square, chance): (_, f64) = (square.parse().unwrap(), covering / fleets);
                let seen = drawn.iter().filter(|fleet| fleet.ship_at(square).is_some()).count() as f64 / draws as f64;
                let error = (chance * (1.0 - chance) / draws as f64).sqrt();
                assert!((seen - chance).abs() < 3.5 * error, "{options} {square}: {seen} against {chance}");
            }
        }
    }
}
