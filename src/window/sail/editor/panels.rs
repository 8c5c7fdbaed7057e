//! The page around a draft.

use super::painting::Revise;
use super::surveying::Surveyor;
use super::{Leave, SailIt, Workbench, details, is_editing, palette};
use crate::window::board::bar::Bar;
use crate::window::board::dialogs::Question;
use crate::window::board::hud::{Hud, Panels, Sheet, Sides};
use crate::window::input::{Action, Device};
use crate::window::shell::notices::Status;
use crate::window::shell::states::{Go, Pause};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{panel, tall_panel};
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::{Flow, Tool};
use crate::window::ui::{Layer, layout, theme};
use crate::window::words::{Phrase, Worded, chart_name};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;
use dead_reckoning::analysis::survey::Survey;
use dead_reckoning::position::{Help, Origin};
use dead_reckoning::rules::draft::Brush;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(is_editing));
}

fn draw(mut hud: Hud, mut bench: ResMut<Workbench>, surveyor: Single<&Surveyor>) {
    let (shape, device) = (Shape::of(&hud.page.context()), *hud.device);
    let mut history = vec![
        Button::new(say!("undo")).cap(Action::Undo).enabled(bench.editor.can_undo()).triggers(Revise::Undo),
        Button::new(say!("redo")).cap(Action::Redo).enabled(bench.editor.can_redo()).triggers(Revise::Redo),
    ];
    let sail = Button::new(say!("sail-it")).brass(true).enabled(surveyor.obstacle(&bench).is_none());
    let sail = if device.is_pad() { sail.key(Action::Next) } else { sail.cap(Action::Confirm) };
    let more = Button::new(if shape.is_small() { say!("more") } else { say!("title-size-file") }).key(Action::Details);
    let mut tools = if shape.is_small() { std::mem::take(&mut history) } else { Vec::new() };
    tools.extend((!shape.is_small() && !device.is_pad()).then(|| route_tool(&hud, &bench, &surveyor)));
    tools.extend((shape == Shape::Roomy && !device.is_pad()).then(|| details::code_tool(&bench, &surveyor)));
    tools.extend([more.triggers(Go::Pause(Pause::On)), sail.triggers(SailIt)]);

    let Panels { left, main: mut ui, .. } = hud.lay_out(Sheet {
        about: vec![chart_name(Origin::Own, &bench.editor.draft.title)],
        bar: Some(Bar::new(
            (*hud.status == Status::Quiet).then(|| bench.brush.words()),
            theme::TEXT,
            guidance(bench.brush, device),
        )),
        tools,
        sides: Sides::Both(size::LIST_SIDE),
        ..Sheet::new(say!("chart-editor"), Button::new(say!("back")).key(Action::Pause).triggers(Leave))
    });
    hud.give_keys_to_board(&ui);
    let mut brush = bench.brush;
    match left {
        Some(mut left) => {
            Flow::Column.foot(&mut left, &mut hud.page.commands, history);
            palette::show(&mut left, &mut brush);
        }
        None => palette::show(&mut ui, &mut brush),
    }
    if brush != bench.brush {
        (bench.brush, *hud.status) = (brush, Status::Quiet);
    }
    // The dialog has the same controls, for a pad and for less room.
    if shape == Shape::Roomy && !device.is_pad() && ui.is_enabled() {
        panel(&mut ui, |ui| details::title_and_size(ui, &mut bench));
    }
    tall_panel(&mut ui, |ui| {
        layout::scrolled(ui, |ui| layout::centred(ui, |ui| verdict(ui, surveyor.survey.value.as_ref())))
    });
}

pub fn route_tool(hud: &Hud, bench: &Workbench, surveyor: &Surveyor) -> Tool {
    let label = if surveyor.shows_route(bench) { say!("hide-route") } else { say!("show-route") };
    hud.asking_tool(
        Button::new(label).key(Action::Route),
        Help::Answer,
        surveyor.would_give_away(bench).then(|| Question::new(Help::Answer, say!("ask-route"))),
    )
}

fn guidance(brush: Brush, device: Device) -> Phrase {
    let what = match brush {
        Brush::Sea | Brush::Land => say!("about-painting"),
        Brush::Current => say!("about-current"),
        Brush::Cargo => say!("about-cargo"),
        Brush::Harbour | Brush::Ship => say!("about-moving"),
    };
    say!("editor-guidance", device, what)
}

fn verdict(ui: &mut Ui, survey: Option<&Survey>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let (headline, ink, why) = match survey {
        None => return,
        Some(Survey::Voyage { par, .. }) => (Text::FIGURE, theme::GOOD, [say!("voyage-par", par), say!("can-be-won")]),
        Some(Survey::FreeSailing) => (Text::LEAD, theme::DIM, [say!("free-sailing"), say!("no-harbour-no-par")]),
        Some(Survey::Blocked(obstacle, _)) => {
            (Text::LEAD.coloured(theme::FIRE), theme::TEXT, [say!("cannot-be-won"), obstacle.words()])
        }
    };
    headline.show(ui, &why[0]);
    Text::BODY.coloured(ink).show(ui, &why[1]);
}
