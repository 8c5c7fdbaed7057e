//! One encrypted conversation: a fresh Noise handshake, and then frames.

use super::bytes::{Bytes, Hash};
use super::frame::Frame;
use super::letter::Role;
use super::link::Secret;
use super::relay::LONGEST_MESSAGE;
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState, TransportState};

/// The first byte of every message, in this version and in all to come.
pub const VERSION: u8 = 1;
const PATTERN: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"dead-reckoning 1";
/// Room for Noise's keys and tags.
const OVERHEAD: usize = 128;

pub fn public_key(private: Hash) -> Hash {
    let public = DefaultResolver.resolve_dh(&DHChoice::Curve25519).and_then(|mut curve| {
        curve.set(&private.0);
        curve.pubkey().try_into().ok()
    });
    Bytes(public.unwrap_or_default())
}

pub enum Channel {
    Shaking(Box<HandshakeState>),
    Open { transport: Box<TransportState>, key: Hash, handshake: Hash },
}

pub enum Heard {
    Nothing,
    /// The handshake is over.
    Opened,
    Frame(Frame),
}

pub enum Fault {
    Version(u8),
    /// It is not from whoever shook hands, or they do not have the secret.
    Noise,
    /// It is, and makes no sense.
    UnknownFrame,
}

impl Channel {
    /// The guest speaks first.
    pub fn begin(role: Role, key: Hash, secret: Secret, send: &mut impl FnMut(Vec<u8>)) -> Option<Self> {
        let shared = Hash::of("psk", &[&secret.0]);
        let builder = Builder::new(PATTERN.parse().ok()?).prologue(PROLOGUE).ok()?;
        let builder = builder.local_private_key(&key.0).ok()?.psk(0, &shared.0).ok()?;
        let mut handshake =
            if role == Role::Guest { builder.build_initiator() } else { builder.build_responder() }.ok()?;
        take_turn(&mut handshake, send);
        Some(Self::Shaking(handshake.into()))
    }

    /// A fault ends the conversation.
    pub fn hear(self, message: &[u8], send: &mut impl FnMut(Vec<u8>)) -> Result<(Self, Heard), Fault> {
        let (&version, message) =
            message.split_first().filter(|_| message.len() <= LONGEST_MESSAGE).ok_or(Fault::Noise)?;
        if version != VERSION {
            // The version alone is the answer, and is not itself answered.
            (!message.is_empty()).then(|| send(vec![VERSION]));
            return Err(Fault::Version(version));
        }
        let mut plain = vec![0; message.len()];
        match self {
            Self::Open { mut transport, key, handshake } => {
                let length = transport.read_message(message, &mut plain).or(Err(Fault::Noise))?;
                let frame = serde_json::from_slice(&plain[..length]).or(Err(Fault::UnknownFrame))?;
                Ok((Self::Open { transport, key, handshake }, Heard::Frame(frame)))
            }
            Self::Shaking(mut handshake) => {
                handshake.read_message(message, &mut plain).or(Err(Fault::Noise))?;
                take_turn(&mut handshake, send);
                match handshake.is_handshake_finished() {
                    true => Ok((Self::open(*handshake).ok_or(Fault::Noise)?, Heard::Opened)),
                    false => Ok((Self::Shaking(handshake), Heard::Nothing)),
                }
            }
        }
    }

    fn open(shaken: HandshakeState) -> Option<Self> {
        let key = Bytes(shaken.get_remote_static()?.try_into().ok()?);
        let handshake = Bytes(shaken.get_handshake_hash().try_into().ok()?);
        Some(Self::Open { transport: shaken.into_transport_mode().ok()?.into(), key, handshake })
    }

    /// The other side's public key, and a hash that only the two ends of this handshake share.
    pub fn identities(&self) -> Option<(Hash, Hash)> {
        if let Self::Open { key, handshake, .. } = *self { Some((key, handshake)) } else { None }
    }

    pub fn wrap(&mut self, plain: &[u8]) -> Option<Vec<u8>> {
        let Self::Open { transport, .. } = self else { return None };
        versioned(plain.len(), |room| transport.write_message(plain, room))
    }
}

fn take_turn(handshake: &mut HandshakeState, send: &mut impl FnMut(Vec<u8>)) {
    if handshake.is_my_turn() && !handshake.is_handshake_finished() {
        versioned(0, |room| handshake.write_message(&[], room)).into_iter().for_each(send);
    }
}

fn versioned(length: usize, write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>) -> Option<Vec<u8>> {
    let mut message = vec![VERSION; 1 + length + OVERHEAD];
    let written = write(&mut message[1..]).ok()?;
    message.truncate(1 + written);
    Some(message)
}
