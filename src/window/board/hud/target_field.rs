//! Draws the prompt bar's text field, in which the player can type a target such as `A5`.

use super::Hud;
use crate::window::board::prompt_bar::FieldPlaceholder;
use crate::window::input::{InputDevice, KeyboardTarget};
use crate::window::ui::pass_input::translate;
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{text_field, theme};
use bevy_egui::egui::{self, Color32, Ui};

/// The most characters that the field takes. It is enough for a salvo of thirty squares.
const MAX_INPUT_LENGTH: usize = 150;

impl Hud<'_, '_> {
    /// Draws the field, and sends the keyboard to it and to the board. It does nothing for a board without `Targeting`.
    ///
    /// The field is there only while the keyboard is the device in use. Pressing a key makes it that device, so the
    /// field is back in time for the first character.
    pub(super) fn draw_target_field(&mut self, ui: &mut Ui, placeholder: &FieldPlaceholder) {
        let board = self.main_board.board;
        let Some(targeting) = &mut self.main_board.targeting else {
            return;
        };

        if *self.device == InputDevice::KeyboardAndMouse {
            let response = draw_text_edit(ui, &mut targeting.typed_text, placeholder);
            if response.changed() {
                targeting.handle_text_changed(board, &mut self.status, &mut self.page.commands);
                ui.ctx().request_repaint();
            }
        } else if !targeting.typed_text.is_empty() {
            targeting.typed_text.clear();
        }

        // A dialog disables the page behind it, and keeps the keyboard.
        if ui.is_enabled() {
            *self.keyboard_target = KeyboardTarget::BoardWithField {
                is_empty: targeting.typed_text.is_empty(),
            };
        }
    }
}

/// A [`FieldPlaceholder`] that is ready to be drawn.
struct PlaceholderText {
    text: String,
    style: TextStyle,
    colour: Color32,
}

fn placeholder_text(ui: &Ui, placeholder: &FieldPlaceholder) -> PlaceholderText {
    let mut placeholder_text = match placeholder {
        FieldPlaceholder::None => PlaceholderText {
            text: String::new(),
            style: TextStyle::SMALL,
            colour: theme::DIM_TEXT,
        },
        FieldPlaceholder::Example(example) => PlaceholderText {
            text: translate(ui, say!("like", example)),
            style: TextStyle::SMALL,
            colour: theme::DIM_TEXT,
        },
        FieldPlaceholder::CrosshairSquare(square) => PlaceholderText {
            text: square.clone(),
            style: TextStyle::STRONG,
            colour: theme::TEXT,
        },
    };
    // A leading space keeps the text clear of the caret.
    placeholder_text.text.insert(0, ' ');
    placeholder_text
}

/// The width of the field, which grows if its placeholder would not fit.
pub(super) fn field_width(ui: &Ui, placeholder: &FieldPlaceholder) -> f32 {
    let PlaceholderText { text, style, .. } = placeholder_text(ui, placeholder);
    let padding = 3.0 * size::ITEM_SPACING;
    size::FIELD_WIDTH.max(style.width(ui, &text) + padding)
}

/// Draws egui's widget for the field. It always takes the focus, so that a target can be typed at any time.
fn draw_text_edit(ui: &mut Ui, typed_text: &mut String, placeholder: &FieldPlaceholder) -> egui::Response {
    let hint = placeholder_text(ui, placeholder);
    let width = field_width(ui, placeholder);
    // egui draws a placeholder in its weak text colour.
    ui.visuals_mut().weak_text_color = Some(hint.colour);

    let id = egui::Id::new("entry");
    if ui.is_enabled() && !ui.memory(|memory| memory.has_focus(id)) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }

    let field = egui::TextEdit::singleline(typed_text)
        .id(id)
        .frame(text_field::frame())
        .hint_text(hint.style.rich_text(ui, hint.text))
        .font(TextStyle::STRONG.font(ui))
        .text_color(theme::TEXT)
        .char_limit(MAX_INPUT_LENGTH)
        .desired_width(width);
    let response = ui.add(field);

    // Squares are typed in plain letters, which an input method would hold back to make words of.
    ui.output_mut(|output| output.ime = None);
    response
}
