//! Short-lived sprites that drift, swell and fade.

use super::{Board, place};
use crate::window::{
    art::{Art, Picture},
    preferences::Preferences,
    scene::{Piece, Role},
    states::Step,
    theme,
    turns::Curtain,
};
use bevy::{ecs::system::SystemParam, prelude::*, window::RequestRedraw};
use bevy_egui::egui::Color32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.after(Step::Show));
}

const DEPTH: f32 = 20.0;
/// Bounds the work of a frame when a whole game is hurried through.
const MOST_PARTICLES: usize = 240;

#[derive(Component, Clone, Copy)]
pub struct Particle {
    pub from: Piece,
    pub drift: Vec2,
    pub spin: f32,
    pub scale: [Vec2; 2],
    pub seconds: f32,
    /// Negative until it appears.
    pub age: f32,
}

impl Particle {
    pub fn new(art: Art, centre: Vec2, tint: Color32, [from, to]: [f32; 2], seconds: f32) -> Self {
        let scale = [Vec2::splat(from), Vec2::splat(to)];
        Self { from: Piece { art, centre, angle: 0.0, tint }, drift: Vec2::ZERO, spin: 0.0, scale, seconds, age: 0.0 }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    pub fn drifting(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }
}

#[derive(SystemParam)]
pub struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    boards: Query<'w, 's, (Entity, &'static Board)>,
    live: Query<'w, 's, (), With<Particle>>,
    preferences: Res<'w, Preferences>,
}

impl Emitter<'_, '_> {
    pub fn emit(&mut self, role: Role, particles: impl IntoIterator<Item = Particle>) {
        let board =
            self.boards.iter().find(|(_, board)| board.role == role).filter(|_| !self.preferences.reduced_motion);
        let Some((board, _)) = board else { return };
        for particle in particles.into_iter().take(MOST_PARTICLES.saturating_sub(self.live.count())) {
            self.commands.spawn((particle, Picture { art: particle.from.art, board: role }, ChildOf(board)));
        }
    }
}

fn animate(
    mut commands: Commands,
    mut particles: Query<(Entity, &mut Particle, &Picture, &mut Transform, &mut Sprite)>,
    (time, preferences, curtain): (Res<Time>, Res<Preferences>, Res<Curtain>),
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut particle, picture, mut transform, mut sprite) in &mut particles {
        // A new particle starts from its beginning, however long ago the last frame was.
        if !particle.is_added() {
            particle.age += time.delta_secs() * preferences.animation_speed as f32;
        }
        let Particle { from, drift, spin, scale, seconds, age } = *particle;
        if age >= seconds || curtain.is_some() && picture.board == Role::Side {
            commands.entity(entity).despawn();
            continue;
        }
        let lived = (age / seconds).max(0.0);
        let eased = 1.0 - (1.0 - lived).powi(2);
        let depth = if matches!(from.art, Art::Ship(..)) { 0.0 } else { DEPTH } + from.art.depth() + 0.6;
        *transform = place(from.centre + drift * eased, from.angle + spin * eased, depth)
            .with_scale(scale[0].lerp(scale[1], eased).extend(1.0));
        let colour = theme::colour(from.tint);
        sprite.color = colour.with_alpha(if age < 0.0 { 0.0 } else { colour.alpha() * (1.0 - lived).powf(1.5) });
    }
    if !particles.is_empty() {
        redraw.write(RequestRedraw);
    }
}
