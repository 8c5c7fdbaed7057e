//! Tests of hosting, joining and playing a Battle against a friend on loopback.

use super::harness::{
    DEFAULT_FRAME_TIME, FrameTime, TestApp, any_loopback_port, at_every_frame_time, host_as_ann, in_memory_store,
    join_as_guest, place_fleet, wait_until,
};
use crate::testing::{squares, wait_for};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Mode;
use crate::window::battle::{FriendSession, OwnBoard};
use crate::window::board::animation::Displayed;
use crate::window::board::cell::MainBoard;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::friend::{Connection, FriendEventTracker, resume};
use dead_reckoning::state::BattleState;
use dead_reckoning::store::Store;
use std::net::{SocketAddr, TcpListener};

/// Has the window join a game that Ann hosts, and places both fleets. Ann's ship is at A1 and A2, the window's is at
/// B2 and B3, and Ann is about to fire.
fn join_anns_game(frame_time: FrameTime, anns_store: &Store) -> (TestApp, Connection) {
    let ann = host_as_ann(anns_store);
    let mut app = TestApp::at_menu(frame_time);
    app.open_host_or_join_page()
        .type_into_field("Friend", "Bo Q")
        .type_into_field("Paste an invitation", &format!("come: {}!", ann.snapshot().link))
        .wait_for_text("Ann is here");

    app.type_line("B2 B3")
        .type_line("")
        .wait_for_text("Ann is still placing");
    place_fleet(&ann, "A1 A2");
    app.wait_for_text("is taking aim");
    (app, ann)
}

/// A loopback address at which nothing listens.
fn closed_port() -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.local_addr().unwrap()
}

#[test]
fn a_guest_pastes_a_link_chats_loses_reviews_and_takes_a_rematch() {
    at_every_frame_time(|frame_time| {
        let (mut app, ann) = join_anns_game(frame_time, &in_memory_store());
        assert_eq!(ann.snapshot().friend_name().as_typed(), "Bo Q");

        app.click_square("E5").process_input();
        assert!(app.shows("the other side's turn"));
        assert!(!app.shows("Hint"));

        ann.send_chat("<b>{ hi }".parse().unwrap()).unwrap();
        wait_for(|| ann.fire(&squares("B2")).ok());
        app.wait_for_text("Your turn");
        app.press_key(Key::F1).type_line("no fair").wait_for_text("“no fair”");
        app.click_square("E5").wait_for_text("is taking aim");
        assert!(app.ship_sprites::<MainBoard>().is_empty());
        assert_eq!(app.ship_sprites::<OwnBoard>().len(), 1);

        wait_for(|| ann.fire(&squares("B3")).ok());
        app.wait_for_text("Every answer was true").wait_ms(500);
        assert_eq!(
            app.transcript()[1..],
            [
                "Ann fires first",
                "Ann says: <b>{ hi }",
                "Ann B2 HIT",
                "You say: no fair",
                "You E5 MISS",
                "Ann B3 HIT, sank the Destroyer",
                "Ann wins in 2 shots",
                "Fleets verified"
            ]
        );
        assert!(app.shows("Series: You 0, Ann 1"));
        assert_eq!(app.ship_sprites::<MainBoard>().len(), 1);

        wait_until(|| ann.start_rematch());
        place_fleet(&ann, "A1 A2");
        app.click_button("Review").wait_for_text("Next");
        app.press_key(Key::Escape).wait_for_text("Defeat");
        app.click_button("Review").wait_for_text("Accept rematch");
        app.click_button("Accept rematch").wait_for_text("Destroyer");
        app.press_key(Key::F5).type_line("");
        app.wait_for_text("Your turn");
        assert!(app.shows("You 0, Ann 1"));
        assert_eq!(app.resource::<CurrentSettings>().name.as_typed(), "Bo Q");
    });
}

#[test]
fn a_host_places_while_it_waits_leaves_and_continues_and_resigns() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::at_menu(frame_time);
        let bos_store = in_memory_store();
        app.open_host_or_join_page()
            .click_button("Host")
            .wait_for_text("Copy link");
        let link = app.invite_link();
        assert!(app.shows(&link.to_string()));

        app.click_button("Place my fleet")
            .type_line("A1 A2")
            .press_key(Key::Escape)
            .click_button("Invitation")
            .click_button("Place my fleet");
        assert_eq!(app.placed_ships(), ["A1-A2"]);

        app.type_line("").wait_for_text("Your fleet is placed");
        let bo = join_as_guest(link, "Bo", &bos_store);
        place_fleet(&bo, "B2 B3");
        app.run_until(|app| app.mode() == Mode::Battle && app.single::<Displayed<BattleState>>().has_begun());

        app.click_button("Pause").click_button("Menu");
        wait_until(|| bo.snapshot().presence != Presence::Here);
        app.wait_for_text("Continue Battle with Bo")
            .press_key(Key::Enter)
            .run_until(|app| app.shows("Your turn") || app.shows("is taking aim"));
        let mut bos_events = FriendEventTracker::new(bo);
        app.click_button("Pause")
            .click_button("Resign")
            .click_button("Resign")
            .wait_for_text("Fleets verified");
        assert!(app.shows("Defeat"));
        assert!(app.shows("You resign."));
        assert_eq!(bos_events.take_battle_events()[0].to_string(), "Friend resigns");
    });
}

#[test]
fn a_friend_who_leaves_is_shown_as_away_and_no_frames_are_requested_meanwhile() {
    let (mut app, ann) = join_anns_game(DEFAULT_FRAME_TIME, &in_memory_store());
    wait_for(|| ann.fire(&squares("E5")).ok());
    app.wait_for_text("Your turn");
    ann.close();
    app.wait_for_text("Ann is away").click_square("A1").wait_ms(2000);
    assert!(app.shows("Your friend is away"));

    app.clear_redraw_requests();
    app.run_frames(1);
    assert!(!app.has_requested_redraw());

    app.click_button("Pause")
        .click_button("Give up")
        .click_button("Give up")
        .wait_for_text("Pick a game");
    assert!(app.transcript().contains(&"Ann is away".into()));
}

#[test]
fn a_bad_link_is_explained_and_stays_in_its_field() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.open_host_or_join_page()
        .type_into_field("Paste an invitation", "http://127.0.0.1:1/#abc");
    assert!(app.shows("cut short"));

    let link = format!("http://{}/#{}", closed_port(), "A".repeat(22));
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.open_host_or_join_page()
        .type_into_field("Paste an invitation", &link)
        .wait_for_text("Still trying");
    assert!(app.shows("Nothing answers at"));

    app.click_button("Cancel");
    assert!(app.shows(&link));
    assert!(
        !app.world().contains_resource::<FriendSession>(),
        "it has stopped trying"
    );
}

#[test]
fn a_host_that_pastes_its_own_link_is_told_so() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.open_host_or_join_page()
        .click_button("Host")
        .wait_for_text("Copy link");
    let link = app.invite_link();
    app.click_button("Menu")
        .open_host_or_join_page()
        .type_into_field("Paste an invitation", &link.to_string())
        .wait_for_text("your own invitation");
}

#[test]
fn a_guest_whose_page_the_host_serves_is_warned_and_can_rejoin_by_a_new_link() {
    let store = in_memory_store();
    let (mut app, ann) = join_anns_game(DEFAULT_FRAME_TIME, &store);
    app.resource_mut::<FriendSession>().is_page_served_by_friend = true;
    ann.close();
    app.wait_for_text("Keep this tab open")
        .press_key(Key::Escape)
        .wait_for_text("comes from your friend's computer");

    // Ann comes back at another port, which gives the game a new link.
    let saved_game = store.newest_unfinished_game(None).unwrap();
    let ann = resume(saved_game, Some(any_loopback_port()), &store).unwrap();
    app.click_button("New link").wait_for_text("Paste and join");
    app.type_into_field("Paste an invitation", &ann.snapshot().link.to_string())
        .wait_for_text("is taking aim");
    app.resource_mut::<FriendSession>().is_page_served_by_friend = true;
    wait_for(|| ann.resign().ok());
    app.wait_for_text("cannot be reloaded once they leave");
}

#[test]
fn changing_the_rules_leads_back_to_hosting() {
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.open_host_or_join_page().click_button("Change the rules");
    assert!(!app.shows("Lieutenant"));

    app.click_button("Salvo")
        .click_button("Done")
        .wait_for_text("Paste and join");
    assert!(app.shows("salvo"));

    app.click_button("Change the rules")
        .click_button("One shot")
        .click_button("Cancel")
        .wait_for_text("Paste and join");
    assert!(app.shows("salvo"));
}

#[test]
fn hosting_that_fails_leaves_nothing_to_continue() {
    let server = closed_port();
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);

    // The field for a server shows "None" while it is empty.
    app.open_host_or_join_page()
        .type_into_field("None", &server.to_string());
    app.click_button("Host").wait_for_text("Cannot host");
    app.click_button("Menu").wait_for_text("Pick a game");
}

#[test]
fn keys_typed_ahead_of_the_page_for_friends_do_not_start_a_game_against_the_computer() {
    at_every_frame_time(|frame_time| {
        let mut app = TestApp::at_menu(frame_time);
        app.open_host_or_join_page().click_button("Menu");

        // 1 opens Battle, F the page for friends, and Enter hosts.
        app.press_letter("1", KeyCode::Digit1)
            .press_letter("f", KeyCode::KeyF)
            .press_key(Key::Enter)
            .wait_for_text("Copy link");
    });
}
