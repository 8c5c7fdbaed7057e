//! Tests that the program reads two players' folders and an export, as the release c565d9e wrote them.
//!
//! The two players are in the middle of a Battle. The host has hit at B2, and it is the host's turn.

use crate::network::start_guest;
use crate::test_home::TestHome;
use std::fs;
use std::path::Path;

/// A home with a copy of that release's files for `player`, which is `host` or `guest`.
fn home_from_release(player: &str) -> TestHome {
    let home = TestHome::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures/c565d9e")
        .join(player);
    for folder in fs::read_dir(fixture).unwrap().flatten() {
        let copied_folder = home.path().join(folder.file_name());
        fs::create_dir(&copied_folder).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().flatten() {
            fs::copy(file.path(), copied_folder.join(file.file_name())).unwrap();
        }
    }
    home
}

#[test]
fn its_battle_with_a_friend_is_finished_and_verified() {
    let host_home = home_from_release("host");
    let guest_home = home_from_release("guest");

    // The port that the game was begun on may be taken.
    let mut host = host_home.start("battle --text --resume --listen 127.0.0.1:0");
    let link = host.wait_for_line("invite ");
    host.send_lines("B3");
    let mut guest = start_guest(&guest_home, &link);

    for (player, ending) in [(&mut host, "You win in 2 shots"), (&mut guest, "Host wins in 2 shots")] {
        player.assert_exits_cleanly();
        assert_eq!(
            player.lines_containing(&[" win", "verified"]),
            [ending, "Fleets verified"]
        );
    }
    assert_eq!(host_home.saved_games().len(), 4, "no game is doubled");
    assert_eq!(guest_home.saved_games().len(), 2, "no game is doubled");
}

#[test]
fn its_other_games_are_resumed_and_reviewed() {
    let home = home_from_release("host");
    let hunt = home.run("hunt --text --resume", "0\n0\n4\n4\n");
    hunt.assert_stdout_contains("MISS, nearest 9");
    hunt.assert_stdout_contains("MISS, nearest 1");

    let voyage = home.run("sail --text --resume", "e\ns\n");
    voyage.assert_stdout_ends_with("Safe in harbour!\n");

    let review = home_from_release("guest").run("review --text", "");
    assert_eq!(review.shot_lines().len(), 10, "{}", review.stdout);

    assert_eq!([hunt.stderr, voyage.stderr, review.stderr], [""; 3]);
}

#[test]
fn its_export_is_imported_whole_and_recognised_as_the_same_games() {
    let import_into = |home: TestHome| {
        home.write_file("in.jsonl", include_str!("../fixtures/c565d9e/export.jsonl"));
        home.run("import in.jsonl", "").stdout
    };
    assert_eq!(
        import_into(TestHome::new()),
        "imported 4, already here 0, unreadable 0\n"
    );
    assert_eq!(
        import_into(home_from_release("host")),
        "imported 0, already here 4, unreadable 0\n"
    );
}
