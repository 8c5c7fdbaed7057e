//! Keeps a repeated click or tap from pressing something that has only just appeared in that place.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect};
use std::time::Duration;

/// A press this soon after a tap has lifted, and this near to it, was begun before the tap's result could be seen.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
/// Nobody reads a new label and presses it faster.
const REACTION_TIME: Duration = Duration::from_millis(250);
const FINGER_REACH: f32 = 44.0;
const MOUSE_REACH: f32 = 10.0;
/// A tap is acted on in the frame of its lifting, and the result is drawn in the next.
const FRAMES_TO_DRAW: u8 = 2;

/// The buttons of the page that was last drawn.
#[derive(Resource, Clone, Default)]
pub struct ButtonsOnScreen {
    /// The place and label of each, from the lowest to the topmost.
    pub buttons: Vec<(Rect, String)>,
    pub drawn: Duration,
}

impl ButtonsOnScreen {
    fn label_at(&self, at: Pos2) -> Option<&str> {
        let (_, label) = self.buttons.iter().rfind(|(rect, _)| rect.contains(at))?;
        Some(label)
    }
}

/// The last click or tap, and what was on screen when it lifted.
pub struct LastTap {
    at: Pos2,
    lifted: Duration,
    buttons: ButtonsOnScreen,
    frames_since: u8,
    has_view_changed: bool,
    /// The label that is now where the tap was.
    label: Option<String>,
    /// When that last changed by itself, as when a game ends after its last shell has flown.
    label_changed: Option<Duration>,
}

/// What to do with a press of the mouse or a finger.
#[derive(Clone, Copy, PartialEq)]
pub enum Handling {
    Take,
    /// Ask again in the next frame, when the last tap's result has been drawn.
    Wait,
    Ignore,
}

impl LastTap {
    pub fn new(at: Pos2, lifted: Duration, buttons: ButtonsOnScreen) -> Self {
        Self { at, lifted, buttons, frames_since: 0, has_view_changed: false, label: None, label_changed: None }
    }

    pub fn begin_frame(&mut self, buttons: &ButtonsOnScreen) {
        self.frames_since = self.frames_since.saturating_add(1);
        let label = buttons.label_at(self.at);
        if label != self.label.as_deref() {
            self.label = label.map(String::from);
            if self.frames_since > FRAMES_TO_DRAW {
                self.label_changed = Some(buttons.drawn);
            }
        }
    }

    pub fn note_new_view(&mut self) {
        self.has_view_changed = true;
    }

    /// A quick second press counts only if it lands on the button or board that was there for the first.
    pub fn handling(&self, at: Pos2, when: Duration, is_finger: bool, buttons: &ButtonsOnScreen) -> Handling {
        let reach = if is_finger { FINGER_REACH } else { MOUSE_REACH };
        if self.at.distance(at) > reach {
            Handling::Take
        } else if self.label_changed.is_some_and(|changed| when < changed + REACTION_TIME) {
            Handling::Ignore
        } else if when >= self.lifted + DOUBLE_TAP_TIME {
            Handling::Take
        } else if self.frames_since < FRAMES_TO_DRAW {
            Handling::Wait
        } else if self.has_view_changed || self.buttons.label_at(at) != buttons.label_at(at) {
            Handling::Ignore
        } else {
            Handling::Take
        }
    }
}
