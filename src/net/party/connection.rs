//! What a side makes of its sockets: when it waits, when it tries again, and when it gives up.

use super::{Door, Incoming, Outgoing, Party};
use crate::net::channel::Channel;
use crate::net::letter::Role;
use crate::net::link::Secret;
use crate::net::relay::{self, Notice, Refusal};
use crate::net::trouble::Trouble;

/// A seat that is lost this often, with no steady spell in between, is wanted by another copy of the game.
const MOST_SEAT_LOSSES: u8 = 5;
/// A socket that has heard this many pulses has held its seat for longer than any copy waits before it tries again.
const PULSES_OF_A_STEADY_SPELL: u8 = 3;

/// Counts how often a newer socket has taken this side's seat in the game's room.
///
/// On a poor line that socket is this side's own, arriving late or twice, and it does not come back. Another copy of the
/// game does. The copy that was opened first loses its seat first, and so is the one that gives up.
#[derive(Default)]
pub(super) struct SeatLosses {
    count: u8,
    pulses_since_the_last: u8,
}

impl SeatLosses {
    /// Returns whether it is time to give the seat up.
    fn add_one(&mut self) -> bool {
        if self.pulses_since_the_last >= PULSES_OF_A_STEADY_SPELL {
            self.count = 0;
        }
        self.pulses_since_the_last = 0;
        self.count += 1;
        self.count >= MOST_SEAT_LOSSES
    }

    fn note_pulse(&mut self) {
        self.pulses_since_the_last = self.pulses_since_the_last.saturating_add(1);
    }
}

impl Party {
    pub fn hear(&mut self, door: Door, incoming: Incoming) {
        let Some(secret) = self.secret_of(door) else { return };
        match incoming {
            Incoming::Data(message) => self.decrypt(door, &message),
            Incoming::Pulse => self.hear_pulse(door),
            Incoming::Down(trouble) => {
                self.forget_pairing(door);
                if self.is_main(door) {
                    self.note_outage(trouble);
                }
            }
            Incoming::Notice(notice) => {
                self.forget_pairing(door);
                self.is_untried = false;
                if self.is_main(door) {
                    self.outage = None;
                }
                if door == Door::Game {
                    self.is_alone = notice == Notice::Alone;
                }
                self.hear_notice(door, secret, notice);
            }
        }
    }

    /// For a guest that no person is watching, and so nobody could cancel. It still waits for a host that is only slow.
    pub fn give_up_if_refused(&mut self) {
        self.gives_up_if_refused = true;
        if let Some(trouble) = self.outage.take() {
            self.note_outage(trouble);
        }
    }

    /// Whether the player should be told of trouble with this room's socket.
    pub(super) fn is_main(&self, door: Door) -> bool {
        door == Door::Game || !self.is_seated()
    }

    /// Messages that are still unsent were encrypted for that pairing, and are of no use to the next.
    fn forget_pairing(&mut self, door: Door) {
        self.hang_up(door);
        self.outbox.retain(|(to, _)| *to != door);
    }

    fn note_outage(&mut self, trouble: Trouble) {
        let is_final = match (&trouble, self.identity.role) {
            (Trouble::NoAnswer(_) | Trouble::NobodyThere, _) => false,
            // No server has ever answered, so the address is wrong.
            (Trouble::NotAServer(_), _) | (_, Role::Host) => self.is_untried,
            (_, Role::Guest) => self.gives_up_if_refused && self.bout.is_none(),
        };
        if is_final {
            self.stop(trouble);
        } else {
            self.outage = Some(trouble);
        }
    }

    /// A host on a phone may be in its seat and yet frozen, so it is the lack of a handshake that shows it to be away.
    fn hear_pulse(&mut self, door: Door) {
        let has_shaken_hands = self.channels[door as usize].as_ref().and_then(Channel::identities).is_some();
        if door == Door::Game {
            self.seat_losses.note_pulse();
        } else if self.identity.role == Role::Guest && !self.is_seated() && !has_shaken_hands {
            self.note_outage(Trouble::NobodyThere);
        }
    }

    fn hear_notice(&mut self, door: Door, secret: Secret, notice: Notice) {
        match notice {
            Notice::Paired(pairing) => {
                self.outbox.push((door, Outgoing::Ready(pairing)));
                let send = &mut |message| self.outbox.push((door, Outgoing::Data(message)));
                self.channels[door as usize] = Channel::begin(self.identity.role, self.identity.key, secret, send);
            }
            Notice::Refused(Refusal::Version(theirs)) => {
                self.stop(if theirs > relay::VERSION { Trouble::ServerIsNewer } else { Trouble::ServerIsOlder });
            }
            Notice::Refused(Refusal::NoRooms) if !self.is_seated() => self.stop(Trouble::ServerFull),
            Notice::Refused(Refusal::TooMany) if !self.is_seated() => self.stop(Trouble::TooManyConnections),
            Notice::Refused(Refusal::Replaced) if door == Door::Game => {
                let gives_up = self.seat_losses.add_one();
                if gives_up {
                    self.stop(Trouble::OpenedElsewhere);
                }
            }
            Notice::Refused(_) | Notice::Alone | Notice::Ready(_) => {}
        }
    }
}
