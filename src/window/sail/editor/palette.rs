//! The brushes, each with its picture.

use crate::window::input::Action;
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::button::Button;
use crate::window::ui::keys::{cap_of, device, keycap, pressed};
use crate::window::ui::shape::Shape;
use crate::window::ui::sketch::{Face, Sketch};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{layout, pictures, theme};
use crate::window::words::Worded;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::draft::Brush;
use dead_reckoning::rules::grid::{Heading, Size, Square};

const ICON: f32 = 30.0;
/// Under the brushes, for what the solver says.
const VERDICT: f32 = 70.0;

/// With their names, or where there is no height for that as pictures alone.
pub fn show(ui: &mut Ui, current: &mut Brush) {
    let (gap, before, count) = (size::BETWEEN_BUTTONS.at(ui), *current as usize, Brush::ALL.len());
    let length = |buttons: usize| buttons as f32 * (size::BUTTON + gap) - gap;
    let (across, has_names) = match Shape::of(ui) {
        Shape::Roomy | Shape::Compact => (1, true),
        Shape::Tall if ui.available_height() >= length(count / 2) + VERDICT => (2, true),
        _ if ui.available_width() >= length(count) => (count, false),
        _ => (count / 2, false),
    };
    layout::grid(ui, count, across, size::BUTTON..=size::BUTTON, gap, |ui, place| {
        let action = match device(ui).is_pad() {
            true if place == (before + 1) % count => Action::NextTab,
            true if (place + 1) % count == before => Action::PreviousTab,
            _ => Action::Pick(place as u8 + 1),
        };
        let brush = Brush::ALL[place];
        let contents = |ui: &mut Ui| {
            if !has_names {
                ui.vertical_centered(|ui| icon(ui, brush));
                return;
            }
            let cap = |ui: &mut Ui| cap_of(ui, action).iter().for_each(|cap| keycap(ui, cap, theme::DIM));
            layout::row(ui, ICON, cap, |ui| {
                icon(ui, brush);
                Text::STRONG.line(ui, brush.words());
            });
        };
        let button = Button::new(brush.words()).cap(action).selected(place == before);
        if button.card(ui, (size::BUTTON - ICON) / 2.0, contents) || pressed(ui, action) {
            *current = brush;
        }
    });
}

fn icon(ui: &mut Ui, brush: Brush) {
    let mut sketch = Sketch::blank(Size::new(1, 1));
    sketch.looks[Square::default()].face = match brush {
        Brush::Sea | Brush::Ship => None,
        Brush::Land => Some(Face::Land(0)),
        Brush::Current => Some(Face::Current(Heading::East)),
        Brush::Cargo => Some(Face::Cargo),
        Brush::Harbour => Some(Face::Harbour),
    };
    sketch.pieces.extend((brush == Brush::Ship).then(|| Piece::at(Art::Boat, Square::default())));
    ui.allocate_ui([ICON; 2].into(), |ui| pictures::sketch(ui, &sketch));
}
