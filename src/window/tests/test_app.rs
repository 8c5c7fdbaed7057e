//! The game's plugins on a table of their own, with ways to act on it and to look at it.

use super::drawn_ui::DrawnUi;
use crate::testing::{fixtures_folder, parse_fleet_rules};
use crate::window::app::active_language::ActiveLanguage;
use crate::window::app::announcements::Announce;
use crate::window::app::clipboard::LastCopy;
use crate::window::app::states::{Mode, Screen};
use crate::window::app::{launch, settings};
use crate::window::battle::{CurrentBattle, CurrentPlacing};
use crate::window::board::cell::{Board, Cell, MainBoard};
use crate::window::board::geometry::{BoardGeometry, ScreenGeometry};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::sketch::SquareAppearance;
use bevy::app::MainScheduleOrder;
use bevy::ecs::query::QueryFilter;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::input::ButtonState;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::state::app::StatesPlugin;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy_egui::{EguiContext, EguiInput, EguiPrimaryContextPass, egui};
use dead_reckoning::analysis::route::RouteFinder;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::{BattlePlan, GamePlan, ShipVisibility, StartScene};
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::rules::hunt::HuntSquare;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::state::Opponent;
use dead_reckoning::store::Store;
use std::time::{Duration, Instant};

pub struct TestApp {
    pub app: App,
    pub home: tempfile::TempDir,
    /// The one pad that may be plugged in.
    pub gamepad: Entity,
    frame_time: FrameTime,
}

#[derive(Resource, Default)]
struct RecordedTranscript(Vec<String>);

/// How many frames in a row have asked for no further one. A real window sleeps after the first.
#[derive(Resource, Default)]
struct IdleFrames(usize);

/// A real window draws a frame or two more than it asks for, and a change of state takes effect in the next.
const IDLE_FRAMES_BEFORE_SLEEP: usize = 3;

/// Enough for any waiting input to be taken.
const FRAMES_FOR_INPUT: u32 = 20;

/// It only turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(90);

/// After every system of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct EndOfFrame;

fn count_idle_frames(mut requests: MessageReader<RequestRedraw>, mut quiet: ResMut<IdleFrames>) {
    if requests.read().count() > 0 {
        quiet.0 = 0;
    } else {
        quiet.0 += 1;
    }
}

/// Handing systems to other threads costs more than they do, and the other cores have tests of their own to run.
fn run_on_this_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

/// What bevy_egui does in a real window, less the painting.
fn run_egui(world: &mut World) {
    let (mut context, mut input) = world
        .query::<(&mut EguiContext, &mut EguiInput)>()
        .single_mut(world)
        .unwrap();
    let (context, input) = (context.get_mut().clone(), input.take());
    context.enable_accesskit();
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    if output
        .viewport_output
        .values()
        .any(|viewport| viewport.repaint_delay.is_zero())
    {
        world.write_message(RequestRedraw);
    }
    world.insert_resource(DrawnUi::from_output(&context, output));
}

/// How long each frame takes.
#[derive(Clone, Copy, Debug)]
pub struct FrameTime(Duration);

pub const DEFAULT_FRAME_TIME: FrameTime = FrameTime(Duration::from_millis(20));

/// From a gaming monitor to a struggling laptop. What works at one frame length may be a fault at another.
pub fn at_every_frame_time(test: impl Fn(FrameTime)) {
    for milliseconds in [1, 4, 20, 200] {
        println!("at {milliseconds} ms a frame");
        test(FrameTime(Duration::from_millis(milliseconds)));
    }
}

impl TestApp {
    /// From a fixed seed, so the game sets no record.
    pub fn new(pace: FrameTime, plan: GamePlan) -> Self {
        Self::with_seed(pace, plan, Some(Seed(7)))
    }

    pub fn with_seed(pace: FrameTime, plan: GamePlan, seed: Option<Seed>) -> Self {
        Self::with_start_scene(pace, |store| {
            StartScene::Game(plan.start(seed, store).unwrap(), ShipVisibility::Hidden)
        })
    }

    /// At the menu, with the games that were stored by the first release.
    pub fn with_v1_games(pace: FrameTime) -> Self {
        let released = Store::in_folder(&fixtures_folder("v1"));
        Self::with_start_scene(pace, |store| {
            released
                .games(None)
                .for_each(|game| store.save_game(&mut None, &game.header, &game.state));
            StartScene::Menu
        })
    }

    pub fn with_start_scene(pace: FrameTime, opening: impl FnOnce(&Store) -> StartScene) -> Self {
        let (home, mut app) = (tempfile::tempdir().unwrap(), App::new());
        let store = Store::in_folder(home.path());
        settings::insert_store_and_settings(&mut app, &store);
        app.add_plugins((MinimalPlugins, StatesPlugin))
            .add_message::<WindowEvent>()
            .add_message::<RequestRedraw>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(pace.0))
            .add_plugins(crate::window::game_plugin);
        app.insert_resource(crate::window::app::file_dialogs::FileDialogs(Box::new(
            super::export_import::InMemoryFileDialogs::default(),
        )));
        app.init_resource::<RecordedTranscript>()
            .add_systems(PostUpdate, run_egui);
        app.add_observer(|line: On<Announce>, mut lines: ResMut<RecordedTranscript>| lines.0.push(line.0.to_string()));
        app.world_mut().spawn((
            Window {
                resolution: (1280, 800).into(),
                ..default()
            },
            EguiContext::default(),
        ));
        app.init_resource::<IdleFrames>()
            .add_systems(EndOfFrame, count_idle_frames);
        app.world_mut()
            .resource_mut::<MainScheduleOrder>()
            .insert_after(Last, EndOfFrame);
        run_on_this_thread(&mut app);
        launch::open_scene(app.world_mut(), opening(&store));
        let mut table = Self {
            gamepad: app.world_mut().spawn_empty().id(),
            app,
            home,
            frame_time: pace,
        };
        assert!(table.run_frames(4).transcript().contains(&"ready".to_string()));
        table
            .app
            .world_mut()
            .resource_mut::<RecordedTranscript>()
            .0
            .retain(|line| line != "ready");
        table
    }

    pub fn in_placing(pace: FrameTime, options: &str, turn: TurnRule, opponent: Opponent) -> Self {
        Self::new(
            pace,
            BattlePlan {
                rules: BattleRules {
                    fleet_rules: parse_fleet_rules(options),
                    turn,
                },
                opponent,
                ..default()
            }
            .into(),
        )
    }

    pub fn in_battle(pace: FrameTime, options: &str, turn: TurnRule) -> Self {
        let mut table = Self::in_placing(pace, options, turn, Opponent::default());
        table
            .type_line("random")
            .type_line("")
            .run_until(|table| table.mode() == Mode::Battle);
        table.run_frames(2);
        table
    }

    pub fn resource<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.resource::<State<Screen>>()
    }

    pub fn transcript(&self) -> &[String] {
        &self.resource::<RecordedTranscript>().0
    }

    /// What was last put on the clipboard.
    pub fn clipboard_text(&self) -> &str {
        self.resource::<LastCopy>().copied_text().unwrap()
    }

    pub fn mode(&self) -> Mode {
        **self.resource::<State<Mode>>()
    }

    /// The one component of this type.
    pub fn single<C: Component>(&self) -> &C {
        self.single_filtered::<C, ()>()
    }

    pub fn single_filtered<C: Component, F: QueryFilter>(&self) -> &C {
        self.app
            .world()
            .try_query_filtered::<&C, F>()
            .unwrap()
            .single(self.app.world())
            .unwrap()
    }

    /// The squares whose cells have this component.
    pub fn cells_with<C: Component>(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut squares: Vec<Square> = world
            .query_filtered::<&Cell, With<C>>()
            .iter(world)
            .map(|cell| cell.square)
            .collect();
        squares.sort();
        squares.iter().map(Square::to_string).collect()
    }

    pub fn current_battle(&self) -> &Battle {
        self.single::<CurrentBattle>().battle()
    }

    /// Where the other side's ships are.
    pub fn enemy_squares(&self) -> Vec<Square> {
        self.single::<CurrentBattle>()
            .state()
            .placements(Seat::Second)
            .iter()
            .flat_map(|berth| berth.squares())
            .collect()
    }

    pub fn hidden_ships(&self) -> Vec<Square> {
        self.single::<CurrentHunt>()
            .hunt()
            .board()
            .squares_with(HuntSquare::Ship)
            .collect()
    }

    pub fn par_route(&self) -> Vec<Heading> {
        RouteFinder::new(self.single::<CurrentSail>().state().sail.chart())
            .par_route()
            .unwrap()
    }

    pub fn sink_all_hunt_ships(&mut self) -> &mut Self {
        for square in self.hidden_ships() {
            self.type_line(&format!("{} {}", square.col, square.row)).wait_ms(500);
        }
        self.wait_for_text("GAME OVER!").wait_ms(500)
    }

    pub fn sail_to_harbour(&mut self) -> &mut Self {
        for heading in self.par_route() {
            self.press_key([Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft][heading as usize].clone());
        }
        self.wait_for_text("Safe in harbour!").wait_ms(500)
    }

    pub fn placed_ships(&self) -> Vec<String> {
        self.single::<CurrentPlacing>()
            .fleet_builder
            .placed_ships()
            .map(|(_, berth)| berth.to_string())
            .collect()
    }

    pub fn main_board_frame(&self) -> BoardGeometry {
        self.single_filtered::<ScreenGeometry, With<MainBoard>>().0.unwrap()
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution = (width, height).into();
        self.run_frames(3)
    }

    pub fn set_language(&mut self, language: Language) -> &mut Self {
        self.app
            .world_mut()
            .resource_mut::<ActiveLanguage>()
            .command_line_choice = Some(LanguageChoice::Fixed(language));
        self.run_frames(3)
    }

    /// All the text on the page.
    pub fn visible_text(&self) -> Vec<&str> {
        self.resource::<DrawnUi>()
            .accessible_text
            .iter()
            .map(String::as_str)
            .collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.visible_text().iter().any(|text| text.contains(words))
    }

    /// Each button that can be pressed, with where it is.
    pub fn enabled_buttons(&self) -> Vec<(&str, egui::Rect)> {
        let buttons = self
            .resource::<DrawnUi>()
            .buttons
            .iter()
            .filter(|button| button.is_enabled);
        buttons.map(|button| (button.label.as_str(), button.rect)).collect()
    }

    /// Where the button with this label is, once it has been scrolled into view by the device in use.
    pub fn scroll_to_button(&mut self, label: &str) -> egui::Pos2 {
        self.wait_ms(500);
        for _ in 0..100 {
            let drawn = self.resource::<DrawnUi>();
            let button = drawn
                .buttons
                .iter()
                .find(|button| button.label == label && button.is_enabled);
            let rect = button
                .unwrap_or_else(|| panic!("no {label:?} among {:?}", self.enabled_buttons()))
                .rect;
            if button.is_some_and(|button| button.visible_rect.contains(rect.center())) {
                return rect.center();
            }
            let area = *drawn
                .scroll_areas
                .iter()
                .find(|area| area.x_range().contains(rect.center().x))
                .unwrap();
            self.scroll(area, (rect.center().y - area.center().y).signum());
        }
        panic!("{label:?} is out of reach");
    }

    /// Clicks the button with this label, as a player would, and lets what follows happen.
    pub fn click_button(&mut self, label: &str) -> &mut Self {
        let at = self.scroll_to_button(label);
        self.hover_at(at)
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .send_mouse_button(MouseButton::Left, ButtonState::Released)
            .wait_ms(0)
    }

    pub fn run_frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Long enough for any waiting input to be taken, and then for this much time to pass. While nothing moves the
    /// clock jumps ahead, as it does for a sleeping window.
    pub fn wait_ms(&mut self, milliseconds: u64) -> &mut Self {
        let frame = self.frame_time.0;
        let mut left = FRAMES_FOR_INPUT * frame + Duration::from_millis(milliseconds);
        self.app.insert_resource(IdleFrames(0));
        for count in 0.. {
            let step = if self.resource::<IdleFrames>().0 + 1 >= IDLE_FRAMES_BEFORE_SLEEP {
                left
            } else if count < FRAMES_FOR_INPUT {
                frame
            } else {
                // The rest of an animation need not be taken a millisecond at a time.
                frame.max(Duration::from_millis(50)).min(left)
            };
            self.app
                .insert_resource(TimeUpdateStrategy::ManualDuration(step))
                .update();
            left -= step;
            if left.is_zero() {
                break;
            }
        }
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(frame));
        self
    }

    /// One frame, and then only those that are asked for, as in a window that nobody touches.
    pub fn run_until_asleep(&mut self) -> &mut Self {
        self.app.insert_resource(IdleFrames(0));
        self.run_until(|table| table.resource::<IdleFrames>().0 > 0)
    }

    pub fn run_until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(
                start.elapsed() < TIMEOUT,
                "never happened: {:?} {:?}",
                self.transcript(),
                self.visible_text()
            );
            if self.resource::<IdleFrames>().0 >= IDLE_FRAMES_BEFORE_SLEEP {
                // Only another thread can bring news now, so it is given the processor.
                std::thread::sleep((start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(100)));
            }
            self.app.update();
        }
        self
    }

    /// How each square of the main board looks.
    pub fn cell_appearances(&self) -> Vec<(Square, SquareAppearance)> {
        let cells = self.single_filtered::<Board, With<MainBoard>>().cells.iter();
        cells
            .map(|(square, &cell)| (square, *self.app.world().get::<SquareAppearance>(cell).unwrap()))
            .collect()
    }

    /// The ships that have sprites on the board with this marker.
    pub fn ship_sprites<Marker: Component>(&mut self) -> Vec<BoardPiece> {
        let world = self.app.world_mut();
        let mut pieces = world.query_filtered::<(&BoardPiece, &ChildOf), With<Sprite>>();
        let on_board = pieces
            .iter(world)
            .filter(|(_, board)| world.get::<Marker>(board.parent()).is_some());
        on_board
            .map(|(piece, _)| *piece)
            .filter(|piece| matches!(piece.art, Art::Ship(..)))
            .collect()
    }
}
