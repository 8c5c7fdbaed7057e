//! The common style of the game's graphs, which cannot be dragged or zoomed.

use super::pass_input::current_language;
use super::text::TextStyle;
use super::theme::{self, size};
use crate::window::i18n::{MessageArg, Phrase};
use bevy_egui::egui::Ui;
use dead_reckoning::language::Language;
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotTransform, PlotUi};

// A plot is reset in each frame, so it never learns how thick its axes need to be.
const NAMED_X_AXIS_THICKNESS: f32 = 38.0;
const COUNT_AXIS_THICKNESS: f32 = 24.0;
const PERCENT_AXIS_THICKNESS: f32 = 40.0;

/// What the y axis of a graph measures.
#[derive(Clone, Copy, PartialEq)]
pub enum AxisUnit {
    /// A number of things, such as games.
    Count,
    /// A percentage from 0 to 100.
    Percent,
}

/// Draws a graph in the remaining space, and returns the mapping from its values to positions on the page.
///
/// The x axis counts something, and is named if there is enough height. `add_data` adds the lines or the bars.
pub fn show<'a>(
    ui: &mut Ui,
    mut plot: Plot<'a>,
    y_unit: AxisUnit,
    x_axis_name: Phrase,
    add_data: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> PlotTransform {
    let is_tall = ui.available_height() >= size::PICTURE_HEIGHT;

    let mut x_axis = AxisHints::new_x()
        .formatter(|mark, _| count_label(mark))
        .label_spacing(34.0..=36.0);
    if is_tall {
        x_axis = x_axis
            .label(TextStyle::SMALL.rich_text(ui, x_axis_name))
            .min_thickness(NAMED_X_AXIS_THICKNESS);
    }

    if y_unit == AxisUnit::Percent {
        let percent_per_line = if is_tall { 25.0 } else { 50.0 };
        plot = plot.y_grid_spacer(move |grid| percent_grid_lines(grid, percent_per_line));
    }

    let plot = plot
        .reset()
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(theme::DIM_TEXT.gamma_multiply(0.4))
        .grid_spacing(18.0..=120.0)
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis(y_unit, current_language(ui))])
        .allow_zoom(false)
        .allow_scroll(false);

    // The plot is disabled, or its axes would take the focus, and also the drags that scroll the page.
    ui.add_enabled_ui(false, |ui| plot.show(ui, add_data).transform).inner
}

fn y_axis<'a>(unit: AxisUnit, language: Language) -> AxisHints<'a> {
    let axis = AxisHints::new_y().label_spacing(18.0..=20.0);
    match unit {
        AxisUnit::Count => axis
            .formatter(|mark, _| count_label(mark))
            .min_thickness(COUNT_AXIS_THICKNESS),
        AxisUnit::Percent => axis
            .formatter(move |mark, _| percent_label(mark, language))
            .min_thickness(PERCENT_AXIS_THICKNESS),
    }
}

/// Returns up to five grid lines that start at zero, leaving out those that are beyond the graph's bounds.
fn percent_grid_lines(grid: GridInput, percent_per_line: f64) -> Vec<GridMark> {
    let (min, max) = grid.bounds;
    let mut lines = Vec::new();
    for index in 0..=4_u8 {
        let value = f64::from(index) * percent_per_line;
        if (min..=max).contains(&value) {
            lines.push(GridMark {
                value,
                step_size: 100.0,
            });
        }
    }
    lines
}

/// Returns the label of a mark on an axis that counts. It is empty for a mark that is no whole number.
fn count_label(mark: GridMark) -> String {
    match whole_number(mark) {
        Some(number) => number.to_string(),
        None => String::new(),
    }
}

/// Returns the label of a mark on an axis of percentages. It is empty for a mark that is no whole number up to 100.
fn percent_label(mark: GridMark, language: Language) -> String {
    match whole_number(mark) {
        Some(number) if number <= 100.0 => say!("per-cent", number).translate(language),
        _ => String::new(),
    }
}

/// Returns the value of a mark, unless it is negative or has a fraction.
fn whole_number(mark: GridMark) -> Option<f64> {
    if mark.value >= 0.0 && mark.value.fract() == 0.0 {
        // This turns a negative zero, which would be written "-0", into zero.
        Some(mark.value.abs())
    } else {
        None
    }
}
