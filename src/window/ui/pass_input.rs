//! What any widget can ask about the input and the language of this pass, and the caps that name keys and a pad's buttons.

use super::theme::{self, size};
use crate::window::i18n::MessageArg;
use crate::window::input::keyboard_layout::KeyboardLayout;
use crate::window::input::{Action, InputDevice};
use bevy_egui::egui::{Color32, Context, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::language::Language;

/// Kept in egui's memory for each pass.
#[derive(Clone, Default)]
pub struct PassInput {
    pub pressed: Vec<Action>,
    pub keyboard_layout: KeyboardLayout,
    pub device: InputDevice,
    pub language: Language,
}

pub(super) fn with_pass_input<R>(context: &Context, look: impl FnOnce(&PassInput) -> R) -> R {
    context.data_mut(|data| look(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether the action came in this frame, and nothing lies over this part of the page.
pub fn action_pressed(ui: &Ui, action: Action) -> bool {
    ui.is_enabled() && with_pass_input(ui, |keys| keys.pressed.contains(&action))
}

pub fn current_device(context: &Context) -> InputDevice {
    with_pass_input(context, |keys| keys.device)
}

pub fn current_language(context: &Context) -> Language {
    with_pass_input(context, |keys| keys.language)
}

/// In the language in use.
pub fn translate(context: &Context, words: impl MessageArg) -> String {
    words.translate(current_language(context))
}

/// On the device in use. A finger has none.
pub fn keycap_label(context: &Context, action: Action) -> Option<String> {
    with_pass_input(context, |keys| {
        action.keycap_label(keys.device, &keys.keyboard_layout, keys.language)
    })
}

pub(super) fn keycap_size(ui: &Ui, name: &str) -> Vec2 {
    let text = ui
        .painter()
        .layout_no_wrap(name.into(), theme::strong_font(size::MIN_TEXT), Color32::PLACEHOLDER);
    vec2((text.size().x + 9.0).max(19.0), 19.0)
}

/// A key's is square, so that the key F1 is not taken for the square F1. A pad's is round.
pub(super) fn paint_keycap(ui: &Ui, cap: Rect, name: &str, ink: Color32) {
    let (edge, is_round) = (
        Stroke::new(1.0, ink.gamma_multiply(0.55)),
        current_device(ui).is_gamepad(),
    );
    ui.painter()
        .rect_stroke(cap, if is_round { 10 } else { 4 }, edge, StrokeKind::Inside);
    if !is_round {
        ui.painter().hline(cap.x_range().shrink(2.0), cap.max.y - 1.5, edge);
    }
    let text = ui
        .painter()
        .layout_no_wrap(name.into(), theme::strong_font(size::MIN_TEXT), ink);
    ui.painter()
        .galley(cap.center() - text.size() / 2.0 - vec2(0.0, 0.5), text, ink);
}

pub fn show_keycap(ui: &mut Ui, name: &str, ink: Color32) {
    let (_, cap) = ui.allocate_space(keycap_size(ui, name));
    paint_keycap(ui, cap, name, ink);
}
