//! How large the window is, in the points that pages, boards and the pointer are measured in.

use super::settings::CurrentSettings;
use super::states::FrameSet;
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, Resource, Single, Update, Window};
use bevy_egui::egui::{Vec2, vec2};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(UiViewport {
        size: REFERENCE_SIZE,
        scale: 1.0,
        text_scale: 1.0,
        pixels_per_point: 1.0,
    });
    app.add_systems(Update, update_viewport.in_set(FrameSet::Prepare));
}

/// Every screen is designed to fit this, upright or on its side. The interface shrinks before it would have less.
pub const MIN_PAGE_SIZE: Vec2 = vec2(360.0, 640.0);
/// In a window larger than either of these, everything grows.
const REFERENCE_SIZE: Vec2 = vec2(1280.0, 800.0);
const REFERENCE_PORTRAIT_SIZE: Vec2 = vec2(540.0, 900.0);

/// Larger text would leave a phone two or three words to a line.
const MAX_TEXT_SCALE: f32 = 1.6;

#[derive(Resource)]
pub struct UiViewport {
    pub size: Vec2,
    /// The window's logical pixels to a point.
    pub scale: f32,
    /// The part of the wanted scale that the page has no room for, which text alone makes up.
    pub text_scale: f32,
    pub pixels_per_point: f32,
}

fn update_viewport(window: Single<&Window>, preferences: Res<CurrentSettings>, mut viewport: ResMut<UiViewport>) {
    let size = vec2(window.width(), window.height()).max(Vec2::splat(100.0));
    let times = |page: Vec2| (size / page).min_elem();
    let growth = times(if size.y > size.x {
        REFERENCE_PORTRAIT_SIZE
    } else {
        REFERENCE_SIZE
    })
    .max(1.0);
    let wanted = preferences.scale as f32 * growth;
    let scale = wanted.min(times(MIN_PAGE_SIZE).max(times(MIN_PAGE_SIZE.yx())));
    let text_scale = (wanted / scale.max(1.0)).clamp(1.0, MAX_TEXT_SCALE);
    *viewport = UiViewport {
        size: size / scale,
        scale,
        text_scale,
        pixels_per_point: scale * window.scale_factor(),
    };
}
