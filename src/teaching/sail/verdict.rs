//! Judges one move in a position that can be won, and says why.

use super::advice::{SailAdvice, reason_against_cargo};
use super::drawing::{leg_marks, reason_marks, route};
use super::english::in_english;
use super::planner::VoyagePlanner;
use super::reason::{CurrentRide, SailLeg, SailMoveCost, SailReason, Waypoint};
use super::sentence::SailSentence;
use super::square_serde;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::SailShip;
use crate::teaching::{Diagram, DiagramMark, Idea, MarkRole};
use serde::{Deserialize, Serialize};

/// The judgement of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailVerdict {
    /// The move that is judged.
    pub heading: Heading,
    pub cost: SailMoveCost,
    /// The case for the move itself if it costs nothing, and otherwise for a better one.
    pub advice: SailAdvice,
    /// What is wrong with the move. `None` if it costs nothing.
    pub detour: Option<SailDetour>,
}

/// Where a move that is not the best leads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailDetour {
    /// The named idea that the move goes against, if any.
    pub reason: Option<SailReason>,
    /// The ship's square, the move, and a shortest way on: to the tempting cargo if the reason has one, and otherwise
    /// to the waypoint of the advice. A move that loses the voyage has no way on.
    #[serde(with = "square_serde::list")]
    pub squares: Vec<Square>,
    /// How many moves `squares` takes.
    pub moves: usize,
    /// The move itself, if it is a ride after which the voyage can be won.
    pub first_ride: Option<CurrentRide>,
}

impl SailVerdict {
    /// Judges a move. `aim` is the waypoint that the player in fact reached next, if that is known.
    pub(super) fn new(
        planner: &VoyagePlanner,
        ship: SailShip,
        heading: Heading,
        aim: Option<Waypoint>,
    ) -> Option<Self> {
        let cost = planner.cost(ship, heading);
        if cost == SailMoveCost::Nothing {
            return Some(Self {
                heading,
                cost,
                advice: SailAdvice::new(planner, ship, heading)?,
                detour: None,
            });
        }

        // If the player had a good waypoint in mind, the advice keeps to it.
        let advice = match aim.and_then(|aim| SailAdvice::towards(planner, ship, aim)) {
            Some(advice) => advice,
            None => SailAdvice::new(planner, ship, planner.best_heading(ship)?)?,
        };
        let detour = SailDetour::new(planner, ship, heading, aim, &advice)?;
        Some(Self {
            heading,
            cost,
            advice,
            detour: Some(detour),
        })
    }

    /// Whether the move is on a shortest winning route.
    pub fn is_best(&self) -> bool {
        self.cost == SailMoveCost::Nothing
    }

    /// Why the move is wrong, or if it is right, why it is right. `None` if no named idea applies.
    pub fn reason(&self) -> Option<&SailReason> {
        match &self.detour {
            Some(detour) => detour.reason.as_ref(),
            None => self.advice.reasons.first(),
        }
    }

    pub fn idea(&self) -> Option<Idea> {
        self.reason().map(SailReason::idea)
    }

    /// The whole judgement. For a wrong move, it ends by naming a better one.
    pub fn sentences(&self) -> Vec<SailSentence> {
        if self.is_best() {
            return [vec![SailSentence::IsBest(self.heading)], self.advice.sentences()].concat();
        }
        let mut sentences = self.objection();
        sentences.push(SailSentence::SteerInstead(self.advice.heading));
        sentences.push(SailSentence::progress(self.advice.heading, &self.advice.leg));
        sentences
    }

    /// What is wrong with the move, without naming a better one. It is empty for a best move.
    pub fn objection(&self) -> Vec<SailSentence> {
        let Some(detour) = &self.detour else {
            return Vec::new();
        };
        let heading = self.heading;
        let leg = &self.advice.leg;
        let mut sentences = Vec::new();

        match &detour.reason {
            Some(reason @ SailReason::DeadEnd(_)) => {
                sentences.extend(reason.sentences());
                sentences.push(SailSentence::next_waypoint(leg));
            }
            Some(reason @ (SailReason::OneWay { tempting, .. } | SailReason::CargoOrder { tempting, .. })) => {
                sentences.push(SailSentence::LeadsTowards {
                    heading,
                    cargo: *tempting,
                });
                sentences.extend(reason.sentences());
            }
            Some(reason @ SailReason::LongWayIsShort { .. }) => {
                sentences.push(SailSentence::next_waypoint(leg));
                sentences.extend(reason.sentences());
            }
            None => {
                sentences.extend(self.advice.sentences());
                if let Some(ride) = &detour.first_ride {
                    sentences.push(SailSentence::Carried {
                        heading,
                        entry: ride.entry,
                        end: ride.end,
                    });
                }
                sentences.push(SailSentence::LeavesAway {
                    heading,
                    waypoint: leg.waypoint,
                    moves: detour.moves.saturating_sub(1),
                });
            }
        }
        sentences.extend(self.cost_sentence(detour));
        sentences
    }

    /// Says how many moves a wrong move costs. `None` if it loses the voyage.
    fn cost_sentence(&self, detour: &SailDetour) -> Option<SailSentence> {
        let heading = self.heading;
        let SailMoveCost::Moves(moves) = self.cost else {
            return None;
        };

        // The argument may quote a greater loss, which would seem to contradict the cost of the one move.
        let quotes_greater_loss = match detour.reason {
            Some(SailReason::OneWay { .. }) => true,
            Some(SailReason::CargoOrder { extra_moves, .. }) => extra_moves > moves,
            Some(SailReason::LongWayIsShort {
                moves_without_currents, ..
            }) => moves_without_currents > self.advice.leg.moves + moves,
            Some(SailReason::DeadEnd(_)) | None => detour.moves > self.advice.leg.moves + moves,
        };
        if quotes_greater_loss {
            Some(SailSentence::CostsAtLeast { heading, moves })
        } else {
            Some(SailSentence::Costs { heading, moves })
        }
    }

    /// The whole judgement in English, without the idea's name.
    pub fn english(&self) -> String {
        in_english(&self.sentences())
    }

    /// The reason's marks, the route of a wrong move as [`MarkRole::Played`], and the best as [`MarkRole::Better`].
    pub fn diagram(&self) -> Diagram {
        let mut diagram = self.objection_diagram();
        diagram.marks.extend(leg_marks(&self.advice.leg));
        diagram
    }

    /// The diagram without the best route, to go with [`Self::objection`].
    pub fn objection_diagram(&self) -> Diagram {
        let mut marks = self.reason().map(reason_marks).unwrap_or_default();
        marks.extend(self.detour_mark());
        Diagram { marks }
    }

    /// The route of a wrong move. `None` for a best move.
    pub fn detour_mark(&self) -> Option<DiagramMark> {
        let detour = self.detour.as_ref()?;
        Some(route(&detour.squares, MarkRole::Played))
    }
}

impl SailDetour {
    fn new(
        planner: &VoyagePlanner,
        ship: SailShip,
        heading: Heading,
        aim: Option<Waypoint>,
        advice: &SailAdvice,
    ) -> Option<Self> {
        if let Some(dead_end) = planner.dead_end(ship, heading) {
            return Some(Self {
                squares: dead_end.squares.clone(),
                moves: 1,
                first_ride: None,
                reason: Some(SailReason::DeadEnd(dead_end)),
            });
        }
        if let Some(detour) = Self::to_wrong_cargo(planner, ship, heading, aim, advice) {
            return Some(detour);
        }
        let leg = planner.leg(ship, heading, advice.leg.waypoint)?;
        let reason = missed_current(planner, ship, heading, &leg, advice);
        Some(Self::along(leg, reason))
    }

    fn along(leg: SailLeg, reason: Option<SailReason>) -> Self {
        let first_ride = leg.first_move_ride().cloned();
        Self {
            reason,
            first_ride,
            squares: leg.squares,
            moves: leg.moves,
        }
    }

    /// The detour, if the move makes for cargo that should not come next.
    fn to_wrong_cargo(
        planner: &VoyagePlanner,
        ship: SailShip,
        heading: Heading,
        aim: Option<Waypoint>,
        advice: &SailAdvice,
    ) -> Option<Self> {
        // Any move leads towards some cargo. Only the player's aim, or else the nearest, is likely to be what drew it.
        let tempting = aim.or(planner.waypoints(ship).first().copied())?;
        if !planner.approaches(ship, heading, tempting) {
            return None;
        }
        let leg = planner.leg(ship, heading, tempting)?;
        let reason = reason_against_cargo(planner, ship, advice.leg.waypoint, &leg)?;
        Some(Self::along(leg, Some(reason)))
    }
}

/// The advice's reason to ride a current, if the move sets out for the waypoint without one. `leg` begins with the move.
fn missed_current(
    planner: &VoyagePlanner,
    ship: SailShip,
    heading: Heading,
    leg: &SailLeg,
    advice: &SailAdvice,
) -> Option<SailReason> {
    let mut reasons = advice.reasons.iter();
    let reason = reasons.find(|reason| reason.idea() == Idea::LongWayIsShort)?;

    let distances = planner.distances_without_currents(leg.waypoint);
    let next_square = planner.ship_after(ship, heading).square;
    let enters_current = leg.first_move_ride().is_some();
    let is_on_way_without_currents = !enters_current && distances[next_square]? < distances[ship.square]?;
    is_on_way_without_currents.then(|| reason.clone())
}
