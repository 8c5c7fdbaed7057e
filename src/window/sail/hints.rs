//! Sail's hint, which leads in three steps to the next move of a shortest route. A background job works it out.

use super::CurrentSail;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::UseHelp;
use crate::window::board::stepped_hint::{HintStepContent, SteppedHint};
use crate::window::i18n::sail_paragraph;
use bevy::prelude::*;
use dead_reckoning::state::HelpKind;
use dead_reckoning::teaching::sail::SailHint;

/// Adds the system that shows a hint.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(FrameSet::UpdateDisplay));
}

/// The job that is finding a hint, or `None` if none is running. It is on the entity of [`CurrentSail`].
#[derive(Component)]
pub struct SailHintJob(pub Option<Job<Option<SailHint>>>);

/// Starts the job when the player asks for a hint.
pub fn on_hint_requested(request: On<UseHelp>, game: Single<(&CurrentSail, &mut SailHintJob)>, jobs: Res<JobRunner>) {
    let (game, mut hint_job) = game.into_inner();
    if request.help == HelpKind::Hint {
        hint_job.0 = game.hint_task().map(|task| jobs.spawn_worker_task(task));
    }
}

/// Puts the hint on the board, at its first step, in the frame when the job finishes.
fn show_hint(
    mut commands: Commands,
    game: Single<(&mut CurrentSail, &mut SailHintJob)>,
    board: Single<Entity, With<MainBoard>>,
) {
    let (mut game, mut hint_job) = game.into_inner();
    let Some(hint) = take_result(&mut hint_job.0).flatten() else {
        return;
    };

    let mut stepped_hint = SteppedHint::new(hint.idea(), |step| HintStepContent {
        text: sail_paragraph(&hint.sentences(step)),
        diagram: hint.diagram(step),
    });
    // A hint with no heading only says that the voyage is lost, which does not count as help.
    if let Some(heading) = hint.heading() {
        game.record_hint_used();
        let sail = &game.state().sail;
        let next_square = sail.chart().size().step(sail.ship().square, heading);
        stepped_hint = stepped_hint.aiming_at(Vec::from_iter(next_square));
    }
    commands.entity(*board).insert(stepped_hint);
}
