//! Short-lived sprites that drift, swell and fade.

use super::dressing::{Picture, place};
use crate::window::shell::settings::Preferences;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece};
use crate::window::ui::theme;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Color32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate.in_set(Step::Dress));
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

/// What a game answers an event with.
#[derive(SystemParam)]
pub struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    live: Query<'w, 's, (Entity, &'static Picture), With<Particle>>,
    preferences: Res<'w, Preferences>,
    cues: MessageWriter<'w, Cue>,
}

impl Emitter<'_, '_> {
    pub fn sound(&mut self, cue: Cue) {
        self.cues.write(cue);
    }

    pub fn emit(&mut self, board: Entity, particles: impl IntoIterator<Item = Particle>) {
        let room = if self.preferences.reduced_motion { 0 } else { MOST_PARTICLES.saturating_sub(self.live.count()) };
        for particle in particles.into_iter().take(room) {
            self.commands.spawn((particle, Picture { art: particle.from.art, board }, ChildOf(board)));
        }
    }

    pub fn clear(&mut self, board: Entity) {
        let on_board = self.live.iter().filter(|(_, picture)| picture.board == board);
        on_board.for_each(|(particle, _)| self.commands.entity(particle).despawn());
    }
}

fn animate(
    mut commands: Commands,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    time: Res<Time>,
    preferences: Res<Preferences>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        // A new particle starts from its beginning, however long ago the last frame was.
        if !particle.is_added() {
            particle.age += time.delta_secs() * preferences.animation_speed as f32;
        }
        let Particle { from, drift, spin, scale, seconds, age } = *particle;
        if age >= seconds {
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
