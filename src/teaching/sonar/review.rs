//! Picks the positions of a Sonar or Logic game that have the most to teach.

use super::clues::SonarClues;
use super::drawing;
use super::hint::SonarHint;
use super::odds::SonarOdds;
use super::proof::{SonarFinding, SonarProof};
use super::sentence::SonarSentence;
use super::verdict::SonarVerdict;
use crate::rules::grid::Square;
use crate::rules::hunt::NUM_SHIPS;
use crate::teaching::{Diagram, Idea, MAX_LESSONS, MarkRole};
use serde::{Deserialize, Serialize};

/// A miss that a named idea would have avoided.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SonarLesson {
    /// The position before the miss. The number of its shots is the index of the miss.
    pub clues: SonarClues,
    pub played: Square,
    /// What was wrong with the played square.
    pub verdict: SonarVerdict,
    /// The square that a hint would have given, and why.
    pub better: SonarHint,
    /// What the player overlooked: that the played square was empty, or that the better one had a ship.
    pub reason: SonarProof,
    /// The chance of a hit that was given up, from 0 to 1.
    pub cost: f64,
}

impl SonarLesson {
    pub fn idea(&self) -> Idea {
        self.reason.idea()
    }

    /// What was wrong with the played square, and then the better one.
    pub fn sentences(&self) -> Vec<SonarSentence> {
        let square = self.played;
        let better_square = self.better.square();
        let [about_played, about_better] = match (self.reason.finding, &self.verdict) {
            (SonarFinding::Empty, _) => {
                let best = match self.better.percent() {
                    100 => SonarSentence::WasCertain { square: better_square },
                    percent => SonarSentence::Likeliest {
                        square: better_square,
                        percent,
                    },
                };
                [self.reason.sentences(), vec![best]]
            }
            // One argument is enough to follow, and the diagram draws only one.
            (SonarFinding::Ship, SonarVerdict::RuledOut { .. }) => {
                [vec![SonarSentence::WasRuledOut { square }], self.reason.sentences()]
            }
            (SonarFinding::Ship, verdict) => [verdict.sentences(), self.reason.sentences()],
        };
        [about_played, about_better].concat()
    }

    /// The reason, under marks on the played square and the better one.
    pub fn diagram(&self) -> Diagram {
        let mut diagram = drawing::argument(&self.clues, &self.reason);
        drawing::add_square(&mut diagram, self.played, MarkRole::Played);
        drawing::add_square(&mut diagram, self.better.square(), MarkRole::Better);
        diagram
    }

    /// Makes the lesson about another best square, which a second try has found. A lesson about a certain square stays
    /// as it is if the named ideas cannot prove the other.
    pub fn prefer(&mut self, better: SonarHint) {
        if self.reason.finding == SonarFinding::Ship {
            let SonarHint::Proved(proof) = &better else {
                return;
            };
            self.reason = proof.clone();
        }
        self.better = better;
    }

    /// Judges a second try at any square. Every certain square is right, and not only the better one.
    pub fn judge(&self, square: Square) -> SonarVerdict {
        SonarVerdict::new(&self.clues, square)
    }
}

/// At most [`MAX_LESSONS`] lessons, the costliest first, each of a different idea and a different shot. The arguments
/// are those of [`SonarClues::new`].
///
/// A lesson is a shot at a square that was ruled out, or a miss while another square was certain. A lucky hit is never
/// one, nor is a mistake that the named ideas cannot explain.
pub fn review(ships: [Square; NUM_SHIPS], starting_buoys: &[Square], shots: &[Square]) -> Vec<SonarLesson> {
    let game = SonarClues::new(ships, starting_buoys, shots);
    let mut candidates = Vec::new();
    for (index, &played) in game.shots().iter().enumerate() {
        if !ships.contains(&played) {
            let clues = SonarClues::new(ships, starting_buoys, &game.shots()[..index]);
            candidates.extend(lessons_of_miss(&clues, played));
        }
    }
    // The sort is stable, so of equal costs the earliest comes first.
    candidates.sort_by(|first, second| second.cost.total_cmp(&first.cost));

    let mut lessons: Vec<SonarLesson> = Vec::new();
    for candidate in candidates {
        let is_repeat = |lesson: &SonarLesson| lesson.idea() == candidate.idea() || lesson.played == candidate.played;
        if lessons.len() < MAX_LESSONS && !lessons.iter().any(is_repeat) {
            lessons.push(candidate);
        }
    }
    lessons
}

/// What one miss could teach: why its square was empty, and why another was certain. The shorter reason comes first.
fn lessons_of_miss(clues: &SonarClues, played: Square) -> Vec<SonarLesson> {
    let odds = SonarOdds::new(clues);
    let Some(better) = SonarHint::with_odds(clues, &odds) else {
        return Vec::new();
    };
    let verdict = SonarVerdict::with_odds(clues, &odds, played);

    let mut reasons = Vec::new();
    if let SonarVerdict::RuledOut { proof: Some(proof), .. } = &verdict {
        reasons.push(proof.clone());
    }
    if let SonarHint::Proved(proof) = &better {
        reasons.push(proof.clone());
    }
    reasons.sort_by_key(|proof| proof.rings_with_ships().len());

    let cost = odds.chance(better.square()).fraction() - odds.chance(played).fraction();
    let to_lesson = |reason| SonarLesson {
        clues: clues.clone(),
        played,
        verdict: verdict.clone(),
        better: better.clone(),
        reason,
        cost,
    };
    reasons.into_iter().map(to_lesson).collect()
}
