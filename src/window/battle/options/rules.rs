//! The sections of the options page that choose the rules: a preset or a custom board, and the shots in a turn.
//!
//! A preset is all that most players need, so the board's size and the ships' spacing appear only under Custom.

use crate::window::i18n::Localize;
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls;
use crate::window::ui::toolbar::ButtonLayout;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{BOARD_SIDE_RANGE, BattleRules, FleetPreset, FleetRules, ShipSpacing, TurnRule};

/// Draws the sections, and applies what the player chooses in them to `rules` and `is_custom`.
pub fn show(ui: &mut Ui, rules: &mut BattleRules, is_custom: &mut bool) {
    draw_preset_section(ui, rules, is_custom);
    if *is_custom {
        draw_custom_board_sections(ui, &mut rules.fleet_rules);
    }
    draw_turn_section(ui, &mut rules.turn);
}

/// Draws a button for each preset, and then one for Custom.
fn draw_preset_section(ui: &mut Ui, rules: &mut BattleRules, is_custom: &mut bool) {
    let current_preset = if *is_custom {
        None
    } else {
        rules.fleet_rules.matching_preset()
    };
    let description = match current_preset {
        Some(FleetPreset::Classic) => say!("preset-classic-about"),
        Some(FleetPreset::Russian) => say!("preset-russian-about"),
        Some(FleetPreset::Armada) => say!("preset-armada-about"),
        None => say!("custom-about"),
    };

    let mut buttons = Vec::new();
    for preset in FleetPreset::ALL {
        buttons.push(Button::new(preset.to_phrase()).selected(current_preset == Some(preset)));
    }
    let custom_button = Button::new(say!("custom")).shortcut(Action::CustomRules);
    buttons.push(custom_button.selected(current_preset.is_none()));

    controls::labelled_section(ui, say!("preset"), description, |ui| {
        let Some(pressed) = ButtonLayout::Rows.show_buttons(ui, &buttons) else {
            return;
        };
        if let Some(&preset) = FleetPreset::ALL.get(pressed) {
            *is_custom = false;
            apply_preset(rules, preset);
        } else {
            *is_custom = true;
        }
    });
}

/// Sets the preset's board and fleet.
///
/// The Russian game is played with an extra shot after a hit, so choosing it turns that rule on, and leaving it turns
/// that rule off.
fn apply_preset(rules: &mut BattleRules, preset: FleetPreset) {
    let was_russian = rules.fleet_rules.matching_preset() == Some(FleetPreset::Russian);
    if preset == FleetPreset::Russian {
        rules.turn = TurnRule::Extra;
    } else if was_russian && rules.turn == TurnRule::Extra {
        rules.turn = TurnRule::Single;
    }
    rules.fleet_rules = preset.fleet_rules();
}

/// Draws the size of the board, and the choice of whether ships may touch.
fn draw_custom_board_sections(ui: &mut Ui, fleet_rules: &mut FleetRules) {
    controls::labelled_section(ui, say!("board"), say!("board-about"), |ui| {
        controls::size_steppers(ui, &mut fleet_rules.size, BOARD_SIDE_RANGE);
    });

    let description = match fleet_rules.spacing {
        ShipSpacing::Touching => say!("touching-about"),
        ShipSpacing::Apart => say!("apart-about"),
    };
    controls::labelled_section(ui, say!("ships"), description, |ui| {
        let choices = [ShipSpacing::Touching, ShipSpacing::Apart];
        controls::radio_buttons(ui, &choices, &mut fleet_rules.spacing);
    });
}

fn draw_turn_section(ui: &mut Ui, turn_rule: &mut TurnRule) {
    let description = match turn_rule {
        TurnRule::Single => say!("one-shot-about"),
        TurnRule::Extra => say!("extra-shot-about"),
        TurnRule::Salvo => say!("salvo-about"),
    };
    controls::labelled_section(ui, say!("turn"), description, |ui| {
        controls::radio_buttons(ui, &TurnRule::ALL, turn_rule);
    });
}
