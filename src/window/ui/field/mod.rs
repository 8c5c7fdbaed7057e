//! A text field among buttons, for a name, a link or a line of chat.

#[cfg(target_family = "wasm")]
pub mod overlay;

use super::keys::device;
use super::text::Text;
use super::theme::{self, size};
use crate::window::words::Legible;
use bevy_egui::egui::{self, Context, Id, Ui};

pub fn frame() -> egui::Frame {
    let margin = egui::Margin::symmetric(size::SPACE as i8, 12);
    egui::Frame::NONE.fill(theme::NIGHT).stroke((1.0, theme::DIM)).corner_radius(6).inner_margin(margin)
}

pub fn focus(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(Id::new(name)));
}

/// It takes the width that is left. A pad's focus passes it by, since a pad cannot type. Returns whether Enter was pressed in it.
pub fn show(ui: &mut Ui, name: &str, text: &mut String, hint: impl Legible, longest: usize) -> bool {
    #[cfg(target_family = "wasm")]
    if device(ui) == crate::window::input::Device::Touch {
        return overlay::show(ui, name, text, &super::keys::written(ui, hint), longest);
    }
    let id = Id::new(name);
    let edge = if ui.memory(|memory| memory.has_focus(id)) { theme::FOAM } else { theme::DIM };
    ui.visuals_mut().weak_text_color = Some(theme::DIM);
    let field =
        egui::TextEdit::singleline(text).id(id).frame(frame().stroke((1.0, edge))).hint_text(Text::DIM.rich(ui, hint));
    let field =
        field.font(Text::STRONG.font(ui)).text_color(theme::TEXT).char_limit(longest).interactive(!device(ui).is_pad());
    // It measures its text against its own margin, whatever frame it is given.
    let response = ui.add(field.margin(frame().total_margin()).desired_width(ui.available_width()));
    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::NULL, IsTyping));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    // Or the button that takes the focus next would be pressed by the same Enter.
    response.lost_focus() && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
}

#[derive(Clone, Default)]
struct IsTyping;

/// Whether one of these had the focus in this pass.
pub(super) fn take_typing(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp::<IsTyping>(Id::NULL)).is_some()
}
