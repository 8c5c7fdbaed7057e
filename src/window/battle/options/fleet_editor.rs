//! Adds, removes and lengthens ships.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::ButtonLayout;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{FleetRules, MAX_SHIPS, ShipLengths};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

/// The controls come first, so that they stay put as the fleet grows.
pub fn show(ui: &mut Ui, waters: &mut FleetRules, selected: &mut ShipIndex) {
    let mut lengths = waters.lengths.to_vec();
    *selected = (*selected).min(lengths.len() - 1);
    let (length, name) = (lengths[*selected], ship_names::ship_name(&lengths, *selected));
    let step = controls::stepper(
        ui,
        say!("ship-length", name, length),
        length > 1,
        length < waters.size.cols.max(waters.size.rows),
    );
    let mut edited = length.saturating_add_signed(step);
    lengths[*selected] = edited;
    let add = Button::new(say!("add-a-ship"))
        .shortcut(Action::AddShip)
        .enabled(lengths.len() < MAX_SHIPS);
    let remove = Button::new(say!("remove"))
        .shortcut(Action::Clear)
        .enabled(lengths.len() > 1);
    match ButtonLayout::Rows.show_buttons(ui, &[add, remove]) {
        Some(0) => lengths.push(edited),
        Some(_) => {
            lengths.remove(*selected);
            edited = lengths[(*selected).min(lengths.len() - 1)];
        }
        None => {}
    }
    if let Some(changed) = ShipLengths::new(lengths)
        .ok()
        .filter(|changed| *changed != waters.lengths)
    {
        *selected = changed.iter().rposition(|&length| length == edited).unwrap_or(0);
        waters.lengths = changed;
    }
    controls::chips(
        ui,
        &waters.lengths,
        |ship| ship_names::ship_name(&waters.lengths, ship).to_phrase(),
        selected,
    );
    TextStyle::SMALL.show(ui, say!("pick-a-ship"));
}
