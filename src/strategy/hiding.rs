//! Moves ships to where this opponent looks late.
//!
//! Each ship takes the best of a few random berths, not the best of all, so that the hiding does not itself become a
//! habit to learn. The shortest ships get the most tries, since the last ship found sets the length of a game.

use super::coverage::{PlacementIndex, highest_scoring_square};
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::options::FleetRules;
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use rand::seq::{IndexedRandom, SliceRandom};

/// Until real games outweigh them, the opponent is taken to shoot where the most berths lie.
const SIMULATED_SEARCHES: usize = 3;
const CANDIDATES_PER_SHIP: usize = 2;
const CANDIDATES_FOR_SHORTEST: usize = 16;

pub fn hide_from_searches(fleet: Fleet, waters: &FleetRules, searches: &[Vec<Square>], dice: &mut SeededRng) -> Fleet {
    let imagined = simulate_searches(waters, dice);
    let times: Vec<Grid<usize>> = searches
        .iter()
        .chain(&imagined)
        .map(|shots| shot_times(waters.size, shots))
        .collect();
    let found_at = |berth: &Placement| -> usize {
        times
            .iter()
            .filter_map(|time| berth.squares().map(|square| time[square]).min())
            .sum()
    };
    let mut berths = fleet.placements().to_vec();
    for ship in (0..berths.len()).rev() {
        let length = berths[ship].length();
        let clear = |berth: &Placement| {
            berths
                .iter()
                .enumerate()
                .all(|(other, theirs)| other == ship || waters.spacing.allows_pair(*berth, *theirs))
        };
        let free: Vec<Placement> = Placement::all(waters.size, length).filter(clear).collect();
        let tries = if waters.lengths.last() == Some(&length) {
            CANDIDATES_FOR_SHORTEST
        } else {
            CANDIDATES_PER_SHIP
        };
        berths[ship] = free
            .sample(dice, tries)
            .copied()
            .max_by_key(found_at)
            .unwrap_or(berths[ship]);
    }
    Fleet::new(waters, &berths).unwrap_or(fleet)
}

/// When each square was fired at. One that never was would have come some time after the last shot.
fn shot_times(size: GridSize, shots: &[Square]) -> Grid<usize> {
    let mut times = Grid::filled(size, shots.len() + (size.area() - shots.len()) / 4);
    shots
        .iter()
        .enumerate()
        .for_each(|(time, &square)| times[square] = time);
    times
}

fn simulate_searches(waters: &FleetRules, dice: &mut SeededRng) -> Vec<Vec<Square>> {
    let mut lengths = waters.lengths.to_vec();
    lengths.dedup();
    let berths = PlacementIndex::new(
        waters.size,
        lengths.iter().flat_map(|&length| Placement::all(waters.size, length)),
    );
    let count = lengths
        .iter()
        .map(|&length| Placement::all(waters.size, length).count())
        .sum();
    let untested = berths.with_weights(vec![1.0; count]);
    let mut squares: Vec<Square> = waters.size.squares().collect();
    let mut search = || {
        squares.shuffle(dice);
        let (mut coverage, mut shots) = (untested.clone(), Vec::new());
        while let Some(square) = highest_scoring_square(squares.iter().copied(), |at| coverage.weight_by_square[at])
            .filter(|&at| coverage.weight_by_square[at] > 0.5)
        {
            coverage.scale_weights_at(square, |_| 0.0);
            shots.push(square);
        }
        shots
    };
    (0..SIMULATED_SEARCHES).map(|_| search()).collect()
}
