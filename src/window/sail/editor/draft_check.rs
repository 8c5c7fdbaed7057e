//! Keeps par and the best route up with the draft, by one job at a time, and keeps that route from giving a game away.

use super::{EditorSession, is_editing};
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::states::{FrameSet, Mode};
use crate::window::board::dialogs::UseHelp;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::{ChartCheck, ChartProblem};
use dead_reckoning::play::worker_tasks::ChartSurveyTask;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::store::loading::StoredGame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        update_draft_checker.in_set(FrameSet::Animate).run_if(is_editing),
    );
}

#[derive(Component)]
pub struct DraftChecker {
    /// The last stays on show until the next is ready.
    pub result: AsyncValue<ChartCheck>,
    /// What the newest job was given.
    checked_terrain: Option<Grid<Terrain>>,
    spoilable_games: AsyncValue<Vec<StoredGame>>,
}

impl DraftChecker {
    /// `None` if there is none, or if the draft has changed since it was found.
    pub fn obstacle(&self, bench: &EditorSession) -> Option<ChartProblem> {
        let is_current =
            self.result.job.is_none() && self.checked_terrain.as_ref() == Some(&bench.editor.draft.terrain);
        if let (Some(ChartCheck::Blocked(obstacle, _)), true) = (&self.result.value, is_current) {
            Some(*obstacle)
        } else {
            None
        }
    }

    pub fn would_spoil_a_game(&self, bench: &EditorSession) -> bool {
        self.spoilable_games
            .value
            .iter()
            .flatten()
            .any(|game| bench.editor.reveals_route_of(game))
    }

    pub fn shows_route(&self, bench: &EditorSession) -> bool {
        bench.wants_route && self.spoilable_games.value.is_some() && !self.would_spoil_a_game(bench)
    }
}

pub fn spawn_draft_checker(mut commands: Commands, bench: Res<EditorSession>, jobs: Res<JobRunner>) {
    let at_stake = AsyncValue::from_job(jobs.spawn_fold(bench.editor.record_eligible_voyages(), Vec::extend));
    commands.spawn((
        DespawnOnExit(Mode::Editor),
        DraftChecker {
            result: default(),
            checked_terrain: None,
            spoilable_games: at_stake,
        },
    ));
}

fn update_draft_checker(
    mut bench: ResMut<EditorSession>,
    mut surveyor: Single<&mut DraftChecker>,
    jobs: Res<JobRunner>,
) {
    surveyor.spoilable_games.poll();
    surveyor.result.poll();
    let terrain = &bench.editor.draft.terrain;
    if surveyor.result.job.is_none() && surveyor.checked_terrain.as_ref() != Some(terrain) {
        surveyor.result.job = Some(jobs.spawn_worker_task(ChartSurveyTask::new(terrain)));
        surveyor.checked_terrain = Some(terrain.clone());
    }
    if surveyor.shows_route(&bench) && !bench.has_shown_route {
        bench.has_shown_route = true;
    }
}

/// The player has been asked first, if it costs a game its record.
pub fn on_use_help(_: On<UseHelp>, mut bench: ResMut<EditorSession>, mut surveyor: Single<&mut DraftChecker>) {
    bench.wants_route = !surveyor.shows_route(&bench);
    if let (Some(games), true) = (&mut surveyor.spoilable_games.value, bench.wants_route) {
        games
            .extract_if(.., |game| bench.editor.reveals_route_of(game))
            .for_each(|game| bench.editor.mark_as_helped(game));
    }
}
