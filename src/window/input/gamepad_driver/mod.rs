//! Reads the gamepads, and wakes the sleeping window when one is used.
//!
//! Bevy's own driver reads gamepads only during a frame, and this game draws no frames while nothing happens. So this
//! one listens outside the frame loop, and sends the same `RawGamepadEvent`s as Bevy's would.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod backend;

use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, GamepadInput, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

/// Starts listening to gamepads, and forwards their events to Bevy in each frame.
pub fn plugin(app: &mut App) {
    app.init_resource::<DriverEventQueue>()
        .add_systems(Startup, start_listening)
        .add_systems(PreUpdate, forward_driver_events);
}

/// A value nearer to 0 than this counts as 0. A stick at rest trembles and a worn one leans, and neither is a reason to
/// draw a frame.
const DEAD_ZONE: f32 = 0.35;

/// The backend's number for a gamepad.
type GamepadId = usize;

/// Something that the backend reports about one gamepad.
struct DriverEvent {
    gamepad: GamepadId,
    change: GamepadChange,
}

/// What has changed about a gamepad.
enum GamepadChange {
    /// It has been plugged in or unplugged.
    Connection(GamepadConnection),
    /// A button or an axis has this new value.
    Input(GamepadInput, f32),
}

/// The events that wait for the next frame. Every clone shares the same state, and the listener holds one.
#[derive(Resource, Clone, Default)]
struct DriverEventQueue {
    events: Arc<Mutex<Vec<DriverEvent>>>,
    /// Whether the window has the focus. A gamepad that is playing some other game must not keep this one drawing.
    has_focus: Arc<AtomicBool>,
}

impl DriverEventQueue {
    fn push(&self, event: DriverEvent) {
        if let Ok(mut events) = self.events.lock() {
            events.push(event);
        }
    }

    fn take_all(&self) -> Vec<DriverEvent> {
        match self.events.lock() {
            Ok(mut events) => std::mem::take(&mut *events),
            Err(_) => Vec::new(),
        }
    }
}

/// At startup, has the backend queue each event that matters, and wake the window for it.
fn start_listening(queue: Res<DriverEventQueue>, event_loop: Res<EventLoopProxyWrapper>) {
    let queue = queue.clone();
    let event_loop = event_loop.clone();
    let mut filters = HashMap::<GamepadId, StickFilter>::new();

    backend::start(move |mut event: DriverEvent| {
        match &mut event.change {
            GamepadChange::Connection(_) => {
                filters.remove(&event.gamepad);
            }
            GamepadChange::Input(input, value) => {
                let filter = filters.entry(event.gamepad).or_default();
                let Some(filtered_value) = filter.apply(*input, *value) else {
                    return;
                };
                if !queue.has_focus.load(Ordering::Relaxed) {
                    return;
                }
                *value = filtered_value;
            }
        }

        queue.push(event);
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    });
}

/// Applies the dead zone to one gamepad's sticks and buttons, and drops a value that is the same as the last.
#[derive(Default)]
struct StickFilter {
    last_values: HashMap<GamepadInput, f32>,
}

impl StickFilter {
    /// Records a new value, and returns the value to pass on. `None` if it is no change.
    fn apply(&mut self, input: GamepadInput, raw_value: f32) -> Option<f32> {
        let value = if raw_value.abs() < DEAD_ZONE { 0.0 } else { raw_value };
        let last_value = self.last_values.insert(input, value).unwrap_or(0.0);
        if value == last_value { None } else { Some(value) }
    }
}

/// In each frame, tells the listener whether the window has the focus, and sends the queued events as Bevy's messages.
fn forward_driver_events(
    mut commands: Commands,
    queue: Res<DriverEventQueue>,
    mut focus_changes: MessageReader<WindowFocused>,
    mut raw_events: MessageWriter<RawGamepadEvent>,
    mut gamepad_entities: Local<HashMap<GamepadId, Entity>>,
) {
    for change in focus_changes.read() {
        queue.has_focus.store(change.focused, Ordering::Relaxed);
    }

    for event in queue.take_all() {
        // Bevy names a gamepad by an entity.
        let entity = *gamepad_entities
            .entry(event.gamepad)
            .or_insert_with(|| commands.spawn_empty().id());
        raw_events.write(to_raw_event(entity, event.change));
    }
}

fn to_raw_event(gamepad: Entity, change: GamepadChange) -> RawGamepadEvent {
    match change {
        GamepadChange::Connection(connection) => GamepadConnectionEvent::new(gamepad, connection).into(),
        GamepadChange::Input(GamepadInput::Axis(axis), value) => {
            RawGamepadAxisChangedEvent::new(gamepad, axis, value).into()
        }
        GamepadChange::Input(GamepadInput::Button(button), value) => {
            RawGamepadButtonChangedEvent::new(gamepad, button, value).into()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_filter_drops_trembling_and_passes_on_a_push_and_its_release() {
        let mut filter = StickFilter::default();
        let raw_values = [0.02, -0.1, 0.3, 0.9, 0.9, 0.2, 0.25, -0.04];
        let passed_on: Vec<f32> = raw_values
            .into_iter()
            .filter_map(|value| filter.apply(GamepadAxis::LeftStickX.into(), value))
            .collect();
        assert_eq!(passed_on, [0.9, 0.0]);
    }
}
