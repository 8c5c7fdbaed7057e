//! The worker tasks that explain Sonar and Logic. Each counts layouts, which may take longer than a frame.

use super::worker_tasks::{TaskStep, WorkerRequest, WorkerTask, single_step};
use crate::rules::grid::Square;
use crate::rules::hunt::{Hunt, NUM_SHIPS};
use crate::teaching::sonar::{SonarClues, SonarHint, SonarLesson, SonarVerdict, review};
use serde::{Deserialize, Serialize};

/// The task of finding the hint for a position.
#[derive(Serialize, Deserialize)]
pub struct SonarHintTask(pub SonarClues);

impl WorkerTask for SonarHintTask {
    type Output = Option<SonarHint>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SonarHintTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || SonarHint::new(&self.0))
    }
}

/// The task of picking the lessons of a finished game.
#[derive(Serialize, Deserialize)]
pub struct SonarReviewTask {
    ships: [Square; NUM_SHIPS],
    starting_buoys: Vec<Square>,
    shots: Vec<Square>,
}

impl SonarReviewTask {
    pub fn new(hunt: &Hunt) -> Self {
        Self {
            ships: hunt.ships(),
            starting_buoys: hunt.starting_buoys().to_vec(),
            shots: hunt.shots().to_vec(),
        }
    }
}

impl WorkerTask for SonarReviewTask {
    type Output = Vec<SonarLesson>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SonarReviewTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || review(self.ships, &self.starting_buoys, &self.shots))
    }
}

/// The task of judging a second try at a lesson's position.
#[derive(Serialize, Deserialize)]
pub struct SonarVerdictTask {
    pub clues: SonarClues,
    pub square: Square,
}

impl WorkerTask for SonarVerdictTask {
    type Output = SonarVerdict;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SonarVerdictTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || SonarVerdict::new(&self.clues, self.square))
    }
}
