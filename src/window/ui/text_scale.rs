//! Enlarges text alone, in a window that is too small to enlarge the whole page as far as the player has asked.
//!
//! A *text scale* multiplies the size of every text style, so at 1 text has its normal size. Text that can wrap and
//! scroll gets the whole requested scale. Text in a space of fixed size gets as much of it as fits.

use bevy_egui::egui::{Context, Id, Ui};

/// How much [`largest_fitting`] lowers the scale for each new try.
const SCALE_STEP: f32 = 0.1;

/// The text scales of this pass, which are kept in egui's memory.
#[derive(Clone, Copy)]
struct TextScales {
    /// The scale that text should have where there is space for it.
    requested: f32,
    /// The scale of the text that is being laid out.
    current: f32,
}

impl TextScales {
    fn load(context: &Context) -> Self {
        let unscaled = Self {
            requested: 1.0,
            current: 1.0,
        };
        context.data(|data| data.get_temp(Id::NULL)).unwrap_or(unscaled)
    }

    fn store(self, context: &Context) {
        context.data_mut(|data| data.insert_temp(Id::NULL, self));
    }
}

/// Records the requested scale at the start of a pass. Text is unscaled until a layout enlarges it.
pub(super) fn begin_pass(context: &Context, requested: f32) {
    let scales = TextScales {
        requested,
        current: 1.0,
    };
    scales.store(context);
}

/// Returns the scale that text should have where there is space for it.
pub fn requested(context: &Context) -> f32 {
    TextScales::load(context).requested
}

/// Returns the scale of the text that is being laid out.
pub fn current(context: &Context) -> f32 {
    TextScales::load(context).current
}

/// Calls `work`, which measures or lays out text, with this as the current scale.
pub fn with_scale<R>(context: &Context, scale: f32, work: impl FnOnce() -> R) -> R {
    let outer = TextScales::load(context);
    let inner = TextScales {
        current: scale,
        ..outer
    };

    inner.store(context);
    let result = work();
    outer.store(context);
    result
}

/// Adds contents whose text has this scale.
pub fn scaled<R>(ui: &mut Ui, scale: f32, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    let context = ui.ctx().clone();
    with_scale(&context, scale, || add_contents(ui))
}

/// Adds contents at the requested scale. Use it where they may take any height.
pub fn enlarged<R>(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, requested(ui), add_contents)
}

/// Adds contents at their normal size. Use it where their space is fixed.
pub fn unscaled<R>(ui: &mut Ui, add_contents: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, 1.0, add_contents)
}

/// Returns the largest scale up to `max_scale` at which `fits` is true, or 1 if there is none.
pub fn largest_fitting(context: &Context, max_scale: f32, fits: impl Fn() -> bool) -> f32 {
    let mut scale = max_scale;
    while scale > 1.0 && !with_scale(context, scale, &fits) {
        scale -= SCALE_STEP;
    }
    scale.max(1.0)
}
