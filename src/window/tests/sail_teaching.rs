//! Tests of Sail's hints in three steps, and of the review of a voyage.

use super::harness::{DEFAULT_FRAME_TIME, TestApp, XBOX_VENDOR_ID};
use crate::window::app::states::Screen;
use crate::window::board::cell::{HintMark, MainBoard};
use crate::window::board::diagram::BoardDiagram;
use crate::window::i18n::{MessageArg, sail_paragraph};
use crate::window::sail::CurrentSail;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::analysis::voyages::BUILT_IN_VOYAGES;
use dead_reckoning::language::Language;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::grid::Heading;
use dead_reckoning::rules::sail::{Sail, SailOrder};
use dead_reckoning::teaching::sail::{SailHint, SailReview, SailSentence, in_english};
use dead_reckoning::teaching::{DiagramMark, HintStep, MarkRole};

fn start_first_voyage() -> TestApp {
    TestApp::with_seed(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(1)), None)
}

/// The ending of the first voyage, on which move 2 went west from 2,1, when only east was right.
fn win_over_par() -> TestApp {
    let mut app = start_first_voyage();
    app.press_key(Key::ArrowRight)
        .press_key(Key::ArrowLeft)
        .sail_to_harbour();
    app
}

fn open_review(app: &mut TestApp) {
    app.click_button("Review")
        .click_button("Yes, take the help")
        .wait_for_text("Find a better move")
        .wait_ms(500);
}

fn draws_better_route(app: &TestApp) -> bool {
    let marks = &app.single_filtered::<BoardDiagram, With<MainBoard>>().0.marks;
    marks.iter().any(|mark| {
        matches!(
            mark,
            DiagramMark::Route {
                role: MarkRole::Better,
                ..
            }
        )
    })
}

#[test]
fn a_hint_names_the_move_only_at_its_third_step_and_goes_when_the_ship_moves() {
    let mut app = start_first_voyage();
    app.press_key(Key::ArrowRight).wait_ms(500);
    app.press_key(Key::F1).type_line("");
    app.wait_for_text("Look for the shortest way to the harbour.");
    assert!(!app.single::<CurrentSail>().header().may_set_record());

    app.press_key(Key::F1)
        .wait_for_text("A shortest route goes next to the harbour, which is 7 moves away.");
    assert!(!app.shows("Steer east"));
    assert!(app.cells_with::<HintMark>().is_empty());

    app.press_key(Key::F1).wait_for_text("Steer east.");
    assert!(app.shows("Going west wastes 2 moves."));
    assert_eq!(app.cells_with::<HintMark>(), ["D2"]);

    app.press_key(Key::ArrowRight).wait_ms(500);
    assert_eq!(app.single::<CurrentSail>().state().sail.current_moves().len(), 2);
    assert!(!app.shows("Steer east"));
    assert!(app.cells_with::<HintMark>().is_empty());
}

#[test]
fn a_hint_is_stepped_through_by_gamepad_and_by_touch() {
    let mut app = start_first_voyage();
    app.connect_gamepad(XBOX_VENDOR_ID);
    app.press_gamepad(&[GamepadButton::North]).wait_for_text("Take a hint?");
    app.press_gamepad(&[GamepadButton::South])
        .wait_for_text("Look for the shortest way");
    app.press_gamepad(&[GamepadButton::North])
        .wait_for_text("A shortest route goes next");

    app.resize(390, 844).process_input();
    let next_step = say!("hint-give-move").translate(Language::ENGLISH);
    app.tap_button(&next_step)
        .wait_for_text("From here the voyage takes 8 moves.");
    app.tap_square("C2").process_input().tap_square("C2").wait_ms(500);
    assert_eq!(app.single::<CurrentSail>().state().sail.current_moves().len(), 1);
    assert!(!app.shows("From here the voyage takes"));
}

#[test]
fn a_review_has_the_price_of_the_par_route_and_asks_first() {
    let mut app = win_over_par();
    app.click_button("Review").wait_for_text("This win stands");
    app.click_button("Cancel").wait_ms(500);
    assert!(!app.single::<CurrentSail>().header().route_shown);

    open_review(&mut app);
    let header = app.single::<CurrentSail>().header();
    assert!(header.route_shown && header.may_set_record());

    app.click_button("Back").wait_for_text("Safe in harbour!");
    app.click_button("Par route").wait_for_text("golden");
    app.click_button("Play again").wait_for_text("answer had been seen");
}

#[test]
fn a_voyage_won_at_par_has_no_review() {
    let mut app = start_first_voyage();
    app.sail_to_harbour();
    assert!(!app.has_button("Review"));
}

#[test]
fn a_wrong_try_is_explained_without_the_answer_and_a_right_one_ends_the_lesson() {
    let mut app = win_over_par();
    let finished_orders = app.single::<CurrentSail>().state().sail.orders().to_vec();
    open_review(&mut app);
    assert!(app.shows("At move 2 you steered west from 2,1. That is where par was lost."));

    app.press_key(Key::ArrowUp).wait_for_text("Going north wastes 2 moves.");
    assert!(!app.shows("Steer east") && !draws_better_route(&app));

    // R would start a new game at the ending.
    app.press_letter("r", KeyCode::KeyR).wait_ms(500);
    app.press_key(Key::ArrowRight).wait_for_text("Going east is right.");
    assert!(app.shows("Going west wastes 2 moves.") && draws_better_route(&app));

    app.press_key(Key::Enter).wait_for_text("Safe in harbour!").wait_ms(500);
    assert_eq!(app.screen(), Screen::GameOver);
    assert_eq!(app.single::<CurrentSail>().state().sail.orders(), finished_orders);
}

#[test]
fn a_lesson_is_tried_by_gamepad_by_touch_and_by_mouse() {
    let mut app = win_over_par();
    app.connect_gamepad(XBOX_VENDOR_ID);
    app.press_gamepad(&[GamepadButton::North])
        .wait_for_text("Review this voyage?");
    app.press_gamepad(&[GamepadButton::South])
        .wait_for_text("Find a better move")
        .wait_ms(500);
    app.press_gamepad(&[GamepadButton::DPadUp])
        .wait_for_text("Going north wastes");

    app.tap_button("West").wait_for_text("Going west wastes");
    app.wait_ms(500)
        .click_square("D2")
        .wait_for_text("Going east is right.");
}

#[test]
fn a_voyage_is_reviewed_from_records_and_its_answer_can_be_asked_for() {
    let mut app = win_over_par();
    app.click_button("Menu")
        .click_button("Records")
        .click_button("Past games")
        .wait_for_text("Begun ");
    app.click_button("Ending")
        .wait_for_text("Safe in harbour!")
        .wait_ms(500);

    open_review(&mut app);
    app.click_button("Show me").wait_for_text("Steer east instead.");
    assert!(draws_better_route(&app));
}

/// The numbers in a text, in ascending order.
fn numbers_in(text: &str) -> Vec<usize> {
    let pieces = text.split(|character: char| !character.is_ascii_digit());
    let mut numbers: Vec<usize> = pieces.filter_map(|piece| piece.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

/// All that hints and reviews say along a shortest route of a chart, and after each move that leaves it.
fn sentences_along_route(mut sail: Sail) -> Vec<SailSentence> {
    let mut sentences = Vec::new();
    while let Some(best_heading) = SailHint::new(&sail).and_then(|hint| hint.heading()) {
        for heading in Heading::ALL {
            let mut after = sail.clone();
            after.apply_order(SailOrder::Steer(heading)).unwrap();
            if let Some(hint) = SailHint::new(&after) {
                sentences.extend(HintStep::ALL.into_iter().flat_map(|step| hint.sentences(step)));
            }
            for lesson in SailReview::new(&after).lessons {
                sentences.extend(lesson.sentences());
            }
        }
        sail.apply_order(SailOrder::Steer(best_heading)).unwrap();
    }
    sentences
}

#[test]
fn a_translated_sentence_has_the_squares_and_counts_of_the_terminals() {
    for voyage in &BUILT_IN_VOYAGES[5..8] {
        let sail = Sail::new(voyage.parse().unwrap().chart.into());
        for sentence in sentences_along_route(sail) {
            let sentences = [sentence];
            let expected = numbers_in(&in_english(&sentences));
            for tag in ["en", "de", "es", "fr", "pt-BR", "ru", "zh-Hans"] {
                // Japanese is left out, since it writes "one move" with a digit.
                let text = sail_paragraph(&sentences).translate(Language::from_locale(tag).unwrap());
                assert_eq!(numbers_in(&text), expected, "{text}");
            }
        }
    }
}
