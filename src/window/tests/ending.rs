//! A Battle's ending, its review and second tries, and the rank.

use super::CLASSIC;
use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::window::board::cell::{Hinted, MainBoard, Odds};
use crate::window::shell::states::{Room, Screen};
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::BattlePlan;
use dead_reckoning::position::Opponent;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::TurnRule;
use dead_reckoning::strategy::Level;

/// With the worst shot there is for a start, and then nothing but hits.
fn win(table: &mut Table) -> &mut Table {
    let ships = table.enemy_squares();
    let corner =
        ["A1", "J1", "A10", "J10"].into_iter().find(|corner| !ships.contains(&corner.parse().unwrap())).unwrap_or("B1");
    table.enter(corner);
    ships.iter().for_each(|square| _ = table.enter(&square.to_string()));
    table.until(|table| table.shows("could have been better")).wait(500)
}

fn won(pace: Pace) -> Table {
    let mut table = Table::battle(pace, CLASSIC, TurnRule::Single);
    win(&mut table);
    table
}

#[test]
fn the_ending_gives_the_margin_and_both_sides_figures_and_copies_them() {
    let mut table = won(USUAL_PACE);
    let left = 17 - table.truth().hits_by(Seat::Second);
    assert!(
        table.shows(&format!("You win in 18 shots, with {left} squares of your fleet left")) && table.shows("17 of 18")
    );
    assert!(table.shows("No record: this game had a chosen seed") && table.shows("again, Lieutenant fires first"));
    let copied = table.press("Copy result").copied().to_string();
    let lines: Vec<&str> = copied.lines().collect();
    assert!(
        lines[1].starts_with("Victory: You win in 18 shots") && lines[2].starts_with("You: hits 17 of 18, accuracy "),
        "{copied}"
    );
    assert!(lines[3].starts_with("Lieutenant: hits ") && lines[4].ends_with('█'), "{copied}");
}

#[test]
fn a_mistake_is_tried_again_without_its_odds_until_it_is_mended() {
    at_every_pace(|pace| {
        let mut table = won(pace);
        table.letter("t", KeyCode::KeyT).until(|table| table.shows("Find a better square"));
        assert!(table.enter("J1").wait(0).shows("J1 has only 8%") && table.cells_with::<Odds>().is_empty());
        assert!(table.ships::<MainBoard>().is_empty() && table.enter("K1").wait(0).shows("off the board"));
        assert!(table.click("C3").wait(0).shows("C3 has 18%. E5 is better still, with 21%"), "{:?}", table.text());
        assert_eq!((table.cells_with::<Odds>().len(), table.cells_with::<Hinted>()), (100, vec!["E5".into()]));
        assert!(table.key(Key::Escape).wait(0).shows("Victory"));
    });
}

#[test]
fn the_review_shows_the_true_ships_and_esc_retraces_the_way_in() {
    at_every_pace(|pace| {
        let mut table = won(pace);
        assert!(table.press("Review").ships::<MainBoard>().is_empty());
        assert_eq!(table.press("Show ships").ships::<MainBoard>().len(), 5);
        assert!(table.press("Next").press("How to play").shows("Read the odds"));
        assert!(table.key(Key::Escape).wait(0).shows("Shot 2: "));
        assert_eq!(table.letter("t", KeyCode::KeyT).wait(0).room(), Room::Practice);
        assert!(table.key(Key::Escape).wait(0).shows("Shot 2: "));
        assert!(table.key(Key::Escape).wait(0).shows("Victory"));
        assert_eq!(table.lines().iter().filter(|line| line.contains(" win")).count(), 1);
        assert_eq!(table.key(Key::Escape).wait(0).screen(), Screen::Menu);
    });
}

#[test]
fn a_first_win_is_told_and_earns_a_rank_that_outlives_its_cache() {
    let plan = BattlePlan { opponent: Opponent::Computer(Level::Cadet), ..default() };
    let mut table = Table::seeded(USUAL_PACE, plan.into(), None);
    table.enter("random").enter("").until(|table| table.room() == Room::Battle).wait(0);
    win(&mut table).until(|table| table.shows("(provisional)"));
    assert!(table.shows("Your first win against the Cadet"));
    let accuracy = table
        .text()
        .into_iter()
        .find_map(|text| text.strip_prefix("Accuracy ")?.split(" in one").next())
        .unwrap()
        .to_string();
    assert!(table.text().contains(&accuracy.as_str()), "the rank of one game is that game's Accuracy");

    let cache = table.home.path().join("rank-cache.json");
    let kept = std::fs::read(&cache).unwrap();
    std::fs::write(&cache, "{").unwrap();
    table.press("Menu").press("Records").until(|table| table.shows(&format!("Accuracy {accuracy} in one battle")));
    assert!(table.shows("The rank is provisional for 4 more battles."));
    assert_eq!(std::fs::read(&cache).unwrap(), kept);
}
