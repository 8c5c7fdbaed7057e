//! Finds shortest routes in Sail, by breadth-first search.
//!
//! A *route* is a list of headings, one for each move. *Par* is the length of the shortest route that wins. A *state*
//! of the search is the ship's square together with the set of cargo that it has aboard.

use crate::rules::chart::{Chart, Terrain};
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::sail::{MoveResult, SailShip};
use std::collections::VecDeque;

/// Why a chart has no winning route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnwinnableError {
    #[error("the chart has no harbour, so it is free sailing and has no par")]
    NoHarbour,
    #[error("the voyage cannot be won: the harbour cannot be reached")]
    HarbourUnreachable,
    #[error("the voyage cannot be won: the cargo at {} cannot be reached", .0.numeric_label())]
    CargoUnreachable(Square),
    /// The harbour and each cargo can be reached, but no one route takes in them all.
    #[error("the voyage cannot be won: the harbour cannot be reached with all the cargo aboard")]
    NoCompleteRoute,
}

/// Searches for routes on one chart. It follows every possible move through the currents once, when it is made.
pub struct RouteFinder<'a> {
    chart: &'a Chart,
    /// For each square and each of [`Heading::ALL`], the square where that move ends. It is `None` if the move wrecks
    /// the ship, or if a ship can never be at rest on the square that it starts from.
    destinations: Grid<[Option<Square>; 4]>,
}

/// The move by which the search first reached a state.
#[derive(Clone, Copy)]
struct IncomingMove {
    /// The [`RouteFinder::state_index`] of the state before the move. It is a `u32` to keep the table of these small.
    from_state: u32,
    heading: Heading,
}

impl<'a> RouteFinder<'a> {
    pub fn new(chart: &'a Chart) -> Self {
        let destinations = Grid::from_fn(chart.size(), |square| match chart.terrain()[square] {
            Terrain::Land | Terrain::Current(_) => [None; 4],
            _ => Heading::ALL.map(|heading| destination_of_move(chart, square, heading)),
        });
        Self { chart, destinations }
    }

    /// A shortest winning route from the chart's start, or the reason why there is none.
    pub fn par_route(&self) -> Result<Vec<Heading>, UnwinnableError> {
        let harbour = self.chart.harbour().ok_or(UnwinnableError::NoHarbour)?;
        if let Some(route) = self.shortest_route_from(SailShip::at(self.chart.start())) {
            return Ok(route);
        }

        let distances = self.distances_from(self.chart.start());
        if distances[harbour].is_none() {
            return Err(UnwinnableError::HarbourUnreachable);
        }
        for &cargo in self.chart.cargo() {
            if distances[cargo].is_none() {
                return Err(UnwinnableError::CargoUnreachable(cargo));
            }
        }
        Err(UnwinnableError::NoCompleteRoute)
    }

    /// A shortest winning route for a ship with this square and cargo. `None` if it cannot win from there.
    pub fn shortest_route_from(&self, start: SailShip) -> Option<Vec<Heading>> {
        let start_state = self.state_index(start);
        let state_count = self.chart.size().area() << self.chart.cargo().len();
        // The start keeps `None` here, which is how `trace_route` knows where to stop.
        let mut incoming_moves: Vec<Option<IncomingMove>> = vec![None; state_count];

        let mut queue = VecDeque::from([start]);
        while let Some(ship) = queue.pop_front() {
            let state = self.state_index(ship);
            if ship.is_safe() {
                return Some(trace_route(&incoming_moves, state));
            }
            if ship.is_wrecked() {
                continue;
            }

            for (heading, destination) in Heading::ALL.into_iter().zip(self.destinations[ship.square]) {
                let Some(destination) = destination else {
                    continue;
                };
                let next_ship = ship.stop_at(self.chart, destination);
                let next_state = self.state_index(next_ship);
                if next_state != start_state && incoming_moves[next_state].is_none() {
                    incoming_moves[next_state] = Some(IncomingMove {
                        from_state: state as u32,
                        heading,
                    });
                    queue.push_back(next_ship);
                }
            }
        }
        None
    }

    /// Numbers the states. The low bits say which cargo is aboard, and the rest are the index of the ship's square.
    fn state_index(&self, ship: SailShip) -> usize {
        let square_index = self.chart.size().index_of(ship.square);
        let cargo_bits = self.chart.cargo().len();
        (square_index << cargo_bits) | usize::from(ship.cargo_mask)
    }

    /// The length of the *greedy* route, which always goes to the nearest cargo next, and last to the harbour. Ties are
    /// broken in the way that gives the shortest route. `None` if no greedy route wins.
    pub fn greedy_move_count(&self) -> Option<usize> {
        self.greedy_move_count_from(self.chart.start(), self.chart.cargo())
    }

    fn greedy_move_count_from(&self, from: Square, remaining_cargo: &[Square]) -> Option<usize> {
        let distances = self.distances_from(from);
        if remaining_cargo.is_empty() {
            return distances[self.chart.harbour()?];
        }

        let nearest_distance = remaining_cargo.iter().filter_map(|&cargo| distances[cargo]).min()?;
        let moves_after_fetching = |&fetched: &Square| {
            let mut other_cargo = remaining_cargo.to_vec();
            other_cargo.retain(|&cargo| cargo != fetched);
            self.greedy_move_count_from(fetched, &other_cargo)
        };
        let fewest_later_moves = remaining_cargo
            .iter()
            .filter(|&&cargo| distances[cargo] == Some(nearest_distance))
            .filter_map(moves_after_fetching)
            .min()?;
        Some(nearest_distance + fewest_later_moves)
    }

    /// The fewest moves from `from` to each square, whatever the cargo. It is `None` where the ship cannot come to
    /// rest.
    pub fn distances_from(&self, from: Square) -> Grid<Option<usize>> {
        let mut distances = Grid::filled(self.chart.size(), None);
        distances[from] = Some(0);

        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((square, distance)) = queue.pop_front() {
            for next in self.destinations[square].into_iter().flatten() {
                if distances[next].is_none() {
                    distances[next] = Some(distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
        distances
    }
}

/// The square where a move ends, after any currents. `None` if it wrecks the ship.
fn destination_of_move(chart: &Chart, from: Square, heading: Heading) -> Option<Square> {
    let ship = SailShip::at(from).move_ship(chart, heading).ship;
    if ship.is_wrecked() { None } else { Some(ship.square) }
}

/// The route from the start of a search to `end_state`, found by following the moves backwards.
fn trace_route(incoming_moves: &[Option<IncomingMove>], end_state: usize) -> Vec<Heading> {
    let mut route = Vec::new();
    let mut state = end_state;
    while let Some(incoming) = incoming_moves[state] {
        route.push(incoming.heading);
        state = incoming.from_state as usize;
    }
    route.reverse();
    route
}

/// Whether a current ever carries a ship that follows this route from the chart's start.
pub fn uses_a_current(chart: &Chart, route: &[Heading]) -> bool {
    let mut ship = SailShip::at(chart.start());
    for &heading in route {
        let MoveResult { ship: moved_ship, path } = ship.move_ship(chart, heading);
        if path.len() > 1 {
            return true;
        }
        ship = moved_ship;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{chart_from_rows, random_chart, seeded_rng};

    /// Whether some route of at most `max_moves` moves wins, found by trying them all.
    fn can_win_within(max_moves: usize, ship: SailShip, chart: &Chart) -> bool {
        if ship.is_safe() {
            return true;
        }
        if max_moves == 0 || ship.is_wrecked() {
            return false;
        }
        Heading::ALL.into_iter().any(|heading| {
            let moved_ship = ship.move_ship(chart, heading).ship;
            can_win_within(max_moves - 1, moved_ship, chart)
        })
    }

    #[test]
    fn par_agrees_with_trying_every_route() {
        const MAX_MOVES: usize = 9;
        let mut winnable_count = 0;
        for seed in 0..300 {
            let chart = random_chart(4, &mut seeded_rng(seed));
            let start = SailShip::at(chart.start());
            let brute_force_par = (0..=MAX_MOVES).find(|&moves| can_win_within(moves, start, &chart));

            let par = RouteFinder::new(&chart).par_route().ok().map(|route| route.len());
            let par_within_limit = par.filter(|&par| par <= MAX_MOVES);
            assert_eq!(par_within_limit, brute_force_par, "{:?}", chart.symbol_rows());

            if brute_force_par.is_some() {
                winnable_count += 1;
            }
        }
        assert!(winnable_count > 100);
    }

    #[test]
    fn an_unwinnable_voyage_says_why() {
        let error_for = |rows| RouteFinder::new(&chart_from_rows(rows)).par_route().unwrap_err();
        assert_eq!(error_for("S.H/~.~"), UnwinnableError::HarbourUnreachable);
        assert_eq!(
            error_for("S.C/H.~"),
            UnwinnableError::CargoUnreachable(Square::new(2, 0))
        );
        assert_eq!(error_for("S>C/H.~"), UnwinnableError::NoCompleteRoute);
    }
}
