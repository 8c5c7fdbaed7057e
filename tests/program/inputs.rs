//! Input that fires at every square of a 10×10 board, and so is sure to finish a game.

/// The input for each square of a Battle, row by row. Each is one line, such as `"B1\n"`.
pub fn every_battle_square() -> Vec<String> {
    let mut inputs = Vec::new();
    for row in 1..=10 {
        for col in 'A'..='J' {
            inputs.push(format!("{col}{row}\n"));
        }
    }
    inputs
}

/// The input for each square of a Hunt, row by row.
/// Each is a line for the column and one for the row, such as `"1\n0\n"`.
pub fn every_hunt_square() -> Vec<String> {
    let mut inputs = Vec::new();
    for row in 0..10 {
        for col in 0..10 {
            inputs.push(format!("{col}\n{row}\n"));
        }
    }
    inputs
}
