//! The hit-resolution system: a volley goes to the rules, which save it, and its shells are sent on their way.

use super::coach::Coach;
use super::{CurrentBattle, OwnBoard};
use crate::window::board::cell::{Board, MainBoard};
use crate::window::board::playback::{Beat, Playback};
use crate::window::shell::notices::Status;
use crate::window::shell::sound::Cue;
use bevy::prelude::*;
use dead_reckoning::play::battle::{BattleEvent, Step as Turn};
use dead_reckoning::position::{BattleState, Controller};
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::MOST_SHIPS;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_volley);
}

const SHELL_SECONDS: f32 = 0.3;
/// The computer waits a moment and fires slowly, so that the eye can follow.
const REPLY_PAUSE_SECONDS: f32 = 0.3;
const REPLY_SHELL_SECONDS: f32 = 0.45;
/// With no curtain, a shot stays on show this long before the boards change places.
const HANDING_OVER_SECONDS: f32 = 0.9;

/// A volley by the seat whose turn it is.
#[derive(Event)]
pub struct Fire(pub Vec<Square>);

fn resolve_volley(
    volley: On<Fire>,
    game: Single<(&mut CurrentBattle, &mut Playback<BattleState>, &mut Coach)>,
    enemy_waters: Single<&Board, With<MainBoard>>,
    own_waters: Single<&Board, With<OwnBoard>>,
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut coach) = game.into_inner();
    let shooter = game.battle().turn();
    let is_incoming = game.state().controller(shooter) != Controller::Here;
    let fired = if let Turn::Player(_) = game.play_game() {
        game.player_move(&volley.0)
    } else {
        game.computer_move(&volley.0)
    };
    let events = match fired {
        Ok(events) => events,
        Err(refusal) => return status.refuse(refusal),
    };
    if !is_incoming {
        coach.forget(&enemy_waters, &mut commands);
    }
    let boards = [*enemy_waters, *own_waters];
    beats(&events, game.state(), boards).into_iter().for_each(|beat| playback.push(beat));
    if !game.state().shows_own_fleet() && game.battle().turn() != shooter {
        playback.push(Beat { pause: HANDING_OVER_SECONDS, ..Beat::silent(game.state().clone()) });
    }
}

/// One beat for each event that led to this state. `boards` are the one that this side fires at, and its own.
pub fn beats(events: &[BattleEvent], state: &BattleState, boards: [&Board; 2]) -> Vec<Beat<BattleState>> {
    let is_shot = |event: &&BattleEvent| matches!(event, BattleEvent::Fired { .. });
    let count = events.iter().filter(is_shot).count();
    let (mut shown, mut last_shooter) = (state.battle.shots().len() - count, None);
    let beat = |events: &[BattleEvent]| {
        let mut beat = Beat { events: events.to_vec(), ..Beat::silent(state.clone()) };
        if let BattleEvent::Fired { shot, .. } = events[0] {
            let is_incoming = state.controller(shot.by) != Controller::Here;
            let is_reply = is_incoming && last_shooter.replace(shot.by) != Some(shot.by);
            shown += 1;
            (beat.target, beat.cue) = (Some(boards[usize::from(is_incoming)].cells[shot.square]), Some(Cue::Fire));
            beat.pause = if is_reply && count <= MOST_SHIPS { REPLY_PAUSE_SECONDS } else { 0.0 };
            // The larger the salvo, the quicker its shells. A whole game that is being caught up on flies by.
            let seconds = if is_incoming { REPLY_SHELL_SECONDS } else { SHELL_SECONDS };
            beat.seconds = if count <= MOST_SHIPS { seconds / (count as f32).powf(0.4) } else { 0.0 };
        }
        if shown < state.battle.shots().len() {
            beat.after = BattleState { battle: state.battle.rewound(shown), resigned: [false; 2], ..beat.after };
        }
        beat
    };
    events.chunk_by(|_, next| matches!(next, BattleEvent::Won { .. })).map(beat).collect()
}
