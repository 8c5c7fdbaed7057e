//! Wins, losses and best games for each kind of game, and a plot of the scores over time.

use super::{Place, list, nothing_here, two_lines};
use crate::{
    store::records::{Category, Records},
    window::screens::prelude::*,
};
use bevy_egui::egui::Shape;

/// More points than this would only smear.
const MOST_PLOTTED: usize = 200;

pub(super) fn show(ui: &Ui, mut rest: Rect, gap: f32, records: &Records, place: &mut Place) {
    let tallies: Vec<_> = records.tallies.iter().collect();
    if tallies.is_empty() {
        return nothing_here(ui, rest, "Finish a game, and its result will be here.");
    }
    list(ui, rest.cut_left(rest.width() * 0.52, gap), tallies.len(), 48.0, place, |index, rect| {
        let (category, tally) = tallies[index];
        two_lines(ui, rect, Align2::LEFT_CENTER, category.kind().name(), &tally.detail);
        let helped = if tally.helped_wins > 0 { format!(" ({} with help)", tally.helped_wins) } else { String::new() };
        let wins = tally.wins.len() + tally.helped_wins;
        two_lines(ui, rect, Align2::RIGHT_CENTER, &format!("{wins} won{helped}, {} lost", tally.losses), "");
    });

    let (category, tally) = tallies[place.selected];
    let unit = match category {
        Category::RandomVoyage => "Moves over par",
        Category::Chart(..) => "Moves",
        Category::Battle(..) | Category::Hunt(_) => "Shots",
    };
    let mut best = tally.wins.clone();
    best.sort_unstable();
    let mut bests = titled_panel(ui, rest.cut_top(120.0, gap), &format!("Best games, in {unit}")).columns(3, 0.0);
    for ((rank, name), rect) in ["Best", "Second", "Third"].into_iter().enumerate().zip(&mut bests) {
        figure(ui, rect, &best.get(rank).map_or("–".into(), usize::to_string), name);
    }
    let scores = &tally.wins[tally.wins.len().saturating_sub(MOST_PLOTTED)..];
    plot(ui, titled_panel(ui, rest, &format!("{unit} in each win, over time")), scores);
}

fn plot(ui: &Ui, mut rect: Rect, scores: &[usize]) {
    let (Some(&least), Some(&most)) = (scores.iter().min(), scores.iter().max()) else {
        label_in(ui, rect, Align2::CENTER_CENTER, "No wins without help yet.", theme::body(14.0), theme::DIM);
        return;
    };
    let (margin, foot) = (rect.cut_left(28.0, 8.0), rect.cut_bottom(16.0, 10.0));
    rect.cut_top(8.0, 0.0);
    let step = ((most - least) / 20 + 1) * 5;
    let (low, high) = (least / step * step, (most / step + 1) * step);
    let height = |score: usize| rect.max.y - rect.height() * (score - low) as f32 / (high - low) as f32;
    for score in (low..=high).step_by(step) {
        ui.painter().hline(rect.x_range(), height(score), Stroke::new(1.0, theme::LINE));
        ui.painter().text(
            pos2(margin.max.x, height(score)),
            Align2::RIGHT_CENTER,
            score,
            theme::body(12.0),
            theme::DIM,
        );
    }
    let point = |(place, &score): (usize, &usize)| {
        pos2(rect.min.x + rect.width() * (place as f32 + 0.5) / scores.len() as f32, height(score))
    };
    let points: Vec<_> = scores.iter().enumerate().map(point).collect();
    points.iter().for_each(|&point| {
        _ = ui.painter().circle_filled(point, if scores.len() > 50 { 2.0 } else { 4.0 }, theme::GOOD)
    });
    ui.painter().add(Shape::line(points, Stroke::new(1.5, theme::GOOD)));
    label_in(ui, foot, Align2::LEFT_CENTER, "Earlier", theme::body(12.0), theme::DIM);
    label_in(ui, foot, Align2::RIGHT_CENTER, "Latest", theme::body(12.0), theme::DIM);
}
