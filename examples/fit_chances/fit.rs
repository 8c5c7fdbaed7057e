//! Fits the model in two stages: each level's misses by least squares, and then the leads by logistic regression.

use crate::data::{Step, Trial, rounds};
use dead_reckoning::analysis::winning::model::{LEADS, Model, Shooter, logistic, weighted_sum};
use dead_reckoning::analysis::winning::progress::TERMS;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{Spacing, TurnRule};
use dead_reckoning::strategy::Level;

const NEWTON_STEPS: usize = 8;
const SWEEPS: usize = 50_000;

pub fn fit(trials: &[Trial]) -> Model {
    let shooters = |turn| Level::ALL.map(|level| fit_shooter(trials, turn, level));
    let mut model = Model { single: shooters(TurnRule::Single), salvo: shooters(TurnRule::Salvo), ..Model::default() };
    model.leads_touching = TurnRule::ALL.map(|turn| fit_leads(trials, turn, Spacing::Touching, &model));
    model.leads_apart = TurnRule::ALL.map(|turn| fit_leads(trials, turn, Spacing::Apart, &model));
    model
}

fn fit_shooter(trials: &[Trial], turn: TurnRule, level: Level) -> Shooter {
    let folds = trials.iter().filter(|trial| trial.rules.turn == turn).flat_map(Trial::fitted);
    let runs = folds.flatten().flatten().filter(|run| run.level == level);
    let steps: Vec<&Step> = runs.flat_map(|run| &run.steps).collect();

    // A position's error grows with the work that it has left, and each is weighted by the inverse of that.
    let scale = |step: &Step| 1.0 + step.progress.variance_terms[1] + step.progress.hits_owed;
    let mut means = LeastSquares::<TERMS>::new();
    for step in &steps {
        means.add(&step.progress.mean_terms, step.misses_to_come as f64, 1.0 / scale(step));
    }
    let mean = means.solve();

    let mut variances = LeastSquares::<TERMS>::new();
    for step in &steps {
        let error = step.misses_to_come as f64 - weighted_sum(&mean, &step.progress.mean_terms);
        variances.add(&step.progress.variance_terms, error * error, 1.0 / scale(step).powi(2));
    }
    Shooter { mean, variance: variances.solve() }
}

/// By iteratively reweighted least squares. Each trial counts alike, however many rounds it has.
fn fit_leads(trials: &[Trial], turn: TurnRule, spacing: Spacing, model: &Model) -> [f64; LEADS] {
    let mut samples: Vec<Vec<([f64; LEADS], bool)>> = Vec::new();
    for trial in
        trials.iter().filter(|trial| trial.turn_rules().contains(&turn) && trial.rules.waters.spacing == spacing)
    {
        let rounds = trial.fitted().iter().flat_map(|fold| rounds(fold, turn));
        samples.push(rounds.map(|round| (model.leads(turn, round.sides, Seat::First), round.first_wins)).collect());
    }
    let mut weights = [0.0; LEADS];
    for _ in 0..NEWTON_STEPS {
        let mut squares = LeastSquares::<LEADS>::new();
        for trial in &samples {
            for (leads, first_wins) in trial {
                let log_odds = weighted_sum(&weights, leads);
                let chance = logistic(log_odds);
                let slope = (chance * (1.0 - chance)).max(1e-9);
                squares.add(leads, log_odds + (f64::from(*first_wins) - chance) / slope, slope / trial.len() as f64);
            }
        }
        weights = squares.solve();
    }
    weights
}

/// The normal equations of a weighted least-squares problem.
struct LeastSquares<const N: usize> {
    products: [[f64; N]; N],
    targets: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    fn new() -> Self {
        Self { products: [[0.0; N]; N], targets: [0.0; N] }
    }

    fn add(&mut self, terms: &[f64; N], target: f64, weight: f64) {
        for (row, term) in terms.iter().enumerate() {
            self.targets[row] += weight * term * target;
            for (product, other) in self.products[row].iter_mut().zip(terms) {
                *product += weight * term * other;
            }
        }
    }

    /// The best solution with no negative part, by coordinate descent. It is rounded as it will be written.
    fn solve(&self) -> [f64; N] {
        let mut solution = [0.0; N];
        for _ in 0..SWEEPS {
            for (row, products) in self.products.iter().enumerate() {
                if products[row] > 0.0 {
                    let step = (self.targets[row] - weighted_sum(products, &solution)) / products[row];
                    solution[row] = (solution[row] + step).max(0.0);
                }
            }
        }
        solution.map(|part| (part * 1000.0).round() / 1000.0)
    }
}

/// The text of `src/analysis/winning/fitted.rs`.
pub fn as_source(model: &Model) -> String {
    let mut source = String::from(
        "//! The weights of the chance of winning. `examples/fit_chances` writes this file.\n\n\
         use super::model::{Model, Shooter};\n\n\
         #[rustfmt::skip]\n\
         #[allow(clippy::approx_constant, reason = \"a weight may lie near one by chance\")]\n\
         pub const FITTED: Model = Model {\n",
    );
    for (name, shooters) in [("single", model.single), ("salvo", model.salvo)] {
        source += &format!("    {name}: [\n");
        for (level, Shooter { mean, variance }) in Level::ALL.into_iter().zip(shooters) {
            source += &format!("        // {}\n        Shooter {{\n", level.name());
            source +=
                &format!("            mean:     {mean:.3?},\n            variance: {variance:.3?},\n        }},\n");
        }
        source += "    ],\n";
    }
    for (name, leads) in [("leads_touching", model.leads_touching), ("leads_apart", model.leads_apart)] {
        source += &format!("    {name}: [\n");
        for (turn, weights) in TurnRule::ALL.into_iter().zip(leads) {
            source += &format!("        {weights:.3?}, // {}\n", turn.name());
        }
        source += "    ],\n";
    }
    source + "};\n"
}
