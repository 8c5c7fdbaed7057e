//! Tests of saving one game in two tabs, on two machines, on a full disk and with a wrong clock.

use super::{in_memory_store, load_records, take_notice_texts};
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
use crate::store::{Store, StoreNotice, clock};
use crate::strategy::OpponentLevel;
use crate::testing::parse_fleet_rules;
use serde_json::Value;
use std::fs;
use std::path::Path;

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// Starts a Battle against the Cadet, and fires one shot that misses. The player's fleet is too large to be sunk in
/// these tests.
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
    let Ok(StartedGame::Placing(mut placement_phase)) = GamePlan::from(plan).start(None, store) else {
        panic!("the Battle did not start")
    };

    placement_phase.hide_computer_fleet().unwrap();
    placement_phase.place_rest_at_random().unwrap();
    let mut game = placement_phase.confirm_fleet().unwrap();
    fire_miss(&mut game, 0);
    game
}

/// Fires at a square, and lets the computer play until it is the player's turn again.
fn fire(game: &mut BattleGame, square: Square) {
    game.player_move(&[square]).unwrap();
    while let BattleTurn::Computer(task) = game.play_game() {
        game.computer_move(&task.run()).unwrap();
    }
}

/// Fires at the empty square with this index among those that are left. Different indices make two copies diverge.
fn fire_miss(game: &mut BattleGame, index: usize) {
    let enemy_fleet = game.state().fleet(Seat::Second).unwrap();
    let targets = game.battle().hit_miss(Seat::First).legal_targets();
    let empty_squares: Vec<Square> = targets
        .filter(|&square| enemy_fleet.ship_at(square).is_none())
        .collect();
    fire(game, empty_squares[index]);
}

/// Fires at every square of the enemy's fleet.
fn win_battle(game: &mut BattleGame) {
    let enemy_placements = game.state().placements(Seat::Second).to_vec();
    for placement in enemy_placements {
        for square in placement.squares() {
            fire(game, square);
        }
    }
}

/// Continues the store's newest unfinished game, which must be a Battle.
fn resume_battle(store: &Store) -> BattleGame {
    let stored_game = store.newest_unfinished_game(None).unwrap();
    let Ok(StartedGame::Playing(ActiveGame::Battle(game))) = StartedGame::resume(stored_game, store) else {
        panic!("the Battle did not resume")
    };
    *game
}

fn open_hunt_puzzle(code: impl Into<ShareCode>, store: &Store) -> HuntGame {
    let code: ShareCode = code.into();
    let Ok(StartedGame::Playing(ActiveGame::Hunt(game))) = GamePlan::Puzzle(code.into()).start(None, store) else {
        panic!("the puzzle did not open")
    };
    *game
}

fn sink_all(game: &mut HuntGame) {
    for ship in game.hunt().ships() {
        game.call_square(ship);
    }
}

/// Counts the wins that may set a record.
fn count_record_wins(store: &Store) -> usize {
    let records = load_records(store);
    records.stats.values().map(|stats| stats.winning_scores.len()).sum()
}

/// Counts the games whose result counts, whether won or lost, and with or without help.
fn count_results(store: &Store) -> usize {
    let records = load_records(store);
    records.entries.iter().filter(|entry| entry.is_counted).count()
}

/// The length of the current streak of daily puzzles.
fn current_streak(store: &Store) -> usize {
    let mut calendar = DailyCalendar::default();
    for game in store.daily_games() {
        calendar.add_game(game);
    }
    calendar.streak(clock::today()).current
}

/// Changes the JSON of every game's file in a home folder.
fn edit_every_game(home: &Path, change: impl Fn(&mut Value)) {
    for entry in fs::read_dir(home.join("games")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension() == Some("json".as_ref()) {
            let mut game = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            change(&mut game);
            fs::write(path, game.to_string()).unwrap();
        }
    }
}

/// Makes every save fail, as on a full disk, by moving the `games` folder aside and putting a file in its place.
fn block_games_folder(home: &Path) {
    fs::rename(home.join("games"), home.join("aside")).unwrap();
    fs::write(home.join("games"), "a file in the folder's place").unwrap();
}

/// Undoes [`block_games_folder`].
fn unblock_games_folder(home: &Path) {
    fs::remove_file(home.join("games")).unwrap();
    fs::rename(home.join("aside"), home.join("games")).unwrap();
}

#[test]
fn an_imported_game_with_more_moves_replaces_its_earlier_copy() {
    let here = in_memory_store();
    let there = in_memory_store();
    start_battle(&here);
    import(&there, export(&here));
    resume_battle(&there).resign(Seat::First);

    assert_eq!(import(&here, export(&there)).games_added, 1);
    assert!(here.newest_unfinished_game(None).is_none());
    assert_eq!(here.games(None).count(), 1);
    assert_eq!(count_record_wins(&here), 0);
    assert_eq!(count_results(&here), 1);
}

#[test]
fn a_hint_that_was_taken_in_either_copy_counts() {
    let here = in_memory_store();
    let there = in_memory_store();
    let mut game = start_battle(&here);
    import(&there, export(&here));
    resume_battle(&there).use_help(HelpKind::Hint);
    win_battle(&mut game);
    assert_eq!(count_record_wins(&here), 1);
    assert_eq!(count_results(&here), 1);

    assert_eq!(import(&here, export(&there)).games_added, 1);
    assert_eq!(here.games(None).count(), 1);
    assert_eq!(count_record_wins(&here), 0);
    assert_eq!(count_results(&here), 1);
}

#[test]
fn copies_with_different_moves_are_both_kept_and_count_once() {
    let here = in_memory_store();
    let there = in_memory_store();
    let mut game = start_battle(&here);
    import(&there, export(&here));

    let mut copy = resume_battle(&there);
    fire_miss(&mut copy, 1);
    copy.resign(Seat::First);
    fire_miss(&mut game, 2);
    win_battle(&mut game);

    // Importing the same export a second time changes nothing.
    for _ in 0..2 {
        import(&here, export(&there));
        assert_eq!(here.games(None).count(), 2);
        assert_eq!(count_results(&here), 1);
        assert!(load_records(&here).ranked_games.len() <= 1);
    }
}

#[test]
fn a_battle_resigned_in_one_tab_and_won_in_another_is_helped_and_counts_once() {
    let home = tempfile::tempdir().unwrap();
    let first_tab = Store::in_folder(home.path());
    let second_tab = Store::in_folder(home.path());
    let mut game = start_battle(&first_tab);
    resume_battle(&second_tab).resign(Seat::First);
    win_battle(&mut game);

    assert!(game.header().divergence == CopyDivergence::Duplicate && game.header().help.contains(&HelpKind::Answer));
    assert_eq!(first_tab.games(None).count(), 2);
    assert_eq!(count_record_wins(&first_tab), 0);
    assert_eq!(count_results(&first_tab), 1);
    assert!(load_records(&first_tab).ranked_games.is_empty());
}

#[test]
fn looking_at_a_puzzle_in_a_second_tab_changes_nothing() {
    let home = tempfile::tempdir().unwrap();
    let first_tab = Store::in_folder(home.path());
    let second_tab = Store::in_folder(home.path());
    let puzzle = Puzzle::DailySonar(clock::today());
    let mut game = open_hunt_puzzle(puzzle.clone(), &first_tab);
    let ships = game.hunt().ships();
    let empty_squares = HUNT_BOARD_SIZE.squares().filter(|square| !ships.contains(square));
    for square in empty_squares.take(2) {
        game.call_square(square);
    }

    open_hunt_puzzle(ShareCode { puzzle, score: Some(6) }, &second_tab);
    sink_all(&mut game);

    assert!(game.header().may_set_record() && take_notice_texts(&first_tab).is_empty());
    assert_eq!(first_tab.games(None).count(), 1);
    assert_eq!(game.header().to_beat, Some(6));
    assert_eq!(current_streak(&first_tab), 1);
}

#[test]
fn a_streak_is_the_same_in_any_time_zone() {
    let home = tempfile::tempdir().unwrap();
    sink_all(&mut open_hunt_puzzle(
        Puzzle::DailySonar(clock::today()),
        &Store::in_folder(home.path()),
    ));

    // By this machine's zone the game was begun two days late, as it would seem from the other side of the world.
    let in_two_days = clock::now_millis() / 1000 + 2 * SECONDS_PER_DAY;
    edit_every_game(home.path(), |game| game["started"] = in_two_days.into());
    assert_eq!(current_streak(&Store::in_folder(home.path())), 1);
}

#[test]
fn a_move_made_with_the_clock_a_year_ahead_does_not_spoil_a_later_daily_puzzle() {
    let home = tempfile::tempdir().unwrap();
    start_battle(&Store::in_folder(home.path()));
    let next_year = clock::now_millis() + 365 * SECONDS_PER_DAY * 1000;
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
fn a_move_that_could_not_be_saved_is_saved_on_exit() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let mut game = start_battle(&store);
    block_games_folder(home.path());
    fire_miss(&mut game, 0);

    unblock_games_folder(home.path());
    store.save_before_exit().unwrap();
    assert_eq!(store.games(None).next().unwrap().state, game.game_state());
}

#[test]
fn a_move_that_still_cannot_be_saved_on_exit_is_reported() {
    let home = tempfile::tempdir().unwrap();
    let store = Store::in_folder(home.path());
    let mut game = start_battle(&store);
    block_games_folder(home.path());
    fire_miss(&mut game, 0);

    let notice = store.save_before_exit().unwrap_err();
    assert!(notice.to_string().contains("were not saved"));
}

#[test]
fn an_invalid_line_in_the_settings_does_not_hide_the_notice_of_a_failed_save() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("settings.toml"), "saving\n").unwrap();
    let store = Store::in_folder(home.path());
    store.load_settings();

    let mut game = start_battle(&store);
    block_games_folder(home.path());
    fire_miss(&mut game, 0);

    let notices = store.take_notices();
    let is_failed_save = |notice: &StoreNotice| matches!(notice, StoreNotice::GameSaveFailed { .. });
    assert!(notices.iter().any(is_failed_save), "{notices:?}");
}
