//! The few fields of a game's file that sort it among the others. Reading them is much quicker than replaying it.

use crate::net::bout::Check;
use crate::net::bytes::Hash;
use crate::position::{GameUid, Kind};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// Orders games by their last save. It begins from the clock's milliseconds but never goes back, so it is not a time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Stamp(pub u64);

/// A game's kind, identity and place in the order of games.
#[derive(Deserialize)]
pub struct Label {
    pub game: Kind,
    id: Option<GameUid>,
    started: u64,
    seed: u64,
    played: Option<Stamp>,
    pub daily: Option<IgnoredAny>,
    setup: Setup,
    network: Option<Network>,
}

#[derive(Deserialize)]
struct Setup {
    fleets: Option<Value>,
    ships: Option<Value>,
    chart: Option<Value>,
}

#[derive(Deserialize)]
struct Network {
    check: Check,
    papers: Papers,
}

#[derive(Deserialize)]
struct Papers {
    identity: Identity,
    terms: Terms,
    cheat: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct Identity {
    key: Hash,
}

#[derive(Deserialize)]
struct Terms {
    game: u32,
}

impl Label {
    pub fn read(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    /// Format 1 tells only when a game began.
    pub fn stamp(&self) -> Stamp {
        self.played.unwrap_or(Stamp(self.started.saturating_mul(1000)))
    }

    /// Formats 1 and 2 store no identity, so it is derived from what no move changes. This must never change, or an
    /// old copy of a game would no longer be known for what it is.
    pub fn uid(&self) -> GameUid {
        if let Some(id) = self.id {
            return id;
        }
        let fixed = match &self.network {
            // With a friend, the fleets are filled in as the game goes on.
            Some(Network { papers, .. }) => json!([papers.identity.key, papers.terms.game]),
            None => json!([self.setup.fleets, self.setup.ships, self.setup.chart]),
        };
        GameUid::derived_from(json!([self.started, self.seed, fixed]).to_string().as_bytes())
    }

    /// For a game with a friend that is not settled, this side's key to its series.
    pub fn key_in_use(&self) -> Option<Hash> {
        let Network { check, papers } = self.network.as_ref()?;
        let is_settled = *check == Check::Settled || papers.cheat.is_some();
        (!is_settled).then_some(papers.identity.key)
    }
}
