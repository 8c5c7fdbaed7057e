use crate::test_home::{RunOutput, TestHome};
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
        let ran = TestHome::new().run(args, "");
        assert!(
            ran.exit_code == Some(2) && ran.stdout.is_empty() && ran.stderr.contains(cause),
            "{args}: {}",
            ran.stderr
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_display_one_message_points_to_text() {
    let ran = TestHome::new().run("hunt", "");
    assert!(
        ran.exit_code == Some(1) && ran.stderr.contains("--text") && ran.stderr.matches("error").count() == 1,
        "{}",
        ran.stderr
    );
}

#[test]
fn the_terminal_stays_english_whatever_the_language() {
    let (home, game, input) = (TestHome::new(), "battle --text --seed 1", "random\nZ9\nA1\nhelp\n");
    let english = home.run(game, input).stdout;
    home.write_file("settings.toml", "language = ru\n");
    let ran = home.run(&format!("{game} --language ja"), input);
    assert!(english.contains("You A1 "));
    assert_eq!((ran.stdout, ran.stderr), (english, String::new()));
}

#[test]
fn a_closed_pipe_is_an_error_and_not_a_panic() {
    for args in ["hunt --text", "engine"] {
        let home = TestHome::new();
        let mut child = home.spawn(args);
        drop(child.stdout.take());
        let ran = RunOutput::feed_and_wait(child, "1\n".repeat(50));
        assert!(
            ran.exit_code == Some(1) && !ran.stderr.contains("panic"),
            "{}",
            ran.stderr
        );
    }
}

#[test]
fn help_has_examples_and_completions_know_the_flags() {
    assert!(TestHome::new().run("--help", "").stdout.contains("Examples:"));
    assert!(
        TestHome::new()
            .run("completions bash", "")
            .stdout
            .contains("--opponent")
    );
}

#[test]
fn the_engine_sinks_its_own_fleet_a_reply_at_a_time_and_stores_nothing() {
    let home = TestHome::new();
    let mut engine = home.spawn("engine --seed 1");
    let (mut requests, mut replies) = (
        engine.stdin.take().unwrap(),
        BufReader::new(engine.stdout.take().unwrap()).lines(),
    );
    let mut ask = |request: &str| {
        writeln!(requests, "{request}").unwrap();
        replies.next().unwrap().unwrap()
    };
    assert_eq!(ask("new 8x7 4,3,1 apart"), "ok");
    assert_eq!(ask("place").split(' ').count(), 4);
    assert!(ask(&"x".repeat(1 << 22)).starts_with("error "));
    let mut sunk = 0;
    while sunk < 3 {
        let square = ask("shoot").strip_prefix("shot ").unwrap().to_string();
        let answer = ask(&format!("incoming {square}"));
        assert_eq!(ask(&format!("result {square} {answer}")), "ok");
        sunk += usize::from(answer.starts_with("sunk "));
    }
    drop(requests);
    assert!(engine.wait().unwrap().success());
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn the_arena_ranks_the_levels() {
    let ran = TestHome::new().run("arena --games 200 --size 8x8 --fleet 4,3,2 --json", "");
    let report: serde_json::Value = serde_json::from_str(&ran.stdout).unwrap();
    let levels = report["levels"].as_array().unwrap();
    let means: Vec<f64> = levels
        .iter()
        .rev()
        .map(|level| level["mean"].as_f64().unwrap())
        .collect();
    assert!(means.len() == 3 && means.is_sorted(), "{means:?}");
    assert_eq!(
        levels[0]["histogram"]
            .as_object()
            .unwrap()
            .values()
            .map(|count| count.as_u64().unwrap())
            .sum::<u64>(),
        200
    );
    assert!(
        TestHome::new()
            .run("arena --games 5 --level cadet", "")
            .stdout
            .starts_with("Cadet: mean ")
    );
}

fn arena_means(options: &str) -> Vec<f64> {
    let report: serde_json::Value =
        serde_json::from_str(&TestHome::new().run(&format!("arena --json {options}"), "").stdout).unwrap();
    report["levels"]
        .as_array()
        .unwrap()
        .iter()
        .map(|level| level["mean"].as_f64().unwrap())
        .collect()
}

#[test]
fn cadet_and_lieutenant_play_each_seed_as_in_the_first_release() {
    assert_eq!(arena_means("--games 200 --level cadet,lieutenant"), [65.075, 52.045]);
}

#[test]
fn in_the_arena_habits_cost_shots_against_a_learner_and_hiding_saves_them() {
    let mean = |options: &str| {
        arena_means(&format!(
            "--level admiral --size 8x8 --fleet 4,3,2 --games 120 {options}"
        ))[0]
    };
    assert!(mean("--fleets reused --learn --warm-up 10 --match 10") < 11.0);
    assert!(mean("--fleets rim --learn --warm-up 10") < mean("--fleets rim --warm-up 10") - 5.0);
    assert!(mean("--fleets hidden") > mean("") + 2.0);
    let ran = TestHome::new().run("arena --size 5x5 --fleet 5,5,5,5 --fleets apart", "");
    assert!(
        ran.exit_code == Some(1) && ran.stderr.contains("no fleet of that kind"),
        "{}",
        ran.stderr
    );
}

#[test]
fn the_arena_says_when_a_level_cannot_learn() {
    let warning = |level| {
        TestHome::new()
            .run(
                &format!("arena --learn --level {level} --games 2 --size 5x5 --fleet 2"),
                "",
            )
            .stderr
    };
    assert!(warning("cadet").contains("only the Admiral learns"));
    assert_eq!(warning("admiral"), "");
}

#[test]
fn marks_of_direction_and_escape_codes_are_never_echoed() {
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
        let ran = home.run(args, "\u{200f}\n");
        let shown = ran.stdout + &ran.stderr;
        assert!(
            shown.contains('?') && !shown.contains(['\u{200f}', '\u{202e}', '\u{61c}', '\u{1b}']),
            "{shown:?}"
        );
    }
}
