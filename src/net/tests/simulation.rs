//! Whole series under random rules, with something going wrong at every step.

use super::world::{GUEST, HOST, World};
use crate::net::bout::Check;
use crate::net::letter::{Message, Role};
use crate::net::party::{News, Presence};
use crate::net::trouble::Trouble;
use crate::rules::battle::Seat;
use crate::rules::dice::Dice;
use crate::rules::options::TurnRule;
use crate::testing::{dice, random_rules, squares};
use rand::RngExt;

fn is_settled(world: &World, game: u32) -> bool {
    world
        .sides
        .iter()
        .all(|side| side.party.bout().is_some_and(|bout| (bout.terms.game, bout.check()) == (game, Check::Settled)))
}

fn assert_agreed(world: &World) {
    let (host, guest) = (world.bout(HOST), world.bout(GUEST));
    let shots = |side, flip: bool| -> Vec<_> {
        world
            .bout(side)
            .battle()
            .shots()
            .iter()
            .map(|shot| ((shot.by == Seat::First) != flip, shot.square, shot.answer))
            .collect()
    };
    assert_eq!(shots(HOST, false), shots(GUEST, true));
    assert_eq!(host.terms_of_rematch(), guest.terms_of_rematch());
    for seat in Seat::BOTH {
        assert_eq!(
            host.secrets(seat).filter(|_| host.has_begun()),
            guest.secrets(seat.other()).filter(|_| guest.has_begun())
        );
        assert_eq!(host.resigned()[seat as usize], guest.resigned()[seat.other() as usize]);
    }
}

fn play_series(dice: &mut Dice, mut mishap: impl FnMut(&mut World, usize, &mut Dice)) -> World {
    let mut world = World::new(random_rules(dice), None);
    world.flush(HOST);
    world.add_guest("Bo");
    for step in 0.. {
        assert!(
            step < 100_000,
            "stuck: {:?}",
            world.sides.iter().map(|side| side.party.presence()).collect::<Vec<_>>()
        );
        let side = dice.random_range(HOST..=GUEST);
        match dice.random_range(0..1000) {
            0 => _ = world.party(side).resign(),
            1..20 => _ = world.party(side).say("ahoy".parse().unwrap()),
            20..60 if world.party(side).bout().is_some_and(|bout| bout.terms.game == 0) => {
                _ = world.party(side).rematch()
            }
            20..350 => world.play_at_random(side, dice),
            _ => _ = world.deliver(side),
        }
        assert_eq!(
            world.party(side).bout().and_then(|bout| bout.cheat),
            None,
            "an honest side is never called a cheat"
        );
        assert!(!matches!(world.party(side).presence(), Presence::Stopped(_)));
        if is_settled(&world, 1) {
            break;
        }
        mishap(&mut world, side, dice);
        world.flush(side);
    }
    assert_agreed(world.settle());
    world
}

#[test]
fn both_sides_end_with_the_same_games_through_cuts_kills_and_restored_backups() {
    for seed in crate::testing::seeds(24) {
        play_series(&mut dice(seed), |world, side, dice| match dice.random_range(0..120) {
            0 => world.cut(side),
            // The server dies.
            1 => [HOST, GUEST].into_iter().for_each(|side| world.cut(side)),
            // Killed before it has saved, and after it has saved but before it has sent.
            2 => world.restart(side),
            3 => {
                world.save(side);
                world.restart(side);
            }
            // Only ever one side's, or a game that both had lost would be played again differently.
            4 if side == seed as usize % 2 && dice.random_ratio(1, 4) => {
                let disk = &mut world.sides[side].disk;
                disk.truncate(dice.random_range(1..=disk.len().max(1)));
                world.restart(side);
            }
            _ => {}
        });
    }
}

#[test]
fn a_side_may_be_killed_after_every_single_save() {
    for seed in crate::testing::seeds(4) {
        let mut saves = [0; 2];
        play_series(&mut dice(seed), |world, side, _| {
            world.save(side);
            let news = world.sides[side].disk.last().map_or(0, |papers| papers.letters.len());
            if std::mem::replace(&mut saves[side], news) != news {
                world.restart(side);
            }
        });
    }
}

#[test]
fn a_rematch_has_the_same_rules_the_other_side_first_and_a_score() {
    let mut world = World::met("5x5 1", TurnRule::Salvo, Role::Guest);
    world.place(HOST, "A1").place(GUEST, "B2").party(GUEST).fire(&squares("A1")).unwrap();
    let first = world.settle().bout(HOST).clone();
    assert!(world.party(GUEST).rematch());
    assert_eq!(
        [HOST, GUEST].map(|side| world.settle().party(side).presence()),
        [Presence::OffersRematch, Presence::Lingering]
    );
    world.party(HOST).say("again?".parse().unwrap()).unwrap();
    assert_eq!(world.settle().party(GUEST).take_news(), [News::Said(Seat::Second, "again?".parse().unwrap())]);

    assert!(world.party(HOST).rematch());
    let second = world.place(HOST, "A1").place(GUEST, "B2").bout(HOST);
    assert_eq!(
        (&second.terms.rules, second.terms.score, second.battle().first()),
        (&first.terms.rules, [0, 1], Seat::First)
    );
    assert_ne!(second.secrets(Seat::First).unwrap().salt, first.secrets(Seat::First).unwrap().salt);
}

#[test]
fn the_toss_goes_both_ways() {
    let firsts = (0..40).map(|_| {
        let mut world = World::new(Default::default(), None);
        world.add_guest("");
        world.settle();
        [HOST, GUEST].into_iter().for_each(|side| world.play_at_random(side, &mut dice(0)));
        assert_eq!(world.settle().bout(HOST).battle().first(), world.bout(GUEST).battle().first().other());
        world.bout(HOST).battle().first()
    });
    assert!((1..40).contains(&firsts.filter(|&first| first == Seat::First).count()));
}

#[test]
fn a_copy_that_was_played_differently_is_stopped_and_not_accused() {
    let mut world = World::met("5x5 2", TurnRule::Single, Role::Host);
    world.place(HOST, "A1-A2").place(GUEST, "B2-B3").party(HOST).fire(&squares("E5")).unwrap();
    world.save(HOST);
    let never_sent = world.sides[HOST].disk.pop().unwrap();
    world.restart(HOST);
    world.settle().party(HOST).fire(&squares("D4")).unwrap();
    world.settle().sides[HOST].disk.push(never_sent);
    world.restart(HOST);
    for side in [HOST, GUEST] {
        assert_eq!(
            (world.settle().party(side).presence(), world.bout(side).cheat),
            (Presence::Stopped(Trouble::Diverged), None)
        );
    }
}

#[test]
fn the_server_reads_nothing_and_a_hit_does_not_say_which_ship() {
    let mut world = World::met("26x26 5,5,4,4,3,3", TurnRule::Single, Role::Host);
    let berths = "A1-A5 B1-B5 C1-C4 D1-D4 E1-E3 F1-F3";
    world.place(HOST, berths).place(GUEST, berths).party(HOST).fire(&squares("C2")).unwrap();
    let answer = world.settle().bout(HOST).letters().last().unwrap();
    assert!(matches!(&answer.message, Message::Answer(openings) if openings[0].hit && openings[0].sank.is_none()));

    let secret = world.link.secret;
    assert!(world.party(HOST).rooms().iter().all(|(_, path)| !path.contains(&secret.to_string())));
    for plain in [&b"letters"[..], b"26x26", b"\"Ann\"", &secret.0] {
        assert!(!world.wire.iter().any(|message| message.windows(plain.len()).any(|part| part == plain)));
    }
}
