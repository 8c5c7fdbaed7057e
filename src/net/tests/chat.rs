//! Tests of chat, of names that are chosen after joining, and of declining a rematch.

use super::simulated_network::{GUEST, HOST, MachineIndex, SimulatedNetwork};
use crate::net::chat::{ChatError, MAX_RECEIVE_BURST, MAX_SEND_BURST, MAX_UNSENT_LINES};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::LetterMessage;
use crate::net::peer::{Peer, PeerEvent, Presence, RoomKind};
use crate::net::player_text::ChatLine;
use crate::net::saved_net_game::SavedNetGame;
use crate::net::terms::PeerRole;
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use std::time::Duration;

fn chat_line(text: &str) -> ChatLine {
    text.parse().unwrap()
}

/// A network whose game has begun, with the host to fire. The guest's only ship is at B2.
fn game_in_progress() -> SimulatedNetwork {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 1", TurnRule::Single, PeerRole::Host);
    network.place_fleet(HOST, "A1");
    network.place_fleet(GUEST, "B2");
    network
}

/// A network whose game the host has won, and both sides have settled.
fn finished_game() -> SimulatedNetwork {
    let mut network = game_in_progress();
    network.fire(HOST, "B2");
    network.run_until_idle();
    network
}

fn last_save(network: &SimulatedNetwork, machine: MachineIndex) -> &SavedNetGame {
    network.machines[machine].saves.last().unwrap()
}

fn saved_chat_history(network: &SimulatedNetwork, machine: MachineIndex) -> Vec<String> {
    let chat = last_save(network, machine).chat();
    chat.history.iter().map(|entry| entry.line.to_string()).collect()
}

/// Takes a machine's events, and returns the friend's lines among them.
fn take_received_chat(network: &mut SimulatedNetwork, machine: MachineIndex) -> Vec<String> {
    let mut lines = Vec::new();
    for event in network.peer(machine).take_events() {
        if let PeerEvent::Chat(Seat::Second, line) = event {
            lines.push(line.to_string());
        }
    }
    lines
}

/// Sends `count` numbered lines, a second apart by the sender's clock. The receiver's clock does not move.
fn send_a_line_per_second(peer: &mut Peer, count: usize) {
    for number in 0..count {
        peer.set_time(Duration::from_secs(number as u64));
        peer.send_chat(chat_line(&number.to_string())).unwrap();
    }
}

/// Tries to send far more lines than the limit allows, all at one time. Returns how many were accepted.
fn send_a_burst_of_lines(peer: &mut Peer) -> usize {
    let mut accepted = 0;
    for _ in 0..500 {
        let result = peer.send_chat(chat_line("hi"));
        if result.is_ok() {
            accepted += 1;
        }
    }
    accepted
}

#[test]
fn a_line_sent_while_the_friend_is_away_survives_a_restart_and_arrives_once() {
    let mut network = game_in_progress();
    network.cut_connection(GUEST);
    network.run_until_idle_among(&[HOST]);
    network.peer(HOST).send_chat(chat_line("come back")).unwrap();
    network.save(HOST);
    let backup = last_save(&network, HOST).clone();
    assert_eq!(backup.chat().unsent, [chat_line("come back")]);

    network.restart(HOST);
    network.run_until_idle();
    assert_eq!(take_received_chat(&mut network, GUEST), ["come back"]);

    network.machines[HOST].saves.push(backup);
    network.restart(HOST);
    network.restart(GUEST);
    network.run_until_idle();
    assert!(
        take_received_chat(&mut network, GUEST).is_empty(),
        "a restored backup does not say it again"
    );
    for machine in [HOST, GUEST] {
        assert_eq!(saved_chat_history(&network, machine), ["come back"]);
        assert!(last_save(&network, machine).chat().unsent.is_empty());
    }
}

#[test]
fn a_player_may_send_ten_lines_at_once_and_then_one_a_second() {
    let mut network = game_in_progress();
    let host = network.peer(HOST);
    assert_eq!(host.send_chat(chat_line("\u{200b}\u{3164}")), Err(ChatError::Blank));
    assert_eq!(send_a_burst_of_lines(host), 10);

    host.set_time(Duration::from_millis(999));
    assert_eq!(host.send_chat(chat_line("hi")), Err(ChatError::TooFast));

    host.set_time(Duration::from_secs(3));
    assert_eq!(send_a_burst_of_lines(host), 3);

    network.run_until_idle();
    assert_eq!(take_received_chat(&mut network, GUEST).len(), 13);
}

#[test]
fn every_line_that_the_limits_let_a_player_send_is_shown() {
    let mut network = game_in_progress();
    network.cut_connection(GUEST);
    network.run_until_idle_among(&[HOST]);
    send_a_line_per_second(network.peer(HOST), MAX_UNSENT_LINES);
    network.peer(HOST).set_time(Duration::from_secs(3600));
    assert_eq!(
        network.peer(HOST).send_chat(chat_line("one more")),
        Err(ChatError::TooManyUnsent)
    );

    network.run_until_idle();
    send_a_burst_of_lines(network.peer(HOST));
    network.run_until_idle();
    assert_eq!(
        take_received_chat(&mut network, GUEST).len(),
        MAX_UNSENT_LINES + MAX_SEND_BURST as usize
    );
}

#[test]
fn only_the_first_lines_of_a_flood_are_shown_and_the_game_goes_on() {
    // During a game the lines come as letters, and between two games as asides.
    let mut between_games = finished_game();
    assert!(between_games.peer(HOST).start_rematch());
    between_games.run_until_idle();

    for mut network in [game_in_progress(), between_games] {
        send_a_line_per_second(network.peer(HOST), 500);
        network.run_until_idle();
        let events = network.peer(GUEST).take_events();
        assert_eq!(events.len(), MAX_RECEIVE_BURST as usize + 1);
        assert_eq!(events.last(), Some(&PeerEvent::ChatTooFast));
        assert_eq!(saved_chat_history(&network, GUEST).len(), MAX_RECEIVE_BURST as usize);

        network.peer(GUEST).set_time(Duration::from_secs(1));
        network.peer(HOST).send_chat(chat_line("sorry")).unwrap();
        network.run_until_idle();
        assert_eq!(take_received_chat(&mut network, GUEST), ["sorry"]);
        assert!(network.presence(GUEST).is_connected());
        assert!(network.game(GUEST).cheat.is_none());
    }
}

#[test]
fn a_restored_backup_gets_all_of_its_chat_back() {
    let mut network = game_in_progress();
    let backup = last_save(&network, GUEST).clone();
    send_a_line_per_second(network.peer(HOST), 50);
    network.run_until_idle();

    network.machines[GUEST].saves.push(backup);
    network.restart(GUEST);
    network.run_until_idle();
    assert_eq!(
        take_received_chat(&mut network, GUEST).len(),
        MAX_RECEIVE_BURST as usize
    );
    assert_eq!(saved_chat_history(&network, GUEST), saved_chat_history(&network, HOST));
}

#[test]
fn a_save_of_format_2_rebuilds_the_same_chat_from_its_letters() {
    let mut network = game_in_progress();
    network.peer(HOST).send_chat(chat_line("before")).unwrap();
    network.fire(HOST, "E5");
    network.run_until_idle();
    network.peer(GUEST).send_chat(chat_line("after")).unwrap();
    network.run_until_idle();

    let saved = last_save(&network, HOST);
    let saved_in_format_2 = SavedNetGame {
        chat: None,
        ..saved.clone()
    };
    let rebuilt_chat = saved_in_format_2.chat();
    assert_eq!(rebuilt_chat, saved.chat());
    let authors_and_shots: Vec<_> = rebuilt_chat
        .history
        .iter()
        .map(|entry| (entry.from, entry.shots))
        .collect();
    assert_eq!(authors_and_shots, [(PeerRole::Host, 0), (PeerRole::Guest, 1)]);
}

#[test]
fn a_blank_line_from_a_friend_is_not_shown() {
    let mut network = game_in_progress();
    let blank_letter = network
        .game(HOST)
        .make_letter(LetterMessage::Chat(chat_line("\u{200b}")));
    let letter_frame = ProtocolFrame::Letters {
        game: 0,
        letters: vec![blank_letter],
    };
    let aside_frame = ProtocolFrame::Aside(chat_line("\u{2060}"));
    network.peer(HOST).send_frame(RoomKind::Game, &letter_frame);
    network.peer(HOST).send_frame(RoomKind::Game, &aside_frame);
    network.run_until_idle();

    assert!(take_received_chat(&mut network, GUEST).is_empty());
    assert!(saved_chat_history(&network, GUEST).is_empty());
}

#[test]
fn a_line_in_transit_when_a_rematch_is_offered_is_not_lost() {
    let mut network = finished_game();
    network.peer(GUEST).send_chat(chat_line("good game")).unwrap();
    assert!(network.peer(HOST).start_rematch());
    network.run_until_idle();

    assert_eq!(take_received_chat(&mut network, HOST), ["good game"]);
    assert_eq!(saved_chat_history(&network, HOST), ["good game"]);
}

#[test]
fn a_name_chosen_while_placing_reaches_a_host_that_was_away_and_cannot_change_after_the_toss() {
    let rules = game_in_progress().game(HOST).terms.rules.clone();
    let mut network = SimulatedNetwork::new(rules, None);
    network.add_guest("");
    network.run_until_idle();
    assert!(network.peer(GUEST).needs_a_name());
    assert!(!network.peer(HOST).needs_a_name());

    network.cut_connection(HOST);
    network.run_until_idle_among(&[GUEST]);
    network.peer(GUEST).choose_name("Bo".parse().unwrap());
    assert!(!network.peer(GUEST).needs_a_name());

    network.save(GUEST);
    network.restart(GUEST);
    network.run_until_idle();
    assert_eq!(last_save(&network, HOST).identity.friend_name().as_typed(), "Bo");

    network.place_fleet(HOST, "A1");
    network.place_fleet(GUEST, "B2");
    let sync_with_new_name = ProtocolFrame::Sync(SyncProgress {
        tally: network.game(GUEST).tally(),
        name: "Cy".parse().ok(),
        ..SyncProgress::default()
    });
    network.peer(GUEST).send_frame(RoomKind::Game, &sync_with_new_name);
    network.run_until_idle();
    assert_eq!(last_save(&network, HOST).identity.friend_name().as_typed(), "Bo");
}

#[test]
fn declining_a_rematch_survives_a_restart_and_can_be_taken_back() {
    let mut network = finished_game();
    assert!(
        !network.peer(GUEST).decline_rematch(chat_line("no")),
        "nothing has been offered"
    );

    assert!(network.peer(HOST).start_rematch());
    network.run_until_idle();
    assert!(network.peer(GUEST).decline_rematch(chat_line("no")));
    network.save(GUEST);
    network.restart(GUEST);
    network.run_until_idle();
    assert!(last_save(&network, HOST).is_declined_by_friend());
    assert!(last_save(&network, GUEST).has_declined_rematch());

    assert!(network.peer(GUEST).start_rematch());
    network.run_until_idle();
    for machine in [HOST, GUEST] {
        assert_eq!(network.presence(machine), Presence::Here);
        assert_eq!(last_save(&network, machine).declined_by, None);
    }
}

#[test]
fn only_a_client_that_does_not_know_of_declining_is_told_in_chat() {
    // The first release's `sync` has no `declines_rematch`.
    let first_release_sync = br#"{"sync":{"game":1,"counts":[0,0],"stamps":[null,null]}}"#;
    for is_first_release in [false, true] {
        let mut network = finished_game();
        assert!(network.peer(HOST).start_rematch());
        if is_first_release {
            network.peer(HOST).send_bytes(RoomKind::Game, first_release_sync);
        }
        network.run_until_idle();

        assert!(network.peer(GUEST).decline_rematch(chat_line("no thanks")));
        network.run_until_idle();
        let was_told_in_chat = take_received_chat(&mut network, HOST) == ["no thanks"];
        assert_eq!(was_told_in_chat, is_first_release);
    }
}
