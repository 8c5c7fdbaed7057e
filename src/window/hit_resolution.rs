//! Applies the player's shot to the rules, and queues its outcome to be shown.

use super::{
    input::Aim,
    notices::Status,
    playback::{Playback, finish_early},
    setup::CurrentGame,
    states::{Step, in_game},
    turns::{AtScreen, Move, NextMove},
};
use crate::{
    play::{
        Game,
        battle::{self, BattleGame},
    },
    rules::{battle::Refusal, grid::Square, options::TurnRule},
    store::position::Opponent,
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (resolve_call, resolve_volley).after(finish_early).in_set(Step::Resolve).run_if(in_game));
}

impl Move {
    fn squares(&self) -> &[Square] {
        match self {
            Self::Target(squares) => squares,
            Self::Confirm(square) => std::slice::from_ref(square),
            Self::Sail(_) => &[],
        }
    }
}

fn resolve_call(
    mut game: ResMut<CurrentGame>,
    mut next: ResMut<NextMove>,
    mut playback: ResMut<Playback>,
    mut status: ResMut<Status>,
) {
    let Game::Hunt(game) = &mut game.0 else { return };
    if let Some(&square) = next.take().as_ref().and_then(|shot| shot.squares().first()) {
        *status = Status::Quiet;
        playback.queue_call(game.call(square), game.position());
    }
}

fn resolve_volley(
    mut game: ResMut<CurrentGame>,
    mut next: ResMut<NextMove>,
    mut playback: ResMut<Playback>,
    mut aim: ResMut<Aim>,
    mut status: ResMut<Status>,
    at_screen: Res<AtScreen>,
) {
    let Game::Battle(game) = &mut game.0 else { return };
    let may_fire = match game.play_game() {
        battle::Step::Computer(_) => return,
        battle::Step::Over => false,
        // One player's late click must not become the other's shot.
        battle::Step::Player(seat) => game.state().opponent != Opponent::Human || at_screen.0 == Some(seat),
    };
    let Some(shot) = next.take().filter(|_| may_fire) else { return };
    *status = Status::Quiet;
    let volley = match &shot {
        _ if game.battle().rules().turn != TurnRule::Salvo => shot.squares().to_vec(),
        Move::Confirm(_) if aim.marked.len() == game.battle().shots_due() => std::mem::take(&mut aim.marked),
        _ => {
            match toggled(&aim.marked, shot.squares(), game) {
                Ok(marked) => aim.marked = marked,
                Err(refusal) => status.refuse(refusal),
            }
            return;
        }
    };
    match game.player_move(&volley) {
        Ok(events) => playback.queue_volley(events, game.state()),
        Err(refusal) => status.refuse(refusal),
    }
}

/// A salvo's marks, with each of these squares marked or unmarked.
fn toggled(marked: &[Square], squares: &[Square], game: &BattleGame) -> Result<Vec<Square>, Refusal> {
    let (battle, mut marked) = (game.battle(), marked.to_vec());
    for &square in squares {
        battle.hit_miss(battle.turn()).check_aim(square)?;
        match marked.iter().position(|&other| other == square) {
            Some(place) => _ = marked.remove(place),
            None => marked.push(square),
        }
    }
    let (due, given) = (battle.shots_due(), marked.len());
    if given > due { Err(Refusal::WrongCount { due, given }) } else { Ok(marked) }
}
