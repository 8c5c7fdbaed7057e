//! Tests of Logic as a saved and shared game, and of the days on which both it and Sonar can be played.

use super::hunt::HuntGame;
use super::puzzle::Puzzle;
use super::test_helpers::{in_memory_store, load_calendar, sink_all, start_hunt};
use super::{ActiveGame, GamePlan, StartedGame, resume_newest};
use crate::rules::battle::Seat;
use crate::rules::day::Day;
use crate::rules::grid::Square;
use crate::rules::hunt::{HuntSquare, HuntVariant};
use crate::rules::logic::LogicDifficulty;
use crate::rules::rng::Seed;
use crate::state::{DailyKind, FIRST_LOGIC_DAY, FinishRecord, GameKind, GameState, HelpKind, PencilMark};
use crate::store::Store;
use crate::store::archive::{Exporter, ImportSource, Importer};
use crate::store::calendar::DailyProgress;
use crate::store::clock::today;
use crate::store::format::parse_game;
use crate::store::records::{RecordCategory, Records};
use crate::teaching::sonar::SonarClues;
use crate::testing::fixtures_folder;
use serde_json::{Value, json};

const EASY: HuntVariant = HuntVariant::Logic(LogicDifficulty::Easy);
const HARD: HuntVariant = HuntVariant::Logic(LogicDifficulty::Hard);

fn days_after(day: Day, days: i64) -> Day {
    Day::from_days_since_epoch(day.days_since_epoch() + days).unwrap()
}

/// Fires at this many empty squares.
fn miss(game: &mut HuntGame, count: usize) {
    let empty_squares: Vec<Square> = game.hunt().board().squares_with(HuntSquare::Empty).collect();
    for &square in &empty_squares[..count] {
        game.call_square(square);
    }
}

fn win(plan: impl Into<GamePlan>, miss_count: usize, store: &Store) -> HuntGame {
    let mut game = start_hunt(plan, store);
    miss(&mut game, miss_count);
    sink_all(&mut game);
    game
}

fn into_hunt_game(started: StartedGame) -> HuntGame {
    match started {
        StartedGame::Playing(ActiveGame::Hunt(game)) => *game,
        other => panic!("expected a Hunt, but got {other:?}"),
    }
}

fn export(store: &Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut exporter = Exporter::new(store).unwrap();
    while exporter.write_next(&mut bytes).unwrap() {}
    bytes
}

#[test]
fn a_shot_at_a_starting_buoy_is_a_repeat_and_shading_is_not_help() {
    let store = in_memory_store();
    let mut game = start_hunt(GamePlan::Hunt(EASY), &store);
    let buoy_count = game.hunt().starting_buoys().len();
    assert_eq!(SonarClues::from_hunt(game.hunt()).unwrap().rings().len(), buoy_count);

    game.call_square(game.hunt().starting_buoys()[0]);
    game.use_help(HelpKind::Odds);
    assert!(game.hunt().shots().is_empty());
    assert!(game.header().may_set_record());
    assert_eq!(store.games(None).count(), 0);

    game.use_help(HelpKind::Hint);
    assert!(!game.header().may_set_record());
}

#[test]
fn a_game_is_exported_imported_and_resumed_with_its_buoys_and_pins() {
    let store = in_memory_store();
    let mut game = start_hunt(GamePlan::Hunt(HARD), &store);
    let buoy = game.hunt().starting_buoys()[0];
    miss(&mut game, 1);
    game.cycle_pencil_mark(buoy);

    let other_store = in_memory_store();
    let mut importer = Importer::new(&other_store, ImportSource::from_bytes(export(&store))).unwrap();
    while importer.import_next().unwrap() {}

    let resumed = into_hunt_game(resume_newest(GameKind::Hunt, &other_store).unwrap());
    assert_eq!(resumed.hunt(), game.hunt());
    let mark = resumed.header().pencil.mark_at(Seat::First, buoy);
    assert_eq!(mark, Some(PencilMark::Pinned));
}

#[test]
fn only_a_logic_game_is_written_in_format_4() {
    for (variant, version) in [(HuntVariant::Sonar, 3), (EASY, 4)] {
        let store = in_memory_store();
        win(GamePlan::Hunt(variant), 0, &store);
        let saved: Value = serde_json::from_slice(&export(&store)).unwrap();
        assert_eq!(saved["version"], version);
        assert_eq!(saved["setup"].get("buoys").is_some(), variant.is_logic());
    }
}

#[test]
fn a_saved_game_opens_unless_its_buoys_or_its_moves_break_the_rules() {
    let text = std::fs::read_to_string(fixtures_folder("v4").join("games/hunt-logic.json")).unwrap();
    let GameState::Hunt(hunt) = parse_game(&text).unwrap().state else {
        panic!("it is no Hunt");
    };
    assert_eq!((hunt.variant(), hunt.miss_count(), hunt.ships_left()), (EASY, 1, 4));

    let saved: Value = serde_json::from_str(&text).unwrap();
    let buoy = &saved["setup"]["buoys"][0];
    let ship = &saved["setup"]["ships"][0];
    for (field, value, cause) in [
        ("/setup/buoys", json!([]), "its buoys do not suit"),
        ("/setup/buoys", json!([buoy, buoy]), "its buoys do not suit"),
        ("/setup/buoys", json!([ship]), "its buoys do not suit"),
        ("/setup/buoys", json!(["10,0"]), "Invalid column"),
        ("/setup/variant", json!("sonar"), "its buoys do not suit"),
        (
            "/setup/variant",
            json!({"logic": "cruel"}),
            "a field is missing or wrong",
        ),
        ("/moves", json!([buoy]), "already called"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(field).unwrap() = value;
        let error = parse_game(&damaged.to_string()).unwrap_err().to_string();
        assert!(error.contains(cause), "{field}: {error}");
    }
}

#[test]
fn a_seed_names_a_board_and_play_again_gives_another_as_hard() {
    let store = in_memory_store();
    let start = || into_hunt_game(GamePlan::Hunt(HARD).start(Some(Seed(7)), &store).unwrap());
    let mut game = start();
    assert_eq!(game.hunt(), start().hunt());
    assert!(!game.header().may_set_record());

    let next = game.play_again();
    let next_game = into_hunt_game(next.plan.start(next.seed, &store).unwrap());
    assert_eq!(next_game.hunt().variant(), HARD);
    assert_ne!(next_game.hunt(), game.hunt());
}

#[test]
fn a_code_gives_a_friend_the_same_board_and_a_replay_keeps_it() {
    let mut sent = win(GamePlan::Hunt(HARD), 1, &in_memory_store());
    let code = sent.share_code().unwrap().to_string();

    let store = in_memory_store();
    let opened = win(GamePlan::Puzzle(Box::new(code.parse().unwrap())), 0, &store);
    assert_eq!(opened.hunt().restarted(), sent.hunt().restarted());
    assert_eq!(opened.header().to_beat, Some(6));
    assert!(opened.header().may_set_record());

    let replay = GamePlan::replay_with_same_seed(opened.header(), &opened.game_state()).unwrap();
    let replayed = into_hunt_game(replay.plan.start(replay.seed, &store).unwrap());
    assert_eq!(*replayed.hunt(), sent.hunt().restarted());
    assert!(!replayed.header().may_set_record());
}

#[test]
fn records_count_the_stars_of_each_difficulty() {
    let store = in_memory_store();
    for miss_count in [0, 0, 2, 3] {
        win(GamePlan::Hunt(EASY), miss_count, &store);
    }
    win(GamePlan::Hunt(HARD), 1, &store);
    let mut helped = start_hunt(GamePlan::Hunt(HARD), &store);
    helped.use_help(HelpKind::Hint);
    sink_all(&mut helped);

    let mut records = Records::default();
    for game in store.read_games(None) {
        records.add_game(game);
    }
    let by_stars = |variant| {
        let stats = &records.stats[&RecordCategory::Hunt(variant)];
        [3, 2, 1].map(|stars| stats.logic_wins_with_stars(stars))
    };
    assert_eq!(by_stars(EASY), [2, 1, 1]);
    assert_eq!(by_stars(HARD), [0, 1, 0]);
}

#[test]
fn the_days_hunt_is_sonar_until_the_first_logic_day() {
    assert_eq!(FIRST_LOGIC_DAY.to_string(), "2027-01-02");
    let kinds = [-400, -1, 0, 400].map(|days| DailyKind::hunt_of(days_after(FIRST_LOGIC_DAY, days)));
    assert_eq!(
        kinds,
        [DailyKind::Sonar, DailyKind::Sonar, DailyKind::Logic, DailyKind::Logic]
    );
}

/// Stores a win of this day's puzzle, as if it had been played on that day.
fn win_on_time(kind: DailyKind, day: Day, store: &Store) {
    let game = win(Puzzle::daily(kind, day), 0, &in_memory_store());
    let mut header = game.header().clone();
    header.finish = Some(FinishRecord { time: 1, on_time: true });
    store.save_game(&mut None, &header, &game.game_state());
}

#[test]
fn a_streak_runs_across_the_change_and_counts_either_hunt_once() {
    let store = in_memory_store();
    let day = |days| days_after(FIRST_LOGIC_DAY, days);
    win_on_time(DailyKind::Sonar, day(-1), &store);
    win_on_time(DailyKind::Logic, day(0), &store);
    // This Sonar is the one that an earlier release offers. Beginning the day's Logic takes nothing away from it.
    win_on_time(DailyKind::Sonar, day(1), &store);
    start_hunt(Puzzle::DailyLogic(day(1)), &store);
    win_on_time(DailyKind::Sonar, day(2), &store);
    win_on_time(DailyKind::Logic, day(2), &store);

    let calendar = load_calendar(&store);
    assert_eq!(calendar.streak(day(2)).current, 4);
    let progress = |kind| calendar.progress(day(1), kind);
    assert_eq!(progress(DailyKind::Logic), Some(&DailyProgress::InProgress));
    assert!(matches!(progress(DailyKind::Sonar), Some(DailyProgress::Finished(_))));
}

#[test]
fn finishing_one_of_a_days_hunts_gives_nothing_of_the_other_away() {
    let store = in_memory_store();
    for puzzle in [Puzzle::DailySonar(today()), Puzzle::DailyLogic(today())] {
        let mut game = win(puzzle.clone(), 0, &store);
        assert!(game.header().may_set_record());
        assert_eq!(game.share_code().unwrap().puzzle, puzzle);
    }
    assert_eq!(load_calendar(&store).streak(today()).current, 1);
    assert!(
        start_hunt(Puzzle::DailyLogic(today()), &store)
            .header()
            .has_seen_answer()
    );
}

#[test]
fn the_spread_has_each_days_first_result_without_help() {
    let store = in_memory_store();
    let day = |days| days_after(today(), days);
    for (days, miss_count) in [(-4, 0), (-3, 0), (-2, 9), (0, 1), (0, 0)] {
        win(Puzzle::DailyLogic(day(days)), miss_count, &store);
    }
    win(Puzzle::DailySonar(day(0)), 0, &store);
    let mut helped = start_hunt(Puzzle::DailyLogic(day(-1)), &store);
    helped.use_help(HelpKind::Hint);
    sink_all(&mut helped);

    let calendar = load_calendar(&store);
    let bars = calendar.spread(DailyKind::Logic, day(0));
    assert_eq!(bars.map(|bar| bar.count), [2, 1, 0, 0, 1]);
    assert_eq!(bars.map(|bar| bar.is_marked), [false, true, false, false, false]);
    assert!(
        calendar
            .spread(DailyKind::Logic, day(-1))
            .iter()
            .all(|bar| !bar.is_marked)
    );
}
