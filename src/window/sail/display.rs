//! Puts the chart on the cells, lays the wake and the course ahead, and answers each move as it ends.

use super::charting::{face, trail};
use super::ending::ParRoute;
use super::helm::PointedHeading;
use super::movement::boat_at_rest;
use crate::window::board::cell::{Board, Cell, Hovered, MainBoard, Pieces};
use crate::window::board::effects;
use crate::window::board::particles::{Emitter, Particle};
use crate::window::board::playback::{Landed, Playback, Shown, Story};
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece, centre_of};
use crate::window::ui::sketch::Face;
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::sail::SailEvent;
use dead_reckoning::position::SailState;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Ending, Sail};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(answer_move).add_systems(Update, (show_chart, lay_trails).in_set(Step::Show));
}

/// The par route lies this far aside from the wake, in squares, so that both show where they agree.
const ASIDE: f32 = 0.19;

fn show_chart(
    mut commands: Commands,
    shown: Single<&Shown<SailState>, Changed<Shown<SailState>>>,
    board: Single<&Board>,
) {
    let sail = &shown.sail;
    board.set(&mut commands, |square| match face(sail.chart().size(), |square| sail.terrain(square), square) {
        Some(Face::Harbour) if !sail.is_harbour_open() => Some(Face::ClosedHarbour),
        face => face,
    });
}

/// Where a heading would end, currents and all.
fn course_ahead(sail: &Sail, heading: Heading) -> Vec<Piece> {
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    let mut pieces = trail(
        [sail.ship().square].into_iter().chain(passage),
        if ship.is_wrecked() { theme::FIRE } else { theme::BRASS },
    );
    pieces.push(match ship.is_wrecked() {
        true => Piece { centre: boat_at_rest(ship).centre, ..Piece::at(Art::Cross, ship.square) },
        false => Piece::at(Art::Sight, ship.square).tinted(theme::BRASS),
    });
    pieces
}

fn lay_trails(
    game: Single<(&Shown<SailState>, &Playback<SailState>, &PointedHeading)>,
    hovered: Option<Single<&Cell, With<Hovered>>>,
    par_route: Option<Single<&ParRoute>>,
    mut pieces: Single<&mut Pieces>,
) {
    let (Shown(state @ SailState { sail, .. }), playback, pointed) = *game;
    let heading = pointed
        .0
        .or(hovered.and_then(|cell| sail.heading_to(cell.square)))
        .filter(|_| playback.is_idle() && !state.is_over());
    let ahead = heading.map(|heading| course_ahead(sail, heading)).unwrap_or_default();
    let par = trail(par_route.iter().flat_map(|route| &route.0.value).flat_map(|survey| survey.route()), theme::BRASS);
    let par = par.into_iter().map(|stretch| Piece { centre: stretch.centre + ASIDE, ..stretch }).collect();
    let wake = trail(sail.wake(), if sail.ship().is_safe() { theme::FINISHED_TRAIL } else { theme::TRAIL });
    pieces.set_if_neq(Pieces([wake, par, ahead].concat()));
}

fn answer_move(landed: On<Landed<SailState>>, board: Single<Entity, With<MainBoard>>, mut emitter: Emitter) {
    let ship = landed.after.sail.ship();
    let at = boat_at_rest(ship).centre;
    let has_opened = landed.after.sail.is_harbour_open() && !landed.before.sail.is_harbour_open();
    if let Some(harbour) = landed.after.sail.chart().harbour().filter(|_| has_opened) {
        emitter.emit(*board, effects::ripple(centre_of(harbour), 2.0));
    }
    for event in &landed.events {
        let (cue, particles) = match event {
            SailEvent::Sailed(..) if ship.aboard == landed.before.sail.ship().aboard => continue,
            SailEvent::Sailed(..) => (Cue::Cargo, effects::burst(Art::Star, at, theme::BRASS, 0.8)),
            SailEvent::Ended(Ending::Safe) => (Cue::Victory, effects::fireworks(at, 1.2)),
            SailEvent::Ended(Ending::Sunk) => (Cue::Crash, [effects::splash(at), effects::smoke(at)].concat()),
            SailEvent::Ended(Ending::Lost) => (Cue::Lost, Vec::new()),
            SailEvent::Undone(_) | SailEvent::Redone(_) | SailEvent::Restarted(_) => {
                (Cue::Undo, vec![Particle::new(Art::Ring, at, theme::FOAM, [0.7, 0.3], 0.3)])
            }
        };
        emitter.sound(cue);
        emitter.emit(*board, particles);
    }
}
