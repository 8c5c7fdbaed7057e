//! What is kept besides the moves: a fleet half placed, a salvo half marked, and the help that a chart has had.

use super::finished_battle::{FinishedBattle, ReviewError};
use super::placement_phase::PlacementPhase;
use super::puzzle::Puzzle;
use super::puzzle_tests::{load_calendar, sink_all, start_hunt, start_voyage};
use super::sail::record_route_printed;
use super::share_code::ShareCode;
use crate::analysis::route::RouteFinder;
use crate::play::ActiveGame;
use crate::play::battle::BattleGame;
use crate::play::chart_choice::ChartChoice;
use crate::play::plan::{BattlePlan, GamePlan, StartedGame, resume_newest};
use crate::play::sail::SailGame;
use crate::rules::battle::Seat;
use crate::rules::hunt::{HUNT_BOARD_SIZE, HuntVariant};
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::Seed;
use crate::rules::sail::SailOrder;
use crate::state::{GameKind, HelpKind, Opponent};
use crate::store::Store;
use crate::store::clock::today;
use crate::testing::{InMemoryStorage, parse_fleet_rules, squares};

fn in_memory_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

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
    let Ok(StartedGame::Placing(placing)) = plan.start(None, store) else {
        panic!()
    };
    *placing
}

fn place_and_commit(placing: &mut PlacementPhase, ship: usize, ends: &str) {
    placing
        .fleet_builder
        .place_from_input(ship, ends.parse().unwrap())
        .unwrap();
    placing.commit_change();
}

fn resume_placement(store: &Store) -> PlacementPhase {
    let Ok(StartedGame::Placing(placing)) = resume_newest(GameKind::Battle, store) else {
        panic!()
    };
    *placing
}

fn start_battle(store: &Store) -> BattleGame {
    let mut placing = start_placement(Opponent::default(), store);
    placing.hide_computer_fleet().unwrap();
    placing.place_rest_at_random().unwrap();
    placing.confirm_fleet().unwrap()
}

fn sail_par_route(game: &mut SailGame) {
    for heading in RouteFinder::new(game.state().sail.chart()).par_route().unwrap() {
        game.apply_order(SailOrder::Steer(heading)).unwrap();
    }
}

#[test]
fn each_players_fleet_is_kept_ship_by_ship_in_one_file() {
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
    assert_eq!(
        (second.seat(), &second.fleet_builder),
        (Seat::Second, &resumed.fleet_builder)
    );

    place_and_commit(&mut second, 1, "A1 A2");
    let game = second.confirm_fleet().unwrap();
    assert_eq!(game.state().fleets[0], first_fleet);
    assert_eq!(
        store.games(None).map(|stored| stored.state).collect::<Vec<_>>(),
        [game.game_state()]
    );
}

#[test]
fn undo_brings_back_a_fleet_and_an_empty_board_leaves_no_file() {
    let store = in_memory_store();
    let mut placing = start_placement(Opponent::default(), &store);
    place_and_commit(&mut placing, 0, "A1 C1");
    let by_hand = placing.fleet_builder.clone();
    placing.clear();
    placing.place_rest_at_random().unwrap();
    placing.commit_change();

    placing.undo();
    assert_eq!(
        [&placing.fleet_builder, &resume_placement(&store).fleet_builder],
        [&by_hand; 2]
    );
    placing.undo();
    assert!(!placing.can_undo() && store.games(None).count() == 0);
}

#[test]
fn the_marks_of_a_salvo_are_kept_until_it_is_fired() {
    let store = in_memory_store();
    let marked = || {
        let Ok(StartedGame::Playing(ActiveGame::Battle(game))) = resume_newest(GameKind::Battle, &store) else {
            panic!()
        };
        game.marked_salvo()
    };
    let mut game = start_battle(&store);
    game.mark_salvo(squares("C3 A1"));
    assert_eq!(marked(), squares("C3 A1"));
    game.player_move(&squares("C3 F6")).unwrap();
    assert_eq!(marked(), []);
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
fn a_friends_link_to_a_finished_daily_sets_the_first_finish_beside_their_score() {
    let (store, puzzle) = (in_memory_store(), Puzzle::DailySonar(today()));
    let mut first = start_hunt(puzzle.clone(), &store);
    let ships = first.hunt().ships();
    for square in HUNT_BOARD_SIZE
        .squares()
        .filter(|square| !ships.contains(square))
        .take(3)
    {
        first.call_square(square);
    }
    sink_all(&mut first);
    sink_all(&mut start_hunt(puzzle.clone(), &store));

    let opened = start_hunt(GamePlan::Puzzle(ShareCode { puzzle, score: Some(6) }.into()), &store);
    assert_eq!(
        (opened.game_state().score(), opened.header().to_beat),
        (Some(8), Some(6))
    );
    assert!(opened.header().may_set_record() && store.games(None).count() == 2);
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
fn ships_seen_by_a_days_seed_mark_that_day() {
    let store = in_memory_store();
    let Ok(StartedGame::PendingHunt(seeded)) = GamePlan::Hunt(HuntVariant::Sonar).start(Some(today().seed()), &store)
    else {
        panic!()
    };
    seeded.hide_ships().use_help(HelpKind::Ships);
    assert!(
        start_hunt(Puzzle::DailySonar(today()), &store)
            .header()
            .has_seen_answer()
    );
}

#[test]
fn a_route_that_was_shown_leaves_its_win_standing_and_marks_every_later_voyage() {
    let store = in_memory_store();
    let mut first = start_voyage(GamePlan::Sail(ChartChoice::Voyage(1)), &store);
    sail_par_route(&mut first);
    assert!(start_voyage(first.play_again().0, &store).header().may_set_record());

    first.record_route_shown();
    assert!(first.header().may_set_record());
    for plan in [
        first.play_again().0,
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
        let mut game = start_voyage(
            GamePlan::Puzzle(
                ShareCode {
                    puzzle,
                    score: Some(40),
                }
                .into(),
            ),
            &store,
        );
        game.record_hint_used();
        sail_par_route(&mut game);
        let again = start_voyage(game.play_again().0, &store);
        assert!(again.header().help.contains(&HelpKind::Hint) && again.state().sail.orders().is_empty());
        assert_eq!(again.header().to_beat, Some(40));
    }
}

#[test]
fn a_route_from_the_command_line_counts_as_help() {
    let store = in_memory_store();
    let solve = |choice: ChartChoice| record_route_printed(choice.load(today().seed()).unwrap(), &store);
    start_voyage(Puzzle::Voyage(1), &store);
    for _ in 0..2 {
        [
            ChartChoice::Voyage(1),
            ChartChoice::Daily(today()),
            ChartChoice::Random(None),
        ]
        .into_iter()
        .for_each(solve);
    }
    assert_eq!(store.games(None).count(), 2);
    for puzzle in [Puzzle::Voyage(1), Puzzle::DailyVoyage(today())] {
        assert!(start_voyage(puzzle, &store).header().has_seen_answer());
    }
}
