//! Puts the chart on the cells, lays the wake and the course ahead, and answers each move as it ends.

use super::appearance::{terrain_face, trail_pieces};
use super::ending::ParRoute;
use super::movement::resting_boat_piece;
use super::steering::PointedHeading;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimatedState, AnimationQueue, AnimationStepFinished, Displayed};
use crate::window::board::cell::{Board, BoardPieces, Cell, CellHovered, MainBoard};
use crate::window::board::effects;
use crate::window::board::particles::{EffectEmitter, Particle};
use crate::window::ui::art::{Art, BoardPiece, square_centre};
use crate::window::ui::sketch::SquareContent;
use crate::window::ui::theme;
use bevy::prelude::*;
use dead_reckoning::play::sail::SailEvent;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Sail, SailOutcome};
use dead_reckoning::state::SailState;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished).add_systems(
        Update,
        (update_chart_cells, update_trails).in_set(FrameSet::UpdateDisplay),
    );
}

/// The par route lies this far aside from the wake, in squares, so that both show where they agree.
const PAR_ROUTE_OFFSET: f32 = 0.19;

fn update_chart_cells(
    mut commands: Commands,
    shown: Single<&Displayed<SailState>, Changed<Displayed<SailState>>>,
    board: Single<&Board>,
) {
    let sail = &shown.sail;
    board.set_on_cells(&mut commands, |square| {
        match terrain_face(sail.chart().size(), |square| sail.terrain_at(square), square) {
            Some(SquareContent::Harbour) if !sail.has_all_cargo() => Some(SquareContent::ClosedHarbour),
            face => face,
        }
    });
}

/// Where a heading would end, currents and all.
fn course_preview(sail: &Sail, heading: Heading) -> Vec<BoardPiece> {
    let (ship, passage) = sail.ship().move_ship(sail.chart(), heading);
    let mut pieces = trail_pieces(
        [sail.ship().square].into_iter().chain(passage),
        if ship.is_wrecked() { theme::DANGER } else { theme::BRASS },
    );
    pieces.push(match ship.is_wrecked() {
        true => BoardPiece {
            centre: resting_boat_piece(ship).centre,
            ..BoardPiece::at(Art::SunkCross, ship.square)
        },
        false => BoardPiece::at(Art::Crosshair, ship.square).tinted(theme::BRASS),
    });
    pieces
}

fn update_trails(
    game: Single<(&Displayed<SailState>, &AnimationQueue<SailState>, &PointedHeading)>,
    hovered: Option<Single<&Cell, With<CellHovered>>>,
    par_route: Option<Single<&ParRoute>>,
    mut pieces: Single<&mut BoardPieces>,
) {
    let (Displayed(state @ SailState { sail, .. }), playback, pointed) = *game;
    let heading = pointed
        .0
        .or(hovered.and_then(|cell| sail.heading_to(cell.square)))
        .filter(|_| playback.is_idle() && !state.is_over());
    let ahead = heading.map(|heading| course_preview(sail, heading)).unwrap_or_default();
    let par = trail_pieces(
        par_route
            .iter()
            .flat_map(|route| &route.0.value)
            .flat_map(|survey| survey.route()),
        theme::BRASS,
    );
    let par = par
        .into_iter()
        .map(|stretch| BoardPiece {
            centre: stretch.centre + PAR_ROUTE_OFFSET,
            ..stretch
        })
        .collect();
    let wake = trail_pieces(
        sail.visited_squares(),
        if sail.ship().is_safe() {
            theme::FINISHED_TRAIL_TINT
        } else {
            theme::TRAIL_TINT
        },
    );
    pieces.set_if_neq(BoardPieces([wake, par, ahead].concat()));
}

fn on_animation_step_finished(
    landed: On<AnimationStepFinished<SailState>>,
    board: Single<Entity, With<MainBoard>>,
    mut emitter: EffectEmitter,
) {
    let ship = landed.state_after.sail.ship();
    let at = resting_boat_piece(ship).centre;
    let has_opened = landed.state_after.sail.has_all_cargo() && !landed.state_before.sail.has_all_cargo();
    if let Some(harbour) = landed.state_after.sail.chart().harbour().filter(|_| has_opened) {
        emitter.emit(*board, effects::ripple(square_centre(harbour), 2.0));
    }
    for event in &landed.events {
        let (cue, particles) = match event {
            SailEvent::Sailed(..) if ship.cargo_mask == landed.state_before.sail.ship().cargo_mask => continue,
            SailEvent::Sailed(..) => (SoundCue::Cargo, effects::burst(Art::Star, at, theme::BRASS, 0.8)),
            SailEvent::Ended(SailOutcome::Safe) => (SoundCue::Victory, effects::fireworks(at, 1.2)),
            SailEvent::Ended(SailOutcome::Sunk) => {
                (SoundCue::Crash, [effects::splash(at), effects::smoke(at)].concat())
            }
            SailEvent::Ended(SailOutcome::Lost) => (SoundCue::Lost, Vec::new()),
            SailEvent::Undone(_) | SailEvent::Redone(_) | SailEvent::Restarted(_) => (
                SoundCue::Undo,
                vec![Particle::new(Art::Ripple, at, theme::HIGHLIGHT, [0.7, 0.3], 0.3)],
            ),
        };
        emitter.play_sound(cue);
        emitter.emit(*board, particles);
    }
}
