//! Tests of text games of Sail, and of the chart files that they read.

use crate::test_home::TestHome;

/// All that a game on the home chart prints before its first move.
const HOME_CHART_PROMPT: &str = "\
0 ~ . . . . . . . . .
1 ~ ~ . . . . . . . .
2 ~ ~ ~ . . . . . . .
3 ~ ~ ~ ~ . . . . . .
4 ~ ~ ~ ~ ~ . . . . .
5 ~ ~ ~ ~ ~ S . . . .
6 ~ ~ ~ ~ ~ ~ ~ . . .
7 ~ ~ ~ ~ ~ ~ ~ ~ . .
8 ~ ~ ~ ~ ~ ~ ~ ~ ~ .
9 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  0 1 2 3 4 5 6 7 8 9
(n)orth
(s)outh
(e)ast
(w)est
Which way, Captain? ";

#[test]
fn the_home_chart_prints_exactly_the_expected_text_for_both_wrecks() {
    let sunk = TestHome::new().run("sail --text", "up\nN\nignored\n");
    assert_eq!(
        sunk.stdout,
        format!("{HOME_CHART_PROMPT}up\nPick a direction!\nWhich way, Captain? N\nCRASH!!! You boat begins to sink!\n")
    );
    assert_eq!(sunk.exit_code, Some(0));

    let lost = TestHome::new().run("sail --text", "West\n".repeat(6));
    lost.assert_stdout_ends_with("ARGGGH!!!...you have been lost at sea!!!\n");
    lost.assert_stdout_contains("\n5 S ~ ~ ~ ~ ~ . . . .\n");
    assert_eq!(lost.exit_code, Some(0));
}

#[test]
fn a_voyage_has_undo_after_a_wreck_and_knows_when_it_cannot_be_won() {
    let home = TestHome::new();
    home.write_file("trap.txt", "S>~.\n~.~.\nH...\n");

    let output = home.run("sail --text --chart trap.txt", "e\nhint\ne\nundo\nundo\nhint\ns\ns\n");
    output.assert_stdout_contains("can no longer be won");
    output.assert_stdout_contains("CRASH");
    output.assert_stdout_contains("Steer south");
    output.assert_stdout_ends_with("2 moves against par 2, with 2 undos: 3 stars\nSafe in harbour!\n");
}

#[test]
fn a_printed_chart_reads_back_with_the_same_par() {
    let home = TestHome::new();
    let printed = home.run("sail --text --voyage 12", "").stdout;
    let printed_chart = printed.split("(n)orth").next().unwrap();
    home.write_file("pasted.txt", printed_chart);

    let solution = home.run("sail --chart pasted.txt --solve", "").stdout;
    assert_eq!(solution, home.run("sail --voyage 12 --solve", "").stdout);

    // The second line of a solution has one letter for each move.
    let route = solution.lines().nth(1).unwrap();
    assert!(solution.starts_with(&format!("par {}\n", route.len())));

    let one_move_per_line: String = route.chars().flat_map(|letter| [letter, '\n']).collect();
    let output = home.run("sail --text --voyage 12", one_move_per_line);
    output.assert_stdout_ends_with("Safe in harbour!\n");
}

#[test]
fn a_bad_chart_is_refused_with_its_cause() {
    let home = TestHome::new();
    let oversized = "~".repeat((1 << 20) + 1);
    for (text, cause) in [
        ("S~\n~?", "line 2, column 2"),
        ("S.\n.H", "cannot be won"),
        (&oversized, "1 MiB"),
        ("PK\u{3}\u{4}", "not plain text"),
    ] {
        home.write_file("bad.txt", text);
        let output = home.run("sail --text --chart bad.txt", "");
        output.assert_failed(1, cause);
        output.assert_stderr_contains("bad.txt");
        assert!(output.stdout.is_empty());
    }
}

#[test]
fn a_voyage_left_at_a_wreck_resumes_there_and_undo_takes_a_restart_back() {
    let home = TestHome::new();
    home.write_file("cove.txt", "S~.\n~~H\n");
    home.run("sail --text --chart cove.txt", "e\ne\n");

    let output = home.run("sail --text --resume", "undo\nrestart\nundo\ns\ne\n");
    output.assert_stdout_contains("CRASH!!! You boat begins to sink!\nUndo, restart or quit? undo\n");
    output.assert_stdout_ends_with("3 moves against par 3, with 2 undos: 3 stars\nSafe in harbour!\n");
}
