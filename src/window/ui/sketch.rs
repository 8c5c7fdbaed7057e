//! How a square looks, and a small picture of a whole board for a card or a lesson.

use super::{
    art::{Art, Piece, scatter, way_of},
    theme,
};
use bevy::prelude::Component;
use bevy_egui::egui::Color32;
use dead_reckoning::{
    position::Note,
    rules::{
        berth::{Berth, End},
        grid::{Grid, Heading, Size, Square},
    },
};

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

#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Look {
    pub face: Option<Face>,
    pub shade: Shade,
    /// The colour of the corners around it.
    pub outline: Option<Color32>,
    pub is_aimed_at: bool,
    pub is_hinted: bool,
    pub note: Option<Note>,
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
        let aim = self.is_aimed_at.then(|| piece(Art::Aimed).tinted(visible(theme::BRASS)));
        let note = self.note.filter(|_| !matches!(self.shade, Shade::Heat { .. })).map(|note| piece(Art::Pencil(note)));
        [face.or(note), outline, aim, self.is_hinted.then(|| piece(Art::Hint))].into_iter().flatten()
    }
}

pub struct Sketch {
    pub looks: Grid<Look>,
    pub pieces: Vec<Piece>,
}

impl Sketch {
    /// Rows parted by spaces: `o` miss, `x` hit, `#` sunk, `-` empty, `+` the sight, `*` aimed, `r` a buoy's ring, `/` and `?`
    /// pencil, and a digit a buoy. `ships` are berths, and a ship on `#` is a wreck.
    pub fn drawn(rows: &str, ships: &str) -> Self {
        let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
        let looks = Grid::from_fn(Size::new(rows[0].len() as u8, rows.len() as u8), |square| {
            let (plain, faced) = (Look::default(), |face| Look { face: Some(face), ..Look::default() });
            match rows[usize::from(square.row)][usize::from(square.col)] {
                b'o' => faced(Face::Miss),
                b'x' => faced(Face::Hit),
                b'#' => faced(Face::Sunk),
                b'-' => faced(Face::Empty),
                digit @ b'0'..=b'9' => faced(Face::Buoy(digit - b'0')),
                b'/' => Look { note: Some(Note::Empty), ..plain },
                b'?' => Look { note: Some(Note::Suspect), ..plain },
                b'r' => Look { shade: Shade::Ring, ..plain },
                b'+' => Look { outline: Some(theme::BRASS), ..plain },
                b'*' => Look { is_aimed_at: true, ..plain },
                _ => plain,
            }
        });
        let ship = |berth: Berth| {
            let ship = Piece::berthed(Art::ship(&[berth.length()], 0), berth, End::Last);
            if looks[berth.first()].face == Some(Face::Sunk) { ship.tinted(theme::WRECK) } else { ship }
        };
        Self { pieces: ships.split(' ').filter_map(|berth| berth.parse().ok()).map(ship).collect(), looks }
    }
}
