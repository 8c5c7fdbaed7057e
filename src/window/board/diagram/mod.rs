//! Draws a [`Diagram`] over a board.
//!
//! To show one, put a [`BoardDiagram`] on the board's entity, and to hide it, remove that:
//!
//! ```ignore
//! commands.entity(board).insert(BoardDiagram(lesson.diagram()));
//! ```
//!
//! It follows the board's zoom, and a zoomed view moves to show a new diagram. A hint needs no `BoardDiagram`, because
//! a `SteppedHint` draws its own in that one's place.
//!
//! Do not show the odds together with ships, over which their digits cannot be read.
//!
//! | Role | Colour | Area | Ship | Route | Number |
//! |---|---|---|---|---|---|
//! | Evidence | White | Solid outline | Hollow | Solid | Square plate |
//! | Ruled out | Grey | Hatched | Dotted | Dotted, to a cross | Struck through |
//! | Possible | Turquoise | Dashed outline | A peg in each square | Short dashes | Round plate |
//! | Played | Coral | Octagons | Dashed | Long dashes | Octagonal plate |
//! | Better | Brass | Diamonds | Filled | Solid and broad | Filled, pointed plate |
//!
//! Whatever the order of the marks, shaded areas are lowest, then ships and routes, then octagons and diamonds, and
//! then numbers. Hits, buoys, cargo and the crosshair stay in front of all but the numbers, which keep clear of them.

mod areas;
mod legend;
mod numbers;
mod pen;
mod routes;
mod ships;

use super::geometry::BoardGeometry;
use crate::window::ui::art::Art;
use crate::window::ui::pictures;
use crate::window::ui::sketch::SquareAppearance;
use bevy::prelude::Component;
use bevy_egui::egui::{Painter, Rect, Vec2, pos2};
use dead_reckoning::rules::grid::{Grid, Square};
use dead_reckoning::teaching::{Diagram, DiagramMark};
pub use legend::show_legend;
use pen::DiagramPen;
use std::collections::BTreeSet;

/// The diagram that is drawn over a board.
#[derive(Component, Default, PartialEq)]
pub struct BoardDiagram(pub Diagram);

/// Paints the part of a diagram that is in view. `appearances` is what the board has on each square.
pub(super) fn paint_diagram(
    painter: &Painter,
    diagram: &Diagram,
    geometry: BoardGeometry,
    appearances: &Grid<SquareAppearance>,
) {
    let pen = DiagramPen::new(painter, geometry);
    paint_shapes(&pen, diagram);
    repaint_covered_art(&pen, diagram, appearances);
    numbers::paint_numbers(&pen, diagram, appearances);
}

/// Paints every mark but the numbers.
fn paint_shapes(pen: &DiagramPen, diagram: &Diagram) {
    areas::paint_shaded_areas(pen, diagram);
    ships::paint_ships(pen, diagram);
    routes::paint_routes(pen, diagram);
    areas::paint_move_squares(pen, diagram);
}

/// Paints again the art that must stay in front. egui paints over all sprites, so the marks have covered it.
fn repaint_covered_art(pen: &DiagramPen, diagram: &Diagram, appearances: &Grid<SquareAppearance>) {
    let marked_squares: BTreeSet<Square> = diagram.marks.iter().flat_map(squares_of).collect();
    for square in marked_squares {
        if !pen.is_in_view(square) {
            continue;
        }
        for piece in appearances[square].pieces(square) {
            if stays_in_front(piece.art) {
                let centre = pen.centre(square);
                pictures::paint_art(
                    &pen.painter,
                    piece.art,
                    centre,
                    pen.square_size(),
                    piece.angle,
                    piece.tint,
                );
            }
        }
    }
}

fn stays_in_front(art: Art) -> bool {
    matches!(
        art,
        Art::Hit | Art::SunkCross | Art::Miss | Art::Buoy | Art::Cargo | Art::Crosshair | Art::SalvoTarget
    )
}

/// The squares that a mark is drawn on.
fn squares_of(mark: &DiagramMark) -> Vec<Square> {
    match mark {
        DiagramMark::Area { squares, .. } | DiagramMark::Route { squares, .. } => squares.clone(),
        DiagramMark::Ship { placement, .. } => placement.squares().collect(),
        DiagramMark::Number { square, .. } => vec![*square],
    }
}

/// The part of a board that a diagram is drawn on, in squares from the board's top left corner.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DiagramExtent {
    /// The smallest rectangle that holds every mark.
    pub whole: Rect,
    /// The first square of the last mark, which is what to show if the whole does not fit.
    pub key_square: Rect,
}

impl DiagramExtent {
    /// `None` for a diagram that marks no square.
    pub fn of(diagram: &Diagram) -> Option<Self> {
        let rect_of = |square: Square| Rect::from_min_size(pos2(square.col.into(), square.row.into()), Vec2::ONE);

        let mut whole = Rect::NOTHING;
        let mut key_square = None;
        for mark in &diagram.marks {
            let squares = squares_of(mark);
            key_square = squares.first().copied().or(key_square);
            for square in squares {
                whole = whole.union(rect_of(square));
            }
        }
        Some(Self {
            whole,
            key_square: rect_of(key_square?),
        })
    }
}
