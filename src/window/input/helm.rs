//! Steering in Sail: keys, the compass, or a click on a neighbouring square.

use super::{Reach, arrow};
use crate::{
    play::Game,
    rules::{grid::Heading, sail::Order},
    window::{
        command::Command,
        gestures::{Gesture, KeyPress},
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

/// WASD goes by position, and comes first: on a French keyboard the key that says Z is north.
fn order_for(press: &KeyPress) -> Option<Order> {
    let says = |letter| press.text().is_some_and(|text| text.eq_ignore_ascii_case(letter));
    match press.code {
        KeyCode::KeyW => Some(Order::Steer(Heading::North)),
        KeyCode::KeyA => Some(Order::Steer(Heading::West)),
        KeyCode::KeyS => Some(Order::Steer(Heading::South)),
        KeyCode::KeyD => Some(Order::Steer(Heading::East)),
        code if says("z") || code == KeyCode::KeyZ => Some(Order::Undo),
        code if says("r") || code == KeyCode::KeyR && !press.text().is_some_and(str::is_ascii) => Some(Order::Restart),
        _ => arrow(press).map(Order::Steer),
    }
}

fn steer_by_buttons(mut commands: MessageReader<Command>, mut next: ResMut<NextMove>) {
    for command in commands.read() {
        if let Command::Sail(order) = command {
            next.0 = Some(Move::Sail(*order));
        }
    }
}

fn steer(
    reach: Reach,
    screen: Res<State<Screen>>,
    game: Res<CurrentGame>,
    mut next: ResMut<NextMove>,
    mut status: ResMut<Status>,
) {
    let Game::Sail(game) = &game.0 else { return };
    let sail = &game.state().sail;
    for gesture in reach.gestures() {
        let order = match gesture {
            Gesture::Key(press) => order_for(press),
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
