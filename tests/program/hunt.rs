//! Tests of text games of Hunt.

use crate::inputs::every_hunt_square;
use crate::test_home::TestHome;
use serde_json::Value;

#[test]
fn the_prompts_and_answers_are_exactly_those_of_the_rules() {
    let output = TestHome::new().run("hunt --text --seed 1", "x\n3\n10\n 3 \r\n4\n");

    let is_board_line = |line: &str| line.starts_with(|first: char| first.is_ascii_digit() || first == ' ');
    let expected = [
        "Enter a column (X): x",
        "Invalid column",
        "Enter a column (X): 3",
        "Enter a row (Y): 10",
        "Invalid row",
        "Enter a column (X):  3 ",
        "Enter a row (Y): 4",
        "MISS",
        "Enter a column (X): ",
    ];
    assert_eq!(output.lines_where(|line| !is_board_line(line)), expected);
    assert_eq!(output.exit_code, Some(0));

    let column_labels = output.lines_where(|line| line == "  0 1 2 3 4 5 6 7 8 9");
    assert_eq!(column_labels.len(), 6, "a board comes before each prompt");
    // Each of the six boards shows all five ships.
    assert_eq!(output.stdout.matches('S').count(), 6 * 5 + "MISS".matches('S').count());
}

#[test]
fn a_whole_hunt_ends_and_repeated_shots_are_not_saved_as_moves() {
    let home = TestHome::new();
    let every_square_twice: String = every_hunt_square().iter().map(|shot| shot.repeat(2)).collect();
    let output = home.run("hunt --text --ships hidden --seed 2", every_square_twice);

    output.assert_stdout_ends_with("GAME OVER!\n");
    assert!(!output.stdout.contains(" S"));
    // The game ends before the last of the five hits can be repeated.
    assert_eq!(output.lines_where(|line| line == "HIT").len(), 9);

    let answer_count = output.lines_where(|line| line == "HIT" || line == "MISS").len();
    let saved_move_count = home.saved_games()[0]["moves"].as_array().unwrap().len();
    assert_eq!(saved_move_count, answer_count.div_ceil(2));
}

/// The distance along rows and columns from the top left square to a saved ship, which is written like `"8,3"`.
fn distance_from_corner(ship: &Value) -> u8 {
    let coordinates = ship.as_str().unwrap().split(',');
    coordinates.map(|coordinate| coordinate.parse::<u8>().unwrap()).sum()
}

#[test]
fn sonar_reports_distances_gives_hints_and_compares_with_the_solver() {
    let home = TestHome::new();
    let input = format!("hint\n{}", every_hunt_square().concat());
    let output = home.run("hunt --text --sonar --ships hidden --seed 2", input);

    let games = home.saved_games();
    let ships = games[0]["setup"]["ships"].as_array().unwrap();
    let nearest = ships.iter().map(distance_from_corner).min().unwrap();
    let misses = output.lines_where(|line| line.starts_with("MISS"));
    assert_eq!(misses[0], format!("MISS, nearest {nearest}"));
    output.assert_stdout_contains(&format!("\n0 {nearest:2}  ."));

    output.assert_stdout_contains("Try ");
    output.assert_stdout_contains("The solver takes");
    assert_eq!(games[0]["help"], serde_json::json!(["hint"]));
}

#[test]
fn resuming_keeps_hidden_ships_hidden() {
    let home = TestHome::new();
    home.run("hunt --text --ships hidden", "0\n0\n");
    assert!(!home.run("hunt --text --resume", "").stdout.contains('S'));
}
