use crate::test_home::{RunOutput, TestHome, every_battle_square, every_hunt_square};
use rand::{RngExt, SeedableRng};
use std::fs;
use std::io::{Read, Write};

fn assert_warned_of_unsaved_moves(ran: &RunOutput) {
    let warnings: Vec<&str> = ran.stderr.lines().collect();
    let [first, last] = warnings[..] else {
        panic!("{warnings:?}")
    };
    assert!(
        first.contains("cannot be saved") && last.contains("were not saved"),
        "{warnings:?}"
    );
}

#[test]
fn a_new_game_never_overwrites_an_old_one_and_one_with_no_move_leaves_no_file() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "A1 A5\nundo\nquit\n");
    assert_eq!(home.saved_games().len(), 0);
    (0..3).for_each(|_| _ = home.run("battle --text --seed 1", "random\nA1\n"));
    assert_eq!(home.saved_games().len(), 3);
    assert_eq!(home.run("sail --text --resume", "").exit_code, Some(1));
}

#[test]
fn no_move_that_was_shown_is_lost_to_a_kill() {
    let mut dice = rand_chacha::ChaCha8Rng::seed_from_u64(1);
    let mut interrupted = 0;
    for seed in 0..100 {
        let home = TestHome::new();
        let mut child = home.spawn(&format!("battle --text --seed {seed}"));
        write!(
            child.stdin.as_mut().unwrap(),
            "random\n{}",
            every_battle_square().concat()
        )
        .unwrap();
        let (mut output, mut seen) = (child.stdout.take().unwrap(), Vec::new());
        output
            .by_ref()
            .take(dice.random_range(0..12_000))
            .read_to_end(&mut seen)
            .unwrap();
        std::thread::sleep(std::time::Duration::from_micros(dice.random_range(0..3000)));
        child.kill().unwrap();
        child.wait().unwrap();
        output.read_to_end(&mut seen).unwrap();

        let seen = RunOutput {
            exit_code: None,
            stdout: String::from_utf8_lossy(&seen).into(),
            stderr: String::new(),
        };
        let shown: Vec<&str> = seen
            .lines_where(|line| line.contains(" HIT") || line.contains(" MISS"))
            .iter()
            .map(|line| line.split(' ').nth(1).unwrap())
            .collect();
        let games = home.saved_games();
        let saved: Vec<&str> = games
            .iter()
            .flat_map(|game| game["moves"].as_array().unwrap())
            .map(|square| square.as_str().unwrap())
            .collect();
        assert!(saved.starts_with(&shown), "{shown:?} against {saved:?}");
        if !saved.is_empty() && !seen.stdout.contains(" win") {
            interrupted += usize::from(home.run("battle --text --resume", "").exit_code == Some(0));
        }
    }
    assert!(interrupted > 70, "{interrupted}");
}

#[test]
fn a_damaged_or_newer_file_is_named_and_kept_and_other_games_still_open() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "A1 A5\nB1 B4\nrandom\nA1\nA2\n");
    let good = fs::read_to_string(&home.game_files()[0]).unwrap();
    // Older than the damaged files, so that they are met on the way to it.
    home.edit_json(&home.game_files()[0], |game| game["played"] = 1.into());
    let damaged = [
        ("truncated", good[..good.len() / 2].into(), "damaged"),
        ("garbled", vec![0xff, 0x13, 0x80, 0x41], "damaged"),
        ("oversized", vec![b' '; 5 << 20], "4 MiB"),
        (
            "illegal",
            good.replace("\"A2\"", "\"A1\"").into_bytes(),
            "already been fired at",
        ),
        ("overlapping", good.replace("B1-B4", "A1-A4").into_bytes(), "overlap"),
        (
            "newer",
            good.replace("\"version\": 3", "\"version\": 4").into_bytes(),
            "newer version",
        ),
    ];
    damaged
        .iter()
        .for_each(|(name, bytes, _)| home.write_file(&format!("games/{name}.json"), bytes));
    let ran = home.run("battle --text --resume", "A3\n");
    assert!(ran.exit_code == Some(0) && ran.shot_lines()[0].starts_with("You A3"));
    for (name, bytes, cause) in damaged {
        assert!(
            ran.stderr
                .lines()
                .any(|line| line.contains(&format!("{name}.json")) && line.contains(cause)),
            "{name}: {}",
            ran.stderr
        );
        assert_eq!(fs::read(home.path().join(format!("games/{name}.json"))).unwrap(), bytes);
    }
}

#[test]
fn play_goes_on_with_a_warning_at_each_end_when_the_folder_cannot_be_written() {
    let home = TestHome::new();
    fs::write(home.path().join("games"), "a file where the folder should be").unwrap();
    let ran = home.run("hunt --text", every_hunt_square().concat());
    assert!(ran.stdout.ends_with("GAME OVER!\n") && ran.exit_code == Some(0));
    assert_warned_of_unsaved_moves(&ran);
}

#[test]
#[cfg(unix)]
fn a_full_disk_gives_a_warning_at_each_end_and_spares_the_last_save() {
    let home = TestHome::new();
    home.run("hunt --text --seed 2", "0\n0\n");
    let before = home.saved_games();
    // With no room for a single byte, every write fails as it would on a full disk.
    let full = home
        .command("sh")
        .args([
            "-c",
            "trap '' XFSZ; ulimit -f 0; exec \"$0\" hunt --text --resume",
            crate::test_home::PROGRAM,
        ])
        .spawn()
        .unwrap();
    let ran = RunOutput::feed_and_wait(full, every_hunt_square().concat());
    assert!(ran.stdout.ends_with("GAME OVER!\n"));
    assert_warned_of_unsaved_moves(&ran);
    assert_eq!(home.saved_games(), before);
}

#[test]
fn two_copies_that_resume_the_same_game_both_keep_their_moves() {
    let home = TestHome::new();
    home.run("sail --text", "s\n");
    let mut copies = [(); 2].map(|()| home.spawn("sail --text --resume"));
    // A first byte of output shows that the copy has read the game.
    copies
        .iter_mut()
        .for_each(|copy| copy.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap());
    let runs = std::thread::scope(|scope| {
        let runs = copies
            .into_iter()
            .zip(["w\nw\n", "s\ns\n"])
            .map(|(copy, moves)| scope.spawn(move || RunOutput::feed_and_wait(copy, moves)));
        runs.collect::<Vec<_>>()
            .into_iter()
            .map(|run| run.join().unwrap())
            .collect::<Vec<_>>()
    });
    let mut kept: Vec<String> = home
        .saved_games()
        .iter()
        .map(|game| game["moves"].as_str().unwrap().into())
        .collect();
    kept.sort();
    assert_eq!(kept, ["sss", "sww"]);
    assert_eq!(
        runs.iter().filter(|run| run.stderr.contains("Both are kept")).count(),
        1
    );
}

/// The moves of the game that `--resume` takes up.
fn resumed_moves(home: &TestHome) -> String {
    home.run("sail --text --resume", "")
        .stdout
        .lines()
        .next()
        .unwrap()
        .into()
}

fn shuffle_modification_times(home: &TestHome) {
    for (path, seconds) in home.game_files().iter().rev().zip(1..) {
        let time = std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds);
        fs::File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(time)
            .unwrap();
    }
}

#[test]
fn the_newest_game_is_the_last_played_whatever_the_files_times_and_the_clock_say() {
    let home = TestHome::new();
    home.run("sail --text --voyage 1", "e\n");
    home.run("sail --text --voyage 3", "s\n");
    shuffle_modification_times(&home);
    assert!(resumed_moves(&home).starts_with("Fair Tide"));

    // To the game, a move made in 2100 is what a clock that has been set back looks like.
    home.edit_json(&home.game_files()[1], |game| {
        game["played"] = 4_102_444_800_000_u64.into()
    });
    home.run("sail --text --voyage 1", "e\nw\ne\n");
    assert!(resumed_moves(&home).starts_with("First Light: moves 3"));
}

#[test]
fn games_of_format_1_are_ordered_by_when_they_began() {
    let home = TestHome::new();
    home.write_file(
        "games/sail-a.json",
        include_str!("../fixtures/v1/games/sail-random.json"),
    );
    home.write_file("games/sail-b.json", include_str!("../fixtures/v1/games/sail-own.json"));
    for (started, title) in [(1, "Gull Rock"), (4_000_000_000_u64, "Random voyage")] {
        home.edit_json(&home.game_files()[0], |game| game["started"] = started.into());
        shuffle_modification_times(&home);
        assert!(resumed_moves(&home).starts_with(title));
    }
}

#[test]
fn a_renamed_file_opens_as_what_it_is() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "random\nA1\n");
    fs::rename(&home.game_files()[0], home.path().join("games/hunt-1.json")).unwrap();
    assert_eq!(home.run("hunt --text --resume", "").exit_code, Some(1));
    assert!(home.run("battle --text --resume", "A2\n").shot_lines()[0].starts_with("You A2"));
}

#[test]
fn a_game_left_by_restart_is_kept_but_not_resumed() {
    let home = TestHome::new();
    home.run(
        "battle --text",
        format!("random\nA1\nrestart\nrandom\n{}", every_battle_square().concat()),
    );
    assert_eq!(
        (
            home.saved_games().len(),
            home.run("battle --text --resume", "").exit_code
        ),
        (2, Some(1))
    );
}

#[test]
fn stored_files_in_an_old_encoding_are_converted_once_and_kept() {
    let home = TestHome::new();
    let (chart, settings) = (b"\xcele\nS~\n~H\n", b"name = \"Ren\xe9\"\n");
    fs::create_dir(home.path().join("charts")).unwrap();
    home.write_file("charts/old.txt", chart);
    home.write_file("settings.toml", settings);
    assert_eq!(home.run("sail --text", "").stderr, "");
    let read = |name: &str| fs::read(home.path().join(name)).unwrap();
    assert_eq!(
        [read("charts/old.txt"), read("settings.toml")],
        ["Île\nS~\n~H\n".as_bytes(), "name = \"René\"\n".as_bytes()]
    );
    assert_eq!(
        [read("charts/old.txt.original"), read("settings.toml.original")],
        [&chart[..], settings]
    );

    home.write_file("charts/new.txt", chart);
    let ran = home.run("sail --text --chart charts/new.txt", "");
    assert!(
        ran.exit_code == Some(1) && ran.stderr.contains("line 1 is not UTF-8 text; save the file as UTF-8"),
        "{}",
        ran.stderr
    );
}

#[test]
fn a_daily_is_judged_in_the_time_zone_that_it_was_played_in() {
    let home = TestHome::new();
    let in_zone = |zone: &str, args: &str, input: String| {
        let mut command = home.command(crate::test_home::PROGRAM);
        RunOutput::feed_and_wait(command.env("TZ", zone).args(args.split(' ')).spawn().unwrap(), input)
    };
    // These two zones are 26 hours apart, and so never have the same date.
    in_zone("EAST-14", "hunt --text --daily", every_hunt_square().concat());
    in_zone("WEST+12", "export out.jsonl", String::new());
    let exported: serde_json::Value =
        serde_json::from_slice(&fs::read(home.path().join("out.jsonl")).unwrap()).unwrap();
    assert_eq!(
        (&exported["finish"]["on_time"], &exported["utc_offset"]),
        (&true.into(), &(14 * 3600).into())
    );
}
