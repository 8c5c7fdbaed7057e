//! A gamepad's buttons and sticks become presses. A direction that is held repeats, as a key does.

use super::InputDevice;
use super::device::GamepadBrand;
use super::event::{InputEvent, InputPress, PressSource};
use bevy::input::gamepad::{GamepadConnection, RawGamepadEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A stick or a trigger is pressed past the first, and must come back to the second before it can be pressed again.
const PRESS_THRESHOLD: f32 = 0.6;
const RELEASE_THRESHOLD: f32 = 0.4;
const REPEAT_DELAY: Duration = Duration::from_millis(400);
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamepadControl {
    Button(GamepadButton),
    /// The cross, or the left stick.
    Direction(Heading),
    RightStick(Heading),
}

#[derive(Resource, Default)]
pub struct GamepadTracker(HashMap<Entity, GamepadState>);

#[derive(Default)]
struct GamepadState {
    brand: GamepadBrand,
    held_buttons: Vec<GamepadButton>,
    sticks: [StickState; 2],
    /// The direction that is held, and when it next repeats.
    repeating: Option<(GamepadControl, Duration)>,
}

#[derive(Default)]
struct StickState {
    /// With y running up.
    position: Vec2,
    direction: Option<Heading>,
}

impl GamepadTracker {
    pub fn translate(&mut self, event: &RawGamepadEvent, now: Duration) -> Vec<InputEvent> {
        let (pad, control) = match event {
            RawGamepadEvent::Connection(change) => {
                let GamepadConnection::Connected { vendor_id, .. } = change.connection else {
                    self.0.remove(&change.gamepad);
                    return self
                        .0
                        .is_empty()
                        .then_some(InputEvent::DeviceChanged(InputDevice::Keyboard))
                        .into_iter()
                        .collect();
                };
                self.0.insert(
                    change.gamepad,
                    GamepadState {
                        brand: GamepadBrand::from_usb_vendor(vendor_id),
                        ..default()
                    },
                );
                return Vec::new();
            }
            RawGamepadEvent::Button(change) => {
                let pad = self.0.entry(change.gamepad).or_default();
                let control = pad.on_button_changed(change.button, change.value);
                (pad, control)
            }
            RawGamepadEvent::Axis(change) => {
                let pad = self.0.entry(change.gamepad).or_default();
                let control = pad.on_axis_changed(change.axis, change.value);
                (pad, control)
            }
        };
        pad.repeating = match control {
            Some(direction @ (GamepadControl::Direction(_) | GamepadControl::RightStick(_))) => {
                Some((direction, now + REPEAT_DELAY))
            }
            _ => pad.repeating.filter(|&(direction, _)| pad.is_held(direction)),
        };
        let press = |control| {
            [
                InputEvent::DeviceChanged(InputDevice::Gamepad(pad.brand)),
                InputEvent::Press(InputPress::new(PressSource::Gamepad(control))),
            ]
        };
        control.into_iter().flat_map(press).collect()
    }

    pub fn is_repeating(&self) -> bool {
        self.0.values().any(|pad| pad.repeating.is_some())
    }

    pub fn next_repeat(&mut self, now: Duration) -> Option<InputEvent> {
        let (control, due) = self
            .0
            .values_mut()
            .flat_map(|pad| &mut pad.repeating)
            .find(|(_, due)| *due <= now)?;
        *due = now + REPEAT_INTERVAL;
        Some(InputEvent::Press(InputPress {
            is_repeat: true,
            ..InputPress::new(PressSource::Gamepad(*control))
        }))
    }

    pub fn release_all(&mut self) {
        self.0.values_mut().for_each(|pad| {
            *pad = GamepadState {
                brand: pad.brand,
                ..default()
            }
        });
    }
}

fn control_for_button(button: GamepadButton) -> GamepadControl {
    match button {
        GamepadButton::DPadUp => GamepadControl::Direction(Heading::North),
        GamepadButton::DPadDown => GamepadControl::Direction(Heading::South),
        GamepadButton::DPadLeft => GamepadControl::Direction(Heading::West),
        GamepadButton::DPadRight => GamepadControl::Direction(Heading::East),
        _ => GamepadControl::Button(button),
    }
}

impl GamepadState {
    fn on_button_changed(&mut self, button: GamepadButton, value: f32) -> Option<GamepadControl> {
        if value < RELEASE_THRESHOLD {
            self.held_buttons.retain(|&held| held != button);
        }
        let is_fresh = value > PRESS_THRESHOLD && !self.held_buttons.contains(&button);
        self.held_buttons.extend(is_fresh.then_some(button));
        is_fresh.then(|| control_for_button(self.brand.to_xbox_layout(button)))
    }

    fn on_axis_changed(&mut self, axis: GamepadAxis, value: f32) -> Option<GamepadControl> {
        let [left, right] = &mut self.sticks;
        match axis {
            GamepadAxis::LeftStickX => left.move_to(left.position.with_x(value)).map(GamepadControl::Direction),
            GamepadAxis::LeftStickY => left.move_to(left.position.with_y(value)).map(GamepadControl::Direction),
            GamepadAxis::RightStickX => right
                .move_to(right.position.with_x(value))
                .map(GamepadControl::RightStick),
            GamepadAxis::RightStickY => right
                .move_to(right.position.with_y(value))
                .map(GamepadControl::RightStick),
            _ => None,
        }
    }

    fn is_held(&self, control: GamepadControl) -> bool {
        let [left, right] = &self.sticks;
        left.direction.map(GamepadControl::Direction) == Some(control)
            || right.direction.map(GamepadControl::RightStick) == Some(control)
            || self
                .held_buttons
                .iter()
                .any(|&button| control_for_button(button) == control)
    }
}

impl StickState {
    /// Returns a heading that it has just begun to lean in. It keeps to that one while it can, so a push that is a
    /// little crooked is still one move.
    fn move_to(&mut self, place: Vec2) -> Option<Heading> {
        self.position = place;
        let towards = |heading: &Heading| place.dot(Vec2::new(heading.offset().0.into(), (-heading.offset().1).into()));
        if self
            .direction
            .is_some_and(|heading| towards(&heading) > RELEASE_THRESHOLD)
        {
            return None;
        }
        let strongest = Heading::ALL
            .into_iter()
            .max_by(|a, b| towards(a).total_cmp(&towards(b)));
        self.direction = strongest.filter(|heading| towards(heading) > PRESS_THRESHOLD);
        self.direction
    }
}
