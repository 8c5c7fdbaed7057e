//! The queue that holds the input of every device in the order in which it happened, and the systems that fill it.
//!
//! A key can change what the next key means, and a fast typist puts both into one frame. So events wait here, and
//! `dispatch.rs` takes only a few in each frame. None is lost, doubled or given to the wrong screen.

use super::InputDevice;
use super::event::InputEvent;
use super::gamepad::GamepadTracker;
use super::keyboard_layout::KeyboardLayout;
use super::translator::WindowEventTranslator;
use crate::window::app::viewport::UiViewport;
use bevy::input::gamepad::RawGamepadEvent;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};
use bevy::winit::RawWinitWindowEvent;
use std::collections::VecDeque;
use std::time::Duration;

/// Adds the queue, and the resources and messages that the systems of this file use.
pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputQueue>()
        .init_resource::<WindowEventTranslator>()
        .init_resource::<KeyboardLayout>()
        .init_resource::<GamepadTracker>();
    app.add_message::<RawWinitWindowEvent>()
        .add_message::<RawGamepadEvent>();
}

/// The input events that have not been dispatched yet, oldest first.
#[derive(Resource, Default)]
pub struct InputQueue {
    pending: VecDeque<QueuedEvent>,
    /// The device of the newest event. The [`InputDevice`] resource follows when that event is dispatched.
    last_device: InputDevice,
}

/// An event in the queue.
pub struct QueuedEvent {
    pub event: InputEvent,
    /// When it was queued, on the clock of `Time<Real>`.
    pub time: Duration,
}

impl InputQueue {
    /// Adds an event at the back, unless it is redundant.
    pub(super) fn push(&mut self, event: InputEvent, time: Duration) {
        if self.is_redundant(&event) {
            return;
        }
        if let InputEvent::DeviceChanged(device) = event {
            self.last_device = device;
        }
        self.pending.push_back(QueuedEvent { event, time });
    }

    pub(super) fn push_all(&mut self, events: impl IntoIterator<Item = InputEvent>, time: Duration) {
        for event in events {
            self.push(event, time);
        }
    }

    /// Takes the oldest event.
    pub(super) fn pop(&mut self) -> Option<QueuedEvent> {
        self.pending.pop_front()
    }

    /// Undoes [`Self::pop`], for an event that must wait until the next frame.
    pub(super) fn put_back(&mut self, queued: QueuedEvent) {
        self.pending.push_front(queued);
    }

    fn is_redundant(&self, event: &InputEvent) -> bool {
        match event {
            InputEvent::DeviceChanged(device) => *device == self.last_device,
            // A held key repeats only as fast as its presses are dispatched, so that repeats do not pile up.
            InputEvent::Press(press) => press.is_repeat && !press.is_from_pointer() && !self.pending.is_empty(),
            _ => false,
        }
    }
}

/// Translates this frame's keyboard, mouse and touch events, and queues the result.
pub(super) fn enqueue_window_events(
    mut window_events: MessageReader<WindowEvent>,
    mut queue: ResMut<InputQueue>,
    mut translator: ResMut<WindowEventTranslator>,
    mut layout: ResMut<KeyboardLayout>,
    viewport: Res<UiViewport>,
    time: Res<Time<Real>>,
) {
    let now = time.elapsed();
    let mut window_events = window_events.read().peekable();
    while let Some(window_event) = window_events.next() {
        // X11 moves the mouse's cursor along with a finger. That must not count as a use of the mouse.
        let is_cursor_move = matches!(window_event, WindowEvent::CursorMoved(_));
        let is_touch_next = matches!(window_events.peek(), Some(WindowEvent::TouchInput(_)));
        if is_cursor_move && is_touch_next {
            continue;
        }

        let events = translator.translate(window_event, &mut layout, &viewport, now);
        queue.push_all(events, now);
    }
}

/// Translates this frame's gamepad events and queues the result, and then any repeat that is due.
///
/// A gamepad sends its input to every program at once, so presses count only while this window has the focus.
pub(super) fn enqueue_gamepad_events(
    mut gamepad_events: MessageReader<RawGamepadEvent>,
    mut queue: ResMut<InputQueue>,
    mut gamepads: ResMut<GamepadTracker>,
    translator: Res<WindowEventTranslator>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let now = time.elapsed();
    for gamepad_event in gamepad_events.read() {
        let events = gamepads.translate(gamepad_event, now);
        let should_queue = match gamepad_event {
            // Unplugging the last gamepad switches to the keyboard, but only for a player who was using a gamepad.
            RawGamepadEvent::Connection(_) => queue.last_device.is_gamepad(),
            RawGamepadEvent::Button(_) | RawGamepadEvent::Axis(_) => translator.has_focus(),
        };
        if should_queue {
            queue.push_all(events, now);
        }
    }

    if !translator.has_focus() {
        gamepads.release_all();
    } else if gamepads.is_repeating() {
        if let Some(repeat) = gamepads.take_due_repeat(now) {
            queue.push(repeat, now);
        }
        // A held direction sends no events, so nothing else would wake the window for the next repeat.
        redraw.write(RequestRedraw);
    }
}

/// Passes on to the translator what the system says of Ctrl, Alt and Cmd, after this frame's keys have been translated.
pub(super) fn sync_modifiers(
    mut winit_events: MessageReader<RawWinitWindowEvent>,
    mut translator: ResMut<WindowEventTranslator>,
) {
    for winit_event in winit_events.read() {
        if let winit::event::WindowEvent::ModifiersChanged(modifiers) = winit_event.event {
            translator.sync_system_modifiers(modifiers.state());
        }
    }
}
