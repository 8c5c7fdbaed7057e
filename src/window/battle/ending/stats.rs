//! Both sides' figures, each with what it means.

use crate::window::battle::review_session::ReviewSession;
use crate::window::battle::seat_colour;
use crate::window::i18n::{Localize, MessageArg, MessageValue};
use crate::window::ui::responsive::ResponsiveSize;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use dead_reckoning::analysis::hints::rounded_percent;
use dead_reckoning::analysis::review::{accuracy, rough_shot_count, rounded_luck};
use dead_reckoning::rules::battle::Seat;

const COLUMN_WIDTH: ResponsiveSize = ResponsiveSize(96.0, 70.0, 70.0);
const ROW_HEIGHT: ResponsiveSize = ResponsiveSize(26.0, 18.0, 18.0);

/// Hits, Accuracy, Luck and mistakes. `None` for one that is not known yet.
pub fn stats_for_seat(debrief: &ReviewSession, seat: Seat) -> [Option<MessageValue>; 4] {
    let (hits, shots) = (
        debrief.battle.state.battle.hit_count_by(seat),
        debrief.total_shots(seat),
    );
    let reviewed = debrief.completed_review(seat).filter(|shots| !shots.is_empty());
    [
        Some(say!("hits-of-shots", hits, shots).to_value()),
        reviewed.map(|shots| say!("per-cent", number = rounded_percent(accuracy(shots))).to_value()),
        reviewed.map(|shots| MessageValue::SignedDecimal(rounded_luck(shots))),
        reviewed.map(|_| debrief.mistake_count(seat).to_value()),
    ]
}

pub fn show(ui: &mut Ui, debrief: &ReviewSession) {
    let figures = Seat::BOTH.map(|seat| stats_for_seat(debrief, seat));
    ui.spacing_mut().item_spacing.y = ResponsiveSize(0.0, 2.0, 4.0).resolve(ui);
    let names = Seat::BOTH.map(|seat| {
        (
            TextStyle::SMALL.coloured(seat_colour(seat)),
            debrief.battle.state.participant(seat).to_phrase().to_value(),
        )
    });
    draw_stat_row(ui, MessageValue::default(), names);
    for (place, meaning) in [
        say!("about-hits"),
        say!("about-accuracy"),
        say!("about-luck"),
        say!("about-mistakes"),
    ]
    .iter()
    .enumerate()
    {
        draw_stat_row(
            ui,
            meaning.to_value(),
            figures
                .each_ref()
                .map(|own| (TextStyle::STRONG, own[place].clone().unwrap_or("…".to_value()))),
        );
    }
    if let count @ 1.. = rough_shot_count(debrief.reviewed_shots(Seat::First)) {
        TextStyle::SMALL.show(ui, say!("rough-note", count));
    }
}

fn draw_stat_row(ui: &mut Ui, meaning: MessageValue, sides: [(TextStyle, MessageValue); 2]) {
    let width = ui.available_width() - 2.0 * (COLUMN_WIDTH.resolve(ui) + size::ITEM_SPACING);
    let cell = |ui: &mut Ui, width: f32, add: &dyn Fn(&mut Ui)| {
        ui.allocate_ui(vec2(width, ROW_HEIGHT.resolve(ui)), |ui| {
            ui.vertical(|ui| {
                ui.set_min_size(vec2(width, ROW_HEIGHT.resolve(ui)));
                add(ui);
            })
        });
    };
    ui.horizontal_top(|ui| {
        cell(ui, width, &|ui| TextStyle::DIM.show(ui, &meaning));
        sides
            .iter()
            .for_each(|(text, figure)| cell(ui, COLUMN_WIDTH.resolve(ui), &|ui| text.show_one_line(ui, figure)));
    });
}
