//! When a side waits, when it connects again, and when it gives up.

use super::simulated_network::{GUEST, HOST, SimulatedMachine, SimulatedNetwork};
use crate::net::error::NetError;
use crate::net::letter::PeerRole;
use crate::net::peer::{Peer, Presence, RoomKind, SocketEvent};
use crate::rules::options::TurnRule;

/// A host and a guest, neither of which has connected.
fn before_connecting() -> SimulatedNetwork {
    let mut world = SimulatedNetwork::new(Default::default(), None);
    world.add_guest("Bo");
    world
}

fn presences(world: &mut SimulatedNetwork) -> [Presence; 2] {
    [HOST, GUEST].map(|side| world.peer(side).presence())
}

/// Adds a second copy of the guest's game, and returns its side.
fn copy_the_guest(world: &mut SimulatedNetwork) -> usize {
    let papers = world.peer(GUEST).to_saved().unwrap();
    world.machines.push(SimulatedMachine {
        peer: Peer::resume(&papers, Vec::new()).unwrap(),
        saves: Vec::new(),
    });
    world.machines.len() - 1
}

#[test]
fn a_guest_keeps_trying_however_often_it_fails_and_says_why() {
    let mut world = before_connecting();
    let address = world.link.address.clone();
    let troubles = [
        NetError::NoAnswer(address.clone()),
        NetError::Unreachable(address, "refused".into()),
    ];
    for trouble in troubles.iter().cycle().take(100) {
        world
            .peer(GUEST)
            .on_socket_event(RoomKind::Link, SocketEvent::Disconnected(trouble.clone()));
        assert_eq!(world.peer(GUEST).presence(), Presence::Offline(trouble.clone()));
    }
    assert_eq!(presences(world.run_until_idle()), [Presence::Here, Presence::Here]);
}

#[test]
fn a_guest_that_nobody_watches_waits_for_a_slow_host_but_not_for_one_that_refuses() {
    let mut world = before_connecting();
    let address = world.link.address.clone();
    let guest = world.peer(GUEST);
    guest.give_up_if_refused();
    guest.on_socket_event(
        RoomKind::Link,
        SocketEvent::Disconnected(NetError::NoAnswer(address.clone())),
    );
    assert!(matches!(guest.presence(), Presence::Offline(_)));
    let refusal = NetError::Unreachable(address, "refused".into());
    guest.on_socket_event(RoomKind::Link, SocketEvent::Disconnected(refusal.clone()));
    assert_eq!(guest.presence(), Presence::Stopped(refusal));
}

#[test]
fn a_guest_waits_for_a_host_that_is_gone_or_frozen_in_its_seat() {
    for is_in_its_seat in [false, true] {
        let mut world = before_connecting();
        if is_in_its_seat {
            world.flush(HOST);
        }
        world.run_until_idle_among(&[GUEST]);
        for _ in 0..100 {
            world.peer(GUEST).on_socket_event(RoomKind::Link, SocketEvent::Pulse);
        }
        assert_eq!(world.peer(GUEST).presence(), Presence::Offline(NetError::HostAbsent));
        assert_eq!(presences(world.run_until_idle()), [Presence::Here, Presence::Here]);
    }
}

#[test]
fn a_late_or_doubled_connection_only_causes_a_reconnection() {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    let late = copy_the_guest(&mut world);
    for _burst in 0..5 {
        for _connection in 0..4 {
            // It takes the seat, and is never heard from.
            world.flush(late);
            assert_eq!(presences(world.run_until_idle()), [Presence::Here, Presence::Here]);
            world.disconnect(late);
        }
        for _ in 0..3 {
            world.peer(GUEST).on_socket_event(RoomKind::Game, SocketEvent::Pulse);
        }
    }
}

#[test]
fn of_two_copies_that_are_open_the_earlier_gives_way() {
    let mut world = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    let later = copy_the_guest(&mut world);
    world.run_until_idle_among(&[HOST, GUEST, later]);
    assert_eq!(
        presences(&mut world),
        [Presence::Here, Presence::Stopped(NetError::OpenedElsewhere)]
    );
    assert_eq!(world.peer(later).presence(), Presence::Here);
}
