//! Fits the weights of the model in `src/analysis/win_chance`, and checks them on games that the fit has not seen.
//!
//! ```sh
//! cargo run --release --no-default-features --example fit_chances simulate games.jsonl
//! cargo run --release --no-default-features --example fit_chances fit games.jsonl src/analysis/win_chance/fitted_weights.rs
//! ```
//!
//! Simulating takes minutes and fitting takes seconds, so the games are kept in a file while the model is worked on.
//! Both steps give the same results every time. `docs/performance.md` reports the tables that `fit` prints.

mod check;
mod data;
mod fit;
mod simulate;

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [command, games_path] if command == "simulate" => simulate::write_games(games_path),
        [command, games_path, source_path] if command == "fit" => fit_and_check(games_path, source_path),
        _ => Err("usage: fit_chances simulate GAMES, or fit_chances fit GAMES SOURCE".into()),
    }
}

/// Fits the weights to the games in one file, writes them as Rust source to another, and prints how good they are.
fn fit_and_check(games_path: &str, source_path: &str) -> Result<(), Box<dyn Error>> {
    let datasets = data::read_datasets(games_path)?;
    let weights = fit::fit_weights(&datasets);
    fs::write(source_path, fit::to_rust_source(&weights))?;

    check::print_accuracy(&datasets);
    check::print_calibration(&datasets, &weights);
    Ok(())
}
