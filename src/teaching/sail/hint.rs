//! A hint for a voyage, in three steps.

use super::advice::SailAdvice;
use super::drawing::{area, dead_end_marks, leg_marks, reason_marks, route};
use super::english::in_english;
use super::planner::VoyagePlanner;
use super::reason::{DeadEnd, SailMoveCost, SailReason};
use super::sentence::SailSentence;
use super::square_serde;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{Sail, SailShip};
use crate::teaching::{Diagram, DiagramMark, HintStep, Idea, MarkRole};
use serde::{Deserialize, Serialize};

/// All three steps of a hint for one position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SailHint {
    /// The voyage can be won.
    Steer(NextMove),
    /// The voyage cannot be won without undo or restart. No step of this hint recommends a heading.
    Lost(LostVoyage),
}

/// The best move in a position that can be won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct NextMove {
    pub advice: SailAdvice,
    /// The fewest moves that win, including this one.
    pub moves_to_win: usize,
    /// What each move costs, in the order of [`Heading::ALL`].
    pub costs: [SailMoveCost; 4],
    /// The moves that would lose the voyage.
    pub dead_ends: Vec<DeadEnd>,
}

/// Where and why a voyage was lost.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LostVoyage {
    /// The move that lost it, counted from 1 among the current moves.
    pub move_number: usize,
    /// The square from which that move was made.
    #[serde(with = "square_serde")]
    pub from: Square,
    pub dead_end: DeadEnd,
    /// How many moves must be taken back, including that one.
    pub moves_to_undo: usize,
}

impl SailHint {
    /// The hint for the ship's position, even if it is wrecked. `None` if the voyage is won, or its chart cannot be.
    pub fn new(sail: &Sail) -> Option<Self> {
        let planner = VoyagePlanner::new(sail.chart())?;
        if sail.ship().is_safe() {
            return None;
        }
        match planner.moves_to_win(sail.ship()) {
            Some(moves_to_win) => NextMove::new(&planner, sail.ship(), moves_to_win).map(Self::Steer),
            None => LostVoyage::new(&planner, sail).map(Self::Lost),
        }
    }

    /// The recommended move. `None` if the voyage is lost.
    pub fn heading(&self) -> Option<Heading> {
        match self {
            Self::Steer(next_move) => Some(next_move.advice.heading),
            Self::Lost(_) => None,
        }
    }

    /// The idea to name from [`HintStep::Idea`] on. `None` if no named idea applies.
    pub fn idea(&self) -> Option<Idea> {
        match self {
            Self::Steer(next_move) => next_move.advice.reasons.first().map(SailReason::idea),
            Self::Lost(_) => Some(Idea::DeadEnd),
        }
    }

    /// What one step says. It adds to the earlier steps, and does not repeat them.
    pub fn sentences(&self, step: HintStep) -> Vec<SailSentence> {
        match self {
            Self::Steer(next_move) => next_move.sentences(step),
            Self::Lost(lost_voyage) => lost_voyage.sentences(step),
        }
    }

    /// What one step says, in English. The second step begins with the idea's name, if it has one.
    pub fn english(&self, step: HintStep) -> String {
        let text = in_english(&self.sentences(step));
        match self.idea() {
            Some(idea) if step == HintStep::Idea => format!("{}. {text}", idea.name()),
            _ => text,
        }
    }

    /// What one step draws. It replaces the diagram of the step before.
    pub fn diagram(&self, step: HintStep) -> Diagram {
        let marks = match self {
            Self::Steer(next_move) => next_move.marks(step),
            Self::Lost(lost_voyage) => lost_voyage.marks(step),
        };
        Diagram { marks }
    }
}

impl NextMove {
    fn new(planner: &VoyagePlanner, ship: SailShip, moves_to_win: usize) -> Option<Self> {
        let dead_ends = Heading::ALL.map(|heading| planner.dead_end(ship, heading));
        Some(Self {
            advice: SailAdvice::new(planner, ship, planner.best_heading(ship)?)?,
            moves_to_win,
            costs: Heading::ALL.map(|heading| planner.cost(ship, heading)),
            dead_ends: dead_ends.into_iter().flatten().collect(),
        })
    }

    /// The waypoint and the cargo that competes with it, in reading order, if the hint is about that choice.
    fn competing_cargo(&self) -> Option<[Square; 2]> {
        match self.advice.reasons.first()? {
            SailReason::OneWay { tempting, .. } | SailReason::CargoOrder { tempting, .. } => {
                let mut squares = [self.advice.leg.waypoint.square(), *tempting];
                squares.sort();
                Some(squares)
            }
            SailReason::LongWayIsShort { .. } | SailReason::DeadEnd(_) => None,
        }
    }

    fn sentences(&self, step: HintStep) -> Vec<SailSentence> {
        match step {
            HintStep::Look => self.look_sentences(),
            HintStep::Idea => self.advice.sentences(),
            HintStep::Move => self.move_sentences(),
        }
    }

    fn look_sentences(&self) -> Vec<SailSentence> {
        let mut sentences = vec![match self.competing_cargo() {
            Some(squares) => SailSentence::CompareCargo(squares),
            None => SailSentence::FindWayTo(self.advice.leg.waypoint),
        }];
        sentences.extend(self.current_to_look_at().map(SailSentence::FollowCurrent));
        sentences
    }

    /// The current that the hint's idea turns on, if any.
    fn current_to_look_at(&self) -> Option<Square> {
        match self.advice.reasons.first()? {
            SailReason::OneWay { ride, .. } => Some(ride.entry),
            // To point at a current beside the ship would give the move away.
            SailReason::LongWayIsShort { ride, .. } if self.advice.leg.squares.get(1) != Some(&ride.entry) => {
                Some(ride.entry)
            }
            _ => None,
        }
    }

    /// The move, what it achieves, and how the other three compare.
    fn move_sentences(&self) -> Vec<SailSentence> {
        let steer = SailSentence::Steer {
            heading: self.advice.heading,
            moves_to_win: self.moves_to_win,
        };
        let mut sentences = vec![steer, SailSentence::progress(self.advice.heading, &self.advice.leg)];
        for (heading, cost) in Heading::ALL.into_iter().zip(self.costs) {
            match cost {
                SailMoveCost::Nothing if heading != self.advice.heading => {
                    sentences.push(SailSentence::IsAsGood(heading));
                }
                SailMoveCost::Moves(moves) => sentences.push(SailSentence::Costs { heading, moves }),
                SailMoveCost::Nothing | SailMoveCost::Voyage => {}
            }
        }
        sentences.extend(self.dead_ends.iter().map(SailSentence::loses));
        sentences
    }

    fn marks(&self, step: HintStep) -> Vec<DiagramMark> {
        let leg = &self.advice.leg;
        let mut marks = Vec::new();
        if step == HintStep::Look {
            let mut squares = self.competing_cargo().map_or(vec![leg.waypoint.square()], Vec::from);
            squares.extend(self.current_to_look_at());
            return vec![area(&squares, MarkRole::Evidence)];
        }

        marks.extend(self.advice.reasons.iter().flat_map(reason_marks));
        if step == HintStep::Move {
            marks.extend(leg_marks(leg));
        } else {
            marks.push(area(&[leg.waypoint.square()], MarkRole::Better));
            marks.extend(leg.longest_ride().map(|ride| route(&ride.squares, MarkRole::Better)));
        }
        marks
    }
}

impl LostVoyage {
    /// Finds the move that lost the voyage. `None` if it could never be won.
    fn new(planner: &VoyagePlanner, sail: &Sail) -> Option<Self> {
        let moves = sail.current_moves();
        let start = SailShip::at(sail.chart().start());
        planner.moves_to_win(start)?;

        // A voyage that is lost stays lost, so the moves that keep it winnable all come first.
        let index = moves.partition_point(|sail_move| planner.moves_to_win(sail_move.ship).is_some());
        let ship = moves[..index].last().map_or(start, |sail_move| sail_move.ship);
        Some(Self {
            move_number: index + 1,
            from: ship.square,
            dead_end: planner.dead_end(ship, moves.get(index)?.heading)?,
            moves_to_undo: moves.len() - index,
        })
    }

    fn sentences(&self, step: HintStep) -> Vec<SailSentence> {
        match step {
            HintStep::Look => vec![SailSentence::LostAt {
                move_number: self.move_number,
                from: self.from,
            }],
            HintStep::Idea => vec![SailSentence::loses(&self.dead_end)],
            HintStep::Move => vec![
                SailSentence::CannotBeWon,
                SailSentence::Undo {
                    moves: self.moves_to_undo,
                },
            ],
        }
    }

    fn marks(&self, step: HintStep) -> Vec<DiagramMark> {
        let mut marks = vec![area(&[self.from], MarkRole::Evidence)];
        if step > HintStep::Look {
            marks.extend(dead_end_marks(&self.dead_end));
            marks.push(route(&self.dead_end.squares, MarkRole::Played));
        }
        marks
    }
}
