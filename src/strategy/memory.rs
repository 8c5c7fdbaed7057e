//! What the Admiral has seen of one opponent, in earlier games on the same waters.

use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

/// Older games are forgotten, which bounds the work and lets a player change their ways.
pub const MAX_REMEMBERED_GAMES: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OpponentHistory {
    fleets: Vec<Fleet>,
    searches: Vec<Vec<Square>>,
}

impl OpponentHistory {
    /// Oldest first.
    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// The opponent's shots in each game, in order.
    pub fn searches(&self) -> &[Vec<Square>] {
        &self.searches
    }

    pub fn record_fleet(&mut self, fleet: Fleet) {
        push_bounded(&mut self.fleets, fleet);
    }

    pub fn record_search(&mut self, shots: Vec<Square>) {
        if !shots.is_empty() {
            push_bounded(&mut self.searches, shots);
        }
    }
}

fn push_bounded<T>(past: &mut Vec<T>, latest: T) {
    if past.len() == MAX_REMEMBERED_GAMES {
        past.remove(0);
    }
    past.push(latest);
}
