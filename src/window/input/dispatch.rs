//! Takes one frame's worth of events from the queue, and turns them into [`Actions`].
//!
//! Moves of the pointer, scrolling and typed text are taken in any number. The first event that may change the screen,
//! such as a press or a release, is the last of its frame, so that the next event meets the screen that it led to.

use super::bindings::actions_for_press;
use super::double_tap::{ButtonsOnScreen, LastTap, TapDecision};
use super::event::{InputEvent, InputPress, PressSource};
use super::game_over_guard::GameOverGuard;
use super::keyboard_layout::KeyboardLayout;
use super::pointer_gesture::GesturePhase;
use super::queue::{InputQueue, QueuedEvent};
use super::{Actions, InputDevice, KeyboardTarget, to_egui};
use crate::window::app::launch::{Launch, is_launching};
use crate::window::app::states::{ActiveDialog, FrameSet, Screen};
use bevy::ecs::system::SystemParam;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Pos2};
use std::time::Duration;

/// Adds the resources that [`dispatch_input`] uses, and blocks input while a screen changes or a game loads.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<DispatchState>().init_resource::<ButtonsOnScreen>();

    // Bevy sends this message when a state changes. `or_eager` reads both kinds in every frame, where `or` would leave
    // the second unread, to be seen a frame late.
    let has_view_changed =
        on_message::<StateTransitionEvent<Screen>>.or_eager(on_message::<StateTransitionEvent<ActiveDialog>>);
    app.add_systems(
        Update,
        (
            block_input_until_drawn.run_if(has_view_changed),
            block_input.run_if(is_launching),
        )
            .in_set(FrameSet::Prepare),
    );
}

/// What [`dispatch_input`] remembers from one frame to the next.
#[derive(Resource, Default)]
pub struct DispatchState {
    /// Whether a system has asked that no input be dispatched in this frame.
    is_blocked: bool,
    /// The last click or tap. `None` if a drag, or a press of anything but a pointer, has come since.
    last_tap: Option<LastTap>,
    game_over_guard: GameOverGuard,
    /// Whether the last keys were a run of Deletes that began in a text field. One Delete too many must not go on to
    /// clear the board.
    is_deleting_text: bool,
}

/// A system that keeps all input in the queue for this frame. Add it to [`FrameSet::Prepare`] with a run condition.
pub fn block_input(mut state: ResMut<DispatchState>) {
    state.is_blocked = true;
}

/// Like [`block_input`], for the frame in which a new view appears. The view is drawn once before it takes input, so
/// that there is something to hit.
pub fn block_input_until_drawn(mut state: ResMut<DispatchState>, mut redraw: MessageWriter<RequestRedraw>) {
    state.is_blocked = true;
    if let Some(tap) = &mut state.last_tap {
        tap.mark_view_changed();
    }
    redraw.write(RequestRedraw);
}

/// Replaces the last frame's [`Actions`] with this frame's. It runs in every frame, after the queue has been filled.
pub(super) fn dispatch_input(
    mut queue: ResMut<InputQueue>,
    mut dispatcher: Dispatcher,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    dispatcher.begin_frame();
    if dispatcher.state.is_blocked {
        dispatcher.state.is_blocked = false;
        return;
    }

    let mut frame = FrameProgress {
        pointer_at_start: dispatcher.actions.pointer,
        has_typed: false,
    };
    while let Some(queued) = queue.pop() {
        // Another frame is needed to show what this event did, and to take those that are left.
        redraw.write(RequestRedraw);

        if dispatcher.must_wait(&queued, &frame) {
            queue.put_back(queued);
            break;
        }
        match dispatcher.dispatch(queued, &frame) {
            DispatchOutcome::Continue => {}
            DispatchOutcome::Typed => frame.has_typed = true,
            DispatchOutcome::EndFrame => break,
        }
    }
}

/// What [`dispatch_input`] has to know about the current frame to decide whether an event fits into it.
struct FrameProgress {
    /// Where the pointer was before any of this frame's events.
    pointer_at_start: Option<Pos2>,
    /// Whether a key has gone to a text field in this frame.
    has_typed: bool,
}

/// What may follow, in the same frame, an event that has been dispatched.
enum DispatchOutcome {
    /// The event limits nothing: it moved the pointer, for example, or was ignored.
    Continue,
    /// The event was meant for a text field. More text may follow it, but no other press.
    Typed,
    /// The event may change the screen, so nothing may follow it.
    EndFrame,
}

/// The resources that dispatching an event reads and changes.
#[derive(SystemParam)]
pub(super) struct Dispatcher<'w, 's> {
    state: ResMut<'w, DispatchState>,
    actions: ResMut<'w, Actions>,
    device: ResMut<'w, InputDevice>,
    keyboard_target: Res<'w, KeyboardTarget>,
    layout: Res<'w, KeyboardLayout>,
    screen: Res<'w, State<Screen>>,
    buttons: Res<'w, ButtonsOnScreen>,
    time: Res<'w, Time<Real>>,
    commands: Commands<'w, 's>,
}

impl Dispatcher<'_, '_> {
    /// Clears the last frame's actions, and tells the guards against accidental presses what is on screen.
    fn begin_frame(&mut self) {
        self.actions.begin_frame();
        self.state
            .game_over_guard
            .begin_frame(*self.screen.get(), self.time.elapsed());
        if let Some(tap) = &mut self.state.last_tap {
            tap.begin_frame(&self.buttons);
        }
    }

    /// Whether this event must stay in the queue until the next frame.
    fn must_wait(&self, queued: &QueuedEvent, frame: &FrameProgress) -> bool {
        match &queued.event {
            InputEvent::DeviceChanged(_)
            | InputEvent::PointerMoved(_)
            | InputEvent::Scrolled(_)
            | InputEvent::Pinched(_) => false,
            InputEvent::Press(press) => self.must_press_wait(press, queued.time, frame),
            InputEvent::Release(_) => {
                // What is being dragged needs a frame to reach the place where it is dropped.
                let is_dragging = self.actions.gesture.is_some_and(|gesture| gesture.is_drag);
                frame.has_typed || (is_dragging && self.actions.used_pointer)
            }
            InputEvent::Ime(_) | InputEvent::Cancel | InputEvent::FileDropped(_) => frame.has_typed,
        }
    }

    fn must_press_wait(&self, press: &InputPress, time: Duration, frame: &FrameProgress) -> bool {
        // More text can follow text at once. Anything else waits until the field has taken what came before.
        if frame.has_typed {
            let is_text = press.typed_text().is_some() && !press.ctrl;
            return !is_text;
        }

        // egui would take the distance that the pointer has moved in this frame for a drag, and scroll by it.
        let has_pointer_moved = frame.pointer_at_start.is_some() && frame.pointer_at_start != self.actions.pointer;
        if press.is_from_pointer() && has_pointer_moved {
            return true;
        }

        self.tap_decision(press, time) == TapDecision::Wait
    }

    /// What to do with a press that may be an accidental repeat of the last click or tap.
    fn tap_decision(&self, press: &InputPress, time: Duration) -> TapDecision {
        if let Some(last_tap) = &self.state.last_tap
            && let Some(position) = self.actions.pointer
        {
            last_tap.decide(&press.source, position, time, &self.buttons)
        } else {
            TapDecision::Accept
        }
    }

    /// Applies one event that [`Self::must_wait`] has let through.
    fn dispatch(&mut self, queued: QueuedEvent, frame: &FrameProgress) -> DispatchOutcome {
        let QueuedEvent { event, time } = queued;
        match event {
            InputEvent::DeviceChanged(device) => {
                *self.device = device;
                self.actions.forget_pointer();
                DispatchOutcome::Continue
            }
            InputEvent::PointerMoved(position) => {
                self.actions.move_pointer(position, time);
                DispatchOutcome::Continue
            }
            InputEvent::Scrolled(delta) => {
                self.actions.scroll(delta);
                DispatchOutcome::Continue
            }
            InputEvent::Pinched(pinch) => {
                self.actions.add_pinch(pinch);
                DispatchOutcome::Continue
            }
            // The field has text in it by now, so even a key that an empty field leaves to the board is typed.
            InputEvent::Press(press) if frame.has_typed => {
                self.actions.egui_events.extend(to_egui::text_events(&press));
                DispatchOutcome::Typed
            }
            InputEvent::Press(press) => self.dispatch_press(&press, time),
            InputEvent::Release(source) => {
                self.dispatch_release(source, time);
                DispatchOutcome::EndFrame
            }
            InputEvent::Ime(ime_event) => {
                self.actions.egui_events.push(egui::Event::Ime(ime_event));
                DispatchOutcome::EndFrame
            }
            InputEvent::Cancel => {
                self.actions.cancel_gesture();
                DispatchOutcome::EndFrame
            }
            InputEvent::FileDropped(path) => {
                self.commands.trigger(Launch::DroppedChart(path));
                DispatchOutcome::EndFrame
            }
        }
    }

    /// Ignores a press that looks accidental. Gives any other to the text field if that wants it, or else to the game.
    fn dispatch_press(&mut self, press: &InputPress, time: Duration) -> DispatchOutcome {
        if self.tap_decision(press, time) == TapDecision::Ignore {
            return DispatchOutcome::Continue;
        }

        let bound_actions = actions_for_press(press, &self.layout);
        let is_left_over = self.state.game_over_guard.should_ignore(press, &bound_actions, time);
        self.state.game_over_guard.record_press(press, &bound_actions, time);
        if is_left_over {
            return DispatchOutcome::Continue;
        }

        if !press.is_from_pointer() {
            self.state.last_tap = None;
        }

        let is_delete = matches!(press.source, PressSource::Key(Key::Delete, _));
        if let Some(events) = to_egui::typing_events(press, &bound_actions, *self.keyboard_target) {
            self.state.is_deleting_text = is_delete;
            self.actions.egui_events.extend(events);
            return DispatchOutcome::Typed;
        }
        if is_delete && self.state.is_deleting_text {
            // The field has nothing left to delete, but this key was meant for it and not for the board.
            return DispatchOutcome::Typed;
        }

        self.state.is_deleting_text = false;
        self.actions.press(press, bound_actions, *self.keyboard_target, time);
        DispatchOutcome::EndFrame
    }

    /// Ends the gesture of the released button or finger, and remembers it if it was a click or a tap.
    fn dispatch_release(&mut self, source: PressSource, time: Duration) {
        let bound_actions = actions_for_press(&InputPress::new(source), &self.layout);
        self.actions.release(&bound_actions, time);

        if let Some(gesture) = self.actions.primary_gesture()
            && gesture.phase == GesturePhase::Released
        {
            self.state.last_tap = if gesture.is_drag {
                None
            } else {
                Some(LastTap::new(gesture.to, time, self.buttons.clone()))
            };
        }
    }
}
