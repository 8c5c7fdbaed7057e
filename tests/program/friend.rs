//! Tests of Battles between two real processes on loopback. Ann hosts, and Bo is her guest.

use crate::inputs::every_battle_square;
use crate::network::{resume_battle, socket_address, start_guest, start_host, start_server};
use crate::running_program::RunningProgram;
use crate::test_home::{PROGRAM, TestHome};
use std::fs;
use std::net::TcpListener;

/// A game in which each fleet is one ship of two squares, and the host fires first.
const SMALL_GAME_FLAGS: &str = "--size 5x5 --fleet 2 --first you";
/// A line that contains one of these reports something that happened in the game.
const EVENT_MARKERS: [&str; 7] = [" HIT", " MISS", " win", " resign", "verified", "cheated", " says: "];

/// Asserts that a player's program exits cleanly, and returns every line in which it reported an event.
#[track_caller]
fn events_after_clean_exit(player: &mut RunningProgram) -> Vec<&str> {
    player.assert_exits_cleanly();
    player.lines_containing(&EVENT_MARKERS)
}

#[test]
fn a_whole_game_with_names_and_chat_is_verified_and_reviewed() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, link) = start_host(
        &ann_home,
        &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0 --name Ann"),
    );
    ann.send_lines("A1 A2\nsay hello \u{1b}[2J\nhint\nZ9\nB2\nB3");

    let pasted_message = format!("Play me: “{link}”.\n");
    let mut join_command = bo_home.command(PROGRAM);
    join_command.args(["battle", "--text", "--join", &pasted_message]);
    let mut bo = RunningProgram::new(join_command.spawn().unwrap());
    bo.send_lines("B2 B3\nE5");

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
        events_after_clean_exit(&mut bo),
        [
            "Ann says: hello ?[2J",
            "Ann B2 HIT",
            "You E5 MISS",
            "Ann B3 HIT, sank the Destroyer",
            "Ann wins in 2 shots",
            "Fleets verified"
        ]
    );
    let refusals = ann.lines_containing(&["Hints and odds are off", "Z9 is off the board"]);
    assert_eq!(refusals.len(), 2);

    for home in [&ann_home, &bo_home] {
        assert_eq!(home.saved_games()[0]["help"], serde_json::json!([]));
        home.run("review --text --player 2", "")
            .assert_stdout_contains("Accuracy ");
        home.assert_no_battle_to_resume();
    }
    assert_eq!(
        bo_home.saved_games()[0]["setup"]["fleets"],
        serde_json::json!(["B2-B3", "A1-A2"])
    );
    assert!(
        !bo_home.path().join("settings.toml").exists(),
        "the host's rules hold for this game only"
    );
}

#[test]
fn both_sides_report_the_same_long_game_piped_at_full_speed_under_each_turn_rule() {
    for flags in [
        "--turn single",
        "--turn extra --preset russian",
        "--turn salvo --fleet 5",
    ] {
        let ann_home = TestHome::new();
        let bo_home = TestHome::new();
        let (mut ann, link) = start_host(&ann_home, &format!("{flags} --listen 127.0.0.1:0"));
        let mut bo = start_guest(&bo_home, &link);

        let input = format!("random\n{}", every_battle_square().concat());
        ann.send_lines(&input);
        bo.send_lines(&input);
        let ann_events = events_after_clean_exit(&mut ann).join("\n");
        let bo_events = events_after_clean_exit(&mut bo).join("\n");

        // Each side calls itself "You" and the other "Friend", so those words are swapped by way of a placeholder.
        let bo_events_as_ann_sees_them = bo_events
            .replace("You", "@")
            .replace("Friend", "You")
            .replace('@', "Friend");
        assert_eq!(
            ann_events.replace("wins", "win"),
            bo_events_as_ann_sees_them.replace("wins", "win")
        );
        assert!(ann_events.ends_with(" shots\nFleets verified"));
    }
}

#[test]
fn either_side_can_be_killed_and_resumes_with_no_other_flag() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, link) = start_host(&ann_home, &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0"));
    let mut bo = start_guest(&bo_home, &link);
    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3");
    bo.wait_for_line("Friend B2 HIT");

    drop(ann);
    bo.wait_for_line("Friend is away");
    let mut ann = resume_battle(&ann_home);
    assert_eq!(ann.wait_for_line("invite "), link, "on the port that it had");
    bo.send_lines("E5");
    bo.wait_for_line("You E5 MISS");

    drop(bo);
    ann.wait_for_line("Friend is away");
    ann.send_lines("B3");
    let mut bo = resume_battle(&bo_home);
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
fn a_game_goes_on_by_itself_when_its_server_is_killed_and_restarted() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (server, server_url) = start_server(&ann_home, "127.0.0.1:0");
    let (mut ann, link) = start_host(&ann_home, &format!("{SMALL_GAME_FLAGS} --via {server_url}"));
    let mut bo = start_guest(&bo_home, &link);
    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3");
    bo.wait_for_line("Friend B2 HIT");

    drop(server);
    bo.wait_for_line("Friend is away");
    bo.send_lines("E5");
    let (_server, _) = start_server(&ann_home, socket_address(&server_url));
    ann.wait_for_line("Friend E5 MISS");

    ann.send_lines("resign");
    assert!(events_after_clean_exit(&mut ann).ends_with(&["You resign", "Fleets verified"]));
    assert!(events_after_clean_exit(&mut bo).ends_with(&["Friend resigns", "Fleets verified"]));
}

#[test]
fn a_restored_backup_catches_up_and_a_host_that_has_moved_sends_a_new_link() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, link) = start_host(&ann_home, &format!("{SMALL_GAME_FLAGS} --listen 127.0.0.1:0"));
    let mut bo = start_guest(&bo_home, &link);
    bo.wait_for_line("Friend is here");
    let backup = fs::read(&bo_home.game_files()[0]).unwrap();

    ann.send_lines("A1 A2\nB2");
    bo.send_lines("B2 B3\nE5");
    bo.wait_for_line("You E5 MISS");
    drop(ann);
    drop(bo);
    fs::write(&bo_home.game_files()[0], backup).unwrap();

    // With its old port taken, the host has to listen on another.
    let _listener_on_old_port = TcpListener::bind(socket_address(&link)).unwrap();
    let mut ann = resume_battle(&ann_home);
    ann.send_lines("B3");
    let new_link = ann.wait_for_line("invite ");
    assert_ne!(new_link, link);

    let mut bo = start_guest(&bo_home, &new_link);
    assert_eq!(events_after_clean_exit(&mut bo)[..2], ["Friend B2 HIT", "You E5 MISS"]);
    assert_eq!(events_after_clean_exit(&mut ann).last(), Some(&"Fleets verified"));
    assert_eq!(bo_home.saved_games().len(), 1);
}

#[test]
fn a_rematch_swaps_who_is_first_and_keeps_the_score() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, link) = start_host(&ann_home, "--size 5x5 --fleet 1 --first you --listen 127.0.0.1:0");
    let mut bo = start_guest(&bo_home, &link);
    ann.send_lines("A1\nB2\nrematch\nA1");
    bo.send_lines("B2\nrematch\nB2\nA1");

    assert_eq!(events_after_clean_exit(&mut ann).len(), 6);
    assert_eq!(
        ann.lines_containing(&["first", "Series"]),
        ["You fire first", "Friend fires first", "Series: You 1, Friend 1"]
    );
    assert_eq!(bo.wait_for_exit().exit_code, Some(0));
    assert_eq!(ann_home.saved_games().len(), 2);
    assert_eq!(bo_home.saved_games().len(), 2);
}

/// Asserts that the program ends by itself, with this exit code and with `advice` in its standard error.
///
/// Its input stays open, so that the end of input cannot be what stops it.
#[track_caller]
fn assert_refused(home: &TestHome, args: &str, exit_code: i32, advice: &str) {
    let exit = home.start(args).wait_for_exit();
    assert_eq!(exit.exit_code, Some(exit_code), "{args}: {}", exit.stderr);
    assert!(exit.stderr.contains(advice), "{args}: {}", exit.stderr);
}

#[test]
fn each_failure_to_host_or_join_says_what_to_do() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (ann, link) = start_host(&ann_home, "--listen 127.0.0.1:0");
    let mut bo = start_guest(&bo_home, &link);
    bo.wait_for_line("Friend is here");

    let (url, secret) = link.split_once('#').unwrap();
    let used_address = socket_address(url);
    let join = format!("battle --text --join {link}");
    let join_without_secret = format!("battle --text --join {url}");
    let join_at_wrong_path = format!("battle --text --join {url}elsewhere/#{secret}");
    let join_with_cut_secret = format!("battle --text --join {}", &link[..link.len() - 3]);
    let host_on_used_port = format!("battle --text --host --listen {used_address}");
    let serve_on_used_port = format!("serve --listen {used_address}");
    let host_with_long_name = "battle --text --host --listen 127.0.0.1:0 --name abcdefghijklmnopqrstuvwxy";
    let already_open = "being played in another window or terminal";

    let third_home = TestHome::new();
    assert_refused(&third_home, &join, 1, "already has its two players");
    assert_refused(&ann_home, &join, 1, "your own invitation");
    assert_refused(&third_home, &join_without_secret, 2, "cut short");
    assert_refused(&third_home, "battle --nearby", 2, "--text");
    assert_refused(&third_home, "battle --text --nearby --size 5x5", 2, "the host chooses");
    assert_refused(&third_home, &join_at_wrong_path, 1, "is not this game");
    assert_refused(&third_home, &join_with_cut_secret, 2, "cut short");
    assert_refused(&third_home, &host_on_used_port, 1, "is in use");
    assert_refused(&third_home, &serve_on_used_port, 1, "is in use");
    assert_refused(&third_home, host_with_long_name, 2, "at most 24");
    assert_refused(&ann_home, "battle --text --resume", 1, already_open);
    assert_refused(&bo_home, &join, 1, already_open);

    drop(ann);
    drop(bo);
    assert_refused(&third_home, &join, 1, "still running");
    assert!(third_home.saved_games().is_empty());
}

#[test]
fn a_guest_waits_for_a_host_that_is_away_and_ignores_what_was_added_to_the_link() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (_server, server_url) = start_server(&ann_home, "127.0.0.1:0");
    let url_without_scheme = server_url.trim_start_matches("http://");
    let (ann, link) = start_host(&ann_home, &format!("--via {url_without_scheme} --name Ann"));
    drop(ann);

    let link_with_query = link.replace('#', "?fbclid=IwAR0&from=127.0.0.1:1#");
    let mut bo = start_guest(&bo_home, &link_with_query);
    bo.wait_for_line("Waiting for the host: nobody is hosting at this link");

    let _ann = resume_battle(&ann_home);
    bo.wait_for_line("Ann is here");
}

#[test]
fn a_guest_whose_connection_is_cut_before_any_answer_tries_again_until_it_is_refused() {
    let bo_home = TestHome::new();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let link = format!("http://{}/#{}", listener.local_addr().unwrap(), "A".repeat(22));
    let mut bo = start_guest(&bo_home, &link);

    for _ in 0..2 {
        let connection = listener.accept().unwrap();
        drop(connection);
    }
    bo.wait_for_line("Waiting for the host: no answer has come");
    assert_eq!(bo.process.try_wait().unwrap(), None);

    drop(listener);
    let exit = bo.wait_for_exit();
    assert_eq!(exit.exit_code, Some(1), "{}", exit.stderr);
    assert!(exit.stderr.contains("connection refused"), "{}", exit.stderr);
}

#[test]
fn at_one_machine_either_side_may_fire_first_and_a_player_may_resign() {
    let home = TestHome::new();
    let output = home.run("battle --text --seed 1 --first opponent", "random\nA1\n");
    assert!(output.shot_lines()[0].starts_with("Lieutenant "));
    assert!(output.shot_lines()[1].starts_with("You A1"));

    let output = home.run("battle --text --resume", "resign\n");
    output.assert_stdout_ends_with("\nYou resign\n");
    home.assert_no_battle_to_resume();
}
