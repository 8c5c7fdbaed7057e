//! The controls on the options page that add ships to a custom fleet, remove them and change their lengths.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls::{self, StepperLimits};
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::ButtonLayout;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{FleetRules, MAX_SHIPS, ShipLengths};
use dead_reckoning::rules::ship_names::{ShipIndex, ship_name};

/// The indices of the two buttons in their row.
const ADD_BUTTON: usize = 0;
const REMOVE_BUTTON: usize = 1;

/// Draws the editor, and applies its changes to the fleet. `selected` is the ship that the controls act on.
///
/// The controls come before the list of ships, so that they stay in place as the fleet grows.
pub fn show(ui: &mut Ui, fleet_rules: &mut FleetRules, selected: &mut ShipIndex) {
    let mut lengths = fleet_rules.lengths.to_vec();
    *selected = (*selected).min(lengths.len() - 1);

    let length = lengths[*selected];
    let max_length = fleet_rules.size.cols.max(fleet_rules.size.rows);
    let label = say!("ship-length", name = ship_name(&lengths, *selected), length);
    let limits = StepperLimits {
        can_lower: length > 1,
        can_raise: length < max_length,
    };
    let change = controls::stepper(ui, label, limits);
    let mut selected_length = length.saturating_add_signed(change);
    lengths[*selected] = selected_length;

    let add = Button::new(say!("add-a-ship"))
        .shortcut(Action::AddShip)
        .enabled(lengths.len() < MAX_SHIPS);
    let remove = Button::new(say!("remove"))
        .shortcut(Action::Clear)
        .enabled(lengths.len() > 1);
    match ButtonLayout::Rows.show_buttons(ui, &[add, remove]) {
        Some(ADD_BUTTON) => lengths.push(selected_length),
        Some(REMOVE_BUTTON) => {
            lengths.remove(*selected);
            selected_length = lengths[(*selected).min(lengths.len() - 1)];
        }
        _ => {}
    }

    if let Ok(new_lengths) = ShipLengths::new(lengths)
        && new_lengths != fleet_rules.lengths
    {
        // `ShipLengths` sorts the ships, so the selected one has to be found again by its length.
        let new_index = new_lengths.iter().rposition(|&length| length == selected_length);
        *selected = new_index.unwrap_or(0);
        fleet_rules.lengths = new_lengths;
    }

    let name_of = |ship| ship_name(&fleet_rules.lengths, ship).to_phrase();
    controls::chips(ui, &fleet_rules.lengths, name_of, selected);
    TextStyle::SMALL.show(ui, say!("pick-a-ship"));
}
