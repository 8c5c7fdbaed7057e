//! The text field for a touch screen in a browser: an HTML `<input>` that `web/site/fields.js` lays over the canvas.
//!
//! Only a tap on an HTML field opens a phone's keyboard and keeps it open, and only there does a long press paste.

use crate::window::ui::theme::size;
use bevy::prelude::*;
use bevy_egui::egui::{Rect, Ui, vec2};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./fields.js")]
extern "C" {
    /// Creates or moves the field with this name, and returns its text. [`edges_on_canvas`] makes `edges`.
    #[wasm_bindgen(js_name = place)]
    fn place_field(name: &str, edges: &[f32], text: &str, hint: &str, max_chars: usize) -> String;

    /// Returns whether Enter has been pressed in the field since the last call.
    #[wasm_bindgen(js_name = takeEnter)]
    fn take_enter(name: &str) -> bool;

    /// Removes the fields that have not been placed since the last call.
    #[wasm_bindgen(js_name = sweep)]
    fn remove_unplaced_fields();
}

/// Adds the system that, at the end of each frame, removes the HTML fields that were not drawn in it.
pub fn plugin(app: &mut App) {
    app.add_systems(Last, remove_unplaced_fields);
}

/// Paints a field's frame, and lays an HTML field over it. Returns whether Enter was pressed in it.
pub(super) fn show(ui: &mut Ui, name: &str, text: &mut String, hint: &str, max_chars: usize) -> bool {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), size::BUTTON_HEIGHT));
    let frame = super::frame();
    ui.painter().add(frame.paint(rect - frame.total_margin()));
    if !ui.is_enabled() || ui.is_sizing_pass() {
        return false;
    }

    let typed_text = place_field(name, &edges_on_canvas(ui, rect), text, hint, max_chars);
    if typed_text != *text {
        *text = typed_text;
        // Whatever was drawn before the field, such as a button to send the text, has yet to see the change.
        ui.ctx().request_repaint();
    }
    take_enter(name)
}

/// Returns the left, top, right and bottom of the field, and then the top and bottom of the area in which it is
/// visible. Each is a fraction of the canvas.
fn edges_on_canvas(ui: &Ui, field: Rect) -> [f32; 6] {
    let canvas_size = ui.viewport_rect().size();
    let visible = ui.clip_rect();
    [
        field.left() / canvas_size.x,
        field.top() / canvas_size.y,
        field.right() / canvas_size.x,
        field.bottom() / canvas_size.y,
        visible.top() / canvas_size.y,
        visible.bottom() / canvas_size.y,
    ]
}
