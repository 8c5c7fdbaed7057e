//! The history of one opponent's earlier games, from which the Admiral learns.

use crate::rules::fleet::Fleet;
use crate::rules::grid::Square;
use serde::{Deserialize, Serialize};

/// How many games a history holds. Older ones are forgotten, which bounds the work and lets a player change their ways.
pub const MAX_REMEMBERED_GAMES: usize = 30;

/// Where one opponent placed ships and fired in recent games, all of which had the same fleet rules.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OpponentHistory {
    fleets: Vec<Fleet>,
    searches: Vec<Vec<Square>>,
}

impl OpponentHistory {
    /// The opponent's fleets, oldest first.
    pub fn fleets(&self) -> &[Fleet] {
        &self.fleets
    }

    /// The opponent's searches, oldest first. A search is the shots of one game, in the order that they were fired.
    pub fn searches(&self) -> &[Vec<Square>] {
        &self.searches
    }

    /// Adds the opponent's fleet from the latest game.
    pub fn record_fleet(&mut self, fleet: Fleet) {
        push_bounded(&mut self.fleets, fleet);
    }

    /// Adds the opponent's shots from the latest game, if it fired any.
    pub fn record_search(&mut self, shots: Vec<Square>) {
        if !shots.is_empty() {
            push_bounded(&mut self.searches, shots);
        }
    }
}

/// Appends `latest`, and drops the oldest entry if the list was full.
fn push_bounded<T>(entries: &mut Vec<T>, latest: T) {
    if entries.len() == MAX_REMEMBERED_GAMES {
        entries.remove(0);
    }
    entries.push(latest);
}
