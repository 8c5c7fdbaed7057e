//! Whether a grid of squares is a voyage that can be won: its best route, or the place that is in the way.

use super::route::{RouteFinder, UnwinnableError};
use crate::rules::chart::{Chart, InvalidChartError, Terrain};
use crate::rules::grid::{Grid, Square};
use crate::rules::sail::{Sail, SailOrder};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChartCheck {
    /// With each square on the way. They are numbers, since a chart is wider than the alphabet.
    Voyage {
        par: usize,
        route: Vec<(u8, u8)>,
    },
    FreeSailing,
    Blocked(ChartProblem, (u8, u8)),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum ChartProblem {
    Flaw(InvalidChartError),
    HarbourOutOfReach,
    CargoOutOfReach,
    /// From this cargo there is no way on to the harbour.
    DeadEnd,
    /// Whoever fetches this cargo cannot fetch some other.
    OneOrTheOther,
}

impl ChartCheck {
    pub fn from_terrain(terrain: Grid<Terrain>) -> Self {
        let blocked = |obstacle, at: Square| Self::Blocked(obstacle, (at.col, at.row));
        let chart = match Chart::new(terrain) {
            Ok(chart) => chart,
            Err((flaw, at)) => return blocked(ChartProblem::Flaw(flaw), at),
        };
        let (router, harbour) = (RouteFinder::new(&chart), chart.harbour().unwrap_or_default());
        match router.par_route() {
            Ok(route) => {
                let mut sail = Sail::new(chart.clone().into());
                route
                    .iter()
                    .for_each(|&heading| _ = sail.apply_order(SailOrder::Steer(heading)));
                Self::Voyage {
                    par: route.len(),
                    route: sail.visited_squares().map(|at| (at.col, at.row)).collect(),
                }
            }
            Err(UnwinnableError::NoHarbour) => Self::FreeSailing,
            Err(UnwinnableError::HarbourUnreachable) => blocked(ChartProblem::HarbourOutOfReach, harbour),
            Err(UnwinnableError::CargoUnreachable(cargo)) => blocked(ChartProblem::CargoOutOfReach, cargo),
            Err(UnwinnableError::NoCompleteRoute) => {
                let reach: Vec<_> = chart
                    .cargo()
                    .iter()
                    .map(|&cargo| (cargo, router.distances_from(cargo)))
                    .collect();
                let dead_end = reach.iter().find(|(_, moves)| moves[harbour].is_none());
                let parted = reach.iter().find(|(one, ours)| {
                    reach
                        .iter()
                        .any(|(other, theirs)| ours[*other].or(theirs[*one]).is_none())
                });
                match dead_end {
                    Some(&(cargo, _)) => blocked(ChartProblem::DeadEnd, cargo),
                    None => blocked(ChartProblem::OneOrTheOther, parted.map_or(harbour, |&(cargo, _)| cargo)),
                }
            }
        }
    }

    pub fn route(&self) -> impl Iterator<Item = Square> {
        let route = if let Self::Voyage { route, .. } = self {
            &route[..]
        } else {
            &[]
        };
        route.iter().map(|&(col, row)| Square::new(col, row))
    }

    /// The square that is in the way, if there is one to point at.
    pub fn problem_square(&self) -> Option<Square> {
        match *self {
            Self::Blocked(obstacle, (col, row)) if obstacle != ChartProblem::Flaw(InvalidChartError::NoShip) => {
                Some(Square::new(col, row))
            }
            _ => None,
        }
    }

    pub fn can_be_sailed(&self) -> bool {
        !matches!(self, Self::Blocked(..))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::chart_text::parse_draft;

    #[test]
    fn it_finds_the_route_or_points_at_what_is_in_the_way() {
        for (rows, survey) in [
            (
                "S>v/H<<",
                ChartCheck::Voyage {
                    par: 1,
                    route: vec![(0, 0), (0, 1)],
                },
            ),
            ("S~/~~", ChartCheck::FreeSailing),
            (
                "S>v/H^<",
                ChartCheck::Blocked(ChartProblem::Flaw(InvalidChartError::Ring), (1, 0)),
            ),
            ("S.H/~.~", ChartCheck::Blocked(ChartProblem::HarbourOutOfReach, (2, 0))),
            ("S.C/H.~", ChartCheck::Blocked(ChartProblem::CargoOutOfReach, (2, 0))),
            ("S>C/H.~", ChartCheck::Blocked(ChartProblem::DeadEnd, (2, 0))),
            (
                "C<S>C/v...v/>>H<<",
                ChartCheck::Blocked(ChartProblem::OneOrTheOther, (0, 0)),
            ),
        ] {
            assert_eq!(
                ChartCheck::from_terrain(parse_draft(&rows.replace('/', "\n")).unwrap().terrain),
                survey,
                "{rows}"
            );
        }
    }
}
