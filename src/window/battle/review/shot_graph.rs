//! The review's bar graph. Each shot has a bar for its chance of a hit, in front of one for the best chance that
//! there was. Markers show the mistakes, the hits and the selected shot.
//!
//! The horizontal axis numbers the shots from 1, and the vertical axis is in per cent.

use crate::window::battle::review_session::ReviewSession;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::{graph, theme};
use bevy_egui::egui::{Color32, Sense, Ui};
use dead_reckoning::analysis::review::ReviewedShot;
use dead_reckoning::strategy::odds::OddsPrecision;
use egui_plot::{Bar, BarChart, MarkerShape, Plot, PlotTransform, Points};

/// The height of the markers of hits, in a row above the tallest bar that there can be.
const HIT_MARKER_Y: f64 = 108.0;
/// How far above its bar the marker of a mistake is.
const MISTAKE_MARKER_GAP: f64 = 5.0;
/// The height of the marker of the selected shot, which is under the bars.
const SELECTION_MARKER_Y: f64 = -5.0;
/// The ends of the vertical axis, which leave space for those markers.
const MIN_Y: f64 = -9.0;
const MAX_Y: f64 = 115.0;
/// How far the horizontal axis runs past the middle of the first bar and of the last.
const X_MARGIN: f64 = 0.6;
/// The least height of a bar, so that a shot with no chance can still be seen.
const MIN_BAR_HEIGHT: f64 = 1.0;
const BAR_WIDTH: f64 = 0.8;

/// Fills the available space with the graph of the reviewed seat's shots. Returns the index of the shot that is being
/// clicked or dragged over, if one is.
pub fn show(ui: &mut Ui, review: &ReviewSession) -> Option<usize> {
    let shots = review.reviewed_shots(review.reviewed_seat);

    // Bars are painted in order, so the best chances go in first to be behind the shots' own.
    let mut bars = Vec::with_capacity(2 * shots.len());
    for (index, reviewed) in shots.iter().enumerate() {
        bars.push(bar(index, reviewed.best_chance(), theme::BORDER));
    }
    let mut mistake_points = Vec::new();
    let mut hit_points = Vec::new();
    for (index, reviewed) in shots.iter().enumerate() {
        bars.push(bar(index, reviewed.chance(), bar_colour(reviewed)));
        if reviewed.mistake.is_some() {
            mistake_points.push([shot_x(index), reviewed.chance() * 100.0 + MISTAKE_MARKER_GAP]);
        }
        if reviewed.shot.answer.is_hit() {
            hit_points.push([shot_x(index), HIT_MARKER_Y]);
        }
    }
    let selection_point = [shot_x(review.selected_shot), SELECTION_MARKER_Y];

    let total_shots = review.total_shots(review.reviewed_seat);
    let plot = Plot::new("shots")
        .default_x_bounds(1.0 - X_MARGIN, total_shots as f64 + X_MARGIN)
        .default_y_bounds(MIN_Y, MAX_Y);
    let transform = graph::show(ui, plot, AxisUnit::Percent, say!("graph-shot"), |plot| {
        plot.bar_chart(BarChart::new("", bars).allow_hover(false));
        plot.points(markers(mistake_points, MarkerShape::Circle, theme::DANGER, 3.0));
        plot.points(markers(hit_points, MarkerShape::Cross, theme::TEXT, 4.5));
        plot.points(markers(vec![selection_point], MarkerShape::Up, theme::HIGHLIGHT, 6.0));
    });
    sense_pressed_shot(ui, &transform, shots.len())
}

/// Where the shot with this index is on the horizontal axis.
fn shot_x(index: usize) -> f64 {
    index as f64 + 1.0
}

/// A bar for the shot with this index. `chance` is from 0 to 1.
fn bar(index: usize, chance: f64, colour: Color32) -> Bar {
    Bar::new(shot_x(index), (chance * 100.0).max(MIN_BAR_HEIGHT))
        .width(BAR_WIDTH)
        .fill(colour)
        .stroke((0.0, colour))
}

/// The colour of a shot's own bar, which tells a mistake, a shot with odds too rough to judge, and a good shot apart.
fn bar_colour(reviewed: &ReviewedShot) -> Color32 {
    if reviewed.mistake.is_some() {
        theme::DANGER
    } else if reviewed.snapshot.precision == OddsPrecision::Rough {
        theme::DIM_TEXT
    } else {
        theme::POSITIVE
    }
}

fn markers(points: Vec<[f64; 2]>, shape: MarkerShape, colour: Color32, radius: f32) -> Points<'static> {
    Points::new("", points)
        .shape(shape)
        .color(colour)
        .radius(radius)
        .allow_hover(false)
}

/// Takes the pointer's input on the graph, and returns the index of the shot that it is pressing.
fn sense_pressed_shot(ui: &Ui, transform: &PlotTransform, shot_count: usize) -> Option<usize> {
    // In a small window a drag scrolls the panel.
    let sense = if WindowShape::of(ui).is_small() {
        Sense::CLICK
    } else {
        Sense::CLICK | Sense::DRAG
    };
    let response = ui.interact(*transform.frame(), ui.id().with("bars"), sense);
    if !response.clicked() && !response.dragged() {
        return None;
    }

    let position = response.interact_pointer_pos()?;
    let shot_number = transform.value_from_position(position).x.round() as usize;
    let index = shot_number.checked_sub(1)?;
    (index < shot_count).then_some(index)
}
