//! What the Admiral has seen of one opponent, in earlier games on the same waters.

use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

/// Older games are forgotten, which bounds the work and lets a player change their ways.
pub const GAMES_REMEMBERED: usize = 30;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Memory {
    fleets: Vec<Fleet>,
    searches: Vec<Vec<Square>>,
}

impl Memory {
    /// Oldest first.
    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// The opponent's shots in each game, in order.
    pub fn searches(&self) -> &[Vec<Square>] {
        &self.searches
    }

    pub fn note_fleet(&mut self, fleet: Fleet) {
        remember(&mut self.fleets, fleet);
    }

    pub fn note_search(&mut self, shots: Vec<Square>) {
        if !shots.is_empty() {
            remember(&mut self.searches, shots);
        }
    }
}

fn remember<T>(past: &mut Vec<T>, latest: T) {
    if past.len() == GAMES_REMEMBERED {
        past.remove(0);
    }
    past.push(latest);
}
