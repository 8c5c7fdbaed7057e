//! Tests of what hints and reviews print to a pipe.

use crate::inputs::{every_battle_square, every_hunt_square};
use crate::run_output::RunOutput;
use crate::test_home::TestHome;

/// The lines between the echo of `hint` and the next prompt, which starts with `prompt`.
fn hint_lines<'a>(output: &'a RunOutput, prompt: &str) -> Vec<&'a str> {
    let after_echo = output
        .stdout
        .lines()
        .skip_while(|line| !line.ends_with(" hint"))
        .skip(1);
    after_echo.take_while(|line| !line.starts_with(prompt)).collect()
}

#[test]
fn a_battle_hint_gives_all_three_steps_and_no_board() {
    let output = TestHome::new().run("battle --text --seed 1", "random\nhint\n");
    let lines = hint_lines(&output, "Your shot");

    assert_eq!(lines.len(), 4, "{lines:?}");
    assert!(lines[0].starts_with("Look at "), "{lines:?}");
    let marked = lines[2].strip_prefix("Marked: ").unwrap();
    let hinted = lines[3].strip_prefix("Try ").unwrap().split(' ').next().unwrap();
    assert!(marked.split(' ').any(|square| square == hinted), "{lines:?}");
}

#[test]
fn a_battle_review_names_ideas_and_ends_with_lessons() {
    for turn_rule in ["single", "salvo"] {
        let home = TestHome::new();
        let squares = every_battle_square();
        let volley_size = if turn_rule == "salvo" { 5 } else { 1 };
        let volleys: Vec<String> = squares[..20]
            .chunks(volley_size)
            .map(|volley| volley.concat().replace('\n', " "))
            .collect();
        let args = format!("battle --text --seed 4 --opponent cadet --turn {turn_rule}");
        let game = home.run(&args, format!("random\n{}\nresign\n", volleys.join("\n")));
        let shot_count = game.shot_lines().iter().filter(|line| line.starts_with("You ")).count();

        let review = home.run("review --text", "");
        assert_eq!(review.lines_where(|line| line.contains("%  best ")).len(), shot_count);
        review.assert_stdout_contains("Mistake: Open water. ");

        let lesson_count = review.lines_where(|line| line.starts_with("Lesson ")).len();
        assert!((1..=3).contains(&lesson_count), "{}", review.stdout);
        let legends = review.lines_where(|line| line.contains("{ } played") && line.contains("[ ] the shot"));
        assert_eq!(legends.len(), lesson_count);
        assert!(!review.stdout.contains("Try again"));
    }
}

#[test]
fn a_sonar_hint_ends_with_the_line_that_names_the_square() {
    let output = TestHome::new().run("hunt --text --sonar --ships hidden --seed 2", "0\n0\nhint\n");
    let lines = hint_lines(&output, "Enter a column");

    assert_eq!(lines.len(), 3, "{lines:?}");
    assert!(lines[0].starts_with("Look at "), "{lines:?}");
    assert!(lines[2].starts_with("Try "), "{lines:?}");
    assert!(
        lines[2].contains(": by the buoys, no square is likelier ("),
        "{lines:?}"
    );
}

#[test]
fn a_sail_hint_names_the_heading_on_a_line_of_its_own() {
    let home = TestHome::new();
    home.write_file("trap.txt", "S>~.\n~.~.\nH...\n");

    let lost = home.run("sail --text --chart trap.txt", "e\nhint\n");
    let lines = hint_lines(&lost, "Which way");
    assert_eq!(lines[0], "The voyage was lost at move 1, from 0,0.");
    assert_eq!(lines[2], "The voyage can no longer be won from here. Undo, or restart.");
    assert_eq!(home.saved_games()[0]["help"], serde_json::json!([]));

    let output = home.run("sail --text --resume", "undo\nhint\n");
    let lines = hint_lines(&output, "Which way");
    assert_eq!(lines[0], "Look for the shortest way to the harbour.");
    assert_eq!(lines[2], "Steer south. From here the voyage takes 2 moves.");
    assert_eq!(home.saved_games()[0]["help"], serde_json::json!(["hint"]));
}

#[test]
fn only_a_finished_hunt_with_buoys_is_reviewed() {
    let home = TestHome::new();
    home.run("hunt --text --seed 2", every_hunt_square().concat());
    home.run("hunt --text --sonar --seed 2", "0\n0\n");
    home.run("review --hunt", "")
        .assert_failed(1, "no finished game of Sonar or Logic");
    for path in home.game_files() {
        let args = format!("review --hunt games/{}", path.file_name().unwrap().display());
        home.run(&args, "").assert_failed(1, "not a finished game");
    }

    let game = home.run("hunt --text --resume", every_hunt_square().concat());
    game.assert_stdout_ends_with("GAME OVER!\n");
    let review = home.run("review --hunt", "");
    review.assert_stdout_contains("\n  1  0,0  MISS    5%  best 0,0   5%\n");
    review.assert_stdout_contains("Mistake: Too near");
    review.assert_stdout_contains("\nLesson 1 of ");
    review.assert_stdout_contains("{ } played");
    assert_eq!(review.stdout, home.run("review --hunt --text", "").stdout);
    home.run("review --text", "").assert_failed(1, "no finished Battle");
}

#[test]
fn a_voyage_is_reviewed_once_it_is_won() {
    let home = TestHome::new();
    home.write_file("cove.txt", "S~\n~~\nH.\n");
    home.run("sail --text --chart cove.txt", "e\n");
    home.run("review --sail", "").assert_failed(1, "no finished voyage");
    home.run("review --sail --hunt", "")
        .assert_failed(2, "cannot be used with");

    let game = home.run("sail --text --resume", "s\nw\ns\n");
    game.assert_stdout_ends_with("Safe in harbour!\n");
    let review = home.run("review --sail", "");
    review.assert_stdout_contains("4 moves against par 2");
    review.assert_stdout_contains("At move 1 you steered east from 0,0. That is where par was lost.");
    review.assert_stdout_contains("Steer south instead.");
    assert_eq!(home.saved_games()[0]["route_shown"], true);

    home.run("sail --text --chart cove.txt", "s\ns\n");
    let review = home.run("review --sail", "");
    review.assert_stdout_ends_with("Every move was on a shortest route.\n");
}

#[test]
fn logic_is_printed_as_sonar_is_and_its_hints_win_with_no_miss() {
    let home = TestHome::new();
    let start = home.run("hunt --text --logic --seed 5", "odds\n");
    let is_board_line = |line: &str| line.starts_with(|first: char| first.is_ascii_digit() || first == ' ');
    let expected = ["Enter a column (X): odds", "Invalid column", "Enter a column (X): "];
    assert_eq!(start.lines_where(|line| !is_board_line(line)), expected);
    assert!(!start.stdout.contains('S'));

    let mut game = home.start("hunt --text --logic --difficulty medium --seed 5");
    for _ in 0..5 {
        game.send_lines("hint");
        let advice = game.wait_for_line("Try ");
        let (square, reason) = advice.split_once(':').unwrap();
        assert!(reason.ends_with("(100%)."), "{advice}");
        game.send_lines(&square.replace(',', "\n"));
    }
    game.assert_exits_cleanly();
    assert_eq!(game.lines_containing(&["HIT", "MISS"]), ["HIT"; 5]);
    assert_eq!(game.lines_read.last().unwrap(), "GAME OVER!");
    home.run("review --hunt", "")
        .assert_stdout_contains("5 shots, 0 missed");
}
