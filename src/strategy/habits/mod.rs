//! Learns how an opponent places ships.
//!
//! Every berth has some of about forty yes-or-no [`traits`]. Taking past ships one at a time, the berths chosen are
//! compared with those that were free. A trait becomes a habit only when the evidence is far beyond chance, so against
//! a random placer nothing changes. Whole fleets that come back are tracked apart from this.

mod features;

use super::memory::MAX_REMEMBERED_GAMES;
use super::odds::Odds;
use crate::rules::fleet::Fleet;
use crate::rules::intel::{Intel, SquareMark};
use crate::rules::options::FleetRules;
use crate::rules::placement::Placement;
use features::{FeatureBits, PlacementHistory};

/// How much more, or less, often a berth with a trait may be chosen.
const CANDIDATE_FACTORS: [f64; 12] = [
    1. / 64.,
    1. / 16.,
    1. / 6.,
    1. / 3.,
    0.5,
    2.,
    3.,
    6.,
    16.,
    64.,
    256.,
    1024.,
];
/// The log of how many times better than chance a habit must explain the past.
const MIN_LOG_BAYES_FACTOR: f64 = 5.0;
const MAX_HABITS: usize = 6;
/// Bounds the work with large fleets.
const MAX_OBSERVED_SHIPS: usize = 150;

#[derive(Clone, Debug)]
pub struct PlacementHabits {
    /// The bit of each trait that matters, and its favour.
    feature_factors: Vec<(u32, f64)>,
    history: PlacementHistory,
    fleets: Vec<Fleet>,
    /// The share of games in which an earlier fleet came back.
    repeat_rate: f64,
}

/// One past ship: the traits of its berth, and of each berth it might have had, with that berth's weight so far.
struct ObservedChoice {
    chosen: FeatureBits,
    alternatives: Vec<(FeatureBits, f64)>,
}

impl PlacementHabits {
    /// `None` when the fleets, oldest first, look random.
    pub fn learn(waters: &FleetRules, fleets: &[Fleet]) -> Option<PlacementHabits> {
        let fleets = &fleets[fleets.len().saturating_sub(MAX_REMEMBERED_GAMES)..];
        let (mut past, mut choices, mut repeats) = (PlacementHistory::new(waters), Vec::new(), 0);
        let options: Vec<Vec<(Placement, FeatureBits)>> = waters
            .lengths
            .iter()
            .map(|&length| {
                Placement::all(waters.size, length)
                    .map(|berth| (berth, features::location_features(berth, waters)))
                    .collect()
            })
            .collect();
        for (game, fleet) in fleets.iter().enumerate() {
            let is_same = |earlier: &Fleet| {
                earlier
                    .placements()
                    .iter()
                    .all(|berth| fleet.placements().contains(berth))
            };
            if fleets[..game].iter().any(is_same) {
                repeats += 1;
                continue;
            }
            if (fleets.len() - game) * options.len() <= MAX_OBSERVED_SHIPS {
                choices.extend(options.iter().enumerate().map(|(ship, options)| {
                    let others = &fleet.placements()[..ship];
                    let all = |berth, place: FeatureBits| {
                        place | features::neighbour_features(berth, others) | past.history_features(berth)
                    };
                    let free = options
                        .iter()
                        .filter(|(berth, _)| others.iter().all(|other| waters.spacing.allows_pair(*berth, *other)));
                    let chosen = fleet.placements()[ship];
                    ObservedChoice {
                        chosen: all(chosen, features::location_features(chosen, waters)),
                        alternatives: free.map(|&(berth, place)| (all(berth, place), 1.0)).collect(),
                    }
                }));
            }
            past.add_fleet(fleet);
        }
        let favours: Vec<_> = std::iter::from_fn(|| fit_strongest_habit(&mut choices))
            .take(MAX_HABITS)
            .collect();
        let repeat_rate = f64::from(repeats) / (fleets.len() + 1) as f64;
        (repeats > 0 || !favours.is_empty()).then(|| PlacementHabits {
            feature_factors: favours,
            history: past,
            fleets: fleets.to_vec(),
            repeat_rate,
        })
    }

    /// Turns odds against a random fleet into odds against this opponent.
    pub fn adjust_odds(&self, mut odds: Odds, intel: &Intel) -> Odds {
        if !self.feature_factors.is_empty() {
            let wounds: Vec<Placement> = intel.wounds().map(Placement::from).collect();
            odds = odds.reweighted(intel, |berth| {
                let others_wounds = wounds.iter().filter(|wound| wound.gap_to(berth) > 0);
                let others: Vec<Placement> = intel.sunk_ships().iter().chain(others_wounds).copied().collect();
                let has = features::location_features(berth, self.history.fleet_rules())
                    | features::neighbour_features(berth, &others)
                    | self.history.history_features(berth);
                self.feature_factors
                    .iter()
                    .filter(|(bit, _)| has >> bit & 1 == 1)
                    .map(|(_, favour)| favour)
                    .product()
            });
        }
        if self.repeat_rate > 0.0 {
            let prior = self.repeat_rate / self.fleets.len() as f64;
            let mut belief = (1.0 - self.repeat_rate) * likelihood_of_answers(intel, self.history.fleet_rules());
            for afloat in self
                .fleets
                .iter()
                .filter_map(|fleet| ships_afloat_if_consistent(fleet, intel))
            {
                belief += prior;
                odds = odds.mixed_with_fleet(intel, &afloat, prior / belief);
            }
        }
        odds
    }
}

/// Finds the trait that best explains the choices, beyond the habits found already, and weighs it in.
fn fit_strongest_habit(choices: &mut [ObservedChoice]) -> Option<(u32, f64)> {
    let shares: Vec<[f64; FeatureBits::BITS as usize]> = choices.iter().map(feature_probabilities).collect();
    let judge = |bit: u32| {
        let likelihoods = CANDIDATE_FACTORS.map(|favour| {
            let ratio = |(choice, shares): (&ObservedChoice, &[f64; _])| {
                let chosen = if choice.chosen >> bit & 1 == 1 { favour } else { 1.0 };
                chosen / (1.0 + (favour - 1.0) * shares[bit as usize])
            };
            // The cap keeps 150 factors of up to 1024 within range.
            choices
                .iter()
                .zip(&shares)
                .map(ratio)
                .fold(1.0_f64, |product, ratio| (product * ratio).min(1e300))
        });
        let total: f64 = likelihoods.iter().sum();
        let log_favour: f64 = CANDIDATE_FACTORS
            .iter()
            .zip(likelihoods)
            .map(|(&favour, weight)| libm::log(favour) * (weight / total))
            .sum();
        (
            libm::log(total / CANDIDATE_FACTORS.len() as f64),
            bit,
            libm::exp(log_favour),
        )
    };
    let judged = (0..features::FEATURE_COUNT)
        .map(judge)
        .filter(|&(evidence, ..)| evidence > MIN_LOG_BAYES_FACTOR);
    let (_, bit, favour) = judged.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let free = choices.iter_mut().flat_map(|choice| &mut choice.alternatives);
    free.filter(|(has, _)| has >> bit & 1 == 1)
        .for_each(|(_, weight)| *weight *= favour);
    Some((bit, favour))
}

fn feature_probabilities(choice: &ObservedChoice) -> [f64; FeatureBits::BITS as usize] {
    let total: f64 = choice.alternatives.iter().map(|&(_, weight)| weight).sum();
    let mut shares = [0.0; _];
    for &(mut has, weight) in &choice.alternatives {
        while has != 0 {
            shares[has.trailing_zeros() as usize] += weight;
            has &= has - 1;
        }
    }
    shares.map(|share| share / total)
}

/// Roughly, how likely a fresh fleet was to give the answers so far.
fn likelihood_of_answers(intel: &Intel, waters: &FleetRules) -> f64 {
    let density = waters.lengths.iter().map(|&length| f64::from(length)).sum::<f64>() / waters.size.area() as f64;
    let chance = |(_, mark): (_, &SquareMark)| match mark {
        SquareMark::Miss => 1.0 - density,
        SquareMark::Hit | SquareMark::Sunk => density,
        SquareMark::Unknown | SquareMark::Empty => 1.0,
    };
    intel.marks().iter().map(chance).product()
}

fn ships_afloat_if_consistent(fleet: &Fleet, intel: &Intel) -> Option<Vec<Placement>> {
    let afloat: Vec<Placement> = fleet
        .placements()
        .iter()
        .copied()
        .filter(|berth| !intel.sunk_ships().contains(berth))
        .collect();
    let fits = afloat.len() == intel.lengths_afloat().len()
        && afloat.iter().all(|&berth| intel.allows_placement(berth))
        && intel.wounds().all(|wound| fleet.ship_at(wound).is_some());
    fits.then_some(afloat)
}
