//! Starts a game from a description of it, or resumes a stored one.
//!
//! Either may read files and run solvers, so the window does it in a background job.

use super::friend::{self, ConnectError, ConnectRequest, Connection};
use super::game_saver::GameSaver;
use super::given_position::{GivenPosition, GivenPositionError};
use super::hunt::PendingHunt;
use super::logic::LogicPlan;
use super::placement_phase::PlacementPhase;
use super::puzzle::Puzzle;
use super::sail::SailGame;
use super::share_code::{ShareCode, ShareCodeError};
use super::{ActiveGame, ChartChoice, ChartChoiceError};
use crate::net::player_text::PlayerName;
use crate::rules::chart_draft::ChartDraft;
use crate::rules::hunt::HuntVariant;
use crate::rules::options::BattleRules;
use crate::rules::packing::FleetFitError;
use crate::rules::rng::Seed;
use crate::rules::strings::sanitize;
use crate::state::{BattleState, FirstShot, GameKind, GameState, HelpKind, LocalPlayers, Opponent};
use crate::store::Store;
use crate::store::loading::StoredGame;
use std::collections::BTreeSet;

/// A description of a game to start.
#[derive(Clone, Debug, PartialEq)]
pub enum GamePlan {
    /// A Battle at this machine, which begins with the placing of the fleets.
    Battle(Box<BattlePlan>),
    /// A Battle whose fleets are placed and whose opening moves are played.
    GivenPosition(Box<GivenPosition>),
    /// A Battle with a friend on another machine, with the name that this side goes by.
    Friend(Box<ConnectRequest>, PlayerName),
    Hunt(HuntVariant),
    /// A Logic game whose board has been found already.
    Logic(Box<LogicPlan>),
    Sail(ChartChoice),
    /// A voyage on the chart in the editor. The help is `Some` if the editor was showing its route.
    EditorPlaytest(Box<ChartDraft>, Option<HelpKind>),
    /// A daily or shared puzzle. If it has an unfinished game, that game is continued.
    Puzzle(Box<ShareCode>),
    /// Another voyage on the last one's chart. It keeps that one's help, and its score to beat.
    SameChart {
        plan: Box<GamePlan>,
        help: BTreeSet<HelpKind>,
        to_beat: Option<usize>,
    },
}

/// The options of a Battle at this machine.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BattlePlan {
    pub rules: BattleRules,
    pub opponent: Opponent,
    pub first_shot: FirstShot,
    pub local_players: LocalPlayers,
}

impl BattlePlan {
    /// The plan of a new Battle with this one's options, in which the same side fires first.
    pub fn with_same_options(state: &BattleState) -> Self {
        Self {
            rules: state.battle.rules().clone(),
            opponent: state.opponent,
            first_shot: FirstShot::from_seat(state.battle.first_seat()),
            local_players: state.local_players,
        }
    }

    /// The next game of a series, in which the other side fires first.
    pub fn rematch(state: &BattleState) -> Self {
        let mut plan = Self::with_same_options(state);
        plan.first_shot = FirstShot::from_seat(state.battle.first_seat().other());
        plan.local_players.wins = state.series_wins().unwrap_or_default();
        plan
    }
}

impl From<BattlePlan> for GamePlan {
    fn from(plan: BattlePlan) -> Self {
        Self::Battle(Box::new(plan))
    }
}

impl From<GivenPosition> for GamePlan {
    fn from(position: GivenPosition) -> Self {
        Self::GivenPosition(Box::new(position))
    }
}

impl From<Puzzle> for GamePlan {
    fn from(puzzle: Puzzle) -> Self {
        Self::Puzzle(Box::new(ShareCode::from(puzzle)))
    }
}

/// A game that has just been started or resumed, at the stage that it has reached.
#[derive(Debug)]
pub enum StartedGame {
    /// A Battle at this machine whose fleets have yet to be placed.
    Placing(Box<PlacementPhase>),
    PendingHunt(Box<PendingHunt>),
    Playing(ActiveGame),
    /// A Battle with a friend, at any stage.
    Friend(Connection),
}

impl StartedGame {
    /// Resumes a stored game of any sort. A game with a friend connects to them again.
    pub fn resume(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        if game.state.saved_net_game().is_some() {
            let connection = friend::resume(game, None, store)?;
            return Ok(Self::Friend(connection));
        }
        if let GameState::Battle(state) = &game.state
            && !state.has_begun()
            && state.outcome().is_none()
        {
            let saver = GameSaver::resume(store, game.header, game.file);
            let phase = PlacementPhase::resume(saver, state)?;
            return Ok(Self::Placing(Box::new(phase)));
        }
        Ok(Self::Playing(ActiveGame::resume(game, store)))
    }

    /// As [`Self::resume`], but a game with a friend that is over and verified opens at its ending, with no connection.
    pub fn resume_or_show_ending(game: StoredGame, store: &Store) -> Result<Self, StartError> {
        if game.state.can_continue() {
            Self::resume(game, store)
        } else {
            Ok(Self::Playing(ActiveGame::resume(game, store)))
        }
    }
}

/// Why a game cannot be started or resumed.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error(transparent)]
    FleetDoesNotFit(#[from] FleetFitError),
    /// The chart cannot be loaded. `file` is its path, if it comes from a file.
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

/// Resumes the newest unfinished game of this kind.
pub fn resume_newest(kind: GameKind, store: &Store) -> Result<StartedGame, StartError> {
    let newest = store.newest_unfinished_game(Some(kind));
    let game = newest.ok_or(StartError::NothingToResume(kind))?;
    StartedGame::resume(game, store)
}

impl GamePlan {
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Battle(..) | Self::GivenPosition(_) | Self::Friend(..) => GameKind::Battle,
            Self::Hunt(_) | Self::Logic(_) => GameKind::Hunt,
            Self::Sail(_) | Self::EditorPlaytest(..) | Self::SameChart { .. } => GameKind::Sail,
            Self::Puzzle(code) => code.puzzle.kind(),
        }
    }

    /// Starts the game. With no chosen seed, it gets a random one.
    pub fn start(self, chosen_seed: Option<Seed>, store: &Store) -> Result<StartedGame, StartError> {
        if let Some(task) = self.logic_board_task(chosen_seed) {
            return self.with_logic_board(&task.run()).start(chosen_seed, store);
        }

        let mut saver = GameSaver::new(store, chosen_seed);
        match self {
            Self::Battle(plan) => {
                if matches!(plan.opponent, Opponent::Friend(_)) {
                    return Err(StartError::NeedsInvitation);
                }
                let phase = PlacementPhase::new(saver, *plan)?;
                Ok(StartedGame::Placing(Box::new(phase)))
            }
            Self::GivenPosition(position) => {
                let game = position.begin(saver)?;
                Ok(StartedGame::Playing(ActiveGame::Battle(Box::new(game))))
            }
            Self::Friend(request, name) => {
                let connection = request.connect(name, chosen_seed, store)?;
                Ok(StartedGame::Friend(connection))
            }
            Self::Hunt(variant) => Ok(StartedGame::PendingHunt(Box::new(PendingHunt { saver, variant }))),
            Self::Logic(plan) => Ok(plan.start(saver, store)),
            Self::Puzzle(code) => {
                let initial_state = code.puzzle.initial_state()?;
                Ok(code.open(initial_state, store))
            }
            Self::EditorPlaytest(draft, help) => {
                if let Some(help) = help {
                    saver.header.help.insert(help);
                }
                start_sail(ChartChoice::Own(draft), saver)
            }
            Self::Sail(choice) => start_sail(choice, saver),
            Self::SameChart { plan, help, to_beat } => {
                let mut started = plan.start(chosen_seed, store)?;
                if let StartedGame::Playing(ActiveGame::Sail(game)) = &mut started {
                    game.inherit_help_and_target_score(help, to_beat);
                }
                Ok(started)
            }
        }
    }
}

fn start_sail(choice: ChartChoice, saver: GameSaver) -> Result<StartedGame, StartError> {
    let state = choice.load(saver.header.seed)?;
    let game = SailGame::start(saver, state);
    Ok(StartedGame::Playing(ActiveGame::Sail(Box::new(game))))
}
