//! Whole series under random rules, with something going wrong at every step.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::error::NetError;
use crate::net::letter::{LetterMessage, PeerRole};
use crate::net::net_game::Verification;
use crate::net::peer::{PeerEvent, Presence};
use crate::rules::battle::Seat;
use crate::rules::options::TurnRule;
use crate::rules::rng::SeededRng;
use crate::testing::{random_rules, seeded_rng, squares};
use rand::RngExt;

fn is_settled(world: &SimulatedNetwork, game: u32) -> bool {
    world.machines.iter().all(|side| {
        side.peer
            .game()
            .is_some_and(|bout| (bout.terms.game, bout.verification()) == (game, Verification::Settled))
    })
}

fn assert_peers_agree(world: &SimulatedNetwork) {
    let (host, guest) = (world.game(HOST), world.game(GUEST));
    let shots = |side, flip: bool| -> Vec<_> {
        world
            .game(side)
            .battle()
            .shots()
            .iter()
            .map(|shot| ((shot.by == Seat::First) != flip, shot.square, shot.answer))
            .collect()
    };
    assert_eq!(shots(HOST, false), shots(GUEST, true));
    assert_eq!(host.rematch_terms(), guest.rematch_terms());
    for seat in Seat::BOTH {
        assert_eq!(
            host.fleet_secrets(seat).filter(|_| host.has_begun()),
            guest.fleet_secrets(seat.other()).filter(|_| guest.has_begun())
        );
        assert_eq!(
            host.resigned_by_seat()[seat as usize],
            guest.resigned_by_seat()[seat.other() as usize]
        );
    }
}

fn play_series(
    dice: &mut SeededRng,
    mut mishap: impl FnMut(&mut SimulatedNetwork, usize, &mut SeededRng),
) -> SimulatedNetwork {
    let mut world = SimulatedNetwork::new(random_rules(dice), None);
    world.flush(HOST);
    world.add_guest("Bo");
    for step in 0.. {
        assert!(
            step < 100_000,
            "stuck: {:?}",
            world
                .machines
                .iter()
                .map(|side| side.peer.presence())
                .collect::<Vec<_>>()
        );
        let side = dice.random_range(HOST..=GUEST);
        match dice.random_range(0..1000) {
            0 => _ = world.peer(side).resign(),
            1..20 => _ = world.peer(side).send_chat("ahoy".parse().unwrap()),
            20..60 if world.peer(side).game().is_some_and(|bout| bout.terms.game == 0) => {
                _ = world.peer(side).start_rematch()
            }
            20..350 => world.play_at_random(side, dice),
            _ => _ = world.deliver_one(side),
        }
        assert_eq!(
            world.peer(side).game().and_then(|bout| bout.cheat),
            None,
            "an honest side is never called a cheat"
        );
        assert!(!matches!(world.peer(side).presence(), Presence::Stopped(_)));
        if is_settled(&world, 1) {
            break;
        }
        mishap(&mut world, side, dice);
        world.flush(side);
    }
    assert_peers_agree(world.run_until_idle());
    world
}

#[test]
fn both_sides_end_with_the_same_games_through_cuts_kills_and_restored_backups() {
    for seed in crate::testing::seed_range(24) {
        play_series(&mut seeded_rng(seed), |world, side, dice| {
            match dice.random_range(0..120) {
                0 => world.cut_connection(side),
                // The server dies.
                1 => [HOST, GUEST].into_iter().for_each(|side| world.cut_connection(side)),
                // Killed before it has saved, and after it has saved but before it has sent.
                2 => world.restart(side),
                3 => {
                    world.save(side);
                    world.restart(side);
                }
                // Only ever one side's, or a game that both had lost would be played again differently.
                4 if side == seed as usize % 2 && dice.random_ratio(1, 4) => {
                    let disk = &mut world.machines[side].saves;
                    disk.truncate(dice.random_range(1..=disk.len().max(1)));
                    world.restart(side);
                }
                _ => {}
            }
        });
    }
}

#[test]
fn a_side_may_be_killed_after_every_single_save() {
    for seed in crate::testing::seed_range(4) {
        let mut saves = [0; 2];
        play_series(&mut seeded_rng(seed), |world, side, _| {
            world.save(side);
            let news = world.machines[side]
                .saves
                .last()
                .map_or(0, |papers| papers.letters.len());
            if std::mem::replace(&mut saves[side], news) != news {
                world.restart(side);
            }
        });
    }
}

#[test]
fn a_rematch_has_the_same_rules_the_other_side_first_and_a_score() {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 1", TurnRule::Salvo, PeerRole::Guest);
    world
        .place_fleet(HOST, "A1")
        .place_fleet(GUEST, "B2")
        .peer(GUEST)
        .fire(&squares("A1"))
        .unwrap();
    let first = world.run_until_idle().game(HOST).clone();
    assert!(world.peer(GUEST).start_rematch());
    assert_eq!(
        [HOST, GUEST].map(|side| world.run_until_idle().peer(side).presence()),
        [Presence::OffersRematch, Presence::RematchPending]
    );
    world.peer(HOST).send_chat("again?".parse().unwrap()).unwrap();
    assert_eq!(
        world.run_until_idle().peer(GUEST).take_events(),
        [PeerEvent::Chat(Seat::Second, "again?".parse().unwrap())]
    );

    assert!(world.peer(HOST).start_rematch());
    let second = world.place_fleet(HOST, "A1").place_fleet(GUEST, "B2").game(HOST);
    assert_eq!(
        (&second.terms.rules, second.terms.score, second.battle().first_seat()),
        (&first.terms.rules, [0, 1], Seat::First)
    );
    assert_ne!(
        second.fleet_secrets(Seat::First).unwrap().salt,
        first.fleet_secrets(Seat::First).unwrap().salt
    );
}

#[test]
fn the_toss_goes_both_ways() {
    let firsts = (0..40).map(|_| {
        let mut world = SimulatedNetwork::new(Default::default(), None);
        world.add_guest("");
        world.run_until_idle();
        [HOST, GUEST]
            .into_iter()
            .for_each(|side| world.play_at_random(side, &mut seeded_rng(0)));
        assert_eq!(
            world.run_until_idle().game(HOST).battle().first_seat(),
            world.game(GUEST).battle().first_seat().other()
        );
        world.game(HOST).battle().first_seat()
    });
    assert!((1..40).contains(&firsts.filter(|&first| first == Seat::First).count()));
}

#[test]
fn a_copy_that_was_played_differently_is_stopped_and_not_accused() {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    world
        .place_fleet(HOST, "A1-A2")
        .place_fleet(GUEST, "B2-B3")
        .peer(HOST)
        .fire(&squares("E5"))
        .unwrap();
    world.save(HOST);
    let never_sent = world.machines[HOST].saves.pop().unwrap();
    world.restart(HOST);
    world.run_until_idle().peer(HOST).fire(&squares("D4")).unwrap();
    world.run_until_idle().machines[HOST].saves.push(never_sent);
    world.restart(HOST);
    for side in [HOST, GUEST] {
        assert_eq!(
            (world.run_until_idle().peer(side).presence(), world.game(side).cheat),
            (Presence::Stopped(NetError::Diverged), None)
        );
    }
}

#[test]
fn the_server_reads_nothing_and_a_hit_does_not_say_which_ship() {
    let mut world = SimulatedNetwork::with_seated_guest("26x26 5,5,4,4,3,3", TurnRule::Single, PeerRole::Host);
    let berths = "A1-A5 B1-B5 C1-C4 D1-D4 E1-E3 F1-F3";
    world
        .place_fleet(HOST, berths)
        .place_fleet(GUEST, berths)
        .peer(HOST)
        .fire(&squares("C2"))
        .unwrap();
    let answer = world.run_until_idle().game(HOST).letters().last().unwrap();
    assert!(
        matches!(&answer.message, LetterMessage::Answer(openings) if openings[0].hit && openings[0].sank.is_none())
    );

    let secret = world.link.secret;
    assert!(
        world
            .peer(HOST)
            .wanted_rooms()
            .iter()
            .all(|(_, path)| !path.contains(&secret.to_string()))
    );
    for plain in [&b"letters"[..], b"26x26", b"\"Ann\"", &secret.0] {
        assert!(
            !world
                .relayed_messages
                .iter()
                .any(|message| message.windows(plain.len()).any(|part| part == plain))
        );
    }
}
