//! One encrypted conversation: a fresh Noise handshake, and then frames.

use super::bytes::{ByteArray, Bytes32};
use super::frame::ProtocolFrame;
use super::letter::PeerRole;
use super::link::Secret;
use super::relay::MAX_MESSAGE_BYTES;
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState, TransportState};

/// The first byte of every message, in this version and in all to come.
pub const CHANNEL_VERSION: u8 = 1;
const NOISE_PATTERN: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
const NOISE_PROLOGUE: &[u8] = b"dead-reckoning 1";
/// Room for Noise's keys and tags.
const NOISE_OVERHEAD: usize = 128;

pub fn public_key(private: Bytes32) -> Bytes32 {
    let public = DefaultResolver.resolve_dh(&DHChoice::Curve25519).and_then(|mut curve| {
        curve.set(&private.0);
        curve.pubkey().try_into().ok()
    });
    ByteArray(public.unwrap_or_default())
}

pub enum NoiseChannel {
    Handshaking(Box<HandshakeState>),
    Open {
        transport: Box<TransportState>,
        remote_key: Bytes32,
        handshake_hash: Bytes32,
    },
}

pub enum ChannelEvent {
    HandshakeContinues,
    /// The handshake is over.
    HandshakeFinished,
    Frame(ProtocolFrame),
}

pub enum ChannelError {
    VersionMismatch(u8),
    /// It is not from whoever shook hands, or they do not have the secret.
    DecryptionFailed,
    /// It is, and makes no sense.
    UnknownFrame,
}

impl NoiseChannel {
    /// The guest speaks first.
    pub fn start_handshake(
        role: PeerRole,
        key: Bytes32,
        secret: Secret,
        send: &mut impl FnMut(Vec<u8>),
    ) -> Option<Self> {
        let shared = Bytes32::hash_of("psk", &[&secret.0]);
        let builder = Builder::new(NOISE_PATTERN.parse().ok()?)
            .prologue(NOISE_PROLOGUE)
            .ok()?;
        let builder = builder.local_private_key(&key.0).ok()?.psk(0, &shared.0).ok()?;
        let mut handshake = if role == PeerRole::Guest {
            builder.build_initiator()
        } else {
            builder.build_responder()
        }
        .ok()?;
        send_next_handshake_message(&mut handshake, send);
        Some(Self::Handshaking(handshake.into()))
    }

    /// A fault ends the conversation.
    pub fn receive(self, message: &[u8], send: &mut impl FnMut(Vec<u8>)) -> Result<(Self, ChannelEvent), ChannelError> {
        let (&version, message) = message
            .split_first()
            .filter(|_| message.len() <= MAX_MESSAGE_BYTES)
            .ok_or(ChannelError::DecryptionFailed)?;
        if version != CHANNEL_VERSION {
            // The version alone is the answer, and is not itself answered.
            (!message.is_empty()).then(|| send(vec![CHANNEL_VERSION]));
            return Err(ChannelError::VersionMismatch(version));
        }
        let mut plain = vec![0; message.len()];
        match self {
            Self::Open {
                mut transport,
                remote_key: key,
                handshake_hash: handshake,
            } => {
                let length = transport
                    .read_message(message, &mut plain)
                    .or(Err(ChannelError::DecryptionFailed))?;
                let frame = serde_json::from_slice(&plain[..length]).or(Err(ChannelError::UnknownFrame))?;
                Ok((
                    Self::Open {
                        transport,
                        remote_key: key,
                        handshake_hash: handshake,
                    },
                    ChannelEvent::Frame(frame),
                ))
            }
            Self::Handshaking(mut handshake) => {
                handshake
                    .read_message(message, &mut plain)
                    .or(Err(ChannelError::DecryptionFailed))?;
                send_next_handshake_message(&mut handshake, send);
                match handshake.is_handshake_finished() {
                    true => Ok((
                        Self::from_finished_handshake(*handshake).ok_or(ChannelError::DecryptionFailed)?,
                        ChannelEvent::HandshakeFinished,
                    )),
                    false => Ok((Self::Handshaking(handshake), ChannelEvent::HandshakeContinues)),
                }
            }
        }
    }

    fn from_finished_handshake(shaken: HandshakeState) -> Option<Self> {
        let key = ByteArray(shaken.get_remote_static()?.try_into().ok()?);
        let handshake = ByteArray(shaken.get_handshake_hash().try_into().ok()?);
        Some(Self::Open {
            transport: shaken.into_transport_mode().ok()?.into(),
            remote_key: key,
            handshake_hash: handshake,
        })
    }

    /// The other side's public key, and a hash that only the two ends of this handshake share.
    pub fn remote_key_and_handshake_hash(&self) -> Option<(Bytes32, Bytes32)> {
        if let Self::Open {
            remote_key: key,
            handshake_hash: handshake,
            ..
        } = *self
        {
            Some((key, handshake))
        } else {
            None
        }
    }

    pub fn encrypt(&mut self, plain: &[u8]) -> Option<Vec<u8>> {
        let Self::Open { transport, .. } = self else {
            return None;
        };
        write_with_version_byte(plain.len(), |room| transport.write_message(plain, room))
    }
}

fn send_next_handshake_message(handshake: &mut HandshakeState, send: &mut impl FnMut(Vec<u8>)) {
    if handshake.is_my_turn() && !handshake.is_handshake_finished() {
        write_with_version_byte(0, |room| handshake.write_message(&[], room))
            .into_iter()
            .for_each(send);
    }
}

fn write_with_version_byte(
    length: usize,
    write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> Option<Vec<u8>> {
    let mut message = vec![CHANNEL_VERSION; 1 + length + NOISE_OVERHEAD];
    let written = write(&mut message[1..]).ok()?;
    message.truncate(1 + written);
    Some(message)
}
