//! Starts a game from a description of it. This may read files and run solvers, so a window does it off its own thread.

use super::friend::{self, ConnectError, ConnectRequest, Connection};
use super::game_saver::GameSaver;
use super::given_position::{GivenPosition, GivenPositionError};
use super::hunt::PendingHunt;
use super::placement_phase::PlacementPhase;
use super::puzzle::Puzzle;
use super::sail::SailGame;
use super::share_code::{ShareCode, ShareCodeError};
use super::{ActiveGame, ChartChoice, ChartChoiceError, NewGame};
use crate::net::player_text::PlayerName;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::hunt::HuntVariant;
use crate::rules::options::BattleRules;
use crate::rules::packing::FleetFitError;
use crate::rules::rng::Seed;
use crate::rules::strings::sanitize;
use crate::state::{BattleState, FirstShot, GameHeader, GameKind, GameState, HelpKind, LocalPlayers, Opponent};
use crate::store::Store;
use crate::store::loading::StoredGame;
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq)]
pub enum GamePlan {
    Battle(Box<BattlePlan>),
    /// A Battle whose fleets are placed and whose opening moves are played.
    GivenPosition(Box<GivenPosition>),
    /// With the name that this side goes by.
    Friend(Box<ConnectRequest>, PlayerName),
    Hunt(HuntVariant),
    Sail(ChartChoice),
    /// A chart from the editor, with the help that its route has been if that was on show.
    EditorPlaytest(Box<ChartDraft>, Option<HelpKind>),
    Puzzle(Box<ShareCode>),
    /// Another voyage on the last one's chart. It keeps that one's help, and its score to beat.
    SameChart {
        plan: Box<GamePlan>,
        help: BTreeSet<HelpKind>,
        to_beat: Option<usize>,
    },
}

/// A Battle at this machine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattlePlan {
    pub rules: BattleRules,
    pub opponent: Opponent,
    pub first_shot: FirstShot,
    pub local_players: LocalPlayers,
}

impl BattlePlan {
    pub fn with_same_options(state: &BattleState) -> Self {
        let BattleState {
            ref battle,
            opponent,
            local_players: pair,
            ..
        } = *state;
        Self {
            rules: battle.rules().clone(),
            opponent,
            first_shot: FirstShot::from_seat(battle.first_seat()),
            local_players: pair,
        }
    }

    /// The next game of a series, in which the other side fires first.
    pub fn rematch(state: &BattleState) -> Self {
        let pair = LocalPlayers {
            wins: state.series_wins().unwrap_or_default(),
            ..state.local_players
        };
        Self {
            first_shot: FirstShot::from_seat(state.battle.first_seat().other()),
            local_players: pair,
            ..Self::with_same_options(state)
        }
    }
}

impl From<BattlePlan> for GamePlan {
    fn from(plan: BattlePlan) -> Self {
        Self::Battle(plan.into())
    }
}

impl From<GivenPosition> for GamePlan {
    fn from(position: GivenPosition) -> Self {
        Self::GivenPosition(position.into())
    }
}

impl From<Puzzle> for GamePlan {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(ShareCode::from(puzzle).into())
    }
}

#[derive(Debug)]
pub enum StartedGame {
    Placing(Box<PlacementPhase>),
    PendingHunt(Box<PendingHunt>),
    Playing(ActiveGame),
    /// At whatever point it has reached.
    Friend(Connection),
}

impl StartedGame {
    pub fn resume(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        Ok(match &game.state {
            position if position.saved_net_game().is_some() => Self::Friend(friend::resume(game, None, store)?),
            GameState::Battle(state) if !state.has_begun() && state.outcome().is_none() => {
                Self::Placing(PlacementPhase::resume(GameSaver::resume(store, game.header, game.file), state)?.into())
            }
            _ => Self::Playing(ActiveGame::resume(game, store)),
        })
    }

    /// As [`Self::resume`], but a game with a friend that is settled opens at its ending, and calls nobody.
    pub fn resume_or_show_ending(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        if game.state.can_continue() {
            Self::resume(game, store)
        } else {
            Ok(Self::Playing(ActiveGame::resume(game, store)))
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    FleetDoesNotFit(#[from] FleetFitError),
    #[error("{}: {cause}", file.as_deref().map_or("the chart".into(), sanitize))]
    Chart {
        file: Option<String>,
        cause: ChartChoiceError,
    },
    #[error("there is no unfinished game of {} to resume", .0.name())]
    NothingToResume(GameKind),
    #[error("this game is unfinished, and playing its seed again would give its ships away; finish it first")]
    ShipsStillHidden,
    #[error("a game with a friend begins with an invitation: host one, or join theirs")]
    NeedsInvitation,
    #[error(transparent)]
    Friend(#[from] ConnectError),
    #[error(transparent)]
    Code(#[from] ShareCodeError),
    #[error(transparent)]
    GivenPosition(#[from] GivenPositionError),
}

pub fn resume_newest(kind: GameKind, store: &Store) -> Result<StartedGame, StartError> {
    let stored = store.newest_unfinished_game(Some(kind));
    StartedGame::resume(stored.ok_or(StartError::NothingToResume(kind))?, store)
}

impl GamePlan {
    /// The same options, for a fresh game.
    pub fn with_same_options(position: &GameState) -> GamePlan {
        match position {
            GameState::Battle(state) => BattlePlan::with_same_options(state).into(),
            GameState::Hunt(hunt) => GamePlan::Hunt(hunt.variant()),
            GameState::Sail(state) => GamePlan::Sail(ChartChoice::FromGame(state.clone().into())),
        }
    }

    /// What Play again starts, or Restart.
    pub fn play_again(position: &GameState) -> GamePlan {
        match position {
            GameState::Battle(state) if position.is_over() => BattlePlan::rematch(state).into(),
            _ => Self::with_same_options(position),
        }
    }

    /// The restart of a Battle that began from a given position, or `None` for any other game. It keeps the seed, so
    /// that the computer answers the same moves in the same way.
    pub(super) fn same_given_position(header: &GameHeader, position: &GameState) -> Option<NewGame> {
        let GameState::Battle(state) = position else {
            return None;
        };
        let given = GivenPosition::of(header, state)?;
        Some((given.into(), Some(header.seed)))
    }

    /// The very same game again. On a fixed chart the seed decides nothing, so it does not count as chosen.
    pub fn replay_with_same_seed(header: &GameHeader, position: &GameState) -> Result<NewGame, StartError> {
        if let Some(day) = header.daily {
            return Ok((Puzzle::daily(position.kind(), day).into(), None));
        } else if position.has_hidden_ships() {
            return Err(StartError::ShipsStillHidden);
        }
        if let Some(again) = Self::same_given_position(header, position) {
            return Ok(again);
        }
        let seed_matters = !matches!(position, GameState::Sail(state) if !state.origin.is_generated());
        Ok((
            GamePlan::with_same_options(position),
            seed_matters.then_some(header.seed),
        ))
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Battle(..) | Self::GivenPosition(_) | Self::Friend(..) => GameKind::Battle,
            Self::Hunt(_) => GameKind::Hunt,
            Self::Sail(_) | Self::EditorPlaytest(..) | Self::SameChart { .. } => GameKind::Sail,
            Self::Puzzle(code) => code.puzzle.kind(),
        }
    }

    pub fn start(self, chosen: Option<Seed>, store: &Store) -> Result<StartedGame, StartError> {
        let mut journal = GameSaver::new(store, chosen);
        let seed = journal.header.seed;
        Ok(match self {
            Self::Battle(plan) if matches!(plan.opponent, Opponent::Friend(_)) => {
                return Err(StartError::NeedsInvitation);
            }
            Self::Battle(plan) => StartedGame::Placing(PlacementPhase::new(journal, *plan)?.into()),
            Self::GivenPosition(position) => StartedGame::Playing(ActiveGame::Battle(position.begin(journal)?.into())),
            Self::Friend(meeting, name) => StartedGame::Friend(meeting.connect(name, chosen, store)?),
            Self::Hunt(variant) => StartedGame::PendingHunt(
                PendingHunt {
                    saver: journal,
                    variant,
                }
                .into(),
            ),
            Self::Puzzle(code) => code.start_or_resume(store)?,
            Self::EditorPlaytest(draft, help) => {
                journal.header.help.extend(help);
                StartedGame::Playing(ActiveGame::Sail(
                    SailGame::start(journal, ChartChoice::Own(draft).load(seed)?).into(),
                ))
            }
            Self::Sail(choice) => {
                StartedGame::Playing(ActiveGame::Sail(SailGame::start(journal, choice.load(seed)?).into()))
            }
            Self::SameChart { plan, help, to_beat } => {
                let mut start = plan.start(chosen, store)?;
                if let StartedGame::Playing(ActiveGame::Sail(game)) = &mut start {
                    game.inherit_help_and_target_score(help, to_beat);
                }
                start
            }
        })
    }
}
