//! Puts on the cells what the player may know of a Hunt, and answers each shell as it lands.

use super::{aids::Aids, panels::LastCall};
use crate::{
    play::hunt::{Call, HuntEvent},
    rules::hunt::{Hunt, SIZE, Water},
    strategy::sonar::Soundings,
    window::board::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_landing).add_systems(Update, (show_hunt, shade_water).chain().in_set(Step::Show));
}

fn show_hunt(
    mut commands: Commands,
    game: Single<(Ref<Shown<Hunt>>, Ref<Aids>)>,
    board: Single<(&Board, &mut Pieces, &mut Targeting)>,
) {
    let ((hunt, aids), (board, mut pieces, mut targeting)) = (game.into_inner(), board.into_inner());
    if !hunt.is_changed() && !aids.is_changed() {
        return;
    }
    let soundings = (aids.rules_out && !hunt.is_game_over()).then(|| Soundings::of(&hunt));
    board.set(&mut commands, |square| match hunt.board()[square] {
        Water::Miss => Some(hunt.buoy(square).map_or(Face::Miss, Face::Buoy)),
        Water::Hit => Some(Face::Sunk),
        Water::Empty | Water::Ship => {
            soundings.as_ref().filter(|soundings| !soundings.allows(square)).map(|_| Face::Barred)
        }
    });
    let ship = |square| Piece::at(Art::ship(&[1], 0), square);
    let afloat = hunt.board().find(Water::Ship).filter(|_| aids.shows_ships).map(ship);
    pieces.0 = hunt.board().find(Water::Hit).map(|square| ship(square).tinted(theme::WRECK)).chain(afloat).collect();
    targeting.shows_sight = !hunt.is_game_over();
}

/// Squares that are ruled out are dark, and the buoy that is pointed at shows its ring.
fn shade_water(
    mut commands: Commands,
    hunt: Single<&Shown<Hunt>>,
    board: Single<&Board>,
    faces: Query<&Face>,
    sight: Single<&Cell, With<Sight>>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
) {
    let pointed_at = hovered.map_or(sight.square, |cell| cell.square);
    let reading = hunt.buoy(pointed_at);
    board.set(&mut commands, |square| match faces.get(board.cells[square]) {
        _ if reading == Some(square.distance(pointed_at)) => Some(Shade::Ring),
        Ok(Face::Barred) => Some(Shade::Dark),
        _ => None,
    });
}

fn answer_landing(
    landed: On<Landed<Hunt>>,
    board: Single<Entity, With<MainBoard>>,
    mut last_call: Single<&mut LastCall>,
    mut emitter: Emitter,
) {
    for event in &landed.events {
        let (cue, particles) = match *event {
            HuntEvent::Called(call @ Call { square, answer, buoy }) => {
                last_call.0 = Some(call);
                let at = centre_of(square);
                match buoy {
                    Some(reading) => (Cue::Ping, [effects::splash(at), effects::ping(at, reading)].concat()),
                    None if answer.is_hit() => (Cue::Blast, effects::blast(at)),
                    None => (Cue::Splash, effects::splash(at)),
                }
            }
            HuntEvent::Over => {
                (Cue::Victory, effects::fireworks(centre_of(SIZE.last()) / 2.0, f32::from(SIZE.cols) / 3.0))
            }
        };
        emitter.sound(cue);
        emitter.emit(*board, particles);
    }
}
