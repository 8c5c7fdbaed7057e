//! Prints the tables of `docs/performance.md`. Each figure is in per cent, with its standard error.

use crate::data::{Dataset, Fold, round_samples};
use dead_reckoning::analysis::review::AccuracyGrade;
use dead_reckoning::analysis::win_chance::weights::WinChanceWeights;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::options::{BattleRules, ShipSpacing, TurnRule};
use std::ops::Add;

/// The bands of the leader's chance that are checked.
const CALIBRATION_BINS: [(f64, f64); 5] = [(0.55, 0.65), (0.65, 0.75), (0.75, 0.85), (0.85, 0.95), (0.95, 1.01)];

/// Each level's Accuracy over all its reviewed games, as a rank would pool them.
pub fn print_accuracy(trials: &[Dataset]) {
    println!("| Rules | Games of each | Cadet | Lieutenant | Admiral | Spread of one game |");
    for trial in trials {
        let mut widest: f64 = 0.0;
        let cells = trial.grades.each_ref().map(|grades| {
            let pooled = grades
                .iter()
                .copied()
                .fold(AccuracyGrade::default(), Add::add)
                .accuracy();
            let squares: f64 = grades.iter().map(|grade| (grade.accuracy() - pooled).powi(2)).sum();
            let deviation = (squares / (grades.len() - 1) as f64).sqrt();
            widest = widest.max(deviation);
            format!(
                "{:.1} ± {:.1}",
                100.0 * pooled,
                100.0 * deviation / (grades.len() as f64).sqrt()
            )
        });
        println!(
            "| {} | {} | {} | {:.0} |",
            trial.rules,
            trial.grades[0].len(),
            cells.join(" | "),
            100.0 * widest
        );
    }
}

/// For each band, the share of the held-out positions that the leader won, less the mean chance that they were given.
pub fn print_calibration(trials: &[Dataset], model: &WinChanceWeights) {
    println!("\n| Rules | Games | Given 60% | 70% | 80% | 90% | Over 95% |");
    for trial in trials {
        for &turn in trial.turn_rules() {
            let folds: Vec<_> = trial
                .held_out_folds()
                .iter()
                .map(|fold| calibration_bins(fold, turn, trial.rules.fleet_rules.spacing, model))
                .collect();
            let cells = (0..CALIBRATION_BINS.len())
                .map(|band| format_mean_residual(&folds.iter().map(|fold| fold[band]).collect::<Vec<_>>()));
            let rules = BattleRules {
                turn,
                ..trial.rules.clone()
            };
            let games: usize = trial.held_out_folds().iter().map(Vec::len).sum();
            println!("| {rules} | {games} | {} |", cells.collect::<Vec<_>>().join(" | "));
        }
    }
}

/// The positions of one fold in one band.
#[derive(Clone, Copy, Default)]
struct CalibrationBin {
    positions: f64,
    /// The leader's wins, less the chances that it was given.
    residual_sum: f64,
}

fn calibration_bins(
    fold: &Fold,
    turn: TurnRule,
    spacing: ShipSpacing,
    model: &WinChanceWeights,
) -> [CalibrationBin; CALIBRATION_BINS.len()] {
    let mut tallies = [CalibrationBin::default(); CALIBRATION_BINS.len()];
    for round in round_samples(fold, turn) {
        let firsts = model.win_chance(turn, spacing, round.sides, Seat::First);
        let leaders = firsts.max(1.0 - firsts);
        if let Some(band) = CALIBRATION_BINS
            .iter()
            .position(|&(from, to)| (from..to).contains(&leaders))
        {
            tallies[band].positions += 1.0;
            tallies[band].residual_sum += f64::from(round.first_wins == (firsts > 0.5)) - leaders;
        }
    }
    tallies
}

/// The positions of a game rise and fall together, so the error comes from how much whole folds differ.
fn format_mean_residual(folds: &[CalibrationBin]) -> String {
    let positions: f64 = folds.iter().map(|fold| fold.positions).sum();
    let mean = folds.iter().map(|fold| fold.residual_sum).sum::<f64>() / positions;
    let squares: f64 = folds
        .iter()
        .map(|fold| (fold.residual_sum - mean * fold.positions).powi(2))
        .sum();
    let count = folds.len() as f64;
    let error = (squares * count / (count - 1.0)).sqrt() / positions;
    format!("{:+.1} ± {:.1}", 100.0 * mean, 100.0 * error)
}
