//! A dialog's text field with a button that submits it, as used for chat and for a guest's name.

use crate::window::i18n::Phrase;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, text_field};
use bevy_egui::egui::Ui;

/// A row with a text field, and at its right the button that submits the text.
pub struct TextEntry {
    /// The name that tells this field from others.
    pub field_name: &'static str,
    /// What the field shows while it is empty.
    pub hint: Phrase,
    /// The most characters that the field takes.
    pub max_length: usize,
    pub submit_button: Button,
}

impl TextEntry {
    /// Draws the row, and gives the field the focus if nothing has it. Returns whether the button was pressed, or Enter
    /// was pressed in the field.
    pub fn show(self, ui: &mut Ui, text: &mut String) -> bool {
        if ui.memory(|memory| memory.focused().is_none()) {
            text_field::request_focus(ui, self.field_name);
        }

        let button = self.submit_button.shortcut_hint(Action::Confirm).primary(true);
        let mut is_button_pressed = false;
        let mut is_enter_pressed = false;
        layout::split_row(
            ui,
            size::BUTTON_HEIGHT,
            |ui| is_button_pressed = button.show(ui),
            |ui| is_enter_pressed = text_field::show(ui, self.field_name, text, self.hint, self.max_length),
        );
        is_button_pressed || is_enter_pressed
    }
}
