//! Computations that may take longer than a frame, such as the computer's move or the review of a Battle.
//!
//! A [`WorkerTask`] owns all its input and touches nothing else. A desktop runs it on a thread. A browser sends it as
//! JSON to a web worker, which calls [`run_json_request`].
//!
//! To add a task, implement [`WorkerTask`] for it, and give it a variant of [`WorkerRequest`].

use super::battle::{ComputerMoveTask, ShooterView};
use super::logic::{GeneratedLogicBoard, LogicBoardTask};
use super::placement_phase::{HideFleetTask, RandomPlacementTask};
use super::sail::{SailHintTask, SailReviewTask};
use super::sonar_tasks::{SonarHintTask, SonarReviewTask, SonarVerdictTask};
use crate::analysis::chart_check::ChartCheck;
use crate::analysis::review::{ReviewInput, ReviewedShot};
use crate::analysis::win_chance::WinChanceModel;
use crate::rules::chart::Terrain;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::chart_text;
use crate::rules::fleet::{Fleet, FleetBuilder};
use crate::rules::grid::{Grid, Square};
use crate::rules::options::FleetRules;
use crate::rules::packing::{FleetFitError, check_fit};
use crate::rules::rng::{RngStream, Seed};
use crate::store::grade_cache::GameGrade;
use crate::strategy::odds::Odds;
use crate::teaching::battle::BattleHint;
use crate::teaching::sail::{SailHint, SailReview};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::iter;

/// The seed of every sample fleet, so that the same rules always show the same fleet.
const SAMPLE_FLEET_SEED: Seed = Seed(2);

/// A computation that runs in the background, one step at a time.
pub trait WorkerTask: Sized + Send + 'static {
    /// What the task computes. Most tasks give one output, and a review gives one for each shot.
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Wraps the task in its variant of [`WorkerRequest`].
    fn into_request(self) -> WorkerRequest;

    /// The work, as an iterator. Each call of `next` does one step, so dropping the iterator cancels the rest.
    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static;

    /// The task as the JSON that [`run_json_request`] takes.
    fn to_json(self) -> String {
        serde_json::to_string(&self.into_request()).unwrap_or_default()
    }

    /// Reads an output that [`run_json_request`] wrote. `None` for any other text, such as an empty one.
    fn parse_output(json: &str) -> Option<Self::Output> {
        serde_json::from_str(json).ok()
    }
}

/// The result of one step of a background computation.
pub enum TaskStep<T> {
    /// The step did some of the work, and has nothing to show for it yet.
    Working,
    /// The step produced an output. More steps may follow.
    Output(T),
}

/// Any one task, in the form that is sent to a web worker. Each variant has the name of its task's type.
#[derive(Serialize, Deserialize)]
pub enum WorkerRequest {
    ComputerMoveTask(Box<ComputerMoveTask>),
    BattleHintTask(Box<BattleHintTask>),
    OddsTask(Box<OddsTask>),
    HideFleetTask(Box<HideFleetTask>),
    RandomPlacementTask(Box<RandomPlacementTask>),
    SampleFleetTask(Box<SampleFleetTask>),
    ReviewInput(Box<ReviewInput>),
    AdmiralScoreTask(Box<AdmiralScoreTask>),
    GradeGameTask(Box<GradeGameTask>),
    WinChanceModel(Box<WinChanceModel>),
    LogicBoardTask(Box<LogicBoardTask>),
    SonarHintTask(Box<SonarHintTask>),
    SonarReviewTask(Box<SonarReviewTask>),
    SonarVerdictTask(Box<SonarVerdictTask>),
    ChartCheckTask(Box<ChartCheckTask>),
    SailHintTask(Box<SailHintTask>),
    SailReviewTask(Box<SailReviewTask>),
}

/// The steps of a task of any type, with each output written as JSON.
pub type JsonSteps = Box<dyn Iterator<Item = TaskStep<String>> + Send>;

/// Reads a task that [`WorkerTask::to_json`] wrote, and returns its steps.
pub fn run_json_request(json: &str) -> serde_json::Result<JsonSteps> {
    let steps = match serde_json::from_str(json)? {
        WorkerRequest::ComputerMoveTask(task) => json_steps(*task),
        WorkerRequest::BattleHintTask(task) => json_steps(*task),
        WorkerRequest::OddsTask(task) => json_steps(*task),
        WorkerRequest::HideFleetTask(task) => json_steps(*task),
        WorkerRequest::RandomPlacementTask(task) => json_steps(*task),
        WorkerRequest::SampleFleetTask(task) => json_steps(*task),
        WorkerRequest::ReviewInput(task) => json_steps(*task),
        WorkerRequest::AdmiralScoreTask(task) => json_steps(*task),
        WorkerRequest::GradeGameTask(task) => json_steps(*task),
        WorkerRequest::WinChanceModel(task) => json_steps(*task),
        WorkerRequest::LogicBoardTask(task) => json_steps(*task),
        WorkerRequest::SonarHintTask(task) => json_steps(*task),
        WorkerRequest::SonarReviewTask(task) => json_steps(*task),
        WorkerRequest::SonarVerdictTask(task) => json_steps(*task),
        WorkerRequest::ChartCheckTask(task) => json_steps(*task),
        WorkerRequest::SailHintTask(task) => json_steps(*task),
        WorkerRequest::SailReviewTask(task) => json_steps(*task),
    };
    Ok(steps)
}

/// The task's steps, with each output written as JSON. An output that cannot be written is left out.
fn json_steps(task: impl WorkerTask) -> JsonSteps {
    Box::new(task.steps().map(|step| {
        if let TaskStep::Output(output) = step
            && let Ok(json) = serde_json::to_string(&output)
        {
            TaskStep::Output(json)
        } else {
            TaskStep::Working
        }
    }))
}

/// One step, which does all of `work` and outputs its result.
pub(super) fn single_step<T>(work: impl FnOnce() -> T + Send) -> impl Iterator<Item = TaskStep<T>> + Send {
    iter::once_with(|| TaskStep::Output(work()))
}

/// One step for each item, which `add` puts into a total, and then a last step that outputs the total.
pub fn fold_in_steps<Item, Total: Default>(
    mut items: impl Iterator<Item = Item>,
    add: fn(&mut Total, Item),
) -> impl Iterator<Item = TaskStep<Total>> {
    // The last step takes the total, which ends the iterator.
    let mut total = Some(Total::default());
    iter::from_fn(move || {
        let total_so_far = total.as_mut()?;
        match items.next() {
            Some(item) => {
                add(total_so_far, item);
                Some(TaskStep::Working)
            }
            None => total.take().map(TaskStep::Output),
        }
    })
}

impl WorkerTask for ComputerMoveTask {
    type Output = Vec<Square>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::ComputerMoveTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}

/// The task of suggesting the next volley of a Battle.
#[derive(Serialize, Deserialize)]
pub struct BattleHintTask(pub ShooterView);

impl WorkerTask for BattleHintTask {
    type Output = Option<BattleHint>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::BattleHintTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.0.hint())
    }
}

/// The task of computing each square's chance of holding a ship.
#[derive(Serialize, Deserialize)]
pub struct OddsTask(pub ShooterView);

impl WorkerTask for OddsTask {
    type Output = Option<Odds>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::OddsTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.0.odds())
    }
}

impl WorkerTask for HideFleetTask {
    type Output = Result<Option<Fleet>, FleetFitError>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::HideFleetTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}

impl WorkerTask for RandomPlacementTask {
    type Output = Result<FleetBuilder, FleetFitError>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::RandomPlacementTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}

/// The task of placing one fleet under these rules, which shows that they can be played.
#[derive(Serialize, Deserialize)]
pub struct SampleFleetTask(pub FleetRules);

impl WorkerTask for SampleFleetTask {
    type Output = Result<Fleet, FleetFitError>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SampleFleetTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        let Self(fleet_rules) = self;
        single_step(move || {
            check_fit(&fleet_rules)?;
            Fleet::random(&fleet_rules, &mut SAMPLE_FLEET_SEED.rng(RngStream::Packing, 0))
        })
    }
}

/// As a task, it reviews the seat's shots, and outputs each in turn.
impl WorkerTask for ReviewInput {
    type Output = ReviewedShot;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::ReviewInput(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        self.review_shots().map(TaskStep::Output)
    }
}

/// The task of counting the shots that the Admiral needs against the same fleet. It has no output if that fleet is
/// not known.
#[derive(Serialize, Deserialize)]
pub struct AdmiralScoreTask(pub ReviewInput);

impl WorkerTask for AdmiralScoreTask {
    type Output = usize;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::AdmiralScoreTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        let volley_sizes = self.0.admiral_volley_sizes();
        let steps = volley_sizes.map(|sizes| fold_in_steps(sizes, |total: &mut usize, size| *total += size));
        // With no fleet to fire at, there are no steps.
        steps.into_iter().flatten()
    }
}

/// The task of computing what one game adds to its player's rank, and what each idea cost in it.
#[derive(Serialize, Deserialize)]
pub struct GradeGameTask(pub ReviewInput);

impl WorkerTask for GradeGameTask {
    type Output = GameGrade;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::GradeGameTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        fold_in_steps(self.0.review_shots(), Vec::push).map(|step| match step {
            TaskStep::Working => TaskStep::Working,
            TaskStep::Output(shots) => TaskStep::Output(GameGrade::from_shots(&shots)),
        })
    }
}

/// As a task, it computes the first seat's chance of winning at the start and after each round.
impl WorkerTask for WinChanceModel {
    type Output = Vec<f64>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::WinChanceModel(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.chances_by_round())
    }
}

impl WorkerTask for LogicBoardTask {
    type Output = GeneratedLogicBoard;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::LogicBoardTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}

/// The task of checking whether a chart in the editor can be won.
///
/// It holds the chart as text, because a chart may be larger than a board, and so its size cannot be sent as a board's.
#[derive(Serialize, Deserialize)]
pub struct ChartCheckTask(String);

impl ChartCheckTask {
    pub fn new(terrain: &Grid<Terrain>) -> Self {
        let draft = ChartDraft {
            title: String::new(),
            terrain: terrain.clone(),
        };
        Self(chart_text::format_draft(&draft))
    }
}

impl WorkerTask for ChartCheckTask {
    type Output = ChartCheck;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::ChartCheckTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        iter::once_with(move || match chart_text::parse_draft(&self.0) {
            Ok(draft) => TaskStep::Output(ChartCheck::from_terrain(draft.terrain)),
            Err(_) => TaskStep::Working,
        })
    }
}

impl WorkerTask for SailReviewTask {
    type Output = SailReview;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SailReviewTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}

impl WorkerTask for SailHintTask {
    type Output = Option<SailHint>;

    fn into_request(self) -> WorkerRequest {
        WorkerRequest::SailHintTask(Box::new(self))
    }

    fn steps(self) -> impl Iterator<Item = TaskStep<Self::Output>> + Send + 'static {
        single_step(move || self.run())
    }
}
