//! The hit-resolution system: a volley goes to the rules, which save it, and its shells are sent on their way.

use super::hints::BattleHints;
use super::{CurrentBattle, OwnBoard};
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::board::animation::{AnimationQueue, AnimationStep};
use crate::window::board::cell::{Board, MainBoard};
use bevy::prelude::*;
use dead_reckoning::play::battle::{BattleEvent, BattleTurn as Turn};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::MAX_SHIPS;
use dead_reckoning::state::{BattleState, SeatController};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_fire_volley);
}

const SHELL_SECONDS: f32 = 0.3;
/// The computer waits a moment and fires slowly, so that the eye can follow.
const INCOMING_DELAY_SECONDS: f32 = 0.3;
const INCOMING_SHELL_SECONDS: f32 = 0.45;
/// With no curtain, a shot stays on show this long before the boards change places.
const HANDOVER_SECONDS: f32 = 0.9;

/// A volley by the seat whose turn it is.
#[derive(Event)]
pub struct FireVolley(pub Vec<Square>);

fn on_fire_volley(
    volley: On<FireVolley>,
    game: Single<(&mut CurrentBattle, &mut AnimationQueue<BattleState>, &mut BattleHints)>,
    enemy_waters: Single<&Board, With<MainBoard>>,
    own_waters: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut coach) = game.into_inner();
    let shooter = game.battle().seat_to_move();
    let is_incoming = game.state().controller(shooter) != SeatController::Local;
    let fired = if let Turn::Player(_) = game.play_game() {
        game.player_move(&volley.0)
    } else {
        game.computer_move(&volley.0)
    };
    let events = match fired {
        Ok(events) => events,
        Err(refusal) => return status.show_error(refusal),
    };
    if !is_incoming {
        coach.clear_results(&enemy_waters, &mut commands);
    }
    let boards = [*enemy_waters, *own_waters];
    animation_steps(&events, game.state(), boards)
        .into_iter()
        .for_each(|beat| playback.push(beat));
    if !game.state().shows_own_fleet() && game.battle().seat_to_move() != shooter {
        playback.push(AnimationStep {
            delay_seconds: HANDOVER_SECONDS,
            ..AnimationStep::instant(game.state().clone())
        });
    }
}

/// One beat for each event that led to this state. `boards` are the one that this side fires at, and its own.
pub fn animation_steps(
    events: &[BattleEvent],
    state: &BattleState,
    boards: [&Board; 2],
) -> Vec<AnimationStep<BattleState>> {
    let is_shot = |event: &&BattleEvent| matches!(event, BattleEvent::Fired { .. });
    let count = events.iter().filter(is_shot).count();
    let (mut shown, mut last_shooter) = (state.battle.shots().len() - count, None);
    let beat = |events: &[BattleEvent]| {
        let mut beat = AnimationStep {
            events: events.to_vec(),
            ..AnimationStep::instant(state.clone())
        };
        if let BattleEvent::Fired { shot, .. } = events[0] {
            let is_incoming = state.controller(shot.by) != SeatController::Local;
            let is_reply = is_incoming && last_shooter.replace(shot.by) != Some(shot.by);
            shown += 1;
            (beat.target_cell, beat.sound) = (
                Some(boards[usize::from(is_incoming)].cells[shot.square]),
                Some(SoundCue::Fire),
            );
            beat.delay_seconds = if is_reply && count <= MAX_SHIPS {
                INCOMING_DELAY_SECONDS
            } else {
                0.0
            };
            // The larger the salvo, the quicker its shells. A whole game that is being caught up on flies by.
            let seconds = if is_incoming {
                INCOMING_SHELL_SECONDS
            } else {
                SHELL_SECONDS
            };
            beat.duration_seconds = if count <= MAX_SHIPS {
                seconds / (count as f32).powf(0.4)
            } else {
                0.0
            };
        }
        if shown < state.battle.shots().len() {
            beat.state_after = BattleState {
                battle: state.battle.rewound_to(shown),
                resigned: [false; 2],
                ..beat.state_after
            };
        }
        beat
    };
    events
        .chunk_by(|_, next| matches!(next, BattleEvent::Won { .. }))
        .map(beat)
        .collect()
}
