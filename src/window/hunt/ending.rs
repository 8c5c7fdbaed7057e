//! A Hunt that is over: its verdict, its result as text, and in Sonar the solver's shots to step through.

use super::CurrentHunt;
use crate::window::app::jobs::JobRunner;
use crate::window::app::notices::StatusLine;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::result_panel::ResultPanel;
use crate::window::board::sharing::{CopyCodeRequested, CopyPuzzle};
use crate::window::board::win_summary::WinSummary;
use crate::window::ui::art::Art;
use bevy::prelude::*;
use dead_reckoning::analysis::voyages::star_rating;
use dead_reckoning::play::hunt::solver_shots_if_finished;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, HuntSquare};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(on_show_solver_step)
        .add_systems(Update, set_up_ending.in_set(FrameSet::UpdateDisplay));
}

#[derive(Component)]
pub struct SolverReplay {
    pub shots: Vec<Square>,
    /// How many of them are on the board, in the place of the player's own.
    pub shown_count: Option<usize>,
}

#[derive(Event)]
pub struct ShowSolverStep(pub Option<usize>);

/// The hunt that is on the board.
pub fn hunt_to_display(hunt: &Hunt, solver: Option<&SolverReplay>) -> Hunt {
    solver
        .and_then(|solver| solver.shots.get(..solver.shown_count?))
        .map_or_else(|| hunt.clone(), |shots| hunt.with_shots(shots))
}

type HuntEndingData<'a> = (Entity, &'a CurrentHunt, &'a Displayed<Hunt>);

fn set_up_ending(
    mut commands: Commands,
    game: Single<HuntEndingData, Changed<Displayed<Hunt>>>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (entity, game, shown) = *game;
    if let Some(shots) = solver_shots_if_finished(shown) {
        commands.entity(entity).insert(SolverReplay {
            shots,
            shown_count: None,
        });
        if let Some(afterword) = WinSummary::load(game.header(), &game.game_state(), &files, &jobs) {
            commands.entity(entity).insert(afterword);
        }
    }
}

fn on_show_solver_step(
    show: On<ShowSolverStep>,
    mut solver: Single<&mut SolverReplay>,
    mut status: ResMut<StatusLine>,
) {
    (solver.shown_count, *status) = (show.0, StatusLine::Empty);
}

pub fn result_panel(hunt: &Hunt, solver: Option<&SolverReplay>, afterword: Option<&WinSummary>) -> ResultPanel {
    let (shots, solver) = (hunt.shots().len(), solver.map(|solver| solver.shots.len()));
    ResultPanel {
        headline: say!("hunt-over"),
        is_win: true,
        emblem: Art::CompassRose,
        stars: solver.map(|solver| star_rating(shots, solver)),
        detail: solver.map_or(say!("hunt-result", shots), |solver| say!("sonar-result", shots, solver)),
        notes: afterword.map(WinSummary::notes).unwrap_or_default(),
    }
}

/// The order of hits and misses says nothing of where they were.
pub fn on_copy_code_requested(
    _: On<CopyCodeRequested>,
    game: Single<(&mut CurrentHunt, Option<(&SolverReplay, &WinSummary)>)>,
    mut commands: Commands,
) {
    let (mut game, ending) = game.into_inner();
    let Some(code) = game.share_code() else { return };
    let (hunt, header) = (game.hunt(), game.header());
    let lines = ending.map(|(solver, afterword)| {
        let (shots, solver) = (hunt.shots().len(), solver.shots.len());
        let marks: String = hunt
            .shots()
            .iter()
            .map(|&shot| {
                if hunt.board()[shot] == HuntSquare::Hit {
                    '●'
                } else {
                    '○'
                }
            })
            .collect();
        let result = [
            say!(
                "copied-title",
                about = header.daily.map_or(say!("hunt-sonar"), |day| say!("sonar-of-day", day))
            ),
            say!(
                "copied-sonar",
                stars = afterword.stars_text(star_rating(shots, solver)),
                shots,
                solver
            ),
            say!("copied-marks", marks),
        ];
        result.into_iter().chain(afterword.streak_note()).collect()
    });
    commands.trigger(CopyPuzzle {
        code,
        result_lines: lines.unwrap_or_default(),
    });
}
