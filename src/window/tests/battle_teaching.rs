//! Tests of how Battle teaches: its hints in three steps, the reasons in its review, and its lessons.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, FrameTime, TestApp, XBOX_VENDOR_ID};
use crate::window::board::cell::{CellOdds, HintMark, MainBoard};
use crate::window::board::diagram::BoardDiagram;
use crate::window::board::stepped_hint::SteppedHint;
use crate::window::i18n::{MessageArg, battle_hint_phrase, comparison_phrase, poor_try_phrase};
use crate::window::input::InputDevice;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use dead_reckoning::analysis::review::ReviewInput;
use dead_reckoning::analysis::self_play::simulate_battle;
use dead_reckoning::language::Language;
use dead_reckoning::rules::battle::Seat;
use dead_reckoning::rules::grid::Square;
use dead_reckoning::rules::options::{BattleRules, FleetPreset, TurnRule};
use dead_reckoning::rules::rng::Seed;
use dead_reckoning::strategy::OpponentLevel;
use dead_reckoning::teaching::battle::{BattleHint, ExplainedReview};
use dead_reckoning::teaching::{DiagramMark, HintStep, MarkRole};
use std::collections::BTreeSet;

/// The ending of a Battle with three mistakes. The first shot is in a corner, and the last two leave a wounded ship.
pub fn battle_with_two_ideas_missed(frame_time: FrameTime) -> TestApp {
    let mut app = TestApp::in_battle(frame_time, "8x8 3", TurnRule::Single);
    let ship = app.enemy_squares();
    let far_squares = app.squares_where(|square, _| ship.iter().all(|part| part.manhattan_distance(square) > 2));
    let is_corner = |square: &&Square| [0, 7].contains(&square.col) && [0, 7].contains(&square.row);
    let corner = *far_squares.iter().find(is_corner).unwrap();
    let others: Vec<Square> = far_squares.into_iter().filter(|&square| square != corner).collect();

    for square in [corner, ship[1], others[0], others[1]] {
        app.type_line(&square.to_string()).wait_ms(2000);
    }
    resign(&mut app);
    app.wait_for_text("3 shots could have been better");
    app
}

fn resign(app: &mut TestApp) {
    app.press_key(Key::Escape).click_button("Resign").click_button("Resign");
}

fn hint_step(app: &mut TestApp) -> Option<HintStep> {
    let mut hints = app.world_mut().query::<&SteppedHint>();
    hints.iter(app.world()).next().map(SteppedHint::step)
}

/// Whether the main board's diagram has a ship in this role.
fn draws_ships(app: &TestApp, wanted: MarkRole) -> bool {
    let BoardDiagram(diagram) = app.single_filtered::<BoardDiagram, With<MainBoard>>();
    let is_wanted = |mark: &DiagramMark| matches!(mark, DiagramMark::Ship { role, .. } if *role == wanted);
    diagram.marks.iter().any(is_wanted)
}

/// Presses the hint's button, which has this label, as a player would with the device.
type PressHint = fn(&mut TestApp, &str);

#[test]
fn a_hint_gives_the_hit_then_the_idea_then_the_move_on_every_device() {
    let presses: [PressHint; 4] = [
        |app, label| _ = app.click_button(label),
        |app, _| _ = app.press_key(Key::F1),
        |app, label| _ = app.use_device(InputDevice::Touch).tap_button(label),
        |app, _| _ = app.press_gamepad(&[GamepadButton::North]),
    ];
    for press in presses {
        let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
        let hit = app.enemy_squares()[0];
        app.type_line(&hit.to_string()).wait_ms(2000);
        app.connect_gamepad(XBOX_VENDOR_ID);

        press(&mut app, "Hint");
        app.wait_for_text(&format!("Look at the hit at {hit}.")).wait_ms(500);
        press(&mut app, "Idea");
        app.wait_for_text(&format!("A ship can lie through the hit at {hit} in "))
            .wait_ms(500);
        assert!(app.cells_with::<HintMark>().is_empty());
        assert_eq!(app.crosshair_square(), hit);

        press(&mut app, "Answer");
        app.wait_ms(500);
        let target = app.crosshair_square();
        assert_eq!(target.manhattan_distance(hit), 1);
        assert!(app.shows(&format!("Try {target} ")));
        assert!(app.shows(&format!("{target} is on ")));

        press(&mut app, "Hide");
        app.wait_ms(500);
        assert_eq!(hint_step(&mut app), None);
    }
}

#[test]
fn a_shot_or_a_resignation_takes_the_hint_away() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    app.press_key(Key::F1).wait_for_text("Where to look");
    app.type_line("A1").wait_ms(2000);
    assert_eq!(hint_step(&mut app), None);

    app.press_key(Key::F1).wait_for_text("Where to look");
    resign(&mut app);
    app.wait_for_text("Defeat");
    assert_eq!(hint_step(&mut app), None);
}

#[test]
fn the_odds_give_way_to_a_hints_drawing_and_come_back() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    app.press_key(Key::F2)
        .run_until(|app| !app.cells_with::<CellOdds>().is_empty());
    app.press_key(Key::F1).wait_for_text("Where to look");

    for cells_with_odds in [0, 0, 100] {
        app.press_key(Key::F1).wait_ms(100);
        assert_eq!(app.cells_with::<CellOdds>().len(), cells_with_odds);
    }
}

#[test]
fn the_review_gives_a_mistake_its_idea_and_drawing_and_any_other_shot_its_odds() {
    let mut app = battle_with_two_ideas_missed(DEFAULT_FRAME_TIME);
    app.click_button("Review");
    assert!(app.shows("missed · Open water"));
    assert!(app.shows("The edge of the board leaves little room at "));
    assert!(draws_ships(&app, MarkRole::Played) && draws_ships(&app, MarkRole::Better));
    assert!(app.cells_with::<CellOdds>().is_empty());

    app.click_button("Next");
    assert_eq!(app.cells_with::<CellOdds>().len(), 63);
    assert_eq!(app.world_mut().query::<&BoardDiagram>().iter(app.world()).count(), 0);

    app.click_button("Next mistake");
    assert!(app.shows("missed · Finish first"));
}

#[test]
fn the_lessons_are_of_different_ideas_and_the_costliest_comes_first() {
    let mut app = battle_with_two_ideas_missed(DEFAULT_FRAME_TIME);
    app.click_button("Try them again");
    assert!(!draws_ships(&app, MarkRole::Better));

    app.connect_gamepad(XBOX_VENDOR_ID);
    app.press_gamepad(&[GamepadButton::North]).wait_for_text("Finish first");
    assert!(app.shows("A wounded ship comes before a new search"));
    assert!(draws_ships(&app, MarkRole::Better));

    app.press_gamepad(&[GamepadButton::South])
        .wait_for_text("Find a better square");
    // A poor try is drawn and explained, and the better square is kept back.
    app.type_line("H1").process_input();
    assert!(app.shows("Not yet"));
    assert!(draws_ships(&app, MarkRole::Played) && !draws_ships(&app, MarkRole::Better));

    app.type_line("D4").wait_for_text("Open water");
    assert!(app.shows("Mended at the first try: 0 of 2"));
    app.click_button("Done").wait_for_text("Defeat");
}

/// The squares that a text names.
fn squares_in(text: &str) -> BTreeSet<Square> {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    let names = words.filter(|word| word.starts_with(|first: char| first.is_ascii_uppercase()));
    names.filter_map(|name| name.parse().ok()).collect()
}

#[test]
fn every_language_names_the_squares_that_the_terminal_does() {
    for turn in [TurnRule::Single, TurnRule::Salvo] {
        let rules = BattleRules {
            fleet_rules: FleetPreset::Classic.fleet_rules(),
            turn,
        };
        let (battle, _) = simulate_battle(&rules, [OpponentLevel::Cadet; 2], Seed(1)).unwrap();
        let input = ReviewInput {
            battle,
            seat: Seat::First,
            target_fleet: None,
            seed: Seed(1),
            is_admiral: false,
        };
        let shots: Vec<_> = input.review_shots().collect();
        let mistakes = ExplainedReview::new(&shots).mistakes;
        assert!(mistakes.len() > 5);

        for mistake in mistakes {
            let comparison = &mistake.comparison;
            let intel = &shots[mistake.shot_index].snapshot.intel;
            let shot_count = if turn == TurnRule::Salvo { 3 } else { 1 };
            let hint = BattleHint::new(intel, shot_count, Seed(1)).unwrap();

            for language in Language::all() {
                let text = comparison_phrase(comparison).translate(language);
                assert_eq!(squares_in(&text), squares_in(&comparison.english()), "{text}");
                let text = poor_try_phrase(comparison).translate(language);
                assert!(!squares_in(&text).contains(&comparison.better.square), "{text}");

                for step in HintStep::ALL {
                    let text = battle_hint_phrase(&hint, step).translate(language);
                    assert_eq!(squares_in(&text), squares_in(&hint.english(step)), "{text}");
                }
            }
        }
    }
}
