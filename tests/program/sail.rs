use crate::home::Home;

const OPENING: &str = "\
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
    let sunk = Home::new().run("sail --text", "up\nN\nignored\n");
    assert_eq!(
        sunk.out,
        format!("{OPENING}up\nPick a direction!\nWhich way, Captain? N\nCRASH!!! You boat begins to sink!\n")
    );
    let lost = Home::new().run("sail --text", "West\n".repeat(6));
    assert!(
        lost.out.ends_with("ARGGGH!!!...you have been lost at sea!!!\n")
            && lost.out.contains("\n5 S ~ ~ ~ ~ ~ . . . .\n")
    );
    assert_eq!((sunk.status, lost.status), (Some(0), Some(0)));
}

#[test]
fn a_voyage_has_undo_after_a_wreck_and_knows_when_it_cannot_be_won() {
    let home = Home::new();
    home.write("trap.txt", "S>~.\n~.~.\nH...\n");
    let ran = home.run("sail --text --chart trap.txt", "e\nhint\ne\nundo\nundo\nhint\ns\ns\n");
    assert!(ran.out.contains("can no longer be won") && ran.out.contains("CRASH") && ran.out.contains("Steer south"));
    assert!(ran.out.ends_with("2 moves against par 2, with 2 undos: 3 stars\nSafe in harbour!\n"), "{}", ran.out);
}

#[test]
fn a_printed_chart_reads_back_with_the_same_par() {
    let home = Home::new();
    let printed = home.run("sail --text --voyage 12", "").out;
    home.write("pasted.txt", printed.split("(n)orth").next().unwrap());
    let solved = home.run("sail --chart pasted.txt --solve", "").out;
    assert_eq!(solved, home.run("sail --voyage 12 --solve", "").out);
    let route: String = solved.lines().nth(1).unwrap().chars().flat_map(|letter| [letter, '\n']).collect();
    assert!(solved.starts_with(&format!("par {}\n", route.len() / 2)));
    assert!(home.run("sail --text --voyage 12", route).out.ends_with("Safe in harbour!\n"));
}

#[test]
fn a_bad_chart_is_refused_with_its_cause() {
    let home = Home::new();
    let oversized = "~".repeat((1 << 20) + 1);
    for (text, cause) in [
        ("S~\n~?", "line 2, column 2"),
        ("S.\n.H", "cannot be won"),
        (&oversized, "1 MiB"),
        ("PK\u{3}\u{4}", "not plain text"),
    ] {
        home.write("bad.txt", text);
        let ran = home.run("sail --text --chart bad.txt", "");
        assert!(
            ran.status == Some(1) && ran.out.is_empty() && ran.err.contains("bad.txt") && ran.err.contains(cause),
            "{}",
            ran.err
        );
    }
}

#[test]
fn a_voyage_left_at_a_wreck_resumes_there_and_undo_takes_a_restart_back() {
    let home = Home::new();
    home.write("cove.txt", "S~.\n~~H\n");
    home.run("sail --text --chart cove.txt", "e\ne\n");
    let ran = home.run("sail --text --resume", "undo\nrestart\nundo\ns\ne\n");
    assert!(ran.out.contains("CRASH!!! You boat begins to sink!\nUndo, restart or quit? undo\n"), "{}", ran.out);
    assert!(ran.out.ends_with("3 moves against par 3, with 2 undos: 3 stars\nSafe in harbour!\n"), "{}", ran.out);
}
