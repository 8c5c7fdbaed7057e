//! Tests of what Sonar and Logic teach: hints in three steps, lettered rings, and the lessons of a review.

use super::harness::{DEFAULT_FRAME_TIME, TestApp};
use crate::window::app::states::Screen;
use crate::window::board::cell::HintMark;
use crate::window::board::lettered_rings::{LetteredRings, ring_letter};
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::hunt::CurrentHunt;
use crate::window::ui::sketch::SquareContent;
use bevy::input::gamepad::GamepadButton;
use bevy::input::keyboard::Key;
use dead_reckoning::play::GamePlan;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::hunt::{Hunt, HuntVariant};
use dead_reckoning::rules::logic::LogicDifficulty;
use dead_reckoning::teaching::HintStep;
use dead_reckoning::teaching::sonar::{SonarClues, SonarHint};

const XBOX_VENDOR_ID: u16 = 0x045e;

fn start_logic(difficulty: LogicDifficulty) -> TestApp {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Logic(difficulty)));
    app.wait_for_text("You never need to guess");
    app
}

fn hunt(app: &TestApp) -> Hunt {
    app.single::<CurrentHunt>().hunt().clone()
}

fn clues(app: &TestApp) -> SonarClues {
    SonarClues::from_hunt(&hunt(app)).unwrap()
}

fn hatched_squares(app: &TestApp) -> Vec<Square> {
    app.squares_where(|_, appearance| appearance.content == Some(SquareContent::Blocked))
}

/// Asks for a hint. A game with a chosen seed sets no record, so there is nothing to confirm.
fn take_first_hint(app: &mut TestApp) {
    app.click_button("Hint").wait_for_text("Where to look");
}

/// A won game of Logic, and the squares that its one lesson is about.
struct GameWithAMiss {
    app: TestApp,
    miss: Square,
    certain: Square,
}

fn win_logic_after_a_shot_inside_a_ring() -> GameWithAMiss {
    let mut app = start_logic(LogicDifficulty::Easy);
    let miss = clues(&app).too_near_squares()[0];
    let certain = SonarHint::new(&clues(&app)).unwrap().square();
    app.click_square(&miss.to_string()).wait_ms(900);
    app.sink_all_hunt_ships().wait_for_text("Reasoning you overlooked");
    app.wait_ms(1000);
    GameWithAMiss { app, miss, certain }
}

#[test]
fn logic_starts_with_free_shading_that_can_be_switched_off() {
    let mut app = start_logic(LogicDifficulty::Easy);
    assert_eq!(hatched_squares(&app), clues(&app).too_near_squares());
    assert!(app.shows("Misses") && app.shows("Buoy, nearest"));

    app.click_button("Rule out").process_input();
    assert_eq!(hatched_squares(&app), []);
    assert!(app.single::<CurrentHunt>().header().help.is_empty());
}

#[test]
fn choosing_a_buoy_in_logic_pins_its_ring_under_its_own_letter() {
    let mut app = start_logic(LogicDifficulty::Medium);
    let buoys = hunt(&app).starting_buoys().to_vec();
    app.click_square(&buoys[0].to_string()).wait_ms(600);
    app.type_line(&buoys[2].numeric_label()).wait_ms(600);

    let rings = &app.single::<LetteredRings>().0;
    let letters: Vec<String> = rings.iter().map(|ring| ring_letter(ring.index)).collect();
    assert_eq!(letters, ["A", "C"]);
    for ring in rings {
        assert!(
            app.hidden_ships()
                .iter()
                .any(|ship| ring.lettered_squares.contains(ship))
        );
    }
    assert_eq!(hunt(&app).shots(), []);
}

#[test]
fn only_the_last_step_of_a_hint_gives_the_square_and_hints_solve_a_hard_board() {
    let mut app = start_logic(LogicDifficulty::Hard);
    take_first_hint(&mut app);

    while !hunt(&app).is_game_over() {
        let square = SonarHint::new(&clues(&app)).unwrap().square();
        for step in [HintStep::Look, HintStep::Idea] {
            assert_eq!(app.single::<SteppedHint>().step(), step);
            assert!(!app.single::<LetteredRings>().0.is_empty());
            assert!(app.cells_with::<HintMark>().is_empty());
            assert!(!app.shows("A ship must be at"));
            app.press_key(Key::F1).wait_ms(200);
        }
        assert!(app.shows(&format!("A ship must be at {}", square.numeric_label())));
        assert_eq!(app.crosshair_square(), square);

        app.press_key(Key::Enter).wait_ms(900);
        assert!(app.single::<LetteredRings>().0.is_empty());
        app.press_key(Key::F1).wait_ms(200);
    }
    assert_eq!(hunt(&app).miss_count(), 0);
    assert!(!app.has_button("Learn why"));
}

#[test]
fn a_hint_in_sonar_is_stepped_through_by_touch_and_by_gamepad() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    take_first_hint(&mut app);
    app.wait_ms(600)
        .tap_button("Idea")
        .wait_for_text("No square is certain");
    app.connect_gamepad(XBOX_VENDOR_ID);
    app.press_gamepad(&[GamepadButton::North])
        .wait_for_text("No square is likelier");

    let square = SonarHint::new(&clues(&app)).unwrap().square();
    app.press_gamepad(&[GamepadButton::South]).wait_ms(900);
    assert_eq!(hunt(&app).shots(), [square]);
    assert!(!app.shows("No square is likelier"));
}

#[test]
fn a_lesson_judges_typed_tries_and_leaves_the_game_as_it_was() {
    let GameWithAMiss { mut app, miss, certain } = win_logic_after_a_shot_inside_a_ring();
    let finished = hunt(&app);

    app.click_button("Learn why").wait_for_text("Can you find it?");
    app.type_line(&miss.numeric_label()).wait_for_text("Not yet");
    assert!(app.shows("is nearer to it than that"));
    app.type_line(&certain.numeric_label()).wait_for_text("The best!");

    app.wait_ms(600).click_button("Done").wait_for_text("You missed once");
    app.process_input();
    assert_eq!(app.screen(), Screen::GameOver);
    assert_eq!(hunt(&app), finished);
}

#[test]
fn a_lesson_is_played_by_touch_and_by_gamepad() {
    let GameWithAMiss { mut app, certain, .. } = win_logic_after_a_shot_inside_a_ring();
    app.tap_button("Learn why").wait_for_text("Can you find it?");
    app.wait_ms(600).tap_square(&certain.to_string()).wait_ms(600);
    app.tap_square(&certain.to_string()).wait_for_text("The best!");
    app.wait_ms(600).tap_button("Done").wait_ms(1000);

    app.connect_gamepad(XBOX_VENDOR_ID);
    app.press_gamepad(&[GamepadButton::Select])
        .wait_for_text("Can you find it?");
    app.press_gamepad(&[GamepadButton::North])
        .wait_for_text("A ship must be at");
    app.wait_ms(600).press_gamepad(&[GamepadButton::South]);
    app.wait_for_text("You missed once");
}

#[test]
fn a_sonar_game_reopened_from_records_has_its_lessons() {
    let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    let ships = app.hidden_ships();
    let reading = |square: &Square| ships.iter().map(|ship| ship.manhattan_distance(*square)).min();
    let farthest = app.board_squares().into_iter().max_by_key(reading).unwrap();
    app.type_line(&farthest.numeric_label()).wait_ms(900);
    let too_near = clues(&app).too_near_squares()[0];
    app.type_line(&too_near.numeric_label()).wait_ms(900);
    app.sink_all_hunt_ships().wait_ms(1000);

    app.click_button("Menu")
        .wait_ms(600)
        .click_button("Records")
        .wait_ms(600);
    app.click_button("Past games").wait_ms(600).click_button("Ending");
    app.wait_for_text("Reasoning you overlooked: Too near").wait_ms(600);
    app.click_button("Learn why").wait_for_text("Mistake 1 of 1");
    assert!(app.shows(&format!("You fired at {}", too_near.numeric_label())));
}
