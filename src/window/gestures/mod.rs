//! Window events, in their true order and a few at a time.
//!
//! A key can change what the next key means, and a fast typist puts both in one frame. So events wait in a queue, and a
//! frame takes them only up to the first that may do something. Boards and egui then see the same gestures, and none
//! is lost, doubled or given to the wrong screen.

mod interpreter;

use super::{
    command::{Asked, Command},
    keyboard::Keyboard,
    layout::Viewport,
    playback::Shown,
    setup::{Continuable, Launch},
    states::{Pause, Screen, Step},
    turns::{Curtain, NextMove},
};
use crate::{
    play::{ChartChoice, Plan},
    store::position::Position,
};
use bevy::{
    ecs::system::SystemParam,
    input::keyboard::Key,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::RawWinitWindowEvent,
};
use bevy_egui::egui::Pos2;
use interpreter::Interpreter;
use std::collections::VecDeque;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>().init_resource::<Queue>().init_resource::<Interpreter>().init_resource::<Keyboard>();
    app.add_message::<RawWinitWindowEvent>();
    app.add_systems(Update, (enqueue, note_modifiers, release).chain().in_set(Step::Gather));
}

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// What the key says.
    pub key: Key,
    /// Where the key is.
    pub code: KeyCode,
    pub shift: bool,
    /// The key is being held down. Only what can safely go on and on should heed it.
    pub repeat: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gesture {
    Key(KeyPress),
    /// In egui's points, as are all positions.
    Moved(Pos2),
    Left,
    Press {
        button: MouseButton,
        at: Pos2,
        is_double: bool,
    },
    Release {
        button: MouseButton,
        at: Pos2,
    },
    Wheel {
        notches: f32,
        ctrl: bool,
    },
    Dropped(std::path::PathBuf),
    Resized,
}

/// This frame's gestures.
#[derive(Resource, Default)]
pub struct Gestures {
    pub now: Vec<Gesture>,
    pub pointer: Option<Pos2>,
}

impl KeyPress {
    pub fn text(&self) -> Option<&str> {
        match &self.key {
            Key::Character(text) => Some(text),
            Key::Space => Some(" "),
            _ => None,
        }
    }
}

impl Gestures {
    pub fn keys(&self) -> impl Iterator<Item = &KeyPress> {
        self.now.iter().filter_map(|gesture| if let Gesture::Key(press) = gesture { Some(press) } else { None })
    }
}

#[derive(Resource, Default)]
struct Queue {
    waiting: VecDeque<Gesture>,
    view_changed_since_press: bool,
}

fn enqueue(
    mut events: MessageReader<WindowEvent>,
    (mut queue, mut interpreter, mut keyboard): (ResMut<Queue>, ResMut<Interpreter>, ResMut<Keyboard>),
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        match interpreter.interpret(event, &mut keyboard, viewport.scale, time.elapsed()) {
            // A held key repeats only as fast as it is taken.
            Some(Gesture::Key(press)) if press.repeat && !queue.waiting.is_empty() => {}
            gesture => queue.waiting.extend(gesture),
        }
    }
}

fn note_modifiers(mut events: MessageReader<RawWinitWindowEvent>, mut interpreter: ResMut<Interpreter>) {
    for raw in events.read() {
        if let winit::event::WindowEvent::ModifiersChanged(modifiers) = raw.event {
            let state = modifiers.state();
            interpreter.system_says_chord(state.control_key() || state.alt_key() || state.super_key());
        }
    }
}

/// Whatever may be about to change what a gesture means.
#[derive(SystemParam)]
struct Unsettled<'w, 's> {
    screen: Res<'w, State<Screen>>,
    pause: Option<Res<'w, State<Pause>>>,
    was_paused: Local<'s, Option<Pause>>,
    curtain: Res<'w, Curtain>,
    launch: Res<'w, Launch>,
    shown: Option<Res<'w, Shown>>,
    next_move: Res<'w, NextMove>,
    continuable: Res<'w, Continuable>,
}

impl Unsettled<'_, '_> {
    fn view_changed(&mut self) -> bool {
        let pause = self.pause.as_ref().map(|pause| *pause.get());
        std::mem::replace(&mut *self.was_paused, pause) != pause
            || self.screen.is_changed()
            || self.curtain.is_changed()
    }

    fn has_target_field(&self) -> bool {
        *self.was_paused == Some(Pause::Off) && !matches!(self.shown.as_deref(), Some(Shown(Position::Sail(_))))
    }

    /// Enter on the menu means Continue, so it waits to learn whether there is a game to continue.
    fn must_wait(&self, gesture: &Gesture) -> bool {
        let is_enter = matches!(gesture, Gesture::Key(press) if press.key == Key::Enter);
        self.launch.is_pending()
            || self.next_move.is_some()
            || is_enter && **self.screen == Screen::Menu && self.continuable.is_pending()
    }
}

fn release(
    mut queue: ResMut<Queue>,
    mut gestures: ResMut<Gestures>,
    mut unsettled: Unsettled,
    asked: Res<Asked>,
    mut commands: MessageWriter<Command>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    gestures.now.clear();
    let view_changed = unsettled.view_changed();
    queue.view_changed_since_press |= view_changed;
    // A new view is drawn once before it takes input, so that there is something to hit.
    if !asked.is_empty() || view_changed {
        redraw.write(RequestRedraw);
        return;
    }
    while let Some(gesture) = queue.waiting.pop_front_if(|gesture| !unsettled.must_wait(gesture)) {
        redraw.write(RequestRedraw);
        match &gesture {
            Gesture::Moved(at) => gestures.pointer = Some(*at),
            Gesture::Left => gestures.pointer = None,
            Gesture::Dropped(path) => {
                _ = commands.write(Command::Begin(Plan::Sail(ChartChoice::File(path.clone())), None))
            }
            // The second half of a double click was meant for the view that the first half closed.
            Gesture::Press { is_double: true, .. } if queue.view_changed_since_press => continue,
            Gesture::Press { .. } => queue.view_changed_since_press = false,
            _ => {}
        }
        let only_points_or_types = match &gesture {
            Gesture::Moved(_) | Gesture::Left => true,
            Gesture::Key(press) => {
                unsettled.has_target_field() && press.text().is_some_and(|text| text.chars().all(char::is_alphanumeric))
            }
            _ => false,
        };
        gestures.now.push(gesture);
        if !only_points_or_types {
            break;
        }
    }
}
