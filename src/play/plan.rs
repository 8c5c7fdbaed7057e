//! Starts a game from a description of it. This may read files and run solvers, so a window does it off its own thread.

use super::{
    Again, Game,
    friend::{self, FriendError, Line, Meeting},
    hunt::NewHunt,
    journal::Journal,
    placing::Placing,
    sail::SailGame,
};
use crate::{
    analysis::{
        generator::random_voyage,
        route::{Router, Unwinnable},
        voyages::Voyage,
    },
    net::names::Name,
    position::{BattleState, First, Header, Kind, Opponent, Origin, Pair, Position, SailState},
    rules::{
        chart::Chart,
        chart_text::{self, ChartError, TitledChart},
        dice::Seed,
        hunt::Variant,
        options::BattleRules,
        packing::NoFit,
        sail::Sail,
        wording::plain,
    },
    store::{
        Store,
        games::StoredGame,
        text_file::{self, ReadError},
    },
};
use std::path::{Path, PathBuf};

const CHART_MEBIBYTES: u64 = 1;

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Battle(Box<BattlePlan>),
    /// With the name that this side goes by.
    Friend(Box<Meeting>, Name),
    Hunt(Variant),
    Sail(ChartChoice),
}

/// A Battle at this machine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattlePlan {
    pub rules: BattleRules,
    pub opponent: Opponent,
    pub first: First,
    pub pair: Pair,
}

impl BattlePlan {
    pub fn like(state: &BattleState) -> Self {
        let BattleState { ref battle, opponent, pair, .. } = *state;
        Self { rules: battle.rules().clone(), opponent, first: First::of(battle.first()), pair }
    }

    /// The next game of a series, in which the other side fires first.
    pub fn after(state: &BattleState) -> Self {
        let pair = Pair { wins: state.series().unwrap_or_default(), ..state.pair };
        Self { first: First::of(state.battle.first().other()), pair, ..Self::like(state) }
    }
}

impl From<BattlePlan> for Plan {
    fn from(plan: BattlePlan) -> Self {
        Self::Battle(plan.into())
    }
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
    NewHunt(Box<NewHunt>),
    Playing(Game),
    /// At whatever point it has reached.
    Friend(Line),
}

impl Start {
    pub fn resume(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        Ok(match game.position.papers() {
            Some(_) => Self::Friend(friend::resume(game, None, store)?),
            None => Self::Playing(Game::resume(game, store)),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    NoFit(#[from] NoFit),
    #[error("{}: {cause}", file.as_deref().map_or("the chart".into(), plain))]
    Chart { file: Option<String>, cause: ChartFault },
    #[error("there is no unfinished game of {} to resume", .0.name())]
    NothingToResume(Kind),
    #[error("this game is unfinished, and playing its seed again would give its ships away; finish it first")]
    StillSecret,
    #[error("a game with a friend begins with an invitation: host one, or join theirs")]
    NeedsInvitation,
    #[error(transparent)]
    Friend(#[from] FriendError),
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

pub fn resume(kind: Kind, store: &Store) -> Result<Start, StartError> {
    let stored = store.newest_unfinished(Some(kind));
    Start::resume(stored.ok_or(StartError::NothingToResume(kind))?, store)
}

impl Plan {
    /// The same options, for a fresh game.
    pub fn like(position: &Position) -> Plan {
        match position {
            Position::Battle(state) => BattlePlan::like(state).into(),
            Position::Hunt(hunt) => Plan::Hunt(hunt.variant()),
            Position::Sail(state) => Plan::Sail(ChartChoice::Same(state.clone().into())),
        }
    }

    /// What Play again starts, or Restart.
    pub fn after(position: &Position) -> Plan {
        match position {
            Position::Battle(state) if position.is_over() => BattlePlan::after(state).into(),
            _ => Self::like(position),
        }
    }

    /// The very same game again. On a fixed chart the seed decides nothing, so it does not count as chosen.
    pub fn replay(header: &Header, position: &Position) -> Result<Again, StartError> {
        if position.has_secrets() {
            return Err(StartError::StillSecret);
        }
        let seed_matters = !matches!(position, Position::Sail(state) if state.origin != Origin::Random);
        Ok((Plan::like(position), seed_matters.then_some(header.seed)))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) | Self::Friend(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(_) => Kind::Sail,
        }
    }

    pub fn begin(self, chosen: Option<Seed>, store: &Store) -> Result<Start, StartError> {
        let journal = Journal::new(store, chosen);
        let seed = journal.header.seed;
        Ok(match self {
            Self::Battle(plan) if matches!(plan.opponent, Opponent::Friend(_)) => {
                return Err(StartError::NeedsInvitation);
            }
            Self::Battle(plan) => Start::Placing(Placing::new(journal, *plan)?.into()),
            Self::Friend(meeting, name) => Start::Friend(meeting.begin(name, chosen, store)?),
            Self::Hunt(variant) => Start::NewHunt(NewHunt { journal, variant }.into()),
            Self::Sail(choice) => Start::Playing(Game::Sail(SailGame::new(journal, choice.unroll(seed)?).into())),
        })
    }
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
            Self::Random => (Origin::Random, titled("Random voyage", random_voyage(seed))),
            Self::File(path) => (Origin::Own, read_chart(&path)?),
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
    let text = text_file::read(path, CHART_MEBIBYTES)?;
    let mut read = chart_text::read(&text)?;
    read.title.get_or_insert_with(|| plain(&path.file_stem().unwrap_or_default().to_string_lossy()));
    Ok(read)
}
