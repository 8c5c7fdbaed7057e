//! The board and the turn. A preset is all that most players need, so the rest waits behind Custom.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls;
use crate::window::ui::toolbar::ButtonLayout;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{BOARD_SIDE_RANGE, BattleRules, FleetPreset, FleetRules, ShipSpacing, TurnRule};

pub fn show(ui: &mut Ui, rules: &mut BattleRules, is_custom: &mut bool) {
    let current = rules.fleet_rules.matching_preset().filter(|_| !*is_custom);
    let about = match current {
        Some(FleetPreset::Classic) => say!("about-classic"),
        Some(FleetPreset::Russian) => say!("about-russian"),
        Some(FleetPreset::Armada) => say!("about-armada"),
        None => say!("about-custom"),
    };
    controls::labelled_section(ui, say!("preset"), about, |ui| {
        let presets = FleetPreset::ALL.map(|preset| Button::new(preset.to_phrase()).selected(current == Some(preset)));
        let buttons = [
            &presets[..],
            &[Button::new(say!("custom"))
                .shortcut(Action::CustomRules)
                .selected(current.is_none())],
        ]
        .concat();
        if let Some(chosen) = ButtonLayout::Rows
            .show_buttons(ui, &buttons)
            .map(|place| FleetPreset::ALL.get(place))
        {
            *is_custom = chosen.is_none();
            chosen.into_iter().for_each(|&preset| apply_preset(rules, preset));
        }
    });
    if *is_custom {
        draw_custom_board_options(ui, &mut rules.fleet_rules);
    }
    let about = match rules.turn {
        TurnRule::Single => say!("about-one-shot"),
        TurnRule::Extra => say!("about-extra-shot"),
        TurnRule::Salvo => say!("about-salvo"),
    };
    controls::labelled_section(ui, say!("turn"), about, |ui| {
        controls::radio_buttons(ui, &TurnRule::ALL, &mut rules.turn)
    });
}

/// The Russian game is played with an extra shot, which comes and goes with it.
fn apply_preset(rules: &mut BattleRules, preset: FleetPreset) {
    if preset == FleetPreset::Russian {
        rules.turn = TurnRule::Extra;
    } else if rules.fleet_rules.matching_preset() == Some(FleetPreset::Russian) && rules.turn == TurnRule::Extra {
        rules.turn = TurnRule::Single;
    }
    rules.fleet_rules = preset.fleet_rules();
}

fn draw_custom_board_options(ui: &mut Ui, FleetRules { size, spacing, .. }: &mut FleetRules) {
    controls::labelled_section(ui, say!("board"), say!("about-board"), |ui| {
        controls::size_steppers(ui, size, BOARD_SIDE_RANGE)
    });
    let about = if *spacing == ShipSpacing::Apart {
        say!("about-apart")
    } else {
        say!("about-touching")
    };
    controls::labelled_section(ui, say!("ships"), about, |ui| {
        controls::radio_buttons(ui, &[ShipSpacing::Touching, ShipSpacing::Apart], spacing)
    });
}
