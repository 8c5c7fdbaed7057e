//! Two players' folders and an export, as the release c565d9e wrote them.
//!
//! The two are in the middle of a Battle. The host has hit at B2, and it is its turn.

use crate::running_program::RunningProgram;
use crate::test_home::TestHome;
use std::fs;
use std::path::Path;

fn home_from_release(player: &str) -> TestHome {
    let home = TestHome::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/c565d9e")
        .join(player);
    for folder in fs::read_dir(fixture).unwrap().flatten() {
        let copy = home.path().join(folder.file_name());
        fs::create_dir(&copy).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().flatten() {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn a_battle_with_a_friend_is_finished_and_verified() {
    let (hosts, guests) = (home_from_release("host"), home_from_release("guest"));
    // The port that it was begun on may be taken.
    let mut host = RunningProgram::new(hosts.spawn("battle --text --resume --listen 127.0.0.1:0"));
    let link = host.wait_for_line("invite ");
    host.send_lines("B3");
    let mut guest = RunningProgram::new(guests.spawn(&format!("battle --text --join {link}")));
    for (player, ending) in [(&mut host, "You win in 2 shots"), (&mut guest, "Host wins in 2 shots")] {
        assert_eq!(player.wait_for_exit(), (Some(0), String::new()));
        assert_eq!(
            player.lines_containing(&[" win", "verified"]),
            [ending, "Fleets verified"]
        );
    }
    assert_eq!(
        (hosts.saved_games().len(), guests.saved_games().len()),
        (4, 2),
        "no game is doubled"
    );
}

#[test]
fn its_other_games_go_on_and_are_reviewed() {
    let home = home_from_release("host");
    let hunt = home.run("hunt --text --resume", "0\n0\n4\n4\n");
    assert!(
        hunt.stdout.contains("MISS, nearest 9") && hunt.stdout.contains("MISS, nearest 1"),
        "{}",
        hunt.stdout
    );
    let voyage = home.run("sail --text --resume", "e\ns\n");
    assert!(voyage.stdout.ends_with("Safe in harbour!\n"), "{}", voyage.stdout);
    let review = home_from_release("guest").run("review --text", "");
    assert_eq!(review.shot_lines().len(), 10, "{}", review.stdout);
    assert_eq!([hunt.stderr, voyage.stderr, review.stderr], [""; 3]);
}

#[test]
fn its_export_is_imported_whole_and_known_for_the_same_games() {
    let import = |home: TestHome| {
        home.write_file("in.jsonl", include_str!("../fixtures/c565d9e/export.jsonl"));
        home.run("import in.jsonl", "").stdout
    };
    assert_eq!(import(TestHome::new()), "imported 4, already here 0, unreadable 0\n");
    assert_eq!(
        import(home_from_release("host")),
        "imported 0, already here 4, unreadable 0\n"
    );
}
