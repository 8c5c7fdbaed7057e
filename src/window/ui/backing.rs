//! Fills the panels beside a board with sprites.
//!
//! egui's shader converts colours twice for every pixel. On a software renderer, filling these large plain areas with
//! it costs more than drawing both boards.

use super::{Layer, theme};
use bevy::prelude::*;
use bevy_egui::{EguiContext, EguiPrimaryContextPass, egui};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_backings);
    app.add_systems(EguiPrimaryContextPass, place_backings.after(Layer::Page).before(Layer::Dialog));
}

const MOST_BACKINGS: usize = 8;
/// Over the boards and their masks, and under a shell.
const DEPTH: f32 = 399.0;

#[derive(Component)]
struct Backing;

/// In egui's memory while a page with nothing drawn behind its panels is being laid out.
#[derive(Clone, Default)]
struct Requests(Vec<egui::Rect>);

fn spawn_backings(mut commands: Commands) {
    let backing = (Sprite::from_color(theme::colour(theme::PANEL), Vec2::ONE), Transform::from_scale(Vec3::ZERO));
    commands.spawn_batch((0..MOST_BACKINGS).map(move |_| (Backing, backing.clone())));
}

pub fn offer(context: &egui::Context) {
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, Requests::default()));
}

/// Returns whether a sprite will fill the rectangle.
pub fn request(context: &egui::Context, rect: egui::Rect) -> bool {
    let requests = context.data(|data| data.get_temp::<Requests>(egui::Id::NULL));
    let Some(mut requests) = requests.filter(|requests| requests.0.len() < MOST_BACKINGS) else { return false };
    requests.0.push(rect);
    context.data_mut(|data| data.insert_temp(egui::Id::NULL, requests));
    true
}

fn place_backings(mut context: Single<&mut EguiContext>, mut backings: Query<&mut Transform, With<Backing>>) {
    let Requests(mut rects) = context.get_mut().data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    for mut transform in &mut backings {
        transform.set_if_neq(super::camera::covering(rects.pop().unwrap_or(egui::Rect::ZERO), DEPTH));
    }
}
