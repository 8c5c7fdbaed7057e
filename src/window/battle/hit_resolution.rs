//! The hit-resolution system: a volley goes to the rules, which save it, and its shells are sent on their way.

use super::{CurrentBattle, OwnBoard, coach::Coach};
use crate::{
    play::battle::{BattleEvent, Step as Turn},
    position::{BattleState, Controller},
    window::board::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(resolve_volley);
}

const SHELL_SECONDS: f32 = 0.3;
/// The computer waits a moment and fires slowly, so that the eye can follow.
const REPLY_PAUSE_SECONDS: f32 = 0.3;
const REPLY_SHELL_SECONDS: f32 = 0.45;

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
    let is_incoming = game.state().controller(game.battle().turn()) != Controller::Here;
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
    let (board, pause, seconds) = if is_incoming {
        (*own_waters, REPLY_PAUSE_SECONDS, REPLY_SHELL_SECONDS)
    } else {
        (*enemy_waters, 0.0, SHELL_SECONDS)
    };

    // One beat for each shot. The larger the salvo, the quicker its shells.
    let beats: Vec<&[BattleEvent]> = events.chunk_by(|_, next| matches!(next, BattleEvent::Won { .. })).collect();
    let earlier = game.battle().shots().len() - beats.len();
    for (place, events) in beats.iter().enumerate() {
        let battle = game.battle().rewound(earlier + place + 1);
        playback.push(Beat {
            events: events.to_vec(),
            after: BattleState { battle, remembered: Vec::new(), ..game.state().clone() },
            target: Some(board.cells[volley.0[place]]),
            pause: if place == 0 { pause } else { 0.0 },
            seconds: seconds / (beats.len() as f32).powf(0.4),
            cue: Some(Cue::Fire),
        });
    }
}
