//! Chat, a guest's name and declining a rematch, against a friend on loopback whose side is driven directly.

use super::friend::{place, small_rules};
use super::table::{Table, USUAL_PACE};
use crate::testing::{InMemory, eventually, squares};
use crate::window::board::cell::Hovered;
use crate::window::input::Device;
use crate::window::shell::settings::Preferences;
use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use dead_reckoning::play::friend::{self, Hosting, Line, Meeting, Venue};
use dead_reckoning::play::{Opening, Ships, Start};
use dead_reckoning::position::First;
use dead_reckoning::store::Store;

/// Ann, who fires first.
pub fn host(store: &Store) -> Line {
    let venue = Venue::Listen("127.0.0.1:0".parse().unwrap());
    let hosting = Hosting { rules: small_rules(), first: First::You, venue };
    Meeting::Host(hosting).begin("Ann".parse().unwrap(), None, store).unwrap()
}

/// A window that was opened by Ann's link, with no name.
fn follow_link(ann: &Line) -> Table {
    let mut table = Table::opening(USUAL_PACE, |store| {
        let line = Meeting::Join(ann.view().link.clone()).begin(default(), None, store).unwrap();
        Opening::Game(Start::Friend(line), Ships::Hidden)
    });
    table.sees("Destroyer");
    table
}

/// Ann has hit at B2, and it is the window's turn.
fn under_way(store: &Store) -> (Table, Line) {
    let ann = host(store);
    let mut table = follow_link(&ann);
    table.enter("B2 B3").enter("");
    place(&ann, "A1 A2");
    table.sees("is taking aim");
    eventually(|| ann.fire(&squares("B2")).ok());
    table.sees("Your turn");
    (table, ann)
}

fn finished() -> (Table, Line) {
    let (mut table, ann) = under_way(&Store::on(InMemory::default()));
    table.click("E5").sees("is taking aim");
    eventually(|| ann.fire(&squares("B3")).ok());
    table.sees("Every answer was true").wait(500);
    (table, ann)
}

fn history(line: &Line) -> Vec<String> {
    line.view().papers().unwrap().chat().history.iter().map(|entry| entry.line.to_string()).collect()
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_while_placing() {
    for (width, height, button) in [(1280, 800, "What is your name?"), (844, 390, "Name and rules")] {
        let ann = host(&Store::on(InMemory::default()));
        let mut table = follow_link(&ann);
        table.resize(width, height).wait(0).enter("B2 B3").press(button).wait(0);
        assert!(table.shows("Ships may lie side by side") && table.shows("Your friend fires first"));
        table.enter("Bo").until(|_| ann.view().friend().as_typed() == "Bo").wait(0);
        assert!(!table.shows(button));
        assert_eq!(table.docked(), ["B2-B3"]);
        assert_eq!(table.get::<Preferences>().name.as_typed(), "Bo");
    }
}

#[test]
fn a_line_for_a_friend_who_is_away_is_kept_through_leaving_and_sent_later() {
    let store = Store::on(InMemory::default());
    let (mut table, ann) = under_way(&store);
    ann.hang_up();
    drop(ann);
    table.sees("Ann is away").press("Chat").enter("come back").sees("“come back” (not sent yet)");
    table.key(Key::Escape).press("Menu").sees("Continue Battle with Ann").key(Key::Enter).sees("(not sent yet)");

    let ann = eventually(|| friend::resume(store.newest_unfinished(None)?, None, &store).ok());
    table.until(|table| table.shows("“come back”") && !table.shows("(not sent yet)"));
    eventually(|| (history(&ann) == ["come back"]).then_some(()));
}

#[test]
fn a_line_that_is_refused_stays_in_its_field() {
    let (mut table, ann) = under_way(&Store::on(InMemory::default()));
    ann.hang_up();
    table.sees("Ann is away").key(Key::F1).wait(0);
    // However slow the machine, one of the two limits is reached.
    for _ in 0..21 {
        table.enter("again").wait(0);
        if table.shows("too fast") || table.shows("Too much is already waiting") {
            return assert!(table.text().contains(&"again"), "{:?}", table.text());
        }
        table.key(Key::F1).wait(0);
    }
    panic!("no line was refused");
}

#[test]
fn a_double_tap_on_a_quick_phrase_says_it_once_and_does_not_reach_the_board() {
    let (mut table, ann) = under_way(&Store::on(InMemory::default()));
    table.resize(390, 844).take_up(Device::Touch).tap_button("Chat").wait(500);
    let at = table.find("Good shot!");
    assert!(table.frame().square_near(at).is_some(), "the board is under the phrase");
    for _ in 0..2 {
        table.finger(0, TouchPhase::Started, at).frames(2).finger(0, TouchPhase::Ended, at).frames(4);
    }
    table.sees("“Good shot!”").wait(500);
    assert!(table.cells_with::<Hovered>().is_empty() && !table.shows("Fire at"));
    eventually(|| (history(&ann) == ["Good shot!"]).then_some(()));
    assert!(table.tap_at(at).shows("Fire at"), "a later tap there does aim");
}

#[test]
fn chat_is_seen_in_review_and_in_help_and_in_the_review_of_the_stored_game() {
    let (mut table, ann) = finished();
    table.press("Review").sees("Next");
    ann.say("good game".parse().unwrap()).unwrap();
    table.sees("Ann says: good game").press("Chat").sees("“good game”").enter("you too");
    assert!(!table.wait(0).shows("Ann says"));
    table.press("How to play").wait(500);
    ann.say("again?".parse().unwrap()).unwrap();
    table.sees("Ann says: again?").press("Got it").press("Back").sees("Next").press("Back").sees("Defeat");

    table.press("Menu").press("Records").press("Past games").sees("Begun ").press("Review").sees("Next").press("Chat");
    assert!(table.sees("“good game”").shows("“you too”") && !table.shows("Good shot!"));
}

#[test]
fn an_offer_can_be_declined_and_the_friend_is_told() {
    let (mut table, ann) = finished();
    assert!(!table.shows("Decline"));
    eventually(|| ann.rematch().then_some(()));
    table.sees("Accept rematch").press("Decline").sees("Rematch declined");
    assert!(!table.shows("Accept rematch") && table.lines().contains(&"You decline the rematch".into()));
    eventually(|| ann.view().papers().unwrap().is_declined_rematch().then_some(()));
}

#[test]
fn a_rematch_that_is_declined_says_so_and_is_not_offered_by_continue() {
    let (mut table, ann) = finished();
    table.press("Rematch").sees("Destroyer");
    eventually(|| ann.decline_rematch("no".parse().unwrap()).then_some(()));
    table.sees("Ann declines the rematch").press("Review").sees("Shot 1: E5 missed");
    table.press("Menu").sees("Pick a game");
    assert!(!table.shows("Continue"));
}

#[test]
fn an_offer_of_a_rematch_is_seen_in_review() {
    let (mut table, ann) = finished();
    table.press("Review").sees("Next");
    eventually(|| ann.rematch().then_some(()));
    table.sees("Ann offers a rematch").press("Accept rematch").sees("Destroyer");
    assert!(!table.shows("Ann offers a rematch"), "{:?}", table.text());
}
