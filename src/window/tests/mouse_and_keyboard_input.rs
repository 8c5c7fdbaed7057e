//! The mouse and the keyboard for a test, as the events that Bevy would send.

use super::test_app::TestApp;
use crate::window::app::viewport::UiViewport;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;

impl TestApp {
    pub fn send_event(&mut self, event: impl Into<WindowEvent>) -> &mut Self {
        self.app.world_mut().write_message(event.into());
        self
    }

    pub fn send_key_event(
        &mut self,
        logical_key: Key,
        key_code: KeyCode,
        state: ButtonState,
        repeat: bool,
    ) -> &mut Self {
        self.send_event(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat,
            window: Entity::PLACEHOLDER,
        })
    }

    pub fn press_key_with_code(&mut self, key: Key, code: KeyCode) -> &mut Self {
        self.send_key_event(key, code, ButtonState::Pressed, false)
    }

    pub fn press_letter(&mut self, letter: &str, code: KeyCode) -> &mut Self {
        self.press_key_with_code(Key::Character(letter.into()), code)
    }

    /// Presses a key, and keeps it down while it repeats so many times.
    pub fn hold_key(&mut self, key: Key, code: KeyCode, repeats: usize) -> &mut Self {
        self.press_key_with_code(key.clone(), code).run_frames(3);
        (0..repeats).for_each(|_| {
            _ = self
                .send_key_event(key.clone(), code, ButtonState::Pressed, true)
                .run_frames(3)
        });
        self
    }

    pub fn press_key(&mut self, key: Key) -> &mut Self {
        self.press_key_with_code(key, KeyCode::Fn)
    }

    pub fn type_line(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|c| {
            _ = self.press_key(if c == ' ' {
                Key::Space
            } else {
                Key::Character(c.to_string().into())
            })
        });
        self.press_key(Key::Enter)
    }

    pub fn hover_square(&mut self, square: &str) -> &mut Self {
        self.hover_at(self.square_centre(square))
    }

    pub fn square_centre(&self, square: &str) -> egui::Pos2 {
        self.main_board_frame().square_rect(square.parse().unwrap()).center()
    }

    pub fn hover_at(&mut self, at: egui::Pos2) -> &mut Self {
        self.send_event(CursorMoved {
            window: Entity::PLACEHOLDER,
            position: self.to_pixels(at),
            delta: None,
        })
    }

    pub fn to_pixels(&self, at: egui::Pos2) -> Vec2 {
        Vec2::new(at.x, at.y) * self.resource::<UiViewport>().scale
    }

    pub fn send_mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send_event(MouseButtonInput {
            button,
            state,
            window: Entity::PLACEHOLDER,
        })
    }

    pub fn click_square(&mut self, square: &str) -> &mut Self {
        self.hover_square(square)
            .send_mouse_button(MouseButton::Left, ButtonState::Pressed)
            .send_mouse_button(MouseButton::Left, ButtonState::Released)
    }
}
