//! Battle's squares and berths, as people type them.

use super::berth::Berth;
use super::grid::{Heading, Square};
use super::serde_as_text;
use super::wording::{narrow, quoted};
use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SquareError {
    #[error("{} is not a square: give a letter and a number, such as A5", quoted(.0))]
    Unreadable(String),
    #[error("\"{0}\" is {kind}, and the columns are the Latin letters A to Z", kind = Alphabet::of(*.0))]
    ForeignLetter(char),
    #[error("{} is off the board", quoted(.0))]
    OffAnyBoard(String),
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
    pub fn of(letter: char) -> Self {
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
pub fn parse_squares(text: &str) -> Result<Vec<Square>, SquareError> {
    let narrowed: String = text.chars().map(narrow).collect();
    let words = narrowed.split(is_punctuation);
    if let Some(letter) = words.clone().flat_map(str::chars).find(|c| c.is_alphabetic() && !c.is_ascii()) {
        return Err(SquareError::ForeignLetter(letter));
    }
    let parts: Vec<&[u8]> =
        words.flat_map(|word| word.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())).collect();
    let unreadable = || SquareError::Unreadable(text.into());
    if parts.is_empty() && !text.trim().is_empty() {
        return Err(unreadable());
    }
    let square = |pair: &[&[u8]]| match *pair {
        [&[letter], digits] | [digits, &[letter]] if letter.is_ascii_alphabetic() && digits[0].is_ascii_digit() => {
            let (letter, digits) = (letter.to_ascii_uppercase(), String::from_utf8_lossy(digits));
            match digits.parse::<u8>() {
                Ok(number @ 1..=99) => Ok(Square::new(letter - b'A', number - 1)),
                _ => Err(SquareError::OffAnyBoard(format!("{}{digits}", char::from(letter)))),
            }
        }
        _ => Err(unreadable()),
    };
    parts.chunks(2).map(square).collect()
}

impl FromStr for Square {
    type Err = SquareError;

    fn from_str(text: &str) -> Result<Self, SquareError> {
        match parse_squares(text)?[..] {
            [square] => Ok(square),
            _ => Err(SquareError::Unreadable(text.into())),
        }
    }
}
serde_as_text!(Square);

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BerthError {
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error("{} is not a square, or a place for a ship", quoted(.0))]
    Unreadable(String),
    #[error("Give two squares, the bow and the stern")]
    NotTwoEnds,
    #[error("{0} and {1} are not in one row or column")]
    Crooked(Square, Square),
}

/// What a player says of where a ship is to lie.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Placement {
    /// A whole ship of one square, or one end of a longer one.
    Square(Square),
    /// The bow, then the stern.
    Ends(Square, Square),
    /// The bow, and the way to the stern.
    Running(Square, Heading),
}

fn direction(word: &str) -> Option<Heading> {
    match word {
        "h" | "horizontal" | "horizontally" | "a" | "across" | "r" | "right" | "e" | "east" => Some(Heading::East),
        "v" | "vertical" | "vertically" | "d" | "down" | "downwards" | "s" | "south" => Some(Heading::South),
        "l" | "left" | "w" | "west" => Some(Heading::West),
        "u" | "up" | "upwards" | "n" | "north" => Some(Heading::North),
        _ => None,
    }
}

/// `B3 down` or `down B3`.
fn square_and_direction(text: &str) -> Option<Placement> {
    let running = |square: &str, word| Some(Placement::Running(square.parse().ok()?, direction(word)?));
    let (before, after) = (text.trim_end_matches(char::is_alphabetic), text.trim_start_matches(char::is_alphabetic));
    running(before, &text[before.len()..]).or_else(|| running(after, &text[..text.len() - after.len()]))
}

/// The ends of the run that these squares fill, in whatever order they come. The bow is the end nearer the first.
fn ends_of_run(squares: &[Square]) -> Option<Placement> {
    let mut sorted = squares.to_vec();
    sorted.sort();
    let (first, last) = (*sorted.first()?, *sorted.last()?);
    let is_run = Berth::between(first, last).ok()?.squares().eq(sorted);
    let starts_at_first = squares[0].distance(first) <= squares[0].distance(last);
    is_run.then_some(if starts_at_first { Placement::Ends(first, last) } else { Placement::Ends(last, first) })
}

impl FromStr for Placement {
    type Err = BerthError;

    fn from_str(text: &str) -> Result<Self, BerthError> {
        let lowered = text.chars().map(narrow).collect::<String>().to_lowercase();
        let is_needed = |word: &&str| !["", "from", "at", "to", "through", "and", "going"].contains(word);
        let bare = lowered.split(is_punctuation).filter(is_needed).collect::<Vec<_>>().join(" ");
        if let Some(running) = square_and_direction(&bare) {
            return Ok(running);
        }
        match parse_squares(&bare).as_deref() {
            Ok(&[square]) => Ok(Self::Square(square)),
            Ok(&[bow, stern]) => Ok(Self::Ends(bow, stern)),
            Ok(squares) => ends_of_run(squares).ok_or(BerthError::NotTwoEnds),
            Err(SquareError::Unreadable(_)) => Err(BerthError::Unreadable(text.into())),
            Err(other) => Err(other.clone().into()),
        }
    }
}

/// Reads a berth as it is stored, and as the engine protocol has it: by its ends.
impl FromStr for Berth {
    type Err = BerthError;

    fn from_str(text: &str) -> Result<Self, BerthError> {
        match parse_squares(text)?[..] {
            [square] => Ok(square.into()),
            [bow, stern] => Berth::between(bow, stern),
            _ => Err(BerthError::NotTwoEnds),
        }
    }
}
serde_as_text!(Berth);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_names_the_same_square() {
        for text in
            ["A5", "a5", "A 5", "A,5", "5A", " 5 a ", "A05", "(A,5)", "A5.", "Ａ５", "[a:5]", "“A5”", "（ａ，５）。"]
        {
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
        for (text, kind) in [("А5", "Cyrillic"), ("Α5", "Greek"), ("É5", "accented"), ("あ5", "another alphabet")] {
            assert!(text.parse::<Square>().unwrap_err().to_string().contains(kind), "{text}");
            assert!(text.parse::<Placement>().unwrap_err().to_string().contains(kind), "{text}");
        }
    }

    #[test]
    fn a_ship_is_placed_in_any_usual_words() {
        let (a1, a3) = (Square::new(0, 0), Square::new(0, 2));
        let cases: [(&[&str], Placement); 6] = [
            (&["A1 A3", "A1 to A3", "from a1 to a3", "A1–A3", "A1—A3", "A1->A3", "A1 A2 A3"], Placement::Ends(a1, a3)),
            (&["A3 A1", "a3, a2, a1", "3a 1 a"], Placement::Ends(a3, a1)),
            (
                &["A1 down", "a1 v", "A1V", "A,1,Vertical", "down A1", "1a d", "v a1"],
                Placement::Running(a1, Heading::South),
            ),
            (&["A1 H", "A1 across", "Ａ１　ｈ", "A1, right."], Placement::Running(a1, Heading::East)),
            (&["A3 up", "A3 north"], Placement::Running(a3, Heading::North)),
            (&["A1", "1 a", "a 1"], Placement::Square(a1)),
        ];
        for (texts, placement) in cases {
            texts.iter().for_each(|text| assert_eq!(text.parse(), Ok(placement), "{text}"));
        }
        for text in ["", "down", "A1 sideways", "A1 A2 A4", "A1 A2 B2", "A1 A2 A2", "A1 A3 down"] {
            assert!(text.parse::<Placement>().is_err(), "{text}");
        }
    }
}
