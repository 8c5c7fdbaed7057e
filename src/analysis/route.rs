//! Shortest routes, by breadth-first search over the ship's square and the cargo aboard.

use crate::rules::chart::{Chart, Terrain};
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::sail::SailShip;
use std::collections::VecDeque;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnwinnableError {
    #[error("the chart has no harbour, so it is free sailing and has no par")]
    NoHarbour,
    #[error("the voyage cannot be won: the harbour cannot be reached")]
    HarbourUnreachable,
    #[error("the voyage cannot be won: the cargo at {} cannot be reached", .0.numeric_label())]
    CargoUnreachable(Square),
    #[error("the voyage cannot be won: the harbour cannot be reached with all the cargo aboard")]
    NoCompleteRoute,
}

/// Where each heading from each square comes to rest, if the ship survives it.
pub struct RouteFinder<'a> {
    chart: &'a Chart,
    destinations: Grid<[Option<Square>; 4]>,
}

impl<'a> RouteFinder<'a> {
    pub fn new(chart: &'a Chart) -> Self {
        let rest = |square, heading| {
            let (ship, _) = SailShip::at(square).move_ship(chart, heading);
            (!ship.is_wrecked()).then_some(ship.square)
        };
        let rests = Grid::from_fn(chart.size(), |square| match chart.terrain()[square] {
            Terrain::Land | Terrain::Current(_) => [None; 4],
            _ => Heading::ALL.map(|heading| rest(square, heading)),
        });
        Self {
            chart,
            destinations: rests,
        }
    }

    /// A shortest winning route from the chart's start.
    pub fn par_route(&self) -> Result<Vec<Heading>, UnwinnableError> {
        let harbour = self.chart.harbour().ok_or(UnwinnableError::NoHarbour)?;
        self.shortest_route_from(SailShip::at(self.chart.start()))
            .ok_or_else(|| {
                let moves = self.distances_from(self.chart.start());
                let stranded = self.chart.cargo().iter().find(|&&cargo| moves[cargo].is_none());
                match (moves[harbour], stranded) {
                    (None, _) => UnwinnableError::HarbourUnreachable,
                    (_, Some(&cargo)) => UnwinnableError::CargoUnreachable(cargo),
                    _ => UnwinnableError::NoCompleteRoute,
                }
            })
    }

    /// A shortest winning route for this ship, if one is left.
    pub fn shortest_route_from(&self, start: SailShip) -> Option<Vec<Heading>> {
        let (size, cargo) = (self.chart.size(), self.chart.cargo().len());
        let index = |ship: SailShip| size.index_of(ship.square) << cargo | usize::from(ship.cargo_mask);
        let mut came_from: Vec<Option<(u32, Heading)>> = vec![None; size.area() << cargo];
        let mut queue = VecDeque::from([start]);
        while let Some(ship) = queue.pop_front() {
            if ship.is_safe() {
                let steps = std::iter::successors(came_from[index(ship)], |&(from, _)| came_from[from as usize]);
                let mut route: Vec<Heading> = steps.map(|(_, heading)| heading).collect();
                route.reverse();
                return Some(route);
            }
            let moves = Heading::ALL
                .into_iter()
                .zip(self.destinations[ship.square])
                .filter(|_| ship.outcome.is_none());
            for (heading, next) in moves.filter_map(|(heading, rest)| Some((heading, ship.stop_at(self.chart, rest?))))
            {
                if index(next) != index(start) && came_from[index(next)].is_none() {
                    came_from[index(next)] = Some((index(ship) as u32, heading));
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The moves of a captain who always makes for the nearest cargo, with every tie falling their way.
    pub fn greedy_move_count(&self) -> Option<usize> {
        self.greedy_move_count_from(self.chart.start(), self.chart.cargo())
    }

    fn greedy_move_count_from(&self, from: Square, cargo: &[Square]) -> Option<usize> {
        let moves = self.distances_from(from);
        if cargo.is_empty() {
            return moves[self.chart.harbour()?];
        }
        let nearest = cargo.iter().filter_map(|&square| moves[square]).min()?;
        let onward = |&next: &Square| {
            let rest: Vec<Square> = cargo.iter().copied().filter(|&other| other != next).collect();
            Some(nearest + self.greedy_move_count_from(next, &rest)?)
        };
        cargo
            .iter()
            .filter(|&&square| moves[square] == Some(nearest))
            .filter_map(onward)
            .min()
    }

    /// The fewest moves to each square.
    pub fn distances_from(&self, from: Square) -> Grid<Option<usize>> {
        let mut moves = Grid::filled(self.chart.size(), None);
        moves[from] = Some(0);
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((square, so_far)) = queue.pop_front() {
            for next in self.destinations[square].into_iter().flatten() {
                if moves[next].is_none() {
                    moves[next] = Some(so_far + 1);
                    queue.push_back((next, so_far + 1));
                }
            }
        }
        moves
    }
}

/// Whether following the route from the start ever rides a current.
pub fn uses_a_current(chart: &Chart, route: &[Heading]) -> bool {
    let mut ship = SailShip::at(chart.start());
    route.iter().any(|&heading| {
        let passage;
        (ship, passage) = ship.move_ship(chart, heading);
        passage.len() > 1
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{chart_from_rows, random_chart, seeded_rng};

    fn wins_within(moves: usize, ship: SailShip, chart: &Chart) -> bool {
        let onward = |heading| wins_within(moves - 1, ship.move_ship(chart, heading).0, chart);
        ship.is_safe() || moves > 0 && ship.outcome.is_none() && Heading::ALL.into_iter().any(onward)
    }

    #[test]
    fn par_agrees_with_trying_every_route() {
        const DEPTH: usize = 9;
        let mut winnable = 0;
        for seed in 0..300 {
            let chart = random_chart(4, &mut seeded_rng(seed));
            let truth = (0..=DEPTH).find(|&moves| wins_within(moves, SailShip::at(chart.start()), &chart));
            let par = RouteFinder::new(&chart).par_route().ok().map(|route| route.len());
            assert_eq!(par.filter(|&par| par <= DEPTH), truth, "{:?}", chart.symbol_rows());
            winnable += usize::from(truth.is_some());
        }
        assert!(winnable > 100);
    }

    #[test]
    fn an_unwinnable_voyage_says_why() {
        let why = |rows| RouteFinder::new(&chart_from_rows(rows)).par_route().unwrap_err();
        assert_eq!(why("S.H/~.~"), UnwinnableError::HarbourUnreachable);
        assert_eq!(why("S.C/H.~"), UnwinnableError::CargoUnreachable(Square::new(2, 0)));
        assert_eq!(why("S>C/H.~"), UnwinnableError::NoCompleteRoute);
    }
}
