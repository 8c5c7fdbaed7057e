//! The system's gamepads, listened to on a thread.

use super::DriverEvent;
use bevy::input::gamepad::{GamepadConnection, GamepadInput};
use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, GilrsBuilder};
use std::time::Duration;

pub fn start(tell: impl FnMut(usize, DriverEvent) + Send + 'static) {
    std::thread::spawn(move || listen(tell));
}

/// Returns only if the system offers no way to read pads, and then the game is played without.
fn listen(mut tell: impl FnMut(usize, DriverEvent)) {
    // Rumble would have a thread of its own, which never rests.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };
    let connected = |pad: gilrs::Gamepad| {
        let (name, vendor_id, product_id) = (pad.name().into(), pad.vendor_id(), pad.product_id());
        DriverEvent::Connection(GamepadConnection::Connected {
            name,
            vendor_id,
            product_id,
        })
    };
    gilrs.gamepads().for_each(|(id, pad)| tell(id.into(), connected(pad)));
    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            // That is usually the end of a batch. Should it be an error that lasts, this must not spin.
            std::thread::sleep(Duration::from_millis(4));
            continue;
        };
        let news = match event {
            EventType::Connected => Some(connected(gilrs.gamepad(id))),
            EventType::Disconnected => Some(DriverEvent::Connection(GamepadConnection::Disconnected)),
            _ => input_of(event).map(|(input, value)| DriverEvent::Input(input, value)),
        };
        news.into_iter().for_each(|news| tell(id.into(), news));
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
        Button::LeftThumb => GamepadButton::LeftThumb,
        Button::RightThumb => GamepadButton::RightThumb,
        Button::DPadUp => GamepadButton::DPadUp,
        Button::DPadDown => GamepadButton::DPadDown,
        Button::DPadLeft => GamepadButton::DPadLeft,
        Button::DPadRight => GamepadButton::DPadRight,
        _ => return None,
    })
}
