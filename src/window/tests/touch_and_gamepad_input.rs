//! Fingers, a trackpad and a gamepad for the table, as the events that Bevy would send.

use super::test_app::TestApp;
use crate::window::input::InputDevice;
use bevy::input::ButtonState;
use bevy::input::gamepad::{
    GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadButtonChangedEvent,
    RawGamepadEvent,
};
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::egui::{self, Pos2, Rect};

pub const XBOX_VENDOR_ID: u16 = 0x045e;
pub const PLAYSTATION_VENDOR_ID: u16 = 0x054c;
pub const NINTENDO_VENDOR_ID: u16 = 0x057e;

impl TestApp {
    pub fn send_touch(&mut self, id: u64, phase: TouchPhase, at: Pos2) -> &mut Self {
        self.send_event(TouchInput {
            phase,
            position: self.to_pixels(at),
            window: Entity::PLACEHOLDER,
            force: None,
            id,
        })
    }

    /// No finger is quite still.
    pub fn tap_at(&mut self, at: Pos2) -> &mut Self {
        let slipped = at + egui::vec2(3.0, -2.0);
        self.send_touch(0, TouchPhase::Started, at)
            .send_touch(0, TouchPhase::Moved, slipped);
        self.send_touch(0, TouchPhase::Ended, slipped).wait_ms(0)
    }

    pub fn tap_square(&mut self, square: &str) -> &mut Self {
        self.tap_at(self.square_centre(square))
    }

    pub fn tap_button(&mut self, label: &str) -> &mut Self {
        let at = self.scroll_to_button(label);
        self.tap_at(at)
    }

    pub fn flick(&mut self, from: Pos2, by: egui::Vec2) -> &mut Self {
        self.send_touch(0, TouchPhase::Started, from)
            .send_touch(0, TouchPhase::Moved, from + by / 2.0);
        self.send_touch(0, TouchPhase::Ended, from + by).wait_ms(0)
    }

    /// Slowly, and coming to rest before it lifts.
    pub fn drag_finger(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.send_touch(0, TouchPhase::Started, from).wait_ms(300);
        (1..=4_u8).for_each(|step| {
            _ = self
                .send_touch(0, TouchPhase::Moved, from.lerp(to, f32::from(step) / 4.0))
                .run_frames(2)
        });
        self.wait_ms(0).send_touch(0, TouchPhase::Ended, to).wait_ms(0)
    }

    /// Two fingers spread from 40 points apart, a point at a time. One lifts before the other.
    pub fn pinch_out(&mut self, around: Pos2, factor: f32) -> &mut Self {
        let ends = |half: f32| [around - egui::Vec2::X * half, around + egui::Vec2::X * half];
        self.send_touch(0, TouchPhase::Started, ends(20.0)[0])
            .run_frames(1)
            .send_touch(1, TouchPhase::Started, ends(20.0)[1]);
        for half in (21..=(20.0 * factor) as u8).map(f32::from) {
            self.run_frames(2)
                .send_touch(0, TouchPhase::Moved, ends(half)[0])
                .send_touch(1, TouchPhase::Moved, ends(half)[1]);
        }
        let [left, right] = ends(20.0 * factor);
        self.send_touch(1, TouchPhase::Ended, right)
            .wait_ms(0)
            .send_touch(0, TouchPhase::Ended, left)
            .wait_ms(0)
    }

    pub fn drag_mouse(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.hover_at(from)
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .hover_at(from.lerp(to, 0.5))
            .hover_at(to);
        self.send_mouse_button(MouseButton::Left, ButtonState::Released)
            .wait_ms(500)
    }

    /// Two fingers on a trackpad.
    pub fn scroll_trackpad(&mut self, by: egui::Vec2) -> &mut Self {
        let Vec2 { x, y } = self.to_pixels(by.to_pos2());
        self.send_event(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x,
            y,
            window: Entity::PLACEHOLDER,
            phase: TouchPhase::Moved,
        })
    }

    /// Some way down the area, or up it, with the device in use.
    pub fn scroll(&mut self, area: Rect, down: f32) -> &mut Self {
        let way = egui::Vec2::Y * down * area.height() * 0.45;
        match *self.resource::<InputDevice>() {
            InputDevice::Keyboard => self
                .hover_at(area.right_center() - egui::Vec2::X * 2.0)
                .scroll_trackpad(-way)
                .wait_ms(0),
            InputDevice::Touch => self.drag_finger(area.center() + way / 2.0, area.center() - way / 2.0),
            InputDevice::Gamepad(_) => self
                .set_gamepad_axis(GamepadAxis::RightStickY, -down)
                .set_gamepad_axis(GamepadAxis::RightStickY, 0.0)
                .run_frames(5),
        }
    }

    pub fn set_window_focus(&mut self, focused: bool) -> &mut Self {
        self.send_event(WindowFocused {
            window: Entity::PLACEHOLDER,
            focused,
        })
        .run_frames(1)
    }

    fn send_gamepad_event(&mut self, event: impl Into<RawGamepadEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn connect_gamepad(&mut self, vendor: u16) -> &mut Self {
        let connection = GamepadConnection::Connected {
            name: "pad".into(),
            vendor_id: Some(vendor),
            product_id: None,
        };
        let event = GamepadConnectionEvent::new(self.gamepad, connection);
        self.set_window_focus(true).send_gamepad_event(event)
    }

    pub fn disconnect_gamepad(&mut self) -> &mut Self {
        self.send_gamepad_event(GamepadConnectionEvent::new(
            self.gamepad,
            GamepadConnection::Disconnected,
        ))
    }

    pub fn set_gamepad_button(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        self.send_gamepad_event(RawGamepadButtonChangedEvent::new(self.gamepad, button, value))
    }

    /// Presses and releases each in turn.
    pub fn press_gamepad(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        buttons.iter().for_each(|&button| {
            _ = self
                .set_gamepad_button(button, 1.0)
                .set_gamepad_button(button, 0.0)
                .run_frames(6)
        });
        self
    }

    pub fn set_gamepad_axis(&mut self, axis: GamepadAxis, value: f32) -> &mut Self {
        self.send_gamepad_event(RawGamepadAxisChangedEvent::new(self.gamepad, axis, value))
    }

    /// Does something with the device that means nothing.
    pub fn use_device(&mut self, device: InputDevice) -> &mut Self {
        match device {
            InputDevice::Keyboard => self.hover_at(Pos2::ZERO),
            InputDevice::Touch => {
                self.send_touch(0, TouchPhase::Started, Pos2::ZERO)
                    .send_touch(0, TouchPhase::Canceled, Pos2::ZERO)
            }
            InputDevice::Gamepad(_) => self
                .connect_gamepad(PLAYSTATION_VENDOR_ID)
                .press_gamepad(&[GamepadButton::LeftThumb]),
        };
        self.wait_ms(0)
    }
}
