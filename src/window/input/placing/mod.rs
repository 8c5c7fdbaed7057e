//! Placing a fleet: by dragging, by bow and stern, by the sight, or at random.

mod hand;

use super::{Aim, Reach};
use crate::{
    Opening,
    play::{Game, Start},
    rules::{berth::Berth, fleet::PlacingError},
    text::Ships,
    window::{
        audio::Cue,
        command::{Asked, Command},
        gestures::Gesture,
        notices::Status,
        setup::{self, CurrentPlacing},
        states::{Screen, Step},
    },
};
use bevy::{input::keyboard::Key, prelude::*};
pub use hand::Hand;
use hand::Objection;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hand>().add_message::<Cue>();
    let systems = (place_by_buttons, place_by_mouse, place_by_keys, confirm, sound_new_berths).chain();
    app.add_systems(Update, systems.after(super::follow_pointer).in_set(Step::Input).run_if(in_state(Screen::Placing)));
}

impl Status {
    fn report(&mut self, result: Result<(), impl ToString>) {
        *self = result.map_or_else(|reason| Status::Refusal(reason.to_string()), |()| Status::Quiet);
    }
}

fn place_by_buttons(
    asked: Res<Asked>,
    mut placing: ResMut<CurrentPlacing>,
    mut hand: ResMut<Hand>,
    mut status: ResMut<Status>,
) {
    for command in asked.iter() {
        match *command {
            Command::PickUp(ship) => hand.pick_up(&mut placing.dock, ship, None),
            Command::TurnShip => hand.lie = hand.lie.turned(),
            Command::PlaceAtRandom => status.report(hand.scatter(&mut placing)),
            Command::ClearShips => {
                placing.clear();
                (*hand, *status) = default();
            }
            _ => {}
        }
    }
}

fn place_by_mouse(
    reach: Reach,
    mut placing: ResMut<CurrentPlacing>,
    mut hand: ResMut<Hand>,
    mut status: ResMut<Status>,
) {
    let dock = &mut placing.dock;
    for gesture in reach.gestures() {
        let under = reach.pointer().and_then(|at| reach.square_at(at));
        match (gesture, under) {
            (Gesture::Moved(at), _) => {
                let spot = reach.layout.main.and_then(|board| board.spot_near(*at));
                if spot != hand.spot {
                    (hand.spot, *status) = (spot, Status::Quiet);
                }
            }
            (Gesture::Press { button: MouseButton::Left, .. }, Some(square)) => status.report(hand.press(dock, square)),
            (Gesture::Release { button: MouseButton::Left, .. }, _) => {
                hand.release(dock, under).unwrap_or_else(|reason| status.refuse(reason))
            }
            (Gesture::Press { button: MouseButton::Right, .. } | Gesture::Wheel { ctrl: false, .. }, _) => {
                status.report(hand.turn(dock))
            }
            _ => {}
        }
    }
}

fn place_by_keys(
    reach: Reach,
    mut placing: ResMut<CurrentPlacing>,
    mut hand: ResMut<Hand>,
    mut aim: ResMut<Aim>,
    mut status: ResMut<Status>,
) {
    let dock = &mut placing.dock;
    for gesture in reach.gestures() {
        let Gesture::Key(press) = gesture else { continue };
        if aim.edit(press, dock.waters().size) {
            *status = Status::Quiet;
            hand.spot = aim.typed.is_empty().then(|| IVec2::new(aim.sight.col.into(), aim.sight.row.into()));
        } else if press.key == Key::Space {
            status.report(hand.turn(dock));
        } else if press.key == Key::Backspace {
            hand.take_back(dock);
        }
    }
}

fn confirm(
    reach: Reach,
    asked: Res<Asked>,
    mut placing: ResMut<CurrentPlacing>,
    (mut hand, mut aim, mut status): (ResMut<Hand>, ResMut<Aim>, ResMut<Status>),
    mut commands: Commands,
) {
    if !reach.is_confirmed(&asked) {
        return;
    }
    let dock = &mut placing.dock;
    match aim.take_typed() {
        Some(typed) if typed.trim().eq_ignore_ascii_case("random") => status.report(hand.scatter(&mut placing)),
        Some(typed) => {
            let placement = typed.parse().map_err(|error| Objection::Placing(PlacingError::Berth(error)));
            let result = placement.and_then(|placement| hand.give(dock, placement));
            status.report(result.map_err(|objection| match hand.ship(&placing.dock) {
                Some(ship) => placing.with_advice(ship, objection),
                None => objection.to_string(),
            }));
        }
        None if dock.launch().is_none() => status.report(hand.set_down(dock, aim.sight)),
        None => match placing.confirm() {
            // The table changes only between frames, so that no system finds it half laid.
            Some(game) => commands.insert_resource(setup::Launch::ready(Opening::Game(
                Start::Playing(Game::Battle(game.into())),
                Ships::Hidden,
            ))),
            None => (*hand, *aim, *status) = default(),
        },
    }
}

fn sound_new_berths(placing: Res<CurrentPlacing>, mut before: Local<Vec<Berth>>, mut cues: MessageWriter<Cue>) {
    let now: Vec<_> = placing.dock.placed().map(|(_, berth)| berth).collect();
    if now.iter().any(|berth| !before.contains(berth)) {
        cues.write(Cue::Place);
    }
    *before = now;
}
