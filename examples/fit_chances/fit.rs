//! Fits the model in two stages: each level's misses by least squares, and then the leads by logistic regression.

use crate::data::{Dataset, RunPosition, round_samples};
use dead_reckoning::analysis::win_chance::remaining_work::TERM_COUNT;
use dead_reckoning::analysis::win_chance::weights::{
    LEAD_COUNT, LevelWeights, WinChanceWeights, logistic, weighted_sum,
};
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{ShipSpacing, TurnRule};
use dead_reckoning::strategy::OpponentLevel;

const NEWTON_STEPS: usize = 8;
const COORDINATE_DESCENT_PASSES: usize = 50_000;

pub fn fit_weights(trials: &[Dataset]) -> WinChanceWeights {
    let shooters = |turn| OpponentLevel::ALL.map(|level| fit_level_weights(trials, turn, level));
    let mut model = WinChanceWeights {
        single_shot: shooters(TurnRule::Single),
        salvo: shooters(TurnRule::Salvo),
        ..WinChanceWeights::default()
    };
    model.leads_touching = TurnRule::ALL.map(|turn| fit_lead_weights(trials, turn, ShipSpacing::Touching, &model));
    model.leads_apart = TurnRule::ALL.map(|turn| fit_lead_weights(trials, turn, ShipSpacing::Apart, &model));
    model
}

fn fit_level_weights(trials: &[Dataset], turn: TurnRule, level: OpponentLevel) -> LevelWeights {
    let folds = trials
        .iter()
        .filter(|trial| trial.rules.turn == turn)
        .flat_map(Dataset::training_folds);
    let runs = folds.flatten().flatten().filter(|run| run.level == level);
    let steps: Vec<&RunPosition> = runs.flat_map(|run| &run.positions).collect();

    // A position's error grows with the work that it has left, and each is weighted by the inverse of that.
    let scale = |step: &RunPosition| 1.0 + step.remaining_work.variance_terms[1] + step.remaining_work.hits_needed;
    let mut means = LeastSquares::<TERM_COUNT>::new();
    for step in &steps {
        means.add_observation(
            &step.remaining_work.mean_terms,
            step.remaining_misses as f64,
            1.0 / scale(step),
        );
    }
    let mean = means.solve();

    let mut variances = LeastSquares::<TERM_COUNT>::new();
    for step in &steps {
        let error = step.remaining_misses as f64 - weighted_sum(&mean, &step.remaining_work.mean_terms);
        variances.add_observation(
            &step.remaining_work.variance_terms,
            error * error,
            1.0 / scale(step).powi(2),
        );
    }
    LevelWeights {
        mean,
        variance: variances.solve(),
    }
}

/// By iteratively reweighted least squares. Each trial counts alike, however many rounds it has.
fn fit_lead_weights(
    trials: &[Dataset],
    turn: TurnRule,
    spacing: ShipSpacing,
    model: &WinChanceWeights,
) -> [f64; LEAD_COUNT] {
    let mut samples: Vec<Vec<([f64; LEAD_COUNT], bool)>> = Vec::new();
    for trial in trials
        .iter()
        .filter(|trial| trial.turn_rules().contains(&turn) && trial.rules.fleet_rules.spacing == spacing)
    {
        let rounds = trial.training_folds().iter().flat_map(|fold| round_samples(fold, turn));
        samples.push(
            rounds
                .map(|round| (model.lead_features(turn, round.sides, Seat::First), round.first_wins))
                .collect(),
        );
    }
    let mut weights = [0.0; LEAD_COUNT];
    for _ in 0..NEWTON_STEPS {
        let mut squares = LeastSquares::<LEAD_COUNT>::new();
        for trial in &samples {
            for (leads, first_wins) in trial {
                let log_odds = weighted_sum(&weights, leads);
                let chance = logistic(log_odds);
                let slope = (chance * (1.0 - chance)).max(1e-9);
                squares.add_observation(
                    leads,
                    log_odds + (f64::from(*first_wins) - chance) / slope,
                    slope / trial.len() as f64,
                );
            }
        }
        weights = squares.solve();
    }
    weights
}

/// The normal equations of a weighted least-squares problem.
struct LeastSquares<const N: usize> {
    gram_matrix: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    fn new() -> Self {
        Self {
            gram_matrix: [[0.0; N]; N],
            targets: [0.0; N],
        }
    }

    fn add_observation(&mut self, terms: &[f64; N], target: f64, weight: f64) {
        for (row, term) in terms.iter().enumerate() {
            self.targets[row] += weight * term * target;
            for (product, other) in self.gram_matrix[row].iter_mut().zip(terms) {
                *product += weight * term * other;
            }
        }
    }

    /// The best solution with no negative part, by coordinate descent. It is rounded as it will be written.
    fn solve(&self) -> [f64; N] {
        let mut solution = [0.0; N];
        for _ in 0..COORDINATE_DESCENT_PASSES {
            for (row, products) in self.gram_matrix.iter().enumerate() {
                if products[row] > 0.0 {
                    let step = (self.targets[row] - weighted_sum(products, &solution)) / products[row];
                    solution[row] = (solution[row] + step).max(0.0);
                }
            }
        }
        solution.map(|part| (part * 1000.0).round() / 1000.0)
    }
}

/// The text of `src/analysis/win_chance/fitted_weights.rs`.
pub fn to_rust_source(model: &WinChanceWeights) -> String {
    let mut source = String::from(
        "//! The weights of the chance of winning. `examples/fit_chances` writes this file.\n\n\
         use super::model::{Model, Shooter};\n\n\
         #[rustfmt::skip]\n\
         #[allow(clippy::approx_constant, reason = \"a weight may lie near one by chance\")]\n\
         pub const FITTED: Model = Model {\n",
    );
    for (name, shooters) in [("single", model.single_shot), ("salvo", model.salvo)] {
        source += &format!("    {name}: [\n");
        for (level, LevelWeights { mean, variance }) in OpponentLevel::ALL.into_iter().zip(shooters) {
            source += &format!("        // {}\n        Shooter {{\n", level.name());
            source +=
                &format!("            mean:     {mean:.3?},\n            variance: {variance:.3?},\n        }},\n");
        }
        source += "    ],\n";
    }
    for (name, leads) in [
        ("leads_touching", model.leads_touching),
        ("leads_apart", model.leads_apart),
    ] {
        source += &format!("    {name}: [\n");
        for (turn, weights) in TurnRule::ALL.into_iter().zip(leads) {
            source += &format!("        {weights:.3?}, // {}\n", turn.name());
        }
        source += "    ],\n";
    }
    source + "};\n"
}
