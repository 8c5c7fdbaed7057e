//! The page around a chart.

use super::{
    CurrentSail,
    helm::{CompassPressed, PointedHeading},
    movement::GiveOrder,
};
use crate::{
    analysis::voyages::{Voyage, stars},
    play::{ChartChoice, Plan},
    position::{Header, Origin, SailState},
    rules::{
        grid::Heading,
        sail::{Ending, Order},
    },
    store::records::Category,
    window::{board::prelude::*, ui::compass, words::describe},
};
use bevy_egui::egui::Context;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Sail)));
}

fn draw(mut hud: Hud, game: Single<(&CurrentSail, &Shown<SailState>, &mut PointedHeading)>) {
    let (game, Shown(state), mut pointed) = game.into_inner();
    let (ending, context) = (state.sail.ship().ending, hud.page.context());
    let lead = (ending.is_none() && !Shape::of(&context).is_small()).then(|| say!("your-helm"));
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        title: say!("sail"),
        about: vec![describe(&Category::Chart(state.origin, Vec::new()), &state.title)],
        way_out: way_out(state.is_over()),
        board_title: None,
        bar: Some(Bar::new(lead, theme::BRASS, guidance(&context, state))),
        tools: ending.map_or_else(|| tools(&hud, state, game.header()), |ending| ways_on(&hud, state, ending)),
        sides: Sides::Right(size::WIDE_SIDE.into()),
    });
    if let Some(ending) = ending {
        return verdict(state, ending).show(&mut ui, game.header());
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

fn guidance(context: &Context, SailState { sail, origin, par, .. }: &SailState) -> Phrase {
    let goal = match (origin, par) {
        (Origin::Voyage(number), _) => say!("voyage-lesson", number),
        (_, Some(_)) => say!("voyage-goal"),
        (_, None) => say!("free-sailing-goal"),
    };
    let [north, south, east, west] =
        Heading::ALL.map(|heading| cap_of(context, Action::Steer(heading)).unwrap_or_default());
    match sail.ship().ending {
        Some(Ending::Safe) => say!("in-harbour", cargo = sail.chart().cargo().len()),
        Some(_) => say!("undo-the-wreck"),
        None => say!("sail-guidance", device = device(context), goal, north, west, south, east),
    }
}

fn undo() -> Button {
    Button::new(say!("undo")).cap(Action::Undo)
}

fn tools(hud: &Hud, SailState { sail, par, .. }: &SailState, header: &Header) -> Vec<Tool> {
    let restart = Button::new(say!("restart")).cap(Action::Restart).enabled(!sail.course().is_empty());
    let tools = [
        Some(undo().enabled(sail.can_undo()).triggers(GiveOrder(Order::Undo))),
        par.map(|_| hud.help_tool(Button::new(say!("hint")), Help::Hint, say!("ask-hint"), header)),
        Some(restart.triggers(GiveOrder(Order::Restart))),
    ];
    tools.into_iter().flatten().collect()
}

/// Returns the heading that is pointed at, and whether it was pressed.
fn helm(ui: &mut Ui, SailState { sail, par, .. }: &SailState) -> Option<(Heading, bool)> {
    let (aboard, cargo) = (sail.ship().cargo_count(), sail.chart().cargo().len());
    let figures = [
        Some((sail.course().len().to_string(), say!("moves"))),
        par.map(|par| (par.to_string(), say!("par"))),
        (cargo > 0).then(|| (format!("{aboard}/{cargo}"), say!("cargo"))),
        Some((sail.undos().to_string(), say!("undos"))),
    ];
    panel(ui, |ui| layout::figures(ui, &figures.into_iter().flatten().collect::<Vec<_>>()));
    if Shape::of(ui).is_small() {
        return compass::show(ui);
    }
    tall_panel(ui, |ui| {
        ui.vertical_centered(|ui| Text::HEADING.line(ui, say!("which-way")));
        compass::show(ui)
    })
}

fn verdict(SailState { sail, par, .. }: &SailState, ending: Ending) -> Verdict {
    let (is_good, moves, undos) = (ending == Ending::Safe, sail.course().len(), sail.undos());
    let par = par.filter(|_| is_good);
    Verdict {
        headline: ending.words(),
        is_good,
        emblem: if is_good { Art::Rose } else { Art::BoatWreck },
        stars: par.map(|par| stars(moves, par)),
        detail: par.map_or(say!("sail-result", moves, undos), |par| say!("voyage-result", moves, par, undos)),
    }
}

/// After a wreck Undo is still the first, where a thumb will look for it.
fn ways_on(hud: &Hud, state: &SailState, ending: Ending) -> Vec<Tool> {
    match ending {
        Ending::Safe => hud.ways_on(next_chart(state)),
        Ending::Sunk | Ending::Lost => {
            [undo().triggers(GiveOrder(Order::Undo))].into_iter().chain(hud.ways_on(None)).collect()
        }
    }
}

fn next_chart(state: &SailState) -> Option<Tool> {
    let (name, choice) = match state.origin {
        Origin::Voyage(number) if Voyage::numbered(number.saturating_add(1)).is_some() => {
            (say!("next-voyage"), ChartChoice::Voyage(number + 1))
        }
        Origin::Random => (say!("another-chart"), ChartChoice::Random),
        _ => return None,
    };
    Some(Button::new(name).key(Action::Next).triggers(Launch::fresh(Plan::Sail(choice))))
}
