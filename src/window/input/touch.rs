//! One finger is a pointer, and two are a pinch.

use super::event::{DoubleClickDetector, InputEvent, InputPress, Pinch, PressSource};
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::Pos2;
use std::time::Duration;

const DOUBLE_TAP_RADIUS: f32 = 20.0;

#[derive(Default)]
pub struct TouchTracker {
    /// In the order in which they came down.
    active_touches: Vec<(u64, Pos2)>,
    /// From the second finger until all have lifted, so that the one left behind presses nothing.
    is_pinching: bool,
    double_tap: DoubleClickDetector,
}

impl TouchTracker {
    pub fn translate(&mut self, finger: u64, phase: TouchPhase, at: Pos2, now: Duration) -> Vec<InputEvent> {
        let known = self.active_touches.iter().position(|&(other, _)| other == finger);
        match (phase, known) {
            (TouchPhase::Started, _) => self.on_touch_started(finger, at, now),
            (_, None) => Vec::new(),
            (TouchPhase::Moved, Some(place)) => self.on_touch_moved(place, at),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(place)) => {
                self.active_touches.remove(place);
                match phase {
                    _ if self.is_pinching => Vec::new(),
                    TouchPhase::Canceled => vec![InputEvent::Cancel, InputEvent::PointerMoved(None)],
                    _ => vec![
                        InputEvent::PointerMoved(Some(at)),
                        InputEvent::Release(PressSource::Finger),
                        InputEvent::PointerMoved(None),
                    ],
                }
            }
        }
    }

    /// A lift may never be told to a window that has lost the focus.
    pub fn clear(&mut self) {
        self.active_touches.clear();
    }

    fn on_touch_started(&mut self, finger: u64, at: Pos2, now: Duration) -> Vec<InputEvent> {
        self.active_touches.retain(|&(other, _)| other != finger);
        self.is_pinching = !self.active_touches.is_empty();
        self.active_touches.push((finger, at));
        if self.is_pinching {
            return vec![InputEvent::Cancel, InputEvent::PointerMoved(None)];
        }
        let is_repeat = self.double_tap.register_press(at, DOUBLE_TAP_RADIUS, now);
        vec![
            InputEvent::PointerMoved(Some(at)),
            InputEvent::Press(InputPress {
                is_repeat,
                ..InputPress::new(PressSource::Finger)
            }),
        ]
    }

    fn on_touch_moved(&mut self, place: usize, at: Pos2) -> Vec<InputEvent> {
        let before = self.pinch_centre_and_distance();
        self.active_touches[place].1 = at;
        match before.zip(self.pinch_centre_and_distance()) {
            Some(((from, was), (to, is))) => vec![InputEvent::Pinched(Pinch {
                factor: is / was,
                from,
                to,
            })],
            None if self.is_pinching => Vec::new(),
            None => vec![InputEvent::PointerMoved(Some(at))],
        }
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn pinch_centre_and_distance(&self) -> Option<(Pos2, f32)> {
        let [(_, one), (_, other), ..] = self.active_touches[..] else {
            return None;
        };
        Some((one.lerp(other, 0.5), one.distance(other).max(1.0)))
    }
}
