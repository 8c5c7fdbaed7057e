//! Translates touches into [`InputEvent`]s. One finger is a pointer, and two are a pinch.

use super::event::{InputEvent, InputPress, Pinch, PressSource};
use super::pointer_gesture::DoubleClickDetector;
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::Pos2;
use std::time::Duration;

/// The two taps of a double tap are less than this far apart, in points.
const DOUBLE_TAP_RADIUS: f32 = 20.0;

/// The fingers that are on the screen.
#[derive(Default)]
pub struct TouchTracker {
    /// In the order in which they came down.
    fingers: Vec<Finger>,
    /// Whether a second finger has come down. It stays set until all have lifted and a new touch starts, so that the
    /// finger that is left behind presses nothing.
    is_pinching: bool,
    double_tap: DoubleClickDetector,
}

/// One finger that is on the screen.
struct Finger {
    /// The system's number for this touch.
    id: u64,
    position: Pos2,
}

/// Where the two fingers of a pinch are.
struct FingerPair {
    /// The point halfway between them.
    centre: Pos2,
    /// How far apart they are, in points. It is at least 1, so that it can be divided by.
    distance: f32,
}

impl TouchTracker {
    /// Returns the input events that one touch event stands for, which may be none.
    pub fn translate(&mut self, id: u64, phase: TouchPhase, position: Pos2, now: Duration) -> Vec<InputEvent> {
        if phase == TouchPhase::Started {
            return self.on_touch_started(id, position, now);
        }
        let Some(index) = self.fingers.iter().position(|finger| finger.id == id) else {
            return Vec::new();
        };
        if phase == TouchPhase::Moved {
            return self.on_touch_moved(index, position);
        }

        // The finger has lifted, or the system has cancelled its touch.
        self.fingers.remove(index);
        if self.is_pinching {
            Vec::new()
        } else if phase == TouchPhase::Canceled {
            vec![InputEvent::Cancel, InputEvent::PointerMoved(None)]
        } else {
            vec![
                InputEvent::PointerMoved(Some(position)),
                InputEvent::Release(PressSource::Finger),
                InputEvent::PointerMoved(None),
            ]
        }
    }

    /// Forgets all fingers.
    pub fn clear(&mut self) {
        self.fingers.clear();
    }

    /// A first finger is a press. Any later one cancels that press, and starts a pinch.
    fn on_touch_started(&mut self, id: u64, position: Pos2, now: Duration) -> Vec<InputEvent> {
        self.fingers.retain(|finger| finger.id != id);
        self.is_pinching = !self.fingers.is_empty();
        self.fingers.push(Finger { id, position });
        if self.is_pinching {
            return vec![InputEvent::Cancel, InputEvent::PointerMoved(None)];
        }

        let is_double_tap = self.double_tap.register_press(position, DOUBLE_TAP_RADIUS, now);
        let press = InputPress {
            is_repeat: is_double_tap,
            ..InputPress::new(PressSource::Finger)
        };
        vec![InputEvent::PointerMoved(Some(position)), InputEvent::Press(press)]
    }

    fn on_touch_moved(&mut self, index: usize, position: Pos2) -> Vec<InputEvent> {
        let pair_before = self.finger_pair();
        self.fingers[index].position = position;

        if let Some(before) = pair_before
            && let Some(after) = self.finger_pair()
        {
            vec![InputEvent::Pinched(Pinch {
                factor: after.distance / before.distance,
                from: before.centre,
                to: after.centre,
            })]
        } else if self.is_pinching {
            Vec::new()
        } else {
            vec![InputEvent::PointerMoved(Some(position))]
        }
    }

    /// Measures the first two fingers. `None` if fewer than two are down.
    fn finger_pair(&self) -> Option<FingerPair> {
        let [first, second, ..] = self.fingers.as_slice() else {
            return None;
        };
        Some(FingerPair {
            centre: first.position.lerp(second.position, 0.5),
            distance: first.position.distance(second.position).max(1.0),
        })
    }
}
