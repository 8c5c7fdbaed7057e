//! Draws a game's log, which is a scrolling list of its shots and its chat. The game supplies the lines.

use crate::window::i18n::{MessageArg, Phrase};
use crate::window::ui::pass_input::translate;
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::{layout, line_breaks, text_scale, theme};
use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{self, Align, Color32, Ui};

/// In a panel that is narrower than this many points, each line is drawn as a sentence and not in columns.
const MIN_WIDTH_FOR_COLUMNS: f32 = 240.0;
/// The vertical gap between lines.
const LINE_SPACING: ResponsiveSize = ResponsiveSize(6.0, 3.0, 3.0);

/// The width of the column that says who fired. An em is the size of the font.
const NAME_COLUMN_EMS: f32 = 5.2;
/// The width of the column that names the square.
const SQUARE_COLUMN_EMS: f32 = 2.5;
/// The height that is assumed for a line that is out of view.
const ESTIMATED_LINE_HEIGHT_EMS: f32 = 1.6;

/// The name at the start of a [`LogLine`], and its colour.
pub struct SideLabel {
    pub name: Phrase,
    pub colour: Color32,
}

/// One entry of a log: a shot, or something that a player said.
pub struct LogLine {
    /// Who fired or spoke. `None` if the log names nobody.
    pub side_label: Option<SideLabel>,
    /// The square that was fired at. It is empty for a line of chat.
    pub square: String,
    /// What the shot did, or what was said.
    pub text: Phrase,
    /// The colour of `text`.
    pub colour: Color32,
}

/// Draws a log under its caption, in the remaining space of a panel. The newest line should come first.
pub fn draw_log(ui: &mut Ui, lines: impl ExactSizeIterator<Item = LogLine>) {
    // A small window has no height to spare, so there the caption only labels an empty panel.
    if !WindowShape::of(ui).is_small() || lines.len() == 0 {
        TextStyle::show_caption(ui, say!("log"), theme::DIM_TEXT);
    }
    draw_log_between(ui, |_| (), lines, |_| ());
}

/// Draws a log without a caption, between other contents that scroll with it.
///
/// This is for a small window, whose one panel has more than the log in it.
pub fn draw_log_between(
    ui: &mut Ui,
    draw_above: impl FnOnce(&mut Ui),
    mut lines: impl ExactSizeIterator<Item = LogLine>,
    draw_below: impl FnOnce(&mut Ui),
) {
    // egui remembers the scroll position by id. The id changes with each new line, which scrolls back to the top.
    let mut log_ui = ui.new_child(egui::UiBuilder::new().id_salt(lines.len()));
    layout::scrollable(&mut log_ui, |ui| {
        let em = TextStyle::BODY.font(ui).size;
        ui.spacing_mut().item_spacing.y = LINE_SPACING.resolve(ui);
        ui.spacing_mut().interact_size.y = em;
        draw_above(ui);

        // Lines below the visible area are not laid out. Empty space stands in for them.
        while ui.cursor().top() < ui.clip_rect().bottom() {
            let Some(line) = lines.next() else { break };
            if needs_sentence_layout(ui, &line, em) {
                draw_line_as_sentence(ui, line);
            } else {
                draw_line_in_columns(ui, line, em);
            }
        }
        ui.add_space(lines.len() as f32 * em * ESTIMATED_LINE_HEIGHT_EMS);

        draw_below(ui);
    });
}

/// Whether a line cannot be drawn in columns: it is chat, its name is too long, or the panel is too narrow.
fn needs_sentence_layout(ui: &Ui, line: &LogLine, em: f32) -> bool {
    if line.square.is_empty() {
        return true;
    }
    if let Some(SideLabel { name, .. }) = &line.side_label
        && TextStyle::DIM.width(ui, name) > NAME_COLUMN_EMS * em
    {
        return true;
    }
    ui.available_width() < MIN_WIDTH_FOR_COLUMNS * text_scale::current(ui)
}

/// Draws the name and the square in columns of fixed width, so that they line up with those of other lines.
fn draw_line_in_columns(ui: &mut Ui, line: LogLine, em: f32) {
    ui.with_layout(egui::Layout::left_to_right(Align::Min), |ui| {
        if let Some(SideLabel { name, colour }) = line.side_label {
            let size = egui::vec2(NAME_COLUMN_EMS * em, em);
            draw_column(ui, size, TextStyle::BODY.coloured(colour), name);
        }
        draw_column(
            ui,
            egui::vec2(SQUARE_COLUMN_EMS * em, em),
            TextStyle::STRONG,
            line.square,
        );
        TextStyle::BODY.coloured(line.colour).show(ui, line.text);
    });
}

/// Draws one line of text that takes the whole width of `size`, however short it is.
fn draw_column(ui: &mut Ui, size: egui::Vec2, style: TextStyle, text: impl MessageArg) {
    ui.allocate_ui_with_layout(size, egui::Layout::left_to_right(Align::Min), |ui| {
        ui.take_available_width();
        style.show_one_line(ui, text);
    });
}

/// Draws the name, the square and the text as one paragraph, which wraps.
fn draw_line_as_sentence(ui: &mut Ui, line: LogLine) {
    let mut paragraph = LayoutJob::default();

    if let Some(SideLabel { name, colour }) = line.side_label {
        let name_format = TextStyle::BODY.coloured(colour).text_format(ui);
        paragraph.append(&(translate(ui, name) + " "), 0.0, name_format);
    }

    let square_format = egui::TextFormat {
        font_id: theme::strong_font(TextStyle::BODY.font(ui).size),
        ..TextStyle::BODY.text_format(ui)
    };
    paragraph.append(&format!("{} ", line.square), 0.0, square_format);

    let text_format = TextStyle::BODY.coloured(line.colour).text_format(ui);
    paragraph.append(&translate(ui, line.text), 0.0, text_format);

    line_breaks::show_wrapped(ui, paragraph);
}
