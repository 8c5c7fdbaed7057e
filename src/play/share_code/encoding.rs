//! The format of a share code after its prefix. A code must read the same in every later version.
//!
//! A code is a list of numbers: the kind of puzzle, the score, and then the puzzle's own. They are written as LEB128,
//! followed by a CRC-32, and all that in base 32. `docs/files.md` has the details.

use super::{ShareCode, ShareCodeError};
use crate::analysis::voyage_generator::VoyageDifficulty;
use crate::play::puzzle::Puzzle;
use crate::rules::chart::{CHART_SIDE_RANGE, Chart, Terrain};
use crate::rules::chart_text::MAX_TITLE_LENGTH;
use crate::rules::day::Day;
use crate::rules::grid::{Grid, GridSize, Square};
use crate::rules::hunt::{HUNT_BOARD_SIZE, Hunt, HuntVariant, NUM_SHIPS};
use crate::rules::logic::LogicDifficulty;
use crate::rules::rng::Seed;
use crate::rules::strings::sanitize_or_empty;
use data_encoding::{Encoding, Specification};
use std::sync::LazyLock;

// The first number of a code, for each kind of puzzle.
const SEEDED_SONAR: u64 = 0;
const CUSTOM_SONAR: u64 = 1;
const DAILY_SONAR: u64 = 2;
const DAILY_VOYAGE: u64 = 3;
const BUILT_IN_VOYAGE: u64 = 4;
const RANDOM_VOYAGE: u64 = 5;
const CUSTOM_CHART: u64 = 6;
const LOGIC_BOARD: u64 = 7;
const DAILY_LOGIC: u64 = 8;
/// A code of a higher kind than this comes from a newer version of the game.
const LAST_KNOWN_KIND: u64 = DAILY_LOGIC;

/// The score in a code that has none.
const NO_SCORE: u64 = 0;
/// The difficulty in the code of a random voyage that has none. Easy, medium and hard are 1, 2 and 3.
const NO_DIFFICULTY: u64 = 0;

/// In LEB128 each byte holds this many bits of a number, and the lowest bits come first.
const BITS_PER_BYTE: u32 = 7;
/// The bits of a byte that belong to the number.
const VALUE_BITS: u8 = 0x7f;
/// The bit that is set in every byte of a number but the last.
const CONTINUATION_BIT: u8 = 0x80;

/// The number of kinds of square that a chart can have.
const TERRAIN_COUNT: u64 = Terrain::ALL.len() as u64;

/// Crockford's alphabet, in which characters that look alike are read alike.
static CROCKFORD_BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from = "OIL".into();
    specification.translate.to = "011".into();
    specification.encoding().unwrap_or(data_encoding::BASE32_NOPAD)
});

/// Writes a code, without its prefix.
pub(super) fn encode(code: &ShareCode) -> String {
    let (kind, puzzle_numbers) = encode_puzzle(&code.puzzle);
    let score = code.score.map_or(NO_SCORE, |score| score as u64);

    let mut bytes = Vec::new();
    push_leb128(&mut bytes, kind);
    push_leb128(&mut bytes, score);
    for number in puzzle_numbers {
        push_leb128(&mut bytes, number);
    }

    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    CROCKFORD_BASE32.encode(&bytes)
}

/// The puzzle's kind, and the numbers that describe it.
fn encode_puzzle(puzzle: &Puzzle) -> (u64, Vec<u64>) {
    match puzzle {
        Puzzle::SeededSonar(seed) => (SEEDED_SONAR, vec![seed.0]),
        Puzzle::CustomSonar(ships) => (CUSTOM_SONAR, encode_squares(ships)),
        Puzzle::DailySonar(day) => (DAILY_SONAR, vec![day.days_since_epoch() as u64]),
        Puzzle::Logic(hunt) => (LOGIC_BOARD, encode_logic_board(hunt)),
        Puzzle::DailyLogic(day) => (DAILY_LOGIC, vec![day.days_since_epoch() as u64]),
        Puzzle::DailyVoyage(day) => (DAILY_VOYAGE, vec![day.days_since_epoch() as u64]),
        Puzzle::Voyage(number) => (BUILT_IN_VOYAGE, vec![u64::from(*number)]),
        Puzzle::RandomVoyage(seed, difficulty) => {
            let difficulty = difficulty.map_or(NO_DIFFICULTY, |difficulty| difficulty as u64 + 1);
            (RANDOM_VOYAGE, vec![seed.0, difficulty])
        }
        Puzzle::CustomChart(title, chart) => (CUSTOM_CHART, encode_chart(title, chart)),
    }
}

/// The index in reading order of each of these squares of a Hunt's board.
fn encode_squares(squares: &[Square]) -> Vec<u64> {
    let index_of = |&square| HUNT_BOARD_SIZE.index_of(square) as u64;
    squares.iter().map(index_of).collect()
}

/// The board's difficulty, its number of buoys, its ships and its buoys.
fn encode_logic_board(hunt: &Hunt) -> Vec<u64> {
    let difficulty = match hunt.variant() {
        HuntVariant::Logic(difficulty) => difficulty as u64 + 1,
        HuntVariant::Classic | HuntVariant::Sonar => NO_DIFFICULTY,
    };
    let mut numbers = vec![difficulty, hunt.starting_buoys().len() as u64];
    numbers.extend(encode_squares(&hunt.ships()));
    numbers.extend(encode_squares(hunt.starting_buoys()));
    numbers
}

/// The chart's size, its title's length, the title's characters, and one number for each run of equal squares.
fn encode_chart(title: &str, chart: &Chart) -> Vec<u64> {
    let size = chart.size();
    let title_length = title.chars().count() as u64;
    let mut numbers = vec![u64::from(size.cols), u64::from(size.rows), title_length];
    numbers.extend(title.chars().map(u64::from));

    let squares: Vec<Terrain> = chart.terrain().iter().map(|(_, &terrain)| terrain).collect();
    for run in squares.chunk_by(|left, right| left == right) {
        let terrain_index = Terrain::ALL.iter().position(|&terrain| terrain == run[0]).unwrap_or(0);
        let repeats = run.len() as u64 - 1;
        numbers.push(repeats * TERRAIN_COUNT + terrain_index as u64);
    }
    numbers
}

fn push_leb128(bytes: &mut Vec<u8>, mut number: u64) {
    while number > u64::from(VALUE_BITS) {
        bytes.push(number as u8 | CONTINUATION_BIT);
        number >>= BITS_PER_BYTE;
    }
    bytes.push(number as u8);
}

/// Reads a code in upper case, without its prefix.
///
/// The checksum catches any one wrong character. The numbers say how many of them there are, so any cut is caught too.
pub(super) fn decode(text: &str) -> Result<ShareCode, ShareCodeError> {
    let numbers = decode_numbers(text).ok_or(ShareCodeError::Damaged)?;
    let [kind, score, ref puzzle_numbers @ ..] = numbers[..] else {
        return Err(ShareCodeError::Damaged);
    };
    if kind > LAST_KNOWN_KIND {
        return Err(ShareCodeError::NewerVersion);
    }

    let puzzle = decode_puzzle(kind, puzzle_numbers).ok_or(ShareCodeError::Damaged)?;
    // A score that a 32-bit machine cannot hold is dropped, so that a code reads the same everywhere.
    let has_score = score != NO_SCORE && score <= u64::from(u32::MAX);
    Ok(ShareCode {
        puzzle,
        score: has_score.then_some(score as usize),
    })
}

/// The numbers of a code. `None` if the text is not base 32, its checksum is wrong, or its last number is cut short.
fn decode_numbers(text: &str) -> Option<Vec<u64>> {
    let bytes = CROCKFORD_BASE32.decode(text.as_bytes()).ok()?;
    let (body, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(body).to_le_bytes() != *checksum {
        return None;
    }

    let ends_a_number = |byte: &u8| byte & CONTINUATION_BIT == 0;
    if !body.last().is_some_and(ends_a_number) {
        return None;
    }
    Some(body.split_inclusive(ends_a_number).map(read_leb128).collect())
}

/// Reads the bytes of one number.
fn read_leb128(bytes: &[u8]) -> u64 {
    let mut number = 0;
    for byte in bytes.iter().rev() {
        number = (number << BITS_PER_BYTE) | u64::from(byte & VALUE_BITS);
    }
    number
}

/// The reverse of [`encode_puzzle`]. `None` if the numbers describe no puzzle of this kind.
fn decode_puzzle(kind: u64, numbers: &[u64]) -> Option<Puzzle> {
    match (kind, numbers) {
        (SEEDED_SONAR, &[seed]) => Some(Puzzle::SeededSonar(Seed(seed))),
        (CUSTOM_SONAR, _) => decode_ships(numbers).map(Puzzle::CustomSonar),
        (DAILY_SONAR, &[day]) => Day::from_days_since_epoch(day as i64).map(Puzzle::DailySonar),
        (LOGIC_BOARD, _) => decode_logic_board(numbers),
        (DAILY_LOGIC, &[day]) => Day::from_days_since_epoch(day as i64).map(Puzzle::DailyLogic),
        (DAILY_VOYAGE, &[day]) => Day::from_days_since_epoch(day as i64).map(Puzzle::DailyVoyage),
        (BUILT_IN_VOYAGE, &[number]) => u8::try_from(number).ok().map(Puzzle::Voyage),
        (RANDOM_VOYAGE, &[seed, NO_DIFFICULTY]) => Some(Puzzle::RandomVoyage(Seed(seed), None)),
        (RANDOM_VOYAGE, &[seed, difficulty @ 1..=3]) => {
            let difficulty = VoyageDifficulty::ALL[difficulty as usize - 1];
            Some(Puzzle::RandomVoyage(Seed(seed), Some(difficulty)))
        }
        (CUSTOM_CHART, _) => decode_chart(numbers),
        _ => None,
    }
}

/// The squares that have these indices, if they are the ships of a legal Sonar board.
fn decode_ships(indices: &[u64]) -> Option<[Square; NUM_SHIPS]> {
    let ships = decode_squares(indices)?.try_into().ok()?;
    let hunt = Hunt::with_ships(HuntVariant::Sonar, ships)?;
    Some(hunt.ships())
}

/// The reverse of [`encode_squares`]. `None` if any index is off the board.
fn decode_squares(indices: &[u64]) -> Option<Vec<Square>> {
    let mut squares = Vec::new();
    for &index in indices {
        let index = usize::try_from(index).ok()?;
        squares.push(HUNT_BOARD_SIZE.squares().nth(index)?);
    }
    Some(squares)
}

/// The reverse of [`encode_logic_board`]. `None` if the numbers describe no legal board.
fn decode_logic_board(numbers: &[u64]) -> Option<Puzzle> {
    let [difficulty @ 1..=3, buoy_count, ref indices @ ..] = *numbers else {
        return None;
    };
    let squares = decode_squares(indices)?;
    let (ships, buoys) = squares.split_first_chunk()?;
    if buoys.len() as u64 != buoy_count {
        return None;
    }

    let variant = HuntVariant::Logic(LogicDifficulty::ALL[difficulty as usize - 1]);
    let hunt = Hunt::with_ships_and_buoys(variant, *ships, buoys)?;
    Some(Puzzle::Logic(Box::new(hunt)))
}

/// The reverse of [`encode_chart`]. `None` if the numbers describe no legal chart.
fn decode_chart(numbers: &[u64]) -> Option<Puzzle> {
    let [cols, rows, title_length, ref rest @ ..] = *numbers else {
        return None;
    };
    let size = GridSize::new(decode_chart_side(cols)?, decode_chart_side(rows)?);
    let (code_points, runs) = rest.split_at_checked(usize::try_from(title_length).ok()?)?;

    let title = decode_title(code_points)?;
    let chart = Chart::new(decode_terrain(size, runs)?).ok()?;
    Some(Puzzle::CustomChart(title, chart.into()))
}

/// A number of columns or rows, if a chart may have that many.
fn decode_chart_side(number: u64) -> Option<u8> {
    let side = u8::try_from(number).ok()?;
    CHART_SIDE_RANGE.contains(&side.into()).then_some(side)
}

/// A title, cut to the greatest length and made safe to show. `None` if any number is not a character.
fn decode_title(code_points: &[u64]) -> Option<String> {
    let mut characters = Vec::new();
    for &code_point in code_points {
        characters.push(char::from_u32(u32::try_from(code_point).ok()?)?);
    }
    let title: String = characters.into_iter().take(MAX_TITLE_LENGTH).collect();
    Some(sanitize_or_empty(&title))
}

/// Expands runs of equal squares into a grid. `None` unless they fill it exactly.
fn decode_terrain(size: GridSize, runs: &[u64]) -> Option<Grid<Terrain>> {
    let mut squares = Vec::new();
    for run in runs {
        let terrain = Terrain::ALL[(run % TERRAIN_COUNT) as usize];
        let repeats = run / TERRAIN_COUNT;
        for _ in 0..=repeats {
            // A code may claim a run of any length, so this is checked square by square.
            if squares.len() == size.area() {
                return None;
            }
            squares.push(terrain);
        }
    }

    if squares.len() < size.area() {
        return None;
    }
    Some(Grid::from_fn(size, |square| squares[size.index_of(square)]))
}
