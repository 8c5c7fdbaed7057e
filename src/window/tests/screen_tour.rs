//! Walks through every screen, with the largest fleets and the longest messages, and audits each one.
//!
//! Each test is a group of screens that starts from the menu. A new screen joins the group that leads to it.

use super::audit_coverage::{AuditWindowSize, PORTRAIT_PHONE, WINDOW_SIZES};
use super::friend::{join_as_guest, place_fleet};
use super::test_app::{DEFAULT_FRAME_TIME, TestApp};
use super::{chat_and_rematch, gamepad, layout_audit};
use crate::testing::{InMemoryStorage, squares, wait_for};
use crate::window::app::launch::Launch;
use crate::window::app::notices::Warnings;
use crate::window::app::states::Mode;
use crate::window::board::animation::Displayed;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::friend::ConnectRequest;
use dead_reckoning::state::BattleState;
use dead_reckoning::store::Store;

const GAMEPAD_WINDOW_SIZES: [AuditWindowSize; 2] = [PORTRAIT_PHONE, (1280, 800)];

/// Audits the screen on show, which has this name in a failure's message.
type AuditScreen<'a> = &'a mut dyn FnMut(&mut TestApp, &str);

/// Takes the walk once in each window, and fails with all that the audits found.
fn run_tour(walk: fn(&mut TestApp, AuditScreen)) {
    let mut windows = [&WINDOW_SIZES[..], &GAMEPAD_WINDOW_SIZES].concat();
    windows.sort();
    windows.dedup();
    let mut found = Vec::new();
    for window @ (width, height) in windows {
        let mut table = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
        walk(table.resize(width, height).wait_ms(0), &mut |table, screen| {
            let mut faults = Vec::new();
            if WINDOW_SIZES.contains(&window) {
                faults.extend(layout_audit::audit_screen(table, screen, window));
            }
            if GAMEPAD_WINDOW_SIZES.contains(&window) {
                faults.extend(gamepad::audit_screen(table));
            }
            found.extend(
                faults
                    .into_iter()
                    .map(|fault| format!("{screen} at {width}x{height}, {fault}")),
            );
            table.use_device(InputDevice::Keyboard);
        });
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Presses the button, and waits until the screen says what is expected. The label `a|b` is whichever is there.
fn click_and_wait_for(table: &mut TestApp, labels: &str, expected: &str) {
    let is_there = |label: &&str| table.enabled_buttons().iter().any(|button| button.0 == *label);
    let label = labels.split('|').find(is_there).unwrap_or(labels);
    table
        .click_button(label)
        .wait_ms(500)
        .run_until(|table| table.shows(expected));
    // The damaged game is complained of, and a warning is meant to cover the page.
    table.app.world_mut().resource_mut::<Warnings>().clear();
    table.wait_ms(0);
}

/// Each step is a button to press, and something that the screen must then say. Each of those screens is audited.
fn audit_each_step(table: &mut TestApp, look: AuditScreen, steps: &[(&str, &str)]) {
    for &(labels, expected) in steps {
        click_and_wait_for(table, labels, expected);
        look(table, &format!("{labels} ({expected})"));
    }
}

#[test]
fn the_menu_and_how_to_play() {
    run_tour(|table, look| {
        look(table, "the menu");
        let steps = [
            ("How to play", "Take turns to fire"),
            ("Hunt", "Read the buoys"),
            ("Sail", "Ride the currents"),
            ("Review", "Mend your mistakes"),
            ("Keys", "Zoom"),
        ];
        audit_each_step(table, look, &steps);
        click_and_wait_for(table, "Back", "Five ships lie hidden");
    });
}

#[test]
fn settings() {
    run_tour(|table, look| {
        audit_each_step(table, look, &[("Settings", "Reduced motion"), ("English", "Deutsch")]);
        click_and_wait_for(table, "Back", "Reduced motion");
        audit_each_step(table, look, &[("Export", "Exported 9 games")]);
        click_and_wait_for(table, "Back", "Five ships lie hidden");
    });
}

#[test]
fn records() {
    run_tour(|table, look| {
        std::fs::write(table.home.path().join("games/damaged.json"), "{").unwrap();
        let steps = [
            ("Records", "A dot is a battle"),
            ("Results", "1 won, 0 lost"),
            ("Your habits", "It studies your last 30"),
            ("Unreadable (1)", "it is damaged"),
            ("Past games", "Begun "),
            ("Delete", "cannot be brought back"),
        ];
        audit_each_step(table, look, &steps);
        click_and_wait_for(table, "Menu", "Five ships lie hidden");
    });
}

#[test]
fn new_battle() {
    run_tour(|table, look| {
        let steps = [
            ("Battle", "Five ships on 10×10"),
            ("Armada", "Ten large ships"),
            ("Custom", "Dreadnought: 6 long"),
            ("Add a ship", "11 ships"),
            ("Two players", "A friend at this screen"),
            ("Salvo", "all fired together"),
        ];
        audit_each_step(table, look, &steps);
    });
}

#[test]
fn a_large_salvo_battle_for_two_players() {
    run_tour(|table, look| {
        for label in ["Battle", "Armada", "Custom", "Add a ship", "Two players", "Salvo"] {
            table.click_button(label);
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
        audit_each_step(table, look, &steps);
        for _ in 0..4 {
            table.press_letter("+", KeyCode::Equal);
        }
        look(table.wait_ms(0), "a zoomed board");
        audit_each_step(table, look, &[("Pause", "Paused"), ("Menu", "Five ships lie hidden")]);
    });
}

#[test]
fn a_battle_won_and_reviewed() {
    run_tour(|table, look| {
        table
            .click_button("Battle")
            .click_button("Classic")
            .click_button("Admiral")
            .click_button("One shot")
            .click_button("Start");
        look(table.type_line("A1 B2").wait_ms(0), "a refused berth");
        table
            .press_key(Key::F5)
            .type_line("")
            .run_until(|table| table.mode() == Mode::Battle)
            .wait_ms(0);
        table.press_key(Key::F2).type_line("").wait_ms(500).type_line("A1");
        for (place, square) in table.enemy_squares().into_iter().enumerate() {
            table.type_line(&square.to_string()).wait_ms(0);
            if place == 9 {
                look(table.wait_ms(2000), "a battle under way");
            }
        }
        look(
            table
                .run_until(|table| table.shows("could have been better"))
                .wait_ms(500),
            "a battle won",
        );
        let steps = [
            ("Review", "CHANCE OF A HIT"),
            ("Next", "Shot 2"),
            ("Try it again|Try them again", "Find a better"),
            ("Show me", "Why not"),
        ];
        audit_each_step(table, look, &steps);
        click_and_wait_for(table, "Back", "Shot 2");
        click_and_wait_for(table, "Back", "Victory");
        audit_each_step(table, look, &[("Play again", "Carrier")]);
    });
}

#[test]
fn a_battle_resigned() {
    run_tour(|table, look| {
        table
            .click_button("Battle")
            .click_button("Admiral")
            .click_button("Start");
        table
            .press_key(Key::F5)
            .type_line("")
            .run_until(|table| table.mode() == Mode::Battle)
            .wait_ms(2000);
        let steps = [
            ("Pause", "Paused"),
            ("Resign", "counts as a defeat"),
            ("Resign", "You resign"),
            ("Menu", "Five ships"),
        ];
        audit_each_step(table, look, &steps);
    });
}

#[test]
fn hunt() {
    run_tour(|table, look| {
        let steps = [
            ("Hunt", "Pick a hunt"),
            ("Sonar", "Your shot"),
            ("Show ships", "Show the ships?"),
            ("Play on without", "Ships left"),
            ("Pause", "Paused"),
            ("Menu", "Five ships lie hidden"),
        ];
        audit_each_step(table, look, &steps);
    });
}

#[test]
fn sail() {
    run_tour(|table, look| {
        audit_each_step(
            table,
            look,
            &[
                ("Sail", "12. Dead Reckoning"),
                ("12. Dead Reckoning", "Cargo"),
                ("Pause", "Paused"),
            ],
        );
        click_and_wait_for(table, "Menu", "Five ships lie hidden");
        let steps = [
            ("Sail", "Par "),
            ("Home chart", "Undos"),
            ("North", "CRASH!!! You boat begins to sink!"),
            ("Menu", "Five ships lie hidden"),
        ];
        audit_each_step(table, look, &steps);
        table
            .click_button("Sail")
            .click_button("1. First Light")
            .press_key(Key::ArrowRight)
            .press_key(Key::ArrowLeft);
        look(table.sail_to_harbour(), "a voyage won over par");
        audit_each_step(
            table,
            look,
            &[("Par route", "This win stands"), ("Yes, take the help", "golden")],
        );
    });
}

#[test]
fn days_and_codes() {
    run_tour(|table, look| {
        look(
            table
                .click_button("Sonar")
                .type_line("0 0")
                .type_line("9 9")
                .wait_ms(900),
            "today's Sonar",
        );
        look(
            table.sink_all_hunt_ships().wait_for_text("Daily streak: 1"),
            "a hunt won",
        );
        look(
            table.press_letter("c", KeyCode::KeyC).wait_ms(0).refuse_the_copy(),
            "a copy refused",
        );
        click_and_wait_for(table, "Close", "GAME OVER!");
        audit_each_step(table, look, &[("Solver's shots|Solver", "Solver's shot 1 of")]);
        click_and_wait_for(table, "Your shots", "GAME OVER!");
        audit_each_step(
            table,
            look,
            &[("Menu", "Sonar ✓"), ("Past days and codes|More", "FROM A FRIEND")],
        );
        look(
            table
                .type_into_field("Paste a code, a link or a result", "DR123")
                .wait_for_text("cut short"),
            "a bad code",
        );
    });
}

#[test]
fn the_chart_editor() {
    run_tour(|table, look| {
        click_and_wait_for(table, "Sail", "12. Dead Reckoning");
        audit_each_step(
            table,
            look,
            &[("My charts", "Charts that you draw"), ("New chart", "It can be won")],
        );
        look(
            table.wall_in_the_ship().wait_for_text("It cannot be won"),
            "a chart that cannot be won",
        );
        audit_each_step(
            table,
            look,
            &[
                ("Title, size, file…|More", "This chart"),
                ("Delete", "Delete this chart?"),
            ],
        );
        click_and_wait_for(table, "Keep it", "It cannot be won");
        audit_each_step(
            table,
            look,
            &[("Back", "Draft: cannot be won"), ("Voyages", "1. First Light")],
        );
    });
}

#[test]
fn with_a_friend() {
    run_tour(|table, look| {
        look(table.open_host_or_join_page(), "hosting and joining");
        audit_each_step(table, look, &[("Change the rules", "Done")]);
        click_and_wait_for(table, "Done", "Paste and join");
        audit_each_step(
            table,
            look,
            &[
                ("Host", "Copy link"),
                ("Place my fleet", "Destroyer"),
                ("Pause", "Invitation"),
            ],
        );
        click_and_wait_for(table, "Resume", "Destroyer");

        let friend = join_as_guest(
            table.invite_link(),
            "Twenty-four letters long",
            &Store::with_storage(InMemoryStorage::default()),
        );
        look(
            table.type_line("A1 A2").type_line("").wait_for_text("is still placing"),
            "a friend placing",
        );
        place_fleet(&friend, "B2 B3");
        friend.send_chat("All hands! ".repeat(18).parse().unwrap()).unwrap();
        table
            .run_until(|table| table.shows("All hands!") && table.single::<Displayed<BattleState>>().has_begun())
            .wait_ms(0);
        let steps = [
            ("Chat", "Good shot!"),
            ("Close", "Chat"),
            ("Pause", "Resign"),
            ("Resign", "wins this game"),
            ("Resign", "Every answer"),
        ];
        audit_each_step(table, look, &steps);
        wait_for(|| friend.start_rematch().then_some(()));
        look(table.wait_for_text("Accept rematch"), "a rematch offered");
    });
}

#[test]
fn as_a_guest() {
    run_tour(|table, look| {
        let ann = chat_and_rematch::host_as_ann(&Store::with_storage(InMemoryStorage::default()));
        let meeting = ConnectRequest::Join(ann.snapshot().link.clone());
        table
            .app
            .world_mut()
            .trigger(Launch::new_game(GamePlan::Friend(meeting.into(), default())));
        look(table.wait_for_text("Destroyer"), "a guest placing");
        audit_each_step(
            table,
            look,
            &[("What is your name?|Name and rules", "Ships may lie side by side")],
        );
        table.type_line("Bo").wait_ms(500).type_line("B2 B3").type_line("");
        place_fleet(&ann, "A1 A2");
        for (own, theirs) in [("B2", Some("E5")), ("B3", None)] {
            wait_for(|| {
                table
                    .run_frames(1)
                    .shows("is taking aim")
                    .then(|| ann.fire(&squares(own)).ok())?
            });
            if let Some(square) = theirs {
                table.wait_for_text("Your turn").type_line(square);
            }
        }
        table
            .wait_for_text("Every answer")
            .wait_ms(500)
            .click_button("Rematch")
            .wait_for_text("Destroyer");
        wait_for(|| ann.decline_rematch("no".parse().unwrap()).then_some(()));
        look(table.wait_for_text("Ann declines the rematch"), "a rematch declined");
    });
}
