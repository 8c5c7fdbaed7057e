//! One finger is a pointer, and two are a pinch.

use super::gesture::{Gesture, LastPress, Pinch, Press, Source};
use bevy::input::touch::TouchPhase;
use bevy_egui::egui::Pos2;
use std::time::Duration;

const DOUBLE_TAP_REACH: f32 = 20.0;

#[derive(Default)]
pub struct Fingers {
    /// In the order in which they came down.
    down: Vec<(u64, Pos2)>,
    /// From the second finger until all have lifted, so that the one left behind presses nothing.
    is_pinching: bool,
    last_press: LastPress,
}

impl Fingers {
    pub fn interpret(&mut self, finger: u64, phase: TouchPhase, at: Pos2, now: Duration) -> Vec<Gesture> {
        let known = self.down.iter().position(|&(other, _)| other == finger);
        match (phase, known) {
            (TouchPhase::Started, _) => self.touch(finger, at, now),
            (_, None) => Vec::new(),
            (TouchPhase::Moved, Some(place)) => self.slide(place, at),
            (TouchPhase::Ended | TouchPhase::Canceled, Some(place)) => {
                self.down.remove(place);
                match phase {
                    _ if self.is_pinching => Vec::new(),
                    TouchPhase::Canceled => vec![Gesture::Cancel, Gesture::Moved(None)],
                    _ => vec![Gesture::Moved(Some(at)), Gesture::Release(Source::Finger), Gesture::Moved(None)],
                }
            }
        }
    }

    /// A lift may never be told to a window that has lost the focus.
    pub fn forget(&mut self) {
        self.down.clear();
    }

    fn touch(&mut self, finger: u64, at: Pos2, now: Duration) -> Vec<Gesture> {
        self.down.retain(|&(other, _)| other != finger);
        self.is_pinching = !self.down.is_empty();
        self.down.push((finger, at));
        if self.is_pinching {
            return vec![Gesture::Cancel, Gesture::Moved(None)];
        }
        let is_repeat = self.last_press.is_doubled(at, DOUBLE_TAP_REACH, now);
        vec![Gesture::Moved(Some(at)), Gesture::Press(Press { is_repeat, ..Press::of(Source::Finger) })]
    }

    fn slide(&mut self, place: usize, at: Pos2) -> Vec<Gesture> {
        let before = self.span();
        self.down[place].1 = at;
        match before.zip(self.span()) {
            Some(((from, was), (to, is))) => vec![Gesture::Pinched(Pinch { factor: is / was, from, to })],
            None if self.is_pinching => Vec::new(),
            None => vec![Gesture::Moved(Some(at))],
        }
    }

    /// The middle of the first two fingers, and how far apart they are.
    fn span(&self) -> Option<(Pos2, f32)> {
        let [(_, one), (_, other), ..] = self.down[..] else { return None };
        Some((one.lerp(other, 0.5), one.distance(other).max(1.0)))
    }
}
