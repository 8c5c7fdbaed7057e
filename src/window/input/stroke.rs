//! A press of the mouse or a finger, from when it goes down until it lifts: a click, or a drag.

use super::Action;
use bevy_egui::egui::Pos2;
use dead_reckoning::rules::grid::Heading;
use std::time::Duration;

/// A click may wander so many points.
pub const SLOP: f32 = 10.0;
const SHORTEST_SWIPE: f32 = 24.0;
const LONG_PRESS: Duration = Duration::from_millis(450);
const LONGEST_FLICK: Duration = Duration::from_millis(280);

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    /// [`Action::Point`] or [`Action::Pan`].
    pub action: Action,
    pub stage: Stage,
    pub from: Pos2,
    pub to: Pos2,
    /// It has wandered too far for a click, even if it has come back.
    pub is_drag: bool,
    /// The second half of a double click.
    pub is_double: bool,
    /// So far it has been too quick for anything but a flick.
    pub is_quick: bool,
    began: Duration,
}

/// Each but `Held` lasts one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Began,
    Held,
    Lifted,
    Cancelled,
}

impl Stroke {
    pub(super) fn begin(action: Action, at: Pos2, is_double: bool, began: Duration) -> Self {
        Self { action, stage: Stage::Began, from: at, to: at, is_drag: false, is_double, is_quick: true, began }
    }

    pub(super) fn reach(&mut self, to: Pos2, now: Duration) {
        self.to = to;
        self.is_drag |= self.from.distance(to) > SLOP;
        self.is_quick = now - self.began <= LONGEST_FLICK;
    }

    pub(super) fn in_next_frame(self) -> Option<Self> {
        matches!(self.stage, Stage::Began | Stage::Held).then_some(Self { stage: Stage::Held, ..self })
    }

    /// It has rested where it began for long enough to mean something else than a tap.
    pub fn is_long_press(&self, now: Duration) -> bool {
        self.stage == Stage::Held && !self.is_drag && now.saturating_sub(self.began) >= LONG_PRESS
    }

    /// Which way it went, once it has lifted. One near a diagonal could mean either way, and so means neither.
    pub fn swipe(&self) -> Option<Heading> {
        let way = self.to - self.from;
        let heading = match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y > 0.0) {
            (true, true, _) => Heading::East,
            (true, false, _) => Heading::West,
            (false, _, true) => Heading::South,
            (false, _, false) => Heading::North,
        };
        let (along, across) = (way.abs().max_elem(), way.abs().min_elem());
        (self.stage == Stage::Lifted && along >= SHORTEST_SWIPE && across < along * 0.8).then_some(heading)
    }
}
