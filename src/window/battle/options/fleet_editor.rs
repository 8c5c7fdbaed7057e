//! Adds, removes and lengthens ships.

use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls;
use crate::window::ui::text::Text;
use crate::window::ui::toolbar::Flow;
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{Lengths, MOST_SHIPS, Waters};
use dead_reckoning::rules::ship_names::{self, ShipIndex};

/// The controls come first, so that they stay put as the fleet grows.
pub fn show(ui: &mut Ui, waters: &mut Waters, selected: &mut ShipIndex) {
    let mut lengths = waters.lengths.to_vec();
    *selected = (*selected).min(lengths.len() - 1);
    let (length, name) = (lengths[*selected], ship_names::name(&lengths, *selected));
    let step = controls::stepper(
        ui,
        say!("ship-length", name, length),
        length > 1,
        length < waters.size.cols.max(waters.size.rows),
    );
    let mut edited = length.saturating_add_signed(step);
    lengths[*selected] = edited;
    let add = Button::new(say!("add-a-ship")).key(Action::AddShip).enabled(lengths.len() < MOST_SHIPS);
    let remove = Button::new(say!("remove")).key(Action::Clear).enabled(lengths.len() > 1);
    match Flow::Rows.buttons(ui, &[add, remove]) {
        Some(0) => lengths.push(edited),
        Some(_) => {
            lengths.remove(*selected);
            edited = lengths[(*selected).min(lengths.len() - 1)];
        }
        None => {}
    }
    if let Some(changed) = Lengths::new(lengths).ok().filter(|changed| *changed != waters.lengths) {
        *selected = changed.iter().rposition(|&length| length == edited).unwrap_or(0);
        waters.lengths = changed;
    }
    controls::chips(ui, &waters.lengths, |ship| ship_names::name(&waters.lengths, ship).words(), selected);
    Text::SMALL.show(ui, say!("pick-a-ship"));
}
