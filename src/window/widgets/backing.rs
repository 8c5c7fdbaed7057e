//! Fills the panels beside a board with sprites.
//!
//! egui's shader converts colours twice for every pixel. On a software renderer, filling these large plain areas with
//! it costs more than drawing both boards.

use crate::window::{sprites::ABOVE_BOARDS, theme};
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPostUpdateSet, egui};

pub fn plugin(app: &mut App) {
    app.configure_sets(PostUpdate, EguiPostUpdateSet::EndPass.before(TransformSystems::Propagate));
    app.add_systems(Startup, spawn_backings);
}

const MOST_BACKINGS: usize = 8;

#[derive(Component)]
pub struct Backing;

/// Kept in egui's memory while backings may be asked for.
#[derive(Clone, Default)]
struct Requests(Vec<egui::Rect>);

fn spawn_backings(mut commands: Commands) {
    let backing = (Sprite::from_color(theme::colour(theme::PANEL), Vec2::ONE), Transform::from_scale(Vec3::ZERO));
    commands.spawn_batch((0..MOST_BACKINGS).map(move |_| (Backing, backing.clone())));
}

/// From here until [`close`], panels must not need to cover anything that egui has drawn.
pub fn open(mut contexts: EguiContexts) -> Result {
    contexts.ctx_mut()?.data_mut(|data| data.insert_temp(egui::Id::NULL, Requests::default()));
    Ok(())
}

/// Returns whether a sprite will fill the rectangle.
pub fn request(context: &egui::Context, rect: egui::Rect) -> bool {
    context.data_mut(|data| {
        let requests = data.get_temp::<Requests>(egui::Id::NULL).filter(|requests| requests.0.len() < MOST_BACKINGS);
        requests
            .map(|Requests(earlier)| data.insert_temp(egui::Id::NULL, Requests([earlier, vec![rect]].concat())))
            .is_some()
    })
}

pub fn close(mut contexts: EguiContexts, mut backings: Query<&mut Transform, With<Backing>>) -> Result {
    let Requests(mut rects) = contexts.ctx_mut()?.data_mut(|data| data.remove_temp(egui::Id::NULL)).unwrap_or_default();
    for mut transform in &mut backings {
        let rect = rects.pop().unwrap_or(egui::Rect::ZERO);
        let place = Transform::from_xyz(rect.center().x, -rect.center().y, ABOVE_BOARDS - 1.0);
        transform.set_if_neq(place.with_scale(Vec3::new(rect.width(), rect.height(), 1.0)));
    }
    Ok(())
}
