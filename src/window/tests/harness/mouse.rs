//! A simulated mouse and trackpad. A method just sends the events that Bevy would, unless it says that it runs frames.

use super::test_app::TestApp;
use crate::window::app::viewport::UiViewport;
use bevy::input::ButtonState;
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};

impl TestApp {
    /// Scrolls to the button with this label, clicks it, and runs frames to handle the click.
    pub fn click_button(&mut self, label: &str) -> &mut Self {
        let position = self.scroll_to_button(label);
        self.click_at(position).process_input()
    }

    /// Clicks a square of the main board.
    pub fn click_square(&mut self, square: &str) -> &mut Self {
        self.click_at(self.square_centre(square))
    }

    pub fn click_at(&mut self, position: Pos2) -> &mut Self {
        self.hover_at(position)
            .press_mouse(MouseButton::Left)
            .release_mouse(MouseButton::Left)
    }

    /// Clicks a text field, and runs frames for half a second. The field is found by the text that it shows: its
    /// contents, or its hint if it is empty.
    pub fn click_field(&mut self, shown_text: &str) -> &mut Self {
        self.process_input();

        // The same text may be elsewhere too. The field is taken to be the last such place that is not a button.
        let drawn = self.drawn_ui();
        let is_on_a_button = |position| drawn.buttons.iter().any(|button| button.rect.contains(position));
        let position = drawn
            .painted_text
            .iter()
            .filter(|painted| painted.text == shown_text)
            .map(|painted| painted.line_rects[0].center())
            .rfind(|&position| !is_on_a_button(position))
            .unwrap();

        self.drag_mouse(position, position)
    }

    /// Clicks a text field as [`Self::click_field`] does, types a line into it, and runs frames to handle that.
    pub fn type_into_field(&mut self, shown_text: &str, line: &str) -> &mut Self {
        self.click_field(shown_text).type_line(line).process_input()
    }

    /// Drags with the left button, and runs frames for half a second. A drag that ends where it began is a click.
    pub fn drag_mouse(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.hover_at(from).press_mouse(MouseButton::Left);
        self.hover_at(from.lerp(to, 0.5)).hover_at(to);
        self.release_mouse(MouseButton::Left).wait_ms(500)
    }

    /// Moves the mouse to a square of the main board.
    pub fn hover_square(&mut self, square: &str) -> &mut Self {
        self.hover_at(self.square_centre(square))
    }

    /// Moves the mouse just inside the right edge of a scroll area, clear of its contents.
    pub fn hover_scroll_area(&mut self, area: Rect) -> &mut Self {
        self.hover_at(area.right_center() - egui::vec2(2.0, 0.0))
    }

    pub fn hover_at(&mut self, position: Pos2) -> &mut Self {
        self.send_event(CursorMoved {
            window: Entity::PLACEHOLDER,
            position: self.to_pixels(position),
            delta: None,
        })
    }

    /// Presses a button and keeps it down.
    pub fn press_mouse(&mut self, button: MouseButton) -> &mut Self {
        self.send_mouse_button(button, ButtonState::Pressed)
    }

    pub fn release_mouse(&mut self, button: MouseButton) -> &mut Self {
        self.send_mouse_button(button, ButtonState::Released)
    }

    pub fn send_mouse_button(&mut self, button: MouseButton, state: ButtonState) -> &mut Self {
        self.send_event(MouseButtonInput {
            button,
            state,
            window: Entity::PLACEHOLDER,
        })
    }

    /// Swipes with two fingers on a trackpad, which moves the content by `distance` points.
    pub fn scroll_trackpad(&mut self, distance: egui::Vec2) -> &mut Self {
        let pixels = self.to_pixels(distance.to_pos2());
        self.send_event(MouseWheel {
            unit: MouseScrollUnit::Pixel,
            x: pixels.x,
            y: pixels.y,
            window: Entity::PLACEHOLDER,
            phase: TouchPhase::Moved,
        })
    }

    /// Converts a position from points to the logical pixels that window events use.
    pub(super) fn to_pixels(&self, position: Pos2) -> Vec2 {
        Vec2::new(position.x, position.y) * self.resource::<UiViewport>().scale
    }
}
