//! A gamepad's buttons and sticks become presses. A direction that is held repeats, as a key does.

use super::Device;
use super::device::Brand;
use super::gesture::{Gesture, Press, Source};
use bevy::input::gamepad::{GamepadConnection, RawGamepadEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A stick or a trigger is pressed past the first, and must come back to the second before it can be pressed again.
const PRESSED: f32 = 0.6;
const RELEASED: f32 = 0.4;
const FIRST_REPEAT: Duration = Duration::from_millis(400);
const LATER_REPEATS: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Control {
    Button(GamepadButton),
    /// The cross, or the left stick.
    Lean(Heading),
    RightStick(Heading),
}

#[derive(Resource, Default)]
pub struct Pads(HashMap<Entity, Pad>);

#[derive(Default)]
struct Pad {
    brand: Brand,
    buttons: Vec<GamepadButton>,
    sticks: [Stick; 2],
    /// The direction that is held, and when it next repeats.
    repeating: Option<(Control, Duration)>,
}

#[derive(Default)]
struct Stick {
    /// With y running up.
    place: Vec2,
    leaning: Option<Heading>,
}

impl Pads {
    pub fn interpret(&mut self, event: &RawGamepadEvent, now: Duration) -> Vec<Gesture> {
        let (pad, control) = match event {
            RawGamepadEvent::Connection(change) => {
                let GamepadConnection::Connected { vendor_id, .. } = change.connection else {
                    self.0.remove(&change.gamepad);
                    return self.0.is_empty().then_some(Gesture::Using(Device::Keys)).into_iter().collect();
                };
                self.0.insert(change.gamepad, Pad { brand: Brand::of_usb_vendor(vendor_id), ..default() });
                return Vec::new();
            }
            RawGamepadEvent::Button(change) => {
                let pad = self.0.entry(change.gamepad).or_default();
                let control = pad.change_button(change.button, change.value);
                (pad, control)
            }
            RawGamepadEvent::Axis(change) => {
                let pad = self.0.entry(change.gamepad).or_default();
                let control = pad.change_axis(change.axis, change.value);
                (pad, control)
            }
        };
        pad.repeating = match control {
            Some(direction @ (Control::Lean(_) | Control::RightStick(_))) => Some((direction, now + FIRST_REPEAT)),
            _ => pad.repeating.filter(|&(direction, _)| pad.holds(direction)),
        };
        let press = |control| [Gesture::Using(Device::Pad(pad.brand)), Gesture::Press(Press::of(Source::Pad(control)))];
        control.into_iter().flat_map(press).collect()
    }

    pub fn is_repeating(&self) -> bool {
        self.0.values().any(|pad| pad.repeating.is_some())
    }

    pub fn repeat(&mut self, now: Duration) -> Option<Gesture> {
        let (control, due) = self.0.values_mut().flat_map(|pad| &mut pad.repeating).find(|(_, due)| *due <= now)?;
        *due = now + LATER_REPEATS;
        Some(Gesture::Press(Press { is_repeat: true, ..Press::of(Source::Pad(*control)) }))
    }

    pub fn let_go(&mut self) {
        self.0.values_mut().for_each(|pad| *pad = Pad { brand: pad.brand, ..default() });
    }
}

fn control_of(button: GamepadButton) -> Control {
    match button {
        GamepadButton::DPadUp => Control::Lean(Heading::North),
        GamepadButton::DPadDown => Control::Lean(Heading::South),
        GamepadButton::DPadLeft => Control::Lean(Heading::West),
        GamepadButton::DPadRight => Control::Lean(Heading::East),
        _ => Control::Button(button),
    }
}

impl Pad {
    fn change_button(&mut self, button: GamepadButton, value: f32) -> Option<Control> {
        if value < RELEASED {
            self.buttons.retain(|&held| held != button);
        }
        let is_fresh = value > PRESSED && !self.buttons.contains(&button);
        self.buttons.extend(is_fresh.then_some(button));
        is_fresh.then(|| control_of(self.brand.meaning(button)))
    }

    fn change_axis(&mut self, axis: GamepadAxis, value: f32) -> Option<Control> {
        let [left, right] = &mut self.sticks;
        match axis {
            GamepadAxis::LeftStickX => left.move_to(left.place.with_x(value)).map(Control::Lean),
            GamepadAxis::LeftStickY => left.move_to(left.place.with_y(value)).map(Control::Lean),
            GamepadAxis::RightStickX => right.move_to(right.place.with_x(value)).map(Control::RightStick),
            GamepadAxis::RightStickY => right.move_to(right.place.with_y(value)).map(Control::RightStick),
            _ => None,
        }
    }

    fn holds(&self, control: Control) -> bool {
        let [left, right] = &self.sticks;
        left.leaning.map(Control::Lean) == Some(control)
            || right.leaning.map(Control::RightStick) == Some(control)
            || self.buttons.iter().any(|&button| control_of(button) == control)
    }
}

impl Stick {
    /// Returns a heading that it has just begun to lean in. It keeps to that one while it can, so a push that is a
    /// little crooked is still one move.
    fn move_to(&mut self, place: Vec2) -> Option<Heading> {
        self.place = place;
        let towards = |heading: &Heading| place.dot(Vec2::new(heading.offset().0.into(), (-heading.offset().1).into()));
        if self.leaning.is_some_and(|heading| towards(&heading) > RELEASED) {
            return None;
        }
        let strongest = Heading::ALL.into_iter().max_by(|a, b| towards(a).total_cmp(&towards(b)));
        self.leaning = strongest.filter(|heading| towards(heading) > PRESSED);
        self.leaning
    }
}
