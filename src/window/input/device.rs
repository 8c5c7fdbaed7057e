//! What the player last played with. Caps, guidance and the meaning of a first press all follow it.

use crate::window::i18n::{MessageArg, MessageValue};
use bevy::prelude::*;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum InputDevice {
    /// With a mouse or a trackpad.
    #[default]
    Keyboard,
    Touch,
    Gamepad(GamepadBrand),
}

/// Whose names a pad's buttons have. Most makers copy those of an Xbox.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GamepadBrand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl InputDevice {
    pub fn is_gamepad(self) -> bool {
        matches!(self, Self::Gamepad(_))
    }
}

/// For a message to choose its wording by.
impl MessageArg for InputDevice {
    fn to_value(&self) -> MessageValue {
        match self {
            Self::Keyboard => "keys",
            Self::Touch => "touch",
            Self::Gamepad(_) => "pad",
        }
        .to_value()
    }
}

impl GamepadBrand {
    pub fn from_usb_vendor(vendor: Option<u16>) -> Self {
        match vendor {
            Some(0x054c) => Self::PlayStation,
            Some(0x057e) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    /// The bindings name buttons by their places on an Xbox pad. Nintendo's have the same letters in other places, and
    /// there the game goes by the letters, so that A always confirms.
    pub fn to_xbox_layout(self, button: GamepadButton) -> GamepadButton {
        match (self, button) {
            (Self::Nintendo, GamepadButton::South) => GamepadButton::East,
            (Self::Nintendo, GamepadButton::East) => GamepadButton::South,
            (Self::Nintendo, GamepadButton::West) => GamepadButton::North,
            (Self::Nintendo, GamepadButton::North) => GamepadButton::West,
            _ => button,
        }
    }

    /// What is written on the button with this meaning.
    pub fn button_label(self, button: GamepadButton) -> &'static str {
        let caps = match button {
            GamepadButton::South => ["A", "×", "A"],
            GamepadButton::East => ["B", "○", "B"],
            GamepadButton::West => ["X", "□", "X"],
            GamepadButton::North => ["Y", "△", "Y"],
            GamepadButton::LeftTrigger => ["LB", "L1", "L"],
            GamepadButton::RightTrigger => ["RB", "R1", "R"],
            GamepadButton::LeftTrigger2 => ["LT", "L2", "ZL"],
            GamepadButton::RightTrigger2 => ["RT", "R2", "ZR"],
            GamepadButton::LeftThumb => ["LS", "L3", "LS"],
            GamepadButton::RightThumb => ["RS", "R3", "RS"],
            GamepadButton::Select => ["View", "Share", "−"],
            GamepadButton::Start => ["Start", "Options", "+"],
            _ => [""; 3],
        };
        caps[self as usize]
    }
}
