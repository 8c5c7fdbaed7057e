//! The page around a Hunt's board.

use super::CurrentHunt;
use super::aids::Aids;
use super::ending::{self, ShowSolver, Solver, on_show};
use crate::window::board::afterword::Afterword;
use crate::window::board::bar::Bar;
use crate::window::board::hud::{Hud, Panels, Sheet, Sides, way_out};
use crate::window::board::log::{log, log_between};
use crate::window::board::playback::Shown;
use crate::window::input::Action;
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Room, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, Extent, panel, side, tall_panel, titled_panel};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Tool;
use crate::window::ui::{Layer, controls, layout, text_size, theme};
use crate::window::words::{Legible, Phrase, Worded};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Margin, Ui};
use dead_reckoning::play::hunt::Call;
use dead_reckoning::position::{Header, Help, Note};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::hunt::{Hunt, Variant};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Hunt)));
}

/// In a small window: the width of the pencil's button, and the height from which the log and the orders have a panel each.
const PENCIL_WIDTH: Measure = Measure::always(124.0);
const HEIGHT_FOR_TWO_PANELS: f32 = 150.0;

/// With the number of buoys that it changed.
#[derive(Component)]
pub struct LastCall(pub Option<(Call, usize)>);

type Game<'a> = (&'a CurrentHunt, &'a Shown<Hunt>, &'a Aids, &'a LastCall, Option<&'a Solver>, Option<&'a Afterword>);

fn draw(mut hud: Hud, game: Single<Game>, mut was_stepping: Local<bool>) {
    let (game, hunt, aids, last_call, solver, afterword) = *game;
    let (header, is_over, is_sonar) = (game.header(), hunt.is_game_over(), hunt.variant() == Variant::Sonar);
    let (is_small, on_show) = (Shape::of(&hud.page.context()).is_small(), on_show(hunt, solver));
    let step = solver.and_then(|solver| Some((solver.shown?, solver.shots.len())));
    // The buttons all change, so the focus goes afresh to the first choice among them.
    if std::mem::replace(&mut *was_stepping, step.is_some()) != step.is_some() {
        hud.page.context().memory_mut(|memory| memory.focused().into_iter().for_each(|id| memory.surrender_focus(id)));
    }
    let back = Button::new(say!("back")).key(Action::Pause).triggers(ShowSolver(None));
    let Panels { left, main: mut ui, .. } = hud.lay_out(Sheet {
        about: about(hunt.variant(), header),
        bar: Some(
            step.map_or_else(|| bar(&hud, hunt, last_call.0, is_small), |(number, count)| solvers_bar(number, count)),
        ),
        tools: match step {
            Some((number, count)) => steps(number, count),
            None if is_over => ways_on(&hud, is_sonar, header.daily.is_some(), is_small),
            None if is_sonar && !is_small => {
                [pencil(&hud, hunt, header)].into_iter().chain(help(&hud, hunt, aids, header)).collect()
            }
            None => help(&hud, hunt, aids, header),
        },
        sides: Sides::Both(size::SIDE),
        ..Sheet::new(say!("hunt"), if step.is_some() { back } else { way_out(is_over) })
    });
    left.into_iter().for_each(|mut left| progress(&mut left, &on_show));
    if step.is_some() {
        [Heading::West, Heading::East].into_iter().for_each(|heading| _ = controls::takes_arrow(&ui, heading));
    }
    match (is_over, is_small) {
        (true, true) if step.is_some() => {
            figures_beside(&mut ui, &on_show, None, &mut hud.page.commands);
            tall_panel(&mut ui, |ui| log(ui, super::log::lines(&on_show)));
        }
        (true, _) => ending::verdict(hunt, solver, afterword).show(&mut ui, header),
        (false, true) => {
            let pencil = is_sonar.then(|| pencil(&hud, hunt, header));
            figures_beside(&mut ui, hunt, pencil, &mut hud.page.commands);
            log_and_orders(&mut ui, hunt, header);
        }
        (false, false) => orders_panel(&mut ui, hunt, header),
    }
}

/// Longest first.
fn about(variant: Variant, header: &Header) -> Vec<Phrase> {
    let name = header.daily.map_or(variant.words(), |day| say!("sonar-of-day", day));
    match (header.to_beat, header.daily, variant) {
        (Some(score), ..) => vec![say!("with-shots-to-beat", name, score), say!("to-beat", score)],
        (_, Some(_), _) => vec![name, variant.words()],
        (.., Variant::Sonar) => vec![say!("sonar-about"), name],
        (.., Variant::Classic) => vec![say!("classic-about"), name],
    }
}

fn bar(hud: &Hud, hunt: &Hunt, last_call: Option<(Call, usize)>, is_small: bool) -> Bar {
    if hunt.is_game_over() {
        return Bar::new((*hud.status == Status::Quiet).then(|| say!("hunt-hit")), theme::FIRE, say!("last-ship"));
    }
    let (lead, colour) = match last_call.filter(|_| *hud.status == Status::Quiet) {
        Some((Call { buoy: Some(distance), .. }, _)) => (say!("miss-nearest", distance), theme::TEXT),
        Some((Call { answer, .. }, _)) => (answer.words(), if answer.is_hit() { theme::FIRE } else { theme::TEXT }),
        None => (say!("your-shot"), theme::BRASS),
    };
    let guidance = match last_call {
        Some((_, count @ 1..)) => say!("buoys-changed", count),
        // In a small window the orders may have scrolled out of sight.
        Some((Call { buoy: Some(_), .. }, _)) if is_small && hunt.shots().len() == 1 => say!("what-a-buoy-says"),
        Some((Call { buoy: Some(_), .. }, _)) if hunt.shots().len() <= 3 => say!("how-to-pin", device = *hud.device),
        _ => say!("hunt-guidance", device = *hud.device),
    };
    let sight = hud.sight();
    let fire = hud.fire_button(sight.numbers(), !hunt.shots().contains(&sight)).brass(true);
    Bar::new(Some(lead), colour, guidance).with_entry(hud.aimed_or_example(sight.numbers(), "3 4"), fire)
}

fn solvers_bar(number: usize, count: usize) -> Bar {
    Bar::new(Some(say!("solvers-shot", number, count)), theme::TEXT, say!("how-the-solver-thinks"))
}

fn steps(number: usize, count: usize) -> Vec<Tool> {
    let step = |button: Button, heading, to: usize| {
        button.key(Action::Move(heading)).enabled((1..=count).contains(&to)).triggers(ShowSolver(Some(to)))
    };
    let button = |label: Phrase, is_primary| Button::new(label).brass(is_primary).first(is_primary);
    vec![
        step(button(say!("previous"), false), Heading::West, number - 1),
        step(button(say!("next"), number < count), Heading::East, number + 1),
        button(say!("your-shots"), number == count).key(Action::Review).triggers(ShowSolver(None)),
    ]
}

fn ways_on(hud: &Hud, is_sonar: bool, is_daily: bool, is_small: bool) -> Vec<Tool> {
    if !is_sonar {
        return vec![hud.play_again(true)];
    }
    let (solver, copy) =
        if is_small { (say!("solver"), say!("copy")) } else { (say!("solvers-shots"), say!("copy-result")) };
    let solver = Button::new(solver).key(Action::Review).triggers(ShowSolver(Some(1)));
    let again = if is_daily { hud.restart_tool(Button::new(say!("new-board"))) } else { hud.play_again(true) };
    vec![again, solver, hud.copy_tool(Button::new(copy).brass(is_daily).first(is_daily))]
}

fn figures(ui: &mut Ui, hunt: &Hunt) {
    let (shots, left) = (hunt.shots().len(), hunt.ships_left());
    let figures = [(shots.value(), say!("shots", count = shots)), (left.value(), say!("ships-left", count = left))];
    layout::figures(ui, &figures);
}

fn progress(ui: &mut Ui, hunt: &Hunt) {
    panel(ui, |ui| figures(ui, hunt));
    tall_panel(ui, |ui| log(ui, super::log::lines(hunt)));
}

/// The top row of a small window's panels. The pencil is here because the row of tools is full.
fn figures_beside(ui: &mut Ui, hunt: &Hunt, pencil: Option<Tool>, commands: &mut Commands) {
    let mut row = layout::rest(ui);
    if let Some(pencil) = pencil {
        side(&mut row, Edge::Right, PENCIL_WIDTH, |ui| pencil.show(ui, commands));
    }
    let top = row.cursor().top();
    let bottom = layout::padded_panel(&mut row, Margin::symmetric(0, 3), |ui| {
        figures(ui, hunt);
        ui.min_rect().bottom() + 3.0
    });
    ui.add_space((bottom - top).max(size::BUTTON) + size::GAP.at(ui));
}

fn log_and_orders(ui: &mut Ui, hunt: &Hunt, header: &Header) {
    let lines = super::log::lines(hunt);
    if ui.available_height() >= HEIGHT_FOR_TWO_PANELS && text_size::wanted(ui) == 1.0 {
        side(ui, Edge::Left, Extent::Share(0.42), |ui| tall_panel(ui, |ui| log(ui, lines)));
        orders_panel(ui, hunt, header);
    } else {
        tall_panel(ui, |ui| log_between(ui, |_| (), lines, |ui| orders(ui, hunt, header)));
    }
}

fn pencil(hud: &Hud, hunt: &Hunt, header: &Header) -> Tool {
    let mut tool = hud.pencil_tool(match (hunt.buoy(hud.sight()), header.pencil.at(Seat::First, hud.sight())) {
        (Some(_), Some(Note::Pinned)) => say!("unpin-ring"),
        (Some(_), _) => say!("pin-ring"),
        (None, _) => say!("pencil-square", square = hud.sight().numbers()),
    });
    let is_a_wreck = hunt.shots().contains(&hud.sight()) && hunt.buoy(hud.sight()).is_none();
    tool.button = tool.button.enabled(!is_a_wreck);
    tool
}

fn help(hud: &Hud, hunt: &Hunt, aids: &Aids, header: &Header) -> Vec<Tool> {
    let aids = [
        (Button::new(say!("hint")), Help::Hint, say!("ask-hint")),
        (Button::new(say!("rule-out")).selected(aids.rules_out), Help::Odds, say!("ask-rule-out")),
        (Button::new(say!("show-ships")).selected(aids.shows_ships), Help::Ships, say!("ask-ships")),
    ];
    let offered = aids.into_iter().filter(|&(_, help, _)| hunt.variant() == Variant::Sonar || help == Help::Ships);
    offered.map(|(button, help, question)| hud.help_tool(button, help, question, header)).collect()
}

fn orders_panel(ui: &mut Ui, hunt: &Hunt, header: &Header) {
    titled_panel(ui, say!("orders"), |ui| layout::scrolled(ui, |ui| orders(ui, hunt, header)));
}

fn orders(ui: &mut Ui, hunt: &Hunt, header: &Header) {
    Text::BODY.show(ui, say!("hunt-orders"));
    Text::BODY.show(ui, if hunt.variant() == Variant::Sonar { say!("sonar-orders") } else { say!("classic-orders") });
    let standing = match header.help.last() {
        None => say!("help-sets-no-record"),
        Some(Help::Answer) => say!("no-record-answer"),
        Some(_) => say!("has-had-help"),
    };
    Text::SMALL.show(ui, standing);
}
