//! Chat, names that come late, and declining a rematch.

use super::world::{GUEST, HOST, World};
use crate::net::chat::{ChatError, MOST_SAID_AT_ONCE, MOST_SHOWN_AT_ONCE, MOST_UNSENT};
use crate::net::frame::{Frame, Standing};
use crate::net::letter::{Message, Role, Tally};
use crate::net::names::ChatLine;
use crate::net::papers::Papers;
use crate::net::party::{Door, News, Presence};
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::testing::squares;
use std::time::Duration;

fn line(words: &str) -> ChatLine {
    words.parse().unwrap()
}

fn under_way() -> World {
    let mut world = World::met("5x5 1", TurnRule::Single, Role::Host);
    world.place(HOST, "A1").place(GUEST, "B2");
    world
}

fn finished() -> World {
    let mut world = under_way();
    world.party(HOST).fire(&squares("B2")).unwrap();
    world.settle();
    world
}

fn stored(world: &World, side: usize) -> &Papers {
    world.sides[side].disk.last().unwrap()
}

fn history(world: &World, side: usize) -> Vec<String> {
    stored(world, side).chat().history.iter().map(|entry| entry.line.to_string()).collect()
}

/// The friend's lines that this side has been told of since it was last asked.
fn heard(world: &mut World, side: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for news in world.party(side).take_news() {
        if let News::Said(Seat::Second, line) = news {
            lines.push(line.to_string());
        }
    }
    lines
}

/// Says so many numbered lines, a second apart by the speaker's clock.
fn say_slowly(world: &mut World, side: usize, count: usize) {
    for number in 0..count {
        world.party(side).set_time(Duration::from_secs(number as u64));
        world.party(side).say(line(&number.to_string())).unwrap();
    }
}

#[test]
fn a_line_said_while_the_friend_is_away_survives_a_restart_and_arrives_once() {
    let mut world = under_way();
    world.cut(GUEST);
    world.settle_among(&[HOST]).party(HOST).say(line("come back")).unwrap();
    world.save(HOST);
    let backup = stored(&world, HOST).clone();
    assert_eq!(backup.chat().unsent, [line("come back")]);
    world.restart(HOST);
    assert_eq!(heard(world.settle(), GUEST), ["come back"]);

    world.sides[HOST].disk.push(backup);
    world.restart(HOST);
    world.restart(GUEST);
    assert!(heard(world.settle(), GUEST).is_empty(), "a restored backup does not say it again");
    for side in [HOST, GUEST] {
        assert_eq!(history(&world, side), ["come back"]);
        assert!(stored(&world, side).chat().unsent.is_empty());
    }
}

#[test]
fn a_player_may_say_ten_lines_at_once_and_then_one_a_second() {
    let mut world = under_way();
    let host = world.party(HOST);
    assert_eq!(host.say(line("\u{200b}\u{3164}")), Err(ChatError::Blank));
    assert_eq!((0..500).filter(|_| host.say(line("hi")).is_ok()).count(), 10);
    host.set_time(Duration::from_millis(999));
    assert_eq!(host.say(line("hi")), Err(ChatError::TooFast));
    host.set_time(Duration::from_secs(3));
    assert_eq!((0..500).filter(|_| host.say(line("hi")).is_ok()).count(), 3);
    assert_eq!(heard(world.settle(), GUEST).len(), 13);
}

#[test]
fn all_that_the_limits_let_a_player_say_is_shown() {
    let mut world = under_way();
    world.cut(GUEST);
    say_slowly(world.settle_among(&[HOST]), HOST, MOST_UNSENT);
    world.party(HOST).set_time(Duration::from_secs(3600));
    assert_eq!(world.party(HOST).say(line("one more")), Err(ChatError::TooManyUnsent));
    world.settle();
    while world.party(HOST).say(line("hello again")).is_ok() {}
    assert_eq!(heard(world.settle(), GUEST).len(), MOST_UNSENT + MOST_SAID_AT_ONCE as usize);
}

#[test]
fn of_a_flood_only_the_first_lines_are_shown_and_the_game_goes_on() {
    // In a game they come as letters, and between two games as asides.
    let mut between_games = finished();
    assert!(between_games.party(HOST).rematch());
    between_games.settle();
    for mut world in [under_way(), between_games] {
        say_slowly(&mut world, HOST, 500);
        let news = world.settle().party(GUEST).take_news();
        assert_eq!(news.len(), MOST_SHOWN_AT_ONCE as usize + 1);
        assert_eq!(news.last(), Some(&News::ChatTooFast));
        assert_eq!(history(&world, GUEST).len(), MOST_SHOWN_AT_ONCE as usize);

        world.party(GUEST).set_time(Duration::from_secs(1));
        world.party(HOST).say(line("sorry")).unwrap();
        assert_eq!(heard(world.settle(), GUEST), ["sorry"]);
        assert!(world.party(GUEST).presence().is_in_earshot() && world.bout(GUEST).cheat.is_none());
    }
}

#[test]
fn a_restored_backup_gets_all_of_its_chat_back() {
    let mut world = under_way();
    let backup = stored(&world, GUEST).clone();
    say_slowly(&mut world, HOST, 50);
    world.settle().sides[GUEST].disk.push(backup);
    world.restart(GUEST);
    assert_eq!(heard(world.settle(), GUEST).len(), MOST_SHOWN_AT_ONCE as usize);
    assert_eq!(history(&world, GUEST), history(&world, HOST));
}

#[test]
fn a_game_of_format_2_has_the_same_chat_from_its_letters() {
    let mut world = under_way();
    world.party(HOST).say(line("before")).unwrap();
    world.party(HOST).fire(&squares("E5")).unwrap();
    world.settle().party(GUEST).say(line("after")).unwrap();
    let papers = stored(world.settle(), HOST);
    let old = Papers { chat: None, ..papers.clone() };
    assert_eq!(old.chat(), papers.chat());
    let places: Vec<_> = old.chat().history.iter().map(|entry| (entry.from, entry.shots)).collect();
    assert_eq!(places, [(Role::Host, 0), (Role::Guest, 1)]);
}

#[test]
fn a_blank_line_from_a_friend_is_not_shown() {
    let mut world = under_way();
    let letter = world.bout(HOST).letter_of(Message::Chat(line("\u{200b}")));
    world.party(HOST).send(Door::Game, &Frame::Letters { game: 0, letters: vec![letter] });
    world.party(HOST).send(Door::Game, &Frame::Aside(line("\u{2060}")));
    assert!(heard(world.settle(), GUEST).is_empty() && history(&world, GUEST).is_empty());
}

#[test]
fn a_line_that_crosses_the_offer_of_a_rematch_is_not_lost() {
    let mut world = finished();
    world.party(GUEST).say(line("good game")).unwrap();
    assert!(world.party(HOST).rematch());
    assert_eq!(heard(world.settle(), HOST), ["good game"]);
    assert_eq!(history(&world, HOST), ["good game"]);
}

#[test]
fn a_name_given_while_placing_reaches_a_host_that_was_away_and_then_stays() {
    let mut world = World::new(under_way().bout(HOST).terms.rules.clone(), None);
    world.add_guest("");
    assert!(world.settle().party(GUEST).needs_a_name() && !world.party(HOST).needs_a_name());
    world.cut(HOST);
    world.settle_among(&[GUEST]).party(GUEST).choose_name("Bo".parse().unwrap());
    assert!(!world.party(GUEST).needs_a_name());
    world.save(GUEST);
    world.restart(GUEST);
    assert_eq!(stored(world.settle(), HOST).identity.friends_name().as_typed(), "Bo");

    world.place(HOST, "A1").place(GUEST, "B2");
    let tally = Tally::of(world.bout(GUEST).letters());
    let renamed = Standing { tally, name: "Cy".parse().ok(), ..Standing::default() };
    world.party(GUEST).send(Door::Game, &Frame::Sync(renamed));
    assert_eq!(stored(world.settle(), HOST).identity.friends_name().as_typed(), "Bo");
}

#[test]
fn a_refusal_is_told_after_any_cut_and_can_be_taken_back() {
    let mut world = finished();
    assert!(!world.party(GUEST).decline_rematch(line("no")), "nothing has been offered");
    assert!(world.party(HOST).rematch());
    assert!(world.settle().party(GUEST).decline_rematch(line("no")));
    world.save(GUEST);
    world.restart(GUEST);
    assert!(stored(world.settle(), HOST).is_declined_rematch() && stored(&world, GUEST).has_declined_rematch());

    assert!(world.party(GUEST).rematch());
    for side in [HOST, GUEST] {
        assert_eq!(world.settle().party(side).presence(), Presence::Here);
        assert_eq!(stored(&world, side).declined_by, None);
    }
}

#[test]
fn only_a_client_that_does_not_know_of_declining_is_told_in_chat() {
    let first_release = br#"{"sync":{"game":1,"counts":[0,0],"stamps":[null,null]}}"#;
    for is_first_release in [false, true] {
        let mut world = finished();
        assert!(world.party(HOST).rematch());
        if is_first_release {
            world.party(HOST).send_bytes(Door::Game, first_release);
        }
        assert!(world.settle().party(GUEST).decline_rematch(line("no thanks")));
        assert_eq!(heard(world.settle(), HOST) == ["no thanks"], is_first_release);
    }
}
