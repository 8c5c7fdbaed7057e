//! [`InputEvent`], the form that the input of every device has while it is in the queue.

use super::InputDevice;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use dead_reckoning::rules::grid::Heading;
use std::path::PathBuf;

/// One thing that the player did, with any device. Positions and distances are in points.
pub enum InputEvent {
    /// The events that follow come from this device.
    DeviceChanged(InputDevice),
    Press(InputPress),
    /// A mouse button or a finger was released. Keys and gamepad buttons send no such event.
    Release(PressSource),
    /// The gesture under way is not to count: a second finger has joined it, or the system has taken it over.
    Cancel,
    /// The pointer's new position. It is `None` once the mouse has left the window, or the finger the screen.
    PointerMoved(Option<Pos2>),
    /// A wheel or a trackpad scrolled this far.
    Scrolled(egui::Vec2),
    Pinched(Pinch),
    /// A file was dragged onto the window.
    FileDropped(PathBuf),
    /// Text from an input method editor, with which Chinese and Japanese are typed.
    Ime(egui::ImeEvent),
}

/// A press of a key, a button or a finger, with the modifier keys that were held.
pub struct InputPress {
    pub source: PressSource,
    /// Whether Shift was held. It is set only for keys.
    pub shift: bool,
    /// Whether Ctrl or Cmd was held. It is set only for keys.
    pub ctrl: bool,
    /// Whether this is a held key or direction repeating, or the second half of a double click.
    pub is_repeat: bool,
}

/// What was pressed.
pub enum PressSource {
    /// A key: what it means in the layout in use, and where it is on the keyboard.
    Key(Key, KeyCode),
    Mouse(MouseButton),
    Finger,
    /// One spin of a wheel, or one swipe of a trackpad, however long.
    Wheel,
    Gamepad(GamepadControl),
}

/// A part of a gamepad that can be pressed. Each direction of a stick counts as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GamepadControl {
    /// A button other than those of the D-pad.
    Button(GamepadButton),
    /// A direction of the D-pad or of the left stick, which do the same.
    Direction(Heading),
    RightStick(Heading),
}

impl InputPress {
    /// A fresh press, with no modifier keys.
    pub fn new(source: PressSource) -> Self {
        Self {
            source,
            shift: false,
            ctrl: false,
            is_repeat: false,
        }
    }

    /// The text that the key types. `None` for a key such as Enter, and for anything but a key.
    pub fn typed_text(&self) -> Option<&str> {
        match &self.source {
            PressSource::Key(Key::Character(text), _) => Some(text),
            PressSource::Key(Key::Space, _) => Some(" "),
            _ => None,
        }
    }

    /// Whether a mouse button or a finger was pressed.
    pub fn is_from_pointer(&self) -> bool {
        matches!(self.source, PressSource::Mouse(_) | PressSource::Finger)
    }
}

/// A request to zoom and pan at once: what was at `from` should move to `to`, and grow by `factor`.
#[derive(Clone, Copy)]
pub struct Pinch {
    pub factor: f32,
    pub from: Pos2,
    pub to: Pos2,
}

impl Pinch {
    /// The one pinch that has the effect of this one and then `next`.
    pub fn followed_by(self, next: Self) -> Self {
        Self {
            factor: self.factor * next.factor,
            from: self.from,
            to: next.to + (self.to - next.from) * next.factor,
        }
    }
}
