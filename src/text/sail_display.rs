//! Draws the chart of Sail, by itself or under a diagram.

use super::diagram::{DiagramGame, draw_diagram};
use super::grids::{GridLabels, draw_grid};
use crate::rules::grid::Square;
use crate::rules::sail::Sail;
use crate::teaching::Diagram;

/// The lines of the chart, with its labels and the ship.
pub fn display_map(sail: &Sail) -> Vec<String> {
    let cell_text = |square| square_symbol(sail, square);
    draw_grid(sail.chart().size(), GridLabels::NumbersBelow, 1, cell_text)
}

/// The chart with a diagram over it, and the diagram's legend.
pub fn draw_sail_diagram(sail: &Sail, diagram: &Diagram) -> Vec<String> {
    let symbol = |square| square_symbol(sail, square);
    draw_diagram(DiagramGame::Sail, sail.chart().size(), symbol, diagram)
}

fn square_symbol(sail: &Sail, square: Square) -> String {
    if square == sail.ship().square {
        "S".to_string()
    } else {
        sail.terrain_at(square).symbol().to_string()
    }
}
