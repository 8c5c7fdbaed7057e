//! When a side waits, when it connects again, and when it gives up.

use super::world::{GUEST, HOST, Side, World};
use crate::net::letter::Role;
use crate::net::party::{Door, Incoming, Party, Presence};
use crate::net::trouble::Trouble;
use crate::rules::options::TurnRule;

/// A host and a guest, neither of which has connected.
fn invited() -> World {
    let mut world = World::new(Default::default(), None);
    world.add_guest("Bo");
    world
}

fn presences(world: &mut World) -> [Presence; 2] {
    [HOST, GUEST].map(|side| world.party(side).presence())
}

/// Adds a second copy of the guest's game, and returns its side.
fn copy_the_guest(world: &mut World) -> usize {
    let papers = world.party(GUEST).papers().unwrap();
    world.sides.push(Side { party: Party::resume(&papers, Vec::new()).unwrap(), disk: Vec::new() });
    world.sides.len() - 1
}

#[test]
fn a_guest_keeps_trying_however_often_it_fails_and_says_why() {
    let mut world = invited();
    let address = world.link.address.clone();
    let troubles = [Trouble::NoAnswer(address.clone()), Trouble::Unreachable(address, "refused".into())];
    for trouble in troubles.iter().cycle().take(100) {
        world.party(GUEST).hear(Door::Link, Incoming::Down(trouble.clone()));
        assert_eq!(world.party(GUEST).presence(), Presence::Offline(trouble.clone()));
    }
    assert_eq!(presences(world.settle()), [Presence::Here, Presence::Here]);
}

#[test]
fn a_guest_that_nobody_watches_waits_for_a_slow_host_but_not_for_one_that_refuses() {
    let mut world = invited();
    let address = world.link.address.clone();
    let guest = world.party(GUEST);
    guest.give_up_if_refused();
    guest.hear(Door::Link, Incoming::Down(Trouble::NoAnswer(address.clone())));
    assert!(matches!(guest.presence(), Presence::Offline(_)));
    let refusal = Trouble::Unreachable(address, "refused".into());
    guest.hear(Door::Link, Incoming::Down(refusal.clone()));
    assert_eq!(guest.presence(), Presence::Stopped(refusal));
}

#[test]
fn a_guest_waits_for_a_host_that_is_gone_or_frozen_in_its_seat() {
    for is_in_its_seat in [false, true] {
        let mut world = invited();
        if is_in_its_seat {
            world.flush(HOST);
        }
        world.settle_among(&[GUEST]);
        for _ in 0..100 {
            world.party(GUEST).hear(Door::Link, Incoming::Pulse);
        }
        assert_eq!(world.party(GUEST).presence(), Presence::Offline(Trouble::NobodyThere));
        assert_eq!(presences(world.settle()), [Presence::Here, Presence::Here]);
    }
}

#[test]
fn a_late_or_doubled_connection_only_causes_a_reconnection() {
    let mut world = World::met("5x5 2", TurnRule::Single, Role::Host);
    let late = copy_the_guest(&mut world);
    for _burst in 0..5 {
        for _connection in 0..4 {
            // It takes the seat, and is never heard from.
            world.flush(late);
            assert_eq!(presences(world.settle()), [Presence::Here, Presence::Here]);
            world.disconnect(late);
        }
        for _ in 0..3 {
            world.party(GUEST).hear(Door::Game, Incoming::Pulse);
        }
    }
}

#[test]
fn of_two_copies_that_are_open_the_earlier_gives_way() {
    let mut world = World::met("5x5 2", TurnRule::Single, Role::Host);
    let later = copy_the_guest(&mut world);
    world.settle_among(&[HOST, GUEST, later]);
    assert_eq!(presences(&mut world), [Presence::Here, Presence::Stopped(Trouble::OpenedElsewhere)]);
    assert_eq!(world.party(later).presence(), Presence::Here);
}
