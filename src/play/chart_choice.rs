//! The ways to come by a chart.

use super::StartError;
use crate::analysis::route::{RouteFinder, UnwinnableError};
use crate::analysis::voyage_generator::{VoyageDifficulty, daily_voyage, random_voyage};
use crate::analysis::voyages::BuiltInVoyage;
use crate::rules::chart::Chart;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::chart_text::{self, ChartParseError, TitledChart};
use crate::rules::day::Day;
use crate::rules::rng::Seed;
use crate::rules::sail::Sail;
use crate::rules::strings::sanitize_or_empty;
use crate::state::{ChartOrigin, SailState};
use crate::store::storage::MAX_CHART_MEBIBYTES;
use crate::store::text_file::{self, ReadError};
use crate::store::{Store, own_charts};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum ChartChoice {
    Home,
    Voyage(u8),
    /// With no difficulty, it may be of any from medium upwards.
    Random(Option<VoyageDifficulty>),
    Daily(Day),
    File(PathBuf),
    Own(Box<ChartDraft>),
    /// The chart of another game, whose file may be long gone.
    FromGame(Box<SailState>),
}

#[derive(Debug, thiserror::Error)]
pub enum ChartChoiceError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Parse(#[from] ChartParseError),
    #[error(transparent)]
    Unwinnable(#[from] UnwinnableError),
    #[error("there is no voyage {0}")]
    NoSuchVoyage(u8),
}

impl ChartChoice {
    /// The chart with the ship at its start. A voyage that cannot be won is refused.
    pub fn load(self, seed: Seed) -> Result<SailState, StartError> {
        let file = if let Self::File(path) = &self {
            Some(path.display().to_string())
        } else {
            None
        };
        self.build_sail_state(seed)
            .map_err(|cause| StartError::Chart { file, cause })
    }

    fn build_sail_state(self, seed: Seed) -> Result<SailState, ChartChoiceError> {
        let titled = |title: &str, chart| TitledChart {
            title: Some(title.into()),
            chart,
        };
        let (origin, TitledChart { title, chart }) = match self {
            Self::FromGame(state) => {
                return Ok(SailState {
                    sail: Sail::new(state.sail.chart().clone()),
                    ..*state
                });
            }
            Self::Home => (ChartOrigin::Home, titled("Home chart", Chart::init_map())),
            Self::Random(difficulty) => (
                difficulty.map_or(ChartOrigin::Random, ChartOrigin::Graded),
                titled("Random voyage", random_voyage(seed, difficulty)),
            ),
            Self::Daily(day) => (
                ChartOrigin::Daily,
                titled(&format!("Voyage of {day}"), daily_voyage(day)),
            ),
            Self::File(path) => (ChartOrigin::Own, parse_chart_file(&path)?),
            Self::Own(draft) => (
                ChartOrigin::Own,
                chart_text::parse_chart(&chart_text::format_draft(&draft))?,
            ),
            Self::Voyage(number) => {
                let voyage = BuiltInVoyage::by_number(number).ok_or(ChartChoiceError::NoSuchVoyage(number))?;
                (ChartOrigin::Voyage(number), voyage.parse()?)
            }
        };
        let par = match RouteFinder::new(&chart).par_route() {
            Ok(route) => Some(route.len()),
            Err(UnwinnableError::NoHarbour) => None,
            Err(reason) => return Err(reason.into()),
        };
        Ok(SailState {
            sail: Sail::new(chart.into()),
            origin,
            title: title.unwrap_or_default(),
            par,
        })
    }
}

fn parse_chart_file(path: &Path) -> Result<TitledChart, ChartChoiceError> {
    let mut read = chart_text::parse_chart(&read_chart_file(path)?)?;
    read.title
        .get_or_insert_with(|| sanitize_or_empty(&path.file_stem().unwrap_or_default().to_string_lossy()));
    Ok(read)
}

pub fn read_chart_file(path: &Path) -> Result<String, ReadError> {
    text_file::read_text(path, MAX_CHART_MEBIBYTES)
}

/// Puts a copy of a file's chart on the shelf, even if it cannot be won. The file itself is never written to.
pub fn import_chart_file(
    name: &Path,
    text: Result<String, ReadError>,
    store: &Store,
) -> Result<ChartDraft, StartError> {
    let read =
        || -> Result<ChartDraft, ChartChoiceError> { Ok(own_charts::parse_draft_with_default_title(name, &text?)?) };
    let draft = read().map_err(|cause| StartError::Chart {
        file: Some(name.display().to_string()),
        cause,
    })?;
    store.save_chart_if_new(&draft);
    Ok(draft)
}
