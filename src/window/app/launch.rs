//! Starts, continues or reviews a game: loads it in a background job, and then enters its [`Mode`].
//!
//! The loaded scene waits in [`PendingScene`], where the mode's own setup system takes it and spawns the boards.

use super::jobs::{Job, JobRunner, take_result};
use super::notices::Warnings;
use super::settings::PlayerStore;
use super::states::{ActiveDialog, Mode, Screen};
use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::logic::GeneratedLogicBoard;
use dead_reckoning::play::{
    ActiveGame, ChartChoice, GamePlan, NewGame, ShipVisibility, StartScene, StartedGame, import_chart_file,
    read_chart_file,
};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::store::Store;
use dead_reckoning::store::storage::GameFileName;
use std::fmt::Display;
use std::path::PathBuf;

/// Adds the handling of [`Launch`].
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LaunchProgress>().init_resource::<PendingScene>();
    app.add_observer(on_launch)
        .add_systems(PreUpdate, (finish_board_search, finish_launch));
}

/// A request to load a game and show it. If it cannot be loaded, a warning says why and the screen stays as it is.
#[derive(Event, Clone, Debug)]
pub enum Launch {
    New(NewGame),
    /// Resumes a saved game. One that is over opens at its ending.
    Continue(GameFileName),
    /// Starts a new game with the options and the seed of a saved one.
    Replay(GameFileName),
    /// Opens the review of a saved Battle.
    Review(GameFileName),
    /// Sails the chart in a file that was dropped on the window, and adds it to the player's own charts.
    DroppedChart(PathBuf),
}

impl Launch {
    /// A new game for which no seed is given.
    pub fn new_game(plan: GamePlan) -> Self {
        Self::New(NewGame { plan, seed: None })
    }
}

/// Any error that can be both shown in the player's language and printed in English.
trait LaunchError: Localize + Display + Send {}

impl<T: Localize + Display + Send> LaunchError for T {}

/// Lets `?` box each of the different errors that loading can give.
impl<T: LaunchError + 'static> From<T> for Box<dyn LaunchError> {
    fn from(error: T) -> Self {
        Box::new(error)
    }
}

/// The launch that is under way, and the error of the one before.
#[derive(Resource, Default)]
pub struct LaunchProgress {
    /// The search that comes before `job` for a new Logic game.
    board_search: Option<BoardSearch>,
    job: Option<Job<Result<StartScene, Box<dyn LaunchError>>>>,
    /// The warning about the last launch, if it failed. The end of the next launch takes that warning down.
    last_error: Option<Phrase>,
}

/// A new game that is waiting for its Logic board.
struct BoardSearch {
    job: Job<GeneratedLogicBoard>,
    game: NewGame,
}

/// The scene that the mode being entered has to set up. Its setup system takes it, and leaves `None`.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PendingScene(Option<StartScene>);

/// A run condition: a game is being loaded.
pub fn is_launching(progress: Res<LaunchProgress>) -> bool {
    progress.job.is_some() || progress.board_search.is_some()
}

/// Starts the job that loads the requested game, in place of any that is still running.
fn on_launch(launch: On<Launch>, mut progress: ResMut<LaunchProgress>, store: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let launch = launch.event().clone();
    progress.job = None;
    progress.board_search = None;

    // A browser runs the loading job between frames, and the search for a board is too long for that.
    if let Launch::New(game) = &launch
        && let Some(task) = game.plan.logic_board_task(game.seed)
    {
        progress.board_search = Some(BoardSearch {
            job: jobs.spawn_worker_task(task),
            game: game.clone(),
        });
        return;
    }

    let store = Store::clone(&store);
    progress.job = Some(jobs.spawn(move || load_scene(launch, &store)));
}

/// Once a Logic board has been found, launches the game that was waiting for it.
fn finish_board_search(progress: Res<LaunchProgress>, mut commands: Commands) {
    if let Some(search) = &progress.board_search
        && let Some(board) = search.job.poll()
    {
        let NewGame { plan, seed } = search.game.clone();
        let plan = plan.with_logic_board(&board);
        commands.trigger(Launch::New(NewGame { plan, seed }));
    }
}

/// Does the slow part of a launch, which is to read files and to solve charts.
fn load_scene(launch: Launch, store: &Store) -> Result<StartScene, Box<dyn LaunchError>> {
    let started_game = match launch {
        Launch::New(NewGame { plan, seed }) => plan.start(seed, store)?,
        Launch::Continue(file) => {
            let game = store.load_game(file)?;
            StartedGame::resume_or_show_ending(game, store)?
        }
        Launch::DroppedChart(path) => {
            import_chart_file(&path, read_chart_file(&path), store)?;
            GamePlan::Sail(ChartChoice::File(path)).start(None, store)?
        }
        Launch::Replay(file) => {
            let game = store.load_game(file)?;
            let NewGame { plan, seed } = GamePlan::replay_with_same_seed(&game.header, &game.state)?;
            plan.start(seed, store)?
        }
        Launch::Review(file) => {
            let game = store.load_game(file)?;
            store.set_current_game_file(Some(&game.file));
            let battle = FinishedBattle::for_review(game, Seat::First)?;
            return Ok(StartScene::Review(battle.into(), Seat::First));
        }
    };
    Ok(StartScene::Game(started_game, ShipVisibility::Hidden))
}

/// Once the loading job has ended, opens its scene or reports its error. An error leaves the current mode alone.
fn finish_launch(mut progress: ResMut<LaunchProgress>, mut warnings: ResMut<Warnings>, mut commands: Commands) {
    let Some(result) = take_result(&mut progress.job) else {
        return;
    };

    let earlier_error = progress.last_error.take();
    warnings.retain(|warning| Some(warning) != earlier_error.as_ref());

    match result {
        Ok(scene) => commands.queue(|world: &mut World| open_scene(world, scene)),
        Err(error) => {
            warnings.report(&*error);
            progress.last_error = Some(error.to_phrase());
        }
    }
}

/// Enters the mode that shows a scene, and leaves the scene for its setup system. For the menu it does nothing.
pub fn open_scene(world: &mut World, scene: StartScene) {
    let mode = match &scene {
        StartScene::Menu => return,
        StartScene::Review(..) => Mode::Review,
        StartScene::Editor(_) => Mode::Editor,
        StartScene::Game(game, _) => mode_for_game(game),
    };
    world.insert_resource(PendingScene(Some(scene)));
    enter_mode(world, mode);
}

fn mode_for_game(game: &StartedGame) -> Mode {
    match game {
        StartedGame::Friend(_) => Mode::Lobby,
        StartedGame::Placing(_) => Mode::Placing,
        StartedGame::Playing(ActiveGame::Battle(_)) => Mode::Battle,
        StartedGame::PendingHunt(_) | StartedGame::Playing(ActiveGame::Hunt(_)) => Mode::Hunt,
        StartedGame::Playing(ActiveGame::Sail(_)) => Mode::Sail,
    }
}

/// Shows a mode from the next frame on, with no dialog. All that its setup needs must be in the world already.
pub fn enter_mode(world: &mut World, mode: Mode) {
    world.resource_mut::<NextState<Mode>>().set(mode);
    world.resource_mut::<NextState<Screen>>().set(Screen::Playing);
    world.resource_mut::<NextState<ActiveDialog>>().set(ActiveDialog::None);
    world.write_message(RequestRedraw);
}
