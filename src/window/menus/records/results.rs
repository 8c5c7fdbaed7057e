//! Wins, losses and best games for each kind of game, and a graph of the scores over time.

use super::{WIDE_LIST, list_side, nothing_here};
use crate::window::ui::graph::Unit;
use crate::window::ui::layout::{panel, titled_panel};
use crate::window::ui::shape::Measure;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, graph, layout, theme};
use crate::window::words::{Legible, Phrase, Worded, describe};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::store::records::{Category, Records, Tally};
use egui_plot::{Line, Plot, Points};

/// More points than this would only smear.
const MOST_PLOTTED: usize = 200;

pub fn show(ui: &mut Ui, records: &Records, selected: &mut usize) {
    let tallies: Vec<_> = records.tallies.iter().collect();
    if tallies.is_empty() {
        return nothing_here(ui, say!("no-results"));
    }
    list_side(ui, 0.52, |ui| {
        let lines = if ui.available_width() < WIDE_LIST { 3 } else { 2 };
        controls::list(ui, tallies.len(), lines, selected, |ui, index| row(ui, tallies[index]))
    });

    let (category, tally) = tallies[*selected];
    let has_only_defeats = tally.wins.is_empty() && !tally.shortfalls.is_empty();
    let (scores, across) = if has_only_defeats {
        (&tally.shortfalls, say!("graph-of-battles"))
    } else {
        (&tally.wins, say!("graph-of-wins"))
    };
    let (best_title, graph_title) = match category {
        _ if has_only_defeats => (say!("closest-battles"), say!("graph-of-shortfalls")),
        Category::Generated(_) => (say!("best-over-par"), say!("graph-over-par")),
        Category::Chart(..) => (say!("best-in-moves"), say!("graph-of-moves")),
        Category::Battle(..) | Category::Hunt(_) => (say!("best-in-shots"), say!("graph-of-shots")),
    };
    let mut best = scores.clone();
    best.sort_unstable();
    let score = |rank: usize| best.get(rank).map_or("–".value(), usize::value);
    panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = Measure(size::SPACE, size::SPACE, 2.0).at(ui);
        Text::caption(ui, best_title, theme::DIM);
        layout::figures(ui, &[(score(0), say!("best")), (score(1), say!("second")), (score(2), say!("third"))]);
    });
    titled_panel(ui, graph_title, |ui| graph(ui, scores, across));
}

fn row(ui: &mut Ui, (category, tally): (&Category, &Tally)) {
    let (wins, helped, losses) =
        (tally.wins.len() + tally.helped_wins + tally.conceded_wins, tally.helped_wins, tally.losses);
    controls::two_ends(ui, Text::STRONG, category.kind().words(), say!("tally", wins, helped, losses));
    let name = describe(category, &tally.title);
    Text::SMALL
        .cut_to_fit(ui, tally.own_chart.map_or(name.clone(), |(size, par)| say!("own-chart-tally", name, size, par)));
}

fn graph(ui: &mut Ui, newest_first: &[usize], across: Phrase) {
    let numbered =
        newest_first.iter().rev().zip((1_u32..).map(f64::from)).map(|(&score, number)| [number, score as f64]);
    let points: Vec<[f64; 2]> = numbered.skip(newest_first.len().saturating_sub(MOST_PLOTTED)).collect();
    let (Some(&[first, score]), Some(&[last, _])) = (points.first(), points.last()) else {
        return layout::centred(ui, |ui| Text::DIM.show(ui, say!("no-wins")));
    };
    let plot = Plot::new("wins")
        .include_x(first - 0.5)
        .include_x(last + 0.5)
        .include_y(score + 2.0)
        .include_y((score - 2.0).max(0.0));
    graph::show(ui, plot, Unit::Things, across, |plot| {
        let radius = if points.len() > 50 { 2.0 } else { 4.0 };
        plot.line(Line::new("", points.clone()).color(theme::GOOD).allow_hover(false));
        plot.points(Points::new("", points).color(theme::GOOD).radius(radius).allow_hover(false));
    });
}
