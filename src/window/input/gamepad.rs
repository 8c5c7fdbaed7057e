//! Translates a gamepad's buttons and sticks into presses. A direction that is held repeats, as a key does.

use super::InputDevice;
use super::device::GamepadBrand;
use super::event::{GamepadControl, InputEvent, InputPress, PressSource};
use bevy::input::gamepad::{GamepadConnection, GamepadConnectionEvent, RawGamepadEvent};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A stick or a trigger is pressed when it goes past this fraction of its travel.
const PRESS_THRESHOLD: f32 = 0.6;
/// A stick or a trigger must come back to this fraction of its travel before it can be pressed again.
const RELEASE_THRESHOLD: f32 = 0.4;
/// How long a direction is held before it first repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(400);
/// The time between later repeats.
const REPEAT_INTERVAL: Duration = Duration::from_millis(110);

/// The state of every connected gamepad.
#[derive(Resource, Default)]
pub struct GamepadTracker {
    gamepads: HashMap<Entity, GamepadState>,
}

impl GamepadTracker {
    /// Returns the input events that one gamepad event stands for, which may be none.
    pub fn translate(&mut self, event: &RawGamepadEvent, now: Duration) -> Vec<InputEvent> {
        match event {
            RawGamepadEvent::Connection(change) => self.on_connection_changed(change),
            RawGamepadEvent::Button(change) => {
                let gamepad = self.gamepads.entry(change.gamepad).or_default();
                let pressed = gamepad.on_button_changed(change.button, change.value);
                gamepad.update_repeat(pressed, now);
                gamepad.press_events(pressed)
            }
            RawGamepadEvent::Axis(change) => {
                let gamepad = self.gamepads.entry(change.gamepad).or_default();
                let pressed = gamepad.on_axis_changed(change.axis, change.value);
                gamepad.update_repeat(pressed, now);
                gamepad.press_events(pressed)
            }
        }
    }

    /// Adds or removes a gamepad. When the last one is unplugged, this returns a change to the keyboard.
    fn on_connection_changed(&mut self, change: &GamepadConnectionEvent) -> Vec<InputEvent> {
        if let GamepadConnection::Connected { vendor_id, .. } = change.connection {
            let brand = GamepadBrand::from_usb_vendor(vendor_id);
            self.gamepads.insert(change.gamepad, GamepadState::at_rest(brand));
            return Vec::new();
        }

        self.gamepads.remove(&change.gamepad);
        if self.gamepads.is_empty() {
            vec![InputEvent::DeviceChanged(InputDevice::KeyboardAndMouse)]
        } else {
            Vec::new()
        }
    }

    /// Whether a direction is being held on any gamepad.
    pub fn is_repeating(&self) -> bool {
        self.gamepads.values().any(|gamepad| gamepad.repeat.is_some())
    }

    /// Returns one repeated press if any is due, and schedules the repeat after it.
    pub fn take_due_repeat(&mut self, now: Duration) -> Option<InputEvent> {
        for gamepad in self.gamepads.values_mut() {
            if let Some(repeat) = &mut gamepad.repeat
                && repeat.due_at <= now
            {
                repeat.due_at = now + REPEAT_INTERVAL;
                return Some(InputEvent::Press(InputPress {
                    is_repeat: true,
                    ..InputPress::new(PressSource::Gamepad(repeat.control))
                }));
            }
        }
        None
    }

    /// Forgets every button and stick that is held.
    pub fn release_all(&mut self) {
        for gamepad in self.gamepads.values_mut() {
            *gamepad = GamepadState::at_rest(gamepad.brand);
        }
    }
}

/// The state of one gamepad.
#[derive(Default)]
struct GamepadState {
    brand: GamepadBrand,
    /// As the gamepad names them, before [`GamepadBrand::to_xbox_layout`].
    held_buttons: Vec<GamepadButton>,
    left_stick: StickState,
    right_stick: StickState,
    /// The direction that was pressed last, for as long as it is held.
    repeat: Option<RepeatingDirection>,
}

/// A direction that is being held, and the time of its next repeat.
struct RepeatingDirection {
    control: GamepadControl,
    due_at: Duration,
}

impl GamepadState {
    fn at_rest(brand: GamepadBrand) -> Self {
        Self { brand, ..default() }
    }

    /// Records a button's new value, from 0 to 1. Returns the control that this has pressed, if any.
    fn on_button_changed(&mut self, button: GamepadButton, value: f32) -> Option<GamepadControl> {
        if value < RELEASE_THRESHOLD {
            self.held_buttons.retain(|&held| held != button);
        }

        let is_new_press = value > PRESS_THRESHOLD && !self.held_buttons.contains(&button);
        if !is_new_press {
            return None;
        }
        self.held_buttons.push(button);
        Some(control_for_button(self.brand.to_xbox_layout(button)))
    }

    /// Records an axis's new value, from -1 to 1. Returns the control that this has pressed, if any.
    fn on_axis_changed(&mut self, axis: GamepadAxis, value: f32) -> Option<GamepadControl> {
        match axis {
            GamepadAxis::LeftStickX => self.left_stick.set_x(value).map(GamepadControl::Direction),
            GamepadAxis::LeftStickY => self.left_stick.set_y(value).map(GamepadControl::Direction),
            GamepadAxis::RightStickX => self.right_stick.set_x(value).map(GamepadControl::RightStick),
            GamepadAxis::RightStickY => self.right_stick.set_y(value).map(GamepadControl::RightStick),
            _ => None,
        }
    }

    /// Starts to repeat a direction that has just been pressed, or stops repeating one that has been let go.
    fn update_repeat(&mut self, pressed: Option<GamepadControl>, now: Duration) {
        if let Some(control) = pressed
            && matches!(control, GamepadControl::Direction(_) | GamepadControl::RightStick(_))
        {
            self.repeat = Some(RepeatingDirection {
                control,
                due_at: now + REPEAT_DELAY,
            });
        } else if let Some(repeat) = &self.repeat
            && !self.is_held(repeat.control)
        {
            self.repeat = None;
        }
    }

    /// The events that report a press on this gamepad, or none if nothing was pressed.
    fn press_events(&self, pressed: Option<GamepadControl>) -> Vec<InputEvent> {
        let Some(control) = pressed else {
            return Vec::new();
        };
        vec![
            InputEvent::DeviceChanged(InputDevice::Gamepad(self.brand)),
            InputEvent::Press(InputPress::new(PressSource::Gamepad(control))),
        ]
    }

    fn is_held(&self, control: GamepadControl) -> bool {
        let is_held_by_stick = match control {
            GamepadControl::Direction(heading) => self.left_stick.direction == Some(heading),
            GamepadControl::RightStick(heading) => self.right_stick.direction == Some(heading),
            GamepadControl::Button(_) => false,
        };
        let is_held_by_button = self
            .held_buttons
            .iter()
            .any(|&button| control_for_button(button) == control);
        is_held_by_stick || is_held_by_button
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

/// The state of one stick.
#[derive(Default)]
struct StickState {
    /// From -1 to 1 on each axis, with y running up.
    position: Vec2,
    /// The direction in which it counts as pressed, if any.
    direction: Option<Heading>,
}

impl StickState {
    /// Moves the stick sideways. Returns the direction that this has pressed, if any.
    fn set_x(&mut self, x: f32) -> Option<Heading> {
        self.position.x = x;
        self.update_direction()
    }

    /// Moves the stick up or down. Returns the direction that this has pressed, if any.
    fn set_y(&mut self, y: f32) -> Option<Heading> {
        self.position.y = y;
        self.update_direction()
    }

    /// Brings `direction` up to date with `position`, and returns it if it is a new press.
    fn update_direction(&mut self) -> Option<Heading> {
        // The stick keeps to its direction while it can, so a push that is a little crooked is still one move.
        if let Some(heading) = self.direction
            && self.tilt_towards(heading) > RELEASE_THRESHOLD
        {
            return None;
        }

        let strongest = Heading::ALL
            .into_iter()
            .max_by(|&one, &other| self.tilt_towards(one).total_cmp(&self.tilt_towards(other)));
        self.direction = strongest.filter(|&heading| self.tilt_towards(heading) > PRESS_THRESHOLD);
        self.direction
    }

    /// How far the stick is pushed in one direction, from -1 to 1.
    fn tilt_towards(&self, heading: Heading) -> f32 {
        let unit_vector = match heading {
            Heading::North => Vec2::Y,
            Heading::South => Vec2::NEG_Y,
            Heading::East => Vec2::X,
            Heading::West => Vec2::NEG_X,
        };
        self.position.dot(unit_vector)
    }
}
