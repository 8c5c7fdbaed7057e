//! Chat, names that come late, and declining a rematch.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::chat::{ChatError, MAX_RECEIVE_BURST, MAX_SEND_BURST, MAX_UNSENT_LINES};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::{LetterMessage, LetterTally, PeerRole};
use crate::net::peer::{PeerEvent, Presence, RoomKind};
use crate::net::player_text::ChatLine;
use crate::net::saved_net_game::SavedNetGame;
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::testing::squares;
use std::time::Duration;

fn chat_line(words: &str) -> ChatLine {
    words.parse().unwrap()
}

fn game_in_progress() -> SimulatedNetwork {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 1", TurnRule::Single, PeerRole::Host);
    world.place_fleet(HOST, "A1").place_fleet(GUEST, "B2");
    world
}

fn finished_game() -> SimulatedNetwork {
    let mut world = game_in_progress();
    world.peer(HOST).fire(&squares("B2")).unwrap();
    world.run_until_idle();
    world
}

fn last_save(world: &SimulatedNetwork, side: usize) -> &SavedNetGame {
    world.machines[side].saves.last().unwrap()
}

fn saved_chat_history(world: &SimulatedNetwork, side: usize) -> Vec<String> {
    last_save(world, side)
        .chat()
        .history
        .iter()
        .map(|entry| entry.line.to_string())
        .collect()
}

/// The friend's lines that this side has been told of since it was last asked.
fn take_received_chat(world: &mut SimulatedNetwork, side: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for news in world.peer(side).take_events() {
        if let PeerEvent::Chat(Seat::Second, line) = news {
            lines.push(line.to_string());
        }
    }
    lines
}

/// Says so many numbered lines, a second apart by the speaker's clock.
fn send_a_line_per_second(world: &mut SimulatedNetwork, side: usize, count: usize) {
    for number in 0..count {
        world.peer(side).set_time(Duration::from_secs(number as u64));
        world.peer(side).send_chat(chat_line(&number.to_string())).unwrap();
    }
}

#[test]
fn a_line_said_while_the_friend_is_away_survives_a_restart_and_arrives_once() {
    let mut world = game_in_progress();
    world.cut_connection(GUEST);
    world
        .run_until_idle_among(&[HOST])
        .peer(HOST)
        .send_chat(chat_line("come back"))
        .unwrap();
    world.save(HOST);
    let backup = last_save(&world, HOST).clone();
    assert_eq!(backup.chat().unsent, [chat_line("come back")]);
    world.restart(HOST);
    assert_eq!(take_received_chat(world.run_until_idle(), GUEST), ["come back"]);

    world.machines[HOST].saves.push(backup);
    world.restart(HOST);
    world.restart(GUEST);
    assert!(
        take_received_chat(world.run_until_idle(), GUEST).is_empty(),
        "a restored backup does not say it again"
    );
    for side in [HOST, GUEST] {
        assert_eq!(saved_chat_history(&world, side), ["come back"]);
        assert!(last_save(&world, side).chat().unsent.is_empty());
    }
}

#[test]
fn a_player_may_say_ten_lines_at_once_and_then_one_a_second() {
    let mut world = game_in_progress();
    let host = world.peer(HOST);
    assert_eq!(host.send_chat(chat_line("\u{200b}\u{3164}")), Err(ChatError::Blank));
    assert_eq!((0..500).filter(|_| host.send_chat(chat_line("hi")).is_ok()).count(), 10);
    host.set_time(Duration::from_millis(999));
    assert_eq!(host.send_chat(chat_line("hi")), Err(ChatError::TooFast));
    host.set_time(Duration::from_secs(3));
    assert_eq!((0..500).filter(|_| host.send_chat(chat_line("hi")).is_ok()).count(), 3);
    assert_eq!(take_received_chat(world.run_until_idle(), GUEST).len(), 13);
}

#[test]
fn all_that_the_limits_let_a_player_say_is_shown() {
    let mut world = game_in_progress();
    world.cut_connection(GUEST);
    send_a_line_per_second(world.run_until_idle_among(&[HOST]), HOST, MAX_UNSENT_LINES);
    world.peer(HOST).set_time(Duration::from_secs(3600));
    assert_eq!(
        world.peer(HOST).send_chat(chat_line("one more")),
        Err(ChatError::TooManyUnsent)
    );
    world.run_until_idle();
    while world.peer(HOST).send_chat(chat_line("hello again")).is_ok() {}
    assert_eq!(
        take_received_chat(world.run_until_idle(), GUEST).len(),
        MAX_UNSENT_LINES + MAX_SEND_BURST as usize
    );
}

#[test]
fn of_a_flood_only_the_first_lines_are_shown_and_the_game_goes_on() {
    // In a game they come as letters, and between two games as asides.
    let mut between_games = finished_game();
    assert!(between_games.peer(HOST).start_rematch());
    between_games.run_until_idle();
    for mut world in [game_in_progress(), between_games] {
        send_a_line_per_second(&mut world, HOST, 500);
        let news = world.run_until_idle().peer(GUEST).take_events();
        assert_eq!(news.len(), MAX_RECEIVE_BURST as usize + 1);
        assert_eq!(news.last(), Some(&PeerEvent::ChatTooFast));
        assert_eq!(saved_chat_history(&world, GUEST).len(), MAX_RECEIVE_BURST as usize);

        world.peer(GUEST).set_time(Duration::from_secs(1));
        world.peer(HOST).send_chat(chat_line("sorry")).unwrap();
        assert_eq!(take_received_chat(world.run_until_idle(), GUEST), ["sorry"]);
        assert!(world.peer(GUEST).presence().is_connected() && world.game(GUEST).cheat.is_none());
    }
}

#[test]
fn a_restored_backup_gets_all_of_its_chat_back() {
    let mut world = game_in_progress();
    let backup = last_save(&world, GUEST).clone();
    send_a_line_per_second(&mut world, HOST, 50);
    world.run_until_idle().machines[GUEST].saves.push(backup);
    world.restart(GUEST);
    assert_eq!(
        take_received_chat(world.run_until_idle(), GUEST).len(),
        MAX_RECEIVE_BURST as usize
    );
    assert_eq!(saved_chat_history(&world, GUEST), saved_chat_history(&world, HOST));
}

#[test]
fn a_game_of_format_2_has_the_same_chat_from_its_letters() {
    let mut world = game_in_progress();
    world.peer(HOST).send_chat(chat_line("before")).unwrap();
    world.peer(HOST).fire(&squares("E5")).unwrap();
    world
        .run_until_idle()
        .peer(GUEST)
        .send_chat(chat_line("after"))
        .unwrap();
    let papers = last_save(world.run_until_idle(), HOST);
    let old = SavedNetGame {
        chat: None,
        ..papers.clone()
    };
    assert_eq!(old.chat(), papers.chat());
    let places: Vec<_> = old
        .chat()
        .history
        .iter()
        .map(|entry| (entry.from, entry.shots))
        .collect();
    assert_eq!(places, [(PeerRole::Host, 0), (PeerRole::Guest, 1)]);
}

#[test]
fn a_blank_line_from_a_friend_is_not_shown() {
    let mut world = game_in_progress();
    let letter = world.game(HOST).make_letter(LetterMessage::Chat(chat_line("\u{200b}")));
    world.peer(HOST).send_frame(
        RoomKind::Game,
        &ProtocolFrame::Letters {
            game: 0,
            letters: vec![letter],
        },
    );
    world
        .peer(HOST)
        .send_frame(RoomKind::Game, &ProtocolFrame::Aside(chat_line("\u{2060}")));
    assert!(
        take_received_chat(world.run_until_idle(), GUEST).is_empty() && saved_chat_history(&world, GUEST).is_empty()
    );
}

#[test]
fn a_line_that_crosses_the_offer_of_a_rematch_is_not_lost() {
    let mut world = finished_game();
    world.peer(GUEST).send_chat(chat_line("good game")).unwrap();
    assert!(world.peer(HOST).start_rematch());
    assert_eq!(take_received_chat(world.run_until_idle(), HOST), ["good game"]);
    assert_eq!(saved_chat_history(&world, HOST), ["good game"]);
}

#[test]
fn a_name_given_while_placing_reaches_a_host_that_was_away_and_then_stays() {
    let mut world = SimulatedNetwork::new(game_in_progress().game(HOST).terms.rules.clone(), None);
    world.add_guest("");
    assert!(world.run_until_idle().peer(GUEST).needs_a_name() && !world.peer(HOST).needs_a_name());
    world.cut_connection(HOST);
    world
        .run_until_idle_among(&[GUEST])
        .peer(GUEST)
        .choose_name("Bo".parse().unwrap());
    assert!(!world.peer(GUEST).needs_a_name());
    world.save(GUEST);
    world.restart(GUEST);
    assert_eq!(
        last_save(world.run_until_idle(), HOST)
            .identity
            .friend_name()
            .as_typed(),
        "Bo"
    );

    world.place_fleet(HOST, "A1").place_fleet(GUEST, "B2");
    let tally = LetterTally::from_letters(world.game(GUEST).letters());
    let renamed = SyncProgress {
        tally,
        name: "Cy".parse().ok(),
        ..SyncProgress::default()
    };
    world
        .peer(GUEST)
        .send_frame(RoomKind::Game, &ProtocolFrame::Sync(renamed));
    assert_eq!(
        last_save(world.run_until_idle(), HOST)
            .identity
            .friend_name()
            .as_typed(),
        "Bo"
    );
}

#[test]
fn a_refusal_is_told_after_any_cut_and_can_be_taken_back() {
    let mut world = finished_game();
    assert!(
        !world.peer(GUEST).decline_rematch(chat_line("no")),
        "nothing has been offered"
    );
    assert!(world.peer(HOST).start_rematch());
    assert!(world.run_until_idle().peer(GUEST).decline_rematch(chat_line("no")));
    world.save(GUEST);
    world.restart(GUEST);
    assert!(
        last_save(world.run_until_idle(), HOST).is_declined_by_friend()
            && last_save(&world, GUEST).has_declined_rematch()
    );

    assert!(world.peer(GUEST).start_rematch());
    for side in [HOST, GUEST] {
        assert_eq!(world.run_until_idle().peer(side).presence(), Presence::Here);
        assert_eq!(last_save(&world, side).declined_by, None);
    }
}

#[test]
fn only_a_client_that_does_not_know_of_declining_is_told_in_chat() {
    let first_release = br#"{"sync":{"game":1,"counts":[0,0],"stamps":[null,null]}}"#;
    for is_first_release in [false, true] {
        let mut world = finished_game();
        assert!(world.peer(HOST).start_rematch());
        if is_first_release {
            world.peer(HOST).send_bytes(RoomKind::Game, first_release);
        }
        assert!(
            world
                .run_until_idle()
                .peer(GUEST)
                .decline_rematch(chat_line("no thanks"))
        );
        assert_eq!(
            take_received_chat(world.run_until_idle(), HOST) == ["no thanks"],
            is_first_release
        );
    }
}
