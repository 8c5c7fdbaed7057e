//! Finds the places in laid-out text where egui has left room for characters that it cannot draw.

use bevy_egui::egui::epaint::text::Glyph;
use bevy_egui::egui::{Galley, Pos2, pos2};
use std::collections::VecDeque;
use std::ops::Range;
use unicode_segmentation::UnicodeSegmentation;

/// A stretch of one line that the system is to draw: an emoji, a word, or a phrase that runs from right to left.
#[derive(Debug, PartialEq)]
pub struct MissingGlyphSpan {
    /// Its place in the galley's text.
    pub bytes: Range<usize>,
    /// The left end of its baseline, from the galley's corner.
    pub start: Pos2,
    pub width: f32,
}

/// The same blocks as in `scripts/blank-font`.
fn is_emoji(letter: char) -> bool {
    matches!(letter, '\u{2300}'..='\u{23ff}' | '\u{2600}'..='\u{27bf}' | '\u{2b00}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

fn is_right_to_left(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
}

/// An emoji is a word by itself, since it needs another font than the letters beside it.
fn are_in_one_word(letter: char, next: char) -> bool {
    !is_emoji(letter) && !is_emoji(next)
}

/// The words of the text and the words among its glyphs come in the same order, and are paired off. The glyphs alone
/// would not do, because shaping merges them and reverses them.
pub fn find_missing_glyphs(galley: &Galley, is_lacking: impl Fn(char) -> bool) -> Vec<MissingGlyphSpan> {
    let text = galley.text();
    let mut words = words_of_text(text, &is_lacking);
    let mut spans: Vec<MissingGlyphSpan> = Vec::new();
    for row in &galley.rows {
        let first_of_row = spans.len();
        for glyphs in words_of_row(&row.glyphs, &is_lacking) {
            let Some(bytes) = take_word(&mut words, text, glyphs) else {
                return spans;
            };
            let start = pos2(glyphs[0].pos.x, glyphs[0].pos.y) + row.pos.to_vec2();
            let width = glyphs.iter().map(Glyph::max_x).fold(0.0, f32::max) - glyphs[0].pos.x;
            match spans[first_of_row..].last_mut() {
                // egui sets words from left to right. Given the whole phrase, the system puts them in their order.
                Some(last) if are_in_one_right_to_left_phrase(text, &last.bytes, &bytes) => {
                    last.bytes.end = bytes.end;
                    last.width = start.x + width - last.start.x;
                }
                _ => spans.push(MissingGlyphSpan { bytes, start, width }),
            }
        }
    }
    spans
}

fn are_in_one_right_to_left_phrase(text: &str, word: &Range<usize>, next: &Range<usize>) -> bool {
    let between = &text[word.end..next.start];
    between.trim().is_empty()
        && text[word.clone()].starts_with(is_right_to_left)
        && text[next.clone()].starts_with(is_right_to_left)
}

/// egui chooses the font of a grapheme by its first character.
fn words_of_text(text: &str, is_lacking: impl Fn(char) -> bool) -> VecDeque<Range<usize>> {
    let mut words: VecDeque<Range<usize>> = VecDeque::new();
    let mut previous = None;
    for (start, grapheme) in text.grapheme_indices(true) {
        let letter = grapheme.chars().next().filter(|&letter| is_lacking(letter));
        let end = start + grapheme.len();
        match (previous, letter, words.back_mut()) {
            (Some(previous), Some(letter), Some(word)) if are_in_one_word(previous, letter) => word.end = end,
            (_, Some(_), _) => words.push_back(start..end),
            (_, None, _) => {}
        }
        previous = letter;
    }
    words
}

/// No word is empty.
fn words_of_row(glyphs: &[Glyph], is_lacking: impl Fn(char) -> bool) -> Vec<&[Glyph]> {
    let mut words = Vec::new();
    let mut rest = glyphs;
    while let Some(start) = rest
        .iter()
        .position(|glyph| glyph.advance_width > 0.0 && is_lacking(glyph.chr))
    {
        let first = rest[start].chr;
        // A glyph with no width is a mark, or stands for a character that was merged into the glyph before it.
        let is_in_word =
            |glyph: &&Glyph| glyph.advance_width == 0.0 || is_lacking(glyph.chr) && are_in_one_word(first, glyph.chr);
        let end = start + 1 + rest[start + 1..].iter().take_while(is_in_word).count();
        words.push(&rest[start..end]);
        rest = &rest[end..];
    }
    words
}

/// The text that these glyphs stand for. The rest of a word that is broken across lines is left for the next line.
fn take_word(words: &mut VecDeque<Range<usize>>, text: &str, glyphs: &[Glyph]) -> Option<Range<usize>> {
    let mut word = words.pop_front()?;
    // A word of nothing but marks has no glyph with a width.
    while !text[word.clone()].contains(glyphs[0].chr) {
        word = words.pop_front()?;
    }
    if let Some((length, _)) = text[word.clone()].char_indices().nth(glyphs.len()) {
        words.push_front(word.start + length..word.end);
        word.end = word.start + length;
    }
    Some(word)
}
