//! Tests of what is saved besides the moves: a fleet half placed, a salvo half marked, and the help that a chart has had.

use super::ActiveGame;
use super::battle::BattleGame;
use super::chart_choice::ChartChoice;
use super::finished_battle::{FinishedBattle, ReviewError};
use super::placement_phase::PlacementPhase;
use super::plan::{BattlePlan, GamePlan, StartedGame, resume_newest};
use super::puzzle::Puzzle;
use super::sail::record_route_printed;
use super::share_code::ShareCode;
use super::test_helpers::{in_memory_store, load_calendar, sail_par_route, sink_all, start_hunt, start_voyage};
use crate::rules::battle::Seat;
use crate::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant};
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::Seed;
use crate::state::{GameKind, GameState, HelpKind, Opponent};
use crate::store::Store;
use crate::store::clock::today;
use crate::testing::{parse_fleet_rules, squares};

/// Starts a Battle of salvos on a small board, with two ships to place.
fn start_placement(opponent: Opponent, store: &Store) -> PlacementPhase {
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("6x6 3,2"),
        turn: TurnRule::Salvo,
    };
    let plan = GamePlan::from(BattlePlan {
        rules,
        opponent,
        ..Default::default()
    });
    let Ok(StartedGame::Placing(phase)) = plan.start(None, store) else {
        panic!("expected the placement phase")
    };
    *phase
}

fn place_and_commit(phase: &mut PlacementPhase, ship: usize, ends: &str) {
    phase
        .fleet_builder
        .place_from_input(ship, ends.parse().unwrap())
        .unwrap();
    phase.commit_change();
}

fn resume_placement(store: &Store) -> PlacementPhase {
    let Ok(StartedGame::Placing(phase)) = resume_newest(GameKind::Battle, store) else {
        panic!("expected the placement phase")
    };
    *phase
}

fn start_battle(store: &Store) -> BattleGame {
    let mut phase = start_placement(Opponent::default(), store);
    phase.hide_computer_fleet().unwrap();
    phase.place_rest_at_random().unwrap();
    phase.confirm_fleet().unwrap()
}

#[test]
fn each_players_fleet_is_saved_ship_by_ship_in_one_file() {
    let store = in_memory_store();
    let mut first = start_placement(Opponent::Human, &store);
    place_and_commit(&mut first, 1, "B2 B1");
    let mut resumed = resume_placement(&store);
    assert_eq!(resumed.fleet_builder, first.fleet_builder);

    place_and_commit(&mut resumed, 0, "D1 F1");
    let first_fleet = resumed.fleet_builder.build();
    assert!(resumed.confirm_fleet().is_none());
    place_and_commit(&mut resumed, 0, "A6 C6");
    let mut second = resume_placement(&store);
    assert_eq!(second.seat(), Seat::Second);
    assert_eq!(second.fleet_builder, resumed.fleet_builder);

    place_and_commit(&mut second, 1, "A1 A2");
    let game = second.confirm_fleet().unwrap();
    assert_eq!(game.state().fleets[0], first_fleet);
    let stored_states: Vec<GameState> = store.games(None).map(|stored| stored.state).collect();
    assert_eq!(stored_states, [game.game_state()]);
}

#[test]
fn undo_brings_back_a_fleet_and_an_empty_board_leaves_no_file() {
    let store = in_memory_store();
    let mut phase = start_placement(Opponent::default(), &store);
    place_and_commit(&mut phase, 0, "A1 C1");
    let by_hand = phase.fleet_builder.clone();
    phase.clear();
    phase.place_rest_at_random().unwrap();
    phase.commit_change();

    phase.undo();
    assert_eq!(phase.fleet_builder, by_hand);
    assert_eq!(resume_placement(&store).fleet_builder, by_hand);

    phase.undo();
    assert!(!phase.can_undo());
    assert_eq!(store.games(None).count(), 0);
}

#[test]
fn the_marks_of_a_salvo_are_saved_until_it_is_fired() {
    let store = in_memory_store();
    let saved_marks = || {
        let Ok(StartedGame::Playing(ActiveGame::Battle(game))) = resume_newest(GameKind::Battle, &store) else {
            panic!("expected a Battle under way")
        };
        game.marked_salvo()
    };
    let mut game = start_battle(&store);
    game.mark_salvo(squares("C3 A1"));
    assert_eq!(saved_marks(), squares("C3 A1"));
    game.player_move(&squares("C3 F6")).unwrap();
    assert_eq!(saved_marks(), []);
}

#[test]
fn a_battle_with_no_shot_has_no_review() {
    let store = in_memory_store();
    start_battle(&store).resign(Seat::First);
    let game = store.games(None).next().unwrap();
    assert!(matches!(
        FinishedBattle::for_review(game, Seat::First),
        Err(ReviewError::NoShots)
    ));
    assert!(matches!(
        FinishedBattle::load_for_review(None, Seat::First, &store),
        Err(ReviewError::NoFinishedBattle)
    ));
}

#[test]
fn a_friends_code_for_a_finished_daily_opens_the_first_finish_with_their_score_to_beat() {
    let store = in_memory_store();
    let puzzle = Puzzle::DailySonar(today());
    let mut first = start_hunt(puzzle.clone(), &store);
    let ships = first.hunt().ships();
    let empty_squares = HUNT_BOARD_SIZE.squares().filter(|square| !ships.contains(square));
    for square in empty_squares.take(3) {
        first.call_square(square);
    }
    sink_all(&mut first);
    sink_all(&mut start_hunt(puzzle.clone(), &store));

    let code = ShareCode { puzzle, score: Some(6) };
    let opened = start_hunt(GamePlan::Puzzle(Box::new(code)), &store);
    assert_eq!(opened.game_state().score(), Some(8));
    assert_eq!(opened.header().to_beat, Some(6));
    assert!(opened.header().may_set_record());
    assert_eq!(store.games(None).count(), 2);
    assert_eq!(load_calendar(&store).streak(today()).current, 1);
}

#[test]
fn a_day_whose_ships_were_shown_keeps_no_streak() {
    for (help, streak) in [(HelpKind::Hint, 1), (HelpKind::Ships, 0)] {
        let store = in_memory_store();
        let mut game = start_hunt(Puzzle::DailySonar(today()), &store);
        game.use_help(help);
        sink_all(&mut game);
        assert_eq!(load_calendar(&store).streak(today()).current, streak);
    }
}

#[test]
fn seeing_the_ships_in_a_game_with_a_days_seed_counts_as_help_for_that_day() {
    let store = in_memory_store();
    let started = GamePlan::Hunt(HuntVariant::Sonar).start(Some(today().seed()), &store);
    let Ok(StartedGame::PendingHunt(seeded)) = started else {
        panic!("expected a new Hunt")
    };
    seeded.hide_ships().use_help(HelpKind::Ships);

    let daily = start_hunt(Puzzle::DailySonar(today()), &store);
    assert!(daily.header().has_seen_answer());
}

#[test]
fn a_route_shown_after_a_win_counts_as_help_only_for_later_voyages() {
    let store = in_memory_store();
    let mut first = start_voyage(GamePlan::Sail(ChartChoice::Voyage(1)), &store);
    sail_par_route(&mut first);
    let same_chart = first.play_again().plan;
    assert!(start_voyage(same_chart, &store).header().may_set_record());

    first.record_route_shown();
    assert!(first.header().may_set_record());
    let same_chart = first.play_again().plan;
    for plan in [
        same_chart,
        GamePlan::Sail(ChartChoice::Voyage(1)),
        Puzzle::Voyage(1).into(),
    ] {
        assert!(start_voyage(plan, &store).header().has_seen_answer());
    }
    assert!(start_voyage(Puzzle::Voyage(2), &store).header().may_set_record());
}

#[test]
fn play_again_keeps_the_help_and_the_score_to_beat() {
    for puzzle in [Puzzle::Voyage(1), Puzzle::RandomVoyage(Seed(3), None)] {
        let store = in_memory_store();
        let code = ShareCode {
            puzzle,
            score: Some(40),
        };
        let mut game = start_voyage(GamePlan::Puzzle(Box::new(code)), &store);
        game.record_hint_used();
        sail_par_route(&mut game);

        let same_chart = game.play_again().plan;
        let again = start_voyage(same_chart, &store);
        assert!(again.header().help.contains(&HelpKind::Hint));
        assert!(again.state().sail.orders().is_empty());
        assert_eq!(again.header().to_beat, Some(40));
    }
}

#[test]
fn a_route_from_the_command_line_counts_as_help() {
    let store = in_memory_store();
    start_voyage(Puzzle::Voyage(1), &store);

    // Printing the routes a second time adds no more games.
    for _ in 0..2 {
        for choice in [
            ChartChoice::Voyage(1),
            ChartChoice::Daily(today()),
            ChartChoice::Random(None),
        ] {
            let state = choice.load(today().seed()).unwrap();
            record_route_printed(state, &store);
        }
    }

    assert_eq!(store.games(None).count(), 2);
    for puzzle in [Puzzle::Voyage(1), Puzzle::DailyVoyage(today())] {
        assert!(start_voyage(puzzle, &store).header().has_seen_answer());
    }
}
