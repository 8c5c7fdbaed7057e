//! The result of a finished Hunt, as a panel and as text to share.

use super::CurrentHunt;
use super::review::HuntReview;
use super::solver_replay::SolverReplay;
use crate::window::app::jobs::JobRunner;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::result_panel::ResultPanel;
use crate::window::board::sharing::{CopyCodeRequested, CopyPuzzle};
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{Localize, Phrase};
use crate::window::ui::art::Art;
use bevy::prelude::*;
use dead_reckoning::analysis::voyages::star_rating;
use dead_reckoning::play::hunt::{HuntGame, solver_shots_if_finished};
use dead_reckoning::rules::hunt::{Hunt, HuntSquare, HuntVariant};
use dead_reckoning::rules::logic::logic_stars;
use dead_reckoning::state::GameHeader;

/// Adds the system that prepares the ending of a Sonar or Logic hunt.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, set_up_ending.in_set(FrameSet::UpdateDisplay));
}

/// The game's entity, with both of its copies of the Hunt.
type HuntEndingData<'a> = (Entity, &'a CurrentHunt, &'a Displayed<Hunt>);

/// Matches the game when its displayed Hunt has changed, unless it has its ending already, as it does after a lesson.
type UnendedFilter = (Changed<Displayed<Hunt>>, Without<HuntReview>);

/// Once a puzzle is shown as finished, adds its review, the comparison with the player's other games, and Sonar's solver.
///
/// Bevy skips a system whose `Single` matches no entity, so this runs only when the displayed Hunt has changed.
fn set_up_ending(
    mut commands: Commands,
    game: Single<HuntEndingData, UnendedFilter>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (entity, game, displayed) = *game;
    if !displayed.is_game_over() || !displayed.variant().has_buoys() {
        return;
    }

    commands.entity(entity).insert(HuntReview::start(displayed, &jobs));
    if let Some(solver_shots) = solver_shots_if_finished(displayed) {
        commands.entity(entity).insert(SolverReplay::new(solver_shots));
    }
    if let Some(summary) = WinSummary::load(game.header(), &game.game_state(), &store, &jobs) {
        commands.entity(entity).insert(summary);
    }
}

/// The panel that is shown beside a finished Hunt. Classic has no replay and no summary, and so earns no stars.
pub fn result_panel(hunt: &Hunt, replay: Option<&SolverReplay>, summary: Option<&WinSummary>) -> ResultPanel {
    let shots = hunt.shots().len();
    let detail = match replay.map(SolverReplay::shot_count) {
        Some(solver_shots) => say!("sonar-result", shots, solver = solver_shots),
        None if hunt.variant().is_logic() => say!("logic-result", misses = hunt.miss_count()),
        None => say!("hunt-result", shots),
    };

    ResultPanel {
        headline: say!("hunt-over"),
        is_win: true,
        emblem: Art::CompassRose,
        stars: stars(hunt, replay),
        detail,
        notes: summary.map(WinSummary::notes).unwrap_or_default(),
        daily: summary.and_then(WinSummary::daily_summary),
    }
}

/// The stars that a finished Hunt earns: by its misses in Logic, and against the solver in Sonar.
fn stars(hunt: &Hunt, replay: Option<&SolverReplay>) -> Option<usize> {
    if hunt.variant().is_logic() {
        return Some(logic_stars(hunt.miss_count()));
    }
    Some(star_rating(hunt.shots().len(), replay?.shot_count()))
}

/// The name of the board: its variant, with its day if it is a daily puzzle.
pub fn puzzle_name(variant: HuntVariant, header: &GameHeader) -> Phrase {
    match header.daily {
        Some(day) if variant.is_logic() => say!("logic-of-day", day),
        Some(day) => say!("sonar-of-day", day),
        None => variant.to_phrase(),
    }
}

/// Copies the puzzle's share code when the player asks for it, together with the result if the game is over.
pub fn on_copy_code_requested(
    _: On<CopyCodeRequested>,
    game: Single<(&mut CurrentHunt, Option<&SolverReplay>, Option<&WinSummary>)>,
    mut commands: Commands,
) {
    let (mut game, replay, summary) = game.into_inner();
    let Some(code) = game.share_code() else { return };

    let result_lines = match summary {
        Some(summary) => shareable_result(&game, replay, summary),
        None => Vec::new(),
    };
    commands.trigger(CopyPuzzle { code, result_lines });
}

/// The lines of text that tell a friend how a puzzle went. They must not give away where any ship was.
fn shareable_result(game: &HuntGame, replay: Option<&SolverReplay>, summary: &WinSummary) -> Vec<Phrase> {
    let hunt = game.hunt();
    let stars = summary.stars_text(stars(hunt, replay).unwrap_or_default());
    let score = match replay.map(SolverReplay::shot_count) {
        Some(solver) => say!("copied-sonar", stars, shots = hunt.shots().len(), solver),
        None => say!("copied-logic", stars, misses = hunt.miss_count()),
    };

    let mut lines = vec![
        say!("copied-title", about = puzzle_name(hunt.variant(), game.header())),
        score,
        say!("copied-marks", marks = hit_and_miss_marks(hunt)),
    ];
    if let Some(streak) = summary.streak_note() {
        lines.push(streak);
    }
    lines
}

/// A full circle for each hit and an empty one for each miss, in the order of the shots.
fn hit_and_miss_marks(hunt: &Hunt) -> String {
    let mut marks = String::new();
    for &square in hunt.shots() {
        let is_hit = hunt.board()[square] == HuntSquare::Hit;
        marks.push(if is_hit { '●' } else { '○' });
    }
    marks
}
