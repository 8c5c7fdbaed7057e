//! Random voyages. Charts are drawn until the solver proves one winnable and far from trivial.

use super::route::{Router, rides_a_current};
use crate::rules::{
    chart::{Chart, Terrain},
    dice::{Dice, Purpose, Seed},
    grid::{Grid, Heading, Size, Square},
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

pub const LEAST_PAR: usize = 22;

pub fn random_voyage(seed: Seed) -> Chart {
    let dice = &mut seed.dice(Purpose::Voyage, 0);
    loop {
        if let Some(chart) = draw_chart(dice).filter(is_worth_sailing) {
            return chart;
        }
    }
}

/// It is long, its best route needs a current, and going for the nearest cargo first misses par.
fn is_worth_sailing(chart: &Chart) -> bool {
    let router = Router::new(chart);
    router.par_route().is_ok_and(|route| {
        route.len() >= LEAST_PAR
            && rides_a_current(chart, &route)
            && router.nearest_first().is_none_or(|moves| moves > route.len())
    })
}

fn draw_chart(dice: &mut Dice) -> Option<Chart> {
    let size = Size::new(dice.random_range(11..=14), dice.random_range(10..=12));
    let mut terrain = raise_islands(size, dice);
    for _ in 0..dice.random_range(4..=6) {
        lay_current(&mut terrain, dice);
    }
    let cargo = std::iter::repeat_n(Terrain::Cargo, dice.random_range(3..=5));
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
            let chart = random_voyage(seed);
            assert_eq!(chart, random_voyage(seed));
            let route = Router::new(&chart).par_route().unwrap();
            let mut sail = Sail::new(chart.into());
            route.iter().for_each(|&heading| sail.obey(Order::Steer(heading)).unwrap());
            assert!(sail.ship().is_safe() && route.len() >= LEAST_PAR);
        }
    }
}
