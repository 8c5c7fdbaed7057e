//! Every stored game, with what can be done to it.

use super::{WIDE_LIST, nothing_here};
use crate::window::input::Action;
use crate::window::shell::launch::Launch;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, side};
use crate::window::ui::shape::{Measure, Shape};
use crate::window::ui::text::Text;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::Flow;
use crate::window::ui::{controls, layout};
use crate::window::words::{Phrase, Worded, describe};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::day::Day;
use dead_reckoning::store::records::{Category, Entry};
use dead_reckoning::store::storage::GameId;

const WIDTH_FOR_TWO_LINES: f32 = 720.0;

/// Returns a game that the player has twice asked to delete.
pub fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    entries: &[Entry],
    selected: &mut usize,
    to_delete: &mut Option<usize>,
) -> Option<GameId> {
    if entries.is_empty() {
        nothing_here(ui, say!("no-past-games"));
        return None;
    }
    *selected = (*selected).min(entries.len() - 1);
    let entry = &entries[*selected];
    *to_delete = to_delete.filter(|row| row == selected);
    let is_with_friend = matches!(entry.category, Category::Battle(Opponent::Friend(_), _));
    // A tall window has no room to say why not beforehand, so there the refusal does.
    let explains_secrets =
        entry.has_secrets && entry.header.daily.is_none() && !is_with_friend && Shape::of(ui) != Shape::Tall;
    let open = if entry.can_go_on { say!("continue") } else { say!("see-ending") };
    let buttons = [
        Button::new(open).key(Action::Continue).brass(true),
        Button::new(say!("review")).key(Action::Review).enabled(entry.can_review),
        Button::new(say!("replay-seed")).key(Action::Replay).enabled(!explains_secrets && !is_with_friend),
        Button::new(if to_delete.is_some() { say!("keep-it") } else { say!("delete") }).key(Action::Clear),
    ];
    let note = match to_delete {
        Some(_) => Some((Text::BODY, say!("delete-warning"))),
        None => explains_secrets.then(|| (Text::SMALL, say!("why-no-replay"))),
    };
    let (pressed, is_confirmed) = controls_for_one(ui, &buttons, note, to_delete.is_some());
    match pressed {
        Some(0) => commands.trigger(Launch::Continue(entry.id.clone())),
        Some(1) => commands.trigger(Launch::Review(entry.id.clone())),
        Some(2) => commands.trigger(Launch::Replay(entry.id.clone())),
        Some(_) => *to_delete = to_delete.xor(Some(*selected)),
        None => {}
    }
    let lines = match ui.available_width() {
        ..WIDE_LIST => 4,
        ..WIDTH_FOR_TWO_LINES => 3,
        _ => 2,
    };
    controls::list(ui, entries.len(), lines, selected, |ui, index| row(ui, &entries[index], lines));
    to_delete.take_if(|_| is_confirmed).map(|_| entry.id.clone())
}

/// Beside the list, or in a tall window under it. The buttons never move, so a second tap on Delete is only Keep it.
/// Returns the button that was pressed, and whether the deletion was confirmed.
fn controls_for_one(
    ui: &mut Ui,
    buttons: &[Button],
    note: Option<(Text, Phrase)>,
    is_asking: bool,
) -> (Option<usize>, bool) {
    let confirm = Button::new(say!("delete-for-good")).key(Action::Yes);
    if Shape::of(ui) == Shape::Tall {
        let height = Measure::always(Flow::Rows.height(ui, buttons));
        let pressed = side(ui, Edge::Bottom, height, |ui| Flow::Rows.buttons(ui, buttons));
        let mut is_confirmed = false;
        side(ui, Edge::Bottom, Measure::always(if note.is_some() { size::BUTTON } else { 0.0 }), |ui| {
            let Some((text, words)) = note else { return };
            layout::row(ui, size::BUTTON, |ui| is_confirmed = is_asking && confirm.show(ui), |ui| text.show(ui, words));
        });
        return (pressed, is_confirmed);
    }
    side(ui, Edge::Right, Measure(size::LIST_SIDE.0, size::LIST_SIDE.1, size::COLUMN), |ui| {
        let pressed = Flow::of_side(ui).buttons(ui, buttons);
        note.into_iter().for_each(|(text, words)| text.show(ui, words));
        (pressed, is_asking && confirm.show(ui))
    })
}

fn row(ui: &mut Ui, Entry { header, category, title, standing, is_over, .. }: &Entry, lines: u8) {
    let status = match (is_over, header.abandoned) {
        (true, _) => standing.words(),
        (false, true) => say!("abandoned", standing),
        (false, false) => say!("unfinished", standing),
    };
    controls::two_ends(ui, Text::STRONG, category.kind().words(), status);
    let begun = header.local_start();
    let [hour, minute] = [begun.hour(), begun.minute()].map(|number| format!("{number:02}"));
    let date = say!("date", day = Day(begun.date()), time = say!("time-of-day", hour, minute));
    let when = match (header.help.is_empty(), header.has_chosen_seed()) {
        (true, false) => date,
        (true, true) => say!("with-seed", date),
        (false, false) => say!("with-help", date),
        (false, true) => say!("with-help-and-seed", date),
    };
    if lines == 2 {
        controls::two_ends(ui, Text::SMALL, describe(category, title), when);
    } else {
        Text::SMALL.line(ui, when);
        Text::SMALL.cut_to_fit(ui, describe(category, title));
    }
}
