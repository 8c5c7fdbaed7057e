//! The [`TestApp`] type: how it is built, the places where it can start, and access to its world.

use super::drawn_ui::run_egui_pass;
use super::file_dialogs::InMemoryFileDialogs;
use super::frames::{self, FrameTime};
use crate::testing::{fixtures_folder, parse_fleet_rules};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::announcements::Announce;
use crate::window::app::clipboard::LastCopy;
use crate::window::app::file_dialogs::FileDialogs;
use crate::window::app::states::Mode;
use crate::window::app::{launch, settings};
use crate::window::game_plugin;
use bevy::ecs::component::Mutable;
use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowFocused};
use bevy_egui::EguiContext;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::{BattlePlan, GamePlan, ShipVisibility, StartScene};
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::state::Opponent;
use dead_reckoning::store::Store;
use std::path::Path;
use tempfile::TempDir;

/// The board's size and the ships' lengths in the Classic preset, as [`TestApp::in_battle`] takes them.
pub const CLASSIC_RULES: &str = "10x10 5,4,3,3,2";

/// The game's plugins in an `App` that has no real window, and that runs a frame only when the test asks for one.
///
/// A method that acts on the game returns `&mut Self`, so that a player's steps can be chained.
pub struct TestApp {
    pub bevy_app: App,
    /// Holds the saved games and the settings. It is deleted when the app is dropped.
    data_folder: TempDir,
    /// The entity of the one gamepad that a test can connect.
    pub(super) gamepad: Entity,
    pub(super) frame_time: FrameTime,
}

/// The lines that `--transcript` would have printed so far.
#[derive(Resource, Default)]
struct RecordedTranscript(Vec<String>);

// The places where a test can start.
impl TestApp {
    /// Starts at the main menu, with nothing saved.
    pub fn at_menu(frame_time: FrameTime) -> Self {
        Self::with_start_scene(frame_time, |_| StartScene::Menu)
    }

    /// Starts at the main menu, with copies of the saved games in `tests/fixtures/v1/`.
    pub fn with_v1_games(frame_time: FrameTime) -> Self {
        let fixtures = Store::in_folder(&fixtures_folder("v1"));
        Self::with_start_scene(frame_time, |store| {
            for game in fixtures.games(None) {
                store.save_game(&mut None, &game.header, &game.state);
            }
            StartScene::Menu
        })
    }

    /// Starts in a new game that is the same on every run. A game with a chosen seed cannot set a record, so the
    /// player is not asked before taking help.
    pub fn new(frame_time: FrameTime, plan: GamePlan) -> Self {
        Self::with_seed(frame_time, plan, Some(Seed(7)))
    }

    /// Starts in a new game. With no seed it gets a random one, and can set a record.
    pub fn with_seed(frame_time: FrameTime, plan: GamePlan, seed: Option<Seed>) -> Self {
        Self::with_start_scene(frame_time, |store| {
            let game = plan.start(seed, store).unwrap();
            StartScene::Game(game, ShipVisibility::Hidden)
        })
    }

    /// Starts a Battle with no ship placed yet. `fleet_rules` is written like `"10x10 5,4,3"` or `"6x6 3,2 apart"`.
    pub fn in_placing(frame_time: FrameTime, fleet_rules: &str, turn: TurnRule, opponent: Opponent) -> Self {
        let rules = BattleRules {
            fleet_rules: parse_fleet_rules(fleet_rules),
            turn,
        };
        let plan = BattlePlan {
            rules,
            opponent,
            ..default()
        };
        Self::new(frame_time, plan.into())
    }

    /// Starts a Battle against the computer, with both fleets placed and the player about to fire first.
    pub fn in_battle(frame_time: FrameTime, fleet_rules: &str, turn: TurnRule) -> Self {
        let mut app = Self::in_placing(frame_time, fleet_rules, turn, Opponent::default());
        app.type_line("random").type_line("");
        app.run_until(|app| app.mode() == Mode::Battle).run_frames(2);
        app
    }

    /// Starts at the scene that `make_scene` returns, and runs until it has been drawn. `make_scene` is given the
    /// app's empty store.
    pub fn with_start_scene(frame_time: FrameTime, make_scene: impl FnOnce(&Store) -> StartScene) -> Self {
        let data_folder = tempfile::tempdir().unwrap();
        let store = Store::in_folder(data_folder.path());
        let mut bevy_app = build_headless_app(&store, frame_time);
        launch::open_scene(bevy_app.world_mut(), make_scene(&store));

        let gamepad = bevy_app.world_mut().spawn_empty().id();
        let mut app = Self {
            bevy_app,
            data_folder,
            gamepad,
            frame_time,
        };

        // The game announces its first screen. That line is removed, so that no test has to skip it.
        app.run_frames(4);
        assert!(app.transcript().contains(&"ready".to_string()));
        app.resource_mut::<RecordedTranscript>()
            .0
            .retain(|line| line != "ready");
        app
    }
}

// The Bevy world.
impl TestApp {
    pub fn world(&self) -> &World {
        self.bevy_app.world()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.bevy_app.world_mut()
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.world().resource()
    }

    pub fn resource_mut<R: Resource<Mutability = Mutable>>(&mut self) -> Mut<'_, R> {
        self.world_mut().resource_mut()
    }

    pub fn insert_resource(&mut self, resource: impl Resource) -> &mut Self {
        self.bevy_app.insert_resource(resource);
        self
    }

    /// The component of this type. Panics unless exactly one entity has it.
    pub fn single<C: Component>(&self) -> &C {
        self.single_filtered::<C, ()>()
    }

    /// The component of this type. Panics unless exactly one entity that passes the filter has it.
    pub fn single_filtered<C: Component, F: QueryFilter>(&self) -> &C {
        let mut query = self.world().try_query_filtered::<&C, F>().unwrap();
        query.single(self.world()).unwrap()
    }
}

// What surrounds the game: its window, its files, its output and the clipboard.
impl TestApp {
    /// Sends an event as the window would. The game sees it in the next frame.
    pub fn send_event(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.world_mut().write_message(event.into());
        self
    }

    /// Sets the window's size in pixels, and runs frames until the page has been laid out again.
    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let world = self.world_mut();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution = (width, height).into();
        self.run_frames(3)
    }

    /// Gives the window the desktop's focus or takes it away, and runs one frame.
    pub fn set_window_focus(&mut self, focused: bool) -> &mut Self {
        let event = WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        };
        self.send_event(event).run_frames(1)
    }

    /// Sets the language as `--language` does, and runs frames until the page has been laid out again.
    pub fn set_language(&mut self, language: Language) -> &mut Self {
        self.resource_mut::<ActiveLanguage>().command_line_choice = Some(LanguageChoice::Fixed(language));
        self.run_frames(3)
    }

    /// The temporary folder that holds this app's saved games and settings.
    pub fn data_folder(&self) -> &Path {
        self.data_folder.path()
    }

    /// A new store on [`Self::data_folder`], for checking what has really been saved.
    pub fn open_store(&self) -> Store {
        Store::in_folder(self.data_folder())
    }

    /// The lines that `--transcript` would have printed so far, without "ready". A move gets its line when its
    /// animation has finished.
    pub fn transcript(&self) -> &[String] {
        &self.resource::<RecordedTranscript>().0
    }

    /// What was last put on the clipboard.
    pub fn clipboard_text(&self) -> &str {
        self.resource::<LastCopy>().copied_text().unwrap()
    }
}

/// Builds the app as `window::run` does, with stand-ins for the window, the clock, the file dialogs and bevy_egui.
fn build_headless_app(store: &Store, frame_time: FrameTime) -> App {
    let mut app = App::new();
    settings::insert_store_and_settings(&mut app, store);
    app.add_plugins((MinimalPlugins, StatesPlugin));
    app.add_message::<WindowEvent>();
    app.add_message::<RequestRedraw>();
    app.insert_resource(TimeUpdateStrategy::ManualDuration(frame_time.0));

    app.add_plugins(game_plugin);

    app.insert_resource(FileDialogs(Box::new(InMemoryFileDialogs::default())));
    app.init_resource::<RecordedTranscript>();
    app.add_systems(PostUpdate, run_egui_pass);
    app.add_observer(record_transcript_line);

    let window = Window {
        resolution: (1280, 800).into(),
        ..default()
    };
    app.world_mut().spawn((window, EguiContext::default()));

    app.add_plugins(frames::plugin);
    run_systems_on_this_thread(&mut app);
    app
}

/// Adds a line to the [`RecordedTranscript`] whenever the game announces an event.
fn record_transcript_line(announcement: On<Announce>, mut transcript: ResMut<RecordedTranscript>) {
    transcript.0.push(announcement.0.to_string());
}

/// Makes every schedule single-threaded. Handing a system to another thread takes longer than running it, and the
/// other cores have tests of their own to run.
fn run_systems_on_this_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
