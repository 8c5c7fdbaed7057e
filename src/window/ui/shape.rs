//! The four shapes of window that pages are laid out for, and measures that differ between them.

use bevy_egui::egui::{Context, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Roomy,
    /// A small laptop's. The same layout, with less air.
    Compact,
    /// A phone held upright.
    Tall,
    /// A phone on its side.
    Short,
}

const LEAST_ROOMY: Vec2 = vec2(1100.0, 720.0);
const LEAST_COMPACT: Vec2 = vec2(800.0, 600.0);

impl Shape {
    pub fn of(context: &Context) -> Self {
        let window = context.content_rect().size();
        let holds = |least: Vec2| (window - least).min_elem() > -0.5;
        match () {
            () if window.y > window.x * 1.15 || window.x < 639.5 => Self::Tall,
            () if holds(LEAST_ROOMY) => Self::Roomy,
            () if holds(LEAST_COMPACT) => Self::Compact,
            () => Self::Short,
        }
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::Tall | Self::Short)
    }
}

/// So many points in a roomy window, in a compact one, and in a tall or a short one.
#[derive(Clone, Copy)]
pub struct Measure(pub f32, pub f32, pub f32);

impl Measure {
    pub const fn always(points: f32) -> Self {
        Self(points, points, points)
    }

    /// For what only the roomy and the compact layouts have.
    pub const fn wide(roomy: f32, compact: f32) -> Self {
        Self(roomy, compact, compact)
    }

    pub fn at(self, context: &Context) -> f32 {
        match Shape::of(context) {
            Shape::Roomy => self.0,
            Shape::Compact => self.1,
            Shape::Tall | Shape::Short => self.2,
        }
    }
}
