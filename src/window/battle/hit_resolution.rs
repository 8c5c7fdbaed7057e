//! The hit-resolution system. It gives a volley to the game, which applies and saves it, and then queues an animation
//! for each of its shots.

use super::hints::BattleHints;
use super::{CurrentBattle, OwnBoard};
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, MainBoard};
use bevy::prelude::*;
use dead_reckoning::play::battle::{BattleEvent, BattleTurn};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::MAX_SHIPS;
use dead_reckoning::state::{BattleState, SeatController};

/// Adds the observer of [`FireVolley`].
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_fire_volley);
}

/// How long a single shell of the player's is in the air.
const OUTGOING_SHELL_SECONDS: f32 = 0.3;
/// How long a single shell of the opponent's is in the air. It is slower, so that the eye can follow it.
const INCOMING_SHELL_SECONDS: f32 = 0.45;
/// The pause before the opponent's first shell, in which the eye can move to the other board.
const INCOMING_DELAY_SECONDS: f32 = 0.3;
/// The larger a salvo, the quicker its shells: each one's time is divided by the number of shots to this power.
const SALVO_SPEED_EXPONENT: f32 = 0.4;
/// The most shots that a volley can have, since a salvo has one for each ship afloat.
const MAX_VOLLEY_SIZE: usize = MAX_SHIPS;
/// How long a shot stays on screen before the boards change places, when two players keep both fleets hidden.
const HANDOVER_SECONDS: f32 = 0.9;

/// Fires at these squares for the seat whose turn it is, whether that is a player or the computer.
#[derive(Event)]
pub struct FireVolley(pub Vec<Square>);

/// Applies the volley and queues its animations. If the rules refuse it, the status line says why.
fn on_fire_volley(
    volley: On<FireVolley>,
    game: Single<(&mut CurrentBattle, &mut AnimationQueue<BattleState>, &mut BattleHints)>,
    enemy_board: Single<(Entity, &Board), With<MainBoard>>,
    own_board: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut animations, mut hints) = game.into_inner();
    let (enemy_board_entity, enemy_board) = *enemy_board;
    let FireVolley(squares) = volley.event();
    let shooter = game.battle().seat_to_move();

    let result = match game.play_game() {
        BattleTurn::Player(_) => game.player_move(squares),
        _ => game.computer_move(squares),
    };
    let events = match result {
        Ok(events) => events,
        Err(error) => {
            status.show_error(error);
            return;
        }
    };

    let state = game.state();
    if is_local(state, shooter) {
        hints.clear_results(enemy_board_entity, enemy_board, &mut commands);
    }
    for step in animation_steps(&events, state, enemy_board, *own_board) {
        animations.push(step);
    }

    // With both fleets hidden no curtain waits for the next player, so only this pause leaves time to see the shot.
    let has_turn_passed = state.battle.seat_to_move() != shooter;
    if has_turn_passed && !state.shows_own_fleet() {
        animations.push(AnimationStep {
            delay_seconds: HANDOVER_SECONDS,
            ..AnimationStep::instant(state.clone())
        });
    }
}

/// Whether a person at this screen plays the seat.
fn is_local(state: &BattleState, seat: Seat) -> bool {
    state.controller(seat) == SeatController::Local
}

/// The animation steps that show `events`, in order. `state` is the game after all of them.
///
/// Each event has a step of its own, except that a win is shown in the same step as the shot that won.
pub fn animation_steps(
    events: &[BattleEvent],
    state: &BattleState,
    enemy_board: &Board,
    own_board: &Board,
) -> Vec<AnimationStep<BattleState>> {
    let new_shots = events
        .iter()
        .filter(|event| matches!(event, BattleEvent::Fired { .. }))
        .count();
    // More shots than any volley has mean that a game with a friend is being caught up on. Those take no time.
    let is_catching_up = new_shots > MAX_VOLLEY_SIZE;
    let speed = (new_shots as f32).powf(SALVO_SPEED_EXPONENT);

    let total_shots = state.battle.shots().len();
    let mut shots_so_far = total_shots - new_shots;
    let mut has_opponent_fired = false;
    let mut steps = Vec::new();
    for step_events in events.chunk_by(|_, next| matches!(next, BattleEvent::Won { .. })) {
        let mut step = AnimationStep::instant(state.clone());
        step.events = step_events.to_vec();

        if let BattleEvent::Fired { shot, .. } = step_events[0] {
            shots_so_far += 1;
            step.sound = Some(SoundCue::Fire);
            if is_local(state, shot.by) {
                step.target_cell = Some(enemy_board.cells[shot.square]);
                step.duration_seconds = OUTGOING_SHELL_SECONDS / speed;
            } else {
                step.target_cell = Some(own_board.cells[shot.square]);
                step.duration_seconds = INCOMING_SHELL_SECONDS / speed;
                if !has_opponent_fired {
                    step.delay_seconds = INCOMING_DELAY_SECONDS;
                }
                has_opponent_fired = true;
            }
        }
        if is_catching_up {
            step.delay_seconds = 0.0;
            step.duration_seconds = 0.0;
        }

        // A step must not give away the shots that come after it, nor a resignation that followed them.
        if shots_so_far < total_shots {
            step.state_after.battle = state.battle.rewound_to(shots_so_far);
            step.state_after.resigned = [false; 2];
        }
        steps.push(step);
    }
    steps
}
