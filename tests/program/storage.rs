//! Tests of saving and resuming games, with kills, full disks, damaged files and clocks that are wrong.

use crate::inputs::{every_battle_square, every_hunt_square};
use crate::run_output::RunOutput;
use crate::test_home::{PROGRAM, TestHome};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::Value;
use std::io::{Read, Write};
use std::process::Child;
use std::time::{Duration, UNIX_EPOCH};
use std::{fs, thread};

/// Asserts that there were exactly two warnings: one when saving first failed, and one when the program ended.
#[track_caller]
fn assert_warned_of_unsaved_moves(output: &RunOutput) {
    let warnings: Vec<&str> = output.stderr.lines().collect();
    assert_eq!(warnings.len(), 2, "{warnings:?}");
    assert!(warnings[0].contains("cannot be saved"), "{warnings:?}");
    assert!(warnings[1].contains("were not saved"), "{warnings:?}");
}

#[test]
fn a_new_game_never_overwrites_an_old_one_and_one_with_no_move_leaves_no_file() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "A1 A5\nundo\nquit\n");
    assert_eq!(home.saved_games().len(), 0);

    for _ in 0..3 {
        home.run("battle --text --seed 1", "random\nA1\n");
    }
    assert_eq!(home.saved_games().len(), 3);
    assert_eq!(home.run("sail --text --resume", "").exit_code, Some(1));
}

/// Kills a program after a random amount of output and a random pause. Returns all that it printed.
fn kill_at_a_random_moment(mut child: Child, rng: &mut ChaCha8Rng) -> String {
    let mut stdout = child.stdout.take().unwrap();
    let mut printed = Vec::new();

    let byte_count = rng.random_range(0..12_000);
    stdout.by_ref().take(byte_count).read_to_end(&mut printed).unwrap();
    thread::sleep(Duration::from_micros(rng.random_range(0..3000)));
    child.kill().unwrap();
    child.wait().unwrap();

    stdout.read_to_end(&mut printed).unwrap();
    String::from_utf8_lossy(&printed).into_owned()
}

#[test]
fn no_move_that_was_shown_is_lost_to_a_kill() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut resumed_count = 0;
    for seed in 0..100 {
        let home = TestHome::new();
        let mut child = home.spawn(&format!("battle --text --seed {seed}"));
        let stdin = child.stdin.as_mut().unwrap();
        write!(stdin, "random\n{}", every_battle_square().concat()).unwrap();
        let printed = kill_at_a_random_moment(child, &mut rng);

        // The square is the second word of a line such as "You A1 MISS".
        let shown_squares: Vec<&str> = printed
            .lines()
            .filter(|line| line.contains(" HIT") || line.contains(" MISS"))
            .map(|line| line.split(' ').nth(1).unwrap())
            .collect();
        let games = home.saved_games();
        let saved_squares: Vec<&str> = games
            .iter()
            .flat_map(|game| game["moves"].as_array().unwrap())
            .map(|square| square.as_str().unwrap())
            .collect();
        assert!(
            saved_squares.starts_with(&shown_squares),
            "{shown_squares:?} against {saved_squares:?}"
        );

        let was_killed_mid_game = !saved_squares.is_empty() && !printed.contains(" win");
        if was_killed_mid_game {
            let resumed = home.run("battle --text --resume", "");
            if resumed.exit_code == Some(0) {
                resumed_count += 1;
            }
        }
    }
    assert!(resumed_count > 70, "{resumed_count}");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept_and_other_games_still_open() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "A1 A5\nB1 B4\nrandom\nA1\nA2\n");
    let good = fs::read_to_string(&home.game_files()[0]).unwrap();
    // The good game is made older than the damaged files, so that they are read on the way to it.
    home.edit_saved_game(0, |game| game["played"] = 1.into());

    let repeated_shot = good.replace("\"A2\"", "\"A1\"");
    let overlapping_ships = good.replace("B1-B4", "A1-A4");
    let newer_format = good.replace("\"version\": 3", "\"version\": 99");
    let damaged_files = [
        ("truncated", good[..good.len() / 2].into(), "damaged"),
        ("garbled", vec![0xff, 0x13, 0x80, 0x41], "damaged"),
        ("oversized", vec![b' '; 5 << 20], "4 MiB"),
        ("illegal", repeated_shot.into_bytes(), "already been fired at"),
        ("overlapping", overlapping_ships.into_bytes(), "overlap"),
        ("newer", newer_format.into_bytes(), "newer version"),
    ];
    for (name, contents, _) in &damaged_files {
        home.write_file(&format!("games/{name}.json"), contents);
    }

    let output = home.run("battle --text --resume", "A3\n");
    assert_eq!(output.exit_code, Some(0));
    assert!(output.shot_lines()[0].starts_with("You A3"));

    for (name, contents, cause) in damaged_files {
        let file_name = format!("{name}.json");
        let is_its_warning = |line: &str| line.contains(&file_name) && line.contains(cause);
        assert!(output.stderr.lines().any(is_its_warning), "{name}: {}", output.stderr);
        assert_eq!(fs::read(home.path().join("games").join(&file_name)).unwrap(), contents);
    }
}

#[test]
fn play_goes_on_with_a_warning_at_each_end_when_the_folder_cannot_be_written() {
    let home = TestHome::new();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();

    let output = home.run("hunt --text", every_hunt_square().concat());
    output.assert_stdout_ends_with("GAME OVER!\n");
    assert_eq!(output.exit_code, Some(0));
    assert_warned_of_unsaved_moves(&output);
}

#[test]
#[cfg(unix)]
fn a_full_disk_gives_a_warning_at_each_end_and_keeps_the_last_save() {
    let home = TestHome::new();
    home.run("hunt --text --seed 2", "0\n0\n");
    let games_before = home.saved_games();

    // With a limit of zero on the size of a file, every write fails as it would on a full disk.
    let script = "trap '' XFSZ; ulimit -f 0; exec \"$0\" hunt --text --resume";
    let child = home.command("sh").args(["-c", script, PROGRAM]).spawn().unwrap();
    let output = RunOutput::feed_and_wait(child, every_hunt_square().concat());

    output.assert_stdout_ends_with("GAME OVER!\n");
    assert_warned_of_unsaved_moves(&output);
    assert_eq!(home.saved_games(), games_before);
}

#[test]
fn two_programs_that_resume_the_same_game_both_keep_their_moves() {
    let home = TestHome::new();
    home.run("sail --text", "s\n");
    let mut first = home.spawn("sail --text --resume");
    let mut second = home.spawn("sail --text --resume");
    for child in [&mut first, &mut second] {
        // A first byte of output shows that the program has read the game.
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    }

    let first_run = thread::spawn(move || RunOutput::feed_and_wait(first, "w\nw\n"));
    let second_run = thread::spawn(move || RunOutput::feed_and_wait(second, "s\ns\n"));
    let outputs = [first_run.join().unwrap(), second_run.join().unwrap()];

    let games = home.saved_games();
    let mut saved_moves: Vec<&str> = games.iter().map(|game| game["moves"].as_str().unwrap()).collect();
    saved_moves.sort();
    assert_eq!(saved_moves, ["sss", "sww"]);

    let warned = outputs.iter().filter(|output| output.stderr.contains("Both are kept"));
    assert_eq!(warned.count(), 1);
}

/// The first line that a resumed game of Sail prints, which has the chart's title and the number of moves.
fn resumed_sail_heading(home: &TestHome) -> String {
    let output = home.run("sail --text --resume", "");
    output.stdout.lines().next().unwrap().to_string()
}

/// Gives the saved games modification times in the opposite order to their names.
fn reverse_modification_times(home: &TestHome) {
    for (path, seconds) in home.game_files().iter().rev().zip(1..) {
        let file = fs::File::options().write(true).open(path).unwrap();
        file.set_modified(UNIX_EPOCH + Duration::from_secs(seconds)).unwrap();
    }
}

#[test]
fn the_newest_game_is_the_last_played_whatever_the_files_times_and_the_clock_say() {
    const YEAR_2100_IN_MILLISECONDS: u64 = 4_102_444_800_000;

    let home = TestHome::new();
    home.run("sail --text --voyage 1", "e\n");
    home.run("sail --text --voyage 3", "s\n");
    reverse_modification_times(&home);
    assert!(resumed_sail_heading(&home).starts_with("Fair Tide"));

    // To the game, a move made in 2100 is what a clock that has been set back looks like.
    home.edit_saved_game(1, |game| game["played"] = YEAR_2100_IN_MILLISECONDS.into());
    home.run("sail --text --voyage 1", "e\nw\ne\n");
    assert!(resumed_sail_heading(&home).starts_with("First Light: moves 3"));
}

#[test]
fn games_of_format_1_are_ordered_by_when_they_began() {
    let home = TestHome::new();
    home.write_file(
        "games/sail-a.json",
        include_str!("../fixtures/v1/games/sail-random.json"),
    );
    home.write_file("games/sail-b.json", include_str!("../fixtures/v1/games/sail-own.json"));

    for (started, newest_title) in [(1, "Gull Rock"), (4_000_000_000_u64, "Random voyage")] {
        home.edit_saved_game(0, |game| game["started"] = started.into());
        reverse_modification_times(&home);
        assert!(resumed_sail_heading(&home).starts_with(newest_title));
    }
}

#[test]
fn a_renamed_file_opens_as_the_kind_of_game_that_it_holds() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "random\nA1\n");
    fs::rename(&home.game_files()[0], home.path().join("games/hunt-1.json")).unwrap();

    assert_eq!(home.run("hunt --text --resume", "").exit_code, Some(1));
    assert!(home.run("battle --text --resume", "A2\n").shot_lines()[0].starts_with("You A2"));
}

#[test]
fn a_game_left_by_restart_is_kept_but_not_resumed() {
    let home = TestHome::new();
    let input = format!("random\nA1\nrestart\nrandom\n{}", every_battle_square().concat());
    home.run("battle --text", input);

    assert_eq!(home.saved_games().len(), 2);
    assert_eq!(home.run("battle --text --resume", "").exit_code, Some(1));
}

#[test]
fn stored_files_in_an_old_encoding_are_converted_once_and_kept() {
    let home = TestHome::new();
    let latin1_chart = b"\xcele\nS~\n~H\n";
    let latin1_settings = b"name = \"Ren\xe9\"\n";
    fs::create_dir(home.path().join("charts")).unwrap();
    home.write_file("charts/old.txt", latin1_chart);
    home.write_file("settings.toml", latin1_settings);

    assert_eq!(home.run("sail --text", "").stderr, "");
    assert_eq!(home.read_file("charts/old.txt"), "Île\nS~\n~H\n");
    assert_eq!(home.read_file("settings.toml"), "name = \"René\"\n");
    let read_bytes = |relative_path: &str| fs::read(home.path().join(relative_path)).unwrap();
    assert_eq!(read_bytes("charts/old.txt.original"), latin1_chart);
    assert_eq!(read_bytes("settings.toml.original"), latin1_settings);

    home.write_file("charts/new.txt", latin1_chart);
    let output = home.run("sail --text --chart charts/new.txt", "");
    output.assert_failed(1, "line 1 is not UTF-8 text; save the file as UTF-8");
}

#[test]
fn a_daily_is_judged_in_the_time_zone_that_it_was_played_in() {
    let home = TestHome::new();
    let run_in_zone = |zone: &str, args: &str, input: &str| {
        let mut command = home.command(PROGRAM);
        command.env("TZ", zone).args(args.split(' '));
        RunOutput::feed_and_wait(command.spawn().unwrap(), input)
    };

    // These two zones are 26 hours apart, and so never have the same date.
    run_in_zone("EAST-14", "hunt --text --daily", &every_hunt_square().concat());
    run_in_zone("WEST+12", "export out.jsonl", "");

    let exported: Value = serde_json::from_str(&home.read_file("out.jsonl")).unwrap();
    assert_eq!(exported["finish"]["on_time"], true);
    assert_eq!(exported["utc_offset"], 14 * 3600);
}
