//! The four shapes of window that pages are laid out for, and sizes that differ between them.

use bevy_egui::egui::{Context, Vec2, vec2};

const MIN_LARGE_SIZE: Vec2 = vec2(1100.0, 720.0);
const MIN_COMPACT_SIZE: Vec2 = vec2(800.0, 600.0);
/// A narrower window has the portrait layout, whatever its height.
const MIN_LANDSCAPE_WIDTH: f32 = 640.0;
/// A window that is more than this many times as high as it is wide has the portrait layout.
const PORTRAIT_ASPECT_RATIO: f32 = 1.15;
/// How far a window may fall short of a size and still count as having it, since scaling is not exact.
const ROUNDING_TOLERANCE: f32 = 0.5;

/// The class of window that a page is laid out for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WindowShape {
    /// A window on a desktop's screen.
    Large,
    /// A window on a small laptop's screen. It has the large layout, with less space between things.
    Compact,
    /// A phone that is held upright.
    Portrait,
    /// A phone that is held on its side.
    Landscape,
}

impl WindowShape {
    /// Returns the shape of the part of the window that the page has, which is all but the warning strip.
    pub fn of(context: &Context) -> Self {
        let size = context.content_rect().size();
        let is_at_least = |min_size: Vec2| (size - min_size).min_elem() > -ROUNDING_TOLERANCE;
        let is_tall = size.y > size.x * PORTRAIT_ASPECT_RATIO;
        let is_narrow = size.x < MIN_LANDSCAPE_WIDTH - ROUNDING_TOLERANCE;

        if is_tall || is_narrow {
            Self::Portrait
        } else if is_at_least(MIN_LARGE_SIZE) {
            Self::Large
        } else if is_at_least(MIN_COMPACT_SIZE) {
            Self::Compact
        } else {
            Self::Landscape
        }
    }

    /// Returns whether this is one of a phone's two shapes.
    pub fn is_small(self) -> bool {
        matches!(self, Self::Portrait | Self::Landscape)
    }
}

/// A size in points that depends on the [`WindowShape`]. Its three values are for a large window, a compact one, and a
/// small one (portrait or landscape).
#[derive(Clone, Copy)]
pub struct ResponsiveSize(pub f32, pub f32, pub f32);

impl ResponsiveSize {
    /// Returns a size that is the same in every window.
    pub const fn fixed(points: f32) -> Self {
        Self(points, points, points)
    }

    /// Returns a size for something that only the large and compact layouts have.
    pub const fn large_or_compact(large: f32, compact: f32) -> Self {
        Self(large, compact, compact)
    }

    /// Returns the size in a large window.
    pub const fn large(self) -> f32 {
        self.0
    }

    /// Returns the size in a compact window.
    pub const fn compact(self) -> f32 {
        self.1
    }

    /// Returns the size in a portrait or landscape window.
    pub const fn small(self) -> f32 {
        self.2
    }

    /// Returns the size in the current window.
    pub fn resolve(self, context: &Context) -> f32 {
        match WindowShape::of(context) {
            WindowShape::Large => self.large(),
            WindowShape::Compact => self.compact(),
            WindowShape::Portrait | WindowShape::Landscape => self.small(),
        }
    }
}
