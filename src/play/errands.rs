//! Thinking that may take longer than a frame. Each errand holds all that it needs and touches nothing else, so it can be
//! run on a thread, or written down and run by a browser's worker.

use super::battle::{Thought, View};
use super::placing::{Hiding, Scattering};
use super::sail::Bearing;
use crate::analysis::coach::Hint;
use crate::analysis::rank::Grade;
use crate::analysis::review::{ReviewedShot, Subject};
use crate::analysis::survey::Survey;
use crate::analysis::winning::Race;
use crate::rules::chart::Terrain;
use crate::rules::chart_text;
use crate::rules::dice::{Purpose, Seed};
use crate::rules::draft::Draft;
use crate::rules::fleet::{Dock, Fleet};
use crate::rules::grid::{Grid, Heading, Square};
use crate::rules::options::Waters;
use crate::rules::packing::{NoFit, check_fit};
use crate::strategy::odds::Odds;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::iter;
use std::ops::Add;

pub trait Errand: Into<Request> + Send + 'static {
    type Finding: Serialize + DeserializeOwned + Send + 'static;

    /// Each item is a step, with or without a finding. The work stops when the steps are dropped.
    fn steps(self) -> impl Iterator<Item = Option<Self::Finding>> + Send + 'static;

    fn written(self) -> String {
        serde_json::to_string(&self.into()).unwrap_or_default()
    }

    fn read_finding(text: &str) -> Option<Self::Finding> {
        serde_json::from_str(text).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub struct HintFor(pub View);

#[derive(Serialize, Deserialize)]
pub struct OddsFor(pub View);

/// A fleet that shows that these waters can be played.
#[derive(Serialize, Deserialize)]
pub struct SampleFleet(pub Waters);

/// The shots that the Admiral needs against the same fleet.
#[derive(Serialize, Deserialize)]
pub struct AdmiralsShots(pub Subject);

/// What one game adds to its player's rank.
#[derive(Serialize, Deserialize)]
pub struct Grading(pub Subject);

/// A chart's rows, since its size is larger than a board's may be.
#[derive(Serialize, Deserialize)]
pub struct Surveying(String);

impl Surveying {
    pub fn of(terrain: &Grid<Terrain>) -> Self {
        Self(chart_text::write(&Draft { title: String::new(), terrain: terrain.clone() }))
    }
}

/// `Errand => Finding, by |errand| steps`, for each kind of errand.
macro_rules! errands {
    ($($errand:ident => $finding:ty, by |$taken:pat_param| $steps:expr;)*) => {
        #[derive(Serialize, Deserialize)]
        pub enum Request {
            $($errand(Box<$errand>)),*
        }

        impl Request {
            fn steps(self) -> WrittenSteps {
                match self {
                    $(Self::$errand(errand) => Box::new(errand.steps().map(|step| serde_json::to_string(&step?).ok()))),*
                }
            }
        }

        $(impl From<$errand> for Request {
            fn from(errand: $errand) -> Self {
                Self::$errand(errand.into())
            }
        }

        impl Errand for $errand {
            type Finding = $finding;

            fn steps(self) -> impl Iterator<Item = Option<$finding>> + Send + 'static {
                let $taken = self;
                $steps
            }
        })*
    };
}

errands! {
    Thought => Vec<Square>, by |thought| one_step(move || thought.think());
    HintFor => Option<Hint>, by |HintFor(view)| one_step(move || view.hint());
    OddsFor => Option<Odds>, by |OddsFor(view)| one_step(move || view.odds());
    Hiding => Result<Option<Fleet>, NoFit>, by |hiding| one_step(move || hiding.hide());
    Scattering => Result<Dock, NoFit>, by |scattering| one_step(move || scattering.scatter());
    SampleFleet => Result<Fleet, NoFit>, by |SampleFleet(waters)| one_step(move || sample(&waters));
    Subject => ReviewedShot, by |subject| subject.shots().map(Some);
    AdmiralsShots => usize, by |AdmiralsShots(subject)| subject.admirals_volleys().map(total).into_iter().flatten();
    Grading => Grade, by |Grading(subject)| total(subject.shots().map(|shot| Grade::of(&shot)));
    Race => Vec<f64>, by |race| one_step(move || race.chances());
    Surveying => Survey, by |Surveying(rows)| iter::once_with(move || Some(Survey::of(chart_text::read_draft(&rows).ok()?.terrain)));
    Bearing => Option<(Heading, usize)>, by |bearing| one_step(move || bearing.hint());
}

pub type WrittenSteps = Box<dyn Iterator<Item = Option<String>> + Send>;

/// The steps of an errand that was [`Errand::written`], with its findings written too.
pub fn run_written(request: &str) -> serde_json::Result<WrittenSteps> {
    serde_json::from_str(request).map(Request::steps)
}

fn one_step<T>(work: impl FnOnce() -> T + Send) -> impl Iterator<Item = Option<T>> + Send {
    iter::once_with(|| Some(work()))
}

/// A step for each count, and one finding at the end.
fn total<T: Copy + Default + Add<Output = T>>(mut counts: impl Iterator<Item = T>) -> impl Iterator<Item = Option<T>> {
    let mut sum = Some(T::default());
    iter::from_fn(move || match (sum?, counts.next()) {
        (so_far, Some(count)) => {
            sum = Some(so_far + count);
            Some(None)
        }
        (_, None) => Some(sum.take()),
    })
}

fn sample(waters: &Waters) -> Result<Fleet, NoFit> {
    check_fit(waters)?;
    Fleet::random(waters, &mut Seed(2).dice(Purpose::Packing, 0))
}
