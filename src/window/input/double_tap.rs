//! Keeps a repeated click or tap from pressing something that has only just appeared in that place.

use bevy::prelude::Resource;
use bevy_egui::egui::{Pos2, Rect};
use std::time::Duration;

/// A press this soon after a tap has lifted, and this near to it, was begun before the tap's result could be seen.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
/// Nobody reads a new label and presses it faster.
const REACTION_TIME: Duration = Duration::from_millis(250);
const FINGER_RADIUS: f32 = 44.0;
const MOUSE_RADIUS: f32 = 10.0;
/// A tap is acted on in the frame of its lifting, and the result is drawn in the next.
const FRAMES_TO_DRAW: u8 = 2;

/// The buttons of the page that was last drawn.
#[derive(Resource, Clone, Default)]
pub struct ButtonsOnScreen {
    /// The place and label of each, from the lowest to the topmost.
    pub buttons: Vec<(Rect, String)>,
    pub drawn_at: Duration,
}

impl ButtonsOnScreen {
    fn label_at(&self, at: Pos2) -> Option<&str> {
        let (_, label) = self.buttons.iter().rfind(|(rect, _)| rect.contains(at))?;
        Some(label)
    }
}

/// The last click or tap, and what was on screen when it lifted.
pub struct LastTap {
    position: Pos2,
    released_at: Duration,
    buttons: ButtonsOnScreen,
    frames_since: u8,
    has_view_changed: bool,
    /// The label that is now where the tap was.
    label: Option<String>,
    /// When that last changed by itself, as when a game ends after its last shell has flown.
    label_changed_at: Option<Duration>,
}

/// What to do with a press of the mouse or a finger.
#[derive(Clone, Copy, PartialEq)]
pub enum TapDecision {
    Accept,
    /// Ask again in the next frame, when the last tap's result has been drawn.
    Wait,
    Ignore,
}

impl LastTap {
    pub fn new(at: Pos2, lifted: Duration, buttons: ButtonsOnScreen) -> Self {
        Self {
            position: at,
            released_at: lifted,
            buttons,
            frames_since: 0,
            has_view_changed: false,
            label: None,
            label_changed_at: None,
        }
    }

    pub fn begin_frame(&mut self, buttons: &ButtonsOnScreen) {
        self.frames_since = self.frames_since.saturating_add(1);
        let label = buttons.label_at(self.position);
        if label != self.label.as_deref() {
            self.label = label.map(String::from);
            if self.frames_since > FRAMES_TO_DRAW {
                self.label_changed_at = Some(buttons.drawn_at);
            }
        }
    }

    pub fn mark_view_changed(&mut self) {
        self.has_view_changed = true;
    }

    /// A quick second press counts only if it lands on the button or board that was there for the first.
    pub fn decide(&self, at: Pos2, when: Duration, is_finger: bool, buttons: &ButtonsOnScreen) -> TapDecision {
        let reach = if is_finger { FINGER_RADIUS } else { MOUSE_RADIUS };
        if self.position.distance(at) > reach {
            TapDecision::Accept
        } else if self
            .label_changed_at
            .is_some_and(|changed| when < changed + REACTION_TIME)
        {
            TapDecision::Ignore
        } else if when >= self.released_at + DOUBLE_TAP_TIME {
            TapDecision::Accept
        } else if self.frames_since < FRAMES_TO_DRAW {
            TapDecision::Wait
        } else if self.has_view_changed || self.buttons.label_at(at) != buttons.label_at(at) {
            TapDecision::Ignore
        } else {
            TapDecision::Accept
        }
    }
}
