//! Keeps par and the best route up with the draft, by one job at a time, and keeps that route from giving a game away.

use super::{Workbench, is_editing};
use crate::window::board::dialogs::TakeHelp;
use crate::window::shell::jobs::{Fetched, Jobs};
use crate::window::shell::states::{Room, Step};
use bevy::prelude::*;
use dead_reckoning::analysis::survey::{Obstacle, Survey};
use dead_reckoning::play::errands::Surveying;
use dead_reckoning::rules::chart::Terrain;
use dead_reckoning::rules::grid::Grid;
use dead_reckoning::store::games::StoredGame;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, survey.in_set(Step::Playback).run_if(is_editing));
}

#[derive(Component)]
pub struct Surveyor {
    /// The last stays on show until the next is ready.
    pub survey: Fetched<Survey>,
    /// What the newest job was given.
    surveyed: Option<Grid<Terrain>>,
    at_stake: Fetched<Vec<StoredGame>>,
}

impl Surveyor {
    /// `None` if there is none, or if the draft has changed since it was found.
    pub fn obstacle(&self, bench: &Workbench) -> Option<Obstacle> {
        let is_current = self.survey.job.is_none() && self.surveyed.as_ref() == Some(&bench.editor.draft.terrain);
        if let (Some(Survey::Blocked(obstacle, _)), true) = (&self.survey.value, is_current) {
            Some(*obstacle)
        } else {
            None
        }
    }

    pub fn would_give_away(&self, bench: &Workbench) -> bool {
        self.at_stake.value.iter().flatten().any(|game| bench.editor.gives_away(game))
    }

    pub fn shows_route(&self, bench: &Workbench) -> bool {
        bench.wants_route && self.at_stake.value.is_some() && !self.would_give_away(bench)
    }
}

pub fn begin(mut commands: Commands, bench: Res<Workbench>, jobs: Res<Jobs>) {
    let at_stake = Fetched::by(jobs.gather(bench.editor.voyages_at_stake(), Vec::extend));
    commands.spawn((DespawnOnExit(Room::Editor), Surveyor { survey: default(), surveyed: None, at_stake }));
}

fn survey(mut bench: ResMut<Workbench>, mut surveyor: Single<&mut Surveyor>, jobs: Res<Jobs>) {
    surveyor.at_stake.poll();
    surveyor.survey.poll();
    let terrain = &bench.editor.draft.terrain;
    if surveyor.survey.job.is_none() && surveyor.surveyed.as_ref() != Some(terrain) {
        surveyor.survey.job = Some(jobs.send(Surveying::of(terrain)));
        surveyor.surveyed = Some(terrain.clone());
    }
    if surveyor.shows_route(&bench) && !bench.has_shown_route {
        bench.has_shown_route = true;
    }
}

/// The player has been asked first, if it costs a game its record.
pub fn toggle_route(_: On<TakeHelp>, mut bench: ResMut<Workbench>, mut surveyor: Single<&mut Surveyor>) {
    bench.wants_route = !surveyor.shows_route(&bench);
    if let (Some(games), true) = (&mut surveyor.at_stake.value, bench.wants_route) {
        games.extract_if(.., |game| bench.editor.gives_away(game)).for_each(|game| bench.editor.mark_as_helped(game));
    }
}
