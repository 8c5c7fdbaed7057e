//! The page around a Hunt's board.

use super::CurrentHunt;
use super::ending::{self, ShowSolverStep, SolverReplay, hunt_to_display};
use super::hints::HuntHints;
use crate::window::app::notices::StatusLine;
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::Displayed;
use crate::window::board::hud::{Hud, HudContent, HudPanels, SidePanelLayout, pause_or_menu_button};
use crate::window::board::log::{draw_log, draw_log_between};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{Localize, MessageArg, Phrase};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, StripSize, edge_strip, full_height_panel, panel, titled_panel};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, controls, layout, text_scale, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Margin, Ui};
use dead_reckoning::play::hunt::HuntShot;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};
use dead_reckoning::state::{GameHeader, HelpKind, PencilMark};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_hunt_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Hunt)),
    );
}

/// In a small window: the width of the pencil's button, and the height from which the log and the orders have a panel each.
const PENCIL_BUTTON_WIDTH: ResponsiveSize = ResponsiveSize::fixed(124.0);
const MIN_HEIGHT_FOR_TWO_PANELS: f32 = 150.0;

/// With the number of buoys that it changed.
#[derive(Component)]
pub struct LastHuntShot(pub Option<(HuntShot, usize)>);

type HuntPageData<'a> = (
    &'a CurrentHunt,
    &'a Displayed<Hunt>,
    &'a HuntHints,
    &'a LastHuntShot,
    Option<&'a SolverReplay>,
    Option<&'a WinSummary>,
);

fn draw_hunt_page(mut hud: Hud, game: Single<HuntPageData>, mut was_stepping: Local<bool>) {
    let (game, hunt, aids, last_call, solver, afterword) = *game;
    let (header, is_over, is_sonar) = (game.header(), hunt.is_game_over(), hunt.variant() == HuntVariant::Sonar);
    let (is_small, on_show) = (
        WindowShape::of(&hud.page.context()).is_small(),
        hunt_to_display(hunt, solver),
    );
    let step = solver.and_then(|solver| Some((solver.shown_count?, solver.shots.len())));
    // The buttons all change, so the focus goes afresh to the first choice among them.
    if std::mem::replace(&mut *was_stepping, step.is_some()) != step.is_some() {
        hud.page
            .context()
            .memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
    }
    let back = Button::new(say!("back"))
        .shortcut(Action::Pause)
        .triggers(ShowSolverStep(None));
    let HudPanels { left, main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: subtitles(hunt.variant(), header),
        prompt: Some(step.map_or_else(
            || hunt_prompt(&hud, hunt, last_call.0, is_small),
            |(number, count)| solver_prompt(number, count),
        )),
        buttons: match step {
            Some((number, count)) => solver_step_buttons(number, count),
            None if is_over => game_over_buttons(&hud, is_sonar, header.daily.is_some(), is_small),
            None if is_sonar && !is_small => [pencil_button(&hud, hunt, header)]
                .into_iter()
                .chain(help_buttons(&hud, hunt, aids, header))
                .collect(),
            None => help_buttons(&hud, hunt, aids, header),
        },
        side_panels: SidePanelLayout::Both(size::SIDE_PANEL),
        ..HudContent::new(
            say!("hunt"),
            if step.is_some() {
                back
            } else {
                pause_or_menu_button(is_over)
            },
        )
    });
    left.into_iter()
        .for_each(|mut left| draw_stats_and_log(&mut left, &on_show));
    if step.is_some() {
        [Heading::West, Heading::East]
            .into_iter()
            .for_each(|heading| _ = controls::consume_arrow(&ui, heading));
    }
    match (is_over, is_small) {
        (true, true) if step.is_some() => {
            draw_stats_row(&mut ui, &on_show, None, &mut hud.page.commands);
            full_height_panel(&mut ui, |ui| draw_log(ui, super::log::log_lines(&on_show)));
        }
        (true, _) => ending::result_panel(hunt, solver, afterword).show(&mut ui, header),
        (false, true) => {
            let pencil = is_sonar.then(|| pencil_button(&hud, hunt, header));
            draw_stats_row(&mut ui, hunt, pencil, &mut hud.page.commands);
            draw_log_and_instructions(&mut ui, hunt, header);
        }
        (false, false) => draw_instructions_panel(&mut ui, hunt, header),
    }
}

/// Longest first.
fn subtitles(variant: HuntVariant, header: &GameHeader) -> Vec<Phrase> {
    let name = header
        .daily
        .map_or(variant.to_phrase(), |day| say!("sonar-of-day", day));
    match (header.to_beat, header.daily, variant) {
        (Some(score), ..) => vec![say!("with-shots-to-beat", name, score), say!("to-beat", score)],
        (_, Some(_), _) => vec![name, variant.to_phrase()],
        (.., HuntVariant::Sonar) => vec![say!("sonar-about"), name],
        (.., HuntVariant::Classic) => vec![say!("classic-about"), name],
    }
}

fn hunt_prompt(hud: &Hud, hunt: &Hunt, last_call: Option<(HuntShot, usize)>, is_small: bool) -> PromptBar {
    if hunt.is_game_over() {
        return PromptBar::new(
            (*hud.status == StatusLine::Empty).then(|| say!("hunt-hit")),
            theme::DANGER,
            say!("last-ship"),
        );
    }
    let (lead, colour) = match last_call.filter(|_| *hud.status == StatusLine::Empty) {
        Some((
            HuntShot {
                buoy_distance: Some(distance),
                ..
            },
            _,
        )) => (say!("miss-nearest", distance), theme::TEXT),
        Some((HuntShot { answer, .. }, _)) => (
            answer.to_phrase(),
            if answer.is_hit() { theme::DANGER } else { theme::TEXT },
        ),
        None => (say!("your-shot"), theme::BRASS),
    };
    let guidance = match last_call {
        Some((_, count @ 1..)) => say!("buoys-changed", count),
        // In a small window the orders may have scrolled out of sight.
        Some((
            HuntShot {
                buoy_distance: Some(_), ..
            },
            _,
        )) if is_small && hunt.shots().len() == 1 => {
            say!("what-a-buoy-says")
        }
        Some((
            HuntShot {
                buoy_distance: Some(_), ..
            },
            _,
        )) if hunt.shots().len() <= 3 => {
            say!("how-to-pin", device = *hud.device)
        }
        _ => say!("hunt-guidance", device = *hud.device),
    };
    let sight = hud.crosshair_square();
    let fire = hud
        .fire_button(sight.numeric_label(), !hunt.shots().contains(&sight))
        .primary(true);
    PromptBar::new(Some(lead), colour, guidance).with_input(hud.target_placeholder(sight.numeric_label(), "3 4"), fire)
}

fn solver_prompt(number: usize, count: usize) -> PromptBar {
    PromptBar::new(
        Some(say!("solvers-shot", number, count)),
        theme::TEXT,
        say!("how-the-solver-thinks"),
    )
}

fn solver_step_buttons(number: usize, count: usize) -> Vec<CommandButton> {
    let step = |button: Button, heading, to: usize| {
        button
            .shortcut(Action::Move(heading))
            .enabled((1..=count).contains(&to))
            .triggers(ShowSolverStep(Some(to)))
    };
    let button = |label: Phrase, is_primary| Button::new(label).primary(is_primary).initial_focus(is_primary);
    vec![
        step(button(say!("previous"), false), Heading::West, number - 1),
        step(button(say!("next"), number < count), Heading::East, number + 1),
        button(say!("your-shots"), number == count)
            .shortcut(Action::Review)
            .triggers(ShowSolverStep(None)),
    ]
}

fn game_over_buttons(hud: &Hud, is_sonar: bool, is_daily: bool, is_small: bool) -> Vec<CommandButton> {
    if !is_sonar {
        return vec![hud.play_again_button(true)];
    }
    let (solver, copy) = if is_small {
        (say!("solver"), say!("copy"))
    } else {
        (say!("solvers-shots"), say!("copy-result"))
    };
    let solver = Button::new(solver)
        .shortcut(Action::Review)
        .triggers(ShowSolverStep(Some(1)));
    let again = if is_daily {
        hud.restart_button(Button::new(say!("new-board")))
    } else {
        hud.play_again_button(true)
    };
    vec![
        again,
        solver,
        hud.copy_code_button(Button::new(copy).primary(is_daily).initial_focus(is_daily)),
    ]
}

fn draw_stats(ui: &mut Ui, hunt: &Hunt) {
    let (shots, left) = (hunt.shots().len(), hunt.ships_left());
    let figures = [
        (shots.to_value(), say!("shots", count = shots)),
        (left.to_value(), say!("ships-left", count = left)),
    ];
    layout::stats(ui, &figures);
}

fn draw_stats_and_log(ui: &mut Ui, hunt: &Hunt) {
    panel(ui, |ui| draw_stats(ui, hunt));
    full_height_panel(ui, |ui| draw_log(ui, super::log::log_lines(hunt)));
}

/// The top row of a small window's panels. The pencil is here because the row of tools is full.
fn draw_stats_row(ui: &mut Ui, hunt: &Hunt, pencil: Option<CommandButton>, commands: &mut Commands) {
    let mut row = layout::reserve_remaining(ui);
    if let Some(pencil) = pencil {
        edge_strip(&mut row, Edge::Right, PENCIL_BUTTON_WIDTH, |ui| {
            pencil.show(ui, commands)
        });
    }
    let top = row.cursor().top();
    let bottom = layout::padded_panel(&mut row, Margin::symmetric(0, 3), |ui| {
        draw_stats(ui, hunt);
        ui.min_rect().bottom() + 3.0
    });
    ui.add_space((bottom - top).max(size::BUTTON_HEIGHT) + size::PANEL_GAP.resolve(ui));
}

fn draw_log_and_instructions(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    let lines = super::log::log_lines(hunt);
    if ui.available_height() >= MIN_HEIGHT_FOR_TWO_PANELS && text_scale::requested(ui) == 1.0 {
        edge_strip(ui, Edge::Left, StripSize::Fraction(0.42), |ui| {
            full_height_panel(ui, |ui| draw_log(ui, lines))
        });
        draw_instructions_panel(ui, hunt, header);
    } else {
        full_height_panel(ui, |ui| {
            draw_log_between(ui, |_| (), lines, |ui| draw_instructions(ui, hunt, header))
        });
    }
}

fn pencil_button(hud: &Hud, hunt: &Hunt, header: &GameHeader) -> CommandButton {
    let mut tool = hud.pencil_button(
        match (
            hunt.buoy_distance(hud.crosshair_square()),
            header.pencil.mark_at(Seat::First, hud.crosshair_square()),
        ) {
            (Some(_), Some(PencilMark::Pinned)) => say!("unpin-ring"),
            (Some(_), _) => say!("pin-ring"),
            (None, _) => say!("pencil-square", square = hud.crosshair_square().numeric_label()),
        },
    );
    let is_a_wreck =
        hunt.shots().contains(&hud.crosshair_square()) && hunt.buoy_distance(hud.crosshair_square()).is_none();
    tool.button = tool.button.enabled(!is_a_wreck);
    tool
}

fn help_buttons(hud: &Hud, hunt: &Hunt, aids: &HuntHints, header: &GameHeader) -> Vec<CommandButton> {
    let aids = [
        (Button::new(say!("hint")), HelpKind::Hint, say!("ask-hint")),
        (
            Button::new(say!("rule-out")).selected(aids.shows_ruled_out),
            HelpKind::Odds,
            say!("ask-rule-out"),
        ),
        (
            Button::new(say!("show-ships")).selected(aids.shows_ships),
            HelpKind::Ships,
            say!("ask-ships"),
        ),
    ];
    let offered = aids
        .into_iter()
        .filter(|&(_, help, _)| hunt.variant() == HuntVariant::Sonar || help == HelpKind::Ships);
    offered
        .map(|(button, help, question)| hud.help_button(button, help, question, header))
        .collect()
}

fn draw_instructions_panel(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    titled_panel(ui, say!("orders"), |ui| {
        layout::scrollable(ui, |ui| draw_instructions(ui, hunt, header))
    });
}

fn draw_instructions(ui: &mut Ui, hunt: &Hunt, header: &GameHeader) {
    TextStyle::BODY.show(ui, say!("hunt-orders"));
    TextStyle::BODY.show(
        ui,
        if hunt.variant() == HuntVariant::Sonar {
            say!("sonar-orders")
        } else {
            say!("classic-orders")
        },
    );
    let standing = match header.help.last() {
        None => say!("help-sets-no-record"),
        Some(HelpKind::Answer) => say!("no-record-answer"),
        Some(_) => say!("has-had-help"),
    };
    TextStyle::SMALL.show(ui, standing);
}
