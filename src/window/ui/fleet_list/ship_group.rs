//! The entries of a fleet list, with the description and the picture of each.

use crate::window::i18n::Phrase;
use crate::window::ui::art::Art;
use crate::window::ui::{pictures, theme};
use bevy_egui::egui::{Color32, Pos2, Stroke, Ui, Vec2};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

/// A fleet with more ships than this has one entry for each length, and not for each ship.
const MAX_UNGROUPED_SHIPS: usize = 6;

/// One entry of a fleet list: a single ship, or all the ships of one length.
#[derive(Clone, Copy)]
pub(super) struct ShipGroup {
    /// The ship whose name and picture stand for the group.
    pub first_ship: ShipIndex,
    /// How many ships the group has.
    pub count: usize,
    /// How many of them have not sunk.
    pub afloat: usize,
}

/// Returns the entries for a fleet. It relies on ships of the same length being next to each other.
pub(super) fn group_ships(lengths: &[u8], is_sunk: impl Fn(ShipIndex) -> bool) -> Vec<ShipGroup> {
    let is_grouped_by_length = lengths.len() > MAX_UNGROUPED_SHIPS;
    let mut groups: Vec<ShipGroup> = Vec::new();
    for (ship, &length) in lengths.iter().enumerate() {
        let afloat = if is_sunk(ship) { 0 } else { 1 };
        if is_grouped_by_length
            && let Some(group) = groups.last_mut()
            && lengths[group.first_ship] == length
        {
            group.count += 1;
            group.afloat += afloat;
        } else {
            groups.push(ShipGroup {
                first_ship: ship,
                count: 1,
                afloat,
            });
        }
    }
    groups
}

impl ShipGroup {
    /// Returns whether every ship of the group has sunk.
    pub fn is_sunk(self) -> bool {
        self.afloat == 0
    }

    /// Returns the fullest description of the group.
    pub fn describe(self, lengths: &[u8]) -> Phrase {
        let name = ship_names::ship_name(lengths, self.first_ship);
        let length = lengths[self.first_ship];
        if self.count > 1 {
            say!("ships-of-length", length, afloat = self.afloat, count = self.count)
        } else if self.is_sunk() {
            say!("ship-sunk", name)
        } else {
            say!("ship-with-length", name, length)
        }
    }

    /// Paints the group's ship, running right from `left_centre`. It is darkened and struck out if all have sunk.
    pub fn paint_ship(self, ui: &Ui, lengths: &[u8], left_centre: Pos2, square_size: f32) {
        let width = square_size * f32::from(lengths[self.first_ship]);
        let centre = left_centre + Vec2::X * width / 2.0;
        let art = Art::ship(lengths, self.first_ship);
        let tint = if self.is_sunk() {
            theme::WRECK_TINT
        } else {
            Color32::WHITE
        };
        pictures::paint_art(ui.painter(), art, centre, square_size, 0.0, tint);

        if self.is_sunk() {
            let x_range = left_centre.x..=left_centre.x + width;
            ui.painter()
                .hline(x_range, left_centre.y, Stroke::new(2.0, theme::DANGER));
        }
    }
}
