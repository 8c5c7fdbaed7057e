//! Enlarges text alone, in a window that is too small to enlarge the whole page as far as the player has asked.
//!
//! Text that can wrap and scroll grows fully. Text in a place of fixed size grows as far as it fits.

use bevy_egui::egui::{Context, Id, Ui};

const STEP: f32 = 0.1;

/// Factors of each kind of text's usual size, kept in egui's memory for each pass.
#[derive(Clone, Copy)]
struct Factors {
    wanted: f32,
    current: f32,
}

fn factors(context: &Context) -> Factors {
    context.data(|data| data.get_temp(Id::NULL)).unwrap_or(Factors { wanted: 1.0, current: 1.0 })
}

pub(super) fn begin_pass(context: &Context, wanted: f32) {
    context.data_mut(|data| data.insert_temp(Id::NULL, Factors { wanted, current: 1.0 }));
}

/// The factor that the player has asked for.
pub fn wanted(context: &Context) -> f32 {
    factors(context).wanted
}

/// The factor for text that is laid out now.
pub fn current(context: &Context) -> f32 {
    factors(context).current
}

/// Measures or lays out text at this factor.
pub fn with<R>(context: &Context, factor: f32, work: impl FnOnce() -> R) -> R {
    let before = factors(context);
    context.data_mut(|data| data.insert_temp(Id::NULL, Factors { current: factor, ..before }));
    let result = work();
    context.data_mut(|data| data.insert_temp(Id::NULL, before));
    result
}

/// Adds contents whose text has this factor.
pub fn scaled<R>(ui: &mut Ui, factor: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    with(&ui.ctx().clone(), factor, || add(ui))
}

/// For contents that may take any height.
pub fn enlarged<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, wanted(ui), add)
}

/// For contents of a fixed size.
pub fn usual<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    scaled(ui, 1.0, add)
}

/// The largest factor up to `most` at which `fits` holds, or else 1.
pub fn largest(context: &Context, most: f32, fits: impl Fn() -> bool) -> f32 {
    let mut factor = most;
    while factor > 1.0 && !with(context, factor, &fits) {
        factor -= STEP;
    }
    factor.max(1.0)
}
