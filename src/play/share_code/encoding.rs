//! A puzzle and its sender's score as one word, which must read the same in every later version. docs/files.md has its bytes.

use super::puzzle::Puzzle;
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::rules::chart::{CHART_SIDE_RANGE, Chart, Terrain};
use crate::rules::chart_text::MAX_TITLE_LENGTH;
use crate::rules::day::Day;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::hunt::{self, Hunt, HuntVariant};
use crate::rules::rng::Seed;
use crate::rules::strings::{sanitize_or_empty, to_half_width};
use data_encoding::{Encoding, Specification};
use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

const CODE_PREFIX: &str = "DR";
/// Of a code with the message that it came in. The largest chart's code has 7,000 letters.
pub const MAX_PASTED_BYTES: usize = 16_384;
/// No code is shorter, so a shorter word was never meant as one.
const MIN_CODE_LENGTH: usize = 12;
/// A code that a mail program has broken into more lines than this is not put together.
const MAX_CODE_FRAGMENTS: usize = 120;

/// Crockford's alphabet, in which letters that look alike are read alike.
static CROCKFORD_BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification::new();
    letters.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    (letters.translate.from, letters.translate.to) = ("OIL".into(), "011".into());
    letters.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

#[derive(Clone, Debug, PartialEq)]
pub struct ShareCode {
    pub puzzle: Puzzle,
    pub score: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum ShareCodeError {
    #[error("there is no code in that: a code is one word that begins with DR")]
    Missing,
    #[error("this code is mistyped or cut short: copy all of it again")]
    Damaged,
    #[error("this code needs a newer version of the game")]
    NewerVersion,
    #[error("that is too long to look for a code in: give the code alone")]
    TooLong,
}

impl fmt::Display for ShareCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (kind, numbers): (u64, Vec<u64>) = match &self.puzzle {
            Puzzle::SeededSonar(seed) => (0, vec![seed.0]),
            Puzzle::CustomSonar(ships) => (
                1,
                ships
                    .iter()
                    .map(|&ship| hunt::HUNT_BOARD_SIZE.index_of(ship) as u64)
                    .collect(),
            ),
            Puzzle::DailySonar(day) => (2, vec![day.days_since_epoch() as u64]),
            Puzzle::DailyVoyage(day) => (3, vec![day.days_since_epoch() as u64]),
            Puzzle::Voyage(number) => (4, vec![(*number).into()]),
            Puzzle::RandomVoyage(seed, difficulty) => (
                5,
                vec![seed.0, difficulty.map_or(0, |difficulty| difficulty as u64 + 1)],
            ),
            Puzzle::CustomChart(title, chart) => (6, encode_chart(title, chart)),
        };
        let mut bytes = Vec::new();
        for mut number in [kind, self.score.unwrap_or(0) as u64].into_iter().chain(numbers) {
            while number > 127 {
                bytes.push(number as u8 | 128);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        write!(f, "{CODE_PREFIX}{}", CROCKFORD_BASE32.encode(&bytes))
    }
}

/// The size, the title, and runs of like squares.
fn encode_chart(title: &str, chart: &Chart) -> Vec<u64> {
    let squares: Vec<Terrain> = chart.terrain().iter().map(|(_, &terrain)| terrain).collect();
    let run = |run: &[Terrain]| {
        let kind = Terrain::ALL.iter().position(|&terrain| terrain == run[0]).unwrap_or(0);
        ((run.len() - 1) * Terrain::ALL.len() + kind) as u64
    };
    let head = [
        chart.size().cols.into(),
        chart.size().rows.into(),
        title.chars().count() as u64,
    ];
    head.into_iter()
        .chain(title.chars().map(u64::from))
        .chain(squares.chunk_by(PartialEq::eq).map(run))
        .collect()
}

/// Finds the code among whatever was copied with it, even if it has been broken across lines.
impl FromStr for ShareCode {
    type Err = ShareCodeError;

    fn from_str(text: &str) -> Result<Self, ShareCodeError> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(ShareCodeError::TooLong);
        }
        let text = text
            .chars()
            .map(to_half_width)
            .collect::<String>()
            .to_ascii_uppercase()
            .replace("%20", " ");
        let words: Vec<&str> = text
            .split(|letter: char| !letter.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        let mut fault = ShareCodeError::Missing;
        for (place, word) in words
            .iter()
            .enumerate()
            .filter(|(_, word)| word.starts_with(CODE_PREFIX))
        {
            if fault == ShareCodeError::Missing && (word.len() >= MIN_CODE_LENGTH || word.contains(char::is_numeric)) {
                fault = ShareCodeError::Damaged;
            }
            let mut joined = String::new();
            for piece in words[place..].iter().take(MAX_CODE_FRAGMENTS) {
                joined += piece;
                match decode_code(&joined[CODE_PREFIX.len()..]) {
                    Err(ShareCodeError::Damaged) => {}
                    found => return found,
                }
            }
        }
        Err(fault)
    }
}

/// The sum catches any one wrong letter, and the numbers say how many of them there are, so any cut is caught too.
fn decode_code(letters: &str) -> Result<ShareCode, ShareCodeError> {
    let bytes = CROCKFORD_BASE32
        .decode(letters.as_bytes())
        .or(Err(ShareCodeError::Damaged))?;
    let checked = bytes
        .split_last_chunk()
        .filter(|(body, sum)| crc32fast::hash(body).to_le_bytes() == **sum);
    let body = checked
        .map(|(body, _)| body)
        .filter(|body| body.last().is_some_and(|&last| last < 128))
        .ok_or(ShareCodeError::Damaged)?;
    let number = |bytes: &[u8]| {
        bytes
            .iter()
            .rev()
            .fold(0, |number: u64, byte| number << 7 | u64::from(byte & 127))
    };
    let numbers: Vec<u64> = body.split_inclusive(|&byte| byte < 128).map(number).collect();
    let [kind, score, ref rest @ ..] = numbers[..] else {
        return Err(ShareCodeError::Damaged);
    };
    let puzzle = match (kind, rest) {
        (0, &[seed]) => Some(Puzzle::SeededSonar(Seed(seed))),
        (1, ships) => decode_ships(ships).map(Puzzle::CustomSonar),
        (2, &[day]) => Day::from_days_since_epoch(day as i64).map(Puzzle::DailySonar),
        (3, &[day]) => Day::from_days_since_epoch(day as i64).map(Puzzle::DailyVoyage),
        (4, &[number]) => number.try_into().ok().map(Puzzle::Voyage),
        (5, &[seed, grade @ 0..=3]) => Some(Puzzle::RandomVoyage(
            Seed(seed),
            grade.checked_sub(1).map(|grade| VoyageDifficulty::ALL[grade as usize]),
        )),
        (6, chart) => decode_chart(chart),
        (7.., _) => return Err(ShareCodeError::NewerVersion),
        _ => None,
    };
    let score = u32::try_from(score)
        .ok()
        .filter(|&score| score > 0)
        .map(|score| score as usize);
    Ok(ShareCode {
        puzzle: puzzle.ok_or(ShareCodeError::Damaged)?,
        score,
    })
}

fn decode_ships(places: &[u64]) -> Option<[Square; hunt::NUM_SHIPS]> {
    let ships: Vec<Square> = places
        .iter()
        .map(|&place| hunt::HUNT_BOARD_SIZE.squares().nth(place.try_into().ok()?))
        .collect::<Option<_>>()?;
    Hunt::with_ships(HuntVariant::Sonar, ships.try_into().ok()?).map(|hunt| hunt.ships())
}

fn decode_chart(numbers: &[u64]) -> Option<Puzzle> {
    let [cols, rows, letters, ref rest @ ..] = *numbers else {
        return None;
    };
    let side = |side: u64| {
        u8::try_from(side)
            .ok()
            .filter(|&side| CHART_SIDE_RANGE.contains(&side.into()))
    };
    let (size, (title, runs)) = (
        GridSize::new(side(cols)?, side(rows)?),
        rest.split_at_checked(letters.try_into().ok()?)?,
    );
    let title: String = title
        .iter()
        .map(|&letter| char::from_u32(letter.try_into().ok()?))
        .collect::<Option<_>>()?;
    let kinds = Terrain::ALL.len() as u64;
    let squares = runs
        .iter()
        .flat_map(|run| (0..=run / kinds).map(move |_| Terrain::ALL[(run % kinds) as usize]));
    let squares: Vec<Terrain> = squares.take(size.area() + 1).collect();
    let terrain =
        (squares.len() == size.area()).then(|| Grid::from_fn(size, |square| squares[size.index_of(square)]))?;
    let title = sanitize_or_empty(&title.chars().take(MAX_TITLE_LENGTH).collect::<String>());
    Some(Puzzle::CustomChart(title, Chart::new(terrain).ok()?.into()))
}
