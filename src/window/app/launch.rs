//! The way into a room. Files are read and charts solved by a job; the room's own setup system does the rest.

use super::jobs::{Job, JobRunner, take_result};
use super::notices::Warnings;
use super::settings::PlayerStore;
use super::states::{ActiveDialog, Mode, Screen};
use crate::window::i18n::{Localize, Phrase};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::finished_battle::FinishedBattle;
use dead_reckoning::play::{
    ActiveGame, ChartChoice, GamePlan, NewGame, ShipVisibility, StartScene, StartedGame, import_chart_file,
    read_chart_file,
};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::store::Store;
use dead_reckoning::store::storage::GameFileName;
use std::fmt::Display;
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LaunchProgress>().init_resource::<PendingScene>();
    app.add_observer(on_launch).add_systems(PreUpdate, finish_launch);
}

#[derive(Event, Clone, Debug)]
pub enum Launch {
    New(NewGame),
    /// A game that is over opens at its ending.
    Continue(GameFileName),
    /// A stored game's seed, from the beginning.
    Replay(GameFileName),
    Review(GameFileName),
    /// A chart's file, which joins the shelf too.
    DroppedChart(PathBuf),
}

impl Launch {
    pub fn new_game(plan: GamePlan) -> Self {
        Self::New((plan, None))
    }
}

trait LaunchError: Localize + Display + Send {}

impl<T: Localize + Display + Send> LaunchError for T {}

impl<T: LaunchError + 'static> From<T> for Box<dyn LaunchError> {
    fn from(trouble: T) -> Self {
        Box::new(trouble)
    }
}

#[derive(Resource, Default)]
pub struct LaunchProgress {
    job: Option<Job<Result<StartScene, Box<dyn LaunchError>>>>,
    /// It stays up until the next try.
    last_error: Option<Phrase>,
}

/// What the room that is being entered has to set up.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct PendingScene(Option<StartScene>);

pub fn is_launching(launching: Res<LaunchProgress>) -> bool {
    launching.job.is_some()
}

fn on_launch(launch: On<Launch>, mut launching: ResMut<LaunchProgress>, files: Res<PlayerStore>, jobs: Res<JobRunner>) {
    let (launch, store) = (launch.event().clone(), files.clone());
    launching.job = Some(jobs.spawn(move || load_scene(launch, &store)));
}

fn load_scene(launch: Launch, store: &Store) -> Result<StartScene, Box<dyn LaunchError>> {
    let start = match launch {
        Launch::New((plan, seed)) => plan.start(seed, store)?,
        Launch::Continue(id) => StartedGame::resume_or_show_ending(store.load_game(id)?, store)?,
        Launch::DroppedChart(path) => {
            import_chart_file(&path, read_chart_file(&path), store)?;
            GamePlan::Sail(ChartChoice::File(path)).start(None, store)?
        }
        Launch::Replay(id) => {
            let game = store.load_game(id)?;
            let (plan, seed) = GamePlan::replay_with_same_seed(&game.header, &game.state)?;
            plan.start(seed, store)?
        }
        Launch::Review(id) => {
            let game = store.load_game(id)?;
            store.set_current_game_file(Some(&game.file));
            return Ok(StartScene::Review(
                FinishedBattle::for_review(game, Seat::First)?.into(),
                Seat::First,
            ));
        }
    };
    Ok(StartScene::Game(start, ShipVisibility::Hidden))
}

/// A refusal leaves the open room alone.
fn finish_launch(mut launching: ResMut<LaunchProgress>, mut warnings: ResMut<Warnings>, mut commands: Commands) {
    let Some(result) = take_result(&mut launching.job) else {
        return;
    };
    let stale = launching.last_error.take();
    warnings.retain(|warning| Some(warning) != stale.as_ref());
    match result {
        Ok(opening) => commands.queue(|world: &mut World| open_scene(world, opening)),
        Err(trouble) => {
            warnings.report(&*trouble);
            launching.last_error = Some(trouble.to_phrase());
        }
    }
}

pub fn open_scene(world: &mut World, opening: StartScene) {
    let room = match &opening {
        StartScene::Menu => return,
        StartScene::Review(..) => Mode::Review,
        StartScene::Editor(_) => Mode::Editor,
        StartScene::Game(StartedGame::Friend(_), _) => Mode::Lobby,
        StartScene::Game(StartedGame::Placing(_), _) => Mode::Placing,
        StartScene::Game(StartedGame::Playing(ActiveGame::Battle(_)), _) => Mode::Battle,
        StartScene::Game(StartedGame::PendingHunt(_) | StartedGame::Playing(ActiveGame::Hunt(_)), _) => Mode::Hunt,
        StartScene::Game(StartedGame::Playing(ActiveGame::Sail(_)), _) => Mode::Sail,
    };
    world.insert_resource(PendingScene(Some(opening)));
    enter_mode(world, room);
}

/// For a room that has all it needs already.
pub fn enter_mode(world: &mut World, room: Mode) {
    world.resource_mut::<NextState<Mode>>().set(room);
    world.resource_mut::<NextState<Screen>>().set(Screen::Playing);
    world.resource_mut::<NextState<ActiveDialog>>().set(ActiveDialog::None);
    world.write_message(RequestRedraw);
}
