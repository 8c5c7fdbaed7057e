//! The page around the chart in a game of Sail: its header, prompt bar, buttons, stats and compass.

use super::answers::{ParRoute, SailAnswer, is_won_over_par};
use super::editor::{BackToEditor, EditorSession};
use super::movement::GiveSailOrder;
use super::review::OpenSailLesson;
use super::steering::CompassPressed;
use super::{CurrentSail, PointedHeading, ending};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::hud::{Hud, HudContent, HudPanels, pause_or_menu_button};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{MessageArg, Phrase};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::compass::CompassInput;
use crate::window::ui::keycap::keycap_label;
use crate::window::ui::layout::{Stat, full_height_panel, panel};
use crate::window::ui::pass_input::current_device;
use crate::window::ui::responsive::WindowShape;
use crate::window::ui::text::TextStyle;
use crate::window::ui::toolbar::CommandButton;
use crate::window::ui::{UiSet, compass, layout, theme};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{SailOrder, SailOutcome};
use dead_reckoning::state::{ChartOrigin, GameHeader, HelpKind, SailState};

/// Adds the system that draws the page.
pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sail_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Sail)),
    );
}

/// What [`draw_sail_page`] queries of the game's entity.
type SailPageData<'a> = (
    &'a CurrentSail,
    &'a Displayed<SailState>,
    &'a mut PointedHeading,
    Option<&'a WinSummary>,
    Has<ParRoute>,
);

/// Draws the page in every egui pass while Sail is on screen and no lesson is open. Its panel has the stats and the
/// compass during the game, and the result after it.
fn draw_sail_page(
    mut hud: Hud,
    game: Single<SailPageData, Without<OpenSailLesson>>,
    editor_session: Option<Res<EditorSession>>,
) {
    let (game, Displayed(state), pointed_heading, win_summary, shows_par_route) = game.into_inner();
    let header = game.header();
    let outcome = state.sail.ship().outcome;
    let is_playtest = editor_session.is_some();
    let context = hud.page.context();
    let shape = WindowShape::of(&context);

    let buttons = match outcome {
        None => sailing_buttons(&hud, state, header),
        Some(SailOutcome::Safe) => {
            let mut buttons = ending::buttons_after_win(&hud, state, shape, is_playtest);
            if is_won_over_par(state) {
                buttons.push(SailAnswer::Review.button());
                if !shows_par_route {
                    buttons.push(SailAnswer::ParRoute.button());
                }
            }
            buttons
        }
        Some(SailOutcome::Sunk | SailOutcome::Lost) => ending::buttons_after_wreck(&hud, state),
    };
    let exit_button = if is_playtest {
        Button::new(say!("editor"))
            .shortcut(Action::Pause)
            .triggers(BackToEditor)
    } else {
        pause_or_menu_button(state.is_over())
    };
    let prompt_heading = if outcome.is_none() && !shape.is_small() {
        Some(say!("your-helm"))
    } else {
        None
    };
    let guidance = match outcome {
        None => steering_guidance(&context, goal_text(state, header)),
        Some(SailOutcome::Safe) if shows_par_route => say!("wake-and-par"),
        Some(SailOutcome::Safe) => say!("your-wake"),
        Some(SailOutcome::Sunk | SailOutcome::Lost) => say!("undo-the-wreck"),
    };
    let HudPanels { main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: subtitles(state, header),
        prompt: Some(PromptBar::new(prompt_heading, theme::BRASS, guidance)),
        buttons,
        ..HudContent::new(say!("sail"), exit_button)
    });

    if let Some(outcome) = outcome {
        ending::result_panel(state, outcome, win_summary).show(&mut ui, header);
        return;
    }

    hud.give_keys_to_board(&ui);
    // A screen reader would still read a panel whose place a hint has taken.
    let mut compass_input = None;
    if ui.is_visible() {
        draw_stats(&mut ui, state);
        compass_input = draw_compass(&mut ui);
    }
    act_on_compass(&mut hud, compass_input, pointed_heading);
}

/// Steers if a compass button has been pressed, and previews the move of one that is under the mouse.
pub(super) fn act_on_compass(
    hud: &mut Hud,
    compass_input: Option<CompassInput>,
    mut pointed_heading: Mut<PointedHeading>,
) {
    if let Some(CompassInput::Pressed(heading)) = compass_input {
        hud.page.commands.trigger(CompassPressed(heading));
    }

    // A finger cannot hover, so on a touch screen it is a first tap that sets the pointed heading.
    if *hud.device != InputDevice::Touch {
        let hovered_heading = compass_input.map(CompassInput::heading);
        let has_changed = pointed_heading.set_if_neq(PointedHeading(hovered_heading));
        if has_changed {
            hud.page.context().request_repaint();
        }
    }
}

/// The voyage's name and any score to beat, longest first. The header shows the first of them that fits.
fn subtitles(state: &SailState, header: &GameHeader) -> Vec<Phrase> {
    let name = ending::voyage_name(state, header);
    match header.to_beat {
        Some(score) => vec![say!("with-moves-to-beat", name, score), say!("to-beat", score)],
        None => vec![name],
    }
}

/// What the prompt bar says while the ship can be steered: the goal, and how to steer with the current device.
pub(super) fn steering_guidance(context: &Context, goal: Phrase) -> Phrase {
    let key_for = |heading| keycap_label(context, Action::Steer(heading)).unwrap_or_default();
    say!(
        "sail-guidance",
        device = current_device(context),
        goal,
        north = key_for(Heading::North),
        west = key_for(Heading::West),
        south = key_for(Heading::South),
        east = key_for(Heading::East)
    )
}

/// What the player should aim for next, in a game that has not ended.
fn goal_text(state: &SailState, header: &GameHeader) -> Phrase {
    let sail = &state.sail;
    let is_at_start = sail.current_moves().is_empty();
    let is_in_harbour = sail.chart().harbour() == Some(sail.ship().square);
    let is_free_sailing = state.par.is_none();
    let chart_has_cargo = !sail.chart().cargo().is_empty();

    if is_at_start && header.help.contains(&HelpKind::Answer) {
        say!("no-record-answer")
    } else if is_in_harbour {
        // With all the cargo aboard, the game would have ended.
        say!("harbour-is-closed")
    } else if !is_free_sailing && chart_has_cargo && sail.has_all_cargo() {
        say!("harbour-is-open")
    } else if let ChartOrigin::Voyage(number) = state.origin {
        say!("voyage-lesson", number)
    } else if is_free_sailing {
        say!("free-sailing-goal")
    } else if chart_has_cargo {
        say!("voyage-goal")
    } else {
        say!("voyage-goal-without-cargo")
    }
}

/// The buttons while the ship can be steered. Free sailing has no goal, and so no hint.
fn sailing_buttons(hud: &Hud, state: &SailState, header: &GameHeader) -> Vec<CommandButton> {
    let sail = &state.sail;
    let undo = Button::new(say!("undo"))
        .shortcut_hint(Action::Undo)
        .enabled(sail.can_undo())
        .triggers(GiveSailOrder(SailOrder::Undo));
    let redo = Button::new(say!("redo"))
        .shortcut_hint(Action::Redo)
        .enabled(sail.can_redo())
        .triggers(GiveSailOrder(SailOrder::Redo));
    let restart = Button::new(say!("restart"))
        .shortcut_hint(Action::Restart)
        .enabled(!sail.current_moves().is_empty())
        .triggers(GiveSailOrder(SailOrder::Restart));

    let is_free_sailing = state.par.is_none();
    if is_free_sailing {
        return vec![undo, redo, restart];
    }
    vec![undo, redo, hud.hint_button(header), restart]
}

/// Draws a panel with the number of moves, par, the cargo aboard and the number of undos, as far as the chart has them.
fn draw_stats(ui: &mut Ui, state: &SailState) {
    let sail = &state.sail;
    let move_count = sail.current_moves().len();
    let undo_count = sail.undo_count();
    let cargo_aboard = sail.ship().cargo_count();
    let total_cargo = sail.chart().cargo().len();

    let mut stats = vec![Stat::new(move_count.to_value(), say!("moves", count = move_count))];
    if let Some(par) = state.par {
        stats.push(Stat::new(par.to_value(), say!("par")));
    }
    if total_cargo > 0 {
        stats.push(Stat::new(
            format!("{cargo_aboard}/{total_cargo}").to_value(),
            say!("cargo"),
        ));
    }
    stats.push(Stat::new(undo_count.to_value(), say!("undos", count = undo_count)));

    panel(ui, |ui| layout::stats(ui, &stats));
}

/// Draws the steering buttons, in a titled panel unless the window is small. Returns what [`compass::show`] does.
fn draw_compass(ui: &mut Ui) -> Option<CompassInput> {
    if WindowShape::of(ui).is_small() {
        return compass::show(ui);
    }
    full_height_panel(ui, |ui| {
        let title = say!("which-way");
        ui.vertical_centered(|ui| {
            let style = TextStyle::HEADING.or_smaller(TextStyle::SUBHEADING, ui, &title, 1);
            style.show_one_line(ui, &title);
        });
        compass::show(ui)
    })
}
