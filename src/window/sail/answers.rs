//! The two ways in which the ending of a voyage won over par shows a shortest route: the whole of it, or a review.
//!
//! Both have the same price, which is that later voyages on the chart count as helped.

use super::CurrentSail;
use super::review::SailReviewJob;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::states::{ActiveDialog, FrameSet, Navigate};
use crate::window::board::cell::MainBoard;
use crate::window::board::dialogs::{HelpConfirmation, UseHelp};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::play::worker_tasks::ChartCheckTask;
use dead_reckoning::state::{HelpKind, SailState};

/// Adds the observer of the two buttons, and the system that loads the par route.
pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_answer_requested);
    app.add_systems(Update, poll_par_route.in_set(FrameSet::UpdateDisplay));
}

/// The check of the chart, which holds a shortest route. It is on the entity of [`CurrentSail`] once the player has
/// asked to see that route.
#[derive(Component)]
pub struct ParRoute(pub AsyncValue<ChartCheck>);

/// What the player has asked to see. The latest request is kept on the entity of [`CurrentSail`].
#[derive(Component, Clone, Copy)]
pub enum SailAnswer {
    ParRoute,
    Review,
}

/// The event for a press of an answer's button.
#[derive(Event)]
struct AnswerRequested(SailAnswer);

impl SailAnswer {
    pub fn button(self) -> CommandButton {
        let button = match self {
            Self::ParRoute => Button::new(say!("par-route")).shortcut(Action::ShowParRoute),
            Self::Review => Button::new(say!("review")).shortcut(Action::Review),
        };
        button.triggers(AnswerRequested(self))
    }

    fn confirmation(self) -> HelpConfirmation {
        let price = say!("par-route-price");
        let (question, consequence) = match self {
            Self::ParRoute => (say!("ask-par-route"), price),
            Self::Review => (say!("ask-sail-review"), say!("sail-review-price", price)),
        };
        HelpConfirmation {
            help: HelpKind::Answer,
            question,
            consequence,
        }
    }
}

/// Whether the voyage was won in more moves than par. A win at par is a shortest route itself, and needs no answer.
pub fn is_won_over_par(state: &SailState) -> bool {
    let move_count = state.sail.current_moves().len();
    state.sail.ship().is_safe() && state.par.is_some_and(|par| move_count > par)
}

/// Warns of the price if there is one to pay, and otherwise gives the answer at once.
fn on_answer_requested(
    request: On<AnswerRequested>,
    game: Single<(Entity, &CurrentSail)>,
    board: Single<Entity, With<MainBoard>>,
    mut commands: Commands,
) {
    let answer = request.0;
    let (entity, game) = *game;
    commands.entity(entity).insert(answer);

    // A generated chart counts as helped whenever it is sailed again, so its route is free.
    let header = game.header();
    let has_seen_route = header.route_shown || header.help.contains(&HelpKind::Answer);
    if has_seen_route || game.state().origin.is_generated() {
        commands.trigger(UseHelp {
            entity: *board,
            help: HelpKind::Answer,
        });
    } else {
        commands.entity(*board).insert(answer.confirmation());
        commands.trigger(Navigate::Dialog(ActiveDialog::ConfirmHelp));
    }
}

/// Records that the route has been shown, and starts the job that works out the requested answer.
pub fn on_answer_accepted(
    request: On<UseHelp>,
    game: Single<(Entity, &mut CurrentSail, &SailAnswer)>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    if request.help != HelpKind::Answer {
        return;
    }
    let (entity, mut game, answer) = game.into_inner();
    game.record_route_shown();

    match answer {
        SailAnswer::ParRoute => {
            let job = jobs.spawn_worker_task(ChartCheckTask::new(game.state().sail.chart().terrain()));
            commands.entity(entity).insert(ParRoute(AsyncValue::from_job(job)));
        }
        SailAnswer::Review => {
            let job = jobs.spawn_worker_task(game.review_task());
            commands.entity(entity).insert(SailReviewJob(job));
        }
    }
}

/// Collects the job's result in every frame, once a par route has been asked for.
fn poll_par_route(mut route: Single<&mut ParRoute>) {
    route.0.poll();
}
