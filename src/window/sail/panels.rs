//! The page around a chart.

use super::{CurrentSail, helm::PointedHeading, movement::GiveOrder};
use crate::{
    analysis::voyages::{Voyage, stars},
    play::{ChartChoice, Plan},
    position::{Header, Origin, SailState},
    rules::{
        grid::Heading,
        sail::{Ending, Order},
    },
    store::records::Category,
    window::{board::prelude::*, ui::layout::Extent, words::describe},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Drawing, draw.in_set(Layer::Page).run_if(showing(Room::Sail)));
}

fn draw(mut hud: Hud, game: Single<(&CurrentSail, &Shown<SailState>, &mut PointedHeading)>) {
    let (game, Shown(state), mut pointed) = game.into_inner();
    let ui = &mut hud.open(
        say!("sail"),
        describe(&Category::Chart(state.origin, Vec::new()), &state.title),
        state.is_over(),
    );
    hud.bar(ui, Bar::new((!state.is_over()).then(|| say!("your-helm")), theme::BRASS, guidance(ui, state)));
    hud.right(ui, size::WIDE_SIDE, |hud, ui| match state.sail.ship().ending {
        Some(ending) => result(hud, ui, state, ending, game.header()),
        None => {
            if pointed.set_if_neq(PointedHeading(helm(hud, ui, state, game.header()))) {
                ui.ctx().request_repaint();
            }
        }
    });
    hud.main_board(ui, None);
}

fn guidance(ui: &Ui, SailState { sail, origin, par, .. }: &SailState) -> Phrase {
    let goal = match (origin, par) {
        (Origin::Voyage(number), _) => say!("voyage-lesson", number),
        (_, Some(_)) => say!("voyage-goal"),
        (_, None) => say!("free-sailing-goal"),
    };
    let [north, south, east, west] = Heading::ALL.map(|heading| cap_of(ui, Action::Steer(heading)));
    match sail.ship().ending {
        Some(Ending::Safe) => say!("in-harbour", cargo = sail.chart().cargo().len()),
        Some(_) => say!("undo-the-wreck"),
        None => say!("sail-guidance", goal, north, west, south, east),
    }
}

/// Returns the heading that is pointed at.
fn helm(hud: &mut Hud, ui: &mut Ui, SailState { sail, par, .. }: &SailState, header: &Header) -> Option<Heading> {
    hud.give_keys_to_board(ui);
    side(ui, Edge::Bottom, Extent::Buttons(2 + usize::from(par.is_some())), |ui| {
        if Button::new(say!("undo")).cap(Action::Undo).enabled(sail.can_undo()).show(ui) {
            hud.page.commands.trigger(GiveOrder(Order::Undo));
        }
        if par.is_some() {
            hud.help_button(ui, Button::new(say!("hint")), Help::Hint, say!("ask-hint"), header);
        }
        if Button::new(say!("restart")).cap(Action::Restart).enabled(!sail.course().is_empty()).show(ui) {
            hud.page.commands.trigger(GiveOrder(Order::Restart));
        }
    });
    let (aboard, cargo) = (sail.ship().cargo_count(), sail.chart().cargo().len());
    let figures = [
        Some((sail.course().len().to_string(), say!("moves"))),
        par.map(|par| (par.to_string(), say!("par"))),
        (cargo > 0).then(|| (format!("{aboard}/{cargo}"), say!("cargo"))),
        Some((sail.undos().to_string(), say!("undos"))),
    ];
    panel(ui, |ui| layout::figures(ui, &figures.into_iter().flatten().collect::<Vec<_>>()));
    let (heading, is_pressed) = tall_panel(ui, |ui| {
        ui.vertical_centered(|ui| Text::HEADING.line(ui, say!("which-way")));
        controls::compass(ui)
    })?;
    if is_pressed {
        hud.page.commands.trigger(GiveOrder(Order::Steer(heading)));
    }
    Some(heading)
}

fn result(
    hud: &mut Hud,
    ui: &mut Ui,
    SailState { sail, origin, par, .. }: &SailState,
    ending: Ending,
    header: &Header,
) {
    let (is_good, moves, undos) = (ending == Ending::Safe, sail.course().len(), sail.undos());
    let par = par.filter(|_| is_good);
    let verdict = Verdict {
        headline: ending.words(),
        is_good,
        emblem: if is_good { Art::Rose } else { Art::BoatWreck },
        stars: par.map(|par| stars(moves, par)),
        detail: par.map_or(say!("sail-result", moves, undos), |par| say!("voyage-result", moves, par, undos)),
    };
    let onward = match *origin {
        Origin::Voyage(number) if Voyage::numbered(number.saturating_add(1)).is_some() => {
            Some((say!("next-voyage"), ChartChoice::Voyage(number + 1)))
        }
        Origin::Random => Some((say!("another-chart"), ChartChoice::Random)),
        _ => None,
    };
    let next = onward.as_ref().map(|(name, _)| Button::new(name).key(Action::Next));
    let is_taken =
        hud.ending(ui, verdict, header, if is_good { next } else { Some(Button::new(say!("undo")).cap(Action::Undo)) });
    match onward.filter(|_| is_good) {
        _ if !is_taken => {}
        Some((_, choice)) => hud.page.commands.trigger(Launch::fresh(Plan::Sail(choice))),
        None => hud.page.commands.trigger(GiveOrder(Order::Undo)),
    }
}
