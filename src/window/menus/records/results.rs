//! The Results tab: the wins and losses in each category of game, with the selected one's best scores and their graph.

use super::panes::{MIN_WIDE_LIST_WIDTH, draw_empty_message, draw_list_pane};
use crate::window::i18n::{Localize, MessageArg, Phrase, describe_category};
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::layout::{Stat, StripSize, panel, titled_panel};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{controls, graph, layout, theme};
use bevy_egui::egui::Ui;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::store::records::{CategoryStats, RecordCategory, Records};
use egui_plot::{Line, Plot, Points};

const LIST_WIDTH: StripSize = StripSize::Fraction(0.52);

/// The space between the caption of the best scores and the scores.
const BEST_SCORES_SPACING: ResponsiveSize = ResponsiveSize(size::ITEM_SPACING, size::ITEM_SPACING, 2.0);

/// How many of the newest scores the graph shows. More would only run together.
const MAX_PLOTTED_POINTS: usize = 200;

/// A graph with more points than this has smaller dots.
const MAX_LARGE_DOTS: usize = 50;

/// The scores that are shown for one category, with the words that say what they measure. A lower score is better.
struct ScoreSeries<'a> {
    newest_first: &'a [usize],
    /// The caption of the three best scores.
    best_title: Phrase,
    graph_title: Phrase,
    /// The label of the graph's horizontal axis.
    axis_label: Phrase,
}

/// Draws the list of categories, and the selected category's best scores and graph.
pub fn draw_tab(ui: &mut Ui, records: &Records, selected_row: &mut usize) {
    let rows: Vec<(&RecordCategory, &CategoryStats)> = records.stats.iter().collect();
    if rows.is_empty() {
        draw_empty_message(ui, say!("no-results"));
        return;
    }

    draw_list_pane(ui, LIST_WIDTH, |ui| {
        let lines_per_row = if ui.available_width() < MIN_WIDE_LIST_WIDTH {
            3
        } else {
            2
        };
        controls::selectable_list(ui, rows.len(), lines_per_row, selected_row, |ui, index| {
            let (category, stats) = rows[index];
            draw_category_row(ui, category, stats);
        });
    });

    // `selectable_list` has kept the selection within the list.
    let (category, stats) = rows[*selected_row];
    let series = score_series(category, stats);
    panel(ui, |ui| match category {
        RecordCategory::Hunt(HuntVariant::Logic(_)) => draw_logic_stars(ui, stats),
        _ => draw_best_scores(ui, series.best_title, series.newest_first),
    });
    titled_panel(ui, series.graph_title, |ui| {
        draw_score_graph(ui, series.newest_first, series.axis_label);
    });
}

/// The scores of a category's wins. If it has no such scores but has defeats, it gives the margins of those instead.
fn score_series<'a>(category: &RecordCategory, stats: &'a CategoryStats) -> ScoreSeries<'a> {
    let has_only_defeats = stats.winning_scores.is_empty() && !stats.losing_margins.is_empty();
    if has_only_defeats {
        return ScoreSeries {
            newest_first: &stats.losing_margins,
            best_title: say!("closest-battles"),
            graph_title: say!("graph-of-shortfalls"),
            axis_label: say!("graph-of-battles"),
        };
    }

    let (best_title, graph_title) = match category {
        RecordCategory::GeneratedChart(_) => (say!("best-over-par"), say!("graph-over-par")),
        RecordCategory::FixedChart(..) => (say!("best-in-moves"), say!("graph-of-moves")),
        RecordCategory::Battle(..) | RecordCategory::Hunt(_) => (say!("best-in-shots"), say!("graph-of-shots")),
    };
    ScoreSeries {
        newest_first: &stats.winning_scores,
        best_title,
        graph_title,
        axis_label: say!("graph-of-wins"),
    }
}

/// Draws which game a category belongs to and its wins and losses, and under that what sets it apart.
fn draw_category_row(ui: &mut Ui, category: &RecordCategory, stats: &CategoryStats) {
    let wins = stats.winning_scores.len() + stats.helped_wins + stats.conceded_wins;
    let wins_and_losses = say!("tally", wins, helped = stats.helped_wins, losses = stats.losses);
    controls::left_right_line(ui, TextStyle::STRONG, category.kind().to_phrase(), wins_and_losses);

    let name = describe_category(category, &stats.chart_title);
    let description = match stats.own_chart_size_and_par {
        Some((size, par)) => say!("own-chart-tally", name, size, par),
        None => name,
    };
    TextStyle::SMALL.show_truncated(ui, description);
}

/// Draws the three lowest scores, with a dash for each that is missing.
fn draw_best_scores(ui: &mut Ui, title: Phrase, scores: &[usize]) {
    let mut best_first = scores.to_vec();
    best_first.sort_unstable();
    let score_at = |index: usize| match best_first.get(index) {
        Some(score) => score.to_value(),
        None => "–".to_value(),
    };
    let stats = [
        Stat::new(score_at(0), say!("best")),
        Stat::new(score_at(1), say!("second")),
        Stat::new(score_at(2), say!("third")),
    ];

    ui.spacing_mut().item_spacing.y = BEST_SCORES_SPACING.resolve(ui);
    TextStyle::show_caption(ui, title, theme::DIM_TEXT);
    layout::stats(ui, &stats);
}

/// Draws how many Logic boards earned three stars, two and one. A best score would soon be five shots for everyone.
fn draw_logic_stars(ui: &mut Ui, stats: &CategoryStats) {
    let counts = [3, 2, 1].map(|stars: usize| {
        let count = stats.logic_wins_with_stars(stars);
        Stat::new(count.to_value(), say!("boards-with-stars", stars))
    });

    ui.spacing_mut().item_spacing.y = BEST_SCORES_SPACING.resolve(ui);
    TextStyle::show_caption(ui, say!("boards-by-stars"), theme::DIM_TEXT);
    layout::stats(ui, &counts);
}

/// Draws the newest scores as dots joined by a line, from the oldest of them at the left.
fn draw_score_graph(ui: &mut Ui, newest_first: &[usize], axis_label: Phrase) {
    let points = graph_points(newest_first);
    let (Some(&[first_game, first_score]), Some(&[last_game, _])) = (points.first(), points.last()) else {
        layout::centred(ui, |ui| TextStyle::DIM.show(ui, say!("no-wins")));
        return;
    };

    // These give both axes some length, even if there is only one point.
    let plot = Plot::new("wins")
        .include_x(first_game - 0.5)
        .include_x(last_game + 0.5)
        .include_y(first_score + 2.0)
        .include_y((first_score - 2.0).max(0.0));
    graph::show(ui, plot, AxisUnit::Count, axis_label, |plot| {
        let line = Line::new("", points.clone()).color(theme::POSITIVE);
        plot.line(line.allow_hover(false));

        let radius = if points.len() > MAX_LARGE_DOTS { 2.0 } else { 4.0 };
        let dots = Points::new("", points).color(theme::POSITIVE).radius(radius);
        plot.points(dots.allow_hover(false));
    });
}

/// The graph's points as `[game number, score]`, oldest first. The first game of all is number 1, even if it is too old
/// to be shown.
fn graph_points(newest_first: &[usize]) -> Vec<[f64; 2]> {
    let too_old_count = newest_first.len().saturating_sub(MAX_PLOTTED_POINTS);
    let oldest_first = newest_first.iter().rev();
    oldest_first
        .enumerate()
        .skip(too_old_count)
        .map(|(index, &score)| [(index + 1) as f64, score as f64])
        .collect()
}
