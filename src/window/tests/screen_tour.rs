//! Visits every screen, with the largest fleets and the longest messages, and runs the audits of `audit/` on each.
//!
//! Each test starts at the main menu and walks through one group of screens. To add a screen, find the test that
//! passes the button which opens it, and add a line like `tour.click_and_audit("Its button", "Some of its text")`.
//!
//! A failure has a line for each problem. It names the screen, the window, the language and the device, and what is
//! wrong: `Settings (Reduced motion) at 360x640, de, Touch: "Optionen" is cut short`.

use super::audit::coverage::{AuditWindowSize, GAMEPAD_WINDOW_SIZES, LAYOUT_WINDOW_SIZES};
use super::audit::{gamepad, layout};
use super::harness::{
    DEFAULT_FRAME_TIME, TestApp, host_as_ann, in_memory_store, join_as_guest, place_fleet, wait_until,
};
use crate::testing::squares;
use crate::window::app::launch::Launch;
use crate::window::app::notices::Warnings;
use crate::window::app::states::Mode;
use crate::window::board::animation::Displayed;
use crate::window::hunt::CurrentHunt;
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::friend::{ConnectRequest, Connection};
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::logic::LogicDifficulty;
use dead_reckoning::state::BattleState;
use dead_reckoning::store::clock;
use dead_reckoning::teaching::sonar::SonarClues;
use std::collections::BTreeSet;

/// One walk through a group of screens, in a window of one size.
struct Tour {
    app: TestApp,
    window: AuditWindowSize,
    /// What the audits have found so far.
    problems: Vec<String>,
}

/// Takes a walk once in each size of window, and then fails if the audits found any problem.
fn run_tour(walk: fn(&mut Tour)) {
    let mut windows = BTreeSet::from(LAYOUT_WINDOW_SIZES);
    windows.extend(GAMEPAD_WINDOW_SIZES);

    let mut problems = Vec::new();
    for window in windows {
        let mut tour = Tour::start(window);
        walk(&mut tour);
        problems.extend(tour.problems);
    }
    assert!(problems.is_empty(), "{}", problems.join("\n"));
}

impl Tour {
    /// Starts at the main menu, with some saved games for Records to show.
    fn start(window: AuditWindowSize) -> Self {
        let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
        app.resize(window.width, window.height).process_input();
        Self {
            app,
            window,
            problems: Vec::new(),
        }
    }

    /// Audits the current screen, and goes back to the mouse and keyboard. The name appears in a failure's message,
    /// and also decides which languages and devices the quick run tries.
    fn audit(&mut self, screen_name: &str) {
        let mut problems = Vec::new();
        if LAYOUT_WINDOW_SIZES.contains(&self.window) {
            problems.extend(layout::audit_screen(&mut self.app, screen_name, self.window));
        }
        if GAMEPAD_WINDOW_SIZES.contains(&self.window) {
            problems.extend(gamepad::audit_screen(&mut self.app));
        }

        let AuditWindowSize { width, height } = self.window;
        for problem in problems {
            self.problems
                .push(format!("{screen_name} at {width}x{height}, {problem}"));
        }
        self.app.use_device(InputDevice::KeyboardAndMouse);
    }

    /// Clicks a button, and waits until the page shows the expected text.
    fn click(&mut self, label: &str, expected_text: &str) {
        self.app.click_button(label).wait_ms(500);
        self.app.run_until(|app| app.shows(expected_text));

        // The damaged game in Records brings a warning, which would take up part of the page.
        self.app.resource_mut::<Warnings>().clear();
        self.app.process_input();
    }

    /// Clicks a button, waits until the page shows the expected text, and audits that screen.
    fn click_and_audit(&mut self, label: &str, expected_text: &str) {
        self.click(label, expected_text);
        self.audit(&format!("{label} ({expected_text})"));
    }

    /// Like [`Self::click_and_audit`], for a button that has one of two labels, as when a small window shortens it.
    fn click_either_and_audit(&mut self, [first, second]: [&str; 2], expected_text: &str) {
        let label = if self.app.has_button(first) { first } else { second };
        self.click(label, expected_text);
        self.audit(&format!("{first}|{second} ({expected_text})"));
    }
}

#[test]
fn the_menu_and_how_to_play() {
    run_tour(|tour| {
        tour.audit("the menu");
        tour.click_and_audit("How to play", "Take turns to fire");
        tour.click_and_audit("Hunt", "Read the buoys");
        tour.click_and_audit("Sail", "Ride the currents");
        tour.click_and_audit("Review", "Mend your mistakes");
        tour.click_and_audit("Keys", "Zoom");
        tour.click("Back", "Five ships lie hidden");
    });
}

#[test]
fn settings() {
    run_tour(|tour| {
        tour.click_and_audit("Settings", "Reduced motion");
        tour.click_and_audit("English", "Deutsch");
        tour.click("Back", "Reduced motion");
        tour.click_and_audit("Export", "Exported 9 games");
        tour.click("Back", "Five ships lie hidden");
    });
}

#[test]
fn records() {
    run_tour(|tour| {
        std::fs::write(tour.app.data_folder().join("games/damaged.json"), "{").unwrap();

        tour.click_and_audit("Records", "A bar is one battle");
        tour.click_and_audit("Results", "1 won, 0 lost");
        tour.click_and_audit("Your habits", "It studies your last 30");
        tour.click_and_audit("Unreadable (1)", "it is damaged");
        tour.click_and_audit("Past games", "Begun ");
        tour.click_and_audit("Delete", "cannot be brought back");
        tour.click("Menu", "Five ships lie hidden");
    });
}

#[test]
fn battle_options() {
    run_tour(|tour| {
        tour.click_and_audit("Battle", "Five ships on 10×10");
        tour.click_and_audit("Armada", "Ten large ships");
        tour.click_and_audit("Custom", "Dreadnought: 6 long");
        tour.click_and_audit("Add a ship", "11 ships");
        tour.click_and_audit("Two players", "A friend at this screen");
        tour.click_and_audit("Salvo", "all fired together");
    });
}

#[test]
fn a_large_salvo_battle_for_two_players() {
    run_tour(|tour| {
        for label in ["Battle", "Armada", "Custom", "Add a ship", "Two players", "Salvo"] {
            tour.app.click_button(label);
        }

        tour.click_and_audit("Start", "Dreadnought");
        tour.click_either_and_audit(["Place at random", "Random"], "Ready");
        tour.click_and_audit("Done", "Pass the screen to Player 2");
        tour.click_and_audit("I am ready", "Dreadnought");
        tour.click_either_and_audit(["Place at random", "Random"], "Ready");
        tour.click_and_audit("Done", "Pass the screen to Player 1");

        tour.click_and_audit("I am ready", "Mark 11 squares");
        tour.click_and_audit("Hint", "Take a hint?");
        tour.click_and_audit("Yes, take the help", "Where to look");
        tour.click_and_audit("Idea", "2 of 3");
        tour.click_and_audit("Answer", "Try ");
        tour.click("Hide", "Mark 11 squares");
        tour.click_and_audit("Odds", "Mark 11 squares");

        for _ in 0..4 {
            tour.app.press_letter("+", KeyCode::Equal);
        }
        tour.app.process_input();
        tour.audit("a zoomed board");

        tour.click_and_audit("Pause", "Paused");
        tour.click_and_audit("Menu", "Five ships lie hidden");
    });
}

#[test]
fn a_battle_won_and_reviewed() {
    run_tour(|tour| {
        for label in ["Battle", "Classic", "Admiral", "One shot", "Start"] {
            tour.app.click_button(label);
        }
        tour.app.type_line("A1 B2").process_input();
        tour.audit("a refused berth");

        // F5 places the fleet at random, and F2 with Enter turns on the odds.
        tour.app.press_key(Key::F5).type_line("");
        tour.app.run_until(|app| app.mode() == Mode::Battle).process_input();
        tour.app.press_key(Key::F2).type_line("").wait_ms(500);

        // A corner is a poor first shot, which gives the review a mistake to show.
        tour.app.type_line("A1");
        for (index, square) in tour.app.enemy_squares().into_iter().enumerate() {
            tour.app.type_line(&square.to_string()).process_input();
            if index == 9 {
                tour.app.wait_ms(2000);
                tour.audit("a battle under way");
            }
        }
        tour.app
            .run_until(|app| app.shows("could have been better"))
            .wait_ms(500);
        tour.audit("a battle won");

        tour.click_and_audit("Review", "CHANCE OF A HIT");
        tour.click_and_audit("Next", "Shot 2");
        tour.click_either_and_audit(["Try it again", "Try them again"], "Find a better");
        tour.click_and_audit("Show me", "The hulls are");
        tour.click("Back", "Shot 2");
        tour.click("Back", "Victory");
        tour.click_and_audit("Play again", "Carrier");
    });
}

#[test]
fn a_battle_resigned() {
    run_tour(|tour| {
        for label in ["Battle", "Admiral", "Start"] {
            tour.app.click_button(label);
        }
        tour.app.press_key(Key::F5).type_line("");
        tour.app.run_until(|app| app.mode() == Mode::Battle).wait_ms(2000);

        tour.click_and_audit("Pause", "Paused");
        tour.click_and_audit("Resign", "counts as a defeat");
        tour.click_and_audit("Resign", "You resign");
        tour.click_and_audit("Menu", "Five ships");
    });
}

#[test]
fn hunt() {
    run_tour(|tour| {
        tour.click_and_audit("Hunt", "Pick a hunt");
        tour.click_and_audit("Sonar", "Your shot");
        tour.click_and_audit("Show ships", "Show the ships?");
        tour.click_and_audit("Play on without", "Ships left");
        tour.click_and_audit("Pause", "Paused");
        tour.click_and_audit("Menu", "Five ships lie hidden");
    });
}

#[test]
fn logic_with_a_hint_and_a_lesson() {
    run_tour(|tour| {
        let plan = GamePlan::Hunt(HuntVariant::Logic(LogicDifficulty::Hard));
        tour.app.world_mut().trigger(Launch::new_game(plan));
        tour.app.wait_for_text("You never need to guess");
        tour.audit("Logic");

        tour.click("Hint", "Yes, take the help");
        tour.click_and_audit("Yes, take the help", "Where to look");
        tour.click_and_audit("Idea", "2 of 3");
        tour.click_and_audit("Answer", "A ship must be at");

        let clues = SonarClues::from_hunt(tour.app.single::<CurrentHunt>().hunt()).unwrap();
        let miss = clues.too_near_squares()[0].numeric_label();
        tour.app.type_line(&miss).wait_ms(900);
        tour.app
            .sink_all_hunt_ships()
            .run_until(|app| app.has_button("Learn why"));
        tour.audit("Logic won with a miss");

        tour.click_and_audit("Learn why", "Mistake 1 of 1");
        tour.app.type_line(&miss).wait_for_text("Not yet");
        tour.audit("a poor try in Logic");
        tour.click_and_audit("Show me", "Done");
    });
}

#[test]
fn sail() {
    run_tour(|tour| {
        tour.click_and_audit("Sail", "12. Dead Reckoning");
        tour.click_and_audit("12. Dead Reckoning", "Cargo");
        tour.click("Hint", "Take a hint?");
        tour.click_and_audit("Yes, take the help", "Look ");
        tour.click_and_audit("Idea", "A shortest route goes next");
        tour.click_and_audit("Answer", "From here the voyage takes");
        tour.click_and_audit("Pause", "Paused");
        tour.click("Menu", "Five ships lie hidden");

        tour.click_and_audit("Sail", "Par ");
        tour.click_and_audit("Home chart", "Undos");
        tour.click_and_audit("North", "CRASH!!! You boat begins to sink!");
        tour.click_and_audit("Menu", "Five ships lie hidden");

        // Two wasted moves put the win over par.
        tour.app.click_button("Sail").click_button("1. First Light");
        tour.app.press_key(Key::ArrowRight).press_key(Key::ArrowLeft);
        tour.app.sail_to_harbour();
        tour.audit("a voyage won over par");
        tour.click_and_audit("Par route", "This win stands");
        tour.click_and_audit("Yes, take the help", "golden");
    });
}

#[test]
fn a_voyage_reviewed() {
    run_tour(|tour| {
        tour.app.click_button("Sail").click_button("1. First Light");
        tour.app.press_key(Key::ArrowRight).press_key(Key::ArrowLeft);
        tour.app.sail_to_harbour();

        tour.click_and_audit("Review", "Review this voyage?");
        tour.click_and_audit("Yes, take the help", "Find a better move");
        tour.click_and_audit("North", "Not yet");
        tour.click_and_audit("East", "Going east is right");
        tour.click("Done", "Safe in harbour!");
    });
}

#[test]
fn logic() {
    run_tour(|tour| {
        tour.click("Hunt", "Pick a hunt");
        tour.click("Hard", "Pick a hunt");
        tour.click_and_audit("Logic", "Your shot");
        tour.app.sink_all_hunt_ships().wait_for_text("Solved with no miss");
        tour.audit("a Logic board won");

        // With both of today's Hunts finished, the list of days is at its fullest.
        for puzzle in [Puzzle::DailySonar(clock::today()), Puzzle::DailyLogic(clock::today())] {
            tour.click("Menu", "Five ships lie hidden");
            tour.app.world_mut().trigger(Launch::new_game(puzzle.into()));
            tour.app.wait_for_text("Your shot").sink_all_hunt_ships();
            tour.app.wait_for_text("Next puzzles in");
        }
        tour.audit("today's Logic won");

        tour.click_and_audit("Menu", "Daily streak: 1");
        tour.click_either_and_audit(["Past days and codes", "More"], "Logic ✓ 5");
    });
}

#[test]
fn logic_records() {
    run_tour(|tour| {
        // With no other game saved, Logic is the selected row of Results.
        tour.app = TestApp::at_menu(DEFAULT_FRAME_TIME);
        tour.app.resize(tour.window.width, tour.window.height).process_input();
        tour.click("Hunt", "Pick a hunt");
        tour.click("Logic", "Your shot");
        tour.app.sink_all_hunt_ships();

        tour.click("Menu", "Five ships lie hidden");
        tour.app.click_button("Records");
        tour.click_and_audit("Results", "3 stars, no miss");
    });
}

#[test]
fn daily_puzzles_and_codes() {
    run_tour(|tour| {
        // The menu offers a Sonar only on early dates.
        let sonar = Puzzle::DailySonar(clock::today());
        tour.app.world_mut().trigger(Launch::new_game(sonar.into()));
        tour.app.run_until(|app| app.mode() == Mode::Hunt).process_input();
        tour.app.type_line("0 0").type_line("9 9").wait_ms(900);
        tour.audit("today's Sonar");

        tour.app.sink_all_hunt_ships().wait_for_text("Daily streak: 1");
        tour.audit("a hunt won");

        tour.app.press_letter("c", KeyCode::KeyC).process_input();
        tour.app.fail_last_copy();
        tour.audit("a copy refused");
        tour.click("Close", "GAME OVER!");

        tour.click_either_and_audit(["Solver's shots", "Solver"], "Solver's shot 1 of");
        tour.click("Your shots", "GAME OVER!");
        tour.click_and_audit("Menu", "Daily streak: 1");
        tour.click_either_and_audit(["Past days and codes", "More"], "FROM A FRIEND");

        tour.app.type_into_field("Paste a code, a link or a result", "DR123");
        tour.app.wait_for_text("cut short");
        tour.audit("a bad code");
    });
}

#[test]
fn the_chart_editor() {
    run_tour(|tour| {
        tour.click("Sail", "12. Dead Reckoning");
        tour.click_and_audit("My charts", "Charts that you draw");
        tour.click_and_audit("New chart", "It can be won");

        tour.app.wall_in_the_ship().wait_for_text("It cannot be won");
        tour.audit("a chart that cannot be won");

        tour.click_either_and_audit(["Title, size, file…", "More"], "This chart");
        tour.click_and_audit("Delete", "Delete this chart?");
        tour.click("Keep it", "It cannot be won");
        tour.click_and_audit("Back", "Draft: cannot be won");
        tour.click_and_audit("Voyages", "1. First Light");
    });
}

#[test]
fn hosting_a_friend() {
    run_tour(|tour| {
        tour.app.open_host_or_join_page();
        tour.audit("hosting and joining");
        tour.click_and_audit("Change the rules", "Done");
        tour.click("Done", "Paste and join");
        tour.click_and_audit("Host", "Copy link");
        tour.click_and_audit("Place my fleet", "Destroyer");
        tour.click_and_audit("Pause", "Invitation");
        tour.click("Resume", "Destroyer");

        let friend = join_as_guest(tour.app.invite_link(), "Twenty-four letters long", &in_memory_store());
        tour.app.type_line("A1 A2").type_line("");
        tour.app.wait_for_text("is still placing");
        tour.audit("a friend placing");

        place_fleet(&friend, "B2 B3");
        friend.send_chat("All hands! ".repeat(18).parse().unwrap()).unwrap();
        tour.app
            .run_until(|app| app.shows("All hands!") && app.single::<Displayed<BattleState>>().has_begun());
        tour.app.process_input();
        tour.click_and_audit("Chat", "Good shot!");
        tour.click_and_audit("Close", "Chat");
        tour.click_and_audit("Pause", "Resign");
        tour.click_and_audit("Resign", "wins this game");
        tour.click_and_audit("Resign", "Every answer");

        wait_until(|| friend.start_rematch());
        tour.app.wait_for_text("Accept rematch");
        tour.audit("a rematch offered");
    });
}

#[test]
fn joining_a_friend() {
    run_tour(|tour| {
        let ann = host_as_ann(&in_memory_store());
        let request = ConnectRequest::Join(ann.snapshot().link.clone());
        let plan = GamePlan::Friend(request.into(), default());
        tour.app.world_mut().trigger(Launch::new_game(plan));
        tour.app.wait_for_text("Destroyer");
        tour.audit("a guest placing");

        tour.click_either_and_audit(["What is your name?", "Name and rules"], "Ships may lie side by side");
        tour.app.type_line("Bo").wait_ms(500);
        tour.app.type_line("B2 B3").type_line("");
        place_fleet(&ann, "A1 A2");

        // Ann wins in two shots.
        fire_on_friends_turn(&mut tour.app, &ann, "B2");
        tour.app.wait_for_text("Your turn").type_line("E5");
        fire_on_friends_turn(&mut tour.app, &ann, "B3");
        tour.app.wait_for_text("Every answer").wait_ms(500);

        tour.app.click_button("Rematch").wait_for_text("Destroyer");
        wait_until(|| ann.decline_rematch("no".parse().unwrap()));
        tour.app.wait_for_text("Ann declines the rematch");
        tour.audit("a rematch declined");
    });
}

/// Runs frames until the window shows that it is the friend's turn, and the friend has fired at a square.
fn fire_on_friends_turn(app: &mut TestApp, friend: &Connection, square: &str) {
    wait_until(|| {
        app.run_frames(1);
        if !app.shows("is taking aim") {
            return false;
        }
        friend.fire(&squares(square)).is_ok()
    });
}
