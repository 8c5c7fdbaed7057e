//! The ways to come by a chart.

use super::StartError;
use crate::analysis::generator::{Difficulty, daily_voyage, random_voyage};
use crate::analysis::route::{Router, Unwinnable};
use crate::analysis::voyages::Voyage;
use crate::position::{Origin, SailState};
use crate::rules::chart::Chart;
use crate::rules::chart_text::{self, ChartError, TitledChart};
use crate::rules::day::Day;
use crate::rules::dice::Seed;
use crate::rules::draft::Draft;
use crate::rules::sail::Sail;
use crate::rules::wording::plain_or_empty;
use crate::store::storage::CHART_MEBIBYTES;
use crate::store::text_file::{self, ReadError};
use crate::store::{Store, shelf};
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq)]
pub enum ChartChoice {
    Home,
    Voyage(u8),
    /// With no difficulty, it may be of any from medium upwards.
    Random(Option<Difficulty>),
    Daily(Day),
    File(PathBuf),
    Own(Box<Draft>),
    /// The chart of another game, whose file may be long gone.
    Same(Box<SailState>),
}

#[derive(Debug, thiserror::Error)]
pub enum ChartFault {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Text(#[from] ChartError),
    #[error(transparent)]
    Unwinnable(#[from] Unwinnable),
    #[error("there is no voyage {0}")]
    NoSuchVoyage(u8),
}

impl ChartChoice {
    /// The chart with the ship at its start. A voyage that cannot be won is refused.
    pub fn unroll(self, seed: Seed) -> Result<SailState, StartError> {
        let file = if let Self::File(path) = &self { Some(path.display().to_string()) } else { None };
        self.read(seed).map_err(|cause| StartError::Chart { file, cause })
    }

    fn read(self, seed: Seed) -> Result<SailState, ChartFault> {
        let titled = |title: &str, chart| TitledChart { title: Some(title.into()), chart };
        let (origin, TitledChart { title, chart }) = match self {
            Self::Same(state) => return Ok(SailState { sail: Sail::new(state.sail.chart().clone()), ..*state }),
            Self::Home => (Origin::Home, titled("Home chart", Chart::init_map())),
            Self::Random(difficulty) => (
                difficulty.map_or(Origin::Random, Origin::Graded),
                titled("Random voyage", random_voyage(seed, difficulty)),
            ),
            Self::Daily(day) => (Origin::Daily, titled(&format!("Voyage of {day}"), daily_voyage(day))),
            Self::File(path) => (Origin::Own, read_chart(&path)?),
            Self::Own(draft) => (Origin::Own, chart_text::read(&chart_text::write(&draft))?),
            Self::Voyage(number) => {
                let voyage = Voyage::numbered(number).ok_or(ChartFault::NoSuchVoyage(number))?;
                (Origin::Voyage(number), voyage.read()?)
            }
        };
        let par = match Router::new(&chart).par_route() {
            Ok(route) => Some(route.len()),
            Err(Unwinnable::NoHarbour) => None,
            Err(reason) => return Err(reason.into()),
        };
        Ok(SailState { sail: Sail::new(chart.into()), origin, title: title.unwrap_or_default(), par })
    }
}

fn read_chart(path: &Path) -> Result<TitledChart, ChartFault> {
    let mut read = chart_text::read(&read_file(path)?)?;
    read.title.get_or_insert_with(|| plain_or_empty(&path.file_stem().unwrap_or_default().to_string_lossy()));
    Ok(read)
}

pub fn read_file(path: &Path) -> Result<String, ReadError> {
    text_file::read(path, CHART_MEBIBYTES)
}

/// Puts a copy of a file's chart on the shelf, even if it cannot be won. The file itself is never written to.
pub fn open_file(name: &Path, text: Result<String, ReadError>, store: &Store) -> Result<Draft, StartError> {
    let read = || -> Result<Draft, ChartFault> { Ok(shelf::read_named(name, &text?)?) };
    let draft = read().map_err(|cause| StartError::Chart { file: Some(name.display().to_string()), cause })?;
    store.shelve(&draft);
    Ok(draft)
}
