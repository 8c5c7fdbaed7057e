//! Learns how an opponent places ships, and adjusts the odds to match.
//!
//! Every placement has some of forty yes-or-no [`features`]. Taking past ships one at a time, the placements that were
//! chosen are compared with those that were free. A feature becomes a habit only when the evidence is far beyond
//! chance, so against a random placer nothing changes. Whole fleets that are used again are tracked separately.

mod features;
mod fitting;

use super::history::MAX_REMEMBERED_GAMES;
use super::odds::Odds;
use crate::rules::fleet::Fleet;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::FleetRules;
use crate::rules::placement::Placement;
use features::{FeatureBits, PlacementHistory, has_feature, location_features, neighbour_features};
use fitting::{Alternative, Habit, ObservedChoice};

/// Habits are fitted only to the latest games that have this many ships in all, which bounds the work with large
/// fleets.
const MAX_OBSERVED_SHIPS: usize = 150;

/// What the Admiral has learnt about how one opponent places ships.
#[derive(Clone, Debug)]
pub struct PlacementHabits {
    habits: Vec<Habit>,
    /// Where the ships of `fleets` were. A repeated fleet is in it only once.
    history: PlacementHistory,
    /// The opponent's recent fleets, oldest first, including repeats.
    fleets: Vec<Fleet>,
    /// The estimated chance that the opponent uses one of `fleets` again.
    repeat_rate: f64,
}

impl PlacementHabits {
    /// Learns from an opponent's fleets, oldest first. `None` if they look random.
    pub fn learn(fleet_rules: &FleetRules, fleets: &[Fleet]) -> Option<PlacementHabits> {
        let forgotten_count = fleets.len().saturating_sub(MAX_REMEMBERED_GAMES);
        let fleets = &fleets[forgotten_count..];
        let placements_by_ship: Vec<Vec<LocatedPlacement>> = fleet_rules
            .lengths
            .iter()
            .map(|&length| LocatedPlacement::all(fleet_rules, length))
            .collect();

        let mut history = PlacementHistory::new(fleet_rules);
        let mut choices = Vec::new();
        let mut repeat_count: u32 = 0;
        for (game, fleet) in fleets.iter().enumerate() {
            if fleets[..game].iter().any(|earlier| is_same_layout(earlier, fleet)) {
                repeat_count += 1;
                continue;
            }

            let ships_from_this_game_on = (fleets.len() - game) * placements_by_ship.len();
            if ships_from_this_game_on <= MAX_OBSERVED_SHIPS {
                for (ship, placements) in placements_by_ship.iter().enumerate() {
                    choices.push(observe_choice(fleet, ship, placements, &history));
                }
            }
            // A fleet is added only now, since its own features depend on the games before it.
            history.add_fleet(fleet);
        }

        let habits = fitting::fit_habits(choices);
        if habits.is_empty() && repeat_count == 0 {
            return None;
        }
        Some(PlacementHabits {
            habits,
            history,
            fleets: fleets.to_vec(),
            repeat_rate: f64::from(repeat_count) / (fleets.len() + 1) as f64,
        })
    }

    /// Turns odds against a random fleet into odds against this opponent.
    pub fn adjust_odds(&self, mut odds: Odds, intel: &Intel) -> Odds {
        if !self.habits.is_empty() {
            let wounds: Vec<Placement> = intel.wounds().map(Placement::from).collect();
            odds = odds.reweighted(intel, |placement| {
                self.habit_factor(placement, intel.sunk_ships(), &wounds)
            });
        }
        if self.repeat_rate > 0.0 {
            odds = self.mix_in_past_fleets(odds, intel);
        }
        odds
    }

    /// The product of the factors of the habits that apply to this placement.
    fn habit_factor(&self, placement: Placement, sunk_ships: &[Placement], wounds: &[Placement]) -> f64 {
        // All that is known of the other ships is the sunk ones, and the wounds that this placement does not cover.
        let other_wounds = wounds.iter().filter(|wound| wound.gap_to(placement) > 0);
        let others: Vec<Placement> = sunk_ships.iter().chain(other_wounds).copied().collect();
        let features = location_features(placement, self.history.fleet_rules())
            | neighbour_features(placement, &others)
            | self.history.history_features(placement);

        let mut factor = 1.0;
        for habit in &self.habits {
            if has_feature(features, habit.feature) {
                factor *= habit.factor;
            }
        }
        factor
    }

    /// Mixes into the odds each past fleet that is consistent with the answers, by the chance that it is in use again.
    fn mix_in_past_fleets(&self, mut odds: Odds, intel: &Intel) -> Odds {
        // By Bayes' rule, each explanation is weighted by its prior chance times its chance of giving these answers.
        // For a past fleet the second of those is 1 or 0.
        let past_fleet_weight = self.repeat_rate / self.fleets.len() as f64;
        let new_fleet_weight = (1.0 - self.repeat_rate) * likelihood_of_answers(intel, self.history.fleet_rules());

        let mut total_weight = new_fleet_weight;
        for fleet in &self.fleets {
            if let Some(ships_afloat) = ships_afloat_if_consistent(fleet, intel) {
                total_weight += past_fleet_weight;
                odds = odds.mixed_with_fleet(intel, &ships_afloat, past_fleet_weight / total_weight);
            }
        }
        odds
    }
}

/// A placement with its location features, which are the same in every game and so are worked out once.
struct LocatedPlacement {
    placement: Placement,
    location_features: FeatureBits,
}

impl LocatedPlacement {
    fn new(placement: Placement, fleet_rules: &FleetRules) -> Self {
        Self {
            placement,
            location_features: location_features(placement, fleet_rules),
        }
    }

    /// Every placement of this length on the board.
    fn all(fleet_rules: &FleetRules, length: u8) -> Vec<Self> {
        Placement::all(fleet_rules.size, length)
            .map(|placement| Self::new(placement, fleet_rules))
            .collect()
    }

    /// Its features of all three sets.
    fn all_features(&self, others: &[Placement], history: &PlacementHistory) -> FeatureBits {
        self.location_features | neighbour_features(self.placement, others) | history.history_features(self.placement)
    }
}

/// Describes the placing of one ship of a fleet, supposing that the ships before it in the fleet were placed first.
///
/// `placements` are all those of the ship's length, and `history` holds the games before this one.
fn observe_choice(
    fleet: &Fleet,
    ship: usize,
    placements: &[LocatedPlacement],
    history: &PlacementHistory,
) -> ObservedChoice {
    let fleet_rules = history.fleet_rules();
    let earlier_ships = &fleet.placements()[..ship];

    let mut alternatives = Vec::new();
    for candidate in placements {
        let is_clear_of = |&other: &Placement| fleet_rules.spacing.allows_pair(candidate.placement, other);
        if earlier_ships.iter().all(is_clear_of) {
            alternatives.push(Alternative::new(candidate.all_features(earlier_ships, history)));
        }
    }

    let chosen = LocatedPlacement::new(fleet.placements()[ship], fleet_rules);
    ObservedChoice {
        chosen: chosen.all_features(earlier_ships, history),
        alternatives,
    }
}

/// Whether two fleets have the same placements, even if ships of the same length have changed places.
fn is_same_layout(one: &Fleet, other: &Fleet) -> bool {
    one.placements()
        .iter()
        .all(|placement| other.placements().contains(placement))
}

/// Roughly, the chance that a new fleet would give the answers so far. Each square is taken to be independent.
fn likelihood_of_answers(intel: &Intel, fleet_rules: &FleetRules) -> f64 {
    let ship_squares: f64 = fleet_rules.lengths.iter().map(|&length| f64::from(length)).sum();
    let density = ship_squares / fleet_rules.size.area() as f64;

    let mut likelihood = 1.0;
    for (_, mark) in intel.marks().iter() {
        match mark {
            SquareMark::Miss => likelihood *= 1.0 - density,
            SquareMark::Hit | SquareMark::Sunk => likelihood *= density,
            SquareMark::Unknown | SquareMark::Empty => {}
        }
    }
    likelihood
}

/// The ships of `fleet` that would still be afloat. `None` if that fleet could not have given the answers so far.
fn ships_afloat_if_consistent(fleet: &Fleet, intel: &Intel) -> Option<Vec<Placement>> {
    let mut afloat = fleet.placements().to_vec();
    afloat.retain(|placement| !intel.sunk_ships().contains(placement));

    let is_consistent = afloat.len() == intel.lengths_afloat().len()
        && afloat.iter().all(|&placement| intel.allows_placement(placement))
        && intel.wounds().all(|wound| fleet.ship_at(wound).is_some());
    is_consistent.then_some(afloat)
}
