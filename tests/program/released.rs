//! Two players' folders and an export, as the release c565d9e wrote them.
//!
//! The two are in the middle of a Battle. The host has hit at B2, and it is its turn.

use crate::home::Home;
use crate::player::Player;
use std::fs;
use std::path::Path;

fn released(player: &str) -> Home {
    let home = Home::new();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/c565d9e").join(player);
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
    let (hosts, guests) = (released("host"), released("guest"));
    // The port that it was begun on may be taken.
    let mut host = Player::new(hosts.spawn("battle --text --resume --listen 127.0.0.1:0"));
    let link = host.hears("invite ");
    host.types("B3");
    let mut guest = Player::new(guests.spawn(&format!("battle --text --join {link}")));
    for (player, ending) in [(&mut host, "You win in 2 shots"), (&mut guest, "Host wins in 2 shots")] {
        assert_eq!(player.ends(), (Some(0), String::new()));
        assert_eq!(player.lines_with(&[" win", "verified"]), [ending, "Fleets verified"]);
    }
    assert_eq!((hosts.games().len(), guests.games().len()), (4, 2), "no game is doubled");
}

#[test]
fn its_other_games_go_on_and_are_reviewed() {
    let home = released("host");
    let hunt = home.run("hunt --text --resume", "0\n0\n4\n4\n");
    assert!(hunt.out.contains("MISS, nearest 9") && hunt.out.contains("MISS, nearest 1"), "{}", hunt.out);
    let voyage = home.run("sail --text --resume", "e\ns\n");
    assert!(voyage.out.ends_with("Safe in harbour!\n"), "{}", voyage.out);
    let review = released("guest").run("review --text", "");
    assert_eq!(review.shots().len(), 10, "{}", review.out);
    assert_eq!([hunt.err, voyage.err, review.err], [""; 3]);
}

#[test]
fn its_export_is_imported_whole_and_known_for_the_same_games() {
    let import = |home: Home| {
        home.write("in.jsonl", include_str!("../fixtures/c565d9e/export.jsonl"));
        home.run("import in.jsonl", "").out
    };
    assert_eq!(import(Home::new()), "imported 4, already here 0, unreadable 0\n");
    assert_eq!(import(released("host")), "imported 0, already here 4, unreadable 0\n");
}
