//! Finds the habits that best explain where an opponent has placed ships.
//!
//! In the model, each free placement has a weight, and a player chooses among them in proportion to it. A habit
//! multiplies the weight of the placements that have one feature by some factor. Habits are found one at a time: each
//! feature is tried with each of a range of factors, and is scored by how much likelier it makes the choices that were
//! really made.

use super::features::{FEATURE_COUNT, FeatureBits, has_feature};

/// The factors that are tried for each feature.
const CANDIDATE_FACTORS: [f64; 12] = [
    1.0 / 64.0,
    1.0 / 16.0,
    1.0 / 6.0,
    1.0 / 3.0,
    0.5,
    2.0,
    3.0,
    6.0,
    16.0,
    64.0,
    256.0,
    1024.0,
];
/// The natural log of how many times better than chance a habit must explain the choices: about 150 times.
const MIN_LOG_BAYES_FACTOR: f64 = 5.0;
const MAX_HABITS: usize = 6;
/// A cap that keeps the product of 150 ratios, each of up to 1024, within the range of an `f64`.
const MAX_LIKELIHOOD_RATIO: f64 = 1e300;

/// A feature that an opponent seeks or avoids.
#[derive(Clone, Copy, Debug)]
pub struct Habit {
    /// The number of the feature's bit in a [`FeatureBits`].
    pub feature: usize,
    /// How many times as often a placement with the feature is chosen. It is below 1 for a feature that is avoided.
    pub factor: f64,
}

/// The placing of one ship in an earlier game.
pub struct ObservedChoice {
    /// The features of the placement that was chosen.
    pub chosen: FeatureBits,
    /// Every placement that was free for the ship, including the chosen one.
    pub alternatives: Vec<Alternative>,
}

/// A placement that a ship could have had.
pub struct Alternative {
    features: FeatureBits,
    /// The product of the factors of the habits, found so far, that apply to it.
    weight: f64,
}

impl Alternative {
    pub fn new(features: FeatureBits) -> Self {
        Self { features, weight: 1.0 }
    }
}

/// For each feature, the chance that the placement chosen in one [`ObservedChoice`] would have it.
type FeatureProbabilities = [f64; FEATURE_COUNT];

/// A possible habit, and the evidence for it.
struct FittedHabit {
    habit: Habit,
    /// The natural log of how many times likelier the choices are with such a habit than without.
    log_bayes_factor: f64,
}

/// The habits that the choices show, in the order that they were found. There are none if the choices look random.
pub fn fit_habits(mut choices: Vec<ObservedChoice>) -> Vec<Habit> {
    let mut habits = Vec::new();
    while habits.len() < MAX_HABITS
        && let Some(habit) = strongest_habit(&choices)
    {
        apply_habit(habit, &mut choices);
        habits.push(habit);
    }
    habits
}

/// The habit that best explains the choices, beyond those applied already. `None` if none has enough evidence.
fn strongest_habit(choices: &[ObservedChoice]) -> Option<Habit> {
    let probabilities: Vec<FeatureProbabilities> = choices.iter().map(feature_probabilities).collect();
    let strongest = (0..FEATURE_COUNT)
        .map(|feature| fit_feature(feature, choices, &probabilities))
        .filter(|fitted| fitted.log_bayes_factor > MIN_LOG_BAYES_FACTOR)
        .max_by(|one, other| one.log_bayes_factor.total_cmp(&other.log_bayes_factor))?;
    Some(strongest.habit)
}

/// Multiplies a habit's factor into the weight of every alternative that has its feature.
fn apply_habit(habit: Habit, choices: &mut [ObservedChoice]) {
    for choice in choices {
        for alternative in &mut choice.alternatives {
            if has_feature(alternative.features, habit.feature) {
                alternative.weight *= habit.factor;
            }
        }
    }
}

/// Each feature's share of the weight of the alternatives.
fn feature_probabilities(choice: &ObservedChoice) -> FeatureProbabilities {
    let mut weight_by_feature = [0.0; FEATURE_COUNT];
    for alternative in &choice.alternatives {
        let mut remaining = alternative.features;
        while remaining != 0 {
            let lowest_feature = remaining.trailing_zeros() as usize;
            weight_by_feature[lowest_feature] += alternative.weight;
            // This clears the lowest bit that is set.
            remaining &= remaining - 1;
        }
    }

    let total_weight: f64 = choice.alternatives.iter().map(|alternative| alternative.weight).sum();
    weight_by_feature.map(|weight| weight / total_weight)
}

/// Fits a habit to one feature. Its factor is the geometric mean of the [`CANDIDATE_FACTORS`], each weighted by how
/// well it explains the choices.
fn fit_feature(feature: usize, choices: &[ObservedChoice], probabilities: &[FeatureProbabilities]) -> FittedHabit {
    let ratios = CANDIDATE_FACTORS.map(|factor| likelihood_ratio(Habit { feature, factor }, choices, probabilities));
    let total_ratio: f64 = ratios.iter().sum();
    let mean_ratio = total_ratio / CANDIDATE_FACTORS.len() as f64;

    // Unlike the standard library, `libm` gives the same bits on every platform.
    let mean_log_factor: f64 = CANDIDATE_FACTORS
        .iter()
        .zip(ratios)
        .map(|(&factor, ratio)| libm::log(factor) * (ratio / total_ratio))
        .sum();
    FittedHabit {
        habit: Habit {
            feature,
            factor: libm::exp(mean_log_factor),
        },
        log_bayes_factor: libm::log(mean_ratio),
    }
}

/// How many times likelier the choices are with this habit than without it.
fn likelihood_ratio(habit: Habit, choices: &[ObservedChoice], probabilities: &[FeatureProbabilities]) -> f64 {
    let mut ratio = 1.0_f64;
    for (choice, probability_by_feature) in choices.iter().zip(probabilities) {
        // The habit multiplies both the weight of the chosen placement and the total weight of the alternatives.
        let chosen_factor = if has_feature(choice.chosen, habit.feature) {
            habit.factor
        } else {
            1.0
        };
        let total_factor = 1.0 + (habit.factor - 1.0) * probability_by_feature[habit.feature];
        ratio *= chosen_factor / total_factor;
        ratio = ratio.min(MAX_LIKELIHOOD_RATIO);
    }
    ratio
}
