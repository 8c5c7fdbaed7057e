//! Puts on the cells what the player may know of a Hunt, and answers each shell as it lands.

use super::aids::Aids;
use super::ending::{Solver, on_show};
use super::panels::LastCall;
use super::{CurrentHunt, looks};
use crate::window::board::cell::{Board, Cell, Hovered, MainBoard, Outline, Pencilled, Pieces, Sight};
use crate::window::board::effects;
use crate::window::board::particles::Emitter;
use crate::window::board::playback::{Landed, Shown};
use crate::window::board::targeting::Targeting;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::centre_of;
use crate::window::ui::sketch::{Face, Shade};
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::hunt::{Call, HuntEvent};
use dead_reckoning::position::Note;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, SIZE, Water};
use dead_reckoning::strategy::sonar::Soundings;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_landing)
        .add_systems(Update, (show_hunt, show_pencil, shade_water).chain().in_set(Step::Show));
}

type Changing = Or<(Changed<Shown<Hunt>>, Changed<Aids>, Changed<Solver>)>;

fn show_hunt(
    mut commands: Commands,
    game: Single<(&Shown<Hunt>, &Aids, Option<&Solver>), Changing>,
    board: Single<(&Board, &mut Pieces, &mut Targeting)>,
) {
    let ((shown, aids, solver), (board, mut pieces, mut targeting)) = (*game, board.into_inner());
    let hunt = on_show(shown, solver);
    let soundings = (aids.rules_out && !hunt.is_game_over()).then(|| Soundings::of(&hunt));
    let is_ruled_out = |square| soundings.as_ref().is_some_and(|soundings| !soundings.allows(square));
    board.set(&mut commands, |square| looks::face(&hunt, square).or(is_ruled_out(square).then_some(Face::Barred)));
    pieces.0 = looks::wrecks(&hunt).collect();
    if aids.shows_ships || shown.is_game_over() {
        pieces.0.extend(hunt.board().find(Water::Ship).map(looks::ship));
    }
    targeting.shows_sight = !shown.is_game_over();
}

type Marking<'a> = (&'a CurrentHunt, &'a Shown<Hunt>, Option<&'a Solver>);

/// Corners mark a pinned buoy, or the solver's latest shot.
fn show_pencil(mut commands: Commands, game: Single<Marking>, board: Single<&Board>) {
    let (game, shown, solver) = *game;
    let note = |square| game.header().pencil.at(Seat::First, square).filter(|_| !shown.is_game_over());
    let latest = solver.and_then(|solver| solver.shots.get(solver.shown?.checked_sub(1)?));
    board.set(&mut commands, |square| note(square).map(Pencilled));
    board.set(&mut commands, |square| {
        (note(square) == Some(Note::Pinned) || Some(&square) == latest).then_some(Outline(theme::GOOD))
    });
}

/// Squares that are ruled out are dark. A buoy that is pinned or pointed at shows its ring.
fn shade_water(
    mut commands: Commands,
    game: Single<(&Shown<Hunt>, Option<&Solver>)>,
    board: Single<&Board>,
    sight: Single<&Cell, With<Sight>>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
    outlined: Query<&Cell, With<Outline>>,
    faces: Query<&Face>,
) {
    let (shown, solver) = *game;
    let pointed_at = hovered.map_or(sight.square, |cell| cell.square);
    let pinned: Vec<Square> = outlined.iter().map(|cell| cell.square).collect();
    let rings = looks::rings(&on_show(shown, solver), &pinned, Some(pointed_at));
    board.set(&mut commands, |square| rings[square].map(|(rings, _)| rings));
    board.set(&mut commands, |square| {
        let is_barred = faces.get(board.cells[square]) == Ok(&Face::Barred);
        rings[square].map(|(_, shade)| shade).or(is_barred.then_some(Shade::Dark))
    });
}

fn answer_landing(
    landed: On<Landed<Hunt>>,
    board: Single<Entity, With<MainBoard>>,
    mut last_call: Single<&mut LastCall>,
    mut emitter: Emitter,
) {
    let is_repeat = landed.after.shots().len() == landed.before.shots().len();
    if is_repeat {
        return;
    }
    for event in &landed.events {
        let (cue, particles) = match *event {
            HuntEvent::Called(call @ Call { square, answer, buoy }) => {
                let changed = landed.after.buoys_changed_since(&landed.before);
                last_call.0 = Some((call, changed.len()));
                emitter.emit(*board, changed.into_iter().flat_map(|buoy| effects::ripple(centre_of(buoy), 1.0)));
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
