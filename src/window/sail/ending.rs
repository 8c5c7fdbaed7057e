//! What is shown once a game of Sail has ended: its result panel, its buttons, and its result as text to copy. Par is
//! the number of moves in a shortest route.

use super::CurrentSail;
use super::chart_picker::StartSailGame;
use super::editor::BackToEditor;
use super::movement::GiveSailOrder;
use crate::window::app::jobs::JobRunner;
use crate::window::app::launch::Launch;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::hud::Hud;
use crate::window::board::result_panel::ResultPanel;
use crate::window::board::sharing::{CopyCodeRequested, CopyPuzzle};
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{Localize, Phrase, chart_name};
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::analysis::voyages::{BuiltInVoyage, star_rating};
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::sail::{SailOrder, SailOutcome};
use dead_reckoning::state::{ChartOrigin, GameHeader, SailState};
use dead_reckoning::store::settings::LastChart;

/// Adds the system that loads the summary of a win.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, load_win_summary.in_set(FrameSet::UpdateDisplay));
}

/// What [`load_win_summary`] queries of the game's entity.
type SailEndingData<'a> = (Entity, &'a CurrentSail, &'a Displayed<SailState>);

/// A query filter for a game whose displayed state has changed, and whose win has no summary yet.
type UnsummarisedFilter = (Changed<Displayed<SailState>>, Without<WinSummary>);

/// Starts loading the [`WinSummary`] when the displayed ship reaches the harbour.
fn load_win_summary(
    mut commands: Commands,
    game: Single<SailEndingData, UnsummarisedFilter>,
    store: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (entity, game, displayed) = *game;
    if !displayed.sail.ship().is_safe() {
        return;
    }
    if let Some(summary) = WinSummary::load(game.header(), &game.game_state(), &store, &jobs) {
        commands.entity(entity).insert(summary);
    }
}

/// What a game is called in its page's header and its copied result: by its day if it is a daily, or else by its chart.
pub fn voyage_name(state: &SailState, header: &GameHeader) -> Phrase {
    match header.daily {
        Some(day) => say!("voyage-of-day", day),
        None => chart_name(state.origin, &state.title),
    }
}

/// The panel that says how the game ended. Only a win is compared with par, and has stars.
pub fn result_panel(state: &SailState, outcome: SailOutcome, summary: Option<&WinSummary>) -> ResultPanel {
    let is_win = outcome == SailOutcome::Safe;
    let moves = state.sail.current_moves().len();
    let undos = state.sail.undo_count();

    let (stars, detail) = match state.par {
        Some(par) if is_win => (Some(star_rating(moves, par)), say!("voyage-result", moves, par, undos)),
        _ => (None, say!("sail-result", moves, undos)),
    };
    ResultPanel {
        headline: outcome.to_phrase(),
        is_win,
        emblem: if is_win { Art::CompassRose } else { Art::BoatWreck },
        stars,
        detail,
        notes: summary.map(WinSummary::notes).unwrap_or_default(),
        daily: summary.and_then(WinSummary::daily_summary),
    }
}

/// The buttons after the ship is sunk or lost. Undo comes first, as it does while sailing, so that a thumb finds it.
pub fn buttons_after_wreck(hud: &Hud, state: &SailState) -> Vec<CommandButton> {
    let undo = Button::new(say!("undo"));
    let is_free_sailing = state.par.is_none();
    if is_free_sailing {
        vec![
            undo.shortcut_hint(Action::Undo)
                .triggers(GiveSailOrder(SailOrder::Undo)),
            hud.play_again_button(true),
        ]
    } else {
        vec![
            undo.primary_with_focus().triggers(GiveSailOrder(SailOrder::Undo)),
            Button::new(say!("restart"))
                .shortcut_hint(Action::Restart)
                .triggers(GiveSailOrder(SailOrder::Restart)),
        ]
    }
}

/// The buttons after a win: the one that leads on, if there is one, then Play again and Copy result.
pub fn buttons_after_win(hud: &Hud, state: &SailState, shape: WindowShape, is_playtest: bool) -> Vec<CommandButton> {
    let next_button = if is_playtest {
        let back = Button::new(say!("back-to-editor")).primary_with_focus();
        Some(back.triggers(BackToEditor))
    } else {
        next_chart_button(state.origin)
    };
    let has_next = next_button.is_some();
    let is_daily = state.origin == ChartOrigin::Daily;

    let copy_label = if shape.is_small() && has_next {
        say!("copy")
    } else {
        say!("copy-result")
    };
    let copy = Button::new(copy_label).primary(is_daily).initial_focus(is_daily);
    let is_play_again_primary = !has_next && !is_daily;

    let mut buttons = Vec::new();
    if let Some(next_button) = next_button {
        buttons.push(next_button);
    }
    buttons.push(hud.play_again_button(is_play_again_primary));
    buttons.push(hud.copy_code_button(copy));
    buttons
}

/// The button that starts the next built-in voyage, or another random one. `None` if nothing follows this chart.
fn next_chart_button(origin: ChartOrigin) -> Option<CommandButton> {
    let another_chart_button = |difficulty| {
        Button::new(say!("another-chart"))
            .primary_with_focus()
            .triggers(Launch::new_game(GamePlan::Sail(ChartChoice::Random(difficulty))))
    };
    match origin {
        ChartOrigin::Voyage(number) => {
            let next_number = number.saturating_add(1);
            let is_last_voyage = BuiltInVoyage::by_number(next_number).is_none();
            if is_last_voyage {
                return None;
            }
            let button = Button::new(say!("next-voyage")).primary_with_focus();
            Some(button.triggers(StartSailGame(LastChart::Voyage(next_number))))
        }
        ChartOrigin::Random => Some(another_chart_button(None)),
        ChartOrigin::Graded(difficulty) => Some(another_chart_button(Some(difficulty))),
        ChartOrigin::Home | ChartOrigin::Daily | ChartOrigin::Own => None,
    }
}

/// Copies the chart's share code when the player asks for it. After a win, the result is copied with it.
pub fn on_copy_code_requested(
    _: On<CopyCodeRequested>,
    game: Single<(&mut CurrentSail, Option<&WinSummary>)>,
    mut commands: Commands,
) {
    let (mut game, summary) = game.into_inner();
    let Some(code) = game.share_code() else {
        return;
    };

    let result_lines = match summary {
        Some(summary) => result_lines(game.state(), game.header(), summary),
        None => Vec::new(),
    };
    commands.trigger(CopyPuzzle { code, result_lines });
}

/// A win as lines of text to share: the voyage's name, its stars and moves, and any streak of dailies.
fn result_lines(state: &SailState, header: &GameHeader, summary: &WinSummary) -> Vec<Phrase> {
    let Some(par) = state.par else {
        return Vec::new();
    };
    let moves = state.sail.current_moves().len();
    let undos = state.sail.undo_count();
    let stars = summary.stars_text(star_rating(moves, par));
    let result = say!("voyage-result", moves, par, undos);

    let mut lines = vec![
        say!("copied-title", about = voyage_name(state, header)),
        say!("copied-voyage", stars, result),
    ];
    if let Some(streak) = summary.streak_note() {
        lines.push(streak);
    }
    lines
}
