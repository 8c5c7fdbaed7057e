//! Checks the draft in the background as it changes, to find its par and shortest route, or why it cannot be won.
//!
//! That route would spoil an unfinished game on the same chart, so it is then hidden until the player asks for it.

use super::{EditorSession, is_editing};
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::{ChartCheck, ChartProblem};
use dead_reckoning::play::worker_tasks::ChartCheckTask;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::store::loading::StoredGame;

/// Adds the system that keeps the check up with the draft.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_draft_checker.in_set(FrameSet::Animate).run_if(is_editing),
    );
}

/// The latest check of the draft, and what is needed to decide whether its route may be shown.
#[derive(Component)]
pub struct DraftChecker {
    /// The latest result, which stays until the next is ready, and the job for that one. One job runs at a time.
    pub result: AsyncValue<ChartCheck>,
    /// The terrain that the newest job was given. `None` before the first job.
    checked_terrain: Option<Grid<Terrain>>,
    /// The unfinished voyages that could still set a record, on any chart.
    spoilable_games: AsyncValue<Vec<StoredGame>>,
}

impl DraftChecker {
    /// What keeps the draft from being sailed.
    /// `None` if nothing does, or if the draft has changed since the last result.
    pub fn current_problem(&self, session: &EditorSession) -> Option<ChartProblem> {
        let is_up_to_date = self.result.job.is_none() && self.was_given(&session.editor.draft.terrain);
        match self.result.value {
            Some(ChartCheck::Blocked(problem, _)) if is_up_to_date => Some(problem),
            _ => None,
        }
    }

    /// Whether this is the terrain that the newest job was given.
    fn was_given(&self, terrain: &Grid<Terrain>) -> bool {
        self.checked_terrain.as_ref() == Some(terrain)
    }

    /// Whether the draft's route is the answer to a game that could still set a record.
    pub fn would_spoil_a_game(&self, session: &EditorSession) -> bool {
        let Some(games) = &self.spoilable_games.value else {
            return false;
        };
        games.iter().any(|game| session.editor.reveals_route_of(game))
    }

    /// Whether the route is drawn. It is not until the stored games have been read, since it might spoil one of them.
    pub fn shows_route(&self, session: &EditorSession) -> bool {
        let has_read_games = self.spoilable_games.value.is_some();
        session.wants_route && has_read_games && !self.would_spoil_a_game(session)
    }
}

/// Spawns the checker and starts reading the stored games, on entering [`Mode::Editor`].
pub fn spawn_draft_checker(mut commands: Commands, session: Res<EditorSession>, jobs: Res<JobRunner>) {
    let games_job = jobs.spawn_fold(session.editor.record_eligible_voyages(), Vec::extend);
    commands.spawn((
        DespawnOnExit(Mode::Editor),
        DraftChecker {
            result: default(),
            checked_terrain: None,
            spoilable_games: AsyncValue::from_job(games_job),
        },
    ));
}

/// In every frame of editing, collects the jobs' results, and starts a check if the draft has changed and none is
/// running.
fn update_draft_checker(
    mut session: ResMut<EditorSession>,
    mut checker: Single<&mut DraftChecker>,
    jobs: Res<JobRunner>,
) {
    checker.spoilable_games.poll();
    checker.result.poll();

    let terrain = &session.editor.draft.terrain;
    if checker.result.job.is_none() && !checker.was_given(terrain) {
        checker.result.job = Some(jobs.spawn_worker_task(ChartCheckTask::new(terrain)));
        checker.checked_terrain = Some(terrain.clone());
    }

    // The flag is written only once, because a write marks the session as changed, and every cell is then updated.
    if checker.shows_route(&session) && !session.has_shown_route {
        session.has_shown_route = true;
    }
}

/// Shows or hides the route when its button is pressed.
///
/// Showing it marks the games that it spoils as helped. The button has already asked the player to confirm that.
pub fn on_route_toggled(_: On<UseHelp>, mut session: ResMut<EditorSession>, mut checker: Single<&mut DraftChecker>) {
    session.wants_route = !checker.shows_route(&session);

    if let Some(games) = &mut checker.spoilable_games.value
        && session.wants_route
    {
        let spoiled_games = games.extract_if(.., |game| session.editor.reveals_route_of(game));
        for game in spoiled_games {
            session.editor.mark_as_helped(game);
        }
    }
}
