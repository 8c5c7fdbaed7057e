//! Window events, in their true order and a few at a time.
//!
//! A key can change what the next key means, and a fast typist puts both in one frame. So events wait in a queue, and a
//! frame takes them only up to the first that may do something. Boards and egui then see the same gestures, and none
//! is lost, doubled or given to the wrong screen.

use super::{
    command::Command,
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
    input::{keyboard::Key, mouse::MouseScrollUnit},
    prelude::*,
    window::{RequestRedraw, WindowEvent},
};
use bevy_egui::egui::{self, Pos2};
use std::{collections::VecDeque, time::Duration};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>().init_resource::<Queue>();
    app.add_systems(Update, (enqueue, release).chain().in_set(Step::Gather));
}

const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);
const DOUBLE_CLICK_REACH: f32 = 4.0;

#[derive(Clone, Debug, PartialEq)]
pub struct KeyPress {
    /// What the key says.
    pub key: Key,
    /// Where the key is.
    pub code: KeyCode,
    pub shift: bool,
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
    pointer: Pos2,
    shift: bool,
    ctrl: bool,
    /// A touchpad scrolls in crumbs, which add up to notches.
    scrolled: f32,
    last_press: Option<(Duration, Pos2)>,
    view_changed_since_press: bool,
}

fn enqueue(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<Queue>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
) {
    for event in events.read() {
        let gesture = queue.interpret(event, &viewport, time.elapsed());
        queue.waiting.extend(gesture);
    }
}

impl Queue {
    fn interpret(&mut self, event: &WindowEvent, viewport: &Viewport, now: Duration) -> Option<Gesture> {
        match event {
            WindowEvent::KeyboardInput(input) => {
                let down = input.state.is_pressed();
                match input.logical_key {
                    Key::Shift => self.shift = down,
                    Key::Control | Key::Super => self.ctrl = down,
                    // A held key repeats only as fast as it is taken, and a held Enter or Esc not at all.
                    Key::Enter | Key::Escape if input.repeat => {}
                    _ if down && (!input.repeat || self.waiting.is_empty()) => {
                        return Some(Gesture::Key(KeyPress {
                            key: input.logical_key.clone(),
                            code: input.key_code,
                            shift: self.shift,
                        }));
                    }
                    _ => {}
                }
                None
            }
            WindowEvent::CursorMoved(moved) => {
                self.pointer = egui::pos2(moved.position.x, moved.position.y) / viewport.scale;
                Some(Gesture::Moved(self.pointer))
            }
            WindowEvent::MouseButtonInput(input) if input.state.is_pressed() => {
                let is_near = |(then, at): (Duration, Pos2)| {
                    now - then < DOUBLE_CLICK_TIME && at.distance(self.pointer) < DOUBLE_CLICK_REACH
                };
                let is_double = input.button == MouseButton::Left && self.last_press.is_some_and(is_near);
                self.last_press = (input.button == MouseButton::Left && !is_double).then_some((now, self.pointer));
                Some(Gesture::Press { button: input.button, at: self.pointer, is_double })
            }
            WindowEvent::MouseButtonInput(input) => Some(Gesture::Release { button: input.button, at: self.pointer }),
            WindowEvent::MouseWheel(wheel) => {
                self.scrolled += if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 40.0 };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                (notches != 0.0).then_some(Gesture::Wheel { notches, ctrl: self.ctrl })
            }
            WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) => {
                Some(Gesture::Dropped(path_buf.clone()))
            }
            WindowEvent::CursorLeft(_) => Some(Gesture::Left),
            WindowEvent::WindowResized(_) => Some(Gesture::Resized),
            WindowEvent::WindowFocused(_) => {
                (self.shift, self.ctrl) = (false, false);
                None
            }
            _ => None,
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
    mut commands: ParamSet<(MessageReader<Command>, MessageWriter<Command>)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    gestures.now.clear();
    let view_changed = unsettled.view_changed();
    queue.view_changed_since_press |= view_changed;
    // A new view is drawn once before it takes input, so that there is something to hit.
    if commands.p0().read().count() > 0 || view_changed {
        redraw.write(RequestRedraw);
        return;
    }
    while let Some(gesture) = queue.waiting.pop_front_if(|gesture| !unsettled.must_wait(gesture)) {
        redraw.write(RequestRedraw);
        match &gesture {
            Gesture::Moved(at) => gestures.pointer = Some(*at),
            Gesture::Left => gestures.pointer = None,
            Gesture::Dropped(path) => {
                _ = commands.p1().write(Command::Begin(Plan::Sail(ChartChoice::File(path.clone())), None))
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
