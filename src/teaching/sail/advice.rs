//! Explains a best move: why its waypoint comes next, and why that way leads there.

use super::planner::VoyagePlanner;
use super::reason::{SailLeg, SailReason, Waypoint};
use super::sentence::SailSentence;
use crate::rules::grid::Heading;
use crate::rules::sail::SailShip;
use serde::{Deserialize, Serialize};

/// A move that is on a shortest winning route, and the case for it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailAdvice {
    pub heading: Heading,
    /// The first leg of the route. It begins with `heading`, and collects no cargo before its waypoint.
    pub leg: SailLeg,
    /// Whether the waypoint is one of several pieces of cargo, and none of the others is fewer moves away.
    pub is_nearest_cargo: bool,
    /// At most one reason why the waypoint comes next, and then at most one for the way there. There may be neither.
    pub reasons: Vec<SailReason>,
}

impl SailAdvice {
    /// The case for a move. `None` unless it is on a shortest winning route.
    pub(super) fn new(planner: &VoyagePlanner, ship: SailShip, heading: Heading) -> Option<Self> {
        let mut best_waypoints = planner.best_waypoints(ship).into_iter();
        let waypoint = best_waypoints.find(|&waypoint| planner.approaches(ship, heading, waypoint))?;
        Self::for_leg(planner, ship, heading, planner.leg(ship, heading, waypoint)?)
    }

    /// The case for making for this waypoint. `None` unless it can be the next on a shortest winning route.
    pub(super) fn towards(planner: &VoyagePlanner, ship: SailShip, waypoint: Waypoint) -> Option<Self> {
        let heading = planner.heading_towards(ship, waypoint)?;
        let leg = planner.leg(ship, heading, waypoint)?;
        if !planner.best_waypoints(ship).contains(&waypoint) || planner.passes_other_cargo(ship, &leg) {
            return None;
        }
        Self::for_leg(planner, ship, heading, leg)
    }

    fn for_leg(planner: &VoyagePlanner, ship: SailShip, heading: Heading, leg: SailLeg) -> Option<Self> {
        let waypoints = planner.waypoints(ship);
        let nearest_distance = planner.distance(ship.square, *waypoints.first()?);
        let reasons = [
            reason_for_waypoint(planner, ship, &leg),
            long_way_is_short(planner, ship, &leg),
        ];
        Some(Self {
            heading,
            is_nearest_cargo: waypoints.len() > 1 && nearest_distance == Some(leg.moves),
            reasons: reasons.into_iter().flatten().collect(),
            leg,
        })
    }

    /// Says which waypoint comes next and why, and which current leads there. It does not name the heading.
    pub fn sentences(&self) -> Vec<SailSentence> {
        let mut sentences = vec![SailSentence::next_waypoint(&self.leg)];
        let ride_sentence = |ride| SailSentence::ride(self.leg.waypoint, ride);
        let mut way_sentences = Vec::from_iter(self.leg.longest_ride().map(ride_sentence));
        for reason in &self.reasons {
            match reason {
                SailReason::LongWayIsShort { .. } => way_sentences = reason.sentences(),
                _ => sentences.extend(reason.sentences()),
            }
        }
        let has_reason_for_waypoint = sentences.len() > 1;
        if self.is_nearest_cargo && !has_reason_for_waypoint {
            sentences.push(SailSentence::NoCargoIsNearer);
        }
        sentences.extend(way_sentences);
        sentences
    }
}

/// Why the leg's waypoint comes before other cargo that a player might make for.
fn reason_for_waypoint(planner: &VoyagePlanner, ship: SailShip, leg: &SailLeg) -> Option<SailReason> {
    let mut others = planner.waypoints(ship);
    others.retain(|&other| other != leg.waypoint);
    let is_only_choice = others
        .iter()
        .all(|&other| planner.moves_to_win_by(ship, other).is_none());

    for other in others {
        let is_as_near = planner.distance(ship.square, other)? <= leg.moves;
        if !is_as_near && !is_only_choice {
            return None;
        }
        let other_leg = planner.leg(ship, planner.heading_towards(ship, other)?, other)?;
        if let Some(reason) = reason_against_cargo(planner, ship, leg.waypoint, &other_leg) {
            return Some(reason);
        }
    }
    None
}

/// Why the cargo at the end of `tempting_leg` should not come next, as `best` should. `None` if it does as well.
pub(super) fn reason_against_cargo(
    planner: &VoyagePlanner,
    ship: SailShip,
    best: Waypoint,
    tempting_leg: &SailLeg,
) -> Option<SailReason> {
    let tempting = tempting_leg.waypoint.square();
    let Some(moves_by_tempting) = planner.moves_to_win_by(ship, tempting_leg.waypoint) else {
        let mut rides = tempting_leg.rides.iter();
        let ride = rides.find(|ride| planner.distance(ride.end, best).is_none())?;
        return Some(SailReason::OneWay {
            first: best.square(),
            tempting,
            ride: ride.clone(),
        });
    };

    let extra_moves = moves_by_tempting - planner.moves_to_win(ship)?;
    // The count is for a route that collects the tempting cargo first, which this leg must therefore do.
    if extra_moves == 0 || planner.passes_other_cargo(ship, tempting_leg) {
        return None;
    }
    Some(SailReason::CargoOrder {
        tempting,
        moves_away: tempting_leg.moves,
        extra_moves,
        best_order: planner.best_order(ship, best),
    })
}

/// The reason to ride the leg's currents, if its waypoint can also be reached without any, in more moves.
fn long_way_is_short(planner: &VoyagePlanner, ship: SailShip, leg: &SailLeg) -> Option<SailReason> {
    let ride = leg.longest_ride()?;
    let moves_without_currents = planner.distances_without_currents(leg.waypoint)[ship.square]?;
    (moves_without_currents > leg.moves).then(|| SailReason::LongWayIsShort {
        waypoint: leg.waypoint,
        ride: ride.clone(),
        moves_without_currents,
    })
}
