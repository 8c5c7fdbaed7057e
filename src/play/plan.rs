//! Starts a game from a description of it. This may read files and run solvers, so a window does it off its own thread.

use super::code::{Code, CodeError};
use super::friend::{self, FriendError, Line, Meeting};
use super::given_position::{GivenPosition, GivenPositionError};
use super::hunt::NewHunt;
use super::journal::Journal;
use super::placing::Placing;
use super::puzzle::Puzzle;
use super::sail::SailGame;
use super::{Again, ChartChoice, ChartFault, Game};
use crate::net::names::Name;
use crate::position::{BattleState, First, Header, Help, Kind, Opponent, Pair, Position};
use crate::rules::dice::Seed;
use crate::rules::draft::Draft;
use crate::rules::hunt::Variant;
use crate::rules::options::BattleRules;
use crate::rules::packing::NoFit;
use crate::rules::wording::plain;
use crate::store::Store;
use crate::store::games::StoredGame;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum Plan {
    Battle(Box<BattlePlan>),
    /// A Battle whose fleets are placed and whose opening moves are played.
    GivenPosition(Box<GivenPosition>),
    /// With the name that this side goes by.
    Friend(Box<Meeting>, Name),
    Hunt(Variant),
    Sail(ChartChoice),
    /// A chart from the editor, with the help that its route has been if that was on show.
    Trial(Box<Draft>, Option<Help>),
    Puzzle(Box<Code>),
    /// Another voyage on the last one's chart. It keeps that one's help, and its score to beat.
    SameChart {
        plan: Box<Plan>,
        help: BTreeSet<Help>,
        to_beat: Option<usize>,
    },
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

impl From<GivenPosition> for Plan {
    fn from(position: GivenPosition) -> Self {
        Self::GivenPosition(position.into())
    }
}

impl From<Puzzle> for Plan {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Code::from(puzzle).into())
    }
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
        Ok(match &game.position {
            position if position.papers().is_some() => Self::Friend(friend::resume(game, None, store)?),
            Position::Battle(state) if !state.has_begun() && state.outcome().is_none() => {
                Self::Placing(Placing::resume(Journal::resume(store, game.header, game.file), state)?.into())
            }
            _ => Self::Playing(Game::resume(game, store)),
        })
    }

    /// As [`Self::resume`], but a game with a friend that is settled opens at its ending, and calls nobody.
    pub fn reopen(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        if game.position.can_go_on() { Self::resume(game, store) } else { Ok(Self::Playing(Game::resume(game, store))) }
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
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    GivenPosition(#[from] GivenPositionError),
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

    /// The restart of a Battle that began from a given position, or `None` for any other game. It keeps the seed, so
    /// that the computer answers the same moves in the same way.
    pub(super) fn same_given_position(header: &Header, position: &Position) -> Option<Again> {
        let Position::Battle(state) = position else { return None };
        let given = GivenPosition::of(header, state)?;
        Some((given.into(), Some(header.seed)))
    }

    /// The very same game again. On a fixed chart the seed decides nothing, so it does not count as chosen.
    pub fn replay(header: &Header, position: &Position) -> Result<Again, StartError> {
        if let Some(day) = header.daily {
            return Ok((Puzzle::daily(position.kind(), day).into(), None));
        } else if position.has_secrets() {
            return Err(StartError::StillSecret);
        }
        if let Some(again) = Self::same_given_position(header, position) {
            return Ok(again);
        }
        let seed_matters = !matches!(position, Position::Sail(state) if !state.origin.is_generated());
        Ok((Plan::like(position), seed_matters.then_some(header.seed)))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Battle(..) | Self::GivenPosition(_) | Self::Friend(..) => Kind::Battle,
            Self::Hunt(_) => Kind::Hunt,
            Self::Sail(_) | Self::Trial(..) | Self::SameChart { .. } => Kind::Sail,
            Self::Puzzle(code) => code.puzzle.kind(),
        }
    }

    pub fn begin(self, chosen: Option<Seed>, store: &Store) -> Result<Start, StartError> {
        let mut journal = Journal::new(store, chosen);
        let seed = journal.header.seed;
        Ok(match self {
            Self::Battle(plan) if matches!(plan.opponent, Opponent::Friend(_)) => {
                return Err(StartError::NeedsInvitation);
            }
            Self::Battle(plan) => Start::Placing(Placing::new(journal, *plan)?.into()),
            Self::GivenPosition(position) => Start::Playing(Game::Battle(position.begin(journal)?.into())),
            Self::Friend(meeting, name) => Start::Friend(meeting.begin(name, chosen, store)?),
            Self::Hunt(variant) => Start::NewHunt(NewHunt { journal, variant }.into()),
            Self::Puzzle(code) => code.begin(store)?,
            Self::Trial(draft, help) => {
                journal.header.help.extend(help);
                Start::Playing(Game::Sail(SailGame::begin(journal, ChartChoice::Own(draft).unroll(seed)?).into()))
            }
            Self::Sail(choice) => Start::Playing(Game::Sail(SailGame::begin(journal, choice.unroll(seed)?).into())),
            Self::SameChart { plan, help, to_beat } => {
                let mut start = plan.begin(chosen, store)?;
                if let Start::Playing(Game::Sail(game)) = &mut start {
                    game.carry_over(help, to_beat);
                }
                start
            }
        })
    }
}
