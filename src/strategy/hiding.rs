//! Moves the Admiral's ships to the squares that its opponent fires at late.
//!
//! Each ship takes the best of a few random placements, not the best of all, so that the hiding does not itself become
//! a habit to learn. The shortest ships get the most candidates, since the last ship found sets the length of a game.

use super::coverage::{PlacementCoverage, PlacementIndex};
use super::scoring::highest_scoring_square;
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::options::FleetRules;
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// How many simulated searches are added to the real ones. Until real games outweigh them, the opponent is taken to
/// fire where the most placements lie.
const SIMULATED_SEARCHES: usize = 3;
/// How many random placements a ship chooses among.
const CANDIDATES_PER_SHIP: usize = 2;
/// How many random placements a ship of the shortest length chooses among.
const CANDIDATES_FOR_SHORTEST: usize = 16;

/// Moves each ship of `fleet`, shortest first, to a placement that the opponent's searches would have found late.
///
/// A search is the shots of one earlier game, in order.
pub fn hide_from_searches(
    fleet: Fleet,
    fleet_rules: &FleetRules,
    past_searches: &[Vec<Square>],
    rng: &mut SeededRng,
) -> Fleet {
    let simulated_searches = simulate_searches(fleet_rules, rng);
    let all_searches = past_searches.iter().chain(&simulated_searches);
    let times_by_search: Vec<Grid<usize>> = all_searches.map(|shots| shot_times(fleet_rules.size, shots)).collect();

    let mut placements = fleet.placements().to_vec();
    for ship in (0..placements.len()).rev() {
        let is_shortest = fleet_rules.lengths.last() == Some(&placements[ship].length());
        let candidate_count = if is_shortest {
            CANDIDATES_FOR_SHORTEST
        } else {
            CANDIDATES_PER_SHIP
        };

        let free = free_placements(fleet_rules, &placements, ship);
        let candidates = free.sample(rng, candidate_count);
        let found_last = candidates.max_by_key(|&&placement| total_time_to_find(placement, &times_by_search));
        if let Some(&placement) = found_last {
            placements[ship] = placement;
        }
    }
    Fleet::new(fleet_rules, &placements).unwrap_or(fleet)
}

/// Every placement that `fleet[ship]` could take while the other ships stay where they are.
fn free_placements(fleet_rules: &FleetRules, fleet: &[Placement], ship: usize) -> Vec<Placement> {
    let is_free = |&placement: &Placement| {
        (0..fleet.len()).all(|other| other == ship || fleet_rules.spacing.allows_pair(placement, fleet[other]))
    };
    Placement::all(fleet_rules.size, fleet[ship].length())
        .filter(is_free)
        .collect()
}

/// The number of shots before the first hit on this placement, summed over the searches.
fn total_time_to_find(placement: Placement, times_by_search: &[Grid<usize>]) -> usize {
    let time_of_first_hit = |times: &Grid<usize>| placement.squares().map(|square| times[square]).min();
    times_by_search.iter().filter_map(time_of_first_hit).sum()
}

/// For each square, how many shots came before the one at it.
fn shot_times(size: GridSize, shots: &[Square]) -> Grid<usize> {
    // A square that was never fired at would have come some time after the last shot.
    let unfired_count = size.area() - shots.len();
    let mut times = Grid::filled(size, shots.len() + unfired_count / 4);
    for (time, &square) in shots.iter().enumerate() {
        times[square] = time;
    }
    times
}

/// Makes up [`SIMULATED_SEARCHES`] greedy searches of an empty board. They differ only in how ties are broken.
fn simulate_searches(fleet_rules: &FleetRules, rng: &mut SeededRng) -> Vec<Vec<Square>> {
    let mut lengths = fleet_rules.lengths.to_vec();
    lengths.dedup();
    let mut placements = Vec::new();
    for length in lengths {
        placements.extend(Placement::all(fleet_rules.size, length));
    }

    let equal_weights = vec![1.0; placements.len()];
    let index = PlacementIndex::new(fleet_rules.size, placements);
    let coverage = index.with_weights(equal_weights);

    let mut squares: Vec<Square> = fleet_rules.size.squares().collect();
    let mut searches = Vec::new();
    for _ in 0..SIMULATED_SEARCHES {
        squares.shuffle(rng);
        searches.push(greedy_search(coverage.clone(), &squares));
    }
    searches
}

/// Fires at the square that the most untested placements cover, until all are tested. Of equal squares, the earliest
/// in `squares` is taken.
fn greedy_search(mut untested: PlacementCoverage, squares: &[Square]) -> Vec<Square> {
    let mut shots = Vec::new();
    // Each placement weighs 1, so a square with more than 0.5 has at least one.
    while let Some(best) = highest_scoring_square(squares.iter().copied(), |square| untested.weight_by_square[square])
        && untested.weight_by_square[best] > 0.5
    {
        untested.rule_out(best);
        shots.push(best);
    }
    shots
}
