//! Tests of who may join a game, and of what the others are told.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork, first_game_terms};
use crate::net::admission::{JoinDecision, JoinRequest};
use crate::net::error::NetError;
use crate::net::link::{InviteLink, Secret};
use crate::net::peer::{Peer, PeerEvent, Presence, RoomKind, SocketEvent};
use crate::net::player_text::PlayerName;
use crate::net::relay::{RelayNotice, RelayRefusal};
use crate::net::saved_net_game::PeerIdentity;
use crate::net::seal::SealTag;
use crate::net::terms::PeerRole;
use crate::rules::options::{BattleRules, TurnRule};

fn with_seated_guest() -> SimulatedNetwork {
    SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host)
}

/// A network on which a guest without the link has asked to join, and awaits the host's decision.
fn with_join_request() -> SimulatedNetwork {
    let mut network = SimulatedNetwork::new(BattleRules::default(), None);
    let announced_secret = Secret::random();
    // The host keeps the real secret, and the guest is given only the announced one.
    network.link.secret = announced_secret;
    network.add_guest("Bo");

    for machine in [HOST, GUEST] {
        network.peer(machine).start_nearby_admission(announced_secret);
    }
    network.run_until_idle();
    network
}

#[test]
fn a_stranger_with_the_link_is_told_the_game_is_full_and_keeps_nobody_out() {
    let mut network = with_seated_guest();
    network.disconnect(GUEST);
    let stranger = network.add_guest("Cy");
    let silent_stranger = network.add_guest("Di");

    network.run_until_idle_among(&[HOST, stranger]);
    assert_eq!(network.presence(stranger), Presence::Stopped(NetError::GameFull));

    // This one takes the guest's seat in the link room, and then sends nothing.
    network.flush(silent_stranger);
    network.restart(GUEST);
    network.run_until_idle();
    assert_eq!(network.presences(), [Presence::Here, Presence::Here]);
}

#[test]
fn a_guest_with_the_wrong_secret_finds_no_host() {
    let mut network = SimulatedNetwork::new(BattleRules::default(), None);
    network.link.secret = Secret::random();
    network.add_guest("Bo");
    network.run_until_idle();

    network.peer(GUEST).on_socket_event(RoomKind::Link, SocketEvent::Pulse);
    assert_eq!(
        network.presences(),
        [Presence::Inviting, Presence::Offline(NetError::HostAbsent)]
    );
}

#[test]
fn a_guest_without_the_link_shows_the_hosts_code_and_joins_only_if_admitted() {
    for (decision, expected_presence) in [
        (JoinDecision::Admit, Presence::Here),
        (JoinDecision::Decline, Presence::Stopped(NetError::Declined)),
    ] {
        let mut network = with_join_request();
        let JoinRequest { guest_name, code } = network.peer(HOST).join_request().unwrap();
        assert_eq!(guest_name.as_typed(), "Bo");
        assert_eq!(network.presence(GUEST), Presence::AwaitingAdmission(code));
        let link_secret = network.peer(HOST).identity().secret;
        assert_ne!(network.peer(GUEST).identity().secret, link_secret);

        network.peer(HOST).answer_join_request(code, decision);
        network.run_until_idle();
        assert_eq!(network.presence(GUEST), expected_presence);
    }
}

#[test]
fn a_handshake_in_another_version_stops_a_guest_but_not_a_host_and_says_who_should_update() {
    for (version, error) in [(0, NetError::FriendIsOlder), (2, NetError::FriendIsNewer)] {
        let mut network = SimulatedNetwork::new(BattleRules::default(), None);
        network.add_guest("Bo");
        for machine in [HOST, GUEST] {
            let peer = network.peer(machine);
            peer.on_socket_event(RoomKind::Link, SocketEvent::Notice(RelayNotice::Paired(1)));
            peer.on_socket_event(RoomKind::Link, SocketEvent::Data(vec![version, 1, 2, 3]));
        }

        assert_eq!(network.presence(GUEST), Presence::Stopped(error.clone()));
        assert_eq!(network.presence(HOST), Presence::Inviting);
        assert_eq!(network.peer(HOST).take_events(), [PeerEvent::JoinFailed(error)]);
    }
}

#[test]
fn a_game_stops_without_accusation_when_the_friend_or_the_server_is_newer() {
    let mut network = with_seated_guest();
    let unknown_frame = br#"{"torpedo": "A1"}"#;
    network.peer(GUEST).send_bytes(RoomKind::Game, unknown_frame);
    network.run_until_idle();
    assert_eq!(network.presence(HOST), Presence::Stopped(NetError::FriendIsNewer));
    assert_eq!(network.game(HOST).cheat, None);

    let refusal = RelayNotice::Refused(RelayRefusal::Version(2));
    network
        .peer(GUEST)
        .on_socket_event(RoomKind::Game, SocketEvent::Notice(refusal));
    assert_eq!(network.presence(GUEST), Presence::Stopped(NetError::ServerIsNewer));
}

/// The examples are those of `docs/protocol.md`.
#[test]
fn the_hashes_match_the_protocols_examples() {
    let link: InviteLink = "http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA".parse().unwrap();
    let terms = first_game_terms(BattleRules::default(), None);
    let SealTag(host_tag) = SealTag::new(link.secret, &terms, PeerRole::Host);
    assert_eq!(host_tag.to_string(), "Idl11sd04qCGfWU1fVT0RgoKHtlFdiYLtw6TR9yPPik");

    let guest = Peer::join(PeerIdentity::generate(PeerRole::Guest, PlayerName::default(), link));
    let (_room, path) = &guest.wanted_rooms()[0];
    assert_eq!(path, "room/1/bh2arYPwGlG_xhIJ6YiGiA/guest");
}
