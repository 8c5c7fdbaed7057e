//! The graph of one side's chance of winning, with its mistakes marked.

use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::shorten_name_to_fit;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{controls, graph, layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::review::indexed_mistakes;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;
use egui_plot::{Line, Plot, Points};

/// It fills what is left.
pub fn show(ui: &mut Ui, debrief: &ReviewSession, seat: Seat) {
    let (state, shots) = (&debrief.battle.state, debrief.reviewed_shots(seat));
    let key = |ui: &mut Ui| {
        if debrief.mistake_count(seat) > 0 {
            TextStyle::SMALL
                .coloured(theme::DANGER)
                .show_one_line(ui, say!("mistake-key"));
        }
    };
    layout::split_row(ui, TextStyle::SMALL.height(ui, ""), key, |ui| {
        match state.participant(seat) {
            Participant::You => TextStyle::show_caption(ui, say!("your-chance"), theme::DIM_TEXT),
            side => TextStyle::STRONG.show_one_line(
                ui,
                shorten_name_to_fit(ui, TextStyle::STRONG, side, |side| say!("players-chance", side)),
            ),
        }
    });
    let Some(chances) = &debrief.win_chances.value else {
        return draw_review_progress(ui, debrief);
    };

    ui.spacing_mut().item_spacing.y = 2.0;
    TextStyle::SMALL.show(ui, say!("about-chances"));
    let own = |firsts: f64| if seat == Seat::First { firsts } else { 1.0 - firsts };
    let at = |turn: usize| [turn as f64, 100.0 * own(chances[turn.min(chances.len() - 1)])];
    let line: Vec<_> = (0..chances.len()).map(at).collect();
    let marks: Vec<_> = indexed_mistakes(shots)
        .map(|(place, _)| at(state.battle.round_of_shot(shots[place].shot)))
        .collect();
    let last = (chances.len() as f64 - 1.0).max(1.0);
    let plot = Plot::new("chances")
        .default_x_bounds(0.0, last * 1.03)
        .default_y_bounds(-7.0, 107.0);
    graph::show(ui, plot, AxisUnit::Percent, say!("graph-turn"), |plot| {
        plot.line(
            Line::new("", line)
                .color(theme::POSITIVE)
                .width(2.5)
                .fill(50.0)
                .fill_alpha(0.12)
                .allow_hover(false),
        );
        plot.points(
            Points::new("", marks)
                .color(theme::DANGER)
                .radius(4.0)
                .allow_hover(false),
        );
    });
}

fn draw_review_progress(ui: &mut Ui, debrief: &ReviewSession) {
    let [done, total] = [
        Seat::BOTH.map(|seat| debrief.reviewed_shots(seat).len()),
        Seat::BOTH.map(|seat| debrief.total_shots(seat)),
    ]
    .map(|[one, other]| one + other);
    layout::centred(ui, |ui| {
        if debrief.battle.state.fleets.contains(&None) {
            return TextStyle::DIM.show(ui, say!("chances-need-both-fleets"));
        }
        TextStyle::DIM.show(ui, say!("review-working", done, total));
        controls::progress_bar(ui, done as f32 / total.max(1) as f32);
    });
}
