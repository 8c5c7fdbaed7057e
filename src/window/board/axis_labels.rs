//! Draws the labels of a board's columns and rows. Sizes are in points.

use super::cell::AxisLabels;
use super::geometry::BoardGeometry;
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::theme::{self, size};
use bevy_egui::egui::{Align2, Color32, Ui, pos2};
use dead_reckoning::rules::grid::{Square, column_letter};

/// The width that a column's letter needs, to stand clear of the next.
const LETTER_WIDTH: f32 = 14.0;
/// The width that a column's number needs, which may have two digits.
const NUMBER_WIDTH: f32 = 19.0;
/// The height that a row's number needs.
const NUMBER_HEIGHT: f32 = 14.0;
/// The gap between the column labels and the top of the board.
const COLUMN_LABEL_GAP: f32 = 3.0;
/// The gap between the row labels and the left of the board.
const ROW_LABEL_GAP: ResponsiveSize = ResponsiveSize(7.0, 6.0, 4.0);
/// A column or a row is labelled only if its centre is at least this far inside the view.
const MIN_DISTANCE_INSIDE_VIEW: f32 = 4.0;

/// Draws the labels above the board and to its left. Those of `highlighted_square` stand out.
pub fn draw_axis_labels(ui: &Ui, labels: AxisLabels, highlighted_square: Option<Square>, geometry: BoardGeometry) {
    draw_column_labels(ui, labels, highlighted_square.map(|square| square.col), geometry);
    draw_row_labels(ui, labels, highlighted_square.map(|square| square.row), geometry);
}

fn draw_column_labels(ui: &Ui, labels: AxisLabels, highlighted_col: Option<u8>, geometry: BoardGeometry) {
    let label_width = match labels {
        AxisLabels::Letters => LETTER_WIDTH,
        AxisLabels::Numbers => NUMBER_WIDTH,
    };
    let interval = label_interval(label_width, geometry);
    let visible_range = geometry.visible_rect.x_range().shrink(MIN_DISTANCE_INSIDE_VIEW);
    let y = geometry.visible_rect.min.y - COLUMN_LABEL_GAP;
    let font = theme::strong_font(size::MIN_TEXT);

    for col in 0..geometry.size.cols {
        let x = geometry.square_rect(Square::new(col, 0)).center().x;
        if visible_range.contains(x)
            && let Some(colour) = label_colour(col, highlighted_col, interval)
        {
            let text = match labels {
                AxisLabels::Letters => column_letter(col).to_string(),
                AxisLabels::Numbers => col.to_string(),
            };
            ui.painter()
                .text(pos2(x, y), Align2::CENTER_BOTTOM, text, font.clone(), colour);
        }
    }
}

fn draw_row_labels(ui: &Ui, labels: AxisLabels, highlighted_row: Option<u8>, geometry: BoardGeometry) {
    let first_number = match labels {
        AxisLabels::Letters => 1,
        AxisLabels::Numbers => 0,
    };
    let interval = label_interval(NUMBER_HEIGHT, geometry);
    let visible_range = geometry.visible_rect.y_range().shrink(MIN_DISTANCE_INSIDE_VIEW);
    let x = geometry.visible_rect.min.x - ROW_LABEL_GAP.resolve(ui);
    let font = theme::strong_font(size::MIN_TEXT);

    for row in 0..geometry.size.rows {
        let y = geometry.square_rect(Square::new(0, row)).center().y;
        if visible_range.contains(y)
            && let Some(colour) = label_colour(row, highlighted_row, interval)
        {
            let number = first_number + row;
            ui.painter()
                .text(pos2(x, y), Align2::RIGHT_CENTER, number, font.clone(), colour);
        }
    }
}

/// How many squares apart labels of this size must be. It is 1 where every square has room for its own.
fn label_interval(label_size: f32, geometry: BoardGeometry) -> u8 {
    (label_size / geometry.square_size).ceil() as u8
}

/// The colour of the label of the column or the row at `index`. `None` if there is no room for that label.
///
/// The highlighted label is always drawn, and any that it would overlap are left out.
fn label_colour(index: u8, highlighted_index: Option<u8>, interval: u8) -> Option<Color32> {
    if highlighted_index == Some(index) {
        return Some(theme::BRASS);
    }

    let overlaps_highlighted = highlighted_index.is_some_and(|highlighted| highlighted.abs_diff(index) < interval);
    if index.is_multiple_of(interval) && !overlaps_highlighted {
        Some(theme::DIM_TEXT)
    } else {
        None
    }
}
