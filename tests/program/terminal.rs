//! Text games on a real 80×24 terminal, which tmux provides.

use crate::running_program::RunningProgram;
use crate::test_home::{PROGRAM, TestHome};
use std::time::{Duration, Instant};

/// Only turns a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(60);

struct TmuxTerminal(TestHome);

impl TmuxTerminal {
    fn open(args: &str) -> Self {
        let terminal = Self(TestHome::new());
        let game = format!("mode=$(stty -g); NO_COLOR=1 \"$0\" {args}; status=$?");
        let script =
            format!("{game}; [ $(stty -g) = $mode ] || status='lost: the mode changed'; echo status $status; read _");
        terminal.tmux(&[
            "new-session",
            "-d",
            "-x",
            "80",
            "-y",
            "24",
            "sh",
            "-c",
            &script,
            PROGRAM,
        ]);
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut command = self.0.command("tmux");
        let output = command
            .args(["-f", "/dev/null", "-S", "socket"])
            .args(args)
            .output()
            .expect("scripts/test installs tmux");
        String::from_utf8(output.stdout).unwrap()
    }

    fn send_keys(&self, keys: &str) {
        self.tmux(&["send-keys"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// Waits for a screen that shows `wanted` and whose last line starts with `prompt`, and returns its lines.
    fn wait_for_screen(&self, wanted: &str, prompt: &str) -> Vec<String> {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            let lines: Vec<String> = screen.trim_end().lines().map(String::from).collect();
            if screen.contains(wanted) && lines.last().is_some_and(|last| last.starts_with(prompt)) {
                return lines;
            }
            assert!(
                start.elapsed() < TIMEOUT,
                "never saw {wanted:?} and {prompt:?}:\n{screen}"
            );
        }
    }
}

impl Drop for TmuxTerminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn a_battle_fits_the_screen_with_both_shots_above_the_prompt() {
    for (turn, squares, most_lines) in [("single", "A1", 2), ("salvo", "A1,B2,C3,D4,E5", 5)] {
        let terminal = TmuxTerminal::open(&format!("battle --text --seed 1 --turn {turn}"));
        terminal.wait_for_screen("Type help for the commands, or quit", "Place the Carrier");
        terminal.send_keys(&format!("random Enter {squares} Enter"));
        let screen = terminal.wait_for_screen("You A1 ", "Your s");
        let is_titles = |line: &&String| line.starts_with("Your ships") && line.ends_with("Your hits and misses");
        assert!(screen.iter().find(is_titles).unwrap().contains("Lieutenant's guesses"));
        let shots = &screen[screen.iter().rposition(|line| line.starts_with("Rules: ")).unwrap() + 1..screen.len() - 1];
        assert!(
            shots[0].starts_with("You A1 ") && shots.last().unwrap().starts_with("Lieutenant "),
            "{shots:?}"
        );
        assert!(shots.len() <= most_lines);
        terminal.send_keys("exit Enter");
        terminal.wait_for_screen("", "status 0");
    }
}

#[test]
fn a_line_can_be_edited_and_recalled_and_ctrl_c_blames_nothing() {
    let terminal = TmuxTerminal::open("battle --text --seed 1");
    terminal.wait_for_screen("", "Place the Carrier");
    terminal.send_keys("random Enter 5 Left A Enter");
    terminal.wait_for_screen("You A5 ", "Your shot");
    terminal.send_keys("Up BSpace 6 Enter");
    terminal.wait_for_screen("You A6 ", "Your shot");
    terminal.send_keys("C-c");
    assert!(!terminal.wait_for_screen("", "status 130").concat().contains("error"));
}

#[test]
fn the_curtain_leaves_nothing_of_the_first_fleet_on_screen_or_in_the_history() {
    let terminal = TmuxTerminal::open("battle --text --size 5x5 --fleet 2 --opponent human");
    terminal.wait_for_screen("", "Place the Destroyer");
    terminal.send_keys("D4-D5 Enter Enter");
    terminal.wait_for_screen("", "Player 2, press Enter");
    terminal.send_keys("Enter");
    terminal.wait_for_screen("", "Place the Destroyer");
    terminal.send_keys("Up Up Up x Enter");
    terminal.wait_for_screen("\"x\" is not", "Place the Destroyer");
    assert!(!terminal.tmux(&["capture-pane", "-p", "-S", "-"]).contains("D4"));
}

#[test]
fn a_person_is_asked_before_help_costs_the_record() {
    let terminal = TmuxTerminal::open("sail --text --voyage 1");
    terminal.wait_for_screen("", "Which way");
    terminal.send_keys("hint Enter n Enter e Enter");
    terminal.wait_for_screen("moves 1", "Which way");
    assert_eq!(terminal.0.saved_games()[0]["help"], serde_json::json!([]));
    terminal.send_keys("hint Enter y Enter");
    terminal.wait_for_screen("From here the voyage takes", "Which way");
}

/// Ann hosts on a pipe, has a ship at A1 and A2, and fires first. Returns her, and the link.
fn host_on_a_pipe(home: &TestHome) -> (RunningProgram, String) {
    let flags = "--size 5x5 --fleet 2 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = RunningProgram::new(home.spawn(&format!("battle --text --host {flags}")));
    let link = ann.send_lines("A1 A2").wait_for_line("invite ");
    (ann, link)
}

#[test]
fn half_a_line_stays_whole_and_editable_while_the_friend_moves() {
    let home = TestHome::new();
    let (mut ann, link) = host_on_a_pipe(&home);
    let terminal = TmuxTerminal::open(&format!("battle --text --name Bo --join {link}"));
    terminal.wait_for_screen("Place the Destroyer", ">");
    terminal.send_keys("B2-B3 Enter say Space ood Space lu");
    terminal.wait_for_screen("Ann fires first", "> say ood lu");
    ann.send_lines("B2");
    let screen = terminal.wait_for_screen("Your shot:", "> say ood lu");
    assert_eq!(screen[screen.len() - 3..], ["Ann B2 HIT", "Your shot:", "> say ood lu"]);
    terminal.send_keys("c k Home Right Right Right Right g Enter");
    assert_eq!(ann.wait_for_line("Bo says: "), "good luck");
    terminal.send_keys("Up ! Enter");
    assert_eq!(ann.wait_for_line("Bo says: "), "good luck!");
    terminal.send_keys("C-c");
    assert!(!terminal.wait_for_screen("", "status 130").concat().contains("^["));
}

#[test]
fn a_game_whose_friend_has_gone_can_be_given_up() {
    let home = TestHome::new();
    let (ann, link) = host_on_a_pipe(&home);
    let terminal = TmuxTerminal::open(&format!("battle --text --name Bo --join {link}"));
    terminal.wait_for_screen("Ann is here", ">");
    terminal.send_keys("B2-B3 Enter give Space u p Enter");
    terminal.wait_for_screen("so resign instead", ">");
    drop(ann);
    terminal.wait_for_screen("type give up", ">");
    terminal.send_keys("resign Enter");
    terminal.wait_for_screen("Ann is not here to be told", ">");
    terminal.send_keys("give Space u p Enter");
    terminal.wait_for_screen("You give up", "status 0");
    assert!(
        terminal
            .0
            .run("battle --text --resume", "")
            .stderr
            .contains("no unfinished game")
    );

    // And from a pipe, by a host.
    assert_eq!(
        home.run("battle --text --resume", "give up\n").stdout.lines().last(),
        Some("You give up")
    );
    assert!(
        home.run("battle --text --resume", "")
            .stderr
            .contains("no unfinished game")
    );
}

#[test]
fn a_game_that_stops_in_the_middle_of_a_line_gives_the_terminal_back() {
    let (home, other) = (TestHome::new(), TestHome::new());
    let (_ann, link) = host_on_a_pipe(&home);
    let mut bo = RunningProgram::new(other.spawn(&format!("battle --text --join {link}")));
    bo.wait_for_line("Ann is here");
    TmuxTerminal::open(&format!("battle --text --join {link}"))
        .wait_for_screen("already has its two players", "status 1");
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_once() {
    let home = TestHome::new();
    let (mut ann, link) = host_on_a_pipe(&home);
    let terminal = TmuxTerminal::open(&format!("battle --text --join {link}"));
    let screen = terminal.wait_for_screen("Your name, for Ann to see", ">").join("\n");
    assert!(screen.contains("Ann's rules: a board of 5x5, and ships of length 2.") && screen.contains("Ann begins."));
    terminal.send_keys("R2D2 Enter");
    ann.wait_for_line("R2D2 is here");
    terminal.wait_for_screen("Place the Destroyer", ">");
    assert!(
        std::fs::read_to_string(terminal.0.path().join("settings.toml"))
            .unwrap()
            .contains("R2D2")
    );
}

#[test]
fn a_guest_may_place_without_giving_a_name_and_is_not_asked_after_giving_the_flag() {
    for (flags, is_asked) in [("", true), ("--name ''", false)] {
        let home = TestHome::new();
        let (_ann, link) = host_on_a_pipe(&home);
        let terminal = TmuxTerminal::open(&format!("battle --text --join {link} {flags}"));
        let screen = terminal.wait_for_screen("Ann's rules", ">").concat();
        assert_eq!(screen.contains("Your name"), is_asked);
        terminal.send_keys(if is_asked { "Enter B2-B3 Enter" } else { "B2-B3 Enter" });
        terminal.wait_for_screen("Ann fires first", ">");
    }
}
