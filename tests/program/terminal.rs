//! Text games on a real 80×24 terminal, which tmux provides.

use crate::home::{Home, PROGRAM};
use crate::player::Player;
use std::time::{Duration, Instant};

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

struct Terminal(Home);

impl Terminal {
    fn open(args: &str) -> Self {
        let terminal = Self(Home::new());
        let game = format!("mode=$(stty -g); NO_COLOR=1 \"$0\" {args}; status=$?");
        let script =
            format!("{game}; [ $(stty -g) = $mode ] || status='lost: the mode changed'; echo status $status; read _");
        terminal.tmux(&["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script, PROGRAM]);
        terminal
    }

    fn tmux(&self, args: &[&str]) -> String {
        let mut command = self.0.command("tmux");
        let output =
            command.args(["-f", "/dev/null", "-S", "socket"]).args(args).output().expect("scripts/test installs tmux");
        String::from_utf8(output.stdout).unwrap()
    }

    fn keys(&self, keys: &str) {
        self.tmux(&["send-keys"].into_iter().chain(keys.split(' ')).collect::<Vec<_>>());
    }

    /// Waits for a screen that shows `wanted` and whose last line starts with `prompt`, and returns its lines.
    fn shows(&self, wanted: &str, prompt: &str) -> Vec<String> {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            let lines: Vec<String> = screen.trim_end().lines().map(String::from).collect();
            if screen.contains(wanted) && lines.last().is_some_and(|last| last.starts_with(prompt)) {
                return lines;
            }
            assert!(start.elapsed() < PATIENCE, "never saw {wanted:?} and {prompt:?}:\n{screen}");
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn a_battle_fits_the_screen_with_both_shots_above_the_prompt() {
    for (turn, squares, most_lines) in [("single", "A1", 2), ("salvo", "A1,B2,C3,D4,E5", 5)] {
        let terminal = Terminal::open(&format!("battle --text --seed 1 --turn {turn}"));
        terminal.shows("Type help for the commands, or quit", "Place the Carrier");
        terminal.keys(&format!("random Enter {squares} Enter"));
        let screen = terminal.shows("You A1 ", "Your s");
        let is_titles = |line: &&String| line.starts_with("Your ships") && line.ends_with("Your hits and misses");
        assert!(screen.iter().find(is_titles).unwrap().contains("Lieutenant's guesses"));
        let shots = &screen[screen.iter().rposition(|line| line.starts_with("Rules: ")).unwrap() + 1..screen.len() - 1];
        assert!(shots[0].starts_with("You A1 ") && shots.last().unwrap().starts_with("Lieutenant "), "{shots:?}");
        assert!(shots.len() <= most_lines);
        terminal.keys("exit Enter");
        terminal.shows("", "status 0");
    }
}

#[test]
fn a_line_can_be_edited_and_recalled_and_ctrl_c_blames_nothing() {
    let terminal = Terminal::open("battle --text --seed 1");
    terminal.shows("", "Place the Carrier");
    terminal.keys("random Enter 5 Left A Enter");
    terminal.shows("You A5 ", "Your shot");
    terminal.keys("Up BSpace 6 Enter");
    terminal.shows("You A6 ", "Your shot");
    terminal.keys("C-c");
    assert!(!terminal.shows("", "status 130").concat().contains("error"));
}

#[test]
fn the_curtain_leaves_nothing_of_the_first_fleet_on_screen_or_in_the_history() {
    let terminal = Terminal::open("battle --text --size 5x5 --fleet 2 --opponent human");
    terminal.shows("", "Place the Destroyer");
    terminal.keys("D4-D5 Enter Enter");
    terminal.shows("", "Player 2, press Enter");
    terminal.keys("Enter");
    terminal.shows("", "Place the Destroyer");
    terminal.keys("Up Up Up x Enter");
    terminal.shows("\"x\" is not", "Place the Destroyer");
    assert!(!terminal.tmux(&["capture-pane", "-p", "-S", "-"]).contains("D4"));
}

#[test]
fn a_person_is_asked_before_help_costs_the_record() {
    let terminal = Terminal::open("sail --text --voyage 1");
    terminal.shows("", "Which way");
    terminal.keys("hint Enter n Enter e Enter");
    terminal.shows("moves 1", "Which way");
    assert_eq!(terminal.0.games()[0]["help"], serde_json::json!([]));
    terminal.keys("hint Enter y Enter");
    terminal.shows("From here the voyage takes", "Which way");
}

/// Ann hosts on a pipe, has a ship at A1 and A2, and fires first. Returns her, and the link.
fn host_on_a_pipe(home: &Home) -> (Player, String) {
    let flags = "--size 5x5 --fleet 2 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = Player::new(home.spawn(&format!("battle --text --host {flags}")));
    let link = ann.types("A1 A2").hears("invite ");
    (ann, link)
}

#[test]
fn half_a_line_stays_whole_and_editable_while_the_friend_moves() {
    let home = Home::new();
    let (mut ann, link) = host_on_a_pipe(&home);
    let terminal = Terminal::open(&format!("battle --text --name Bo --join {link}"));
    terminal.shows("Place the Destroyer", ">");
    terminal.keys("B2-B3 Enter say Space ood Space lu");
    terminal.shows("Ann fires first", "> say ood lu");
    ann.types("B2");
    let screen = terminal.shows("Your shot:", "> say ood lu");
    assert_eq!(screen[screen.len() - 3..], ["Ann B2 HIT", "Your shot:", "> say ood lu"]);
    terminal.keys("c k Home Right Right Right Right g Enter");
    assert_eq!(ann.hears("Bo says: "), "good luck");
    terminal.keys("Up ! Enter");
    assert_eq!(ann.hears("Bo says: "), "good luck!");
    terminal.keys("C-c");
    assert!(!terminal.shows("", "status 130").concat().contains("^["));
}

#[test]
fn a_game_whose_friend_has_gone_can_be_given_up() {
    let home = Home::new();
    let (ann, link) = host_on_a_pipe(&home);
    let terminal = Terminal::open(&format!("battle --text --name Bo --join {link}"));
    terminal.shows("Ann is here", ">");
    terminal.keys("B2-B3 Enter give Space u p Enter");
    terminal.shows("so resign instead", ">");
    drop(ann);
    terminal.shows("type give up", ">");
    terminal.keys("resign Enter");
    terminal.shows("Ann is not here to be told", ">");
    terminal.keys("give Space u p Enter");
    terminal.shows("You give up", "status 0");
    assert!(terminal.0.run("battle --text --resume", "").err.contains("no unfinished game"));

    // And from a pipe, by a host.
    assert_eq!(home.run("battle --text --resume", "give up\n").out.lines().last(), Some("You give up"));
    assert!(home.run("battle --text --resume", "").err.contains("no unfinished game"));
}

#[test]
fn a_game_that_stops_in_the_middle_of_a_line_gives_the_terminal_back() {
    let (home, other) = (Home::new(), Home::new());
    let (_ann, link) = host_on_a_pipe(&home);
    let mut bo = Player::new(other.spawn(&format!("battle --text --join {link}")));
    bo.hears("Ann is here");
    Terminal::open(&format!("battle --text --join {link}")).shows("already has its two players", "status 1");
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_once() {
    let home = Home::new();
    let (mut ann, link) = host_on_a_pipe(&home);
    let terminal = Terminal::open(&format!("battle --text --join {link}"));
    let screen = terminal.shows("Your name, for Ann to see", ">").join("\n");
    assert!(screen.contains("Ann's rules: a board of 5x5, and ships of length 2.") && screen.contains("Ann begins."));
    terminal.keys("R2D2 Enter");
    ann.hears("R2D2 is here");
    terminal.shows("Place the Destroyer", ">");
    assert!(std::fs::read_to_string(terminal.0.path().join("settings.toml")).unwrap().contains("R2D2"));
}

#[test]
fn a_guest_may_place_without_giving_a_name_and_is_not_asked_after_giving_the_flag() {
    for (flags, is_asked) in [("", true), ("--name ''", false)] {
        let home = Home::new();
        let (_ann, link) = host_on_a_pipe(&home);
        let terminal = Terminal::open(&format!("battle --text --join {link} {flags}"));
        let screen = terminal.shows("Ann's rules", ">").concat();
        assert_eq!(screen.contains("Your name"), is_asked);
        terminal.keys(if is_asked { "Enter B2-B3 Enter" } else { "B2-B3 Enter" });
        terminal.shows("Ann fires first", ">");
    }
}
