//! Parses the JSON of a game's file, and replays its moves through the rules.
//!
//! A file may be damaged or edited by hand, so every setup and move is checked as if a player had just entered it.

use super::error::{FormatError, MalformedGameError, ReplayError, SaveFilePart};
use super::json::{BattleSetupJson, GameBodyJson, GameJson, HuntSetupJson, SailSetupJson, VersionJson};
use super::{GameSnapshot, LOGIC_FORMAT_VERSION};
use crate::rules::answer::ShotReply;
use crate::rules::battle::{Battle, Seat};
use crate::rules::chart::MAX_CARGO;
use crate::rules::chart_text;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::hunt::{self, Hunt, HuntVariant, NUM_SHIPS};
use crate::rules::notation::parse_squares;
use crate::rules::options::FleetRules;
use crate::rules::placement::{Placement, ShipEnd};
use crate::rules::sail::{Sail, SailOrder};
use crate::rules::strings::sanitize;
use crate::state::{BattleState, GameOrigin, GameState, NetBattleState, Opponent, SailState};
use crate::store::metadata::GameMetadata;
use serde::de::Error as _;

/// A bound on a chart's par, for each of its squares. A shortest route is never on the same square twice with the same
/// cargo aboard, and this is the number of different sets of cargo.
const MAX_PAR_PER_SQUARE: usize = 1 << MAX_CARGO;

/// Parses and replays the text of a game's file, in any version of the format up to the current one.
pub fn parse_game(text: &str) -> Result<GameSnapshot, FormatError> {
    check_version(text)?;
    let json: GameJson = serde_json::from_str(text).map_err(MalformedGameError::from)?;
    let metadata = GameMetadata::parse(text).map_err(MalformedGameError::from)?;

    // The metadata knows how to derive an identifier and a save order for the formats that store none.
    let mut header = json.header;
    header.id = metadata.uid();

    let state = replay(json.body)?;
    check_given_position(header.origin, &state)?;
    Ok(GameSnapshot {
        header,
        state,
        save_order: metadata.save_order(),
        saved_at: json.saved,
    })
}

/// Checks that the text is JSON, with a version that this release can read.
fn check_version(text: &str) -> Result<(), FormatError> {
    let version = match serde_json::from_str::<VersionJson>(text) {
        Ok(json) => json.version,
        // JSON without a version was written by some other program.
        Err(error) if error.is_data() => return Err(MalformedGameError::NotAGame.into()),
        Err(error) => return Err(MalformedGameError::from(error).into()),
    };
    match version {
        0 => Err(breaks_rules(SaveFilePart::Version, ReplayError::FormatZero)),
        1..=LOGIC_FORMAT_VERSION => Ok(()),
        newer => Err(FormatError::NewerVersion(newer)),
    }
}

/// Checks that a game from a given position is a Battle at one machine, with both its fleets and all its opening moves.
/// A game of any other origin passes.
fn check_given_position(origin: GameOrigin, state: &GameState) -> Result<(), MalformedGameError> {
    let GameOrigin::GivenPosition { opening_moves } = origin else {
        return Ok(());
    };
    if let GameState::Battle(battle_state) = state
        && battle_state.network.is_none()
        && battle_state.has_begun()
        && opening_moves <= battle_state.battle.volleys().len()
    {
        return Ok(());
    }

    let error = serde_json::Error::custom("`opening_moves` does not fit the game");
    Err(MalformedGameError::BadField(error))
}

/// The error for a part of the file that the rules reject.
fn breaks_rules(part: SaveFilePart, cause: impl Into<ReplayError>) -> FormatError {
    FormatError::BreaksRules(part, cause.into())
}

/// The error for the move at this index, counting from 0, which the rules reject.
fn move_breaks_rules(index: usize, cause: ReplayError) -> FormatError {
    breaks_rules(SaveFilePart::Move(index + 1), cause)
}

/// Sets up a game of any kind, and plays all its moves.
fn replay(body: GameBodyJson) -> Result<GameState, FormatError> {
    match body {
        GameBodyJson::Battle {
            setup,
            moves,
            replies,
            resigned,
            network,
        } => {
            let mut state = replay_battle(*setup, network, &moves, &replies)?;
            state.resigned = resigned;
            Ok(GameState::Battle(Box::new(state)))
        }
        GameBodyJson::Hunt { setup, moves } => Ok(GameState::Hunt(replay_hunt(setup, &moves)?)),
        GameBodyJson::Sail { setup, moves } => Ok(GameState::Sail(replay_sail(setup, &moves)?)),
    }
}

fn replay_battle(
    setup: BattleSetupJson,
    network: Option<NetBattleState>,
    moves: &[String],
    replies: &[String],
) -> Result<BattleState, FormatError> {
    let fleet_rules = &setup.rules.fleet_rules;
    let mut fleets = [None, None];
    for (fleet, text) in fleets.iter_mut().zip(&setup.fleets) {
        if let Some(text) = text {
            *fleet = Some(parse_fleet(fleet_rules, text)?);
        }
    }

    // Every shot needs something to answer it: a friend over the network, or else a fleet in the file.
    let is_with_friend = matches!(setup.opponent, Opponent::Friend(_));
    let fires_without_fleets = !is_with_friend && fleets.contains(&None) && !moves.is_empty();
    if is_with_friend != network.is_some() || fires_without_fleets {
        return Err(breaks_rules(SaveFilePart::Fleet, ReplayError::MissingFleet));
    }

    let mut remembered_fleets = Vec::new();
    for text in &setup.remembered {
        remembered_fleets.push(parse_fleet(fleet_rules, text)?);
    }
    let bow_texts = setup.bows.unwrap_or_default();
    let bows = [0, 1].map(|seat_index| parse_bows(fleets[seat_index].as_ref(), &bow_texts[seat_index]));
    let first_seat = if setup.opponent_first {
        Seat::Second
    } else {
        Seat::First
    };

    let mut state = BattleState {
        battle: Battle::with_first_seat(setup.rules, first_seat),
        opponent: setup.opponent,
        fleets,
        remembered_fleets,
        bows,
        resigned: [false; 2],
        network,
        local_players: setup.pair,
    };
    for (index, squares) in moves.iter().enumerate() {
        let stored_replies = replies.get(index).map(String::as_str);
        replay_volley(&mut state, squares, stored_replies).map_err(|cause| move_breaks_rules(index, cause))?;
    }
    Ok(state)
}

/// Fires one volley and applies its replies. In a game with a friend those are the stored replies, and if there are
/// none, the volley stays pending. In any other game they are worked out from the fleet under fire.
fn replay_volley(state: &mut BattleState, squares: &str, stored_replies: Option<&str>) -> Result<(), ReplayError> {
    state.battle.fire(&parse_squares(squares)?)?;

    let is_with_friend = state.network.is_some();
    let replies = if is_with_friend {
        stored_replies.map(parse_replies)
    } else {
        state.replies_to_pending_volley()
    };
    if let Some(replies) = replies {
        state.battle.apply_replies(&replies)?;
    }
    Ok(())
}

/// Parses a volley's replies, up to the first word that is not one. Such a word leaves too few replies, which the rules
/// then reject.
fn parse_replies(text: &str) -> Vec<ShotReply> {
    text.split_whitespace().map_while(parse_reply).collect()
}

/// Parses `miss`, `hit`, or a sunk ship's index in its fleet and its placement, such as `4:B2-B3`.
fn parse_reply(word: &str) -> Option<ShotReply> {
    match word {
        "miss" => Some(ShotReply::Miss),
        "hit" => Some(ShotReply::Hit),
        _ => {
            let (ship_index, placement) = word.split_once(':')?;
            Some(ShotReply::Sunk(ship_index.parse().ok()?, placement.parse().ok()?))
        }
    }
}

/// Parses placements such as `F2-J2 J7-J10`, and checks that they make a legal fleet.
fn parse_fleet(fleet_rules: &FleetRules, text: &str) -> Result<Fleet, FormatError> {
    let mut placements = Vec::new();
    for word in text.split_whitespace() {
        let placement = word.parse::<Placement>();
        placements.push(placement.map_err(|cause| breaks_rules(SaveFilePart::Fleet, cause))?);
    }
    Fleet::new(fleet_rules, &placements).map_err(|cause| breaks_rules(SaveFilePart::Fleet, cause))
}

/// Finds which end of each ship is its bow, from a list of the bows' squares.
///
/// A bow affects only how a ship is drawn, so one that is missing or wrong gets the default and is not an error.
fn parse_bows(fleet: Option<&Fleet>, text: &str) -> Vec<ShipEnd> {
    let Some(fleet) = fleet else {
        return Vec::new();
    };
    let bow_squares = parse_squares(text).unwrap_or_default();

    let mut bows = Vec::new();
    for placement in fleet.placements() {
        let bow = bow_squares.iter().find_map(|&square| placement.end_at(square));
        bows.push(bow.unwrap_or_default());
    }
    bows
}

fn replay_hunt(setup: HuntSetupJson, moves: &[String]) -> Result<Hunt, FormatError> {
    let parse_square = |text: &str| hunt::parse_target(text).map_err(|cause| breaks_rules(SaveFilePart::Setup, cause));
    let mut ships = [Square::default(); NUM_SHIPS];
    for (ship, text) in ships.iter_mut().zip(&setup.ships) {
        *ship = parse_square(text)?;
    }
    let mut buoys = Vec::new();
    for text in &setup.buoys {
        buoys.push(parse_square(text)?);
    }

    let Some(mut hunt) = Hunt::with_ships_and_buoys(setup.variant, ships, &buoys) else {
        let ships_are_apart = Hunt::with_ships(HuntVariant::Classic, ships).is_some();
        let cause = if ships_are_apart {
            ReplayError::WrongBuoys
        } else {
            ReplayError::SharedSquare
        };
        return Err(breaks_rules(SaveFilePart::Setup, cause));
    };

    for (index, target) in moves.iter().enumerate() {
        replay_hunt_shot(&mut hunt, target).map_err(|cause| move_breaks_rules(index, cause))?;
    }
    Ok(hunt)
}

fn replay_hunt_shot(hunt: &mut Hunt, target: &str) -> Result<(), ReplayError> {
    let square = hunt::parse_target(target)?;
    if hunt.is_game_over() || hunt.is_tried(square) {
        return Err(ReplayError::InvalidCall);
    }
    hunt.check_hit_or_miss(square);
    Ok(())
}

fn replay_sail(setup: SailSetupJson, moves: &str) -> Result<SailState, FormatError> {
    let parsed = chart_text::parse_chart(&setup.chart.join("\n"));
    let chart = parsed.map_err(|cause| breaks_rules(SaveFilePart::Chart, cause))?.chart;

    // A chart has a par if and only if it has a harbour.
    let is_par_plausible = match setup.par {
        Some(par) => chart.harbour().is_some() && par <= chart.size().area() * MAX_PAR_PER_SQUARE,
        None => chart.harbour().is_none(),
    };
    if !is_par_plausible {
        return Err(breaks_rules(SaveFilePart::Setup, ReplayError::WrongPar));
    }

    let mut sail = Sail::new(chart.into());
    for (index, letter) in moves.chars().enumerate() {
        replay_sail_order(&mut sail, letter).map_err(|cause| move_breaks_rules(index, cause))?;
    }
    Ok(SailState {
        sail,
        origin: setup.origin,
        title: sanitize(&setup.title),
        par: setup.par,
    })
}

fn replay_sail_order(sail: &mut Sail, letter: char) -> Result<(), ReplayError> {
    let order = SailOrder::from_letter(letter).ok_or(ReplayError::UnknownOrder)?;
    sail.apply_order(order)?;
    Ok(())
}
