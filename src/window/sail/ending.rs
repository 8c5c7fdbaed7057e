//! A voyage that has ended: its verdict, the ways on, its result as text, and on request the par route.

use super::CurrentSail;
use super::chart_picker::StartSailGame;
use super::editor::BackToEditor;
use super::movement::GiveSailOrder;
use crate::window::app::jobs::{AsyncValue, JobRunner};
use crate::window::app::launch::Launch;
use crate::window::app::settings::PlayerStore;
use crate::window::app::states::FrameSet;
use crate::window::board::animation::Displayed;
use crate::window::board::dialogs::{HelpConfirmation, UseHelp};
use crate::window::board::hud::Hud;
use crate::window::board::result_panel::ResultPanel;
use crate::window::board::sharing::{CopyCodeRequested, CopyPuzzle};
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{Localize, Phrase, chart_name};
use crate::window::input::Action;
use crate::window::ui::art::Art;
use crate::window::ui::button::Button;
use crate::window::ui::toolbar::CommandButton;
use bevy::prelude::*;
use dead_reckoning::analysis::chart_check::ChartCheck;
use dead_reckoning::analysis::voyages::{BuiltInVoyage, star_rating};
use dead_reckoning::play::worker_tasks::ChartSurveyTask;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::sail::{SailOrder, SailOutcome};
use dead_reckoning::state::{ChartOrigin, GameHeader, HelpKind, SailState};
use dead_reckoning::store::settings::LastChart;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (load_win_summary, poll_par_route).in_set(FrameSet::UpdateDisplay),
    );
}

#[derive(Component)]
pub struct ParRoute(pub AsyncValue<ChartCheck>);

type SailEndingData<'a> = (Entity, &'a CurrentSail, &'a Displayed<SailState>);

fn load_win_summary(
    mut commands: Commands,
    game: Single<SailEndingData, Changed<Displayed<SailState>>>,
    files: Res<PlayerStore>,
    jobs: Res<JobRunner>,
) {
    let (entity, game, shown) = *game;
    if shown.sail.ship().is_safe()
        && let Some(afterword) = WinSummary::load(game.header(), &game.game_state(), &files, &jobs)
    {
        commands.entity(entity).insert(afterword);
    }
}

pub fn on_par_route_requested(
    taken: On<UseHelp>,
    game: Single<(Entity, &mut CurrentSail)>,
    jobs: Res<JobRunner>,
    mut commands: Commands,
) {
    let (entity, mut game) = game.into_inner();
    if taken.help == HelpKind::Answer {
        game.record_route_shown();
        let surveying = ChartSurveyTask::new(game.state().sail.chart().terrain());
        commands
            .entity(entity)
            .insert(ParRoute(AsyncValue::from_job(jobs.spawn_worker_task(surveying))));
    }
}

/// `None` for a voyage that has made par, and so is a par route itself.
pub fn par_route_button(hud: &Hud, state: &SailState, header: &GameHeader) -> Option<CommandButton> {
    let is_over_par = state.sail.ship().is_safe() && state.sail.current_moves().len() > state.par?;
    // A generated chart that is sailed again counts as helped in any case.
    let has_a_price = !state.origin.is_generated() && !header.route_shown && !header.help.contains(&HelpKind::Answer);
    let question = has_a_price.then(|| HelpConfirmation {
        help: HelpKind::Answer,
        question: say!("ask-par-route"),
        consequence: say!("par-route-price"),
    });
    let button = Button::new(say!("par-route")).shortcut(Action::ShowParRoute);
    is_over_par.then(|| hud.help_button_with_confirmation(button, HelpKind::Answer, question))
}

fn poll_par_route(mut route: Single<&mut ParRoute>) {
    route.0.poll();
}

pub fn voyage_name(state: &SailState, header: &GameHeader) -> Phrase {
    header
        .daily
        .map_or(chart_name(state.origin, &state.title), |day| say!("voyage-of-day", day))
}

pub fn result_panel(
    SailState { sail, par, .. }: &SailState,
    ending: SailOutcome,
    afterword: Option<&WinSummary>,
) -> ResultPanel {
    let (is_good, moves, undos) = (
        ending == SailOutcome::Safe,
        sail.current_moves().len(),
        sail.undo_count(),
    );
    let par = par.filter(|_| is_good);
    ResultPanel {
        headline: ending.to_phrase(),
        is_win: is_good,
        emblem: if is_good { Art::CompassRose } else { Art::BoatWreck },
        stars: par.map(|par| star_rating(moves, par)),
        detail: par.map_or(say!("sail-result", moves, undos), |par| {
            say!("voyage-result", moves, par, undos)
        }),
        notes: afterword.map(WinSummary::notes).unwrap_or_default(),
    }
}

/// After a wreck Undo is still the first, where a thumb will look for it.
pub fn buttons_after_wreck(hud: &Hud, state: &SailState) -> Vec<CommandButton> {
    let undo = Button::new(say!("undo"));
    if state.par.is_none() {
        return vec![
            undo.shortcut_hint(Action::Undo)
                .triggers(GiveSailOrder(SailOrder::Undo)),
            hud.play_again_button(true),
        ];
    }
    let restart = Button::new(say!("restart"))
        .shortcut_hint(Action::Restart)
        .triggers(GiveSailOrder(SailOrder::Restart));
    vec![
        undo.primary_with_focus().triggers(GiveSailOrder(SailOrder::Undo)),
        restart,
    ]
}

pub fn buttons_after_win(hud: &Hud, state: &SailState, is_trial: bool, is_small: bool) -> Vec<CommandButton> {
    let another = |difficulty| Launch::new_game(GamePlan::Sail(ChartChoice::Random(difficulty)));
    let onward = |label: Phrase| Button::new(label).primary_with_focus();
    let next = match state.origin {
        _ if is_trial => Some(onward(say!("back-to-editor")).triggers(BackToEditor)),
        ChartOrigin::Voyage(number) if BuiltInVoyage::by_number(number.saturating_add(1)).is_some() => {
            Some(onward(say!("next-voyage")).triggers(StartSailGame(LastChart::Voyage(number + 1))))
        }
        ChartOrigin::Random => Some(onward(say!("another-chart")).triggers(another(None))),
        ChartOrigin::Graded(difficulty) => Some(onward(say!("another-chart")).triggers(another(Some(difficulty)))),
        _ => None,
    };
    let (is_daily, has_next) = (state.origin == ChartOrigin::Daily, next.is_some());
    let copy = Button::new(if is_small && has_next {
        say!("copy")
    } else {
        say!("copy-result")
    });
    let others = [
        hud.play_again_button(!has_next && !is_daily),
        hud.copy_code_button(copy.primary(is_daily).initial_focus(is_daily)),
    ];
    next.into_iter().chain(others).collect()
}

pub fn on_copy_code_requested(
    _: On<CopyCodeRequested>,
    game: Single<(&mut CurrentSail, Option<&WinSummary>)>,
    mut commands: Commands,
) {
    let (mut game, afterword) = game.into_inner();
    let Some(code) = game.share_code() else { return };
    let state @ SailState { sail, par, .. } = game.state();
    let lines = afterword.zip(*par).map(|(afterword, par)| {
        let (moves, undos) = (sail.current_moves().len(), sail.undo_count());
        let result = [
            say!("copied-title", about = voyage_name(state, game.header())),
            say!(
                "copied-voyage",
                stars = afterword.stars_text(star_rating(moves, par)),
                result = say!("voyage-result", moves, par, undos)
            ),
        ];
        result.into_iter().chain(afterword.streak_note()).collect()
    });
    commands.trigger(CopyPuzzle {
        code,
        result_lines: lines.unwrap_or_default(),
    });
}
