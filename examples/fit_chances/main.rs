//! Fits the weights of the chance of winning, and checks them on games that the fit has not seen.
//!
//! ```sh
//! cargo run --release --no-default-features --example fit_chances simulate games.jsonl
//! cargo run --release --no-default-features --example fit_chances fit games.jsonl src/analysis/win_chance/fitted_weights.rs
//! ```
//!
//! Simulating takes minutes and fitting takes seconds, so the games are kept in a file while the model is worked on.
//! Both steps give the same results every time. `docs/performance.md` has the tables that `fit` prints.

mod check;
mod data;
mod fit;
mod simulate;

use std::error::Error;
use std::fs;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [step, games] if step == "simulate" => simulate::write_games(games),
        [step, games, source] if step == "fit" => {
            let trials = data::read_datasets(games)?;
            let model = fit::fit_weights(&trials);
            fs::write(source, fit::to_rust_source(&model))?;
            check::print_accuracy(&trials);
            check::print_calibration(&trials, &model);
            Ok(())
        }
        _ => Err("usage: fit_chances simulate GAMES, or fit_chances fit GAMES SOURCE".into()),
    }
}
