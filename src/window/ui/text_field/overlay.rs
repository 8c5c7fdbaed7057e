//! Under a finger in a browser, a field is one of the page's own, laid over the canvas by `web/site/fields.js`. Only a tap
//! on such a field opens a phone's keyboard and keeps it open, and only there does a long press paste.

use crate::window::ui::theme::size;
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    /// `edges` are its left, top, right and bottom, and the top and bottom of what can be seen of it, as shares of the
    /// canvas. Returns its text.
    fn place(name: &str, edges: &[f32], text: &str, hint: &str, longest: usize) -> String;
    #[wasm_bindgen(js_name = takeEnter)]
    fn take_enter(name: &str) -> bool;
    /// Removes those that have not been placed since it was last called.
    fn sweep();
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, sweep);
}

pub(super) fn show(ui: &mut Ui, name: &str, text: &mut String, hint: &str, longest: usize) -> bool {
    let ((_, rect), page) = (
        ui.allocate_space(vec2(ui.available_width(), size::BUTTON_HEIGHT)),
        ui.viewport_rect().size(),
    );
    ui.painter()
        .add(super::frame().paint(rect - super::frame().total_margin()));
    if !ui.is_enabled() || ui.is_sizing_pass() {
        return false;
    }
    let [near, far, seen_near, seen_far] =
        [rect.min, rect.max, ui.clip_rect().min, ui.clip_rect().max].map(|corner| corner.to_vec2() / page);
    let typed = place(
        name,
        &[near.x, near.y, far.x, far.y, seen_near.y, seen_far.y],
        text,
        hint,
        longest,
    );
    if typed != *text {
        *text = typed;
        // What was drawn above it, such as a button to send it, has yet to see the change.
        ui.ctx().request_repaint();
    }
    take_enter(name)
}
