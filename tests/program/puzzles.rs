//! Days and codes in the terminal.

use crate::test_home::{RunOutput, TestHome, every_hunt_square};

fn printed_code(ran: &RunOutput) -> &str {
    ran.stdout
        .split("code DR")
        .nth(1)
        .and_then(|rest| rest.split_whitespace().next())
        .unwrap_or_else(|| panic!("{}", ran.stdout))
}

#[test]
fn a_days_sonar_is_the_same_for_everyone_and_its_code_opens_it() {
    let (sender, friend) = (TestHome::new(), TestHome::new());
    let sent = sender.run(
        "hunt --daily 2026-03-01 --text",
        "code\n".to_string() + &every_hunt_square().concat(),
    );
    let opened = friend.run(
        &format!("open https://games.example/?code=DR{} --text", printed_code(&sent)),
        every_hunt_square().concat(),
    );
    assert!(
        opened.exit_code == Some(0) && opened.stdout.contains("GAME OVER!"),
        "{}",
        opened.stderr
    );
    assert_eq!(
        [&sender, &friend].map(|home| home.saved_games()[0]["daily"].clone()),
        ["2026-03-01"; 2]
    );
    assert_eq!(sender.saved_games()[0]["setup"], friend.saved_games()[0]["setup"]);
}

#[test]
fn a_charts_code_carries_the_chart_and_its_senders_best() {
    let (sender, friend) = (TestHome::new(), TestHome::new());
    sender.write_file("cove.txt", "// Cove\nSC~\n~~H\n");
    sender.run("sail --chart cove.txt --text", "s\nn\ne\ne\ns\n");
    let sent = sender.run("sail --chart cove.txt --text", "code\n");
    let opened = friend.run(
        &format!("open DR{} --text", printed_code(&sent)),
        "e\nundo\nredo\ne\ns\n",
    );
    assert!(opened.stdout.contains("Safe in harbour!"), "{}", opened.stdout);
    assert_eq!(
        (friend.saved_games()[0]["to_beat"].as_u64(), friend.saved_games().len()),
        (Some(5), 1)
    );
    assert_eq!(
        std::fs::read_dir(friend.path().join("charts")).unwrap().count(),
        1,
        "it joins the shelf"
    );
}

#[test]
fn a_bad_code_or_a_day_to_come_is_refused_and_nothing_is_stored() {
    let home = TestHome::new();
    for (args, cause) in [
        ("open DR0000000000000 --text", "mistyped or cut short"),
        ("open hello --text", "there is no code"),
        ("sail --daily 9999-01-01 --text", "not out yet"),
        ("hunt --daily 2026-02-30 --text", "2026-02-30"),
    ] {
        let ran = home.run(args, "");
        assert!(
            ran.exit_code == Some(2) && ran.stderr.contains(cause),
            "{args}: {:?} {}",
            ran.exit_code,
            ran.stderr
        );
    }
    assert!(home.saved_games().is_empty());
}

#[test]
fn the_example_in_the_help_is_a_code() {
    let help = TestHome::new().run("--help", "").stdout;
    let example = help.split_whitespace().find(|word| word.starts_with("DR")).unwrap();
    assert_eq!(
        TestHome::new().run(&format!("open {example} --text"), "").exit_code,
        Some(0)
    );
}
