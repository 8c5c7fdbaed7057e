//! Draws the board of a Hunt, by itself or under a diagram.

use super::diagram::{DiagramGame, draw_diagram};
use super::grids::{GridLabels, draw_grid};
use crate::play::ShipVisibility;
use crate::rules::grid::Square;
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntSquare};
use crate::teaching::Diagram;

/// The lines of the board, with its labels.
pub fn draw_board(hunt: &Hunt, ship_visibility: ShipVisibility) -> Vec<String> {
    let cell_text = |square| square_symbol(hunt, square, ship_visibility);
    // A buoy's distance may have two digits.
    let cell_width = if hunt.variant().has_buoys() { 2 } else { 1 };
    draw_grid(HUNT_BOARD_SIZE, GridLabels::NumbersAbove, cell_width, cell_text)
}

/// The board with a diagram over it, and the diagram's legend. It shows no ship, since no argument may rest on one.
pub fn draw_hunt_diagram(hunt: &Hunt, diagram: &Diagram) -> Vec<String> {
    let symbol = |square| square_symbol(hunt, square, ShipVisibility::Hidden);
    draw_diagram(DiagramGame::Hunt, HUNT_BOARD_SIZE, symbol, diagram)
}

fn square_symbol(hunt: &Hunt, square: Square, ship_visibility: ShipVisibility) -> String {
    if let Some(distance) = hunt.buoy_distance(square) {
        return distance.to_string();
    }
    let symbol = match hunt.board()[square] {
        HuntSquare::Ship if ship_visibility == ShipVisibility::Shown => "S",
        HuntSquare::Ship | HuntSquare::Empty => ".",
        HuntSquare::Miss => "O",
        HuntSquare::Hit => "X",
    };
    symbol.into()
}
