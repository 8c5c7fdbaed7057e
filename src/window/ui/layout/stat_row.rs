//! A row of stats: large numbers, each above its caption.

use super::regions::{spaced_columns, without_spacing};
use crate::window::i18n::{MessageValue, Phrase};
use crate::window::ui::text::TextStyle;
use crate::window::ui::theme::size;
use crate::window::ui::{line_breaks, text_scale};
use bevy_egui::egui::{Align, Ui};

/// The space between rows, where the stats need more than one.
const ROW_GAP: f32 = 2.0;

/// A value that is shown large, and the caption that goes under it.
pub struct Stat {
    value: MessageValue,
    caption: Phrase,
}

impl Stat {
    pub fn new(value: MessageValue, caption: Phrase) -> Self {
        Self { value, caption }
    }
}

/// Draws each value above its caption. They stand side by side, unless that would split a word of a caption.
pub fn stats(ui: &mut Ui, stats: &[Stat]) {
    let column_width = ui.available_width() / stats.len() as f32;
    let all_fit = || {
        stats.iter().all(|Stat { value, caption }| {
            let width = TextStyle::STAT
                .width(ui, value)
                .max(TextStyle::SMALL.width(ui, caption));
            width + size::ITEM_SPACING < column_width
        })
    };
    let scale = text_scale::largest_fitting(ui, text_scale::requested(ui), all_fit);
    text_scale::scaled(ui, scale, |ui| stats_in_rows(ui, stats));
}

/// Draws the stats in one row. If that would split a word, it halves them and tries the same with each half.
fn stats_in_rows(ui: &mut Ui, stats: &[Stat]) {
    let column_width = ui.available_width() / stats.len() as f32;
    let is_too_wide = |caption: &Phrase| {
        line_breaks::splits_word_at_width(ui, TextStyle::SMALL.layout_job(ui, caption), column_width)
    };
    if stats.len() > 1 && stats.iter().any(|stat| is_too_wide(&stat.caption)) {
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        for half in stats.chunks(stats.len().div_ceil(2)) {
            stats_in_rows(ui, half);
        }
        return;
    }

    spaced_columns(ui, stats.len(), 0.0, |ui, index| {
        let Stat { value, caption } = &stats[index];
        without_spacing(ui, Align::Center, |ui| {
            TextStyle::STAT.show_one_line(ui, value);
            TextStyle::SMALL.show(ui, caption);
        });
    });
}
