//! A one-line text field, for a player's name, a link or a line of chat.

#[cfg(target_family = "wasm")]
pub mod overlay;

use super::pass_input::current_device;
use super::text::TextStyle;
use super::theme::{self, size};
use crate::window::i18n::MessageArg;
use bevy_egui::egui::{self, Context, Id, Ui};

const BORDER_WIDTH: f32 = 1.0;
const CORNER_RADIUS: u8 = 6;
const VERTICAL_PADDING: i8 = 12;

/// A marker that is put in egui's memory when a field that has the focus is drawn.
#[derive(Clone, Default)]
struct TextFieldFocused;

/// Returns the background, border and padding of a field that does not have the focus.
pub fn frame() -> egui::Frame {
    let padding = egui::Margin::symmetric(size::ITEM_SPACING as i8, VERTICAL_PADDING);
    egui::Frame::NONE
        .fill(theme::BACKGROUND)
        .stroke((BORDER_WIDTH, theme::DIM_TEXT))
        .corner_radius(CORNER_RADIUS)
        .inner_margin(padding)
}

/// Gives the focus to the field with this name.
pub fn request_focus(ui: &Ui, name: &str) {
    ui.memory_mut(|memory| memory.request_focus(Id::new(name)));
}

/// Draws a field across the remaining width, and returns whether Enter was pressed in it.
///
/// `name` identifies the field, and is not shown. `hint` is shown while the field is empty. The focus skips the field
/// while a gamepad is in use, since a gamepad cannot type.
pub fn show(ui: &mut Ui, name: &str, text: &mut String, hint: impl MessageArg, max_chars: usize) -> bool {
    #[cfg(target_family = "wasm")]
    if current_device(ui) == crate::window::input::InputDevice::Touch {
        return overlay::show(ui, name, text, &super::pass_input::translate(ui, hint), max_chars);
    }

    let id = Id::new(name);
    let border_colour = if ui.memory(|memory| memory.has_focus(id)) {
        theme::HIGHLIGHT
    } else {
        theme::DIM_TEXT
    };
    ui.visuals_mut().weak_text_color = Some(theme::DIM_TEXT);
    let field = egui::TextEdit::singleline(text)
        .id(id)
        .frame(frame().stroke((BORDER_WIDTH, border_colour)))
        .hint_text(TextStyle::DIM.rich_text(ui, hint))
        .font(TextStyle::STRONG.font(ui))
        .text_color(theme::TEXT)
        .char_limit(max_chars)
        .interactive(!current_device(ui).is_gamepad())
        // A `TextEdit` measures its text against its own margin, whatever frame it is given.
        .margin(frame().total_margin())
        .desired_width(ui.available_width());
    let response = ui.add(field);

    if response.has_focus() {
        ui.data_mut(|data| data.insert_temp(Id::NULL, TextFieldFocused));
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }

    // Enter makes a field lose the focus. The key is consumed, or it would press the button that takes the focus next.
    if !response.lost_focus() {
        return false;
    }
    ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Enter))
}

/// Returns whether a field had the focus in this pass, and clears that flag for the next pass.
pub(super) fn take_focus_flag(context: &Context) -> bool {
    context
        .data_mut(|data| data.remove_temp::<TextFieldFocused>(Id::NULL))
        .is_some()
}
