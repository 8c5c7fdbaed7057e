//! Loads the chart for a game of Sail from wherever it is, and imports chart files.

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

/// The chart that a game of Sail is to be played on.
#[derive(Clone, Debug, PartialEq)]
pub enum ChartChoice {
    /// The home chart, which is built in.
    Home,
    /// The built-in voyage that has this number.
    Voyage(u8),
    /// A voyage that is generated from the game's seed. With no difficulty, it may be of any from medium upwards.
    Random(Option<VoyageDifficulty>),
    /// This day's voyage.
    Daily(Day),
    /// The chart in this text file.
    File(PathBuf),
    /// A chart from the editor, the player's own charts or a share code.
    Own(Box<ChartDraft>),
    /// The chart of another game, whose file may be long gone.
    FromGame(Box<SailState>),
}

/// Why a chart cannot be loaded.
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
    /// Loads the chart, with the ship at its start. A voyage that cannot be won is refused.
    pub fn load(self, seed: Seed) -> Result<SailState, StartError> {
        let file = match &self {
            Self::File(path) => Some(path.display().to_string()),
            _ => None,
        };
        self.build_sail_state(seed)
            .map_err(|cause| StartError::Chart { file, cause })
    }

    fn build_sail_state(self, seed: Seed) -> Result<SailState, ChartChoiceError> {
        match self {
            Self::Home => new_sail_state(ChartOrigin::Home, with_title("Home chart", Chart::init_map())),
            Self::Voyage(number) => {
                let voyage = BuiltInVoyage::by_number(number).ok_or(ChartChoiceError::NoSuchVoyage(number))?;
                new_sail_state(ChartOrigin::Voyage(number), voyage.parse()?)
            }
            Self::Random(difficulty) => {
                let origin = difficulty.map_or(ChartOrigin::Random, ChartOrigin::Graded);
                new_sail_state(origin, with_title("Random voyage", random_voyage(seed, difficulty)))
            }
            Self::Daily(day) => {
                let title = format!("Voyage of {day}");
                new_sail_state(ChartOrigin::Daily, with_title(&title, daily_voyage(day)))
            }
            Self::File(path) => new_sail_state(ChartOrigin::Own, parse_chart_file(&path)?),
            Self::Own(draft) => {
                // Going through text gives a draft the same checks as a file.
                let text = chart_text::format_draft(&draft);
                new_sail_state(ChartOrigin::Own, chart_text::parse_chart(&text)?)
            }
            Self::FromGame(state) => Ok(SailState {
                sail: Sail::new(state.sail.chart().clone()),
                ..*state
            }),
        }
    }
}

fn with_title(title: &str, chart: Chart) -> TitledChart {
    TitledChart {
        title: Some(title.into()),
        chart,
    }
}

/// Finds the chart's par, and puts the ship at its start. It fails if there is a harbour that cannot be reached.
fn new_sail_state(origin: ChartOrigin, titled_chart: TitledChart) -> Result<SailState, ChartChoiceError> {
    let TitledChart { title, chart } = titled_chart;
    let par = match RouteFinder::new(&chart).par_route() {
        Ok(route) => Some(route.len()),
        Err(UnwinnableError::NoHarbour) => None,
        Err(error) => return Err(error.into()),
    };
    Ok(SailState {
        sail: Sail::new(chart.into()),
        origin,
        title: title.unwrap_or_default(),
        par,
    })
}

/// Reads a chart from a file. A chart that has no title is named after its file.
fn parse_chart_file(path: &Path) -> Result<TitledChart, ChartChoiceError> {
    let text = read_chart_file(path)?;
    let mut titled_chart = chart_text::parse_chart(&text)?;
    if titled_chart.title.is_none() {
        let file_stem = path.file_stem().unwrap_or_default().to_string_lossy();
        titled_chart.title = Some(sanitize_or_empty(&file_stem));
    }
    Ok(titled_chart)
}

/// Reads the text of a chart file. A file that is too large to be a chart is refused.
pub fn read_chart_file(path: &Path) -> Result<String, ReadError> {
    text_file::read_text(path, MAX_CHART_MEBIBYTES)
}

/// Copies a file's chart into the player's own charts, even if it cannot be won.
///
/// `text` is the result of reading the file. The file itself is never written to.
pub fn import_chart_file(
    path: &Path,
    text: Result<String, ReadError>,
    store: &Store,
) -> Result<ChartDraft, StartError> {
    let chart_error = |cause: ChartChoiceError| StartError::Chart {
        file: Some(path.display().to_string()),
        cause,
    };
    let text = text.map_err(|error| chart_error(error.into()))?;
    let draft = own_charts::parse_draft_with_default_title(path, &text).map_err(|error| chart_error(error.into()))?;

    store.save_chart_if_new(&draft);
    Ok(draft)
}
