//! The kinds of character that a chart file may hold, and the test that tells words from squares.

use crate::rules::chart::Terrain;
use crate::rules::strings::to_half_width;

/// Whether this character stands for a terrain.
pub fn is_terrain(character: char) -> bool {
    Terrain::from_symbol(character).is_some()
}

/// Whether this is one of `~ . ^ < >`. These are better evidence of a row than `S C H v`, which words have too.
pub fn is_non_letter_terrain(character: char) -> bool {
    !character.is_alphabetic() && is_terrain(character)
}

/// Whether this character may stand between squares: a space, or what divides the cells of a spreadsheet or a table.
pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '，' | '；' | '|' | '│' | '┃' | '║')
}

/// Whether borders and underlines are drawn with this character.
pub fn is_border_char(character: char) -> bool {
    let is_box_drawing = matches!(character, '\u{2500}'..='\u{257f}');
    is_box_drawing || matches!(character, '-' | '+' | '=' | '_' | '*' | ':' | '–' | '—')
}

/// Whether this is a quote, such as a spreadsheet puts around a cell, or a character that editors add unseen.
pub fn is_quote_or_invisible(character: char) -> bool {
    let is_quote = matches!(character, '"' | '\'' | '‘'..='‟');
    // A byte order mark, zero-width characters, a word joiner, a soft hyphen and the end-of-file mark of DOS.
    let is_invisible = matches!(
        character,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{1a}'
    );
    is_quote || is_invisible
}

/// The characters that were typed, before a word processor or an East Asian keyboard replaced them with this one.
pub fn undo_autocorrect(character: char) -> impl Iterator<Item = char> {
    let (typed, count) = match character {
        '…' => ('.', 3),
        '‥' => ('.', 2),
        '«' => ('<', 2),
        '»' => ('>', 2),
        '‹' => ('<', 1),
        '›' => ('>', 1),
        '˜' | '∼' | '〜' => ('~', 1),
        'ˆ' => ('^', 1),
        _ => (to_half_width(character), 1),
    };
    std::iter::repeat_n(typed, count)
}

/// Whether the text has a word of two letters or more. That suggests prose, but might be two mistyped squares.
pub fn has_word(text: &str) -> bool {
    text.split(is_separator).any(|token| is_word(token, 2))
}

/// Whether the text has a word of three letters or more, which is strong evidence of prose.
pub fn has_long_word(text: &str) -> bool {
    text.split(is_separator).any(|token| is_word(token, 3))
}

/// Whether text with no separator in it is a word of at least `min_letters`, and not a run of squares.
fn is_word(token: &str, min_letters: usize) -> bool {
    let letters = token.chars().filter(|character| character.is_alphabetic());
    let letter_count = letters.clone().count();
    if letter_count < min_letters {
        return false;
    }

    // `SCH` is three squares, and `~xy~` is four with typos.
    if letters.clone().all(is_terrain) || token.contains(['~', '^', '<', '>']) {
        return false;
    }

    // A dot may be land, or may be punctuation as in `St.`. A word has more letters than dots.
    token.matches('.').count() < letter_count
}
