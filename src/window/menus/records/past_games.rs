//! Every stored game, with what can be done to it.

use super::{MIN_WIDE_LIST_WIDTH, draw_empty_message};
use crate::window::app::launch::Launch;
use crate::window::i18n::{Localize, Phrase, describe_category};
use crate::window::input::Action;
use crate::window::ui::button::Button;
use crate::window::ui::layout::{Edge, edge_strip};
use crate::window::ui::responsive::{ResponsiveSize, WindowShape};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::toolbar::ButtonLayout;
use crate::window::ui::{controls, layout};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use dead_reckoning::rules::day::Day;
use dead_reckoning::state::Opponent;
use dead_reckoning::store::records::{RecordCategory, RecordEntry};
use dead_reckoning::store::storage::GameFileName;

const MIN_WIDTH_FOR_TWO_LINES: f32 = 720.0;

/// Returns a game that the player has twice asked to delete.
pub fn show(
    ui: &mut Ui,
    commands: &mut Commands,
    entries: &[RecordEntry],
    selected: &mut usize,
    to_delete: &mut Option<usize>,
) -> Option<GameFileName> {
    if entries.is_empty() {
        draw_empty_message(ui, say!("no-past-games"));
        return None;
    }
    *selected = (*selected).min(entries.len() - 1);
    let entry = &entries[*selected];
    *to_delete = to_delete.filter(|row| row == selected);
    let is_with_friend = matches!(entry.category, RecordCategory::Battle(Opponent::Friend(_), _));
    // A tall window has no room to say why not beforehand, so there the refusal does.
    let explains_secrets = entry.has_hidden_ships
        && entry.header.daily.is_none()
        && !is_with_friend
        && WindowShape::of(ui) != WindowShape::Portrait;
    let open = if entry.can_continue {
        say!("continue")
    } else {
        say!("see-ending")
    };
    let buttons = [
        Button::new(open).shortcut(Action::Continue).primary(true),
        Button::new(say!("review"))
            .shortcut(Action::Review)
            .enabled(entry.can_review),
        Button::new(say!("replay-seed"))
            .shortcut(Action::Replay)
            .enabled(!explains_secrets && !is_with_friend),
        Button::new(if to_delete.is_some() {
            say!("keep-it")
        } else {
            say!("delete")
        })
        .shortcut(Action::Clear),
    ];
    let note = match to_delete {
        Some(_) => Some((TextStyle::BODY, say!("delete-warning"))),
        None => explains_secrets.then(|| (TextStyle::SMALL, say!("why-no-replay"))),
    };
    let (pressed, is_confirmed) = draw_selected_game_buttons(ui, &buttons, note, to_delete.is_some());
    match pressed {
        Some(0) => commands.trigger(Launch::Continue(entry.file_name.clone())),
        Some(1) => commands.trigger(Launch::Review(entry.file_name.clone())),
        Some(2) => commands.trigger(Launch::Replay(entry.file_name.clone())),
        Some(_) => *to_delete = to_delete.xor(Some(*selected)),
        None => {}
    }
    let lines = match ui.available_width() {
        ..MIN_WIDE_LIST_WIDTH => 4,
        ..MIN_WIDTH_FOR_TWO_LINES => 3,
        _ => 2,
    };
    controls::selectable_list(ui, entries.len(), lines, selected, |ui, index| {
        draw_game_row(ui, &entries[index], lines)
    });
    to_delete.take_if(|_| is_confirmed).map(|_| entry.file_name.clone())
}

/// Beside the list, or in a tall window under it. The buttons never move, so a second tap on Delete is only Keep it.
/// Returns the button that was pressed, and whether the deletion was confirmed.
fn draw_selected_game_buttons(
    ui: &mut Ui,
    buttons: &[Button],
    note: Option<(TextStyle, Phrase)>,
    is_asking: bool,
) -> (Option<usize>, bool) {
    let confirm = Button::new(say!("delete-for-good")).shortcut(Action::Yes);
    if WindowShape::of(ui) == WindowShape::Portrait {
        let height = ResponsiveSize::fixed(ButtonLayout::Rows.height(ui, buttons));
        let pressed = edge_strip(ui, Edge::Bottom, height, |ui| {
            ButtonLayout::Rows.show_buttons(ui, buttons)
        });
        let mut is_confirmed = false;
        edge_strip(
            ui,
            Edge::Bottom,
            ResponsiveSize::fixed(if note.is_some() { size::BUTTON_HEIGHT } else { 0.0 }),
            |ui| {
                let Some((text, words)) = note else { return };
                layout::split_row(
                    ui,
                    size::BUTTON_HEIGHT,
                    |ui| is_confirmed = is_asking && confirm.show(ui),
                    |ui| text.show(ui, words),
                );
            },
        );
        return (pressed, is_confirmed);
    }
    edge_strip(
        ui,
        Edge::Right,
        ResponsiveSize(
            size::LIST_SIDE_PANEL.0,
            size::LIST_SIDE_PANEL.1,
            size::LANDSCAPE_SIDE_PANEL,
        ),
        |ui| {
            let pressed = ButtonLayout::for_side_panel(ui).show_buttons(ui, buttons);
            note.into_iter().for_each(|(text, words)| text.show(ui, words));
            (pressed, is_asking && confirm.show(ui))
        },
    )
}

fn draw_game_row(
    ui: &mut Ui,
    RecordEntry {
        header,
        category,
        chart_title: title,
        status: standing,
        is_over,
        ..
    }: &RecordEntry,
    lines: u8,
) {
    let status = match (is_over, header.abandoned) {
        (true, _) => standing.to_phrase(),
        (false, true) => say!("abandoned", standing),
        (false, false) => say!("unfinished", standing),
    };
    controls::left_right_line(ui, TextStyle::STRONG, category.kind().to_phrase(), status);
    let begun = header.local_start_time();
    let [hour, minute] = [begun.hour(), begun.minute()].map(|number| format!("{number:02}"));
    let date = say!(
        "date",
        day = Day(begun.date()),
        time = say!("time-of-day", hour, minute)
    );
    let when = match (header.help.is_empty(), header.has_chosen_seed()) {
        (true, false) => date,
        (true, true) => say!("with-seed", date),
        (false, false) => say!("with-help", date),
        (false, true) => say!("with-help-and-seed", date),
    };
    if lines == 2 {
        controls::left_right_line(ui, TextStyle::SMALL, describe_category(category, title), when);
    } else {
        TextStyle::SMALL.show_one_line(ui, when);
        TextStyle::SMALL.show_truncated(ui, describe_category(category, title));
    }
}
