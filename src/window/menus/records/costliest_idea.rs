//! The panel of the Rank tab that names the idea which costs the player most, and says whether that is getting better.

use crate::window::battle::player_rank::PlayerRank;
use crate::window::i18n::{Localize, Phrase, idea_definition};
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{graph, layout, theme};
use bevy_egui::egui::Ui;
use dead_reckoning::teaching::{IdeaTrend, TrendDirection, TrendHalves};
use egui_plot::{Bar, BarChart, GridMark, Line, Plot, PlotUi};

/// A panel that is at least this wide has its graph beside its words, in points.
const MIN_TWO_COLUMN_WIDTH: f32 = 560.0;
/// In points.
const GRAPH_HEIGHT: f32 = 104.0;
/// The graph has room for at least this many games, so that the bars of the first few are not very wide.
const MIN_GRAPH_GAMES: usize = 6;
/// The graph reaches at least this high, in per cent, so that its axis has whole numbers.
const MIN_GRAPH_CEILING: f64 = 2.0;

/// Draws the contents of the panel.
pub fn draw_costliest_idea(ui: &mut Ui, player_rank: &PlayerRank) {
    TextStyle::show_caption(ui, say!("costliest-idea"), theme::DIM_TEXT);
    let Some(costs) = player_rank.recent_idea_costs() else {
        TextStyle::DIM.show(ui, say!("costliest-idea-working"));
        return;
    };
    let Some(trend) = IdeaTrend::new(&costs) else {
        TextStyle::BODY.show(ui, say!("costliest-idea-none"));
        return;
    };

    if ui.available_width() >= MIN_TWO_COLUMN_WIDTH {
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| draw_words(ui, &trend));
            right.vertical(|ui| draw_graph(ui, &trend));
        });
    } else {
        draw_words(ui, &trend);
        draw_graph(ui, &trend);
    }
}

/// Draws the idea's name, its definition, and how its cost is changing.
fn draw_words(ui: &mut Ui, trend: &IdeaTrend) {
    TextStyle::SUBHEADING
        .coloured(theme::BRASS)
        .show(ui, trend.idea.to_phrase());
    TextStyle::BODY.show(ui, idea_definition(trend.idea));
    match trend.direction() {
        TrendDirection::TooFewGames(count) => TextStyle::DIM.show(ui, say!("trend-too-few", count)),
        TrendDirection::Unclear => TextStyle::DIM.show(ui, say!("trend-unclear")),
        TrendDirection::Better => TextStyle::BODY.coloured(theme::POSITIVE).show(ui, say!("trend-better")),
        TrendDirection::Worse => TextStyle::BODY.coloured(theme::DANGER).show(ui, say!("trend-worse")),
    }
}

/// Draws a bar for each game, a line for the average of each half of them, and the key.
fn draw_graph(ui: &mut Ui, trend: &IdeaTrend) {
    let mut bars = Vec::new();
    let mut ceiling = MIN_GRAPH_CEILING;
    for (index, &rate) in trend.rates.iter().enumerate() {
        bars.push(Bar::new((index + 1) as f64, rate).width(0.6).fill(theme::DIM_TEXT));
        ceiling = ceiling.max(rate);
    }
    let game_count = trend.rates.len();
    let halves = trend.halves();

    let plot = Plot::new("costliest idea")
        .default_x_bounds(0.4, game_count.max(MIN_GRAPH_GAMES) as f64 + 0.6)
        .default_y_bounds(-0.08 * ceiling, 1.15 * ceiling)
        .y_grid_spacer(move |_| grid_lines(ceiling));
    layout::fixed_height(ui, GRAPH_HEIGHT, |ui| {
        graph::show(ui, plot, AxisUnit::Count, say!("graph-of-battles"), |plot| {
            plot.bar_chart(BarChart::new("", bars).allow_hover(false));
            if let Some(halves) = halves {
                plot_average(plot, 0, halves.earlier_count, halves.earlier_rate);
                plot_average(plot, halves.earlier_count, game_count, halves.recent_rate);
            }
        });
    });
    TextStyle::SMALL.show(ui, graph_key(halves));
}

/// Lines at zero and at the greatest whole number that a bar reaches. The graph is too low for more.
fn grid_lines(ceiling: f64) -> Vec<GridMark> {
    let step_size = ceiling.floor();
    Vec::from([0.0, step_size].map(|value| GridMark { value, step_size }))
}

/// Adds a level line across the bars from the index `start` up to `end`, which is left out.
fn plot_average(plot: &mut PlotUi, start: usize, end: usize, rate: f64) {
    let points = vec![[start as f64 + 0.6, rate], [end as f64 + 0.4, rate]];
    plot.line(Line::new("", points).color(theme::BRASS).width(2.5).allow_hover(false));
}

fn graph_key(halves: Option<TrendHalves>) -> Phrase {
    let key = say!("trend-graph-key");
    let Some(halves) = halves else {
        return key;
    };
    let to_one_decimal = |rate: f64| (rate * 10.0).round() / 10.0;
    say!(
        "trend-graph-averages",
        key,
        earlier_rate = to_one_decimal(halves.earlier_rate),
        recent_rate = to_one_decimal(halves.recent_rate)
    )
}
