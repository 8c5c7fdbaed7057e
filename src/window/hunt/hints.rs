//! The three kinds of help in a Hunt: a hint, ruling squares out, and showing the ships.
//!
//! A game that has had any of them sets no record, except that ruling squares out is free in Logic.

use super::CurrentHunt;
use super::explanation::SonarExplanation;
use crate::window::app::jobs::{Job, JobRunner, take_result};
use crate::window::app::states::FrameSet;
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::UseHelp;
use crate::window::board::stepped_hint::{HintStepContent, SteppedHint};
use bevy::prelude::*;
use dead_reckoning::play::sonar_tasks::SonarHintTask;
use dead_reckoning::state::HelpKind;
use dead_reckoning::teaching::HintStep;
use dead_reckoning::teaching::sonar::{SonarClues, SonarHint};

/// Adds the system that shows a hint.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hint.in_set(FrameSet::Animate));
}

/// The kinds of help that are switched on, on the game's entity.
#[derive(Component)]
#[require(HuntHintJob)]
pub struct HuntHints {
    /// Whether the ships that are still afloat are drawn.
    pub shows_ships: bool,
    /// Whether the squares that the buoys prove to be empty are marked.
    pub shows_ruled_out: bool,
}

/// The job that is finding a hint, or `None` if none is running. It is on the game's entity.
#[derive(Component, Default)]
pub struct HuntHintJob(pub Option<Job<Option<SonarHint>>>);

/// The steps of the latest hint, on the board. They count only while the board also has a [`SteppedHint`].
#[derive(Component)]
pub struct HintExplanations([SonarExplanation; 3]);

impl HintExplanations {
    pub fn at(&self, step: HintStep) -> &SonarExplanation {
        &self.0[step as usize]
    }
}

/// Records and gives the help that the player has asked for, once any warning about the record has been accepted.
pub fn on_use_help(
    request: On<UseHelp>,
    game: Single<(&mut CurrentHunt, &mut HuntHints, &mut HuntHintJob)>,
    jobs: Res<JobRunner>,
) {
    let (mut game, mut hints, mut hint_job) = game.into_inner();
    game.use_help(request.help);

    match request.help {
        HelpKind::Ships => hints.shows_ships = !hints.shows_ships,
        // Ruling squares out is what Hunt has in place of the odds that Battle shows.
        HelpKind::Odds => hints.shows_ruled_out = !hints.shows_ruled_out,
        // No button in a Hunt asks for this.
        HelpKind::Answer => {}
        HelpKind::Hint => {
            let clues = SonarClues::from_hunt(game.hunt());
            hint_job.0 = clues.map(|clues| jobs.spawn_worker_task(SonarHintTask(clues)));
        }
    }
}

/// Puts the hint on the board, in the frame when its job finishes.
fn show_hint(
    mut commands: Commands,
    game: Single<(&CurrentHunt, &mut HuntHintJob)>,
    board: Single<Entity, With<MainBoard>>,
) {
    let (game, mut hint_job) = game.into_inner();
    let Some(Some(hint)) = take_result(&mut hint_job.0) else {
        return;
    };
    let Some(clues) = SonarClues::from_hunt(game.hunt()) else {
        return;
    };

    let explanations = HintExplanations(HintStep::ALL.map(|step| {
        let sentences = hint.sentences(step);
        let diagram = hint.diagram(&clues, step);
        match step {
            HintStep::Look => SonarExplanation::where_to_look(game.hunt(), &sentences, diagram),
            HintStep::Idea => SonarExplanation::new(game.hunt(), &sentences, diagram),
            // The argument stays, so that it can be read against the square.
            HintStep::Move => {
                let with_argument = [sentences, hint.sentences(HintStep::Idea)].concat();
                SonarExplanation::new(game.hunt(), &with_argument, diagram)
            }
        }
    }));
    let stepped_hint = SteppedHint::new(hint.idea(), |step| HintStepContent {
        text: explanations.at(step).text.clone(),
        diagram: explanations.at(step).diagram.clone(),
    });
    let stepped_hint = stepped_hint.aiming_at(vec![hint.square()]);
    commands.entity(*board).insert((explanations, stepped_hint));
}
