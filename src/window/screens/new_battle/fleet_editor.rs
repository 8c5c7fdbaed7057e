//! Adds, removes and lengthens ships.

use crate::{
    rules::{
        options::{Lengths, MOST_SHIPS, Waters},
        ship_names::{self, ShipIndex},
    },
    window::screens::prelude::*,
};

const SHIPS_IN_A_ROW: usize = 10;

/// Draws at the top of `rest`, and leaves what is below.
pub fn show(ui: &Ui, rest: &mut Rect, waters: &mut Waters, selected: &mut ShipIndex) {
    let mut lengths = waters.lengths.to_vec();
    *selected = (*selected).min(lengths.len() - 1);
    let (length, name) = (lengths[*selected], ship_names::name(&lengths, *selected));

    // The controls come first, so that they stay put as the fleet grows.
    let longest = waters.size.cols.max(waters.size.rows);
    let step = controls::stepper(
        ui,
        rest.cut_top(32.0, 6.0),
        &format!("{name}: {length} long"),
        [length > 1, length < longest],
    );
    let mut edited = length.saturating_add_signed(step);
    lengths[*selected] = edited;
    let mut row = rest.cut_top(32.0, 8.0);
    if Button::new("Add a ship")
        .key(Key::A)
        .enabled(lengths.len() < MOST_SHIPS)
        .show(ui, row.cut_left(row.width() / 2.0 - 3.0, 6.0))
    {
        lengths.push(edited);
    }
    if Button::new("Remove").key(Key::Delete).enabled(lengths.len() > 1).show(ui, row) {
        lengths.remove(*selected);
        edited = lengths[(*selected).min(lengths.len() - 1)];
    }
    if let Some(changed) = Lengths::new(lengths).ok().filter(|changed| *changed != waters.lengths) {
        *selected = changed.iter().rposition(|&length| length == edited).unwrap_or(0);
        waters.lengths = changed;
    }

    let slots: Vec<Rect> = (0..waters.lengths.len().div_ceil(SHIPS_IN_A_ROW))
        .flat_map(|_| rest.cut_top(28.0, 4.0).columns(SHIPS_IN_A_ROW, 3.0))
        .collect();
    for (ship, (length, slot)) in waters.lengths.iter().zip(slots).enumerate() {
        if Button::new(&length.to_string()).selected(ship == *selected).show(ui, slot) {
            *selected = ship;
        }
    }
    label_in(
        ui,
        rest.cut_top(18.0, 8.0),
        Align2::LEFT_CENTER,
        "Pick a ship to change it. Up to 30.",
        theme::body(13.0),
        theme::DIM,
    );
}
