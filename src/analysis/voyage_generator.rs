//! Random voyages. Charts are drawn until the solver finds one as hard as is wanted.
//!
//! Days and codes name these charts by their seeds, so nothing here may change what a seed draws.

use super::route::{RouteFinder, uses_a_current};
use crate::rules::chart::{Chart, Terrain};
use crate::rules::day::Day;
use crate::rules::grid::{Grid, GridSize, Heading, Square};
use crate::rules::rng::{RngStream, Seed, SeededRng};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum VoyageDifficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl VoyageDifficulty {
    pub const ALL: [VoyageDifficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];
}

struct VoyageSpec {
    cols: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
    currents: RangeInclusive<i32>,
    cargo: RangeInclusive<usize>,
    par: RangeInclusive<usize>,
    /// The least that going for the nearest cargo first must cost, in moves over par.
    min_greedy_penalty: usize,
}

const DEFAULT_SPEC: VoyageSpec = VoyageSpec {
    cols: 11..=14,
    rows: 10..=12,
    currents: 4..=6,
    cargo: 3..=5,
    par: 22..=usize::MAX,
    min_greedy_penalty: 1,
};

/// From Monday to Sunday.
#[rustfmt::skip]
const WEEKDAY_SPECS: [VoyageSpec; 7] = [
    VoyageSpec { cols: 8..=9,   rows: 7..=8,   currents: 2..=3,  cargo: 2..=2, par: 12..=16, min_greedy_penalty: 0 },
    VoyageSpec { cols: 9..=10,  rows: 8..=8,   currents: 3..=4,  cargo: 3..=3, par: 17..=21, min_greedy_penalty: 1 },
    VoyageSpec { cols: 10..=11, rows: 9..=9,   currents: 4..=5,  cargo: 3..=4, par: 22..=26, min_greedy_penalty: 2 },
    VoyageSpec { cols: 11..=12, rows: 10..=10, currents: 5..=6,  cargo: 4..=4, par: 27..=31, min_greedy_penalty: 3 },
    VoyageSpec { cols: 12..=13, rows: 10..=11, currents: 6..=7,  cargo: 5..=5, par: 32..=37, min_greedy_penalty: 4 },
    VoyageSpec { cols: 13..=14, rows: 11..=11, currents: 7..=8,  cargo: 5..=6, par: 38..=44, min_greedy_penalty: 5 },
    VoyageSpec { cols: 14..=14, rows: 12..=12, currents: 8..=10, cargo: 6..=6, par: 45..=60, min_greedy_penalty: 6 },
];

pub fn random_voyage(seed: Seed, difficulty: Option<VoyageDifficulty>) -> Chart {
    difficulty
        .map_or(&DEFAULT_SPEC, |difficulty| {
            &WEEKDAY_SPECS[[0, 2, 5][difficulty as usize]]
        })
        .generate(seed)
}

pub fn daily_voyage(day: Day) -> Chart {
    WEEKDAY_SPECS[day.weekday_index()].generate(day.seed())
}

impl VoyageSpec {
    fn generate(&self, seed: Seed) -> Chart {
        let dice = &mut seed.rng(RngStream::Voyage, 0);
        loop {
            if let Some(chart) = generate_candidate_chart(self, dice).filter(|chart| self.is_met_by(chart)) {
                return chart;
            }
        }
    }

    /// Its best route must need a current too.
    fn is_met_by(&self, chart: &Chart) -> bool {
        let router = RouteFinder::new(chart);
        router.par_route().is_ok_and(|route| {
            self.par.contains(&route.len())
                && uses_a_current(chart, &route)
                && router
                    .greedy_move_count()
                    .is_none_or(|moves| moves >= route.len() + self.min_greedy_penalty)
        })
    }
}

fn generate_candidate_chart(recipe: &VoyageSpec, dice: &mut SeededRng) -> Option<Chart> {
    let size = GridSize::new(
        dice.random_range(recipe.cols.clone()),
        dice.random_range(recipe.rows.clone()),
    );
    let mut terrain = generate_islands(size, dice);
    for _ in 0..dice.random_range(recipe.currents.clone()) {
        add_current(&mut terrain, dice);
    }
    let cargo = std::iter::repeat_n(Terrain::Cargo, dice.random_range(recipe.cargo.clone()));
    let mut placed: Vec<Square> = Vec::new();
    for feature in [Terrain::Harbour, Terrain::Start].into_iter().chain(cargo) {
        let on_coast = |square| size.neighbours(square).any(|next| terrain[next] == Terrain::Land);
        let suits = |&square: &Square| {
            placed.iter().all(|other| other.manhattan_distance(square) > 3)
                && (feature != Terrain::Harbour || on_coast(square))
        };
        let square = *terrain
            .squares_with(Terrain::Ocean)
            .filter(suits)
            .collect::<Vec<_>>()
            .choose(dice)?;
        terrain[square] = feature;
        placed.push(square);
    }
    Chart::new(terrain).ok()
}

/// Blurred noise is a landscape, and its highest quarter is land.
fn generate_islands(size: GridSize, dice: &mut SeededRng) -> Grid<Terrain> {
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
    Grid::from_fn(size, |square| {
        if is_land(square) || is_pond(square) {
            Terrain::Land
        } else {
            Terrain::Ocean
        }
    })
}

/// A stream that mostly holds its heading, and bends around what is in its way.
fn add_current(terrain: &mut Grid<Terrain>, dice: &mut SeededRng) -> Option<()> {
    let size = terrain.size();
    let (mut square, mut heading) = (
        terrain.squares_with(Terrain::Ocean).choose_stable(dice)?,
        *Heading::ALL.choose(dice)?,
    );
    for _ in 0..dice.random_range(3..=6) {
        let open = |heading| {
            size.step(square, heading)
                .filter(|&next| terrain[next] == Terrain::Ocean)
        };
        if open(heading).is_none() || dice.random_ratio(1, 5) {
            heading = Heading::ALL
                .into_iter()
                .filter(|&heading| open(heading).is_some())
                .choose_stable(dice)?;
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
    use crate::rules::sail::{Sail, SailOrder};

    #[test]
    fn every_random_voyage_is_long_and_can_be_won() {
        for seed in (0..60).map(Seed) {
            let chart = random_voyage(seed, None);
            assert_eq!(chart, random_voyage(seed, None));
            let route = RouteFinder::new(&chart).par_route().unwrap();
            let mut sail = Sail::new(chart.into());
            route
                .iter()
                .for_each(|&heading| sail.apply_order(SailOrder::Steer(heading)).unwrap());
            assert!(sail.ship().is_safe() && route.len() >= 22);
        }
    }

    #[test]
    fn par_rises_through_every_week_and_with_each_difficulty() {
        let par = |chart: Chart| RouteFinder::new(&chart).par_route().unwrap().len();
        for week in 0..4 {
            let days = (0..7).map(|day| Day::from_days_since_epoch(20_808 + 7 * week + day).unwrap());
            assert!(
                days.map(daily_voyage)
                    .map(par)
                    .is_sorted_by(|earlier, later| earlier < later)
            );
            let graded =
                VoyageDifficulty::ALL.map(|difficulty| par(random_voyage(Seed(week as u64), Some(difficulty))));
            assert!(graded.is_sorted_by(|easier, harder| easier + 5 < *harder), "{graded:?}");
        }
    }
}
