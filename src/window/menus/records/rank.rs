//! The player's rank, its ladder and its history, and figures that owe nothing to winning.

use crate::window::battle::career::Career;
use crate::window::ui::art::Art;
use crate::window::ui::graph::Unit;
use crate::window::ui::layout::{Edge, Extent, panel, side, tall_panel};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{graph, layout, pictures, theme};
use crate::window::words::{Legible, Phrase, Value, Worded};
use bevy::prelude::*;
use bevy_egui::egui::{Color32, Ui, pos2};
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::rank::{Form, Rank};
use dead_reckoning::store::clock;
use dead_reckoning::store::records::Records;
use dead_reckoning::store::streak::Streak;
use egui_plot::{HLine, Line, LineStyle, Plot, Points};

const EMBLEM: f32 = 24.0;
const RUNG: Measure = Measure(50.0, 36.0, 32.0);

pub fn show(ui: &mut Ui, career: &Career, records: &Records) {
    let form = career.form().unwrap_or_default();
    let standing = |ui: &mut Ui| panel(ui, |ui| career.show_rank(ui, what_it_rests_on));
    if Shape::of(ui).is_small() {
        return layout::reading(ui, |ui| {
            standing(ui);
            panel(ui, |ui| figures(ui, records, &form));
            panel(ui, |ui| layout::block(ui, size::FIGURE * 1.3, |ui| history(ui, &form)));
            panel(ui, |ui| ladder(ui, form.rank()));
        });
    }
    side(ui, Edge::Left, Extent::Share(0.38), |ui| {
        standing(ui);
        tall_panel(ui, |ui| layout::reading(ui, |ui| ladder(ui, form.rank())));
    });
    panel(ui, |ui| figures(ui, records, &form));
    tall_panel(ui, |ui| history(ui, &form));
}

fn what_it_rests_on(form: &Form) -> Phrase {
    let so_far = say!("rank-briefly", accuracy = form.accuracy().map_or(0, percent), count = form.games());
    if form.is_provisional() {
        return say!("rank-to-settle", so_far, count = form.games_to_settle());
    }
    let next = form.rank().and_then(Rank::next);
    next.map_or(so_far.clone(), |rank| say!("rank-with-next", so_far, rank, accuracy = rank.least_accuracy()))
}

fn ladder(ui: &mut Ui, own: Option<Rank>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    Text::caption(ui, say!("ladder"), theme::DIM);
    for (rank, number) in Rank::LADDER.into_iter().rev() {
        let (is_own, badge) = (own == Some(rank), RUNG.at(ui) - 4.0);
        let text = if is_own { Text::LEAD.coloured(theme::BRASS) } else { Text::BODY };
        let right = |ui: &mut Ui| {
            text.line(ui, say!("from-accuracy", number));
            rank.opponent().into_iter().for_each(|level| pictures::badge(ui, Art::Emblem(level), badge * 0.75));
        };
        layout::row(ui, RUNG.at(ui), right, |ui| {
            pictures::badge(ui, Art::Insignia(rank), badge);
            text.line(ui, if is_own { say!("own-rung", rank) } else { rank.words() });
        });
    }
    Text::SMALL.show(ui, say!("about-ladder"));
}

fn figures(ui: &mut Ui, records: &Records, form: &Form) {
    let days = records.entries.iter().map(|entry| (entry.header.day_begun(), entry.header.utc_offset));
    let (days, wins) = (Streak::of_local_days(days, clock::today()), records.wins_in_a_row());
    let best = form.history().iter().map(|&(game, _)| percent(game)).max();
    let closest = records
        .tallies
        .iter()
        .filter(|(category, _)| category.is_own_battle())
        .flat_map(|(_, tally)| &tally.shortfalls)
        .min();
    let battles = records.battles().count();
    let or_none = |figure: Option<Value>| figure.unwrap_or("–".value());
    let figures = [
        (battles.value(), say!("battles-fought", count = battles)),
        (or_none(best.map(|number| say!("per-cent", number).value())), say!("best-accuracy")),
        (days.current.value(), say!("days-in-a-row", count = days.current, longest = days.longest)),
        match wins.longest {
            0 => (or_none(closest.map(usize::value)), say!("closest-battle")),
            longest => (wins.current.value(), say!("winning-streak", count = wins.current, longest)),
        },
    ];
    let across = if ui.available_width() < super::WIDE_LIST { 2 } else { 4 };
    figures.chunks(across).for_each(|row| layout::figures(ui, row));
}

fn history(ui: &mut Ui, form: &Form) {
    Text::caption(ui, say!("accuracy-over-time"), theme::DIM);
    let history = form.history();
    if history.is_empty() {
        return layout::centred(ui, |ui| Text::PROSE.show(ui, say!("about-rank")));
    }
    Text::SMALL.show(ui, say!("rank-graph-key"));
    let numbered = history.iter().zip((1_u32..).map(f64::from));
    let (games, ranks): (Vec<_>, Vec<_>) =
        numbered.map(|(&(game, rank), number)| ([number, 100.0 * game], [number, 100.0 * rank])).unzip();
    let lowest = games.iter().map(|&[_, accuracy]| accuracy).fold(50.0, f64::min);
    let plot =
        Plot::new("rank").default_x_bounds(0.5, history.len() as f64 * 1.1 + 0.5).default_y_bounds(lowest - 6.0, 104.0);
    let places = graph::show(ui, plot, Unit::PerCent, say!("graph-of-battles"), |plot| {
        for (_, accuracy) in Rank::LADDER.into_iter().filter(|(rank, _)| rank.opponent().is_some()) {
            plot.hline(HLine::new("", accuracy).color(theme::DIM).style(LineStyle::dashed_loose()).allow_hover(false));
        }
        plot.line(Line::new("", ranks).color(theme::BRASS).width(2.5).allow_hover(false));
        plot.points(Points::new("", games).color(theme::GOOD).radius(3.5).allow_hover(false));
    });
    for (level, accuracy) in Rank::LADDER.into_iter().filter_map(|(rank, accuracy)| Some((rank.opponent()?, accuracy)))
    {
        let at = pos2(places.frame().max.x - EMBLEM / 2.0, places.position_from_point_y(accuracy.into()));
        pictures::paint(ui.painter(), Art::Emblem(level), at, EMBLEM, 0.0, Color32::WHITE);
    }
}
