//! The table on the ending page that compares both sides' hits, Accuracy, Luck and mistakes.

use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::seat_colour;
use crate::window::i18n::{Localize, MessageArg, MessageValue, Phrase};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use bevy_egui::egui::{Ui, vec2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::{accuracy, rough_shot_count, rounded_luck};
use dead_reckoning::rules::battle::Seat;

/// The width of each side's column. The explanations take the rest.
const COLUMN_WIDTH: ResponsiveSize = ResponsiveSize(96.0, 70.0, 70.0);
const ROW_HEIGHT: ResponsiveSize = ResponsiveSize(26.0, 18.0, 18.0);
const ROW_SPACING: ResponsiveSize = ResponsiveSize(0.0, 2.0, 4.0);

/// One seat's statistics, ready to be shown.
///
/// All but the hits are `None` until every one of the seat's shots has been reviewed, and if it fired none.
pub struct SeatStats {
    /// How many of its shots hit, out of how many.
    pub hits: MessageValue,
    pub accuracy: Option<MessageValue>,
    pub luck: Option<MessageValue>,
    pub mistakes: Option<MessageValue>,
}

impl SeatStats {
    pub fn new(review: &ReviewSession, seat: Seat) -> Self {
        let hits = review.battle.state.battle.hit_count_by(seat);
        let mut stats = Self {
            hits: say!("hits-of-shots", hits, shots = review.total_shots(seat)).to_value(),
            accuracy: None,
            luck: None,
            mistakes: None,
        };

        if let Some(shots) = review.completed_review(seat)
            && !shots.is_empty()
        {
            stats.accuracy = Some(say!("per-cent", number = rounded_percent(accuracy(shots))).to_value());
            stats.luck = Some(MessageValue::SignedDecimal(rounded_luck(shots)));
            stats.mistakes = Some(review.mistake_count(seat).to_value());
        }
        stats
    }
}

/// Draws the table, and under it a note if some of the first seat's shots had odds too rough to judge them by.
pub fn show(ui: &mut Ui, review: &ReviewSession) {
    let first = SeatStats::new(review, Seat::First);
    let second = SeatStats::new(review, Seat::Second);

    ui.spacing_mut().item_spacing.y = ROW_SPACING.resolve(ui);
    draw_row(ui, MessageValue::default(), |ui, seat| {
        let name = review.battle.state.participant(seat).to_phrase();
        TextStyle::SMALL.coloured(seat_colour(seat)).show_one_line(ui, name);
    });
    draw_stat_row(ui, say!("hits-about"), [Some(first.hits), Some(second.hits)]);
    draw_stat_row(ui, say!("accuracy-about"), [first.accuracy, second.accuracy]);
    draw_stat_row(ui, say!("luck-about"), [first.luck, second.luck]);
    draw_stat_row(ui, say!("mistakes-about"), [first.mistakes, second.mistakes]);

    let count = rough_shot_count(review.reviewed_shots(Seat::First));
    if count > 0 {
        TextStyle::SMALL.show(ui, say!("rough-note", count));
    }
}

/// Draws one statistic for both seats, with an ellipsis for a value that is not known.
fn draw_stat_row(ui: &mut Ui, explanation: Phrase, values: [Option<MessageValue>; 2]) {
    draw_row(ui, explanation.to_value(), |ui, seat| match &values[seat as usize] {
        Some(value) => TextStyle::STRONG.show_one_line(ui, value),
        None => TextStyle::STRONG.show_one_line(ui, "…"),
    });
}

/// Draws a row of the table: the explanation, and then a cell for each seat, which `draw_value` fills.
fn draw_row(ui: &mut Ui, explanation: MessageValue, draw_value: impl Fn(&mut Ui, Seat)) {
    let explanation_width = ui.available_width() - 2.0 * (COLUMN_WIDTH.resolve(ui) + size::ITEM_SPACING);
    ui.horizontal_top(|ui| {
        draw_cell(ui, explanation_width, |ui| TextStyle::DIM.show(ui, explanation));
        for seat in Seat::BOTH {
            draw_cell(ui, COLUMN_WIDTH.resolve(ui), |ui| draw_value(ui, seat));
        }
    });
}

/// Draws a cell that takes its whole width even if its contents do not, so that the columns line up.
fn draw_cell(ui: &mut Ui, width: f32, draw_contents: impl FnOnce(&mut Ui)) {
    let cell_size = vec2(width, ROW_HEIGHT.resolve(ui));
    ui.allocate_ui(cell_size, |ui| {
        ui.vertical(|ui| {
            ui.set_min_size(cell_size);
            draw_contents(ui);
        });
    });
}
