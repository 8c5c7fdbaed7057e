//! A fleet of any size in a panel of fixed size. The more ships, the less is said of each.

use super::{label_in, pictures};
use crate::{
    rules::ship_names::{self, ShipIndex},
    window::{layout::Cut, scene::battle::ship_art, theme},
};
use bevy_egui::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    Ready,
    /// The ship to be placed next.
    Next,
    Placed,
    Sunk,
}

const ROW_FOR_TWO_LINES: f32 = 42.0;
const ROW_FOR_A_NAME: f32 = 19.0;

/// Returns the ship on which the pointer was pressed.
pub fn show(ui: &Ui, rect: Rect, lengths: &[u8], standing: impl Fn(ShipIndex) -> Standing) -> Option<ShipIndex> {
    let columns = (lengths.len() as f32 * ROW_FOR_A_NAME / rect.height()).ceil().max(1.0) as usize;
    let rows = lengths.len().div_ceil(columns);
    let row_height = (rect.height() / rows as f32).min(62.0);
    let slots =
        rect.columns(columns, 6.0).flat_map(|mut column| (0..rows).map(move |_| column.cut_top(row_height, 0.0)));
    let mut pressed = None;
    for (ship, slot) in slots.enumerate().take(lengths.len()) {
        let response = ui.interact(slot, ui.id().with(("ship", ship)), Sense::CLICK);
        if response.contains_pointer() && response.enabled() && ui.input(|input| input.pointer.primary_pressed()) {
            pressed = Some(ship);
        }
        entry(ui, slot, lengths, ship, standing(ship));
        if slot.width() < 130.0 {
            response.on_hover_text(ship_names::name(lengths, ship));
        }
    }
    pressed
}

fn entry(ui: &Ui, mut slot: Rect, lengths: &[u8], ship: ShipIndex, standing: Standing) {
    let (ink, tint, note) = match standing {
        Standing::Ready | Standing::Next => (theme::TEXT, Color32::WHITE, lengths[ship].to_string()),
        Standing::Placed => (theme::DIM, theme::SPENT, "placed".into()),
        Standing::Sunk => (theme::DIM, theme::WRECK, "sunk".into()),
    };
    if standing == Standing::Next {
        ui.painter().rect(
            slot.expand2(vec2(4.0, 0.0)),
            6,
            theme::RAISED,
            Stroke::new(1.0, theme::DIM),
            StrokeKind::Inside,
        );
    }
    let (name, whole) = (ship_names::name(lengths, ship), slot);
    let (words, room) = match (slot.height() >= ROW_FOR_TWO_LINES, slot.width() >= 130.0) {
        (true, _) => (format!("{name} · {note}"), slot.shrink2(vec2(0.0, 2.0)).cut_top(20.0, 0.0)),
        (false, true) => (format!("{} · {name}", lengths[ship]), slot.cut_left(108.0, 2.0)),
        (false, false) => (lengths[ship].to_string(), slot.cut_left(17.0, 0.0)),
    };
    let has_two_lines = whole.height() >= ROW_FOR_TWO_LINES;
    label_in(
        ui,
        room.at_most(vec2(room.width(), 18.0)),
        Align2::LEFT_CENTER,
        &words,
        theme::body(if has_two_lines { 14.0 } else { 12.0 }),
        ink,
    );
    if has_two_lines {
        slot.min.y = room.max.y;
    }
    let (length, scale_by) = (f32::from(lengths[ship]), f32::from(lengths[0].min(lengths[ship].max(6))));
    let square = (slot.width() / scale_by).min(slot.height() - 2.0).clamp(2.0, 34.0);
    let centre = slot.left_center() + Vec2::X * square * length / 2.0;
    pictures::paint(ui.painter(), ship_art(lengths, ship), centre, square, 0.0, tint);
    if standing == Standing::Sunk {
        ui.painter().hline(slot.min.x..=slot.min.x + square * length, centre.y, Stroke::new(2.0, theme::FIRE));
    }
}
