//! The mouse and the keyboard for a test, as the events that Bevy would send.

use super::table::Table;
use crate::window::shell::viewport::Viewport;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;

impl Table {
    pub fn event(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn key_event(&mut self, logical_key: Key, key_code: KeyCode, state: ButtonState, repeat: bool) -> &mut Self {
        self.event(KeyboardInput { key_code, logical_key, state, text: None, repeat, window: Entity::PLACEHOLDER })
    }

    pub fn key_at(&mut self, key: Key, code: KeyCode) -> &mut Self {
        self.key_event(key, code, ButtonState::Pressed, false)
    }

    pub fn letter(&mut self, letter: &str, code: KeyCode) -> &mut Self {
        self.key_at(Key::Character(letter.into()), code)
    }

    /// Presses a key, and keeps it down while it repeats so many times.
    pub fn hold(&mut self, key: Key, code: KeyCode, repeats: usize) -> &mut Self {
        self.key_at(key.clone(), code).frames(3);
        (0..repeats).for_each(|_| _ = self.key_event(key.clone(), code, ButtonState::Pressed, true).frames(3));
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        self.key_at(key, KeyCode::Fn)
    }

    pub fn enter(&mut self, text: &str) -> &mut Self {
        text.chars()
            .for_each(|c| _ = self.key(if c == ' ' { Key::Space } else { Key::Character(c.to_string().into()) }));
        self.key(Key::Enter)
    }

    pub fn point(&mut self, square: &str) -> &mut Self {
        self.point_at(self.middle_of(square))
    }

    pub fn middle_of(&self, square: &str) -> egui::Pos2 {
        self.frame().rect(square.parse().unwrap()).center()
    }

    pub fn point_at(&mut self, at: egui::Pos2) -> &mut Self {
        self.event(CursorMoved { window: Entity::PLACEHOLDER, position: self.in_pixels(at), delta: None })
    }

    pub fn in_pixels(&self, at: egui::Pos2) -> Vec2 {
        Vec2::new(at.x, at.y) * self.get::<Viewport>().scale
    }

    pub fn button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.event(MouseButtonInput { button, state, window: Entity::PLACEHOLDER })
    }

    pub fn click(&mut self, square: &str) -> &mut Self {
        self.point(square)
            .button(MouseButton::Left, ButtonState::Pressed)
            .button(MouseButton::Left, ButtonState::Released)
    }
}
