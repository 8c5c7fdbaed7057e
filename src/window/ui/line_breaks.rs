//! Where text is broken into lines.

use bevy_egui::egui::text::LayoutJob;
use bevy_egui::egui::{Galley, Ui};
use std::sync::Arc;

/// Chinese and Japanese never begin a line with these, which egui does not know.
const NEVER_AT_LINE_START: &str = "，！？：；）”…％ーっゃゅょッャュョァィゥェォ";
/// Nor end one with these.
const NEVER_AT_LINE_END: &str = "（「『“";

/// To the width that is left, or a letter or two less if the lines then break in better places.
pub fn layout_wrapped(ui: &Ui, job: LayoutJob) -> Arc<Galley> {
    let letter = job.sections.first().map_or(0.0, |section| section.format.font_id.size);
    let narrowed = |halves: u8| {
        let mut job = LayoutJob {
            halign: ui.layout().horizontal_placement(),
            ..job.clone()
        };
        job.wrap.max_width = ui.available_width() - f32::from(halves) * letter / 2.0;
        ui.painter().layout_job(job)
    };
    (0..5)
        .map(narrowed)
        .find(|lines| !has_stranded_punctuation(lines))
        .unwrap_or_else(|| narrowed(0))
}

pub fn show_wrapped(ui: &mut Ui, job: LayoutJob) {
    ui.label(layout_wrapped(ui, job));
}

/// The letters on each side of every break.
fn chars_around_breaks(lines: &Galley) -> impl Iterator<Item = (char, char)> {
    let wrapped = lines.rows.windows(2).filter(|rows| !rows[0].ends_with_newline);
    wrapped.filter_map(|rows| Some((rows[0].glyphs.last()?.chr, rows[1].glyphs.first()?.chr)))
}

fn has_stranded_punctuation(lines: &Galley) -> bool {
    chars_around_breaks(lines)
        .any(|(before, after)| NEVER_AT_LINE_END.contains(before) || NEVER_AT_LINE_START.contains(after))
}

/// Chinese and Japanese have no spaces, and may be broken between any two letters.
pub fn splits_word(lines: &Galley) -> bool {
    let is_spelt = |letter: char| letter.is_alphabetic() && letter < '\u{2e80}';
    chars_around_breaks(lines).any(|(before, after)| is_spelt(before) && is_spelt(after))
}

pub fn splits_word_at_width(ui: &Ui, mut job: LayoutJob, width: f32) -> bool {
    job.wrap.max_width = width;
    splits_word(&ui.painter().layout_job(job))
}
