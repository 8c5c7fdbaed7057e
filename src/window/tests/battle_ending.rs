//! Tests of a Battle's ending, its review, practising its mistakes, and the rank that it earns.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::states::{Mode, Screen};
use crate::window::board::cell::{CellOdds, HintMark, MainBoard};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::BattlePlan;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;
use dead_reckoning::strategy::OpponentLevel;

/// Wins a Classic Battle in 18 shots, and waits for its review. The first shot is the worst there is, a miss in a
/// corner, and all the others hit.
fn win_battle(app: &mut TestApp) {
    let ship_squares = app.enemy_squares();
    let first_shot = ["A1", "J1", "A10", "J10"]
        .into_iter()
        .find(|corner| !ship_squares.contains(&corner.parse().unwrap()))
        .unwrap_or("B1");

    app.type_line(first_shot);
    for square in ship_squares {
        app.type_line(&square.to_string());
    }
    app.run_until(|app| app.shows("could have been better")).wait_ms(500);
}

/// Starts a Classic Battle against the computer, and wins it with [`win_battle`].
fn won_battle(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::in_battle(frame_time, CLASSIC_RULES, TurnRule::Single);
    win_battle(&mut app);
    app
}

#[test]
fn the_ending_gives_the_margin_and_both_sides_stats_and_copies_them() {
    let mut app = won_battle(DEFAULT_FRAME_TIME);
    let squares_left = 17 - app.current_battle().hit_count_by(Seat::Second);
    assert!(app.shows(&format!(
        "You win in 18 shots, with {squares_left} squares of your fleet left"
    )));
    assert!(app.shows("17 of 18"));
    assert!(app.shows("No record: this game had a chosen seed"));
    assert!(app.shows("again, Lieutenant fires first"));

    app.click_button("Copy result");
    let copied = app.clipboard_text().to_string();
    let lines: Vec<&str> = copied.lines().collect();
    assert!(lines[1].starts_with("Victory: You win in 18 shots"), "{copied}");
    assert!(lines[2].starts_with("You: hits 17 of 18, accuracy "), "{copied}");
    assert!(lines[3].starts_with("Lieutenant: hits "), "{copied}");
    assert!(lines[4].ends_with('█'), "{copied}");
}

#[test]
fn a_mistake_is_practised_until_it_is_corrected_and_each_try_is_told_why() {
    at_every_frame_time(|frame_time| {
        let mut app = won_battle(frame_time);

        // T is the shortcut for trying the mistakes again.
        app.press_letter("t", KeyCode::KeyT)
            .run_until(|app| app.shows("Find a better square"));
        app.type_line("J1").process_input();
        assert!(app.shows("The edge of the board leaves little room at J1 (8%)"));
        assert!(!app.shows("E5 (21%)"));
        assert!(app.cells_with::<CellOdds>().is_empty());
        assert!(app.cells_with::<HintMark>().is_empty());
        assert!(app.ship_sprites::<MainBoard>().is_empty());

        app.type_line("K1").process_input();
        assert!(app.shows("off the board"));

        app.click_square("C3").process_input();
        assert!(app.shows("C3 has 18%. E5 is better still, with 21%"));
        assert!(
            app.shows("A ship can lie over C3 (18%) in "),
            "{:?}",
            app.visible_text()
        );

        app.press_key(Key::Escape).process_input();
        assert!(app.shows("Victory"));
    });
}

#[test]
fn the_review_can_show_the_ships_and_esc_goes_back_one_screen_at_a_time() {
    at_every_frame_time(|frame_time| {
        let mut app = won_battle(frame_time);
        app.click_button("Review");
        assert!(app.ship_sprites::<MainBoard>().is_empty());

        app.click_button("Show ships");
        assert_eq!(app.ship_sprites::<MainBoard>().len(), 5);

        app.click_button("Next").click_button("How to play");
        assert!(app.shows("Read the odds"));

        app.press_key(Key::Escape).process_input();
        assert!(app.shows("Shot 2: "));

        app.press_letter("t", KeyCode::KeyT).process_input();
        assert_eq!(app.mode(), Mode::Practice);

        app.press_key(Key::Escape).process_input();
        assert!(app.shows("Shot 2: "));

        app.press_key(Key::Escape).process_input();
        assert!(app.shows("Victory"));

        let win_lines = app.transcript().iter().filter(|line| line.contains(" win"));
        assert_eq!(win_lines.count(), 1, "the win is not announced again");

        app.press_key(Key::Escape).process_input();
        assert_eq!(app.screen(), Screen::MainMenu);
    });
}

#[test]
fn a_first_win_is_announced_and_earns_a_rank_that_survives_a_damaged_cache() {
    let plan = BattlePlan {
        opponent: Opponent::Computer(OpponentLevel::Cadet),
        ..default()
    };
    let mut app = TestApp::with_seed(DEFAULT_FRAME_TIME, plan.into(), None);
    app.type_line("random")
        .type_line("")
        .run_until(|app| app.mode() == Mode::Battle)
        .process_input();
    win_battle(&mut app);
    app.run_until(|app| app.shows("(provisional)"));
    assert!(app.shows("Your first win against the Cadet"));

    // The page has a line like "Accuracy 71 in one battle".
    let accuracy = app
        .visible_text()
        .into_iter()
        .find_map(|text| text.strip_prefix("Accuracy ")?.split(" in one").next())
        .unwrap()
        .to_string();
    assert!(
        app.visible_text().contains(&accuracy.as_str()),
        "the rank of one game is that game's Accuracy"
    );

    let cache_path = app.data_folder().join("rank-cache.json");
    let intact_cache = std::fs::read(&cache_path).unwrap();
    std::fs::write(&cache_path, "{").unwrap();
    app.click_button("Menu")
        .click_button("Records")
        .run_until(|app| app.shows(&format!("Accuracy {accuracy} in one battle")));
    assert!(app.shows("The rank is provisional for 4 more battles."));
    assert_eq!(std::fs::read(&cache_path).unwrap(), intact_cache);
}
