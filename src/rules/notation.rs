//! Parses Battle's squares and ship placements, in the many ways that people type them.

use super::grid::{Heading, Square};
use super::placement::Placement;
use super::serde_as_text;
use super::strings::{quote_user_text, to_half_width};
use std::str::FromStr;

/// The highest row number that is read. Whether a square is on a given board is checked where it is used.
const MAX_ROW_NUMBER: u8 = 99;

/// Words that add nothing to a placement, as in `from A1 to A3`.
const FILLER_WORDS: [&str; 6] = ["from", "at", "to", "through", "and", "going"];

/// Why some text is not a square, or a list of squares.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SquareParseError {
    #[error("{} is not a square: give a letter and a number, such as A5", quote_user_text(.0))]
    Unreadable(String),
    #[error("\"{0}\" is {kind}, and the columns are the Latin letters A to Z", kind = Alphabet::from_letter(*.0))]
    NonAsciiLetter(char),
    /// The row number is 0, or far too large for any board.
    #[error("{} is off the board", quote_user_text(.0))]
    OutOfRange(String),
}

/// The alphabet of a letter that is not ASCII. Several alphabets have a letter that looks just like A, so an error
/// must say what is wrong with it.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Alphabet {
    #[error("an accented letter")]
    Accented,
    #[error("a Greek letter")]
    Greek,
    #[error("a Cyrillic letter")]
    Cyrillic,
    #[error("a letter of another alphabet")]
    Other,
}

impl Alphabet {
    /// Finds the alphabet by the letter's Unicode block.
    pub fn from_letter(letter: char) -> Self {
        match letter {
            '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => Self::Accented,
            '\u{370}'..='\u{3ff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            _ => Self::Other,
        }
    }
}

/// Whether this is a space or a punctuation mark, which may stand anywhere between letters, numbers and words.
fn is_separator(character: char) -> bool {
    const PUNCTUATION: &str = ",;:.!?¡¿/-−ー()[]{}\"'>→…、。";
    let is_typographic_dash_or_quote = matches!(character, '‐'..='―' | '‘'..='‟');
    character.is_whitespace() || is_typographic_dash_or_quote || PUNCTUATION.contains(character)
}

/// Reads any number of squares in any usual spelling, such as `A5`, `a 5`, `(A,5)` or `5A`, with any usual punctuation
/// between them. Blank text gives no squares.
pub fn parse_squares(text: &str) -> Result<Vec<Square>, SquareParseError> {
    let half_width_text: String = text.chars().map(to_half_width).collect();
    for character in half_width_text.chars() {
        if character.is_alphabetic() && !character.is_ascii() && !is_separator(character) {
            return Err(SquareParseError::NonAsciiLetter(character));
        }
    }

    let tokens = split_into_tokens(&half_width_text);
    let is_only_punctuation = tokens.is_empty() && !text.trim().is_empty();
    if is_only_punctuation {
        return Err(SquareParseError::Unreadable(text.into()));
    }

    tokens.chunks(2).map(|pair| parse_token_pair(pair, text)).collect()
}

/// Drops the separators, and splits the rest into runs of digits and single other bytes. No token is empty.
fn split_into_tokens(text: &str) -> Vec<&[u8]> {
    let are_both_digits = |left: &u8, right: &u8| left.is_ascii_digit() && right.is_ascii_digit();
    text.split(is_separator)
        .flat_map(|word| word.as_bytes().chunk_by(are_both_digits))
        .collect()
}

/// Reads a column letter and a row number, in either order. `whole_text` is quoted if the tokens are anything else.
fn parse_token_pair(tokens: &[&[u8]], whole_text: &str) -> Result<Square, SquareParseError> {
    let is_number = |token: &[u8]| token[0].is_ascii_digit();
    let (letter, digits) = match *tokens {
        [&[letter], digits] if letter.is_ascii_alphabetic() && is_number(digits) => (letter, digits),
        [digits, &[letter]] if letter.is_ascii_alphabetic() && is_number(digits) => (letter, digits),
        _ => return Err(SquareParseError::Unreadable(whole_text.into())),
    };

    let letter = letter.to_ascii_uppercase();
    let digits = String::from_utf8_lossy(digits);
    match digits.parse::<u8>() {
        Ok(row_number @ 1..=MAX_ROW_NUMBER) => Ok(Square::new(letter - b'A', row_number - 1)),
        _ => Err(SquareParseError::OutOfRange(format!("{}{digits}", char::from(letter)))),
    }
}

/// Reads exactly one square, in any spelling that [`parse_squares`] accepts.
impl FromStr for Square {
    type Err = SquareParseError;

    fn from_str(text: &str) -> Result<Self, SquareParseError> {
        match parse_squares(text)?[..] {
            [square] => Ok(square),
            _ => Err(SquareParseError::Unreadable(text.into())),
        }
    }
}
serde_as_text!(Square);

/// Why some text does not describe a straight run of squares.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum PlacementParseError {
    #[error(transparent)]
    Square(#[from] SquareParseError),
    #[error("{} is not a square, or a place for a ship", quote_user_text(.0))]
    Unreadable(String),
    #[error("Give two squares, the bow and the stern")]
    NotTwoEnds,
    #[error("{0} and {1} are not in one row or column")]
    NotStraight(Square, Square),
}

/// What a player types to say where a ship is to lie. It has not yet been checked against the ship or the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlacementInput {
    /// A whole ship of one square, or one end of a longer one.
    Square(Square),
    /// The bow, then the stern.
    BowAndStern(Square, Square),
    /// The bow, and the direction from it to the stern.
    BowAndHeading(Square, Heading),
}

/// Reads a word or a letter, in lower case, that names a direction.
fn parse_direction(word: &str) -> Option<Heading> {
    match word {
        "h" | "horizontal" | "horizontally" | "a" | "across" | "r" | "right" | "e" | "east" => Some(Heading::East),
        "v" | "vertical" | "vertically" | "d" | "down" | "downwards" | "s" | "south" => Some(Heading::South),
        "l" | "left" | "w" | "west" => Some(Heading::West),
        "u" | "up" | "upwards" | "n" | "north" => Some(Heading::North),
        _ => None,
    }
}

/// Reads a square and a direction in either order, such as `b3 down` or `down b3`.
fn parse_square_and_direction(text: &str) -> Option<PlacementInput> {
    let parse_parts = |square_text: &str, direction_text: &str| {
        let bow = square_text.parse().ok()?;
        let heading = parse_direction(direction_text)?;
        Some(PlacementInput::BowAndHeading(bow, heading))
    };

    let before_last_word = text.trim_end_matches(char::is_alphabetic);
    let last_word = &text[before_last_word.len()..];

    let after_first_word = text.trim_start_matches(char::is_alphabetic);
    let first_word = &text[..text.len() - after_first_word.len()];

    parse_parts(before_last_word, last_word).or_else(|| parse_parts(after_first_word, first_word))
}

/// The ends of a ship whose squares are all listed, in any order. The bow is the end nearer to the square that is
/// listed first. Gives `None` unless the squares fill a straight run, each once.
fn bow_and_stern_from_squares(squares: &[Square]) -> Option<PlacementInput> {
    let mut sorted = squares.to_vec();
    sorted.sort();
    let first = *sorted.first()?;
    let last = *sorted.last()?;
    let run = Placement::from_ends(first, last)?;
    if !run.squares().eq(sorted) {
        return None;
    }

    let listed_first = squares[0];
    if listed_first.manhattan_distance(first) <= listed_first.manhattan_distance(last) {
        Some(PlacementInput::BowAndStern(first, last))
    } else {
        Some(PlacementInput::BowAndStern(last, first))
    }
}

/// The text in lower case and half width, without its punctuation and filler words, and with one space between words.
fn normalize_placement_text(text: &str) -> String {
    let half_width_text: String = text.chars().map(to_half_width).collect();
    let lower_case_text = half_width_text.to_lowercase();
    let words: Vec<&str> = lower_case_text
        .split(is_separator)
        .filter(|word| !word.is_empty() && !FILLER_WORDS.contains(word))
        .collect();
    words.join(" ")
}

/// Reads one square, two ends, a square and a direction, or a list of all the ship's squares.
impl FromStr for PlacementInput {
    type Err = PlacementParseError;

    fn from_str(text: &str) -> Result<Self, PlacementParseError> {
        let normalized = normalize_placement_text(text);
        if let Some(input) = parse_square_and_direction(&normalized) {
            return Ok(input);
        }

        let squares = match parse_squares(&normalized) {
            Ok(squares) => squares,
            // The error quotes what was typed, not its normalized form.
            Err(SquareParseError::Unreadable(_)) => return Err(PlacementParseError::Unreadable(text.into())),
            Err(error) => return Err(error.into()),
        };
        match squares[..] {
            [square] => Ok(Self::Square(square)),
            [bow, stern] => Ok(Self::BowAndStern(bow, stern)),
            _ => bow_and_stern_from_squares(&squares).ok_or(PlacementParseError::NotTwoEnds),
        }
    }
}

/// Reads a placement as saved games and the engine protocol write it: by its two ends, or by its only square.
impl FromStr for Placement {
    type Err = PlacementParseError;

    fn from_str(text: &str) -> Result<Self, PlacementParseError> {
        match parse_squares(text)?[..] {
            [square] => Ok(square.into()),
            [bow, stern] => Placement::from_ends(bow, stern).ok_or(PlacementParseError::NotStraight(bow, stern)),
            _ => Err(PlacementParseError::NotTwoEnds),
        }
    }
}
serde_as_text!(Placement);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ends_of_a_placement_must_be_in_line() {
        assert!(matches!(
            "A1 B2".parse::<Placement>(),
            Err(PlacementParseError::NotStraight(..))
        ));
    }

    #[test]
    fn every_spelling_names_the_same_square() {
        for text in [
            "A5",
            "a5",
            "A 5",
            "A,5",
            "5A",
            " 5 a ",
            "A05",
            "(A,5)",
            "A5.",
            "Ａ５",
            "[a:5]",
            "“A5”",
            "（ａ，５）。",
        ] {
            assert_eq!(text.parse(), Ok(Square::new(0, 4)), "{text}");
        }
    }

    #[test]
    fn several_squares_are_read_from_one_line() {
        let expected = vec![Square::new(0, 0), Square::new(9, 9)];
        for text in ["A1 J10", "A1-J10", "a 1, j 10", "1a 10j", "A1J10", "(A,1) (J,10)."] {
            assert_eq!(parse_squares(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn text_that_is_not_exactly_one_square_is_refused() {
        for text in ["", "A", "5", "AA5", "A0", "A999999999999", "É5", "A1 A2", "..."] {
            assert!(text.parse::<Square>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_error_for_a_non_ascii_letter_names_its_alphabet() {
        for (text, alphabet) in [
            ("А5", "Cyrillic"),
            ("Α5", "Greek"),
            ("É5", "accented"),
            ("あ5", "another alphabet"),
        ] {
            let square_error = text.parse::<Square>().unwrap_err();
            assert!(square_error.to_string().contains(alphabet), "{text}");
            let placement_error = text.parse::<PlacementInput>().unwrap_err();
            assert!(placement_error.to_string().contains(alphabet), "{text}");
        }
    }

    #[test]
    fn a_placement_is_read_in_any_usual_wording() {
        let a1 = Square::new(0, 0);
        let a3 = Square::new(0, 2);
        let cases: [(&[&str], PlacementInput); 6] = [
            (
                &[
                    "A1 A3",
                    "A1 to A3",
                    "from a1 to a3",
                    "A1–A3",
                    "A1—A3",
                    "A1->A3",
                    "A1 A2 A3",
                ],
                PlacementInput::BowAndStern(a1, a3),
            ),
            (&["A3 A1", "a3, a2, a1", "3a 1 a"], PlacementInput::BowAndStern(a3, a1)),
            (
                &["A1 down", "a1 v", "A1V", "A,1,Vertical", "down A1", "1a d", "v a1"],
                PlacementInput::BowAndHeading(a1, Heading::South),
            ),
            (
                &["A1 H", "A1 across", "Ａ１　ｈ", "A1, right."],
                PlacementInput::BowAndHeading(a1, Heading::East),
            ),
            (
                &["A3 up", "A3 north"],
                PlacementInput::BowAndHeading(a3, Heading::North),
            ),
            (&["A1", "1 a", "a 1"], PlacementInput::Square(a1)),
        ];
        for (texts, expected) in cases {
            for text in texts {
                assert_eq!(text.parse(), Ok(expected), "{text}");
            }
        }
    }

    #[test]
    fn text_that_describes_no_straight_ship_is_refused() {
        for text in [
            "",
            "down",
            "A1 sideways",
            "A1 A2 A4",
            "A1 A2 B2",
            "A1 A2 A2",
            "A1 A3 down",
        ] {
            assert!(text.parse::<PlacementInput>().is_err(), "{text}");
        }
    }
}
