//! The settings page. Each change applies, and is saved, at once.

use super::import_export::ImportExport;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{Navigate, Screen};
use crate::window::app::viewport::UiViewport;
use crate::window::input::InputDevice;
use crate::window::ui::button::Button;
use crate::window::ui::controls::{on_off_switch, setting_row};
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::store::settings::{ANIMATION_SPEED_RANGE, SCALE_RANGE, VOLUME_RANGE};
use std::ops::RangeInclusive;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_settings_page
            .in_set(UiSet::Page)
            .run_if(in_state(Screen::Settings)),
    );
}

fn draw_settings_page(
    mut page: Page,
    mut preferences: ResMut<CurrentSettings>,
    viewport: Res<UiViewport>,
    mut transfer: ResMut<ImportExport>,
    mut cues: MessageWriter<SoundCue>,
) {
    let about = (current_device(&page.context()) == InputDevice::Keyboard).then(|| say!("settings-about"));
    let ui = &mut page.begin_with_header(say!("settings"), about, say!("back"));
    let mut settings = preferences.0.clone();
    let is_held_back = f64::from(viewport.scale) < settings.scale - 0.01;
    let rows = |ui: &mut Ui| {
        setting_row(ui, say!("language"), say!("language-about"), |ui| {
            Button::new(say!("language-name"))
                .triggers(Navigate::To(Screen::Languages))
                .show(ui, &mut page.commands);
        });
        let about_scale = if is_held_back {
            say!("scale-held-back")
        } else {
            say!("scale-about")
        };
        setting_row(ui, say!("scale"), about_scale, |ui| {
            percentage_stepper(ui, &mut settings.scale, SCALE_RANGE, 0.25)
        });
        let about = if IS_BROWSER {
            say!("full-screen-about-in-browser")
        } else {
            say!("full-screen-about")
        };
        setting_row(ui, say!("full-screen"), about, |ui| {
            on_off_switch(ui, &mut settings.fullscreen)
        });
        setting_row(ui, say!("volume"), say!("volume-about"), |ui| {
            percentage_stepper(ui, &mut settings.volume, VOLUME_RANGE, 0.1)
        });
        setting_row(ui, say!("mute"), say!("mute-about"), |ui| {
            on_off_switch(ui, &mut settings.mute)
        });
        setting_row(ui, say!("speed"), say!("speed-about"), |ui| {
            percentage_stepper(ui, &mut settings.animation_speed, ANIMATION_SPEED_RANGE, 0.5)
        });
        setting_row(ui, say!("reduced-motion"), say!("reduced-motion-about"), |ui| {
            on_off_switch(ui, &mut settings.reduced_motion)
        });
        setting_row(ui, say!("admiral-learns"), say!("admiral-learns-about"), |ui| {
            on_off_switch(ui, &mut settings.learn_habits)
        });
        setting_row(ui, say!("remarks"), say!("remarks-about"), |ui| {
            on_off_switch(ui, &mut settings.remarks)
        });
        transfer.show(ui, &mut page.commands);
    };
    layout::page_body(ui, size::SETTINGS_PAGE, |ui| {
        full_height_panel(ui, |ui| layout::scrollable(ui, rows))
    });
    if settings.volume != preferences.volume {
        cues.write(SoundCue::SonarPing);
    }
    preferences.set_if_neq(CurrentSettings(settings));
}

fn percentage_stepper(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>, step: f64) {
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
