//! The way into a room. Files are read and charts solved by a job; the room's own setup system does the rest.

use super::jobs::{Job, Jobs, finished};
use super::notices::Warnings;
use super::settings::Files;
use super::states::{Pause, Room, Screen};
use crate::window::words::{Phrase, Worded};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::play::reviewing::FinishedBattle;
use dead_reckoning::play::{Again, ChartChoice, Game, Opening, Plan, Ships, Start, open_file, read_file};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::store::Store;
use dead_reckoning::store::storage::GameId;
use std::fmt::Display;
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Launching>().init_resource::<Arrival>();
    app.add_observer(start_launch).add_systems(PreUpdate, finish_launch);
}

#[derive(Event, Clone, Debug)]
pub enum Launch {
    New(Again),
    /// A game that is over opens at its ending.
    Continue(GameId),
    /// A stored game's seed, from the beginning.
    Replay(GameId),
    Review(GameId),
    /// A chart's file, which joins the shelf too.
    Dropped(PathBuf),
}

impl Launch {
    pub fn fresh(plan: Plan) -> Self {
        Self::New((plan, None))
    }
}

trait Trouble: Worded + Display + Send {}

impl<T: Worded + Display + Send> Trouble for T {}

impl<T: Trouble + 'static> From<T> for Box<dyn Trouble> {
    fn from(trouble: T) -> Self {
        Box::new(trouble)
    }
}

#[derive(Resource, Default)]
pub struct Launching {
    job: Option<Job<Result<Opening, Box<dyn Trouble>>>>,
    /// It stays up until the next try.
    last_refusal: Option<Phrase>,
}

/// What the room that is being entered has to set up.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Arrival(Option<Opening>);

pub fn is_launching(launching: Res<Launching>) -> bool {
    launching.job.is_some()
}

fn start_launch(launch: On<Launch>, mut launching: ResMut<Launching>, files: Res<Files>, jobs: Res<Jobs>) {
    let (launch, store) = (launch.event().clone(), files.clone());
    launching.job = Some(jobs.run(move || prepare(launch, &store)));
}

fn prepare(launch: Launch, store: &Store) -> Result<Opening, Box<dyn Trouble>> {
    let start = match launch {
        Launch::New((plan, seed)) => plan.begin(seed, store)?,
        Launch::Continue(id) => Start::reopen(store.load(id)?, store)?,
        Launch::Dropped(path) => {
            open_file(&path, read_file(&path), store)?;
            Plan::Sail(ChartChoice::File(path)).begin(None, store)?
        }
        Launch::Replay(id) => {
            let game = store.load(id)?;
            let (plan, seed) = Plan::replay(&game.header, &game.position)?;
            plan.begin(seed, store)?
        }
        Launch::Review(id) => {
            let game = store.load(id)?;
            store.note_in_play(Some(&game.file));
            return Ok(Opening::Review(FinishedBattle::to_review(game, Seat::First)?.into(), Seat::First));
        }
    };
    Ok(Opening::Game(start, Ships::Hidden))
}

/// A refusal leaves the open room alone.
fn finish_launch(mut launching: ResMut<Launching>, mut warnings: ResMut<Warnings>, mut commands: Commands) {
    let Some(result) = finished(&mut launching.job) else { return };
    let stale = launching.last_refusal.take();
    warnings.retain(|warning| Some(warning) != stale.as_ref());
    match result {
        Ok(opening) => commands.queue(|world: &mut World| open(world, opening)),
        Err(trouble) => {
            warnings.raise(&*trouble);
            launching.last_refusal = Some(trouble.words());
        }
    }
}

pub fn open(world: &mut World, opening: Opening) {
    let room = match &opening {
        Opening::Menu => return,
        Opening::Review(..) => Room::Review,
        Opening::Editor(_) => Room::Editor,
        Opening::Game(Start::Friend(_), _) => Room::Lobby,
        Opening::Game(Start::Placing(_), _) => Room::Placing,
        Opening::Game(Start::Playing(Game::Battle(_)), _) => Room::Battle,
        Opening::Game(Start::NewHunt(_) | Start::Playing(Game::Hunt(_)), _) => Room::Hunt,
        Opening::Game(Start::Playing(Game::Sail(_)), _) => Room::Sail,
    };
    world.insert_resource(Arrival(Some(opening)));
    enter(world, room);
}

/// For a room that has all it needs already.
pub fn enter(world: &mut World, room: Room) {
    world.resource_mut::<NextState<Room>>().set(room);
    world.resource_mut::<NextState<Screen>>().set(Screen::Playing);
    world.resource_mut::<NextState<Pause>>().set(Pause::Off);
    world.write_message(RequestRedraw);
}
