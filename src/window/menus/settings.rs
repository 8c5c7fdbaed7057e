//! The Settings page. Each change applies, and is saved, at once.
//!
//! The settings themselves are the fields of [`Settings`], in `store/settings/mod.rs`. To put one on the page, add a
//! row to [`draw_setting_rows`].

use super::import_export::ImportExport;
use crate::window::app::platform::IS_BROWSER;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::{Navigate, Screen};
use crate::window::app::viewport::UiViewport;
use crate::window::i18n::Phrase;
use crate::window::input::InputDevice;
use crate::window::ui::button::Button;
use crate::window::ui::controls::{StepperLimits, on_off_switch, setting_row};
use crate::window::ui::layout::full_height_panel;
use crate::window::ui::page::Page;
use crate::window::ui::pass_input::current_device;
use crate::window::ui::theme::size;
use crate::window::ui::{UiSet, controls, layout};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::store::settings::{ANIMATION_SPEED_RANGE, SCALE_RANGE, Settings, VOLUME_RANGE};
use std::ops::RangeInclusive;

// How much one press of plus or minus changes each setting, where 1.0 is 100%.
const SCALE_STEP: f64 = 0.25;
const VOLUME_STEP: f64 = 0.1;
const ANIMATION_SPEED_STEP: f64 = 0.5;

/// The page's scale may be this much below the chosen one, and still count as equal to it.
const SCALE_TOLERANCE: f64 = 0.01;

/// Adds the page of [`Screen::Settings`].
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_settings_page
            .in_set(UiSet::Page)
            .run_if(in_state(Screen::Settings)),
    );
}

/// While the page is open, draws it and applies whatever the player changes.
fn draw_settings_page(
    mut page: Page,
    mut current_settings: ResMut<CurrentSettings>,
    viewport: Res<UiViewport>,
    mut import_export: ResMut<ImportExport>,
    mut sounds: MessageWriter<SoundCue>,
) {
    let subtitle = if current_device(&page.context()) == InputDevice::KeyboardAndMouse {
        Some(say!("settings-about"))
    } else {
        None
    };
    let ui = &mut page.begin_with_header(say!("settings"), subtitle, say!("back"));

    // The controls edit a copy. Lending them the resource itself would mark it as changed in every frame.
    let mut edited = current_settings.0.clone();
    layout::page_body(ui, size::SETTINGS_PAGE, |ui| {
        full_height_panel(ui, |ui| {
            layout::scrollable(ui, |ui| {
                draw_setting_rows(ui, &mut page.commands, &mut edited, &viewport);
                import_export.show(ui, &mut page.commands);
            });
        });
    });

    // A sound lets the player hear the new volume.
    if edited.volume != current_settings.volume {
        sounds.write(SoundCue::SonarPing);
    }
    current_settings.set_if_neq(CurrentSettings(edited));
}

/// Draws a row for each setting, with its name, its description and its control.
fn draw_setting_rows(ui: &mut Ui, commands: &mut Commands, settings: &mut Settings, viewport: &UiViewport) {
    setting_row(ui, say!("language"), say!("language-about"), |ui| {
        Button::new(say!("language-name"))
            .triggers(Navigate::To(Screen::Languages))
            .show(ui, commands);
    });
    setting_row(ui, say!("scale"), scale_description(settings, viewport), |ui| {
        percentage_stepper(ui, &mut settings.scale, SCALE_RANGE, SCALE_STEP);
    });
    setting_row(ui, say!("full-screen"), full_screen_description(), |ui| {
        on_off_switch(ui, &mut settings.fullscreen);
    });
    setting_row(ui, say!("volume"), say!("volume-about"), |ui| {
        percentage_stepper(ui, &mut settings.volume, VOLUME_RANGE, VOLUME_STEP);
    });
    setting_row(ui, say!("mute"), say!("mute-about"), |ui| {
        on_off_switch(ui, &mut settings.mute);
    });
    setting_row(ui, say!("speed"), say!("speed-about"), |ui| {
        percentage_stepper(
            ui,
            &mut settings.animation_speed,
            ANIMATION_SPEED_RANGE,
            ANIMATION_SPEED_STEP,
        );
    });
    setting_row(ui, say!("reduced-motion"), say!("reduced-motion-about"), |ui| {
        on_off_switch(ui, &mut settings.reduced_motion);
    });
    setting_row(ui, say!("admiral-learns"), say!("admiral-learns-about"), |ui| {
        on_off_switch(ui, &mut settings.learn_habits);
    });
    setting_row(ui, say!("remarks"), say!("remarks-about"), |ui| {
        on_off_switch(ui, &mut settings.remarks);
    });
}

/// The description of the scale. If the window is too small for the chosen scale, it says that only the text grows.
fn scale_description(settings: &Settings, viewport: &UiViewport) -> Phrase {
    let is_limited_by_window = f64::from(viewport.scale) < settings.scale - SCALE_TOLERANCE;
    if is_limited_by_window {
        say!("scale-held-back")
    } else {
        say!("scale-about")
    }
}

fn full_screen_description() -> Phrase {
    if IS_BROWSER {
        say!("full-screen-about-in-browser")
    } else {
        say!("full-screen-about")
    }
}

/// Draws a value as a percentage, between minus and plus buttons that change it by `step` within `range`.
fn percentage_stepper(ui: &mut Ui, value: &mut f64, range: RangeInclusive<f64>, step: f64) {
    let (min, max) = range.into_inner();
    let label = say!("per-cent", number = (*value * 100.0).round());
    let can_lower = *value > min;
    let can_raise = *value < max;

    let direction = controls::stepper(ui, label, StepperLimits { can_lower, can_raise });
    if direction != 0 {
        let stepped = *value + f64::from(direction) * step;
        // Rounding to a whole percentage keeps floating-point errors from adding up.
        let rounded = (stepped * 100.0).round() / 100.0;
        *value = rounded.clamp(min, max);
    }
}
