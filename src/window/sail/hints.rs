//! The next move of a shortest route, found by a job.

use super::CurrentSail;
use crate::window::board::prelude::*;
use dead_reckoning::rules::grid::Heading;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(Step::Show));
}

/// It finds the heading and the moves that are left, unless the voyage can no longer be won.
#[derive(Component)]
pub struct Hint(pub Option<Job<Option<(Heading, usize)>>>);

pub fn ask_for_hint(_: On<TakeHelp>, game: Single<(&mut CurrentSail, &mut Hint)>, jobs: Res<Jobs>) {
    let (mut game, mut wanted) = game.into_inner();
    wanted.0 = game.use_hint().map(|bearing| jobs.send(bearing));
}

fn show_hint(
    mut commands: Commands,
    game: Single<(&CurrentSail, &mut Hint)>,
    board: Single<&Board>,
    mut status: ResMut<Status>,
) {
    let (game, mut wanted) = game.into_inner();
    let Some(found) = finished(&mut wanted.0) else { return };
    let next = found.and_then(|(heading, _)| board.cells.size().step(game.state().sail.ship().square, heading));
    board.set(&mut commands, |square| (Some(square) == next).then_some(Hinted));
    *status = Status::Advice(match found {
        Some((heading, moves)) => say!("sail-hint", heading = heading.name(), moves),
        None => say!("sail-hopeless"),
    });
}
