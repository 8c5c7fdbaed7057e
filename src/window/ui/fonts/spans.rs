//! Finds the blanks that egui has left in laid-out text for characters that the game's fonts lack.
//!
//! Here a *word* is a run of such characters, and a *galley* is egui's name for laid-out text.

use bevy_egui::egui::epaint::text::Glyph;
use bevy_egui::egui::{Galley, Pos2, pos2};
use std::collections::VecDeque;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A part of one line that the platform is to draw: an emoji, a word, or a phrase that runs from right to left.
#[derive(Debug, PartialEq)]
pub struct MissingGlyphSpan {
    /// The span's range in the galley's text.
    pub bytes: Range<usize>,
    /// The left end of the span's baseline, relative to the galley's origin.
    pub start: Pos2,
    /// The width of the blank, in points.
    pub width: f32,
}

/// Returns the spans of a galley whose characters are missing from the fonts.
///
/// The words of the text and the words among its glyphs come in the same order, and are paired off. The glyphs alone
/// would not do, because shaping merges them and reverses them.
pub fn find_missing_glyphs(galley: &Galley, is_missing: impl Fn(char) -> bool) -> Vec<MissingGlyphSpan> {
    let text = galley.text();
    let mut unpaired_words = words_of_text(text, &is_missing);
    let mut spans: Vec<MissingGlyphSpan> = Vec::new();
    for row in &galley.rows {
        let first_span_of_row = spans.len();
        for glyphs in words_of_row(&row.glyphs, &is_missing) {
            let word = take_word(&mut unpaired_words, text, glyphs);
            let Some(bytes) = word else { return spans };

            let start_in_row = pos2(glyphs[0].pos.x, glyphs[0].pos.y);
            let right_in_row = glyphs.iter().map(Glyph::max_x).fold(0.0, f32::max);
            let start = start_in_row + row.pos.to_vec2();
            let width = right_in_row - start_in_row.x;

            // egui sets words from left to right. Given a whole phrase, the platform puts them in their true order.
            if let Some(previous) = spans[first_span_of_row..].last_mut()
                && are_in_one_right_to_left_phrase(text, &previous.bytes, &bytes)
            {
                previous.bytes.end = bytes.end;
                previous.width = start.x + width - previous.start.x;
            } else {
                spans.push(MissingGlyphSpan { bytes, start, width });
            }
        }
    }
    spans
}

/// Returns the byte range of each word of the text.
fn words_of_text(text: &str, is_missing: impl Fn(char) -> bool) -> VecDeque<Range<usize>> {
    let mut words: VecDeque<Range<usize>> = VecDeque::new();
    // This is the first character of the previous grapheme, if that was part of a word.
    let mut previous_missing = None;
    for (start, grapheme) in text.grapheme_indices(true) {
        // egui chooses the font of a grapheme by its first character.
        let missing = grapheme.chars().next().filter(|&character| is_missing(character));
        if let Some(character) = missing {
            let end = start + grapheme.len();
            let continues_word = previous_missing.is_some_and(|previous| are_in_one_word(previous, character));
            if continues_word && let Some(word) = words.back_mut() {
                word.end = end;
            } else {
                words.push_back(start..end);
            }
        }
        previous_missing = missing;
    }
    words
}

/// Returns the glyphs of each word in a row. No word is empty.
fn words_of_row(glyphs: &[Glyph], is_missing: impl Fn(char) -> bool) -> Vec<&[Glyph]> {
    let starts_word = |glyph: &Glyph| glyph.advance_width > 0.0 && is_missing(glyph.chr);

    let mut words = Vec::new();
    let mut rest = glyphs;
    while let Some(start) = rest.iter().position(starts_word) {
        let first_character = rest[start].chr;
        let continues_word = |glyph: &Glyph| {
            // A glyph with no width is a mark, or stands for a character that was merged into the glyph before it.
            glyph.advance_width == 0.0 || (is_missing(glyph.chr) && are_in_one_word(first_character, glyph.chr))
        };

        let mut end = start + 1;
        while rest.get(end).is_some_and(continues_word) {
            end += 1;
        }
        words.push(&rest[start..end]);
        rest = &rest[end..];
    }
    words
}

/// Removes and returns the byte range that these glyphs stand for, or returns `None` if no word is left for them.
fn take_word(words: &mut VecDeque<Range<usize>>, text: &str, glyphs: &[Glyph]) -> Option<Range<usize>> {
    // A word of nothing but marks has no glyph with a width, and so is skipped.
    let mut word = words.pop_front()?;
    while !text[word.clone()].contains(glyphs[0].chr) {
        word = words.pop_front()?;
    }

    // A word with more characters than glyphs is broken across lines. Its rest is put back for the next line.
    if let Some((bytes_in_row, _)) = text[word.clone()].char_indices().nth(glyphs.len()) {
        let line_break = word.start + bytes_in_row;
        words.push_front(line_break..word.end);
        word.end = line_break;
    }
    Some(word)
}

/// Returns whether two missing characters can be drawn together. An emoji is a word by itself, since it needs another
/// font than the characters beside it.
fn are_in_one_word(character: char, next: char) -> bool {
    !is_emoji(character) && !is_emoji(next)
}

/// Returns whether both words run from right to left, with only white space between them.
fn are_in_one_right_to_left_phrase(text: &str, word: &Range<usize>, next: &Range<usize>) -> bool {
    let between = &text[word.end..next.start];
    between.trim().is_empty()
        && text[word.clone()].starts_with(is_right_to_left)
        && text[next.clone()].starts_with(is_right_to_left)
}

/// Returns whether the character is in a Unicode block of emoji. `scripts/blank-font` has the same list of blocks.
fn is_emoji(character: char) -> bool {
    matches!(
        character,
        '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}'
    )
}

/// Returns whether the character is of Hebrew, Arabic or another script that runs from right to left.
fn is_right_to_left(character: char) -> bool {
    matches!(character, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}
