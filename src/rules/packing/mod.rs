//! Places fleets at random, however tightly they fill the board.
//!
//! 1. Refuse a fleet that counting shows to be too large (`capacity.rs`).
//! 2. Draw whole fleets until one is legal. This makes every legal fleet exactly as likely as any other.
//! 3. Failing that, pack the ships by search (`search.rs`), and shuffle them.

mod capacity;
mod error;
mod search;

use super::options::{FleetRules, ShipSpacing};
use super::placement::{Placement, Symmetry};
use super::rng::{RngStream, Seed, SeededRng};
use super::square_set::{Footprint, SquareSet};
pub use capacity::check_capacity;
pub use error::FleetFitError;
use rand::seq::{IndexedRandom, IteratorRandom};
use search::PackingOutcome;

/// How many whole fleets [`rejection_sample_fleet`] draws before it gives up.
const MAX_REJECTION_SAMPLES: usize = 200_000;
/// How many times [`shuffle_placements`] moves each ship.
const SHUFFLE_PASSES: usize = 12;

/// Checks that the fleet has a legal layout. When this passes, placing a whole fleet at random cannot fail.
pub fn check_fit(fleet_rules: &FleetRules) -> Result<(), FleetFitError> {
    check_capacity(fleet_rules)?;
    pack_with_fixed_seed(fleet_rules, &[], &fleet_rules.lengths)?;
    Ok(())
}

/// A random placement for each of `lengths`, clear of each other and of the `fixed` ships. `lengths` must be sorted
/// longest first, and the result is in the same order.
pub fn place_randomly(
    fleet_rules: &FleetRules,
    fixed: &[Placement],
    lengths: &[u8],
    rng: &mut SeededRng,
) -> Result<Vec<Placement>, FleetFitError> {
    check_capacity(fleet_rules)?;
    let FleetRules { size, spacing, .. } = *fleet_rules;

    let occupied = occupied_squares(fixed, spacing);
    let is_free = |placement: &Placement| !occupied.intersects(Footprint::new(*placement, spacing));
    let candidates_by_ship: Vec<Vec<Placement>> = lengths
        .iter()
        .map(|&length| Placement::all(size, length).filter(is_free).collect())
        .collect();
    if let Some(placements) = rejection_sample_fleet(&candidates_by_ship, spacing, rng) {
        return Ok(placements);
    }

    let outcome = search::pack(fleet_rules, &occupied, lengths, search::QUICK_STEP_LIMIT, rng);
    let mut placements = match outcome {
        PackingOutcome::Packed(placements) => placements,
        PackingOutcome::Impossible | PackingOutcome::OutOfSteps => pack_with_fixed_seed(fleet_rules, fixed, lengths)?,
    };

    // The search packs ships towards the top left, so flip or rotate the board, unless that could move them onto a
    // fixed ship. The symmetry is drawn in either case: skipping the draw would change what each seed gives.
    let symmetry = Symmetry::all(size).choose(rng);
    if fixed.is_empty()
        && let Some(symmetry) = symmetry
    {
        for placement in &mut placements {
            *placement = placement.transformed(symmetry);
        }
    }

    shuffle_placements(&mut placements, &candidates_by_ship, spacing, rng);
    Ok(placements)
}

/// Searches thoroughly, and always with the same seed, so that whether a fleet fits never depends on a game's seed.
fn pack_with_fixed_seed(
    fleet_rules: &FleetRules,
    fixed: &[Placement],
    lengths: &[u8],
) -> Result<Vec<Placement>, FleetFitError> {
    let occupied = occupied_squares(fixed, fleet_rules.spacing);
    let mut rng = Seed(0).rng(RngStream::Packing, 0);
    let outcome = search::pack(fleet_rules, &occupied, lengths, search::THOROUGH_STEP_LIMIT, &mut rng);
    match outcome {
        PackingOutcome::Packed(placements) => Ok(placements),
        PackingOutcome::Impossible if fixed.is_empty() => Err(FleetFitError::Exhausted(fleet_rules.size)),
        PackingOutcome::Impossible => Err(FleetFitError::AroundPlacedShips),
        PackingOutcome::OutOfSteps => Err(FleetFitError::GaveUp),
    }
}

/// The squares under these ships' footprints.
fn occupied_squares(placements: &[Placement], spacing: ShipSpacing) -> SquareSet {
    placements
        .iter()
        .flat_map(|&placement| Footprint::new(placement, spacing).squares())
        .collect()
}

/// Draws one of its candidate placements for each ship, until a whole fleet is legal. Gives `None` if some ship has no
/// candidate, or if many draws all fail.
///
/// Redrawing only the ship that clashed would favour some fleets, so a clash starts the whole fleet again.
pub fn rejection_sample_fleet(
    candidates_by_ship: &[Vec<Placement>],
    spacing: ShipSpacing,
    rng: &mut SeededRng,
) -> Option<Vec<Placement>> {
    let mut placements = Vec::with_capacity(candidates_by_ship.len());
    'draw_fleet: for _ in 0..MAX_REJECTION_SAMPLES {
        let mut occupied = SquareSet::default();
        placements.clear();
        for candidates in candidates_by_ship {
            let placement = *candidates.choose(rng)?;
            let footprint = Footprint::new(placement, spacing);
            if occupied.intersects(footprint) {
                continue 'draw_fleet;
            }
            occupied.toggle(footprint);
            placements.push(placement);
        }
        return Some(placements);
    }
    None
}

/// Moves each ship in turn to a random one of its candidates that the other ships leave free. Each pass brings the
/// fleet closer to a uniformly random one.
fn shuffle_placements(
    placements: &mut [Placement],
    candidates_by_ship: &[Vec<Placement>],
    spacing: ShipSpacing,
    rng: &mut SeededRng,
) {
    let mut occupied = occupied_squares(placements, spacing);
    for _ in 0..SHUFFLE_PASSES {
        for (placement, candidates) in placements.iter_mut().zip(candidates_by_ship) {
            // Take the ship off the board, so that it is not in its own way.
            occupied.toggle(Footprint::new(*placement, spacing));

            let is_free = |candidate: &Placement| !occupied.intersects(Footprint::new(*candidate, spacing));
            let free_candidates: Vec<Placement> = candidates.iter().copied().filter(is_free).collect();
            if let Some(&chosen) = free_candidates.choose(rng) {
                *placement = chosen;
            }

            occupied.toggle(Footprint::new(*placement, spacing));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::testing::{parse_fleet_rules, seeded_rng};
    use rand::RngExt;

    /// The rules for `count` ships of one length. `spacing` is `apart` or empty.
    fn identical_ships(size: &str, count: usize, length: &str, spacing: &str) -> FleetRules {
        let lengths = vec![length; count].join(",");
        parse_fleet_rules(&format!("{size} {lengths} {spacing}"))
    }

    /// The rules for several ships on a small board, which they often overfill.
    fn random_crowded_rules(rng: &mut SeededRng) -> FleetRules {
        let ship_count = rng.random_range(3..9);
        let lengths: Vec<String> = (0..ship_count).map(|_| rng.random_range(1..=7).to_string()).collect();
        let spacing = if rng.random() { "apart" } else { "" };
        let cols = rng.random_range(5..=7);
        parse_fleet_rules(&format!("{cols}x7 {} {spacing}", lengths.join(",")))
    }

    #[test]
    fn tight_fleets_are_placed() {
        for fleet_rules in [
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
            assert_eq!(check_fit(&fleet_rules), Ok(()), "{fleet_rules:?}");
            let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(1)).unwrap();
            assert_eq!(Fleet::new(&fleet_rules, fleet.placements()), Ok(fleet));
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
        let rng = &mut seeded_rng(3);
        let mut refused_count = 0;
        for _ in 0..400 {
            let fleet_rules = random_crowded_rules(rng);
            if check_capacity(&fleet_rules).is_err() {
                let packed = pack_with_fixed_seed(&fleet_rules, &[], &fleet_rules.lengths);
                assert!(packed.is_err(), "{fleet_rules:?}");
                refused_count += 1;
            }
        }
        assert!(refused_count > 50);
    }

    /// The exact numbers of legal fleets under one set of rules.
    struct KnownCounts {
        fleet_rules: &'static str,
        /// How many random fleets the test draws.
        draws: usize,
        all_fleets: f64,
        fleets_covering_a1: f64,
        fleets_covering_e5: f64,
    }

    const KNOWN_COUNTS: [KnownCounts; 3] = [
        KnownCounts {
            fleet_rules: "10x10 5,4,3,3,2",
            draws: 20_000,
            all_fleets: 15_046_987_768.0,
            fleets_covering_a1: 1_203_741_932.0,
            fleets_covering_e5: 3_214_027_020.0,
        },
        KnownCounts {
            fleet_rules: "10x10 5,4,3,3,2 apart",
            draws: 20_000,
            all_fleets: 1_925_751_392.0,
            fleets_covering_a1: 229_713_268.0,
            fleets_covering_e5: 331_435_930.0,
        },
        KnownCounts {
            fleet_rules: "10x10 4,3,3,2,2,2,1,1,1,1 apart",
            draws: 2_000,
            all_fleets: 1_855_545_978_831_780.0,
            fleets_covering_a1: 438_487_728_189_216.0,
            fleets_covering_e5: 338_709_200_686_772.0,
        },
    ];

    #[test]
    fn random_fleets_cover_squares_as_often_as_the_known_counts_predict() {
        for known in KNOWN_COUNTS {
            let fleet_rules = parse_fleet_rules(known.fleet_rules);
            let rng = &mut seeded_rng(2);
            let fleets: Vec<Fleet> = (0..known.draws)
                .map(|_| Fleet::random(&fleet_rules, rng).unwrap())
                .collect();

            for (square, fleets_covering) in [("A1", known.fleets_covering_a1), ("E5", known.fleets_covering_e5)] {
                let square = square.parse().unwrap();
                let expected = fleets_covering / known.all_fleets;
                let covered_count = fleets.iter().filter(|fleet| fleet.ship_at(square).is_some()).count();
                let observed = covered_count as f64 / known.draws as f64;
                let standard_error = (expected * (1.0 - expected) / known.draws as f64).sqrt();
                assert!(
                    (observed - expected).abs() < 3.5 * standard_error,
                    "{} {square}: {observed} against {expected}",
                    known.fleet_rules
                );
            }
        }
    }
}
