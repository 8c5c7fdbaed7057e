//! Shows the displayed state of a voyage on its board: the terrain, the trails over it, and the effects of each move.

use super::PointedHeading;
use super::answers::ParRoute;
use super::appearance::{square_content, trail_pieces};
use super::boat::resting_boat_piece;
use super::review::OpenSailLesson;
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
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::play::sail::SailEvent;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{MoveResult, Sail, SailOutcome};
use dead_reckoning::state::SailState;
use std::iter;

/// Adds the systems that update the board, and the observer that plays a move's effects.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_animation_step_finished);
    app.add_systems(
        Update,
        (update_chart_cells, update_trails).in_set(FrameSet::UpdateDisplay),
    );
}

/// How far the par route is shifted from the wake, in squares, so that both can be seen where they agree.
const PAR_ROUTE_OFFSET: f32 = 0.19;

/// The size of the effects, in squares.
const HARBOUR_RIPPLE_RADIUS: f32 = 2.0;
const CARGO_BURST_RADIUS: f32 = 0.8;
const FIREWORKS_RADIUS: f32 = 1.2;

/// The size of the ripple for an undo, a redo or a restart as it appears and as it vanishes, and how long it lasts.
const UNDO_RIPPLE_SCALES: [f32; 2] = [0.7, 0.3];
const UNDO_RIPPLE_SECONDS: f32 = 0.3;

/// Puts the terrain on the cells whenever the displayed state changes. The harbour is closed until all cargo is aboard.
fn update_chart_cells(
    mut commands: Commands,
    displayed: Single<&Displayed<SailState>, Changed<Displayed<SailState>>>,
    board: Single<&Board>,
) {
    let sail = &displayed.sail;
    board.set_on_cells(&mut commands, |square| {
        match square_content(sail.chart().size(), |square| sail.terrain_at(square), square) {
            Some(SquareContent::Harbour) if !sail.has_all_cargo() => Some(SquareContent::ClosedHarbour),
            content => content,
        }
    });
}

/// Sets the trails on the board in every frame: the wake, the par route if it was asked for, and a preview of the move
/// that the player is pointing at. A lesson hides the par route, which would give its answer away.
fn update_trails(
    game: Single<(&Displayed<SailState>, &AnimationQueue<SailState>, &PointedHeading)>,
    hovered_cell: Option<Single<&Cell, With<CellHovered>>>,
    par_route: Option<Single<&ParRoute, Without<OpenSailLesson>>>,
    mut board_pieces: Single<&mut BoardPieces>,
) {
    let (Displayed(state), animations, pointed_heading) = *game;
    let sail = &state.sail;

    let mut pieces = wake_pieces(sail);

    if let Some(par_route) = par_route
        && let Some(check) = &par_route.0.value
    {
        pieces.extend(par_route_pieces(check));
    }

    let hovered_heading = hovered_cell.and_then(|cell| sail.heading_to(cell.square));
    let is_waiting_for_order = animations.is_idle() && !state.is_over();
    if is_waiting_for_order && let Some(heading) = pointed_heading.0.or(hovered_heading) {
        pieces.extend(move_preview_pieces(sail, heading));
    }

    board_pieces.set_if_neq(BoardPieces(pieces));
}

/// The wake, which is the trail through every square that the ship has been on.
fn wake_pieces(sail: &Sail) -> Vec<BoardPiece> {
    let tint = if sail.ship().is_safe() {
        theme::FINISHED_TRAIL_TINT
    } else {
        theme::TRAIL_TINT
    };
    trail_pieces(sail.visited_squares(), tint)
}

/// The trail of a shortest route, which runs beside the wake.
fn par_route_pieces(check: &ChartCheck) -> Vec<BoardPiece> {
    let mut pieces = trail_pieces(check.route(), theme::BRASS);
    for piece in &mut pieces {
        piece.centre += PAR_ROUTE_OFFSET;
    }
    pieces
}

/// The path that a move would take, along any currents, with a mark where it would end.
fn move_preview_pieces(sail: &Sail, heading: Heading) -> Vec<BoardPiece> {
    let MoveResult { ship: ship_after, path } = sail.ship().move_ship(sail.chart(), heading);

    let (tint, end_mark) = if ship_after.is_wrecked() {
        let cross = BoardPiece {
            centre: resting_boat_piece(ship_after).centre,
            ..BoardPiece::at(Art::SunkCross, ship_after.square)
        };
        (theme::DANGER, cross)
    } else {
        let crosshair = BoardPiece::at(Art::Crosshair, ship_after.square).tinted(theme::BRASS);
        (theme::BRASS, crosshair)
    };

    let mut pieces = trail_pieces(iter::once(sail.ship().square).chain(path), tint);
    pieces.push(end_mark);
    pieces
}

/// Plays the sounds and particles for what an order brought about, when its animation ends.
fn on_animation_step_finished(
    step: On<AnimationStepFinished<SailState>>,
    board: Single<Entity, With<MainBoard>>,
    mut emitter: EffectEmitter,
) {
    // A step with no events only opens or closes a lesson.
    if step.events.is_empty() {
        return;
    }
    let before = &step.state_before.sail;
    let after = &step.state_after.sail;

    let has_harbour_opened = after.has_all_cargo() && !before.has_all_cargo();
    if has_harbour_opened && let Some(harbour) = after.chart().harbour() {
        emitter.emit(*board, effects::ripple(square_centre(harbour), HARBOUR_RIPPLE_RADIUS));
    }

    let has_taken_cargo = after.ship().cargo_mask != before.ship().cargo_mask;
    let boat_centre = resting_boat_piece(after.ship()).centre;
    for event in &step.events {
        let (sound, particles) = match event {
            SailEvent::Sailed(..) if has_taken_cargo => {
                let stars = effects::burst(Art::Star, boat_centre, theme::BRASS, CARGO_BURST_RADIUS);
                (SoundCue::Cargo, stars)
            }
            SailEvent::Sailed(..) => continue,
            SailEvent::Ended(SailOutcome::Safe) => {
                (SoundCue::Victory, effects::fireworks(boat_centre, FIREWORKS_RADIUS))
            }
            SailEvent::Ended(SailOutcome::Sunk) => {
                let splash_and_smoke = [effects::splash(boat_centre), effects::smoke(boat_centre)].concat();
                (SoundCue::Crash, splash_and_smoke)
            }
            SailEvent::Ended(SailOutcome::Lost) => (SoundCue::Lost, Vec::new()),
            SailEvent::Undone(_) | SailEvent::Redone(_) | SailEvent::Restarted(_) => {
                (SoundCue::Undo, vec![undo_ripple(boat_centre)])
            }
        };
        emitter.play_sound(sound);
        emitter.emit(*board, particles);
    }
}

/// A ring that closes in on the place that the boat has jumped to.
fn undo_ripple(centre: Vec2) -> Particle {
    Particle::new(
        Art::Ripple,
        centre,
        theme::HIGHLIGHT,
        UNDO_RIPPLE_SCALES,
        UNDO_RIPPLE_SECONDS,
    )
}
