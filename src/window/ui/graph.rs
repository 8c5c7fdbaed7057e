//! Graphs, which are only looked at: they cannot be dragged or zoomed.

use super::pass_input::current_language;
use super::text::TextStyle;
use super::theme::{self, size};
use crate::window::i18n::{MessageArg, Phrase};
use bevy_egui::egui::Ui;
use egui_plot::{AxisHints, GridInput, GridMark, Plot, PlotTransform, PlotUi};

/// What the upright axis counts.
#[derive(Clone, Copy, PartialEq)]
pub enum AxisUnit {
    Count,
    Percent,
}

/// It fills what is left. `across` names the other axis, where there is room. Returns where its values are on the page.
pub fn show<'a>(
    ui: &mut Ui,
    plot: Plot<'a>,
    unit: AxisUnit,
    across: Phrase,
    add: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> PlotTransform {
    // Counts have no fractions and are never negative.
    let whole = |mark: GridMark| Some(mark.value.abs()).filter(|_| mark.value >= 0.0 && mark.value.fract() == 0.0);
    let count = move |mark, _: &_| whole(mark).map(|number| number.to_string()).unwrap_or_default();
    let language = current_language(ui);
    let upright = move |mark, range: &_| match whole(mark) {
        Some(number @ ..=100.0) if unit == AxisUnit::Percent => say!("per-cent", number).translate(language),
        _ if unit == AxisUnit::Percent => String::new(),
        _ => count(mark, range),
    };
    let has_room = ui.available_height() >= size::PICTURE_HEIGHT;
    // The plot is reset in each frame, so it never learns how thick its axes need to be.
    let level = AxisHints::new_x().formatter(count).label_spacing(34.0..=36.0);
    let level = if has_room {
        level.label(TextStyle::SMALL.rich_text(ui, across)).min_thickness(38.0)
    } else {
        level
    };
    let step = if has_room { 25.0 } else { 50.0 };
    let quarters = move |grid: GridInput| {
        let values = (0..=4_u8)
            .map(|line| f64::from(line) * step)
            .filter(|value| (grid.bounds.0..=grid.bounds.1).contains(value));
        values
            .map(|value| GridMark {
                value,
                step_size: 100.0,
            })
            .collect()
    };
    let plot = if unit == AxisUnit::Percent {
        plot.y_grid_spacer(quarters)
    } else {
        plot
    };
    let plot = plot
        .reset()
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(theme::DIM_TEXT.gamma_multiply(0.4))
        .grid_spacing(18.0..=120.0)
        .custom_x_axes(vec![level])
        .custom_y_axes(vec![
            AxisHints::new_y()
                .formatter(upright)
                .label_spacing(18.0..=20.0)
                .min_thickness(if unit == AxisUnit::Percent { 40.0 } else { 24.0 }),
        ]);
    // Otherwise its axes would take the focus, and the drags that scroll the page.
    ui.add_enabled_ui(false, |ui| {
        plot.allow_zoom(false).allow_scroll(false).show(ui, add).transform
    })
    .inner
}
