//! Every stored game, with what can be done to it.

use super::nothing_here;
use crate::{
    position::Kind,
    store::{records::Entry, storage::GameId},
    window::{shell::launch::Launch, ui::prelude::*, words::describe},
};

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
    let is_confirmed = side(ui, Edge::Right, size::LIST_SIDE, |ui| {
        let can_review = entry.is_over && entry.category.kind() == Kind::Battle;
        for (button, launch) in [
            (
                Button::new(say!("continue")).key(Action::Continue).enabled(entry.can_go_on).brass(true),
                Launch::Continue as fn(_) -> _,
            ),
            (Button::new(say!("review")).key(Action::Review).enabled(can_review), Launch::Review),
            (Button::new(say!("replay-seed")).key(Action::Replay).enabled(!entry.has_secrets), Launch::Replay),
        ] {
            if button.show(ui) {
                commands.trigger(launch(entry.id.clone()));
            }
        }
        *to_delete = to_delete.filter(|row| row == selected);
        if Button::new(if to_delete.is_some() { say!("keep-it") } else { say!("delete") }).key(Action::Clear).show(ui) {
            *to_delete = to_delete.xor(Some(*selected));
        }
        if to_delete.is_some() {
            Text::BODY.show(ui, say!("delete-warning"));
            return Button::new(say!("delete-for-good")).key(Action::Yes).show(ui);
        }
        if entry.has_secrets {
            Text::SMALL.show(ui, say!("why-no-replay"));
        }
        false
    });
    controls::list(ui, entries.len(), selected, |ui, index| row(ui, &entries[index]));
    to_delete.take_if(|_| is_confirmed).map(|_| entry.id.clone())
}

fn row(ui: &mut Ui, Entry { header, category, title, standing, is_over, .. }: &Entry) {
    let status = match (is_over, header.abandoned) {
        (true, _) => standing.words(),
        (false, true) => say!("abandoned", standing),
        (false, false) => say!("unfinished", standing),
    };
    controls::two_ends(ui, Text::STRONG, category.kind().words(), status);
    let begun = i64::try_from(header.started)
        .ok()
        .and_then(|seconds| jiff::Timestamp::from_second(seconds).ok())
        .unwrap_or_default();
    let begun = begun.to_zoned_datetime(jiff::tz::TimeZone::system());
    let number = |format| begun.strftime(format).to_string();
    let date = say!(
        "date",
        day = number("%-d"),
        month = begun.month().unsigned_abs(),
        year = number("%Y"),
        time = number("%H:%M")
    );
    let when = match (header.help.is_empty(), header.seed_chosen) {
        (true, false) => date,
        (true, true) => say!("with-seed", date),
        (false, false) => say!("with-help", date),
        (false, true) => say!("with-help-and-seed", date),
    };
    controls::two_ends(ui, Text::SMALL, describe(category, title), when);
}
