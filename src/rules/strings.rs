//! Small helpers for messages.

use unicode_width::UnicodeWidthChar;

/// `1 shot`, `2 shots`.
pub fn pluralize(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn join_with_spaces<T: std::fmt::Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

/// The ordinary form of a full-width character, as East Asian keyboards type them. Any other is unchanged.
pub fn to_half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    }
}

/// A user's text with control characters and marks of direction disarmed, so that it is shown and not obeyed.
pub fn sanitize(text: &str) -> String {
    let sets_direction =
        |c| matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{206f}');
    let obeyed = |c: char| c.is_control() || sets_direction(c) || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars()
        .map(|c| match c {
            '\t' => ' ',
            c if obeyed(c) => '?',
            c => c,
        })
        .collect()
}

/// Whether a character draws nothing by itself: a space, a joiner, a filler or a combining mark.
pub fn is_invisible(c: char) -> bool {
    // These take up room, and leave it empty: a Hangul filler, a Braille cell, annotation marks and a musical note head.
    let is_filler = matches!(c, '\u{115f}' | '\u{2800}' | '\u{fff9}'..='\u{fffc}' | '\u{1d159}');
    c.is_whitespace() || is_filler || c.width() == Some(0)
}

/// Whether there is nothing in it to see.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(is_invisible)
}

/// A name or a title made [`plain`], or nothing if it is blank. Any other keeps its joiners and selectors, which emoji
/// and many scripts need.
pub fn sanitize_or_empty(text: &str) -> String {
    if is_blank(text) { String::new() } else { sanitize(text) }
}

/// A user's text, made plain, cut short and put in quotes.
pub fn quote_user_text(text: &str) -> String {
    const MAX_CHARS: usize = 24;
    let text = text.trim();
    let start: String = text.chars().take(MAX_CHARS).collect();
    format!(
        "\"{}{}\"",
        sanitize(&start),
        if start.len() < text.len() { "..." } else { "" }
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(quote_user_text("\u{1b}[2J"), "\"?[2J\"");
        assert_eq!(
            sanitize("a\u{200f}b\u{200e}c\u{61c}d\u{202e}e\u{2067} שלום"),
            "a?b?c?d?e? שלום"
        );
        assert_eq!(quote_user_text(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(24)));
    }
}
