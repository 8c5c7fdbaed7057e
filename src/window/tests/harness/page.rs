//! Reading the page that egui draws, finding its buttons, and scrolling it with whichever device is in use.

use super::drawn_ui::{DrawnButton, DrawnUi, PaintedText};
use super::gamepad::PLAYSTATION_VENDOR_ID;
use super::test_app::TestApp;
use crate::window::app::notices::Warnings;
use crate::window::app::viewport::UiViewport;
use crate::window::i18n::MessageArg;
use crate::window::input::InputDevice;
use bevy::input::gamepad::{GamepadAxis, GamepadButton};
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Pos2, Rect, Vec2};
use dead_reckoning::language::Language;

/// How many times [`TestApp::scroll_to_button`] scrolls before it gives up.
const MAX_SCROLL_STEPS: usize = 100;

/// How far one drag or swipe scrolls, as a fraction of the scroll area's height.
const SCROLL_STEP: f32 = 0.45;

/// Which way the view moves over the content of a scroll area.
#[derive(Clone, Copy)]
pub enum ScrollDirection {
    Down,
    Up,
}

impl ScrollDirection {
    /// The sign of this direction on egui's y axis, which points down.
    pub fn sign(self) -> f32 {
        match self {
            Self::Down => 1.0,
            Self::Up => -1.0,
        }
    }
}

impl TestApp {
    /// What the last frame drew.
    pub fn drawn_ui(&self) -> &DrawnUi {
        self.resource()
    }

    /// The whole window, in points.
    pub fn window_rect(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, self.resource::<UiViewport>().size)
    }

    /// All the text on the page, as a screen reader would be told it.
    pub fn visible_text(&self) -> Vec<&str> {
        self.drawn_ui().accessible_text.iter().map(String::as_str).collect()
    }

    /// Whether any piece of [`Self::visible_text`] contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        self.visible_text().iter().any(|shown| shown.contains(text))
    }

    /// The first piece of painted text that contains `text`. Panics if there is none.
    pub fn find_painted_text(&self, text: &str) -> &PaintedText {
        let painted_text = &self.drawn_ui().painted_text;
        let found = painted_text.iter().find(|painted| painted.text.contains(text));
        found.unwrap_or_else(|| panic!("no {text:?} among {:?}", self.visible_text()))
    }

    /// Whether any of the [`Warnings`] contains `text` in English.
    pub fn has_warning(&self, text: &str) -> bool {
        self.resource::<Warnings>()
            .iter()
            .any(|warning| warning.translate(Language::ENGLISH).contains(text))
    }

    /// The buttons that can be pressed, whether or not they are scrolled into view.
    pub fn enabled_buttons(&self) -> impl Iterator<Item = &DrawnButton> {
        self.drawn_ui().buttons.iter().filter(|button| button.is_enabled)
    }

    /// Whether a button with exactly this label can be pressed.
    pub fn has_button(&self, label: &str) -> bool {
        self.enabled_buttons().any(|button| button.label == label)
    }

    /// The first button with exactly this label that can be pressed. Panics if there is none.
    pub fn button(&self, label: &str) -> &DrawnButton {
        let Some(button) = self.enabled_buttons().find(|button| button.label == label) else {
            let labels: Vec<&String> = self.enabled_buttons().map(|button| &button.label).collect();
            panic!("no {label:?} among {labels:?}");
        };
        button
    }

    /// Waits half a second, scrolls until the button with this label is in view, and returns its centre.
    pub fn scroll_to_button(&mut self, label: &str) -> Pos2 {
        self.wait_ms(500);
        for _ in 0..MAX_SCROLL_STEPS {
            let button = self.button(label);
            let centre = button.rect.center();
            if button.visible_rect.contains(centre) {
                return centre;
            }

            let areas = &self.drawn_ui().scroll_areas;
            let area = *areas.iter().find(|area| area.x_range().contains(centre.x)).unwrap();
            let direction = if centre.y < area.center().y {
                ScrollDirection::Up
            } else {
                ScrollDirection::Down
            };
            self.scroll(area, direction);
        }
        panic!("{label:?} is out of reach");
    }

    /// Scrolls an area by part of its height with the device in use, and runs frames until it has moved.
    pub fn scroll(&mut self, area: Rect, direction: ScrollDirection) -> &mut Self {
        let step = Vec2::Y * direction.sign() * area.height() * SCROLL_STEP;
        match *self.resource::<InputDevice>() {
            InputDevice::KeyboardAndMouse => self.hover_scroll_area(area).scroll_trackpad(-step).process_input(),
            InputDevice::Touch => self.drag_finger(area.center() + step / 2.0, area.center() - step / 2.0),
            // A stick's y axis points up.
            InputDevice::Gamepad(_) => self
                .set_gamepad_axis(GamepadAxis::RightStickY, -direction.sign())
                .set_gamepad_axis(GamepadAxis::RightStickY, 0.0)
                .run_frames(5),
        }
    }

    /// Makes this the device in use, by sending it an input that does nothing else, and runs frames to handle that.
    /// A gamepad is always a PlayStation's, whatever brand is asked for.
    pub fn use_device(&mut self, device: InputDevice) -> &mut Self {
        match device {
            InputDevice::KeyboardAndMouse => {
                self.hover_at(Pos2::ZERO);
            }
            InputDevice::Touch => {
                self.send_touch(0, TouchPhase::Started, Pos2::ZERO);
                self.send_touch(0, TouchPhase::Canceled, Pos2::ZERO);
            }
            InputDevice::Gamepad(_) => {
                self.connect_gamepad(PLAYSTATION_VENDOR_ID);
                self.press_gamepad(&[GamepadButton::Mode]);
            }
        }
        self.process_input()
    }
}
