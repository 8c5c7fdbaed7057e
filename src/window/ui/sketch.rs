//! Describes how a square looks, and how a whole board looks in the small picture on a card or in a lesson.

use super::art::{Art, BoardPiece, heading_vector, square_hash};
use super::theme;
use bevy::prelude::Component;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::grid::{Grid, GridSize, Heading, Square};
use dead_reckoning::state::PencilMark;
use std::f32::consts::FRAC_PI_2;

/// How many patterns of trees, hills and grass `assets/art/land.svg` has.
const LAND_COVER_COUNT: u8 = 4;
/// A square has one corner for each pin.
const MAX_RING_PINS: usize = 4;

/// The mark or the terrain that is on a square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum SquareContent {
    /// A shot that found only water.
    Miss,
    /// Water that was not fired at, but is known to be empty because ships may not touch.
    Empty,
    /// A hit on a ship that is still afloat.
    Hit,
    /// A hit on a ship that has sunk.
    Sunk,
    /// A sonar buoy, with its reading.
    Buoy(u8),
    /// Land, with one bit for each of the eight squares around it that is land too, clockwise from north.
    Land(u8),
    Cargo,
    Harbour,
    /// The harbour while there is still cargo to fetch.
    ClosedHarbour,
    /// A current that flows towards this heading.
    Current(Heading),
    /// A square on which no ship can be.
    Blocked,
}

impl SquareContent {
    fn piece(self, square: Square) -> BoardPiece {
        let art = match self {
            Self::Miss => Art::Miss,
            Self::Empty => Art::Empty,
            Self::Hit => Art::Hit,
            Self::Sunk => Art::SunkCross,
            Self::Buoy(_) => Art::Buoy,
            Self::Land(neighbours) => Art::Land {
                neighbours,
                cover: square_hash(square) % LAND_COVER_COUNT,
            },
            Self::Cargo => Art::Cargo,
            Self::Harbour => Art::Harbour,
            Self::ClosedHarbour => Art::ClosedHarbour,
            Self::Current(_) => Art::Current,
            Self::Blocked => Art::Hatching,
        };

        let mut piece = BoardPiece::at(art, square);
        if let Self::Current(heading) = self {
            piece.angle = heading_vector(heading).to_angle();
        }
        piece
    }
}

/// The way in which a square's water is coloured.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum WaterShade {
    #[default]
    Plain,
    /// Lighter water, for a square that is pointed at.
    Hovered,
    /// Darker water, for a square on which no ship can be.
    Dark,
    /// The square is on the ring of one buoy.
    Ring,
    /// The square is on the rings of two or more buoys.
    RingIntersection,
    /// The square is part of a heat map.
    Heat {
        /// The number that is written on the square.
        percent: u8,
        /// The square's chance as a fraction of the best chance on the board, which decides its colour.
        heat: f32,
    },
}

/// Returns the colour of a square's water. Plain water gets darker towards the bottom right of the board.
pub fn sea_colour(board_size: GridSize, square: Square, shade: WaterShade) -> Color32 {
    let depth = f32::from(square.col + square.row) / f32::from(board_size.cols + board_size.rows);
    let water = theme::SEA.lerp_to_gamma(theme::DEEP_SEA, depth);
    match shade {
        WaterShade::Plain => water,
        WaterShade::Hovered => water.lerp_to_gamma(theme::HIGHLIGHT, 0.14),
        WaterShade::Dark => water.lerp_to_gamma(theme::BACKGROUND, 0.55),
        WaterShade::Ring => water.lerp_to_gamma(theme::POSITIVE, 0.42),
        WaterShade::RingIntersection => water.lerp_to_gamma(theme::POSITIVE, 0.8),
        WaterShade::Heat { heat, .. } => theme::heat_colour(heat),
    }
}

/// The buoys' rings that pass through a square of a Sonar hunt. A ring is all the squares at a buoy's reading from it.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct SonarRings {
    /// Whether one of them belongs to the buoy that the player is pointing at.
    pub is_pointed_at: bool,
    /// How many of them the player has pinned, so that they stay visible.
    pub pinned_count: usize,
}

/// Everything that decides how one square is drawn, whether with sprites or by egui.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct SquareAppearance {
    /// This is `None` for open water.
    pub content: Option<SquareContent>,
    pub shade: WaterShade,
    /// The colour of the corner brackets around the square, if it has them. Brass ones are the crosshair.
    pub outline: Option<Color32>,
    /// Whether the square is a target of the salvo that is being aimed.
    pub is_aimed_at: bool,
    /// Whether a hint suggests the square.
    pub is_hinted: bool,
    /// The player's own mark, which is drawn only while the square has no content.
    pub pencil_mark: Option<PencilMark>,
    pub rings: SonarRings,
}

impl SquareAppearance {
    /// Returns all the art that lies over the water of this square.
    pub fn pieces(self, square: Square) -> impl Iterator<Item = BoardPiece> {
        let piece = move |art| BoardPiece::at(art, square);

        let content = match self.content {
            Some(content) => Some(content.piece(square)),
            None => self.pencil_mark.map(|mark| piece(self.pencil_art(mark))),
        };
        let outline = self
            .outline
            .map(|colour| piece(Art::Crosshair).tinted(self.visible_outline_colour(colour)));
        let salvo_target = self.is_aimed_at.then(|| self.salvo_target_piece(square));
        let hint = self.is_hinted.then(|| piece(Art::Hint));
        let pointed_ring = self.rings.is_pointed_at.then(|| piece(Art::PointedRing));
        let optional_pieces = [content, outline, salvo_target, hint, pointed_ring];

        // Each pin is turned by another quarter, which puts it in the next corner.
        let pin_count = self.rings.pinned_count.min(MAX_RING_PINS);
        let pins = (0..pin_count).map(move |corner| BoardPiece {
            angle: corner as f32 * FRAC_PI_2,
            ..piece(Art::RingPin)
        });

        optional_pieces.into_iter().flatten().chain(pins)
    }

    /// Returns whether the square is part of a heat map, and so has a number that other art must not hide.
    fn shows_odds(self) -> bool {
        matches!(self.shade, WaterShade::Heat { .. })
    }

    fn pencil_art(self, mark: PencilMark) -> Art {
        if self.shows_odds() {
            Art::CornerPencil(mark)
        } else {
            Art::Pencil(mark)
        }
    }

    fn salvo_target_piece(self, square: Square) -> BoardPiece {
        if self.shows_odds() {
            BoardPiece::at(Art::SalvoTargetPlate, square)
        } else {
            BoardPiece::at(Art::SalvoTarget, square).tinted(theme::BRASS)
        }
    }

    /// Replaces brass on the likeliest squares of a heat map, which are brass themselves.
    fn visible_outline_colour(self, colour: Color32) -> Color32 {
        let is_hot = matches!(self.shade, WaterShade::Heat { heat, .. } if heat >= theme::HOT_THRESHOLD);
        if is_hot && colour == theme::BRASS {
            theme::SEA
        } else {
            colour
        }
    }
}

/// A still picture of a board, which [`show_sketch`](super::pictures::show_sketch) draws.
pub struct BoardSketch {
    pub squares: Grid<SquareAppearance>,
    /// The art that belongs to no single square, such as ships.
    pub pieces: Vec<BoardPiece>,
}

impl BoardSketch {
    /// Returns a picture of open sea.
    pub fn blank(size: GridSize) -> Self {
        Self {
            squares: Grid::filled(size, SquareAppearance::default()),
            pieces: Vec::new(),
        }
    }

    pub fn with_crosshair(mut self, square: Square) -> Self {
        self.squares[square].outline = Some(theme::BRASS);
        self
    }
}

/// Parses a list of squares such as `A1 C3`. It skips anything that is not the name of a square.
pub fn parse_squares(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}
