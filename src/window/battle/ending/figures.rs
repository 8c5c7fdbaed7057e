//! Both sides' figures, each with what it means.

use crate::window::battle::colour_of;
use crate::window::battle::debrief::Debrief;
use crate::window::ui::shape::Measure;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::words::{Legible, Value, Worded};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::review::{accuracy, rough_shots, rounded_luck};
use dead_reckoning::rules::battle::Seat;

const COLUMN: Measure = Measure(96.0, 70.0, 70.0);
const ROW: Measure = Measure(26.0, 18.0, 18.0);

/// Hits, Accuracy, Luck and mistakes. `None` for one that is not known yet.
pub fn of(debrief: &Debrief, seat: Seat) -> [Option<Value>; 4] {
    let (hits, shots) = (debrief.battle.state.battle.hits_by(seat), debrief.total(seat));
    let reviewed = debrief.all_shots(seat).filter(|shots| !shots.is_empty());
    [
        Some(say!("hits-of-shots", hits, shots).value()),
        reviewed.map(|shots| say!("per-cent", number = percent(accuracy(shots))).value()),
        reviewed.map(|shots| Value::Difference(rounded_luck(shots))),
        reviewed.map(|_| debrief.mistakes(seat).value()),
    ]
}

pub fn show(ui: &mut Ui, debrief: &Debrief) {
    let figures = Seat::BOTH.map(|seat| of(debrief, seat));
    ui.spacing_mut().item_spacing.y = Measure(0.0, 2.0, 4.0).at(ui);
    let names =
        Seat::BOTH.map(|seat| (Text::SMALL.coloured(colour_of(seat)), debrief.battle.state.side(seat).words().value()));
    row(ui, Value::default(), names);
    for (place, meaning) in
        [say!("about-hits"), say!("about-accuracy"), say!("about-luck"), say!("about-mistakes")].iter().enumerate()
    {
        row(
            ui,
            meaning.value(),
            figures.each_ref().map(|own| (Text::STRONG, own[place].clone().unwrap_or("…".value()))),
        );
    }
    if let count @ 1.. = rough_shots(debrief.shots(Seat::First)) {
        Text::SMALL.show(ui, say!("rough-note", count));
    }
}

fn row(ui: &mut Ui, meaning: Value, sides: [(Text, Value); 2]) {
    let width = ui.available_width() - 2.0 * (COLUMN.at(ui) + size::SPACE);
    let cell = |ui: &mut Ui, width: f32, add: &dyn Fn(&mut Ui)| {
        ui.allocate_ui(vec2(width, ROW.at(ui)), |ui| {
            ui.vertical(|ui| {
                ui.set_min_size(vec2(width, ROW.at(ui)));
                add(ui);
            })
        });
    };
    ui.horizontal_top(|ui| {
        cell(ui, width, &|ui| Text::DIM.show(ui, &meaning));
        sides.iter().for_each(|(text, figure)| cell(ui, COLUMN.at(ui), &|ui| text.line(ui, figure)));
    });
}
