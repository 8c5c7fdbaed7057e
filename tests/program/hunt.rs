use crate::test_home::{TestHome, every_hunt_square};

#[test]
fn the_loop_follows_the_rules_to_the_letter() {
    let ran = TestHome::new().run("hunt --text --seed 1", "x\n3\n10\n 3 \r\n4\n");
    let talk = ran.lines_where(|line| !line.starts_with(|c: char| c.is_ascii_digit() || c == ' '));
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
    assert_eq!((talk, ran.exit_code), (expected.to_vec(), Some(0)));
    assert_eq!(
        ran.lines_where(|line| line == "  0 1 2 3 4 5 6 7 8 9").len(),
        6,
        "a board comes before each prompt"
    );
    assert_eq!(ran.stdout.matches('S').count(), 6 * 5 + "MISS".matches('S').count());
}

#[test]
fn a_whole_hunt_ends_and_repeats_count_for_nothing() {
    let home = TestHome::new();
    let ran = home.run(
        "hunt --text --ships hidden --seed 2",
        every_hunt_square()
            .iter()
            .map(|call| call.repeat(2))
            .collect::<String>(),
    );
    assert!(ran.stdout.ends_with("GAME OVER!\n") && !ran.stdout.contains(" S"));
    assert_eq!(ran.lines_where(|line| line == "HIT").len(), 9);
    let answers = ran.lines_where(|line| line == "HIT" || line == "MISS").len();
    assert_eq!(
        home.saved_games()[0]["moves"].as_array().unwrap().len(),
        answers.div_ceil(2)
    );
}

#[test]
fn sonar_reports_distances_gives_hints_and_compares_with_the_solver() {
    let home = TestHome::new();
    let ran = home.run(
        "hunt --text --sonar --ships hidden --seed 2",
        format!("hint\n{}", every_hunt_square().concat()),
    );
    let ships = home.saved_games()[0]["setup"]["ships"].clone();
    let from_corner = |ship: &serde_json::Value| {
        ship.as_str()
            .unwrap()
            .split(',')
            .map(|part| part.parse::<u8>().unwrap())
            .sum::<u8>()
    };
    let nearest = ships.as_array().unwrap().iter().map(from_corner).min().unwrap();
    assert_eq!(
        ran.lines_where(|line| line.starts_with("MISS"))[0],
        format!("MISS, nearest {nearest}")
    );
    assert!(
        ran.stdout.contains(&format!("\n0 {nearest:2}  ."))
            && ran.stdout.contains("Try ")
            && ran.stdout.contains("The solver takes")
    );
    assert_eq!(home.saved_games()[0]["help"], serde_json::json!(["hint"]));
}

#[test]
fn resuming_keeps_hidden_ships_hidden() {
    let home = TestHome::new();
    home.run("hunt --text --ships hidden", "0\n0\n");
    assert!(!home.run("hunt --text --resume", "").stdout.contains('S'));
}
