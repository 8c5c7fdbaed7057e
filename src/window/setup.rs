//! Starts a game: makes it off the frame's thread, with its ships placed at random, then puts it on the table.

use super::{
    Files,
    aids::Aids,
    command::{Asked, Command},
    input::{Aim, Hand},
    jobs::{Fetched, Job, Waker, finished},
    notices::{Status, Warnings},
    opponent::Thinking,
    playback::{Playback, Shown},
    reporting,
    review::Review,
    states::{Pause, Screen},
    turns::{AtScreen, NextMove},
    zoom::Zoom,
};
use crate::{
    Opening,
    play::{Game, Plan, Start, placing::Placing, reviewing::FinishedBattle},
    rules::{battle::Seat, dice::Seed, wording::plain},
    store::{
        Store,
        games::{self, StoredGame},
    },
    text::Ships,
};
use bevy::{prelude::*, window::RequestRedraw};
use std::{error::Error, time::Duration};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Launch>().init_resource::<Continuable>();
    app.add_systems(PreUpdate, (start_launch, finish_launch, poll_continuable).chain());
    app.add_systems(OnEnter(Screen::Menu), (clear_table, find_continuable));
}

const GAMES_READ_AT_ONCE: usize = 100;

/// The truth. What is drawn comes from [`Shown`], which follows it as animations end.
#[derive(Resource, Deref, DerefMut)]
pub struct CurrentGame(pub Game);

#[derive(Resource, Deref, DerefMut)]
pub struct CurrentPlacing(pub Placing);

/// The game that the menu offers to continue.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct Continuable(Fetched<Option<StoredGame>>);

#[derive(Resource, Default)]
pub struct Launch(Option<Job<Result<Opening, String>>>);

impl Launch {
    pub fn ready(opening: Opening) -> Self {
        Self(Some(Job::done(Ok(opening))))
    }

    pub fn is_pending(&self) -> bool {
        self.0.is_some()
    }
}

fn start_launch(
    asked: Res<Asked>,
    mut launch: ResMut<Launch>,
    mut game: Option<ResMut<CurrentGame>>,
    placing: Option<Res<CurrentPlacing>>,
    review: Option<Res<Review>>,
    (files, waker): (Res<Files>, Res<Waker>),
) {
    for command in asked.iter() {
        let prepare: Preparation = match command.clone() {
            Command::Begin(plan, seed) => Box::new(move |store| begin((plan, seed), store)),
            Command::Again => {
                let again = game.as_mut().map(|game| game.again()).or(placing.as_ref().map(|placing| placing.again()));
                let Some(again) = again.or(review.as_ref().map(|review| (review.battle.plan(), None))) else {
                    continue;
                };
                Box::new(|store| begin(again, store))
            }
            Command::Replay(path) => Box::new(move |store| {
                let game = games::load(&path)?;
                begin(Plan::replay(&game.header, &game.position)?, store)
            }),
            Command::Continue(path) => Box::new(move |store| {
                Ok(Opening::Game(Start::Playing(Game::resume(games::load(&path)?, store)), Ships::Hidden))
            }),
            Command::ReviewFile(path) => Box::new(move |store| {
                Ok(Opening::Review(FinishedBattle::find(Some(&path), store)?.into(), Seat::First))
            }),
            _ => continue,
        };
        let store = files.clone();
        launch.0 = Some(waker.run(move || prepare(&store).map_err(|error| plain(&error.to_string()))));
    }
}

type Prepared = Result<Opening, Box<dyn Error>>;
type Preparation = Box<dyn FnOnce(&Store) -> Prepared + Send>;

fn begin((plan, seed): (Plan, Option<Seed>), store: &Store) -> Prepared {
    Ok(Opening::Game(plan.begin(seed, store)?, Ships::Hidden))
}

/// A refusal leaves whatever was on the table alone, and stays up until the next try.
fn finish_launch(
    mut launch: ResMut<Launch>,
    mut warnings: ResMut<Warnings>,
    mut last_refusal: Local<Option<String>>,
    mut commands: Commands,
) {
    let Some(result) = finished(&mut launch.0) else { return };
    if let Some(stale) = last_refusal.take() {
        warnings.messages.retain(|message| *message != stale);
    }
    match result {
        Ok(opening) => commands.queue(|world: &mut World| open(world, opening)),
        Err(reason) => warnings.raise(last_refusal.insert(reason).clone()),
    }
}

pub fn open(world: &mut World, opening: Opening) {
    let screen = lay_table(world, opening);
    if world.contains_resource::<State<Pause>>() {
        world.resource_mut::<NextState<Pause>>().set(Pause::Off);
    }
    world.resource_mut::<NextState<Screen>>().set(screen);
    world.write_message(RequestRedraw);
}

/// Returns the screen that shows what was laid.
pub fn lay_table(world: &mut World, opening: Opening) -> Screen {
    clear_table(world);
    match opening {
        Opening::Menu => Screen::Menu,
        Opening::Review(battle, seat) => {
            world.insert_resource(Review::new(*battle, seat, world.resource()));
            Screen::Review
        }
        Opening::Game(Start::Placing(placing), _) => {
            world.insert_resource(AtScreen(Some(placing.seat())));
            world.insert_resource(CurrentPlacing(*placing));
            Screen::Placing
        }
        Opening::Game(Start::Playing(game), ships) => {
            world.resource_mut::<Aids>().ships_shown = ships == Ships::Shown;
            world.insert_resource(Shown(game.position()));
            world.insert_resource(CurrentGame(game));
            Screen::Playing
        }
    }
}

/// Forgets the last game and all view state that went with it.
fn clear_table(world: &mut World) {
    world.remove_resource::<CurrentGame>();
    world.remove_resource::<CurrentPlacing>();
    world.remove_resource::<Shown>();
    world.remove_resource::<Review>();
    world.insert_resource(Aids::default());
    world.insert_resource(Aim::default());
    world.insert_resource(AtScreen::default());
    world.insert_resource(Hand::default());
    world.insert_resource(NextMove::default());
    world.insert_resource(Playback::default());
    world.insert_resource(Status::default());
    world.insert_resource(Thinking::default());
    world.insert_resource(Zoom::default());
}

fn find_continuable(mut continuable: ResMut<Continuable>, files: Res<Files>, waker: Res<Waker>) {
    let store = files.clone();
    continuable.0 = Fetched::by(waker.stream(move |feed| {
        // Reading thousands of games must not compete with drawing the first frame.
        let is_crowded = store.game_files().len() > GAMES_READ_AT_ONCE;
        while is_crowded && feed.is_wanted() && !reporting::is_ready() {
            std::thread::sleep(Duration::from_millis(10));
        }
        feed.send(store.continuable());
    }));
}

fn poll_continuable(mut continuable: ResMut<Continuable>) {
    continuable.poll();
}
