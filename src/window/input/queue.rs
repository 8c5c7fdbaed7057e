//! Input in its true order, and a little at a time.
//!
//! A key can change what the next key means, and a fast typist puts both in one frame. So gestures wait in a queue, and a
//! frame takes them only up to the first that may do something. None is lost, doubled or given to the wrong screen.

use super::bindings::actions_for;
use super::double_tap::{ButtonsOnScreen, Handling, LastTap};
use super::gesture::{Gesture, Press, Source};
use super::interpreter::Interpreter;
use super::keyboard::Keyboard;
use super::pad::Pads;
use super::stroke::{Stage, Stroke};
use super::{Action, Actions, Device, KeysGoTo, to_egui};
use crate::window::shell::launch::{Launch, is_launching};
use crate::window::shell::states::{Pause, Screen, Step};
use crate::window::shell::viewport::Viewport;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::Pos2;
use std::collections::VecDeque;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>().init_resource::<Interpreter>().init_resource::<Keyboard>().init_resource::<Pads>();
    app.init_resource::<ButtonsOnScreen>();
    app.add_message::<RawWinitWindowEvent>().add_message::<RawGamepadEvent>();
    let has_new_view = on_message::<StateTransitionEvent<Screen>>.or_eager(on_message::<StateTransitionEvent<Pause>>);
    app.add_systems(Update, (show_new_view.run_if(has_new_view), hold_input.run_if(is_launching)).in_set(Step::Hold));
    app.add_systems(Update, (enqueue, enqueue_pads, note_modifiers, release).chain().in_set(Step::Gather));
}

/// For so long after a game ends, a pad that is still firing cannot skip the result.
const GLANCE: Duration = Duration::from_millis(900);

#[derive(Resource, Default)]
pub struct Queue {
    /// Each with the time at which it came.
    waiting: VecDeque<(Gesture, Duration)>,
    /// The device of the last gesture to join.
    device: Device,
    is_held: bool,
    last_tap: Option<LastTap>,
    /// The last key was a digit, typed after the game had ended.
    is_typing_on: bool,
    /// When the game on screen was first seen to be over.
    ended: Option<Duration>,
    /// The last key was a Delete in the text field. One too many must not go on to clear the board.
    is_deleting_text: bool,
}

/// Keeps input waiting for this frame. Add it to [`Step::Hold`] with a run condition.
pub fn hold_input(mut queue: ResMut<Queue>) {
    queue.is_held = true;
}

/// A new view is drawn once before it takes input, so that there is something to hit.
pub fn show_new_view(mut queue: ResMut<Queue>, mut redraw: MessageWriter<RequestRedraw>) {
    queue.is_held = true;
    if let Some(tap) = &mut queue.last_tap {
        tap.note_new_view();
    }
    redraw.write(RequestRedraw);
}

fn enqueue(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<Queue>,
    mut interpreter: ResMut<Interpreter>,
    mut keyboard: ResMut<Keyboard>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
) {
    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        // X11 moves the mouse's cursor along with a finger.
        if !matches!((event, events.peek()), (WindowEvent::CursorMoved(_), Some(WindowEvent::TouchInput(_)))) {
            queue.extend(interpreter.interpret(event, &mut keyboard, &viewport, time.elapsed()), time.elapsed());
        }
    }
}

/// A pad speaks to every program at once, so only the one with the focus may listen.
fn enqueue_pads(
    mut events: MessageReader<RawGamepadEvent>,
    (mut queue, mut pads): (ResMut<Queue>, ResMut<Pads>),
    interpreter: Res<Interpreter>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in events.read() {
        let gestures = pads.interpret(event, time.elapsed());
        let matters = match event {
            RawGamepadEvent::Connection(_) => queue.device.is_pad(),
            _ => interpreter.has_focus(),
        };
        if matters {
            queue.extend(gestures, time.elapsed());
        }
    }
    if !interpreter.has_focus() {
        pads.let_go();
    } else if pads.is_repeating() {
        queue.extend(pads.repeat(time.elapsed()), time.elapsed());
        redraw.write(RequestRedraw);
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

fn release(
    mut queue: ResMut<Queue>,
    (mut actions, mut device): (ResMut<Actions>, ResMut<Device>),
    (keys, keyboard, screen): (Res<KeysGoTo>, Res<Keyboard>, Res<State<Screen>>),
    buttons: Res<ButtonsOnScreen>,
    time: Res<Time<Real>>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *actions =
        Actions { pointer: actions.pointer, stroke: actions.stroke.and_then(Stroke::in_next_frame), ..default() };
    queue.ended = (**screen == Screen::GameOver).then(|| queue.ended.unwrap_or(time.elapsed()));
    if let Some(tap) = &mut queue.last_tap {
        tap.begin_frame(&buttons);
    }
    if std::mem::take(&mut queue.is_held) {
        return;
    }
    let (mut has_typed, pointer_before) = (false, actions.pointer);
    while let Some((gesture, when)) = queue.waiting.pop_front() {
        redraw.write(RequestRedraw);
        let handling = queue.handling_of(&gesture, actions.pointer, when, &buttons);
        match gesture {
            Gesture::Using(now_used) => {
                (*device, actions.pointer) = (now_used, None);
                actions.for_egui.push(bevy_egui::egui::Event::PointerGone);
            }
            Gesture::Moved(at) => actions.point_at(at, when),
            Gesture::Scrolled(points) => actions.scroll(points),
            Gesture::Pinched(pinch) => actions.pinch = Some(actions.pinch.map_or(pinch, |earlier| earlier.then(pinch))),
            // More text can follow at once. Anything else waits until the field has taken what came before.
            Gesture::Press(press) if has_typed && press.text().is_some() && !press.ctrl => {
                actions
                    .for_egui
                    .extend(to_egui::typing(&press, &[], KeysGoTo::Field { is_empty: false }).unwrap_or_default());
            }
            _ if has_typed => return queue.waiting.push_front((gesture, when)),
            // What is dragged gets to where it is dropped first.
            Gesture::Release(_) if actions.used_pointer && actions.stroke.is_some_and(|stroke| stroke.is_drag) => {
                return queue.waiting.push_front((gesture, when));
            }
            // egui would take the way that the pointer has come in this frame for a drag, and scroll by it.
            Gesture::Press(ref press)
                if press.is_by_pointer() && pointer_before.is_some_and(|at| Some(at) != actions.pointer) =>
            {
                return queue.waiting.push_front((gesture, when));
            }
            Gesture::Press(_) if handling == Handling::Wait => return queue.waiting.push_front((gesture, when)),
            Gesture::Press(_) if handling == Handling::Ignore => {}
            Gesture::Press(press) if queue.was_meant_for_last_view(&press, &keyboard, when) => {}
            Gesture::Press(press) => {
                if !press.is_by_pointer() {
                    queue.last_tap = None;
                }
                let bound = actions_for(&press, &keyboard);
                let typing = to_egui::typing(&press, &bound, *keys);
                let is_delete = matches!(press.source, Source::Key(Key::Delete, _));
                queue.is_deleting_text = is_delete && (typing.is_some() || queue.is_deleting_text);
                if typing.is_none() && !queue.is_deleting_text {
                    return actions.press(&press, bound, *keys, when);
                }
                actions.for_egui.extend(typing.into_iter().flatten());
                has_typed = true;
            }
            Gesture::Release(source) => {
                actions.lift(&actions_for(&Press::of(source), &keyboard), when);
                if let Some(stroke) = actions.pointing()
                    && stroke.stage == Stage::Lifted
                {
                    queue.last_tap = (!stroke.is_drag).then(|| LastTap::new(stroke.to, when, buttons.clone()));
                }
                return;
            }
            Gesture::Composed(text) => return actions.for_egui.push(bevy_egui::egui::Event::Ime(text)),
            Gesture::Cancel => return actions.cancel(),
            Gesture::Dropped(path) => return commands.trigger(Launch::Dropped(path)),
        }
    }
}

impl Queue {
    pub(super) fn extend(&mut self, gestures: impl IntoIterator<Item = Gesture>, now: Duration) {
        for gesture in gestures {
            let is_needless = match &gesture {
                Gesture::Using(device) => std::mem::replace(&mut self.device, *device) == *device,
                // A held key repeats only as fast as it is taken.
                Gesture::Press(press) => press.is_repeat && !press.is_by_pointer() && !self.waiting.is_empty(),
                _ => false,
            };
            self.waiting.extend((!is_needless).then_some((gesture, now)));
        }
    }

    /// Only a click or a tap in the place of the last one is ever made to wait, or ignored.
    fn handling_of(&self, gesture: &Gesture, at: Option<Pos2>, when: Duration, buttons: &ButtonsOnScreen) -> Handling {
        let (Gesture::Press(press), Some(at), Some(tap)) = (gesture, at, &self.last_tap) else { return Handling::Take };
        match press.source {
            Source::Finger => tap.handling(at, when, true, buttons),
            Source::Mouse(MouseButton::Left) => tap.handling(at, when, false, buttons),
            _ => Handling::Take,
        }
    }

    /// The Enter of a target that was typed as the game ended, which would start another before the result was seen.
    fn was_meant_for_last_view(&mut self, press: &Press, keyboard: &Keyboard, when: Duration) -> bool {
        if press.is_by_pointer() {
            return false;
        }
        let is_glancing = self.ended.is_some_and(|ended| when < ended + GLANCE);
        if matches!(press.source, Source::Pad(_)) {
            let leads_on =
                actions_for(press, keyboard).iter().any(|action| matches!(action, Action::Confirm | Action::Review));
            return leads_on && is_glancing;
        }
        // Nor may the first letter of that target overwrite the clipboard.
        if is_glancing && actions_for(press, keyboard).contains(&Action::Share) {
            return true;
        }
        let is_digit = press.text().is_some_and(|text| text.chars().all(|c| c.is_ascii_digit()));
        std::mem::replace(&mut self.is_typing_on, is_digit && self.ended.is_some())
            && actions_for(press, keyboard).contains(&Action::Confirm)
    }
}
