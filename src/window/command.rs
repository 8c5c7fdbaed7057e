//! Everything that a button can ask for, and the commands that only change the screen.

use super::{
    setup::{CurrentGame, CurrentPlacing},
    states::{Pause, Screen},
};
use crate::{
    play::Plan,
    rules::{dice::Seed, sail::Order, ship_names::ShipIndex},
    store::position::Help,
};
use bevy::prelude::*;
use std::path::PathBuf;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().init_resource::<Asked>();
    app.add_systems(First, take_commands).add_systems(PreUpdate, navigate);
}

/// The commands of the last frame, each for the plugin whose concern it is.
///
/// Bevy keeps a message until its next fixed tick, which on a fast display is several frames away. A system that
/// starts to run in that time would obey a command that was meant for the screen before.
#[derive(Resource, Default, Deref)]
pub struct Asked(Vec<Command>);

fn take_commands(mut sent: ResMut<Messages<Command>>, mut asked: ResMut<Asked>) {
    asked.0 = sent.drain().collect();
}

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
    /// Gives a hint, or turns the odds or the ships on or off. It asks first if a record is at stake.
    AskHelp(Help),
    TakeHelp(Help),
    PickUp(ShipIndex),
    TurnShip,
    PlaceAtRandom,
    ClearShips,
    LiftCurtain,
    Zoom(f32),
}

fn navigate(
    asked: Res<Asked>,
    mut screen: ResMut<NextState<Screen>>,
    mut pause: ResMut<NextState<Pause>>,
    mut exit: MessageWriter<AppExit>,
    game: Option<Res<CurrentGame>>,
    placing: Option<Res<CurrentPlacing>>,
) {
    for command in asked.iter() {
        match *command {
            Command::Go(next) => screen.set(next),
            Command::Back if placing.is_some() => screen.set(Screen::Placing),
            Command::Back if game.is_some() => screen.set(Screen::Playing),
            Command::Back => screen.set(Screen::Menu),
            Command::Pause(next) => pause.set(next),
            Command::Sail(Order::Restart) => pause.set(Pause::Off),
            Command::Quit => _ = exit.write(AppExit::Success),
            _ => {}
        }
    }
}
