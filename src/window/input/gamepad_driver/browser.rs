//! A browser's gamepads, through `web/site/pads.js`.

use super::DriverEvent;
use bevy::input::gamepad::{GamepadConnection, GamepadInput};
use bevy::prelude::GamepadAxis::*;
use bevy::prelude::GamepadButton::*;
use bevy::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./pads.js")]
extern "C" {
    fn listen(on_connection: JsValue, on_input: JsValue);
}

/// The standard mapping: its four axes, and then its buttons.
const AXES: [GamepadAxis; 4] = [LeftStickX, LeftStickY, RightStickX, RightStickY];
const BUTTONS: [GamepadButton; 16] = [
    South,
    East,
    West,
    North,
    LeftTrigger,
    RightTrigger,
    LeftTrigger2,
    RightTrigger2,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    DPadUp,
    DPadDown,
    DPadLeft,
    DPadRight,
];

pub fn start(tell: impl FnMut(usize, DriverEvent) + 'static) {
    let for_connections = Rc::new(RefCell::new(tell));
    let for_inputs = for_connections.clone();
    let on_connection = move |pad, name: Option<String>, vendor_id| {
        let connected = |name| GamepadConnection::Connected {
            name,
            vendor_id,
            product_id: None,
        };
        for_connections.borrow_mut()(
            pad,
            DriverEvent::Connection(name.map_or(GamepadConnection::Disconnected, connected)),
        );
    };
    let on_input = move |pad, place, value| {
        input_of(place, value)
            .into_iter()
            .for_each(|(input, value)| for_inputs.borrow_mut()(pad, DriverEvent::Input(input, value)));
    };
    listen(
        Closure::<dyn Fn(usize, Option<String>, Option<u16>)>::new(on_connection).into_js_value(),
        Closure::<dyn Fn(usize, usize, f32)>::new(on_input).into_js_value(),
    );
}

fn input_of(place: usize, value: f32) -> Option<(GamepadInput, f32)> {
    match AXES.get(place) {
        // A browser counts downwards.
        Some(&axis @ (LeftStickY | RightStickY)) => Some((axis.into(), -value)),
        Some(&axis) => Some((axis.into(), value)),
        None => Some(((*BUTTONS.get(place - AXES.len())?).into(), value)),
    }
}
