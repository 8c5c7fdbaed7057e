//! Arbitrary bytes into every parser: none panics, and none takes much more memory than the largest message.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::frame::{ProtocolFrame, SyncProgress};
use crate::net::letter::{LetterTally, PeerRole};
use crate::net::link::{InviteLink, ServerAddress};
use crate::net::peer::{Peer, RoomKind, SocketEvent};
use crate::net::player_text::{ChatLine, PlayerName};
use crate::net::relay::{MAX_MESSAGE_BYTES, RelayNotice};
use crate::net::saved_net_game::SavedNetGame;
use crate::rules::options::TurnRule;
use crate::rules::rng::SeededRng;
use crate::testing::{seeded_rng, squares};
use rand::RngExt;
use rand::seq::IndexedRandom;

const MAX_MEMORY_BYTES: u64 = 16 * MAX_MESSAGE_BYTES as u64;

fn assert_within_memory_limit(parse: impl FnOnce()) {
    let peak = allocation_counter::measure(parse).bytes_max;
    assert!(peak < MAX_MEMORY_BYTES, "{peak} bytes");
}

/// Mostly still JSON, since noise alone would never get past the first brace.
fn mangled(original: &[u8], dice: &mut SeededRng) -> Vec<u8> {
    let scraps: [&[u8]; 12] = [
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
    let mut bytes = original.to_vec();
    for _ in 0..dice.random_range(1..=3) {
        let start = dice.random_range(0..=bytes.len());
        let end = start
            + bytes[start..]
                .iter()
                .position(|byte| b",]}".contains(byte))
                .unwrap_or(0);
        let value = bytes[..start]
            .iter()
            .rposition(|byte| b":[,".contains(byte))
            .map_or(0, |before| before + 1);
        let (range, new): (_, Vec<u8>) = match dice.random_range(0..8) {
            0 => (
                start..end,
                (0..dice.random_range(0..80)).map(|_| dice.random::<u8>()).collect(),
            ),
            1 => (
                value..value,
                [&bytes[value..end], b","]
                    .concat()
                    .repeat(dice.random_range(1..=1 + MAX_MESSAGE_BYTES / (1 + end - value))),
            ),
            2 => (
                start..start,
                scraps
                    .choose(dice)
                    .unwrap()
                    .repeat(dice.random_range(1..MAX_MESSAGE_BYTES)),
            ),
            _ => (value..end, scraps.choose(dice).unwrap().to_vec()),
        };
        bytes.splice(range, new);
        bytes.truncate(MAX_MESSAGE_BYTES - 32);
    }
    bytes
}

/// A whole game, saved after every step.
fn finished_game() -> SimulatedNetwork {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Extra, PeerRole::Host);
    world
        .place_fleet(HOST, "A1-A2")
        .place_fleet(GUEST, "B2-B3")
        .peer(GUEST)
        .send_chat("hi".parse().unwrap())
        .unwrap();
    for (side, square) in [(HOST, "E5"), (GUEST, "A1"), (GUEST, "E5"), (HOST, "B2"), (HOST, "B3")] {
        world.run_until_idle().peer(side).fire(&squares(square)).unwrap();
    }
    world.run_until_idle();
    world
}

#[test]
fn mangled_frames_from_a_friend_who_has_shaken_hands() {
    let (mut world, dice) = (finished_game(), &mut seeded_rng(1));
    let (disks, letters) = (
        [HOST, GUEST].map(|side| world.machines[side].saves.clone()),
        world.game(HOST).letters().to_vec(),
    );
    let history: Vec<&SavedNetGame> = disks[HOST]
        .iter()
        .filter(|papers| papers.identity.friend.is_some())
        .collect();
    for _ in 0..800 {
        let papers = *history.choose(dice).unwrap();
        let same = SavedNetGame {
            letters: papers.letters.clone(),
            draft: None,
            ..disks[GUEST].last().unwrap().clone()
        };
        for (side, papers) in [(HOST, papers.clone()), (GUEST, same)] {
            world.machines[side].saves = vec![papers];
            world.restart(side);
        }
        world.run_until_idle();
        let next = letters
            .iter()
            .skip(world.game(HOST).letters().len())
            .take(2)
            .cloned()
            .collect();
        let frame = match dice.random_ratio(1, 6) {
            true => ProtocolFrame::Sync(SyncProgress {
                game: 0,
                tally: LetterTally::from_letters(&letters),
                ..SyncProgress::default()
            }),
            false => ProtocolFrame::Letters { game: 0, letters: next },
        };
        world
            .peer(GUEST)
            .send_bytes(RoomKind::Game, &mangled(&serde_json::to_vec(&frame).unwrap(), dice));
        world.flush(GUEST);
        assert_within_memory_limit(|| _ = world.deliver_one(HOST));
        world.relayed_messages.clear();
    }
}

#[test]
fn mangled_offers_from_a_host() {
    let dice = &mut seeded_rng(2);
    for _ in 0..300 {
        let mut world = SimulatedNetwork::new(Default::default(), None);
        world.add_guest("Bo");
        while world.relayed_messages.len() < 3 {
            [HOST, GUEST].into_iter().for_each(|side| {
                world.deliver_one(side);
                world.flush(side);
            });
        }
        let offer = ProtocolFrame::Offer {
            name: PlayerName::default(),
            terms: world.game(HOST).terms.clone(),
        };
        world.deliver_one(HOST);
        world
            .peer(HOST)
            .send_bytes(RoomKind::Link, &mangled(&serde_json::to_vec(&offer).unwrap(), dice));
        world.flush(HOST);
        assert_within_memory_limit(|| while world.deliver_one(GUEST) {});
    }
}

#[test]
fn noise_from_a_server_before_and_after_the_handshake() {
    let (mut world, dice) = (finished_game(), &mut seeded_rng(3));
    let wire = world.relayed_messages.clone();
    for round in 0..600 {
        let (side, door) = (round % 2, if dice.random() { RoomKind::Link } else { RoomKind::Game });
        if dice.random() {
            world
                .peer(side)
                .on_socket_event(door, SocketEvent::Notice(RelayNotice::Paired(0)));
        }
        let noise = mangled(wire.choose(dice).unwrap(), dice);
        assert_within_memory_limit(|| world.peer(side).on_socket_event(door, SocketEvent::Data(noise)));
        assert_eq!(world.game(side).cheat, None);
        world.restart(side);
        world.run_until_idle();
    }
}

#[test]
fn mangled_papers_links_notices_and_names() {
    let (mut world, dice) = (finished_game(), &mut seeded_rng(4));
    let papers = serde_json::to_vec(&world.peer(HOST).to_saved()).unwrap();
    let texts = [
        world.link.to_string(),
        "paired 1".into(),
        "refused version 2".into(),
        "Zoë 🚢".into(),
    ];
    for _ in 0..1500 {
        let (file, text) = (
            mangled(&papers, dice),
            mangled(texts.choose(dice).unwrap().as_bytes(), dice),
        );
        let text = String::from_utf8_lossy(&text);
        assert_within_memory_limit(|| {
            _ = serde_json::from_slice(&file).map(|papers| Peer::resume(&papers, Vec::new()));
            _ = (
                text.parse::<InviteLink>(),
                text.parse::<ServerAddress>(),
                text.parse::<PlayerName>(),
                text.parse::<ChatLine>(),
                RelayNotice::parse(&text),
            );
        });
    }
}
