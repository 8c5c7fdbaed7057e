//! Chat, names and declining a rematch, between two real processes on pipes.

use crate::home::Home;
use crate::player::Player;

/// Ann fires first, and each fleet is one ship of one square.
fn meet(homes: &[Home; 2], guests_flags: &str) -> (Player, Player) {
    let flags = "--size 5x5 --fleet 1 --first you --listen 127.0.0.1:0 --name Ann";
    let mut ann = Player::new(homes[0].spawn(&format!("battle --text --host {flags}")));
    let link = ann.hears("invite ");
    (ann, Player::new(homes[1].spawn(&format!("battle --text --join {link} {guests_flags}"))))
}

#[test]
fn chat_for_a_friend_who_is_away_is_stored_sent_later_and_printed_by_review() {
    let homes = [Home::new(), Home::new()];
    let (mut ann, mut bo) = meet(&homes, "");
    ann.types("A1");
    bo.types("B2").hears("Ann fires first");
    drop(bo);
    ann.hears("Friend is away");
    ann.types("say come back\nchat").hears("Not sent yet: come back");
    drop(ann);

    let [mut ann, mut bo] = homes.each_ref().map(|home| Player::new(home.spawn("battle --text --resume")));
    assert_eq!(bo.hears("Ann says: "), "come back");
    ann.types("B2");
    assert_eq!((ann.ends().0, bo.ends().0), (Some(0), Some(0)));
    assert!(homes[0].run("review --text", "").out.ends_with("\nYou say: come back\n"));
    assert!(homes[1].run("review --text --player 2", "").out.ends_with("\nAnn says: come back\n"));
}

#[test]
fn a_script_that_comes_back_only_to_speak_is_heard() {
    let homes = [Home::new(), Home::new()];
    let (mut ann, mut bo) = meet(&homes, "");
    bo.hears("Ann is here");
    drop(bo);
    assert_eq!(homes[1].run("battle --text --resume", "say tomorrow\nquit\n").status, Some(0));
    assert_eq!(ann.hears("Friend says: "), "tomorrow");
}

#[test]
fn five_hundred_lines_at_once_are_refused_past_the_rate_and_the_game_goes_on() {
    let homes = [Home::new(), Home::new()];
    let (mut ann, mut bo) = meet(&homes, "");
    ann.types(&format!("A1\n{}B2", "say hi\n".repeat(500)));
    bo.types("B2");
    assert_eq!((ann.ends().0, bo.ends().0), (Some(0), Some(0)));
    let refused = ann.lines_with(&["Not sent: chat takes 10 lines at once, and then one a second"]).len();
    let shown = bo.lines_with(&["Ann says: hi"]).len();
    assert!(refused > 400 && shown >= 10, "{refused} refused, {shown} shown");
    assert_eq!(refused + shown, 500);
}

#[test]
fn a_pipe_is_never_asked_for_a_name_and_one_that_cannot_be_seen_is_friend() {
    for flags in ["", "--name \u{200b}\u{200d}"] {
        let homes = [Home::new(), Home::new()];
        let (mut ann, mut bo) = meet(&homes, flags);
        ann.types("A1\nE5");
        bo.types("B2\nA1");
        assert_eq!((ann.ends().0, bo.ends().0), (Some(0), Some(0)));
        assert_eq!(ann.lines_with(&["wins"]), ["Friend wins in 1 shots"]);
        assert!(bo.lines_with(&["name", "rules"]).is_empty());
    }
}

#[test]
fn a_declined_rematch_is_told_and_leaves_nothing_to_resume() {
    let homes = [Home::new(), Home::new()];
    let (mut ann, mut bo) = meet(&homes, "--name Bo");
    ann.types("A1\nB2\nrematch\nA1\nB2");
    bo.types("B2\ndecline");
    assert_eq!((ann.ends().0, bo.ends().0), (Some(0), Some(0)));
    assert_eq!(ann.lines_with(&["declines", "says"]), ["Bo declines the rematch"]);
    assert_eq!(bo.lines_with(&["rematch"]), ["Ann offers a rematch", "You decline the rematch"]);
    for home in &homes {
        assert!(home.run("battle --text --resume", "").err.contains("no unfinished game"));
    }
}
