//! A Battle against a friend on loopback, whose side is driven directly.

use super::table::{Pace, Table, USUAL_PACE, at_every_pace};
use crate::testing::{InMemory, eventually, squares, waters};
use crate::window::battle::{Friend, OwnBoard};
use crate::window::board::cell::MainBoard;
use crate::window::board::playback::Shown;
use crate::window::shell::settings::Preferences;
use crate::window::shell::states::Room;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use dead_reckoning::net::link::Link;
use dead_reckoning::net::party::Presence;
use dead_reckoning::play::Opening;
use dead_reckoning::play::friend::{Hosting, Line, Meeting, Story, Venue, resume};
use dead_reckoning::play::placing::Placing;
use dead_reckoning::position::First;
use dead_reckoning::rules::options::{BattleRules, TurnRule};
use dead_reckoning::store::Store;

pub fn small_rules() -> BattleRules {
    BattleRules { waters: waters("5x5 2"), turn: TurnRule::Single }
}

pub fn join(link: Link, name: &str, store: &Store) -> Line {
    Meeting::Join(link).begin(name.parse().unwrap(), None, store).unwrap()
}

pub fn place(line: &Line, berth: &str) {
    let mut placing = eventually(|| Placing::for_friend(line));
    placing.dock.place_as(0, berth.parse().unwrap()).unwrap();
    placing.seal(line);
}

impl Table {
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(|table| table.shows(words)).wait(0)
    }

    /// From the menu to the page for hosting and joining, on loopback and with small rules.
    pub fn meet(&mut self) -> &mut Self {
        let mut preferences = self.app.world_mut().resource_mut::<Preferences>();
        preferences.listen = "127.0.0.1:0".parse().ok();
        preferences.set_battle_rules(small_rules());
        self.press("Battle").press("With a friend on another machine").sees("Paste and join")
    }

    pub fn invitation(&self) -> Link {
        self.lines().iter().rfind(|line| line.starts_with("invite ")).unwrap().parse().unwrap()
    }

    pub fn type_into(&mut self, field: &str, text: &str) -> &mut Self {
        self.click_into(field).enter(text).wait(0)
    }

    pub fn click_into(&mut self, field: &str) -> &mut Self {
        let drawn = self.wait(0).get::<super::drawn::Drawn>();
        let places = drawn.writing.iter().filter(|writing| writing.words == field).map(|found| found.lines[0].center());
        let at = places.rev().find(|&at| !drawn.buttons.iter().any(|button| button.rect.contains(at))).unwrap();
        self.drag_mouse(at, at)
    }
}

/// The window has joined Ann, who fires first and has a ship at A1 and A2. Its own is at B2 and B3.
fn joined(pace: Pace) -> (Table, Line) {
    joined_to(pace, &Store::on(InMemory::default()))
}

fn joined_to(pace: Pace, anns_store: &Store) -> (Table, Line) {
    let hosting =
        Hosting { rules: small_rules(), first: First::You, venue: Venue::Listen("127.0.0.1:0".parse().unwrap()) };
    let ann = Meeting::Host(hosting).begin("Ann".parse().unwrap(), None, anns_store).unwrap();
    let mut table = Table::opening(pace, |_| Opening::Menu);
    table.meet().type_into("Friend", "Bo Q").type_into("Paste an invitation", &format!("come: {}!", ann.view().link));
    table.sees("Ann is here").enter("B2 B3").enter("").sees("Ann is still placing");
    place(&ann, "A1 A2");
    table.sees("is taking aim");
    (table, ann)
}

#[test]
fn a_guest_pastes_a_link_chats_loses_reviews_and_takes_a_rematch() {
    at_every_pace(|pace| {
        let (mut table, ann) = joined(pace);
        assert_eq!(ann.view().friend().as_typed(), "Bo Q");
        assert!(table.click("E5").wait(0).shows("the other side's turn") && !table.shows("Hint"));
        ann.say("<b>{ hi }".parse().unwrap()).unwrap();
        eventually(|| ann.fire(&squares("B2")).ok());
        table.sees("Your turn").key(Key::F1).enter("no fair").sees("“no fair”").click("E5").sees("is taking aim");
        assert!(table.ships::<MainBoard>().is_empty() && table.ships::<OwnBoard>().len() == 1);
        eventually(|| ann.fire(&squares("B3")).ok());
        table.sees("Every answer was true").wait(500);
        assert_eq!(
            table.lines()[1..],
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
        assert!(table.shows("Series: You 0, Ann 1") && table.ships::<MainBoard>().len() == 1);

        eventually(|| ann.rematch().then_some(()));
        place(&ann, "A1 A2");
        table
            .press("Review")
            .sees("Next")
            .key(Key::Escape)
            .sees("Defeat")
            .press("Review")
            .sees("Accept rematch")
            .press("Accept rematch")
            .sees("Destroyer")
            .key(Key::F5)
            .enter("");
        assert!(table.sees("Your turn").shows("You 0, Ann 1"));
        assert_eq!(table.get::<Preferences>().name.as_typed(), "Bo Q");
    });
}

#[test]
fn a_host_places_while_it_waits_leaves_and_continues_and_resigns() {
    at_every_pace(|pace| {
        let (mut table, store) = (Table::opening(pace, |_| Opening::Menu), Store::on(InMemory::default()));
        let link = table.meet().press("Host").sees("Copy link").invitation();
        assert!(table.shows(&link.to_string()));
        table.press("Place my fleet").enter("A1 A2").key(Key::Escape).press("Invitation").press("Place my fleet");
        assert_eq!(table.docked(), ["A1-A2"]);
        table.enter("").sees("Your fleet is placed");
        let bo = join(link, "Bo", &store);
        place(&bo, "B2 B3");
        table.until(|table| {
            table.room() == Room::Battle && table.the::<Shown<dead_reckoning::position::BattleState>>().has_begun()
        });

        table.press("Pause").press("Menu");
        eventually(|| (bo.view().presence != Presence::Here).then_some(()));
        table
            .sees("Continue Battle with Bo")
            .key(Key::Enter)
            .until(|table| table.shows("Your turn") || table.shows("is taking aim"));
        let mut story = Story::new(bo);
        table.press("Pause").press("Resign").press("Resign").sees("Fleets verified");
        assert!(table.shows("Defeat") && table.shows("You resign."));
        assert_eq!(story.take_battle_events()[0].to_string(), "Friend resigns");
    });
}

#[test]
fn a_friend_who_leaves_is_shown_as_away_and_the_window_rests_meanwhile() {
    let (mut table, ann) = joined(USUAL_PACE);
    eventually(|| ann.fire(&squares("E5")).ok());
    table.sees("Your turn");
    ann.hang_up();
    assert!(table.sees("Ann is away").click("A1").wait(2000).shows("Your friend is away"));
    table.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    assert!(table.frames(1).get::<Messages<RequestRedraw>>().is_empty());
    assert!(
        table
            .press("Pause")
            .press("Give up")
            .press("Give up")
            .sees("Pick a game")
            .lines()
            .contains(&"Ann is away".into())
    );
}

#[test]
fn a_bad_link_says_why_and_stays_to_be_mended() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    assert!(table.meet().type_into("Paste an invitation", "http://127.0.0.1:1/#abc").shows("cut short"));
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    let link = format!("http://{closed}/#{}", "A".repeat(22));
    table.meet().type_into("Paste an invitation", &link).sees("Still trying");
    assert!(table.shows("Nothing answers at") && table.press("Cancel").shows(&link));
    assert!(!table.app.world().contains_resource::<Friend>(), "it has stopped trying");
}

#[test]
fn a_host_that_pastes_its_own_link_is_told_so() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    let link = table.meet().press("Host").sees("Copy link").invitation();
    table.press("Menu").meet().type_into("Paste an invitation", &link.to_string()).sees("your own invitation");
}

#[test]
fn a_guest_on_its_friends_page_is_told_so_and_takes_a_new_link_in_the_same_game() {
    let store = Store::on(InMemory::default());
    let (mut table, ann) = joined_to(USUAL_PACE, &store);
    table.app.world_mut().resource_mut::<Friend>().is_friends_page = true;
    ann.hang_up();
    table.sees("Keep this tab open").key(Key::Escape).sees("comes from your friend's computer");

    let elsewhere = Venue::Listen("127.0.0.1:0".parse().unwrap());
    let ann = resume(store.newest_unfinished(None).unwrap(), Some(elsewhere), &store).unwrap();
    table.press("New link").sees("Paste and join");
    table.type_into("Paste an invitation", &ann.view().link.to_string()).sees("is taking aim");
    table.app.world_mut().resource_mut::<Friend>().is_friends_page = true;
    eventually(|| ann.resign().ok());
    table.sees("cannot be reloaded once they leave");
}

#[test]
fn changing_the_rules_leads_back_to_hosting() {
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    assert!(!table.meet().press("Change the rules").shows("Lieutenant"));
    assert!(table.press("Salvo").press("Done").sees("Paste and join").shows("salvo"));
    assert!(table.press("Change the rules").press("One shot").press("Cancel").sees("Paste and join").shows("salvo"));
}

#[test]
fn hosting_that_fails_leaves_nothing_to_continue() {
    let closed = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let mut table = Table::opening(USUAL_PACE, |_| Opening::Menu);
    table.meet().type_into("None", &closed.to_string()).press("Host").sees("Cannot host");
    table.press("Menu").sees("Pick a game");
}

#[test]
fn keys_typed_ahead_of_the_page_for_friends_do_not_start_a_game_against_the_computer() {
    at_every_pace(|pace| {
        let mut table = Table::opening(pace, |_| Opening::Menu);
        table
            .meet()
            .press("Menu")
            .letter("1", KeyCode::Digit1)
            .letter("f", KeyCode::KeyF)
            .key(Key::Enter)
            .sees("Copy link");
    });
}
