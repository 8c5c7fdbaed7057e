//! Byte strings for keys, salts and hashes. In links, paths and JSON they are written as unpadded base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

/// The context string of BLAKE3's derive-key mode, which sets this protocol's hashes apart from any other's.
const HASH_CONTEXT: &str = "dead-reckoning 1";

/// A byte string of fixed length.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ByteArray<const LENGTH: usize>(pub [u8; LENGTH]);

/// A key, a salt or a hash of 32 bytes.
pub type Bytes32 = ByteArray<32>;

/// A byte string of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob(pub Vec<u8>);

impl<const LENGTH: usize> ByteArray<LENGTH> {
    /// Draws bytes from the system's random source. They never depend on a game's seed, so nobody can predict them.
    pub fn random() -> Self {
        let mut bytes = [0; LENGTH];
        UnwrapErr(SysRng).fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// Hashes the purpose and then the parts, with BLAKE3. This is `H` in `docs/protocol.md`.
    ///
    /// Each is preceded by its length, so that two different lists never give the hasher the same input.
    pub fn hash_of(purpose: &str, parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new_derive_key(HASH_CONTEXT);
        update_with_length_prefix(&mut hasher, purpose.as_bytes());
        for part in parts {
            update_with_length_prefix(&mut hasher, part);
        }

        let mut bytes = [0; LENGTH];
        hasher.finalize_xof().fill(&mut bytes);
        Self(bytes)
    }

    /// Returns `None` unless the text is the base64url of exactly `LENGTH` bytes.
    pub fn from_base64(text: &str) -> Option<Self> {
        let bytes = BASE64.decode(text).ok()?;
        Some(Self(bytes.try_into().ok()?))
    }
}

fn update_with_length_prefix(hasher: &mut blake3::Hasher, bytes: &[u8]) {
    let length = bytes.len() as u32;
    hasher.update(&length.to_le_bytes());
    hasher.update(bytes);
}

impl<const LENGTH: usize> fmt::Display for ByteArray<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&BASE64.encode(self.0))
    }
}

impl<const LENGTH: usize> fmt::Debug for ByteArray<LENGTH> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl<const LENGTH: usize> Serialize for ByteArray<LENGTH> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de, const LENGTH: usize> Deserialize<'de> for ByteArray<LENGTH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        Self::from_base64(&text).ok_or_else(|| Error::custom(format!("not {LENGTH} bytes")))
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        BASE64.decode(text).map(Self).map_err(Error::custom)
    }
}
