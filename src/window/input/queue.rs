//! Input in its true order, and a little at a time.
//!
//! A key can change what the next key means, and a fast typist puts both in one frame. So gestures wait in a queue, and a
//! frame takes them only up to the first that may do something. None is lost, doubled or given to the wrong screen.

use super::{
    Action, Actions, KeysGoTo,
    bindings::actions_for,
    interpreter::{Gesture, Interpreter, Press, Source},
    keyboard::Keyboard,
    to_egui,
};
use crate::{
    play::{ChartChoice, Plan},
    window::shell::{
        launch::{Launch, is_launching},
        states::{Pause, Screen, Step},
        viewport::Viewport,
    },
};
use bevy::{
    input::keyboard::Key,
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::RawWinitWindowEvent,
};
use bevy_egui::egui;
use std::collections::VecDeque;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>().init_resource::<Interpreter>().init_resource::<Keyboard>();
    app.add_message::<RawWinitWindowEvent>();
    let has_new_view = on_message::<StateTransitionEvent<Screen>>.or_eager(on_message::<StateTransitionEvent<Pause>>);
    app.add_systems(Update, (show_new_view.run_if(has_new_view), hold_input.run_if(is_launching)).in_set(Step::Hold));
    app.add_systems(Update, (enqueue, note_modifiers, release).chain().in_set(Step::Gather));
}

#[derive(Resource, Default)]
pub struct Queue {
    waiting: VecDeque<Gesture>,
    is_held: bool,
    view_changed_since_click: bool,
    /// The last key was a digit, typed after the game had ended.
    is_typing_on: bool,
    /// The last key was a Delete in the text field. One too many must not go on to clear the board.
    is_deleting_text: bool,
}

/// Keeps input waiting for this frame. Add it to [`Step::Hold`] with a run condition.
pub fn hold_input(mut queue: ResMut<Queue>) {
    queue.is_held = true;
}

/// A new view is drawn once before it takes input, so that there is something to hit.
pub fn show_new_view(mut queue: ResMut<Queue>, mut redraw: MessageWriter<RequestRedraw>) {
    (queue.is_held, queue.view_changed_since_click) = (true, true);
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
    for gesture in
        events.read().flat_map(|event| interpreter.interpret(event, &mut keyboard, viewport.scale, time.elapsed()))
    {
        // A held key repeats only as fast as it is taken.
        let is_held_key = matches!(gesture, Gesture::Press(Press { source: Source::Key(..), is_repeat: true, .. }));
        if !is_held_key || queue.waiting.is_empty() {
            queue.waiting.push_back(gesture);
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

fn release(
    mut queue: ResMut<Queue>,
    mut actions: ResMut<Actions>,
    (keys, keyboard, screen): (Res<KeysGoTo>, Res<Keyboard>, Res<State<Screen>>),
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *actions = Actions { pointer: actions.pointer, ..default() };
    if std::mem::take(&mut queue.is_held) {
        return;
    }
    let mut has_typed = false;
    while let Some(gesture) = queue.waiting.pop_front() {
        redraw.write(RequestRedraw);
        match gesture {
            Gesture::Moved(at) => actions.point_at(at),
            Gesture::Scrolled(points) => actions.for_egui.push(to_egui::scroll(points)),
            // More text can follow at once. Anything else waits until the field has taken what came before.
            Gesture::Press(press) if has_typed && press.text().is_some() && !press.ctrl => {
                actions
                    .for_egui
                    .extend(to_egui::typing(&press, &[], KeysGoTo::Field { is_empty: false }).unwrap_or_default());
            }
            _ if has_typed => return queue.waiting.push_front(gesture),
            Gesture::Press(press) if queue.was_meant_for_last_view(&press, &keyboard, **screen) => {}
            Gesture::Press(press) => {
                let bound = actions_for(&press, &keyboard);
                let typing = to_egui::typing(&press, &bound, *keys);
                let is_delete = matches!(press.source, Source::Key(Key::Delete, _));
                queue.is_deleting_text = is_delete && (typing.is_some() || queue.is_deleting_text);
                if typing.is_none() && !queue.is_deleting_text {
                    return actions.press(&press, bound, *keys);
                }
                actions.for_egui.extend(typing.into_iter().flatten());
                has_typed = true;
            }
            Gesture::Release(button) => {
                return actions.release(actions_for(&Press::of(Source::Mouse(button)), &keyboard));
            }
            Gesture::Dropped(path) => return commands.trigger(Launch::fresh(Plan::Sail(ChartChoice::File(path)))),
        }
    }
}

impl Queue {
    /// The second half of a double click, after the first has closed the view. Or the Enter of a target that was typed
    /// as the game ended, which would start another before the result was seen.
    fn was_meant_for_last_view(&mut self, press: &Press, keyboard: &Keyboard, screen: Screen) -> bool {
        if let Source::Mouse(_) = press.source {
            self.view_changed_since_click &= press.is_repeat;
            return self.view_changed_since_click;
        }
        let is_digit = press.text().is_some_and(|text| text.chars().all(|c| c.is_ascii_digit()));
        std::mem::replace(&mut self.is_typing_on, is_digit && screen == Screen::GameOver)
            && actions_for(press, keyboard).contains(&Action::Confirm)
    }
}

impl Actions {
    fn point_at(&mut self, at: Option<egui::Pos2>) {
        (self.pointer, self.used_pointer) = (at, true);
        self.for_egui.push(at.map_or(egui::Event::PointerGone, egui::Event::PointerMoved));
    }

    fn press(&mut self, press: &Press, bound: Vec<Action>, keys: KeysGoTo) {
        for &action in &bound {
            match (action, keys) {
                (Action::Point, _) => self.for_egui.extend(self.pointer.map(|at| to_egui::click(at, true))),
                (_, KeysGoTo::Buttons) => self.for_egui.extend(to_egui::navigation(action, press)),
                _ => {}
            }
        }
        self.used_pointer |= !matches!(press.source, Source::Key(..));
        (self.pressed, self.is_repeat) = (bound, press.is_repeat);
    }

    fn release(&mut self, bound: Vec<Action>) {
        if bound.contains(&Action::Point) {
            self.for_egui.push(to_egui::click(self.pointer.unwrap_or(egui::pos2(-1.0, -1.0)), false));
        }
        (self.released, self.used_pointer) = (bound, true);
    }
}
