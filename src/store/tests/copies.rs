//! One game in two tabs, on two machines, on a full disk and under a wrong clock.

use super::{load_records, take_notice_texts};
use crate::play::battle::{BattleGame, BattleTurn};
use crate::play::hunt::HuntGame;
use crate::play::puzzle::Puzzle;
use crate::play::share_code::ShareCode;
use crate::play::{ActiveGame, BattlePlan, GamePlan, StartedGame};
use crate::rules::battle::Seat;
use crate::rules::grid::Square;
use crate::rules::hunt::HUNT_BOARD_SIZE;
use crate::rules::options::{BattleRules, TurnRule};
use crate::state::{CopyDivergence, HelpKind, Opponent};
use crate::store::archive::tests::{export, import};
use crate::store::calendar::DailyCalendar;
use crate::store::{Store, clock};
use crate::strategy::OpponentLevel;
use crate::testing::{InMemoryStorage, parse_fleet_rules};
use serde_json::Value;
use std::fs;
use std::path::Path;

fn in_memory_store() -> Store {
    Store::with_storage(InMemoryStorage::default())
}

/// Against the Cadet, after one shot that misses. The player's fleet is too large to be sunk in these tests.
fn start_battle(store: &Store) -> BattleGame {
    let rules = BattleRules {
        fleet_rules: parse_fleet_rules("10x10 5,4,3"),
        turn: TurnRule::Extra,
    };
    let plan = BattlePlan {
        rules,
        opponent: Opponent::Computer(OpponentLevel::Cadet),
        ..Default::default()
    };
    let Ok(StartedGame::Placing(mut placing)) = GamePlan::from(plan).start(None, store) else {
        panic!()
    };
    placing.hide_computer_fleet().unwrap();
    placing.place_rest_at_random().unwrap();
    let mut game = placing.confirm_fleet().unwrap();
    fire_miss(&mut game, 0);
    game
}

fn fire(game: &mut BattleGame, square: Square) {
    game.player_move(&[square]).unwrap();
    while let BattleTurn::Computer(thought) = game.play_game() {
        game.computer_move(&thought.run()).unwrap();
    }
}

/// Fires at the nth of the empty squares that are left.
fn fire_miss(game: &mut BattleGame, nth: usize) {
    let fleet = game.state().fleet(Seat::Second).unwrap();
    let mut empty = game
        .battle()
        .hit_miss(Seat::First)
        .legal_targets()
        .filter(|&square| fleet.ship_at(square).is_none());
    let square = empty.nth(nth).unwrap();
    drop(empty);
    fire(game, square);
}

fn win_battle(game: &mut BattleGame) {
    let squares: Vec<Square> = game
        .state()
        .placements(Seat::Second)
        .iter()
        .flat_map(|berth| berth.squares())
        .collect();
    for square in squares {
        fire(game, square);
    }
}

fn resume_battle(store: &Store) -> BattleGame {
    let Ok(StartedGame::Playing(ActiveGame::Battle(game))) =
        StartedGame::resume(store.newest_unfinished_game(None).unwrap(), store)
    else {
        panic!()
    };
    *game
}

fn open_hunt_puzzle(code: impl Into<ShareCode>, store: &Store) -> HuntGame {
    let Ok(StartedGame::Playing(ActiveGame::Hunt(game))) = GamePlan::Puzzle(code.into().into()).start(None, store)
    else {
        panic!()
    };
    *game
}

fn sink_all(game: &mut HuntGame) {
    for ship in game.hunt().ships() {
        game.call_square(ship);
    }
}

/// The wins that set a record, and all the results that count.
fn count_results(store: &Store) -> (usize, usize) {
    let records = load_records(store);
    let wins = records.stats.values().map(|tally| tally.winning_scores.len()).sum();
    (wins, records.entries.iter().filter(|entry| entry.is_counted).count())
}

fn current_streak(store: &Store) -> usize {
    let mut calendar = DailyCalendar::default();
    store.daily_games().for_each(|game| calendar.add_game(game));
    calendar.streak(clock::today()).current
}

fn edit_every_game(home: &Path, change: impl Fn(&mut Value)) {
    for file in fs::read_dir(home.join("games")).unwrap() {
        let path = file.unwrap().path();
        if path.extension() == Some("json".as_ref()) {
            let mut game = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            change(&mut game);
            fs::write(path, game.to_string()).unwrap();
        }
    }
}

#[test]
fn a_game_that_was_lost_elsewhere_replaces_its_own_beginning() {
    let (here, there) = (in_memory_store(), in_memory_store());
    start_battle(&here);
    import(&there, export(&here));
    resume_battle(&there).resign(Seat::First);

    assert_eq!(import(&here, export(&there)).games_added, 1);
    assert!(here.newest_unfinished_game(None).is_none());
    assert_eq!((here.games(None).count(), count_results(&here)), (1, (0, 1)));
}

#[test]
fn a_hint_that_was_taken_in_either_copy_counts() {
    let (here, there) = (in_memory_store(), in_memory_store());
    let mut game = start_battle(&here);
    import(&there, export(&here));
    resume_battle(&there).use_help(HelpKind::Hint);
    win_battle(&mut game);
    assert_eq!(count_results(&here), (1, 1));

    assert_eq!(import(&here, export(&there)).games_added, 1);
    assert_eq!((here.games(None).count(), count_results(&here)), (1, (0, 1)));
}

#[test]
fn copies_that_went_different_ways_are_both_kept_and_count_once() {
    let (here, there) = (in_memory_store(), in_memory_store());
    let mut game = start_battle(&here);
    import(&there, export(&here));
    let mut copy = resume_battle(&there);
    fire_miss(&mut copy, 1);
    copy.resign(Seat::First);
    fire_miss(&mut game, 2);
    win_battle(&mut game);

    for _ in 0..2 {
        import(&here, export(&there));
        assert_eq!(here.games(None).count(), 2);
        assert_eq!(count_results(&here).1, 1);
        assert!(load_records(&here).ranked_games.len() <= 1);
    }
}

#[test]
fn a_battle_resigned_in_one_tab_and_won_in_another_is_helped_and_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (Store::in_folder(home.path()), Store::in_folder(home.path()));
    let mut game = start_battle(&first);
    resume_battle(&second).resign(Seat::First);
    win_battle(&mut game);

    assert!(game.header().divergence == CopyDivergence::Duplicate && game.header().help.contains(&HelpKind::Answer));
    assert_eq!((first.games(None).count(), count_results(&first)), (2, (0, 1)));
    assert!(load_records(&first).ranked_games.is_empty());
}

#[test]
fn looking_at_a_puzzle_in_a_second_tab_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let (first, second) = (Store::in_folder(home.path()), Store::in_folder(home.path()));
    let puzzle = Puzzle::DailySonar(clock::today());
    let mut game = open_hunt_puzzle(puzzle.clone(), &first);
    let ships = game.hunt().ships();
    for square in HUNT_BOARD_SIZE
        .squares()
        .filter(|square| !ships.contains(square))
        .take(2)
    {
        game.call_square(square);
    }
    open_hunt_puzzle(ShareCode { puzzle, score: Some(6) }, &second);
    sink_all(&mut game);

    assert!(game.header().may_set_record() && take_notice_texts(&first).is_empty());
    assert_eq!(
        (first.games(None).count(), game.header().to_beat, current_streak(&first)),
        (1, Some(6), 1)
    );
}

#[test]
fn a_streak_is_the_same_in_any_time_zone() {
    let home = tempfile::tempdir().unwrap();
    sink_all(&mut open_hunt_puzzle(
        Puzzle::DailySonar(clock::today()),
        &Store::in_folder(home.path()),
    ));
    // By this machine's zone the game was begun two days late, as it would seem from the other side of the world.
    edit_every_game(home.path(), |game| {
        game["started"] = (clock::now_millis() / 1000 + 2 * 86_400).into()
    });
    assert_eq!(current_streak(&Store::in_folder(home.path())), 1);
}

#[test]
fn a_move_made_with_the_clock_a_year_ahead_spoils_no_later_daily() {
    let home = tempfile::tempdir().unwrap();
    start_battle(&Store::in_folder(home.path()));
    let next_year = clock::now_millis() + 365 * 86_400_000;
    edit_every_game(home.path(), |game| {
        game["played"] = next_year.into();
        game["saved"] = next_year.into();
    });

    let store = Store::in_folder(home.path());
    sink_all(&mut open_hunt_puzzle(Puzzle::DailySonar(clock::today()), &store));
    assert_eq!(current_streak(&store), 1);
    assert!(
        store.games(None).next().unwrap().header.daily.is_some(),
        "it is still the newest game"
    );
}

#[test]
fn moves_made_on_a_full_disk_are_saved_on_the_way_out_or_said_to_be_lost() {
    for is_freed in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let (games, aside) = (home.path().join("games"), home.path().join("aside"));
        let store = Store::in_folder(home.path());
        let mut game = start_battle(&store);
        fs::rename(&games, &aside).unwrap();
        fs::write(&games, "a file in the folder's place").unwrap();
        fire_miss(&mut game, 0);
        if is_freed {
            fs::remove_file(&games).unwrap();
            fs::rename(&aside, &games).unwrap();
            store.save_before_exit().unwrap();
            assert_eq!(store.games(None).next().unwrap().state, game.game_state());
        } else {
            assert!(
                store
                    .save_before_exit()
                    .unwrap_err()
                    .to_string()
                    .contains("were not saved")
            );
        }
    }
}
