//! Checks whether a grid of terrain, such as the chart editor's draft, can be sailed and won. The result is either its
//! shortest route, or what is wrong and where.

use super::route::{RouteFinder, UnwinnableError};
use crate::rules::chart::{Chart, ChartErrorAt, InvalidChartError, Terrain};
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::sail::{Sail, SailOrder};
use serde::{Deserialize, Serialize};

/// A square as its column and its row. A [`Square`] is serialised with a letter for its column, and a chart may have
/// more columns than there are letters.
type ColumnAndRow = (u8, u8);

/// The result of checking a grid of terrain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChartCheck {
    /// The chart has a harbour, and can be won.
    Voyage {
        /// The fewest moves that win.
        par: usize,
        /// Every square that the ship is on during those moves, in order from its start.
        route: Vec<ColumnAndRow>,
    },
    /// The chart is valid but has no harbour, so there is nothing to win.
    FreeSailing,
    /// The grid is not a valid chart, or cannot be won. The square is where the problem shows.
    Blocked(ChartProblem, ColumnAndRow),
}

/// Why a grid of terrain cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChartProblem {
    /// The grid is not a valid chart.
    InvalidChart(InvalidChartError),
    /// The ship cannot reach the harbour from its start.
    HarbourOutOfReach,
    /// The ship cannot reach this cargo from its start.
    CargoOutOfReach,
    /// The ship can reach this cargo, but cannot reach the harbour from there.
    DeadEnd,
    /// The ship can fetch this cargo or some other, but not both.
    ConflictingCargo,
}

impl ChartCheck {
    /// Validates the terrain as a chart, and searches for its shortest winning route.
    pub fn from_terrain(terrain: Grid<Terrain>) -> Self {
        let chart = match Chart::new(terrain) {
            Ok(chart) => chart,
            Err(ChartErrorAt { error, square }) => return Self::blocked(ChartProblem::InvalidChart(error), square),
        };
        let Some(harbour) = chart.harbour() else {
            return Self::FreeSailing;
        };

        let route_finder = RouteFinder::new(&chart);
        match route_finder.par_route() {
            Ok(route) => Self::voyage(&chart, &route),
            Err(UnwinnableError::NoHarbour) => Self::FreeSailing,
            Err(UnwinnableError::HarbourUnreachable) => Self::blocked(ChartProblem::HarbourOutOfReach, harbour),
            Err(UnwinnableError::CargoUnreachable(cargo)) => Self::blocked(ChartProblem::CargoOutOfReach, cargo),
            Err(UnwinnableError::NoCompleteRoute) => {
                Self::without_complete_route(&route_finder, chart.cargo(), harbour)
            }
        }
    }

    /// The result for a chart that these moves win in par.
    fn voyage(chart: &Chart, route: &[Heading]) -> Self {
        let mut sail = Sail::new(chart.clone().into());
        for &heading in route {
            // No move of a winning route is refused.
            _ = sail.apply_order(SailOrder::Steer(heading));
        }
        Self::Voyage {
            par: route.len(),
            route: sail.visited_squares().map(|square| (square.col, square.row)).collect(),
        }
    }

    fn blocked(problem: ChartProblem, square: Square) -> Self {
        Self::Blocked(problem, (square.col, square.row))
    }

    /// The result for a chart on which the harbour and each cargo can be reached, but no one route takes in them all.
    fn without_complete_route(route_finder: &RouteFinder, all_cargo: &[Square], harbour: Square) -> Self {
        let distances_by_cargo: Vec<Grid<Option<usize>>> = all_cargo
            .iter()
            .map(|&cargo| route_finder.distances_from(cargo))
            .collect();
        let can_reach = |cargo_index: usize, target: Square| distances_by_cargo[cargo_index][target].is_some();

        for (index, &cargo) in all_cargo.iter().enumerate() {
            if !can_reach(index, harbour) {
                return Self::blocked(ChartProblem::DeadEnd, cargo);
            }
        }

        for (index, &cargo) in all_cargo.iter().enumerate() {
            for (other_index, &other_cargo) in all_cargo.iter().enumerate() {
                if !can_reach(index, other_cargo) && !can_reach(other_index, cargo) {
                    return Self::blocked(ChartProblem::ConflictingCargo, cargo);
                }
            }
        }
        Self::blocked(ChartProblem::ConflictingCargo, harbour)
    }

    /// The squares of the shortest winning route, in order. There are none unless the chart can be won.
    pub fn route(&self) -> impl Iterator<Item = Square> {
        let route: &[ColumnAndRow] = match self {
            Self::Voyage { route, .. } => route,
            Self::FreeSailing | Self::Blocked(..) => &[],
        };
        route.iter().map(|&(col, row)| Square::new(col, row))
    }

    /// The square where the problem shows. `None` if there is no problem, or it is that the chart has no ship.
    pub fn problem_square(&self) -> Option<Square> {
        match *self {
            Self::Voyage { .. } | Self::FreeSailing => None,
            Self::Blocked(ChartProblem::InvalidChart(InvalidChartError::NoShip), _) => None,
            Self::Blocked(_, (col, row)) => Some(Square::new(col, row)),
        }
    }

    /// Whether the chart may be played, as a voyage or as free sailing.
    pub fn can_be_sailed(&self) -> bool {
        !matches!(self, Self::Blocked(..))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text::parse_draft;

    /// Checks a chart whose rows are separated by `/`.
    fn check(rows: &str) -> ChartCheck {
        let draft = parse_draft(&rows.replace('/', "\n")).unwrap();
        ChartCheck::from_terrain(draft.terrain)
    }

    #[test]
    fn a_playable_chart_has_a_route_or_is_free_sailing() {
        let one_move_south = ChartCheck::Voyage {
            par: 1,
            route: vec![(0, 0), (0, 1)],
        };
        assert_eq!(check("S>v/H<<"), one_move_south);
        assert_eq!(check("S~/~~"), ChartCheck::FreeSailing);
    }

    #[test]
    fn an_unplayable_chart_has_its_problem_named_and_located() {
        let cases = [
            (
                "S>v/H^<",
                ChartProblem::InvalidChart(InvalidChartError::CurrentLoop),
                (1, 0),
            ),
            ("S.H/~.~", ChartProblem::HarbourOutOfReach, (2, 0)),
            ("S.C/H.~", ChartProblem::CargoOutOfReach, (2, 0)),
            ("S>C/H.~", ChartProblem::DeadEnd, (2, 0)),
            ("C<S>C/v...v/>>H<<", ChartProblem::ConflictingCargo, (0, 0)),
        ];
        for (rows, problem, square) in cases {
            assert_eq!(check(rows), ChartCheck::Blocked(problem, square), "{rows}");
        }
    }
}
