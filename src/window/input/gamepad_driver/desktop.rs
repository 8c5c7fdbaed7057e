//! The gamepad backend for desktops, which waits for the gilrs library's events on a thread of its own.

use super::{DriverEvent, GamepadChange};
use bevy::input::gamepad::GamepadConnection;
use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, GilrsBuilder};
use std::time::Duration;

/// How long the thread sleeps when gilrs returns without an event.
const RETRY_DELAY: Duration = Duration::from_millis(4);

/// Starts a thread that calls `report` for every gamepad event from here on.
pub fn start(report: impl FnMut(DriverEvent) + Send + 'static) {
    std::thread::spawn(move || listen(report));
}

/// Reports the gamepads that are connected already, and then every event. It returns only if the system offers no way
/// to read gamepads, and then the game is played without them.
fn listen(mut report: impl FnMut(DriverEvent)) {
    // Force feedback would have a thread of its own, which never sleeps.
    let Ok(mut gilrs) = GilrsBuilder::new().with_force_feedback(false).build() else {
        return;
    };

    for (id, gamepad) in gilrs.gamepads() {
        report(DriverEvent {
            gamepad: id.into(),
            change: connection_of(gamepad),
        });
    }

    loop {
        let Some(gilrs::Event { id, event, .. }) = gilrs.next_event_blocking(None) else {
            // That is usually the end of a batch of events. Should it be an error that lasts, this must not spin.
            std::thread::sleep(RETRY_DELAY);
            continue;
        };
        let change = match event {
            EventType::Connected => Some(connection_of(gilrs.gamepad(id))),
            EventType::Disconnected => Some(GamepadChange::Connection(GamepadConnection::Disconnected)),
            _ => input_change(event),
        };
        if let Some(change) = change {
            report(DriverEvent {
                gamepad: id.into(),
                change,
            });
        }
    }
}

/// The report that a gamepad is connected.
fn connection_of(gamepad: gilrs::Gamepad) -> GamepadChange {
    GamepadChange::Connection(GamepadConnection::Connected {
        name: gamepad.name().into(),
        vendor_id: gamepad.vendor_id(),
        product_id: gamepad.product_id(),
    })
}

/// Converts the new value of a button or an axis. `None` for any other event, or an input that the game never uses.
fn input_change(event: EventType) -> Option<GamepadChange> {
    match event {
        EventType::ButtonChanged(button, value, _) => Some(GamepadChange::Input(to_bevy_button(button)?.into(), value)),
        EventType::AxisChanged(axis, value, _) => Some(GamepadChange::Input(to_bevy_axis(axis)?.into(), value)),
        _ => None,
    }
}

fn to_bevy_axis(axis: Axis) -> Option<GamepadAxis> {
    match axis {
        Axis::LeftStickX => Some(GamepadAxis::LeftStickX),
        Axis::LeftStickY => Some(GamepadAxis::LeftStickY),
        Axis::RightStickX => Some(GamepadAxis::RightStickX),
        Axis::RightStickY => Some(GamepadAxis::RightStickY),
        _ => None,
    }
}

fn to_bevy_button(button: Button) -> Option<GamepadButton> {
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
