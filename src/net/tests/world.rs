//! A model of the server, with a host, a guest and any strangers connected to it.

use crate::net::bout::Bout;
use crate::net::letter::{Role, Terms};
use crate::net::link::{Link, Secret};
use crate::net::papers::{Identity, Papers};
use crate::net::party::{Door, Incoming, Outgoing, Party};
use crate::net::relay::{LONGEST_MESSAGE, Notice, Pairing, Refusal};
use crate::net::seal::Secrets;
use crate::net::trouble::Trouble;
use crate::rules::battle::Seat;
use crate::rules::dice::Dice;
use crate::rules::fleet::Fleet;
use crate::rules::options::{BattleRules, TurnRule};
use crate::testing::{fleet, waters};
use rand::seq::IteratorRandom;
use std::collections::VecDeque;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct World {
    pub link: Link,
    pub sides: Vec<Side>,
    sockets: Vec<Socket>,
    pairings: Pairing,
    /// All that the server has passed on.
    pub wire: Vec<Vec<u8>>,
}

pub struct Side {
    pub party: Party,
    /// Every save, oldest first.
    pub disk: Vec<Papers>,
}

struct Socket {
    side: usize,
    door: Door,
    path: String,
    pairing: Option<Pairing>,
    is_ready: bool,
    /// It has lost its seat, and has only to be told so.
    is_closing: bool,
    arriving: VecDeque<Incoming>,
}

fn room_of(path: &str) -> &str {
    path.rsplit_once('/').unwrap().0
}

impl World {
    /// Nobody has connected yet.
    pub fn new(rules: BattleRules, first: Option<Role>) -> Self {
        let link = Link { address: "http://192.0.2.1/".parse().unwrap(), secret: Secret::fresh() };
        let identity = Identity::fresh(Role::Host, "Ann".parse().unwrap(), link.clone());
        let party = Party::host(identity, Terms { rules, first, game: 0, score: [0; 2] });
        Self { link, sides: vec![Side { party, disk: Vec::new() }], sockets: Vec::new(), pairings: 0, wire: Vec::new() }
    }

    /// With a guest in its seat.
    pub fn met(options: &str, turn: TurnRule, first: Role) -> Self {
        let mut world = Self::new(BattleRules { waters: waters(options), turn }, Some(first));
        world.add_guest("Bo");
        world.settle();
        world
    }

    pub fn add_guest(&mut self, name: &str) -> usize {
        let party = Party::join(Identity::fresh(Role::Guest, name.parse().unwrap(), self.link.clone()));
        self.sides.push(Side { party, disk: Vec::new() });
        self.sides.len() - 1
    }

    pub fn party(&mut self, side: usize) -> &mut Party {
        &mut self.sides[side].party
    }

    pub fn bout(&self, side: usize) -> &Bout {
        self.sides[side].party.bout().unwrap()
    }

    pub fn place(&mut self, side: usize, berths: &str) -> &mut Self {
        let fleet = fleet(&self.bout(side).terms.rules.waters, berths);
        self.party(side).place(secrets_of(&fleet));
        self.settle()
    }

    /// Places a fleet or fires a volley, if it can.
    pub fn play_at_random(&mut self, side: usize, dice: &mut Dice) {
        let party = self.party(side);
        let Some(bout) = party.bout() else { return };
        if bout.secrets(Seat::First).is_none() {
            return party.place(secrets_of(&Fleet::random(&bout.terms.rules.waters, dice).unwrap()));
        }
        _ = party.fire(&bout.battle().hit_miss(Seat::First).targets().sample(dice, bout.battle().shots_due()));
    }

    pub fn save(&mut self, side: usize) {
        let Side { party, disk } = &mut self.sides[side];
        disk.extend(party.take_unsaved().then(|| party.papers()).flatten());
    }

    /// Saves, sends, and opens and closes its sockets, as a driver must.
    pub fn flush(&mut self, side: usize) {
        self.save(side);
        for (door, outgoing) in self.party(side).take_outbox() {
            let is_it = |socket: &Socket| (socket.side, socket.door) == (side, door) && !socket.is_closing;
            let Some(from) = self.sockets.iter().position(is_it) else { continue };
            match (outgoing, self.partner(from)) {
                (Outgoing::Ready(pairing), _) => {
                    self.sockets[from].is_ready = self.sockets[from].pairing == Some(pairing)
                }
                (Outgoing::Data(message), Some(to)) if self.sockets[from].is_ready => {
                    assert!(message.len() <= LONGEST_MESSAGE);
                    self.wire.push(message.clone());
                    self.sockets[to].arriving.push_back(Incoming::Data(message));
                }
                (Outgoing::Data(_), _) => {}
                (Outgoing::StartAfresh, _) => self.close(from),
            }
        }
        let rooms = self.party(side).rooms();
        let is_unwanted = |socket: &Socket| socket.side == side && !rooms.contains(&(socket.door, socket.path.clone()));
        while let Some(socket) = self.sockets.iter().position(is_unwanted) {
            self.close(socket);
        }
        for (door, path) in rooms {
            if !self.sockets.iter().any(|socket| (socket.side, socket.door) == (side, door)) {
                self.open(side, door, path);
            }
        }
    }

    fn partner(&self, of: usize) -> Option<usize> {
        let (path, is_closing) = (&self.sockets[of].path, self.sockets[of].is_closing);
        let is_partner =
            |other: &Socket| !other.is_closing && other.path != *path && room_of(&other.path) == room_of(path);
        self.sockets.iter().position(is_partner).filter(|_| !is_closing)
    }

    fn open(&mut self, side: usize, door: Door, path: String) {
        for old in self.sockets.iter_mut().filter(|old| old.path == path && !old.is_closing) {
            old.arriving.push_back(Incoming::Notice(Notice::Refused(Refusal::Replaced)));
            old.is_closing = true;
        }
        self.sockets.push(Socket {
            side,
            door,
            path,
            pairing: None,
            is_ready: false,
            is_closing: false,
            arriving: VecDeque::new(),
        });
        let (new, pairing) = (self.sockets.len() - 1, self.pairings);
        self.pairings += 1;
        let Some(partner) = self.partner(new) else {
            return self.sockets[new].arriving.push_back(Incoming::Notice(Notice::Alone));
        };
        for socket in [new, partner] {
            (self.sockets[socket].pairing, self.sockets[socket].is_ready) = (Some(pairing), false);
            self.sockets[socket].arriving.push_back(Incoming::Notice(Notice::Paired(pairing)));
        }
    }

    fn close(&mut self, socket: usize) {
        if let Some(partner) = self.partner(socket) {
            self.sockets[partner].arriving.push_back(Incoming::Notice(Notice::Alone));
        }
        self.sockets.remove(socket);
    }

    /// Whatever was on its way to this side is lost.
    pub fn disconnect(&mut self, side: usize) -> Vec<Door> {
        let mut doors = Vec::new();
        while let Some(socket) = self.sockets.iter().position(|socket| socket.side == side) {
            doors.push(self.sockets[socket].door);
            self.close(socket);
        }
        doors
    }

    pub fn cut(&mut self, side: usize) {
        let trouble = Trouble::Unreachable(self.link.address.clone(), "cut".into());
        for door in self.disconnect(side) {
            // Before any server has answered, a side takes an outage for a wrong address, and gives up.
            self.party(side).hear(door, Incoming::Notice(Notice::Alone));
            self.party(side).hear(door, Incoming::Down(trouble.clone()));
        }
    }

    /// From its disk alone, by way of the text that a file would hold.
    pub fn restart(&mut self, side: usize) {
        self.disconnect(side);
        let Side { party, disk } = &mut self.sides[side];
        let Some(last) = disk.last() else {
            return *party = Party::join(Identity::fresh(Role::Guest, "Bo".parse().unwrap(), self.link.clone()));
        };
        let earlier = (0..last.terms.game).filter_map(|game| disk.iter().rfind(|papers| papers.terms.game == game));
        let last = serde_json::from_str(&serde_json::to_string(last).unwrap()).unwrap();
        *party = Party::resume(&last, earlier.cloned().collect()).unwrap();
    }

    /// One thing that is on its way to this side, if anything is. Its answer waits for a flush.
    pub fn deliver(&mut self, side: usize) -> bool {
        let Some(place) = self.sockets.iter().position(|socket| socket.side == side && !socket.arriving.is_empty())
        else {
            return false;
        };
        let socket = &mut self.sockets[place];
        self.sides[side].party.hear(socket.door, socket.arriving.pop_front().unwrap());
        if socket.is_closing && socket.arriving.is_empty() {
            self.sockets.remove(place);
        }
        true
    }

    /// Until these sides have nothing more to say.
    pub fn settle_among(&mut self, sides: &[usize]) -> &mut Self {
        for _ in 0..10_000 {
            sides.iter().for_each(|&side| self.flush(side));
            if !sides.iter().any(|&side| self.deliver(side)) {
                return self;
            }
        }
        panic!("they talk for ever");
    }

    pub fn settle(&mut self) -> &mut Self {
        self.settle_among(&[HOST, GUEST])
    }
}

pub fn secrets_of(fleet: &Fleet) -> Secrets {
    Secrets::fresh(fleet, &vec![Default::default(); fleet.berths().len()])
}
