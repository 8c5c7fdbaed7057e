//! The size of the window in points, the unit in which pages, boards and the pointer are measured.
//!
//! A point is usually one logical pixel. It is larger in a large window, or if the player sets a larger scale, and
//! smaller in a window that could not otherwise hold a page.

use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Single, Update, Window};
use bevy_egui::egui::{Vec2, vec2};

/// Adds the [`UiViewport`], and keeps it up to date.
pub(super) fn plugin(app: &mut App) {
    app.insert_resource(UiViewport {
        size: REFERENCE_SIZE,
        scale: 1.0,
        text_scale: 1.0,
        pixels_per_point: 1.0,
    });
    app.add_systems(Update, update_viewport.in_set(FrameSet::Prepare));
}

/// Every screen is designed to fit this many points, upright or on its side. The scale is lowered before a page would
/// have less.
pub const MIN_PAGE_SIZE: Vec2 = vec2(360.0, 640.0);
/// In a landscape window of more logical pixels than this, both ways, the whole interface grows with the window.
const REFERENCE_SIZE: Vec2 = vec2(1280.0, 800.0);
/// The same as [`REFERENCE_SIZE`], for a portrait window.
const REFERENCE_PORTRAIT_SIZE: Vec2 = vec2(540.0, 900.0);
/// A smaller window, such as a minimised one, is treated as if it had this many logical pixels.
const MIN_MEASURED_SIZE: Vec2 = Vec2::splat(100.0);

/// The most that text alone is enlarged. Larger text would leave a phone two or three words to a line.
const MAX_TEXT_SCALE: f32 = 1.6;

/// The size of the window, and the scale at which the interface is drawn in it.
#[derive(Resource)]
pub struct UiViewport {
    /// The size of the window in points.
    pub size: Vec2,
    /// How many of the window's logical pixels make a point.
    pub scale: f32,
    /// How far text is enlarged on top of `scale`. It is above 1 when the page has no room for the scale requested.
    pub text_scale: f32,
    /// How many of the screen's physical pixels make a point.
    pub pixels_per_point: f32,
}

/// Works out the [`UiViewport`] from the window's size and the scale setting, at the start of every frame.
fn update_viewport(window: Single<&Window>, settings: Res<CurrentSettings>, mut viewport: ResMut<UiViewport>) {
    let window_size = vec2(window.width(), window.height()).max(MIN_MEASURED_SIZE);
    let largest_scale_that_fits = |page_size: Vec2| (window_size / page_size).min_elem();

    let is_portrait = window_size.y > window_size.x;
    let reference_size = if is_portrait {
        REFERENCE_PORTRAIT_SIZE
    } else {
        REFERENCE_SIZE
    };
    let growth = largest_scale_that_fits(reference_size).max(1.0);
    let requested_scale = settings.scale as f32 * growth;

    let max_scale = largest_scale_that_fits(MIN_PAGE_SIZE).max(largest_scale_that_fits(MIN_PAGE_SIZE.yx()));
    let scale = requested_scale.min(max_scale);
    let text_scale = (requested_scale / scale.max(1.0)).clamp(1.0, MAX_TEXT_SCALE);

    *viewport = UiViewport {
        size: window_size / scale,
        scale,
        text_scale,
        pixels_per_point: scale * window.scale_factor(),
    };
}
