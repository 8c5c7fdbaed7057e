//! The board and the turn. A preset is all that most players need, so the rest waits behind Custom.

use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::controls;
use crate::window::ui::toolbar::Flow;
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::options::{BattleRules, Preset, SIDES, Spacing, TurnRule, Waters};

pub fn show(ui: &mut Ui, rules: &mut BattleRules, is_custom: &mut bool) {
    let current = rules.waters.preset().filter(|_| !*is_custom);
    let about = match current {
        Some(Preset::Classic) => say!("about-classic"),
        Some(Preset::Russian) => say!("about-russian"),
        Some(Preset::Armada) => say!("about-armada"),
        None => say!("about-custom"),
    };
    controls::section(ui, say!("preset"), about, |ui| {
        let presets = Preset::ALL.map(|preset| Button::new(preset.words()).selected(current == Some(preset)));
        let buttons =
            [&presets[..], &[Button::new(say!("custom")).key(Action::Custom).selected(current.is_none())]].concat();
        if let Some(chosen) = Flow::Rows.buttons(ui, &buttons).map(|place| Preset::ALL.get(place)) {
            *is_custom = chosen.is_none();
            chosen.into_iter().for_each(|&preset| adopt(rules, preset));
        }
    });
    if *is_custom {
        waters(ui, &mut rules.waters);
    }
    let about = match rules.turn {
        TurnRule::Single => say!("about-one-shot"),
        TurnRule::Extra => say!("about-extra-shot"),
        TurnRule::Salvo => say!("about-salvo"),
    };
    controls::section(ui, say!("turn"), about, |ui| controls::choose(ui, &TurnRule::ALL, &mut rules.turn));
}

/// The Russian game is played with an extra shot, which comes and goes with it.
fn adopt(rules: &mut BattleRules, preset: Preset) {
    if preset == Preset::Russian {
        rules.turn = TurnRule::Extra;
    } else if rules.waters.preset() == Some(Preset::Russian) && rules.turn == TurnRule::Extra {
        rules.turn = TurnRule::Single;
    }
    rules.waters = preset.waters();
}

fn waters(ui: &mut Ui, Waters { size, spacing, .. }: &mut Waters) {
    controls::section(ui, say!("board"), say!("about-board"), |ui| controls::size_steppers(ui, size, SIDES));
    let about = if *spacing == Spacing::Apart { say!("about-apart") } else { say!("about-touching") };
    controls::section(ui, say!("ships"), about, |ui| {
        controls::choose(ui, &[Spacing::Touching, Spacing::Apart], spacing)
    });
}
