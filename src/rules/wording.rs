//! Small helpers for messages.

/// `1 shot`, `2 shots`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn spaced<T: std::fmt::Display>(items: &[T]) -> String {
    items.iter().map(T::to_string).collect::<Vec<_>>().join(" ")
}

/// A user's text with control characters disarmed, so that a terminal shows it and does not obey it.
pub fn plain(text: &str) -> String {
    let obeyed = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars()
        .map(|c| match c {
            '\t' => ' ',
            c if obeyed(c) => '?',
            c => c,
        })
        .collect()
}

/// A user's text, made plain, cut short and put in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 24;
    let text = text.trim();
    let start: String = text.chars().take(LONGEST).collect();
    format!("\"{}{}\"", plain(&start), if start.len() < text.len() { "..." } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_is_short_and_cannot_steer_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J"), "\"?[2J\"");
        assert_eq!(quoted(&"é".repeat(99)), format!("\"{}...\"", "é".repeat(24)));
    }
}
