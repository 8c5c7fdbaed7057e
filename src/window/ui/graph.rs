//! Graphs, which are only looked at: they cannot be dragged or zoomed.

use super::theme;
use bevy_egui::egui::Ui;
use egui_plot::{AxisHints, GridMark, Plot, PlotTransform, PlotUi};

/// It fills what is left. Returns where its values are on the page.
pub fn show<'a>(ui: &mut Ui, plot: Plot<'a>, add: impl FnOnce(&mut PlotUi<'a>) + 'a) -> PlotTransform {
    // Counts have no fractions and are never negative.
    let whole = |mark: GridMark, _: &_| {
        if mark.value >= 0.0 && mark.value.fract() == 0.0 { mark.value.abs().to_string() } else { String::new() }
    };
    let plot = plot
        .reset()
        .show_x(false)
        .show_y(false)
        .show_crosshair(false)
        .show_background(false)
        .show_grid([false, true])
        .grid_color(theme::DIM.gamma_multiply(0.4))
        .grid_spacing(18.0..=120.0)
        .x_axis_formatter(whole)
        .custom_y_axes(vec![AxisHints::new_y().formatter(whole).label_spacing(18.0..=20.0)]);
    // Otherwise its axes would take the focus, and the drags that scroll the page.
    ui.add_enabled_ui(false, |ui| plot.allow_zoom(false).allow_scroll(false).show(ui, add).transform).inner
}
