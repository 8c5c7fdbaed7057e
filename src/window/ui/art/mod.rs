//! The SVG art, and pieces of it laid on a board.

mod svg;

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::analysis::rank::Rank;
use dead_reckoning::rules::grid::{Heading, Square};
use dead_reckoning::rules::placement::{Orientation, Placement, ShipEnd};
use dead_reckoning::rules::ship_names::{self, ShipClass, ShipIndex};
use dead_reckoning::state::PencilMark;
use dead_reckoning::strategy::OpponentLevel;
pub use svg::{RasterImage, rasterise};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// With one of a few patterns of waves, or none.
    Sea(u8),
    Land {
        neighbours: u8,
        cover: u8,
    },
    Hatching,
    Current,
    Trail,
    Harbour,
    ClosedHarbour,
    Cargo,
    Ship(ShipClass, u8),
    Boat,
    BoatWreck,
    Miss,
    Empty,
    Buoy,
    Hit,
    SunkCross,
    Hint,
    SalvoTarget,
    /// A salvo's mark on a square that has a number, which is written on it.
    SalvoTargetPlate,
    Crosshair,
    Ripple,
    /// A diamond, as the squares at one distance from a buoy are.
    SonarPing,
    /// On a square of the ring that is pointed at.
    PointedRing,
    /// In a corner of a square, for each pinned ring that it is on.
    RingPin,
    Puff,
    Star,
    Shell,
    CompassRose,
    AppIcon,
    Pencil(PencilMark),
    /// The same, small and in a corner, where a square shows its odds.
    CornerPencil(PencilMark),
    OpponentEmblem(OpponentLevel),
    RankInsignia(Rank),
}

impl Art {
    pub fn sea(square: Square) -> Self {
        Self::Sea((square_hash(square) % 10).min(3))
    }

    pub fn ship(lengths: &[u8], ship: ShipIndex) -> Self {
        Self::Ship(ship_names::ship_class(lengths, ship), lengths[ship])
    }

    /// In squares.
    pub fn size_in_squares(self) -> Vec2 {
        match self {
            Self::Ship(_, length) => Vec2::new(length.into(), 1.0),
            Self::Ripple => Vec2::splat(2.0),
            Self::SonarPing => Vec2::splat(8.0),
            _ => Vec2::ONE,
        }
    }

    /// What lies over what. Sprites with one image get one depth, so that they are drawn in one batch.
    pub fn depth(self) -> f32 {
        match self {
            Self::Sea(waves) => f32::from(waves) * 0.01,
            Self::Land { neighbours, cover } => 1.0 + (f32::from(neighbours) * 4.0 + f32::from(cover)) * 0.0005,
            Self::Hatching | Self::Current => 2.0,
            Self::PointedRing => 2.5,
            Self::RingPin => 2.6,
            Self::Trail => 3.0,
            Self::Harbour | Self::ClosedHarbour | Self::Cargo => 4.0,
            Self::Ship(..) | Self::Boat | Self::BoatWreck => 5.0,
            Self::Miss => 6.0,
            Self::Empty | Self::Buoy | Self::Pencil(_) => 6.1,
            Self::Hit => 6.2,
            Self::SunkCross => 6.3,
            Self::SalvoTargetPlate => 6.9,
            Self::Hint | Self::SalvoTarget | Self::CornerPencil(_) => 7.0,
            Self::Crosshair | Self::Ripple | Self::SonarPing => 8.0,
            Self::Puff => 9.0,
            Self::Star
            | Self::Shell
            | Self::CompassRose
            | Self::AppIcon
            | Self::OpponentEmblem(_)
            | Self::RankInsignia(_) => 10.0,
        }
    }
}

/// Anything that lies over the squares: a ship, a mark, a stretch of wake.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardPiece {
    pub art: Art,
    /// In squares from the board's top left corner.
    pub centre: Vec2,
    /// Clockwise from east.
    pub angle: f32,
    pub tint: Color32,
}

impl BoardPiece {
    pub fn at(art: Art, square: Square) -> Self {
        Self {
            art,
            centre: square_centre(square),
            angle: 0.0,
            tint: Color32::WHITE,
        }
    }

    /// `first` is the middle of its top or left square, which may be off the board.
    pub fn ship(art: Art, first: Vec2, lie: Orientation, bow: ShipEnd) -> Self {
        let along = if lie == Orientation::Horizontal {
            Vec2::X
        } else {
            Vec2::Y
        };
        let ahead = if bow == ShipEnd::Last { along } else { -along };
        Self {
            art,
            centre: first + along * (art.size_in_squares().x - 1.0) / 2.0,
            angle: ahead.to_angle(),
            tint: Color32::WHITE,
        }
    }

    pub fn placed_ship(art: Art, berth: Placement, bow: ShipEnd) -> Self {
        Self::ship(art, square_centre(berth.first()), berth.orientation(), bow)
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }
}

/// A number that looks random but is always the same for a square, to vary waves and trees.
pub fn square_hash(square: Square) -> u8 {
    let mixed = (u32::from(square.col) * 64 + u32::from(square.row) + 7).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 24) as u8
}

pub fn square_centre(square: Square) -> Vec2 {
    Vec2::new(square.col.into(), square.row.into()) + 0.5
}

pub fn heading_vector(heading: Heading) -> Vec2 {
    Vec2::new(heading.offset().0.into(), heading.offset().1.into())
}
