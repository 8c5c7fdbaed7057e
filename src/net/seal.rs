//! Seals, by which a side commits to its fleet without showing it, and the proofs that its answers match its seal.
//!
//! A seal has a salted hash for each square and for each ship. An answer discloses the salt of the square that was fired
//! at, and a sinking discloses the salt of the ship. The shooter recomputes the hash, and compares it with the seal.

use super::bytes::{Blob, ByteArray, Bytes32};
use super::cheat::Cheat;
use super::link::Secret;
use super::terms::{GameTerms, PeerRole};
use crate::rules::answer::ShotReply;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::options::FleetRules;
use crate::rules::placement::{Placement, ShipEnd};
use crate::rules::ship_names::ShipIndex;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};

/// The length in bytes of the random nonce at the start of an encrypted backup.
const NONCE_LENGTH: usize = 12;

/// A side's fleet and the salt of its seal, which it keeps to itself until the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FleetSecrets {
    /// The random value from which every other salt, and the toss call, are derived.
    pub salt: Bytes32,
    /// Each ship's bow and stern, longest ship first.
    pub ships: Vec<[Square; 2]>,
}

/// The hashes by which a side commits to its fleet and to its toss call.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    /// For each square, row by row, the hash of whether a ship covers it.
    pub squares: Vec<Bytes32>,
    /// For each ship, longest first, the hash of its placement.
    pub ships: Vec<Bytes32>,
    /// The hash of the toss call.
    pub toss: Bytes32,
    /// A backup of the [`FleetSecrets`], encrypted so that only their owner can read it. If the owner's saved game is out
    /// of date, it recovers its fleet from here.
    pub keepsake: Blob,
}

/// The answer to one shot, with the salt which shows that it matches the seal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareProof {
    /// Whether a ship covers the square.
    pub hit: bool,
    /// The salt of the square's hash.
    pub salt: Bytes32,
    /// The ship that the shot sank, if it sank one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sank: Option<SinkingProof>,
}

/// A sunk ship, with the salt which shows that it matches the seal.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SinkingProof {
    pub ship: ShipIndex,
    /// The ship's placement.
    pub berth: Placement,
    /// The salt of the ship's hash.
    pub salt: Bytes32,
}

/// A hash that identifies one side in one game. It goes into every hash of that side's seal, so that none of them can be
/// reused in another game, or by the other side.
#[derive(Clone, Copy, Debug)]
pub struct SealTag(pub Bytes32);

impl SealTag {
    /// The tag for the seal of `role`'s fleet.
    pub fn new(link_secret: Secret, terms: &GameTerms, role: PeerRole) -> Self {
        let FleetRules { size, lengths, spacing } = &terms.rules.fleet_rules;
        let game_number = terms.game.to_le_bytes();
        let options = [size.cols, size.rows, *spacing as u8, terms.rules.turn as u8];
        let role = role.as_str().as_bytes();
        Self(Bytes32::hash_of(
            "tag",
            &[&link_secret.0, &game_number, &options, lengths, role],
        ))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0.0
    }

    fn square_hash(self, square: Square, has_ship: bool, salt: Bytes32) -> Bytes32 {
        let contents = [square.col, square.row, u8::from(has_ship)];
        Bytes32::hash_of("square", &[self.as_bytes(), &contents, &salt.0])
    }

    fn ship_hash(self, proof: SinkingProof) -> Bytes32 {
        let first = proof.berth.first();
        let last = proof.berth.last();
        let contents = [proof.ship as u8, first.col, first.row, last.col, last.row];
        Bytes32::hash_of("ship", &[self.as_bytes(), &contents, &proof.salt.0])
    }

    pub fn toss_hash(self, toss_call: Bytes32) -> Bytes32 {
        Bytes32::hash_of("toss", &[self.as_bytes(), &toss_call.0])
    }
}

impl FleetSecrets {
    /// Makes the secrets for a newly placed fleet. `bows` says which end of each ship is its bow.
    pub fn with_random_salt(fleet: &Fleet, bows: &[ShipEnd]) -> Self {
        let mut ships = Vec::new();
        for (placement, bow) in fleet.placements().iter().zip(bows) {
            ships.push(match bow {
                ShipEnd::First => [placement.first(), placement.last()],
                ShipEnd::Last => [placement.last(), placement.first()],
            });
        }
        Self {
            salt: Bytes32::random(),
            ships,
        }
    }

    /// The ships' placements. A ship whose ends are not in one row or column is left out.
    fn placements(&self) -> Vec<Placement> {
        self.ships
            .iter()
            .filter_map(|&[bow, stern]| Placement::from_ends(bow, stern))
            .collect()
    }

    /// The fleet, if it is legal under these rules.
    pub fn to_fleet(&self, fleet_rules: &FleetRules) -> Result<Fleet, Cheat> {
        if self.ships.len() < fleet_rules.lengths.len() {
            return Err(Cheat::ShortFleet);
        }

        let placements = self.placements();
        let is_every_ship_straight = placements.len() == self.ships.len();
        if !is_every_ship_straight {
            return Err(Cheat::IllegalFleet);
        }
        Fleet::new(fleet_rules, &placements).map_err(|_| Cheat::IllegalFleet)
    }

    /// Which end of each ship is its bow.
    pub fn bows(&self) -> Vec<ShipEnd> {
        self.placements()
            .iter()
            .zip(&self.ships)
            .map(|(placement, &[bow, _stern])| placement.end_at(bow).unwrap_or_default())
            .collect()
    }

    /// This side's random half of the coin toss.
    pub fn toss_call(&self) -> Bytes32 {
        Bytes32::hash_of("call", &[&self.salt.0])
    }

    fn square_salt(&self, square: Square) -> Bytes32 {
        Bytes32::hash_of("square salt", &[&self.salt.0, &[square.col, square.row]])
    }

    fn sinking_proof(&self, ship: ShipIndex, placement: Placement) -> SinkingProof {
        SinkingProof {
            ship,
            berth: placement,
            salt: Bytes32::hash_of("ship salt", &[&self.salt.0, &[ship as u8]]),
        }
    }

    /// Adds the salts to this side's reply to a shot at `square`.
    pub fn square_proof(&self, square: Square, reply: ShotReply) -> SquareProof {
        let sank = match reply {
            ShotReply::Sunk(ship, placement) => Some(self.sinking_proof(ship, placement)),
            ShotReply::Miss | ShotReply::Hit => None,
        };
        SquareProof {
            hit: reply != ShotReply::Miss,
            salt: self.square_salt(square),
            sank,
        }
    }

    /// Computes the seal of this fleet. `backup` is put into it as it is.
    pub fn to_seal(&self, tag: SealTag, fleet_rules: &FleetRules, backup: Blob) -> Seal {
        let placements = self.placements();

        let mut squares = Vec::with_capacity(fleet_rules.size.area());
        for square in fleet_rules.size.squares() {
            let has_ship = placements.iter().any(|placement| placement.covers(square));
            squares.push(tag.square_hash(square, has_ship, self.square_salt(square)));
        }

        let mut ships = Vec::with_capacity(placements.len());
        for (ship, &placement) in placements.iter().enumerate() {
            ships.push(tag.ship_hash(self.sinking_proof(ship, placement)));
        }

        Seal {
            squares,
            ships,
            toss: tag.toss_hash(self.toss_call()),
            keepsake: backup,
        }
    }

    /// Encrypts the secrets for [`Seal::keepsake`]. The result is a random nonce, and then the ciphertext.
    ///
    /// Each ship takes four bytes wherever it lies, so the backup's length gives nothing away.
    pub fn encrypt_backup(&self, private_key: Bytes32) -> Blob {
        let mut plaintext = self.salt.0.to_vec();
        for [bow, stern] in &self.ships {
            plaintext.extend([bow.col, bow.row, stern.col, stern.row]);
        }

        let nonce = ByteArray::<NONCE_LENGTH>::random().0;
        let cipher = backup_cipher(private_key);
        let ciphertext = cipher.encrypt(&nonce.into(), plaintext.as_slice()).unwrap_or_default();
        Blob([nonce.as_slice(), &ciphertext].concat())
    }

    /// Reverses [`Self::encrypt_backup`]. Returns `None` if the backup was not made with this key.
    pub fn decrypt_backup(backup: &Blob, private_key: Bytes32) -> Option<Self> {
        let (&nonce, ciphertext) = backup.0.split_first_chunk::<NONCE_LENGTH>()?;
        let plaintext = backup_cipher(private_key).decrypt(&nonce.into(), ciphertext).ok()?;
        let (&salt, ship_bytes) = plaintext.split_first_chunk()?;

        let (ship_chunks, _remainder) = ship_bytes.as_chunks();
        let mut ships = Vec::new();
        for &[bow_col, bow_row, stern_col, stern_row] in ship_chunks {
            ships.push([Square::new(bow_col, bow_row), Square::new(stern_col, stern_row)]);
        }
        Some(Self {
            salt: ByteArray(salt),
            ships,
        })
    }
}

fn backup_cipher(private_key: Bytes32) -> ChaCha20Poly1305 {
    let cipher_key = Bytes32::hash_of("keepsake", &[&private_key.0]);
    ChaCha20Poly1305::new(&cipher_key.0.into())
}

impl Seal {
    /// Checks that there is exactly one hash for each square, and one for each ship.
    pub fn check_size(&self, fleet_rules: &FleetRules) -> Result<(), Cheat> {
        let ship_count = fleet_rules.lengths.len();
        if self.ships.len() < ship_count {
            return Err(Cheat::ShortFleet);
        }
        if self.ships.len() > ship_count || self.squares.len() != fleet_rules.size.area() {
            return Err(Cheat::IllegalFleet);
        }
        Ok(())
    }

    /// Checks the answer to a shot at `square` against this seal, and returns the reply that it proves.
    pub fn verify_proof(
        &self,
        tag: SealTag,
        fleet_rules: &FleetRules,
        square: Square,
        proof: &SquareProof,
    ) -> Result<ShotReply, Cheat> {
        let index = usize::from(square.row) * usize::from(fleet_rules.size.cols) + usize::from(square.col);
        let sealed_hash = self.squares.get(index);
        let is_sealed_as_ship = sealed_hash == Some(&tag.square_hash(square, true, proof.salt));
        let is_sealed_as_water = sealed_hash == Some(&tag.square_hash(square, false, proof.salt));

        if !proof.hit {
            if is_sealed_as_ship {
                return Err(Cheat::DeniedHit(square));
            }
            if !is_sealed_as_water || proof.sank.is_some() {
                return Err(Cheat::FalseAnswer(square));
            }
            return Ok(ShotReply::Miss);
        }

        if !is_sealed_as_ship {
            return Err(Cheat::FalseAnswer(square));
        }
        let Some(sinking) = proof.sank else {
            return Ok(ShotReply::Hit);
        };
        if self.ships.get(sinking.ship) != Some(&tag.ship_hash(sinking)) {
            return Err(Cheat::MovedShip);
        }
        Ok(ShotReply::Sunk(sinking.ship, sinking.berth))
    }
}
