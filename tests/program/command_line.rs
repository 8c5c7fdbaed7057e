//! Tests of the command line itself, and of the `engine` and `arena` subcommands.

use crate::run_output::RunOutput;
use crate::test_home::TestHome;
use serde_json::Value;
use std::fs;
use std::io::{BufRead, BufReader, Write};

#[test]
fn a_wrong_option_exits_with_2_and_names_the_cause() {
    for (args, cause) in [
        ("battle --text --size 4x10", "5 to 26"),
        ("battle --size ten", "such as 12x10"),
        ("battle --fleet 5,0", "from 1 to 26"),
        ("battle --fleet 11", "longer than a 10x10 board"),
        ("battle --size 6x6 --fleet 4,4,4,4,4,4,4,4,4", "cannot fit"),
        ("battle --opponent pirate", "lieutenant"),
        ("sail --voyage 13", "1..=12"),
        ("sail --voyage 1 --random", "cannot be used with"),
        ("arena --games 0", "--games"),
        ("hunt --language tlh", "auto or one of en, de, es"),
    ] {
        let output = TestHome::new().run(args, "");
        output.assert_failed(2, cause);
        assert!(output.stdout.is_empty(), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_one_error_suggests_the_text_flag() {
    let output = TestHome::new().run("hunt", "");
    output.assert_failed(1, "--text");
    assert_eq!(output.stderr.matches("error").count(), 1, "{}", output.stderr);
}

#[test]
fn the_terminal_stays_english_whatever_the_language() {
    let home = TestHome::new();
    let args = "battle --text --seed 1";
    let input = "random\nZ9\nA1\nhelp\n";
    let english = home.run(args, input);

    home.write_file("settings.toml", "language = ru\n");
    let other_language = home.run(&format!("{args} --language ja"), input);

    english.assert_stdout_contains("You A1 ");
    assert_eq!(other_language.stdout, english.stdout);
    assert_eq!(other_language.stderr, "");
}

#[test]
fn a_closed_pipe_is_an_error_and_not_a_panic() {
    for args in ["hunt --text", "engine"] {
        let home = TestHome::new();
        let mut child = home.spawn(args);
        drop(child.stdout.take());

        let output = RunOutput::feed_and_wait(child, "1\n".repeat(50));
        assert_eq!(output.exit_code, Some(1), "{}", output.stderr);
        assert!(!output.stderr.contains("panic"), "{}", output.stderr);
    }
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    let help = TestHome::new().run("--help", "");
    help.assert_stdout_contains("Examples:");

    let completions = TestHome::new().run("completions bash", "");
    completions.assert_stdout_contains("--opponent");
}

#[test]
fn the_engine_sinks_its_own_fleet_a_reply_at_a_time_and_stores_nothing() {
    let home = TestHome::new();
    let mut engine = home.spawn("engine --seed 1");
    let mut requests = engine.stdin.take().unwrap();
    let mut replies = BufReader::new(engine.stdout.take().unwrap()).lines();
    let mut ask = |request: &str| {
        writeln!(requests, "{request}").unwrap();
        replies.next().unwrap().unwrap()
    };

    assert_eq!(ask("new 8x7 4,3,1 apart"), "ok");
    assert_eq!(ask("place").split(' ').count(), 4);
    let overlong_request = "x".repeat(1 << 22);
    assert!(ask(&overlong_request).starts_with("error "));

    let mut sunk_count = 0;
    while sunk_count < 3 {
        let square = ask("shoot").strip_prefix("shot ").unwrap().to_string();
        let answer = ask(&format!("incoming {square}"));
        assert_eq!(ask(&format!("result {square} {answer}")), "ok");
        if answer.starts_with("sunk ") {
            sunk_count += 1;
        }
    }

    drop(requests);
    assert!(engine.wait().unwrap().success());
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}

/// Runs an `arena` command that prints JSON, and returns the report on each level, weakest first.
fn arena_levels(args: &str) -> Vec<Value> {
    let output = TestHome::new().run(args, "");
    let report: Value = serde_json::from_str(&output.stdout).unwrap();
    report["levels"].as_array().unwrap().clone()
}

/// The mean number of shots that a level took to sink a fleet.
fn mean_shots(level: &Value) -> f64 {
    level["mean"].as_f64().unwrap()
}

/// Runs the arena with these options, and returns the mean number of shots of each level.
fn arena_means(options: &str) -> Vec<f64> {
    let levels = arena_levels(&format!("arena --json {options}"));
    levels.iter().map(mean_shots).collect()
}

#[test]
fn the_arena_ranks_the_levels() {
    let levels = arena_levels("arena --games 200 --size 8x8 --fleet 4,3,2 --json");
    let means_strongest_first: Vec<f64> = levels.iter().rev().map(mean_shots).collect();
    assert_eq!(means_strongest_first.len(), 3);
    assert!(means_strongest_first.is_sorted(), "{means_strongest_first:?}");

    let histogram = levels[0]["histogram"].as_object().unwrap();
    let game_count: u64 = histogram.values().map(|count| count.as_u64().unwrap()).sum();
    assert_eq!(game_count, 200);

    let text_report = TestHome::new().run("arena --games 5 --level cadet", "");
    assert!(text_report.stdout.starts_with("Cadet: mean "));
}

#[test]
fn cadet_and_lieutenant_play_each_seed_as_in_the_first_release() {
    assert_eq!(arena_means("--games 200 --level cadet,lieutenant"), [65.075, 52.045]);
}

#[test]
fn in_the_arena_learning_a_players_habits_saves_shots_and_hidden_fleets_take_more() {
    let admiral_mean = |options: &str| {
        let means = arena_means(&format!(
            "--level admiral --size 8x8 --fleet 4,3,2 --games 120 {options}"
        ));
        means[0]
    };
    assert!(admiral_mean("--fleets reused --learn --warm-up 10 --match 10") < 11.0);
    assert!(admiral_mean("--fleets rim --learn --warm-up 10") < admiral_mean("--fleets rim --warm-up 10") - 5.0);
    assert!(admiral_mean("--fleets hidden") > admiral_mean("") + 2.0);

    let output = TestHome::new().run("arena --size 5x5 --fleet 5,5,5,5 --fleets apart", "");
    output.assert_failed(1, "no fleet of that kind");
}

#[test]
fn the_arena_says_when_a_level_cannot_learn() {
    let warning_for = |level| {
        let args = format!("arena --learn --level {level} --games 2 --size 5x5 --fleet 2");
        TestHome::new().run(&args, "").stderr
    };
    assert!(warning_for("cadet").contains("only the Admiral learns"));
    assert_eq!(warning_for("admiral"), "");
}

#[test]
fn text_direction_marks_and_escape_codes_are_never_echoed() {
    let home = TestHome::new();
    home.write_file("cove.txt", "Co\u{200f}ve\u{202e} \u{61c}x\nS~\n~H");
    for args in [
        "battle --size 1\u{200f}0",
        "battle --fleet \u{202e}5",
        "battle --turn \u{1b}[2J\u{200f}",
        "battle --\u{200f}x",
        "\u{202e}hunt",
        "sail --chart \u{200f}.txt",
        "review \u{200f}.json",
        "sail --text --chart cove.txt",
    ] {
        let output = home.run(args, "\u{200f}\n");
        let printed = output.stdout + &output.stderr;
        assert!(printed.contains('?'), "{printed:?}");
        assert!(
            !printed.contains(['\u{200f}', '\u{202e}', '\u{61c}', '\u{1b}']),
            "{printed:?}"
        );
    }
}
