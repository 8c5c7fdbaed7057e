//! Tests of chat, a guest's name and rematches, against a friend on loopback.

use super::harness::{DEFAULT_FRAME_TIME, TestApp, host_as_ann, in_memory_store, place_fleet, wait_until};
use crate::testing::{squares, wait_for};
use crate::window::app::settings::CurrentSettings;
use crate::window::board::cell::CellHovered;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::friend::{self, ConnectRequest, Connection};
use dead_reckoning::play::{ShipVisibility, StartScene, StartedGame};
use dead_reckoning::store::Store;

/// Opens a window by Ann's link, with no name chosen, and waits until it is placing ships.
fn follow_link(ann: &Connection) -> TestApp {
    let mut app = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |store| {
        let request = ConnectRequest::Join(ann.snapshot().link.clone());
        let connection = request.connect(default(), None, store).unwrap();
        StartScene::Game(StartedGame::Friend(connection), ShipVisibility::Hidden)
    });
    app.wait_for_text("Destroyer");
    app
}

/// Plays a game against Ann until she has hit the window's ship at B2, and it is the window's turn.
fn game_in_progress(anns_store: &Store) -> (TestApp, Connection) {
    let ann = host_as_ann(anns_store);
    let mut app = follow_link(&ann);
    app.type_line("B2 B3").type_line("");
    place_fleet(&ann, "A1 A2");
    app.wait_for_text("is taking aim");
    wait_for(|| ann.fire(&squares("B2")).ok());
    app.wait_for_text("Your turn");
    (app, ann)
}

/// Plays a game that Ann wins in two shots, and waits for its ending.
fn finished_game() -> (TestApp, Connection) {
    let (mut app, ann) = game_in_progress(&in_memory_store());
    app.click_square("E5").wait_for_text("is taking aim");
    wait_for(|| ann.fire(&squares("B3")).ok());
    app.wait_for_text("Every answer was true").wait_ms(500);
    (app, ann)
}

/// The chat lines that the friend has saved.
fn chat_history(friend: &Connection) -> Vec<String> {
    let snapshot = friend.snapshot();
    let chat = snapshot.saved_game().unwrap().chat();
    chat.history.iter().map(|entry| entry.line.to_string()).collect()
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_while_placing() {
    for (width, height, button) in [(1280, 800, "What is your name?"), (844, 390, "Name and rules")] {
        let ann = host_as_ann(&in_memory_store());
        let mut app = follow_link(&ann);
        app.resize(width, height)
            .process_input()
            .type_line("B2 B3")
            .click_button(button)
            .process_input();
        assert!(app.shows("Ships may lie side by side"));
        assert!(app.shows("Your friend fires first"));

        app.type_line("Bo")
            .run_until(|_| ann.snapshot().friend_name().as_typed() == "Bo")
            .process_input();
        assert!(!app.shows(button));
        assert_eq!(app.placed_ships(), ["B2-B3"]);
        assert_eq!(app.resource::<CurrentSettings>().name.as_typed(), "Bo");
    }
}

#[test]
fn a_chat_line_for_a_friend_who_is_away_is_saved_and_sent_later() {
    let store = in_memory_store();
    let (mut app, ann) = game_in_progress(&store);
    ann.close();
    drop(ann);
    app.wait_for_text("Ann is away");
    app.click_button("Chat")
        .type_line("come back")
        .wait_for_text("“come back” (not sent yet)");
    app.press_key(Key::Escape)
        .click_button("Menu")
        .wait_for_text("Continue Battle with Ann")
        .press_key(Key::Enter)
        .wait_for_text("(not sent yet)");

    let ann = wait_for(|| friend::resume(store.newest_unfinished_game(None)?, None, &store).ok());
    app.run_until(|app| app.shows("“come back”") && !app.shows("(not sent yet)"));
    wait_until(|| chat_history(&ann) == ["come back"]);
}

#[test]
fn a_chat_line_that_is_refused_stays_in_its_field() {
    let (mut app, ann) = game_in_progress(&in_memory_store());
    ann.close();
    app.wait_for_text("Ann is away");

    // F1 opens the chat.
    app.press_key(Key::F1).process_input();

    // There is a limit on how fast lines are sent, and another on how many may wait. However slow the machine is, one
    // of them is reached.
    for _ in 0..21 {
        app.type_line("again").process_input();
        if app.shows("too fast") || app.shows("Too much is already waiting") {
            assert!(app.visible_text().contains(&"again"), "{:?}", app.visible_text());
            return;
        }
        app.press_key(Key::F1).process_input();
    }
    panic!("no line was refused");
}

#[test]
fn a_double_tap_on_a_quick_phrase_sends_it_once_and_does_not_reach_the_board() {
    let (mut app, ann) = game_in_progress(&in_memory_store());
    app.resize(390, 844)
        .use_device(InputDevice::Touch)
        .tap_button("Chat")
        .wait_ms(500);
    let position = app.scroll_to_button("Good shot!");
    assert!(
        app.main_board_geometry().square_near(position).is_some(),
        "the board is under the phrase"
    );

    for _ in 0..2 {
        app.send_touch(0, TouchPhase::Started, position)
            .run_frames(2)
            .send_touch(0, TouchPhase::Ended, position)
            .run_frames(4);
    }
    app.wait_for_text("“Good shot!”").wait_ms(500);
    assert!(app.cells_with::<CellHovered>().is_empty());
    assert!(!app.shows("Fire at"));

    wait_until(|| chat_history(&ann) == ["Good shot!"]);
    app.tap_at(position);
    assert!(app.shows("Fire at"), "a later tap there does aim");
}

#[test]
fn chat_is_seen_in_review_and_in_help_and_in_the_review_of_the_stored_game() {
    let (mut app, ann) = finished_game();
    app.click_button("Review").wait_for_text("Next");
    ann.send_chat("good game".parse().unwrap()).unwrap();
    app.wait_for_text("Ann says: good game")
        .click_button("Chat")
        .wait_for_text("“good game”")
        .type_line("you too")
        .process_input();
    assert!(!app.shows("Ann says"));

    app.click_button("How to play").wait_ms(500);
    ann.send_chat("again?".parse().unwrap()).unwrap();
    app.wait_for_text("Ann says: again?").click_button("Got it");
    app.click_button("Back").wait_for_text("Next");
    app.click_button("Back").wait_for_text("Defeat");

    app.click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ");
    app.click_button("Review").wait_for_text("Next").click_button("Chat");
    app.wait_for_text("“good game”");
    assert!(app.shows("“you too”"));
    assert!(!app.shows("Good shot!"));
}

#[test]
fn a_rematch_offer_can_be_declined_and_the_friend_is_told() {
    let (mut app, ann) = finished_game();
    assert!(!app.shows("Decline"));

    wait_until(|| ann.start_rematch());
    app.wait_for_text("Accept rematch")
        .click_button("Decline")
        .wait_for_text("Rematch declined");
    assert!(!app.shows("Accept rematch"));
    assert!(app.transcript().contains(&"You decline the rematch".into()));

    wait_until(|| ann.snapshot().saved_game().unwrap().is_declined_by_friend());
}

#[test]
fn a_rematch_that_is_declined_says_so_and_is_not_offered_by_continue() {
    let (mut app, ann) = finished_game();
    app.click_button("Rematch").wait_for_text("Destroyer");
    wait_until(|| ann.decline_rematch("no".parse().unwrap()));
    app.wait_for_text("Ann declines the rematch")
        .click_button("Review")
        .wait_for_text("Shot 1: E5 missed");
    app.click_button("Menu").wait_for_text("Pick a game");
    assert!(!app.shows("Continue"));
}

#[test]
fn an_offer_of_a_rematch_is_seen_in_review() {
    let (mut app, ann) = finished_game();
    app.click_button("Review").wait_for_text("Next");
    wait_until(|| ann.start_rematch());
    app.wait_for_text("Ann offers a rematch")
        .click_button("Accept rematch")
        .wait_for_text("Destroyer");
    assert!(!app.shows("Ann offers a rematch"), "{:?}", app.visible_text());
}
