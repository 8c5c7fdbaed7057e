//! The next move of a shortest route, found by a job.

use super::CurrentSail;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::cell::{Board, HintMark};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::HelpKind;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(FrameSet::UpdateDisplay));
}

/// It finds the heading and the moves that are left, unless the voyage can no longer be won.
#[derive(Component)]
pub struct SailHintJob(pub Option<Job<Option<(Heading, usize)>>>);

pub fn on_hint_requested(taken: On<UseHelp>, game: Single<(&CurrentSail, &mut SailHintJob)>, jobs: Res<JobRunner>) {
    let (game, mut wanted) = game.into_inner();
    if taken.help == HelpKind::Hint {
        wanted.0 = game.hint_task().map(|bearing| jobs.spawn_worker_task(bearing));
    }
}

fn show_hint(
    mut commands: Commands,
    game: Single<(&mut CurrentSail, &mut SailHintJob)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
) {
    let (mut game, mut wanted) = game.into_inner();
    let Some(found) = take_result(&mut wanted.0) else {
        return;
    };
    if found.is_some() {
        game.record_hint_used();
    }
    let next = found.and_then(|(heading, _)| board.cells.size().step(game.state().sail.ship().square, heading));
    board.set_on_cells(&mut commands, |square| (Some(square) == next).then_some(HintMark));
    *status = StatusLine::Advice(match found {
        Some((heading, moves)) => say!("sail-hint", heading = heading.name(), moves),
        None => say!("sail-hopeless"),
    });
}
