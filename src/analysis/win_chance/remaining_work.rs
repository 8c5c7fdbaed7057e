//! Measures how much work a shooter has left. Nothing here is fitted.

use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::ShipSpacing;
use crate::rules::placement::Placement;

/// The number of terms in each of [`RemainingWork::mean_terms`] and [`RemainingWork::variance_terms`].
pub const TERM_COUNT: usize = 10;
/// The steps in which a search is summed.
const INTEGRATION_STEPS: u8 = 12;

/// What one shooter still has to do, seen with the other fleet known.
#[derive(Clone, Copy, Debug)]
pub struct RemainingWork {
    /// The misses still to come are a weighted sum of these. In order, they are:
    ///
    /// - the mean misses until every ship is found, by each of the four kinds of [`SearchPattern`];
    /// - those of a careful search again if the Admiral hid the fleet, and otherwise 0;
    /// - the ships not yet found that will need finishing off, and their squares;
    /// - the ships afloat that have been hit once, and those hit more often;
    /// - the empty squares beside those hits that have not been fired at.
    pub mean_terms: [f64; TERM_COUNT],
    /// The same for the variance of those misses, with each search's variance in place of its mean.
    pub variance_terms: [f64; TERM_COUNT],
    pub hits_needed: f64,
    pub ships_afloat: f64,
    pub ships_unfound: f64,
}

/// An uncertain number.
#[derive(Clone, Copy, Debug, Default)]
pub struct MeanAndVariance {
    pub mean: f64,
    pub variance: f64,
}

/// An idealised way of looking for a ship. A real shooter does as well as some mixture of them.
#[derive(Clone, Copy)]
enum SearchPattern {
    /// Anywhere, at random.
    Random,
    /// At random, but only where the ship fits.
    WhereShipFits,
    /// The same, on one colour of the chequerboard.
    Parity,
    /// Only on diagonals that are the ship's length apart.
    Lattice,
}

/// A square that has not been fired at, and where a shot would miss.
struct EmptySquare {
    /// The longest ship that would fit over it.
    longest_fit: u8,
    /// The chance that no wreck beside it shows it to be empty before the search comes to it.
    weight: f64,
}

impl RemainingWork {
    pub fn measure(intel: &Intel, fleet: &Fleet, is_well_hidden: bool) -> Self {
        let count = |berth: &Placement, mark| berth.squares().filter(|&square| intel.marks()[square] == mark).count();
        let is_unfound = |berth: &Placement| count(berth, SquareMark::Unknown) == usize::from(berth.length());
        let unfound: Vec<Placement> = fleet.placements().iter().copied().filter(is_unfound).collect();
        let wounded: Vec<Placement> = fleet
            .placements()
            .iter()
            .copied()
            .filter(|berth| count(berth, SquareMark::Hit) > 0)
            .collect();

        let water = empty_squares(intel, &unfound, &wounded);
        let lengths: Vec<u8> = unfound.iter().map(|berth| berth.length()).collect();
        let [blind, careful, chequered, lattice] = [
            SearchPattern::Random,
            SearchPattern::WhereShipFits,
            SearchPattern::Parity,
            SearchPattern::Lattice,
        ]
        .map(|search| search.misses_to_find(&lengths, &water));
        let hiding = if is_well_hidden {
            careful
        } else {
            MeanAndVariance::default()
        };

        let long: Vec<f64> = lengths
            .iter()
            .filter(|&&length| length > 1)
            .map(|&length| f64::from(length))
            .collect();
        let hit_once = wounded
            .iter()
            .filter(|berth| count(berth, SquareMark::Hit) == 1)
            .count();
        let is_a_near_miss = |&square: &Square| intel.is_beside_a_wound(square) && fleet.ship_at(square).is_none();
        let near_misses = intel.legal_targets().filter(is_a_near_miss).count();
        let terms = |of: fn(MeanAndVariance) -> f64| {
            [
                of(blind),
                of(careful),
                of(chequered),
                of(lattice),
                of(hiding),
                long.len() as f64,
                long.iter().sum(),
                hit_once as f64,
                (wounded.len() - hit_once) as f64,
                near_misses as f64,
            ]
        };
        Self {
            mean_terms: terms(|search| search.mean),
            variance_terms: terms(|search| search.variance),
            hits_needed: intel.unhit_ship_squares() as f64,
            ships_afloat: intel.lengths_afloat().len() as f64,
            ships_unfound: unfound.len() as f64,
        }
    }
}

fn empty_squares(intel: &Intel, unfound: &[Placement], wounded: &[Placement]) -> Vec<EmptySquare> {
    let mut weight = Grid::filled(intel.size(), 1.0);
    for square in unfound.iter().chain(wounded).flat_map(|berth| berth.squares()) {
        weight[square] = 0.0;
    }
    if intel.spacing() == ShipSpacing::Apart {
        for square in wounded.iter().flat_map(|berth| berth.surrounding_squares(intel.size())) {
            weight[square] = 0.0;
        }
        // The last ship to be found clears nothing in time, and it may be any of them.
        let is_not_last = 1.0 - 1.0 / unfound.len().max(1) as f64;
        for berth in unfound {
            let length = f64::from(berth.length());
            let is_found_before_the_square = length / (length + 1.0);
            for square in berth.surrounding_squares(intel.size()) {
                weight[square] *= 1.0 - is_not_last * is_found_before_the_square;
            }
        }
    }
    intel
        .legal_targets()
        .map(|square| EmptySquare {
            longest_fit: longest_fit_over(intel, square),
            weight: weight[square],
        })
        .collect()
}

/// The longest straight run of unknown squares through this one.
fn longest_fit_over(intel: &Intel, square: Square) -> u8 {
    let run = |heading| {
        let step = |from: &Square| intel.size().step(*from, heading);
        let onwards = std::iter::successors(step(&square), step);
        onwards
            .take_while(|&next| intel.marks()[next] == SquareMark::Unknown)
            .count() as u8
    };
    1 + u8::max(
        run(Heading::North) + run(Heading::South),
        run(Heading::East) + run(Heading::West),
    )
}

impl SearchPattern {
    /// For one ship: the empty squares that this search has to go through, and how many of the ship's lie among them.
    fn search_space(self, length: u8, water: &[EmptySquare]) -> (f64, f64) {
        let (least_room, stride) = match self {
            Self::Random => (1, 1),
            Self::WhereShipFits => (length, 1),
            Self::Parity => (length, length.min(2)),
            Self::Lattice => (length, length),
        };
        let squares: f64 = water
            .iter()
            .filter(|water| water.longest_fit >= least_room)
            .map(|water| water.weight)
            .sum();
        (
            (squares / f64::from(stride)).max(0.01),
            f64::from(length) / f64::from(stride),
        )
    }

    /// The misses until the last of these ships has been hit. Ships of one length must be next to each other.
    fn misses_to_find(self, lengths: &[u8], water: &[EmptySquare]) -> MeanAndVariance {
        let groups = lengths.chunk_by(PartialEq::eq);
        let tasks: Vec<_> = groups
            .map(|alike| (self.search_space(alike[0], water), alike.len() as i32))
            .collect();
        let longest = tasks.iter().map(|&((empty, _), _)| empty).fold(0.0, f64::max);
        let step = longest / f64::from(INTEGRATION_STEPS);
        let (mut mean, mut mean_square) = (0.0, 0.0);
        for slice in 0..INTEGRATION_STEPS {
            let misses = (f64::from(slice) + 0.5) * step;
            let mut all_found = 1.0;
            for &((empty, targets), ships) in &tasks {
                let still_hidden = libm::pow((1.0 - misses / empty).max(0.0), targets);
                all_found *= (1.0 - still_hidden).powi(ships);
            }
            mean += (1.0 - all_found) * step;
            mean_square += 2.0 * misses * (1.0 - all_found) * step;
        }
        MeanAndVariance {
            mean,
            variance: (mean_square - mean * mean).max(0.0),
        }
    }
}
