//! A simulated touch screen. `send_touch` just sends an event, and every other method also runs frames to handle its
//! gesture.

use super::test_app::TestApp;
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::prelude::Entity;
use bevy_egui::egui::{Pos2, Vec2, vec2};

/// How far a finger slips during a tap, in points. No real finger is quite still.
const TAP_SLIP: Vec2 = vec2(3.0, -2.0);

/// How many moves make up a slow drag.
const DRAG_STEPS: u8 = 4;

/// How far each finger is from the centre when a pinch begins, in points.
const PINCH_START_RADIUS: u8 = 20;

impl TestApp {
    /// Scrolls to the button with this label, and taps it.
    pub fn tap_button(&mut self, label: &str) -> &mut Self {
        let position = self.scroll_to_button(label);
        self.tap_at(position)
    }

    /// Taps a square of the main board.
    pub fn tap_square(&mut self, square: &str) -> &mut Self {
        self.tap_at(self.square_centre(square))
    }

    pub fn tap_at(&mut self, position: Pos2) -> &mut Self {
        let slipped = position + TAP_SLIP;
        self.send_touch(0, TouchPhase::Started, position);
        self.send_touch(0, TouchPhase::Moved, slipped);
        self.send_touch(0, TouchPhase::Ended, slipped);
        self.process_input()
    }

    /// Swipes quickly, and lifts the finger while it is still moving.
    pub fn flick(&mut self, from: Pos2, distance: Vec2) -> &mut Self {
        self.send_touch(0, TouchPhase::Started, from);
        self.send_touch(0, TouchPhase::Moved, from + distance / 2.0);
        self.send_touch(0, TouchPhase::Ended, from + distance);
        self.process_input()
    }

    /// Drags slowly, and lets the finger come to rest before it lifts.
    pub fn drag_finger(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.send_touch(0, TouchPhase::Started, from).wait_ms(300);
        for step in 1..=DRAG_STEPS {
            let position = from.lerp(to, f32::from(step) / f32::from(DRAG_STEPS));
            self.send_touch(0, TouchPhase::Moved, position).run_frames(2);
        }
        self.process_input();
        self.send_touch(0, TouchPhase::Ended, to).process_input()
    }

    /// Spreads two fingers, a point at a time, until they are `factor` times as far apart. As with real fingers, they
    /// land and lift one after the other.
    pub fn pinch_out(&mut self, centre: Pos2, factor: f32) -> &mut Self {
        let left = |radius: f32| centre - Vec2::X * radius;
        let right = |radius: f32| centre + Vec2::X * radius;
        let start_radius = f32::from(PINCH_START_RADIUS);
        let end_radius = start_radius * factor;

        self.send_touch(0, TouchPhase::Started, left(start_radius));
        self.run_frames(1);
        self.send_touch(1, TouchPhase::Started, right(start_radius));

        for radius in PINCH_START_RADIUS + 1..=end_radius as u8 {
            self.run_frames(2);
            self.send_touch(0, TouchPhase::Moved, left(radius.into()));
            self.send_touch(1, TouchPhase::Moved, right(radius.into()));
        }

        self.send_touch(1, TouchPhase::Ended, right(end_radius)).process_input();
        self.send_touch(0, TouchPhase::Ended, left(end_radius)).process_input()
    }

    /// Sends one touch event. `finger` tells apart the fingers that are down at the same time.
    pub fn send_touch(&mut self, finger: u64, phase: TouchPhase, position: Pos2) -> &mut Self {
        self.send_event(TouchInput {
            phase,
            position: self.to_pixels(position),
            window: Entity::PLACEHOLDER,
            force: None,
            id: finger,
        })
    }
}
