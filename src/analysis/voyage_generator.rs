//! Generates random voyages by rejection sampling: it draws charts until one is as hard as is wanted.
//!
//! A daily puzzle or a share code identifies its chart only by a seed. So the same seed must always give the same
//! chart, and nothing here may change the order of the random draws, their ranges or their integer types.

use super::route::{RouteFinder, uses_a_current};
use crate::rules::chart::{Chart, Terrain};
use crate::rules::day::Day;
use crate::rules::grid::{Grid, GridSize, Heading, Square};
use crate::rules::rng::{RngStream, Seed, SeededRng};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Each square's height is drawn from below this, before the heights are smoothed.
const HEIGHT_LIMIT: usize = 1000;
/// The height that smoothing assumes beyond the edge of the chart.
const OFF_CHART_HEIGHT: usize = HEIGHT_LIMIT / 2;
/// How many times each height is averaged with those of its neighbours.
const SMOOTHING_PASSES: usize = 2;
/// How many squares a current runs for, unless it is blocked sooner.
const CURRENT_LENGTHS: RangeInclusive<i32> = 3..=6;
/// A current that could go straight on chooses its heading afresh at one square in this many.
const SQUARES_PER_RANDOM_TURN: u32 = 5;
/// The least distance, along rows and columns, between any two of the harbour, the start and the cargo.
const MIN_LANDMARK_DISTANCE: u8 = 4;

/// How hard a random voyage is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum VoyageDifficulty {
    /// As hard as Monday's daily voyage.
    Easy,
    /// As hard as Wednesday's.
    #[default]
    Medium,
    /// As hard as Saturday's.
    Hard,
}

impl VoyageDifficulty {
    pub const ALL: [VoyageDifficulty; 3] = [Self::Easy, Self::Medium, Self::Hard];

    fn spec(self) -> &'static VoyageSpec {
        let [monday, _, wednesday, _, _, saturday, _] = &WEEKDAY_SPECS;
        match self {
            Self::Easy => monday,
            Self::Medium => wednesday,
            Self::Hard => saturday,
        }
    }
}

/// The ranges that a chart is drawn from, and the conditions that it must then meet.
struct VoyageSpec {
    cols: RangeInclusive<u8>,
    rows: RangeInclusive<u8>,
    /// How many currents are drawn. Each is a line of several squares.
    currents: RangeInclusive<i32>,
    /// How many squares have cargo.
    cargo: RangeInclusive<usize>,
    /// The values of par that are accepted.
    par: RangeInclusive<usize>,
    /// Always going to the nearest cargo next must take at least this many moves more than par, or fail to win.
    min_greedy_penalty: usize,
}

/// The spec of a random voyage for which no difficulty is given.
const DEFAULT_SPEC: VoyageSpec = VoyageSpec {
    cols: 11..=14,
    rows: 10..=12,
    currents: 4..=6,
    cargo: 3..=5,
    par: 22..=usize::MAX,
    min_greedy_penalty: 1,
};

/// The spec of each day's voyage, from Monday to Sunday.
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

/// The voyage for this seed and difficulty. With no difficulty, par has no upper limit.
pub fn random_voyage(seed: Seed, difficulty: Option<VoyageDifficulty>) -> Chart {
    match difficulty {
        Some(difficulty) => difficulty.spec().generate(seed),
        None => DEFAULT_SPEC.generate(seed),
    }
}

/// The voyage of this day's puzzle. It gets harder from Monday to Sunday.
pub fn daily_voyage(day: Day) -> Chart {
    WEEKDAY_SPECS[day.weekday_index()].generate(day.seed())
}

impl VoyageSpec {
    /// Draws charts until one meets the spec.
    fn generate(&self, seed: Seed) -> Chart {
        let mut rng = seed.rng(RngStream::Voyage, 0);
        loop {
            let candidate = generate_candidate_chart(self, &mut rng);
            if let Some(chart) = candidate
                && self.is_met_by(&chart)
            {
                return chart;
            }
        }
    }

    /// Whether the chart can be won, has the par and greedy penalty that are wanted, and has a current on its par
    /// route.
    fn is_met_by(&self, chart: &Chart) -> bool {
        let route_finder = RouteFinder::new(chart);
        let Ok(route) = route_finder.par_route() else {
            return false;
        };
        let par = route.len();
        if !self.par.contains(&par) || !uses_a_current(chart, &route) {
            return false;
        }

        match route_finder.greedy_move_count() {
            Some(greedy_moves) => greedy_moves >= par + self.min_greedy_penalty,
            None => true,
        }
    }
}

/// Draws one chart, which may or may not be winnable. `None` if it has no room for a landmark, or is not valid.
fn generate_candidate_chart(spec: &VoyageSpec, rng: &mut SeededRng) -> Option<Chart> {
    let cols = rng.random_range(spec.cols.clone());
    let rows = rng.random_range(spec.rows.clone());
    let mut terrain = generate_islands(GridSize::new(cols, rows), rng);

    let current_count = rng.random_range(spec.currents.clone());
    for _ in 0..current_count {
        add_current(&mut terrain, rng);
    }

    let cargo_count = rng.random_range(spec.cargo.clone());
    let all_cargo = std::iter::repeat_n(Terrain::Cargo, cargo_count);
    let mut landmark_squares = Vec::new();
    for landmark in [Terrain::Harbour, Terrain::Start].into_iter().chain(all_cargo) {
        let candidates = squares_for_landmark(&terrain, landmark, &landmark_squares);
        let square = *candidates.choose(rng)?;
        terrain[square] = landmark;
        landmark_squares.push(square);
    }
    Chart::new(terrain).ok()
}

/// The squares where a *landmark* may go: the harbour, the start or a cargo. It must be on ocean, and well away from
/// the other landmarks. The harbour must also be next to land.
fn squares_for_landmark(terrain: &Grid<Terrain>, landmark: Terrain, other_landmarks: &[Square]) -> Vec<Square> {
    let is_far_from_others = |square: Square| {
        let mut distances = other_landmarks.iter().map(|other| other.manhattan_distance(square));
        distances.all(|distance| distance >= MIN_LANDMARK_DISTANCE)
    };
    let is_on_coast = |square: Square| {
        let mut neighbours = terrain.size().neighbours(square);
        neighbours.any(|neighbour| terrain[neighbour] == Terrain::Land)
    };

    let needs_coast = landmark == Terrain::Harbour;
    terrain
        .squares_with(Terrain::Ocean)
        .filter(|&square| is_far_from_others(square) && (!needs_coast || is_on_coast(square)))
        .collect()
}

/// Draws land and ocean. Random heights are smoothed, and the highest quarter of the squares become land.
fn generate_islands(size: GridSize, rng: &mut SeededRng) -> Grid<Terrain> {
    let mut heights = Grid::from_fn(size, |_| rng.random_range(0..HEIGHT_LIMIT));
    for _ in 0..SMOOTHING_PASSES {
        heights = smoothed(&heights);
    }

    let mut sorted_heights: Vec<usize> = heights.iter().map(|(_, &height)| height).collect();
    sorted_heights.sort_unstable();
    let sea_level = sorted_heights[sorted_heights.len() * 3 / 4];

    let is_above_sea_level = |square: Square| heights[square] > sea_level;
    Grid::from_fn(size, |square| {
        // A single square of water with land all round it is filled in.
        let is_enclosed = size.neighbours(square).all(is_above_sea_level);
        if is_above_sea_level(square) || is_enclosed {
            Terrain::Land
        } else {
            Terrain::Ocean
        }
    })
}

/// Replaces each height by the mean of itself and its four neighbours.
fn smoothed(heights: &Grid<usize>) -> Grid<usize> {
    let size = heights.size();
    Grid::from_fn(size, |square| {
        let mut total = heights[square];
        for heading in Heading::ALL {
            total += match size.step(square, heading) {
                Some(neighbour) => heights[neighbour],
                None => OFF_CHART_HEIGHT,
            };
        }
        total / (1 + Heading::ALL.len())
    })
}

/// Draws one current from a random square of ocean. It mostly runs straight, turns where it is blocked, and ends early
/// if it has nowhere to go.
fn add_current(terrain: &mut Grid<Terrain>, rng: &mut SeededRng) {
    let Some(mut square) = terrain.squares_with(Terrain::Ocean).choose_stable(rng) else {
        return;
    };
    let Some(mut heading) = Heading::ALL.choose(rng).copied() else {
        return;
    };

    let length = rng.random_range(CURRENT_LENGTHS);
    for _ in 0..length {
        let is_blocked = adjacent_ocean(terrain, square, heading).is_none();
        let should_turn = is_blocked || rng.random_ratio(1, SQUARES_PER_RANDOM_TURN);
        if should_turn {
            let open_headings = Heading::ALL
                .into_iter()
                .filter(|&heading| adjacent_ocean(terrain, square, heading).is_some());
            let Some(new_heading) = open_headings.choose_stable(rng) else {
                return;
            };
            heading = new_heading;
        }

        let Some(next) = adjacent_ocean(terrain, square, heading) else {
            return;
        };
        terrain[square] = Terrain::Current(heading);
        square = next;
    }
}

/// The next square in this direction, if it is on the chart and is plain ocean.
fn adjacent_ocean(terrain: &Grid<Terrain>, square: Square, heading: Heading) -> Option<Square> {
    let next = terrain.size().step(square, heading);
    next.filter(|&next| terrain[next] == Terrain::Ocean)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::sail::{Sail, SailOrder};

    fn par_of(chart: &Chart) -> usize {
        RouteFinder::new(chart).par_route().unwrap().len()
    }

    #[test]
    fn every_random_voyage_is_repeatable_long_and_winnable() {
        for seed in (0..60).map(Seed) {
            let chart = random_voyage(seed, None);
            assert_eq!(chart, random_voyage(seed, None));

            let route = RouteFinder::new(&chart).par_route().unwrap();
            assert!(route.len() >= 22);

            let mut sail = Sail::new(chart.into());
            for heading in route {
                sail.apply_order(SailOrder::Steer(heading)).unwrap();
            }
            assert!(sail.ship().is_safe());
        }
    }

    #[test]
    fn par_rises_through_every_week() {
        const A_MONDAY: i64 = 20_808;
        for week in 0..4 {
            let mut pars = Vec::new();
            for weekday in 0..7 {
                let day = Day::from_days_since_epoch(A_MONDAY + 7 * week + weekday).unwrap();
                pars.push(par_of(&daily_voyage(day)));
            }
            assert!(pars.is_sorted_by(|earlier, later| earlier < later), "{pars:?}");
        }
    }

    #[test]
    fn par_rises_with_each_difficulty() {
        for seed in (0..4).map(Seed) {
            let pars = VoyageDifficulty::ALL.map(|difficulty| par_of(&random_voyage(seed, Some(difficulty))));
            assert!(pars.is_sorted_by(|easier, harder| easier + 5 < *harder), "{pars:?}");
        }
    }
}
