//! The player's rank, its ladder and its history, and figures that owe nothing to winning.

use crate::window::battle::player_rank::PlayerRank;
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::ui::art::Art;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel, panel};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{graph, layout, pictures, theme};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui, pos2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::rank::{Rank, RankHistory};
use dead_reckoning::store::clock;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::streak::Streak;
use egui_plot::{HLine, Line, LineStyle, Plot, Points};

const EMBLEM_SIZE: f32 = 24.0;
const RANK_ROW_HEIGHT: ResponsiveSize = ResponsiveSize(50.0, 36.0, 32.0);

pub fn show(ui: &mut Ui, career: &PlayerRank, records: &Records) {
    let form = career.rank_history().unwrap_or_default();
    let standing = |ui: &mut Ui| panel(ui, |ui| career.show_rank(ui, rank_explanation));
    if WindowShape::of(ui).is_small() {
        return layout::scrollable_text(ui, |ui| {
            standing(ui);
            panel(ui, |ui| draw_stats(ui, records, &form));
            panel(ui, |ui| {
                layout::fixed_height(ui, size::PICTURE_HEIGHT * 1.3, |ui| draw_accuracy_history(ui, &form))
            });
            panel(ui, |ui| draw_rank_ladder(ui, form.rank()));
        });
    }
    edge_strip(ui, Edge::Left, StripSize::Fraction(0.38), |ui| {
        standing(ui);
        full_height_panel(ui, |ui| {
            layout::scrollable_text(ui, |ui| draw_rank_ladder(ui, form.rank()))
        });
    });
    panel(ui, |ui| draw_stats(ui, records, &form));
    full_height_panel(ui, |ui| draw_accuracy_history(ui, &form));
}

fn rank_explanation(form: &RankHistory) -> Phrase {
    let so_far = say!(
        "rank-briefly",
        accuracy = form.accuracy().map_or(0, rounded_percent),
        count = form.ranked_game_count()
    );
    if form.is_provisional() {
        return say!("rank-to-settle", so_far, count = form.games_until_confirmed());
    }
    let next = form.rank().and_then(Rank::next);
    next.map_or(so_far.clone(), |rank| {
        say!("rank-with-next", so_far, rank, accuracy = rank.min_accuracy())
    })
}

fn draw_rank_ladder(ui: &mut Ui, own: Option<Rank>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    TextStyle::show_caption(ui, say!("ladder"), theme::DIM_TEXT);
    for (rank, number) in Rank::THRESHOLDS.into_iter().rev() {
        let (is_own, badge) = (own == Some(rank), RANK_ROW_HEIGHT.resolve(ui) - 4.0);
        let text = if is_own {
            TextStyle::SUBHEADING.coloured(theme::BRASS)
        } else {
            TextStyle::BODY
        };
        let right = |ui: &mut Ui| {
            text.show_one_line(ui, say!("from-accuracy", number));
            rank.opponent_level()
                .into_iter()
                .for_each(|level| pictures::show_badge(ui, Art::OpponentEmblem(level), badge * 0.75));
        };
        layout::split_row(ui, RANK_ROW_HEIGHT.resolve(ui), right, |ui| {
            pictures::show_badge(ui, Art::RankInsignia(rank), badge);
            text.show_one_line(
                ui,
                if is_own {
                    say!("own-rung", rank)
                } else {
                    rank.to_phrase()
                },
            );
        });
    }
    TextStyle::SMALL.show(ui, say!("about-ladder"));
}

fn draw_stats(ui: &mut Ui, records: &Records, form: &RankHistory) {
    let days = records
        .entries
        .iter()
        .map(|entry| (entry.header.start_day(), entry.header.utc_offset));
    let (days, wins) = (Streak::from_local_days(days, clock::today()), records.win_streak());
    let best = form
        .accuracy_history()
        .iter()
        .map(|&(game, _)| rounded_percent(game))
        .max();
    let closest = records
        .stats
        .iter()
        .filter(|(category, _)| category.is_own_battle())
        .flat_map(|(_, tally)| &tally.losing_margins)
        .min();
    let battles = records.counted_battles().count();
    let or_none = |figure: Option<MessageValue>| figure.unwrap_or("–".to_value());
    let figures = [
        (battles.to_value(), say!("battles-fought", count = battles)),
        (
            or_none(best.map(|number| say!("per-cent", number).to_value())),
            say!("best-accuracy"),
        ),
        (
            days.current.to_value(),
            say!("days-in-a-row", count = days.current, longest = days.longest),
        ),
        match wins.longest {
            0 => (or_none(closest.map(usize::to_value)), say!("closest-battle")),
            longest => (
                wins.current.to_value(),
                say!("winning-streak", count = wins.current, longest),
            ),
        },
    ];
    let across = if ui.available_width() < super::MIN_WIDE_LIST_WIDTH {
        2
    } else {
        4
    };
    figures.chunks(across).for_each(|row| layout::stats(ui, row));
}

fn draw_accuracy_history(ui: &mut Ui, form: &RankHistory) {
    TextStyle::show_caption(ui, say!("accuracy-over-time"), theme::DIM_TEXT);
    let history = form.accuracy_history();
    if history.is_empty() {
        return layout::centred(ui, |ui| TextStyle::PROSE.show(ui, say!("about-rank")));
    }
    TextStyle::SMALL.show(ui, say!("rank-graph-key"));
    let numbered = history.iter().zip((1_u32..).map(f64::from));
    let (games, ranks): (Vec<_>, Vec<_>) = numbered
        .map(|(&(game, rank), number)| ([number, 100.0 * game], [number, 100.0 * rank]))
        .unzip();
    let lowest = games.iter().map(|&[_, accuracy]| accuracy).fold(50.0, f64::min);
    let plot = Plot::new("rank")
        .default_x_bounds(0.5, history.len() as f64 * 1.1 + 0.5)
        .default_y_bounds(lowest - 6.0, 104.0);
    let places = graph::show(ui, plot, AxisUnit::Percent, say!("graph-of-battles"), |plot| {
        for (_, accuracy) in Rank::THRESHOLDS
            .into_iter()
            .filter(|(rank, _)| rank.opponent_level().is_some())
        {
            plot.hline(
                HLine::new("", accuracy)
                    .color(theme::DIM_TEXT)
                    .style(LineStyle::dashed_loose())
                    .allow_hover(false),
            );
        }
        plot.line(Line::new("", ranks).color(theme::BRASS).width(2.5).allow_hover(false));
        plot.points(
            Points::new("", games)
                .color(theme::POSITIVE)
                .radius(3.5)
                .allow_hover(false),
        );
    });
    for (level, accuracy) in Rank::THRESHOLDS
        .into_iter()
        .filter_map(|(rank, accuracy)| Some((rank.opponent_level()?, accuracy)))
    {
        let at = pos2(
            places.frame().max.x - EMBLEM_SIZE / 2.0,
            places.position_from_point_y(accuracy.into()),
        );
        pictures::paint_art(
            ui.painter(),
            Art::OpponentEmblem(level),
            at,
            EMBLEM_SIZE,
            0.0,
            Color32::WHITE,
        );
    }
}
