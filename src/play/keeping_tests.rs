//! What is kept besides the moves: a fleet half placed, a salvo half marked, and the help that a chart has had.

use super::code::Code;
use super::placing::Placing;
use super::puzzle::Puzzle;
use super::puzzle_tests::{calendar, hunt, sink_all, voyage};
use super::reviewing::{FinishedBattle, ReviewError};
use super::sail::note_solved;
use crate::analysis::route::Router;
use crate::play::Game;
use crate::play::battle::BattleGame;
use crate::play::chart_choice::ChartChoice;
use crate::play::plan::{BattlePlan, Plan, Start, resume};
use crate::play::sail::SailGame;
use crate::position::{Help, Kind, Opponent};
use crate::rules::battle::Seat;
use crate::rules::dice::Seed;
use crate::rules::hunt::{SIZE, Variant};
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::sail::Order;
use crate::store::Store;
use crate::store::clock::today;
use crate::testing::{InMemory, squares, waters};

fn store() -> Store {
    Store::on(InMemory::default())
}

fn placing(opponent: Opponent, store: &Store) -> Placing {
    let rules = BattleRules { waters: waters("6x6 3,2"), turn: TurnRule::Salvo };
    let plan = Plan::from(BattlePlan { rules, opponent, ..Default::default() });
    let Ok(Start::Placing(placing)) = plan.begin(None, store) else { panic!() };
    *placing
}

fn place(placing: &mut Placing, ship: usize, ends: &str) {
    placing.dock.place_as(ship, ends.parse().unwrap()).unwrap();
    placing.keep();
}

fn resumed_placing(store: &Store) -> Placing {
    let Ok(Start::Placing(placing)) = resume(Kind::Battle, store) else { panic!() };
    *placing
}

fn battle(store: &Store) -> BattleGame {
    let mut placing = placing(Opponent::default(), store);
    placing.hide_computers_fleet().unwrap();
    placing.place_rest_at_random().unwrap();
    placing.confirm().unwrap()
}

fn make_par(game: &mut SailGame) {
    for heading in Router::new(game.state().sail.chart()).par_route().unwrap() {
        game.obey(Order::Steer(heading)).unwrap();
    }
}

#[test]
fn each_players_fleet_is_kept_ship_by_ship_in_one_file() {
    let store = store();
    let mut first = placing(Opponent::Human, &store);
    place(&mut first, 1, "B2 B1");
    let mut resumed = resumed_placing(&store);
    assert_eq!(resumed.dock, first.dock);

    place(&mut resumed, 0, "D1 F1");
    let first_fleet = resumed.dock.launch();
    assert!(resumed.confirm().is_none());
    place(&mut resumed, 0, "A6 C6");
    let mut second = resumed_placing(&store);
    assert_eq!((second.seat(), &second.dock), (Seat::Second, &resumed.dock));

    place(&mut second, 1, "A1 A2");
    let game = second.confirm().unwrap();
    assert_eq!(game.state().fleets[0], first_fleet);
    assert_eq!(store.games(None).map(|stored| stored.position).collect::<Vec<_>>(), [game.position()]);
}

#[test]
fn undo_brings_back_a_fleet_and_an_empty_board_leaves_no_file() {
    let store = store();
    let mut placing = placing(Opponent::default(), &store);
    place(&mut placing, 0, "A1 C1");
    let by_hand = placing.dock.clone();
    placing.clear();
    placing.place_rest_at_random().unwrap();
    placing.keep();

    placing.undo();
    assert_eq!([&placing.dock, &resumed_placing(&store).dock], [&by_hand; 2]);
    placing.undo();
    assert!(!placing.can_undo() && store.games(None).count() == 0);
}

#[test]
fn the_marks_of_a_salvo_are_kept_until_it_is_fired() {
    let store = store();
    let marked = || {
        let Ok(Start::Playing(Game::Battle(game))) = resume(Kind::Battle, &store) else { panic!() };
        game.marked_salvo()
    };
    let mut game = battle(&store);
    game.mark_salvo(squares("C3 A1"));
    assert_eq!(marked(), squares("C3 A1"));
    game.player_move(&squares("C3 F6")).unwrap();
    assert_eq!(marked(), []);
}

#[test]
fn a_battle_with_no_shot_has_no_review() {
    let store = store();
    battle(&store).resign(Seat::First);
    let game = store.games(None).next().unwrap();
    assert!(matches!(FinishedBattle::to_review(game, Seat::First), Err(ReviewError::NoShots)));
    assert!(matches!(FinishedBattle::find(None, Seat::First, &store), Err(ReviewError::NoneFinished)));
}

#[test]
fn a_friends_link_to_a_finished_daily_sets_the_first_finish_beside_their_score() {
    let (store, puzzle) = (store(), Puzzle::DailySonar(today()));
    let mut first = hunt(puzzle.clone(), &store);
    let ships = first.hunt().ships();
    for square in SIZE.squares().filter(|square| !ships.contains(square)).take(3) {
        first.call(square);
    }
    sink_all(&mut first);
    sink_all(&mut hunt(puzzle.clone(), &store));

    let opened = hunt(Plan::Puzzle(Code { puzzle, score: Some(6) }.into()), &store);
    assert_eq!((opened.position().score(), opened.header().to_beat), (Some(8), Some(6)));
    assert!(opened.header().may_set_record() && store.games(None).count() == 2);
    assert_eq!(calendar(&store).streak(today()).current, 1);
}

#[test]
fn a_day_whose_ships_were_shown_keeps_no_streak() {
    for (help, streak) in [(Help::Hint, 1), (Help::Ships, 0)] {
        let store = store();
        let mut game = hunt(Puzzle::DailySonar(today()), &store);
        game.use_help(help);
        sink_all(&mut game);
        assert_eq!(calendar(&store).streak(today()).current, streak);
    }
}

#[test]
fn ships_seen_by_a_days_seed_mark_that_day() {
    let store = store();
    let Ok(Start::NewHunt(seeded)) = Plan::Hunt(Variant::Sonar).begin(Some(today().seed()), &store) else { panic!() };
    seeded.hide_ships().use_help(Help::Ships);
    assert!(hunt(Puzzle::DailySonar(today()), &store).header().has_seen_answer());
}

#[test]
fn a_route_that_was_shown_leaves_its_win_standing_and_marks_every_later_voyage() {
    let store = store();
    let mut first = voyage(Plan::Sail(ChartChoice::Voyage(1)), &store);
    make_par(&mut first);
    assert!(voyage(first.again().0, &store).header().may_set_record());

    first.use_route();
    assert!(first.header().may_set_record());
    for plan in [first.again().0, Plan::Sail(ChartChoice::Voyage(1)), Puzzle::Voyage(1).into()] {
        assert!(voyage(plan, &store).header().has_seen_answer());
    }
    assert!(voyage(Puzzle::Voyage(2), &store).header().may_set_record());
}

#[test]
fn play_again_keeps_the_help_and_the_score_to_beat() {
    for puzzle in [Puzzle::Voyage(1), Puzzle::Random(Seed(3), None)] {
        let store = store();
        let mut game = voyage(Plan::Puzzle(Code { puzzle, score: Some(40) }.into()), &store);
        game.use_hint();
        make_par(&mut game);
        let again = voyage(game.again().0, &store);
        assert!(again.header().help.contains(&Help::Hint) && again.state().sail.orders().is_empty());
        assert_eq!(again.header().to_beat, Some(40));
    }
}

#[test]
fn a_route_from_the_command_line_counts_as_help() {
    let store = store();
    let solve = |choice: ChartChoice| note_solved(choice.unroll(today().seed()).unwrap(), &store);
    voyage(Puzzle::Voyage(1), &store);
    for _ in 0..2 {
        [ChartChoice::Voyage(1), ChartChoice::Daily(today()), ChartChoice::Random(None)].into_iter().for_each(solve);
    }
    assert_eq!(store.games(None).count(), 2);
    for puzzle in [Puzzle::Voyage(1), Puzzle::DailyVoyage(today())] {
        assert!(voyage(puzzle, &store).header().has_seen_answer());
    }
}
