//! Sail's hint, which is the next move of a shortest route. A background job finds it.

use super::CurrentSail;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::notices::StatusLine;
use crate::window::app::states::FrameSet;
use crate::window::board::cell::{Board, HintMark};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::state::HelpKind;

/// Adds the system that shows a hint.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(FrameSet::UpdateDisplay));
}

/// The heading to steer, and the number of moves from here to the harbour.
/// `None` if the voyage cannot be won from here.
type HintOutput = Option<(Heading, usize)>;

/// The job that is finding a hint, or `None` if none is running. It is on the entity of [`CurrentSail`].
#[derive(Component)]
pub struct SailHintJob(pub Option<Job<HintOutput>>);

/// Starts the job when the player asks for a hint.
pub fn on_hint_requested(request: On<UseHelp>, game: Single<(&CurrentSail, &mut SailHintJob)>, jobs: Res<JobRunner>) {
    let (game, mut hint_job) = game.into_inner();
    if request.help == HelpKind::Hint {
        hint_job.0 = game.hint_task().map(|task| jobs.spawn_worker_task(task));
    }
}

/// Marks the square to steer to and gives the hint in the status line, in the frame when the job finishes.
fn show_hint(
    mut commands: Commands,
    game: Single<(&mut CurrentSail, &mut SailHintJob)>,
    board: Single<&Board>,
    mut status: ResMut<StatusLine>,
) {
    let (mut game, mut hint_job) = game.into_inner();
    let Some(hint) = take_result(&mut hint_job.0) else {
        return;
    };
    let Some((heading, moves)) = hint else {
        board.remove_from_cells::<HintMark>(&mut commands);
        *status = StatusLine::Advice(say!("sail-hopeless"));
        return;
    };

    game.record_hint_used();
    let next_square = board.cells.size().step(game.state().sail.ship().square, heading);
    board.set_on_cells(&mut commands, |square| {
        (Some(square) == next_square).then_some(HintMark)
    });
    *status = StatusLine::Advice(say!("sail-hint", heading = heading.name(), moves));
}
