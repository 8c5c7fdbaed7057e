//! A text field among buttons, for a name, a link or a line of chat.

#[cfg(target_family = "wasm")]
pub mod overlay;

use super::pass_input::current_device;
use super::text::TextStyle;
use super::theme::{self, size};
use crate::window::i18n::MessageArg;
use bevy_egui::egui::{self, Context, Id, Ui};

pub fn frame() -> egui::Frame {
    let margin = egui::Margin::symmetric(size::ITEM_SPACING as i8, 12);
    egui::Frame::NONE
        .fill(theme::BACKGROUND)
        .stroke((1.0, theme::DIM_TEXT))
        .corner_radius(6)
        .inner_margin(margin)
}

pub fn request_focus(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(Id::new(name)));
}

/// It takes the width that is left. A pad's focus passes it by, since a pad cannot type. Returns whether Enter was pressed in it.
pub fn show(ui: &mut Ui, name: &str, text: &mut String, hint: impl MessageArg, longest: usize) -> bool {
    #[cfg(target_family = "wasm")]
    if current_device(ui) == crate::window::input::InputDevice::Touch {
        return overlay::show(ui, name, text, &super::pass_input::translate(ui, hint), longest);
    }
    let id = Id::new(name);
    let edge = if ui.memory(|memory| memory.has_focus(id)) {
        theme::HIGHLIGHT
    } else {
        theme::DIM_TEXT
    };
    ui.visuals_mut().weak_text_color = Some(theme::DIM_TEXT);
    let field = egui::TextEdit::singleline(text)
        .id(id)
        .frame(frame().stroke((1.0, edge)))
        .hint_text(TextStyle::DIM.rich_text(ui, hint));
    let field = field
        .font(TextStyle::STRONG.font(ui))
        .text_color(theme::TEXT)
        .char_limit(longest)
        .interactive(!current_device(ui).is_gamepad());
    // It measures its text against its own margin, whatever frame it is given.
    let response = ui.add(field.margin(frame().total_margin()).desired_width(ui.available_width()));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::NULL, TextFieldFocused));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    // Or the button that takes the focus next would be pressed by the same Enter.
    response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
}

#[derive(Clone, Default)]
struct TextFieldFocused;

/// Whether one of these had the focus in this pass.
pub(super) fn take_focus_flag(context: &Context) -> bool {
    context
        .data_mut(|data| data.remove_temp::<TextFieldFocused>(Id::NULL))
        .is_some()
}
