//! Battles between two real processes on loopback.

use crate::running_program::RunningProgram;
use crate::test_home::{TestHome, every_battle_square};
use std::net::TcpListener;

const SMALL_GAME_FLAGS: &str = "--size 5x5 --fleet 2 --first you";
const EVENT_MARKERS: [&str; 7] = [" HIT", " MISS", " win", " resign", "verified", "cheated", " says: "];

fn spawn_host(home: &TestHome, flags: &str) -> (RunningProgram, String) {
    let mut host = RunningProgram::new(home.spawn(&format!("battle --text --host {flags}")));
    let link = host.wait_for_line("invite ");
    assert_eq!(host.lines_read.len(), 1, "the invitation comes first");
    (host, link)
}

fn spawn_guest(home: &TestHome, link: &str) -> RunningProgram {
    RunningProgram::new(home.spawn(&format!("battle --text --join {link}")))
}

fn spawn_resumed(home: &TestHome) -> RunningProgram {
    RunningProgram::new(home.spawn("battle --text --resume"))
}

pub fn spawn_server(home: &TestHome, listen: &str) -> (RunningProgram, String) {
    let mut server = RunningProgram::new(home.spawn(&format!("serve --listen {listen}")));
    let address = server.wait_for_line("serving ");
    (server, address)
}

fn events_after_clean_exit(player: &mut RunningProgram) -> Vec<&str> {
    assert_eq!(player.wait_for_exit(), (Some(0), String::new()));
    player.lines_containing(&EVENT_MARKERS)
}

#[test]
fn a_whole_game_with_names_and_chat_is_verified_and_reviewed() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, link) = spawn_host(
        &homes[0],
        &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0 --name Ann"),
    );
    ann.send_lines("A1 A2\nsay hello \u{1b}[2J\nhint\nZ9\nB2\nB3");
    let pasted = format!("Play me: “{link}”.\n");
    let mut guest = RunningProgram::new(
        homes[1]
            .command(crate::test_home::PROGRAM)
            .args(["battle", "--text", "--join", &pasted])
            .spawn()
            .unwrap(),
    );
    guest.send_lines("B2 B3\nE5");
    assert_eq!(
        events_after_clean_exit(&mut ann),
        [
            "You B2 HIT",
            "Friend E5 MISS",
            "You B3 HIT, sank the Destroyer",
            "You win in 2 shots",
            "Fleets verified"
        ]
    );
    assert_eq!(
        events_after_clean_exit(&mut guest),
        [
            "Ann says: hello ?[2J",
            "Ann B2 HIT",
            "You E5 MISS",
            "Ann B3 HIT, sank the Destroyer",
            "Ann wins in 2 shots",
            "Fleets verified"
        ]
    );
    assert_eq!(
        ann.lines_containing(&["Hints and odds are off", "Z9 is off the board"])
            .len(),
        2
    );
    for home in &homes {
        assert_eq!(home.saved_games()[0]["help"], serde_json::json!([]));
        assert!(home.run("review --text --player 2", "").stdout.contains("Accuracy "));
        assert!(
            home.run("battle --text --resume", "")
                .stderr
                .contains("no unfinished game")
        );
    }
    assert_eq!(
        homes[1].saved_games()[0]["setup"]["fleets"],
        serde_json::json!(["B2-B3", "A1-A2"])
    );
    assert!(
        !homes[1].path().join("settings.toml").exists(),
        "the host's rules hold for this game only"
    );
}

#[test]
fn long_games_piped_at_full_speed_under_each_turn_rule() {
    for flags in [
        "--turn single",
        "--turn extra --preset russian",
        "--turn salvo --fleet 5",
    ] {
        let homes = [TestHome::new(), TestHome::new()];
        let (host, link) = spawn_host(&homes[0], &format!("{flags} --listen 127.0.0.1:0"));
        let mut players = [host, spawn_guest(&homes[1], &link)];
        players
            .iter_mut()
            .for_each(|player| _ = player.send_lines(&format!("random\n{}", every_battle_square().concat())));
        let [ours, theirs] = players
            .each_mut()
            .map(|player| events_after_clean_exit(player).join("\n"));
        let swapped = theirs
            .replace("You", "@")
            .replace("Friend", "You")
            .replace('@', "Friend");
        assert_eq!(ours.replace("wins", "win"), swapped.replace("wins", "win"));
        assert!(ours.ends_with(" shots\nFleets verified"));
    }
}

#[test]
fn either_side_is_killed_and_comes_back_with_no_other_flag() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, link) = spawn_host(&homes[0], &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0"));
    let mut bo = spawn_guest(&homes[1], &link);
    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3").wait_for_line("Friend B2 HIT");
    drop(ann);
    bo.wait_for_line("Friend is away");
    let mut ann = spawn_resumed(&homes[0]);
    assert_eq!(ann.wait_for_line("invite "), link, "on the port that it had");
    bo.send_lines("E5").wait_for_line("You E5 MISS");
    drop(bo);
    ann.wait_for_line("Friend is away");
    ann.send_lines("B3");
    let mut bo = spawn_resumed(&homes[1]);
    assert_eq!(
        events_after_clean_exit(&mut bo),
        [
            "Friend B3 HIT, sank the Destroyer",
            "Friend wins in 2 shots",
            "Fleets verified"
        ]
    );
    assert!(events_after_clean_exit(&mut ann).ends_with(&["You win in 2 shots", "Fleets verified"]));
}

#[test]
fn the_server_is_killed_and_the_game_goes_on_by_itself() {
    let homes = [TestHome::new(), TestHome::new()];
    let (server, address) = spawn_server(&homes[0], "127.0.0.1:0");
    let (mut ann, link) = spawn_host(&homes[0], &format!("{SMALL_GAME_FLAGS} --via {address}"));
    let mut bo = spawn_guest(&homes[1], &link);
    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3").wait_for_line("Friend B2 HIT");
    drop(server);
    bo.wait_for_line("Friend is away");
    bo.send_lines("E5");
    let _server = spawn_server(&homes[0], address.trim_start_matches("http://").trim_end_matches('/'));
    ann.wait_for_line("Friend E5 MISS");
    assert!(events_after_clean_exit(ann.send_lines("resign")).ends_with(&["You resign", "Fleets verified"]));
    assert!(events_after_clean_exit(&mut bo).ends_with(&["Friend resigns", "Fleets verified"]));
}

#[test]
fn a_restored_backup_catches_up_and_a_host_that_has_moved_sends_a_new_link() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, link) = spawn_host(&homes[0], &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0"));
    let mut bo = spawn_guest(&homes[1], &link);
    bo.wait_for_line("Friend is here");
    let backup = std::fs::read(&homes[1].game_files()[0]).unwrap();
    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3\nE5").wait_for_line("You E5 MISS");
    drop((ann, bo));
    std::fs::write(&homes[1].game_files()[0], backup).unwrap();

    let _squatter = TcpListener::bind(link.split('/').nth(2).unwrap()).unwrap();
    let mut ann = spawn_resumed(&homes[0]);
    let moved = ann.send_lines("B3").wait_for_line("invite ");
    assert_ne!(moved, link);
    let mut bo = spawn_guest(&homes[1], &moved);
    assert_eq!(events_after_clean_exit(&mut bo)[..2], ["Friend B2 HIT", "You E5 MISS"]);
    assert_eq!(
        (events_after_clean_exit(&mut ann).last(), homes[1].saved_games().len()),
        (Some(&"Fleets verified"), 1)
    );
}

#[test]
fn a_rematch_swaps_who_is_first_and_keeps_the_score() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, link) = spawn_host(&homes[0], "--size 5x5 --fleet 1 --first you --listen 127.0.0.1:0");
    let mut bo = spawn_guest(&homes[1], &link);
    ann.send_lines("A1\nB2\nrematch\nA1");
    bo.send_lines("B2\nrematch\nB2\nA1");
    assert_eq!(events_after_clean_exit(&mut ann).len(), 6);
    assert_eq!(
        ann.lines_containing(&["first", "Series"]),
        ["You fire first", "Friend fires first", "Series: You 1, Friend 1"]
    );
    assert_eq!(
        (
            bo.wait_for_exit().0,
            homes.each_ref().map(|home| home.saved_games().len())
        ),
        (Some(0), [2, 2])
    );
}

#[test]
fn each_mishap_says_what_to_do() {
    let (home, other) = (TestHome::new(), TestHome::new());
    let (ann, link) = spawn_host(&home, "--listen 127.0.0.1:0");
    let mut bo = spawn_guest(&other, &link);
    bo.wait_for_line("Friend is here");
    let (address, secret) = link.split_once('#').unwrap();
    let socket = address.split('/').nth(2).unwrap();
    let refused = |home: &TestHome, args: &str, status, advice: &str| {
        let (ended, errors) = RunningProgram::new(home.spawn(args)).wait_for_exit();
        assert!(ended == Some(status) && errors.contains(advice), "{args}: {errors}");
    };
    let fresh = TestHome::new();
    refused(
        &fresh,
        &format!("battle --text --join {link}"),
        1,
        "already has its two players",
    );
    refused(&home, &format!("battle --text --join {link}"), 1, "your own invitation");
    refused(&fresh, &format!("battle --text --join {address}"), 2, "cut short");
    refused(&fresh, "battle --nearby", 2, "--text");
    refused(&fresh, "battle --text --nearby --size 5x5", 2, "the host chooses");
    refused(
        &fresh,
        &format!("battle --text --join {address}elsewhere/#{secret}"),
        1,
        "is not this game",
    );
    refused(
        &fresh,
        &format!("battle --text --join {}", &link[..link.len() - 3]),
        2,
        "cut short",
    );
    refused(
        &fresh,
        &format!("battle --text --host --listen {socket}"),
        1,
        "is in use",
    );
    refused(&fresh, &format!("serve --listen {socket}"), 1, "is in use");
    refused(
        &fresh,
        "battle --text --host --listen 127.0.0.1:0 --name abcdefghijklmnopqrstuvwxy",
        2,
        "at most 24",
    );
    refused(
        &home,
        "battle --text --resume",
        1,
        "being played in another window or terminal",
    );
    refused(
        &other,
        &format!("battle --text --join {link}"),
        1,
        "being played in another window or terminal",
    );
    drop((ann, bo));
    refused(&fresh, &format!("battle --text --join {link}"), 1, "still running");
    assert!(fresh.saved_games().is_empty());
}

#[test]
fn a_guest_waits_for_a_host_that_is_away_and_ignores_what_was_added_to_the_link() {
    let homes = [TestHome::new(), TestHome::new()];
    let (_server, address) = spawn_server(&homes[0], "127.0.0.1:0");
    let (ann, link) = spawn_host(
        &homes[0],
        &format!("--via {} --name Ann", address.trim_start_matches("http://")),
    );
    drop(ann);
    let mut bo = spawn_guest(&homes[1], &link.replace('#', "?fbclid=IwAR0&from=127.0.0.1:1#"));
    bo.wait_for_line("Waiting for the host: nobody is hosting at this link");
    let _ann = spawn_resumed(&homes[0]);
    bo.wait_for_line("Ann is here");
}

#[test]
fn a_guest_whose_connection_is_cut_before_any_answer_tries_again_until_it_is_refused() {
    let home = TestHome::new();
    let poor_line = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut bo = spawn_guest(
        &home,
        &format!("http://{}/#{}", poor_line.local_addr().unwrap(), "A".repeat(22)),
    );
    for _ in 0..2 {
        drop(poor_line.accept().unwrap());
    }
    bo.wait_for_line("Waiting for the host: no answer has come");
    assert_eq!(bo.process.try_wait().unwrap(), None);
    drop(poor_line);
    let (status, errors) = bo.wait_for_exit();
    assert!(status == Some(1) && errors.contains("connection refused"), "{errors}");
}

#[test]
fn at_one_machine_either_side_may_fire_first_and_a_player_may_resign() {
    let home = TestHome::new();
    let ran = home.run("battle --text --seed 1 --first opponent", "random\nA1\n");
    assert!(ran.shot_lines()[0].starts_with("Lieutenant ") && ran.shot_lines()[1].starts_with("You A1"));
    assert!(
        home.run("battle --text --resume", "resign\n")
            .stdout
            .ends_with("\nYou resign\n")
    );
    assert!(
        home.run("battle --text --resume", "")
            .stderr
            .contains("no unfinished game")
    );
}
