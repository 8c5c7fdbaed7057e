//! Battle's squares and berths, as people type them.

use super::grid::{Heading, Square};
use super::placement::Placement;
use super::serde_as_text;
use super::strings::{quote_user_text, to_half_width};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SquareParseError {
    #[error("{} is not a square: give a letter and a number, such as A5", quote_user_text(.0))]
    Unreadable(String),
    #[error("\"{0}\" is {kind}, and the columns are the Latin letters A to Z", kind = Alphabet::from_letter(*.0))]
    NonAsciiLetter(char),
    #[error("{} is off the board", quote_user_text(.0))]
    OutOfRange(String),
}

/// Several alphabets have a letter that looks just like A, so a refusal must say what is wrong with it.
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
    pub fn from_letter(letter: char) -> Self {
        match letter {
            '\u{c0}'..='\u{24f}' | '\u{1e00}'..='\u{1eff}' => Self::Accented,
            '\u{370}'..='\u{3ff}' => Self::Greek,
            '\u{400}'..='\u{52f}' => Self::Cyrillic,
            _ => Self::Other,
        }
    }
}

fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || matches!(c, '‐'..='―' | '‘'..='‟') || ",;:.!?¡¿/-−ー()[]{}\"'>→…、。".contains(c)
}

/// Reads squares in any usual spelling, such as `A5`, `a 5`, `(A,5)` or `5A`, parted by any usual punctuation.
pub fn parse_squares(text: &str) -> Result<Vec<Square>, SquareParseError> {
    let narrowed: String = text.chars().map(to_half_width).collect();
    let words = narrowed.split(is_punctuation);
    if let Some(letter) = words
        .clone()
        .flat_map(str::chars)
        .find(|c| c.is_alphabetic() && !c.is_ascii())
    {
        return Err(SquareParseError::NonAsciiLetter(letter));
    }
    let parts: Vec<&[u8]> = words
        .flat_map(|word| {
            word.as_bytes()
                .chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
        })
        .collect();
    let unreadable = || SquareParseError::Unreadable(text.into());
    if parts.is_empty() && !text.trim().is_empty() {
        return Err(unreadable());
    }
    let square = |pair: &[&[u8]]| match *pair {
        [&[letter], digits] | [digits, &[letter]] if letter.is_ascii_alphabetic() && digits[0].is_ascii_digit() => {
            let (letter, digits) = (letter.to_ascii_uppercase(), String::from_utf8_lossy(digits));
            match digits.parse::<u8>() {
                Ok(number @ 1..=99) => Ok(Square::new(letter - b'A', number - 1)),
                _ => Err(SquareParseError::OutOfRange(format!("{}{digits}", char::from(letter)))),
            }
        }
        _ => Err(unreadable()),
    };
    parts.chunks(2).map(square).collect()
}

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

/// What a player says of where a ship is to lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlacementInput {
    /// A whole ship of one square, or one end of a longer one.
    Square(Square),
    /// The bow, then the stern.
    BowAndStern(Square, Square),
    /// The bow, and the way to the stern.
    BowAndHeading(Square, Heading),
}

fn parse_direction(word: &str) -> Option<Heading> {
    match word {
        "h" | "horizontal" | "horizontally" | "a" | "across" | "r" | "right" | "e" | "east" => Some(Heading::East),
        "v" | "vertical" | "vertically" | "d" | "down" | "downwards" | "s" | "south" => Some(Heading::South),
        "l" | "left" | "w" | "west" => Some(Heading::West),
        "u" | "up" | "upwards" | "n" | "north" => Some(Heading::North),
        _ => None,
    }
}

/// `B3 down` or `down B3`.
fn parse_square_and_direction(text: &str) -> Option<PlacementInput> {
    let running = |square: &str, word| {
        Some(PlacementInput::BowAndHeading(
            square.parse().ok()?,
            parse_direction(word)?,
        ))
    };
    let (before, after) = (
        text.trim_end_matches(char::is_alphabetic),
        text.trim_start_matches(char::is_alphabetic),
    );
    running(before, &text[before.len()..]).or_else(|| running(after, &text[..text.len() - after.len()]))
}

/// The ends of the run that these squares fill, in whatever order they come. The bow is the end nearer the first.
fn bow_and_stern_from_squares(squares: &[Square]) -> Option<PlacementInput> {
    let mut sorted = squares.to_vec();
    sorted.sort();
    let (first, last) = (*sorted.first()?, *sorted.last()?);
    let is_run = Placement::from_ends(first, last).ok()?.squares().eq(sorted);
    let starts_at_first = squares[0].manhattan_distance(first) <= squares[0].manhattan_distance(last);
    is_run.then_some(if starts_at_first {
        PlacementInput::BowAndStern(first, last)
    } else {
        PlacementInput::BowAndStern(last, first)
    })
}

impl FromStr for PlacementInput {
    type Err = PlacementParseError;

    fn from_str(text: &str) -> Result<Self, PlacementParseError> {
        let lowered = text.chars().map(to_half_width).collect::<String>().to_lowercase();
        let is_needed = |word: &&str| !["", "from", "at", "to", "through", "and", "going"].contains(word);
        let bare = lowered
            .split(is_punctuation)
            .filter(is_needed)
            .collect::<Vec<_>>()
            .join(" ");
        if let Some(running) = parse_square_and_direction(&bare) {
            return Ok(running);
        }
        match parse_squares(&bare).as_deref() {
            Ok(&[square]) => Ok(Self::Square(square)),
            Ok(&[bow, stern]) => Ok(Self::BowAndStern(bow, stern)),
            Ok(squares) => bow_and_stern_from_squares(squares).ok_or(PlacementParseError::NotTwoEnds),
            Err(SquareParseError::Unreadable(_)) => Err(PlacementParseError::Unreadable(text.into())),
            Err(other) => Err(other.clone().into()),
        }
    }
}

/// Reads a berth as it is stored, and as the engine protocol has it: by its ends.
impl FromStr for Placement {
    type Err = PlacementParseError;

    fn from_str(text: &str) -> Result<Self, PlacementParseError> {
        match parse_squares(text)?[..] {
            [square] => Ok(square.into()),
            [bow, stern] => Placement::from_ends(bow, stern),
            _ => Err(PlacementParseError::NotTwoEnds),
        }
    }
}
serde_as_text!(Placement);

#[cfg(test)]
mod tests {
    use super::*;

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
    fn several_squares_share_a_line() {
        let expected = vec![Square::new(0, 0), Square::new(9, 9)];
        for text in ["A1 J10", "A1-J10", "a 1, j 10", "1a 10j", "A1J10", "(A,1) (J,10)."] {
            assert_eq!(parse_squares(text).as_ref(), Ok(&expected), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "A", "5", "AA5", "A0", "A999999999999", "É5", "A1 A2", "..."] {
            assert!(text.parse::<Square>().is_err(), "{text}");
        }
    }

    #[test]
    fn a_letter_of_another_alphabet_is_named_as_such() {
        for (text, kind) in [
            ("А5", "Cyrillic"),
            ("Α5", "Greek"),
            ("É5", "accented"),
            ("あ5", "another alphabet"),
        ] {
            assert!(text.parse::<Square>().unwrap_err().to_string().contains(kind), "{text}");
            assert!(
                text.parse::<PlacementInput>().unwrap_err().to_string().contains(kind),
                "{text}"
            );
        }
    }

    #[test]
    fn a_ship_is_placed_in_any_usual_words() {
        let (a1, a3) = (Square::new(0, 0), Square::new(0, 2));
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
        for (texts, placement) in cases {
            texts
                .iter()
                .for_each(|text| assert_eq!(text.parse(), Ok(placement), "{text}"));
        }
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
