//! Every stored game, with what can be done to it.

use super::{Place, list, nothing_here, two_lines};
use crate::{
    store::{
        position::Kind,
        records::{Entry, Outcome},
    },
    window::screens::prelude::*,
};
use std::path::PathBuf;

/// Returns a game that the player has twice asked to delete.
pub(super) fn show(
    canvas: &mut Canvas,
    ui: &Ui,
    mut rest: Rect,
    entries: &[Entry],
    place: &mut Place,
) -> Option<PathBuf> {
    if entries.is_empty() {
        nothing_here(ui, rest, "Every game is kept here from its first move.");
        return None;
    }
    let mut actions = rest.cut_right(canvas.layout.pick(230.0, 190.0), canvas.layout.gap);
    list(ui, rest, entries.len(), 48.0, place, |index, mut rect| {
        let Entry { category, status, mark, outcome, started, detail, abandoned, .. } = &entries[index];
        let status = match outcome {
            Outcome::Unfinished => format!("{}, {status}", if *abandoned { "Abandoned" } else { "Unfinished" }),
            _ => status.clone(),
        };
        let when = [date(*started)].into_iter().chain(mark.map(String::from)).collect::<Vec<_>>().join(" · ");
        two_lines(ui, rect.cut_right(240.0, 8.0), Align2::RIGHT_CENTER, &status, &when);
        two_lines(ui, rect, Align2::LEFT_CENTER, category.kind().name(), detail);
    });

    let entry = &entries[place.selected];
    let (path, is_unfinished) = (|| entry.path.clone(), entry.outcome == Outcome::Unfinished);
    for (button, command) in [
        (Button::new("Continue").key(Key::C).enabled(entry.can_go_on).brass(true), Command::Continue(path())),
        (
            Button::new("Review").key(Key::V).enabled(!is_unfinished && entry.category.kind() == Kind::Battle),
            Command::ReviewFile(path()),
        ),
        (Button::new("Play its seed again").key(Key::P).enabled(!entry.has_secrets), Command::Replay(path())),
    ] {
        canvas.offer(ui, actions.cut_top(38.0, 8.0), button, command);
    }
    place.doomed = place.doomed.filter(|&doomed| doomed == place.selected);
    let delete = Button::new(if place.doomed.is_some() { "Keep it" } else { "Delete" }).key(Key::Delete);
    if delete.show(ui, actions.cut_top(38.0, 12.0)) {
        place.doomed = place.doomed.xor(Some(place.selected));
    }
    place.doomed?;
    paragraph(ui, &mut actions, "A deleted game cannot be brought back.", theme::body(13.0), theme::TEXT);
    let is_confirmed = Button::new("Delete for good").key(Key::Y).show(ui, actions.cut_top(38.0, 0.0));
    place.doomed.take_if(|_| is_confirmed).map(|_| path())
}

fn date(seconds: u64) -> String {
    let time = i64::try_from(seconds).ok().and_then(|seconds| jiff::Timestamp::from_second(seconds).ok());
    time.map(|time| time.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string())
        .unwrap_or_default()
}
