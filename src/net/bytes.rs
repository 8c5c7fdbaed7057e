//! Keys, salts and hashes, written as unpadded base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use rand::Rng;
use rand::rand_core::UnwrapErr;
use rand::rngs::SysRng;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ByteArray<const LENGTH: usize>(pub [u8; LENGTH]);

pub type Bytes32 = ByteArray<32>;

/// Bytes of any length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob(pub Vec<u8>);

impl<const LENGTH: usize> ByteArray<LENGTH> {
    /// From the system, and never from a game's seed.
    pub fn random() -> Self {
        let mut bytes = [0; LENGTH];
        UnwrapErr(SysRng).fill_bytes(&mut bytes);
        Self(bytes)
    }

    /// BLAKE3 of the purpose and the parts, each after its length, so that no two lists are hashed alike.
    pub fn hash_of(purpose: &str, parts: &[&[u8]]) -> Self {
        let (mut hasher, mut bytes) = (blake3::Hasher::new_derive_key("dead-reckoning 1"), [0; LENGTH]);
        for part in [purpose.as_bytes()].iter().chain(parts) {
            hasher.update(&(part.len() as u32).to_le_bytes()).update(part);
        }
        hasher.finalize_xof().fill(&mut bytes);
        Self(bytes)
    }

    pub fn from_base64(text: &str) -> Option<Self> {
        BASE64.decode(text).ok()?.try_into().ok().map(Self)
    }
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
        Self::from_base64(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom(format!("not {LENGTH} bytes")))
    }
}

impl Serialize for Blob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Blob {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BASE64
            .decode(String::deserialize(deserializer)?)
            .map(Self)
            .map_err(Error::custom)
    }
}
