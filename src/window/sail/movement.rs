//! The movement system: an order goes to the rules, which save it, and the boat glides along its passage.

use super::CurrentSail;
use super::helm::PointedHeading;
use super::hints::Hint;
use crate::window::board::cell::{Board, Focus, Hinted, Hovered};
use crate::window::board::effects;
use crate::window::board::particles::Emitter;
use crate::window::board::playback::{Beat, Playback, Shown};
use crate::window::input::Device;
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::Status;
use crate::window::shell::sound::Cue;
use crate::window::shell::states::Step;
use crate::window::ui::art::{Art, Piece, centre_of, way_of};
use crate::window::ui::theme;
use bevy::prelude::*;
use bevy_egui::egui::Color32;
use dead_reckoning::position::SailState;
use dead_reckoning::rules::sail::{Order, OrderError, Sail, Ship};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(sail_ship).add_systems(Update, move_boat.in_set(Step::Show));
}

const SQUARE_SAILED_SECONDS: f32 = 0.2;

#[derive(Event)]
pub struct GiveOrder(pub Order);

#[derive(Component)]
pub struct Boat;

fn sail_ship(
    order: On<GiveOrder>,
    game: Single<(&mut CurrentSail, &mut Playback<SailState>, &mut Hint, &mut PointedHeading)>,
    (board, device): (Single<&Board>, Res<Device>),
    mut status: ResMut<Status>,
    mut commands: Commands,
) {
    let (mut game, mut playback, mut hint, mut pointed) = game.into_inner();
    (*status, hint.0) = (Status::Quiet, None);
    board.clear::<Hinted>(&mut commands);
    // What a first tap showed was from where the ship then lay.
    if *device == Device::Touch {
        pointed.0 = None;
        board.clear::<Hovered>(&mut commands);
    }
    playback.hurry();
    match game.obey(order.0) {
        Ok(events) => {
            let sail = &game.state().sail;
            // A lost ship sails on a little, over the edge.
            let squares = match order.0 {
                Order::Steer(_) => sail.last_passage().len() + 2 * usize::from(sail.ship().is_lost()),
                _ => 0,
            };
            let seconds = SQUARE_SAILED_SECONDS * (squares as f32).powf(0.7).min(8.0);
            playback.push(Beat {
                events,
                after: game.state().clone(),
                target: None,
                pause: 0.0,
                seconds,
                cue: Some(Cue::Wake),
            });
        }
        // A win stays on record, so starting over is a new game.
        Err(OrderError::Won) if order.0 == Order::Restart => commands.trigger(Launch::New(game.again())),
        Err(OrderError::Won) => {}
        Err(reason) => status.refuse(reason),
    }
}

fn move_boat(
    game: Single<(&Shown<SailState>, &Playback<SailState>)>,
    mut boat: Single<&mut Piece, With<Boat>>,
    board: Single<(Entity, &mut Focus)>,
    mut emitter: Emitter,
) {
    let ((shown, playback), (board, mut focus)) = (*game, board.into_inner());
    let moving = playback.under_way().filter(|(beat, _)| !beat.after.sail.course().is_empty());
    boat.set_if_neq(match moving {
        Some((beat, progress)) => boat_under_way(shown.sail.ship(), &beat.after.sail, progress),
        None => boat_at_rest(shown.sail.ship()),
    });
    *focus = Focus { lit: Some(shown.sail.ship().square), followed: Some(boat.centre) };
    if moving.is_some() {
        emitter.emit(board, effects::wake(**boat));
    }
}

/// A sunk ship lies on the shore, and a lost one over the edge.
pub fn boat_at_rest(ship: Ship) -> Piece {
    let (art, onward, tint) = match (ship.is_sunk(), ship.is_lost()) {
        (true, _) => (Art::BoatWreck, -0.35, Color32::WHITE),
        (_, true) => (Art::Boat, 0.55, theme::FADED),
        _ => (Art::Boat, 0.0, Color32::WHITE),
    };
    Piece {
        art,
        centre: centre_of(ship.square) + way_of(ship.heading) * onward,
        angle: way_of(ship.heading).to_angle(),
        tint,
    }
}

fn boat_under_way(from: Ship, after: &Sail, progress: f32) -> Piece {
    let end = boat_at_rest(after.ship());
    let passage = after.last_passage();
    let passed = &passage[..passage.len() - usize::from(!after.ship().is_lost())];
    let places: Vec<Vec2> =
        [from.square].iter().chain(passed).map(|&square| centre_of(square)).chain([end.centre]).collect();
    let glided = (1.0 - (1.0 - progress).powf(1.6)) * (places.len() - 1) as f32;
    let stretch = (glided as usize).min(places.len() - 2);
    let along = glided - stretch as f32;
    let course = |stretch: usize| Rot2::radians((places[stretch + 1] - places[stretch]).to_angle());
    let before = if stretch == 0 { Rot2::radians(way_of(from.heading).to_angle()) } else { course(stretch - 1) };
    Piece {
        art: Art::Boat,
        centre: places[stretch].lerp(places[stretch + 1], along),
        angle: before.slerp(course(stretch), (along * 1.8).min(1.0)).as_radians(),
        tint: Color32::WHITE.lerp_to_gamma(end.tint, if stretch + 2 == places.len() { along } else { 0.0 }),
    }
}
