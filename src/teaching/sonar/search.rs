//! Searches for the simplest proof that uses only the named ideas.
//!
//! Proofs with no split are tried first, then those with one, and then those with two. A longer one is too hard to
//! follow.

use super::clues::SonarClues;
use super::mask::{self, HuntMask};
use super::proof::{SonarFinding, SonarProof};
use super::reason::{SonarReason, SonarRing, on_all, on_any};
use super::rings::RingPosition;
use crate::rules::grid::Square;

/// The most uses of *Counting* and *Crossing* in one proof.
const MAX_SPLITS: usize = 2;
/// With this many ships or fewer, two rings that meet are explained by *Crossing*. With more, *Counting* is shorter.
const MAX_SHIPS_FOR_CROSSING_A_PAIR: usize = 2;

/// The effort of tracing a ring, on top of its distance.
const RING_EFFORT: usize = 4;
/// The effort of seeing what one more buoy rules out.
const TOO_NEAR_EFFORT: usize = 3;
/// High enough that *Echo* is used only where no proof with as few splits can do without it.
const ECHO_EFFORT: usize = 1000;
const REASON_EFFORT: usize = 2;

/// What a search is to prove.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    /// That there is a ship on some one of these squares.
    Ship(HuntMask),
    Empty(Square),
}

/// One use of *Counting* or *Crossing*: the rings of `apart` have a ship each, and those of `meeting` share the last.
#[derive(Clone)]
struct Step {
    apart: Vec<SonarRing>,
    meeting: Vec<SonarRing>,
}

/// The last part of a proof, which holds once enough squares have been ruled out.
#[derive(Clone, Copy)]
enum Ending {
    LastSquare { ring: SonarRing, square: Square },
    Empty(Square),
}

impl Ending {
    fn holds(self, open: HuntMask) -> bool {
        match self {
            Self::LastSquare { ring, square } => ring.squares() & open == mask::bit(square),
            Self::Empty(square) => open & mask::bit(square) == 0,
        }
    }
}

/// The state of a search for the proofs that have a given number of splits.
struct Search<'a> {
    clues: &'a SonarClues,
    start: &'a RingPosition,
    goal: Goal,
    proofs: Vec<SonarProof>,
}

pub(super) fn simplest_proof(clues: &SonarClues, goal: Goal) -> Option<SonarProof> {
    let start = clues.position();
    let mut search = Search {
        clues,
        start: &start,
        goal,
        proofs: Vec::new(),
    };
    for split_count in 0..=MAX_SPLITS {
        search.explore(&start, &mut Vec::new(), split_count);
        if !search.proofs.is_empty() {
            break;
        }
    }
    search.proofs.into_iter().min_by_key(effort)
}

impl Search<'_> {
    /// Collects the proofs that begin with `steps`, which lead to `position`, and have `splits_left` more.
    fn explore(&mut self, position: &RingPosition, steps: &mut Vec<Step>, splits_left: usize) {
        if splits_left == 0 {
            for ending in self.endings(position) {
                let steps = self.without_needless_rings(steps, ending);
                self.proofs.push(self.write_proof(steps, ending));
            }
            return;
        }

        let rings = position.tightest_rings();
        for split in position.splits(&rings) {
            let open = split.taken | split.shared;
            if open == position.open {
                continue;
            }
            let meeting = rings.iter().filter(|ring| ring.squares & split.taken == 0);
            steps.push(Step {
                apart: split.apart.to_vec(),
                meeting: meeting.map(|ring| ring.ring).collect(),
            });
            let narrowed = RingPosition {
                open,
                ..position.clone()
            };
            self.explore(&narrowed, steps, splits_left - 1);
            steps.pop();
        }
    }

    /// The ways in which the goal follows at once from this position.
    fn endings(&self, position: &RingPosition) -> Vec<Ending> {
        let mut endings = Vec::new();
        match self.goal {
            Goal::Empty(square) => endings.push(Ending::Empty(square)),
            Goal::Ship(targets) => {
                for &ring in &position.rings {
                    if let Some(square) = mask::squares(ring.squares() & position.open & targets).next() {
                        endings.push(Ending::LastSquare { ring, square });
                    }
                }
            }
        }
        endings.retain(|ending| ending.holds(position.open));
        endings
    }

    /// Takes out of each step the meeting rings that the proof can do without.
    fn without_needless_rings(&self, steps: &[Step], ending: Ending) -> Vec<Step> {
        let mut steps = steps.to_vec();
        for step_index in 0..steps.len() {
            for ring_index in (0..steps[step_index].meeting.len()).rev() {
                let ring = steps[step_index].meeting.remove(ring_index);
                if !self.is_sound(&steps, ending) {
                    steps[step_index].meeting.insert(ring_index, ring);
                }
            }
        }
        steps
    }

    fn is_sound(&self, steps: &[Step], ending: Ending) -> bool {
        let mut open = self.start.open;
        for step in steps {
            let mut taken = 0;
            for ring in &step.apart {
                if ring.squares() & taken != 0 {
                    return false;
                }
                taken |= ring.squares() & open;
            }
            if step.meeting.is_empty() || on_any(&step.meeting) & taken != 0 {
                return false;
            }
            open = taken | (open & on_all(&step.meeting));
        }
        ending.holds(open)
    }

    fn write_proof(&self, steps: Vec<Step>, ending: Ending) -> SonarProof {
        let (finding, square, argument) = match ending {
            Ending::LastSquare { ring, square } => (SonarFinding::Ship, square, self.argue_for_ship(steps, ring)),
            Ending::Empty(square) => (SonarFinding::Empty, square, steps.into_iter().map(to_reason).collect()),
        };
        let rings: Vec<SonarRing> = argument.iter().flat_map(SonarReason::rings_with_ships).collect();

        let mut reasons = Vec::new();
        let squares_in_question = (on_any(&rings) | mask::bit(square)) & self.clues.untried();
        let covering_rings = self.start.rings_covering(squares_in_question);
        if !covering_rings.is_empty() {
            reasons.push(SonarReason::TooNear { rings: covering_rings });
        }
        // With a split in the proof, the player is already told that each ring has a ship.
        if let [SonarReason::LastSquare { ring }] = argument[..]
            && let Some(sunk) = self.clues.ship_sunk_on(ring)
        {
            reasons.insert(0, SonarReason::Echo { ring, sunk });
        }
        reasons.extend(argument);
        SonarProof {
            square,
            finding,
            reasons,
        }
    }

    /// The reasons for `steps`, after which `last_ring` has one square left. Where that ring is one more of those that
    /// meet, the argument ends at their crossing.
    fn argue_for_ship(&self, mut steps: Vec<Step>, last_ring: SonarRing) -> Vec<SonarReason> {
        if let Some(step) = steps.last()
            && (step.meeting.len() > 1 || self.start.ships_left <= MAX_SHIPS_FOR_CROSSING_A_PAIR)
            && last_ring.squares() & on_any(&step.apart) & self.start.open == 0
        {
            let last_index = steps.len() - 1;
            if !steps[last_index].meeting.contains(&last_ring) {
                steps[last_index].meeting.push(last_ring);
            }
            return steps.into_iter().map(to_reason).collect();
        }

        let mut reasons: Vec<SonarReason> = steps.into_iter().map(to_reason).collect();
        reasons.push(SonarReason::LastSquare { ring: last_ring });
        reasons
    }
}

fn to_reason(step: Step) -> SonarReason {
    if step.meeting.len() == 1 {
        SonarReason::Counting {
            rings: [step.apart, step.meeting].concat(),
        }
    } else {
        SonarReason::Crossing {
            apart: step.apart,
            rings: step.meeting,
        }
    }
}

/// How much work it is for a person to follow the proof.
fn effort(proof: &SonarProof) -> usize {
    let mut effort = 0;
    for reason in &proof.reasons {
        effort += match reason {
            SonarReason::TooNear { rings } => TOO_NEAR_EFFORT * rings.len(),
            SonarReason::Echo { .. } => ECHO_EFFORT,
            _ => REASON_EFFORT,
        };
        for ring in reason.rings_with_ships() {
            effort += RING_EFFORT + usize::from(ring.distance);
        }
    }
    effort
}
