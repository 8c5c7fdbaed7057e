//! A fleet sealed by hashes: one for each square, which an answer opens, and one for each ship, which its sinking opens.

use super::bytes::{Blob, ByteArray, Bytes32};
use super::cheat::Cheat;
use super::letter::{GameTerms, PeerRole};
use super::link::Secret;
use crate::rules::answer::ShotReply;
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::options::FleetRules;
use crate::rules::placement::{Placement, ShipEnd};
use crate::rules::ship_names::ShipIndex;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};

const NONCE_LENGTH: usize = 12;

/// All that a side keeps to itself until the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FleetSecrets {
    /// Every other salt is drawn from this one.
    pub salt: Bytes32,
    /// Each ship's bow and stern, longest ship first.
    pub ships: Vec<[Square; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    /// In reading order.
    pub squares: Vec<Bytes32>,
    pub ships: Vec<Bytes32>,
    pub toss: Bytes32,
    /// The secrets, which only their owner can read. It gets them back this way if its file is behind.
    pub keepsake: Blob,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SquareProof {
    pub hit: bool,
    pub salt: Bytes32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sank: Option<SinkingProof>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SinkingProof {
    pub ship: ShipIndex,
    pub berth: Placement,
    pub salt: Bytes32,
}

/// Goes into each of one side's hashes in one game, so that none can be used in another game, or by the other side.
#[derive(Clone, Copy, Debug)]
pub struct SealTag(pub Bytes32);

impl SealTag {
    pub fn new(secret: Secret, GameTerms { rules, game, .. }: &GameTerms, role: PeerRole) -> Self {
        let FleetRules { size, lengths, spacing } = &rules.fleet_rules;
        let options = [size.cols, size.rows, *spacing as u8, rules.turn as u8];
        Self(Bytes32::hash_of(
            "tag",
            &[
                &secret.0,
                &game.to_le_bytes(),
                &options,
                lengths,
                role.as_str().as_bytes(),
            ],
        ))
    }

    fn square_hash(self, square: Square, is_ship: bool, salt: Bytes32) -> Bytes32 {
        Bytes32::hash_of(
            "square",
            &[&self.0.0, &[square.col, square.row, is_ship.into()], &salt.0],
        )
    }

    fn ship_hash(self, SinkingProof { ship, berth, salt }: SinkingProof) -> Bytes32 {
        let (first, last) = (berth.first(), berth.last());
        Bytes32::hash_of(
            "ship",
            &[
                &self.0.0,
                &[ship as u8, first.col, first.row, last.col, last.row],
                &salt.0,
            ],
        )
    }

    pub fn toss_hash(self, call: Bytes32) -> Bytes32 {
        Bytes32::hash_of("toss", &[&self.0.0, &call.0])
    }
}

impl FleetSecrets {
    pub fn with_random_salt(fleet: &Fleet, bows: &[ShipEnd]) -> Self {
        let ends = |(berth, bow): (&Placement, &ShipEnd)| match bow {
            ShipEnd::First => [berth.first(), berth.last()],
            ShipEnd::Last => [berth.last(), berth.first()],
        };
        Self {
            salt: Bytes32::random(),
            ships: fleet.placements().iter().zip(bows).map(ends).collect(),
        }
    }

    fn placements(&self) -> Vec<Placement> {
        self.ships
            .iter()
            .flat_map(|&[bow, stern]| Placement::from_ends(bow, stern))
            .collect()
    }

    pub fn to_fleet(&self, waters: &FleetRules) -> Result<Fleet, Cheat> {
        let fault = if self.ships.len() < waters.lengths.len() {
            Cheat::ShortFleet
        } else {
            Cheat::IllegalFleet
        };
        Fleet::new(waters, &self.placements())
            .ok()
            .filter(|fleet| fleet.placements().len() == self.ships.len())
            .ok_or(fault)
    }

    pub fn bows(&self) -> Vec<ShipEnd> {
        self.placements()
            .iter()
            .zip(&self.ships)
            .map(|(berth, &[bow, _])| berth.end_at(bow).unwrap_or_default())
            .collect()
    }

    pub fn toss_call(&self) -> Bytes32 {
        Bytes32::hash_of("call", &[&self.salt.0])
    }

    fn square_salt(&self, square: Square) -> Bytes32 {
        Bytes32::hash_of("square salt", &[&self.salt.0, &[square.col, square.row]])
    }

    fn sinking_proof(&self, ship: ShipIndex, berth: Placement) -> SinkingProof {
        SinkingProof {
            ship,
            berth,
            salt: Bytes32::hash_of("ship salt", &[&self.salt.0, &[ship as u8]]),
        }
    }

    pub fn square_proof(&self, square: Square, reply: ShotReply) -> SquareProof {
        let sank = if let ShotReply::Sunk(ship, berth) = reply {
            Some(self.sinking_proof(ship, berth))
        } else {
            None
        };
        SquareProof {
            hit: reply != ShotReply::Miss,
            salt: self.square_salt(square),
            sank,
        }
    }

    pub fn to_seal(&self, tag: SealTag, waters: &FleetRules, keepsake: Blob) -> Seal {
        let berths = self.placements();
        let square = |square| {
            tag.square_hash(
                square,
                berths.iter().any(|berth| berth.covers(square)),
                self.square_salt(square),
            )
        };
        Seal {
            squares: waters.size.squares().map(square).collect(),
            ships: berths
                .iter()
                .enumerate()
                .map(|(ship, &berth)| tag.ship_hash(self.sinking_proof(ship, berth)))
                .collect(),
            toss: tag.toss_hash(self.toss_call()),
            keepsake,
        }
    }

    /// Every fleet of so many ships gives one of the same length.
    pub fn encrypt_backup(&self, key: Bytes32) -> Blob {
        let ends = self.ships.iter().flatten().flat_map(|square| [square.col, square.row]);
        let (plain, nonce): (Vec<u8>, _) = (
            self.salt.0.into_iter().chain(ends).collect(),
            ByteArray::<NONCE_LENGTH>::random().0,
        );
        Blob(
            [
                &nonce[..],
                &backup_cipher(key)
                    .encrypt(&nonce.into(), &plain[..])
                    .unwrap_or_default(),
            ]
            .concat(),
        )
    }

    pub fn decrypt_backup(keepsake: &Blob, key: Bytes32) -> Option<Self> {
        let (&nonce, locked) = keepsake.0.split_first_chunk::<NONCE_LENGTH>()?;
        let plain = backup_cipher(key).decrypt(&nonce.into(), locked).ok()?;
        let (&salt, ends) = plain.split_first_chunk()?;
        let ship = |&[col, row, last_col, last_row]: &[u8; 4]| [Square::new(col, row), Square::new(last_col, last_row)];
        Some(Self {
            salt: ByteArray(salt),
            ships: ends.as_chunks().0.iter().map(ship).collect(),
        })
    }
}

fn backup_cipher(key: Bytes32) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&Bytes32::hash_of("keepsake", &[&key.0]).0.into())
}

impl Seal {
    pub fn check_size(&self, waters: &FleetRules) -> Result<(), Cheat> {
        match (
            self.squares.len() == waters.size.area(),
            self.ships.len().cmp(&waters.lengths.len()),
        ) {
            (true, std::cmp::Ordering::Equal) => Ok(()),
            (_, std::cmp::Ordering::Less) => Err(Cheat::ShortFleet),
            _ => Err(Cheat::IllegalFleet),
        }
    }

    pub fn verify_proof(
        &self,
        tag: SealTag,
        waters: &FleetRules,
        square: Square,
        opening: &SquareProof,
    ) -> Result<ShotReply, Cheat> {
        let sealed = self
            .squares
            .get(usize::from(square.row) * usize::from(waters.size.cols) + usize::from(square.col));
        let is_sealed_as = |is_ship| sealed == Some(&tag.square_hash(square, is_ship, opening.salt));
        match (opening.hit, opening.sank) {
            (false, _) if is_sealed_as(true) => Err(Cheat::DeniedHit(square)),
            (hit, _) if !is_sealed_as(hit) => Err(Cheat::FalseAnswer(square)),
            (false, Some(_)) => Err(Cheat::FalseAnswer(square)),
            (false, None) => Ok(ShotReply::Miss),
            (true, None) => Ok(ShotReply::Hit),
            (true, Some(sinking)) if self.ships.get(sinking.ship) != Some(&tag.ship_hash(sinking)) => {
                Err(Cheat::MovedShip)
            }
            (true, Some(SinkingProof { ship, berth, .. })) => Ok(ShotReply::Sunk(ship, berth)),
        }
    }
}
