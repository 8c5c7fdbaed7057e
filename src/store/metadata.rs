//! The few fields of a game's file that identify and sort it. Reading them is much quicker than replaying the game.
//!
//! The structs here mirror parts of the JSON, so their fields have the names that `docs/files.md` describes.

use crate::net::bytes::Bytes32;
use crate::net::net_game::Verification;
use crate::state::{GameKind, GameUid};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// A number that sorts games by their last save, with the newest greatest.
///
/// It follows the clock's milliseconds, but keeps rising when the clock is set back, so it must not be used as a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveOrder(pub u64);

/// A game's kind, identity and place in the order of games.
#[derive(Deserialize)]
pub struct GameMetadata {
    pub game: GameKind,
    /// `None` in formats 1 and 2.
    id: Option<GameUid>,
    /// When the game began, in seconds since 1970.
    started: u64,
    seed: u64,
    /// `None` in format 1.
    played: Option<SaveOrder>,
    /// `Some` if the game is a daily puzzle.
    pub daily: Option<IgnoredAny>,
    setup: SetupMetadata,
    /// `Some` if the game is with a friend.
    network: Option<NetworkMetadata>,
}

/// The part of a setup that tells one game from another: a Battle's fleets, a Hunt's ships or a voyage's chart.
#[derive(Deserialize)]
struct SetupMetadata {
    fleets: Option<Value>,
    ships: Option<Value>,
    chart: Option<Value>,
}

/// The fields that are needed of a [`NetBattleState`](crate::state::NetBattleState).
#[derive(Deserialize)]
struct NetworkMetadata {
    #[serde(rename = "check")]
    verification: Verification,
    #[serde(rename = "papers")]
    saved_game: NetGameMetadata,
}

/// The fields that are needed of a [`SavedNetGame`](crate::net::saved_net_game::SavedNetGame).
#[derive(Deserialize)]
struct NetGameMetadata {
    identity: IdentityMetadata,
    terms: TermsMetadata,
    /// `Some` if the friend was caught cheating.
    cheat: Option<IgnoredAny>,
}

/// The field that is needed of this side's identity in a series with a friend.
#[derive(Deserialize)]
struct IdentityMetadata {
    /// This side's private key.
    key: Bytes32,
}

/// The field that is needed of the terms of a game with a friend.
#[derive(Deserialize)]
struct TermsMetadata {
    /// The game's number within its series.
    game: u32,
}

impl GameMetadata {
    /// Reads the metadata from the whole text of a game's file.
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    /// The game's save order. Format 1 stores none, so there it is the time when the game began.
    pub fn save_order(&self) -> SaveOrder {
        self.played.unwrap_or(SaveOrder(self.started.saturating_mul(1000)))
    }

    /// The identifier that all copies of this game share.
    ///
    /// Formats 1 and 2 store none, so it is derived from fields that no move changes. The derivation must never change,
    /// or an old file would not be recognised as a copy of the same game.
    pub fn uid(&self) -> GameUid {
        if let Some(id) = self.id {
            return id;
        }

        let fixed_fields = match &self.network {
            // With a friend, the fleets are filled in as the game goes on.
            Some(NetworkMetadata { saved_game, .. }) => json!([saved_game.identity.key, saved_game.terms.game]),
            None => json!([self.setup.fleets, self.setup.ships, self.setup.chart]),
        };
        let identifying_text = json!([self.started, self.seed, fixed_fields]).to_string();
        GameUid::derived_from(identifying_text.as_bytes())
    }

    /// This side's private key, if this game still needs it. Returns `None` for a game at one machine, and for one with
    /// a friend that is settled: both sides have verified it, or the friend has cheated.
    pub fn active_seat_key(&self) -> Option<Bytes32> {
        let NetworkMetadata {
            verification,
            saved_game,
        } = self.network.as_ref()?;
        let is_settled = *verification == Verification::Settled || saved_game.cheat.is_some();
        if is_settled {
            None
        } else {
            Some(saved_game.identity.key)
        }
    }
}
