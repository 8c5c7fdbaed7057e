//! A game as it is stored: its setup and its moves. Reading one replays it through the rules.
//!
//! `docs/files.md` describes the format, and `tests/fixtures/` holds files that must always open. Each format is the
//! last with more fields, so one reader serves them all: every field that is added needs a default that means what
//! its absence meant.

use super::metadata::{GameMetadata, SaveOrder};
use crate::rules::answer::ShotReply;
use crate::rules::battle::{Battle, Seat, Shot, VolleyError};
use crate::rules::chart_text::{self, ChartParseError};
use crate::rules::fleet::{Fleet, PlacementError};
use crate::rules::grid::Square;
use crate::rules::hunt::{self, Hunt, HuntTargetError, HuntVariant, NUM_SHIPS};
use crate::rules::notation::{PlacementParseError, SquareParseError, parse_squares};
use crate::rules::options::{BattleRules, FleetRules};
use crate::rules::placement::{Placement, ShipEnd};
use crate::rules::sail::{Sail, SailOrder, SailOrderError};
use crate::rules::strings::{join_with_spaces, sanitize};
use crate::state::{
    BattleState, ChartOrigin, GameHeader, GameOrigin, GameState, LocalPlayers, NetBattleState, Opponent, SailState,
};
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

pub const FORMAT_VERSION: u64 = 3;

#[derive(Debug, thiserror::Error)]
pub enum FormatError {
    #[error("it was saved by a newer version of the game (format {0})")]
    NewerVersion(u64),
    #[error("it is damaged: {0}")]
    Malformed(#[from] MalformedGameError),
    #[error("its {0} breaks the rules: {1}")]
    BreaksRules(SaveFilePart, ReplayError),
}

/// How a text falls short of being a game's JSON.
#[derive(Debug, thiserror::Error)]
pub enum MalformedGameError {
    #[error("it is cut short")]
    Truncated,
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

impl From<serde_json::Error> for MalformedGameError {
    fn from(error: serde_json::Error) -> Self {
        match error.classify() {
            Category::Eof => Self::Truncated,
            Category::Syntax | Category::Io => Self::NotJson,
            Category::Data => Self::BadField(error),
        }
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum SaveFilePart {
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
pub enum ReplayError {
    #[error(transparent)]
    PlacementParse(#[from] PlacementParseError),
    #[error(transparent)]
    Square(#[from] SquareParseError),
    #[error(transparent)]
    Placement(#[from] PlacementError),
    #[error(transparent)]
    Volley(#[from] VolleyError),
    #[error(transparent)]
    Target(#[from] HuntTargetError),
    #[error(transparent)]
    Chart(#[from] ChartParseError),
    #[error(transparent)]
    Order(#[from] SailOrderError),
    #[error("there is no format 0")]
    FormatZero,
    #[error("it is neither here nor with a friend")]
    MissingFleet,
    #[error("two ships share a square")]
    SharedSquare,
    #[error("the square was already called, or the game was over")]
    InvalidCall,
    #[error("its par does not suit its chart")]
    WrongPar,
    #[error("it is not one of n, s, e, w, u, y and r")]
    UnknownOrder,
}

#[derive(Deserialize)]
struct VersionJson {
    version: u64,
}

/// All that a game's file holds.
#[derive(Clone, Debug, PartialEq)]
pub struct GameSnapshot {
    pub header: GameHeader,
    pub state: GameState,
    pub save_order: SaveOrder,
    /// When it was saved, in milliseconds since 1970. Formats 1 and 2 do not say.
    pub saved_at: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct GameJson {
    version: u64,
    played: Option<SaveOrder>,
    saved: Option<u64>,
    #[serde(flatten)]
    header: GameHeader,
    #[serde(flatten)]
    body: GameBodyJson,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum GameBodyJson {
    Battle {
        setup: Box<BattleSetupJson>,
        moves: Vec<String>,
        /// What was said to each volley. It is kept only for a game with a friend, whose fleet cannot be asked again.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        replies: Vec<String>,
        #[serde(default, skip_serializing_if = "is_default")]
        resigned: [bool; 2],
        #[serde(default, skip_serializing_if = "is_default")]
        network: Option<NetBattleState>,
    },
    Hunt {
        setup: HuntSetupJson,
        moves: Vec<String>,
    },
    Sail {
        setup: SailSetupJson,
        moves: String,
    },
}

#[derive(Serialize, Deserialize)]
struct BattleSetupJson {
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
    pair: LocalPlayers,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct HuntSetupJson {
    variant: HuntVariant,
    ships: [String; NUM_SHIPS],
}

#[derive(Serialize, Deserialize)]
struct SailSetupJson {
    origin: ChartOrigin,
    title: String,
    par: Option<usize>,
    chart: Vec<String>,
}

/// Indented, for a file of its own.
pub fn to_pretty_json(game: &GameSnapshot) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&build_game_json(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// On one line, for an export.
pub fn to_json_line(game: &GameSnapshot) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&build_game_json(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn build_game_json(game: &GameSnapshot) -> GameJson {
    let body = match &game.state {
        GameState::Battle(state) => build_battle_json(state),
        GameState::Hunt(hunt) => GameBodyJson::Hunt {
            setup: HuntSetupJson {
                variant: hunt.variant(),
                ships: hunt.ships().map(Square::numeric_label),
            },
            moves: hunt.shots().iter().map(|square| square.numeric_label()).collect(),
        },
        GameState::Sail(SailState {
            sail,
            origin,
            title,
            par,
        }) => GameBodyJson::Sail {
            setup: SailSetupJson {
                origin: *origin,
                title: title.clone(),
                par: *par,
                chart: sail.chart().symbol_rows(),
            },
            moves: sail.orders().iter().map(|order| order.letter()).collect(),
        },
    };
    GameJson {
        version: FORMAT_VERSION,
        played: Some(game.save_order),
        saved: game.saved_at,
        header: game.header.clone(),
        body,
    }
}

pub fn parse_game(text: &str) -> Result<GameSnapshot, FormatError> {
    let version = match serde_json::from_str::<VersionJson>(text) {
        Ok(VersionJson { version }) => version,
        Err(error) if error.is_data() => return Err(MalformedGameError::NotAGame.into()),
        Err(error) => return Err(MalformedGameError::from(error).into()),
    };
    match version {
        1..=FORMAT_VERSION => {}
        0 => return Err(FormatError::BreaksRules(SaveFilePart::Version, ReplayError::FormatZero)),
        newer => return Err(FormatError::NewerVersion(newer)),
    }
    let GameJson {
        mut header,
        body,
        saved,
        ..
    } = serde_json::from_str(text).map_err(MalformedGameError::from)?;
    let label = GameMetadata::parse(text).map_err(MalformedGameError::from)?;
    header.id = label.uid();
    let position = match body {
        GameBodyJson::Battle {
            setup,
            moves,
            replies,
            resigned,
            network,
        } => GameState::Battle(
            BattleState {
                resigned,
                ..replay_battle(*setup, network, &moves, &replies)?
            }
            .into(),
        ),
        GameBodyJson::Hunt { setup, moves } => GameState::Hunt(replay_hunt(setup, &moves)?),
        GameBodyJson::Sail { setup, moves } => GameState::Sail(replay_sail(setup, &moves)?),
    };
    check_given_position(header.origin, &position)?;
    Ok(GameSnapshot {
        header,
        state: position,
        save_order: label.save_order(),
        saved_at: saved,
    })
}

/// A game from a given position must be a Battle at this machine, with both its fleets and all its opening moves.
fn check_given_position(origin: GameOrigin, position: &GameState) -> Result<(), MalformedGameError> {
    let GameOrigin::GivenPosition { opening_moves } = origin else {
        return Ok(());
    };
    if let GameState::Battle(state) = position
        && state.network.is_none()
        && state.has_begun()
        && opening_moves <= state.battle.volleys().len()
    {
        return Ok(());
    }
    Err(MalformedGameError::BadField(serde_json::Error::custom(
        "`opening_moves` does not fit the game",
    )))
}

fn rule_error_in<Cause: Into<ReplayError>>(part: SaveFilePart) -> impl FnOnce(Cause) -> FormatError {
    move |cause| FormatError::BreaksRules(part, cause.into())
}

fn build_battle_json(state: &BattleState) -> GameBodyJson {
    let BattleState {
        battle,
        opponent,
        fleets,
        remembered_fleets: remembered,
        bows,
        resigned,
        network,
        local_players: pair,
    } = state;
    let write_bows = |seat: Seat| {
        let berths = state.placements(seat);
        join_with_spaces(
            &berths
                .iter()
                .zip(&bows[seat as usize])
                .map(|(berth, &bow)| berth.end_square(bow))
                .collect::<Vec<_>>(),
        )
    };
    let setup = BattleSetupJson {
        rules: battle.rules().clone(),
        opponent: *opponent,
        fleets: fleets
            .each_ref()
            .map(|fleet| fleet.as_ref().map(|fleet| join_with_spaces(fleet.placements()))),
        remembered: remembered
            .iter()
            .map(|fleet| join_with_spaces(fleet.placements()))
            .collect(),
        bows: Some(Seat::BOTH.map(write_bows)),
        opponent_first: battle.first_seat() == Seat::Second,
        pair: *pair,
    };
    let answered = battle
        .shots_by_volley()
        .filter(|(_, shots)| !shots.is_empty() && network.is_some());
    let replies = answered
        .map(|(_, shots)| join_with_spaces(&shots.iter().map(format_reply).collect::<Vec<_>>()))
        .collect();
    let moves = battle
        .volleys()
        .iter()
        .map(|volley| join_with_spaces(&volley.squares))
        .collect();
    GameBodyJson::Battle {
        setup: setup.into(),
        moves,
        replies,
        resigned: *resigned,
        network: network.clone(),
    }
}

/// `miss`, `hit`, or a sunk ship's place in its fleet and its berth, such as `4:B2-B3`.
fn format_reply(shot: &Shot) -> String {
    match shot.to_reply() {
        ShotReply::Miss => "miss".into(),
        ShotReply::Hit => "hit".into(),
        ShotReply::Sunk(ship, berth) => format!("{ship}:{berth}"),
    }
}

fn parse_reply(text: &str) -> Option<ShotReply> {
    match (text, text.split_once(':')) {
        ("miss", _) => Some(ShotReply::Miss),
        ("hit", _) => Some(ShotReply::Hit),
        (_, sunk) => Some(ShotReply::Sunk(sunk?.0.parse().ok()?, sunk?.1.parse().ok()?)),
    }
}

fn parse_fleet(waters: &FleetRules, text: &str) -> Result<Fleet, FormatError> {
    let berths: Result<Vec<Placement>, _> = text.split_whitespace().map(str::parse).collect();
    Fleet::new(waters, &berths.map_err(rule_error_in(SaveFilePart::Fleet))?).map_err(rule_error_in(SaveFilePart::Fleet))
}

/// Bows are only for show, so one that is missing or wrong is no reason to refuse a game.
fn parse_bows(fleet: &Option<Fleet>, text: &str) -> Vec<ShipEnd> {
    let squares = parse_squares(text).unwrap_or_default();
    let bow = |berth: &Placement| {
        squares
            .iter()
            .find_map(|&square| berth.end_at(square))
            .unwrap_or_default()
    };
    fleet.iter().flat_map(Fleet::placements).map(bow).collect()
}

fn replay_battle(
    setup: BattleSetupJson,
    network: Option<NetBattleState>,
    moves: &[String],
    replies: &[String],
) -> Result<BattleState, FormatError> {
    let fleet = |text: &String| parse_fleet(&setup.rules.fleet_rules, text);
    let [first, second] = setup.fleets.each_ref().map(|text| text.as_ref().map(fleet).transpose());
    let (fleets, bows) = ([first?, second?], setup.bows.unwrap_or_default());
    let is_with_friend = matches!(setup.opponent, Opponent::Friend(_));
    let fires_without_fleets = !is_with_friend && fleets.contains(&None) && !moves.is_empty();
    if is_with_friend != network.is_some() || fires_without_fleets {
        return Err(FormatError::BreaksRules(SaveFilePart::Fleet, ReplayError::MissingFleet));
    }
    let mut state = BattleState {
        resigned: [false; 2],
        network,
        remembered_fleets: setup.remembered.iter().map(fleet).collect::<Result<_, _>>()?,
        bows: [0, 1].map(|seat| parse_bows(&fleets[seat], &bows[seat])),
        battle: Battle::with_first_seat(setup.rules, Seat::BOTH[usize::from(setup.opponent_first)]),
        opponent: setup.opponent,
        local_players: setup.pair,
        fleets,
    };
    for (place, text) in moves.iter().enumerate() {
        let part = SaveFilePart::Move(place + 1);
        state
            .battle
            .fire(&parse_squares(text).map_err(rule_error_in(part))?)
            .map_err(rule_error_in(part))?;
        // Words that cannot be read leave too few replies, and that is refused.
        let stored = || {
            replies
                .get(place)
                .map(|text| text.split_whitespace().map_while(parse_reply).collect())
        };
        if let Some(replies) = if is_with_friend {
            stored()
        } else {
            state.replies_to_pending_volley()
        } {
            state.battle.apply_replies(&replies).map_err(rule_error_in(part))?;
        }
    }
    Ok(state)
}

fn replay_hunt(setup: HuntSetupJson, moves: &[String]) -> Result<Hunt, FormatError> {
    let mut ships = [Square::default(); NUM_SHIPS];
    for (ship, text) in ships.iter_mut().zip(&setup.ships) {
        *ship = hunt::parse_target(text).map_err(rule_error_in(SaveFilePart::Setup))?;
    }
    let mut hunt = Hunt::with_ships(setup.variant, ships)
        .ok_or(ReplayError::SharedSquare)
        .map_err(rule_error_in(SaveFilePart::Setup))?;
    for (place, text) in moves.iter().enumerate() {
        let square = hunt::parse_target(text).map_err(rule_error_in(SaveFilePart::Move(place + 1)))?;
        if hunt.is_game_over() || hunt.shots().contains(&square) {
            return Err(FormatError::BreaksRules(
                SaveFilePart::Move(place + 1),
                ReplayError::InvalidCall,
            ));
        }
        hunt.check_hit_or_miss(square);
    }
    Ok(hunt)
}

fn replay_sail(setup: SailSetupJson, moves: &str) -> Result<SailState, FormatError> {
    let chart = chart_text::parse_chart(&setup.chart.join("\n"))
        .map_err(rule_error_in(SaveFilePart::Chart))?
        .chart;
    if setup.par.is_some() != chart.harbour().is_some() || setup.par > Some(chart.size().area() << 8) {
        return Err(FormatError::BreaksRules(SaveFilePart::Setup, ReplayError::WrongPar));
    }
    let mut sail = Sail::new(chart.into());
    for (place, letter) in moves.chars().enumerate() {
        let order = SailOrder::from_letter(letter)
            .ok_or(ReplayError::UnknownOrder)
            .map_err(rule_error_in(SaveFilePart::Move(place + 1)))?;
        sail.apply_order(order)
            .map_err(rule_error_in(SaveFilePart::Move(place + 1)))?;
    }
    Ok(SailState {
        sail,
        origin: setup.origin,
        title: sanitize(&setup.title),
        par: setup.par,
    })
}
