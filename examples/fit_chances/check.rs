//! Prints two tables for `docs/performance.md`: each level's Accuracy, and how well the model is calibrated. Each
//! figure is in per cent, with its standard error.

use crate::data::{Dataset, Fold, round_samples};
use dead_reckoning::analysis::review::AccuracyGrade;
use dead_reckoning::analysis::win_chance::weights::WinChanceWeights;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::BattleRules;
use std::ops::Range;

const BIN_COUNT: usize = 5;
/// The ranges of the leader's chance by which positions are grouped. The last goes past 1, so that it includes 1.
const CALIBRATION_BINS: [Range<f64>; BIN_COUNT] = [0.55..0.65, 0.65..0.75, 0.75..0.85, 0.85..0.95, 0.95..1.01];

/// The totals for the positions of one fold that fall in one of the [`CALIBRATION_BINS`].
#[derive(Clone, Copy, Default)]
struct CalibrationBin {
    position_count: f64,
    /// The number of those positions that the leader won, less the sum of the chances that the leader was given.
    residual_sum: f64,
}

/// Prints each level's Accuracy, pooled over its reviewed games as a rank pools a player's.
///
/// The last column is the standard deviation of a single game's Accuracy, for the level whose is largest.
pub fn print_accuracy(datasets: &[Dataset]) {
    println!("| Rules | Games of each | Cadet | Lieutenant | Admiral | Spread of one game |");
    for dataset in datasets {
        let mut cells = Vec::new();
        let mut largest_deviation: f64 = 0.0;
        for grades in &dataset.grades_by_level {
            let pooled_accuracy = grades.iter().copied().sum::<AccuracyGrade>().accuracy();
            let deviation = standard_deviation(grades, pooled_accuracy);
            largest_deviation = largest_deviation.max(deviation);

            let percent = 100.0 * pooled_accuracy;
            let standard_error = 100.0 * deviation / (grades.len() as f64).sqrt();
            cells.push(format!("{percent:.1} ± {standard_error:.1}"));
        }

        // Every level has the same number of reviewed games.
        let game_count = dataset.grades_by_level[0].len();
        let spread = 100.0 * largest_deviation;
        println!(
            "| {} | {game_count} | {} | {spread:.0} |",
            dataset.rules,
            cells.join(" | ")
        );
    }
}

/// The sample standard deviation of single games' Accuracy about the pooled Accuracy.
fn standard_deviation(grades: &[AccuracyGrade], pooled_accuracy: f64) -> f64 {
    let squared_differences = grades.iter().map(|grade| (grade.accuracy() - pooled_accuracy).powi(2));
    let variance = squared_differences.sum::<f64>() / (grades.len() - 1) as f64;
    variance.sqrt()
}

/// Prints, for each bin, the share of the held-out positions that the leader won, less the mean chance that it was
/// given. A model that is perfectly calibrated has 0 everywhere.
pub fn print_calibration(datasets: &[Dataset], weights: &WinChanceWeights) {
    println!("\n| Rules | Games | Given 60% | 70% | 80% | 90% | Over 95% |");
    for dataset in datasets {
        for &turn in dataset.turn_rules() {
            let rules = BattleRules {
                turn,
                ..dataset.rules.clone()
            };
            print_calibration_row(dataset.held_out_folds(), &rules, weights);
        }
    }
}

fn print_calibration_row(folds: &[Fold], rules: &BattleRules, weights: &WinChanceWeights) {
    let bins_by_fold: Vec<[CalibrationBin; BIN_COUNT]> = folds
        .iter()
        .map(|fold| calibration_bins(fold, rules, weights))
        .collect();

    let mut cells = Vec::new();
    for bin_index in 0..BIN_COUNT {
        let bin_by_fold: Vec<CalibrationBin> = bins_by_fold.iter().map(|bins| bins[bin_index]).collect();
        cells.push(format_mean_residual(&bin_by_fold));
    }

    let game_count: usize = folds.iter().map(Vec::len).sum();
    println!("| {rules} | {game_count} | {} |", cells.join(" | "));
}

/// Sorts a fold's positions into the bins, by the chance that the model gives to the side that it favours.
fn calibration_bins(fold: &Fold, rules: &BattleRules, weights: &WinChanceWeights) -> [CalibrationBin; BIN_COUNT] {
    let mut bins = [CalibrationBin::default(); BIN_COUNT];
    for round in round_samples(fold, rules.turn) {
        let first_chance = weights.win_chance(rules.turn, rules.fleet_rules.spacing, round.sides, Seat::First);
        let leader_chance = first_chance.max(1.0 - first_chance);
        let first_leads = first_chance > 0.5;
        let leader_wins = first_leads == round.first_wins;

        if let Some(index) = CALIBRATION_BINS.iter().position(|range| range.contains(&leader_chance)) {
            bins[index].position_count += 1.0;
            bins[index].residual_sum += f64::from(leader_wins) - leader_chance;
        }
    }
    bins
}

/// Formats one bin's mean residual and its standard error.
///
/// The positions of one game are correlated, so the error is estimated from how much whole folds differ.
fn format_mean_residual(bin_by_fold: &[CalibrationBin]) -> String {
    let position_count: f64 = bin_by_fold.iter().map(|bin| bin.position_count).sum();
    let residual_sum: f64 = bin_by_fold.iter().map(|bin| bin.residual_sum).sum();
    let mean = residual_sum / position_count;

    let sum_of_squares: f64 = bin_by_fold
        .iter()
        .map(|bin| (bin.residual_sum - mean * bin.position_count).powi(2))
        .sum();
    let fold_count = bin_by_fold.len() as f64;
    let standard_error = (sum_of_squares * fold_count / (fold_count - 1.0)).sqrt() / position_count;

    format!("{:+.1} ± {:.1}", 100.0 * mean, 100.0 * standard_error)
}
