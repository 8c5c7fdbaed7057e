//! Sail's steering buttons, one for each heading: around a compass rose, or in a row where there is no height for that.

use super::art::Art;
use super::button::Button;
use super::pictures;
use super::responsive::ResponsiveSize;
use super::theme::{self, size};
use crate::window::i18n::Localize;
use crate::window::input::Action;
use bevy_egui::egui::{Color32, Rect, Shape, Stroke, Ui, Vec2, vec2};
use dead_reckoning::rules::grid::Heading;

/// The order of the buttons in a row, and of the rectangles that both layouts return.
const BUTTON_ORDER: [Heading; 4] = [Heading::West, Heading::North, Heading::South, Heading::East];

/// In a row that is narrower than this, a long name for a heading does not fit, so a flattened rose is better.
const MIN_ROW_WIDTH: f32 = 250.0;
const MAX_ROW_BUTTON_HEIGHT: f32 = 64.0;

const MIN_ROSE_HEIGHT: f32 = size::BUTTON_HEIGHT * 3.0;
const MIN_FLATTENED_ROSE_HEIGHT: f32 = size::BUTTON_HEIGHT * 2.4;
const ROSE_BUTTON_WIDTH: ResponsiveSize = ResponsiveSize(66.0, 60.0, 76.0);
const MAX_ROSE_BUTTON_HEIGHT: f32 = 54.0;
/// The greatest distance from the centre of the rose to the centre of a button.
const MAX_RADIUS: f32 = 100.0;
/// The space between the picture of the rose and the buttons, on both sides together.
const ROSE_CLEARANCE: f32 = 4.0;

/// What the player is doing with the steering button of one heading.
#[derive(Clone, Copy)]
pub enum CompassInput {
    PointedAt(Heading),
    Pressed(Heading),
}

impl CompassInput {
    pub fn heading(self) -> Heading {
        match self {
            Self::PointedAt(heading) | Self::Pressed(heading) => heading,
        }
    }
}

/// Draws the buttons in the remaining space. Returns the heading that is pointed at or pressed, if there is one.
pub fn show(ui: &mut Ui) -> Option<CompassInput> {
    let (id, area) = ui.allocate_space(ui.available_size());
    let min_rose_height = if area.width() < MIN_ROW_WIDTH {
        MIN_FLATTENED_ROSE_HEIGHT
    } else {
        MIN_ROSE_HEIGHT
    };
    let button_rects = if area.height() >= min_rose_height {
        paint_rose_and_place_buttons(ui, area)
    } else {
        place_buttons_in_row(ui, area)
    };

    // If one button has no space for its keycap beside its label, all of them put it below.
    let button_width = button_rects[0].width();
    let is_stacked = BUTTON_ORDER
        .into_iter()
        .any(|heading| heading_button(heading).preferred_width(ui) > button_width);

    let mut input = None;
    for (heading, rect) in BUTTON_ORDER.into_iter().zip(button_rects) {
        let button = heading_button(heading).stacked(is_stacked);
        let is_pressed = button.show_at(ui, id.with(heading as u8), rect);
        if is_pressed {
            input = Some(CompassInput::Pressed(heading));
        } else if ui.is_enabled() && ui.rect_contains_pointer(rect) {
            input = Some(CompassInput::PointedAt(heading));
        }
    }
    input
}

fn heading_button(heading: Heading) -> Button {
    Button::new(heading.to_phrase()).shortcut_hint(Action::Steer(heading))
}

/// Paints the compass rose inside a ring, and returns the rectangles of the buttons on that ring.
fn paint_rose_and_place_buttons(ui: &Ui, area: Rect) -> [Rect; 4] {
    let centre = area.center();
    let button_height = (area.height() / 3.5).clamp(size::BUTTON_HEIGHT, MAX_ROSE_BUTTON_HEIGHT);
    let button_size = vec2(ROSE_BUTTON_WIDTH.resolve(ui), button_height);
    let radius = ((area.size() - button_size) / 2.0).min(Vec2::splat(MAX_RADIUS));

    let ring = Shape::ellipse_stroke(centre, radius, Stroke::new(2.0, theme::BORDER));
    ui.painter().add(ring);
    let rose_size = (2.0 * radius - button_size).min_elem() - ROSE_CLEARANCE;
    pictures::paint_art(ui.painter(), Art::CompassRose, centre, rose_size, 0.0, Color32::WHITE);

    BUTTON_ORDER.map(|heading| {
        let (columns, rows) = heading.offset();
        let direction = vec2(columns.into(), rows.into());
        Rect::from_center_size(centre + direction * radius, button_size)
    })
}

/// Returns the rectangles of four buttons that fill the width of `area`.
fn place_buttons_in_row(ui: &Ui, area: Rect) -> [Rect; 4] {
    let gap = size::BUTTON_GAP.resolve(ui);
    let width = (area.width() - 3.0 * gap) / 4.0;
    let height = area.height().clamp(size::BUTTON_HEIGHT, MAX_ROW_BUTTON_HEIGHT);

    [-1.5, -0.5, 0.5, 1.5].map(|buttons_from_centre| {
        let offset = Vec2::X * buttons_from_centre * (width + gap);
        Rect::from_center_size(area.center() + offset, vec2(width, height))
    })
}
