//! Walks through every screen, with the largest fleets and the longest messages, and audits each one.
//!
//! Each test is a group of screens that starts from the menu. A new screen joins the group that leads to it.

use super::coverage::{UPRIGHT_PHONE, WINDOWS, WindowSize};
use super::friend::{join, place};
use super::table::{Table, USUAL_PACE};
use super::{layout, pad, talking};
use crate::testing::{InMemory, eventually, squares};
use crate::window::board::playback::Shown;
use crate::window::input::Device;
use crate::window::shell::launch::Launch;
use crate::window::shell::notices::Warnings;
use crate::window::shell::states::Room;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::Plan;
use dead_reckoning::play::friend::Meeting;
use dead_reckoning::position::BattleState;
use dead_reckoning::store::Store;

const PAD_WINDOWS: [WindowSize; 2] = [UPRIGHT_PHONE, (1280, 800)];

/// Audits the screen on show, which has this name in a failure's message.
type Look<'a> = &'a mut dyn FnMut(&mut Table, &str);

/// Takes the walk once in each window, and fails with all that the audits found.
fn tour(walk: fn(&mut Table, Look)) {
    let mut windows = [&WINDOWS[..], &PAD_WINDOWS].concat();
    windows.sort();
    windows.dedup();
    let mut found = Vec::new();
    for window @ (width, height) in windows {
        let mut table = Table::with_released_games(USUAL_PACE);
        walk(table.resize(width, height).wait(0), &mut |table, screen| {
            let mut faults = Vec::new();
            if WINDOWS.contains(&window) {
                faults.extend(layout::audit_screen(table, screen, window));
            }
            if PAD_WINDOWS.contains(&window) {
                faults.extend(pad::audit_screen(table));
            }
            found.extend(faults.into_iter().map(|fault| format!("{screen} at {width}x{height}, {fault}")));
            table.take_up(Device::Keys);
        });
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Presses the button, and waits until the screen says what is expected. The label `a|b` is whichever is there.
fn go(table: &mut Table, labels: &str, expected: &str) {
    let is_there = |label: &&str| table.buttons().iter().any(|button| button.0 == *label);
    let label = labels.split('|').find(is_there).unwrap_or(labels);
    table.press(label).wait(500).until(|table| table.shows(expected));
    // The damaged game is complained of, and a warning is meant to cover the page.
    table.app.world_mut().resource_mut::<Warnings>().clear();
    table.wait(0);
}

/// Each step is a button to press, and something that the screen must then say. Each of those screens is audited.
fn follow(table: &mut Table, look: Look, steps: &[(&str, &str)]) {
    for &(labels, expected) in steps {
        go(table, labels, expected);
        look(table, &format!("{labels} ({expected})"));
    }
}

#[test]
fn the_menu_and_how_to_play() {
    tour(|table, look| {
        look(table, "the menu");
        let steps = [
            ("How to play", "Take turns to fire"),
            ("Hunt", "Read the buoys"),
            ("Sail", "Ride the currents"),
            ("Review", "Mend your mistakes"),
            ("Keys", "Zoom"),
        ];
        follow(table, look, &steps);
        go(table, "Back", "Five ships lie hidden");
    });
}

#[test]
fn settings() {
    tour(|table, look| {
        follow(table, look, &[("Settings", "Reduced motion"), ("English", "Deutsch")]);
        go(table, "Back", "Reduced motion");
        follow(table, look, &[("Export", "Exported 9 games")]);
        go(table, "Back", "Five ships lie hidden");
    });
}

#[test]
fn records() {
    tour(|table, look| {
        std::fs::write(table.home.path().join("games/damaged.json"), "{").unwrap();
        let steps = [
            ("Records", "A dot is a battle"),
            ("Results", "1 won, 0 lost"),
            ("Your habits", "It studies your last 30"),
            ("Unreadable (1)", "it is damaged"),
            ("Past games", "Begun "),
            ("Delete", "cannot be brought back"),
        ];
        follow(table, look, &steps);
        go(table, "Menu", "Five ships lie hidden");
    });
}

#[test]
fn new_battle() {
    tour(|table, look| {
        let steps = [
            ("Battle", "Five ships on 10×10"),
            ("Armada", "Ten large ships"),
            ("Custom", "Dreadnought: 6 long"),
            ("Add a ship", "11 ships"),
            ("Two players", "A friend at this screen"),
            ("Salvo", "all fired together"),
        ];
        follow(table, look, &steps);
    });
}

#[test]
fn a_large_salvo_battle_for_two_players() {
    tour(|table, look| {
        for label in ["Battle", "Armada", "Custom", "Add a ship", "Two players", "Salvo"] {
            table.press(label);
        }
        let steps = [
            ("Start", "Dreadnought"),
            ("Place at random|Random", "Ready"),
            ("Done", "Pass the screen to Player 2"),
            ("I am ready", "Dreadnought"),
            ("Place at random|Random", "Ready"),
            ("Done", "Pass the screen to Player 1"),
            ("I am ready", "Mark 11 squares"),
            ("Hint", "Take a hint?"),
            ("Yes, take the help", "Try "),
            ("Odds", "Try "),
        ];
        follow(table, look, &steps);
        for _ in 0..4 {
            table.letter("+", KeyCode::Equal);
        }
        look(table.wait(0), "a zoomed board");
        follow(table, look, &[("Pause", "Paused"), ("Menu", "Five ships lie hidden")]);
    });
}

#[test]
fn a_battle_won_and_reviewed() {
    tour(|table, look| {
        table.press("Battle").press("Classic").press("Admiral").press("One shot").press("Start");
        look(table.enter("A1 B2").wait(0), "a refused berth");
        table.key(Key::F5).enter("").until(|table| table.room() == Room::Battle).wait(0);
        table.key(Key::F2).enter("").wait(500).enter("A1");
        for (place, square) in table.enemy_squares().into_iter().enumerate() {
            table.enter(&square.to_string()).wait(0);
            if place == 9 {
                look(table.wait(2000), "a battle under way");
            }
        }
        look(table.until(|table| table.shows("could have been better")).wait(500), "a battle won");
        let steps = [
            ("Review", "CHANCE OF A HIT"),
            ("Next", "Shot 2"),
            ("Try it again|Try them again", "Find a better"),
            ("Show me", "Why not"),
        ];
        follow(table, look, &steps);
        go(table, "Back", "Shot 2");
        go(table, "Back", "Victory");
        follow(table, look, &[("Play again", "Carrier")]);
    });
}

#[test]
fn a_battle_resigned() {
    tour(|table, look| {
        table.press("Battle").press("Admiral").press("Start");
        table.key(Key::F5).enter("").until(|table| table.room() == Room::Battle).wait(2000);
        let steps =
            [("Pause", "Paused"), ("Resign", "counts as a defeat"), ("Resign", "You resign"), ("Menu", "Five ships")];
        follow(table, look, &steps);
    });
}

#[test]
fn hunt() {
    tour(|table, look| {
        let steps = [
            ("Hunt", "Pick a hunt"),
            ("Sonar", "Your shot"),
            ("Show ships", "Show the ships?"),
            ("Play on without", "Ships left"),
            ("Pause", "Paused"),
            ("Menu", "Five ships lie hidden"),
        ];
        follow(table, look, &steps);
    });
}

#[test]
fn sail() {
    tour(|table, look| {
        follow(table, look, &[("Sail", "12. Dead Reckoning"), ("12. Dead Reckoning", "Cargo"), ("Pause", "Paused")]);
        go(table, "Menu", "Five ships lie hidden");
        let steps = [
            ("Sail", "Par "),
            ("Home chart", "Undos"),
            ("North", "CRASH!!! You boat begins to sink!"),
            ("Menu", "Five ships lie hidden"),
        ];
        follow(table, look, &steps);
        table.press("Sail").press("1. First Light").key(Key::ArrowRight).key(Key::ArrowLeft);
        look(table.sail_to_harbour(), "a voyage won over par");
        follow(table, look, &[("Par route", "This win stands"), ("Yes, take the help", "golden")]);
    });
}

#[test]
fn days_and_codes() {
    tour(|table, look| {
        look(table.press("Sonar").enter("0 0").enter("9 9").wait(900), "today's Sonar");
        look(table.sink_all().sees("Daily streak: 1"), "a hunt won");
        look(table.letter("c", KeyCode::KeyC).wait(0).refuse_the_copy(), "a copy refused");
        go(table, "Close", "GAME OVER!");
        follow(table, look, &[("Solver's shots|Solver", "Solver's shot 1 of")]);
        go(table, "Your shots", "GAME OVER!");
        follow(table, look, &[("Menu", "Sonar ✓"), ("Past days and codes|More", "FROM A FRIEND")]);
        look(table.type_into("Paste a code, a link or a result", "DR123").sees("cut short"), "a bad code");
    });
}

#[test]
fn the_chart_editor() {
    tour(|table, look| {
        go(table, "Sail", "12. Dead Reckoning");
        follow(table, look, &[("My charts", "Charts that you draw"), ("New chart", "It can be won")]);
        look(table.wall_in_the_ship().sees("It cannot be won"), "a chart that cannot be won");
        follow(table, look, &[("Title, size, file…|More", "This chart"), ("Delete", "Delete this chart?")]);
        go(table, "Keep it", "It cannot be won");
        follow(table, look, &[("Back", "Draft: cannot be won"), ("Voyages", "1. First Light")]);
    });
}

#[test]
fn with_a_friend() {
    tour(|table, look| {
        look(table.meet(), "hosting and joining");
        follow(table, look, &[("Change the rules", "Done")]);
        go(table, "Done", "Paste and join");
        follow(table, look, &[("Host", "Copy link"), ("Place my fleet", "Destroyer"), ("Pause", "Invitation")]);
        go(table, "Resume", "Destroyer");

        let friend = join(table.invitation(), "Twenty-four letters long", &Store::on(InMemory::default()));
        look(table.enter("A1 A2").enter("").sees("is still placing"), "a friend placing");
        place(&friend, "B2 B3");
        friend.say("All hands! ".repeat(18).parse().unwrap()).unwrap();
        table.until(|table| table.shows("All hands!") && table.the::<Shown<BattleState>>().has_begun()).wait(0);
        let steps = [
            ("Chat", "Good shot!"),
            ("Close", "Chat"),
            ("Pause", "Resign"),
            ("Resign", "wins this game"),
            ("Resign", "Every answer"),
        ];
        follow(table, look, &steps);
        eventually(|| friend.rematch().then_some(()));
        look(table.sees("Accept rematch"), "a rematch offered");
    });
}

#[test]
fn as_a_guest() {
    tour(|table, look| {
        let ann = talking::host(&Store::on(InMemory::default()));
        let meeting = Meeting::Join(ann.view().link.clone());
        table.app.world_mut().trigger(Launch::fresh(Plan::Friend(meeting.into(), default())));
        look(table.sees("Destroyer"), "a guest placing");
        follow(table, look, &[("What is your name?|Name and rules", "Ships may lie side by side")]);
        table.enter("Bo").wait(500).enter("B2 B3").enter("");
        place(&ann, "A1 A2");
        for (own, theirs) in [("B2", Some("E5")), ("B3", None)] {
            eventually(|| table.frames(1).shows("is taking aim").then(|| ann.fire(&squares(own)).ok())?);
            if let Some(square) = theirs {
                table.sees("Your turn").enter(square);
            }
        }
        table.sees("Every answer").wait(500).press("Rematch").sees("Destroyer");
        eventually(|| ann.decline_rematch("no".parse().unwrap()).then_some(()));
        look(table.sees("Ann declines the rematch"), "a rematch declined");
    });
}
