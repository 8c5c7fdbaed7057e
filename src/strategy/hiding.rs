//! Moves ships to where this opponent looks late.
//!
//! Each ship takes the best of a few random berths, not the best of all, so that the hiding does not itself become a
//! habit to learn. The shortest ships get the most tries, since the last ship found sets the length of a game.

use super::coverage::{Berths, best_by};
use crate::rules::berth::Berth;
use crate::rules::dice::Dice;
use crate::rules::fleet::Fleet;
use crate::rules::grid::{Grid, Size, Square};
use crate::rules::options::Waters;
use rand::seq::{IndexedRandom, SliceRandom};

/// Until real games outweigh them, the opponent is taken to shoot where the most berths lie.
const IMAGINED_SEARCHES: usize = 3;
const TRIES: usize = 2;
const TRIES_FOR_SHORTEST: usize = 16;

pub fn conceal(fleet: Fleet, waters: &Waters, searches: &[Vec<Square>], dice: &mut Dice) -> Fleet {
    let imagined = imagine_searches(waters, dice);
    let times: Vec<Grid<usize>> =
        searches.iter().chain(&imagined).map(|shots| shot_times(waters.size, shots)).collect();
    let found_at = |berth: &Berth| -> usize {
        times.iter().filter_map(|time| berth.squares().map(|square| time[square]).min()).sum()
    };
    let mut berths = fleet.berths().to_vec();
    for ship in (0..berths.len()).rev() {
        let length = berths[ship].length();
        let clear = |berth: &Berth| {
            berths.iter().enumerate().all(|(other, theirs)| other == ship || waters.spacing.allows(*berth, *theirs))
        };
        let free: Vec<Berth> = Berth::all(waters.size, length).filter(clear).collect();
        let tries = if waters.lengths.last() == Some(&length) { TRIES_FOR_SHORTEST } else { TRIES };
        berths[ship] = free.sample(dice, tries).copied().max_by_key(found_at).unwrap_or(berths[ship]);
    }
    Fleet::new(waters, &berths).unwrap_or(fleet)
}

/// When each square was fired at. One that never was would have come some time after the last shot.
fn shot_times(size: Size, shots: &[Square]) -> Grid<usize> {
    let mut times = Grid::filled(size, shots.len() + (size.area() - shots.len()) / 4);
    shots.iter().enumerate().for_each(|(time, &square)| times[square] = time);
    times
}

fn imagine_searches(waters: &Waters, dice: &mut Dice) -> Vec<Vec<Square>> {
    let mut lengths = waters.lengths.to_vec();
    lengths.dedup();
    let berths = Berths::new(waters.size, lengths.iter().flat_map(|&length| Berth::all(waters.size, length)));
    let count = lengths.iter().map(|&length| Berth::all(waters.size, length).count()).sum();
    let untested = berths.weighted(vec![1.0; count]);
    let mut squares: Vec<Square> = waters.size.squares().collect();
    let mut search = || {
        squares.shuffle(dice);
        let (mut coverage, mut shots) = (untested.clone(), Vec::new());
        while let Some(square) =
            best_by(squares.iter().copied(), |at| coverage.mass[at]).filter(|&at| coverage.mass[at] > 0.5)
        {
            coverage.discount(square, |_| 0.0);
            shots.push(square);
        }
        shots
    };
    (0..IMAGINED_SEARCHES).map(|_| search()).collect()
}
