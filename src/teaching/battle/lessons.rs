//! Explains the mistakes of a reviewed game, picks those to try again, and totals what each idea cost.

use super::comparison::ShotComparison;
use crate::analysis::review::ReviewedShot;
use crate::rules::grid::Square;
use crate::teaching::{Idea, MAX_LESSONS};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::ops::Add;

/// One mistake of a reviewed game, and why it was one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ExplainedMistake {
    /// The index of its [`ReviewedShot`], which has the position.
    pub shot_index: usize,
    /// The hits that it lost on average: the best chance on offer, less its own.
    pub cost: f64,
    pub comparison: ShotComparison,
}

impl ExplainedMistake {
    /// Explains one of a game's shots. `None` if it was no mistake. `shots` must have the whole of its salvo.
    pub fn new(shots: &[ReviewedShot], shot_index: usize) -> Option<Self> {
        let reviewed = shots.get(shot_index)?;
        let better = reviewed.mistake?.better;
        let rest = rest_of_salvo(shots, reviewed);
        Some(Self {
            shot_index,
            cost: (reviewed.best_chance() - reviewed.chance()).max(0.0),
            comparison: ShotComparison::new(&reviewed.snapshot, reviewed.shot.square, &rest, better).ok()?,
        })
    }
}

/// The other squares that were fired at from the same position.
fn rest_of_salvo(shots: &[ReviewedShot], reviewed: &ReviewedShot) -> Vec<Square> {
    // Shots that have been through a web worker do not share their `Arc`, so the positions are compared.
    let same_volley = shots
        .iter()
        .filter(|other| other.snapshot.intel == reviewed.snapshot.intel);
    let squares = same_volley.map(|other| other.shot.square);
    squares.filter(|&square| square != reviewed.shot.square).collect()
}

/// All the mistakes of one side in one game, explained.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ExplainedReview {
    /// In the order of play.
    pub mistakes: Vec<ExplainedMistake>,
    /// How many shots were reviewed, mistakes or not.
    pub shot_count: usize,
}

impl ExplainedReview {
    /// Explains every mistake. The largest games take some milliseconds.
    pub fn new(shots: &[ReviewedShot]) -> Self {
        let mut review = Self::default();
        review.catch_up(shots);
        review
    }

    /// Explains the mistakes among the shots that have been added to `shots` since the last call. `shots` must end
    /// with a whole volley.
    pub fn catch_up(&mut self, shots: &[ReviewedShot]) {
        for index in self.shot_count..shots.len() {
            self.mistakes.extend(ExplainedMistake::new(shots, index));
        }
        self.shot_count = shots.len();
    }

    /// The positions to try again: at most [`MAX_LESSONS`], each the costliest of its idea, and the costliest first.
    /// Every one has an idea.
    pub fn lessons(&self) -> Vec<&ExplainedMistake> {
        let mut by_cost: Vec<&ExplainedMistake> = self.mistakes.iter().collect();
        by_cost.sort_by(|one, other| other.cost.total_cmp(&one.cost));

        let mut lessons: Vec<&ExplainedMistake> = Vec::new();
        for mistake in by_cost {
            let idea = mistake.comparison.idea();
            if idea.is_some() && lessons.iter().all(|lesson| lesson.comparison.idea() != idea) {
                lessons.push(mistake);
            }
        }
        lessons.truncate(MAX_LESSONS);
        lessons
    }

    pub fn costs(&self) -> IdeaCosts {
        let mut hits_lost = BTreeMap::new();
        for mistake in &self.mistakes {
            if let Some(idea) = mistake.comparison.idea() {
                *hits_lost.entry(idea).or_default() += mistake.cost;
            }
        }
        IdeaCosts {
            shots: self.shot_count,
            hits_lost,
        }
    }
}

/// The verdict on a second try at a mistake.
#[derive(Clone, Debug, PartialEq)]
pub enum SecondTry {
    /// It would have been no mistake. It is the `better` square of the comparison, and the first try is `played`.
    Good(ShotComparison),
    /// It would have been a mistake too. It is the `played` square, and the review's own choice is `better`.
    Poor(ShotComparison),
}

/// Says why `square` is good or bad in place of the mistake at `shot_index`. `None` if that shot was no mistake, or if
/// the square could not have been aimed at in its place.
pub fn explain_second_try(shots: &[ReviewedShot], shot_index: usize, square: Square) -> Option<SecondTry> {
    let reviewed = shots.get(shot_index)?;
    let mistake = reviewed.mistake?;
    let snapshot = &reviewed.snapshot;
    let rest = rest_of_salvo(shots, reviewed);
    if snapshot.intel.check_aim(square).is_err() || rest.contains(&square) {
        return None;
    }
    if snapshot.chance[square] >= mistake.least_fair {
        let comparison = ShotComparison::new(snapshot, reviewed.shot.square, &rest, square);
        comparison.ok().map(SecondTry::Good)
    } else {
        let comparison = ShotComparison::new(snapshot, square, &rest, mistake.better);
        comparison.ok().map(SecondTry::Poor)
    }
}

/// What each idea cost a player, in one game or, added together, in many.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct IdeaCosts {
    /// The number of shots that the costs are out of.
    pub shots: usize,
    /// The hits lost on average by the mistakes of each idea. An idea with no mistakes is left out.
    pub hits_lost: BTreeMap<Idea, f64>,
}

impl IdeaCosts {
    /// The idea that lost the most hits. `None` if none lost any.
    pub fn costliest(&self) -> Option<Idea> {
        let costly = self.hits_lost.iter().filter(|&(_, &cost)| cost > 0.0);
        let (&idea, _) = costly.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        Some(idea)
    }

    /// The hits that an idea lost in every hundred shots, which can be compared between games of different lengths.
    pub fn per_hundred_shots(&self, idea: Idea) -> f64 {
        let hits_lost = self.hits_lost.get(&idea).copied().unwrap_or(0.0);
        100.0 * hits_lost / self.shots.max(1) as f64
    }

    /// Whether a total that was read from a file could be true. A shot loses at most one hit.
    pub fn is_valid(&self) -> bool {
        let possible = 0.0..=self.shots as f64;
        self.hits_lost.values().all(|cost| possible.contains(cost))
    }
}

impl Add for IdeaCosts {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.shots = self.shots.saturating_add(other.shots);
        for (idea, cost) in other.hits_lost {
            *self.hits_lost.entry(idea).or_default() += cost;
        }
        self
    }
}
