//! How a guest gets its seat: by the link, or first by knocking and being handed the link.

use super::bytes::{ByteArray, Bytes32};
use super::error::NetError;
use super::frame::ProtocolFrame;
use super::letter::PeerRole;
use super::link::Secret;
use super::peer::{Peer, RoomKind};
use super::player_text::PlayerName;
use super::saved_net_game::FriendIdentity;
use crate::rules::packing::check_capacity;
use std::fmt;

/// Six digits, which are the same on both screens unless someone is in between.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConfirmationCode(u32);

impl ConfirmationCode {
    fn derive(handshake: Bytes32, challenge: Bytes32, response: Bytes32) -> Self {
        Self(u32::from_le_bytes(ByteArray::hash_of("code", &[&handshake.0, &challenge.0, &response.0]).0) % 1_000_000)
    }
}

impl fmt::Display for ConfirmationCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// One end of the nearby door.
pub struct NearbyAdmission {
    /// It is announced to the whole network, and only finds the door.
    announced_secret: Secret,
    stage: AdmissionStage,
}

#[derive(Clone, Copy)]
enum AdmissionStage {
    Idle,
    /// The guest has pledged this response.
    Pledged(Bytes32),
    Challenged {
        name: PlayerName,
        pledge: Bytes32,
        challenge: Bytes32,
    },
    AwaitingDecision(PlayerName, ConfirmationCode),
}

fn pledge_of(response: Bytes32) -> Bytes32 {
    Bytes32::hash_of("pledge", &[&response.0])
}

impl NearbyAdmission {
    pub fn announced_secret(&self) -> Secret {
        self.announced_secret
    }

    pub fn reset(&mut self) {
        self.stage = AdmissionStage::Idle;
    }

    pub fn join_request(&self) -> Option<(PlayerName, ConfirmationCode)> {
        if let AdmissionStage::AwaitingDecision(name, code) = self.stage {
            Some((name, code))
        } else {
            None
        }
    }
}

impl Peer {
    /// A host takes knocks there until it has a guest, and a guest knocks there until it has the link.
    pub fn start_nearby_admission(&mut self, key: Secret) {
        self.nearby_admission = self.identity.friend.is_none().then_some(NearbyAdmission {
            announced_secret: key,
            stage: AdmissionStage::Idle,
        });
    }

    pub fn stop_nearby_admission(&mut self) {
        self.nearby_admission = None;
    }

    /// It names the code, so that it cannot fall on someone who knocked a moment later.
    pub fn answer_join_request(&mut self, code: ConfirmationCode, lets_in: bool) {
        if self.identity.role == PeerRole::Host && self.join_request().is_some_and(|(_, shown)| shown == code) {
            self.send_frame(
                RoomKind::Nearby,
                &if lets_in {
                    ProtocolFrame::Admitted(self.identity.secret)
                } else {
                    ProtocolFrame::Declined
                },
            );
            self.nearby_admission.iter_mut().for_each(NearbyAdmission::reset);
        }
    }

    pub(super) fn on_nearby_channel_open(&mut self) {
        if let (PeerRole::Guest, Some(nearby)) = (self.identity.role, &mut self.nearby_admission) {
            let response = Bytes32::random();
            nearby.stage = AdmissionStage::Pledged(response);
            self.send_frame(
                RoomKind::Nearby,
                &ProtocolFrame::Knock {
                    name: self.identity.name,
                    pledge: pledge_of(response),
                },
            );
        }
    }

    pub(super) fn on_nearby_frame(&mut self, frame: ProtocolFrame, handshake: Bytes32) {
        let Some(nearby) = &mut self.nearby_admission else {
            return;
        };
        match (self.identity.role, nearby.stage, frame) {
            (PeerRole::Host, AdmissionStage::Idle, ProtocolFrame::Knock { name, pledge }) => {
                let challenge = Bytes32::random();
                nearby.stage = AdmissionStage::Challenged {
                    name,
                    pledge,
                    challenge,
                };
                self.send_frame(RoomKind::Nearby, &ProtocolFrame::Challenge(challenge));
            }
            (PeerRole::Guest, AdmissionStage::Pledged(response), ProtocolFrame::Challenge(challenge)) => {
                nearby.stage = AdmissionStage::AwaitingDecision(
                    self.identity.name,
                    ConfirmationCode::derive(handshake, challenge, response),
                );
                self.send_frame(RoomKind::Nearby, &ProtocolFrame::Response(response));
            }
            (
                PeerRole::Host,
                AdmissionStage::Challenged {
                    name,
                    pledge,
                    challenge,
                },
                ProtocolFrame::Response(response),
            ) if pledge == pledge_of(response) => {
                nearby.stage =
                    AdmissionStage::AwaitingDecision(name, ConfirmationCode::derive(handshake, challenge, response));
            }
            (PeerRole::Guest, AdmissionStage::AwaitingDecision(..), ProtocolFrame::Admitted(secret)) => {
                (self.identity.secret, self.nearby_admission) = (secret, None)
            }
            (PeerRole::Guest, _, ProtocolFrame::Declined) => self.stop_with_error(NetError::Declined),
            _ => {}
        }
    }

    fn has_friend_other_than(&self, key: Bytes32) -> bool {
        self.identity.friend.is_some_and(|friend| friend.key != key)
    }

    pub(super) fn on_link_channel_open(&mut self, key: Bytes32) {
        if let (PeerRole::Host, Some(bout)) = (self.identity.role, &self.game) {
            let offer = ProtocolFrame::Offer {
                name: self.identity.name,
                terms: bout.terms.clone(),
            };
            self.send_frame(
                RoomKind::Link,
                &if self.has_friend_other_than(key) {
                    ProtocolFrame::Full
                } else {
                    offer
                },
            );
        }
    }

    /// The guest saves its key before it accepts, so a seat is never given to a key that may have been lost.
    pub(super) fn on_link_frame(&mut self, frame: ProtocolFrame, key: Bytes32) {
        match (self.identity.role, frame) {
            (PeerRole::Host, ProtocolFrame::Accept { .. }) if self.has_friend_other_than(key) => {
                self.send_frame(RoomKind::Link, &ProtocolFrame::Full)
            }
            (PeerRole::Host, ProtocolFrame::Accept { name }) => {
                (self.identity.friend, self.nearby_admission) = (
                    Some(FriendIdentity {
                        key,
                        name,
                        is_seated: true,
                    }),
                    None,
                );
                self.needs_save = true;
                self.send_frame(RoomKind::Link, &ProtocolFrame::Seated);
            }
            (PeerRole::Guest, _) if self.has_friend_other_than(key) => {}
            (PeerRole::Guest, ProtocolFrame::Offer { terms, .. })
                if check_capacity(&terms.rules.fleet_rules).is_err() =>
            {
                self.stop_with_error(NetError::FriendIsNewer);
            }
            (PeerRole::Guest, ProtocolFrame::Offer { name, terms }) => {
                self.identity.friend.get_or_insert(FriendIdentity {
                    key,
                    name,
                    is_seated: false,
                });
                self.needs_save = true;
                self.game.get_or_insert_with(|| self.identity.new_game(terms));
                self.send_frame(
                    RoomKind::Link,
                    &ProtocolFrame::Accept {
                        name: self.identity.name,
                    },
                );
            }
            (PeerRole::Guest, ProtocolFrame::Seated) => {
                self.identity
                    .friend
                    .iter_mut()
                    .for_each(|friend| friend.is_seated = true);
                self.needs_save = true;
            }
            (PeerRole::Guest, ProtocolFrame::Full) => self.stop_with_error(NetError::GameFull),
            _ => {}
        }
    }
}
