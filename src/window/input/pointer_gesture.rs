//! [`PointerGesture`], which tells clicks, drags, long presses and swipes apart, and the detection of double clicks.

use super::Action;
use bevy_egui::egui::Pos2;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A pointer that moves farther than this from where it was pressed, in points, is dragging and not clicking.
pub const DRAG_THRESHOLD: f32 = 10.0;
/// The shortest swipe, in points.
const MIN_SWIPE_DISTANCE: f32 = 24.0;
/// A swipe's sideways distance must be less than this fraction of its distance in its own direction.
const MAX_SWIPE_SLANT: f32 = 0.8;
const LONG_PRESS_TIME: Duration = Duration::from_millis(450);
/// A drag that takes no longer than this is a flick.
const MAX_FLICK_TIME: Duration = Duration::from_millis(280);
/// The two presses of a double click are less than this far apart in time.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(450);

/// A press of a mouse button or a finger, from when it goes down until it is released.
#[derive(Clone, Copy, Debug)]
pub struct PointerGesture {
    /// [`Action::Click`] for a finger or the main button, or [`Action::Pan`] for the middle button.
    pub action: Action,
    pub phase: GesturePhase,
    /// Where the pointer went down.
    pub from: Pos2,
    /// Where the pointer is, or where it was released.
    pub to: Pos2,
    /// Whether the pointer has moved too far for a click, even if it has come back.
    pub is_drag: bool,
    /// Whether this is the second half of a double click.
    pub is_double_click: bool,
    /// Whether the last move, or the release, came soon enough after the press for this to be a flick.
    pub is_quick: bool,
    started_at: Duration,
}

/// How far a gesture has got. Every phase but `Held` lasts one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GesturePhase {
    Started,
    Held,
    Released,
    /// The gesture has ended, and must have no effect.
    Cancelled,
}

impl PointerGesture {
    pub(super) fn start(action: Action, position: Pos2, is_double_click: bool, started_at: Duration) -> Self {
        Self {
            action,
            phase: GesturePhase::Started,
            from: position,
            to: position,
            is_drag: false,
            is_double_click,
            is_quick: true,
            started_at,
        }
    }

    pub(super) fn move_to(&mut self, position: Pos2, now: Duration) {
        self.to = position;
        if self.from.distance(position) > DRAG_THRESHOLD {
            self.is_drag = true;
        }
        self.is_quick = now - self.started_at <= MAX_FLICK_TIME;
    }

    pub(super) fn release(&mut self, now: Duration) {
        // This brings `is_quick` up to date, since the pointer may have rested after its last move.
        self.move_to(self.to, now);
        self.phase = GesturePhase::Released;
    }

    /// The gesture as it is at the start of the next frame. `None` if it has ended.
    pub(super) fn carry_to_next_frame(self) -> Option<Self> {
        match self.phase {
            GesturePhase::Started | GesturePhase::Held => Some(Self {
                phase: GesturePhase::Held,
                ..self
            }),
            GesturePhase::Released | GesturePhase::Cancelled => None,
        }
    }

    /// Whether the pointer has been held where it went down for long enough to mean something other than a tap.
    pub fn is_long_press(&self, now: Duration) -> bool {
        self.phase == GesturePhase::Held && !self.is_drag && now.saturating_sub(self.started_at) >= LONG_PRESS_TIME
    }

    /// The direction in which the pointer was swiped. `None` until it is released, and also if the swipe was too short,
    /// or so near a diagonal that it could mean either of two directions.
    pub fn swipe_direction(&self) -> Option<Heading> {
        let offset = self.to - self.from;
        let length = offset.abs().max_elem();
        let sideways_length = offset.abs().min_elem();
        let is_clear_swipe = length >= MIN_SWIPE_DISTANCE && sideways_length < length * MAX_SWIPE_SLANT;
        if self.phase != GesturePhase::Released || !is_clear_swipe {
            return None;
        }

        let is_horizontal = offset.x.abs() > offset.y.abs();
        let heading = if is_horizontal {
            if offset.x > 0.0 { Heading::East } else { Heading::West }
        } else if offset.y > 0.0 {
            Heading::South
        } else {
            Heading::North
        };
        Some(heading)
    }
}

/// Recognises double clicks, or double taps, by remembering the last press.
#[derive(Default)]
pub(super) struct DoubleClickDetector {
    /// The press that the next one may complete. It is `None` after a double click, so a third press starts afresh.
    first_press: Option<PointerPress>,
}

/// Where and when a pointer was pressed.
#[derive(Clone, Copy)]
struct PointerPress {
    position: Pos2,
    time: Duration,
}

impl DoubleClickDetector {
    /// Records a press, and returns whether it is the second half of a double click. For that it must be less than
    /// `radius` points from the first half.
    pub fn register_press(&mut self, position: Pos2, radius: f32, now: Duration) -> bool {
        let is_double_click = self
            .first_press
            .is_some_and(|first| now - first.time < DOUBLE_CLICK_TIME && first.position.distance(position) < radius);
        self.first_press = if is_double_click {
            None
        } else {
            Some(PointerPress { position, time: now })
        };
        is_double_click
    }
}
