//! The graph of the first seat's chance of winning, with its mistakes marked.

use crate::{
    analysis::review::mistakes,
    position::{Opponent, Side},
    rules::battle::Seat,
    window::{
        battle::{colour_of, debrief::Debrief},
        board::prelude::*,
        ui::graph::{self, Unit},
    },
};
use egui_plot::{Line, MarkerShape, Plot, Points};

/// It fills what is left.
pub fn show(ui: &mut Ui, debrief: &Debrief) {
    let state = &debrief.battle.state;
    let side = state.side(Seat::First);
    let title = if side == Side::You { say!("your-chance") } else { say!("players-chance", side) };
    let has_marks = marked_seats(debrief).any(|seat| debrief.mistakes(seat) > 0);
    let key = |ui: &mut Ui| {
        if has_marks {
            Text::SMALL.coloured(theme::FIRE).line(ui, say!("mistake-key"));
        }
    };
    layout::row(ui, Text::SMALL.height(ui, ""), key, |ui| Text::caption(ui, title, theme::DIM));
    let Some(chances) = &debrief.chances.value else { return waiting(ui, debrief) };

    if ui.available_height() > size::FIGURE {
        Text::SMALL.show(ui, say!("about-chances"));
    }
    let at = |turn: usize| [turn as f64, 100.0 * chances[turn.min(chances.len() - 1)]];
    let line: Vec<_> = (0..chances.len()).map(at).collect();
    let last = (chances.len() as f64 - 1.0).max(1.0);
    let plot = Plot::new("chances").default_x_bounds(0.0, last * 1.03).default_y_bounds(-7.0, 107.0);
    graph::show(ui, plot, Unit::PerCent, say!("graph-turn"), |plot| {
        plot.line(Line::new("", line).color(theme::GOOD).width(2.5).fill(50.0).fill_alpha(0.12).allow_hover(false));
        for seat in marked_seats(debrief) {
            let turns =
                mistakes(debrief.shots(seat)).map(|(place, _)| state.battle.round_of(debrief.shots(seat)[place].shot));
            let (shape, colour) = match state.opponent {
                Opponent::Human if seat == Seat::First => (MarkerShape::Diamond, colour_of(seat)),
                _ => (MarkerShape::Circle, theme::FIRE),
            };
            plot.points(
                Points::new("", turns.map(at).collect::<Vec<_>>())
                    .shape(shape)
                    .color(colour)
                    .radius(4.0)
                    .allow_hover(false),
            );
        }
    });
}

fn marked_seats(debrief: &Debrief) -> impl Iterator<Item = Seat> {
    Seat::BOTH.into_iter().take(if debrief.battle.state.opponent == Opponent::Human { 2 } else { 1 })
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
