//! A game as it is stored: its setup and its moves. Reading one replays it through the rules.
//!
//! `docs/files.md` describes the format, and `tests/fixtures/` holds files that must always open. Format 2 is
//! format 1 with more fields, so one reader serves both: every field that is added needs a default that means what
//! its absence meant.

use super::position::{BattleState, Header, Kind, Opponent, Origin, Position, SailState};
use crate::rules::{
    battle::{Battle, Seat},
    berth::{Berth, End},
    chart_text,
    fleet::Fleet,
    grid::Square,
    hunt::{self, Hunt, NUM_SHIPS, Variant},
    notation::parse_squares,
    options::{BattleRules, Waters},
    sail::{Order, Sail},
    wording::{plain, spaced},
};
use serde::{Deserialize, Serialize};
use std::fmt::Display;

const VERSION: u64 = 2;

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it was saved by a newer version of the game (format {0})")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Garbled(#[from] serde_json::Error),
    #[error("its {part} breaks the rules: {cause}")]
    Illegal { part: String, cause: String },
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// Orders games by their last move. It is the time in milliseconds since 1970, unless the clock has gone back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub u64);

/// As much of a file as it takes to file it among the others.
#[derive(Deserialize)]
pub struct Label {
    pub game: Kind,
    started: u64,
    played: Option<Stamp>,
}

impl Label {
    pub fn read(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }

    /// Format 1 tells only when a game began.
    pub fn played(&self) -> Stamp {
        self.played.unwrap_or(Stamp(self.started.saturating_mul(1000)))
    }
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    played: Option<Stamp>,
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Body {
    Battle { setup: BattleSetup, moves: Vec<String> },
    Hunt { setup: HuntSetup, moves: Vec<String> },
    Sail { setup: SailSetup, moves: String },
}

#[derive(Serialize, Deserialize)]
struct BattleSetup {
    #[serde(flatten)]
    rules: BattleRules,
    opponent: Opponent,
    fleets: [String; 2],
    remembered: Vec<String>,
    /// The square of each ship's bow.
    bows: Option<[String; 2]>,
}

#[derive(Serialize, Deserialize)]
struct HuntSetup {
    variant: Variant,
    ships: [String; NUM_SHIPS],
}

#[derive(Serialize, Deserialize)]
struct SailSetup {
    origin: Origin,
    title: String,
    par: Option<usize>,
    chart: Vec<String>,
}

pub fn write(header: &Header, position: &Position, played: Stamp) -> serde_json::Result<Vec<u8>> {
    let body = match position {
        Position::Battle(state) => {
            let BattleState { battle, opponent, remembered, bows } = &**state;
            let fleets = [Seat::First, Seat::Second].map(|seat| spaced(battle.fleet(seat).berths()));
            let remembered = remembered.iter().map(|fleet| spaced(fleet.berths())).collect();
            let bows =
                Some([Seat::First, Seat::Second].map(|seat| write_bows(battle.fleet(seat), &bows[seat as usize])));
            let setup = BattleSetup { rules: battle.rules().clone(), opponent: *opponent, fleets, remembered, bows };
            Body::Battle { setup, moves: battle.volleys().iter().map(|volley| spaced(&volley.squares)).collect() }
        }
        Position::Hunt(hunt) => Body::Hunt {
            setup: HuntSetup { variant: hunt.variant(), ships: hunt.ships().map(Square::numbers) },
            moves: hunt.shots().iter().map(|square| square.numbers()).collect(),
        },
        Position::Sail(SailState { sail, origin, title, par }) => Body::Sail {
            setup: SailSetup { origin: *origin, title: title.clone(), par: *par, chart: sail.chart().rows() },
            moves: sail.orders().iter().map(|order| order.letter()).collect(),
        },
    };
    let document = Document { version: VERSION, played: Some(played), header: header.clone(), body };
    let mut bytes = serde_json::to_vec_pretty(&document)?;
    bytes.push(b'\n');
    Ok(bytes)
}

pub fn read(text: &str) -> Result<(Header, Position), FormatError> {
    match serde_json::from_str::<Versioned>(text)?.version {
        1..=VERSION => {}
        0 => return Err(illegal("version")("there is no format 0")),
        newer => return Err(FormatError::Newer(newer)),
    }
    let Document { header, body, .. } = serde_json::from_str(text)?;
    let position = match body {
        Body::Battle { setup, moves } => Position::Battle(replay_battle(setup, &moves)?.into()),
        Body::Hunt { setup, moves } => Position::Hunt(replay_hunt(setup, &moves)?),
        Body::Sail { setup, moves } => Position::Sail(replay_sail(setup, &moves)?),
    };
    Ok((header, position))
}

fn illegal<Cause: Display>(part: impl Display) -> impl FnOnce(Cause) -> FormatError {
    move |cause| FormatError::Illegal { part: part.to_string(), cause: cause.to_string() }
}

fn illegal_move<Cause: Display>(place: usize) -> impl FnOnce(Cause) -> FormatError {
    move |cause| illegal(format!("move {}", place + 1))(cause)
}

fn read_fleet(waters: &Waters, text: &str) -> Result<Fleet, FormatError> {
    let berths: Vec<Berth> =
        text.split_whitespace().map(str::parse).collect::<Result<_, _>>().map_err(illegal("fleet"))?;
    Fleet::new(waters, &berths).map_err(illegal("fleet"))
}

fn write_bows(fleet: &Fleet, bows: &[End]) -> String {
    spaced(&fleet.berths().iter().zip(bows).map(|(berth, &bow)| berth.end(bow)).collect::<Vec<_>>())
}

/// Bows are only for show, so one that is missing or wrong is no reason to refuse a game.
fn read_bows(fleet: &Fleet, text: &str) -> Vec<End> {
    let squares = parse_squares(text).unwrap_or_default();
    let bow = |berth: &Berth| squares.iter().find_map(|&square| berth.end_at(square)).unwrap_or_default();
    fleet.berths().iter().map(bow).collect()
}

fn replay_battle(setup: BattleSetup, moves: &[String]) -> Result<BattleState, FormatError> {
    let fleet = |text: &String| read_fleet(&setup.rules.waters, text);
    let fleets = [fleet(&setup.fleets[0])?, fleet(&setup.fleets[1])?];
    let remembered = setup.remembered.iter().map(fleet).collect::<Result<_, _>>()?;
    let bows = setup.bows.unwrap_or_default();
    let bows = [0, 1].map(|seat| read_bows(&fleets[seat], &bows[seat]));
    let mut battle = Battle::new(setup.rules, fleets);
    for (place, text) in moves.iter().enumerate() {
        battle.fire(&parse_squares(text).map_err(illegal_move(place))?).map_err(illegal_move(place))?;
    }
    Ok(BattleState { battle, opponent: setup.opponent, remembered, bows })
}

fn replay_hunt(setup: HuntSetup, moves: &[String]) -> Result<Hunt, FormatError> {
    let mut ships = [Square::default(); NUM_SHIPS];
    for (ship, text) in ships.iter_mut().zip(&setup.ships) {
        *ship = hunt::parse_target(text).map_err(illegal("setup"))?;
    }
    let mut hunt =
        Hunt::with_ships(setup.variant, ships).ok_or("two ships share a square").map_err(illegal("setup"))?;
    for (place, text) in moves.iter().enumerate() {
        let square = hunt::parse_target(text).map_err(illegal_move(place))?;
        if hunt.is_game_over() || hunt.shots().contains(&square) {
            return Err(illegal_move(place)("the square was already called, or the game was over"));
        }
        hunt.check_hit_or_miss(square);
    }
    Ok(hunt)
}

fn replay_sail(setup: SailSetup, moves: &str) -> Result<SailState, FormatError> {
    let chart = chart_text::read(&setup.chart.join("\n")).map_err(illegal("chart"))?.chart;
    if setup.par.is_some() != chart.harbour().is_some() || setup.par > Some(chart.size().area() << 8) {
        return Err(illegal("setup")("its par does not suit its chart"));
    }
    let mut sail = Sail::new(chart.into());
    for (place, letter) in moves.chars().enumerate() {
        let order =
            Order::from_letter(letter).ok_or("it is not one of n, s, e, w, u and r").map_err(illegal_move(place))?;
        sail.obey(order).map_err(illegal_move(place))?;
    }
    Ok(SailState { sail, origin: setup.origin, title: plain(&setup.title), par: setup.par })
}
