//! The next move of a shortest route, found by a job.

use super::CurrentSail;
use crate::window::board::cell::{Board, Hinted};
use crate::window::board::dialogs::TakeHelp;
use crate::window::shell::jobs::{Job, Jobs, finished};
use crate::window::shell::notices::Status;
use crate::window::shell::states::Step;
use bevy::prelude::*;
use dead_reckoning::position::Help;
use dead_reckoning::rules::grid::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(Step::Show));
}

/// It finds the heading and the moves that are left, unless the voyage can no longer be won.
#[derive(Component)]
pub struct Hint(pub Option<Job<Option<(Heading, usize)>>>);

pub fn ask_for_hint(taken: On<TakeHelp>, game: Single<(&CurrentSail, &mut Hint)>, jobs: Res<Jobs>) {
    let (game, mut wanted) = game.into_inner();
    if taken.help == Help::Hint {
        wanted.0 = game.bearing().map(|bearing| jobs.send(bearing));
    }
}

fn show_hint(
    mut commands: Commands,
    game: Single<(&mut CurrentSail, &mut Hint)>,
    board: Single<&Board>,
    mut status: ResMut<Status>,
) {
    let (mut game, mut wanted) = game.into_inner();
    let Some(found) = finished(&mut wanted.0) else { return };
    if found.is_some() {
        game.use_hint();
    }
    let next = found.and_then(|(heading, _)| board.cells.size().step(game.state().sail.ship().square, heading));
    board.set(&mut commands, |square| (Some(square) == next).then_some(Hinted));
    *status = Status::Advice(match found {
        Some((heading, moves)) => say!("sail-hint", heading = heading.name(), moves),
        None => say!("sail-hopeless"),
    });
}
