//! Tests of a Battle that begins from a given position.

use super::{GivenPosition, GivenPositionError};
use crate::play::battle::{BattleGame, BattleTurn};
use crate::play::finished_battle::FinishedBattle;
use crate::play::{ActiveGame, GamePlan, NewGame, StartError, StartedGame, resume_newest};
use crate::rules::battle::{Seat, VolleyError};
use crate::rules::fleet::PlacementError;
use crate::rules::grid::Square;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::placement::Placement;
use crate::rules::rng::Seed;
use crate::state::{GameKind, GameOrigin, Opponent};
use crate::store::records::Records;
use crate::store::{Store, format};
use crate::testing::{parse_fleet_rules, squares};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A store in a temporary folder, which lasts until the `TempDir` is dropped.
fn empty_store() -> (TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    (home, store)
}

fn placements(text: &str) -> Vec<Placement> {
    text.split(' ').map(|placement| placement.parse().unwrap()).collect()
}

/// A game against the Admiral, in which each square of `opening` is one move.
fn position_after(opening: &str) -> GivenPosition {
    GivenPosition {
        rules: BattleRules {
            fleet_rules: parse_fleet_rules("6x6 3,2"),
            turn: TurnRule::Single,
        },
        opponent: Opponent::ADMIRAL,
        first: Seat::First,
        fleets: [placements("D1-D3 F5-F6"), placements("A1-A3 C1-C2")],
        opening_moves: opening.split_whitespace().map(squares).collect(),
    }
}

fn expect_battle(started: Result<StartedGame, StartError>) -> BattleGame {
    match started {
        Ok(StartedGame::Playing(ActiveGame::Battle(game))) => *game,
        other => panic!("expected a Battle under way, but got {other:?}"),
    }
}

fn begin(position: GivenPosition, store: &Store) -> BattleGame {
    expect_battle(GamePlan::from(position).start(None, store))
}

/// Fires at each square in turn, and lets the computer answer.
fn fire_at(game: &mut BattleGame, targets: &str) {
    for square in squares(targets) {
        game.player_move(&[square]).unwrap();
        if let BattleTurn::Computer(task) = game.play_game() {
            game.computer_move(&task.run()).unwrap();
        }
    }
}

/// A game from a given position that the player has won. The Admiral has too few turns to win first.
fn won_game(store: &Store) -> BattleGame {
    let mut game = begin(position_after("A1 B5 A2 B6"), store);
    fire_at(&mut game, "A3 C1 C2");
    assert_eq!(game.battle().check_for_win(), Some(Seat::First));
    game
}

#[test]
fn it_begins_after_its_opening_moves_and_is_saved_at_once() {
    let (_home, store) = empty_store();
    let game = begin(position_after("A1 B5 A2"), &store);
    let fired: Vec<Square> = game.battle().shots().iter().map(|shot| shot.square).collect();
    assert_eq!(fired, squares("A1 B5 A2"));
    assert_eq!(game.battle().hit_count_by(Seat::First), 2);
    assert!(matches!(game.play_game(), BattleTurn::Computer(_)));

    let resumed = expect_battle(resume_newest(GameKind::Battle, &store));
    assert_eq!(resumed.state(), game.state());
    assert_eq!(resumed.header().origin, GameOrigin::GivenPosition { opening_moves: 3 });
}

#[test]
fn a_resumed_game_restarts_at_the_given_position_and_never_before_it() {
    for opening in ["", "A1 B5 A2 B6"] {
        let (_home, store) = empty_store();
        let mut game = begin(position_after(opening), &store);
        let given = game.state().clone();
        fire_at(&mut game, "E5 E6");

        let mut resumed = expect_battle(resume_newest(GameKind::Battle, &store));
        assert_eq!(resumed.state(), game.state());
        let NewGame { plan, seed } = resumed.play_again();
        let mut restarted = expect_battle(plan.start(seed, &store));
        assert_eq!(restarted.state(), &given);
        assert_eq!(restarted.header().origin, game.header().origin);

        fire_at(&mut restarted, "E5 E6");
        assert_eq!(restarted.state(), game.state(), "the same moves get the same answers");
    }
}

#[test]
fn salvos_and_an_opponent_who_fired_first_survive_a_restart() {
    let (_home, store) = empty_store();
    let mut position = position_after("");
    position.rules.turn = TurnRule::Salvo;
    position.first = Seat::Second;
    position.opening_moves = vec![squares("F5 F6"), squares("A1")];
    let mut game = begin(position.clone(), &store);
    assert_eq!(game.battle().hit_count_by(Seat::Second), 2);

    let restart = game.play_again().plan;
    assert_eq!(restart, GamePlan::from(position));
}

#[test]
fn every_way_to_play_a_finished_game_again_leads_to_the_given_position() {
    let (_home, store) = empty_store();
    let mut game = won_game(&store);
    let expected = GamePlan::from(position_after("A1 B5 A2 B6"));

    let replay = GamePlan::replay_with_same_seed(game.header(), &game.game_state())
        .unwrap()
        .plan;
    assert_eq!(replay, expected);

    let finished = FinishedBattle::new(game.header(), game.game_state()).unwrap();
    assert_eq!(finished.rematch_plan(), expected);

    let again = game.play_again().plan;
    assert_eq!(again, expected);
}

#[test]
fn a_win_counts_for_no_record_or_rank_and_teaches_the_admiral_nothing() {
    let (_home, store) = empty_store();
    let game = won_game(&store);
    let mut records = Records::default();
    for stored in store.read_games(None) {
        records.add_game(stored);
    }
    assert_eq!(records.entries.len(), 1);
    assert!(records.stats.is_empty());
    assert!(records.ranked_games.is_empty());
    assert!(records.heatmaps.is_empty());
    assert_eq!(records.milestone_for(game.header()), None);
    assert_eq!(records.win_streak().longest, 0);

    let history = store.load_opponent_history(&game.battle().rules().fleet_rules);
    assert!(history.fleets().is_empty());
}

#[test]
fn an_illegal_position_is_refused_and_not_saved() {
    let (_home, store) = empty_store();
    let error_for = |position: GivenPosition| match GamePlan::from(position).start(Some(Seed(1)), &store) {
        Err(StartError::GivenPosition(error)) => error,
        other => panic!("expected a refusal of the position, but got {other:?}"),
    };

    let repeated = error_for(position_after("A1 B5 A1"));
    assert_eq!(
        repeated.to_string(),
        "opening move 3 breaks the rules: A1 has already been fired at"
    );

    let off_the_board = error_for(position_after("A1 J9"));
    assert!(matches!(
        off_the_board,
        GivenPositionError::IllegalMove {
            number: 2,
            cause: VolleyError::Aim(_)
        }
    ));

    let two_shots_at_once = error_for(GivenPosition {
        opening_moves: vec![squares("A1 A2")],
        ..position_after("")
    });
    assert_eq!(
        two_shots_at_once,
        GivenPositionError::IllegalMove {
            number: 1,
            cause: VolleyError::WrongShotCount { due: 1, given: 2 }
        }
    );

    let already_won = error_for(position_after("A1 B1 A2 B2 A3 B3 C1 B4 C2"));
    assert_eq!(already_won, GivenPositionError::AlreadyOver);

    let missing_ship = error_for(GivenPosition {
        fleets: [placements("D1-D3 F5-F6"), placements("A1-A3")],
        ..position_after("")
    });
    assert_eq!(
        missing_ship,
        GivenPositionError::IllegalFleet(PlacementError::WrongShipCount { wanted: 2, given: 1 })
    );

    let with_friend = GivenPosition {
        opponent: Opponent::Friend("Ann".parse().unwrap()),
        ..position_after("")
    };
    assert!(matches!(
        GamePlan::from(with_friend).start(None, &store),
        Err(StartError::NeedsInvitation)
    ));
    assert_eq!(store.read_games(None).count(), 0);
}

#[test]
fn a_file_that_lacks_part_of_its_given_position_is_refused() {
    let (home, store) = empty_store();
    begin(position_after(""), &store);
    let file_name = store.games(None).next().unwrap().file.name;
    let text = std::fs::read_to_string(home.path().join("games").join(file_name.0)).unwrap();
    let whole: Value = serde_json::from_str(&text).unwrap();
    assert!(format::parse_game(&whole.to_string()).is_ok());

    let mut lacks_a_move = whole.clone();
    lacks_a_move["opening_moves"] = json!(1);
    let mut lacks_a_fleet = whole;
    lacks_a_fleet["setup"]["fleets"][1] = Value::Null;
    for file in [lacks_a_move, lacks_a_fleet] {
        let error = format::parse_game(&file.to_string()).unwrap_err();
        assert!(error.to_string().contains("opening_moves"), "{error}");
    }
}
