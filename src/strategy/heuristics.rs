//! How the Cadet and the Lieutenant aim, by rules of thumb.
//!
//! Each gives every square a priority, and fires at those with the highest, breaking ties at random. Each also has a
//! function for the hits that it would make on average, which the review compares a player's shots with.

use crate::rules::grid::{Grid, Square};
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use rand::RngExt;
use rand::seq::SliceRandom;
use std::cmp::Reverse;

/// How often the Cadet fires next to its misses.
const CADET_CLUSTER_RATIO: TurnRatio = TurnRatio { turns: 1, out_of: 2 };
/// How often the Lieutenant keeps to one colour of the chequerboard. Like a person, it now and then plays a hunch.
const LIEUTENANT_PARITY_RATIO: TurnRatio = TurnRatio { turns: 2, out_of: 3 };

/// How often something happens, as so many turns out of so many.
#[derive(Clone, Copy)]
struct TurnRatio {
    turns: u32,
    out_of: u32,
}

impl TurnRatio {
    /// Draws whether it happens in this turn.
    fn draw(self, rng: &mut SeededRng) -> bool {
        rng.random_ratio(self.turns, self.out_of)
    }

    /// The mean of a value that is `when_it_happens` in this share of the turns, and `otherwise` in the rest.
    fn weighted_mean(self, when_it_happens: f64, otherwise: f64) -> f64 {
        otherwise + (when_it_happens - otherwise) * f64::from(self.turns) / f64::from(self.out_of)
    }
}

/// Chooses the Cadet's shots. It fires all round one wound before going on to the next. With no wound it fires at
/// random, and like a beginner it tends to cluster its shots.
pub fn cadet_volley(intel: &Intel, shots: usize, rng: &mut SeededRng) -> Vec<Square> {
    let is_clustered = CADET_CLUSTER_RATIO.draw(rng);
    let search = if is_clustered {
        CadetSearch::NextToMisses
    } else {
        CadetSearch::Anywhere
    };
    pick_by_priority(intel, shots, rng, |square| cadet_priority(intel, search, square))
}

/// The hits that [`cadet_volley`] would make on average, if each square has this chance of holding a ship.
pub fn cadet_expected_hits(intel: &Intel, shots: usize, chances: &Grid<f64>) -> f64 {
    let expected_hits =
        |search| expected_hits_by_priority(intel, shots, chances, |square| cadet_priority(intel, search, square));
    let when_clustered = expected_hits(CadetSearch::NextToMisses);
    let otherwise = expected_hits(CadetSearch::Anywhere);
    CADET_CLUSTER_RATIO.weighted_mean(when_clustered, otherwise)
}

/// Where the Cadet looks for new ships in one turn.
#[derive(Clone, Copy, PartialEq)]
enum CadetSearch {
    NextToMisses,
    Anywhere,
}

/// How much the Cadet wants to fire at a square. Priorities are compared field by field, and the greater wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct CadetPriority {
    /// The last wound, in reading order, that is next to the square. This makes the Cadet take one wound at a time.
    adjacent_wound: Option<Square>,
    /// Whether the square is next to a miss, in a turn when the Cadet prefers that.
    joins_cluster: bool,
}

fn cadet_priority(intel: &Intel, search: CadetSearch, square: Square) -> CadetPriority {
    let neighbours = || intel.size().neighbours(square);
    let is_wound = |&neighbour: &Square| intel.marks()[neighbour] == SquareMark::Hit;
    let is_miss = |neighbour: Square| intel.marks()[neighbour] == SquareMark::Miss;
    CadetPriority {
        adjacent_wound: neighbours().filter(is_wound).max(),
        joins_cluster: search == CadetSearch::NextToMisses && neighbours().any(is_miss),
    }
}

/// Chooses the Lieutenant's shots. It extends the longest line of hits. With no wound it fires where a ship still
/// fits, and usually on the colour of the chequerboard that has fewer such squares left.
pub fn lieutenant_volley(intel: &Intel, shots: usize, rng: &mut SeededRng) -> Vec<Square> {
    let analysis = LieutenantAnalysis::new(intel);

    // The shuffle breaks a tie between the colours.
    let mut colours: Vec<u8> = (0..analysis.colour_count).collect();
    colours.shuffle(rng);
    let best_colour = colours
        .into_iter()
        .min_by_key(|&colour| analysis.squares_left_on_colour(colour));

    let keeps_to_colour = LIEUTENANT_PARITY_RATIO.draw(rng);
    let preferred_colour = if keeps_to_colour { best_colour } else { None };
    pick_by_priority(intel, shots, rng, |square| analysis.priority(preferred_colour, square))
}

/// The hits that [`lieutenant_volley`] would make on average, if each square has this chance of holding a ship.
pub fn lieutenant_expected_hits(intel: &Intel, shots: usize, chances: &Grid<f64>) -> f64 {
    let analysis = LieutenantAnalysis::new(intel);
    let expected_hits = |preferred_colour| {
        expected_hits_by_priority(intel, shots, chances, |square| {
            analysis.priority(preferred_colour, square)
        })
    };

    let fewest_squares_left = (0..analysis.colour_count)
        .map(|colour| analysis.squares_left_on_colour(colour))
        .min();
    let mut hits_by_best_colour = Vec::new();
    for colour in 0..analysis.colour_count {
        if Some(analysis.squares_left_on_colour(colour)) == fewest_squares_left {
            hits_by_best_colour.push(expected_hits(Some(colour)));
        }
    }

    let when_keeping_to_colour = hits_by_best_colour.iter().sum::<f64>() / hits_by_best_colour.len() as f64;
    let otherwise = expected_hits(None);
    LIEUTENANT_PARITY_RATIO.weighted_mean(when_keeping_to_colour, otherwise)
}

/// How much the Lieutenant wants to fire at a square. Priorities are compared field by field, and the greater wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct LieutenantPriority {
    hits_in_line: usize,
    can_hold_ship: bool,
    /// Always false for a square that extends a line of hits, since colour matters only to the search.
    is_on_preferred_colour: bool,
}

/// What the Lieutenant works out about a position before it aims.
struct LieutenantAnalysis<'a> {
    intel: &'a Intel,
    /// Whether any ship afloat could lie on the square.
    can_hold_ship: Grid<bool>,
    /// The most hits in any line that a shot at the square would extend.
    hits_in_line: Grid<usize>,
    /// How many colours the chequerboard has. It is 2, or 1 while a ship of one square is afloat, since that ship
    /// could lie on either colour alone.
    colour_count: u8,
}

impl<'a> LieutenantAnalysis<'a> {
    fn new(intel: &'a Intel) -> Self {
        let mut lengths = intel.lengths_afloat().to_vec();
        lengths.dedup();
        let shortest_length = lengths.last().copied().unwrap_or(1);

        let mut analysis = Self {
            intel,
            can_hold_ship: Grid::filled(intel.size(), false),
            hits_in_line: Grid::filled(intel.size(), 0),
            colour_count: shortest_length.min(2),
        };
        for length in lengths {
            for placement in Placement::all(intel.size(), length) {
                if intel.allows_placement(placement) {
                    analysis.add_possible_placement(placement);
                }
            }
        }
        analysis
    }

    /// Records that a ship afloat could have this placement.
    fn add_possible_placement(&mut self, placement: Placement) {
        let intel = self.intel;
        let is_wound = |square: Square| intel.marks()[square] == SquareMark::Hit;
        let is_own_wound = |square: Square| placement.covers(square) && is_wound(square);
        let wound_count = placement.squares().filter(|&square| is_wound(square)).count();

        for square in placement.squares() {
            self.can_hold_ship[square] = true;
            if wound_count > 0 && intel.size().neighbours(square).any(is_own_wound) {
                self.hits_in_line[square] = self.hits_in_line[square].max(wound_count);
            }
        }
    }

    /// The square's colour on the chequerboard, below `colour_count`.
    fn colour(&self, square: Square) -> u8 {
        (square.col + square.row) % self.colour_count
    }

    /// How many squares of this colour have not been fired at, and could hold a ship.
    fn squares_left_on_colour(&self, colour: u8) -> usize {
        self.intel
            .legal_targets()
            .filter(|&square| self.can_hold_ship[square] && self.colour(square) == colour)
            .count()
    }

    /// `preferred_colour` is `None` in a turn when the Lieutenant ignores the chequerboard.
    fn priority(&self, preferred_colour: Option<u8>, square: Square) -> LieutenantPriority {
        let hits_in_line = self.hits_in_line[square];
        LieutenantPriority {
            hits_in_line,
            can_hold_ship: self.can_hold_ship[square],
            is_on_preferred_colour: hits_in_line == 0 && Some(self.colour(square)) == preferred_colour,
        }
    }
}

/// The `shots` targets with the highest priority, with ties broken at random.
fn pick_by_priority<Priority: Ord>(
    intel: &Intel,
    shots: usize,
    rng: &mut SeededRng,
    priority_of: impl Fn(Square) -> Priority,
) -> Vec<Square> {
    let mut targets: Vec<Square> = intel.legal_targets().collect();
    targets.shuffle(rng);
    targets.sort_by_cached_key(|&square| Reverse(priority_of(square)));
    targets.truncate(shots);
    targets
}

/// A square that may be fired at, as [`expected_hits_by_priority`] sees it.
struct RankedTarget<Priority> {
    priority: Priority,
    /// The chance that the square holds a ship.
    chance: f64,
}

/// The sum of the chances of the squares that [`pick_by_priority`] picks, averaged over all the ways to break its ties.
fn expected_hits_by_priority<Priority: Ord>(
    intel: &Intel,
    shots: usize,
    chances: &Grid<f64>,
    priority_of: impl Fn(Square) -> Priority,
) -> f64 {
    let rank = |square: Square| RankedTarget {
        priority: priority_of(square),
        chance: chances[square],
    };
    let mut targets: Vec<_> = intel.legal_targets().map(rank).collect();
    targets.sort_by(|one, other| other.priority.cmp(&one.priority));

    let mut hits = 0.0;
    let mut shots_left = shots;
    for tied in targets.chunk_by(|one, other| one.priority == other.priority) {
        let picked_count = shots_left.min(tied.len());
        let mean_chance = tied.iter().map(|target| target.chance).sum::<f64>() / tied.len() as f64;
        hits += picked_count as f64 * mean_chance;
        shots_left -= picked_count;
    }
    hits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::fleet::Fleet;
    use crate::strategy::odds::Odds;
    use crate::testing::{parse_fleet_rules, seeded_rng};

    /// The sum of the chances of a volley's squares, averaged over volleys with many different seeds.
    fn sampled_hits(chances: &Grid<f64>, choose_volley: impl Fn(&mut SeededRng) -> Vec<Square>) -> f64 {
        const VOLLEYS: u64 = 1500;
        let mut total = 0.0;
        for seed in 0..VOLLEYS {
            for square in choose_volley(&mut seeded_rng(seed)) {
                total += chances[square];
            }
        }
        total / VOLLEYS as f64
    }

    #[track_caller]
    fn assert_within_five_percent(sampled: f64, expected: f64) {
        assert!((sampled / expected - 1.0).abs() < 0.05, "{sampled} against {expected}");
    }

    #[test]
    fn expected_hits_match_the_average_of_many_real_volleys() {
        let fleet_rules = parse_fleet_rules("7x7 4,3,2");
        let fleet = Fleet::random(&fleet_rules, &mut seeded_rng(1)).unwrap();
        let mut intel = Intel::new(&fleet_rules);

        for shots in [1, 3, 1, 2, 3, 1] {
            let chances = Odds::compute(&intel).unwrap().chance;
            assert_within_five_percent(
                sampled_hits(&chances, |rng| cadet_volley(&intel, shots, rng)),
                cadet_expected_hits(&intel, shots, &chances),
            );
            assert_within_five_percent(
                sampled_hits(&chances, |rng| lieutenant_volley(&intel, shots, rng)),
                lieutenant_expected_hits(&intel, shots, &chances),
            );

            for square in cadet_volley(&intel, shots, &mut seeded_rng(0)) {
                fleet.receive_shot(square, &mut intel);
            }
        }
    }
}
