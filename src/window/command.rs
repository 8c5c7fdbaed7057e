//! Everything that a button can ask for, and the commands that only change the screen.

use super::{
    setup::{CurrentGame, CurrentPlacing},
    states::{Pause, Screen},
};
use crate::{
    play::Plan,
    rules::{dice::Seed, sail::Order, ship_names::ShipIndex},
};
use bevy::prelude::*;
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().add_systems(PreUpdate, navigate);
}

/// Read in `PreUpdate`, each by the plugin whose concern it is.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Command {
    Go(Screen),
    /// To the game in progress if there is one, or else to the menu.
    Back,
    Pause(Pause),
    Quit,
    Begin(Plan, Option<Seed>),
    Continue(PathBuf),
    Replay(PathBuf),
    Again,
    ReviewThisGame,
    ReviewFile(PathBuf),
    /// What Enter does on a board.
    Confirm,
    Sail(Order),
    Hint,
    /// The odds in Battle, or the shading in Sonar.
    ToggleOdds,
    ToggleShips,
    PickUp(ShipIndex),
    TurnShip,
    PlaceAtRandom,
    ClearShips,
    LiftCurtain,
    Zoom(f32),
}

fn navigate(
    mut commands: MessageReader<Command>,
    mut screen: ResMut<NextState<Screen>>,
    mut pause: ResMut<NextState<Pause>>,
    mut exit: MessageWriter<AppExit>,
    game: Option<Res<CurrentGame>>,
    placing: Option<Res<CurrentPlacing>>,
) {
    for command in commands.read() {
        match *command {
            Command::Go(next) => screen.set(next),
            Command::Back if placing.is_some() => screen.set(Screen::Placing),
            Command::Back if game.is_some() => screen.set(Screen::Playing),
            Command::Back => screen.set(Screen::Menu),
            Command::Pause(next) => pause.set(next),
            Command::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
