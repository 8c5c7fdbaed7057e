//! Tests of the panel of Records that names the idea which costs the player most.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use dead_reckoning::store::grade_cache::RankedGame;
use serde_json::Value;

/// Opens Records over some saved Battles, and waits until they have been graded.
fn open_graded_records() -> TestApp {
    let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    app.click_button("Records").wait_for_text("A bar is one battle");
    app
}

fn read_cache(app: &TestApp) -> Value {
    serde_json::from_slice(&std::fs::read(app.data_folder().join("rank-cache.json")).unwrap()).unwrap()
}

#[test]
fn a_player_with_few_battles_is_told_that_there_are_too_few() {
    let app = open_graded_records();
    assert!(app.shows("WHAT COSTS YOU MOST"));
    assert!(app.shows("Too few battles to tell"));
    assert!(!app.shows("Getting "));
}

#[test]
fn a_player_with_no_battles_has_no_such_panel() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.click_button("Records").wait_for_text("You need not win");
    assert!(!app.shows("WHAT COSTS YOU MOST"));
}

#[test]
fn a_cache_without_costs_gives_the_rank_at_once_and_is_then_filled_in() {
    let mut app = open_graded_records();

    let mut bare_cache = read_cache(&app);
    for entry in bare_cache.as_object_mut().unwrap().values_mut() {
        entry.as_object_mut().unwrap().remove("idea_costs").unwrap();
    }
    app.click_button("Menu");
    std::fs::write(app.data_folder().join("rank-cache.json"), bare_cache.to_string()).unwrap();

    let store = app.open_store();
    let games = store.games(None).filter_map(|game| RankedGame::from_stored(&game));
    let games: Vec<RankedGame> = games.collect();
    let cache = store.load_grade_cache();
    assert!(cache.rank_history(&games).unwrap().rank().is_some());
    assert_eq!(cache.recent_idea_costs(&games), None);

    app.click_button("Records").wait_for_text("A bar is one battle");
    assert!(store.load_grade_cache().recent_idea_costs(&games).is_some());
}
