//! A game as it is stored: its setup and its moves. Reading one replays it through the rules.
//!
//! `docs/files.md` describes the format, and `tests/fixtures/` holds files that must always open. Each format is the
//! last with more fields, so one reader serves them all: every field that is added needs a default that means what
//! its absence meant.

use super::label::{Label, Stamp};
use crate::position::{BattleState, GameOrigin, Header, Network, Opponent, Origin, Pair, Position, SailState};
use crate::rules::answer::Reply;
use crate::rules::battle::{Battle, Refusal, Seat, Shot};
use crate::rules::berth::{Berth, End};
use crate::rules::chart_text::{self, ChartError};
use crate::rules::fleet::{Fleet, PlacingError};
use crate::rules::grid::Square;
use crate::rules::hunt::{self, Hunt, InvalidTarget, NUM_SHIPS, Variant};
use crate::rules::notation::{BerthError, SquareError, parse_squares};
use crate::rules::options::{BattleRules, Waters};
use crate::rules::sail::{Order, OrderError, Sail};
use crate::rules::wording::{plain, spaced};
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

pub const VERSION: u64 = 3;

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it was saved by a newer version of the game (format {0})")]
    Newer(u64),
    #[error("it is damaged: {0}")]
    Garbled(#[from] Garbling),
    #[error("its {0} breaks the rules: {1}")]
    Illegal(Part, Breach),
}

/// How a text falls short of being a game's JSON.
#[derive(Debug, thiserror::Error)]
pub enum Garbling {
    #[error("it is cut short")]
    CutShort,
    #[error("it is not valid JSON")]
    NotJson,
    #[error("it is not UTF-8 text; save the file as UTF-8")]
    NotUtf8,
    #[error("it is far larger than any game")]
    TooLarge,
    #[error("it holds no game")]
    NotAGame,
    /// The detail is in English, so only the terminal gives it.
    #[error("a field is missing or wrong ({0})")]
    BadField(serde_json::Error),
}

impl From<serde_json::Error> for Garbling {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::CutShort,
            Category::Syntax | Category::Io => Self::NotJson,
            Category::Data => Self::BadField(error),
        }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Part {
    #[error("version")]
    Version,
    #[error("setup")]
    Setup,
    #[error("fleet")]
    Fleet,
    #[error("chart")]
    Chart,
    /// Counting from 1.
    #[error("move {0}")]
    Move(usize),
}

#[derive(Debug, thiserror::Error)]
pub enum Breach {
    #[error(transparent)]
    Berth(#[from] BerthError),
    #[error(transparent)]
    Square(#[from] SquareError),
    #[error(transparent)]
    Placing(#[from] PlacingError),
    #[error(transparent)]
    Volley(#[from] Refusal),
    #[error(transparent)]
    Target(#[from] InvalidTarget),
    #[error(transparent)]
    Chart(#[from] ChartError),
    #[error(transparent)]
    Order(#[from] OrderError),
    #[error("there is no format 0")]
    FormatZero,
    #[error("it is neither here nor with a friend")]
    MissingFleet,
    #[error("two ships share a square")]
    SharedSquare,
    #[error("the square was already called, or the game was over")]
    NeedlessCall,
    #[error("its par does not suit its chart")]
    WrongPar,
    #[error("it is not one of n, s, e, w, u, y and r")]
    UnknownOrder,
}

#[derive(Deserialize)]
struct Versioned {
    version: u64,
}

/// All that a game's file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct SavedGame {
    pub header: Header,
    pub position: Position,
    pub stamp: Stamp,
    /// When it was saved, in milliseconds since 1970. Formats 1 and 2 do not say.
    pub time: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Document {
    version: u64,
    played: Option<Stamp>,
    saved: Option<u64>,
    #[serde(flatten)]
    header: Header,
    #[serde(flatten)]
    body: Body,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Body {
    Battle {
        setup: Box<BattleSetup>,
        moves: Vec<String>,
        /// What was said to each volley. It is kept only for a game with a friend, whose fleet cannot be asked again.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replies: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        resigned: [bool; 2],
        #[serde(default, skip_serializing_if = "is_default")]
        network: Option<Network>,
    },
    Hunt {
        setup: HuntSetup,
        moves: Vec<String>,
    },
    Sail {
        setup: SailSetup,
        moves: String,
    },
}

#[derive(Serialize, Deserialize)]
struct BattleSetup {
    #[serde(flatten)]
    rules: BattleRules,
    opponent: Opponent,
    fleets: [Option<String>; 2],
    remembered: Vec<String>,
    /// The square of each ship's bow.
    bows: Option<[String; 2]>,
    #[serde(default, skip_serializing_if = "is_default")]
    opponent_first: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pair: Pair,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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

/// Indented, for a file of its own.
pub fn write(game: &SavedGame) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&document(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// On one line, for an export.
pub fn write_line(game: &SavedGame) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&document(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn document(game: &SavedGame) -> Document {
    let body = match &game.position {
        Position::Battle(state) => write_battle(state),
        Position::Hunt(hunt) => Body::Hunt {
            setup: HuntSetup { variant: hunt.variant(), ships: hunt.ships().map(Square::numbers) },
            moves: hunt.shots().iter().map(|square| square.numbers()).collect(),
        },
        Position::Sail(SailState { sail, origin, title, par }) => Body::Sail {
            setup: SailSetup { origin: *origin, title: title.clone(), par: *par, chart: sail.chart().rows() },
            moves: sail.orders().iter().map(|order| order.letter()).collect(),
        },
    };
    Document { version: VERSION, played: Some(game.stamp), saved: game.time, header: game.header.clone(), body }
}

pub fn read(text: &str) -> Result<SavedGame, FormatError> {
    let version = match serde_json::from_str::<Versioned>(text) {
        Ok(Versioned { version }) => version,
        Err(error) if error.is_data() => return Err(Garbling::NotAGame.into()),
        Err(error) => return Err(Garbling::from(error).into()),
    };
    match version {
        1..=VERSION => {}
        0 => return Err(FormatError::Illegal(Part::Version, Breach::FormatZero)),
        newer => return Err(FormatError::Newer(newer)),
    }
    let Document { mut header, body, saved, .. } = serde_json::from_str(text).map_err(Garbling::from)?;
    let label = Label::read(text).map_err(Garbling::from)?;
    header.id = label.uid();
    let position = match body {
        Body::Battle { setup, moves, replies, resigned, network } => {
            Position::Battle(BattleState { resigned, ..replay_battle(*setup, network, &moves, &replies)? }.into())
        }
        Body::Hunt { setup, moves } => Position::Hunt(replay_hunt(setup, &moves)?),
        Body::Sail { setup, moves } => Position::Sail(replay_sail(setup, &moves)?),
    };
    check_given_position(header.origin, &position)?;
    Ok(SavedGame { header, position, stamp: label.stamp(), time: saved })
}

/// A game from a given position must be a Battle at this machine, with both its fleets and all its opening moves.
fn check_given_position(origin: GameOrigin, position: &Position) -> Result<(), Garbling> {
    let GameOrigin::GivenPosition { opening_moves } = origin else { return Ok(()) };
    if let Position::Battle(state) = position
        && state.network.is_none()
        && state.has_begun()
        && opening_moves <= state.battle.volleys().len()
    {
        return Ok(());
    }
    Err(Garbling::BadField(serde_json::Error::custom("`opening_moves` does not fit the game")))
}

fn illegal<Cause: Into<Breach>>(part: Part) -> impl FnOnce(Cause) -> FormatError {
    move |cause| FormatError::Illegal(part, cause.into())
}

fn write_battle(state: &BattleState) -> Body {
    let BattleState { battle, opponent, fleets, remembered, bows, resigned, network, pair } = state;
    let write_bows = |seat: Seat| {
        let berths = state.berths(seat);
        spaced(&berths.iter().zip(&bows[seat as usize]).map(|(berth, &bow)| berth.end(bow)).collect::<Vec<_>>())
    };
    let setup = BattleSetup {
        rules: battle.rules().clone(),
        opponent: *opponent,
        fleets: fleets.each_ref().map(|fleet| fleet.as_ref().map(|fleet| spaced(fleet.berths()))),
        remembered: remembered.iter().map(|fleet| spaced(fleet.berths())).collect(),
        bows: Some(Seat::BOTH.map(write_bows)),
        opponent_first: battle.first() == Seat::Second,
        pair: *pair,
    };
    let answered = battle.shots_by_volley().filter(|(_, shots)| !shots.is_empty() && network.is_some());
    let replies = answered.map(|(_, shots)| spaced(&shots.iter().map(write_reply).collect::<Vec<_>>())).collect();
    let moves = battle.volleys().iter().map(|volley| spaced(&volley.squares)).collect();
    Body::Battle { setup: setup.into(), moves, replies, resigned: *resigned, network: network.clone() }
}

/// `miss`, `hit`, or a sunk ship's place in its fleet and its berth, such as `4:B2-B3`.
fn write_reply(shot: &Shot) -> String {
    match shot.reply() {
        Reply::Miss => "miss".into(),
        Reply::Hit => "hit".into(),
        Reply::Sunk(ship, berth) => format!("{ship}:{berth}"),
    }
}

fn read_reply(text: &str) -> Option<Reply> {
    match (text, text.split_once(':')) {
        ("miss", _) => Some(Reply::Miss),
        ("hit", _) => Some(Reply::Hit),
        (_, sunk) => Some(Reply::Sunk(sunk?.0.parse().ok()?, sunk?.1.parse().ok()?)),
    }
}

fn read_fleet(waters: &Waters, text: &str) -> Result<Fleet, FormatError> {
    let berths: Result<Vec<Berth>, _> = text.split_whitespace().map(str::parse).collect();
    Fleet::new(waters, &berths.map_err(illegal(Part::Fleet))?).map_err(illegal(Part::Fleet))
}

/// Bows are only for show, so one that is missing or wrong is no reason to refuse a game.
fn read_bows(fleet: &Option<Fleet>, text: &str) -> Vec<End> {
    let squares = parse_squares(text).unwrap_or_default();
    let bow = |berth: &Berth| squares.iter().find_map(|&square| berth.end_at(square)).unwrap_or_default();
    fleet.iter().flat_map(Fleet::berths).map(bow).collect()
}

fn replay_battle(
    setup: BattleSetup,
    network: Option<Network>,
    moves: &[String],
    replies: &[String],
) -> Result<BattleState, FormatError> {
    let fleet = |text: &String| read_fleet(&setup.rules.waters, text);
    let [first, second] = setup.fleets.each_ref().map(|text| text.as_ref().map(fleet).transpose());
    let (fleets, bows) = ([first?, second?], setup.bows.unwrap_or_default());
    let is_with_friend = matches!(setup.opponent, Opponent::Friend(_));
    let fires_without_fleets = !is_with_friend && fleets.contains(&None) && !moves.is_empty();
    if is_with_friend != network.is_some() || fires_without_fleets {
        return Err(FormatError::Illegal(Part::Fleet, Breach::MissingFleet));
    }
    let mut state = BattleState {
        resigned: [false; 2],
        network,
        remembered: setup.remembered.iter().map(fleet).collect::<Result<_, _>>()?,
        bows: [0, 1].map(|seat| read_bows(&fleets[seat], &bows[seat])),
        battle: Battle::opened_by(setup.rules, Seat::BOTH[usize::from(setup.opponent_first)]),
        opponent: setup.opponent,
        pair: setup.pair,
        fleets,
    };
    for (place, text) in moves.iter().enumerate() {
        let part = Part::Move(place + 1);
        state.battle.fire(&parse_squares(text).map_err(illegal(part))?).map_err(illegal(part))?;
        // Words that cannot be read leave too few replies, and that is refused.
        let stored = || replies.get(place).map(|text| text.split_whitespace().map_while(read_reply).collect());
        if let Some(replies) = if is_with_friend { stored() } else { state.replies() } {
            state.battle.land(&replies).map_err(illegal(part))?;
        }
    }
    Ok(state)
}

fn replay_hunt(setup: HuntSetup, moves: &[String]) -> Result<Hunt, FormatError> {
    let mut ships = [Square::default(); NUM_SHIPS];
    for (ship, text) in ships.iter_mut().zip(&setup.ships) {
        *ship = hunt::parse_target(text).map_err(illegal(Part::Setup))?;
    }
    let mut hunt = Hunt::with_ships(setup.variant, ships).ok_or(Breach::SharedSquare).map_err(illegal(Part::Setup))?;
    for (place, text) in moves.iter().enumerate() {
        let square = hunt::parse_target(text).map_err(illegal(Part::Move(place + 1)))?;
        if hunt.is_game_over() || hunt.shots().contains(&square) {
            return Err(FormatError::Illegal(Part::Move(place + 1), Breach::NeedlessCall));
        }
        hunt.check_hit_or_miss(square);
    }
    Ok(hunt)
}

fn replay_sail(setup: SailSetup, moves: &str) -> Result<SailState, FormatError> {
    let chart = chart_text::read(&setup.chart.join("\n")).map_err(illegal(Part::Chart))?.chart;
    if setup.par.is_some() != chart.harbour().is_some() || setup.par > Some(chart.size().area() << 8) {
        return Err(FormatError::Illegal(Part::Setup, Breach::WrongPar));
    }
    let mut sail = Sail::new(chart.into());
    for (place, letter) in moves.chars().enumerate() {
        let order = Order::from_letter(letter).ok_or(Breach::UnknownOrder).map_err(illegal(Part::Move(place + 1)))?;
        sail.obey(order).map_err(illegal(Part::Move(place + 1)))?;
    }
    Ok(SailState { sail, origin: setup.origin, title: plain(&setup.title), par: setup.par })
}
