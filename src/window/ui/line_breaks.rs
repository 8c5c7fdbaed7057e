//! Wraps text into lines, with the rules of Chinese and Japanese punctuation that egui does not know.
//!
//! A `LayoutJob` is egui's type for text that has yet to be laid out, and a `Galley` is the result.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, Ui};
use std::sync::Arc;

/// The characters with which Chinese and Japanese never begin a line.
const NEVER_AT_LINE_START: &str = "，！？：；）”…％ーっゃゅょッャュョァィゥェォ";
/// The characters with which Chinese and Japanese never end a line.
const NEVER_AT_LINE_END: &str = "（「『“";
/// How far text may be narrowed in search of better breaks, in halves of a character's width.
const MAX_NARROWING: u8 = 4;
/// Where the Chinese and Japanese blocks of Unicode begin.
const FIRST_EAST_ASIAN_CHARACTER: char = '\u{2e80}';

/// Wraps text to the available width, or to a character or two less if the lines then break in better places.
pub fn layout_wrapped(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    // A Chinese or Japanese character is as wide as its font's size.
    let character_width = job.sections.first().map_or(0.0, |section| section.format.font_id.size);
    let layout_narrowed = |half_characters: u8| {
        let mut job = job.clone();
        job.halign = ui.layout().horizontal_placement();
        job.wrap.max_width = ui.available_width() - f32::from(half_characters) * character_width / 2.0;
        ui.painter().layout_job(job)
    };

    for half_characters in 0..=MAX_NARROWING {
        let galley = layout_narrowed(half_characters);
        if !has_stranded_punctuation(&galley) {
            return galley;
        }
    }
    layout_narrowed(0)
}

/// Draws text as [`layout_wrapped`] wraps it.
pub fn show_wrapped(ui: &mut Ui, job: LayoutJob) {
    ui.label(layout_wrapped(ui, job));
}

/// Returns the characters before and after each break that wrapping made. A newline in the text is no such break.
fn chars_around_breaks(galley: &Galley) -> impl Iterator<Item = (char, char)> {
    galley.rows.windows(2).filter_map(|pair| {
        let row = &pair[0];
        let next_row = &pair[1];
        if row.ends_with_newline {
            return None;
        }
        Some((row.glyphs.last()?.chr, next_row.glyphs.first()?.chr))
    })
}

/// Returns whether some line begins or ends with a character that it must not.
fn has_stranded_punctuation(galley: &Galley) -> bool {
    chars_around_breaks(galley)
        .any(|(before, after)| NEVER_AT_LINE_END.contains(before) || NEVER_AT_LINE_START.contains(after))
}

/// Returns whether some line ends in the middle of a word.
///
/// Chinese and Japanese do not count: they have no spaces, and may be broken between any two characters.
pub fn splits_word(galley: &Galley) -> bool {
    let is_part_of_word = |character: char| character.is_alphabetic() && character < FIRST_EAST_ASIAN_CHARACTER;
    chars_around_breaks(galley).any(|(before, after)| is_part_of_word(before) && is_part_of_word(after))
}

/// Returns whether wrapping the text to this width would end a line in the middle of a word.
pub fn splits_word_at_width(ui: &Ui, mut job: LayoutJob, width: f32) -> bool {
    job.wrap.max_width = width;
    splits_word(&ui.painter().layout_job(job))
}
