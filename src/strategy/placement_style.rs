//! Ways of placing a fleet, to measure a shooter against.

use super::OpponentLevel;
use super::history::OpponentHistory;
use crate::rules::fleet::Fleet;
use crate::rules::grid::GridSize;
use crate::rules::options::{FleetRules, ShipSpacing};
use crate::rules::packing;
use crate::rules::placement::Placement;
use crate::rules::rng::SeededRng;
use serde::Serialize;

/// How many fleets [`PlacementStyle::Reused`] takes turns with.
const FLEETS_REUSED: usize = 3;

/// The way in which a simulated player places its fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlacementStyle {
    /// Every legal fleet is equally likely.
    Uniform,
    /// Ships never touch, even if the rules allow it.
    Apart,
    /// Every ship touches the edge of the board.
    Rim,
    /// A few random fleets are used again and again, in turn.
    Reused,
    /// Ships are hidden from the shooter's earlier searches, as the Admiral hides its own.
    Hidden,
}

impl PlacementStyle {
    /// Whether a fleet depends on the games before it.
    pub fn depends_on_history(self) -> bool {
        matches!(self, Self::Reused | Self::Hidden)
    }

    /// Places a fleet in this style. `None` if no such fleet was found for these rules.
    ///
    /// `history` holds the simulated player's own earlier fleets, and the shooter's searches for them.
    pub fn place_fleet(
        self,
        fleet_rules: &FleetRules,
        history: &OpponentHistory,
        rng: &mut SeededRng,
    ) -> Option<Fleet> {
        match self {
            Self::Uniform => Fleet::random(fleet_rules, rng).ok(),
            Self::Apart => place_apart(fleet_rules, rng),
            Self::Rim => place_on_rim(fleet_rules, rng),
            Self::Reused => reuse_fleet(fleet_rules, history.fleets(), rng),
            Self::Hidden => OpponentLevel::Admiral.place_fleet(fleet_rules, history, rng).ok(),
        }
    }
}

fn place_apart(fleet_rules: &FleetRules, rng: &mut SeededRng) -> Option<Fleet> {
    let stricter_rules = FleetRules {
        spacing: ShipSpacing::Apart,
        ..fleet_rules.clone()
    };
    let fleet = Fleet::random(&stricter_rules, rng).ok()?;
    Fleet::new(fleet_rules, fleet.placements()).ok()
}

fn place_on_rim(fleet_rules: &FleetRules, rng: &mut SeededRng) -> Option<Fleet> {
    let size = fleet_rules.size;
    let mut choices_by_ship: Vec<Vec<Placement>> = Vec::new();
    for &length in fleet_rules.lengths.iter() {
        let on_rim = Placement::all(size, length).filter(|&placement| touches_rim(placement, size));
        choices_by_ship.push(on_rim.collect());
    }

    let placements = packing::rejection_sample_fleet(&choices_by_ship, fleet_rules.spacing, rng)?;
    Fleet::new(fleet_rules, &placements).ok()
}

fn touches_rim(placement: Placement, size: GridSize) -> bool {
    let first = placement.first();
    let last = placement.last();
    let far_corner = size.last_square();
    first.col == 0 || first.row == 0 || last.col == far_corner.col || last.row == far_corner.row
}

/// The fleet of [`FLEETS_REUSED`] games ago, or a random one if there have been fewer games.
fn reuse_fleet(fleet_rules: &FleetRules, past_fleets: &[Fleet], rng: &mut SeededRng) -> Option<Fleet> {
    if past_fleets.len() < FLEETS_REUSED {
        return Fleet::random(fleet_rules, rng).ok();
    }
    Some(past_fleets[past_fleets.len() - FLEETS_REUSED].clone())
}
