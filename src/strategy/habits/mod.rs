//! Learns how an opponent places ships.
//!
//! Every berth has some of about forty yes-or-no [`traits`]. Taking past ships one at a time, the berths chosen are
//! compared with those that were free. A trait becomes a habit only when the evidence is far beyond chance, so against
//! a random placer nothing changes. Whole fleets that come back are tracked apart from this.

mod traits;

use super::memory::GAMES_REMEMBERED;
use super::odds::Odds;
use crate::rules::berth::Berth;
use crate::rules::fleet::Fleet;
use crate::rules::intel::{Intel, Mark};
use crate::rules::options::Waters;
use traits::{Past, Traits};

/// How much more, or less, often a berth with a trait may be chosen.
const FAVOURS: [f64; 12] = [1. / 64., 1. / 16., 1. / 6., 1. / 3., 0.5, 2., 3., 6., 16., 64., 256., 1024.];
/// The log of how many times better than chance a habit must explain the past.
const EVIDENCE_NEEDED: f64 = 5.0;
const MOST_HABITS: usize = 6;
/// Bounds the work with large fleets.
const MOST_SHIPS: usize = 150;

#[derive(Clone, Debug)]
pub struct Habits {
    /// The bit of each trait that matters, and its favour.
    favours: Vec<(u32, f64)>,
    past: Past,
    fleets: Vec<Fleet>,
    /// The share of games in which an earlier fleet came back.
    repeat_rate: f64,
}

/// One past ship: the traits of its berth, and of each berth it might have had, with that berth's weight so far.
struct Choice {
    chosen: Traits,
    free: Vec<(Traits, f64)>,
}

impl Habits {
    /// `None` when the fleets, oldest first, look random.
    pub fn learn(waters: &Waters, fleets: &[Fleet]) -> Option<Habits> {
        let fleets = &fleets[fleets.len().saturating_sub(GAMES_REMEMBERED)..];
        let (mut past, mut choices, mut repeats) = (Past::new(waters), Vec::new(), 0);
        let options: Vec<Vec<(Berth, Traits)>> = waters
            .lengths
            .iter()
            .map(|&length| {
                Berth::all(waters.size, length).map(|berth| (berth, traits::of_place(berth, waters))).collect()
            })
            .collect();
        for (game, fleet) in fleets.iter().enumerate() {
            let is_same = |earlier: &Fleet| earlier.berths().iter().all(|berth| fleet.berths().contains(berth));
            if fleets[..game].iter().any(is_same) {
                repeats += 1;
                continue;
            }
            if (fleets.len() - game) * options.len() <= MOST_SHIPS {
                choices.extend(options.iter().enumerate().map(|(ship, options)| {
                    let others = &fleet.berths()[..ship];
                    let all = |berth, place: Traits| place | traits::of_company(berth, others) | past.traits(berth);
                    let free = options
                        .iter()
                        .filter(|(berth, _)| others.iter().all(|other| waters.spacing.allows(*berth, *other)));
                    let chosen = fleet.berths()[ship];
                    Choice {
                        chosen: all(chosen, traits::of_place(chosen, waters)),
                        free: free.map(|&(berth, place)| (all(berth, place), 1.0)).collect(),
                    }
                }));
            }
            past.add(fleet);
        }
        let favours: Vec<_> = std::iter::from_fn(|| adopt_clearest_habit(&mut choices)).take(MOST_HABITS).collect();
        let repeat_rate = f64::from(repeats) / (fleets.len() + 1) as f64;
        (repeats > 0 || !favours.is_empty()).then(|| Habits { favours, past, fleets: fleets.to_vec(), repeat_rate })
    }

    /// Turns odds against a random fleet into odds against this opponent.
    pub fn bend(&self, mut odds: Odds, intel: &Intel) -> Odds {
        if !self.favours.is_empty() {
            let wounds: Vec<Berth> = intel.wounds().map(Berth::from).collect();
            odds = odds.weighted(intel, |berth| {
                let others_wounds = wounds.iter().filter(|wound| wound.gap(berth) > 0);
                let others: Vec<Berth> = intel.wrecks().iter().chain(others_wounds).copied().collect();
                let has = traits::of_place(berth, self.past.waters())
                    | traits::of_company(berth, &others)
                    | self.past.traits(berth);
                self.favours.iter().filter(|(bit, _)| has >> bit & 1 == 1).map(|(_, favour)| favour).product()
            });
        }
        if self.repeat_rate > 0.0 {
            let prior = self.repeat_rate / self.fleets.len() as f64;
            let mut belief = (1.0 - self.repeat_rate) * chance_of_answers(intel, self.past.waters());
            for afloat in self.fleets.iter().filter_map(|fleet| afloat_if_it_fits(fleet, intel)) {
                belief += prior;
                odds = odds.blended(intel, &afloat, prior / belief);
            }
        }
        odds
    }
}

/// Finds the trait that best explains the choices, beyond the habits found already, and weighs it in.
fn adopt_clearest_habit(choices: &mut [Choice]) -> Option<(u32, f64)> {
    let shares: Vec<[f64; Traits::BITS as usize]> = choices.iter().map(share_of_each_trait).collect();
    let judge = |bit: u32| {
        let likelihoods = FAVOURS.map(|favour| {
            let ratio = |(choice, shares): (&Choice, &[f64; _])| {
                let chosen = if choice.chosen >> bit & 1 == 1 { favour } else { 1.0 };
                chosen / (1.0 + (favour - 1.0) * shares[bit as usize])
            };
            // The cap keeps 150 factors of up to 1024 within range.
            choices.iter().zip(&shares).map(ratio).fold(1.0_f64, |product, ratio| (product * ratio).min(1e300))
        });
        let total: f64 = likelihoods.iter().sum();
        let log_favour: f64 =
            FAVOURS.iter().zip(likelihoods).map(|(&favour, weight)| libm::log(favour) * (weight / total)).sum();
        (libm::log(total / FAVOURS.len() as f64), bit, libm::exp(log_favour))
    };
    let judged = (0..traits::COUNT).map(judge).filter(|&(evidence, ..)| evidence > EVIDENCE_NEEDED);
    let (_, bit, favour) = judged.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let free = choices.iter_mut().flat_map(|choice| &mut choice.free);
    free.filter(|(has, _)| has >> bit & 1 == 1).for_each(|(_, weight)| *weight *= favour);
    Some((bit, favour))
}

fn share_of_each_trait(choice: &Choice) -> [f64; Traits::BITS as usize] {
    let total: f64 = choice.free.iter().map(|&(_, weight)| weight).sum();
    let mut shares = [0.0; _];
    for &(mut has, weight) in &choice.free {
        while has != 0 {
            shares[has.trailing_zeros() as usize] += weight;
            has &= has - 1;
        }
    }
    shares.map(|share| share / total)
}

/// Roughly, how likely a fresh fleet was to give the answers so far.
fn chance_of_answers(intel: &Intel, waters: &Waters) -> f64 {
    let density = waters.lengths.iter().map(|&length| f64::from(length)).sum::<f64>() / waters.size.area() as f64;
    let chance = |(_, mark): (_, &Mark)| match mark {
        Mark::Miss => 1.0 - density,
        Mark::Hit | Mark::Sunk => density,
        Mark::Unknown | Mark::Empty => 1.0,
    };
    intel.marks().iter().map(chance).product()
}

fn afloat_if_it_fits(fleet: &Fleet, intel: &Intel) -> Option<Vec<Berth>> {
    let afloat: Vec<Berth> = fleet.berths().iter().copied().filter(|berth| !intel.wrecks().contains(berth)).collect();
    let fits = afloat.len() == intel.afloat().len()
        && afloat.iter().all(|&berth| intel.allows(berth))
        && intel.wounds().all(|wound| fleet.ship_at(wound).is_some());
    fits.then_some(afloat)
}
