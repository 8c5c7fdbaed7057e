//! Measures how much a shooter still has to do to sink a fleet whose placements are known. Nothing here is fitted.
//!
//! A ship is *unfound* until it has been hit, and *wounded* from then until it sinks.

use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use crate::rules::placement::Placement;

/// The number of terms in each of [`RemainingWork::mean_terms`] and [`RemainingWork::variance_terms`].
pub const TERM_COUNT: usize = 10;
/// The number of intervals in the numerical integration that gives a search's mean and variance.
const INTEGRATION_STEPS: u8 = 12;
/// The least value of [`SearchSpace::empty_squares`], which keeps it safe to divide by.
const MIN_EMPTY_SQUARES: f64 = 0.01;

/// Measurements of what one shooter still has to do in one position.
#[derive(Clone, Copy, Debug)]
pub struct RemainingWork {
    /// The expected number of misses still to come is a weighted sum of these terms.
    ///
    /// | Index | Term |
    /// |---|---|
    /// | 0 to 3 | The mean misses until every ship is found, for each [`SearchPattern`] in order |
    /// | 4 | The same as term 1 if the Admiral hid the fleet, and otherwise 0 |
    /// | 5 | The number of unfound ships that take more than one hit to sink |
    /// | 6 | The total length of those ships |
    /// | 7 | The number of wounded ships that have been hit once |
    /// | 8 | The number of wounded ships that have been hit more often |
    /// | 9 | The number of empty squares next to wounds that have not been fired at |
    pub mean_terms: [f64; TERM_COUNT],
    /// The same terms for the variance of those misses, with each search's variance in place of its mean.
    pub variance_terms: [f64; TERM_COUNT],
    /// The number of ship squares that have not been hit.
    pub hits_needed: f64,
    /// The number of ships that the shooter has yet to sink.
    pub ships_afloat: f64,
    /// The number of ships that the shooter has yet to hit.
    pub ships_unfound: f64,
}

/// The mean and the variance of a random number of shots.
#[derive(Clone, Copy, Debug, Default)]
pub struct MeanAndVariance {
    pub mean: f64,
    pub variance: f64,
}

/// An idealised way of searching for a ship. A real shooter is modelled as a weighted sum of them.
#[derive(Clone, Copy)]
enum SearchPattern {
    /// Fires anywhere, at random.
    Random,
    /// Fires at random, but only where the ship fits.
    WhereShipFits,
    /// Fires where the ship fits, and only on one colour of the chequerboard.
    Parity,
    /// Fires where the ship fits, and only on diagonals that are the ship's length apart.
    Lattice,
}

/// A square that may still be fired at.
struct OpenSquare {
    /// The length of the longest ship that would fit over it.
    longest_fit: u8,
    /// The chance that it costs a miss if the search reaches it. That is 0 for a ship's square, and 1 for most others.
    /// It is less if a ship next to it may sink first, and so show it to be empty.
    miss_chance: f64,
}

/// The squares that one search pattern would go through in looking for a ship of one length.
struct SearchSpace {
    /// How many of them would be misses.
    empty_squares: f64,
    /// How many of them the ship covers, on average.
    ship_squares: f64,
}

/// The unfound ships of one length.
struct LengthGroup {
    search_space: SearchSpace,
    ship_count: i32,
}

impl RemainingWork {
    /// Measures the work of a shooter who knows `intel` of `fleet`. `is_well_hidden` says that the Admiral placed it.
    pub fn measure(intel: &Intel, fleet: &Fleet, is_well_hidden: bool) -> Self {
        let mut unfound_ships = Vec::new();
        let mut wounded_ships = Vec::new();
        for &ship in fleet.placements() {
            if count_marks(intel, ship, SquareMark::Unknown) == usize::from(ship.length()) {
                unfound_ships.push(ship);
            } else if count_marks(intel, ship, SquareMark::Hit) > 0 {
                wounded_ships.push(ship);
            }
        }

        let open_squares = open_squares(intel, &unfound_ships, &wounded_ships);
        let unfound_lengths: Vec<u8> = unfound_ships.iter().map(|ship| ship.length()).collect();
        let random = SearchPattern::Random.misses_to_find(&unfound_lengths, &open_squares);
        let where_ship_fits = SearchPattern::WhereShipFits.misses_to_find(&unfound_lengths, &open_squares);
        let parity = SearchPattern::Parity.misses_to_find(&unfound_lengths, &open_squares);
        let lattice = SearchPattern::Lattice.misses_to_find(&unfound_lengths, &open_squares);
        let extra_for_hiding = if is_well_hidden {
            where_ship_fits
        } else {
            MeanAndVariance::default()
        };

        let lengths_over_one: Vec<f64> = unfound_lengths
            .iter()
            .filter(|&&length| length > 1)
            .map(|&length| f64::from(length))
            .collect();
        let ships_hit_once = wounded_ships
            .iter()
            .filter(|&&ship| count_marks(intel, ship, SquareMark::Hit) == 1)
            .count();
        let empty_squares_beside_wounds = intel
            .legal_targets()
            .filter(|&square| intel.is_beside_a_wound(square) && fleet.ship_at(square).is_none())
            .count();

        // The fitted weights are in this order.
        let terms_with = |statistic: fn(MeanAndVariance) -> f64| {
            [
                statistic(random),
                statistic(where_ship_fits),
                statistic(parity),
                statistic(lattice),
                statistic(extra_for_hiding),
                lengths_over_one.len() as f64,
                lengths_over_one.iter().sum(),
                ships_hit_once as f64,
                (wounded_ships.len() - ships_hit_once) as f64,
                empty_squares_beside_wounds as f64,
            ]
        };
        Self {
            mean_terms: terms_with(|misses| misses.mean),
            variance_terms: terms_with(|misses| misses.variance),
            hits_needed: intel.unhit_ship_squares() as f64,
            ships_afloat: intel.lengths_afloat().len() as f64,
            ships_unfound: unfound_ships.len() as f64,
        }
    }
}

/// How many of a ship's squares have this mark.
fn count_marks(intel: &Intel, ship: Placement, mark: SquareMark) -> usize {
    ship.squares().filter(|&square| intel.marks()[square] == mark).count()
}

/// Describes every square that may still be fired at.
fn open_squares(intel: &Intel, unfound_ships: &[Placement], wounded_ships: &[Placement]) -> Vec<OpenSquare> {
    let miss_chances = miss_chances(intel, unfound_ships, wounded_ships);
    intel
        .legal_targets()
        .map(|square| OpenSquare {
            longest_fit: longest_fit_over(intel, square),
            miss_chance: miss_chances[square],
        })
        .collect()
}

/// Each square's [`OpenSquare::miss_chance`].
fn miss_chances(intel: &Intel, unfound_ships: &[Placement], wounded_ships: &[Placement]) -> Grid<f64> {
    let mut miss_chances = Grid::filled(intel.size(), 1.0);
    for ship in unfound_ships.iter().chain(wounded_ships) {
        for square in ship.squares() {
            miss_chances[square] = 0.0;
        }
    }
    if intel.spacing() == ShipSpacing::Touching {
        return miss_chances;
    }

    // Where ships lie apart, sinking one shows the squares around it to be empty. A wounded ship is assumed to sink
    // before the search goes on.
    for ship in wounded_ships {
        for square in ship.surrounding_squares(intel.size()) {
            miss_chances[square] = 0.0;
        }
    }

    // The last ship to be found saves no misses, since the search is then over, and it may be any of them.
    let chance_not_last = 1.0 - 1.0 / unfound_ships.len().max(1) as f64;
    for ship in unfound_ships {
        // A random search reaches one of the ship's squares before a given other square with this chance.
        let length = f64::from(ship.length());
        let chance_found_first = length / (length + 1.0);
        for square in ship.surrounding_squares(intel.size()) {
            miss_chances[square] *= 1.0 - chance_not_last * chance_found_first;
        }
    }
    miss_chances
}

/// The length of the longest straight run of unknown squares through this one.
fn longest_fit_over(intel: &Intel, square: Square) -> u8 {
    let run = |heading| unknown_squares_beyond(intel, square, heading);
    let vertical = run(Heading::North) + 1 + run(Heading::South);
    let horizontal = run(Heading::East) + 1 + run(Heading::West);
    vertical.max(horizontal)
}

/// How many unknown squares in a row follow `start` in this direction.
fn unknown_squares_beyond(intel: &Intel, start: Square, heading: Heading) -> u8 {
    let mut count = 0;
    let mut square = start;
    while let Some(next) = intel.size().step(square, heading)
        && intel.marks()[next] == SquareMark::Unknown
    {
        count += 1;
        square = next;
    }
    count
}

impl SearchPattern {
    /// The squares that this pattern would go through in looking for a ship of this length.
    fn search_space(self, length: u8, open_squares: &[OpenSquare]) -> SearchSpace {
        let min_fit = match self {
            Self::Random => 1,
            Self::WhereShipFits | Self::Parity | Self::Lattice => length,
        };
        // The pattern fires at one square in this many.
        let stride = match self {
            Self::Random | Self::WhereShipFits => 1,
            Self::Parity => length.min(2),
            Self::Lattice => length,
        };

        let possible_misses: f64 = open_squares
            .iter()
            .filter(|square| square.longest_fit >= min_fit)
            .map(|square| square.miss_chance)
            .sum();
        SearchSpace {
            empty_squares: (possible_misses / f64::from(stride)).max(MIN_EMPTY_SQUARES),
            ship_squares: f64::from(length) / f64::from(stride),
        }
    }

    /// The misses that this pattern makes until a ship of each of these lengths has been hit.
    ///
    /// Equal lengths must be next to each other in `lengths`.
    fn misses_to_find(self, lengths: &[u8], open_squares: &[OpenSquare]) -> MeanAndVariance {
        let mut groups = Vec::new();
        for equal_lengths in lengths.chunk_by(PartialEq::eq) {
            groups.push(LengthGroup {
                search_space: self.search_space(equal_lengths[0], open_squares),
                ship_count: equal_lengths.len() as i32,
            });
        }
        let max_misses = groups
            .iter()
            .map(|group| group.search_space.empty_squares)
            .fold(0.0, f64::max);

        // If S(x) is the chance that the search goes on after x misses, the mean is the integral of S(x), and the mean
        // square is the integral of 2x S(x). Both are found by the midpoint rule.
        let step_width = max_misses / f64::from(INTEGRATION_STEPS);
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        for step in 0..INTEGRATION_STEPS {
            let misses = (f64::from(step) + 0.5) * step_width;
            let chance_still_searching = 1.0 - chance_all_found(&groups, misses);
            mean += chance_still_searching * step_width;
            mean_square += 2.0 * misses * chance_still_searching * step_width;
        }
        MeanAndVariance {
            mean,
            variance: (mean_square - mean * mean).max(0.0),
        }
    }
}

/// The chance that every ship has been hit within this many misses. The ships are treated as independent.
fn chance_all_found(groups: &[LengthGroup], misses: f64) -> f64 {
    let mut chance = 1.0;
    for group in groups {
        // A ship is unfound while all its squares are in the part of the search space that has not been fired at.
        let space = &group.search_space;
        let fraction_unsearched = (1.0 - misses / space.empty_squares).max(0.0);
        let chance_unfound = libm::pow(fraction_unsearched, space.ship_squares);
        chance *= (1.0 - chance_unfound).powi(group.ship_count);
    }
    chance
}
