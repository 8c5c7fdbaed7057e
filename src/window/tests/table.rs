//! The game's plugins on a table of their own, with ways to act on it and to look at it.

use crate::window::{
    Files,
    art::Art,
    command::Command,
    jobs::Waker,
    layout::Layout,
    playback::Landed,
    preferences,
    scene::{Piece, Role},
    setup::{self, CurrentGame, CurrentPlacing},
    sprites::{Board, cell::Cell},
    states::Screen,
};
use crate::{
    Opening,
    play::{Game, Plan},
    rules::{
        battle::Battle,
        dice::Seed,
        options::{BattleRules, TurnRule},
    },
    store::{Store, position::Opponent},
    testing::waters,
    text::Ships,
};
use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseButtonInput,
    },
    prelude::*,
    state::app::StatesPlugin,
    time::TimeUpdateStrategy,
    window::{RequestRedraw, WindowEvent},
};
use std::time::Duration;

pub struct Table {
    pub app: App,
    pub home: tempfile::TempDir,
    pace: Pace,
}

#[derive(Resource, Default)]
struct Transcript(Vec<String>);

/// How long each frame takes.
#[derive(Clone, Copy, Debug)]
pub struct Pace(Duration);

/// From a gaming monitor to a struggling laptop. What works at one frame length may be a fault at another.
pub fn at_every_pace(test: impl Fn(Pace)) {
    for milliseconds in [1, 4, 20, 200] {
        println!("at {milliseconds} ms a frame");
        test(Pace(Duration::from_millis(milliseconds)));
    }
}

impl Table {
    /// From a fixed seed, so the game sets no record.
    pub fn new(pace: Pace, plan: Plan) -> Self {
        Self::seeded(pace, plan, Some(Seed(7)))
    }

    pub fn seeded(pace: Pace, plan: Plan, seed: Option<Seed>) -> Self {
        let (home, mut app) = (tempfile::tempdir().unwrap(), App::new());
        let store = Store::at(home.path());
        app.add_plugins((MinimalPlugins, StatesPlugin)).add_message::<WindowEvent>().add_message::<RequestRedraw>();
        app.insert_resource(Files(store.clone())).init_resource::<Waker>().init_resource::<Transcript>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(pace.0))
            .add_plugins((preferences::plugin, crate::window::game));
        app.add_systems(Last, |mut landed: MessageReader<Landed>, mut lines: ResMut<Transcript>| {
            lines.0.extend(landed.read().map(|landed| landed.event.to_string()));
        });
        app.world_mut().spawn(Window { resolution: (1280, 800).into(), ..default() });
        let screen = setup::lay_table(app.world_mut(), Opening::Game(plan.begin(seed, &store).unwrap(), Ships::Hidden));
        app.insert_state(screen);
        let mut table = Self { app, home, pace };
        table.frames(2);
        table
    }

    pub fn placing(pace: Pace, options: &str, turn: TurnRule, opponent: Opponent) -> Self {
        Self::new(pace, Plan::Battle(BattleRules { waters: waters(options), turn }, opponent))
    }

    pub fn battle(pace: Pace, options: &str, turn: TurnRule) -> Self {
        let mut table = Self::placing(pace, options, turn, Opponent::default());
        table.enter("random").enter("").until(|table| table.screen() == Screen::Playing);
        table.frames(2);
        table
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn lines(&self) -> &[String] {
        &self.get::<Transcript>().0
    }

    pub fn truth(&self) -> &Battle {
        let Game::Battle(game) = &self.get::<CurrentGame>().0 else { panic!("not a battle") };
        game.battle()
    }

    pub fn docked(&self) -> Vec<String> {
        self.get::<CurrentPlacing>().dock.placed().map(|(_, berth)| berth.to_string()).collect()
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Long enough for any waiting input to be taken, and then for this much time to pass.
    pub fn wait(&mut self, milliseconds: u128) -> &mut Self {
        self.frames(20 + (milliseconds / self.pace.0.as_millis()) as usize)
    }

    /// Jobs run on real threads, so this counts no frames. The bound only turns a hang into a failure.
    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        for _ in 0..200_000 {
            if done(self) {
                return self;
            }
            self.app.update();
            std::thread::yield_now();
        }
        panic!("never happened: {:?}", self.lines());
    }

    pub fn event(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn command(&mut self, command: Command) -> &mut Self {
        self.app.world_mut().write_message(command);
        self.frames(2)
    }

    pub fn key_event(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        self.event(KeyboardInput { key_code, logical_key, state, text: None, repeat, window: Entity::PLACEHOLDER })
    }

    pub fn key_at(&mut self, key: Key, code: KeyCode) -> &mut Self {
        self.key_event(key, code, ButtonState::Pressed, false)
    }

    pub fn letter(&mut self, letter: &str, code: KeyCode) -> &mut Self {
        self.key_at(Key::Character(letter.into()), code)
    }

    /// Presses a key, and keeps it down while it repeats so many times.
    pub fn hold(&mut self, key: Key, code: KeyCode, repeats: usize) -> &mut Self {
        self.key_at(key.clone(), code).frames(3);
        (0..repeats).for_each(|_| _ = self.key_event(key.clone(), code, ButtonState::Pressed, true).frames(3));
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.key_at(key, KeyCode::Fn)
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        text.chars()
            .for_each(|c| _ = self.key(if c == ' ' { Key::Space } else { Key::Character(c.to_string().into()) }));
        self.key(Key::Enter)
    }

    pub fn point(&mut self, square: &str) -> &mut Self {
        let at = self.get::<Layout>().main.unwrap().rect(square.parse().unwrap()).center();
        self.event(CursorMoved { window: Entity::PLACEHOLDER, position: Vec2::new(at.x, at.y), delta: None })
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.event(MouseButtonInput { button, state, window: Entity::PLACEHOLDER })
    }

    pub fn click(&mut self, square: &str) -> &mut Self {
        self.point(square)
            .button(MouseButton::Left, ButtonState::Pressed)
            .button(MouseButton::Left, ButtonState::Released)
    }

    pub fn cells(&mut self, board: Role) -> Vec<Cell> {
        let world = self.app.world_mut();
        world.query_filtered::<&Cell, With<Sprite>>().iter(world).filter(|cell| cell.board == board).copied().collect()
    }

    pub fn ships(&mut self, role: Role) -> Vec<Piece> {
        let world = self.app.world_mut();
        let mut pieces = world.query::<(&Piece, &ChildOf)>();
        let on_board = pieces
            .iter(world)
            .filter(|(_, parent)| world.get::<Board>(parent.parent()).is_some_and(|board| board.role == role));
        on_board.map(|(piece, _)| *piece).filter(|piece| matches!(piece.art, Art::Ship(..))).collect()
    }
}
