//! Chat, a guest's name and declining a rematch, against a friend on loopback whose side is driven directly.

use super::friend::{place_fleet, small_rules};
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use crate::testing::{InMemoryStorage, squares, wait_for};
use crate::window::app::settings::CurrentSettings;
use crate::window::board::cell::CellHovered;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::friend::{self, ConnectRequest, Connection, HostOptions, ServerChoice};
use dead_reckoning::play::{ShipVisibility, StartScene, StartedGame};
use dead_reckoning::state::FirstShot;
use dead_reckoning::store::Store;

/// Ann, who fires first.
pub fn host_as_ann(store: &Store) -> Connection {
    let venue = ServerChoice::Listen("127.0.0.1:0".parse().unwrap());
    let hosting = HostOptions {
        rules: small_rules(),
        first: FirstShot::You,
        server: venue,
    };
    ConnectRequest::Host(hosting)
        .connect("Ann".parse().unwrap(), None, store)
        .unwrap()
}

/// A window that was opened by Ann's link, with no name.
fn follow_link(ann: &Connection) -> TestApp {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |store| {
        let line = ConnectRequest::Join(ann.snapshot().link.clone())
            .connect(default(), None, store)
            .unwrap();
        StartScene::Game(StartedGame::Friend(line), ShipVisibility::Hidden)
    });
    table.wait_for_text("Destroyer");
    table
}

/// Ann has hit at B2, and it is the window's turn.
fn game_in_progress(store: &Store) -> (TestApp, Connection) {
    let ann = host_as_ann(store);
    let mut table = follow_link(&ann);
    table.type_line("B2 B3").type_line("");
    place_fleet(&ann, "A1 A2");
    table.wait_for_text("is taking aim");
    wait_for(|| ann.fire(&squares("B2")).ok());
    table.wait_for_text("Your turn");
    (table, ann)
}

fn finished_game() -> (TestApp, Connection) {
    let (mut table, ann) = game_in_progress(&Store::with_storage(InMemoryStorage::default()));
    table.click_square("E5").wait_for_text("is taking aim");
    wait_for(|| ann.fire(&squares("B3")).ok());
    table.wait_for_text("Every answer was true").wait_ms(500);
    (table, ann)
}

fn chat_history(line: &Connection) -> Vec<String> {
    line.snapshot()
        .saved_game()
        .unwrap()
        .chat()
        .history
        .iter()
        .map(|entry| entry.line.to_string())
        .collect()
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_while_placing() {
    for (width, height, button) in [(1280, 800, "What is your name?"), (844, 390, "Name and rules")] {
        let ann = host_as_ann(&Store::with_storage(InMemoryStorage::default()));
        let mut table = follow_link(&ann);
        table
            .resize(width, height)
            .wait_ms(0)
            .type_line("B2 B3")
            .click_button(button)
            .wait_ms(0);
        assert!(table.shows("Ships may lie side by side") && table.shows("Your friend fires first"));
        table
            .type_line("Bo")
            .run_until(|_| ann.snapshot().friend_name().as_typed() == "Bo")
            .wait_ms(0);
        assert!(!table.shows(button));
        assert_eq!(table.placed_ships(), ["B2-B3"]);
        assert_eq!(table.resource::<CurrentSettings>().name.as_typed(), "Bo");
    }
}

#[test]
fn a_line_for_a_friend_who_is_away_is_kept_through_leaving_and_sent_later() {
    let store = Store::with_storage(InMemoryStorage::default());
    let (mut table, ann) = game_in_progress(&store);
    ann.close();
    drop(ann);
    table
        .wait_for_text("Ann is away")
        .click_button("Chat")
        .type_line("come back")
        .wait_for_text("“come back” (not sent yet)");
    table
        .press_key(Key::Escape)
        .click_button("Menu")
        .wait_for_text("Continue Battle with Ann")
        .press_key(Key::Enter)
        .wait_for_text("(not sent yet)");

    let ann = wait_for(|| friend::resume(store.newest_unfinished_game(None)?, None, &store).ok());
    table.run_until(|table| table.shows("“come back”") && !table.shows("(not sent yet)"));
    wait_for(|| (chat_history(&ann) == ["come back"]).then_some(()));
}

#[test]
fn a_line_that_is_refused_stays_in_its_field() {
    let (mut table, ann) = game_in_progress(&Store::with_storage(InMemoryStorage::default()));
    ann.close();
    table.wait_for_text("Ann is away").press_key(Key::F1).wait_ms(0);
    // However slow the machine, one of the two limits is reached.
    for _ in 0..21 {
        table.type_line("again").wait_ms(0);
        if table.shows("too fast") || table.shows("Too much is already waiting") {
            return assert!(table.visible_text().contains(&"again"), "{:?}", table.visible_text());
        }
        table.press_key(Key::F1).wait_ms(0);
    }
    panic!("no line was refused");
}

#[test]
fn a_double_tap_on_a_quick_phrase_says_it_once_and_does_not_reach_the_board() {
    let (mut table, ann) = game_in_progress(&Store::with_storage(InMemoryStorage::default()));
    table
        .resize(390, 844)
        .use_device(InputDevice::Touch)
        .tap_button("Chat")
        .wait_ms(500);
    let at = table.scroll_to_button("Good shot!");
    assert!(
        table.main_board_frame().square_near(at).is_some(),
        "the board is under the phrase"
    );
    for _ in 0..2 {
        table
            .send_touch(0, TouchPhase::Started, at)
            .run_frames(2)
            .send_touch(0, TouchPhase::Ended, at)
            .run_frames(4);
    }
    table.wait_for_text("“Good shot!”").wait_ms(500);
    assert!(table.cells_with::<CellHovered>().is_empty() && !table.shows("Fire at"));
    wait_for(|| (chat_history(&ann) == ["Good shot!"]).then_some(()));
    assert!(table.tap_at(at).shows("Fire at"), "a later tap there does aim");
}

#[test]
fn chat_is_seen_in_review_and_in_help_and_in_the_review_of_the_stored_game() {
    let (mut table, ann) = finished_game();
    table.click_button("Review").wait_for_text("Next");
    ann.send_chat("good game".parse().unwrap()).unwrap();
    table
        .wait_for_text("Ann says: good game")
        .click_button("Chat")
        .wait_for_text("“good game”")
        .type_line("you too");
    assert!(!table.wait_ms(0).shows("Ann says"));
    table.click_button("How to play").wait_ms(500);
    ann.send_chat("again?".parse().unwrap()).unwrap();
    table
        .wait_for_text("Ann says: again?")
        .click_button("Got it")
        .click_button("Back")
        .wait_for_text("Next")
        .click_button("Back")
        .wait_for_text("Defeat");

    table
        .click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ")
        .click_button("Review")
        .wait_for_text("Next")
        .click_button("Chat");
    assert!(table.wait_for_text("“good game”").shows("“you too”") && !table.shows("Good shot!"));
}

#[test]
fn an_offer_can_be_declined_and_the_friend_is_told() {
    let (mut table, ann) = finished_game();
    assert!(!table.shows("Decline"));
    wait_for(|| ann.start_rematch().then_some(()));
    table
        .wait_for_text("Accept rematch")
        .click_button("Decline")
        .wait_for_text("Rematch declined");
    assert!(!table.shows("Accept rematch") && table.transcript().contains(&"You decline the rematch".into()));
    wait_for(|| {
        ann.snapshot()
            .saved_game()
            .unwrap()
            .is_declined_by_friend()
            .then_some(())
    });
}

#[test]
fn a_rematch_that_is_declined_says_so_and_is_not_offered_by_continue() {
    let (mut table, ann) = finished_game();
    table.click_button("Rematch").wait_for_text("Destroyer");
    wait_for(|| ann.decline_rematch("no".parse().unwrap()).then_some(()));
    table
        .wait_for_text("Ann declines the rematch")
        .click_button("Review")
        .wait_for_text("Shot 1: E5 missed");
    table.click_button("Menu").wait_for_text("Pick a game");
    assert!(!table.shows("Continue"));
}

#[test]
fn an_offer_of_a_rematch_is_seen_in_review() {
    let (mut table, ann) = finished_game();
    table.click_button("Review").wait_for_text("Next");
    wait_for(|| ann.start_rematch().then_some(()));
    table
        .wait_for_text("Ann offers a rematch")
        .click_button("Accept rematch")
        .wait_for_text("Destroyer");
    assert!(!table.shows("Ann offers a rematch"), "{:?}", table.visible_text());
}
