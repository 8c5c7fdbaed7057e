//! The exchange by which a guest on the host's network gets the link's secret without having been sent the link.
//!
//! Anyone on the network can ask, so both players compare a [`ConfirmationCode`] before the host's player decides:
//!
//! 1. The guest picks a random *response*, and sends only its hash, which is the *pledge*.
//! 2. The host sends a random *challenge*.
//! 3. The guest sends the response. Both sides derive the code from it, the challenge and the channel's handshake.
//!
//! Because of the pledge, each side fixes its half before it sees the other's. So someone in the middle cannot choose
//! the code. `peer/joining.rs` sends and receives the frames.

use super::bytes::{ByteArray, Bytes32};
use super::frame::ProtocolFrame;
use super::link::Secret;
use super::player_text::PlayerName;
use std::fmt;

/// A nearby guest's request to join, which awaits the decision of the host's player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct JoinRequest {
    pub guest_name: PlayerName,
    pub code: ConfirmationCode,
}

/// What the host's player decides about a [`JoinRequest`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum JoinDecision {
    Admit,
    Decline,
}

/// A number of six digits that both screens show during a join request. They differ if someone is in the middle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ConfirmationCode(u32);

impl ConfirmationCode {
    fn derive(handshake_hash: Bytes32, challenge: Bytes32, response: Bytes32) -> Self {
        let hash = ByteArray::<4>::hash_of("code", &[&handshake_hash.0, &challenge.0, &response.0]);
        Self(u32::from_le_bytes(hash.0) % 1_000_000)
    }
}

/// Writes two groups of three digits, such as `042 917`.
impl fmt::Display for ConfirmationCode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:03} {:03}", self.0 / 1000, self.0 % 1000)
    }
}

/// The host's or the guest's state in the exchange.
pub(super) struct NearbyAdmission {
    /// What stands in for the link's secret in the nearby room. It is announced to the whole network, so it proves nothing.
    announced_secret: Secret,
    stage: AdmissionStage,
}

/// How far the exchange has got.
#[derive(Clone, Copy)]
enum AdmissionStage {
    /// No join request is under way.
    Idle,
    /// This side is the guest. It has sent its pledge, and waits for the challenge.
    Pledged { response: Bytes32 },
    /// This side is the host. It has sent its challenge, and waits for the response.
    Challenged {
        guest_name: PlayerName,
        pledge: Bytes32,
        challenge: Bytes32,
    },
    /// The code is on show, and the host's player has yet to decide.
    AwaitingDecision {
        guest_name: PlayerName,
        code: ConfirmationCode,
    },
}

/// What a frame from the host means for the guest.
pub(super) enum GuestAdmissionStep {
    /// The frame was the challenge, and the guest should send this response.
    Respond(Bytes32),
    /// The host has let the guest in, and this is the link's secret.
    Admitted(Secret),
    Declined,
    /// The frame does not belong at this stage of the exchange.
    Ignore,
}

impl NearbyAdmission {
    pub fn new(announced_secret: Secret) -> Self {
        Self {
            announced_secret,
            stage: AdmissionStage::Idle,
        }
    }

    pub fn announced_secret(&self) -> Secret {
        self.announced_secret
    }

    /// Forgets any join request that is under way.
    pub fn reset(&mut self) {
        self.stage = AdmissionStage::Idle;
    }

    /// The guest's name and the code to show, while the host's player has yet to decide.
    pub fn join_request(&self) -> Option<JoinRequest> {
        match self.stage {
            AdmissionStage::AwaitingDecision { guest_name, code } => Some(JoinRequest { guest_name, code }),
            _ => None,
        }
    }

    /// Begins the exchange as the guest, and returns the frame to send.
    pub fn start_join_request(&mut self, guest_name: PlayerName) -> ProtocolFrame {
        let response = Bytes32::random();
        self.stage = AdmissionStage::Pledged { response };
        ProtocolFrame::Knock {
            name: guest_name,
            pledge: pledge_of(response),
        }
    }

    /// Handles a frame from the guest, and returns the reply to send, if it needs one. A frame that does not belong at
    /// this stage is ignored, and so is a response that does not match its pledge.
    pub fn receive_as_host(&mut self, frame: ProtocolFrame, handshake_hash: Bytes32) -> Option<ProtocolFrame> {
        match frame {
            ProtocolFrame::Knock { name, pledge } if matches!(self.stage, AdmissionStage::Idle) => {
                let challenge = Bytes32::random();
                self.stage = AdmissionStage::Challenged {
                    guest_name: name,
                    pledge,
                    challenge,
                };
                Some(ProtocolFrame::Challenge(challenge))
            }
            ProtocolFrame::Response(response) => {
                if let AdmissionStage::Challenged {
                    guest_name,
                    pledge,
                    challenge,
                } = self.stage
                    && pledge == pledge_of(response)
                {
                    let code = ConfirmationCode::derive(handshake_hash, challenge, response);
                    self.stage = AdmissionStage::AwaitingDecision { guest_name, code };
                }
                None
            }
            _ => None,
        }
    }

    /// Handles a frame from the host.
    pub fn receive_as_guest(
        &mut self,
        frame: ProtocolFrame,
        guest_name: PlayerName,
        handshake_hash: Bytes32,
    ) -> GuestAdmissionStep {
        match (self.stage, frame) {
            (AdmissionStage::Pledged { response }, ProtocolFrame::Challenge(challenge)) => {
                let code = ConfirmationCode::derive(handshake_hash, challenge, response);
                self.stage = AdmissionStage::AwaitingDecision { guest_name, code };
                GuestAdmissionStep::Respond(response)
            }
            (AdmissionStage::AwaitingDecision { .. }, ProtocolFrame::Admitted(link_secret)) => {
                GuestAdmissionStep::Admitted(link_secret)
            }
            (_, ProtocolFrame::Declined) => GuestAdmissionStep::Declined,
            _ => GuestAdmissionStep::Ignore,
        }
    }
}

fn pledge_of(response: Bytes32) -> Bytes32 {
    Bytes32::hash_of("pledge", &[&response.0])
}
