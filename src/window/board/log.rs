//! The shots so far, newest first.

use crate::window::ui::keys::written;
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::{layout, lines, text_size, theme};
use crate::window::words::{Legible, Phrase, Value};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};

/// In a narrower panel each entry runs on as a sentence.
const WIDTH_FOR_COLUMNS: f32 = 240.0;

/// The first column, in letters.
const WHO: f32 = 5.2;

pub struct LogLine {
    pub who: Option<(Phrase, Color32)>,
    /// Empty for a line of chat.
    pub square: String,
    pub result: Phrase,
    pub colour: Color32,
}

/// It fills what is left of a panel.
pub fn log(ui: &mut Ui, lines: impl ExactSizeIterator<Item = LogLine>) {
    if !Shape::of(ui).is_small() || lines.len() == 0 {
        Text::caption(ui, say!("log"), theme::DIM);
    }
    log_between(ui, |_| (), lines, |_| ());
}

/// For a small window, whose one panel has more than the log in it. All of that scrolls together.
pub fn log_between(
    ui: &mut Ui,
    above: impl FnOnce(&mut Ui),
    mut lines: impl ExactSizeIterator<Item = LogLine>,
    below: impl FnOnce(&mut Ui),
) {
    // Each new shot brings it back to its top.
    layout::scrolled(&mut ui.new_child(egui::UiBuilder::new().id_salt(lines.len())), |ui| {
        let letter = Text::BODY.font(ui).size;
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) = (Measure(6.0, 3.0, 3.0).at(ui), letter);
        above(ui);
        // Only as many lines as can be seen are laid out.
        while let Some(line) = (ui.cursor().top() < ui.clip_rect().bottom()).then(|| lines.next()).flatten() {
            let is_wordy =
                line.square.is_empty() || line.who.iter().any(|(who, _)| Text::DIM.width(ui, who) > WHO * letter);
            if is_wordy || ui.available_width() < WIDTH_FOR_COLUMNS * text_size::current(ui) {
                run_on(ui, line)
            } else {
                in_columns(ui, line, letter)
            }
        }
        ui.add_space(lines.len() as f32 * letter * 1.6);
        below(ui);
    });
}

fn in_columns(ui: &mut Ui, line: LogLine, letter: f32) {
    let row = egui::Layout::left_to_right(Align::Min);
    let column = |ui: &mut Ui, letters: f32, text: Text, words: Value| {
        ui.allocate_ui_with_layout(egui::vec2(letters * letter, letter), row, |ui| {
            ui.take_available_width();
            text.line(ui, words);
        });
    };
    ui.with_layout(row, |ui| {
        line.who.into_iter().for_each(|(who, ink)| column(ui, WHO, Text::BODY.coloured(ink), who.value()));
        column(ui, 2.5, Text::STRONG, line.square.value());
        Text::BODY.coloured(line.colour).show(ui, line.result);
    });
}

fn run_on(ui: &mut Ui, line: LogLine) {
    let mut job = LayoutJob::default();
    line.who
        .into_iter()
        .for_each(|(who, ink)| job.append(&(written(ui, who) + " "), 0.0, Text::BODY.coloured(ink).format(ui)));
    let strong = egui::TextFormat { font_id: theme::strong(Text::BODY.font(ui).size), ..Text::BODY.format(ui) };
    job.append(&format!("{} ", line.square), 0.0, strong);
    job.append(&written(ui, line.result), 0.0, Text::BODY.coloured(line.colour).format(ui));
    lines::show(ui, job);
}
