//! A simulation of the relay server, and of the machines of a host, a guest and any strangers.
//!
//! Nothing happens by itself. A test calls `flush` to make a machine send, and `deliver_one` to make it receive, or
//! `run_until_idle` to repeat both.

use crate::net::error::NetError;
use crate::net::link::{InviteLink, Secret};
use crate::net::net_game::NetGame;
use crate::net::peer::{Peer, Presence, RoomKind, SocketCommand, SocketEvent};
use crate::net::relay::{MAX_MESSAGE_BYTES, PairingId, RelayNotice, RelayRefusal};
use crate::net::saved_net_game::{PeerIdentity, SavedNetGame};
use crate::net::seal::FleetSecrets;
use crate::net::terms::{GameTerms, PeerRole};
use crate::rules::battle::Seat;
use crate::rules::fleet::Fleet;
use crate::rules::options::{BattleRules, TurnRule};
use crate::rules::placement::ShipEnd;
use crate::rules::rng::SeededRng;
use crate::testing::{parse_fleet, parse_fleet_rules, squares};
use rand::seq::IteratorRandom;
use std::collections::VecDeque;

/// An index into [`SimulatedNetwork::machines`].
pub type MachineIndex = usize;

pub const HOST: MachineIndex = 0;
/// The first guest that was added.
pub const GUEST: MachineIndex = 1;

/// How many messages [`SimulatedNetwork::run_until_idle`] delivers before it concludes that they will never end.
const MAX_DELIVERIES: usize = 10_000;

/// A relay server, and the machines that use it.
pub struct SimulatedNetwork {
    /// The link that is given to each new guest.
    pub link: InviteLink,
    pub machines: Vec<SimulatedMachine>,
    /// Every machine's open sockets, oldest first.
    sockets: Vec<SimulatedSocket>,
    next_pairing_id: PairingId,
    /// Every binary message that the server has forwarded.
    pub relayed_messages: Vec<Vec<u8>>,
}

/// One player's computer.
pub struct SimulatedMachine {
    pub peer: Peer,
    /// Every save that it has made, oldest first. A test restores a backup by changing which one is last.
    pub saves: Vec<SavedNetGame>,
}

/// One machine's socket to one room, with the server's state for it.
struct SimulatedSocket {
    machine: MachineIndex,
    room: RoomKind,
    /// The path of its seat on the server.
    path: String,
    /// Its latest pairing, or `None` if it has never been paired.
    pairing_id: Option<PairingId>,
    /// Whether it has acknowledged that pairing.
    is_ready: bool,
    /// Whether it has lost its seat. It is removed once its inbox has been delivered.
    is_closing: bool,
    /// The events that are on their way to its machine, oldest first.
    inbox: VecDeque<SocketEvent>,
}

impl SimulatedSocket {
    fn belongs_to(&self, machine: MachineIndex, room: RoomKind) -> bool {
        self.machine == machine && self.room == room
    }

    /// Its path without the role, which is the same for both seats of a room.
    fn room_path(&self) -> &str {
        let (room_path, _role) = self.path.rsplit_once('/').unwrap();
        room_path
    }

    fn queue_notice(&mut self, notice: RelayNotice) {
        self.inbox.push_back(SocketEvent::Notice(notice));
    }
}

/// Setting up.
impl SimulatedNetwork {
    /// A network with only a host, called Ann, that has not connected yet. `first` is the role that fires first.
    pub fn new(rules: BattleRules, first: Option<PeerRole>) -> Self {
        let link = InviteLink {
            address: "http://192.0.2.1/".parse().unwrap(),
            secret: Secret::random(),
        };
        let identity = PeerIdentity::generate(PeerRole::Host, "Ann".parse().unwrap(), link.clone());
        let mut network = Self {
            link,
            machines: Vec::new(),
            sockets: Vec::new(),
            next_pairing_id: 0,
            relayed_messages: Vec::new(),
        };
        network.add_machine(Peer::host(identity, first_game_terms(rules, first)));
        network
    }

    /// A network whose host has seated a guest, called Bo. `fleet_rules` is written as in `10x10 5,4,3`.
    pub fn with_seated_guest(fleet_rules: &str, turn: TurnRule, first: PeerRole) -> Self {
        let fleet_rules = parse_fleet_rules(fleet_rules);
        let mut network = Self::new(BattleRules { fleet_rules, turn }, Some(first));
        network.add_guest("Bo");
        network.run_until_idle();
        network
    }

    /// Adds a guest that has the link, and has not connected yet.
    pub fn add_guest(&mut self, name: &str) -> MachineIndex {
        self.add_machine(self.new_guest(name))
    }

    pub fn add_machine(&mut self, peer: Peer) -> MachineIndex {
        self.machines.push(SimulatedMachine {
            peer,
            saves: Vec::new(),
        });
        self.machines.len() - 1
    }

    fn new_guest(&self, name: &str) -> Peer {
        Peer::join(PeerIdentity::generate(
            PeerRole::Guest,
            name.parse().unwrap(),
            self.link.clone(),
        ))
    }
}

/// Looking at the machines, and playing on them.
impl SimulatedNetwork {
    pub fn peer(&mut self, machine: MachineIndex) -> &mut Peer {
        &mut self.machines[machine].peer
    }

    pub fn game(&self, machine: MachineIndex) -> &NetGame {
        self.machines[machine].peer.game().unwrap()
    }

    pub fn presence(&self, machine: MachineIndex) -> Presence {
        self.machines[machine].peer.presence()
    }

    /// The host's presence, and the guest's.
    pub fn presences(&self) -> [Presence; 2] {
        [self.presence(HOST), self.presence(GUEST)]
    }

    /// Places a fleet that is written as in `A1-A2 C1-C2`, and runs until idle.
    pub fn place_fleet(&mut self, machine: MachineIndex, placements: &str) {
        let fleet = parse_fleet(&self.game(machine).terms.rules.fleet_rules, placements);
        self.peer(machine).place_fleet(secrets_of(&fleet));
        self.run_until_idle();
    }

    /// Fires a volley that must be allowed. It is not sent until the machine is flushed.
    pub fn fire(&mut self, machine: MachineIndex, volley: &str) {
        self.peer(machine).fire(&squares(volley)).unwrap();
    }

    /// Places a random fleet if the machine has none. Otherwise it fires a random volley, if it may.
    pub fn play_at_random(&mut self, machine: MachineIndex, rng: &mut SeededRng) {
        let peer = self.peer(machine);
        let Some(game) = peer.game() else { return };

        if game.fleet_secrets(Seat::First).is_none() {
            let fleet = Fleet::random(&game.terms.rules.fleet_rules, rng).unwrap();
            peer.place_fleet(secrets_of(&fleet));
        } else {
            let targets = game.battle().hit_miss(Seat::First).legal_targets();
            let volley = targets.sample(rng, game.battle().next_volley_size());
            _ = peer.fire(&volley);
        }
    }
}

/// Moving messages.
impl SimulatedNetwork {
    /// Runs the host and the first guest until they have nothing more to send.
    pub fn run_until_idle(&mut self) {
        self.run_until_idle_among(&[HOST, GUEST]);
    }

    /// Runs only these machines, until nothing more is on its way to any of them.
    pub fn run_until_idle_among(&mut self, machines: &[MachineIndex]) {
        for _ in 0..MAX_DELIVERIES {
            for &machine in machines {
                self.flush(machine);
            }
            let Some(&receiver) = machines.iter().find(|&&machine| self.has_pending_event(machine)) else {
                return;
            };
            self.deliver_one(receiver);
        }
        panic!("the machines never stop sending");
    }

    pub fn has_pending_event(&self, machine: MachineIndex) -> bool {
        self.socket_with_pending_event(machine).is_some()
    }

    /// Gives a machine one event that is on its way there, if there is one. Any reply waits for a flush.
    pub fn deliver_one(&mut self, machine: MachineIndex) {
        let Some(index) = self.socket_with_pending_event(machine) else {
            return;
        };
        let socket = &mut self.sockets[index];
        let event = socket.inbox.pop_front().unwrap();
        self.machines[machine].peer.on_socket_event(socket.room, event);

        if socket.is_closing && socket.inbox.is_empty() {
            self.sockets.remove(index);
        }
    }

    fn socket_with_pending_event(&self, machine: MachineIndex) -> Option<usize> {
        self.find_socket(|socket| socket.machine == machine && !socket.inbox.is_empty())
    }

    /// Saves a machine's game, if it has changed.
    pub fn save(&mut self, machine: MachineIndex) {
        let SimulatedMachine { peer, saves } = &mut self.machines[machine];
        let needs_save = peer.take_needs_save();
        if needs_save && let Some(saved) = peer.to_saved() {
            saves.push(saved);
        }
    }

    /// Does what a peer's driver must: saves, then sends, and then opens and closes sockets.
    pub fn flush(&mut self, machine: MachineIndex) {
        self.save(machine);

        for (room, command) in self.peer(machine).take_outbox() {
            if let Some(index) = self.find_socket(|socket| socket.belongs_to(machine, room) && !socket.is_closing) {
                self.run_command(index, command);
            }
        }

        let wanted_rooms = self.peer(machine).wanted_rooms();
        let is_wanted = |socket: &SimulatedSocket| wanted_rooms.contains(&(socket.room, socket.path.clone()));
        while let Some(index) = self.find_socket(|socket| socket.machine == machine && !is_wanted(socket)) {
            self.close_socket(index);
        }
        for (room, path) in wanted_rooms {
            if !self.sockets.iter().any(|socket| socket.belongs_to(machine, room)) {
                self.open_socket(machine, room, path);
            }
        }
    }

    /// Carries out a command for the socket at `index`, and does what the server would do with it.
    fn run_command(&mut self, index: usize, command: SocketCommand) {
        match command {
            SocketCommand::SendReady(pairing_id) => {
                let socket = &mut self.sockets[index];
                socket.is_ready = socket.pairing_id == Some(pairing_id);
            }
            SocketCommand::SendData(message) => {
                if self.sockets[index].is_ready
                    && let Some(partner) = self.partner_socket(index)
                {
                    assert!(message.len() <= MAX_MESSAGE_BYTES);
                    self.relayed_messages.push(message.clone());
                    self.sockets[partner].inbox.push_back(SocketEvent::Data(message));
                }
            }
            SocketCommand::Reconnect => self.close_socket(index),
        }
    }

    /// The index of the oldest socket that passes the test.
    fn find_socket(&self, is_match: impl Fn(&SimulatedSocket) -> bool) -> Option<usize> {
        self.sockets.iter().position(is_match)
    }

    /// The index of the socket in the other seat of the same room. A socket that has lost its seat has no partner.
    fn partner_socket(&self, index: usize) -> Option<usize> {
        let socket = &self.sockets[index];
        if socket.is_closing {
            return None;
        }
        self.find_socket(|other| {
            !other.is_closing && other.path != socket.path && other.room_path() == socket.room_path()
        })
    }

    /// Seats a new socket, in place of any that has its seat, and pairs it with any in the other seat.
    fn open_socket(&mut self, machine: MachineIndex, room: RoomKind, path: String) {
        for socket in &mut self.sockets {
            if socket.path == path && !socket.is_closing {
                socket.queue_notice(RelayNotice::Refused(RelayRefusal::Replaced));
                socket.is_closing = true;
            }
        }

        let new_index = self.sockets.len();
        self.sockets.push(SimulatedSocket {
            machine,
            room,
            path,
            pairing_id: None,
            is_ready: false,
            is_closing: false,
            inbox: VecDeque::new(),
        });
        let pairing_id = self.next_pairing_id;
        self.next_pairing_id += 1;

        let Some(partner_index) = self.partner_socket(new_index) else {
            self.sockets[new_index].queue_notice(RelayNotice::Alone);
            return;
        };
        for index in [new_index, partner_index] {
            let socket = &mut self.sockets[index];
            socket.pairing_id = Some(pairing_id);
            socket.is_ready = false;
            socket.queue_notice(RelayNotice::Paired(pairing_id));
        }
    }

    fn close_socket(&mut self, index: usize) {
        if let Some(partner) = self.partner_socket(index) {
            self.sockets[partner].queue_notice(RelayNotice::Alone);
        }
        self.sockets.remove(index);
    }
}

/// Failures.
impl SimulatedNetwork {
    /// Closes a machine's sockets without telling its peer, and returns their rooms. Whatever was on its way to the
    /// machine is lost.
    pub fn disconnect(&mut self, machine: MachineIndex) -> Vec<RoomKind> {
        let mut rooms = Vec::new();
        while let Some(index) = self.find_socket(|socket| socket.machine == machine) {
            rooms.push(self.sockets[index].room);
            self.close_socket(index);
        }
        rooms
    }

    /// Closes a machine's sockets, and tells its peer. It connects again at its next flush.
    pub fn cut_connection(&mut self, machine: MachineIndex) {
        let error = NetError::Unreachable(self.link.address.clone(), "cut".into());
        for room in self.disconnect(machine) {
            // A notice comes first. Until some server has answered, a peer takes an outage for a wrong address, and stops.
            let peer = self.peer(machine);
            peer.on_socket_event(room, SocketEvent::Notice(RelayNotice::Alone));
            peer.on_socket_event(room, SocketEvent::Disconnected(error.clone()));
        }
    }

    /// Kills a machine's program, and starts it again from its saves alone. With no save, it joins as a new guest.
    pub fn restart(&mut self, machine: MachineIndex) {
        self.disconnect(machine);
        let resumed = resume_from(&self.machines[machine].saves);
        self.machines[machine].peer = resumed.unwrap_or_else(|| self.new_guest("Bo"));
    }
}

/// Resumes from the last save, by way of the text that a file would hold. Returns `None` if there is no save.
fn resume_from(saves: &[SavedNetGame]) -> Option<Peer> {
    let file_text = serde_json::to_string(saves.last()?).unwrap();
    let last_save: SavedNetGame = serde_json::from_str(&file_text).unwrap();

    let mut earlier_games = Vec::new();
    for game_number in 0..last_save.terms.game {
        if let Some(saved) = saves.iter().rfind(|saved| saved.terms.game == game_number) {
            earlier_games.push(saved.clone());
        }
    }
    Some(Peer::resume(&last_save, earlier_games).unwrap())
}

/// The terms of the first game of a series.
pub fn first_game_terms(rules: BattleRules, first: Option<PeerRole>) -> GameTerms {
    GameTerms {
        rules,
        first,
        game: 0,
        score: [0; 2],
    }
}

pub fn secrets_of(fleet: &Fleet) -> FleetSecrets {
    let bows = vec![ShipEnd::default(); fleet.placements().len()];
    FleetSecrets::with_random_salt(fleet, &bows)
}
