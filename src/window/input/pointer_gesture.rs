//! A press of the mouse or a finger, from when it goes down until it lifts: a click, or a drag.

use super::Action;
use bevy_egui::egui::Pos2;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A click may wander so many points.
pub const DRAG_THRESHOLD: f32 = 10.0;
const MIN_SWIPE_DISTANCE: f32 = 24.0;
const LONG_PRESS_TIME: Duration = Duration::from_millis(450);
const MAX_FLICK_TIME: Duration = Duration::from_millis(280);

#[derive(Clone, Copy, Debug)]
pub struct PointerGesture {
    /// [`Action::Point`] or [`Action::Pan`].
    pub action: Action,
    pub phase: GesturePhase,
    pub from: Pos2,
    pub to: Pos2,
    /// It has wandered too far for a click, even if it has come back.
    pub is_drag: bool,
    /// The second half of a double click.
    pub is_double_click: bool,
    /// So far it has been too quick for anything but a flick.
    pub is_quick: bool,
    started_at: Duration,
}

/// Each but `HeldShip` lasts one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GesturePhase {
    Started,
    Held,
    Released,
    Cancelled,
}

impl PointerGesture {
    pub(super) fn start(action: Action, at: Pos2, is_double: bool, began: Duration) -> Self {
        Self {
            action,
            phase: GesturePhase::Started,
            from: at,
            to: at,
            is_drag: false,
            is_double_click: is_double,
            is_quick: true,
            started_at: began,
        }
    }

    pub(super) fn move_to(&mut self, to: Pos2, now: Duration) {
        self.to = to;
        self.is_drag |= self.from.distance(to) > DRAG_THRESHOLD;
        self.is_quick = now - self.started_at <= MAX_FLICK_TIME;
    }

    pub(super) fn carry_to_next_frame(self) -> Option<Self> {
        matches!(self.phase, GesturePhase::Started | GesturePhase::Held).then_some(Self {
            phase: GesturePhase::Held,
            ..self
        })
    }

    /// It has rested where it began for long enough to mean something else than a tap.
    pub fn is_long_press(&self, now: Duration) -> bool {
        self.phase == GesturePhase::Held && !self.is_drag && now.saturating_sub(self.started_at) >= LONG_PRESS_TIME
    }

    /// Which way it went, once it has lifted. One near a diagonal could mean either way, and so means neither.
    pub fn swipe_direction(&self) -> Option<Heading> {
        let way = self.to - self.from;
        let heading = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Heading::East,
            (true, false, _) => Heading::West,
            (false, _, true) => Heading::South,
            (false, _, false) => Heading::North,
        };
        let (along, across) = (way.abs().max_elem(), way.abs().min_elem());
        (self.phase == GesturePhase::Released && along >= MIN_SWIPE_DISTANCE && across < along * 0.8).then_some(heading)
    }
}
