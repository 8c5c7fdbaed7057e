//! The graph of one side's chance of winning, with its mistakes marked.

use crate::window::battle::debrief::Debrief;
use crate::window::battle::fitting;
use crate::window::ui::graph::Unit;
use crate::window::ui::text::Text;
use crate::window::ui::{controls, graph, layout, theme};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::review::mistakes;
use dead_reckoning::position::Side;
use dead_reckoning::rules::battle::Seat;
use egui_plot::{Line, Plot, Points};

/// It fills what is left.
pub fn show(ui: &mut Ui, debrief: &Debrief, seat: Seat) {
    let (state, shots) = (&debrief.battle.state, debrief.shots(seat));
    let key = |ui: &mut Ui| {
        if debrief.mistakes(seat) > 0 {
            Text::SMALL.coloured(theme::FIRE).line(ui, say!("mistake-key"));
        }
    };
    layout::row(ui, Text::SMALL.height(ui, ""), key, |ui| match state.side(seat) {
        Side::You => Text::caption(ui, say!("your-chance"), theme::DIM),
        side => Text::STRONG.line(ui, fitting(ui, Text::STRONG, side, |side| say!("players-chance", side))),
    });
    let Some(chances) = &debrief.chances.value else { return waiting(ui, debrief) };

    ui.spacing_mut().item_spacing.y = 2.0;
    Text::SMALL.show(ui, say!("about-chances"));
    let own = |firsts: f64| if seat == Seat::First { firsts } else { 1.0 - firsts };
    let at = |turn: usize| [turn as f64, 100.0 * own(chances[turn.min(chances.len() - 1)])];
    let line: Vec<_> = (0..chances.len()).map(at).collect();
    let marks: Vec<_> = mistakes(shots).map(|(place, _)| at(state.battle.round_of(shots[place].shot))).collect();
    let last = (chances.len() as f64 - 1.0).max(1.0);
    let plot = Plot::new("chances").default_x_bounds(0.0, last * 1.03).default_y_bounds(-7.0, 107.0);
    graph::show(ui, plot, Unit::PerCent, say!("graph-turn"), |plot| {
        plot.line(Line::new("", line).color(theme::GOOD).width(2.5).fill(50.0).fill_alpha(0.12).allow_hover(false));
        plot.points(Points::new("", marks).color(theme::FIRE).radius(4.0).allow_hover(false));
    });
}

fn waiting(ui: &mut Ui, debrief: &Debrief) {
    let [done, total] = [Seat::BOTH.map(|seat| debrief.shots(seat).len()), Seat::BOTH.map(|seat| debrief.total(seat))]
        .map(|[one, other]| one + other);
    layout::centred(ui, |ui| {
        if debrief.battle.state.fleets.contains(&None) {
            return Text::DIM.show(ui, say!("chances-need-both-fleets"));
        }
        Text::DIM.show(ui, say!("review-working", done, total));
        controls::progress(ui, done as f32 / total.max(1) as f32);
    });
}
