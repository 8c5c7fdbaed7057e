//! Tests of daily puzzles and share codes, in text games.

use crate::inputs::every_hunt_square;
use crate::run_output::RunOutput;
use crate::test_home::TestHome;
use std::fs;

/// The first share code that a game printed, without the `DR` that every code starts with.
fn printed_code(output: &RunOutput) -> &str {
    let Some((_, from_code_on)) = output.stdout.split_once("code DR") else {
        panic!("no code in:\n{}", output.stdout);
    };
    from_code_on.split_whitespace().next().unwrap()
}

#[test]
fn a_daily_hunt_is_the_same_for_everyone_and_its_code_opens_it() {
    let sender = TestHome::new();
    let friend = TestHome::new();
    let shots = every_hunt_square().concat();
    let sent = sender.run("hunt --daily 2026-03-01 --text", format!("code\n{shots}"));

    let args = format!("open https://games.example/?code=DR{} --text", printed_code(&sent));
    let opened = friend.run(&args, shots);
    assert_eq!(opened.exit_code, Some(0), "{}", opened.stderr);
    opened.assert_stdout_contains("GAME OVER!");

    let sender_game = &sender.saved_games()[0];
    let friend_game = &friend.saved_games()[0];
    assert_eq!(sender_game["daily"], "2026-03-01");
    assert_eq!(friend_game["daily"], "2026-03-01");
    assert_eq!(sender_game["setup"], friend_game["setup"]);
}

#[test]
fn a_charts_code_carries_the_chart_and_its_senders_best_score() {
    let sender = TestHome::new();
    let friend = TestHome::new();
    sender.write_file("cove.txt", "// Cove\nSC~\n~~H\n");
    sender.run("sail --chart cove.txt --text", "s\nn\ne\ne\ns\n");
    let sent = sender.run("sail --chart cove.txt --text", "code\n");

    let args = format!("open DR{} --text", printed_code(&sent));
    let opened = friend.run(&args, "e\nundo\nredo\ne\ns\n");
    opened.assert_stdout_contains("Safe in harbour!");

    let friend_games = friend.saved_games();
    assert_eq!(friend_games[0]["to_beat"].as_u64(), Some(5));
    assert_eq!(friend_games.len(), 1);
    let chart_count = fs::read_dir(friend.path().join("charts")).unwrap().count();
    assert_eq!(chart_count, 1, "it is added to the friend's own charts");
}

#[test]
fn a_bad_code_or_a_future_day_is_refused_and_nothing_is_stored() {
    let home = TestHome::new();
    for (args, cause) in [
        ("open DR0000000000000 --text", "mistyped or cut short"),
        ("open hello --text", "there is no code"),
        ("sail --daily 9999-01-01 --text", "not out yet"),
        ("hunt --daily 2026-02-30 --text", "2026-02-30"),
    ] {
        home.run(args, "").assert_failed(2, cause);
    }
    assert!(home.saved_games().is_empty());
}

#[test]
fn the_example_code_in_the_help_can_be_opened() {
    let help = TestHome::new().run("--help", "").stdout;
    let example = help.split_whitespace().find(|word| word.starts_with("DR")).unwrap();

    let output = TestHome::new().run(&format!("open {example} --text"), "");
    assert_eq!(output.exit_code, Some(0));
}
