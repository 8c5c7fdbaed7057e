//! Tests that a phone's window has all that a wide one has, and that all of it can be read.

use super::harness::{CLASSIC_RULES, DEFAULT_FRAME_TIME, PaintedText, TestApp};
use crate::window::app::notices::Warnings;
use crate::window::app::settings::CurrentSettings;
use crate::window::app::viewport::UiViewport;
use crate::window::battle::OwnBoard;
use crate::window::board::cell::{CellOdds, CellPencilMark};
use crate::window::board::geometry::ScreenGeometry;
use crate::window::input::InputDevice;
use crate::window::ui::art::Art;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy_egui::egui::vec2;
use dead_reckoning::play::{ChartChoice, GamePlan};
use dead_reckoning::rules::hunt::HuntVariant;
use dead_reckoning::rules::options::TurnRule;

/// The width and height in pixels of two upright phones, and of one on its side.
const PHONE_SIZES: [(u32, u32); 3] = [(390, 844), (360, 640), (640, 360)];

/// The board's size and the ships' lengths in the Armada preset.
const ARMADA_RULES: &str = "15x15 6,5,5,4,4,3,3,3,2,2";

/// The labels of all the buttons on the page, including the disabled ones.
fn button_labels(app: &TestApp) -> Vec<String> {
    app.drawn_ui()
        .buttons
        .iter()
        .map(|button| button.label.clone())
        .collect()
}

/// Whether all of a text is in view, give or take a point.
fn is_unclipped(painted: &PaintedText) -> bool {
    let visible_area = painted.clip_rect.expand(1.0);
    painted.line_rects.iter().all(|line| visible_area.contains_rect(*line))
}

#[test]
fn every_game_keeps_its_buttons_in_a_small_window() {
    let apps = [
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar)),
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Classic)),
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Voyage(3))),
        TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single),
    ];
    for mut app in apps {
        app.process_input();
        let wide_labels = button_labels(&app);
        for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600)]) {
            app.resize(width, height);
            let small_labels = button_labels(&app);
            assert!(
                wide_labels.iter().all(|label| small_labels.contains(label)),
                "{wide_labels:?} became {small_labels:?} at {width}"
            );
        }
    }
}

#[test]
fn sonar_on_a_phone_has_its_rules_and_its_pencil() {
    for (width, height) in PHONE_SIZES {
        let mut app = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
        app.resize(width, height).use_device(InputDevice::Touch);
        assert!(app.shows("Sink all five ships"));
        assert!(app.shows("A miss leaves a buoy"));

        app.tap_square("C4").tap_button("Pencil 2,3");
        assert_eq!(app.cells_with::<CellPencilMark>(), ["C4"]);
    }
}

#[test]
fn a_subtitle_that_does_not_fit_is_shown_when_the_title_is_tapped() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, ARMADA_RULES, TurnRule::Salvo);
    app.resize(360, 640).use_device(InputDevice::Touch);
    let title = app.find_painted_text("Battle").line_rects[0].center();
    assert!(!app.shows("Admiral · "));

    app.tap_at(title);
    assert!(app.shows("ships may touch, salvo · Turn 1"), "{:?}", app.visible_text());
}

#[test]
fn a_battle_on_a_phone_always_shows_the_lengths_of_the_ships() {
    for (rules, lengths) in [
        (CLASSIC_RULES, ["5", "4", "3", "3", "2"]),
        (ARMADA_RULES, ["6", "5×2", "4×2", "3×3", "2×2"]),
    ] {
        let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, rules, TurnRule::Single);
        for (width, height) in PHONE_SIZES {
            app.resize(width, height).use_device(InputDevice::Touch);

            let unclipped = app
                .drawn_ui()
                .painted_text
                .iter()
                .filter(|painted| is_unclipped(painted));
            let texts: Vec<&str> = unclipped.map(|painted| painted.text.as_str()).collect();
            assert!(texts.windows(5).any(|run| run == lengths), "{texts:?} at {width}");
        }
    }
}

fn own_board_width(app: &TestApp) -> f32 {
    let geometry = app.single_filtered::<ScreenGeometry, With<OwnBoard>>().0.unwrap();
    geometry.visible_rect.width()
}

#[test]
fn a_tap_enlarges_the_players_own_board_and_fires_nothing() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    for (width, height) in PHONE_SIZES {
        app.resize(width, height).use_device(InputDevice::Touch);
        let enemy_square = app.square_centre("E5");
        let enemy_width = app.main_board_geometry().visible_rect.width();
        let small_width = own_board_width(&app);

        app.tap_button("Your fleet");
        assert!(own_board_width(&app) >= enemy_width);
        assert!(enemy_width > 1.9 * small_width);

        app.wait_ms(500).tap_at(enemy_square).tap_at(enemy_square);
        assert!(app.current_battle().shots().is_empty());

        app.tap_button("Enemy waters");
        assert_eq!(own_board_width(&app), small_width);
    }

    // F3 swaps the boards, and Esc swaps them back. The button is named after whichever board is small.
    app.press_key(Key::F3).process_input();
    assert!(button_labels(&app).contains(&"Enemy waters".into()));

    app.press_key(Key::Escape).process_input();
    assert!(button_labels(&app).contains(&"Your fleet".into()));

    app.press_key(Key::F3).process_input().resize(1280, 800).process_input();
    assert!(app.shows("ENEMY WATERS"), "a wide window has both boards");
}

#[test]
fn a_salvos_hint_is_not_clipped_and_its_marks_leave_the_odds_legible() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, ARMADA_RULES, TurnRule::Salvo);
    app.resize(360, 640).use_device(InputDevice::Touch);
    let board_before = app.main_board_geometry().visible_rect;

    app.tap_button("Hint").wait_for_text("Where to look");
    app.tap_button("Idea")
        .wait_ms(500)
        .tap_button("Answer")
        .wait_for_text("Try ");
    assert_eq!(
        app.main_board_geometry().visible_rect,
        board_before,
        "the board does not move"
    );

    for (width, height) in PHONE_SIZES {
        app.resize(width, height).process_input();
        let hint = app.find_painted_text("Try ");
        assert!(hint.line_rects.len() > 3, "{hint:?} at {width}");
        assert!(is_unclipped(hint), "{hint:?} at {width}");
    }

    app.resize(390, 844).tap_button("Odds");
    app.run_until(|app| !app.cells_with::<CellOdds>().is_empty());
    app.tap_square("H8");
    let appearances = app.cell_appearances();
    let &(square, appearance) = appearances
        .iter()
        .find(|(_, appearance)| appearance.is_aimed_at)
        .unwrap();
    let art: Vec<Art> = appearance.pieces(square).map(|piece| piece.art).collect();
    assert!(art.contains(&Art::SalvoTargetPlate));
    assert!(!art.contains(&Art::SalvoTarget), "no crosshair runs through the number");
}

#[test]
fn a_warning_covers_no_board() {
    let long_text = "The games cannot be saved. ".repeat(4);
    let apps = [
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar)),
        TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Sail(ChartChoice::Home)),
        TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single),
    ];
    for mut app in apps {
        for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600), (1280, 800)]) {
            app.resize(width, height);
            let board_before = app.main_board_geometry().visible_rect;

            // The message "own-chart" is nothing but its argument, so it can carry any text.
            app.resource_mut::<Warnings>()
                .push(say!("own-chart", title = long_text.clone()));
            app.process_input();
            let board_and_labels = app.main_board_geometry().visible_rect.expand2(vec2(0.0, 16.0));
            let warning = app.find_painted_text("cannot be saved");
            let is_over_the_board = warning.line_rects.iter().any(|line| line.intersects(board_and_labels));
            assert!(is_unclipped(warning), "{warning:?} at {width}");
            assert!(!is_over_the_board, "{warning:?} at {width}");

            app.click_button("Got it");
            assert_eq!(app.main_board_geometry().visible_rect, board_before);
        }
    }
}

/// Sets the interface scale, and returns the font size of each of these texts, in the window's pixels.
fn font_sizes_at_scale(app: &mut TestApp, scale: f64, texts: &[&str]) -> Vec<f32> {
    app.resource_mut::<CurrentSettings>().scale = scale;
    app.process_input();

    let pixels_per_point = app.resource::<UiViewport>().scale;
    texts
        .iter()
        .map(|text| app.find_painted_text(text).font_size * pixels_per_point)
        .collect()
}

/// Checks that, on a phone, each of these texts grows by nearly half when the interface scale does.
fn assert_text_grows_on_phone(app: &mut TestApp, texts: &[&str]) {
    app.resize(390, 844).use_device(InputDevice::Touch);
    let normal_sizes = font_sizes_at_scale(app, 1.0, texts);
    let enlarged_sizes = font_sizes_at_scale(app, 1.5, texts);

    for (normal, enlarged) in normal_sizes.iter().zip(&enlarged_sizes) {
        assert!(enlarged / normal > 1.4, "{normal_sizes:?} {enlarged_sizes:?}");
    }
}

#[test]
fn text_grows_with_the_scale_where_the_page_cannot() {
    let mut menu = TestApp::at_menu(DEFAULT_FRAME_TIME);
    assert_text_grows_on_phone(&mut menu, &["Five ships lie hidden"]);

    menu.tap_button("Settings");
    assert_text_grows_on_phone(
        &mut menu,
        &["Interface scale", "The terminal and saved files", "English"],
    );

    menu.tap_button("Back").tap_button("How to play");
    assert_text_grows_on_phone(&mut menu, &["Tap the sea to drop"]);

    let mut hunt = TestApp::new(DEFAULT_FRAME_TIME, GamePlan::Hunt(HuntVariant::Sonar));
    assert_text_grows_on_phone(&mut hunt, &["Tap to aim", "Sink all five", "Ships left"]);

    let mut battle = TestApp::in_battle(DEFAULT_FRAME_TIME, CLASSIC_RULES, TurnRule::Single);
    assert_text_grows_on_phone(&mut battle, &["Tap to aim", "Hint"]);
}

#[test]
fn the_minimap_covers_no_square() {
    let mut app = TestApp::in_battle(DEFAULT_FRAME_TIME, "26x26 5", TurnRule::Single);
    for _ in 0..4 {
        app.press_letter("+", KeyCode::Equal);
    }

    for (width, height) in PHONE_SIZES.into_iter().chain([(800, 600), (1280, 800)]) {
        app.process_input().resize(width, height);
        let board = app.main_board_geometry();
        let minimap = board.minimap_rect.unwrap();
        assert!(!minimap.intersects(board.visible_rect), "{board:?}");
        assert!(app.window_rect().contains_rect(minimap), "{board:?}");
    }
}

#[test]
fn a_scroll_bar_keeps_clear_of_the_buttons() {
    let mut app = TestApp::with_v1_games(DEFAULT_FRAME_TIME);
    app.resize(360, 640).click_button("Settings");

    let drawn = app.drawn_ui();
    let scroll_bar = drawn.scroll_bars[0];
    for button in &drawn.buttons {
        assert!(
            !button.visible_rect.intersects(scroll_bar.expand(1.0)),
            "{scroll_bar:?}"
        );
    }
}
