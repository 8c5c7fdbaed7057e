//! Checks each claim of a sentence or a diagram against brute force.

use super::brute_force::SailOracle;
use crate::rules::chart::Terrain;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{MoveResult, SailShip};
use crate::teaching::sail::{DeadEndCause, SailLeg, SailMoveCost, SailSentence, Waypoint};
use crate::teaching::{Diagram, DiagramMark};

/// A position that can be won, and the leg that is recommended in it.
pub struct ClaimChecker<'a> {
    pub oracle: &'a SailOracle<'a>,
    pub ship: SailShip,
    pub leg: &'a SailLeg,
}

impl ClaimChecker<'_> {
    pub fn check(&self, sentences: &[SailSentence]) {
        assert!(!sentences.is_empty());
        for sentence in sentences {
            let rows = self.oracle.chart.symbol_rows();
            assert!(self.is_true(sentence), "{sentence:?} for {:?} on {rows:?}", self.ship);
        }
    }

    #[expect(clippy::too_many_lines, reason = "one short arm for each kind of sentence")]
    fn is_true(&self, sentence: &SailSentence) -> bool {
        let Self { oracle, ship, leg } = *self;
        let fewest = oracle.moves_to_win(ship).unwrap();
        let distance = |to| oracle.distance(ship.square, to);
        let cargo_left = oracle.cargo_left(ship);
        match *sentence {
            SailSentence::FindWayTo(waypoint) => waypoint == leg.waypoint,
            SailSentence::CompareCargo([one, other]) => {
                one < other && cargo_left.contains(&one) && cargo_left.contains(&other)
            }
            SailSentence::FollowCurrent(square) => self.is_current(square),
            SailSentence::NextWaypoint { waypoint, moves } => {
                let is_next = match waypoint {
                    Waypoint::Cargo(square) => {
                        cargo_left.contains(&square) && oracle.moves_to_win_in_order(ship, &[square]) == Some(fewest)
                    }
                    Waypoint::Harbour(square) => cargo_left.is_empty() && oracle.chart.harbour() == Some(square),
                };
                is_next && distance(waypoint.square()) == Some(moves)
            }
            SailSentence::NoCargoIsNearer => cargo_left.iter().all(|&cargo| distance(cargo) >= Some(leg.moves)),
            SailSentence::Ride {
                waypoint,
                entry,
                end,
                length,
            } => self.is_ride_towards(entry, waypoint.square(), |path| {
                path.len() == length && path.last() == Some(&end)
            }),
            SailSentence::WithoutCurrents { waypoint, moves } => {
                oracle.distance_without_currents(ship.square, waypoint.square()) == Some(moves)
                    && distance(waypoint.square()) < Some(moves)
            }
            SailSentence::NoWayBack {
                first,
                tempting,
                current,
            } => {
                let cuts_off_first = |path: &[Square]| oracle.distance(*path.last().unwrap(), first).is_none();
                cargo_left.contains(&first)
                    && cargo_left.contains(&tempting)
                    && oracle.distance(tempting, first).is_none()
                    && self.is_ride_towards(current, tempting, cuts_off_first)
            }
            SailSentence::CargoFirstCosts {
                cargo,
                moves_away,
                extra_moves,
            } => {
                extra_moves > 0
                    && distance(cargo) == Some(moves_away)
                    && oracle.moves_to_win_in_order(ship, &[cargo]) == Some(fewest + extra_moves)
            }
            SailSentence::BestOrder(ref order) => {
                order.len() == cargo_left.len()
                    && order[0] == leg.waypoint.square()
                    && oracle.moves_to_win_in_order(ship, order) == Some(fewest)
            }
            SailSentence::Steer { heading, moves_to_win } => {
                oracle.cost(ship, heading) == SailMoveCost::Nothing && moves_to_win == fewest
            }
            SailSentence::Reaches { heading, waypoint } => self.distance_after(heading, waypoint.square()) == Some(0),
            SailSentence::LeavesAway {
                heading,
                waypoint,
                moves,
            } => moves > 0 && self.distance_after(heading, waypoint.square()) == Some(moves),
            SailSentence::LeadsTowards { heading, cargo } => {
                cargo_left.contains(&cargo)
                    && self.distance_after(heading, cargo).unwrap() + 1 == distance(cargo).unwrap()
            }
            SailSentence::Carried { heading, entry, end } => {
                let path = ship.move_ship(oracle.chart, heading).path;
                self.is_current(entry) && path.first() == Some(&entry) && path.last() == Some(&end)
            }
            SailSentence::SteerInstead(heading) | SailSentence::IsBest(heading) | SailSentence::IsAsGood(heading) => {
                oracle.cost(ship, heading) == SailMoveCost::Nothing
            }
            SailSentence::Costs { heading, moves } | SailSentence::CostsAtLeast { heading, moves } => {
                oracle.cost(ship, heading) == SailMoveCost::Moves(moves)
            }
            SailSentence::Loses { .. } => is_true_loss(oracle, ship, sentence),
            // These are about the history of a voyage, and are checked where that is known.
            SailSentence::CannotBeWon
            | SailSentence::LostAt { .. }
            | SailSentence::Undo { .. }
            | SailSentence::Played { .. }
            | SailSentence::ParWasLost => false,
        }
    }

    fn is_current(&self, square: Square) -> bool {
        matches!(self.oracle.chart.terrain()[square], Terrain::Current(_))
    }

    fn distance_after(&self, heading: Heading, to: Square) -> Option<usize> {
        let moved = self.ship.move_ship(self.oracle.chart, heading).ship;
        assert!(!moved.is_wrecked());
        self.oracle.distance(moved.square, to)
    }

    /// Whether a shortest way to `target` enters a current at `entry`, on a move whose squares satisfy `accepts`.
    fn is_ride_towards(&self, entry: Square, target: Square, accepts: impl Fn(&[Square]) -> bool) -> bool {
        let oracle = self.oracle;
        for from in oracle.chart.size().neighbours(entry) {
            let MoveResult { ship: moved, path } =
                SailShip::at(from).move_ship(oracle.chart, Heading::towards(from, entry).unwrap());
            if let Some(before) = oracle.distance(self.ship.square, from)
                && let Some(after) = oracle.distance(moved.square, target)
                && oracle.distance(self.ship.square, target) == Some(before + 1 + after)
            {
                return self.is_current(entry) && accepts(&path);
            }
        }
        false
    }

    /// Checks that `squares` can be sailed from the ship's square in so many moves, of which the first is `heading`.
    pub fn check_route(&self, squares: &[Square], heading: Heading, moves: usize) {
        let mut ship = self.ship;
        let mut sailed = vec![ship.square];
        for index in 0..moves {
            let next_heading = match index {
                0 => heading,
                _ => Heading::towards(ship.square, squares[sailed.len()]).unwrap(),
            };
            let MoveResult { ship: moved, path } = ship.move_ship(self.oracle.chart, next_heading);
            ship = moved;
            sailed.extend(path);
        }
        assert_eq!(sailed, squares);
    }
}

/// Whether the sentence is a true [`SailSentence::Loses`].
pub fn is_true_loss(oracle: &SailOracle, ship: SailShip, sentence: &SailSentence) -> bool {
    let SailSentence::Loses {
        heading,
        current,
        cause,
    } = *sentence
    else {
        return false;
    };
    let MoveResult { ship: moved, path } = ship.move_ship(oracle.chart, heading);
    let is_current = |&square: &Square| matches!(oracle.chart.terrain()[square], Terrain::Current(_));
    let is_cause = match cause {
        DeadEndCause::Land => moved.is_sunk(),
        DeadEndCause::OffChart => moved.is_lost(),
        DeadEndCause::CutOff(waypoint) => {
            let is_needed = waypoint == Waypoint::Harbour(oracle.chart.harbour().unwrap())
                || oracle.cargo_left(moved).contains(&waypoint.square());
            is_needed && !moved.is_wrecked() && oracle.distance(moved.square, waypoint.square()).is_none()
        }
    };
    is_cause
        && current == path.first().copied().filter(is_current)
        && oracle.cost(ship, heading) == SailMoveCost::Voyage
}

/// Checks that the diagram has marks, and that each square of a route is next to the one before.
pub fn check_diagram(diagram: &Diagram) {
    assert!(!diagram.marks.is_empty());
    for mark in &diagram.marks {
        if let DiagramMark::Route { squares, .. } = mark {
            assert!(squares.windows(2).all(|pair| pair[0].manhattan_distance(pair[1]) == 1));
        }
    }
}
