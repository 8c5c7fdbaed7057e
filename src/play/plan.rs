//! Starts a game from a description of it. This may read files and run solvers, so a window does it off its own thread.

use super::{Game, hunt::HuntGame, journal::Journal, placing::Placing, sail::SailGame};
use crate::{
    analysis::{
        generator::random_voyage,
        route::{Router, Unwinnable},
        voyages::Voyage,
    },
    rules::{
        chart::Chart,
        chart_text::{self, TitledChart},
        dice::{Purpose, Seed},
        hunt::{Hunt, Variant},
        options::BattleRules,
        packing::NoFit,
        sail::Sail,
        wording::plain,
    },
    store::{
        Store,
        position::{Header, Kind, Opponent, Origin, Position, SailState},
        text_file,
    },
};
use std::path::{Path, PathBuf};

const CHART_MEBIBYTES: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Battle(BattleRules, Opponent),
    Hunt(Variant),
    Sail(ChartChoice),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ChartChoice {
    Home,
    Voyage(u8),
    Random,
    File(PathBuf),
    /// The chart of another game, whose file may be long gone.
    Same(Box<SailState>),
}

#[derive(Debug)]
pub enum Start {
    Placing(Box<Placing>),
    Playing(Game),
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    NoFit(#[from] NoFit),
    #[error("{}: {cause}", plain(name))]
    Chart { name: String, cause: String },
    #[error("there is no unfinished game of {} to resume", .0.name())]
    NothingToResume(Kind),
    #[error("this game is unfinished, and playing its seed again would give its ships away; finish it first")]
    StillSecret,
}

pub fn resume(kind: Kind, store: &Store) -> Result<Start, StartError> {
    let stored = store.unfinished(Some(kind)).next();
    Ok(Start::Playing(Game::resume(stored.ok_or(StartError::NothingToResume(kind))?, store)))
}

impl Plan {
    /// The same options, for a fresh game.
    pub fn like(position: &Position) -> Plan {
        match position {
            Position::Battle(state) => Plan::Battle(state.battle.rules().clone(), state.opponent),
            Position::Hunt(hunt) => Plan::Hunt(hunt.variant()),
            Position::Sail(state) => Plan::Sail(ChartChoice::Same(state.clone().into())),
        }
    }

    /// The very same game again. On a fixed chart the seed decides nothing, so it does not count as chosen.
    pub fn replay(header: &Header, position: &Position) -> Result<(Plan, Option<Seed>), StartError> {
        if position.has_secrets() {
            return Err(StartError::StillSecret);
        }
        let seed_matters = !matches!(position, Position::Sail(state) if state.origin != Origin::Random);
        Ok((Plan::like(position), seed_matters.then_some(header.seed)))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(_) => Kind::Sail,
        }
    }

    pub fn begin(self, seed: Option<Seed>, store: &Store) -> Result<Start, StartError> {
        let journal = Journal::new(store, seed);
        let seed = journal.header.seed;
        Ok(match self {
            Self::Battle(rules, opponent) => Start::Placing(Placing::new(journal, rules, opponent, store)?.into()),
            Self::Hunt(variant) => {
                let hunt = Hunt::setup_board(variant, &mut seed.dice(Purpose::HuntBoard, 0));
                Start::Playing(Game::Hunt(HuntGame::new(journal, hunt)))
            }
            Self::Sail(choice) => Start::Playing(Game::Sail(SailGame::new(journal, choice.unroll(seed)?).into())),
        })
    }
}

impl ChartChoice {
    /// The chart with the ship at its start. A voyage that cannot be won is refused.
    pub fn unroll(self, seed: Seed) -> Result<SailState, StartError> {
        let name = match &self {
            Self::File(path) => path.display().to_string(),
            _ => "the chart".into(),
        };
        let refuse = |cause: String| StartError::Chart { name: name.clone(), cause };
        let titled = |title: &str, chart| TitledChart { title: Some(title.into()), chart };
        let (origin, TitledChart { title, chart }) = match self {
            Self::Same(state) => return Ok(SailState { sail: Sail::new(state.sail.chart().clone()), ..*state }),
            Self::Home => (Origin::Home, titled("Home chart", Chart::init_map())),
            Self::Random => (Origin::Random, titled("Random voyage", random_voyage(seed))),
            Self::File(path) => (Origin::Own, read_chart(&path).map_err(refuse)?),
            Self::Voyage(number) => {
                let voyage = Voyage::numbered(number).ok_or_else(|| refuse(format!("there is no voyage {number}")))?;
                (Origin::Voyage(number), voyage.read().map_err(|error| refuse(error.to_string()))?)
            }
        };
        let par = match Router::new(&chart).par_route() {
            Ok(route) => Some(route.len()),
            Err(Unwinnable::NoHarbour) => None,
            Err(reason) => return Err(refuse(reason.to_string())),
        };
        Ok(SailState { sail: Sail::new(chart.into()), origin, title: title.unwrap_or_default(), par })
    }
}

fn read_chart(path: &Path) -> Result<TitledChart, String> {
    let text = text_file::read(path, CHART_MEBIBYTES).map_err(|error| error.to_string())?;
    let mut read = chart_text::read(&text).map_err(|error| error.to_string())?;
    read.title.get_or_insert_with(|| plain(&path.file_stem().unwrap_or_default().to_string_lossy()));
    Ok(read)
}
