//! Listens to gamepads on a thread, and wakes the window when one has something to say.

use bevy::{
    input::gamepad::{
        GamepadConnection, GamepadConnectionEvent, GamepadInput, RawGamepadAxisChangedEvent,
        RawGamepadButtonChangedEvent, RawGamepadEvent,
    },
    platform::collections::HashMap,
    prelude::*,
    window::WindowFocused,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use gilrs::{Axis, Button, EventType, GamepadId, GilrsBuilder};
use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Inbox>().add_systems(Startup, start_listening).add_systems(PreUpdate, pass_on);
}

/// A stick at rest trembles, and a worn one leans. Less than this is no reason to draw a frame.
const REST: f32 = 0.35;

#[derive(Resource, Clone, Default)]
struct Inbox {
    news: Arc<Mutex<Vec<(GamepadId, News)>>>,
    /// A pad that is playing some other game must not keep this one drawing.
    has_focus: Arc<AtomicBool>,
}

enum News {
    Connection(GamepadConnection),
    Input(GamepadInput, f32),
}

fn start_listening(inbox: Res<Inbox>, proxy: Res<EventLoopProxyWrapper>) {
    let (inbox, proxy) = (inbox.clone(), proxy.clone());
    std::thread::spawn(move || {
        listen(|pad, news| {
            if matches!(news, News::Connection(_)) || inbox.has_focus.load(Ordering::Relaxed) {
                _ = inbox.news.lock().map(|mut waiting| waiting.push((pad, news)));
                _ = proxy.send_event(WinitUserEvent::WakeUp);
            }
        });
    });
}

/// Returns only if the system offers no way to read pads, and then the game is played without.
fn listen(tell: impl Fn(GamepadId, News)) {
    // Rumble would have a thread of its own, which never rests.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else { return };
    let connected = |pad: gilrs::Gamepad| {
        let (name, vendor_id, product_id) = (pad.name().into(), pad.vendor_id(), pad.product_id());
        News::Connection(GamepadConnection::Connected { name, vendor_id, product_id })
    };
    gilrs.gamepads().for_each(|(id, pad)| tell(id, connected(pad)));
    let mut tremors = HashMap::<GamepadId, Tremor>::new();
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            // That is usually the end of a batch. Should it be an error that lasts, this must not spin.
            std::thread::sleep(Duration::from_millis(4));
            continue;
        };
        let news = match event {
            EventType::Connected => Some(connected(gilrs.gamepad(id))),
            EventType::Disconnected => {
                tremors.remove(&id);
                Some(News::Connection(GamepadConnection::Disconnected))
            }
            _ => input_of(event).and_then(|(input, value)| {
                Some(News::Input(input, tremors.entry(id).or_default().filter(input, value)?))
            }),
        };
        news.into_iter().for_each(|news| tell(id, news));
    }
}

/// The last value that was passed on for each of a pad's inputs.
#[derive(Default)]
struct Tremor(HashMap<GamepadInput, f32>);

impl Tremor {
    fn filter(&mut self, input: GamepadInput, value: f32) -> Option<f32> {
        let value = if value.abs() < REST { 0.0 } else { value };
        (self.0.insert(input, value).unwrap_or(0.0) != value).then_some(value)
    }
}

fn input_of(event: EventType) -> Option<(GamepadInput, f32)> {
    match event {
        EventType::ButtonChanged(button, value, _) => Some((button_of(button)?.into(), value)),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => Some((GamepadAxis::LeftStickX.into(), value)),
        EventType::AxisChanged(Axis::LeftStickY, value, _) => Some((GamepadAxis::LeftStickY.into(), value)),
        EventType::AxisChanged(Axis::RightStickX, value, _) => Some((GamepadAxis::RightStickX.into(), value)),
        EventType::AxisChanged(Axis::RightStickY, value, _) => Some((GamepadAxis::RightStickY.into(), value)),
        _ => None,
    }
}

fn button_of(button: Button) -> Option<GamepadButton> {
    Some(match button {
        Button::South => GamepadButton::South,
        Button::East => GamepadButton::East,
        Button::North => GamepadButton::North,
        Button::West => GamepadButton::West,
        Button::LeftTrigger => GamepadButton::LeftTrigger,
        Button::LeftTrigger2 => GamepadButton::LeftTrigger2,
        Button::RightTrigger => GamepadButton::RightTrigger,
        Button::RightTrigger2 => GamepadButton::RightTrigger2,
        Button::Select => GamepadButton::Select,
        Button::Start => GamepadButton::Start,
        Button::RightThumb => GamepadButton::RightThumb,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}

fn pass_on(
    mut commands: Commands,
    inbox: Res<Inbox>,
    mut focus: MessageReader<WindowFocused>,
    mut events: MessageWriter<RawGamepadEvent>,
    mut entities: Local<HashMap<GamepadId, Entity>>,
) {
    focus.read().for_each(|change| inbox.has_focus.store(change.focused, Ordering::Relaxed));
    for (id, news) in inbox.news.lock().map(|mut news| std::mem::take(&mut *news)).unwrap_or_default() {
        let pad = *entities.entry(id).or_insert_with(|| commands.spawn_empty().id());
        events.write(match news {
            News::Connection(connection) => GamepadConnectionEvent::new(pad, connection).into(),
            News::Input(GamepadInput::Axis(axis), value) => RawGamepadAxisChangedEvent::new(pad, axis, value).into(),
            News::Input(GamepadInput::Button(button), value) => {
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
        let mut tremor = Tremor::default();
        let values = [0.02, -0.1, 0.3, 0.9, 0.9, 0.2, 0.25, -0.04];
        let heard: Vec<f32> =
            values.into_iter().filter_map(|value| tremor.filter(GamepadAxis::LeftStickX.into(), value)).collect();
        assert_eq!(heard, [0.9, 0.0]);
    }
}
