//! Tests of chat, names and declining a rematch, between two real processes on pipes. Ann hosts, and Bo is her guest.

use crate::network::{resume_battle, start_guest};
use crate::running_program::RunningProgram;
use crate::test_home::TestHome;

/// Starts Ann and Bo in a game where Ann fires first, and each fleet is one ship of one square.
fn start_ann_and_bo(ann_home: &TestHome, bo_home: &TestHome, bo_flags: &str) -> (RunningProgram, RunningProgram) {
    let ann_flags = "--size 5x5 --fleet 1 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = ann_home.start(&format!("battle --text --host {ann_flags}"));
    let link = ann.wait_for_line("invite ");
    let bo = start_guest(bo_home, &format!("{link} {bo_flags}"));
    (ann, bo)
}

/// Waits for both programs to end, and asserts that each has the exit code 0.
#[track_caller]
fn assert_both_succeed(ann: &mut RunningProgram, bo: &mut RunningProgram) {
    assert_eq!(ann.wait_for_exit().exit_code, Some(0));
    assert_eq!(bo.wait_for_exit().exit_code, Some(0));
}

#[test]
fn chat_for_a_friend_who_is_away_is_stored_sent_later_and_printed_by_review() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, mut bo) = start_ann_and_bo(&ann_home, &bo_home, "");
    ann.send_lines("A1");
    bo.send_lines("B2");
    bo.wait_for_line("Ann fires first");

    drop(bo);
    ann.wait_for_line("Friend is away");
    ann.send_lines("say come back\nchat");
    ann.wait_for_line("Not sent yet: come back");
    drop(ann);

    let mut ann = resume_battle(&ann_home);
    let mut bo = resume_battle(&bo_home);
    assert_eq!(bo.wait_for_line("Ann says: "), "come back");
    ann.send_lines("B2");
    assert_both_succeed(&mut ann, &mut bo);

    let ann_review = ann_home.run("review --text", "");
    ann_review.assert_stdout_ends_with("\nYou say: come back\n");
    let bo_review = bo_home.run("review --text --player 2", "");
    bo_review.assert_stdout_ends_with("\nAnn says: come back\n");
}

#[test]
fn chat_is_delivered_from_a_script_that_resumes_only_to_send_it() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, mut bo) = start_ann_and_bo(&ann_home, &bo_home, "");
    bo.wait_for_line("Ann is here");
    drop(bo);

    let output = bo_home.run("battle --text --resume", "say tomorrow\nquit\n");
    assert_eq!(output.exit_code, Some(0));
    assert_eq!(ann.wait_for_line("Friend says: "), "tomorrow");
}

#[test]
fn chat_past_the_rate_limit_is_refused_and_the_game_goes_on() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, mut bo) = start_ann_and_bo(&ann_home, &bo_home, "");
    ann.send_lines(&format!("A1\n{}B2", "say hi\n".repeat(500)));
    bo.send_lines("B2");
    assert_both_succeed(&mut ann, &mut bo);

    let refusal = "Not sent: chat takes 10 lines at once, and then one a second";
    let refused = ann.lines_containing(&[refusal]).len();
    let shown = bo.lines_containing(&["Ann says: hi"]).len();
    assert!(refused > 400 && shown >= 10, "{refused} refused, {shown} shown");
    assert_eq!(refused + shown, 500);
}

#[test]
fn a_pipe_is_never_asked_for_a_name_and_an_invisible_name_is_shown_as_friend() {
    for bo_flags in ["", "--name \u{200b}\u{200d}"] {
        let ann_home = TestHome::new();
        let bo_home = TestHome::new();
        let (mut ann, mut bo) = start_ann_and_bo(&ann_home, &bo_home, bo_flags);
        ann.send_lines("A1\nE5");
        bo.send_lines("B2\nA1");
        assert_both_succeed(&mut ann, &mut bo);

        assert_eq!(ann.lines_containing(&["wins"]), ["Friend wins in 1 shots"]);
        assert!(bo.lines_containing(&["name", "rules"]).is_empty());
    }
}

#[test]
fn a_declined_rematch_is_reported_and_leaves_nothing_to_resume() {
    let ann_home = TestHome::new();
    let bo_home = TestHome::new();
    let (mut ann, mut bo) = start_ann_and_bo(&ann_home, &bo_home, "--name Bo");
    ann.send_lines("A1\nB2\nrematch\nA1\nB2");
    bo.send_lines("B2\ndecline");
    assert_both_succeed(&mut ann, &mut bo);

    assert_eq!(ann.lines_containing(&["declines", "says"]), ["Bo declines the rematch"]);
    assert_eq!(
        bo.lines_containing(&["rematch"]),
        ["Ann offers a rematch", "You decline the rematch"]
    );
    ann_home.assert_no_battle_to_resume();
    bo_home.assert_no_battle_to_resume();
}
