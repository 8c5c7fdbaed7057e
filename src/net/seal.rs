//! A fleet sealed by hashes: one for each square, which an answer opens, and one for each ship, which its sinking opens.

use super::bytes::{Blob, Bytes, Hash};
use super::cheat::Cheat;
use super::letter::{Role, Terms};
use super::link::Secret;
use crate::rules::answer::Reply;
use crate::rules::berth::{Berth, End};
use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use crate::rules::options::Waters;
use crate::rules::ship_names::ShipIndex;
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use serde::{Deserialize, Serialize};

const NONCE_LENGTH: usize = 12;

/// All that a side keeps to itself until the game is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Secrets {
    /// Every other salt is drawn from this one.
    pub salt: Hash,
    /// Each ship's bow and stern, longest ship first.
    pub ships: Vec<[Square; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seal {
    /// In reading order.
    pub squares: Vec<Hash>,
    pub ships: Vec<Hash>,
    pub toss: Hash,
    /// The secrets, which only their owner can read. It gets them back this way if its file is behind.
    pub keepsake: Blob,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub hit: bool,
    pub salt: Hash,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sank: Option<Sinking>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sinking {
    pub ship: ShipIndex,
    pub berth: Berth,
    pub salt: Hash,
}

/// Goes into each of one side's hashes in one game, so that none can be used in another game, or by the other side.
#[derive(Clone, Copy, Debug)]
pub struct Tag(pub Hash);

impl Tag {
    pub fn new(secret: Secret, Terms { rules, game, .. }: &Terms, role: Role) -> Self {
        let Waters { size, lengths, spacing } = &rules.waters;
        let options = [size.cols, size.rows, *spacing as u8, rules.turn as u8];
        Self(Hash::of("tag", &[&secret.0, &game.to_le_bytes(), &options, lengths, role.word().as_bytes()]))
    }

    fn square(self, square: Square, is_ship: bool, salt: Hash) -> Hash {
        Hash::of("square", &[&self.0.0, &[square.col, square.row, is_ship.into()], &salt.0])
    }

    fn ship(self, Sinking { ship, berth, salt }: Sinking) -> Hash {
        let (first, last) = (berth.first(), berth.last());
        Hash::of("ship", &[&self.0.0, &[ship as u8, first.col, first.row, last.col, last.row], &salt.0])
    }

    pub fn toss(self, call: Hash) -> Hash {
        Hash::of("toss", &[&self.0.0, &call.0])
    }
}

impl Secrets {
    pub fn fresh(fleet: &Fleet, bows: &[End]) -> Self {
        let ends = |(berth, bow): (&Berth, &End)| match bow {
            End::First => [berth.first(), berth.last()],
            End::Last => [berth.last(), berth.first()],
        };
        Self { salt: Hash::fresh(), ships: fleet.berths().iter().zip(bows).map(ends).collect() }
    }

    fn berths(&self) -> Vec<Berth> {
        self.ships.iter().flat_map(|&[bow, stern]| Berth::between(bow, stern)).collect()
    }

    pub fn fleet(&self, waters: &Waters) -> Result<Fleet, Cheat> {
        let fault = if self.ships.len() < waters.lengths.len() { Cheat::ShortFleet } else { Cheat::IllegalFleet };
        Fleet::new(waters, &self.berths()).ok().filter(|fleet| fleet.berths().len() == self.ships.len()).ok_or(fault)
    }

    pub fn bows(&self) -> Vec<End> {
        self.berths().iter().zip(&self.ships).map(|(berth, &[bow, _])| berth.end_at(bow).unwrap_or_default()).collect()
    }

    pub fn call(&self) -> Hash {
        Hash::of("call", &[&self.salt.0])
    }

    fn salt_of(&self, square: Square) -> Hash {
        Hash::of("square salt", &[&self.salt.0, &[square.col, square.row]])
    }

    fn sinking(&self, ship: ShipIndex, berth: Berth) -> Sinking {
        Sinking { ship, berth, salt: Hash::of("ship salt", &[&self.salt.0, &[ship as u8]]) }
    }

    pub fn open(&self, square: Square, reply: Reply) -> Opening {
        let sank = if let Reply::Sunk(ship, berth) = reply { Some(self.sinking(ship, berth)) } else { None };
        Opening { hit: reply != Reply::Miss, salt: self.salt_of(square), sank }
    }

    pub fn seal(&self, tag: Tag, waters: &Waters, keepsake: Blob) -> Seal {
        let berths = self.berths();
        let square = |square| tag.square(square, berths.iter().any(|berth| berth.covers(square)), self.salt_of(square));
        Seal {
            squares: waters.size.squares().map(square).collect(),
            ships: berths.iter().enumerate().map(|(ship, &berth)| tag.ship(self.sinking(ship, berth))).collect(),
            toss: tag.toss(self.call()),
            keepsake,
        }
    }

    /// Every fleet of so many ships gives one of the same length.
    pub fn keepsake(&self, key: Hash) -> Blob {
        let ends = self.ships.iter().flatten().flat_map(|square| [square.col, square.row]);
        let (plain, nonce): (Vec<u8>, _) =
            (self.salt.0.into_iter().chain(ends).collect(), Bytes::<NONCE_LENGTH>::fresh().0);
        Blob([&nonce[..], &cipher(key).encrypt(&nonce.into(), &plain[..]).unwrap_or_default()].concat())
    }

    pub fn from_keepsake(keepsake: &Blob, key: Hash) -> Option<Self> {
        let (&nonce, locked) = keepsake.0.split_first_chunk::<NONCE_LENGTH>()?;
        let plain = cipher(key).decrypt(&nonce.into(), locked).ok()?;
        let (&salt, ends) = plain.split_first_chunk()?;
        let ship = |&[col, row, last_col, last_row]: &[u8; 4]| [Square::new(col, row), Square::new(last_col, last_row)];
        Some(Self { salt: Bytes(salt), ships: ends.as_chunks().0.iter().map(ship).collect() })
    }
}

fn cipher(key: Hash) -> ChaCha20Poly1305 {
    ChaCha20Poly1305::new(&Hash::of("keepsake", &[&key.0]).0.into())
}

impl Seal {
    pub fn check_size(&self, waters: &Waters) -> Result<(), Cheat> {
        match (self.squares.len() == waters.size.area(), self.ships.len().cmp(&waters.lengths.len())) {
            (true, std::cmp::Ordering::Equal) => Ok(()),
            (_, std::cmp::Ordering::Less) => Err(Cheat::ShortFleet),
            _ => Err(Cheat::IllegalFleet),
        }
    }

    pub fn check(&self, tag: Tag, waters: &Waters, square: Square, opening: &Opening) -> Result<Reply, Cheat> {
        let sealed =
            self.squares.get(usize::from(square.row) * usize::from(waters.size.cols) + usize::from(square.col));
        let is_sealed_as = |is_ship| sealed == Some(&tag.square(square, is_ship, opening.salt));
        match (opening.hit, opening.sank) {
            (false, _) if is_sealed_as(true) => Err(Cheat::DeniedHit(square)),
            (hit, _) if !is_sealed_as(hit) => Err(Cheat::FalseAnswer(square)),
            (false, Some(_)) => Err(Cheat::FalseAnswer(square)),
            (false, None) => Ok(Reply::Miss),
            (true, None) => Ok(Reply::Hit),
            (true, Some(sinking)) if self.ships.get(sinking.ship) != Some(&tag.ship(sinking)) => Err(Cheat::MovedShip),
            (true, Some(Sinking { ship, berth, .. })) => Ok(Reply::Sunk(ship, berth)),
        }
    }
}
