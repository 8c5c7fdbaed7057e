//! A simulated gamepad. A method just sends the events that Bevy would, unless it says that it runs frames.

use super::test_app::TestApp;
use bevy::input::gamepad::{
    GamepadAxis, GamepadButton, GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent,
    RawGamepadButtonChangedEvent, RawGamepadEvent,
};

// The USB vendor ids by which the game tells a gamepad's brand.
pub const XBOX_VENDOR_ID: u16 = 0x045e;
pub const PLAYSTATION_VENDOR_ID: u16 = 0x054c;
pub const NINTENDO_VENDOR_ID: u16 = 0x057e;

/// The four directions of the D-pad, in the order of `Heading::ALL`.
pub const DPAD_BUTTONS: [GamepadButton; 4] = [
    GamepadButton::DPadUp,
    GamepadButton::DPadDown,
    GamepadButton::DPadRight,
    GamepadButton::DPadLeft,
];

impl TestApp {
    /// Plugs in the gamepad. It first gives the window the focus and runs a frame, since a window in the background
    /// ignores gamepads.
    pub fn connect_gamepad(&mut self, vendor_id: u16) -> &mut Self {
        self.set_window_focus(true);
        let connection = GamepadConnection::Connected {
            name: "pad".into(),
            vendor_id: Some(vendor_id),
            product_id: None,
        };
        self.send_gamepad_event(GamepadConnectionEvent::new(self.gamepad, connection))
    }

    pub fn disconnect_gamepad(&mut self) -> &mut Self {
        let event = GamepadConnectionEvent::new(self.gamepad, GamepadConnection::Disconnected);
        self.send_gamepad_event(event)
    }

    /// Presses and releases each button in turn, and runs a few frames after each.
    pub fn press_gamepad(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        for &button in buttons {
            self.set_gamepad_button(button, 1.0);
            self.set_gamepad_button(button, 0.0);
            self.run_frames(6);
        }
        self
    }

    /// Sets how far a button is pressed, from 0 (released) to 1.
    pub fn set_gamepad_button(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        self.send_gamepad_event(RawGamepadButtonChangedEvent::new(self.gamepad, button, value))
    }

    /// Moves a stick along one axis, from -1 (left or down) to 1 (right or up).
    pub fn set_gamepad_axis(&mut self, axis: GamepadAxis, value: f32) -> &mut Self {
        self.send_gamepad_event(RawGamepadAxisChangedEvent::new(self.gamepad, axis, value))
    }

    fn send_gamepad_event(&mut self, event: impl Into<RawGamepadEvent>) -> &mut Self {
        self.world_mut().write_message(event.into());
        self
    }
}
