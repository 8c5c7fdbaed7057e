//! A button for each heading: around a rose, or in a row where there is no height for that.

use super::art::Art;
use super::button::Button;
use super::pictures;
use super::shape::Measure;
use super::theme::{self, size};
use crate::window::input::Action;
use crate::window::words::Worded;
use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::Heading;

const IN_A_ROW: [Heading; 4] = [Heading::West, Heading::North, Heading::South, Heading::East];
/// In less, a long name for a heading does not fit, and a squat rose is better.
const NARROWEST_ROW: f32 = 250.0;
const WIDEST_REACH: f32 = 100.0;

/// It fills what is left. Returns the heading that is pointed at, and whether it was pressed.
pub fn show(ui: &mut Ui) -> Option<(Heading, bool)> {
    let (id, room) = ui.allocate_space(ui.available_size());
    let least_height = size::BUTTON * if room.width() < NARROWEST_ROW { 2.4 } else { 3.0 };
    let places = if room.height() >= least_height { around_a_rose(ui, room) } else { in_a_row(ui, room) };
    let button = |heading: Heading| Button::new(heading.words()).cap(Action::Steer(heading));
    let is_tight = IN_A_ROW.into_iter().any(|heading| button(heading).full_width(ui) > places[0].width());
    let mut pointed_at = None;
    for (heading, rect) in IN_A_ROW.into_iter().zip(places) {
        let is_pressed = button(heading).stacked(is_tight).show_at(ui, id.with(heading as u8), rect);
        if is_pressed || ui.is_enabled() && ui.rect_contains_pointer(rect) {
            pointed_at = Some((heading, is_pressed));
        }
    }
    pointed_at
}

fn around_a_rose(ui: &Ui, room: Rect) -> [Rect; 4] {
    let key = vec2(Measure(66.0, 60.0, 76.0).at(ui), (room.height() / 3.5).clamp(size::BUTTON, 54.0));
    let reach = ((room.size() - key) / 2.0).min(Vec2::splat(WIDEST_REACH));
    let ring = bevy_egui::egui::Shape::ellipse_stroke(room.center(), reach, Stroke::new(2.0, theme::LINE));
    ui.painter().add(ring);
    pictures::paint(ui.painter(), Art::Rose, room.center(), (2.0 * reach - key).min_elem() - 4.0, 0.0, Color32::WHITE);
    IN_A_ROW
        .map(Heading::offset)
        .map(|(cols, rows)| Rect::from_center_size(room.center() + vec2(cols.into(), rows.into()) * reach, key))
}

fn in_a_row(ui: &Ui, room: Rect) -> [Rect; 4] {
    let gap = size::BETWEEN_BUTTONS.at(ui);
    let key = vec2((room.width() - 3.0 * gap) / 4.0, room.height().clamp(size::BUTTON, 64.0));
    [-1.5, -0.5, 0.5, 1.5].map(|place| Rect::from_center_size(room.center() + Vec2::X * place * (key.x + gap), key))
}
