//! How a square looks, and a small picture of a whole board for a card or a lesson.

use super::art::{Art, BoardPiece, heading_vector, square_hash};
use super::theme;
use bevy::prelude::Component;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::grid::{Grid, GridSize, Heading, Square};
use dead_reckoning::state::PencilMark;
use std::f32::consts::FRAC_PI_2;

/// What is on a square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum SquareContent {
    Miss,
    Empty,
    Hit,
    Sunk,
    Buoy(u8),
    /// With one bit for each of the eight squares around that is land too, clockwise from north.
    Land(u8),
    Cargo,
    Harbour,
    /// There is cargo still to fetch.
    ClosedHarbour,
    Current(Heading),
    /// No ship can be here.
    Blocked,
}

/// The colour of a square's water.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum WaterShade {
    #[default]
    Plain,
    Hovered,
    Dark,
    Ring,
    /// Of two rings or more.
    RingIntersection,
    /// `warmth` is the share of the board's best chance.
    Heat {
        percent: u8,
        heat: f32,
    },
}

/// The buoys' rings that pass through a square of a Sonar hunt.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct SonarRings {
    pub is_pointed_at: bool,
    /// How many of them are pinned.
    pub pinned_count: usize,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct SquareAppearance {
    pub content: Option<SquareContent>,
    pub shade: WaterShade,
    /// The colour of the corners around it.
    pub outline: Option<Color32>,
    pub is_aimed_at: bool,
    pub is_hinted: bool,
    pub pencil_mark: Option<PencilMark>,
    pub rings: SonarRings,
}

impl SquareAppearance {
    /// All that lies over the water.
    pub fn pieces(self, square: Square) -> impl Iterator<Item = BoardPiece> {
        let piece = |art| BoardPiece::at(art, square);
        let face = self.content.map(|face| match face {
            SquareContent::Miss => piece(Art::Miss),
            SquareContent::Empty => piece(Art::Empty),
            SquareContent::Hit => piece(Art::Hit),
            SquareContent::Sunk => piece(Art::SunkCross),
            SquareContent::Buoy(_) => piece(Art::Buoy),
            SquareContent::Land(neighbours) => piece(Art::Land {
                neighbours,
                cover: square_hash(square) % 4,
            }),
            SquareContent::Cargo => piece(Art::Cargo),
            SquareContent::Harbour => piece(Art::Harbour),
            SquareContent::ClosedHarbour => piece(Art::ClosedHarbour),
            SquareContent::Blocked => piece(Art::Hatching),
            SquareContent::Current(heading) => BoardPiece {
                angle: heading_vector(heading).to_angle(),
                ..piece(Art::Current)
            },
        });
        // Brass would not show on the likeliest squares, which are brass themselves.
        let is_hot = matches!(
            self.shade,
            WaterShade::Heat {
                heat: theme::HOT_THRESHOLD..,
                ..
            }
        );
        let visible = |colour| {
            if is_hot && colour == theme::BRASS {
                theme::SEA
            } else {
                colour
            }
        };
        let outline = self.outline.map(|colour| piece(Art::Crosshair).tinted(visible(colour)));
        let has_odds = matches!(self.shade, WaterShade::Heat { .. });
        let aim = if has_odds {
            piece(Art::SalvoTargetPlate)
        } else {
            piece(Art::SalvoTarget).tinted(theme::BRASS)
        };
        let aim = self.is_aimed_at.then_some(aim);
        let note = self.pencil_mark.map(|note| {
            piece(if has_odds {
                Art::CornerPencil(note)
            } else {
                Art::Pencil(note)
            })
        });
        let hint = self.is_hinted.then(|| piece(Art::Hint));
        let pointed_ring = self.rings.is_pointed_at.then(|| piece(Art::PointedRing));
        let pins = (0..self.rings.pinned_count.min(4)).map(move |corner| BoardPiece {
            angle: corner as f32 * FRAC_PI_2,
            ..BoardPiece::at(Art::RingPin, square)
        });
        [face.or(note), outline, aim, hint, pointed_ring]
            .into_iter()
            .flatten()
            .chain(pins)
    }
}

pub struct BoardSketch {
    pub squares: Grid<SquareAppearance>,
    pub pieces: Vec<BoardPiece>,
}

impl BoardSketch {
    /// Open sea.
    pub fn blank(size: GridSize) -> Self {
        Self {
            squares: Grid::filled(size, SquareAppearance::default()),
            pieces: Vec::new(),
        }
    }

    /// With the sight on this square.
    pub fn with_crosshair(mut self, square: Square) -> Self {
        self.squares[square].outline = Some(theme::BRASS);
        self
    }
}

/// The squares of a picture, as in `A1 C3`.
pub fn parse_squares(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}
