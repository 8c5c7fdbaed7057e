//! The four shapes of window that pages are laid out for, and measures that differ between them.

use bevy_egui::egui::{Context, Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowShape {
    Large,
    /// A small laptop's. The same layout, with less air.
    Compact,
    /// A phone held upright.
    Portrait,
    /// A phone on its side.
    Landscape,
}

const MIN_LARGE_SIZE: Vec2 = vec2(1100.0, 720.0);
const MIN_COMPACT_SIZE: Vec2 = vec2(800.0, 600.0);

impl WindowShape {
    pub fn of(context: &Context) -> Self {
        let window = context.content_rect().size();
        let holds = |least: Vec2| (window - least).min_elem() > -0.5;
        match () {
            () if window.y > window.x * 1.15 || window.x < 639.5 => Self::Portrait,
            () if holds(MIN_LARGE_SIZE) => Self::Large,
            () if holds(MIN_COMPACT_SIZE) => Self::Compact,
            () => Self::Landscape,
        }
    }

    pub fn is_small(self) -> bool {
        matches!(self, Self::Portrait | Self::Landscape)
    }
}

/// So many points in a roomy window, in a compact one, and in a tall or a short one.
#[derive(Clone, Copy)]
pub struct ResponsiveSize(pub f32, pub f32, pub f32);

impl ResponsiveSize {
    pub const fn fixed(points: f32) -> Self {
        Self(points, points, points)
    }

    /// For what only the roomy and the compact layouts have.
    pub const fn large_or_compact(roomy: f32, compact: f32) -> Self {
        Self(roomy, compact, compact)
    }

    pub fn resolve(self, context: &Context) -> f32 {
        match WindowShape::of(context) {
            WindowShape::Large => self.0,
            WindowShape::Compact => self.1,
            WindowShape::Portrait | WindowShape::Landscape => self.2,
        }
    }
}
