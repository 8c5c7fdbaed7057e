//! The graph of one side's chance of winning after each turn, with a dot at each of its mistakes.

use crate::window::battle::name_fitting::shorten_name_to_fit;
use crate::window::battle::review_session::ReviewSession;
use crate::window::ui::graph::AxisUnit;
use crate::window::ui::text::TextStyle;
use crate::window::ui::{controls, graph, layout, theme};
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::review::indexed_mistakes;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::state::Participant;
use egui_plot::{Line, Plot, Points};

/// How far the vertical axis runs past 0 and 100 per cent, so that a line or a dot there is not cut off.
const Y_MARGIN_PERCENT: f64 = 7.0;
/// How much longer the horizontal axis is than the game, for the same reason.
const X_AXIS_STRETCH: f64 = 1.03;
/// The chance, in per cent, at which neither side is ahead. The area between this and the line is shaded.
const EVEN_CHANCE_PERCENT: f32 = 50.0;

/// Fills the available space with this seat's graph, or with the progress of the analysis until there is one.
pub fn show(ui: &mut Ui, review: &ReviewSession, seat: Seat) {
    draw_heading(ui, review, seat);
    match &review.win_chances.value {
        Some(chances) => draw_graph(ui, review, seat, chances),
        None => draw_review_progress(ui, review),
    }
}

/// Draws whose chance the graph shows, and the key to its dots if it has any.
fn draw_heading(ui: &mut Ui, review: &ReviewSession, seat: Seat) {
    let draw_key = |ui: &mut Ui| {
        if review.mistake_count(seat) > 0 {
            let style = TextStyle::SMALL.coloured(theme::DANGER);
            style.show_one_line(ui, say!("mistake-key"));
        }
    };
    let draw_title = |ui: &mut Ui| match review.battle.state.participant(seat) {
        Participant::You => TextStyle::show_caption(ui, say!("your-chance"), theme::DIM_TEXT),
        side => {
            let title = shorten_name_to_fit(ui, TextStyle::STRONG, side, |side| say!("players-chance", side));
            TextStyle::STRONG.show_one_line(ui, title);
        }
    };
    layout::split_row(ui, TextStyle::SMALL.height(ui, ""), draw_key, draw_title);
}

/// Draws the graph for `seat`. `chances` are the first seat's, whichever seat that is.
fn draw_graph(ui: &mut Ui, review: &ReviewSession, seat: Seat, chances: &[f64]) {
    ui.spacing_mut().item_spacing.y = 2.0;
    TextStyle::SMALL.show(ui, say!("chances-about"));

    let point_at = |turn: usize| {
        let first_seat_chance = chances[turn.min(chances.len() - 1)];
        let chance = match seat {
            Seat::First => first_seat_chance,
            Seat::Second => 1.0 - first_seat_chance,
        };
        [turn as f64, 100.0 * chance]
    };
    let line_points: Vec<[f64; 2]> = (0..chances.len()).map(point_at).collect();
    let shots = review.reviewed_shots(seat);
    let mistake_points: Vec<[f64; 2]> = indexed_mistakes(shots)
        .map(|(index, _)| point_at(review.battle.state.battle.round_of_shot(shots[index].shot)))
        .collect();

    let line = Line::new("", line_points)
        .color(theme::POSITIVE)
        .width(2.5)
        .fill(EVEN_CHANCE_PERCENT)
        .fill_alpha(0.12)
        .allow_hover(false);
    let mistakes = Points::new("", mistake_points)
        .color(theme::DANGER)
        .radius(4.0)
        .allow_hover(false);

    let last_turn = (chances.len() as f64 - 1.0).max(1.0);
    let plot = Plot::new("chances")
        .default_x_bounds(0.0, last_turn * X_AXIS_STRETCH)
        .default_y_bounds(-Y_MARGIN_PERCENT, 100.0 + Y_MARGIN_PERCENT);
    graph::show(ui, plot, AxisUnit::Percent, say!("graph-turn"), |plot| {
        plot.line(line);
        plot.points(mistakes);
    });
}

/// Draws how many of both seats' shots have been reviewed, or says that the graph needs a fleet that is not known.
fn draw_review_progress(ui: &mut Ui, review: &ReviewSession) {
    let done = review.reviewed_shots(Seat::First).len() + review.reviewed_shots(Seat::Second).len();
    let total = review.total_shots(Seat::First) + review.total_shots(Seat::Second);
    layout::centred(ui, |ui| {
        if review.battle.state.fleets.contains(&None) {
            TextStyle::DIM.show(ui, say!("chances-need-both-fleets"));
        } else {
            TextStyle::DIM.show(ui, say!("review-working", done, total));
            controls::progress_bar(ui, done as f32 / total.max(1) as f32);
        }
    });
}
