//! Picks the positions of a voyage that are worth trying again.

use super::english::in_english;
use super::planner::VoyagePlanner;
use super::reason::{SailMoveCost, SailReason, Waypoint};
use super::sentence::SailSentence;
use super::square_serde;
use super::verdict::SailVerdict;
use crate::rules::grid::{Heading, Square};
use crate::rules::sail::{Sail, SailMove, SailOrder, SailShip};
use crate::teaching::{Diagram, Idea, MAX_LESSONS};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// What can be learnt from a voyage.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailReview {
    /// At most [`MAX_LESSONS`], the costliest first. Each has a different idea, and at most one has none. Unless there
    /// are none, one of them is the move at which par was lost.
    pub lessons: Vec<SailLesson>,
    /// Every move that cost something, in order, up to the one that lost the voyage if any did.
    pub mistakes: Vec<SailMistake>,
}

/// A move that was not on a shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailMistake {
    /// Counted from 1 among the current moves.
    pub move_number: usize,
    pub cost: SailMoveCost,
    pub idea: Option<Idea>,
}

/// A position in which the player made a mistake, to be tried again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SailLesson {
    /// The mistake's number, counted from 1 among the current moves.
    pub move_number: usize,
    /// Where the ship was. [`Self::position`] gives the whole position.
    #[serde(with = "square_serde")]
    pub from: Square,
    /// The move that the player made.
    pub played: Heading,
    /// Whether this was the first mistake of the voyage.
    pub lost_par: bool,
    /// The verdict on each move, in the order of [`Heading::ALL`].
    verdicts: [SailVerdict; 4],
}

impl SailReview {
    /// Reviews the current moves of a voyage, finished or not. The review is empty if the chart cannot be won.
    pub fn new(sail: &Sail) -> Self {
        let Some(planner) = VoyagePlanner::new(sail.chart()) else {
            return Self::default();
        };
        let turns = turns(sail);
        let mistakes = find_mistakes(&planner, &turns);

        let mut lessons = Vec::new();
        for mistake in choose_mistakes(&mistakes) {
            let lost_par = mistakes.first() == Some(&mistake);
            lessons.extend(SailLesson::new(&planner, turns[mistake.move_number - 1], lost_par));
        }
        Self { lessons, mistakes }
    }
}

impl SailLesson {
    fn new(planner: &VoyagePlanner, turn: SailTurn, lost_par: bool) -> Option<Self> {
        let mut verdicts = Vec::new();
        for heading in Heading::ALL {
            // What the player went on to collect says nothing of a move that they did not make.
            let aim = if heading == turn.heading { turn.aim } else { None };
            verdicts.push(SailVerdict::new(planner, turn.ship, heading, aim)?);
        }
        Some(Self {
            move_number: turn.move_number,
            from: turn.ship.square,
            played: turn.heading,
            lost_par,
            verdicts: verdicts.try_into().ok()?,
        })
    }

    /// A new game that stands just before the mistake. `sail` must be the voyage that was reviewed.
    pub fn position(&self, sail: &Sail) -> Sail {
        let mut position = Sail::new(sail.chart().clone());
        for sail_move in sail.current_moves().iter().take(self.move_number.saturating_sub(1)) {
            // These moves have been made once, so none is refused.
            position.apply_order(SailOrder::Steer(sail_move.heading)).ok();
        }
        position
    }

    /// Judges a second try. It computes nothing, so it can be called during a frame.
    pub fn judge(&self, heading: Heading) -> &SailVerdict {
        &self.verdicts[heading as usize]
    }

    /// The verdict on the move that the player made.
    pub fn verdict(&self) -> &SailVerdict {
        self.judge(self.played)
    }

    /// A move that is on a shortest route. Others may be too.
    pub fn better(&self) -> Heading {
        self.verdict().advice.heading
    }

    pub fn cost(&self) -> SailMoveCost {
        self.verdict().cost
    }

    /// Why the move was wrong. `None` if no named idea applies.
    pub fn reason(&self) -> Option<&SailReason> {
        self.verdict().reason()
    }

    pub fn idea(&self) -> Option<Idea> {
        self.verdict().idea()
    }

    /// Says which move was made, and gives nothing away. Show it before a second try.
    pub fn introduction(&self) -> Vec<SailSentence> {
        let mut sentences = vec![SailSentence::Played {
            move_number: self.move_number,
            from: self.from,
            heading: self.played,
        }];
        if self.lost_par {
            sentences.push(SailSentence::ParWasLost);
        }
        sentences
    }

    /// The introduction, and then the verdict on the move that was made, which names a better one.
    pub fn sentences(&self) -> Vec<SailSentence> {
        [self.introduction(), self.verdict().sentences()].concat()
    }

    /// The whole lesson in English. It begins with the idea's name, if it has one.
    pub fn english(&self) -> String {
        let text = in_english(&self.sentences());
        match self.idea() {
            Some(idea) => format!("{}. {text}", idea.name()),
            None => text,
        }
    }

    /// The route of the move that was made and that of the better one, to be drawn over [`Self::position`].
    pub fn diagram(&self) -> Diagram {
        self.verdict().diagram()
    }
}

/// One of the current moves, with the position in which it was made.
#[derive(Clone, Copy)]
struct SailTurn {
    move_number: usize,
    ship: SailShip,
    heading: Heading,
    /// The next cargo that the player collected, on this move or later.
    aim: Option<Waypoint>,
}

fn turns(sail: &Sail) -> Vec<SailTurn> {
    let moves = sail.current_moves();
    let start = SailShip::at(sail.chart().start());
    let mut turns = Vec::new();
    let mut aim = None;
    for (index, &SailMove { heading, ship: after }) in moves.iter().enumerate().rev() {
        let ship = moves[..index].last().map_or(start, |sail_move| sail_move.ship);
        if after.cargo_mask != ship.cargo_mask {
            aim = Some(Waypoint::Cargo(after.square));
        }
        turns.push(SailTurn {
            move_number: index + 1,
            ship,
            heading,
            aim,
        });
    }
    turns.reverse();
    turns
}

fn find_mistakes(planner: &VoyagePlanner, turns: &[SailTurn]) -> Vec<SailMistake> {
    let mut mistakes = Vec::new();
    for turn in turns {
        if planner.cost(turn.ship, turn.heading) == SailMoveCost::Nothing {
            continue;
        }
        // There is no verdict once the voyage is lost.
        let Some(verdict) = SailVerdict::new(planner, turn.ship, turn.heading, turn.aim) else {
            break;
        };
        mistakes.push(SailMistake {
            move_number: turn.move_number,
            cost: verdict.cost,
            idea: verdict.idea(),
        });
    }
    mistakes
}

/// The first mistake, and the costliest of each other idea while there is room. The costliest comes first.
fn choose_mistakes(mistakes: &[SailMistake]) -> Vec<SailMistake> {
    let rank = |mistake: &SailMistake| (Reverse(mistake.cost), mistake.move_number);
    let mut ranked = mistakes.to_vec();
    ranked.sort_by_key(rank);

    let mut chosen = Vec::from_iter(mistakes.first().copied());
    for mistake in ranked {
        let is_new_idea = chosen.iter().all(|other| other.idea != mistake.idea);
        if is_new_idea && chosen.len() < MAX_LESSONS {
            chosen.push(mistake);
        }
    }
    chosen.sort_by_key(rank);
    chosen
}
