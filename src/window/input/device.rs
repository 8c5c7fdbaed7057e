//! The kind of device that the player is using, and what the makers of gamepads call their buttons.

use crate::window::i18n::{MessageArg, MessageValue};
use bevy::prelude::*;

const SONY_USB_VENDOR_ID: u16 = 0x054c;
const NINTENDO_USB_VENDOR_ID: u16 = 0x057e;

/// The device that the player used last. Keycaps, instructions and the meaning of a first press all follow it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum InputDevice {
    /// A keyboard, together with a mouse or a trackpad.
    #[default]
    KeyboardAndMouse,
    Touch,
    Gamepad(GamepadBrand),
}

impl InputDevice {
    pub fn is_gamepad(self) -> bool {
        matches!(self, Self::Gamepad(_))
    }
}

/// Lets a translated message choose its wording by the device.
impl MessageArg for InputDevice {
    fn to_value(&self) -> MessageValue {
        let variant = match self {
            Self::KeyboardAndMouse => "keys",
            Self::Touch => "touch",
            Self::Gamepad(_) => "pad",
        };
        variant.to_value()
    }
}

/// The console whose labels a gamepad's buttons have. Most makers copy those of the Xbox.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum GamepadBrand {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl GamepadBrand {
    pub fn from_usb_vendor(vendor_id: Option<u16>) -> Self {
        match vendor_id {
            Some(SONY_USB_VENDOR_ID) => Self::PlayStation,
            Some(NINTENDO_USB_VENDOR_ID) => Self::Nintendo,
            _ => Self::Xbox,
        }
    }

    /// The Xbox button that a button of this brand stands for.
    ///
    /// The bindings name buttons by their positions on an Xbox gamepad. Nintendo's have the same letters in other
    /// positions, and there the game goes by the letters, so that A always confirms.
    pub fn to_xbox_layout(self, button: GamepadButton) -> GamepadButton {
        if self != Self::Nintendo {
            return button;
        }
        match button {
            GamepadButton::South => GamepadButton::East,
            GamepadButton::East => GamepadButton::South,
            GamepadButton::West => GamepadButton::North,
            GamepadButton::North => GamepadButton::West,
            _ => button,
        }
    }

    /// What this brand writes on the button that stands for an Xbox `button`. It is empty for a button with no label.
    pub fn button_label(self, button: GamepadButton) -> &'static str {
        let [xbox, playstation, nintendo] = match button {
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
            _ => return "",
        };
        match self {
            Self::Xbox => xbox,
            Self::PlayStation => playstation,
            Self::Nintendo => nintendo,
        }
    }
}
