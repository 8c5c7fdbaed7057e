//! Keycaps: the small outlined labels that name a key or a gamepad button.

use super::pass_input::{current_device, with_pass_input};
use super::theme::{self, size};
use crate::window::input::Action;
use bevy_egui::egui::{Color32, Context, Galley, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use std::sync::Arc;

/// The height of a keycap, which is also its least width.
const KEYCAP_HEIGHT: f32 = 19.0;
/// The space beside a keycap's text, on both sides together.
const KEYCAP_PADDING: f32 = 9.0;
const KEYBOARD_KEYCAP_RADIUS: u8 = 4;
const GAMEPAD_KEYCAP_RADIUS: u8 = 10;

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
