//! Keeps a repeated click or tap from pressing something that has only just appeared in the same place.
//!
//! "Tap" here means a click of the main mouse button too.

use super::event::PressSource;
use bevy::prelude::{MouseButton, Resource};
use bevy_egui::egui::{Pos2, Rect};
use std::time::Duration;

/// A press that comes this soon after a tap's release was begun before the tap's result could be seen.
const DOUBLE_TAP_TIME: Duration = Duration::from_millis(400);
/// Nobody reads a new label and presses it in less time than this.
const REACTION_TIME: Duration = Duration::from_millis(250);
/// A finger that presses within this many points of the last tap presses the same place.
const FINGER_RADIUS: f32 = 44.0;
/// The same as [`FINGER_RADIUS`], for the mouse.
const MOUSE_RADIUS: f32 = 10.0;
/// How many frames a tap's result takes to appear: it is acted on in the frame of its release, and drawn in the next.
const FRAMES_TO_DRAW: u8 = 2;

/// Where a button was drawn, and its label.
#[derive(Clone)]
pub struct ButtonArea {
    pub rect: Rect,
    pub label: String,
}

/// The buttons of the page that was last drawn.
#[derive(Resource, Clone, Default)]
pub struct ButtonsOnScreen {
    /// They are in the order of drawing, so that the last is on top.
    pub buttons: Vec<ButtonArea>,
    /// When the page was drawn, on the clock of `Time<Real>`.
    pub drawn_at: Duration,
}

impl ButtonsOnScreen {
    /// The label of the topmost button at a position. `None` if there is no button there.
    fn label_at(&self, position: Pos2) -> Option<&str> {
        let button = self.buttons.iter().rfind(|button| button.rect.contains(position))?;
        Some(&button.label)
    }
}

/// The last tap, and what has happened on screen since.
pub struct LastTap {
    position: Pos2,
    released_at: Duration,
    buttons_at_release: ButtonsOnScreen,
    frames_since_release: u8,
    /// Whether another screen, dialog or view of the game has appeared since the release.
    has_view_changed: bool,
    /// The label of the button that is at `position` in this frame, if there is one.
    current_label: Option<String>,
    /// When that label last changed too late for the tap to be the direct cause, as when a game ends after its last
    /// shell has flown.
    label_changed_at: Option<Duration>,
}

/// What to do with a press that follows a tap.
#[derive(Clone, Copy, PartialEq)]
pub enum TapDecision {
    Accept,
    /// Ask again in the next frame, when the last tap's result may have been drawn.
    Wait,
    Ignore,
}

impl LastTap {
    pub fn new(position: Pos2, released_at: Duration, buttons_at_release: ButtonsOnScreen) -> Self {
        Self {
            position,
            released_at,
            buttons_at_release,
            frames_since_release: 0,
            has_view_changed: false,
            current_label: None,
            label_changed_at: None,
        }
    }

    /// Counts a frame, and notes whether the button at the tap's position has changed.
    pub fn begin_frame(&mut self, buttons: &ButtonsOnScreen) {
        self.frames_since_release = self.frames_since_release.saturating_add(1);

        let label = buttons.label_at(self.position);
        if label != self.current_label.as_deref() {
            self.current_label = label.map(String::from);
            if self.frames_since_release > FRAMES_TO_DRAW {
                self.label_changed_at = Some(buttons.drawn_at);
            }
        }
    }

    pub fn mark_view_changed(&mut self) {
        self.has_view_changed = true;
    }

    /// Decides on a press that was made at `position` and `time`. Only a tap in the same place as this one is ever made
    /// to wait, or ignored.
    pub fn decide(
        &self,
        source: &PressSource,
        position: Pos2,
        time: Duration,
        buttons: &ButtonsOnScreen,
    ) -> TapDecision {
        let radius = match source {
            PressSource::Finger => FINGER_RADIUS,
            PressSource::Mouse(MouseButton::Left) => MOUSE_RADIUS,
            _ => return TapDecision::Accept,
        };
        if self.position.distance(position) > radius {
            return TapDecision::Accept;
        }

        let is_label_too_new_to_read = self
            .label_changed_at
            .is_some_and(|changed_at| time < changed_at + REACTION_TIME);
        if is_label_too_new_to_read {
            return TapDecision::Ignore;
        }

        if time >= self.released_at + DOUBLE_TAP_TIME {
            return TapDecision::Accept;
        }

        // A quick second press counts only if it lands on the button or the board that was there for the first.
        if self.frames_since_release < FRAMES_TO_DRAW {
            return TapDecision::Wait;
        }
        let has_button_changed = self.buttons_at_release.label_at(position) != buttons.label_at(position);
        if self.has_view_changed || has_button_changed {
            TapDecision::Ignore
        } else {
            TapDecision::Accept
        }
    }
}
