//! A Battle against a friend on loopback, whose side is driven directly.

use super::test_app::{DEFAULT_FRAME_TIME, FrameTime, TestApp, at_every_frame_time};
use crate::testing::{InMemoryStorage, parse_fleet_rules, squares, wait_for};
use crate::window::app::settings::CurrentSettings;
use crate::window::app::states::Mode;
use crate::window::battle::{FriendSession, OwnBoard};
use crate::window::board::animation::Displayed;
use crate::window::board::cell::MainBoard;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::net::link::InviteLink;
use dead_reckoning::net::peer::Presence;
use dead_reckoning::play::StartScene;
use dead_reckoning::play::friend::{ConnectRequest, Connection, FriendEventTracker, HostOptions, ServerChoice, resume};
use dead_reckoning::play::placement_phase::PlacementPhase;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::state::FirstShot;
use dead_reckoning::store::Store;

pub fn small_rules() -> BattleRules {
    BattleRules {
        fleet_rules: parse_fleet_rules("5x5 2"),
        turn: TurnRule::Single,
    }
}

pub fn join_as_guest(link: InviteLink, name: &str, store: &Store) -> Connection {
    ConnectRequest::Join(link)
        .connect(name.parse().unwrap(), None, store)
        .unwrap()
}

pub fn place_fleet(line: &Connection, berth: &str) {
    let mut placing = wait_for(|| PlacementPhase::for_friend_game(line));
    placing
        .fleet_builder
        .place_from_input(0, berth.parse().unwrap())
        .unwrap();
    placing.seal_fleet(line);
}

impl TestApp {
    pub fn wait_for_text(&mut self, words: &str) -> &mut Self {
        self.run_until(|table| table.shows(words)).wait_ms(0)
    }

    /// From the menu to the page for hosting and joining, on loopback and with small rules.
    pub fn open_host_or_join_page(&mut self) -> &mut Self {
        let mut preferences = self.app.world_mut().resource_mut::<CurrentSettings>();
        preferences.listen = "127.0.0.1:0".parse().ok();
        preferences.set_battle_rules(small_rules());
        self.click_button("Battle")
            .click_button("With a friend on another machine")
            .wait_for_text("Paste and join")
    }

    pub fn invite_link(&self) -> InviteLink {
        self.transcript()
            .iter()
            .rfind(|line| line.starts_with("invite "))
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn type_into_field(&mut self, field: &str, text: &str) -> &mut Self {
        self.click_field(field).type_line(text).wait_ms(0)
    }

    pub fn click_field(&mut self, field: &str) -> &mut Self {
        let drawn = self.wait_ms(0).resource::<super::drawn_ui::DrawnUi>();
        let places = drawn
            .painted_text
            .iter()
            .filter(|writing| writing.text == field)
            .map(|found| found.line_rects[0].center());
        let at = places
            .rev()
            .find(|&at| !drawn.buttons.iter().any(|button| button.rect.contains(at)))
            .unwrap();
        self.drag_mouse(at, at)
    }
}

/// The window has joined Ann, who fires first and has a ship at A1 and A2. Its own is at B2 and B3.
fn joined_as_guest(pace: FrameTime) -> (TestApp, Connection) {
    joined_as_guest_with_host_store(pace, &Store::with_storage(InMemoryStorage::default()))
}

fn joined_as_guest_with_host_store(pace: FrameTime, anns_store: &Store) -> (TestApp, Connection) {
    let hosting = HostOptions {
        rules: small_rules(),
        first: FirstShot::You,
        server: ServerChoice::Listen("127.0.0.1:0".parse().unwrap()),
    };
    let ann = ConnectRequest::Host(hosting)
        .connect("Ann".parse().unwrap(), None, anns_store)
        .unwrap();
    let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
    table
        .open_host_or_join_page()
        .type_into_field("Friend", "Bo Q")
        .type_into_field("Paste an invitation", &format!("come: {}!", ann.snapshot().link));
    table
        .wait_for_text("Ann is here")
        .type_line("B2 B3")
        .type_line("")
        .wait_for_text("Ann is still placing");
    place_fleet(&ann, "A1 A2");
    table.wait_for_text("is taking aim");
    (table, ann)
}

#[test]
fn a_guest_pastes_a_link_chats_loses_reviews_and_takes_a_rematch() {
    at_every_frame_time(|pace| {
        let (mut table, ann) = joined_as_guest(pace);
        assert_eq!(ann.snapshot().friend_name().as_typed(), "Bo Q");
        assert!(table.click_square("E5").wait_ms(0).shows("the other side's turn") && !table.shows("Hint"));
        ann.send_chat("<b>{ hi }".parse().unwrap()).unwrap();
        wait_for(|| ann.fire(&squares("B2")).ok());
        table
            .wait_for_text("Your turn")
            .press_key(Key::F1)
            .type_line("no fair")
            .wait_for_text("“no fair”")
            .click_square("E5")
            .wait_for_text("is taking aim");
        assert!(table.ship_sprites::<MainBoard>().is_empty() && table.ship_sprites::<OwnBoard>().len() == 1);
        wait_for(|| ann.fire(&squares("B3")).ok());
        table.wait_for_text("Every answer was true").wait_ms(500);
        assert_eq!(
            table.transcript()[1..],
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
        assert!(table.shows("Series: You 0, Ann 1") && table.ship_sprites::<MainBoard>().len() == 1);

        wait_for(|| ann.start_rematch().then_some(()));
        place_fleet(&ann, "A1 A2");
        table
            .click_button("Review")
            .wait_for_text("Next")
            .press_key(Key::Escape)
            .wait_for_text("Defeat")
            .click_button("Review")
            .wait_for_text("Accept rematch")
            .click_button("Accept rematch")
            .wait_for_text("Destroyer")
            .press_key(Key::F5)
            .type_line("");
        assert!(table.wait_for_text("Your turn").shows("You 0, Ann 1"));
        assert_eq!(table.resource::<CurrentSettings>().name.as_typed(), "Bo Q");
    });
}

#[test]
fn a_host_places_while_it_waits_leaves_and_continues_and_resigns() {
    at_every_frame_time(|pace| {
        let (mut table, store) = (
            TestApp::with_start_scene(pace, |_| StartScene::Menu),
            Store::with_storage(InMemoryStorage::default()),
        );
        let link = table
            .open_host_or_join_page()
            .click_button("Host")
            .wait_for_text("Copy link")
            .invite_link();
        assert!(table.shows(&link.to_string()));
        table
            .click_button("Place my fleet")
            .type_line("A1 A2")
            .press_key(Key::Escape)
            .click_button("Invitation")
            .click_button("Place my fleet");
        assert_eq!(table.placed_ships(), ["A1-A2"]);
        table.type_line("").wait_for_text("Your fleet is placed");
        let bo = join_as_guest(link, "Bo", &store);
        place_fleet(&bo, "B2 B3");
        table.run_until(|table| {
            table.mode() == Mode::Battle
                && table
                    .single::<Displayed<dead_reckoning::state::BattleState>>()
                    .has_begun()
        });

        table.click_button("Pause").click_button("Menu");
        wait_for(|| (bo.snapshot().presence != Presence::Here).then_some(()));
        table
            .wait_for_text("Continue Battle with Bo")
            .press_key(Key::Enter)
            .run_until(|table| table.shows("Your turn") || table.shows("is taking aim"));
        let mut story = FriendEventTracker::new(bo);
        table
            .click_button("Pause")
            .click_button("Resign")
            .click_button("Resign")
            .wait_for_text("Fleets verified");
        assert!(table.shows("Defeat") && table.shows("You resign."));
        assert_eq!(story.take_battle_events()[0].to_string(), "Friend resigns");
    });
}

#[test]
fn a_friend_who_leaves_is_shown_as_away_and_the_window_rests_meanwhile() {
    let (mut table, ann) = joined_as_guest(DEFAULT_FRAME_TIME);
    wait_for(|| ann.fire(&squares("E5")).ok());
    table.wait_for_text("Your turn");
    ann.close();
    assert!(
        table
            .wait_for_text("Ann is away")
            .click_square("A1")
            .wait_ms(2000)
            .shows("Your friend is away")
    );
    table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    assert!(table.run_frames(1).resource::<Messages<RequestRedraw>>().is_empty());
    assert!(
        table
            .click_button("Pause")
            .click_button("Give up")
            .click_button("Give up")
            .wait_for_text("Pick a game")
            .transcript()
            .contains(&"Ann is away".into())
    );
}

#[test]
fn a_bad_link_says_why_and_stays_to_be_mended() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    assert!(
        table
            .open_host_or_join_page()
            .type_into_field("Paste an invitation", "http://127.0.0.1:1/#abc")
            .shows("cut short")
    );
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    let link = format!("http://{closed}/#{}", "A".repeat(22));
    table
        .open_host_or_join_page()
        .type_into_field("Paste an invitation", &link)
        .wait_for_text("Still trying");
    assert!(table.shows("Nothing answers at") && table.click_button("Cancel").shows(&link));
    assert!(
        !table.app.world().contains_resource::<FriendSession>(),
        "it has stopped trying"
    );
}

#[test]
fn a_host_that_pastes_its_own_link_is_told_so() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    let link = table
        .open_host_or_join_page()
        .click_button("Host")
        .wait_for_text("Copy link")
        .invite_link();
    table
        .click_button("Menu")
        .open_host_or_join_page()
        .type_into_field("Paste an invitation", &link.to_string())
        .wait_for_text("your own invitation");
}

#[test]
fn a_guest_on_its_friends_page_is_told_so_and_takes_a_new_link_in_the_same_game() {
    let store = Store::with_storage(InMemoryStorage::default());
    let (mut table, ann) = joined_as_guest_with_host_store(DEFAULT_FRAME_TIME, &store);
    table
        .app
        .world_mut()
        .resource_mut::<FriendSession>()
        .is_page_served_by_friend = true;
    ann.close();
    table
        .wait_for_text("Keep this tab open")
        .press_key(Key::Escape)
        .wait_for_text("comes from your friend's computer");

    let elsewhere = ServerChoice::Listen("127.0.0.1:0".parse().unwrap());
    let ann = resume(store.newest_unfinished_game(None).unwrap(), Some(elsewhere), &store).unwrap();
    table.click_button("New link").wait_for_text("Paste and join");
    table
        .type_into_field("Paste an invitation", &ann.snapshot().link.to_string())
        .wait_for_text("is taking aim");
    table
        .app
        .world_mut()
        .resource_mut::<FriendSession>()
        .is_page_served_by_friend = true;
    wait_for(|| ann.resign().ok());
    table.wait_for_text("cannot be reloaded once they leave");
}

#[test]
fn changing_the_rules_leads_back_to_hosting() {
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    assert!(
        !table
            .open_host_or_join_page()
            .click_button("Change the rules")
            .shows("Lieutenant")
    );
    assert!(
        table
            .click_button("Salvo")
            .click_button("Done")
            .wait_for_text("Paste and join")
            .shows("salvo")
    );
    assert!(
        table
            .click_button("Change the rules")
            .click_button("One shot")
            .click_button("Cancel")
            .wait_for_text("Paste and join")
            .shows("salvo")
    );
}

#[test]
fn hosting_that_fails_leaves_nothing_to_continue() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let mut table = TestApp::with_start_scene(DEFAULT_FRAME_TIME, |_| StartScene::Menu);
    table
        .open_host_or_join_page()
        .type_into_field("None", &closed.to_string())
        .click_button("Host")
        .wait_for_text("Cannot host");
    table.click_button("Menu").wait_for_text("Pick a game");
}

#[test]
fn keys_typed_ahead_of_the_page_for_friends_do_not_start_a_game_against_the_computer() {
    at_every_frame_time(|pace| {
        let mut table = TestApp::with_start_scene(pace, |_| StartScene::Menu);
        table
            .open_host_or_join_page()
            .click_button("Menu")
            .press_letter("1", KeyCode::Digit1)
            .press_letter("f", KeyCode::KeyF)
            .press_key(Key::Enter)
            .wait_for_text("Copy link");
    });
}
