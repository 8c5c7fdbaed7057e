//! The brushes, each with its picture.

use crate::{
    rules::{draft::Brush, grid::Heading},
    window::{board::prelude::*, ui::keys::keycap},
};

const ICON: f32 = 30.0;

/// In a column with their names, or in a small window as pictures alone.
pub fn show(ui: &mut Ui, current: &mut Brush) {
    let (is_small, gap, before) = (Shape::of(ui).is_small(), size::BETWEEN_BUTTONS.at(ui), *current as usize);
    let count = Brush::ALL.len();
    let across = match ui.available_width() + gap >= count as f32 * (size::BUTTON + gap) {
        _ if !is_small => 1,
        true => count,
        false => count / 2,
    };
    layout::grid(ui, count, across, size::BUTTON..=size::BUTTON, gap, |ui, place| {
        let action = match device(ui).is_pad() {
            true if place == (before + 1) % count => Action::NextTab,
            true if (place + 1) % count == before => Action::PreviousTab,
            _ => Action::Pick(place as u8 + 1),
        };
        let brush = Brush::ALL[place];
        let contents = |ui: &mut Ui| {
            if is_small {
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
    let mut sketch = Sketch::drawn(".", "");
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
