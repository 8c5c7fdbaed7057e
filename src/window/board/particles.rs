//! Particles: short-lived sprites on a board that drift, spin, change size and fade. `effects.rs` combines them.

use super::sprite_art::{SpriteArt, board_transform};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::ui::art::{Art, BoardPiece};
use crate::window::ui::theme;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::Color32;

/// This is added to a particle's depth, to put it in front of everything else on its board.
const PARTICLE_DEPTH: f32 = 20.0;
/// This is added too, to put a particle just in front of a piece with the same art, as a sinking ship is of its wreck.
const DEPTH_OVER_SAME_ART: f32 = 0.6;
/// No more are spawned while this many exist. It bounds the work of a frame when a whole game is fast-forwarded.
const MAX_PARTICLES: usize = 240;

/// Adds the system that animates particles.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_particles.in_set(FrameSet::SyncSprites));
}

/// A sprite that moves and fades for a fixed time, and is then despawned. It is a child of a board.
#[derive(Component, Clone, Copy)]
pub struct Particle {
    /// Its art, and its position, angle and colour when it appears.
    pub initial: BoardPiece,
    /// How far it moves over its whole life, in squares.
    pub drift: Vec2,
    /// How far it turns clockwise over its whole life, in radians.
    pub spin: f32,
    /// Its size when it appears, as a multiple of its art's own size.
    pub start_scale: Vec2,
    /// Its size when it has faded away.
    pub end_scale: Vec2,
    /// How many seconds it is visible for.
    pub lifetime: f32,
    /// How many seconds ago it appeared. This is negative while it waits to appear.
    pub age: f32,
}

impl Particle {
    /// A particle that appears at once and stays at `centre`, while its size goes from the first scale to the second.
    pub fn new(art: Art, centre: Vec2, tint: Color32, [start_scale, end_scale]: [f32; 2], lifetime: f32) -> Self {
        Self {
            initial: BoardPiece {
                art,
                centre,
                angle: 0.0,
                tint,
            },
            drift: Vec2::ZERO,
            spin: 0.0,
            start_scale: Vec2::splat(start_scale),
            end_scale: Vec2::splat(end_scale),
            lifetime,
            age: 0.0,
        }
    }

    /// The same particle, which waits this long before it appears.
    pub fn with_delay(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }

    pub fn with_drift(self, drift: Vec2) -> Self {
        Self { drift, ..self }
    }

    /// How much of its life has passed, from 0 to 1.
    fn progress(&self) -> f32 {
        (self.age / self.lifetime).max(0.0)
    }

    /// Its transform at its present age. It moves fast at first, and slows to a stop.
    fn transform(&self) -> Transform {
        let eased_progress = 1.0 - (1.0 - self.progress()).powi(2);
        let centre = self.initial.centre + self.drift * eased_progress;
        let angle = self.initial.angle + self.spin * eased_progress;
        let scale = self.start_scale.lerp(self.end_scale, eased_progress);
        board_transform(centre, angle, self.depth()).with_scale(scale.extend(1.0))
    }

    fn depth(&self) -> f32 {
        let art = self.initial.art;
        // A sinking ship stays among the ships, under the marks of its hits.
        let base_depth = if matches!(art, Art::Ship(..)) {
            0.0
        } else {
            PARTICLE_DEPTH
        };
        base_depth + art.depth() + DEPTH_OVER_SAME_ART
    }

    /// Its colour at its present age. It is invisible until it appears, and then fades out.
    fn colour(&self) -> Color {
        let colour = theme::to_bevy_colour(self.initial.tint);
        if self.age < 0.0 {
            return colour.with_alpha(0.0);
        }
        let opacity = (1.0 - self.progress()).powf(1.5);
        colour.with_alpha(colour.alpha() * opacity)
    }
}

/// The system parameter with which a game spawns particles and plays sounds.
#[derive(SystemParam)]
pub struct EffectEmitter<'w, 's> {
    commands: Commands<'w, 's>,
    live_particles: Query<'w, 's, (Entity, &'static SpriteArt), With<Particle>>,
    settings: Res<'w, CurrentSettings>,
    sounds: MessageWriter<'w, SoundCue>,
}

impl EffectEmitter<'_, '_> {
    pub fn play_sound(&mut self, cue: SoundCue) {
        self.sounds.write(cue);
    }

    /// Spawns particles on a board, up to the limit on their number. With reduced motion it spawns none.
    pub fn emit(&mut self, board: Entity, particles: impl IntoIterator<Item = Particle>) {
        if self.settings.reduced_motion {
            return;
        }

        let spare_capacity = MAX_PARTICLES.saturating_sub(self.live_particles.count());
        for particle in particles.into_iter().take(spare_capacity) {
            let art = particle.initial.art;
            self.commands
                .spawn((particle, SpriteArt { art, board }, ChildOf(board)));
        }
    }

    /// Despawns all the particles on a board.
    pub fn clear(&mut self, board: Entity) {
        for (particle, sprite_art) in &self.live_particles {
            if sprite_art.board == board {
                self.commands.entity(particle).despawn();
            }
        }
    }
}

/// Ages, moves and fades every particle in each frame, and despawns those whose life is over.
fn animate_particles(
    mut commands: Commands,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut Sprite)>,
    time: Res<Time>,
    settings: Res<CurrentSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, mut particle, mut transform, mut sprite) in &mut particles {
        // A new particle starts from its beginning, however long ago the last frame was.
        if !particle.is_added() {
            particle.age += time.delta_secs() * settings.animation_speed as f32;
        }

        if particle.age >= particle.lifetime {
            commands.entity(entity).despawn();
        } else {
            *transform = particle.transform();
            sprite.color = particle.colour();
        }
    }

    if !particles.is_empty() {
        redraw.write(RequestRedraw);
    }
}
