//! The boat on the board: where it lies between moves, and how it glides along the path of a move.

use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimationQueue, Displayed, RunningStep};
use crate::window::board::cell::BoardFocus;
use crate::window::board::effects;
use crate::window::board::particles::EffectEmitter;
use crate::window::ui::art::{Art, BoardPiece, heading_vector, square_centre};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::sail::{Sail, SailOutcome, SailShip};
use dead_reckoning::state::SailState;

/// Adds the system that animates the boat.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, animate_boat.in_set(FrameSet::UpdateDisplay));
}

/// How far ahead of the centre of its square a sunk ship lies, in squares.
/// It is negative, to put the ship on the shore.
const SUNK_OFFSET: f32 = -0.35;
/// How far ahead of the centre of its last square a lost ship lies, in squares. That is just over the chart's edge.
const LOST_OFFSET: f32 = 0.55;
/// How strongly the boat slows towards the end of a move. At 1 its speed would be constant.
const EASE_OUT_EXPONENT: f32 = 1.6;
/// How much faster the boat turns than it sails a segment of its path. At 1 a turn would take the whole segment.
const TURN_RATE: f32 = 1.8;

/// Marks the entity that draws the player's ship. It is a child of the board, and has a [`BoardPiece`].
#[derive(Component)]
pub struct Boat;

/// Places the boat in every frame, and makes a zoomed view follow it. A moving boat leaves foam behind it.
fn animate_boat(
    game: Single<(&Displayed<SailState>, &AnimationQueue<SailState>)>,
    mut boat: Single<&mut BoardPiece, With<Boat>>,
    board: Single<(Entity, &mut BoardFocus)>,
    mut emitter: EffectEmitter,
) {
    let (displayed, animations) = *game;
    let (board, mut focus) = board.into_inner();
    let ship = displayed.sail.ship();

    // A step that leaves the ship with no moves, as a restart does, has no path to follow.
    if let Some(RunningStep { step, progress }) = animations.current_step()
        && !step.state_after.sail.current_moves().is_empty()
    {
        boat.set_if_neq(moving_boat_piece(ship, &step.state_after.sail, progress));
        emitter.emit(board, effects::wake(**boat));
    } else {
        boat.set_if_neq(resting_boat_piece(ship));
    }

    *focus = BoardFocus {
        highlighted_square: Some(ship.square),
        follow_point: Some(boat.centre),
    };
}

/// The boat between moves. A sunk ship lies on the shore, and a lost one is faded and over the chart's edge.
pub fn resting_boat_piece(ship: SailShip) -> BoardPiece {
    let (art, offset, tint) = match ship.outcome {
        Some(SailOutcome::Sunk) => (Art::BoatWreck, SUNK_OFFSET, Color32::WHITE),
        Some(SailOutcome::Lost) => (Art::Boat, LOST_OFFSET, theme::FADED_TINT),
        Some(SailOutcome::Safe) | None => (Art::Boat, 0.0, Color32::WHITE),
    };
    let direction = heading_vector(ship.heading);
    BoardPiece {
        art,
        centre: square_centre(ship.square) + direction * offset,
        angle: direction.to_angle(),
        tint,
    }
}

/// The boat part of the way through the last move of `sail_after`. `progress` runs from 0 to 1.
fn moving_boat_piece(ship_before: SailShip, sail_after: &Sail, progress: f32) -> BoardPiece {
    let waypoints = last_move_waypoints(ship_before, sail_after);
    let segment_count = waypoints.len() - 1;
    let last_segment = segment_count - 1;

    // Segment `n` runs from waypoint `n` to the next.
    let eased_progress = 1.0 - (1.0 - progress).powf(EASE_OUT_EXPONENT);
    let segments_sailed = eased_progress * segment_count as f32;
    let segment = (segments_sailed as usize).min(last_segment);
    let segment_progress = segments_sailed - segment as f32;

    // Early in each segment, the boat turns from its previous direction.
    let rotation_along = |segment: usize| Rot2::radians((waypoints[segment + 1] - waypoints[segment]).to_angle());
    let previous_rotation = if segment == 0 {
        Rot2::radians(heading_vector(ship_before.heading).to_angle())
    } else {
        rotation_along(segment - 1)
    };
    let turn_progress = (segment_progress * TURN_RATE).min(1.0);
    let rotation = previous_rotation.slerp(rotation_along(segment), turn_progress);

    // A ship that is being lost fades over the last segment.
    let final_tint = resting_boat_piece(sail_after.ship()).tint;
    let fade_progress = if segment == last_segment { segment_progress } else { 0.0 };

    BoardPiece {
        art: Art::Boat,
        centre: waypoints[segment].lerp(waypoints[segment + 1], segment_progress),
        angle: rotation.as_radians(),
        tint: Color32::WHITE.lerp_to_gamma(final_tint, fade_progress),
    }
}

/// The points that the last move passes, in squares, from where the boat was to where it comes to rest. There are at
/// least two.
fn last_move_waypoints(ship_before: SailShip, sail_after: &Sail) -> Vec<Vec2> {
    let ship_after = sail_after.ship();
    let mut passed_squares = sail_after.last_move_path();
    // The resting place stands for the last square, except that a lost ship passes that square and rests beyond it.
    if !ship_after.is_lost() {
        passed_squares.pop();
    }

    let mut waypoints = Vec::with_capacity(passed_squares.len() + 2);
    waypoints.push(square_centre(ship_before.square));
    waypoints.extend(passed_squares.into_iter().map(square_centre));
    waypoints.push(resting_boat_piece(ship_after).centre);
    waypoints
}
