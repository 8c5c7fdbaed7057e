//! The game's plugins on a table of their own, with ways to act on it and to look at it.

use super::drawn::Drawn;
use crate::testing::{fixtures, waters};
use crate::window::battle::{CurrentBattle, CurrentPlacing};
use crate::window::board::cell::{Board, Cell, MainBoard};
use crate::window::board::frame::{BoardFrame, OnScreen};
use crate::window::hunt::CurrentHunt;
use crate::window::sail::CurrentSail;
use crate::window::shell::clipboard::LastCopy;
use crate::window::shell::reporting::Announce;
use crate::window::shell::speech::Speech;
use crate::window::shell::states::{Room, Screen};
use crate::window::shell::{launch, settings};
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::sketch::Look;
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
use dead_reckoning::analysis::route::Router;
use dead_reckoning::language::{Language, LanguageChoice};
use dead_reckoning::play::{BattlePlan, Opening, Plan, Ships};
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::battle::{Battle, Seat};
use dead_reckoning::rules::dice::Seed;
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::rules::hunt::Water;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::store::Store;
use std::time::{Duration, Instant};

pub struct Table {
    pub app: App,
    pub home: tempfile::TempDir,
    /// The one pad that may be plugged in.
    pub pad: Entity,
    pace: Pace,
}

#[derive(Resource, Default)]
struct Transcript(Vec<String>);

/// How many frames in a row have asked for no further one. A real window sleeps after the first.
#[derive(Resource, Default)]
struct QuietFrames(usize);

/// A real window draws a frame or two more than it asks for, and a change of state takes effect in the next.
const QUIET_FRAMES_AT_REST: usize = 3;

/// Enough for any waiting input to be taken.
const FRAMES_FOR_INPUT: u32 = 20;

/// It only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(90);

/// After every system of the game.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct EndOfFrame;

fn count_quiet_frames(mut requests: MessageReader<RequestRedraw>, mut quiet: ResMut<QuietFrames>) {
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
    let (mut context, mut input) = world.query::<(&mut EguiContext, &mut EguiInput)>().single_mut(world).unwrap();
    let (context, input) = (context.get_mut().clone(), input.take());
    context.enable_accesskit();
    let mut output = context.run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();
    if output.viewport_output.values().any(|viewport| viewport.repaint_delay.is_zero()) {
        world.write_message(RequestRedraw);
    }
    world.insert_resource(Drawn::of(&context, output));
}

/// How long each frame takes.
#[derive(Clone, Copy, Debug)]
pub struct Pace(Duration);

pub const USUAL_PACE: Pace = Pace(Duration::from_millis(20));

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
        Self::opening(pace, |store| Opening::Game(plan.begin(seed, store).unwrap(), Ships::Hidden))
    }

    /// At the menu, with the games that were stored by the first release.
    pub fn with_released_games(pace: Pace) -> Self {
        let released = Store::at(&fixtures("v1"));
        Self::opening(pace, |store| {
            released.games(None).for_each(|game| store.save(&mut None, &game.header, &game.position));
            Opening::Menu
        })
    }

    pub fn opening(pace: Pace, opening: impl FnOnce(&Store) -> Opening) -> Self {
        let (home, mut app) = (tempfile::tempdir().unwrap(), App::new());
        let store = Store::at(home.path());
        settings::load(&mut app, &store);
        app.add_plugins((MinimalPlugins, StatesPlugin)).add_message::<WindowEvent>().add_message::<RequestRedraw>();
        app.insert_resource(TimeUpdateStrategy::ManualDuration(pace.0)).add_plugins(crate::window::game);
        app.insert_resource(crate::window::shell::dialogs::FileDialogs(Box::new(super::transfer::Desk::default())));
        app.init_resource::<Transcript>().add_systems(PostUpdate, run_egui);
        app.add_observer(|line: On<Announce>, mut lines: ResMut<Transcript>| lines.0.push(line.0.to_string()));
        app.world_mut().spawn((Window { resolution: (1280, 800).into(), ..default() }, EguiContext::default()));
        app.init_resource::<QuietFrames>().add_systems(EndOfFrame, count_quiet_frames);
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, EndOfFrame);
        run_on_this_thread(&mut app);
        launch::open(app.world_mut(), opening(&store));
        let mut table = Self { pad: app.world_mut().spawn_empty().id(), app, home, pace };
        assert!(table.frames(4).lines().contains(&"ready".to_string()));
        table.app.world_mut().resource_mut::<Transcript>().0.retain(|line| line != "ready");
        table
    }

    pub fn placing(pace: Pace, options: &str, turn: TurnRule, opponent: Opponent) -> Self {
        Self::new(
            pace,
            BattlePlan { rules: BattleRules { waters: waters(options), turn }, opponent, ..default() }.into(),
        )
    }

    pub fn battle(pace: Pace, options: &str, turn: TurnRule) -> Self {
        let mut table = Self::placing(pace, options, turn, Opponent::default());
        table.enter("random").enter("").until(|table| table.room() == Room::Battle);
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

    /// What was last put on the clipboard.
    pub fn copied(&self) -> &str {
        self.get::<LastCopy>().text().unwrap()
    }

    pub fn room(&self) -> Room {
        **self.get::<State<Room>>()
    }

    /// The one component of this type.
    pub fn the<C: Component>(&self) -> &C {
        self.the_one::<C, ()>()
    }

    pub fn the_one<C: Component, F: QueryFilter>(&self) -> &C {
        self.app.world().try_query_filtered::<&C, F>().unwrap().single(self.app.world()).unwrap()
    }

    /// The squares whose cells have this component.
    pub fn cells_with<C: Component>(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut squares: Vec<Square> =
            world.query_filtered::<&Cell, With<C>>().iter(world).map(|cell| cell.square).collect();
        squares.sort();
        squares.iter().map(Square::to_string).collect()
    }

    pub fn truth(&self) -> &Battle {
        self.the::<CurrentBattle>().battle()
    }

    /// Where the other side's ships are.
    pub fn enemy_squares(&self) -> Vec<Square> {
        self.the::<CurrentBattle>().state().berths(Seat::Second).iter().flat_map(|berth| berth.squares()).collect()
    }

    pub fn hidden_ships(&self) -> Vec<Square> {
        self.the::<CurrentHunt>().hunt().board().find(Water::Ship).collect()
    }

    pub fn par_route(&self) -> Vec<Heading> {
        Router::new(self.the::<CurrentSail>().state().sail.chart()).par_route().unwrap()
    }

    pub fn sink_all(&mut self) -> &mut Self {
        for square in self.hidden_ships() {
            self.enter(&format!("{} {}", square.col, square.row)).wait(500);
        }
        self.sees("GAME OVER!").wait(500)
    }

    pub fn sail_to_harbour(&mut self) -> &mut Self {
        for heading in self.par_route() {
            self.key([Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft][heading as usize].clone());
        }
        self.sees("Safe in harbour!").wait(500)
    }

    pub fn docked(&self) -> Vec<String> {
        self.the::<CurrentPlacing>().dock.placed().map(|(_, berth)| berth.to_string()).collect()
    }

    pub fn frame(&self) -> BoardFrame {
        self.the_one::<OnScreen, With<MainBoard>>().0.unwrap()
    }

    pub fn resize(&mut self, width: u32, height: u32) -> &mut Self {
        let world = self.app.world_mut();
        world.query::<&mut Window>().single_mut(world).unwrap().resolution = (width, height).into();
        self.frames(3)
    }

    pub fn speak(&mut self, language: Language) -> &mut Self {
        self.app.world_mut().resource_mut::<Speech>().asked_for = Some(LanguageChoice::Fixed(language));
        self.frames(3)
    }

    /// All the text on the page.
    pub fn text(&self) -> Vec<&str> {
        self.get::<Drawn>().text.iter().map(String::as_str).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.text().iter().any(|text| text.contains(words))
    }

    /// Each button that can be pressed, with where it is.
    pub fn buttons(&self) -> Vec<(&str, egui::Rect)> {
        let buttons = self.get::<Drawn>().buttons.iter().filter(|button| button.is_enabled);
        buttons.map(|button| (button.label.as_str(), button.rect)).collect()
    }

    /// Where the button with this label is, once it has been scrolled into view by the device in use.
    pub fn find(&mut self, label: &str) -> egui::Pos2 {
        self.wait(500);
        for _ in 0..100 {
            let drawn = self.get::<Drawn>();
            let button = drawn.buttons.iter().find(|button| button.label == label && button.is_enabled);
            let rect = button.unwrap_or_else(|| panic!("no {label:?} among {:?}", self.buttons())).rect;
            if button.is_some_and(|button| button.visible.contains(rect.center())) {
                return rect.center();
            }
            let area = *drawn.scroll_areas.iter().find(|area| area.x_range().contains(rect.center().x)).unwrap();
            self.scroll(area, (rect.center().y - area.center().y).signum());
        }
        panic!("{label:?} is out of reach");
    }

    /// Clicks the button with this label, as a player would, and lets what follows happen.
    pub fn press(&mut self, label: &str) -> &mut Self {
        let at = self.find(label);
        self.point_at(at)
            .button(MouseButton::Left, ButtonState::Pressed)
            .button(MouseButton::Left, ButtonState::Released)
            .wait(0)
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Long enough for any waiting input to be taken, and then for this much time to pass. While nothing moves the
    /// clock jumps ahead, as it does for a sleeping window.
    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let frame = self.pace.0;
        let mut left = FRAMES_FOR_INPUT * frame + Duration::from_millis(milliseconds);
        self.app.insert_resource(QuietFrames(0));
        for count in 0.. {
            let step = if self.get::<QuietFrames>().0 + 1 >= QUIET_FRAMES_AT_REST {
                left
            } else if count < FRAMES_FOR_INPUT {
                frame
            } else {
                // The rest of an animation need not be taken a millisecond at a time.
                frame.max(Duration::from_millis(50)).min(left)
            };
            self.app.insert_resource(TimeUpdateStrategy::ManualDuration(step)).update();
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
        self.app.insert_resource(QuietFrames(0));
        self.until(|table| table.get::<QuietFrames>().0 > 0)
    }

    pub fn until(&mut self, done: impl Fn(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !done(self) {
            assert!(start.elapsed() < PATIENCE, "never happened: {:?} {:?}", self.lines(), self.text());
            if self.get::<QuietFrames>().0 >= QUIET_FRAMES_AT_REST {
                // Only another thread can bring news now, so it is given the processor.
                std::thread::sleep((start.elapsed() / 20).clamp(Duration::from_millis(1), Duration::from_millis(100)));
            }
            self.app.update();
        }
        self
    }

    /// How each square of the main board looks.
    pub fn looks(&self) -> Vec<(Square, Look)> {
        let cells = self.the_one::<Board, With<MainBoard>>().cells.iter();
        cells.map(|(square, &cell)| (square, *self.app.world().get::<Look>(cell).unwrap())).collect()
    }

    /// The ships that have sprites on the board with this marker.
    pub fn ships<Marker: Component>(&mut self) -> Vec<Piece> {
        let world = self.app.world_mut();
        let mut pieces = world.query_filtered::<(&Piece, &ChildOf), With<Sprite>>();
        let on_board = pieces.iter(world).filter(|(_, board)| world.get::<Marker>(board.parent()).is_some());
        on_board.map(|(piece, _)| *piece).filter(|piece| matches!(piece.art, Art::Ship(..))).collect()
    }
}
