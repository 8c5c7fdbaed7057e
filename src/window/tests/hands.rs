//! Fingers, a trackpad and a gamepad for the table, as the events that Bevy would send.

use super::table::Table;
use crate::window::input::Device;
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

pub const XBOX: u16 = 0x045e;
pub const PLAYSTATION: u16 = 0x054c;
pub const NINTENDO: u16 = 0x057e;

impl Table {
    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Pos2) -> &mut Self {
        self.event(TouchInput { phase, position: self.in_pixels(at), window: Entity::PLACEHOLDER, force: None, id })
    }

    /// No finger is quite still.
    pub fn tap_at(&mut self, at: Pos2) -> &mut Self {
        let slipped = at + egui::vec2(3.0, -2.0);
        self.finger(0, TouchPhase::Started, at).finger(0, TouchPhase::Moved, slipped);
        self.finger(0, TouchPhase::Ended, slipped).wait(0)
    }

    pub fn tap(&mut self, square: &str) -> &mut Self {
        self.tap_at(self.middle_of(square))
    }

    pub fn tap_button(&mut self, label: &str) -> &mut Self {
        let at = self.find(label);
        self.tap_at(at)
    }

    pub fn flick(&mut self, from: Pos2, by: egui::Vec2) -> &mut Self {
        self.finger(0, TouchPhase::Started, from).finger(0, TouchPhase::Moved, from + by / 2.0);
        self.finger(0, TouchPhase::Ended, from + by).wait(0)
    }

    /// Slowly, and coming to rest before it lifts.
    pub fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.finger(0, TouchPhase::Started, from).wait(300);
        (1..=4_u8)
            .for_each(|step| _ = self.finger(0, TouchPhase::Moved, from.lerp(to, f32::from(step) / 4.0)).frames(2));
        self.wait(0).finger(0, TouchPhase::Ended, to).wait(0)
    }

    /// Two fingers spread from 40 points apart, a point at a time. One lifts before the other.
    pub fn spread(&mut self, around: Pos2, factor: f32) -> &mut Self {
        let ends = |half: f32| [around - egui::Vec2::X * half, around + egui::Vec2::X * half];
        self.finger(0, TouchPhase::Started, ends(20.0)[0]).frames(1).finger(1, TouchPhase::Started, ends(20.0)[1]);
        for half in (21..=(20.0 * factor) as u8).map(f32::from) {
            self.frames(2).finger(0, TouchPhase::Moved, ends(half)[0]).finger(1, TouchPhase::Moved, ends(half)[1]);
        }
        let [left, right] = ends(20.0 * factor);
        self.finger(1, TouchPhase::Ended, right).wait(0).finger(0, TouchPhase::Ended, left).wait(0)
    }

    pub fn drag_mouse(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.point_at(from).button(MouseButton::Left, ButtonState::Pressed).point_at(from.lerp(to, 0.5)).point_at(to);
        self.button(MouseButton::Left, ButtonState::Released).wait(500)
    }

    /// Two fingers on a trackpad.
    pub fn glide(&mut self, by: egui::Vec2) -> &mut Self {
        let Vec2 { x, y } = self.in_pixels(by.to_pos2());
        self.event(MouseWheel {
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
        match *self.get::<Device>() {
            Device::Keys => self.point_at(area.right_center() - egui::Vec2::X * 2.0).glide(-way).wait(0),
            Device::Touch => self.drag(area.center() + way / 2.0, area.center() - way / 2.0),
            Device::Pad(_) => self.lean(GamepadAxis::RightStickY, -down).lean(GamepadAxis::RightStickY, 0.0).frames(5),
        }
    }

    pub fn focus(&mut self, focused: bool) -> &mut Self {
        self.event(WindowFocused { window: Entity::PLACEHOLDER, focused }).frames(1)
    }

    fn pad_event(&mut self, event: impl Into<RawGamepadEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn plug_in(&mut self, vendor: u16) -> &mut Self {
        let connection = GamepadConnection::Connected { name: "pad".into(), vendor_id: Some(vendor), product_id: None };
        let event = GamepadConnectionEvent::new(self.pad, connection);
        self.focus(true).pad_event(event)
    }

    pub fn pull_out(&mut self) -> &mut Self {
        self.pad_event(GamepadConnectionEvent::new(self.pad, GamepadConnection::Disconnected))
    }

    pub fn pad_button(&mut self, button: GamepadButton, value: f32) -> &mut Self {
        self.pad_event(RawGamepadButtonChangedEvent::new(self.pad, button, value))
    }

    /// Presses and releases each in turn.
    pub fn push(&mut self, buttons: &[GamepadButton]) -> &mut Self {
        buttons.iter().for_each(|&button| _ = self.pad_button(button, 1.0).pad_button(button, 0.0).frames(6));
        self
    }

    pub fn lean(&mut self, axis: GamepadAxis, value: f32) -> &mut Self {
        self.pad_event(RawGamepadAxisChangedEvent::new(self.pad, axis, value))
    }

    /// Does something with the device that means nothing.
    pub fn take_up(&mut self, device: Device) -> &mut Self {
        match device {
            Device::Keys => self.point_at(Pos2::ZERO),
            Device::Touch => {
                self.finger(0, TouchPhase::Started, Pos2::ZERO).finger(0, TouchPhase::Canceled, Pos2::ZERO)
            }
            Device::Pad(_) => self.plug_in(PLAYSTATION).push(&[GamepadButton::LeftThumb]),
        };
        self.wait(0)
    }
}
