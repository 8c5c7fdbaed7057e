//! Arbitrary bytes into every parser: none panics, and none takes much more memory than the largest message.

use super::world::{GUEST, HOST, World};
use crate::net::frame::{Frame, Standing};
use crate::net::letter::{Role, Tally};
use crate::net::link::{Address, Link};
use crate::net::names::{ChatLine, Name};
use crate::net::papers::Papers;
use crate::net::party::{Door, Incoming, Party};
use crate::net::relay::{LONGEST_MESSAGE, Notice};
use crate::rules::dice::Dice;
use crate::rules::options::TurnRule;
use crate::testing::{dice, squares};
use rand::RngExt;
use rand::seq::IndexedRandom;

const MOST_MEMORY: u64 = 16 * LONGEST_MESSAGE as u64;

fn within_the_limit(parse: impl FnOnce()) {
    let peak = allocation_counter::measure(parse).bytes_max;
    assert!(peak < MOST_MEMORY, "{peak} bytes");
}

/// Mostly still JSON, since noise alone would never get past the first brace.
fn mangled(original: &[u8], dice: &mut Dice) -> Vec<u8> {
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
        let end = start + bytes[start..].iter().position(|byte| b",]}".contains(byte)).unwrap_or(0);
        let value = bytes[..start].iter().rposition(|byte| b":[,".contains(byte)).map_or(0, |before| before + 1);
        let (range, new): (_, Vec<u8>) = match dice.random_range(0..8) {
            0 => (start..end, (0..dice.random_range(0..80)).map(|_| dice.random::<u8>()).collect()),
            1 => (
                value..value,
                [&bytes[value..end], b","]
                    .concat()
                    .repeat(dice.random_range(1..=1 + LONGEST_MESSAGE / (1 + end - value))),
            ),
            2 => (start..start, scraps.choose(dice).unwrap().repeat(dice.random_range(1..LONGEST_MESSAGE))),
            _ => (value..end, scraps.choose(dice).unwrap().to_vec()),
        };
        bytes.splice(range, new);
        bytes.truncate(LONGEST_MESSAGE - 32);
    }
    bytes
}

/// A whole game, saved after every step.
fn played() -> World {
    let mut world = World::met("5x5 2", TurnRule::Extra, Role::Host);
    world.place(HOST, "A1-A2").place(GUEST, "B2-B3").party(GUEST).say("hi".parse().unwrap()).unwrap();
    for (side, square) in [(HOST, "E5"), (GUEST, "A1"), (GUEST, "E5"), (HOST, "B2"), (HOST, "B3")] {
        world.settle().party(side).fire(&squares(square)).unwrap();
    }
    world.settle();
    world
}

#[test]
fn mangled_frames_from_a_friend_who_has_shaken_hands() {
    let (mut world, dice) = (played(), &mut dice(1));
    let (disks, letters) =
        ([HOST, GUEST].map(|side| world.sides[side].disk.clone()), world.bout(HOST).letters().to_vec());
    let history: Vec<&Papers> = disks[HOST].iter().filter(|papers| papers.identity.friend.is_some()).collect();
    for _ in 0..800 {
        let papers = *history.choose(dice).unwrap();
        let same = Papers { letters: papers.letters.clone(), draft: None, ..disks[GUEST].last().unwrap().clone() };
        for (side, papers) in [(HOST, papers.clone()), (GUEST, same)] {
            world.sides[side].disk = vec![papers];
            world.restart(side);
        }
        world.settle();
        let next = letters.iter().skip(world.bout(HOST).letters().len()).take(2).cloned().collect();
        let frame = match dice.random_ratio(1, 6) {
            true => Frame::Sync(Standing { game: 0, tally: Tally::of(&letters), ..Standing::default() }),
            false => Frame::Letters { game: 0, letters: next },
        };
        world.party(GUEST).send_bytes(Door::Game, &mangled(&serde_json::to_vec(&frame).unwrap(), dice));
        world.flush(GUEST);
        within_the_limit(|| _ = world.deliver(HOST));
        world.wire.clear();
    }
}

#[test]
fn mangled_offers_from_a_host() {
    let dice = &mut dice(2);
    for _ in 0..300 {
        let mut world = World::new(Default::default(), None);
        world.add_guest("Bo");
        while world.wire.len() < 3 {
            [HOST, GUEST].into_iter().for_each(|side| {
                world.deliver(side);
                world.flush(side);
            });
        }
        let offer = Frame::Offer { name: Name::default(), terms: world.bout(HOST).terms.clone() };
        world.deliver(HOST);
        world.party(HOST).send_bytes(Door::Link, &mangled(&serde_json::to_vec(&offer).unwrap(), dice));
        world.flush(HOST);
        within_the_limit(|| while world.deliver(GUEST) {});
    }
}

#[test]
fn noise_from_a_server_before_and_after_the_handshake() {
    let (mut world, dice) = (played(), &mut dice(3));
    let wire = world.wire.clone();
    for round in 0..600 {
        let (side, door) = (round % 2, if dice.random() { Door::Link } else { Door::Game });
        if dice.random() {
            world.party(side).hear(door, Incoming::Notice(Notice::Paired(0)));
        }
        let noise = mangled(wire.choose(dice).unwrap(), dice);
        within_the_limit(|| world.party(side).hear(door, Incoming::Data(noise)));
        assert_eq!(world.bout(side).cheat, None);
        world.restart(side);
        world.settle();
    }
}

#[test]
fn mangled_papers_links_notices_and_names() {
    let (mut world, dice) = (played(), &mut dice(4));
    let papers = serde_json::to_vec(&world.party(HOST).papers()).unwrap();
    let texts = [world.link.to_string(), "paired 1".into(), "refused version 2".into(), "Zoë 🚢".into()];
    for _ in 0..1500 {
        let (file, text) = (mangled(&papers, dice), mangled(texts.choose(dice).unwrap().as_bytes(), dice));
        let text = String::from_utf8_lossy(&text);
        within_the_limit(|| {
            _ = serde_json::from_slice(&file).map(|papers| Party::resume(&papers, Vec::new()));
            _ = (
                text.parse::<Link>(),
                text.parse::<Address>(),
                text.parse::<Name>(),
                text.parse::<ChatLine>(),
                Notice::read(&text),
            );
        });
    }
}
