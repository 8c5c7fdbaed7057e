//! What a player did, whatever the system called it.

use super::InputDevice;
use super::gamepad::GamepadControl;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};
use std::path::PathBuf;
use std::time::Duration;

/// Places and distances are in points.
pub enum InputEvent {
    /// Comes before the first gesture of each device.
    DeviceChanged(InputDevice),
    Press(InputPress),
    Release(PressSource),
    /// The press under way is not to count: a second finger has joined it, or the system has taken it over.
    Cancel,
    /// `None` once the pointer has left the window, or the finger the glass.
    PointerMoved(Option<Pos2>),
    Scrolled(egui::Vec2),
    Pinched(Pinch),
    FileDropped(PathBuf),
    /// By an input method, as Chinese and Japanese are typed.
    Ime(egui::ImeEvent),
}

pub struct InputPress {
    pub source: PressSource,
    pub shift: bool,
    /// Or Cmd.
    pub ctrl: bool,
    /// A held key repeating, or the second half of a double click.
    pub is_repeat: bool,
}

pub enum PressSource {
    /// What the key says, and where it is.
    Key(Key, KeyCode),
    Mouse(MouseButton),
    Finger,
    /// One spin of a wheel, or one swipe of a trackpad, however long.
    Wheel,
    Gamepad(GamepadControl),
}

/// What was at `from` should now be at `to`, and so many times as large.
#[derive(Clone, Copy)]
pub struct Pinch {
    pub factor: f32,
    pub from: Pos2,
    pub to: Pos2,
}

impl Pinch {
    pub fn followed_by(self, next: Self) -> Self {
        Self {
            factor: self.factor * next.factor,
            from: self.from,
            to: next.to + (self.to - next.from) * next.factor,
        }
    }
}

impl InputPress {
    pub fn new(source: PressSource) -> Self {
        Self {
            source,
            shift: false,
            ctrl: false,
            is_repeat: false,
        }
    }

    pub fn typed_text(&self) -> Option<&str> {
        match &self.source {
            PressSource::Key(Key::Character(text), _) => Some(text),
            PressSource::Key(Key::Space, _) => Some(" "),
            _ => None,
        }
    }

    pub fn is_from_pointer(&self) -> bool {
        matches!(self.source, PressSource::Mouse(_) | PressSource::Finger)
    }
}

/// The last press of a mouse or a finger, for telling a double click.
#[derive(Default)]
pub struct DoubleClickDetector(Option<(Duration, Pos2)>);

impl DoubleClickDetector {
    const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);

    /// Notes this press, and says whether it is the second half of a double one.
    pub fn register_press(&mut self, at: Pos2, reach: f32, now: Duration) -> bool {
        let is_double = self
            .0
            .is_some_and(|(then, before)| now - then < Self::DOUBLE_CLICK_TIME && before.distance(at) < reach);
        self.0 = (!is_double).then_some((now, at));
        is_double
    }
}
