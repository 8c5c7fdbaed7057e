//! Random fleets, however tight.
//!
//! 1. Refuse a fleet that counting shows to be too large.
//! 2. Draw whole fleets until one is legal. This is exactly uniform.
//! 3. Failing that, pack the ships by search, and shuffle them.

mod search;

use super::grid::GridSize;
use super::options::{BattleOptionError, FleetRules, ShipSpacing};
use super::placement::{Placement, Symmetry};
use super::rng::{RngStream, Seed, SeededRng};
use super::square_set::{Footprint, SquareSet};
use rand::seq::{IndexedRandom, IteratorRandom};
use search::PackingOutcome;
use serde::{Deserialize, Serialize};

const MAX_REJECTION_SAMPLES: usize = 200_000;
const SHUFFLE_PASSES: usize = 12;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
pub enum FleetFitError {
    #[error("The fleet cannot fit: {0}")]
    Options(#[from] BattleOptionError),
    #[error("The fleet cannot fit: its ships cover {needed} squares, and the board has {area}")]
    Area { needed: usize, area: usize },
    #[error("The fleet cannot fit: with water between its ships it needs more room than a {0} board has")]
    AreaApart(GridSize),
    #[error(
        "The fleet cannot fit: however they lie, a {size} board holds at most {most} runs of {length} squares, and the ships need {needed}"
    )]
    Colouring {
        size: GridSize,
        length: u8,
        most: usize,
        needed: usize,
    },
    #[error("The fleet cannot fit: a {size} board has room for at most {most} ships of {length} squares or more")]
    TooManyLong { size: GridSize, length: u8, most: usize },
    #[error("The fleet cannot fit: every way to lay it out on a {0} board was tried")]
    Exhausted(GridSize),
    #[error("The other ships cannot fit around those already placed")]
    AroundPlacedShips,
    #[error("The search for a way to lay out these ships gave up. There may be one; try fewer ships or more room")]
    GaveUp,
}

/// When this passes, placing a whole fleet cannot fail.
pub fn check_fit(waters: &FleetRules) -> Result<(), FleetFitError> {
    check_capacity(waters)?;
    pack_with_fixed_seed(waters, &[], &waters.lengths).map(drop)
}

/// A berth for each of `lengths`, longest first, clear of the `fixed` ships.
pub fn place_randomly(
    waters: &FleetRules,
    fixed: &[Placement],
    lengths: &[u8],
    dice: &mut SeededRng,
) -> Result<Vec<Placement>, FleetFitError> {
    check_capacity(waters)?;
    let taken = occupied_squares(fixed, waters.spacing);
    let clear = |berth: &Placement| !taken.intersects(Footprint::new(*berth, waters.spacing));
    let choices: Vec<Vec<Placement>> = lengths
        .iter()
        .map(|&length| Placement::all(waters.size, length).filter(clear).collect())
        .collect();
    if let Some(berths) = rejection_sample_fleet(&choices, waters.spacing, dice) {
        return Ok(berths);
    }
    let mut berths = match search::pack(waters, &taken, lengths, search::QUICK_STEP_LIMIT, dice) {
        PackingOutcome::Packed(berths) => berths,
        _ => pack_with_fixed_seed(waters, fixed, lengths)?,
    };
    if let Some(mirror) = Symmetry::all(waters.size).choose(dice).filter(|_| fixed.is_empty()) {
        berths.iter_mut().for_each(|berth| *berth = berth.transformed(mirror));
    }
    shuffle_placements(&mut berths, &choices, waters.spacing, dice);
    Ok(berths)
}

/// Searches with fixed dice, so that whether a fleet fits never depends on a game's seed.
fn pack_with_fixed_seed(
    waters: &FleetRules,
    fixed: &[Placement],
    lengths: &[u8],
) -> Result<Vec<Placement>, FleetFitError> {
    let taken = occupied_squares(fixed, waters.spacing);
    match search::pack(
        waters,
        &taken,
        lengths,
        search::THOROUGH_STEP_LIMIT,
        &mut Seed(0).rng(RngStream::Packing, 0),
    ) {
        PackingOutcome::Packed(berths) => Ok(berths),
        PackingOutcome::Impossible if fixed.is_empty() => Err(FleetFitError::Exhausted(waters.size)),
        PackingOutcome::Impossible => Err(FleetFitError::AroundPlacedShips),
        PackingOutcome::OutOfSteps => Err(FleetFitError::GaveUp),
    }
}

fn occupied_squares(berths: &[Placement], spacing: ShipSpacing) -> SquareSet {
    berths
        .iter()
        .flat_map(|&berth| Footprint::new(berth, spacing).squares())
        .collect()
}

/// The part of [`check_fit`] that only counts, and so takes no time.
pub fn check_capacity(FleetRules { size, lengths, spacing }: &FleetRules) -> Result<(), FleetFitError> {
    let size = *size;
    if lengths[0] > size.cols.max(size.rows) {
        return Err(BattleOptionError::ShipTooLong(lengths[0], size).into());
    }
    let needed: usize = lengths.iter().map(|&length| usize::from(length)).sum();
    if needed > size.area() {
        return Err(FleetFitError::Area {
            needed,
            area: size.area(),
        });
    }
    if *spacing == ShipSpacing::Apart {
        // Footprints must fit by area, and no block of two by two squares can hold parts of two ships.
        let room = spacing.padded_size(size).area();
        let blocks = usize::from(size.cols.div_ceil(2)) * usize::from(size.rows.div_ceil(2));
        let blocks_needed: usize = lengths.iter().map(|&length| usize::from(length.div_ceil(2))).sum();
        if 2 * (needed + lengths.len()) > room || blocks_needed > blocks {
            return Err(FleetFitError::AreaApart(size));
        }
    }
    // Even if rows and columns never got in each other's way, each holds only so many long ships.
    for (longer, &length) in lengths.iter().enumerate() {
        let extra = spacing.padding();
        let fit = |lines: u8, along: u8| {
            usize::from(lines.div_ceil(1 + extra)) * usize::from((along + extra) / (length + extra))
        };
        let most = fit(size.rows, size.cols) + fit(size.cols, size.rows);
        if longer >= most {
            return Err(FleetFitError::TooManyLong { size, length, most });
        }
    }
    // Colour the diagonals in a cycle of `length`: any run of that length covers one square of each colour.
    for length in 2..=lengths[0] {
        let of_colour = |colour| {
            size.squares()
                .filter(|square| (square.col + square.row) % length == colour)
                .count()
        };
        let most = (0..length).map(of_colour).min().unwrap_or(0);
        let needed = lengths.iter().map(|ship| usize::from(ship / length)).sum();
        if needed > most {
            return Err(FleetFitError::Colouring {
                size,
                length,
                most,
                needed,
            });
        }
    }
    Ok(())
}

/// Redrawing only the ship that clashed would favour some fleets, so a clash starts again.
pub fn rejection_sample_fleet(
    choices: &[Vec<Placement>],
    spacing: ShipSpacing,
    dice: &mut SeededRng,
) -> Option<Vec<Placement>> {
    let mut berths = Vec::with_capacity(choices.len());
    'draw: for _ in 0..MAX_REJECTION_SAMPLES {
        let mut taken = SquareSet::default();
        berths.clear();
        for choice in choices {
            let berth = *choice.choose(dice)?;
            let footprint = Footprint::new(berth, spacing);
            if taken.intersects(footprint) {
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
fn shuffle_placements(
    berths: &mut [Placement],
    choices: &[Vec<Placement>],
    spacing: ShipSpacing,
    dice: &mut SeededRng,
) {
    let mut taken = occupied_squares(berths, spacing);
    for _ in 0..SHUFFLE_PASSES {
        for (berth, choice) in berths.iter_mut().zip(choices) {
            taken.toggle(Footprint::new(*berth, spacing));
            let free: Vec<Placement> = choice
                .iter()
                .copied()
                .filter(|&berth| !taken.intersects(Footprint::new(berth, spacing)))
                .collect();
            *berth = free.choose(dice).copied().unwrap_or(*berth);
            taken.toggle(Footprint::new(*berth, spacing));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::testing::{parse_fleet_rules, seeded_rng};

    fn identical_ships(size: &str, count: usize, length: &str, spacing: &str) -> FleetRules {
        parse_fleet_rules(&format!("{size} {} {spacing}", vec![length; count].join(",")))
    }

    #[test]
    fn tight_fleets_are_placed() {
        for waters in [
            identical_ships("10x10", 20, "5", ""),
            identical_ships("9x9", 5, "9", "apart"),
            identical_ships("6x6", 8, "4", ""),
            identical_ships("26x26", 30, "22", ""),
            identical_ships("26x26", 13, "26", "apart"),
            identical_ships("5x26", 20, "6", ""),
            identical_ships("5x5", 9, "1", "apart"),
            identical_ships("7x7", 12, "4", ""),
            parse_fleet_rules("7x7 4,3,3,2,2,2,1,1,1,1 apart"),
            parse_fleet_rules("26x14 26,25,24,23,22,21,20,19,18,17,16,15,14,13,12,11,10,9,8,7,6,5,4,3,2,1"),
        ] {
            assert_eq!(check_fit(&waters), Ok(()), "{waters:?}");
            let fleet = Fleet::random(&waters, &mut seeded_rng(1)).unwrap();
            assert_eq!(Fleet::new(&waters, fleet.placements()), Ok(fleet));
        }
    }

    #[test]
    fn fleets_that_cannot_fit_are_refused_with_the_reason() {
        assert!(matches!(
            check_fit(&identical_ships("6x6", 9, "4", "")),
            Err(FleetFitError::Colouring { most: 8, needed: 9, .. })
        ));
        assert!(matches!(
            check_fit(&identical_ships("5x5", 6, "5", "")),
            Err(FleetFitError::Area { needed: 30, area: 25 })
        ));
        assert!(matches!(
            check_fit(&identical_ships("9x9", 6, "9", "apart")),
            Err(FleetFitError::AreaApart(_))
        ));
        assert!(matches!(
            check_fit(&parse_fleet_rules("5x9 8,7,7,6,6,6")),
            Err(FleetFitError::TooManyLong { most: 5, .. })
        ));
        assert!(matches!(
            check_fit(&parse_fleet_rules("5x7 8")),
            Err(FleetFitError::Options(_))
        ));
        assert!(matches!(
            check_fit(&parse_fleet_rules("5x5 5,4,4,1 apart")),
            Err(FleetFitError::Exhausted(_))
        ));
    }

    #[test]
    fn counting_never_refuses_a_fleet_that_the_search_can_pack() {
        use rand::RngExt;
        let (dice, mut refused) = (&mut seeded_rng(3), 0);
        for _ in 0..400 {
            let lengths: Vec<String> = (0..dice.random_range(3..9))
                .map(|_| dice.random_range(1..=7).to_string())
                .collect();
            let spacing = if dice.random() { "apart" } else { "" };
            let waters = parse_fleet_rules(&format!(
                "{}x7 {} {spacing}",
                dice.random_range(5..=7),
                lengths.join(",")
            ));
            if check_capacity(&waters).is_err() {
                assert!(
                    pack_with_fixed_seed(&waters, &[], &waters.lengths).is_err(),
                    "{waters:?}"
                );
                refused += 1;
            }
        }
        assert!(refused > 50);
    }

    #[test]
    fn random_fleets_match_the_known_counts() {
        for (options, draws, fleets, covering) in [
            (
                "10x10 5,4,3,3,2",
                20_000,
                15_046_987_768.0,
                [1_203_741_932.0, 3_214_027_020.0],
            ),
            (
                "10x10 5,4,3,3,2 apart",
                20_000,
                1_925_751_392.0,
                [229_713_268.0, 331_435_930.0],
            ),
            (
                "10x10 4,3,3,2,2,2,1,1,1,1 apart",
                2_000,
                1_855_545_978_831_780.0,
                [438_487_728_189_216.0, 338_709_200_686_772.0],
            ),
        ] {
            let (waters, mut dice) = (parse_fleet_rules(options), seeded_rng(2));
            let drawn: Vec<_> = (0..draws).map(|_| Fleet::random(&waters, &mut dice).unwrap()).collect();
            for (square, covering) in ["A1", "E5"].into_iter().zip(covering) {
                let (square, chance): (_, f64) = (square.parse().unwrap(), covering / fleets);
                let seen = drawn.iter().filter(|fleet| fleet.ship_at(square).is_some()).count() as f64 / draws as f64;
                let error = (chance * (1.0 - chance) / draws as f64).sqrt();
                assert!(
                    (seen - chance).abs() < 3.5 * error,
                    "{options} {square}: {seen} against {chance}"
                );
            }
        }
    }
}
