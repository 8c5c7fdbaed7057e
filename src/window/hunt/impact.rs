//! What happens as a shell lands in a Hunt: the sounds, the particles, and a record of the shot for the prompt bar.

use crate::window::app::sound::SoundCue;
use crate::window::board::animation::AnimationStepFinished;
use crate::window::board::cell::MainBoard;
use crate::window::board::effects;
use crate::window::board::particles::EffectEmitter;
use crate::window::ui::art::square_centre;
use bevy::prelude::*;
use dead_reckoning::play::hunt::{HuntEvent, HuntShot};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{HUNT_BOARD_SIZE, Hunt};

/// How far, in squares, the ripple spreads around a buoy whose number has changed.
const RIPPLE_RADIUS: f32 = 1.0;

/// Adds the observer that plays the effects of a shot.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished);
}

/// The latest shot that has landed, on the game's entity. `None` if none has since the game was opened.
#[derive(Component)]
pub struct LastHuntShot(pub Option<LandedHuntShot>);

/// A shot whose shell has landed, and what it did to the buoys.
#[derive(Clone, Copy)]
pub struct LandedHuntShot {
    pub shot: HuntShot,
    /// How many buoys show another number after this shot, because it sank the ship that was nearest to them.
    pub changed_buoy_count: usize,
}

/// When a shell lands, records its shot and plays the effects of each event that it caused.
fn on_animation_step_finished(
    step: On<AnimationStepFinished<Hunt>>,
    board: Single<Entity, With<MainBoard>>,
    mut last_shot: Single<&mut LastHuntShot>,
    mut emitter: EffectEmitter,
) {
    // Firing at a square again adds no shot, and has no effects.
    let is_repeat = step.state_after.shots().len() == step.state_before.shots().len();
    if is_repeat {
        return;
    }

    for &event in &step.events {
        match event {
            HuntEvent::Called(shot) => {
                let changed_buoys = step.state_after.buoys_changed_since(&step.state_before);
                last_shot.0 = Some(LandedHuntShot {
                    shot,
                    changed_buoy_count: changed_buoys.len(),
                });
                play_ripples(&mut emitter, *board, &changed_buoys);
                play_shot_effects(&mut emitter, *board, shot);
            }
            HuntEvent::GameOver => play_victory_effects(&mut emitter, *board),
        }
    }
}

/// Draws the eye to these buoys, with a ripple around each.
fn play_ripples(emitter: &mut EffectEmitter, board: Entity, buoys: &[Square]) {
    let ripples = buoys
        .iter()
        .flat_map(|&buoy| effects::ripple(square_centre(buoy), RIPPLE_RADIUS));
    emitter.emit(board, ripples);
}

/// Plays a sonar ping for a shot that leaves a buoy, an explosion for a hit, and a splash for any other miss.
fn play_shot_effects(emitter: &mut EffectEmitter, board: Entity, shot: HuntShot) {
    let centre = square_centre(shot.square);

    if let Some(distance) = shot.buoy_distance {
        let mut particles = effects::splash(centre);
        particles.extend(effects::sonar_ping(centre, distance));
        emitter.play_sound(SoundCue::SonarPing);
        emitter.emit(board, particles);
    } else if shot.answer.is_hit() {
        emitter.play_sound(SoundCue::Explosion);
        emitter.emit(board, effects::blast(centre));
    } else {
        emitter.play_sound(SoundCue::Splash);
        emitter.emit(board, effects::splash(centre));
    }
}

/// Plays the victory sound, and fireworks over the middle of the board.
fn play_victory_effects(emitter: &mut EffectEmitter, board: Entity) {
    let board_centre = square_centre(HUNT_BOARD_SIZE.last_square()) / 2.0;
    let radius = f32::from(HUNT_BOARD_SIZE.cols) / 3.0;

    emitter.play_sound(SoundCue::Victory);
    emitter.emit(board, effects::fireworks(board_centre, radius));
}
