//! An encrypted channel between the two seats of a room: a Noise handshake, and then frames.

use super::bytes::{ByteArray, Bytes32};
use super::frame::ProtocolFrame;
use super::link::Secret;
use super::relay::MAX_MESSAGE_BYTES;
use super::terms::PeerRole;
use snow::params::DHChoice;
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::{Builder, HandshakeState, TransportState};

/// The protocol's version. It is the first byte of every message, and must stay so in all later versions.
pub const CHANNEL_VERSION: u8 = 1;
const NOISE_PATTERN: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
const NOISE_PROLOGUE: &[u8] = b"dead-reckoning 1";
/// The space to leave in a message for Noise's keys and authentication tags, in bytes.
const NOISE_OVERHEAD: usize = 128;

/// The Curve25519 public key that belongs to a private key.
pub fn public_key(private_key: Bytes32) -> Bytes32 {
    // The curve is compiled in and its keys have 32 bytes, so neither default is ever used.
    let Some(mut curve) = DefaultResolver.resolve_dh(&DHChoice::Curve25519) else {
        return ByteArray(Default::default());
    };
    curve.set(&private_key.0);
    ByteArray(curve.pubkey().try_into().unwrap_or_default())
}

/// This side's end of one encrypted channel. A room gets a new channel each time that its seats are paired.
pub enum NoiseChannel {
    Handshaking(Box<HandshakeState>),
    /// The handshake has finished, and frames can be sent.
    Open {
        transport: Box<TransportState>,
        handshake: FinishedHandshake,
    },
}

/// What a finished handshake has established.
#[derive(Clone, Copy)]
pub struct FinishedHandshake {
    /// The public key of the other end.
    pub remote_key: Bytes32,
    /// A hash that only the two ends of this handshake share.
    pub hash: Bytes32,
}

/// What a received message turned out to be.
pub enum ChannelEvent {
    /// It was a step of the handshake, and more steps are to come.
    HandshakeContinues,
    /// It finished the handshake, so the channel is open.
    HandshakeFinished,
    Frame(ProtocolFrame),
}

/// Why a received message could not be read.
pub enum ChannelError {
    /// The other end speaks this other version of the protocol.
    VersionMismatch(u8),
    /// The message is not from the other end of the handshake, or its sender does not have the secret.
    DecryptionFailed,
    /// The message was decrypted, but is no frame that this version knows.
    UnknownFrame,
}

impl NoiseChannel {
    /// Starts a handshake, which succeeds only if both ends have the same `secret`. The guest sends the first message,
    /// by calling `send`. Returns `None` if the Noise library refuses the parameters.
    pub fn start_handshake(
        role: PeerRole,
        private_key: Bytes32,
        secret: Secret,
        send: &mut impl FnMut(Vec<u8>),
    ) -> Option<Self> {
        let pre_shared_key = Bytes32::hash_of("psk", &[&secret.0]);
        let mut builder = Builder::new(NOISE_PATTERN.parse().ok()?);
        builder = builder.prologue(NOISE_PROLOGUE).ok()?;
        builder = builder.local_private_key(&private_key.0).ok()?;
        builder = builder.psk(0, &pre_shared_key.0).ok()?;

        let mut state = match role {
            PeerRole::Guest => builder.build_initiator().ok()?,
            PeerRole::Host => builder.build_responder().ok()?,
        };
        send_next_handshake_message(&mut state, send);
        Some(Self::Handshaking(Box::new(state)))
    }

    /// Reads a message from the other end, and calls `send` with any reply that it needs.
    ///
    /// An error ends the channel, so the channel is given back only on success.
    pub fn receive(self, message: &[u8], send: &mut impl FnMut(Vec<u8>)) -> Result<(Self, ChannelEvent), ChannelError> {
        let ciphertext = strip_version_byte(message, send)?;
        let mut plaintext = vec![0; ciphertext.len()];

        match self {
            Self::Open {
                mut transport,
                handshake,
            } => {
                let length = transport
                    .read_message(ciphertext, &mut plaintext)
                    .map_err(|_| ChannelError::DecryptionFailed)?;
                let frame = serde_json::from_slice(&plaintext[..length]).map_err(|_| ChannelError::UnknownFrame)?;
                Ok((Self::Open { transport, handshake }, ChannelEvent::Frame(frame)))
            }
            Self::Handshaking(mut state) => {
                state
                    .read_message(ciphertext, &mut plaintext)
                    .map_err(|_| ChannelError::DecryptionFailed)?;
                send_next_handshake_message(&mut state, send);
                if !state.is_handshake_finished() {
                    return Ok((Self::Handshaking(state), ChannelEvent::HandshakeContinues));
                }
                let channel = Self::from_finished_handshake(*state).ok_or(ChannelError::DecryptionFailed)?;
                Ok((channel, ChannelEvent::HandshakeFinished))
            }
        }
    }

    fn from_finished_handshake(state: HandshakeState) -> Option<Self> {
        let handshake = FinishedHandshake {
            remote_key: ByteArray(state.get_remote_static()?.try_into().ok()?),
            hash: ByteArray(state.get_handshake_hash().try_into().ok()?),
        };
        let transport = Box::new(state.into_transport_mode().ok()?);
        Some(Self::Open { transport, handshake })
    }

    /// What the handshake established, or `None` while it is still going on.
    pub fn finished_handshake(&self) -> Option<FinishedHandshake> {
        match self {
            Self::Handshaking(_) => None,
            Self::Open { handshake, .. } => Some(*handshake),
        }
    }

    /// Makes the message that carries `plaintext`. Returns `None` if the channel is not open, or the text is too long.
    pub fn encrypt(&mut self, plaintext: &[u8]) -> Option<Vec<u8>> {
        let Self::Open { transport, .. } = self else {
            return None;
        };
        write_with_version_byte(plaintext.len(), |buffer| transport.write_message(plaintext, buffer))
    }
}

/// Checks a message's length and version, and returns the Noise message that follows the version byte.
///
/// The reply to another version is this side's version byte alone.
fn strip_version_byte<'a>(message: &'a [u8], send: &mut impl FnMut(Vec<u8>)) -> Result<&'a [u8], ChannelError> {
    if message.len() > MAX_MESSAGE_BYTES {
        return Err(ChannelError::DecryptionFailed);
    }
    let (&version, ciphertext) = message.split_first().ok_or(ChannelError::DecryptionFailed)?;

    if version != CHANNEL_VERSION {
        // A lone byte is itself such a reply. If it were answered, the two sides would never stop.
        if !ciphertext.is_empty() {
            send(vec![CHANNEL_VERSION]);
        }
        return Err(ChannelError::VersionMismatch(version));
    }
    Ok(ciphertext)
}

/// Sends this side's next step of the handshake, if it is this side's turn.
fn send_next_handshake_message(state: &mut HandshakeState, send: &mut impl FnMut(Vec<u8>)) {
    if !state.is_my_turn() || state.is_handshake_finished() {
        return;
    }
    let message = write_with_version_byte(0, |buffer| state.write_message(&[], buffer));
    if let Some(message) = message {
        send(message);
    }
}

/// Makes a message of the version byte and a Noise message. `write` puts the latter in a buffer, and returns its length.
fn write_with_version_byte(
    plaintext_length: usize,
    write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> Option<Vec<u8>> {
    let mut message = vec![0; 1 + plaintext_length + NOISE_OVERHEAD];
    message[0] = CHANNEL_VERSION;
    let written = write(&mut message[1..]).ok()?;
    message.truncate(1 + written);
    Some(message)
}
