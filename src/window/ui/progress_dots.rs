//! A row of dots with a label, which says how far the player is through a few steps.

use super::text::TextStyle;
use super::theme;
use crate::window::i18n::Phrase;
use bevy_egui::egui::{Align, Layout, Stroke, Ui, vec2};

/// The height of the row, in points.
pub const HEIGHT: f32 = 20.0;
const DOT_RADIUS: f32 = 3.5;
/// The space between two dots.
const DOT_GAP: f32 = 3.0;
/// With more steps than this, there is only the label.
const MAX_DOTS: usize = 5;

/// Draws `count` dots, of which the first `number` are filled, and then the label.
pub fn show(ui: &mut Ui, number: usize, count: usize, label: Phrase) {
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), HEIGHT), layout, |ui| {
        ui.spacing_mut().item_spacing.x = DOT_GAP;
        if count <= MAX_DOTS {
            for step in 1..=count {
                let (_, rect) = ui.allocate_space(vec2(2.0 * DOT_RADIUS, HEIGHT));
                if step <= number {
                    ui.painter().circle_filled(rect.center(), DOT_RADIUS, theme::POSITIVE);
                } else {
                    let ring = Stroke::new(1.0, theme::DIM_TEXT);
                    ui.painter().circle_stroke(rect.center(), DOT_RADIUS - 1.0, ring);
                }
            }
            ui.add_space(DOT_GAP);
        }
        TextStyle::SMALL.show_one_line(ui, label);
    });
}
