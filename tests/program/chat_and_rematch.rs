//! Chat, names and declining a rematch, between two real processes on pipes.

use crate::running_program::RunningProgram;
use crate::test_home::TestHome;

/// Ann fires first, and each fleet is one ship of one square.
fn spawn_host_and_guest(homes: &[TestHome; 2], guests_flags: &str) -> (RunningProgram, RunningProgram) {
    let flags = "--size 5x5 --fleet 1 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = RunningProgram::new(homes[0].spawn(&format!("battle --text --host {flags}")));
    let link = ann.wait_for_line("invite ");
    (
        ann,
        RunningProgram::new(homes[1].spawn(&format!("battle --text --join {link} {guests_flags}"))),
    )
}

#[test]
fn chat_for_a_friend_who_is_away_is_stored_sent_later_and_printed_by_review() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, mut bo) = spawn_host_and_guest(&homes, "");
    ann.send_lines("A1");
    bo.send_lines("B2").wait_for_line("Ann fires first");
    drop(bo);
    ann.wait_for_line("Friend is away");
    ann.send_lines("say come back\nchat")
        .wait_for_line("Not sent yet: come back");
    drop(ann);

    let [mut ann, mut bo] = homes
        .each_ref()
        .map(|home| RunningProgram::new(home.spawn("battle --text --resume")));
    assert_eq!(bo.wait_for_line("Ann says: "), "come back");
    ann.send_lines("B2");
    assert_eq!((ann.wait_for_exit().0, bo.wait_for_exit().0), (Some(0), Some(0)));
    assert!(
        homes[0]
            .run("review --text", "")
            .stdout
            .ends_with("\nYou say: come back\n")
    );
    assert!(
        homes[1]
            .run("review --text --player 2", "")
            .stdout
            .ends_with("\nAnn says: come back\n")
    );
}

#[test]
fn a_script_that_comes_back_only_to_speak_is_heard() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, mut bo) = spawn_host_and_guest(&homes, "");
    bo.wait_for_line("Ann is here");
    drop(bo);
    assert_eq!(
        homes[1].run("battle --text --resume", "say tomorrow\nquit\n").exit_code,
        Some(0)
    );
    assert_eq!(ann.wait_for_line("Friend says: "), "tomorrow");
}

#[test]
fn five_hundred_lines_at_once_are_refused_past_the_rate_and_the_game_goes_on() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, mut bo) = spawn_host_and_guest(&homes, "");
    ann.send_lines(&format!("A1\n{}B2", "say hi\n".repeat(500)));
    bo.send_lines("B2");
    assert_eq!((ann.wait_for_exit().0, bo.wait_for_exit().0), (Some(0), Some(0)));
    let refused = ann
        .lines_containing(&["Not sent: chat takes 10 lines at once, and then one a second"])
        .len();
    let shown = bo.lines_containing(&["Ann says: hi"]).len();
    assert!(refused > 400 && shown >= 10, "{refused} refused, {shown} shown");
    assert_eq!(refused + shown, 500);
}

#[test]
fn a_pipe_is_never_asked_for_a_name_and_one_that_cannot_be_seen_is_friend() {
    for flags in ["", "--name \u{200b}\u{200d}"] {
        let homes = [TestHome::new(), TestHome::new()];
        let (mut ann, mut bo) = spawn_host_and_guest(&homes, flags);
        ann.send_lines("A1\nE5");
        bo.send_lines("B2\nA1");
        assert_eq!((ann.wait_for_exit().0, bo.wait_for_exit().0), (Some(0), Some(0)));
        assert_eq!(ann.lines_containing(&["wins"]), ["Friend wins in 1 shots"]);
        assert!(bo.lines_containing(&["name", "rules"]).is_empty());
    }
}

#[test]
fn a_declined_rematch_is_told_and_leaves_nothing_to_resume() {
    let homes = [TestHome::new(), TestHome::new()];
    let (mut ann, mut bo) = spawn_host_and_guest(&homes, "--name Bo");
    ann.send_lines("A1\nB2\nrematch\nA1\nB2");
    bo.send_lines("B2\ndecline");
    assert_eq!((ann.wait_for_exit().0, bo.wait_for_exit().0), (Some(0), Some(0)));
    assert_eq!(ann.lines_containing(&["declines", "says"]), ["Bo declines the rematch"]);
    assert_eq!(
        bo.lines_containing(&["rematch"]),
        ["Ann offers a rematch", "You decline the rematch"]
    );
    for home in &homes {
        assert!(
            home.run("battle --text --resume", "")
                .stderr
                .contains("no unfinished game")
        );
    }
}
