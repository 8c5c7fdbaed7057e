//! The fewest moves to each waypoint, and to a win, from any position on one chart.
//!
//! An explanation compares many positions, so a search from each would be too slow. One backward breadth-first search
//! from each waypoint gives the distances. Dynamic programming over the sets of cargo then gives the best order.

use super::reason::{CurrentRide, DeadEnd, DeadEndCause, SailLeg, SailMoveCost, Waypoint};
use crate::rules::chart::{Chart, Terrain};
use crate::rules::grid::{Grid, GridSize, Heading, Square};
use crate::rules::sail::{MoveResult, SailShip};
use std::collections::VecDeque;
use std::iter;

/// The fewest moves from each square to one waypoint. `None` where no route leads there.
type Distances = Grid<Option<usize>>;

/// Answers questions about shortest routes on a chart that has a harbour.
pub struct VoyagePlanner<'a> {
    chart: &'a Chart,
    harbour: Square,
    /// The distances to each piece of cargo, in the chart's order, and then to the harbour.
    distances: Vec<Distances>,
    /// The fewest moves that win from the square of a piece of cargo, by the cargo mask and then by that piece's index.
    moves_from_cargo: Vec<Vec<Option<usize>>>,
}

impl<'a> VoyagePlanner<'a> {
    /// `None` if the chart has no harbour.
    pub fn new(chart: &'a Chart) -> Option<Self> {
        let harbour = chart.harbour()?;
        let origins = find_origins(chart);
        let targets = chart.cargo().iter().copied().chain([harbour]);
        let origins_of = |square: Square| origins[square].iter().copied();
        let distances = targets
            .map(|target| distances_to(target, chart.size(), origins_of))
            .collect();
        let mut planner = Self {
            chart,
            harbour,
            distances,
            moves_from_cargo: vec![Vec::new(); 1 << chart.cargo().len()],
        };

        // An entry depends only on those with more cargo aboard, whose masks are greater.
        for mask in (0..planner.moves_from_cargo.len()).rev() {
            let moves_from = |&square| {
                let ship = SailShip {
                    cargo_mask: mask as u8,
                    ..SailShip::at(square)
                };
                planner.moves_to_win(ship)
            };
            planner.moves_from_cargo[mask] = chart.cargo().iter().map(moves_from).collect();
        }
        Some(planner)
    }

    /// The ship after one move.
    pub fn ship_after(&self, ship: SailShip, heading: Heading) -> SailShip {
        ship.move_ship(self.chart, heading).ship
    }

    /// The ship's square, and then every square that one move enters.
    pub fn squares_of_move(&self, ship: SailShip, heading: Heading) -> Vec<Square> {
        let path = ship.move_ship(self.chart, heading).path;
        iter::once(ship.square).chain(path).collect()
    }

    /// The cargo that is not aboard, nearest first, or the harbour if there is none.
    pub fn waypoints(&self, ship: SailShip) -> Vec<Waypoint> {
        let mut waypoints = Vec::new();
        for (index, &square) in self.chart.cargo().iter().enumerate() {
            if ship.cargo_mask & (1 << index) == 0 {
                waypoints.push(Waypoint::Cargo(square));
            }
        }
        if waypoints.is_empty() {
            waypoints.push(Waypoint::Harbour(self.harbour));
        }
        waypoints.sort_by_key(|&waypoint| self.distance(ship.square, waypoint));
        waypoints
    }

    /// The waypoint's index in `distances`.
    fn index_of(&self, waypoint: Waypoint) -> usize {
        let cargo = self.chart.cargo();
        let cargo_index = cargo.iter().position(|&square| square == waypoint.square());
        cargo_index.unwrap_or(cargo.len())
    }

    /// The fewest moves from a square to a waypoint.
    pub fn distance(&self, from: Square, waypoint: Waypoint) -> Option<usize> {
        self.distances[self.index_of(waypoint)][from]
    }

    /// The fewest moves from each square to a waypoint, for a ship that enters no current.
    pub fn distances_without_currents(&self, waypoint: Waypoint) -> Distances {
        let size = self.chart.size();
        distances_to(waypoint.square(), size, |square| {
            size.neighbours(square)
                .filter(|&neighbour| is_still_water(self.chart, neighbour))
        })
    }

    /// The fewest moves that win. `None` if the voyage cannot be won.
    pub fn moves_to_win(&self, ship: SailShip) -> Option<usize> {
        if ship.is_wrecked() {
            return None;
        }
        let waypoints = self.waypoints(ship).into_iter();
        waypoints.filter_map(|next| self.moves_to_win_by(ship, next)).min()
    }

    /// The fewest moves that win by way of this waypoint, and then of all the others.
    pub fn moves_to_win_by(&self, ship: SailShip, waypoint: Waypoint) -> Option<usize> {
        let moves_there = self.distance(ship.square, waypoint)?;
        let moves_onward = match waypoint {
            Waypoint::Harbour(_) => 0,
            Waypoint::Cargo(_) => {
                let index = self.index_of(waypoint);
                let mask = usize::from(ship.cargo_mask) | (1 << index);
                self.moves_from_cargo[mask][index]?
            }
        };
        Some(moves_there + moves_onward)
    }

    /// The waypoints that a shortest winning route can make for, nearest first.
    pub fn best_waypoints(&self, ship: SailShip) -> Vec<Waypoint> {
        let fewest_moves = self.moves_to_win(ship);
        let mut waypoints = self.waypoints(ship);
        waypoints.retain(|&next| fewest_moves.is_some() && self.moves_to_win_by(ship, next) == fewest_moves);
        waypoints
    }

    /// The order in which a shortest route that begins with `first` collects the cargo that is left.
    pub fn best_order(&self, mut ship: SailShip, first: Waypoint) -> Vec<Square> {
        let mut order = Vec::new();
        let mut next = Some(first);
        while let Some(Waypoint::Cargo(square)) = next {
            order.push(square);
            ship = ship.stop_at(self.chart, square);
            next = self.best_waypoints(ship).first().copied();
        }
        order
    }

    /// What a move costs, in a position that can be won.
    pub fn cost(&self, ship: SailShip, heading: Heading) -> SailMoveCost {
        let moves_before = self.moves_to_win(ship);
        let moves_after = self.moves_to_win(self.ship_after(ship, heading));
        match (moves_before, moves_after) {
            (Some(before), Some(after)) if after < before => SailMoveCost::Nothing,
            (Some(before), Some(after)) => SailMoveCost::Moves(after + 1 - before),
            _ => SailMoveCost::Voyage,
        }
    }

    /// The first of [`Heading::ALL`] that is on a shortest winning route.
    pub fn best_heading(&self, ship: SailShip) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| self.cost(ship, heading) == SailMoveCost::Nothing)
    }

    /// Whether the move is on a shortest way to the waypoint.
    pub fn approaches(&self, ship: SailShip, heading: Heading, waypoint: Waypoint) -> bool {
        let moved_ship = self.ship_after(ship, heading);
        let before = self.distance(ship.square, waypoint);
        let after = self.distance(moved_ship.square, waypoint);
        !moved_ship.is_wrecked() && after.is_some() && after < before
    }

    /// The first of [`Heading::ALL`] that is on a shortest way to the waypoint.
    pub fn heading_towards(&self, ship: SailShip, waypoint: Waypoint) -> Option<Heading> {
        Heading::ALL
            .into_iter()
            .find(|&heading| self.approaches(ship, heading, waypoint))
    }

    /// Makes one move, and then takes a shortest way to the waypoint. `None` if the ship cannot get there.
    pub fn leg(&self, mut ship: SailShip, mut heading: Heading, waypoint: Waypoint) -> Option<SailLeg> {
        let mut leg = SailLeg {
            waypoint,
            moves: 0,
            squares: vec![ship.square],
            rides: Vec::new(),
        };
        loop {
            let MoveResult { ship: moved_ship, path } = ship.move_ship(self.chart, heading);
            if moved_ship.is_wrecked() {
                return None;
            }
            ship = moved_ship;
            leg.moves += 1;
            leg.squares.extend(&path);
            if let [entry, .., end] = path[..] {
                leg.rides.push(CurrentRide {
                    entry,
                    end,
                    squares: path,
                });
            }
            if ship.square == waypoint.square() {
                return Some(leg);
            }
            heading = self.heading_towards(ship, waypoint)?;
        }
    }

    /// Whether the leg collects cargo before it reaches its waypoint.
    pub fn passes_other_cargo(&self, ship: SailShip, leg: &SailLeg) -> bool {
        let mut waypoints = self.waypoints(ship).into_iter();
        waypoints.any(|other| other != leg.waypoint && leg.squares.contains(&other.square()))
    }

    /// Why a move loses a voyage that could be won. `None` if it does not.
    pub fn dead_end(&self, ship: SailShip, heading: Heading) -> Option<DeadEnd> {
        let MoveResult { ship: moved_ship, path } = ship.move_ship(self.chart, heading);
        let cause = if moved_ship.is_sunk() {
            DeadEndCause::Land
        } else if moved_ship.is_lost() {
            DeadEndCause::OffChart
        } else {
            // If every waypoint can be reached, so can the first of the route that won before the move.
            let mut waypoints = self.waypoints(ship).into_iter();
            DeadEndCause::CutOff(waypoints.find(|&waypoint| self.distance(moved_ship.square, waypoint).is_none())?)
        };
        let first_terrain = path.first().map(|&square| self.chart.terrain()[square]);
        Some(DeadEnd {
            heading,
            squares: self.squares_of_move(ship, heading),
            enters_current: matches!(first_terrain, Some(Terrain::Current(_))),
            cause,
        })
    }
}

/// Whether a ship can stop on this square.
fn is_still_water(chart: &Chart, square: Square) -> bool {
    !matches!(chart.terrain()[square], Terrain::Land | Terrain::Current(_))
}

/// For each square, the squares from which one move ends there.
fn find_origins(chart: &Chart) -> Grid<Vec<Square>> {
    let mut origins = Grid::filled(chart.size(), Vec::new());
    for square in chart.size().squares() {
        if !is_still_water(chart, square) {
            continue;
        }
        for heading in Heading::ALL {
            let ship = SailShip::at(square).move_ship(chart, heading).ship;
            if !ship.is_wrecked() {
                origins[ship.square].push(square);
            }
        }
    }
    origins
}

/// Searches back from `target`, breadth first. `origins_of` gives the squares from which one move ends on a square.
fn distances_to<I>(target: Square, size: GridSize, origins_of: impl Fn(Square) -> I) -> Distances
where
    I: Iterator<Item = Square>,
{
    let mut distances = Grid::filled(size, None);
    distances[target] = Some(0);
    let mut queue = VecDeque::from([target]);
    while let Some(square) = queue.pop_front() {
        for origin in origins_of(square) {
            if distances[origin].is_none() {
                distances[origin] = distances[square].map(|moves| moves + 1);
                queue.push_back(origin);
            }
        }
    }
    distances
}
