//! The gamepad backend for browsers, which is told of gamepads by `web/site/pads.js`.

use super::{DriverEvent, GamepadChange, GamepadId};
use bevy::input::gamepad::GamepadConnection;
use bevy::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./pads.js")]
extern "C" {
    /// Calls `on_connection` when a gamepad is plugged in or unplugged, and `on_input` when one of its inputs changes.
    fn listen(on_connection: JsValue, on_input: JsValue);
}

/// The axes of the browser's standard mapping, in its order.
const AXES: [GamepadAxis; 4] = [
    GamepadAxis::LeftStickX,
    GamepadAxis::LeftStickY,
    GamepadAxis::RightStickX,
    GamepadAxis::RightStickY,
];

/// The buttons of the browser's standard mapping, in its order.
const BUTTONS: [GamepadButton; 16] = [
    GamepadButton::South,
    GamepadButton::East,
    GamepadButton::West,
    GamepadButton::North,
    GamepadButton::LeftTrigger,
    GamepadButton::RightTrigger,
    GamepadButton::LeftTrigger2,
    GamepadButton::RightTrigger2,
    GamepadButton::Select,
    GamepadButton::Start,
    GamepadButton::LeftThumb,
    GamepadButton::RightThumb,
    GamepadButton::DPadUp,
    GamepadButton::DPadDown,
    GamepadButton::DPadLeft,
    GamepadButton::DPadRight,
];

/// Has the page call `report` for every gamepad event from here on.
pub fn start(report: impl FnMut(DriverEvent) + 'static) {
    // Two callbacks share the one function.
    let report_connection = Rc::new(RefCell::new(report));
    let report_input = Rc::clone(&report_connection);

    let on_connection = move |gamepad: GamepadId, name: Option<String>, vendor_id: Option<u16>| {
        // The page gives no name for a gamepad that has been unplugged.
        let connection = match name {
            Some(name) => GamepadConnection::Connected {
                name,
                vendor_id,
                product_id: None,
            },
            None => GamepadConnection::Disconnected,
        };
        let change = GamepadChange::Connection(connection);
        report_connection.borrow_mut()(DriverEvent { gamepad, change });
    };
    let on_input = move |gamepad: GamepadId, index: usize, value: f32| {
        if let Some(change) = input_change(index, value) {
            report_input.borrow_mut()(DriverEvent { gamepad, change });
        }
    };

    listen(
        Closure::<dyn Fn(GamepadId, Option<String>, Option<u16>)>::new(on_connection).into_js_value(),
        Closure::<dyn Fn(GamepadId, usize, f32)>::new(on_input).into_js_value(),
    );
}

/// Converts the new value of the input at `index`, which counts the [`AXES`] first and then the [`BUTTONS`]. `None` if
/// it is past both.
fn input_change(index: usize, value: f32) -> Option<GamepadChange> {
    if let Some(&axis) = AXES.get(index) {
        // A browser's y runs down, and Bevy's runs up.
        let is_vertical = matches!(axis, GamepadAxis::LeftStickY | GamepadAxis::RightStickY);
        let value = if is_vertical { -value } else { value };
        return Some(GamepadChange::Input(axis.into(), value));
    }

    let button = *BUTTONS.get(index - AXES.len())?;
    Some(GamepadChange::Input(button.into(), value))
}
