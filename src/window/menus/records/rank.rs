//! The Rank tab: the player's rank, the list of all ranks, a few stats, the idea that costs the player most, and a
//! graph of the player's Accuracy.
//!
//! Accuracy measures how well the player chooses where to fire in a Battle. The rank comes from it, not from winning.

use super::costliest_idea::draw_costliest_idea;
use super::panes::MIN_WIDE_LIST_WIDTH;
use crate::window::battle::player_rank::PlayerRank;
use crate::window::i18n::{Localize, MessageArg, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::layout::{Edge, Stat, StripSize, edge_strip, full_height_panel, panel};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{graph, layout, pictures, theme};
use bevy_egui::egui::{Color32, Ui, pos2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::rank::{Rank, RankHistory};
use dead_reckoning::store::clock;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::streak::{LocalDay, Streak};
use egui_plot::{HLine, Line, LineStyle, Plot, PlotTransform, PlotUi, Points};

/// The part of a wide page that the player's rank and the list of ranks take.
const RANK_COLUMN_WIDTH: StripSize = StripSize::Fraction(0.38);

const RANK_ROW_HEIGHT: ResponsiveSize = ResponsiveSize(50.0, 36.0, 32.0);

/// The space between the rows of the list of ranks, in points.
const RANK_ROW_GAP: f32 = 2.0;

/// How much smaller a rank's insignia is than the height of its row, in points.
const INSIGNIA_MARGIN: f32 = 4.0;

/// The size of an opponent's emblem in the list of ranks, as a fraction of the insignia's.
const LIST_EMBLEM_FRACTION: f32 = 0.75;

/// The size of an opponent's emblem on the graph, in points.
const GRAPH_EMBLEM_SIZE: f32 = 24.0;

/// The height of the graph in a column that scrolls, in points.
const SMALL_GRAPH_HEIGHT: f32 = size::PICTURE_HEIGHT * 1.3;

/// A wide page's right column scrolls if it has less height than this for its panels, in points.
const MIN_UNSCROLLED_COLUMN_HEIGHT: f32 = 600.0;

/// The graph reaches at least this low, in per cent, so that the lines of all the opponents are on it.
const HIGHEST_GRAPH_FLOOR: f64 = 50.0;

/// What is shown for a stat that has no value yet.
const NO_VALUE: &str = "–";

/// Draws the tab: in two columns, or in a small window as one that scrolls.
pub fn draw_tab(ui: &mut Ui, player_rank: &PlayerRank, records: &Records) {
    let history = player_rank.rank_history().unwrap_or_default();

    if WindowShape::of(ui).is_small() {
        layout::scrollable_text(ui, |ui| {
            panel(ui, |ui| player_rank.show_rank(ui, rank_explanation));
            draw_scrolling_panels(ui, player_rank, records, &history);
            panel(ui, |ui| draw_rank_list(ui, history.rank()));
        });
    } else {
        edge_strip(ui, Edge::Left, RANK_COLUMN_WIDTH, |ui| {
            panel(ui, |ui| player_rank.show_rank(ui, rank_explanation));
            full_height_panel(ui, |ui| {
                layout::scrollable_text(ui, |ui| draw_rank_list(ui, history.rank()));
            });
        });
        let has_idea_panel = history.rank().is_some();
        if has_idea_panel && ui.available_height() < MIN_UNSCROLLED_COLUMN_HEIGHT {
            layout::scrollable_text(ui, |ui| draw_scrolling_panels(ui, player_rank, records, &history));
        } else {
            draw_stats_and_idea(ui, player_rank, records, &history);
            full_height_panel(ui, |ui| draw_accuracy_graph(ui, &history));
        }
    }
}

/// Draws the stats, the costliest idea, and the graph of Accuracy at a fixed height.
fn draw_scrolling_panels(ui: &mut Ui, player_rank: &PlayerRank, records: &Records, history: &RankHistory) {
    draw_stats_and_idea(ui, player_rank, records, history);
    panel(ui, |ui| {
        layout::fixed_height(ui, SMALL_GRAPH_HEIGHT, |ui| draw_accuracy_graph(ui, history));
    });
}

/// Draws the panel of stats, and for a player who has a rank, that of the costliest idea.
fn draw_stats_and_idea(ui: &mut Ui, player_rank: &PlayerRank, records: &Records, history: &RankHistory) {
    panel(ui, |ui| draw_stats(ui, records, history));
    if history.rank().is_some() {
        panel(ui, |ui| draw_costliest_idea(ui, player_rank));
    }
}

/// The text under the player's rank: what it is based on, and what it takes to confirm it or to reach the next.
fn rank_explanation(history: &RankHistory) -> Phrase {
    let so_far = say!(
        "rank-briefly",
        accuracy = history.accuracy().map_or(0, rounded_percent),
        count = history.ranked_game_count()
    );
    if history.is_provisional() {
        return say!("rank-to-settle", so_far, count = history.games_until_confirmed());
    }
    match history.rank().and_then(Rank::next) {
        Some(next) => say!("rank-with-next", so_far, rank = next, accuracy = next.min_accuracy()),
        None => so_far,
    }
}

/// Draws all the ranks, highest first, with the player's own highlighted.
fn draw_rank_list(ui: &mut Ui, own_rank: Option<Rank>) {
    ui.spacing_mut().item_spacing.y = RANK_ROW_GAP;
    TextStyle::show_caption(ui, say!("ladder"), theme::DIM_TEXT);
    for (rank, min_accuracy) in Rank::THRESHOLDS.into_iter().rev() {
        draw_rank_row(ui, rank, min_accuracy, own_rank == Some(rank));
    }
    TextStyle::SMALL.show(ui, say!("ladder-about"));
}

/// Draws a rank's insignia and name at the left. At the right goes the Accuracy that it needs, with the emblem of any
/// computer opponent that has this rank.
fn draw_rank_row(ui: &mut Ui, rank: Rank, min_accuracy: u8, is_own_rank: bool) {
    let row_height = RANK_ROW_HEIGHT.resolve(ui);
    let insignia_size = row_height - INSIGNIA_MARGIN;
    let (style, name) = if is_own_rank {
        (TextStyle::SUBHEADING.coloured(theme::BRASS), say!("own-rung", rank))
    } else {
        (TextStyle::BODY, rank.to_phrase())
    };

    let draw_right = |ui: &mut Ui| {
        style.show_one_line(ui, say!("from-accuracy", number = min_accuracy));
        if let Some(level) = rank.opponent_level() {
            pictures::show_badge(ui, Art::OpponentEmblem(level), insignia_size * LIST_EMBLEM_FRACTION);
        }
    };
    let draw_left = |ui: &mut Ui| {
        pictures::show_badge(ui, Art::RankInsignia(rank), insignia_size);
        style.show_one_line(ui, name);
    };
    layout::split_row(ui, row_height, draw_right, draw_left);
}

/// Draws four stats in one row, or in two rows where the space is narrow.
fn draw_stats(ui: &mut Ui, records: &Records, history: &RankHistory) {
    let stats = [
        battles_fought_stat(records),
        best_accuracy_stat(history),
        days_in_a_row_stat(records),
        winning_streak_stat(records),
    ];
    let stats_per_row = if ui.available_width() < MIN_WIDE_LIST_WIDTH {
        2
    } else {
        4
    };
    for row in stats.chunks(stats_per_row) {
        layout::stats(ui, row);
    }
}

fn battles_fought_stat(records: &Records) -> Stat {
    let count = records.counted_battles().count();
    Stat::new(count.to_value(), say!("battles-fought", count))
}

/// The highest Accuracy of any one game on the graph.
fn best_accuracy_stat(history: &RankHistory) -> Stat {
    let best_percent = history
        .accuracy_history()
        .iter()
        .map(|point| rounded_percent(point.game_accuracy))
        .max();
    let value = match best_percent {
        Some(number) => say!("per-cent", number).to_value(),
        None => NO_VALUE.to_value(),
    };
    Stat::new(value, say!("best-accuracy"))
}

/// The number of days in a row on which the player has begun a game of any kind.
fn days_in_a_row_stat(records: &Records) -> Stat {
    let days_played = records.entries.iter().map(|entry| LocalDay {
        day: entry.header.start_day(),
        utc_offset: entry.header.utc_offset,
    });
    let streak = Streak::from_local_days(days_played, clock::today());
    let caption = say!("days-in-a-row", count = streak.current, longest = streak.longest);
    Stat::new(streak.current.to_value(), caption)
}

/// The number of wins in a row. A player who has yet to win is shown their closest defeat instead.
fn winning_streak_stat(records: &Records) -> Stat {
    let streak = records.win_streak();
    if streak.longest == 0 {
        return closest_defeat_stat(records);
    }
    let caption = say!("winning-streak", count = streak.current, longest = streak.longest);
    Stat::new(streak.current.to_value(), caption)
}

/// The fewest squares that the player still had to hit in any Battle that they lost.
fn closest_defeat_stat(records: &Records) -> Stat {
    let smallest_margin = records
        .stats
        .iter()
        .filter(|(category, _)| category.is_own_battle())
        .flat_map(|(_, stats)| &stats.losing_margins)
        .min();
    let value = match smallest_margin {
        Some(margin) => margin.to_value(),
        None => NO_VALUE.to_value(),
    };
    Stat::new(value, say!("closest-battle"))
}

/// Draws the graph of Accuracy over time. It has a dot for each game, a line for the Accuracy that the rank was based
/// on after that game, and a dashed line for each computer opponent.
fn draw_accuracy_graph(ui: &mut Ui, history: &RankHistory) {
    TextStyle::show_caption(ui, say!("accuracy-over-time"), theme::DIM_TEXT);
    let accuracies = history.accuracy_history();
    if accuracies.is_empty() {
        layout::centred(ui, |ui| TextStyle::PROSE.show(ui, say!("rank-about")));
        return;
    }
    TextStyle::SMALL.show(ui, say!("rank-graph-key"));

    let mut game_points = Vec::with_capacity(accuracies.len());
    let mut rank_points = Vec::with_capacity(accuracies.len());
    let mut floor = HIGHEST_GRAPH_FLOOR;
    for (index, point) in accuracies.iter().enumerate() {
        let game_number = (index + 1) as f64;
        let game_percent = 100.0 * point.game_accuracy;
        game_points.push([game_number, game_percent]);
        rank_points.push([game_number, 100.0 * point.rank_accuracy]);
        floor = floor.min(game_percent);
    }

    // The bounds leave a margin around the dots, and a tenth more at the right for the opponents' emblems.
    let plot = Plot::new("rank")
        .default_x_bounds(0.5, accuracies.len() as f64 * 1.1 + 0.5)
        .default_y_bounds(floor - 6.0, 104.0);
    let transform = graph::show(ui, plot, AxisUnit::Percent, say!("graph-of-battles"), |plot| {
        plot_opponent_lines(plot);
        let rank_line = Line::new("", rank_points).color(theme::BRASS).width(2.5);
        plot.line(rank_line.allow_hover(false));
        let game_dots = Points::new("", game_points).color(theme::POSITIVE).radius(3.5);
        plot.points(game_dots.allow_hover(false));
    });
    paint_opponent_emblems(ui, &transform);
}

/// Adds a dashed line across the graph at the Accuracy of each computer opponent's rank.
fn plot_opponent_lines(plot: &mut PlotUi) {
    for (rank, min_accuracy) in Rank::THRESHOLDS {
        if rank.opponent_level().is_some() {
            let line = HLine::new("", min_accuracy)
                .color(theme::DIM_TEXT)
                .style(LineStyle::dashed_loose())
                .allow_hover(false);
            plot.hline(line);
        }
    }
}

/// Paints each computer opponent's emblem at the right end of its line. `transform` maps the graph's values to the
/// page.
fn paint_opponent_emblems(ui: &Ui, transform: &PlotTransform) {
    for (rank, min_accuracy) in Rank::THRESHOLDS {
        let Some(level) = rank.opponent_level() else { continue };
        let centre = pos2(
            transform.frame().max.x - GRAPH_EMBLEM_SIZE / 2.0,
            transform.position_from_point_y(min_accuracy.into()),
        );
        let emblem = Art::OpponentEmblem(level);
        let angle = 0.0;
        pictures::paint_art(ui.painter(), emblem, centre, GRAPH_EMBLEM_SIZE, angle, Color32::WHITE);
    }
}
