//! Shortens a player's name until a phrase that contains it fits on one line.

use crate::window::i18n::Phrase;
use crate::window::ui::text::TextStyle;
use bevy_egui::egui::Ui;
use dead_reckoning::state::Participant;

/// Returns `phrase_about(participant)`, with as much of the name as lets it fit on one line.
///
/// Only a name that a person typed is cut. If no cut is short enough, the phrase has the whole name.
pub fn shorten_name_to_fit(
    ui: &Ui,
    style: TextStyle,
    participant: Participant,
    phrase_about: impl Fn(Participant) -> Phrase,
) -> Phrase {
    let with_whole_name = phrase_about(participant);
    let (Participant::Friend(name) | Participant::Player(_, name)) = participant else {
        return with_whole_name;
    };
    if style.fits(ui, &with_whole_name, 1) {
        return with_whole_name;
    }

    let name = name.as_typed();
    for (cut, _) in name.char_indices().rev() {
        let Ok(short_name) = format!("{}…", name[..cut].trim_end()).parse() else {
            continue;
        };
        let renamed = match participant {
            Participant::Player(seat, _) => Participant::Player(seat, short_name),
            _ => Participant::Friend(short_name),
        };
        let phrase = phrase_about(renamed);
        if style.fits(ui, &phrase, 1) {
            return phrase;
        }
    }
    with_whole_name
}
