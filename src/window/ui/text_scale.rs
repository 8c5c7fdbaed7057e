//! Enlarges text alone, in a window that is too small to enlarge the whole page as far as the player has asked.
//!
//! Text that can wrap and scroll grows fully. Text in a place of fixed size grows as far as it fits.

use bevy_egui::egui::{Context, Id, Ui};

const SCALE_STEP: f32 = 0.1;

/// Factors of each kind of text's usual size, kept in egui's memory for each pass.
#[derive(Clone, Copy)]
struct TextScales {
    requested: f32,
    current: f32,
}

fn text_scales(context: &Context) -> TextScales {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or(TextScales {
        requested: 1.0,
        current: 1.0,
    })
}

pub(super) fn begin_pass(context: &Context, wanted: f32) {
    context.data_mut(|data| {
        data.insert_temp(
            Id::NULL,
            TextScales {
                requested: wanted,
                current: 1.0,
            },
        )
    });
}

/// The factor that the player has asked for.
pub fn requested(context: &Context) -> f32 {
    text_scales(context).requested
}

/// The factor for text that is laid out now.
pub fn current(context: &Context) -> f32 {
    text_scales(context).current
}

/// Measures or lays out text at this factor.
pub fn with_scale<R>(context: &Context, factor: f32, work: impl FnOnce() -> R) -> R {
    let before = text_scales(context);
    context.data_mut(|data| {
        data.insert_temp(
            Id::NULL,
            TextScales {
                current: factor,
                ..before
            },
        )
    });
    let result = work();
    context.data_mut(|data| data.insert_temp(Id::NULL, before));
    result
}

/// Adds contents whose text has this factor.
pub fn scaled<R>(ui: &mut Ui, factor: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    with_scale(&ui.ctx().clone(), factor, || add(ui))
}

/// For contents that may take any height.
pub fn enlarged<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, requested(ui), add)
}

/// For contents of a fixed size.
pub fn unscaled<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, 1.0, add)
}

/// The largest factor up to `most` at which `fits` holds, or else 1.
pub fn largest_fitting(context: &Context, most: f32, fits: impl Fn() -> bool) -> f32 {
    let mut factor = most;
    while factor > 1.0 && !with_scale(context, factor, &fits) {
        factor -= SCALE_STEP;
    }
    factor.max(1.0)
}
