//! Whose turn it is: the move that waits for its turn, and the curtain between two players.

use super::{
    command::{Asked, Command},
    input::Aim,
    notices::Status,
    playback::{Playback, Shown},
    setup::CurrentPlacing,
    states::Step,
};
use crate::{
    rules::{battle::Seat, grid::Square, sail::Order},
    store::position::{Opponent, Position},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NextMove>().init_resource::<AtScreen>().init_resource::<Curtain>();
    app.add_systems(PreUpdate, lift_curtain);
    app.add_systems(Update, draw_curtain.after(Step::Playback).before(Step::Compose));
}

#[derive(Clone, Debug, PartialEq)]
pub enum Move {
    /// Squares clicked or typed.
    Target(Vec<Square>),
    /// Enter with nothing typed, and where the sight was.
    Confirm(Square),
    Sail(Order),
}

/// While a move waits here, later input waits behind it and animations finish at once.
#[derive(Resource, Default, Deref, DerefMut)]
pub struct NextMove(pub Option<Move>);

/// Which of two players has said that they are the one looking.
#[derive(Resource, Default)]
pub struct AtScreen(pub Option<Seat>);

/// The player being waited for. It is worked out afresh before each scene, so it cannot come down a frame late.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Curtain(Option<Seat>);

pub fn curtain_is_up(curtain: Res<Curtain>) -> bool {
    curtain.is_none()
}

fn draw_curtain(
    mut curtain: ResMut<Curtain>,
    mut at_screen: ResMut<AtScreen>,
    placing: Option<Res<CurrentPlacing>>,
    shown: Option<Res<Shown>>,
    playback: Res<Playback>,
) {
    let to_play = match (placing, shown.as_deref()) {
        (Some(placing), _) => Some(placing.seat()),
        (_, Some(Shown(position @ Position::Battle(state))))
            if state.opponent == Opponent::Human && playback.is_idle() =>
        {
            if position.is_over() {
                at_screen.0 = Some(state.battle.turn());
            }
            Some(state.battle.turn())
        }
        _ => None,
    };
    curtain.set_if_neq(Curtain(to_play.filter(|&seat| at_screen.0 != Some(seat))));
}

fn lift_curtain(
    asked: Res<Asked>,
    curtain: Res<Curtain>,
    mut at_screen: ResMut<AtScreen>,
    mut aim: ResMut<Aim>,
    mut status: ResMut<Status>,
) {
    if asked.contains(&Command::LiftCurtain) && curtain.is_some() {
        (at_screen.0, *aim, *status) = (curtain.0, default(), default());
    }
}
