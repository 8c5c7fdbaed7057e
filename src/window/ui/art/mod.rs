//! The list of the game's art, and pieces of it laid on a board. `svg` turns the art into pixels.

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

/// One picture, made from the SVG files in `assets/art`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Art {
    /// A square of water. The numbers 0 to 2 each put a wave in another place, and 3 means no wave.
    Sea(u8),
    /// A square of land.
    Land {
        /// One bit for each of the eight squares around it that is land too, clockwise from north.
        neighbours: u8,
        /// Which pattern of trees, hills or grass it has.
        cover: u8,
    },
    /// The diagonal lines on a square where no ship can be.
    Hatching,
    /// The arrows of a current that flows east.
    Current,
    /// One step of a route on a Sail chart.
    Trail,
    Harbour,
    ClosedHarbour,
    Cargo,
    /// A ship of this class and length, with its bow to the east.
    Ship(ShipClass, u8),
    /// The player's ship in Sail.
    Boat,
    BoatWreck,
    Miss,
    /// The mark on a square that is known to be empty without a shot.
    Empty,
    Buoy,
    Hit,
    /// The cross on each square of a sunk ship.
    SunkCross,
    /// The diamond on a square that a hint suggests.
    Hint,
    /// The mark on a target of the salvo that is being aimed.
    SalvoTarget,
    /// The form of that mark for a square that shows its odds, which are written on it.
    SalvoTargetPlate,
    /// Brackets at the four corners of a square.
    Crosshair,
    /// A circle on the water, as around a splash.
    Ripple,
    /// A diamond, which is the shape of the squares at one distance from a buoy.
    SonarPing,
    /// The mark on each square of the sonar ring that is pointed at.
    PointedRing,
    /// The mark in a corner of a square for one pinned ring that passes through it.
    RingPin,
    /// A blob, which is tinted to make smoke, fire or spray.
    Puff,
    Star,
    /// A shot in flight.
    Shell,
    CompassRose,
    AppIcon,
    /// A mark that the player has made on a square.
    Pencil(PencilMark),
    /// A pencil mark that is small and in a corner, for a square that shows its odds.
    CornerPencil(PencilMark),
    OpponentEmblem(OpponentLevel),
    RankInsignia(Rank),
}

impl Art {
    /// Returns the water for this square. About three squares in ten have a wave.
    pub fn sea(square: Square) -> Self {
        const NO_WAVE: u8 = 3;

        Self::Sea((square_hash(square) % 10).min(NO_WAVE))
    }

    /// Returns the picture of one ship of a fleet whose ships have these lengths.
    pub fn ship(lengths: &[u8], ship: ShipIndex) -> Self {
        Self::Ship(ship_names::ship_class(lengths, ship), lengths[ship])
    }

    pub fn size_in_squares(self) -> Vec2 {
        match self {
            Self::Ship(_, length) => Vec2::new(length.into(), 1.0),
            Self::Ripple => Vec2::splat(2.0),
            Self::SonarPing => Vec2::splat(8.0),
            _ => Vec2::ONE,
        }
    }

    /// Returns the art's z coordinate on a board. Art with a greater depth is drawn over art with a lesser one.
    ///
    /// Each variety of sea and land has a depth of its own, so that the sprites that share an image are drawn in one
    /// batch.
    pub fn depth(self) -> f32 {
        match self {
            Self::Sea(wave_pattern) => f32::from(wave_pattern) * 0.01,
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

/// A piece of art that lies over the squares of a board, such as a ship, a mark or a step of a trail.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardPiece {
    pub art: Art,
    /// The position of its centre, in squares right and down from the board's top left corner.
    pub centre: Vec2,
    /// Its rotation, in radians clockwise from east.
    pub angle: f32,
    /// The colour that multiplies the art's own colours. White leaves them as they are.
    pub tint: Color32,
}

impl BoardPiece {
    /// Returns the art in the middle of a square, neither rotated nor tinted.
    pub fn at(art: Art, square: Square) -> Self {
        Self {
            art,
            centre: square_centre(square),
            angle: 0.0,
            tint: Color32::WHITE,
        }
    }

    /// Returns a ship whose top or left square has its centre at `first_centre`, which may be off the board.
    pub fn ship(art: Art, first_centre: Vec2, orientation: Orientation, bow: ShipEnd) -> Self {
        let towards_last = match orientation {
            Orientation::Horizontal => Vec2::X,
            Orientation::Vertical => Vec2::Y,
        };
        let towards_bow = match bow {
            ShipEnd::First => -towards_last,
            ShipEnd::Last => towards_last,
        };
        let length = art.size_in_squares().x;
        Self {
            art,
            centre: first_centre + towards_last * (length - 1.0) / 2.0,
            angle: towards_bow.to_angle(),
            tint: Color32::WHITE,
        }
    }

    /// Returns a ship that lies on the squares of a placement.
    pub fn placed_ship(art: Art, placement: Placement, bow: ShipEnd) -> Self {
        Self::ship(art, square_centre(placement.first()), placement.orientation(), bow)
    }

    pub fn tinted(self, tint: Color32) -> Self {
        Self { tint, ..self }
    }
}

/// Returns a number that looks random but is always the same for a square, to vary waves and trees.
pub fn square_hash(square: Square) -> u8 {
    // The multipliers are those of well-known integer hashes. They mix the top byte best, so that is the result.
    let seed = u32::from(square.col) * 64 + u32::from(square.row) + 7;
    let mut hash = seed.wrapping_mul(0x9e37_79b9);
    hash ^= hash >> 15;
    hash = hash.wrapping_mul(0x85eb_ca6b);
    (hash >> 24) as u8
}

/// Returns the centre of a square, in squares right and down from the board's top left corner.
pub fn square_centre(square: Square) -> Vec2 {
    Vec2::new(square.col.into(), square.row.into()) + 0.5
}

/// Returns one square's step towards a heading. On a board, y grows towards the south.
pub fn heading_vector(heading: Heading) -> Vec2 {
    let (columns, rows) = heading.offset();
    Vec2::new(columns.into(), rows.into())
}
