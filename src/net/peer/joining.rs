//! How a guest gets its seat.
//!
//! A guest without the link first gets the link's secret in the nearby room, by the exchange in `admission.rs`. Then, in
//! the link room, the host sends `Offer`, the guest sends `Accept`, and the host sends `Seated`.

use super::{Peer, RoomKind};
use crate::net::admission::{ConfirmationCode, GuestAdmissionStep, JoinDecision, JoinRequest, NearbyAdmission};
use crate::net::bytes::Bytes32;
use crate::net::error::NetError;
use crate::net::frame::ProtocolFrame;
use crate::net::letter_log::LetterLog;
use crate::net::link::Secret;
use crate::net::player_text::PlayerName;
use crate::net::saved_net_game::FriendIdentity;
use crate::net::terms::GameTerms;
use crate::rules::packing::check_capacity;

/// The nearby room.
impl Peer {
    /// Enters the nearby room, unless this side already has a friend. A host takes join requests there until it has a
    /// guest. A guest makes one, and stays until it has the link's secret.
    pub fn start_nearby_admission(&mut self, announced_secret: Secret) {
        self.nearby_admission = match self.identity.friend {
            None => Some(NearbyAdmission::new(announced_secret)),
            Some(_) => None,
        };
    }

    /// Leaves the nearby room.
    pub fn stop_nearby_admission(&mut self) {
        self.nearby_admission = None;
    }

    /// The name of the guest who is asking to join, and the code that both screens show. It is `None` unless a join
    /// request awaits the decision of the host's player.
    pub fn join_request(&self) -> Option<JoinRequest> {
        self.nearby_admission.as_ref()?.join_request()
    }

    /// Sends the decision of the host's player. It applies only to the request that has this `code`, so that it cannot
    /// let in someone else who asked a moment later.
    pub fn answer_join_request(&mut self, code: ConfirmationCode, decision: JoinDecision) {
        let is_current_request = self.join_request().is_some_and(|request| request.code == code);
        if !self.is_host() || !is_current_request {
            return;
        }

        let frame = match decision {
            JoinDecision::Admit => ProtocolFrame::Admitted(self.identity.secret),
            JoinDecision::Decline => ProtocolFrame::Declined,
        };
        self.send_frame(RoomKind::Nearby, &frame);
        self.reset_join_request();
    }

    /// Forgets any join request that is under way, and stays in the nearby room.
    pub(super) fn reset_join_request(&mut self) {
        if let Some(admission) = &mut self.nearby_admission {
            admission.reset();
        }
    }

    /// Sends a guest's join request, as soon as the nearby room's handshake has finished.
    pub(super) fn on_nearby_channel_open(&mut self) {
        if !self.is_host()
            && let Some(admission) = &mut self.nearby_admission
        {
            let request = admission.start_join_request(self.identity.name);
            self.send_frame(RoomKind::Nearby, &request);
        }
    }

    pub(super) fn on_nearby_frame(&mut self, frame: ProtocolFrame, handshake_hash: Bytes32) {
        let is_host = self.is_host();
        let Some(admission) = &mut self.nearby_admission else {
            return;
        };

        if is_host {
            let reply = admission.receive_as_host(frame, handshake_hash);
            if let Some(reply) = reply {
                self.send_frame(RoomKind::Nearby, &reply);
            }
            return;
        }

        match admission.receive_as_guest(frame, self.identity.name, handshake_hash) {
            GuestAdmissionStep::Respond(response) => {
                self.send_frame(RoomKind::Nearby, &ProtocolFrame::Response(response));
            }
            GuestAdmissionStep::Admitted(link_secret) => {
                self.identity.secret = link_secret;
                self.nearby_admission = None;
            }
            GuestAdmissionStep::Declined => self.stop_with_error(NetError::Declined),
            GuestAdmissionStep::Ignore => {}
        }
    }
}

/// The link room. Each key here is the public key at the other end of its channel.
impl Peer {
    /// Sends a host's offer, as soon as the link room's handshake has finished.
    pub(super) fn on_link_channel_open(&mut self, remote_key: Bytes32) {
        if !self.is_host() {
            return;
        }
        let Some(game) = self.game() else { return };

        let frame = if self.has_friend_other_than(remote_key) {
            ProtocolFrame::Full
        } else {
            ProtocolFrame::Offer {
                name: self.identity.name,
                terms: game.terms.clone(),
            }
        };
        self.send_frame(RoomKind::Link, &frame);
    }

    pub(super) fn on_link_frame(&mut self, frame: ProtocolFrame, remote_key: Bytes32) {
        if self.is_host() {
            if let ProtocolFrame::Accept { name } = frame {
                self.seat_guest(remote_key, name);
            }
            return;
        }

        // Once a guest knows its host, it ignores anyone else who takes the host's seat.
        if self.has_friend_other_than(remote_key) {
            return;
        }
        match frame {
            ProtocolFrame::Offer { name, terms } => self.accept_offer(remote_key, name, terms),
            ProtocolFrame::Seated => self.on_seated(),
            ProtocolFrame::Full => self.stop_with_error(NetError::GameFull),
            _ => {}
        }
    }

    /// Gives the seat to the guest that has accepted this host's offer, unless another guest has it.
    fn seat_guest(&mut self, guest_key: Bytes32, guest_name: PlayerName) {
        if self.has_friend_other_than(guest_key) {
            self.send_frame(RoomKind::Link, &ProtocolFrame::Full);
            return;
        }

        self.identity.friend = Some(FriendIdentity {
            key: guest_key,
            name: guest_name,
            is_seated: true,
        });
        self.nearby_admission = None;
        self.needs_save = true;
        self.send_frame(RoomKind::Link, &ProtocolFrame::Seated);
    }

    /// Accepts the host's offer. A guest that is asking again keeps the friend and the game that it already has.
    fn accept_offer(&mut self, host_key: Bytes32, host_name: PlayerName, terms: GameTerms) {
        // This version would not host such a fleet, so the host must have a newer one.
        if check_capacity(&terms.rules.fleet_rules).is_err() {
            self.stop_with_error(NetError::FriendIsNewer);
            return;
        }

        if self.identity.friend.is_none() {
            self.identity.friend = Some(FriendIdentity {
                key: host_key,
                name: host_name,
                is_seated: false,
            });
        }
        if self.log.is_none() {
            self.log = Some(LetterLog::new(self.identity.new_game(terms), Vec::new()));
        }

        // The guest's key is saved before `Accept` is sent, so the seat is never given to a key that could be lost.
        self.needs_save = true;
        let name = self.identity.name;
        self.send_frame(RoomKind::Link, &ProtocolFrame::Accept { name });
    }

    /// Records that the host has given this guest the seat.
    fn on_seated(&mut self) {
        if let Some(friend) = &mut self.identity.friend {
            friend.is_seated = true;
        }
        self.needs_save = true;
    }

    fn has_friend_other_than(&self, key: Bytes32) -> bool {
        self.identity.friend.is_some_and(|friend| friend.key != key)
    }
}
