//! Thinking that may take longer than a frame. Each errand holds all that it needs and touches nothing else, so it can be
//! run on a thread, or written down and run by a browser's worker.

use super::battle::{ComputerMoveTask, ShooterView};
use super::placement_phase::{HideFleetTask, RandomPlacementTask};
use super::sail::SailHintTask;
use crate::analysis::chart_check::ChartCheck;
use crate::analysis::hints::ShotHint;
use crate::analysis::rank::AccuracyGrade;
use crate::analysis::review::{ReviewInput, ReviewedShot};
use crate::analysis::win_chance::WinChanceModel;
use crate::rules::chart::Terrain;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::chart_text;
use crate::rules::fleet::{Fleet, FleetBuilder};
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::options::FleetRules;
use crate::rules::packing::{FleetFitError, check_fit};
use crate::rules::rng::{RngStream, Seed};
use crate::strategy::odds::Odds;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::iter;
use std::ops::Add;

pub trait WorkerTask: Into<WorkerRequest> + Send + 'static {
    type Output: Serialize + DeserializeOwned + Send + 'static;

    /// Each item is a step, with or without a finding. The work stops when the steps are dropped.
    fn steps(self) -> impl Iterator<Item = Option<Self::Output>> + Send + 'static;

    fn to_json(self) -> String {
        serde_json::to_string(&self.into()).unwrap_or_default()
    }

    fn parse_output(text: &str) -> Option<Self::Output> {
        serde_json::from_str(text).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct BattleHintTask(pub ShooterView);

#[derive(Serialize, Deserialize)]
pub struct OddsTask(pub ShooterView);

/// A fleet that shows that these waters can be played.
#[derive(Serialize, Deserialize)]
pub struct SampleFleetTask(pub FleetRules);

/// The shots that the Admiral needs against the same fleet.
#[derive(Serialize, Deserialize)]
pub struct AdmiralScoreTask(pub ReviewInput);

/// What one game adds to its player's rank.
#[derive(Serialize, Deserialize)]
pub struct GradeGameTask(pub ReviewInput);

/// A chart's rows, since its size is larger than a board's may be.
#[derive(Serialize, Deserialize)]
pub struct ChartSurveyTask(String);

impl ChartSurveyTask {
    pub fn new(terrain: &Grid<Terrain>) -> Self {
        Self(chart_text::format_draft(&ChartDraft {
            title: String::new(),
            terrain: terrain.clone(),
        }))
    }
}

/// `Errand => Finding, by |errand| steps`, for each kind of errand.
macro_rules! errands {
    ($($errand:ident => $finding:ty, by |$taken:pat_param| $steps:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum WorkerRequest {
            $($errand(Box<$errand>)),*
        }

        impl WorkerRequest {
            fn steps(self) -> JsonSteps {
                match self {
                    $(Self::$errand(errand) => Box::new(errand.steps().map(|step| serde_json::to_string(&step?).ok()))),*
                }
            }
        }

        $(impl From<$errand> for WorkerRequest {
            fn from(errand: $errand) -> Self {
                Self::$errand(errand.into())
            }
        }

        impl WorkerTask for $errand {
            type Output = $finding;

            fn steps(self) -> impl Iterator<Item = Option<$finding>> + Send + 'static {
                let $taken = self;
                $steps
            }
        })*
    };
}

errands! {
    ComputerMoveTask => Vec<Square>, by |thought| single_step(move || thought.run());
    BattleHintTask => Option<ShotHint>, by |BattleHintTask(view)| single_step(move || view.hint());
    OddsTask => Option<Odds>, by |OddsTask(view)| single_step(move || view.odds());
    HideFleetTask => Result<Option<Fleet>, FleetFitError>, by |hiding| single_step(move || hiding.run());
    RandomPlacementTask => Result<FleetBuilder, FleetFitError>, by |scattering| single_step(move || scattering.run());
    SampleFleetTask => Result<Fleet, FleetFitError>, by |SampleFleetTask(waters)| single_step(move || sample_fleet(&waters));
    ReviewInput => ReviewedShot, by |subject| subject.review_shots().map(Some);
    AdmiralScoreTask => usize, by |AdmiralScoreTask(subject)| subject.admiral_volley_sizes().map(sum_in_steps).into_iter().flatten();
    GradeGameTask => AccuracyGrade, by |GradeGameTask(subject)| sum_in_steps(subject.review_shots().map(|shot| AccuracyGrade::from_shot(&shot)));
    WinChanceModel => Vec<f64>, by |race| single_step(move || race.chances_by_round());
    ChartSurveyTask => ChartCheck, by |ChartSurveyTask(rows)| iter::once_with(move || Some(ChartCheck::from_terrain(chart_text::parse_draft(&rows).ok()?.terrain)));
    SailHintTask => Option<(Heading, usize)>, by |bearing| single_step(move || bearing.run());
}

pub type JsonSteps = Box<dyn Iterator<Item = Option<String>> + Send>;

/// The steps of an errand that was [`WorkerTask::written`], with its findings written too.
pub fn run_json_request(request: &str) -> serde_json::Result<JsonSteps> {
    serde_json::from_str(request).map(WorkerRequest::steps)
}

fn single_step<T>(work: impl FnOnce() -> T + Send) -> impl Iterator<Item = Option<T>> + Send {
    iter::once_with(|| Some(work()))
}

/// A step for each count, and one finding at the end.
fn sum_in_steps<T: Copy + Default + Add<Output = T>>(
    mut counts: impl Iterator<Item = T>,
) -> impl Iterator<Item = Option<T>> {
    let mut sum = Some(T::default());
    iter::from_fn(move || match (sum?, counts.next()) {
        (so_far, Some(count)) => {
            sum = Some(so_far + count);
            Some(None)
        }
        (_, None) => Some(sum.take()),
    })
}

fn sample_fleet(waters: &FleetRules) -> Result<Fleet, FleetFitError> {
    check_fit(waters)?;
    Fleet::random(waters, &mut Seed(2).rng(RngStream::Packing, 0))
}
