//! Who is let in.

use super::simulated_network::{GUEST, HOST, SimulatedNetwork};
use crate::net::error::NetError;
use crate::net::letter::PeerRole;
use crate::net::link::Secret;
use crate::net::peer::{PeerEvent, Presence, RoomKind, SocketEvent};
use crate::net::relay::{RelayNotice, RelayRefusal};
use crate::rules::options::TurnRule;

fn with_seated_guest() -> SimulatedNetwork {
    SimulatedNetwork::with_seated_guest("5x5 2", TurnRule::Single, PeerRole::Host)
}

#[test]
fn a_stranger_with_the_link_is_told_the_game_is_full_and_keeps_nobody_out() {
    let mut world = with_seated_guest();
    world.disconnect(GUEST);
    let [stranger, squatter] = ["Cy", "Di"].map(|name| world.add_guest(name));
    assert_eq!(
        world.run_until_idle_among(&[HOST, stranger]).peer(stranger).presence(),
        Presence::Stopped(NetError::GameFull)
    );
    // This one connects, and then says nothing.
    world.flush(squatter);
    world.restart(GUEST);
    assert_eq!(
        [HOST, GUEST].map(|side| world.run_until_idle().peer(side).presence()),
        [Presence::Here, Presence::Here]
    );
}

#[test]
fn a_wrong_secret_finds_nobody() {
    let mut world = SimulatedNetwork::new(Default::default(), None);
    world.link.secret = Secret::random();
    world.add_guest("Bo");
    world
        .run_until_idle()
        .peer(GUEST)
        .on_socket_event(RoomKind::Link, SocketEvent::Pulse);
    assert_eq!(
        [HOST, GUEST].map(|side| world.peer(side).presence()),
        [Presence::Inviting, Presence::Offline(NetError::HostAbsent)]
    );
}

fn with_join_request() -> SimulatedNetwork {
    let (mut world, door) = (SimulatedNetwork::new(Default::default(), None), Secret::random());
    world.link.secret = door;
    world.add_guest("Bo");
    [HOST, GUEST]
        .into_iter()
        .for_each(|side| world.peer(side).start_nearby_admission(door));
    world.run_until_idle();
    world
}

#[test]
fn one_who_knocks_shows_the_hosts_code_and_gets_in_only_if_let_in() {
    for (lets_in, outcome) in [(true, Presence::Here), (false, Presence::Stopped(NetError::Declined))] {
        let mut world = with_join_request();
        let (name, code) = world.peer(HOST).join_request().unwrap();
        assert_eq!(
            (name.as_typed(), world.peer(GUEST).presence()),
            ("Bo", Presence::AwaitingAdmission(code))
        );
        assert_ne!(
            world.machines[GUEST].peer.identity().secret,
            world.machines[HOST].peer.identity().secret
        );
        world.peer(HOST).answer_join_request(code, lets_in);
        assert_eq!(world.run_until_idle().peer(GUEST).presence(), outcome);
    }
}

#[test]
fn another_version_is_told_which_side_should_update() {
    for (version, trouble) in [(0, NetError::FriendIsOlder), (2, NetError::FriendIsNewer)] {
        let mut world = SimulatedNetwork::new(Default::default(), None);
        world.add_guest("Bo");
        for side in [HOST, GUEST] {
            world
                .peer(side)
                .on_socket_event(RoomKind::Link, SocketEvent::Notice(RelayNotice::Paired(1)));
            world
                .peer(side)
                .on_socket_event(RoomKind::Link, SocketEvent::Data(vec![version, 1, 2, 3]));
        }
        assert_eq!(world.peer(GUEST).presence(), Presence::Stopped(trouble.clone()));
        assert_eq!(
            (world.peer(HOST).presence(), world.peer(HOST).take_events()),
            (Presence::Inviting, vec![PeerEvent::JoinFailed(trouble)])
        );
    }
    let mut world = with_seated_guest();
    world.peer(GUEST).send_bytes(RoomKind::Game, br#"{"torpedo": "A1"}"#);
    assert_eq!(
        (world.run_until_idle().peer(HOST).presence(), world.game(HOST).cheat),
        (Presence::Stopped(NetError::FriendIsNewer), None)
    );
    world.peer(GUEST).on_socket_event(
        RoomKind::Game,
        SocketEvent::Notice(RelayNotice::Refused(RelayRefusal::Version(2))),
    );
    assert_eq!(world.peer(GUEST).presence(), Presence::Stopped(NetError::ServerIsNewer));
}

#[test]
fn the_hashes_are_those_that_the_protocols_page_gives() {
    use crate::net::letter::GameTerms;
    use crate::net::link::InviteLink;
    use crate::net::peer::Peer;
    use crate::net::saved_net_game::PeerIdentity;
    use crate::net::seal::SealTag;
    let link: InviteLink = "http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA".parse().unwrap();
    let terms = GameTerms {
        rules: Default::default(),
        first: None,
        game: 0,
        score: [0; 2],
    };
    assert_eq!(
        SealTag::new(link.secret, &terms, PeerRole::Host).0.to_string(),
        "Idl11sd04qCGfWU1fVT0RgoKHtlFdiYLtw6TR9yPPik"
    );
    let guest = Peer::join(PeerIdentity::generate(PeerRole::Guest, Default::default(), link));
    assert_eq!(guest.wanted_rooms()[0].1, "room/1/bh2arYPwGlG_xhIJ6YiGiA/guest");
}
