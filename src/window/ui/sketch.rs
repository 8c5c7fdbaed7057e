//! How a square looks, and a small picture of a whole board for a card or a lesson.

use super::art::{Art, Piece, scatter, way_of};
use super::theme;
use bevy::prelude::Component;
use bevy_egui::egui::Color32;
use dead_reckoning::position::Note;
use dead_reckoning::rules::grid::{Grid, Heading, Size, Square};
use std::f32::consts::FRAC_PI_2;

/// What is on a square.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Face {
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
    Barred,
}

/// The colour of a square's water.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub enum Shade {
    #[default]
    Plain,
    Hovered,
    Dark,
    Ring,
    /// Of two rings or more.
    Crossing,
    /// `warmth` is the share of the board's best chance.
    Heat {
        percent: u8,
        warmth: f32,
    },
}

/// The buoys' rings that pass through a square of a Sonar hunt.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Rings {
    pub is_pointed_at: bool,
    /// How many of them are pinned.
    pub pinned: usize,
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub face: Option<Face>,
    pub shade: Shade,
    /// The colour of the corners around it.
    pub outline: Option<Color32>,
    pub is_aimed_at: bool,
    pub is_hinted: bool,
    pub note: Option<Note>,
    pub rings: Rings,
}

impl Look {
    /// All that lies over the water.
    pub fn pieces(self, square: Square) -> impl Iterator<Item = Piece> {
        let piece = |art| Piece::at(art, square);
        let face = self.face.map(|face| match face {
            Face::Miss => piece(Art::Miss),
            Face::Empty => piece(Art::Empty),
            Face::Hit => piece(Art::Hit),
            Face::Sunk => piece(Art::Cross),
            Face::Buoy(_) => piece(Art::Buoy),
            Face::Land(neighbours) => piece(Art::Land { neighbours, cover: scatter(square) % 4 }),
            Face::Cargo => piece(Art::Cargo),
            Face::Harbour => piece(Art::Harbour),
            Face::ClosedHarbour => piece(Art::ClosedHarbour),
            Face::Barred => piece(Art::Hatch),
            Face::Current(heading) => Piece { angle: way_of(heading).to_angle(), ..piece(Art::Current) },
        });
        // Brass would not show on the likeliest squares, which are brass themselves.
        let is_hot = matches!(self.shade, Shade::Heat { warmth: theme::HOT.., .. });
        let visible = |colour| if is_hot && colour == theme::BRASS { theme::SEA } else { colour };
        let outline = self.outline.map(|colour| piece(Art::Sight).tinted(visible(colour)));
        let has_odds = matches!(self.shade, Shade::Heat { .. });
        let aim = if has_odds { piece(Art::AimedPlate) } else { piece(Art::Aimed).tinted(theme::BRASS) };
        let aim = self.is_aimed_at.then_some(aim);
        let note = self.note.map(|note| piece(if has_odds { Art::CornerPencil(note) } else { Art::Pencil(note) }));
        let hint = self.is_hinted.then(|| piece(Art::Hint));
        let pointed_ring = self.rings.is_pointed_at.then(|| piece(Art::PointedRing));
        let pins = (0..self.rings.pinned.min(4))
            .map(move |corner| Piece { angle: corner as f32 * FRAC_PI_2, ..Piece::at(Art::RingPin, square) });
        [face.or(note), outline, aim, hint, pointed_ring].into_iter().flatten().chain(pins)
    }
}

pub struct Sketch {
    pub looks: Grid<Look>,
    pub pieces: Vec<Piece>,
}

impl Sketch {
    /// Open sea.
    pub fn blank(size: Size) -> Self {
        Self { looks: Grid::filled(size, Look::default()), pieces: Vec::new() }
    }

    /// With the sight on this square.
    pub fn aiming_at(mut self, square: Square) -> Self {
        self.looks[square].outline = Some(theme::BRASS);
        self
    }
}

/// The squares of a picture, as in `A1 C3`.
pub fn squares(names: &str) -> Vec<Square> {
    names.split(' ').filter_map(|name| name.parse().ok()).collect()
}
