//! Who is let in.

use super::world::{GUEST, HOST, World};
use crate::net::letter::Role;
use crate::net::link::Secret;
use crate::net::party::{Door, Incoming, News, Presence};
use crate::net::relay::{Notice, Refusal};
use crate::net::trouble::Trouble;
use crate::rules::options::TurnRule;

fn met() -> World {
    World::met("5x5 2", TurnRule::Single, Role::Host)
}

#[test]
fn a_stranger_with_the_link_is_told_the_game_is_full_and_keeps_nobody_out() {
    let mut world = met();
    world.disconnect(GUEST);
    let [stranger, squatter] = ["Cy", "Di"].map(|name| world.add_guest(name));
    assert_eq!(world.settle_among(&[HOST, stranger]).party(stranger).presence(), Presence::Stopped(Trouble::Full));
    // This one connects, and then says nothing.
    world.flush(squatter);
    world.restart(GUEST);
    assert_eq!([HOST, GUEST].map(|side| world.settle().party(side).presence()), [Presence::Here, Presence::Here]);
}

#[test]
fn a_wrong_secret_finds_nobody() {
    let mut world = World::new(Default::default(), None);
    world.link.secret = Secret::fresh();
    world.add_guest("Bo");
    world.settle().party(GUEST).hear(Door::Link, Incoming::Pulse);
    assert_eq!(
        [HOST, GUEST].map(|side| world.party(side).presence()),
        [Presence::Inviting, Presence::Offline(Trouble::NobodyThere)]
    );
}

fn knocking() -> World {
    let (mut world, door) = (World::new(Default::default(), None), Secret::fresh());
    world.link.secret = door;
    world.add_guest("Bo");
    [HOST, GUEST].into_iter().for_each(|side| world.party(side).use_nearby_door(door));
    world.settle();
    world
}

#[test]
fn one_who_knocks_shows_the_hosts_code_and_gets_in_only_if_let_in() {
    for (lets_in, outcome) in [(true, Presence::Here), (false, Presence::Stopped(Trouble::Declined))] {
        let mut world = knocking();
        let (name, code) = world.party(HOST).knock().unwrap();
        assert_eq!((name.as_typed(), world.party(GUEST).presence()), ("Bo", Presence::Knocking(code)));
        assert_ne!(world.sides[GUEST].party.identity().secret, world.sides[HOST].party.identity().secret);
        world.party(HOST).answer_knock(code, lets_in);
        assert_eq!(world.settle().party(GUEST).presence(), outcome);
    }
}

#[test]
fn another_version_is_told_which_side_should_update() {
    for (version, trouble) in [(0, Trouble::FriendIsOlder), (2, Trouble::FriendIsNewer)] {
        let mut world = World::new(Default::default(), None);
        world.add_guest("Bo");
        for side in [HOST, GUEST] {
            world.party(side).hear(Door::Link, Incoming::Notice(Notice::Paired(1)));
            world.party(side).hear(Door::Link, Incoming::Data(vec![version, 1, 2, 3]));
        }
        assert_eq!(world.party(GUEST).presence(), Presence::Stopped(trouble.clone()));
        assert_eq!(
            (world.party(HOST).presence(), world.party(HOST).take_news()),
            (Presence::Inviting, vec![News::TurnedAway(trouble)])
        );
    }
    let mut world = met();
    world.party(GUEST).send_bytes(Door::Game, br#"{"torpedo": "A1"}"#);
    assert_eq!(
        (world.settle().party(HOST).presence(), world.bout(HOST).cheat),
        (Presence::Stopped(Trouble::FriendIsNewer), None)
    );
    world.party(GUEST).hear(Door::Game, Incoming::Notice(Notice::Refused(Refusal::Version(2))));
    assert_eq!(world.party(GUEST).presence(), Presence::Stopped(Trouble::ServerIsNewer));
}

#[test]
fn the_hashes_are_those_that_the_protocols_page_gives() {
    use crate::net::letter::Terms;
    use crate::net::link::Link;
    use crate::net::papers::Identity;
    use crate::net::party::Party;
    use crate::net::seal::Tag;
    let link: Link = "http://192.0.2.14:7430/#k7Qm2xVb9RtLw4ZpHs8YcA".parse().unwrap();
    let terms = Terms { rules: Default::default(), first: None, game: 0, score: [0; 2] };
    assert_eq!(Tag::new(link.secret, &terms, Role::Host).0.to_string(), "Idl11sd04qCGfWU1fVT0RgoKHtlFdiYLtw6TR9yPPik");
    let guest = Party::join(Identity::fresh(Role::Guest, Default::default(), link));
    assert_eq!(guest.rooms()[0].1, "room/1/bh2arYPwGlG_xhIJ6YiGiA/guest");
}
