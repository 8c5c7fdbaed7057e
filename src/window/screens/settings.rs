//! The settings screen. Each change applies, and is saved, at once.

use super::prelude::*;
use crate::{
    store::settings::{SCALES, SPEEDS, VOLUMES},
    window::{audio::Cue, layout::Viewport, preferences::Preferences},
};
use bevy::prelude::{DetectChangesMut, MessageWriter};
use std::ops::RangeInclusive;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Screen).run_if(in_state(Screen::Settings)));
}

fn draw(
    mut canvas: Canvas,
    mut preferences: ResMut<Preferences>,
    viewport: Res<Viewport>,
    mut cues: MessageWriter<Cue>,
) -> Result {
    let (ui, mut settings) = (canvas.ui("settings")?, preferences.0.clone());
    canvas.backdrop(&ui);
    let mut rest = panel(&ui, canvas.layout.body.at_most(vec2(700.0, 500.0))).shrink2(vec2(8.0, 0.0));
    let height = rest.height() / 7.0;
    let mut row = |name: &str, explanation: &str| {
        let mut row = rest.cut_top(height, 0.0).at_most(vec2(f32::INFINITY, 42.0));
        let control = row.cut_right(170.0, 16.0).shrink2(vec2(0.0, 4.0));
        label_in(&ui, row.cut_top(21.0, 0.0), Align2::LEFT_CENTER, name, theme::strong(15.0), theme::TEXT);
        label_in(&ui, row, Align2::LEFT_CENTER, explanation, theme::body(13.0), theme::DIM);
        control
    };
    let is_held_back = f64::from(viewport.scale) < settings.scale - 0.01;
    let about_scale = if is_held_back {
        "This window is too small for more. Enlarge it to see the rest."
    } else {
        "The size of text and buttons."
    };
    percentage(&ui, row("Interface scale", about_scale), &mut settings.scale, SCALES, 0.25);
    controls::switch(&ui, row("Full screen", "F11 does the same on any screen."), &mut settings.fullscreen);
    percentage(&ui, row("Volume", "Every sound has something to see as well."), &mut settings.volume, VOLUMES, 0.1);
    controls::switch(&ui, row("Mute", "Silence, keeping your volume for later."), &mut settings.mute);
    percentage(
        &ui,
        row("Animation speed", "At any speed, your next move ends an animation at once."),
        &mut settings.animation_speed,
        SPEEDS,
        0.5,
    );
    controls::switch(
        &ui,
        row("Reduced motion", "No shells, smoke or gliding. Results simply appear."),
        &mut settings.reduced_motion,
    );
    controls::switch(
        &ui,
        row("The Admiral learns", "From how you placed and fired in earlier games. See Records."),
        &mut settings.learn_habits,
    );

    if settings.volume != preferences.volume {
        cues.write(Cue::Ping);
    }
    preferences.set_if_neq(Preferences(settings));
    canvas.header(&ui, "Settings", "Tab or the arrows move, and Enter changes", ("Back", Command::Back));
    Ok(())
}

fn percentage(ui: &Ui, rect: Rect, value: &mut f64, range: RangeInclusive<f64>, step: f64) {
    let steps = controls::stepper(
        ui,
        rect,
        &format!("{:.0}%", *value * 100.0),
        [*value > *range.start(), *value < *range.end()],
    );
    if steps != 0 {
        *value = (((*value + f64::from(steps) * step) * 100.0).round() / 100.0).clamp(*range.start(), *range.end());
    }
}
