use crate::test_home::TestHome;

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
fn the_home_chart_is_played_to_the_letter_to_both_endings() {
    let sunk = TestHome::new().run("sail --text", "up\nN\nignored\n");
    assert_eq!(
        sunk.stdout,
        format!("{HOME_CHART_PROMPT}up\nPick a direction!\nWhich way, Captain? N\nCRASH!!! You boat begins to sink!\n")
    );
    let lost = TestHome::new().run("sail --text", "West\n".repeat(6));
    assert!(
        lost.stdout.ends_with("ARGGGH!!!...you have been lost at sea!!!\n")
            && lost.stdout.contains("\n5 S ~ ~ ~ ~ ~ . . . .\n")
    );
    assert_eq!((sunk.exit_code, lost.exit_code), (Some(0), Some(0)));
}

#[test]
fn a_voyage_has_undo_after_a_wreck_and_knows_when_it_cannot_be_won() {
    let home = TestHome::new();
    home.write_file("trap.txt", "S>~.\n~.~.\nH...\n");
    let ran = home.run("sail --text --chart trap.txt", "e\nhint\ne\nundo\nundo\nhint\ns\ns\n");
    assert!(
        ran.stdout.contains("can no longer be won")
            && ran.stdout.contains("CRASH")
            && ran.stdout.contains("Steer south")
    );
    assert!(
        ran.stdout
            .ends_with("2 moves against par 2, with 2 undos: 3 stars\nSafe in harbour!\n"),
        "{}",
        ran.stdout
    );
}

#[test]
fn a_printed_chart_reads_back_with_the_same_par() {
    let home = TestHome::new();
    let printed = home.run("sail --text --voyage 12", "").stdout;
    home.write_file("pasted.txt", printed.split("(n)orth").next().unwrap());
    let solved = home.run("sail --chart pasted.txt --solve", "").stdout;
    assert_eq!(solved, home.run("sail --voyage 12 --solve", "").stdout);
    let route: String = solved
        .lines()
        .nth(1)
        .unwrap()
        .chars()
        .flat_map(|letter| [letter, '\n'])
        .collect();
    assert!(solved.starts_with(&format!("par {}\n", route.len() / 2)));
    assert!(
        home.run("sail --text --voyage 12", route)
            .stdout
            .ends_with("Safe in harbour!\n")
    );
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
        let ran = home.run("sail --text --chart bad.txt", "");
        assert!(
            ran.exit_code == Some(1)
                && ran.stdout.is_empty()
                && ran.stderr.contains("bad.txt")
                && ran.stderr.contains(cause),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn a_voyage_left_at_a_wreck_resumes_there_and_undo_takes_a_restart_back() {
    let home = TestHome::new();
    home.write_file("cove.txt", "S~.\n~~H\n");
    home.run("sail --text --chart cove.txt", "e\ne\n");
    let ran = home.run("sail --text --resume", "undo\nrestart\nundo\ns\ne\n");
    assert!(
        ran.stdout
            .contains("CRASH!!! You boat begins to sink!\nUndo, restart or quit? undo\n"),
        "{}",
        ran.stdout
    );
    assert!(
        ran.stdout
            .ends_with("3 moves against par 3, with 2 undos: 3 stars\nSafe in harbour!\n"),
        "{}",
        ran.stdout
    );
}
