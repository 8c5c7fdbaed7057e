//! Tests of Logic: its options, its records, and the ending of a daily puzzle.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::launch::Launch;
use crate::window::app::states::Mode;
use crate::window::hunt::CurrentHunt;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::play::GamePlan;
use dead_reckoning::play::puzzle::Puzzle;
use dead_reckoning::rules::day::Day;
use dead_reckoning::rules::hunt::{Hunt, HuntSquare, HuntVariant};
use dead_reckoning::rules::logic::LogicDifficulty;
use dead_reckoning::state::DailyKind;
use dead_reckoning::store::clock;
use dead_reckoning::store::settings::LastHunt;

const SONY_VENDOR_ID: u16 = 0x054c;

fn hunt(app: &TestApp) -> Hunt {
    app.single::<CurrentHunt>().hunt().clone()
}

fn wait_for_hunt(app: &mut TestApp) -> &mut TestApp {
    app.run_until(|app| app.mode() == Mode::Hunt).wait_ms(500)
}

fn start_without_seed(plan: impl Into<GamePlan>) -> TestApp {
    TestApp::with_seed(DEFAULT_FRAME_TIME, plan.into(), None)
}

fn miss_once(app: &mut TestApp) -> &mut TestApp {
    let empty_square = hunt(app).board().squares_with(HuntSquare::Empty).next().unwrap();
    app.type_line(&empty_square.numeric_label()).wait_ms(900)
}

#[test]
fn a_difficulty_is_chosen_by_touch_and_enter_starts_it_again() {
    let hard = HuntVariant::Logic(LogicDifficulty::Hard);
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    app.tap_button("Hunt").tap_button("Hard").tap_button("Logic");
    assert_eq!(hunt(wait_for_hunt(&mut app)).variant(), hard);

    app.click_button("Pause").click_button("Menu").click_button("Hunt");
    app.wait_for_text("Enter starts Logic").press_key(Key::Enter);
    assert_eq!(hunt(wait_for_hunt(&mut app)).variant(), hard);

    let settings = app.open_store().load_settings();
    assert_eq!(settings.hunt, LastHunt::Logic);
    assert_eq!(settings.logic_difficulty, LogicDifficulty::Hard);
}

#[test]
fn its_card_is_chosen_by_its_number_and_by_gamepad() {
    let mut by_key = TestApp::at_menu(DEFAULT_FRAME_TIME);
    by_key.click_button("Hunt").press_letter("3", KeyCode::Digit3);
    assert!(hunt(wait_for_hunt(&mut by_key)).variant().is_logic());

    let mut by_gamepad = TestApp::at_menu(DEFAULT_FRAME_TIME);
    by_gamepad
        .click_button("Hunt")
        .connect_gamepad(SONY_VENDOR_ID)
        .wait_ms(500);
    by_gamepad.press_gamepad(&[GamepadButton::DPadRight, GamepadButton::DPadRight, GamepadButton::South]);
    assert!(hunt(wait_for_hunt(&mut by_gamepad)).variant().is_logic());
}

#[test]
fn a_starting_buoy_and_the_shading_cost_nothing_and_records_count_the_stars() {
    let mut app = start_without_seed(GamePlan::Hunt(HuntVariant::Logic(LogicDifficulty::Medium)));
    let first_board = hunt(&app);
    app.type_line(&first_board.starting_buoys()[0].numeric_label())
        .wait_ms(900)
        .click_button("Rule out");
    app.sink_all_hunt_ships()
        .wait_for_text("Solved with no miss in Logic · Medium: 1")
        .click_button("Copy result");
    let copied = app.clipboard_text();
    assert!(copied.contains("Logic · Medium\n★★★ No miss\n●●●●●\n"), "{copied}");

    app.click_button("Play again")
        .run_until(|app| app.shows("Your shot"))
        .wait_ms(500);
    assert_eq!(hunt(&app).variant(), first_board.variant());
    assert_ne!(hunt(&app), first_board);
    miss_once(&mut app)
        .sink_all_hunt_ships()
        .wait_for_text("You missed once");

    app.click_button("Menu").click_button("Records").click_button("Results");
    app.wait_for_text("3 stars, no miss");
    assert!(app.shows("2 won, 0 lost"));
}

#[test]
fn a_dailys_ending_has_the_spread_and_the_time_left_and_asks_for_no_frames() {
    let mut app = start_without_seed(Puzzle::DailyLogic(clock::today()));
    miss_once(&mut app)
        .sink_all_hunt_ships()
        .wait_for_text("Next puzzles in");
    assert!(app.shows("Your dailies, by misses"));
    assert!(app.shows("1: 1, with this puzzle"), "{:?}", app.visible_text());

    app.wait_ms(5000).clear_redraw_requests().run_frames(10);
    assert!(!app.has_requested_redraw());
}

#[test]
fn a_past_voyages_ending_has_its_own_spread_and_points_to_todays() {
    let day: Day = "2026-12-21".parse().unwrap();
    let mut app = start_without_seed(Puzzle::DailyVoyage(day));
    app.sail_to_harbour().wait_for_text("Today's puzzle is on the menu");
    assert!(app.shows("by moves over par") && app.shows("0: 1, with this puzzle"));
}

#[test]
fn the_hunt_that_the_menu_does_not_offer_keeps_the_streak_and_is_listed() {
    let today = clock::today();
    let mut app = TestApp::at_menu(DEFAULT_FRAME_TIME);
    let other_hunt = Puzzle::daily(DailyKind::other_hunt_of(today), today);
    app.world_mut().trigger(Launch::new_game(other_hunt.into()));
    wait_for_hunt(&mut app).sink_all_hunt_ships();

    app.click_button("Menu").wait_for_text("Daily streak: 1");
    assert!(app.has_button(&TestApp::todays_hunt_name()));

    let finished = format!("{:?} ✓ 5", DailyKind::other_hunt_of(today));
    app.click_button("Past days and codes")
        .wait_for_text(&finished)
        .click_button(&finished)
        .wait_for_text("GAME OVER!");
}
