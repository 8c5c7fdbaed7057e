//! Tests of when a side waits, when it connects again, and when it gives up.

use super::simulated_network::{GUEST, HOST, MachineIndex, SimulatedNetwork};
use crate::net::error::NetError;
use crate::net::peer::{Peer, Presence, RoomKind, SocketEvent};
use crate::net::terms::PeerRole;
use crate::rules::options::{BattleRules, TurnRule};

/// A network with a host and a guest, neither of which has connected.
fn before_connecting() -> SimulatedNetwork {
    let mut network = SimulatedNetwork::new(BattleRules::default(), None);
    network.add_guest("Bo");
    network
}

/// Adds a machine that has opened a second copy of the guest's game.
fn copy_the_guest(network: &mut SimulatedNetwork) -> MachineIndex {
    let saved = network.peer(GUEST).to_saved().unwrap();
    network.add_machine(Peer::resume(&saved, Vec::new()).unwrap())
}

#[test]
fn a_guest_keeps_trying_however_often_it_fails_and_says_why() {
    let mut network = before_connecting();
    let address = network.link.address.clone();
    let errors = [
        NetError::NoAnswer(address.clone()),
        NetError::Unreachable(address, "refused".into()),
    ];

    let guest = network.peer(GUEST);
    for error in errors.iter().cycle().take(100) {
        guest.on_socket_event(RoomKind::Link, SocketEvent::Disconnected(error.clone()));
        assert_eq!(guest.presence(), Presence::Offline(error.clone()));
    }

    network.run_until_idle();
    assert_eq!(network.presences(), [Presence::Here, Presence::Here]);
}

#[test]
fn an_unattended_guest_waits_for_a_slow_host_but_not_for_one_that_refuses() {
    let mut network = before_connecting();
    let address = network.link.address.clone();
    let guest = network.peer(GUEST);
    guest.give_up_if_refused();

    let timeout = NetError::NoAnswer(address.clone());
    guest.on_socket_event(RoomKind::Link, SocketEvent::Disconnected(timeout));
    assert!(matches!(guest.presence(), Presence::Offline(_)));

    let refusal = NetError::Unreachable(address, "refused".into());
    guest.on_socket_event(RoomKind::Link, SocketEvent::Disconnected(refusal.clone()));
    assert_eq!(guest.presence(), Presence::Stopped(refusal));
}

#[test]
fn a_guest_waits_for_a_host_that_is_gone_or_frozen_in_its_seat() {
    for is_host_in_its_seat in [false, true] {
        let mut network = before_connecting();
        if is_host_in_its_seat {
            network.flush(HOST);
        }
        network.run_until_idle_among(&[GUEST]);
        for _ in 0..100 {
            network.peer(GUEST).on_socket_event(RoomKind::Link, SocketEvent::Pulse);
        }
        assert_eq!(network.presence(GUEST), Presence::Offline(NetError::HostAbsent));

        network.run_until_idle();
        assert_eq!(network.presences(), [Presence::Here, Presence::Here]);
    }
}

#[test]
fn a_late_or_doubled_connection_only_causes_a_reconnection() {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    // This machine stands for the guest's own late connections. Each takes the seat, and then sends nothing.
    let late_copy = copy_the_guest(&mut network);

    for _burst in 0..5 {
        // Four losses of the seat are one short of the limit, and three pulses reset the count.
        for _connection in 0..4 {
            network.flush(late_copy);
            network.run_until_idle();
            assert_eq!(network.presences(), [Presence::Here, Presence::Here]);
            network.disconnect(late_copy);
        }
        for _pulse in 0..3 {
            network.peer(GUEST).on_socket_event(RoomKind::Game, SocketEvent::Pulse);
        }
    }
}

#[test]
fn the_earlier_of_two_open_copies_of_a_game_stops() {
    let mut network = SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host);
    let later_copy = copy_the_guest(&mut network);
    network.run_until_idle_among(&[HOST, GUEST, later_copy]);

    assert_eq!(
        network.presences(),
        [Presence::Here, Presence::Stopped(NetError::OpenedElsewhere)]
    );
    assert_eq!(network.presence(later_copy), Presence::Here);
}
