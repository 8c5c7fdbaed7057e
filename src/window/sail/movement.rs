//! The movement system: an order goes to the rules, which save it, and the boat glides along its passage.

use super::CurrentSail;
use super::hints::SailHintJob;
use super::steering::PointedHeading;
use crate::window::app::launch::Launch;
use crate::window::app::notices::StatusLine;
use crate::window::app::sound::SoundCue;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::{AnimationQueue, AnimationStep, Displayed};
use crate::window::board::cell::{Board, BoardFocus, CellHovered, HintMark};
use crate::window::board::effects;
use crate::window::board::particles::EffectEmitter;
use crate::window::input::InputDevice;
use crate::window::ui::art::{Art, BoardPiece, heading_vector, square_centre};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::rules::sail::{Sail, SailOrder, SailOrderError, SailShip};
use dead_reckoning::state::SailState;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_give_sail_order)
        .add_systems(Update, animate_boat.in_set(FrameSet::UpdateDisplay));
}

const SECONDS_PER_SQUARE: f32 = 0.2;

#[derive(Event)]
pub struct GiveSailOrder(pub SailOrder);

#[derive(Component)]
pub struct Boat;

fn on_give_sail_order(
    order: On<GiveSailOrder>,
    game: Single<(
        &mut CurrentSail,
        &mut AnimationQueue<SailState>,
        &mut SailHintJob,
        &mut PointedHeading,
    )>,
    (board, device): (Single<&Board>, Res<InputDevice>),
    mut status: ResMut<StatusLine>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut hint, mut pointed) = game.into_inner();
    (*status, hint.0) = (StatusLine::Empty, None);
    board.remove_from_cells::<HintMark>(&mut commands);
    // What a first tap showed was from where the ship then lay.
    if *device == InputDevice::Touch {
        pointed.0 = None;
        board.remove_from_cells::<CellHovered>(&mut commands);
    }
    playback.fast_forward();
    match game.apply_order(order.0) {
        Ok(events) => {
            let sail = &game.state().sail;
            // A lost ship sails on a little, over the edge.
            let squares = match order.0 {
                SailOrder::Steer(_) => sail.last_move_path().len() + 2 * usize::from(sail.ship().is_lost()),
                _ => 0,
            };
            let seconds = SECONDS_PER_SQUARE * (squares as f32).powf(0.7).min(8.0);
            playback.push(AnimationStep {
                events,
                state_after: game.state().clone(),
                target_cell: None,
                delay_seconds: 0.0,
                duration_seconds: seconds,
                sound: Some(SoundCue::BoatMove),
            });
        }
        // A win stays on record, so starting over is a new game.
        Err(SailOrderError::AlreadyWon) if order.0 == SailOrder::Restart => {
            commands.trigger(Launch::New(game.play_again()))
        }
        Err(SailOrderError::AlreadyWon) => {}
        Err(reason) => status.show_error(reason),
    }
}

fn animate_boat(
    game: Single<(&Displayed<SailState>, &AnimationQueue<SailState>)>,
    mut boat: Single<&mut BoardPiece, With<Boat>>,
    board: Single<(Entity, &mut BoardFocus)>,
    mut emitter: EffectEmitter,
) {
    let ((shown, playback), (board, mut focus)) = (*game, board.into_inner());
    let moving = playback
        .current_step()
        .filter(|(beat, _)| !beat.state_after.sail.current_moves().is_empty());
    boat.set_if_neq(match moving {
        Some((beat, progress)) => moving_boat_piece(shown.sail.ship(), &beat.state_after.sail, progress),
        None => resting_boat_piece(shown.sail.ship()),
    });
    *focus = BoardFocus {
        highlighted_square: Some(shown.sail.ship().square),
        follow_point: Some(boat.centre),
    };
    if moving.is_some() {
        emitter.emit(board, effects::wake(**boat));
    }
}

/// A sunk ship lies on the shore, and a lost one over the edge.
pub fn resting_boat_piece(ship: SailShip) -> BoardPiece {
    let (art, onward, tint) = match (ship.is_sunk(), ship.is_lost()) {
        (true, _) => (Art::BoatWreck, -0.35, Color32::WHITE),
        (_, true) => (Art::Boat, 0.55, theme::FADED_TINT),
        _ => (Art::Boat, 0.0, Color32::WHITE),
    };
    BoardPiece {
        art,
        centre: square_centre(ship.square) + heading_vector(ship.heading) * onward,
        angle: heading_vector(ship.heading).to_angle(),
        tint,
    }
}

fn moving_boat_piece(from: SailShip, after: &Sail, progress: f32) -> BoardPiece {
    let end = resting_boat_piece(after.ship());
    let passage = after.last_move_path();
    let passed = &passage[..passage.len() - usize::from(!after.ship().is_lost())];
    let places: Vec<Vec2> = [from.square]
        .iter()
        .chain(passed)
        .map(|&square| square_centre(square))
        .chain([end.centre])
        .collect();
    let glided = (1.0 - (1.0 - progress).powf(1.6)) * (places.len() - 1) as f32;
    let stretch = (glided as usize).min(places.len() - 2);
    let along = glided - stretch as f32;
    let course = |stretch: usize| Rot2::radians((places[stretch + 1] - places[stretch]).to_angle());
    let before = if stretch == 0 {
        Rot2::radians(heading_vector(from.heading).to_angle())
    } else {
        course(stretch - 1)
    };
    BoardPiece {
        art: Art::Boat,
        centre: places[stretch].lerp(places[stretch + 1], along),
        angle: before.slerp(course(stretch), (along * 1.8).min(1.0)).as_radians(),
        tint: Color32::WHITE.lerp_to_gamma(end.tint, if stretch + 2 == places.len() { along } else { 0.0 }),
    }
}
