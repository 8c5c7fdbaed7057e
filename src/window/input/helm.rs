//! Steering in Sail: keys, the compass, or a click on a neighbouring square.

use super::{Reach, arrow};
use crate::{
    play::Game,
    rules::{
        grid::Heading,
        sail::{Order, Sail},
    },
    window::{
        command::{Asked, Command},
        gestures::{Gesture, KeyPress},
        keyboard::Keyboard,
        notices::Status,
        setup::CurrentGame,
        states::{Screen, Step, in_game},
        turns::{Move, NextMove},
    },
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, steer_by_buttons);
    app.add_systems(Update, steer.in_set(Step::Input).run_if(in_game));
}

const STEERING: [(KeyCode, Heading); 4] = [
    (KeyCode::KeyW, Heading::North),
    (KeyCode::KeyA, Heading::West),
    (KeyCode::KeyS, Heading::South),
    (KeyCode::KeyD, Heading::East),
];

/// Steering goes by position. Undo and restart go by their letters, unless the layout has put those among the steering
/// keys: on a French keyboard Z is north, so undo is the key where an American one has its Z.
pub fn key_for(order: Order, keyboard: &Keyboard) -> KeyCode {
    let is_free = |code: &KeyCode| STEERING.iter().all(|(steering, _)| steering != code);
    match order {
        Order::Steer(heading) => STEERING.iter().find(|key| key.1 == heading).map_or(KeyCode::KeyW, |key| key.0),
        Order::Undo => keyboard.key_marked('z').filter(is_free).unwrap_or(KeyCode::KeyZ),
        Order::Restart => keyboard.key_marked('r').filter(is_free).unwrap_or(KeyCode::KeyR),
    }
}

fn order_for(press: &KeyPress, keyboard: &Keyboard) -> Option<Order> {
    let mut orders = Heading::ALL.map(Order::Steer).into_iter().chain([Order::Undo, Order::Restart]);
    orders.find(|&order| key_for(order, keyboard) == press.code).or(arrow(press).map(Order::Steer))
}

/// A held key sails on, or takes move after move back, but it wrecks no ship and restarts only once.
fn may_repeat(order: Order, sail: &Sail) -> bool {
    match order {
        Order::Steer(heading) => {
            sail.ship().ending.is_none() && !sail.ship().move_ship(sail.chart(), heading).0.is_wrecked()
        }
        Order::Undo => !sail.course().is_empty(),
        Order::Restart => false,
    }
}

fn steer_by_buttons(asked: Res<Asked>, mut next: ResMut<NextMove>) {
    for command in asked.iter() {
        if let Command::Sail(order) = command {
            next.0 = Some(Move::Sail(*order));
        }
    }
}

fn steer(
    reach: Reach,
    screen: Res<State<Screen>>,
    game: Res<CurrentGame>,
    keyboard: Res<Keyboard>,
    mut next: ResMut<NextMove>,
    mut status: ResMut<Status>,
) {
    let Game::Sail(game) = &game.0 else { return };
    let sail = &game.state().sail;
    for gesture in reach.gestures() {
        let order = match gesture {
            Gesture::Key(press) => {
                order_for(press, &keyboard).filter(|&order| !press.repeat || may_repeat(order, sail))
            }
            Gesture::Press { button: MouseButton::Left, at, .. } if let Some(square) = reach.square_at(*at) => {
                let heading = sail.heading_to(square);
                if heading.is_none() && square != sail.ship().square {
                    status.refuse("The ship sails one square at a time: click a square next to it");
                }
                heading.map(Order::Steer)
            }
            _ => None,
        };
        // At game over the arrows belong to the buttons.
        if let Some(order) = order.filter(|order| **screen == Screen::Playing || !matches!(order, Order::Steer(_))) {
            next.0 = Some(Move::Sail(order));
        }
    }
}
