//! Fits the weights in two stages: each level's misses by least squares, and then the leads by logistic regression.
//! It also writes the result as Rust source.

use crate::data::{Dataset, RunPosition, round_samples};
use dead_reckoning::analysis::win_chance::remaining_work::TERM_COUNT;
use dead_reckoning::analysis::win_chance::weights::{
    LEAD_COUNT, LevelWeights, WinChanceWeights, logistic, weighted_sum,
};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{ShipSpacing, TurnRule};
use dead_reckoning::strategy::OpponentLevel;

/// How many iterations the logistic regression makes.
const NEWTON_STEPS: usize = 8;
/// How many times a least-squares solver adjusts each weight.
const COORDINATE_DESCENT_PASSES: usize = 50_000;
/// The least value that the slope of the logistic function is given, which keeps it safe to divide by.
const MIN_LOGISTIC_SLOPE: f64 = 1e-9;
/// The index, among the terms of a `RemainingWork`, of the search that fires wherever a ship fits.
const WHERE_SHIP_FITS_TERM: usize = 1;

/// The start of the source file, up to the first field of the weights.
const SOURCE_HEADER: &str = r#"//! The weights of the chance of winning. `examples/fit_chances` writes this file.

use super::weights::{LevelWeights, WinChanceWeights};

#[rustfmt::skip]
#[allow(clippy::approx_constant, reason = "a weight may lie near one by chance")]
pub const FITTED_WEIGHTS: WinChanceWeights = WinChanceWeights {
"#;

/// One observation for the logistic regression: the leads at the start of a round, and how the game ended.
struct LeadSample {
    leads: [f64; LEAD_COUNT],
    first_wins: bool,
}

/// Fits all the weights to the training folds.
pub fn fit_weights(datasets: &[Dataset]) -> WinChanceWeights {
    let fit_levels = |turn_rule| OpponentLevel::ALL.map(|level| fit_level_weights(datasets, turn_rule, level));
    let first_stage = WinChanceWeights {
        single_shot: fit_levels(TurnRule::Single),
        salvo: fit_levels(TurnRule::Salvo),
        ..WinChanceWeights::default()
    };

    // The leads are measured with the weights of the first stage.
    let fit_leads = |spacing| {
        TurnRule::ALL.map(|turn_rule| {
            let samples_by_dataset = lead_samples(datasets, turn_rule, spacing, &first_stage);
            fit_lead_weights(&samples_by_dataset)
        })
    };
    WinChanceWeights {
        leads_touching: fit_leads(ShipSpacing::Touching),
        leads_apart: fit_leads(ShipSpacing::Apart),
        ..first_stage
    }
}

/// Fits the weights that predict one level's remaining misses. Those of the mean are fitted to the real misses, and
/// those of the variance to the squared errors of that fit.
fn fit_level_weights(datasets: &[Dataset], turn_rule: TurnRule, level: OpponentLevel) -> LevelWeights {
    let positions = training_positions(datasets, turn_rule, level);

    let mut mean_problem = LeastSquares::<TERM_COUNT>::new();
    for position in &positions {
        let terms = &position.remaining_work.mean_terms;
        let importance = 1.0 / rough_variance(position);
        mean_problem.add_observation(terms, position.remaining_misses as f64, importance);
    }
    let mean = mean_problem.solve();

    let mut variance_problem = LeastSquares::<TERM_COUNT>::new();
    for position in &positions {
        let work = &position.remaining_work;
        let error = position.remaining_misses as f64 - weighted_sum(&mean, &work.mean_terms);
        let importance = 1.0 / rough_variance(position).powi(2);
        variance_problem.add_observation(&work.variance_terms, error * error, importance);
    }
    let variance = variance_problem.solve();

    LevelWeights { mean, variance }
}

/// A guess at the variance of a position's remaining misses, which grows with the work that is left. Observations are
/// weighted by its inverse, so that the noisy positions early in a game do not dominate the fit.
fn rough_variance(position: &RunPosition) -> f64 {
    let work = &position.remaining_work;
    1.0 + work.variance_terms[WHERE_SHIP_FITS_TERM] + work.hits_needed
}

/// Every position in the training folds in which this level was to fire, under this turn rule.
fn training_positions(datasets: &[Dataset], turn_rule: TurnRule, level: OpponentLevel) -> Vec<&RunPosition> {
    let mut positions = Vec::new();
    for dataset in datasets {
        if dataset.rules.turn != turn_rule {
            continue;
        }
        for game in dataset.training_folds().iter().flatten() {
            for run in game {
                if run.level == level {
                    positions.extend(&run.positions);
                }
            }
        }
    }
    positions
}

/// The training samples of each dataset that has this turn rule and spacing.
fn lead_samples(
    datasets: &[Dataset],
    turn_rule: TurnRule,
    spacing: ShipSpacing,
    first_stage: &WinChanceWeights,
) -> Vec<Vec<LeadSample>> {
    let mut samples_by_dataset = Vec::new();
    for dataset in datasets {
        if !dataset.turn_rules().contains(&turn_rule) || dataset.rules.fleet_rules.spacing != spacing {
            continue;
        }

        let mut samples = Vec::new();
        for fold in dataset.training_folds() {
            for round in round_samples(fold, turn_rule) {
                samples.push(LeadSample {
                    leads: first_stage.lead_features(turn_rule, round.sides, Seat::First),
                    first_wins: round.first_wins,
                });
            }
        }
        samples_by_dataset.push(samples);
    }
    samples_by_dataset
}

/// Fits a logistic regression of winning on the leads, by iteratively reweighted least squares. Each dataset counts
/// equally, however many samples it has.
fn fit_lead_weights(samples_by_dataset: &[Vec<LeadSample>]) -> [f64; LEAD_COUNT] {
    let mut weights = [0.0; LEAD_COUNT];
    for _ in 0..NEWTON_STEPS {
        let mut problem = LeastSquares::<LEAD_COUNT>::new();
        for samples in samples_by_dataset {
            for sample in samples {
                let log_odds = weighted_sum(&weights, &sample.leads);
                let chance = logistic(log_odds);
                let slope = (chance * (1.0 - chance)).max(MIN_LOGISTIC_SLOPE);

                // These are the log-odds that would give the real result, if the function kept this slope.
                let target_log_odds = log_odds + (f64::from(sample.first_wins) - chance) / slope;
                problem.add_observation(&sample.leads, target_log_odds, slope / samples.len() as f64);
            }
        }
        weights = problem.solve();
    }
    weights
}

/// A weighted least-squares problem with `N` unknowns, held as its normal equations.
struct LeastSquares<const N: usize> {
    /// For each two terms, the weighted sum of their product over the observations.
    gram_matrix: [[f64; N]; N],
    /// For each term, the weighted sum of its product with the target.
    right_hand_side: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    fn new() -> Self {
        Self {
            gram_matrix: [[0.0; N]; N],
            right_hand_side: [0.0; N],
        }
    }

    /// Asks that these terms should predict `target`. The squared error of that is multiplied by `importance`.
    fn add_observation(&mut self, terms: &[f64; N], target: f64, importance: f64) {
        for (row, term) in terms.iter().enumerate() {
            self.right_hand_side[row] += importance * term * target;
            for (entry, other_term) in self.gram_matrix[row].iter_mut().zip(terms) {
                *entry += importance * term * other_term;
            }
        }
    }

    /// The best solution in which no unknown is negative, found by coordinate descent.
    ///
    /// It is rounded to the three decimals that are written to the source, so that what is checked is what is shipped.
    fn solve(&self) -> [f64; N] {
        let mut solution = [0.0; N];
        for _ in 0..COORDINATE_DESCENT_PASSES {
            for (row, entries) in self.gram_matrix.iter().enumerate() {
                // The diagonal is 0 for a term that is 0 in every observation. Its unknown stays 0.
                let diagonal = entries[row];
                if diagonal > 0.0 {
                    let step = (self.right_hand_side[row] - weighted_sum(entries, &solution)) / diagonal;
                    solution[row] = (solution[row] + step).max(0.0);
                }
            }
        }
        solution.map(|unknown| (unknown * 1000.0).round() / 1000.0)
    }
}

/// The text of `src/analysis/win_chance/fitted_weights.rs` for these weights.
pub fn to_rust_source(weights: &WinChanceWeights) -> String {
    let mut source = String::from(SOURCE_HEADER);
    source += &level_weights_source("single_shot", &weights.single_shot);
    source += &level_weights_source("salvo", &weights.salvo);
    source += &lead_weights_source("leads_touching", &weights.leads_touching);
    source += &lead_weights_source("leads_apart", &weights.leads_apart);
    source += "};\n";
    source
}

/// The source of a field that has weights for each level.
fn level_weights_source(field_name: &str, weights_by_level: &[LevelWeights; 3]) -> String {
    let mut source = format!("    {field_name}: [\n");
    for (level, weights) in OpponentLevel::ALL.into_iter().zip(weights_by_level) {
        source += &format!("        // {}\n", level.name());
        source += "        LevelWeights {\n";
        source += &format!("            mean:     {:.3?},\n", weights.mean);
        source += &format!("            variance: {:.3?},\n", weights.variance);
        source += "        },\n";
    }
    source += "    ],\n";
    source
}

/// The source of a field that has the weights of the leads for each turn rule.
fn lead_weights_source(field_name: &str, weights_by_turn_rule: &[[f64; LEAD_COUNT]; 3]) -> String {
    let mut source = format!("    {field_name}: [\n");
    for (turn_rule, weights) in TurnRule::ALL.into_iter().zip(weights_by_turn_rule) {
        source += &format!("        {weights:.3?}, // {}\n", turn_rule.name());
    }
    source += "    ],\n";
    source
}
