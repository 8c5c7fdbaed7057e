//! A button for each heading: around a rose, or in a row where there is no height for that.

use super::art::Art;
use super::button::Button;
use super::pictures;
use super::responsive::ResponsiveSize;
use super::theme::{self, size};
use crate::window::i18n::Localize;
use crate::window::input::Action;
use bevy_egui::egui::{Color32, Rect, Stroke, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::Heading;

const BUTTON_ORDER: [Heading; 4] = [Heading::West, Heading::North, Heading::South, Heading::East];
/// In less, a long name for a heading does not fit, and a squat rose is better.
const MIN_ROW_WIDTH: f32 = 250.0;
const MAX_RADIUS: f32 = 100.0;

/// It fills what is left. Returns the heading that is pointed at, and whether it was pressed.
pub fn show(ui: &mut Ui) -> Option<(Heading, bool)> {
    let (id, room) = ui.allocate_space(ui.available_size());
    let least_height = size::BUTTON_HEIGHT * if room.width() < MIN_ROW_WIDTH { 2.4 } else { 3.0 };
    let places = if room.height() >= least_height {
        rose_layout(ui, room)
    } else {
        row_layout(ui, room)
    };
    let button = |heading: Heading| Button::new(heading.to_phrase()).shortcut_hint(Action::Steer(heading));
    let is_tight = BUTTON_ORDER
        .into_iter()
        .any(|heading| button(heading).preferred_width(ui) > places[0].width());
    let mut pointed_at = None;
    for (heading, rect) in BUTTON_ORDER.into_iter().zip(places) {
        let is_pressed = button(heading)
            .stacked(is_tight)
            .show_at(ui, id.with(heading as u8), rect);
        if is_pressed || ui.is_enabled() && ui.rect_contains_pointer(rect) {
            pointed_at = Some((heading, is_pressed));
        }
    }
    pointed_at
}

fn rose_layout(ui: &Ui, room: Rect) -> [Rect; 4] {
    let key = vec2(
        ResponsiveSize(66.0, 60.0, 76.0).resolve(ui),
        (room.height() / 3.5).clamp(size::BUTTON_HEIGHT, 54.0),
    );
    let reach = ((room.size() - key) / 2.0).min(Vec2::splat(MAX_RADIUS));
    let ring = bevy_egui::egui::Shape::ellipse_stroke(room.center(), reach, Stroke::new(2.0, theme::BORDER));
    ui.painter().add(ring);
    pictures::paint_art(
        ui.painter(),
        Art::CompassRose,
        room.center(),
        (2.0 * reach - key).min_elem() - 4.0,
        0.0,
        Color32::WHITE,
    );
    BUTTON_ORDER
        .map(Heading::offset)
        .map(|(cols, rows)| Rect::from_center_size(room.center() + vec2(cols.into(), rows.into()) * reach, key))
}

fn row_layout(ui: &Ui, room: Rect) -> [Rect; 4] {
    let gap = size::BUTTON_GAP.resolve(ui);
    let key = vec2(
        (room.width() - 3.0 * gap) / 4.0,
        room.height().clamp(size::BUTTON_HEIGHT, 64.0),
    );
    [-1.5, -0.5, 0.5, 1.5].map(|place| Rect::from_center_size(room.center() + Vec2::X * place * (key.x + gap), key))
}
