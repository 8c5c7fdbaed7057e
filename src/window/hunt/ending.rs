//! A Hunt that is over: its verdict, its result as text, and in Sonar the solver's shots to step through.

use super::CurrentHunt;
use crate::window::board::afterword::Afterword;
use crate::window::board::ending::Verdict;
use crate::window::board::playback::Shown;
use crate::window::board::sharing::{CopyCode, CopyPuzzle};
use crate::window::shell::jobs::Jobs;
use crate::window::shell::notices::Status;
use crate::window::shell::settings::Files;
use crate::window::shell::states::Step;
use crate::window::ui::art::Art;
use bevy::prelude::*;
use dead_reckoning::analysis::voyages::stars;
use dead_reckoning::play::hunt::solvers_shots;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, Water};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(step).add_systems(Update, begin.in_set(Step::Show));
}

#[derive(Component)]
pub struct Solver {
    pub shots: Vec<Square>,
    /// How many of them are on the board, in the place of the player's own.
    pub shown: Option<usize>,
}

#[derive(Event)]
pub struct ShowSolver(pub Option<usize>);

/// The hunt that is on the board.
pub fn on_show(hunt: &Hunt, solver: Option<&Solver>) -> Hunt {
    solver.and_then(|solver| solver.shots.get(..solver.shown?)).map_or_else(|| hunt.clone(), |shots| hunt.after(shots))
}

type Ended<'a> = (Entity, &'a CurrentHunt, &'a Shown<Hunt>);

fn begin(mut commands: Commands, game: Single<Ended, Changed<Shown<Hunt>>>, files: Res<Files>, jobs: Res<Jobs>) {
    let (entity, game, shown) = *game;
    if let Some(shots) = solvers_shots(shown) {
        commands.entity(entity).insert(Solver { shots, shown: None });
        if let Some(afterword) = Afterword::read(game.header(), &game.position(), &files, &jobs) {
            commands.entity(entity).insert(afterword);
        }
    }
}

fn step(show: On<ShowSolver>, mut solver: Single<&mut Solver>, mut status: ResMut<Status>) {
    (solver.shown, *status) = (show.0, Status::Quiet);
}

pub fn verdict(hunt: &Hunt, solver: Option<&Solver>, afterword: Option<&Afterword>) -> Verdict {
    let (shots, solver) = (hunt.shots().len(), solver.map(|solver| solver.shots.len()));
    Verdict {
        headline: say!("hunt-over"),
        is_good: true,
        emblem: Art::Rose,
        stars: solver.map(|solver| stars(shots, solver)),
        detail: solver.map_or(say!("hunt-result", shots), |solver| say!("sonar-result", shots, solver)),
        notes: afterword.map(Afterword::notes).unwrap_or_default(),
    }
}

/// The order of hits and misses says nothing of where they were.
pub fn copy_code(
    _: On<CopyCode>,
    game: Single<(&mut CurrentHunt, Option<(&Solver, &Afterword)>)>,
    mut commands: Commands,
) {
    let (mut game, ending) = game.into_inner();
    let Some(code) = game.code() else { return };
    let (hunt, header) = (game.hunt(), game.header());
    let lines = ending.map(|(solver, afterword)| {
        let (shots, solver) = (hunt.shots().len(), solver.shots.len());
        let marks: String =
            hunt.shots().iter().map(|&shot| if hunt.board()[shot] == Water::Hit { '●' } else { '○' }).collect();
        let result = [
            say!("copied-title", about = header.daily.map_or(say!("hunt-sonar"), |day| say!("sonar-of-day", day))),
            say!("copied-sonar", stars = afterword.stars_in_text(stars(shots, solver)), shots, solver),
            say!("copied-marks", marks),
        ];
        result.into_iter().chain(afterword.streak()).collect()
    });
    commands.trigger(CopyPuzzle { code, lines: lines.unwrap_or_default() });
}
