//! Random voyages. Charts are drawn until the solver finds one as hard as is wanted.
//!
//! Days and codes name these charts by their seeds, so nothing here may change what a seed draws.

use super::route::{Router, rides_a_current};
use crate::rules::chart::{Chart, Terrain};
use crate::rules::day::Day;
use crate::rules::dice::{Dice, Purpose, Seed};
use crate::rules::grid::{Grid, Heading, Size, Square};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Difficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

struct Recipe {
    cols: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
    currents: RangeInclusive<i32>,
    cargo: RangeInclusive<usize>,
    par: RangeInclusive<usize>,
    /// The least that going for the nearest cargo first must cost, in moves over par.
    trap: usize,
}

const UNGRADED: Recipe =
    Recipe { cols: 11..=14, rows: 10..=12, currents: 4..=6, cargo: 3..=5, par: 22..=usize::MAX, trap: 1 };

/// From Monday to Sunday.
#[rustfmt::skip]
const WEEK: [Recipe; 7] = [
    Recipe { cols: 8..=9,   rows: 7..=8,   currents: 2..=3,  cargo: 2..=2, par: 12..=16, trap: 0 },
    Recipe { cols: 9..=10,  rows: 8..=8,   currents: 3..=4,  cargo: 3..=3, par: 17..=21, trap: 1 },
    Recipe { cols: 10..=11, rows: 9..=9,   currents: 4..=5,  cargo: 3..=4, par: 22..=26, trap: 2 },
    Recipe { cols: 11..=12, rows: 10..=10, currents: 5..=6,  cargo: 4..=4, par: 27..=31, trap: 3 },
    Recipe { cols: 12..=13, rows: 10..=11, currents: 6..=7,  cargo: 5..=5, par: 32..=37, trap: 4 },
    Recipe { cols: 13..=14, rows: 11..=11, currents: 7..=8,  cargo: 5..=6, par: 38..=44, trap: 5 },
    Recipe { cols: 14..=14, rows: 12..=12, currents: 8..=10, cargo: 6..=6, par: 45..=60, trap: 6 },
];

pub fn random_voyage(seed: Seed, difficulty: Option<Difficulty>) -> Chart {
    difficulty.map_or(&UNGRADED, |difficulty| &WEEK[[0, 2, 5][difficulty as usize]]).voyage(seed)
}

pub fn daily_voyage(day: Day) -> Chart {
    WEEK[day.weekday()].voyage(day.seed())
}

impl Recipe {
    fn voyage(&self, seed: Seed) -> Chart {
        let dice = &mut seed.dice(Purpose::Voyage, 0);
        loop {
            if let Some(chart) = draw_chart(self, dice).filter(|chart| self.is_met_by(chart)) {
                return chart;
            }
        }
    }

    /// Its best route must need a current too.
    fn is_met_by(&self, chart: &Chart) -> bool {
        let router = Router::new(chart);
        router.par_route().is_ok_and(|route| {
            self.par.contains(&route.len())
                && rides_a_current(chart, &route)
                && router.nearest_first().is_none_or(|moves| moves >= route.len() + self.trap)
        })
    }
}

fn draw_chart(recipe: &Recipe, dice: &mut Dice) -> Option<Chart> {
    let size = Size::new(dice.random_range(recipe.cols.clone()), dice.random_range(recipe.rows.clone()));
    let mut terrain = raise_islands(size, dice);
    for _ in 0..dice.random_range(recipe.currents.clone()) {
        lay_current(&mut terrain, dice);
    }
    let cargo = std::iter::repeat_n(Terrain::Cargo, dice.random_range(recipe.cargo.clone()));
    let mut placed: Vec<Square> = Vec::new();
    for feature in [Terrain::Harbour, Terrain::Start].into_iter().chain(cargo) {
        let on_coast = |square| size.neighbours(square).any(|next| terrain[next] == Terrain::Land);
        let suits = |&square: &Square| {
            placed.iter().all(|other| other.distance(square) > 3) && (feature != Terrain::Harbour || on_coast(square))
        };
        let square = *terrain.find(Terrain::Ocean).filter(suits).collect::<Vec<_>>().choose(dice)?;
        terrain[square] = feature;
        placed.push(square);
    }
    Chart::new(terrain).ok()
}

/// Blurred noise is a landscape, and its highest quarter is land.
fn raise_islands(size: Size, dice: &mut Dice) -> Grid<Terrain> {
    let mut height = Grid::from_fn(size, |_| dice.random_range(0..1000_usize));
    for _ in 0..2 {
        height = Grid::from_fn(size, |square| {
            let around = Heading::ALL.map(|heading| size.step(square, heading).map_or(500, |next| height[next]));
            (height[square] + around.iter().sum::<usize>()) / 5
        });
    }
    let mut heights: Vec<usize> = height.iter().map(|(_, &height)| height).collect();
    heights.sort_unstable();
    let is_land = |square| height[square] > heights[heights.len() * 3 / 4];
    let is_pond = |square| size.neighbours(square).all(is_land);
    Grid::from_fn(size, |square| if is_land(square) || is_pond(square) { Terrain::Land } else { Terrain::Ocean })
}

/// A stream that mostly holds its heading, and bends around what is in its way.
fn lay_current(terrain: &mut Grid<Terrain>, dice: &mut Dice) -> Option<()> {
    let size = terrain.size();
    let (mut square, mut heading) = (terrain.find(Terrain::Ocean).choose_stable(dice)?, *Heading::ALL.choose(dice)?);
    for _ in 0..dice.random_range(3..=6) {
        let open = |heading| size.step(square, heading).filter(|&next| terrain[next] == Terrain::Ocean);
        if open(heading).is_none() || dice.random_ratio(1, 5) {
            heading = Heading::ALL.into_iter().filter(|&heading| open(heading).is_some()).choose_stable(dice)?;
        }
        let next = open(heading)?;
        terrain[square] = Terrain::Current(heading);
        square = next;
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sail::{Order, Sail};

    #[test]
    fn every_random_voyage_is_long_and_can_be_won() {
        for seed in (0..60).map(Seed) {
            let chart = random_voyage(seed, None);
            assert_eq!(chart, random_voyage(seed, None));
            let route = Router::new(&chart).par_route().unwrap();
            let mut sail = Sail::new(chart.into());
            route.iter().for_each(|&heading| sail.obey(Order::Steer(heading)).unwrap());
            assert!(sail.ship().is_safe() && route.len() >= 22);
        }
    }

    #[test]
    fn par_rises_through_every_week_and_with_each_difficulty() {
        let par = |chart: Chart| Router::new(&chart).par_route().unwrap().len();
        for week in 0..4 {
            let days = (0..7).map(|day| Day::numbered(20_808 + 7 * week + day).unwrap());
            assert!(days.map(daily_voyage).map(par).is_sorted_by(|earlier, later| earlier < later));
            let graded = Difficulty::ALL.map(|difficulty| par(random_voyage(Seed(week as u64), Some(difficulty))));
            assert!(graded.is_sorted_by(|easier, harder| easier + 5 < *harder), "{graded:?}");
        }
    }
}
