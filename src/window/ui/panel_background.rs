//! Fills the panels beside a board with sprites.
//!
//! egui's shader converts colours twice for every pixel. On a software renderer, filling these large plain areas with
//! it costs more than drawing both boards.

use super::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_panel_backgrounds);
    app.add_systems(
        EguiPrimaryContextPass,
        position_panel_backgrounds.after(UiSet::Page).before(UiSet::Dialog),
    );
}

const MAX_BACKGROUNDS: usize = 8;
/// Over the boards and their masks, and under a shell.
const BACKGROUND_DEPTH: f32 = 399.0;

#[derive(Component)]
struct PanelBackground;

/// In egui's memory while a page with nothing drawn behind its panels is being laid out.
#[derive(Clone, Default)]
struct BackgroundRequests(Vec<egui::Rect>);

fn spawn_panel_backgrounds(mut commands: Commands) {
    let backing = (
        Sprite::from_color(theme::to_bevy_colour(theme::PANEL), Vec2::ONE),
        Transform::from_scale(Vec3::ZERO),
    );
    commands.spawn_batch((0..MAX_BACKGROUNDS).map(move |_| (PanelBackground, backing.clone())));
}

pub fn enable_for_pass(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, BackgroundRequests::default()));
}

/// Returns whether a sprite will fill the rectangle.
pub fn request_sprite(context: &egui::Context, rect: egui::Rect) -> bool {
    let requests = context.data(|data| data.get_temp::<BackgroundRequests>(egui::Id::NULL));
    let Some(mut requests) = requests.filter(|requests| requests.0.len() < MAX_BACKGROUNDS) else {
        return false;
    };
    requests.0.push(rect);
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, requests));
    true
}

fn position_panel_backgrounds(
    mut context: Single<&mut EguiContext>,
    mut backings: Query<&mut Transform, With<PanelBackground>>,
) {
    let BackgroundRequests(mut rects) = context
        .get_mut()
        .data_mut(|data| data.remove_temp(egui::Id::NULL))
        .unwrap_or_default();
    for mut transform in &mut backings {
        transform.set_if_neq(super::camera::transform_for_rect(
            rects.pop().unwrap_or(egui::Rect::ZERO),
            BACKGROUND_DEPTH,
        ));
    }
}
