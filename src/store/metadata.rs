//! The few fields of a game's file that sort it among the others. Reading them is much quicker than replaying it.

use crate::net::bytes::Bytes32;
use crate::net::net_game::Verification;
use crate::state::{GameKind, GameUid};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Orders games by their last save. It begins from the clock's milliseconds but never goes back, so it is not a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SaveOrder(pub u64);

/// A game's kind, identity and place in the order of games.
#[derive(Deserialize)]
pub struct GameMetadata {
    pub game: GameKind,
    id: Option<GameUid>,
    started: u64,
    seed: u64,
    played: Option<SaveOrder>,
    pub daily: Option<IgnoredAny>,
    setup: SetupMetadata,
    network: Option<NetworkMetadata>,
}

#[derive(Deserialize)]
struct SetupMetadata {
    fleets: Option<Value>,
    ships: Option<Value>,
    chart: Option<Value>,
}

#[derive(Deserialize)]
struct NetworkMetadata {
    check: Verification,
    papers: NetGameMetadata,
}

#[derive(Deserialize)]
struct NetGameMetadata {
    identity: IdentityMetadata,
    terms: TermsMetadata,
    cheat: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct IdentityMetadata {
    key: Bytes32,
}

#[derive(Deserialize)]
struct TermsMetadata {
    game: u32,
}

impl GameMetadata {
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    /// Format 1 tells only when a game began.
    pub fn save_order(&self) -> SaveOrder {
        self.played.unwrap_or(SaveOrder(self.started.saturating_mul(1000)))
    }

    /// Formats 1 and 2 store no identity, so it is derived from what no move changes. This must never change, or an
    /// old copy of a game would no longer be known for what it is.
    pub fn uid(&self) -> GameUid {
        if let Some(id) = self.id {
            return id;
        }
        let fixed = match &self.network {
            // With a friend, the fleets are filled in as the game goes on.
            Some(NetworkMetadata { papers, .. }) => json!([papers.identity.key, papers.terms.game]),
            None => json!([self.setup.fleets, self.setup.ships, self.setup.chart]),
        };
        GameUid::derived_from(json!([self.started, self.seed, fixed]).to_string().as_bytes())
    }

    /// For a game with a friend that is not settled, this side's key to its series.
    pub fn active_seat_key(&self) -> Option<Bytes32> {
        let NetworkMetadata { check, papers } = self.network.as_ref()?;
        let is_settled = *check == Verification::Settled || papers.cheat.is_some();
        (!is_settled).then_some(papers.identity.key)
    }
}
