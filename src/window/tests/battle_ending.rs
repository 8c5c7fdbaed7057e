//! A Battle's ending, its review and second tries, and the rank.

use super::CLASSIC_RULES;
use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::window::app::states::{Mode, Screen};
use crate::window::board::cell::{CellOdds, HintMark, MainBoard};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::BattlePlan;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::state::Opponent;
use dead_reckoning::strategy::OpponentLevel;

/// With the worst shot there is for a start, and then nothing but hits.
fn win_battle(table: &mut TestApp) -> &mut TestApp {
    let ships = table.enemy_squares();
    let corner = ["A1", "J1", "A10", "J10"]
        .into_iter()
        .find(|corner| !ships.contains(&corner.parse().unwrap()))
        .unwrap_or("B1");
    table.type_line(corner);
    ships.iter().for_each(|square| _ = table.type_line(&square.to_string()));
    table
        .run_until(|table| table.shows("could have been better"))
        .wait_ms(500)
}

fn won_battle(pace: FrameTime) -> TestApp {
    let mut table = TestApp::in_battle(pace, CLASSIC_RULES, TurnRule::Single);
    win_battle(&mut table);
    table
}

#[test]
fn the_ending_gives_the_margin_and_both_sides_figures_and_copies_them() {
    let mut table = won_battle(DEFAULT_FRAME_TIME);
    let left = 17 - table.current_battle().hit_count_by(Seat::Second);
    assert!(
        table.shows(&format!("You win in 18 shots, with {left} squares of your fleet left")) && table.shows("17 of 18")
    );
    assert!(table.shows("No record: this game had a chosen seed") && table.shows("again, Lieutenant fires first"));
    let copied = table.click_button("Copy result").clipboard_text().to_string();
    let lines: Vec<&str> = copied.lines().collect();
    assert!(
        lines[1].starts_with("Victory: You win in 18 shots") && lines[2].starts_with("You: hits 17 of 18, accuracy "),
        "{copied}"
    );
    assert!(
        lines[3].starts_with("Lieutenant: hits ") && lines[4].ends_with('█'),
        "{copied}"
    );
}

#[test]
fn a_mistake_is_tried_again_without_its_odds_until_it_is_mended() {
    at_every_frame_time(|pace| {
        let mut table = won_battle(pace);
        table
            .press_letter("t", KeyCode::KeyT)
            .run_until(|table| table.shows("Find a better square"));
        assert!(table.type_line("J1").wait_ms(0).shows("J1 has only 8%") && table.cells_with::<CellOdds>().is_empty());
        assert!(
            table.ship_sprites::<MainBoard>().is_empty() && table.type_line("K1").wait_ms(0).shows("off the board")
        );
        assert!(
            table
                .click_square("C3")
                .wait_ms(0)
                .shows("C3 has 18%. E5 is better still, with 21%"),
            "{:?}",
            table.visible_text()
        );
        assert_eq!(
            (table.cells_with::<CellOdds>().len(), table.cells_with::<HintMark>()),
            (100, vec!["E5".into()])
        );
        assert!(table.press_key(Key::Escape).wait_ms(0).shows("Victory"));
    });
}

#[test]
fn the_review_shows_the_true_ships_and_esc_retraces_the_way_in() {
    at_every_frame_time(|pace| {
        let mut table = won_battle(pace);
        assert!(table.click_button("Review").ship_sprites::<MainBoard>().is_empty());
        assert_eq!(table.click_button("Show ships").ship_sprites::<MainBoard>().len(), 5);
        assert!(
            table
                .click_button("Next")
                .click_button("How to play")
                .shows("Read the odds")
        );
        assert!(table.press_key(Key::Escape).wait_ms(0).shows("Shot 2: "));
        assert_eq!(table.press_letter("t", KeyCode::KeyT).wait_ms(0).mode(), Mode::Practice);
        assert!(table.press_key(Key::Escape).wait_ms(0).shows("Shot 2: "));
        assert!(table.press_key(Key::Escape).wait_ms(0).shows("Victory"));
        assert_eq!(
            table.transcript().iter().filter(|line| line.contains(" win")).count(),
            1
        );
        assert_eq!(table.press_key(Key::Escape).wait_ms(0).screen(), Screen::MainMenu);
    });
}

#[test]
fn a_first_win_is_told_and_earns_a_rank_that_outlives_its_cache() {
    let plan = BattlePlan {
        opponent: Opponent::Computer(OpponentLevel::Cadet),
        ..default()
    };
    let mut table = TestApp::with_seed(DEFAULT_FRAME_TIME, plan.into(), None);
    table
        .type_line("random")
        .type_line("")
        .run_until(|table| table.mode() == Mode::Battle)
        .wait_ms(0);
    win_battle(&mut table).run_until(|table| table.shows("(provisional)"));
    assert!(table.shows("Your first win against the Cadet"));
    let accuracy = table
        .visible_text()
        .into_iter()
        .find_map(|text| text.strip_prefix("Accuracy ")?.split(" in one").next())
        .unwrap()
        .to_string();
    assert!(
        table.visible_text().contains(&accuracy.as_str()),
        "the rank of one game is that game's Accuracy"
    );

    let cache = table.home.path().join("rank-cache.json");
    let kept = std::fs::read(&cache).unwrap();
    std::fs::write(&cache, "{").unwrap();
    table
        .click_button("Menu")
        .click_button("Records")
        .run_until(|table| table.shows(&format!("Accuracy {accuracy} in one battle")));
    assert!(table.shows("The rank is provisional for 4 more battles."));
    assert_eq!(std::fs::read(&cache).unwrap(), kept);
}
