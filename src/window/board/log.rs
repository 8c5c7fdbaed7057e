//! The shots so far, newest first.

use crate::window::i18n::{MessageArg, MessageValue, Phrase};
use crate::window::ui::pass_input::translate;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::{layout, line_breaks, text_scale, theme};
use bevy::prelude::*;
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};

/// In a narrower panel each entry runs on as a sentence.
const MIN_WIDTH_FOR_COLUMNS: f32 = 240.0;

/// The first column, in letters.
const NAME_COLUMN_EMS: f32 = 5.2;

pub struct LogLine {
    pub side_label: Option<(Phrase, Color32)>,
    /// Empty for a line of chat.
    pub square: String,
    pub text: Phrase,
    pub colour: Color32,
}

/// It fills what is left of a panel.
pub fn draw_log(ui: &mut Ui, lines: impl ExactSizeIterator<Item = LogLine>) {
    if !WindowShape::of(ui).is_small() || lines.len() == 0 {
        TextStyle::show_caption(ui, say!("log"), theme::DIM_TEXT);
    }
    draw_log_between(ui, |_| (), lines, |_| ());
}

/// For a small window, whose one panel has more than the log in it. All of that scrolls together.
pub fn draw_log_between(
    ui: &mut Ui,
    above: impl FnOnce(&mut Ui),
    mut lines: impl ExactSizeIterator<Item = LogLine>,
    below: impl FnOnce(&mut Ui),
) {
    // Each new shot brings it back to its top.
    layout::scrollable(&mut ui.new_child(egui::UiBuilder::new().id_salt(lines.len())), |ui| {
        let letter = TextStyle::BODY.font(ui).size;
        (ui.spacing_mut().item_spacing.y, ui.spacing_mut().interact_size.y) =
            (ResponsiveSize(6.0, 3.0, 3.0).resolve(ui), letter);
        above(ui);
        // Only as many lines as can be seen are laid out.
        while let Some(line) = (ui.cursor().top() < ui.clip_rect().bottom())
            .then(|| lines.next())
            .flatten()
        {
            let is_wordy = line.square.is_empty()
                || line
                    .side_label
                    .iter()
                    .any(|(who, _)| TextStyle::DIM.width(ui, who) > NAME_COLUMN_EMS * letter);
            if is_wordy || ui.available_width() < MIN_WIDTH_FOR_COLUMNS * text_scale::current(ui) {
                draw_line_as_sentence(ui, line)
            } else {
                draw_line_in_columns(ui, line, letter)
            }
        }
        ui.add_space(lines.len() as f32 * letter * 1.6);
        below(ui);
    });
}

fn draw_line_in_columns(ui: &mut Ui, line: LogLine, letter: f32) {
    let row = egui::Layout::left_to_right(Align::Min);
    let column = |ui: &mut Ui, letters: f32, text: TextStyle, words: MessageValue| {
        ui.allocate_ui_with_layout(egui::vec2(letters * letter, letter), row, |ui| {
            ui.take_available_width();
            text.show_one_line(ui, words);
        });
    };
    ui.with_layout(row, |ui| {
        line.side_label
            .into_iter()
            .for_each(|(who, ink)| column(ui, NAME_COLUMN_EMS, TextStyle::BODY.coloured(ink), who.to_value()));
        column(ui, 2.5, TextStyle::STRONG, line.square.to_value());
        TextStyle::BODY.coloured(line.colour).show(ui, line.text);
    });
}

fn draw_line_as_sentence(ui: &mut Ui, line: LogLine) {
    let mut job = LayoutJob::default();
    line.side_label.into_iter().for_each(|(who, ink)| {
        job.append(
            &(translate(ui, who) + " "),
            0.0,
            TextStyle::BODY.coloured(ink).text_format(ui),
        )
    });
    let strong = egui::TextFormat {
        font_id: theme::strong_font(TextStyle::BODY.font(ui).size),
        ..TextStyle::BODY.text_format(ui)
    };
    job.append(&format!("{} ", line.square), 0.0, strong);
    job.append(
        &translate(ui, line.text),
        0.0,
        TextStyle::BODY.coloured(line.colour).text_format(ui),
    );
    line_breaks::show_wrapped(ui, job);
}
