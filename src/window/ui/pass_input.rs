//! What any widget can ask about the input and the language of this pass, and the keycaps that name a key or a gamepad
//! button.

use super::theme::{self, size};
use crate::window::i18n::MessageArg;
use crate::window::input::keyboard_layout::KeyboardLayout;
use crate::window::input::{Action, InputDevice};
use bevy_egui::egui::{Color32, Context, Galley, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::language::Language;
use std::sync::Arc;

/// The height of a keycap, which is also its least width.
const KEYCAP_HEIGHT: f32 = 19.0;
/// The space beside a keycap's text, on both sides together.
const KEYCAP_PADDING: f32 = 9.0;
const KEYBOARD_KEYCAP_RADIUS: u8 = 4;
const GAMEPAD_KEYCAP_RADIUS: u8 = 10;

/// A copy of what widgets need from Bevy's resources. It is put in egui's memory at the start of each pass.
#[derive(Clone, Default)]
pub struct PassInput {
    /// The actions that widgets should respond to. It is empty in every pass of a frame but the first.
    pub pressed: Vec<Action>,
    pub keyboard_layout: KeyboardLayout,
    /// The device that the player used last.
    pub device: InputDevice,
    pub language: Language,
}

/// Calls `read` with this pass's input. The context is locked meanwhile, so `read` must not use it.
pub(super) fn with_pass_input<R>(context: &Context, read: impl FnOnce(&PassInput) -> R) -> R {
    context.data_mut(|data| read(data.get_temp_mut_or_default(Id::NULL)))
}

/// Returns whether the action was pressed in this frame. It is always false for a `Ui` that lies under a dialog.
pub fn action_pressed(ui: &Ui, action: Action) -> bool {
    ui.is_enabled() && with_pass_input(ui, |input| input.pressed.contains(&action))
}

/// Returns the device that the player used last.
pub fn current_device(context: &Context) -> InputDevice {
    with_pass_input(context, |input| input.device)
}

pub fn current_language(context: &Context) -> Language {
    with_pass_input(context, |input| input.language)
}

/// Translates a message into the current language.
pub fn translate(context: &Context, message: impl MessageArg) -> String {
    message.translate(current_language(context))
}

/// Returns the name of the key or button for this action on the current device. A touch screen has none.
pub fn keycap_label(context: &Context, action: Action) -> Option<String> {
    with_pass_input(context, |input| {
        action.keycap_label(input.device, &input.keyboard_layout, input.language)
    })
}

/// Draws a keycap as a widget of its own.
pub fn show_keycap(ui: &mut Ui, label: &str, colour: Color32) {
    let (_, rect) = ui.allocate_space(keycap_size(ui, label));
    paint_keycap(ui, rect, label, colour);
}

pub(super) fn keycap_size(ui: &Ui, label: &str) -> Vec2 {
    let text_width = layout_keycap_label(ui, label, Color32::PLACEHOLDER).size().x;
    vec2((text_width + KEYCAP_PADDING).max(KEYCAP_HEIGHT), KEYCAP_HEIGHT)
}

/// Paints a keycap. A gamepad's is round. A keyboard's looks like a key, so that the key F1 is not taken for the
/// square F1.
pub(super) fn paint_keycap(ui: &Ui, rect: Rect, label: &str, colour: Color32) {
    let painter = ui.painter();
    let border = Stroke::new(1.0, colour.gamma_multiply(0.55));
    if current_device(ui).is_gamepad() {
        painter.rect_stroke(rect, GAMEPAD_KEYCAP_RADIUS, border, StrokeKind::Inside);
    } else {
        painter.rect_stroke(rect, KEYBOARD_KEYCAP_RADIUS, border, StrokeKind::Inside);
        // A second line along the bottom gives the key depth.
        painter.hline(rect.x_range().shrink(2.0), rect.max.y - 1.5, border);
    }

    let text = layout_keycap_label(ui, label, colour);
    let text_corner = rect.center() - text.size() / 2.0 - vec2(0.0, 0.5);
    painter.galley(text_corner, text, colour);
}

fn layout_keycap_label(ui: &Ui, label: &str, colour: Color32) -> Arc<Galley> {
    ui.painter()
        .layout_no_wrap(label.into(), theme::strong_font(size::MIN_TEXT), colour)
}
