//! Fills the panels beside a board with sprites.
//!
//! egui's shader converts colours twice for every pixel. On a software renderer, filling these large plain areas with
//! it costs more than drawing both boards.

use super::camera::transform_for_rect;
use super::{UiSet, theme};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

/// Adds the background sprites, and the system that moves them under the panels.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_panel_backgrounds);
    app.add_systems(
        EguiPrimaryContextPass,
        position_panel_backgrounds.after(UiSet::Page).before(UiSet::Dialog),
    );
}

/// How many sprites there are. egui fills any further panels itself.
const MAX_BACKGROUNDS: usize = 8;
/// The z coordinate of the sprites: over the boards and their masks, and under a shell in flight.
const BACKGROUND_DEPTH: f32 = 399.0;

/// A marker for a sprite that can fill a panel. One that is not in use has a size of zero.
#[derive(Component)]
struct PanelBackground;

/// The rectangles that sprites are to fill. It is in egui's memory only while a page that allows that is laid out.
#[derive(Clone, Default)]
struct BackgroundRequests {
    rects: Vec<egui::Rect>,
}

/// Spawns all the sprites at startup.
fn spawn_panel_backgrounds(mut commands: Commands) {
    let sprite = Sprite::from_color(theme::to_bevy_colour(theme::PANEL), Vec2::ONE);
    let bundle = move |_| (PanelBackground, sprite.clone(), Transform::from_scale(Vec3::ZERO));
    commands.spawn_batch((0..MAX_BACKGROUNDS).map(bundle));
}

/// Lets sprites fill the panels of this pass's page. egui paints over sprites, so the page must paint nothing behind
/// its panels.
pub fn enable_for_pass(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, BackgroundRequests::default()));
}

/// Asks for a sprite to fill the rectangle, and returns whether one will.
pub fn request_sprite(context: &egui::Context, rect: egui::Rect) -> bool {
    let Some(mut requests) = context.data(|data| data.get_temp::<BackgroundRequests>(egui::Id::NULL)) else {
        return false;
    };
    if requests.rects.len() >= MAX_BACKGROUNDS {
        return false;
    }

    requests.rects.push(rect);
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, requests));
    true
}

/// Moves a sprite to each requested rectangle, and shrinks the others to nothing.
///
/// It runs between the page and any dialog, and ends the requests, so egui itself fills a dialog's panel.
fn position_panel_backgrounds(
    mut context: Single<&mut EguiContext>,
    mut backgrounds: Query<&mut Transform, With<PanelBackground>>,
) {
    let BackgroundRequests { mut rects } = context
        .get_mut()
        .data_mut(|data| data.remove_temp(egui::Id::NULL))
        .unwrap_or_default();
    for mut transform in &mut backgrounds {
        let rect = rects.pop().unwrap_or(egui::Rect::ZERO);
        transform.set_if_neq(transform_for_rect(rect, BACKGROUND_DEPTH));
    }
}
