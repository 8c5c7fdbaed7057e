//! Input in its true order, and a little at a time.
//!
//! A key can change what the next key means, and a fast typist puts both in one frame. So gestures wait in a queue, and a
//! frame takes them only up to the first that may do something. None is lost, doubled or given to the wrong screen.

use super::bindings::actions_for_press;
use super::double_tap::{ButtonsOnScreen, LastTap, TapDecision};
use super::event::{InputEvent, InputPress, PressSource};
use super::gamepad::GamepadTracker;
use super::keyboard_layout::KeyboardLayout;
use super::pointer_gesture::{GesturePhase, PointerGesture};
use super::translator::WindowEventTranslator;
use super::{Action, Actions, InputDevice, KeyboardTarget, to_egui};
use crate::window::app::launch::{Launch, is_launching};
use crate::window::app::states::{ActiveDialog, FrameSet, Screen};
use crate::window::app::viewport::UiViewport;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::egui::Pos2;
use std::collections::VecDeque;
use std::time::Duration;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<WindowEventTranslator>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<GamepadTracker>();
    app.init_resource::<ButtonsOnScreen>();
    app.add_message::<RawWinitWindowEvent>()
        .add_message::<RawGamepadEvent>();
    let has_new_view =
        on_message::<StateTransitionEvent<Screen>>.or_eager(on_message::<StateTransitionEvent<ActiveDialog>>);
    app.add_systems(
        Update,
        (
            block_input_until_drawn.run_if(has_new_view),
            block_input.run_if(is_launching),
        )
            .in_set(FrameSet::Prepare),
    );
    app.add_systems(
        Update,
        (
            enqueue_window_events,
            enqueue_gamepad_events,
            sync_modifiers,
            dispatch_input,
        )
            .chain()
            .in_set(FrameSet::ReadInput),
    );
}

/// For so long after a game ends, a pad that is still firing cannot skip the result.
const GAME_OVER_INPUT_DELAY: Duration = Duration::from_millis(900);

#[derive(Resource, Default)]
pub struct InputQueue {
    /// Each with the time at which it came.
    pending: VecDeque<(InputEvent, Duration)>,
    /// The device of the last gesture to join.
    last_device: InputDevice,
    is_blocked: bool,
    last_tap: Option<LastTap>,
    /// The last key was a digit, typed after the game had ended.
    typed_digit_after_game_over: bool,
    /// When the game on screen was first seen to be over.
    game_over_at: Option<Duration>,
    /// The last key was a Delete in the text field. One too many must not go on to clear the board.
    is_deleting_text: bool,
}

/// Keeps input waiting for this frame. Add it to [`FrameSet::Hold`] with a run condition.
pub fn block_input(mut queue: ResMut<InputQueue>) {
    queue.is_blocked = true;
}

/// A new view is drawn once before it takes input, so that there is something to hit.
pub fn block_input_until_drawn(mut queue: ResMut<InputQueue>, mut redraw: MessageWriter<RequestRedraw>) {
    queue.is_blocked = true;
    if let Some(tap) = &mut queue.last_tap {
        tap.mark_view_changed();
    }
    redraw.write(RequestRedraw);
}

fn enqueue_window_events(
    mut events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut interpreter: ResMut<WindowEventTranslator>,
    mut keyboard: ResMut<KeyboardLayout>,
    viewport: Res<UiViewport>,
    time: Res<Time<Real>>,
) {
    let mut events = events.read().peekable();
    while let Some(event) = events.next() {
        // X11 moves the mouse's cursor along with a finger.
        if !matches!(
            (event, events.peek()),
            (WindowEvent::CursorMoved(_), Some(WindowEvent::TouchInput(_)))
        ) {
            queue.push_all(
                interpreter.translate(event, &mut keyboard, &viewport, time.elapsed()),
                time.elapsed(),
            );
        }
    }
}

/// A pad speaks to every program at once, so only the one with the focus may listen.
fn enqueue_gamepad_events(
    mut events: MessageReader<RawGamepadEvent>,
    (mut queue, mut pads): (ResMut<InputQueue>, ResMut<GamepadTracker>),
    interpreter: Res<WindowEventTranslator>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for event in events.read() {
        let gestures = pads.translate(event, time.elapsed());
        let matters = match event {
            RawGamepadEvent::Connection(_) => queue.last_device.is_gamepad(),
            _ => interpreter.has_focus(),
        };
        if matters {
            queue.push_all(gestures, time.elapsed());
        }
    }
    if !interpreter.has_focus() {
        pads.release_all();
    } else if pads.is_repeating() {
        queue.push_all(pads.next_repeat(time.elapsed()), time.elapsed());
        redraw.write(RequestRedraw);
    }
}

fn sync_modifiers(mut events: MessageReader<RawWinitWindowEvent>, mut interpreter: ResMut<WindowEventTranslator>) {
    for raw in events.read() {
        if let winit::event::WindowEvent::ModifiersChanged(modifiers) = raw.event {
            let state = modifiers.state();
            interpreter.sync_system_modifiers(state.control_key() || state.alt_key() || state.super_key());
        }
    }
}

fn dispatch_input(
    mut queue: ResMut<InputQueue>,
    (mut actions, mut device): (ResMut<Actions>, ResMut<InputDevice>),
    (keys, keyboard, screen): (Res<KeyboardTarget>, Res<KeyboardLayout>, Res<State<Screen>>),
    buttons: Res<ButtonsOnScreen>,
    time: Res<Time<Real>>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    *actions = Actions {
        pointer: actions.pointer,
        gesture: actions.gesture.and_then(PointerGesture::carry_to_next_frame),
        ..default()
    };
    queue.game_over_at = (**screen == Screen::GameOver).then(|| queue.game_over_at.unwrap_or(time.elapsed()));
    if let Some(tap) = &mut queue.last_tap {
        tap.begin_frame(&buttons);
    }
    if std::mem::take(&mut queue.is_blocked) {
        return;
    }
    let (mut has_typed, pointer_before) = (false, actions.pointer);
    while let Some((gesture, when)) = queue.pending.pop_front() {
        redraw.write(RequestRedraw);
        let handling = queue.tap_decision(&gesture, actions.pointer, when, &buttons);
        match gesture {
            InputEvent::DeviceChanged(now_used) => {
                (*device, actions.pointer) = (now_used, None);
                actions.egui_events.push(bevy_egui::egui::Event::PointerGone);
            }
            InputEvent::PointerMoved(at) => actions.move_pointer(at, when),
            InputEvent::Scrolled(points) => actions.scroll(points),
            InputEvent::Pinched(pinch) => {
                actions.pinch = Some(actions.pinch.map_or(pinch, |earlier| earlier.followed_by(pinch)))
            }
            // More text can follow at once. Anything else waits until the field has taken what came before.
            InputEvent::Press(press) if has_typed && press.typed_text().is_some() && !press.ctrl => {
                actions.egui_events.extend(
                    to_egui::typing_events(&press, &[], KeyboardTarget::BoardWithField { is_empty: false })
                        .unwrap_or_default(),
                );
            }
            _ if has_typed => return queue.pending.push_front((gesture, when)),
            // What is dragged gets to where it is dropped first.
            InputEvent::Release(_) if actions.used_pointer && actions.gesture.is_some_and(|stroke| stroke.is_drag) => {
                return queue.pending.push_front((gesture, when));
            }
            // egui would take the way that the pointer has come in this frame for a drag, and scroll by it.
            InputEvent::Press(ref press)
                if press.is_from_pointer() && pointer_before.is_some_and(|at| Some(at) != actions.pointer) =>
            {
                return queue.pending.push_front((gesture, when));
            }
            InputEvent::Press(_) if handling == TapDecision::Wait => return queue.pending.push_front((gesture, when)),
            InputEvent::Press(_) if handling == TapDecision::Ignore => {}
            InputEvent::Press(press) if queue.filter_press_after_game_over(&press, &keyboard, when) => {}
            InputEvent::Press(press) => {
                if !press.is_from_pointer() {
                    queue.last_tap = None;
                }
                let bound = actions_for_press(&press, &keyboard);
                let typing = to_egui::typing_events(&press, &bound, *keys);
                let is_delete = matches!(press.source, PressSource::Key(Key::Delete, _));
                queue.is_deleting_text = is_delete && (typing.is_some() || queue.is_deleting_text);
                if typing.is_none() && !queue.is_deleting_text {
                    return actions.press(&press, bound, *keys, when);
                }
                actions.egui_events.extend(typing.into_iter().flatten());
                has_typed = true;
            }
            InputEvent::Release(source) => {
                actions.release(&actions_for_press(&InputPress::new(source), &keyboard), when);
                if let Some(stroke) = actions.primary_gesture()
                    && stroke.phase == GesturePhase::Released
                {
                    queue.last_tap = (!stroke.is_drag).then(|| LastTap::new(stroke.to, when, buttons.clone()));
                }
                return;
            }
            InputEvent::Ime(text) => return actions.egui_events.push(bevy_egui::egui::Event::Ime(text)),
            InputEvent::Cancel => return actions.cancel_gesture(),
            InputEvent::FileDropped(path) => return commands.trigger(Launch::DroppedChart(path)),
        }
    }
}

impl InputQueue {
    pub(super) fn push_all(&mut self, gestures: impl IntoIterator<Item = InputEvent>, now: Duration) {
        for gesture in gestures {
            let is_needless = match &gesture {
                InputEvent::DeviceChanged(device) => std::mem::replace(&mut self.last_device, *device) == *device,
                // A held key repeats only as fast as it is taken.
                InputEvent::Press(press) => press.is_repeat && !press.is_from_pointer() && !self.pending.is_empty(),
                _ => false,
            };
            self.pending.extend((!is_needless).then_some((gesture, now)));
        }
    }

    /// Only a click or a tap in the place of the last one is ever made to wait, or ignored.
    fn tap_decision(
        &self,
        gesture: &InputEvent,
        at: Option<Pos2>,
        when: Duration,
        buttons: &ButtonsOnScreen,
    ) -> TapDecision {
        let (InputEvent::Press(press), Some(at), Some(tap)) = (gesture, at, &self.last_tap) else {
            return TapDecision::Accept;
        };
        match press.source {
            PressSource::Finger => tap.decide(at, when, true, buttons),
            PressSource::Mouse(MouseButton::Left) => tap.decide(at, when, false, buttons),
            _ => TapDecision::Accept,
        }
    }

    /// The Enter of a target that was typed as the game ended, which would start another before the result was seen.
    fn filter_press_after_game_over(&mut self, press: &InputPress, keyboard: &KeyboardLayout, when: Duration) -> bool {
        if press.is_from_pointer() {
            return false;
        }
        let is_glancing = self
            .game_over_at
            .is_some_and(|ended| when < ended + GAME_OVER_INPUT_DELAY);
        if matches!(press.source, PressSource::Gamepad(_)) {
            let leads_on = actions_for_press(press, keyboard)
                .iter()
                .any(|action| matches!(action, Action::Confirm | Action::Review));
            return leads_on && is_glancing;
        }
        // Nor may the first letter of that target overwrite the clipboard.
        if is_glancing && actions_for_press(press, keyboard).contains(&Action::Share) {
            return true;
        }
        let is_digit = press
            .typed_text()
            .is_some_and(|text| text.chars().all(|c| c.is_ascii_digit()));
        std::mem::replace(
            &mut self.typed_digit_after_game_over,
            is_digit && self.game_over_at.is_some(),
        ) && actions_for_press(press, keyboard).contains(&Action::Confirm)
    }
}
