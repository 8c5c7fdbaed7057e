//! The page around a chart.

use super::CurrentSail;
use super::editor::{BackToEditor, EditorSession};
use super::ending::{self, ParRoute};
use super::movement::GiveSailOrder;
use super::steering::{CompassPressed, PointedHeading};
use crate::window::app::states::{Mode, is_showing_mode};
use crate::window::board::animation::{AnimatedState, Displayed};
use crate::window::board::hud::{Hud, HudContent, HudPanels, pause_or_menu_button};
use crate::window::board::prompt_bar::PromptBar;
use crate::window::board::win_summary::WinSummary;
use crate::window::i18n::{MessageArg, Phrase};
use crate::window::input::{Action, InputDevice};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{full_height_panel, panel};
use crate::window::ui::pass_input::{current_device, keycap_label};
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

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        draw_sail_page.in_set(UiSet::Page).run_if(is_showing_mode(Mode::Sail)),
    );
}

type SailPageData<'a> = (
    &'a CurrentSail,
    &'a Displayed<SailState>,
    &'a mut PointedHeading,
    Option<&'a WinSummary>,
    Has<ParRoute>,
);

fn draw_sail_page(mut hud: Hud, game: Single<SailPageData>, workbench: Option<Res<EditorSession>>) {
    let (game, Displayed(state), mut pointed, afterword, shows_route) = game.into_inner();
    let (ending, context, is_trial) = (state.sail.ship().outcome, hud.page.context(), workbench.is_some());
    let (is_small, name) = (
        WindowShape::of(&context).is_small(),
        ending::voyage_name(state, game.header()),
    );
    let lead = (ending.is_none() && !is_small).then(|| say!("your-helm"));
    let way_out = match is_trial {
        true => Button::new(say!("editor"))
            .shortcut(Action::Pause)
            .triggers(BackToEditor),
        false => pause_or_menu_button(state.is_over()),
    };
    let HudPanels { main: mut ui, .. } = hud.lay_out(HudContent {
        subtitles: match game.header().to_beat {
            Some(score) => vec![say!("with-moves-to-beat", name, score), say!("to-beat", score)],
            None => vec![name],
        },
        prompt: Some(PromptBar::new(
            lead,
            theme::BRASS,
            sail_guidance(&context, state, game.header(), shows_route),
        )),
        buttons: match ending {
            None => sailing_buttons(&hud, state, game.header()),
            Some(SailOutcome::Safe) => {
                let mut tools = ending::buttons_after_win(&hud, state, is_trial, is_small);
                tools.extend(ending::par_route_button(&hud, state, game.header()).filter(|_| !shows_route));
                tools
            }
            Some(SailOutcome::Sunk | SailOutcome::Lost) => ending::buttons_after_wreck(&hud, state),
        },
        ..HudContent::new(say!("sail"), way_out)
    });
    if let Some(ending) = ending {
        return ending::result_panel(state, ending, afterword).show(&mut ui, game.header());
    }
    hud.give_keys_to_board(&ui);
    let on_compass = draw_stats_and_compass(&mut ui, state);
    if let Some((heading, true)) = on_compass {
        hud.page.commands.trigger(CompassPressed(heading));
    }
    if *hud.device != InputDevice::Touch && pointed.set_if_neq(PointedHeading(on_compass.map(|(heading, _)| heading))) {
        ui.ctx().request_repaint();
    }
}

fn sail_guidance(
    context: &Context,
    SailState { sail, origin, par, .. }: &SailState,
    header: &GameHeader,
    shows_route: bool,
) -> Phrase {
    let is_in_harbour = sail.chart().harbour() == Some(sail.ship().square);
    let goal = match (origin, par) {
        _ if sail.current_moves().is_empty() && header.help.contains(&HelpKind::Answer) => say!("no-record-answer"),
        _ if is_in_harbour => say!("harbour-is-closed"),
        (_, Some(_)) if sail.has_all_cargo() && !sail.chart().cargo().is_empty() => say!("harbour-is-open"),
        (ChartOrigin::Voyage(number), _) => say!("voyage-lesson", number),
        (_, Some(_)) if sail.chart().cargo().is_empty() => say!("voyage-goal-without-cargo"),
        (_, Some(_)) => say!("voyage-goal"),
        (_, None) => say!("free-sailing-goal"),
    };
    let [north, south, east, west] =
        Heading::ALL.map(|heading| keycap_label(context, Action::Steer(heading)).unwrap_or_default());
    match sail.ship().outcome {
        Some(SailOutcome::Safe) if shows_route => say!("wake-and-par"),
        Some(SailOutcome::Safe) => say!("your-wake"),
        Some(_) => say!("undo-the-wreck"),
        None => say!(
            "sail-guidance",
            device = current_device(context),
            goal,
            north,
            west,
            south,
            east
        ),
    }
}

fn sailing_buttons(hud: &Hud, SailState { sail, par, .. }: &SailState, header: &GameHeader) -> Vec<CommandButton> {
    let restart = Button::new(say!("restart"))
        .shortcut_hint(Action::Restart)
        .enabled(!sail.current_moves().is_empty());
    let tools = [
        Some(
            Button::new(say!("undo"))
                .shortcut_hint(Action::Undo)
                .enabled(sail.can_undo())
                .triggers(GiveSailOrder(SailOrder::Undo)),
        ),
        Some(
            Button::new(say!("redo"))
                .shortcut_hint(Action::Redo)
                .enabled(sail.can_redo())
                .triggers(GiveSailOrder(SailOrder::Redo)),
        ),
        par.map(|_| hud.help_button(Button::new(say!("hint")), HelpKind::Hint, say!("ask-hint"), header)),
        Some(restart.triggers(GiveSailOrder(SailOrder::Restart))),
    ];
    tools.into_iter().flatten().collect()
}

/// Returns the heading that is pointed at, and whether it was pressed.
fn draw_stats_and_compass(ui: &mut Ui, SailState { sail, par, .. }: &SailState) -> Option<(Heading, bool)> {
    let (aboard, cargo) = (sail.ship().cargo_count(), sail.chart().cargo().len());
    let figures = [
        Some((
            sail.current_moves().len().to_value(),
            say!("moves", count = sail.current_moves().len()),
        )),
        par.map(|par| (par.to_value(), say!("par"))),
        (cargo > 0).then(|| (format!("{aboard}/{cargo}").to_value(), say!("cargo"))),
        Some((sail.undo_count().to_value(), say!("undos", count = sail.undo_count()))),
    ];
    panel(ui, |ui| {
        layout::stats(ui, &figures.into_iter().flatten().collect::<Vec<_>>())
    });
    if WindowShape::of(ui).is_small() {
        return compass::show(ui);
    }
    full_height_panel(ui, |ui| {
        let question = say!("which-way");
        ui.vertical_centered(|ui| {
            TextStyle::HEADING
                .or_smaller(TextStyle::SUBHEADING, ui, &question, 1)
                .show_one_line(ui, &question)
        });
        compass::show(ui)
    })
}
