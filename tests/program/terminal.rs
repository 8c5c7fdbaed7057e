//! Tests of text games on a real terminal of 24 rows, which tmux provides.

use crate::inputs::every_hunt_square;
use crate::network::start_guest;
use crate::running_program::{RunningProgram, TIMEOUT};
use crate::test_home::{PROGRAM, TestHome};
use std::time::Instant;

/// The program in the only terminal of a tmux server of its own. Dropping it stops that server.
struct TmuxTerminal {
    /// The program's home, which also holds the server's socket.
    home: TestHome,
}

impl TmuxTerminal {
    /// Runs the program with these arguments, which a shell splits.
    ///
    /// When it ends, the screen stays and its last line is `status` and the exit code. If the program has left the
    /// terminal's mode changed, a complaint takes the place of that code.
    fn open(args: &str) -> Self {
        Self::open_in(TestHome::new(), 80, args)
    }

    /// As [`Self::open`], with the games of this home, on a terminal of this many columns.
    fn open_in(home: TestHome, width: usize, args: &str) -> Self {
        let script = [
            "mode=$(stty -g)",
            &format!("NO_COLOR=1 \"$0\" {args}"),
            "status=$?",
            "[ $(stty -g) = $mode ] || status='lost: the mode changed'",
            "echo status $status",
            "read _",
        ]
        .join("; ");

        let terminal = Self { home };
        let width = width.to_string();
        let new_session = ["new-session", "-d", "-x", &width, "-y", "24"];
        let shell = ["sh", "-c", &script, PROGRAM];
        terminal.tmux(&[new_session.as_slice(), shell.as_slice()].concat());
        terminal
    }

    /// Runs a tmux command on this terminal's server, with no configuration file. Returns what it printed.
    fn tmux(&self, args: &[&str]) -> String {
        let mut command = self.home.command("tmux");
        command.args(["-f", "/dev/null", "-S", "socket"]).args(args);
        let output = command.output().expect("scripts/test installs tmux");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Types words that are separated by spaces. A word that tmux knows as a key, such as `Enter`, presses that key.
    fn send_keys(&self, keys: &str) {
        let mut args = vec!["send-keys"];
        args.extend(keys.split(' '));
        self.tmux(&args);
    }

    /// Waits for a screen that shows `text` and whose last line starts with `prompt`, and returns its lines.
    #[track_caller]
    fn wait_for_screen(&self, text: &str, prompt: &str) -> Vec<String> {
        let start = Instant::now();
        loop {
            let screen = self.tmux(&["capture-pane", "-p"]);
            let lines: Vec<String> = screen.trim_end().lines().map(String::from).collect();
            let is_at_prompt = lines.last().is_some_and(|last| last.starts_with(prompt));
            if screen.contains(text) && is_at_prompt {
                return lines;
            }
            assert!(
                start.elapsed() < TIMEOUT,
                "never saw {text:?} and {prompt:?}:\n{screen}"
            );
        }
    }

    /// Waits for a screen whose last line starts with `prompt`, and returns its lines.
    #[track_caller]
    fn wait_for_prompt(&self, prompt: &str) -> Vec<String> {
        self.wait_for_screen("", prompt)
    }

    /// The text on the screen, and all that has scrolled off it.
    fn screen_and_history(&self) -> String {
        self.tmux(&["capture-pane", "-p", "-S", "-"])
    }
}

impl Drop for TmuxTerminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
fn a_battle_fits_the_screen_with_both_shots_above_the_prompt() {
    for (turn_rule, squares, max_shot_lines) in [("single", "A1", 2), ("salvo", "A1,B2,C3,D4,E5", 5)] {
        let terminal = TmuxTerminal::open(&format!("battle --text --seed 1 --turn {turn_rule}"));
        terminal.wait_for_screen("Type help for the commands, or quit", "Place the Carrier");
        terminal.send_keys(&format!("random Enter {squares} Enter"));
        let screen = terminal.wait_for_screen("You A1 ", "Your s");

        let is_board_titles = |line: &&String| line.starts_with("Your ships") && line.ends_with("Your hits and misses");
        let board_titles = screen.iter().find(is_board_titles).unwrap();
        assert!(board_titles.contains("Lieutenant's guesses"));

        let rules_index = screen.iter().rposition(|line| line.starts_with("Rules: ")).unwrap();
        let prompt_index = screen.len() - 1;
        let shot_lines = &screen[rules_index + 1..prompt_index];
        assert!(shot_lines[0].starts_with("You A1 "), "{shot_lines:?}");
        assert!(shot_lines.last().unwrap().starts_with("Lieutenant "), "{shot_lines:?}");
        assert!(shot_lines.len() <= max_shot_lines);

        terminal.send_keys("exit Enter");
        terminal.wait_for_prompt("status 0");
    }
}

#[test]
fn a_line_can_be_edited_and_recalled_and_ctrl_c_prints_no_error() {
    let terminal = TmuxTerminal::open("battle --text --seed 1");
    terminal.wait_for_prompt("Place the Carrier");
    terminal.send_keys("random Enter 5 Left A Enter");
    terminal.wait_for_screen("You A5 ", "Your shot");
    terminal.send_keys("Up BSpace 6 Enter");
    terminal.wait_for_screen("You A6 ", "Your shot");

    terminal.send_keys("C-c");
    let screen = terminal.wait_for_prompt("status 130");
    assert!(!screen.concat().contains("error"));
}

#[test]
fn the_curtain_leaves_nothing_of_the_first_fleet_on_screen_or_in_the_history() {
    let terminal = TmuxTerminal::open("battle --text --size 5x5 --fleet 2 --opponent human");
    terminal.wait_for_prompt("Place the Destroyer");
    terminal.send_keys("D4-D5 Enter Enter");
    terminal.wait_for_prompt("Player 2, press Enter");
    terminal.send_keys("Enter");
    terminal.wait_for_prompt("Place the Destroyer");

    // The second player tries to recall what the first typed.
    terminal.send_keys("Up Up Up x Enter");
    terminal.wait_for_screen("\"x\" is not", "Place the Destroyer");
    assert!(!terminal.screen_and_history().contains("D4"));
}

#[test]
fn a_person_is_asked_before_help_costs_the_record() {
    let terminal = TmuxTerminal::open("sail --text --voyage 1");
    terminal.wait_for_prompt("Which way");
    terminal.send_keys("hint Enter n Enter e Enter");
    terminal.wait_for_screen("moves 1", "Which way");
    assert_eq!(terminal.home.saved_games()[0]["help"], serde_json::json!([]));

    terminal.send_keys("hint Enter y Enter hint Enter hint Enter");
    terminal.wait_for_screen("From here the voyage takes", "Which way");
}

#[test]
fn a_battle_hint_comes_a_step_at_a_time_and_starts_again_after_a_shot() {
    let terminal = TmuxTerminal::open_in(TestHome::new(), 50, "battle --text --seed 1");
    terminal.wait_for_prompt("Place the Carrier");
    terminal.send_keys("random Enter hint Enter");
    terminal.wait_for_screen("Hint 1 of 3", "Your shot");
    terminal.send_keys("hint Enter");
    terminal.wait_for_screen("Hint 2 of 3", "Your shot");
    assert!(!terminal.screen_and_history().contains("Try "));

    terminal.send_keys("hint Enter");
    let screen = terminal.wait_for_screen("Hint 3 of 3", "Your shot").join("\n");
    assert!(screen.contains("Try ") && screen.contains("[ ] the shot"), "{screen}");

    terminal.send_keys("A1 Enter hint Enter");
    terminal.wait_for_screen("Hint 1 of 3", "Your shot");
}

#[test]
fn a_lesson_of_a_battle_can_be_tried_again() {
    let home = TestHome::new();
    home.run("battle --text --seed 1", "random\nA1\nresign\n");
    let terminal = TmuxTerminal::open_in(home, 80, "review --text");
    terminal.wait_for_screen("Mistake: Open water", "Press Enter for lesson 1 of 1");
    terminal.send_keys("Enter K1 Enter");
    terminal.wait_for_screen("K1 is off the board", "Try again");
    terminal.send_keys("J10 Enter");
    terminal.wait_for_screen("No, J10 is a poor shot. Open water.", "Try again");
    terminal.send_keys("E5 Enter");
    terminal.wait_for_screen("Yes, E5 is a good shot. Open water.", "status 0");
}

#[test]
fn a_voyage_over_par_points_to_its_review_where_the_move_can_be_tried_again() {
    let home = TestHome::new();
    home.write_file("cove.txt", "S~\n~~\nH.\n");
    let game = TmuxTerminal::open_in(home, 50, "sail --text --chart cove.txt");
    game.wait_for_prompt("Which way");
    game.send_keys("e Enter s Enter w Enter s Enter");
    game.wait_for_screen("dead-reckoning review --sail", "status 0");

    let args = format!("review --sail {}", game.home.game_files()[0].display());
    let review = TmuxTerminal::open(&args);
    review.wait_for_prompt("Press Enter for lesson 1");
    review.send_keys("Enter n Enter");
    review.wait_for_screen("North takes you off the chart", "Try again");
    review.send_keys("s Enter");
    review.wait_for_screen("South is right", "status 0");
}

#[test]
fn logic_explains_its_numbers_and_ends_with_stars_and_the_way_to_its_review() {
    let game = TmuxTerminal::open("hunt --text --logic --seed 5");
    game.wait_for_screen("Easy Logic. Each number counts the steps", "Enter a column");
    game.send_keys("help Enter");
    game.wait_for_screen("A miss leaves another buoy", "Enter a column");

    // The game is played on a pipe, up to the shot that would end it.
    let home = TestHome::new();
    let whole_game = home.run("hunt --text --logic --seed 5", every_hunt_square().concat());
    let last_shot = whole_game
        .lines_where(|line| line == "HIT" || line.starts_with("MISS"))
        .len()
        - 1;
    home.run(
        "hunt --text --logic --seed 5",
        every_hunt_square()[..last_shot].concat(),
    );

    let ending = TmuxTerminal::open_in(home, 80, "hunt --text --resume");
    ending.wait_for_prompt("Enter a column");
    ending.send_keys(every_hunt_square()[last_shot].replace('\n', " Enter ").trim_end());
    let screen = ending.wait_for_screen(" misses: 1 star", "status 0");
    assert_eq!(screen[screen.len() - 2], "dead-reckoning review --hunt");
}

/// Starts a host on a pipe, who is called Ann, has a ship at A1 and A2, and fires first. Returns her, and the link.
fn start_ann_on_a_pipe(home: &TestHome) -> (RunningProgram, String) {
    let flags = "--size 5x5 --fleet 2 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = home.start(&format!("battle --text --host {flags}"));
    ann.send_lines("A1 A2");
    let link = ann.wait_for_line("invite ");
    (ann, link)
}

#[test]
fn a_half_typed_line_stays_whole_and_editable_while_the_friend_moves() {
    let ann_home = TestHome::new();
    let (mut ann, link) = start_ann_on_a_pipe(&ann_home);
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
    let screen = terminal.wait_for_prompt("status 130");
    assert!(!screen.concat().contains("^["));
}

#[test]
fn a_game_whose_friend_has_gone_can_be_given_up() {
    let ann_home = TestHome::new();
    let (ann, link) = start_ann_on_a_pipe(&ann_home);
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
    terminal.home.assert_no_battle_to_resume();

    // A host on a pipe can give up too.
    let output = ann_home.run("battle --text --resume", "give up\n");
    assert_eq!(output.stdout.lines().last(), Some("You give up"));
    ann_home.assert_no_battle_to_resume();
}

#[test]
fn a_game_that_stops_in_the_middle_of_a_line_restores_the_terminals_mode() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (_ann, link) = start_ann_on_a_pipe(&ann_home);
    let mut bo = start_guest(&bo_home, &link);
    bo.wait_for_line("Ann is here");

    let third_player = TmuxTerminal::open(&format!("battle --text --join {link}"));
    third_player.wait_for_screen("already has its two players", "status 1");
}

#[test]
fn a_guest_is_shown_the_rules_and_asked_for_a_name_once() {
    let ann_home = TestHome::new();
    let (mut ann, link) = start_ann_on_a_pipe(&ann_home);
    let terminal = TmuxTerminal::open(&format!("battle --text --join {link}"));
    let screen = terminal.wait_for_screen("Your name, for Ann to see", ">").join("\n");
    assert!(screen.contains("Ann's rules: a board of 5x5, and ships of length 2."));
    assert!(screen.contains("Ann begins."));

    terminal.send_keys("R2D2 Enter");
    ann.wait_for_line("R2D2 is here");
    terminal.wait_for_screen("Place the Destroyer", ">");
    assert!(terminal.home.read_file("settings.toml").contains("R2D2"));
}

#[test]
fn a_guest_may_place_without_giving_a_name_and_is_not_asked_after_giving_the_flag() {
    for (flags, is_asked) in [("", true), ("--name ''", false)] {
        let ann_home = TestHome::new();
        let (_ann, link) = start_ann_on_a_pipe(&ann_home);
        let terminal = TmuxTerminal::open(&format!("battle --text --join {link} {flags}"));
        let screen = terminal.wait_for_screen("Ann's rules", ">").concat();
        assert_eq!(screen.contains("Your name"), is_asked);

        terminal.send_keys(if is_asked { "Enter B2-B3 Enter" } else { "B2-B3 Enter" });
        terminal.wait_for_screen("Ann fires first", ">");
    }
}
