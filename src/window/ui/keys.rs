//! What any widget can ask about the input and the language of this pass, and the caps that name keys and a pad's buttons.

use super::theme::{self, size};
use crate::window::input::keyboard::Keyboard;
use crate::window::input::{Action, Device};
use crate::window::words::Legible;
use bevy_egui::egui::{Color32, Context, Id, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use dead_reckoning::language::Language;

/// Kept in egui's memory for each pass.
#[derive(Clone, Default)]
pub struct Keys {
    pub pressed: Vec<Action>,
    pub keyboard: Keyboard,
    pub device: Device,
    pub language: Language,
}

pub(super) fn with_keys<R>(context: &Context, look: impl FnOnce(&Keys) -> R) -> R {
    context.data_mut(|data| look(data.get_temp_mut_or_default(Id::NULL)))
}

/// Whether the action came in this frame, and nothing lies over this part of the page.
pub fn pressed(ui: &Ui, action: Action) -> bool {
    ui.is_enabled() && with_keys(ui, |keys| keys.pressed.contains(&action))
}

pub fn device(context: &Context) -> Device {
    with_keys(context, |keys| keys.device)
}

pub fn language(context: &Context) -> Language {
    with_keys(context, |keys| keys.language)
}

/// In the language in use.
pub fn written(context: &Context, words: impl Legible) -> String {
    words.text(language(context))
}

/// On the device in use. A finger has none.
pub fn cap_of(context: &Context, action: Action) -> Option<String> {
    with_keys(context, |keys| action.cap(keys.device, &keys.keyboard, keys.language))
}

pub(super) fn cap_size(ui: &Ui, name: &str) -> Vec2 {
    let text = ui.painter().layout_no_wrap(name.into(), theme::strong(size::LEAST_TEXT), Color32::PLACEHOLDER);
    vec2((text.size().x + 9.0).max(19.0), 19.0)
}

/// A key's is square, so that the key F1 is not taken for the square F1. A pad's is round.
pub(super) fn paint_cap(ui: &Ui, cap: Rect, name: &str, ink: Color32) {
    let (edge, is_round) = (Stroke::new(1.0, ink.gamma_multiply(0.55)), device(ui).is_pad());
    ui.painter().rect_stroke(cap, if is_round { 10 } else { 4 }, edge, StrokeKind::Inside);
    if !is_round {
        ui.painter().hline(cap.x_range().shrink(2.0), cap.max.y - 1.5, edge);
    }
    let text = ui.painter().layout_no_wrap(name.into(), theme::strong(size::LEAST_TEXT), ink);
    ui.painter().galley(cap.center() - text.size() / 2.0 - vec2(0.0, 0.5), text, ink);
}

pub fn keycap(ui: &mut Ui, name: &str, ink: Color32) {
    let (_, cap) = ui.allocate_space(cap_size(ui, name));
    paint_cap(ui, cap, name, ink);
}
