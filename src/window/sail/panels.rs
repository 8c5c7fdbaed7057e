//! The page around a chart.

use super::CurrentSail;
use super::editor::{BackToEditor, Workbench};
use super::ending::{self, ParRoute};
use super::helm::{CompassPressed, PointedHeading};
use super::movement::GiveOrder;
use crate::window::board::afterword::Afterword;
use crate::window::board::bar::Bar;
use crate::window::board::hud::{Hud, Panels, Sheet, way_out};
use crate::window::board::playback::{Shown, Story};
use crate::window::input::{Action, Device};
use crate::window::shell::states::{Room, showing};
use crate::window::ui::button::Button;
use crate::window::ui::keys::{cap_of, device};
use crate::window::ui::layout::{panel, tall_panel};
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, compass, layout, theme};
use crate::window::words::{Legible, Phrase};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};
use dead_reckoning::position::{Header, Help, Origin, SailState};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Ending, Order};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Sail)));
}

type Game<'a> = (&'a CurrentSail, &'a Shown<SailState>, &'a mut PointedHeading, Option<&'a Afterword>, Has<ParRoute>);

fn draw(mut hud: Hud, game: Single<Game>, workbench: Option<Res<Workbench>>) {
    let (game, Shown(state), mut pointed, afterword, shows_route) = game.into_inner();
    let (ending, context, is_trial) = (state.sail.ship().ending, hud.page.context(), workbench.is_some());
    let (is_small, name) = (Shape::of(&context).is_small(), ending::name(state, game.header()));
    let lead = (ending.is_none() && !is_small).then(|| say!("your-helm"));
    let way_out = match is_trial {
        true => Button::new(say!("editor")).key(Action::Pause).triggers(BackToEditor),
        false => way_out(state.is_over()),
    };
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        about: match game.header().to_beat {
            Some(score) => vec![say!("with-moves-to-beat", name, score), say!("to-beat", score)],
            None => vec![name],
        },
        bar: Some(Bar::new(lead, theme::BRASS, guidance(&context, state, game.header(), shows_route))),
        tools: match ending {
            None => tools(&hud, state, game.header()),
            Some(Ending::Safe) => {
                let mut tools = ending::after_a_win(&hud, state, is_trial, is_small);
                tools.extend(ending::route_tool(&hud, state, game.header()).filter(|_| !shows_route));
                tools
            }
            Some(Ending::Sunk | Ending::Lost) => ending::after_a_wreck(&hud, state),
        },
        ..Sheet::new(say!("sail"), way_out)
    });
    if let Some(ending) = ending {
        return ending::verdict(state, ending, afterword).show(&mut ui, game.header());
    }
    hud.give_keys_to_board(&ui);
    let on_compass = helm(&mut ui, state);
    if let Some((heading, true)) = on_compass {
        hud.page.commands.trigger(CompassPressed(heading));
    }
    if *hud.device != Device::Touch && pointed.set_if_neq(PointedHeading(on_compass.map(|(heading, _)| heading))) {
        ui.ctx().request_repaint();
    }
}

fn guidance(
    context: &Context,
    SailState { sail, origin, par, .. }: &SailState,
    header: &Header,
    shows_route: bool,
) -> Phrase {
    let is_in_harbour = sail.chart().harbour() == Some(sail.ship().square);
    let goal = match (origin, par) {
        _ if sail.course().is_empty() && header.help.contains(&Help::Answer) => say!("no-record-answer"),
        _ if is_in_harbour => say!("harbour-is-closed"),
        (_, Some(_)) if sail.is_harbour_open() && !sail.chart().cargo().is_empty() => say!("harbour-is-open"),
        (Origin::Voyage(number), _) => say!("voyage-lesson", number),
        (_, Some(_)) if sail.chart().cargo().is_empty() => say!("voyage-goal-without-cargo"),
        (_, Some(_)) => say!("voyage-goal"),
        (_, None) => say!("free-sailing-goal"),
    };
    let [north, south, east, west] =
        Heading::ALL.map(|heading| cap_of(context, Action::Steer(heading)).unwrap_or_default());
    match sail.ship().ending {
        Some(Ending::Safe) if shows_route => say!("wake-and-par"),
        Some(Ending::Safe) => say!("your-wake"),
        Some(_) => say!("undo-the-wreck"),
        None => say!("sail-guidance", device = device(context), goal, north, west, south, east),
    }
}

fn tools(hud: &Hud, SailState { sail, par, .. }: &SailState, header: &Header) -> Vec<Tool> {
    let restart = Button::new(say!("restart")).cap(Action::Restart).enabled(!sail.course().is_empty());
    let tools = [
        Some(Button::new(say!("undo")).cap(Action::Undo).enabled(sail.can_undo()).triggers(GiveOrder(Order::Undo))),
        Some(Button::new(say!("redo")).cap(Action::Redo).enabled(sail.can_redo()).triggers(GiveOrder(Order::Redo))),
        par.map(|_| hud.help_tool(Button::new(say!("hint")), Help::Hint, say!("ask-hint"), header)),
        Some(restart.triggers(GiveOrder(Order::Restart))),
    ];
    tools.into_iter().flatten().collect()
}

/// Returns the heading that is pointed at, and whether it was pressed.
fn helm(ui: &mut Ui, SailState { sail, par, .. }: &SailState) -> Option<(Heading, bool)> {
    let (aboard, cargo) = (sail.ship().cargo_count(), sail.chart().cargo().len());
    let figures = [
        Some((sail.course().len().value(), say!("moves", count = sail.course().len()))),
        par.map(|par| (par.value(), say!("par"))),
        (cargo > 0).then(|| (format!("{aboard}/{cargo}").value(), say!("cargo"))),
        Some((sail.undos().value(), say!("undos", count = sail.undos()))),
    ];
    panel(ui, |ui| layout::figures(ui, &figures.into_iter().flatten().collect::<Vec<_>>()));
    if Shape::of(ui).is_small() {
        return compass::show(ui);
    }
    tall_panel(ui, |ui| {
        let question = say!("which-way");
        ui.vertical_centered(|ui| Text::HEADING.or_smaller(Text::LEAD, ui, &question, 1).line(ui, &question));
        compass::show(ui)
    })
}
