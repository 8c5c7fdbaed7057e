//! Short-lived sprites that drift, swell and fade.

use super::sprite_sync::{SpriteArt, board_transform};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Color32;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_particles.in_set(FrameSet::SyncSprites));
}

const PARTICLE_DEPTH: f32 = 20.0;
/// Bounds the work of a frame when a whole game is hurried through.
const MAX_PARTICLES: usize = 240;

#[derive(Component, Clone, Copy)]
pub struct Particle {
    pub initial: BoardPiece,
    pub drift: Vec2,
    pub spin: f32,
    pub scale_range: [Vec2; 2],
    pub lifetime: f32,
    /// Negative until it appears.
    pub age: f32,
}

impl Particle {
    pub fn new(art: Art, centre: Vec2, tint: Color32, [from, to]: [f32; 2], seconds: f32) -> Self {
        let scale = [Vec2::splat(from), Vec2::splat(to)];
        Self {
            initial: BoardPiece {
                art,
                centre,
                angle: 0.0,
                tint,
            },
            drift: Vec2::ZERO,
            spin: 0.0,
            scale_range: scale,
            lifetime: seconds,
            age: 0.0,
        }
    }

    pub fn with_delay(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    pub fn with_drift(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }
}

/// What a game answers an event with.
#[derive(SystemParam)]
pub struct EffectEmitter<'w, 's> {
    commands: Commands<'w, 's>,
    live_particles: Query<'w, 's, (Entity, &'static SpriteArt), With<Particle>>,
    preferences: Res<'w, CurrentSettings>,
    sounds: MessageWriter<'w, SoundCue>,
}

impl EffectEmitter<'_, '_> {
    pub fn play_sound(&mut self, cue: SoundCue) {
        self.sounds.write(cue);
    }

    pub fn emit(&mut self, board: Entity, particles: impl IntoIterator<Item = Particle>) {
        let room = if self.preferences.reduced_motion {
            0
        } else {
            MAX_PARTICLES.saturating_sub(self.live_particles.count())
        };
        for particle in particles.into_iter().take(room) {
            self.commands.spawn((
                particle,
                SpriteArt {
                    art: particle.initial.art,
                    board,
                },
                ChildOf(board),
            ));
        }
    }

    pub fn clear(&mut self, board: Entity) {
        let on_board = self.live_particles.iter().filter(|(_, picture)| picture.board == board);
        on_board.for_each(|(particle, _)| self.commands.entity(particle).despawn());
    }
}

fn animate_particles(
    mut commands: Commands,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    time: Res<Time>,
    preferences: Res<CurrentSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        // A new particle starts from its beginning, however long ago the last frame was.
        if !particle.is_added() {
            particle.age += time.delta_secs() * preferences.animation_speed as f32;
        }
        let Particle {
            initial: from,
            drift,
            spin,
            scale_range: scale,
            lifetime: seconds,
            age,
        } = *particle;
        if age >= seconds {
            commands.entity(entity).despawn();
            continue;
        }
        let lived = (age / seconds).max(0.0);
        let eased = 1.0 - (1.0 - lived).powi(2);
        let depth = if matches!(from.art, Art::Ship(..)) {
            0.0
        } else {
            PARTICLE_DEPTH
        } + from.art.depth()
            + 0.6;
        *transform = board_transform(from.centre + drift * eased, from.angle + spin * eased, depth)
            .with_scale(scale[0].lerp(scale[1], eased).extend(1.0));
        let colour = theme::to_bevy_colour(from.tint);
        sprite.color = colour.with_alpha(if age < 0.0 {
            0.0
        } else {
            colour.alpha() * (1.0 - lived).powf(1.5)
        });
    }
    if !particles.is_empty() {
        redraw.write(RequestRedraw);
    }
}
