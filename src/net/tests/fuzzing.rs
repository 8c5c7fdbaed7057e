//! Feeds corrupted input to every parser, and checks that none panics or uses much more memory than the largest message.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::LetterTally;
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::peer::{Peer, RoomKind, SocketEvent};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::net::relay::{MAX_MESSAGE_BYTES, RelayNotice};
use crate::net::saved_net_game::SavedNetGame;
use crate::net::terms::PeerRole;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::SeededRng;
use crate::testing::seeded_rng;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// The most memory that handling one input may take.
const MAX_MEMORY_BYTES: u64 = 16 * MAX_MESSAGE_BYTES as u64;
/// The longest corrupted input. It leaves space for encryption, so that it still fits in a message.
const MAX_CORRUPTED_BYTES: usize = MAX_MESSAGE_BYTES - 32;
/// How many messages a Noise XX handshake has.
const HANDSHAKE_MESSAGES: usize = 3;

/// Pieces of JSON, and of broken JSON, that a parser is likely to mishandle.
const AWKWARD_TOKENS: [&[u8]; 12] = [
    b"0",
    b"255",
    b"18446744073709551615",
    b"-1",
    b"null",
    b"[]",
    b"\"Z99\"",
    b"\"A1-Z1\"",
    b"[",
    b"\"",
    b"\xff",
    b"true",
];

fn assert_within_memory_limit(handle_input: impl FnOnce()) {
    let peak = allocation_counter::measure(handle_input).bytes_max;
    assert!(peak < MAX_MEMORY_BYTES, "{peak} bytes");
}

/// A copy of the bytes with one to three random changes. Most changes leave JSON still JSON, since purely random bytes
/// would never get past the first brace.
fn corrupted(original: &[u8], rng: &mut SeededRng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..rng.random_range(1..=3) {
        corrupt_one_value(&mut bytes, rng);
        bytes.truncate(MAX_CORRUPTED_BYTES);
    }
    bytes
}

/// Picks a random position, and changes the JSON value that is around it.
fn corrupt_one_value(bytes: &mut Vec<u8>, rng: &mut SeededRng) {
    let position = rng.random_range(0..=bytes.len());
    let separator_before = bytes[..position].iter().rposition(|byte| b":[,".contains(byte));
    let value_start = separator_before.map_or(0, |index| index + 1);
    let distance_to_separator = bytes[position..].iter().position(|byte| b",]}".contains(byte));
    let value_end = position + distance_to_separator.unwrap_or(0);

    match rng.random_range(0..8) {
        // Replace the rest of the value with random bytes.
        0 => {
            let length: i32 = rng.random_range(0..80);
            let random_bytes: Vec<u8> = (0..length).map(|_| rng.random::<u8>()).collect();
            bytes.splice(position..value_end, random_bytes);
        }
        // Repeat the value, to make a very long list.
        1 => {
            let list_item = [&bytes[value_start..value_end], b","].concat();
            let count = rng.random_range(1..=1 + MAX_MESSAGE_BYTES / list_item.len());
            bytes.splice(value_start..value_start, list_item.repeat(count));
        }
        // Insert one token very many times.
        2 => {
            let token = AWKWARD_TOKENS.choose(rng).unwrap();
            let count = rng.random_range(1..MAX_MESSAGE_BYTES);
            bytes.splice(position..position, token.repeat(count));
        }
        // Replace the value with a token.
        _ => {
            let token = AWKWARD_TOKENS.choose(rng).unwrap();
            bytes.splice(value_start..value_end, token.to_vec());
        }
    }
}

fn corrupted_frame(frame: &ProtocolFrame, rng: &mut SeededRng) -> Vec<u8> {
    corrupted(&serde_json::to_vec(frame).unwrap(), rng)
}

/// A network on which a whole game has been played, with a save from every step of it.
fn finished_game() -> SimulatedNetwork {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Extra, PeerRole::Host);
    network.place_fleet(HOST, "A1-A2");
    network.place_fleet(GUEST, "B2-B3");
    network.peer(GUEST).send_chat("hi".parse().unwrap()).unwrap();
    network.run_until_idle();

    for (machine, square) in [(HOST, "E5"), (GUEST, "A1"), (GUEST, "E5"), (HOST, "B2"), (HOST, "B3")] {
        network.fire(machine, square);
        network.run_until_idle();
    }
    network
}

#[test]
fn a_host_survives_corrupted_frames_from_its_guest() {
    let mut network = finished_game();
    let rng = &mut seeded_rng(1);
    let all_letters = network.game(HOST).letters().to_vec();
    let last_guest_save = network.machines[GUEST].saves.last().unwrap().clone();
    let mut host_saves = network.machines[HOST].saves.clone();
    host_saves.retain(|saved| saved.identity.friend.is_some());

    for _ in 0..800 {
        // Rewind both sides to the same random point of the game.
        let host_save = host_saves.choose(rng).unwrap().clone();
        let guest_save = SavedNetGame {
            letters: host_save.letters.clone(),
            draft: None,
            ..last_guest_save.clone()
        };
        for (machine, saved) in [(HOST, host_save), (GUEST, guest_save)] {
            network.machines[machine].saves = vec![saved];
            network.restart(machine);
        }
        network.run_until_idle();

        // Corrupt either a `sync`, or the letters that came next in the game.
        let sends_sync = rng.random_ratio(1, 6);
        let frame = if sends_sync {
            ProtocolFrame::Sync(SyncProgress {
                game: 0,
                tally: LetterTally::from_letters(&all_letters),
                ..SyncProgress::default()
            })
        } else {
            let known_count = network.game(HOST).letters().len();
            let letters = all_letters.iter().skip(known_count).take(2).cloned().collect();
            ProtocolFrame::Letters { game: 0, letters }
        };
        network
            .peer(GUEST)
            .send_bytes(RoomKind::Game, &corrupted_frame(&frame, rng));
        network.flush(GUEST);

        assert_within_memory_limit(|| network.deliver_one(HOST));
        network.relayed_messages.clear();
    }
}

#[test]
fn a_guest_survives_corrupted_offers_from_a_host() {
    let rng = &mut seeded_rng(2);
    for _ in 0..300 {
        let mut network = SimulatedNetwork::new(BattleRules::default(), None);
        network.add_guest("Bo");
        while network.relayed_messages.len() < HANDSHAKE_MESSAGES {
            for machine in [HOST, GUEST] {
                network.deliver_one(machine);
                network.flush(machine);
            }
        }
        // The host receives the handshake's last message, which opens its channel.
        network.deliver_one(HOST);

        let offer = ProtocolFrame::Offer {
            name: PlayerName::default(),
            terms: network.game(HOST).terms.clone(),
        };
        network
            .peer(HOST)
            .send_bytes(RoomKind::Link, &corrupted_frame(&offer, rng));
        network.flush(HOST);

        assert_within_memory_limit(|| {
            while network.has_pending_event(GUEST) {
                network.deliver_one(GUEST);
            }
        });
    }
}

#[test]
fn a_peer_survives_corrupted_messages_from_the_server_during_and_after_a_handshake() {
    let mut network = finished_game();
    let rng = &mut seeded_rng(3);
    let real_messages = network.relayed_messages.clone();

    for round in 0..600 {
        let machine = if round % 2 == 0 { HOST } else { GUEST };
        let uses_link_room: bool = rng.random();
        let room = if uses_link_room { RoomKind::Link } else { RoomKind::Game };
        let starts_new_handshake: bool = rng.random();
        if starts_new_handshake {
            network
                .peer(machine)
                .on_socket_event(room, SocketEvent::Notice(RelayNotice::Paired(0)));
        }

        let message = corrupted(real_messages.choose(rng).unwrap(), rng);
        assert_within_memory_limit(|| network.peer(machine).on_socket_event(room, SocketEvent::Data(message)));
        assert_eq!(network.game(machine).cheat, None);

        network.restart(machine);
        network.run_until_idle();
    }
}

#[test]
fn the_parsers_survive_corrupted_saves_links_notices_and_names() {
    let mut network = finished_game();
    let rng = &mut seeded_rng(4);
    let real_file = serde_json::to_vec(&network.peer(HOST).to_saved()).unwrap();
    let real_texts = [
        network.link.to_string(),
        "paired 1".into(),
        "refused version 2".into(),
        "Zoë 🚢".into(),
    ];

    for _ in 0..1500 {
        let file = corrupted(&real_file, rng);
        let text_bytes = corrupted(real_texts.choose(rng).unwrap().as_bytes(), rng);
        let text = String::from_utf8_lossy(&text_bytes);

        assert_within_memory_limit(|| {
            if let Ok(saved) = serde_json::from_slice(&file) {
                Peer::resume(&saved, Vec::new());
            }
            let _results = (
                text.parse::<InviteLink>(),
                text.parse::<ServerAddress>(),
                text.parse::<PlayerName>(),
                text.parse::<ChatLine>(),
                RelayNotice::parse(&text),
            );
        });
    }
}
