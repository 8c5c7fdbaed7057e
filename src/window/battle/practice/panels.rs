//! The page on which a mistake is tried again.

use super::{Practice, Request};
use crate::window::battle::debrief::Debrief;
use crate::window::board::bar::Bar;
use crate::window::board::hud::{Hud, Panels, Sheet};
use crate::window::input::Action;
use crate::window::shell::states::{Room, showing};
use crate::window::ui::button::Button;
use crate::window::ui::layout::{panel, tall_panel, titled_panel};
use crate::window::ui::shape::Shape;
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::{Layer, fleet_list, layout, theme};
use crate::window::words::Worded;
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align, Ui};
use dead_reckoning::analysis::coach::percent;
use dead_reckoning::analysis::review::retry::{Attempt, Merit, Retry};
use dead_reckoning::position::Help;
use dead_reckoning::rules::intel::Mark;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, draw.in_set(Layer::Page).run_if(showing(Room::Practice)));
}

fn draw(mut hud: Hud, practice: Single<&Practice>, debrief: Res<Debrief>) {
    let Some((place, retry)) = practice.retry(&debrief) else { return };
    let (number, count) = (practice.place + 1, debrief.mistakes(debrief.seat));
    let (onward, request) =
        if number < count { (say!("next-mistake"), Request::Next) } else { (say!("done"), Request::Leave) };
    let tools = match practice.is_answered {
        true => vec![Button::new(onward).primary().triggers(request)],
        false => vec![Button::new(say!("show-me")).key(Action::Help(Help::Hint)).triggers(Request::ShowAnswer)],
    };
    let Panels { main: mut ui, .. } = hud.lay_out(Sheet {
        about: vec![say!("mistake-number", number, count)],
        board_title: Some(say!("before-shot", number = place + 1)),
        bar: Some(bar(&hud, &practice, &retry)),
        tools,
        ..Sheet::new(say!("try-again"), Button::new(say!("back")).key(Action::Pause).triggers(Request::Leave))
    });

    let (battle, intel) = (&debrief.battle.state.battle, &retry.reviewed.outlook.intel);
    let lengths = &battle.rules().waters.lengths;
    let is_sunk = |ship| {
        battle
            .shots()
            .iter()
            .any(|shot| shot.by == debrief.seat && shot.sank == Some(ship) && intel.marks()[shot.square] == Mark::Sunk)
    };
    let lesson = |ui: &mut Ui| {
        let (square, chance) = (retry.reviewed.shot.square, percent(retry.mistake.chance));
        if practice.is_answered {
            Text::LEAD.show(ui, say!("why-a-mistake", square));
            Text::PROSE.show(ui, retry.mistake.words());
        } else {
            Text::LEAD.show(ui, say!("find-a-better-square"));
            Text::PROSE.show(ui, say!("shot-that-was-fired", square, chance, kept = retry.kept.len()));
        }
        if practice.is_answered && number == count {
            Text::LEAD
                .coloured(theme::GOOD)
                .show(ui, say!("mended-at-once", mended = practice.mended_at_once, count = count - practice.first));
        }
    };
    if Shape::of(&ui).is_small() {
        tall_panel(&mut ui, |ui| {
            layout::scrolled(ui, |ui| {
                fleet_list::in_line(ui, lengths, size::BUTTON / 2.0, is_sunk);
                layout::tight(ui, Align::Min, lesson);
            });
        });
    } else {
        panel(&mut ui, lesson);
        titled_panel(&mut ui, say!("enemy-fleet"), |ui| fleet_list::show(ui, lengths, is_sunk));
    }
}

fn bar(hud: &Hud, practice: &Practice, retry: &Retry) -> Bar {
    let (better, best) = (retry.mistake.better, percent(retry.mistake.better_chance));
    let bar = match practice.attempts.last().map(|&Attempt { square, chance, merit }| (square, percent(chance), merit))
    {
        Some((square, chance, Merit::Best)) => {
            Bar::new(Some(say!("merit-best")), theme::GOOD, say!("retry-was-best", square, chance))
        }
        Some((square, chance, Merit::Fair)) => {
            Bar::new(Some(say!("merit-fair")), theme::GOOD, say!("retry-was-fair", square, chance, better, best))
        }
        _ if practice.is_answered => Bar::new(None, theme::TEXT, say!("retry-answer", better, best)),
        Some((square, chance, Merit::Poor)) => {
            Bar::new(Some(say!("merit-poor")), theme::FIRE, say!("retry-was-poor", square, chance, best))
        }
        None => Bar::new(Some(say!("your-shot")), theme::BRASS, say!("retry-guidance", device = *hud.device)),
    };
    if practice.is_answered {
        return bar;
    }
    let sight = hud.sight();
    bar.with_entry(
        hud.aimed_or_example(sight.to_string(), "A5"),
        hud.fire_button(sight.to_string(), retry.judge(sight).is_ok()).brass(true),
    )
}
