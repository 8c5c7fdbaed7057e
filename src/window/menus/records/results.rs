//! Wins, losses and best games for each kind of game, and a graph of the scores over time.

use super::{MIN_WIDE_LIST_WIDTH, draw_empty_message, draw_list_pane};
use crate::window::i18n::{Localize, MessageArg, Phrase, describe_category};
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::layout::{panel, titled_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, graph, layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::store::records::{CategoryStats, RecordCategory, Records};
use egui_plot::{Line, Plot, Points};

/// More points than this would only smear.
const MAX_PLOTTED_POINTS: usize = 200;

pub fn show(ui: &mut Ui, records: &Records, selected: &mut usize) {
    let tallies: Vec<_> = records.stats.iter().collect();
    if tallies.is_empty() {
        return draw_empty_message(ui, say!("no-results"));
    }
    draw_list_pane(ui, 0.52, |ui| {
        let lines = if ui.available_width() < MIN_WIDE_LIST_WIDTH {
            3
        } else {
            2
        };
        controls::selectable_list(ui, tallies.len(), lines, selected, |ui, index| {
            draw_category_row(ui, tallies[index])
        })
    });

    let (category, tally) = tallies[*selected];
    let has_only_defeats = tally.winning_scores.is_empty() && !tally.losing_margins.is_empty();
    let (scores, across) = if has_only_defeats {
        (&tally.losing_margins, say!("graph-of-battles"))
    } else {
        (&tally.winning_scores, say!("graph-of-wins"))
    };
    let (best_title, graph_title) = match category {
        _ if has_only_defeats => (say!("closest-battles"), say!("graph-of-shortfalls")),
        RecordCategory::GeneratedChart(_) => (say!("best-over-par"), say!("graph-over-par")),
        RecordCategory::FixedChart(..) => (say!("best-in-moves"), say!("graph-of-moves")),
        RecordCategory::Battle(..) | RecordCategory::Hunt(_) => (say!("best-in-shots"), say!("graph-of-shots")),
    };
    let mut best = scores.clone();
    best.sort_unstable();
    let score = |rank: usize| best.get(rank).map_or("–".to_value(), usize::to_value);
    panel(ui, |ui| {
        ui.spacing_mut().item_spacing.y = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 2.0).resolve(ui);
        TextStyle::show_caption(ui, best_title, theme::DIM_TEXT);
        layout::stats(
            ui,
            &[
                (score(0), say!("best")),
                (score(1), say!("second")),
                (score(2), say!("third")),
            ],
        );
    });
    titled_panel(ui, graph_title, |ui| draw_score_graph(ui, scores, across));
}

fn draw_category_row(ui: &mut Ui, (category, tally): (&RecordCategory, &CategoryStats)) {
    let (wins, helped, losses) = (
        tally.winning_scores.len() + tally.helped_wins + tally.conceded_wins,
        tally.helped_wins,
        tally.losses,
    );
    controls::left_right_line(
        ui,
        TextStyle::STRONG,
        category.kind().to_phrase(),
        say!("tally", wins, helped, losses),
    );
    let name = describe_category(category, &tally.chart_title);
    TextStyle::SMALL.show_truncated(
        ui,
        tally
            .own_chart_size_and_par
            .map_or(name.clone(), |(size, par)| say!("own-chart-tally", name, size, par)),
    );
}

fn draw_score_graph(ui: &mut Ui, newest_first: &[usize], across: Phrase) {
    let numbered = newest_first
        .iter()
        .rev()
        .zip((1_u32..).map(f64::from))
        .map(|(&score, number)| [number, score as f64]);
    let points: Vec<[f64; 2]> = numbered
        .skip(newest_first.len().saturating_sub(MAX_PLOTTED_POINTS))
        .collect();
    let (Some(&[first, score]), Some(&[last, _])) = (points.first(), points.last()) else {
        return layout::centred(ui, |ui| TextStyle::DIM.show(ui, say!("no-wins")));
    };
    let plot = Plot::new("wins")
        .include_x(first - 0.5)
        .include_x(last + 0.5)
        .include_y(score + 2.0)
        .include_y((score - 2.0).max(0.0));
    graph::show(ui, plot, AxisUnit::Count, across, |plot| {
        let radius = if points.len() > 50 { 2.0 } else { 4.0 };
        plot.line(Line::new("", points.clone()).color(theme::POSITIVE).allow_hover(false));
        plot.points(
            Points::new("", points)
                .color(theme::POSITIVE)
                .radius(radius)
                .allow_hover(false),
        );
    });
}
