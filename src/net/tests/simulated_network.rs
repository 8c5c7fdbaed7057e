//! A model of the server, with a host, a guest and any strangers connected to it.

use crate::net::error::NetError;
use crate::net::letter::{GameTerms, PeerRole};
use crate::net::link::{InviteLink, Secret};
use crate::net::net_game::NetGame;
use crate::net::peer::{Peer, RoomKind, SocketCommand, SocketEvent};
use crate::net::relay::{MAX_MESSAGE_BYTES, PairingId, RelayNotice, RelayRefusal};
use crate::net::saved_net_game::{PeerIdentity, SavedNetGame};
use crate::net::seal::FleetSecrets;
use crate::rules::battle::Seat;
use crate::rules::fleet::Fleet;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::rng::SeededRng;
use crate::testing::{parse_fleet, parse_fleet_rules};
use rand::seq::IteratorRandom;
use std::collections::VecDeque;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

pub struct SimulatedNetwork {
    pub link: InviteLink,
    pub machines: Vec<SimulatedMachine>,
    sockets: Vec<SimulatedSocket>,
    next_pairing_id: PairingId,
    /// All that the server has passed on.
    pub relayed_messages: Vec<Vec<u8>>,
}

pub struct SimulatedMachine {
    pub peer: Peer,
    /// Every save, oldest first.
    pub saves: Vec<SavedNetGame>,
}

struct SimulatedSocket {
    machine: usize,
    room: RoomKind,
    path: String,
    pairing_id: Option<PairingId>,
    is_ready: bool,
    /// It has lost its seat, and has only to be told so.
    is_closing: bool,
    inbox: VecDeque<SocketEvent>,
}

fn room_of(path: &str) -> &str {
    path.rsplit_once('/').unwrap().0
}

impl SimulatedNetwork {
    /// Nobody has connected yet.
    pub fn new(rules: BattleRules, first: Option<PeerRole>) -> Self {
        let link = InviteLink {
            address: "http://192.0.2.1/".parse().unwrap(),
            secret: Secret::random(),
        };
        let identity = PeerIdentity::generate(PeerRole::Host, "Ann".parse().unwrap(), link.clone());
        let party = Peer::host(
            identity,
            GameTerms {
                rules,
                first,
                game: 0,
                score: [0; 2],
            },
        );
        Self {
            link,
            machines: vec![SimulatedMachine {
                peer: party,
                saves: Vec::new(),
            }],
            sockets: Vec::new(),
            next_pairing_id: 0,
            relayed_messages: Vec::new(),
        }
    }

    /// With a guest in its seat.
    pub fn with_seated_guest(options: &str, turn: TurnRule, first: PeerRole) -> Self {
        let mut world = Self::new(
            BattleRules {
                fleet_rules: parse_fleet_rules(options),
                turn,
            },
            Some(first),
        );
        world.add_guest("Bo");
        world.run_until_idle();
        world
    }

    pub fn add_guest(&mut self, name: &str) -> usize {
        let party = Peer::join(PeerIdentity::generate(
            PeerRole::Guest,
            name.parse().unwrap(),
            self.link.clone(),
        ));
        self.machines.push(SimulatedMachine {
            peer: party,
            saves: Vec::new(),
        });
        self.machines.len() - 1
    }

    pub fn peer(&mut self, side: usize) -> &mut Peer {
        &mut self.machines[side].peer
    }

    pub fn game(&self, side: usize) -> &NetGame {
        self.machines[side].peer.game().unwrap()
    }

    pub fn place_fleet(&mut self, side: usize, berths: &str) -> &mut Self {
        let fleet = parse_fleet(&self.game(side).terms.rules.fleet_rules, berths);
        self.peer(side).place_fleet(secrets_of(&fleet));
        self.run_until_idle()
    }

    /// Places a fleet or fires a volley, if it can.
    pub fn play_at_random(&mut self, side: usize, dice: &mut SeededRng) {
        let party = self.peer(side);
        let Some(bout) = party.game() else { return };
        if bout.fleet_secrets(Seat::First).is_none() {
            return party.place_fleet(secrets_of(&Fleet::random(&bout.terms.rules.fleet_rules, dice).unwrap()));
        }
        _ = party.fire(
            &bout
                .battle()
                .hit_miss(Seat::First)
                .legal_targets()
                .sample(dice, bout.battle().next_volley_size()),
        );
    }

    pub fn save(&mut self, side: usize) {
        let SimulatedMachine {
            peer: party,
            saves: disk,
        } = &mut self.machines[side];
        disk.extend(party.take_needs_save().then(|| party.to_saved()).flatten());
    }

    /// Saves, sends, and opens and closes its sockets, as a driver must.
    pub fn flush(&mut self, side: usize) {
        self.save(side);
        for (door, outgoing) in self.peer(side).take_outbox() {
            let is_it = |socket: &SimulatedSocket| (socket.machine, socket.room) == (side, door) && !socket.is_closing;
            let Some(from) = self.sockets.iter().position(is_it) else {
                continue;
            };
            match (outgoing, self.partner_socket(from)) {
                (SocketCommand::SendReady(pairing), _) => {
                    self.sockets[from].is_ready = self.sockets[from].pairing_id == Some(pairing)
                }
                (SocketCommand::SendData(message), Some(to)) if self.sockets[from].is_ready => {
                    assert!(message.len() <= MAX_MESSAGE_BYTES);
                    self.relayed_messages.push(message.clone());
                    self.sockets[to].inbox.push_back(SocketEvent::Data(message));
                }
                (SocketCommand::SendData(_), _) => {}
                (SocketCommand::Reconnect, _) => self.close_socket(from),
            }
        }
        let rooms = self.peer(side).wanted_rooms();
        let is_unwanted =
            |socket: &SimulatedSocket| socket.machine == side && !rooms.contains(&(socket.room, socket.path.clone()));
        while let Some(socket) = self.sockets.iter().position(is_unwanted) {
            self.close_socket(socket);
        }
        for (door, path) in rooms {
            if !self
                .sockets
                .iter()
                .any(|socket| (socket.machine, socket.room) == (side, door))
            {
                self.open_socket(side, door, path);
            }
        }
    }

    fn partner_socket(&self, of: usize) -> Option<usize> {
        let (path, is_closing) = (&self.sockets[of].path, self.sockets[of].is_closing);
        let is_partner =
            |other: &SimulatedSocket| !other.is_closing && other.path != *path && room_of(&other.path) == room_of(path);
        self.sockets.iter().position(is_partner).filter(|_| !is_closing)
    }

    fn open_socket(&mut self, side: usize, door: RoomKind, path: String) {
        for old in self
            .sockets
            .iter_mut()
            .filter(|old| old.path == path && !old.is_closing)
        {
            old.inbox
                .push_back(SocketEvent::Notice(RelayNotice::Refused(RelayRefusal::Replaced)));
            old.is_closing = true;
        }
        self.sockets.push(SimulatedSocket {
            machine: side,
            room: door,
            path,
            pairing_id: None,
            is_ready: false,
            is_closing: false,
            inbox: VecDeque::new(),
        });
        let (new, pairing) = (self.sockets.len() - 1, self.next_pairing_id);
        self.next_pairing_id += 1;
        let Some(partner) = self.partner_socket(new) else {
            return self.sockets[new]
                .inbox
                .push_back(SocketEvent::Notice(RelayNotice::Alone));
        };
        for socket in [new, partner] {
            (self.sockets[socket].pairing_id, self.sockets[socket].is_ready) = (Some(pairing), false);
            self.sockets[socket]
                .inbox
                .push_back(SocketEvent::Notice(RelayNotice::Paired(pairing)));
        }
    }

    fn close_socket(&mut self, socket: usize) {
        if let Some(partner) = self.partner_socket(socket) {
            self.sockets[partner]
                .inbox
                .push_back(SocketEvent::Notice(RelayNotice::Alone));
        }
        self.sockets.remove(socket);
    }

    /// Whatever was on its way to this side is lost.
    pub fn disconnect(&mut self, side: usize) -> Vec<RoomKind> {
        let mut doors = Vec::new();
        while let Some(socket) = self.sockets.iter().position(|socket| socket.machine == side) {
            doors.push(self.sockets[socket].room);
            self.close_socket(socket);
        }
        doors
    }

    pub fn cut_connection(&mut self, side: usize) {
        let trouble = NetError::Unreachable(self.link.address.clone(), "cut".into());
        for door in self.disconnect(side) {
            // Before any server has answered, a side takes an outage for a wrong address, and gives up.
            self.peer(side)
                .on_socket_event(door, SocketEvent::Notice(RelayNotice::Alone));
            self.peer(side)
                .on_socket_event(door, SocketEvent::Disconnected(trouble.clone()));
        }
    }

    /// From its disk alone, by way of the text that a file would hold.
    pub fn restart(&mut self, side: usize) {
        self.disconnect(side);
        let SimulatedMachine {
            peer: party,
            saves: disk,
        } = &mut self.machines[side];
        let Some(last) = disk.last() else {
            return *party = Peer::join(PeerIdentity::generate(
                PeerRole::Guest,
                "Bo".parse().unwrap(),
                self.link.clone(),
            ));
        };
        let earlier = (0..last.terms.game).filter_map(|game| disk.iter().rfind(|papers| papers.terms.game == game));
        let last = serde_json::from_str(&serde_json::to_string(last).unwrap()).unwrap();
        *party = Peer::resume(&last, earlier.cloned().collect()).unwrap();
    }

    /// One thing that is on its way to this side, if anything is. Its answer waits for a flush.
    pub fn deliver_one(&mut self, side: usize) -> bool {
        let Some(place) = self
            .sockets
            .iter()
            .position(|socket| socket.machine == side && !socket.inbox.is_empty())
        else {
            return false;
        };
        let socket = &mut self.sockets[place];
        self.machines[side]
            .peer
            .on_socket_event(socket.room, socket.inbox.pop_front().unwrap());
        if socket.is_closing && socket.inbox.is_empty() {
            self.sockets.remove(place);
        }
        true
    }

    /// Until these sides have nothing more to say.
    pub fn run_until_idle_among(&mut self, sides: &[usize]) -> &mut Self {
        for _ in 0..10_000 {
            sides.iter().for_each(|&side| self.flush(side));
            if !sides.iter().any(|&side| self.deliver_one(side)) {
                return self;
            }
        }
        panic!("they talk for ever");
    }

    pub fn run_until_idle(&mut self) -> &mut Self {
        self.run_until_idle_among(&[HOST, GUEST])
    }
}

pub fn secrets_of(fleet: &Fleet) -> FleetSecrets {
    FleetSecrets::with_random_salt(fleet, &vec![Default::default(); fleet.placements().len()])
}
