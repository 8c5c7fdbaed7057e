//! The settings page. Each change applies, and is saved, at once.

use super::transfer::Transfer;
use crate::window::input::Device;
use crate::window::shell::platform::IS_BROWSER;
use crate::window::shell::settings::Preferences;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::{Go, Screen};
use crate::window::shell::viewport::Viewport;
use crate::window::ui::button::Button;
use crate::window::ui::controls::{setting, switch};
use crate::window::ui::keys::device;
use crate::window::ui::layout::tall_panel;
use crate::window::ui::page::Page;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::store::settings::{SCALES, SPEEDS, VOLUMES};
use std::ops::RangeInclusive;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(in_state(Screen::Settings)));
}

fn draw(
    mut page: Page,
    mut preferences: ResMut<Preferences>,
    viewport: Res<Viewport>,
    mut transfer: ResMut<Transfer>,
    mut cues: MessageWriter<Cue>,
) {
    let about = (device(&page.context()) == Device::Keys).then(|| say!("settings-about"));
    let ui = &mut page.titled(say!("settings"), about, say!("back"));
    let mut settings = preferences.0.clone();
    let is_held_back = f64::from(viewport.scale) < settings.scale - 0.01;
    let rows = |ui: &mut Ui| {
        setting(ui, say!("language"), say!("language-about"), |ui| {
            Button::new(say!("language-name")).triggers(Go::To(Screen::Languages)).show(ui, &mut page.commands);
        });
        let about_scale = if is_held_back { say!("scale-held-back") } else { say!("scale-about") };
        setting(ui, say!("scale"), about_scale, |ui| percentage(ui, &mut settings.scale, SCALES, 0.25));
        let about = if IS_BROWSER { say!("full-screen-about-in-browser") } else { say!("full-screen-about") };
        setting(ui, say!("full-screen"), about, |ui| switch(ui, &mut settings.fullscreen));
        setting(ui, say!("volume"), say!("volume-about"), |ui| percentage(ui, &mut settings.volume, VOLUMES, 0.1));
        setting(ui, say!("mute"), say!("mute-about"), |ui| switch(ui, &mut settings.mute));
        setting(ui, say!("speed"), say!("speed-about"), |ui| {
            percentage(ui, &mut settings.animation_speed, SPEEDS, 0.5)
        });
        setting(ui, say!("reduced-motion"), say!("reduced-motion-about"), |ui| {
            switch(ui, &mut settings.reduced_motion)
        });
        setting(ui, say!("admiral-learns"), say!("admiral-learns-about"), |ui| switch(ui, &mut settings.learn_habits));
        setting(ui, say!("remarks"), say!("remarks-about"), |ui| switch(ui, &mut settings.remarks));
        transfer.show(ui, &mut page.commands);
    };
    layout::body(ui, size::SETTINGS_PAGE, |ui| tall_panel(ui, |ui| layout::scrolled(ui, rows)));
    if settings.volume != preferences.volume {
        cues.write(Cue::Ping);
    }
    preferences.set_if_neq(Preferences(settings));
}

fn percentage(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>, step: f64) {
    let steps = controls::stepper(
        ui,
        say!("per-cent", number = (*value * 100.0).round()),
        *value > *range.start(),
        *value < *range.end(),
    );
    if steps != 0 {
        *value = (((*value + f64::from(steps) * step) * 100.0).round() / 100.0).clamp(*range.start(), *range.end());
    }
}
