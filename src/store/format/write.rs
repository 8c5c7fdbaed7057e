//! Turns a game into the JSON of its file.

use super::json::{BattleSetupJson, GameBodyJson, GameJson, HuntSetupJson, SailSetupJson};
use super::{FORMAT_VERSION, GameSnapshot, LOGIC_FORMAT_VERSION};
use crate::rules::answer::ShotReply;
use crate::rules::battle::{Battle, Seat, Shot};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::hunt::Hunt;
use crate::rules::strings::join_with_spaces;
use crate::state::{BattleState, GameState, SailState};

/// The game as indented JSON with a final newline, for a file of its own.
pub fn to_pretty_json(game: &GameSnapshot) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec_pretty(&build_game_json(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// The game as one line of JSON with a final newline, for an export.
pub fn to_json_line(game: &GameSnapshot) -> serde_json::Result<Vec<u8>> {
    let mut bytes = serde_json::to_vec(&build_game_json(game))?;
    bytes.push(b'\n');
    Ok(bytes)
}

fn build_game_json(game: &GameSnapshot) -> GameJson {
    let body = match &game.state {
        GameState::Battle(state) => build_battle_json(state),
        GameState::Hunt(hunt) => build_hunt_json(hunt),
        GameState::Sail(state) => build_sail_json(state),
    };
    let version = match &game.state {
        GameState::Hunt(hunt) if hunt.variant().is_logic() => LOGIC_FORMAT_VERSION,
        _ => FORMAT_VERSION,
    };
    GameJson {
        version,
        played: Some(game.save_order),
        saved: game.saved_at,
        header: game.header.clone(),
        body,
    }
}

fn build_battle_json(state: &BattleState) -> GameBodyJson {
    // Every field is named here, so that the compiler points to this function when one is added.
    let BattleState {
        battle,
        opponent,
        fleets,
        remembered_fleets,
        bows: _,
        resigned,
        network,
        local_players,
    } = state;

    let setup = BattleSetupJson {
        rules: battle.rules().clone(),
        opponent: *opponent,
        fleets: fleets.each_ref().map(|fleet| fleet.as_ref().map(format_fleet)),
        remembered: remembered_fleets.iter().map(format_fleet).collect(),
        bows: Some(Seat::BOTH.map(|seat| format_bows(state, seat))),
        opponent_first: battle.first_seat() == Seat::Second,
        pair: *local_players,
    };
    let moves = battle
        .volleys()
        .iter()
        .map(|volley| join_with_spaces(&volley.squares))
        .collect();
    let is_with_friend = network.is_some();
    let replies = if is_with_friend {
        format_replies(battle)
    } else {
        Vec::new()
    };

    GameBodyJson::Battle {
        setup: Box::new(setup),
        moves,
        replies,
        resigned: *resigned,
        network: network.clone(),
    }
}

/// A fleet's placements, such as `F2-J2 J7-J10`.
fn format_fleet(fleet: &Fleet) -> String {
    join_with_spaces(fleet.placements())
}

/// The squares of the bows of one seat's ships, such as `F2 J10`.
fn format_bows(state: &BattleState, seat: Seat) -> String {
    let mut bow_squares = Vec::new();
    for (placement, &bow) in state.placements(seat).iter().zip(&state.bows[seat as usize]) {
        bow_squares.push(placement.end_square(bow));
    }
    join_with_spaces(&bow_squares)
}

/// The replies to each volley that has been answered, with one string for each volley.
fn format_replies(battle: &Battle) -> Vec<String> {
    let mut replies_by_volley = Vec::new();
    for (_volley, shots) in battle.shots_by_volley() {
        if !shots.is_empty() {
            let replies: Vec<String> = shots.iter().map(format_reply).collect();
            replies_by_volley.push(join_with_spaces(&replies));
        }
    }
    replies_by_volley
}

/// The reply to a shot: `miss`, `hit`, or a sunk ship's index in its fleet and its placement, such as `4:B2-B3`.
fn format_reply(shot: &Shot) -> String {
    match shot.to_reply() {
        ShotReply::Miss => "miss".into(),
        ShotReply::Hit => "hit".into(),
        ShotReply::Sunk(ship_index, placement) => format!("{ship_index}:{placement}"),
    }
}

fn build_hunt_json(hunt: &Hunt) -> GameBodyJson {
    let setup = HuntSetupJson {
        variant: hunt.variant(),
        ships: hunt.ships().map(Square::numeric_label),
        buoys: numeric_labels(hunt.starting_buoys()),
    };
    let moves = numeric_labels(hunt.shots());
    GameBodyJson::Hunt { setup, moves }
}

fn numeric_labels(squares: &[Square]) -> Vec<String> {
    squares.iter().map(|square| square.numeric_label()).collect()
}

fn build_sail_json(state: &SailState) -> GameBodyJson {
    let SailState {
        sail,
        origin,
        title,
        par,
    } = state;

    let setup = SailSetupJson {
        origin: *origin,
        title: title.clone(),
        par: *par,
        chart: sail.chart().symbol_rows(),
    };
    let moves = sail.orders().iter().map(|order| order.letter()).collect();
    GameBodyJson::Sail { setup, moves }
}
