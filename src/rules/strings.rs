//! Helpers for writing messages, and for making a user's text safe to show.

use std::fmt::Display;
use unicode_width::UnicodeWidthChar;

/// A count with its English noun, such as `1 shot` or `2 shots`.
pub fn pluralize(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub fn join_with_spaces<T: Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

/// Converts a full-width character, as East Asian keyboards type them, to its ASCII form. Any other is unchanged.
pub fn to_half_width(character: char) -> char {
    /// How far each full-width form is from its ASCII form in Unicode.
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET).unwrap_or(character),
        _ => character,
    }
}

/// Makes a user's text safe to show. A tab becomes a space, and any other character that a terminal or a text layout
/// would obey becomes `?`.
pub fn sanitize(text: &str) -> String {
    text.chars()
        .map(|character| match character {
            '\t' => ' ',
            _ if affects_layout(character) => '?',
            _ => character,
        })
        .collect()
}

/// Whether this is a control character, a mark that sets the direction of text, or a line or paragraph separator.
fn affects_layout(character: char) -> bool {
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}'
    );
    let breaks_line = matches!(character, '\u{2028}' | '\u{2029}');
    character.is_control() || sets_direction || breaks_line
}

/// Whether a character draws nothing by itself: a space, a joiner, a filler or a combining mark.
pub fn is_invisible(character: char) -> bool {
    // These have a width but draw nothing: a Hangul filler, a Braille cell, annotation marks and a musical note head.
    let is_filler = matches!(
        character,
        '\u{115f}' | '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}'
    );
    character.is_whitespace() || is_filler || character.width() == Some(0)
}

/// Whether the text has no visible character.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_invisible)
}

/// Applies [`sanitize`] to a name or a title, or gives an empty string if it is blank. Text that is not blank keeps its
/// invisible joiners and variation selectors, which emoji and many scripts need.
pub fn sanitize_or_empty(text: &str) -> String {
    if is_blank(text) { String::new() } else { sanitize(text) }
}

/// A user's text as an error message repeats it: sanitized, cut short if it is long, and in double quotes.
pub fn quote_user_text(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let text = text.trim();
    let shown: String = text.chars().take(MAX_CHARS).collect();
    let ellipsis = if shown.len() < text.len() { "..." } else { "" };
    format!("\"{}{ellipsis}\"", sanitize(&shown))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_cannot_control_a_terminal() {
        assert_eq!(quote_user_text("\u{1b}[2J"), "\"?[2J\"");
        assert_eq!(
            sanitize("a\u{200f}b\u{200e}c\u{61c}d\u{202e}e\u{2067} שלום"),
            "a?b?c?d?e? שלום"
        );
        assert_eq!(quote_user_text(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(24)));
    }
}
