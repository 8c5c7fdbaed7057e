//! Each shot's chance in front of the best there was, with the hits marked over them.

use crate::window::battle::review_session::ReviewSession;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::{graph, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Sense, Ui};
use dead_reckoning::analysis::review::ReviewedShot;
use dead_reckoning::strategy::odds::OddsPrecision;
use egui_plot::{BarChart, MarkerShape, Plot, Points};

/// Where the marks of hits stand, in per cent.
const HIT_MARKER_Y: f64 = 108.0;

/// Returns the shot that is pressed on.
pub fn show(ui: &mut Ui, debrief: &ReviewSession) -> Option<usize> {
    let shots = debrief.reviewed_shots(debrief.reviewed_seat);
    let numbered = || shots.iter().zip((1_u32..).map(f64::from));
    let bar = |number, chance: f64, colour| {
        egui_plot::Bar::new(number, (chance * 100.0).max(1.0))
            .width(0.8)
            .fill(colour)
            .stroke((0.0, colour))
    };
    let best = numbered().map(|(shot, number)| bar(number, shot.best_chance(), theme::BORDER));
    let own = numbered().map(|(shot, number)| bar(number, shot.chance(), bar_colour(shot)));
    let mistakes = numbered()
        .filter(|(shot, _)| shot.mistake.is_some())
        .map(|(shot, number)| [number, shot.chance() * 100.0 + 5.0]);
    let hits = numbered()
        .filter(|(shot, _)| shot.shot.answer.is_hit())
        .map(|(_, number)| [number, HIT_MARKER_Y]);
    let marks = |places: Vec<[f64; 2]>, shape, colour, radius| {
        Points::new("", places)
            .shape(shape)
            .color(colour)
            .radius(radius)
            .allow_hover(false)
    };

    let plot = Plot::new("shots")
        .default_x_bounds(0.4, debrief.total_shots(debrief.reviewed_seat) as f64 + 0.6)
        .default_y_bounds(-9.0, 115.0);
    let places = graph::show(ui, plot, AxisUnit::Percent, say!("graph-shot"), |plot| {
        plot.bar_chart(BarChart::new("", best.chain(own).collect()).allow_hover(false));
        plot.points(marks(mistakes.collect(), MarkerShape::Circle, theme::DANGER, 3.0));
        plot.points(marks(hits.collect(), MarkerShape::Cross, theme::TEXT, 4.5));
        plot.points(marks(
            vec![[debrief.selected_shot as f64 + 1.0, -5.0]],
            MarkerShape::Up,
            theme::HIGHLIGHT,
            6.0,
        ));
    });
    // In a small window a drag scrolls the panel.
    let sense = if WindowShape::of(ui).is_small() {
        Sense::CLICK
    } else {
        Sense::CLICK | Sense::DRAG
    };
    let response = ui.interact(*places.frame(), ui.id().with("bars"), sense);
    let pressed = response
        .interact_pointer_pos()
        .filter(|_| response.clicked() || response.dragged())?;
    let number = places.value_from_position(pressed).x.round() as usize;
    number.checked_sub(1).filter(|&place| place < shots.len())
}

fn bar_colour(shot: &ReviewedShot) -> Color32 {
    match (shot.mistake, shot.outlook.precision) {
        (Some(_), _) => theme::DANGER,
        (None, OddsPrecision::Rough) => theme::DIM_TEXT,
        (None, _) => theme::POSITIVE,
    }
}
