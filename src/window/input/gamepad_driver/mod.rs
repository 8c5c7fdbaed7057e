//! Listens to gamepads, and wakes the window when one has something to say.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "desktop.rs")]
mod source;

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

pub fn plugin(app: &mut App) {
    app.init_resource::<DriverEventQueue>()
        .add_systems(Startup, start_listening)
        .add_systems(PreUpdate, forward_driver_events);
}

/// A stick at rest trembles, and a worn one leans. Less than this is no reason to draw a frame.
const DEAD_ZONE: f32 = 0.35;

#[derive(Resource, Clone, Default)]
struct DriverEventQueue {
    events: Arc<Mutex<Vec<(usize, DriverEvent)>>>,
    /// A pad that is playing some other game must not keep this one drawing.
    has_focus: Arc<AtomicBool>,
}

enum DriverEvent {
    Connection(GamepadConnection),
    Input(GamepadInput, f32),
}

fn start_listening(inbox: Res<DriverEventQueue>, proxy: Res<EventLoopProxyWrapper>) {
    let (inbox, proxy, mut tremors) = (inbox.clone(), proxy.clone(), HashMap::<usize, StickFilter>::new());
    source::start(move |pad, news| {
        let news = match news {
            DriverEvent::Input(input, value) => match tremors.entry(pad).or_default().filter(input, value) {
                Some(value) if inbox.has_focus.load(Ordering::Relaxed) => DriverEvent::Input(input, value),
                _ => return,
            },
            connection => {
                tremors.remove(&pad);
                connection
            }
        };
        _ = inbox.events.lock().map(|mut waiting| waiting.push((pad, news)));
        _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
}

/// The last value that was passed on for each of a pad's inputs.
#[derive(Default)]
struct StickFilter(HashMap<GamepadInput, f32>);

impl StickFilter {
    fn filter(&mut self, input: GamepadInput, value: f32) -> Option<f32> {
        let value = if value.abs() < DEAD_ZONE { 0.0 } else { value };
        (self.0.insert(input, value).unwrap_or(0.0) != value).then_some(value)
    }
}

fn forward_driver_events(
    mut commands: Commands,
    inbox: Res<DriverEventQueue>,
    mut focus: MessageReader<WindowFocused>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut entities: Local<HashMap<usize, Entity>>,
) {
    focus
        .read()
        .for_each(|change| inbox.has_focus.store(change.focused, Ordering::Relaxed));
    for (id, news) in inbox
        .events
        .lock()
        .map(|mut news| std::mem::take(&mut *news))
        .unwrap_or_default()
    {
        let pad = *entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        events.write(match news {
            DriverEvent::Connection(connection) => GamepadConnectionEvent::new(pad, connection).into(),
            DriverEvent::Input(GamepadInput::Axis(axis), value) => {
                RawGamepadAxisChangedEvent::new(pad, axis, value).into()
            }
            DriverEvent::Input(GamepadInput::Button(button), value) => {
                RawGamepadButtonChangedEvent::new(pad, button, value).into()
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_trembling_stick_says_nothing_and_a_pushed_one_is_heard_both_ways() {
        let mut tremor = StickFilter::default();
        let values = [0.02, -0.1, 0.3, 0.9, 0.9, 0.2, 0.25, -0.04];
        let heard: Vec<f32> = values
            .into_iter()
            .filter_map(|value| tremor.filter(GamepadAxis::LeftStickX.into(), value))
            .collect();
        assert_eq!(heard, [0.9, 0.0]);
    }
}
