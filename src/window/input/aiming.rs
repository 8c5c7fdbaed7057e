//! Aiming in Battle and Hunt: a click, the sight, or a typed target.

use super::{Aim, Reach};
use crate::{
    rules::{
        grid::Square,
        hunt::{self, InvalidTarget},
        notation::parse_squares,
        options::TurnRule,
    },
    store::position::Position,
    window::{
        command::Asked,
        gestures::Gesture,
        notices::Status,
        playback::Shown,
        states::{Screen, Step},
        turns::{Move, NextMove},
    },
};
use bevy::{input::keyboard::Key, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Mistyped>();
    app.add_systems(
        Update,
        (aim_by_mouse, aim_by_keys, confirm)
            .chain()
            .in_set(Step::Input)
            .run_if(in_state(Screen::Playing).and_then(is_shooting)),
    );
}

/// A typed Hunt target was refused. The transcript reports these.
#[derive(Message)]
pub struct Mistyped(pub InvalidTarget);

fn is_shooting(shown: Option<Res<Shown>>) -> bool {
    shown.is_some_and(|shown| !matches!(shown.0, Position::Sail(_)))
}

fn is_salvo(position: &Position) -> bool {
    matches!(position, Position::Battle(state) if state.battle.rules().turn == TurnRule::Salvo)
}

fn aim_by_mouse(reach: Reach, shown: Res<Shown>, mut aim: ResMut<Aim>, mut next: ResMut<NextMove>) {
    for gesture in reach.gestures() {
        // In a salvo a second click takes the mark off again. Anywhere else it is a slip of the finger.
        if let Gesture::Press { button: MouseButton::Left, at, is_double } = *gesture
            && (!is_double || is_salvo(&shown))
            && let Some(square) = reach.square_at(at)
        {
            aim.take_typed();
            (aim.sight, next.0) = (square, Some(Move::Target(vec![square])));
        }
    }
}

fn aim_by_keys(
    reach: Reach,
    shown: Res<Shown>,
    mut aim: ResMut<Aim>,
    mut next: ResMut<NextMove>,
    mut status: ResMut<Status>,
) {
    let Some(size) = reach.layout.main.map(|board| board.size) else { return };
    for gesture in reach.gestures() {
        let Gesture::Key(press) = gesture else { continue };
        if aim.edit(press, size) {
            if matches!(*status, Status::Refusal(_)) {
                *status = Status::Quiet;
            }
            aim.sight = typed_square(&aim.typed, &shown).filter(|&square| size.contains(square)).unwrap_or(aim.sight);
        } else if press.key == Key::Backspace {
            aim.marked.pop();
        } else if press.key == Key::Space && is_salvo(&shown) {
            next.0 = Some(Move::Target(vec![aim.sight]));
        }
    }
}

fn typed_square(typed: &str, position: &Position) -> Option<Square> {
    match position {
        Position::Hunt(_) => hunt::parse_target(typed).ok(),
        _ => parse_squares(typed).ok()?.pop(),
    }
}

fn confirm(
    reach: Reach,
    asked: Res<Asked>,
    shown: Res<Shown>,
    mut aim: ResMut<Aim>,
    mut next: ResMut<NextMove>,
    mut status: ResMut<Status>,
    mut mistyped: MessageWriter<Mistyped>,
) {
    if !reach.is_confirmed(&asked) {
        return;
    }
    match (aim.take_typed(), &shown.0) {
        (None, _) => next.0 = Some(Move::Confirm(aim.sight)),
        (Some(typed), Position::Hunt(_)) => match hunt::parse_target(&typed) {
            Ok(square) => next.0 = Some(Move::Target(vec![square])),
            Err(invalid) => {
                status.refuse(invalid);
                mistyped.write(Mistyped(invalid));
            }
        },
        (Some(typed), _) => match parse_squares(&typed) {
            Ok(squares) => next.0 = Some(Move::Target(squares)),
            Err(unreadable) => status.refuse(unreadable),
        },
    }
}
